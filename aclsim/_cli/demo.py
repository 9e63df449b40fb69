"""`aclsim demo`: classify count data by Gaussian log-likelihood, with all three operators.

The device has no matrix product, so the quadratic form comes from a determinant too:
det [[S, d], [-d', 1]] = det S (1 + d' S^-1 d), for a covariance S and a deviation d.
"""

import time
from argparse import Namespace
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _api as aclsim

KINDS, CELLS, GENES = 3, 20_000, 8
Array = NDArray[Any]


def _counts() -> Array:
    random = np.random.default_rng(7)
    rates = np.exp(random.normal(2.5, 0.45, (KINDS, 1, GENES)))
    depth = random.lognormal(0, 0.3, (KINDS, CELLS, 1))
    return random.poisson(rates * depth).astype(np.int32)


def _log_likelihoods(
    counts: Array, log1p: Callable[[Array], Array], total: Callable[[Array, int], Array],
    logdet: Callable[[Array], Array],
) -> Array:  # fmt: skip
    """Of every cell under each kind's fitted Gaussian."""
    scaled = log1p(counts)
    means = total(scaled, 1) / CELLS
    centred = scaled - means[:, None]
    covariances = total(centred[..., :, None] * centred[..., None, :], 1) / CELLS
    deviations = scaled.reshape(1, -1, GENES) - means[:, None]
    bordered = np.ones((KINDS, KINDS * CELLS, GENES + 1, GENES + 1), scaled.dtype)
    bordered[..., :-1, :-1] = covariances[:, None]
    bordered[..., :-1, -1], bordered[..., -1, :-1] = deviations, -deviations
    volumes = logdet(covariances)[:, None]
    distances = np.expm1(logdet(bordered) - volumes)
    return np.asarray(-0.5 * (distances + volumes + GENES * np.log(2 * np.pi)))


def main(_: Namespace) -> int:
    now, counts = aclsim.settings(), _counts()
    print(f"Simulating {now.soc} with {now.isa} kernels on {now.num_threads} thread(s).")
    print(f"Counts of {GENES} genes in {KINDS * CELLS:,} cells of {KINDS} kinds, log1p-scaled,")
    print("and a Gaussian fitted to each kind:\n")

    def on_device(operator: Callable[..., aclsim.Tensor]) -> Callable[..., Array]:
        def call(data: Array, *arguments: int) -> Array:
            x = aclsim.asarray(data)
            start = time.perf_counter()
            result = operator(x, *arguments).numpy()
            took = (time.perf_counter() - start) * 1e3
            print(f"  {operator.__name__:<11}{x.dtype!s:<8}{x.shape!s:<20}{took:7.2f} ms")
            return result

        return call

    ours = _log_likelihoods(
        counts, on_device(aclsim.log1p), on_device(aclsim.reduce_sum), on_device(aclsim.logdet)
    )
    exact = _log_likelihoods(counts, np.log1p, np.sum, lambda x: np.linalg.slogdet(x)[1])

    print("\n  kind  mean log-likelihood  cells recognised")
    for kind, own in enumerate(np.split(ours, KINDS, axis=1)):
        print(f"  {kind:>4}  {own[kind].mean():>19.4f}  {np.mean(own.argmax(0) == kind):>16.1%}")
    error = np.max(np.abs(ours - exact) / (1 + np.abs(exact)))
    agrees = bool(error < 1e-3)
    print(f"\nLargest difference from NumPy in float64: {error:.1e}. {'OK' if agrees else 'WRONG'}")
    return 0 if agrees else 1
