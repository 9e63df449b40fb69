"""Compares npu with the CPU device on PyTorch's own operator samples, one process for each entry.

    aclsim run -- python tests/clients/torch_npu/opinfo.py [--runs RUN...] [ENTRY...]

It prints a line of JSON for each entry, and each run's counts on standard error.
A process of its own keeps a crash or a failed launch from the other entries, and lets torch_npu,
which warns once, say of each entry whether it fell back to the CPU.
"""

import argparse
import gc
import json
import os
import re
import signal
import sys
import tempfile
import traceback
import warnings
from pathlib import Path

import torch
from opinfo_comparing import TOLERANCES, USUAL_TOLERANCE, difference
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._pytree import tree_leaves, tree_map

import aclsim
from aclsim._generated.index import MODULES
from aclsim._ops import declared

RUNS = {
    "float32": torch.float32,
    "float16": torch.float16,
    "bfloat16": torch.bfloat16,
    "int64": torch.int64,
    "gradients": torch.float32,
}
NARROW = {False: torch.float32, True: torch.complex64}  # npu may narrow a result to these
SECONDS_FOR_AN_ENTRY = 600
# Their values are whatever the memory held, so only shapes and dtypes are compared.
UNINITIALISED = {
    *("empty", "empty_like", "empty_permuted", "empty_strided", "new_empty", "new_empty_strided")
}


def entries(run):
    """By name, those that the CPU device supports."""
    has_dtype = [entry for entry in op_db if RUNS[run] in entry.supported_dtypes("cpu")]
    return {
        entry.full_name: entry
        for entry in has_dtype
        if run != "gradients"
        or (entry.supports_autograd and RUNS[run] in entry.supported_backward_dtypes("cpu"))
    }


