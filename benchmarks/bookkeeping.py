"""How the cost of findings grows in programs that never wait for the device."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from timing import Rows, race

import aclsim

SLOTS = 64


def steps(count: int) -> None:
    x = aclsim.zeros(16)
    for _ in range(count):
        x = aclsim.log1p(x)


def live_tensors(count: int) -> None:
    x = aclsim.zeros(16)
    for each in [aclsim.log1p(x) for _ in range(count)]:
        aclsim.log1p_(each)


def live_streams(count: int) -> None:
    shared = aclsim.zeros(4)
    for stream in [aclsim.Stream() for _ in range(count)]:
        aclsim.log1p(shared, stream=stream)


def steps_on_a_new_stream_each(count: int) -> None:
    x, done = aclsim.zeros(16), aclsim.Event()
    done.record()
    for _ in range(count):
        stream = aclsim.Stream()
        stream.wait_event(done)
        aclsim.log1p_(x, stream=stream)
        done.record(stream)


def uploads_through_a_ring(count: int) -> None:
    ring, x = aclsim.malloc_host(SLOTS * 64).numpy("float32").reshape(SLOTS, 16), aclsim.empty(16)
    stream = aclsim.Stream()
    for step in range(count):
        aclsim.memcpy(x, ring[step % SLOTS], stream=stream)
    stream.synchronize()


def rows_of_a_cache(count: int) -> aclsim.Tensor:
    cache, row = aclsim.empty((8, count, 64), "float16"), aclsim.zeros((8, 64), "float16")
    for step in range(count):
        aclsim.log1p(row, out=cache[:, step])
    return cache


def _waited(job: Callable[[int], object], count: int) -> None:
    job(count)
    aclsim.synchronize()


def _resident() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def _memory() -> Rows:
    steps(10_000)
    early = _resident()
    steps(90_000)
    yield "steps, memory", {"100,000": _resident(), "10,000": early}
    aclsim.synchronize()
    early = _resident()
    cache = rows_of_a_cache(100_000)
    yield "rows of a cache, memory", {"all": _resident() - early, "the cache": cache.nbytes}


def _disjoint_parts(budget: float) -> Rows:
    parts = list(aclsim.zeros((SLOTS * 8, 16)))

    def launches(streams: list[aclsim.Stream]) -> None:
        for index, part in enumerate(parts):
            aclsim.log1p_(part, stream=streams[index % len(streams)])
        aclsim.synchronize()

    for count in (2, 8, 64):
        runs = {n: partial(launches, [aclsim.Stream() for _ in range(n)]) for n in (count, 1)}
        runs = {f"{n} streams": run for n, run in runs.items()}
        yield f"parts of one allocation, {count} streams", race(runs, budget)


def bookkeeping(budget: float) -> Rows:
    yield from _memory()
    yield from _disjoint_parts(budget)
    for job, count in {
        steps: 10_000,
        live_tensors: 10_000,
        live_streams: 150,
        steps_on_a_new_stream_each: 2_000,
        uploads_through_a_ring: 10_000,
        rows_of_a_cache: 10_000,
    }.items():
        runs = {
            "ten times": partial(_waited, job, 10 * count),
            "once": partial(_waited, job, count),
        }
        yield f"{count} {job.__name__.replace('_', ' ')}", race(runs, budget, rounds=3)
