"""Timing, and the processes in which each library runs alone."""

import gc
import multiprocessing
import os
import signal
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, wait
from typing import Any

import family_contenders
import numpy as np
import product_contenders
from cases import AnyCase, Case
from contenders import CONTENDERS, Runner
from families import FamilyCase
from products import ProductCase

Rows = Iterator[tuple[str, dict[str, float]]]  # of a study: a name and labelled times


def seconds(run: Callable[[], Any], budget: float) -> float:
    """The median time of a call, over calls that fill the budget, with the collector off."""
    gc.disable()
    try:
        start = time.perf_counter()
        run()
        first = time.perf_counter() - start
        if first > 2 * budget:
            return first
        samples, batch = [], max(1, int(2e-4 / first))
        while len(samples) < 3 or time.perf_counter() - start < budget:
            began = time.perf_counter()
            for _ in range(batch):
                run()
            samples.append((time.perf_counter() - began) / batch)
        return statistics.median(samples)
    finally:
        gc.enable()


def settle() -> None:
    """Return when this process's threads have stopped spinning."""
    for _ in range(100):
        used = time.process_time()
        time.sleep(0.01)
        if time.process_time() - used < 0.001:
            return


def race(runs: dict[str, Callable[[], Any]], budget: float, rounds: int = 5) -> dict[str, float]:
    """Time several functions of this process in turn, and keep the best round of each."""
    best = dict.fromkeys(runs, float("inf"))
    for _ in range(rounds):
        for name, run in runs.items():
            settle()
            best[name] = min(best[name], seconds(run, budget))
    return best


class Worker:
    """A process of its own, which is idle again by the time a call returns."""

    def __init__(self) -> None:
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return self._pool.submit(_then_settle, function, *arguments).result()

    def call_within(self, limit: float, function: Callable[..., Any], *arguments: Any) -> Any:
        """None if the call takes more than `limit` seconds, which ends the process."""
        process = self.call(os.getpid)
        call = self._pool.submit(_then_settle, function, *arguments)
        if wait([call], limit).done:
            return call.result()
        os.kill(process, signal.SIGKILL)
        return None

    def close(self) -> None:
        self._pool.shutdown()


def _then_settle(function: Callable[..., Any], *arguments: Any) -> Any:
    result = function(*arguments)
    settle()
    return result


_loaded: list[Runner] = []


def load(library: str, case: AnyCase, path: str) -> np.ndarray | None:
    """Set a case up in this process, and return its result. None if the library cannot run it."""
    _loaded.clear()
    contenders = {
        Case: CONTENDERS,
        FamilyCase: family_contenders.CONTENDERS,
        ProductCase: product_contenders.CONTENDERS,
    }[type(case)]
    runner = contenders[library](case, np.load(path, "r").view(case.dtype))
    if runner is None:
        return None
    _loaded.append(runner)
    return runner[1]()


def time_loaded(budget: float) -> float:
    return seconds(_loaded[0][0], budget)


def study_loaded(budget: float) -> dict[str, float]:
    """For aclsim: the time on one thread, and the memory that a call takes beyond its tensors."""
    import aclsim

    before = aclsim.memory_stats(reset_peak=True).in_use
    _loaded[0][0]()
    peak = aclsim.memory_stats().peak - before
    with aclsim.configure(num_threads=1):
        return {"one_thread_seconds": time_loaded(budget), "peak_extra_bytes": peak}