def copied(tensor, device, widen):
    """With the same strides and offset, over a copy of the whole storage."""
    source = tensor.detach().resolve_conj().resolve_neg()
    dtype = torch.float32 if widen and source.dtype in TOLERANCES else source.dtype
    if source.layout != torch.strided:
        return source.to(device, dtype, copy=True).requires_grad_(tensor.requires_grad)
    whole = source.as_strided([source.untyped_storage().nbytes() // source.itemsize], [1], 0)
    is_plain = source.is_contiguous() and whole.numel() == source.numel()
    copy = (source if is_plain else whole).to(device, dtype, copy=True)
    if not is_plain:
        copy = copy.as_strided(source.shape, source.stride(), source.storage_offset())
    return copy.requires_grad_(tensor.requires_grad)


def arguments_on(device, entry, sample, widen=False):
    def move(thing):
        if isinstance(thing, torch.Tensor):
            return copied(thing, device, widen)
        if isinstance(thing, torch.dtype) and widen and thing in TOLERANCES:
            return torch.float32
        return thing

    def move_all(things):  # tree_map would turn a torch.Size into a tuple
        return tree_map(move, things, is_leaf=lambda each: isinstance(each, torch.Size))

    positional, named = move_all([sample.input, *sample.args]), move_all(sample.kwargs)
    if entry.name == "tensor_split":  # PyTorch wants its indices on the CPU
        positional[1:] = sample.args
    if "device" in named or entry.is_factory_function:
        named["device"] = device
    return positional, named


def results_on(device, run, entry, sample, widen=False):
    positional, named = arguments_on(device, entry, sample, widen)
    results = entry(*positional, **named)
    if run == "gradients":
        inputs, outputs = (
            [each for each in tree_leaves(things) if getattr(each, "requires_grad", False)]
            for things in ([positional, named], sample.output_process_fn_grad(results))
        )
        random = torch.Generator().manual_seed(0)
        weights = [
            torch.randn(each.shape, dtype=NARROW[each.is_complex()], generator=random).to(each)
            for each in outputs
        ]
        results = outputs and torch.autograd.grad(
            outputs, inputs, weights, allow_unused=True, materialize_grads=True
        )
    if device == "npu":
        torch.npu.synchronize()  # for a copy to the host that does not block
    return [
        each.detach().cpu() if isinstance(each, torch.Tensor) else each
        for each in tree_leaves(results)
    ]


def disagreement(run, entry, sample, theirs):
    ours = results_on("npu", run, entry, sample)
    if entry.name in UNINITIALISED:
        ours, theirs = ([torch.zeros_like(each) for each in side] for side in (ours, theirs))
    tolerance = TOLERANCES.get(RUNS[run], USUAL_TOLERANCE)
    found = difference(ours, theirs, tolerance)
    if found and RUNS[run] in TOLERANCES and "'dtype'" not in found:
        # The CPU device rounds between the steps of some operators, and is then the one in error.
        wide = results_on("cpu", run, entry, sample, widen=True)
        return difference(ours, wide, tolerance, check_dtype=False) and found
    return found


def compare(run, entry):
    """Stops at the first sample that differs. One that the CPU device refuses is left out."""
    count = 0
    for sample in entry.sample_inputs("cpu", RUNS[run], requires_grad=run == "gradients"):
        try:
            theirs = results_on("cpu", run, entry, sample)
        except Exception:
            continue
        count += 1
        try:
            found = disagreement(run, entry, sample, theirs)
            outcome = "differs"
        except Exception as error:
            outcome, found = "raises", f"{type(error).__name__}: {error}"
        if found:
            return {"outcome": outcome, "detail": found[:1500], "sample": sample.summary()[:600]}
    return {"outcome": "agrees" if count else "no samples", "samples": count}


def work(run, entry, folder):
    """In the child. What torch_npu and aclsim print goes to a file."""
    signal.alarm(SECONDS_FOR_AN_ENTRY)
    log = os.open(folder / "log", os.O_WRONLY | os.O_CREAT)
    os.dup2(log, 1)
    os.dup2(log, 2)
    warnings.simplefilter("default")
    torch.manual_seed(0)
    with aclsim.collect_findings() as findings, aclsim.trace(folder / "trace"):
        verdict = compare(run, entry)
    verdict["findings"] = sorted({each.kind for each in findings})
    verdict["operators"] = sorted(set(re.findall(r'"aclnn(\w+)"', (folder / "trace").read_text())))
    (folder / "verdict").write_text(json.dumps(verdict))


def verdict_on(run, entry):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if not (child := os.fork()):
            try:
                work(run, entry, folder)
            except BaseException:
                traceback.print_exc()
            finally:
                sys.stderr.flush()
                os._exit(0)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        log = (folder / "log").read_text(errors="replace")
        verdict = {"outcome": "crashes", "detail": f"status {status}: {log[-1500:]}"}
        if (folder / "verdict").exists():
            verdict = json.loads((folder / "verdict").read_text())
    fell_back = re.findall(r"operator '([\w:.]+)' is not currently supported", log)
    return {"run": run, "entry": entry.full_name, **verdict, "on_cpu": sorted(set(fell_back))}


def counts(verdicts):
    agreeing = [each for each in verdicts if each["outcome"] == "agrees"]
    on_cpu = [each for each in agreeing if each["on_cpu"]]
    idle = [each for each in agreeing if not each["on_cpu"] and not each["operators"]]
    return (
        f"{len(agreeing)} of {len(verdicts)} agree, on {sum(each['samples'] for each in agreeing)} "
        f"samples. Of those, {len(on_cpu)} fall back to the CPU and {len(idle)} launch no operator."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("entries", nargs="*", metavar="ENTRY", help="by default, all")
    parser.add_argument("--runs", nargs="+", choices=RUNS, default=list(RUNS))
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take one entry in N")
    options = parser.parse_args()
    if unknown := set(options.entries) - {entry.full_name for entry in op_db}:
        parser.error(f"op_db has no entry {min(unknown)}")
    torch.set_num_threads(1)  # OpenMP's threads do not survive a fork
    for name in MODULES:  # imported once, and not in each child
        declared(name)
    gc.freeze()
    for start, run in enumerate(options.runs):  # so that the runs take different entries
        known, verdicts = entries(run), []
        names = [name for name in options.entries or known if name in known]
        for name in names[start % options.every :: options.every]:
            verdicts.append(verdict_on(run, known[name]))
            print(json.dumps(verdicts[-1]), flush=True)
        print(f"{run}: {counts(verdicts)}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
