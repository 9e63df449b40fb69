"""`aclsim demo`: classify count data by Gaussian log-likelihood, on the device and in NumPy."""

import math
import time
from argparse import Namespace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import _api as aclsim

KINDS, CELLS, GENES = 3, 20_000, 8


def _counts() -> NDArray[np.int32]:
    random = np.random.default_rng(7)
    rates = np.exp(random.normal(2.5, 0.45, (KINDS, 1, GENES)))
    depth = random.lognormal(0, 0.3, (KINDS, CELLS, 1))
    return random.poisson(rates * depth).astype(np.int32)


def _log_likelihoods(counts: Any) -> NDArray[Any]:
    """Of every cell under each kind's fitted Gaussian, computed wherever the counts are."""
    xp = counts.__array_namespace__()
    scaled = xp.log1p(counts)
    means = xp.mean(scaled, axis=1, keepdims=True)
    centred = scaled - means
    covariances = centred.mT @ centred / CELLS
    deviations = xp.reshape(scaled, (1, -1, GENES)) - means
    distances = xp.vecdot(deviations @ xp.linalg.inv(covariances), deviations)
    volumes = xp.linalg.slogdet(covariances).logabsdet[:, None]
    return np.asarray(-0.5 * (distances + volumes + GENES * math.log(2 * math.pi)))


def main(_: Namespace) -> int:
    now, counts = aclsim.settings(), _counts()
    print(f"Simulating {now.soc} with {now.isa} kernels on {now.num_threads} thread(s).")
    print(f"Counts of {GENES} genes in {KINDS * CELLS:,} cells of {KINDS} kinds, log1p-scaled,")
    print("and a Gaussian fitted to each kind, in float32 on the device:\n")
    for label in ("first run, with loading and planning", "second run"):
        start = time.perf_counter()
        ours = _log_likelihoods(aclsim.asarray(counts))
        print(f"  {label:<38}{(time.perf_counter() - start) * 1e3:7.1f} ms")

    print("\n  kind  mean log-likelihood  cells recognised")
    for kind, own in enumerate(np.split(ours, KINDS, axis=1)):
        print(f"  {kind:>4}  {own[kind].mean():>19.4f}  {np.mean(own.argmax(0) == kind):>16.1%}")
    exact = _log_likelihoods(counts)
    error = np.max(np.abs(ours - exact) / (1 + np.abs(exact)))
    agrees = bool(error < 1e-3)
    print(f"\nLargest difference from NumPy in float64: {error:.1e}. {'OK' if agrees else 'WRONG'}")
    return 0 if agrees else 1
