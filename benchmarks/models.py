"""torch_npu on aclsim, beside the same code on PyTorch's CPU device. Needs a C compiler.

Each side runs in a process of its own, and the CPU's side does not load torch_npu.
"""

import functools
import itertools
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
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
LLAMA, BERT = "SmolLM2-135M", "BERT-base"
_ROUNDS = 5
_PATIENCE = 8.0  # seconds: a side that has been timed warm for this long gets no further round
_LIMIT = 20.0  # seconds: a longer call is stopped. PyTorch can take minutes to train in float16.

Job = Callable[[], Any]
Sides = dict[str, tuple[str, dict[str, str]]]  # by name: a device, and environment variables
_loaded: list[Job] = []


@functools.cache
def _model(name: str, dtype: str, device: str) -> tuple[Any, Any]:
    """With random weights, and 256 tokens for it."""
    import torch
    import transformers

    with torch.device(device):
        tokens = torch.arange(1, 257)
        if name == LLAMA:
            model = transformers.LlamaForCausalLM(transformers.LlamaConfig(**SMOLLM2_135M))
        else:
            model = transformers.BertForMaskedLM(transformers.BertConfig())
        return model.to(getattr(torch, dtype)), tokens.reshape(1 if name == LLAMA else 2, -1)


def prompt(name: str, dtype: str, device: str) -> Job:
    import torch

    model, tokens = _model(name, dtype, device)
    model.eval()
    return torch.no_grad()(lambda: model(tokens).logits[0, -1].argmax().item())


def generation(name: str, dtype: str, device: str) -> Job:
    model, tokens = _model(name, dtype, device)
    model.eval()
    return lambda: model.generate(tokens[:, :8], min_new_tokens=32, max_new_tokens=32).tolist()


def training(name: str, dtype: str, device: str) -> Job:
    import torch

    model, tokens = _model(name, dtype, device)
    model.train()
    optimizer = torch.optim.AdamW(model.parameters(), 1e-5, eps=1e-4)  # 1e-8 is 0 in float16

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
    if device == "cpu":
        sys.modules["torch_npu"] = None  # or transformers would import it
    _loaded[:] = [job(device)]


def _time(budget: float) -> float:
    return seconds(_loaded[0], budget)


def _peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024


def _best_times(workers: dict[str, Worker], budget: float) -> dict[str, float | None]:
    """None for a side that was stopped. The first round warms up, and counts if it is the best."""
    times: dict[str, list[float | None]] = {side: [] for side in workers}
    for _, (side, worker) in itertools.product(range(_ROUNDS), workers.items()):
        if None not in times[side] and sum(times[side][1:]) < _PATIENCE:
            times[side].append(worker.call_within(_LIMIT, _time, budget))
    return {side: None if None in each else min(each) for side, each in times.items()}


def _races(
    jobs: dict[str, Callable[[str], Job]], sides: Sides, budget: float
) -> Iterator[tuple[str, dict[str, float], dict[str, float]]]:
    """Each job's name, and by side its best time and the process's peak memory so far. A side that
    was stopped is given the limit for its time, and the name says so."""
    with ExitStack() as stack:
        workers: dict[str, Worker] = {}
        for name, job in jobs.items():
            workers = {
                side: workers.get(side) or stack.enter_context(closing(Worker())) for side in sides
            }
            for side, worker in workers.items():
                worker.call(_load, job, *sides[side])
            times = _best_times(workers, budget)
            workers = {side: worker for side, worker in workers.items() if times[side]}
            yield (
                name + "".join(f", {side} stopped" for side in sides if side not in workers),
                {side: time or _LIMIT for side, time in times.items()},
                {side: worker.call(_peak_bytes) for side, worker in workers.items()},
            )


def _jobs(name: str, dtype: str) -> dict[str, Callable[[str], Job]]:
    """In the order of the memory that they take."""
    jobs = {"32 tokens generated": generation} if name == LLAMA else {}
    jobs |= {"256-token prompt": prompt, "training": training}
    return {
        f"{name} {dtype}, {title}": functools.partial(job, name, dtype)
        for title, job in jobs.items()
    }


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
        for name, times, _ in _races(_jobs(LLAMA, "float32"), sides, budget):
            yield name, times


def models(budget: float) -> Rows:
    if not _can_run():
        return
    sides: Sides = {"npu": ("npu", {}), "cpu": ("cpu", {})}
    for model, dtype in itertools.product((LLAMA, BERT), ("float32", "float16")):
        for name, times, peaks in _races(_jobs(model, dtype), sides, budget):
            yield name, times
            if peaks.keys() == sides.keys():
                yield f"{name}, peak memory", peaks


def task_queue(budget: float) -> Rows:
    if not _can_run():
        return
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
            jobs = {f"log1p of 256, task queue {level}": tiny_operators}
            for name, times, _ in _races(jobs, sides, budget):
                yield name, {side: time / 1000 for side, time in times.items()}
