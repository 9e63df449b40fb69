"""The factorisations' speed as a multiple of PyTorch's. Run as `python benchmarks/matrices.py`."""

import time
import timeit
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import torch

import aclsim
from aclsim import aclnn

CASES = [
    ("float32", (2000, 4, 4)),
    ("float32", (100, 32, 32)),
    ("float32", (128, 128)),
    ("float32", (512, 512)),
    ("float32", (1024, 1024)),
    ("float32", (4000, 200)),
    ("float64", (512, 512)),
    ("complex64", (256, 256)),
]
Run = Callable[[], Any]


def planned(name: str, *arguments: Any) -> Run:
    size, executor = getattr(aclnn, f"{name}_get_workspace_size")(*arguments)
    executor.set_repeatable()
    workspace = aclsim.malloc(size)

    def run() -> None:
        getattr(aclnn, name)(workspace, size, executor)
        aclsim.synchronize()

    return run


def contests(a: np.ndarray) -> Iterator[tuple[str, Run, Run]]:
    """Each operator's name, aclsim's call and PyTorch's. `a` is not wider than it is tall."""
    *batch, m, n = a.shape
    ours, theirs = aclsim.asarray(a), torch.from_numpy(a)
    tall, square, values = (aclsim.empty((*batch, *s), a.dtype) for s in ((m, n), (n, n), (n,)))
    yield "QR", planned("linalg_qr", ours, 0, tall, square), lambda: torch.linalg.qr(theirs)
    svd = planned("svd", ours, False, True, values, tall, square)
    yield "SVD", svd, lambda: torch.linalg.svd(theirs, full_matrices=False)
    if m != n:
        return
    yield "inverse", planned("inverse", ours, square), lambda: torch.linalg.inv(theirs)
    definite = theirs @ theirs.mH + n * torch.eye(n)
    given = aclsim.asarray(definite.numpy())
    solve = planned("triangular_solve", ours, given, True, False, False, tall, square)
    yield "substitution", solve, lambda: torch.linalg.solve_triangular(definite, theirs, upper=True)
    if a.dtype == np.float32:
        cholesky = planned("linalg_cholesky", given, False, square)
        yield "Cholesky", cholesky, lambda: torch.linalg.cholesky(definite)


def cpu_seconds(run: Run) -> float:
    """The best of four calls. Other work on the machine disturbs this less than the clock."""
    return min(timeit.repeat(run, timer=time.process_time, number=1, repeat=4))


def main() -> None:
    torch.set_num_threads(1)
    for dtype, shape in CASES:
        real, imaginary = np.random.default_rng(0).standard_normal((2, *shape))
        a = (real + 1j * imaginary if "complex" in dtype else real).astype(dtype)
        with aclsim.configure(num_threads=1):
            ratios = [
                f"{name} {cpu_seconds(theirs) / cpu_seconds(ours):.2f}"
                for name, ours, theirs in contests(a)
            ]
        print(f"{dtype} {shape}: {', '.join(ratios)}", flush=True)


if __name__ == "__main__":
    main()
