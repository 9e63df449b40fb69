"""Costs other than the kernels'. Each study yields rows of a name and labelled times.

A row's figure is its first time over its second. One whose name ends in "memory" holds bytes.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from adapters import adapters
from bookkeeping import bookkeeping
from c_calls import c_calls
from cases import Case
from contenders import run_aclsim, tiny_sum
from llama import llama_cpp
from models import findings_under_torch, models, task_queue
from timing import Rows, race

import aclsim
from aclsim import aclnn

LARGE = [
    Case("", "sum", "float32", (4001, 1021), (0,)),
    Case("", "log1p", "float32", (4_000_037,)),
    Case("", "logdet", "float32", (20_001, 12, 12)),
]


def tiny_calls(budget: float) -> Rows:
    """Plan, launch and wait on 256 elements, beside torch.sum of as many."""
    data = np.random.default_rng(0).random((16, 4, 4), "f4") + 4 * np.eye(4, dtype="f4")
    x, stream = aclsim.asarray(data), aclsim.Stream()
    peer = tiny_sum()
    race(peer, budget, rounds=25)  # on a virtual machine, a process is slow for its first seconds

    def rows(name: str, *arguments: Any) -> Rows:
        function, phase_two = getattr(aclsim, name), getattr(aclnn, name)
        phase_one, out = getattr(aclnn, f"{name}_get_workspace_size"), function(x, stream=stream)
        size, kept = phase_one(x, *arguments, out)
        kept.set_repeatable()
        workspace = aclsim.malloc(size)

        def one_call() -> None:
            function(x, stream=stream)
            stream.synchronize()

        def two_phases() -> None:
            size, executor = phase_one(x, *arguments, out)
            phase_two(workspace, size, executor, stream)
            stream.synchronize()

        def repeatable() -> None:
            phase_two(workspace, size, kept, stream)
            stream.synchronize()

        for run in (one_call, two_phases, repeatable):
            yield f"{name}, {run.__name__.replace('_', ' ')}", race({"aclsim": run} | peer, budget)

    yield from rows("reduce_sum", [], False, "float32")
    yield from rows("log1p")
    yield from rows("logdet")


def findings(budget: float) -> Rows:
    """Large operators with findings on, as by default, and off."""
    for case in LARGE:
        run, times = run_aclsim(case, case.data())[0], {"warn": [], "off": []}
        for mode in [*times] * 15:
            with aclsim.configure(sanitize=mode):
                times[mode].append(race({mode: run}, budget / 2, rounds=1)[mode])
        yield case.name, {mode: min(each) for mode, each in times.items()}


def growth(budget: float) -> Rows:
    """Ten times the job, from a size past the caches, whose edge would otherwise be timed too."""
    for case in LARGE:
        larger, base = (case._replace(shape=(k * case.shape[0], *case.shape[1:])) for k in (80, 8))
        runs = {"ten times": larger, "once": base}
        runs = {label: run_aclsim(each, each.data())[0] for label, each in runs.items()}
        yield base.name, race(runs, budget, rounds=3)

    def allocations(count: int) -> None:
        live = [aclsim.malloc(64 + index % 4000) for index in range(count)]
        del live[::2]
        live += [aclsim.malloc(64 + index % 3000) for index in range(count // 2)]

    runs = {"ten times": partial(allocations, 500_000), "once": partial(allocations, 50_000)}
    yield "50000 live allocations", race(runs, budget, rounds=3)


def uploads(budget: float) -> Rows:
    """A queued upload of 128 MiB from pinned memory, whose source is watched, and a bare copy."""
    count, stream = 128 << 20, aclsim.Stream()
    pinned, target = aclsim.malloc_host(count), aclsim.malloc(count)
    source, copy = pinned.numpy("uint8"), np.empty(count, "u1")
    source[:] = 1

    def upload() -> None:
        aclsim.memcpy(target, pinned, stream=stream)
        stream.synchronize()

    runs = {"aclsim": upload, "numpy.copyto": partial(np.copyto, copy, source)}
    yield "128 MiB, pinned", race(runs, budget)


STUDIES: dict[str, Callable[[float], Rows]] = {
    "tiny calls": tiny_calls,
    "findings": findings,
    "uploads": uploads,
    "growth": growth,
    "bookkeeping": bookkeeping,
    "adapters": adapters,
    "C calls": c_calls,
    "models": models,
    "task queue": task_queue,
    "findings under torch_npu": findings_under_torch,
    "llama.cpp": llama_cpp,
}


def run_study(name: str, budget: float) -> list[dict[str, Any]]:
    return [
        {"study": name, "name": row, "bytes" if row.endswith("memory") else "seconds": figures}
        for row, figures in STUDIES[name](budget)
    ]
