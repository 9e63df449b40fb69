"""torch_npu on aclsim, beside the same code on PyTorch's CPU device. Needs a C compiler.

Each side runs in a process of its own, and the CPU's side does not load torch_npu.
"""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from timing import Rows, Worker, seconds

SMOLLM2_135M = {
    "vocab_size": 49152,
    "hidden_size": 576,
    "intermediate_size": 1536,
    "num_hidden_layers": 30,
    "num_attention_heads": 9,
    "num_key_value_heads": 3,
    "tie_word_embeddings": True,
}
Job = Callable[[], Any]
_loaded: list[Job] = []


def _language_model(device: str) -> tuple[Any, Any]:
    import torch
    from transformers import LlamaConfig, LlamaForCausalLM

    with torch.device(device):
        return LlamaForCausalLM(LlamaConfig(**SMOLLM2_135M)), torch.arange(1, 257)[None]


def prompt(device: str) -> Job:
    model, tokens = _language_model(device)
    model.eval().requires_grad_(False)
    return lambda: model(tokens).logits[0, -1].argmax().item()


def generation(device: str) -> Job:
    model, tokens = _language_model(device)
    model.eval()
    return lambda: model.generate(tokens[:, :8], min_new_tokens=32, max_new_tokens=32).tolist()


def training(device: str) -> Job:
    import torch

    model, tokens = _language_model(device)
    optimizer = torch.optim.AdamW(model.parameters())

    def step() -> float:
        loss = model(tokens, labels=tokens).loss
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        return loss.item()

    return step


def tiny_operators(device: str) -> Job:
    import torch

    x = torch.ones(256).to(device)

    def thousand() -> None:
        for _ in range(1000):
            torch.log1p(x)
        x.cpu()

    return thousand


def _load(job: Callable[[str], Job], device: str, variables: dict[str, str]) -> None:
    os.environ.update(variables, TORCH_DEVICE_BACKEND_AUTOLOAD=str(int(device == "npu")))
    _loaded.append(job(device))
    _loaded[0]()


def _time(budget: float) -> float:
    return seconds(_loaded[0], budget)


def _peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024


def _race(
    job: Callable[[str], Job], sides: dict[str, tuple[str, dict[str, str]]], budget: float
) -> tuple[dict[str, float], dict[str, int]]:
    with ExitStack() as stack:
        workers = {side: stack.enter_context(closing(Worker())) for side in sides}
        for side, worker in workers.items():
            worker.call(_load, job, *sides[side])
        rounds = [[worker.call(_time, budget) for worker in workers.values()] for _ in range(5)]
        best = dict(zip(sides, map(min, zip(*rounds, strict=True)), strict=True))
        return best, {side: worker.call(_peak_bytes) for side, worker in workers.items()}


def _can_run() -> bool:
    if not (find_spec("torch_npu") and find_spec("transformers")):
        print("models: torch_npu or transformers is MISSING", file=sys.stderr)
        return False
    if "ASCEND_HOME_PATH" not in os.environ:
        raise SystemExit("torch_npu needs the toolkit. Try: aclsim run -- python benchmarks")
    return True


def findings_under_torch(budget: float) -> Rows:
    if _can_run():
        sides = {mode: ("npu", {"ACLSIM_SANITIZE": mode}) for mode in ("warn", "off")}
        for name, job in {"32 tokens generated": generation, "training": training}.items():
            yield name, _race(job, sides, budget)[0]


def models(budget: float) -> Rows:
    if not _can_run():
        return
    sides = {"npu": ("npu", {}), "cpu": ("cpu", {})}
    jobs = {"256-token prompt": prompt, "32 tokens generated": generation, "training": training}
    for name, job in jobs.items():
        times, peaks = _race(job, sides, budget)
        yield name, times
        yield f"{name}, peak memory", peaks
    with tempfile.TemporaryDirectory() as custom:
        # torch_npu looks among a user's own operators first.
        library = Path(custom, "op_api/lib/libcust_opapi.so")
        library.parent.mkdir(parents=True)
        source = Path(__file__).with_name("empty_operator.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-O2", source, "-o", library], check=True)
        for level in "01":
            queue = {"TASK_QUEUE_ENABLE": level}
            empty = queue | {"ASCEND_CUSTOM_OPP_PATH": custom}
            sides = {"npu": ("npu", queue), "torch_npu alone": ("npu", empty), "cpu": ("cpu", {})}
            times = _race(tiny_operators, sides, budget)[0]
            yield f"log1p of 256, task queue {level}", {s: time / 1000 for s, time in times.items()}
