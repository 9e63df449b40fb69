"""What the machine can do at best, on all the threads that aclsim uses."""

import itertools
import os
import platform
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from threading import Barrier
from typing import Any

import numpy as np
from contenders import aligned
from timing import seconds


def machine() -> dict[str, Any]:
    import aclsim

    models = [
        line for line in Path("/proc/cpuinfo").read_text().splitlines() if "model name" in line
    ]
    return {
        "cpu": models[0].partition(":")[2].strip() if models else platform.machine(),
        "cores": len(os.sched_getaffinity(0)),
        "threads": aclsim.settings().num_threads,
        "isa": aclsim.settings().isa,
        "python": platform.python_version(),
    }


def limits(budget: float, *names: str) -> dict[str, float]:
    """Bytes read or copied, and operations, per second: those named, or else all. Each is the best
    of several methods."""
    import aclsim

    threads = aclsim.settings().num_threads
    probe = import_module(f"aclsim._kernels.vector.loops.probe_{aclsim.settings().isa}")
    share = (256 << 20) // threads >> 12 << 12
    source, target = (aligned(np.ones((threads, share // 8))) for _ in range(2))
    starts = [[row.ctypes.data for row in array] for array in (source, target)]

    cores = itertools.cycle(os.sched_getaffinity(0))

    def pin() -> None:
        os.sched_setaffinity(0, [next(cores)])

    with ThreadPoolExecutor(threads, initializer=pin) as pool:
        list(pool.map(Barrier(threads).wait, [None] * threads))  # so that all of them start

        def rate(amount: float, *methods: Callable[[int], Any]) -> float:
            best = min(
                seconds(lambda method=method: list(pool.map(method, range(threads))), budget)
                for method in methods * 3
            )
            return amount * threads / best

        def reading(streams: int, ahead: int) -> Callable[[int], Any]:
            return lambda i: probe.read(starts[0][i], share, streams, ahead)

        rounds = 3_000_000 if aclsim.settings().isa != "generic" else 30_000
        operations = probe.multiply(rounds, 0.5)
        multiplying = [lambda _: probe.multiply(rounds, 0.5)]
        copying = [
            lambda i: probe.copy(starts[1][i], starts[0][i], share, True),
            lambda i: probe.copy(starts[1][i], starts[0][i], share, False),
            lambda i: np.copyto(target[i], source[i]),
        ]
        probes = {
            "read": (share, *(reading(n, ahead) for n in (1, 4, 8) for ahead in (0, 2048))),
            "copy": (share, *copying),
            "fma32": (2 * operations, *multiplying),
            "fma64": (operations, *multiplying),
        }
        return {name: rate(*probes[name]) for name in names or probes}
