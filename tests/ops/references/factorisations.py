"""Each is the textbook's unblocked method, in long double, or mpmath's."""

import mpmath
import numpy as np

import aclsim

from ops.references.solving import triangular_solve
from ops.sweep.reference import Reference, between, from_mpmath, ignoring, to_mpmath

SMALL = between(-0.2, 0.2, special=False)
SQUARES = [(2, 7, 7), (3, 1, 4, 4), (1, 1)]
RECTANGLES = [(2, 6, 3), (3, 1, 2, 4), (3, 3), (1, 1)]


def dominant(a, *others):
    """With a real diagonal that outweighs the rest."""
    if a.ndim < 2:
        return a, *others
    is_weak = np.eye(*a.shape[-2:], dtype=bool) & (abs(a) < 1.5)
    return np.where(is_weak, a.real + 2, a).astype(a.dtype), *others


def householder(a):
    """The complete Q and R, with LAPACK's signs."""
    m, n = a.shape[-2:]
    q, r = np.broadcast_to(np.eye(m, dtype=a.dtype), (*a.shape[:-1], m)), a
    for k in range(min(m, n)):
        v = np.where(np.arange(m) >= k, r[..., k], 0)[..., None]
        head = v[..., k, None, :]
        beta = -np.copysign(np.sqrt((abs(v) ** 2).sum(-2, keepdims=True)), head.real)
        is_done = ~v[..., k + 1 :, :].any(-2, keepdims=True) & (head.imag == 0)
        v = (v - beta * (np.arange(m) == k)[:, None]) / (head - beta)
        step = np.eye(m) - np.where(is_done, 0, (beta - head) / beta * (v @ v.conj().mT))
        q, r = q @ step, step.conj().mT @ r
    return q, np.triu(r)


def qr(a, mode):
    q, r = householder(a)
    columns = a.shape[-2] if mode == 1 else min(a.shape[-2:])
    return np.zeros(0, a.dtype) if mode == 2 else q[..., :columns], r[..., :columns, :]


def inverse(a):
    q, r = householder(a)
    return triangular_solve(q.conj().mT, r, True, False, False, common=None)[0]


def cholesky(a, upper):
    a = a.mT if upper else a
    lower = np.zeros_like(a)
    for k in range(a.shape[-1]):
        column = a[..., k:, k] - (lower[..., k:, :] * lower[..., k, None, :]).sum(-1)
        lower[..., k:, k] = column / np.sqrt(column[..., :1])
    return lower.mT if upper else lower


def svd(a, full, with_vectors):
    """The vectors' signs are free, so tests/ops/linalg judges them."""
    *batch, m, n = a.shape
    values = np.zeros((*batch, min(m, n)), a.dtype)
    for index in np.ndindex(*batch) if a.size else ():
        matrix = mpmath.matrix([[to_mpmath(entry) for entry in row] for row in a[index]])
        with mpmath.workprec(80):
            values[index] = [from_mpmath(each) for each in mpmath.svd(matrix, compute_uv=False)]
    shapes = [(*batch, side, side if full else min(m, n)) for side in (m, n)]
    return values, *[ignoring(True, np.zeros(shape, a.dtype)) for shape in shapes]


def einsum_sample():
    shapes = [(2, 1, 3, 4), (2, 1, 3, 5, 4), (2, 1, 3, 5)]
    *tensors, output = (aclsim.asarray(np.ones(shape, "float16")) for shape in shapes)
    return [tensors, "abcd,abced->abce", output]


REFERENCES = {
    "Inverse": Reference(
        inverse,
        "linalg.inv",
        ulp=8,
        scale=lambda a: 1,
        samples={"self": SMALL},
        shapes=SQUARES,
        empty=[(0, 2, 2), (0, 0)],
        fit=dominant,
    ),
    "LinalgCholesky": Reference(
        cholesky,
        lambda torch, a, upper: torch.linalg.cholesky(a, upper=upper),
        ulp=4,
        scale=lambda *_: 1,
        samples={"self": SMALL},
        shapes=SQUARES,
        empty=[(0, 2, 2), (0, 0)],
        fit=dominant,
    ),
    "LinalgQr": Reference(
        qr,
        lambda torch, a, mode: torch.linalg.qr(a, ("reduced", "complete", "r")[mode]),
        ulp=8,
        scale=lambda *_: (1, 2),
        samples={"self": SMALL, "mode": [0, 1, 2]},
        shapes=RECTANGLES,
        empty=[(0, 2, 3), (3, 0), (0, 2)],
        fit=dominant,
    ),
    "Svd": Reference(
        svd,
        ulp=8,
        scale=lambda *_: (2, 0, 0),
        samples={"input": between(-1, 1, special=False), "computeUV": [True]},
        shapes=RECTANGLES,
        empty=[(0, 2, 3), (3, 0)],
    ),
    "Einsum": Reference(np.einsum, own_sample=einsum_sample),
}
