"""Finds log1p's worst error: over every float16, bfloat16 and float32, and a dense float64 sample.

Exits with 1 if any error reaches 1 ULP or any special value is wrong. ACLSIM_ISA picks the target.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import ml_dtypes
import numpy as np

import aclsim

CHUNK = 1 << 16
CHUNKS = {"float16": 1, "bfloat16": 1, "float32": 1 << 16, "float64": 1 << 11}
CHUNKS_PER_TASK = 256


def inputs(dtype: np.dtype, index: int) -> np.ndarray:
    if dtype.itemsize < 8:
        return (
            (np.arange(CHUNK, dtype="u4") + index * CHUNK).astype(f"u{dtype.itemsize}").view(dtype)
        )
    random = np.random.default_rng(index)
    return [
        np.frombuffer(random.bytes(8 * CHUNK)),
        random.uniform(-1, 3, CHUNK),
        random.choice([-1, 1], CHUNK) * 2 ** random.uniform(-60, 0, CHUNK),
        2 ** random.uniform(0, 64, CHUNK),
    ][index % 4]


def errors(dtype: np.dtype, indices: range) -> Iterator[tuple[float, float]]:
    """The worst error of each chunk, and its input."""
    info, wide = ml_dtypes.finfo(dtype), np.longdouble if dtype.itemsize == 8 else np.float64
    for index in indices:
        x = inputs(dtype, index)
        ours = aclsim.log1p(aclsim.asarray(x)).numpy().astype("f8")
        x = x.astype("f8")
        exact = np.log1p(x.astype(wide))
        exponent = np.maximum(np.frexp(exact)[1] - 1, info.minexp)
        error = np.ldexp(abs(ours - exact), info.nmant - exponent)
        special = ~np.isfinite(exact) | (exact == 0) | ~np.isfinite(ours)
        same = (ours == exact) & (np.signbit(ours) == np.signbit(exact))
        error[special] = np.where(same | (np.isnan(ours) & np.isnan(exact)), 0, np.inf)[special]
        yield float(error.max()), float(x[error.argmax()])


def worst_of(name: str, first: int) -> tuple[float, float]:
    with np.errstate(all="ignore"):
        return max(errors(np.dtype(name), range(first, min(first + CHUNKS_PER_TASK, CHUNKS[name]))))


def main() -> int:
    print(f"target {aclsim.settings().isa}")
    worst = []
    with ProcessPoolExecutor(
        aclsim.settings().num_threads, get_context("spawn"), one_thread
    ) as pool:
        for name, count in CHUNKS.items():
            starts = range(0, count, CHUNKS_PER_TASK)
            error, x = max(pool.map(worst_of, [name] * len(starts), starts))
            print(f"{name:9}{count * CHUNK:>14,} inputs: {error:.4f} ULP at {x.hex()}", flush=True)
            worst.append(error)
    return int(max(worst) >= 1)


def one_thread() -> None:
    aclsim.configure(num_threads=1)


if __name__ == "__main__":
    raise SystemExit(main())
