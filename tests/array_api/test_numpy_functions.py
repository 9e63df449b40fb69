"""Through NumPy's functions, which call the namespace's, against NumPy's own results."""

import numpy as np
import pytest
from support import ALL_DTYPES, BF16

import aclsim

QUICK = [np.dtype(name) for name in ("bool", "int8", "uint64", "float32", "complex128")]


def sorted_in_place(x):
    x.sort(0)
    return x


def filled(x):
    x[1].fill(1)
    return x


# Complex numbers have no order here.
OF_REALS = {
    "max": lambda x: (
        x.max(),
        np.min(x, (0, 2), keepdims=True),
        np.amax(x, ()),
        np.minimum.reduce(x),
    ),
    "argmax": lambda x: (x.argmax(), np.argmin(x, 1), x.T.argmax(keepdims=True), x[:0].argmax(1)),
    "max of nothing": lambda x: x[:0].max(0),
    "sort": lambda x: (
        np.sort(x),
        np.sort(x, None),
        x.argsort(1, kind="stable"),
        sorted_in_place(x),
    ),
    "searchsorted": lambda x: (
        np.searchsorted(np.sort(x, None), x, "right"),
        np.searchsorted(x.ravel(), 2, sorter=np.argsort(x, None)),
        np.searchsorted(x.ravel()[:0], x),
    ),
    "clip": lambda x: (x.clip(1, 2.5), np.clip(x, x[0], None)),
}
CALLS = OF_REALS | {
    "prod": lambda x: (x.prod(2), np.multiply.reduce(x), np.prod(x[:0], 0), x.prod(1, dtype=bool)),
    "mean": lambda x: (
        x.mean(),
        np.mean(x, (0, -1), keepdims=True),
        x.mean(0, "complex128"),
        x.mean(()),
    ),
    "var": lambda x: (
        x.var(),
        np.std(x, 1, ddof=1),
        np.var(x, (0, 1), correction=1),
        x[0, 0, 0, ...].var(),
    ),
    "truth": lambda x: (
        x.all(2),
        np.any(x, (0, 1)),
        np.logical_or.reduce(x),
        x[:0].all(),
        np.count_nonzero(x, 1),
    ),
    "cumsum": lambda x: (
        x.cumsum(),
        np.cumprod(x, 2),
        np.add.accumulate(x),
        np.cumulative_sum(x[:, :0], axis=1, include_initial=True),
        np.cumulative_prod(x, axis=0, include_initial=True),
    ),
    "diff": lambda x: (
        np.diff(x, 2),
        np.diff(x, axis=0, prepend=x[:1], append=x[0, 0, 0]),
        np.diff(x, 9),
    ),
    "round": lambda x: (np.round(x / 3, 1), (x * 7.0).round(-1)),
    "where": lambda x: (np.where(x, x[0], 9), *np.where(x), *x[:0].nonzero()),
    "isclose": lambda x: (np.isclose(x, x[0], atol=1), x[0, 0, 0, ...] + np.array_equal(x, x)),
    "like": lambda x: (
        np.ones_like(x),
        np.zeros_like(x, "i2", shape=3),
        np.full_like(x, 1),
        filled(x),
    ),
    "like=": lambda x: (
        np.arange(3, like=x),
        np.zeros(2, like=x),
        np.ones(2, "i1", like=x),
        np.full(2, 0.5, like=x),
        np.empty(0, like=x),
        np.array(1, ndmin=2, like=x),
        np.asarray([1], like=x),
    ),
    "triangles": lambda x: (np.tril(x, -1), np.triu(x, 2), np.triu(x, -(2**40))),
    "meshgrid": lambda x: (
        *np.meshgrid(x[0, 0], x[0, :, 0], x[:, 0, 0]),
        *np.meshgrid(x[0, 0], indexing="ij"),
    ),
    "rearranging": lambda x: (
        np.flip(x),
        np.flip(x, 1),
        np.roll(x, 5),
        np.roll(x, (1, -6), (0, 2)),
        np.moveaxis(x, (0, 1), (-1, 0)),
        x.mT,
        x.flatten("F"),
        *np.unstack(x, axis=1),
        *np.broadcast_arrays(x[:, :1], x[0]),
    ),
    "stacking": lambda x: (
        np.vstack([x[0], x[1, 0]]),
        np.hstack([x, x]),
        np.hstack([x[0, 0], x[0, 0, 0]]),
        np.eye(2, k=1, like=x) * np.can_cast(x, "f4"),
    ),
    "repeating": lambda x: (
        np.tile(x, 2),
        np.tile(x[0], (2, 1, 3)),
        np.tile(x, (0, 1)),
        x.repeat(2),
        np.repeat(x, [0, 3, 1], 1),
        np.repeat(x, [2], 0),
    ),
    "take": lambda x: (
        x.take([[5], [-1]]),
        np.take(x, [2, 0], 1),
        np.take_along_axis(x, np.array([[[3, 0]], [[1, -1]]]), 2),
    ),
    "unique": lambda x: (*np.unique(x, True, True, True), *np.unique_all(x[:0]), np.unique(x / x)),
    "view": lambda x: (x.view("u1")[1], x.view("u1").view(x.dtype)),
    "vectors": lambda x: (np.vecdot(x, x[0]), np.vecdot(x, x, axis=0), np.outer(x[0], x[1, 0])),
    "cross": lambda x: np.linalg.cross(x * 1, x[::-1] * 1, axis=-2),
    "diagonals": lambda x: (
        x.diagonal(),
        np.linalg.diagonal(x, offset=2),
        x.trace(-1, 1, 2),
        np.diagonal(x, 9),
    ),
    "vector_norm": lambda x: [
        np.linalg.vector_norm(x + 1, axis=axis, ord=order)
        for order, axis in [(2, None), (0, 1), (1, (0, 2)), (-1.5, 0), (np.inf, 1), (-np.inf, 2)]
    ],
    "matmul": lambda x: (
        x @ x.mT,
        x[0, 0] @ x.mT,
        x @ x[0, 0],
        x[0, 0] @ x[0, 1],
        x[..., :0] @ x[0, :0],
    ),
    "tensordot": lambda x: (
        np.tensordot(x, x, ([0, 2], [0, 2])),
        np.tensordot(x, x[0], 2),
        x.dot(x.mT),
    ),
}


def assert_all_agree(results, expected, tolerance=64):
    if not isinstance(expected, (tuple, list)):
        results, expected = [results], [expected]
    for number, (result, wanted) in enumerate(zip(results, expected, strict=True)):
        assert type(result) is aclsim.Tensor
        assert (result.dtype, result.shape) == (wanted.dtype, wanted.shape), number
        if wanted.dtype.kind in "fc":
            error = tolerance * np.finfo(wanted.dtype).eps
            np.testing.assert_allclose(result.numpy(), wanted, error, error, err_msg=str(number))
        else:
            np.testing.assert_array_equal(result.numpy(), wanted, str(number))


@pytest.mark.parametrize("call", CALLS)
def test_numpy_s_meaning(call, full):
    real, imaginary = np.random.default_rng(4).integers(0, 4, (2, 2, 3, 4))
    for dtype in ALL_DTYPES if full else QUICK:
        if dtype == BF16 or (dtype.kind == "c" and call in OF_REALS):
            continue
        array = (real + 1j * imaginary if dtype.kind == "c" else real).astype(dtype)
        x = aclsim.asarray(array)
        try:
            with np.errstate(all="ignore"):
                expected = CALLS[call](array)
        except (TypeError, ValueError) as error:
            with pytest.raises(TypeError if isinstance(error, TypeError) else type(error)):
                CALLS[call](x)
            continue
        assert_all_agree(CALLS[call](x), expected)


def square(x):
    return x[..., :3]


def hermitian(x):
    return x @ x.conj().mT


def remade_from_svd(x, full_matrices):
    u, s, vh = np.linalg.svd(x, full_matrices)
    count = s.shape[-1]
    return s, (u[..., :count] * s[..., None, :]) @ vh[..., :count, :], hermitian(vh)


def remade_from_eigh(x, triangle):
    values, vectors = np.linalg.eigh(x, triangle)
    return values, (vectors * values[..., None, :]) @ vectors.conj().mT


LINALG = {
    "det": lambda x: (np.linalg.det(square(x)), *np.linalg.slogdet(square(x))),
    "inv": lambda x: np.linalg.inv(square(x)),
    "solve": lambda x: (np.linalg.solve(square(x), x[0]), np.linalg.solve(square(x), x[0, :, 0])),
    "cholesky": lambda x: [
        np.linalg.cholesky(hermitian(x), upper=upper) for upper in (False, True)
    ],
    "eigh": lambda x: (
        *remade_from_eigh(np.tril(hermitian(x)), "L"),
        *remade_from_eigh(np.triu(hermitian(x)), "U"),
        np.linalg.eigvalsh(hermitian(x)),
    ),
    "qr": lambda x: (
        abs(np.linalg.qr(x, "r")),
        np.matmul(*np.linalg.qr(x.mT)),
        hermitian(np.linalg.qr(x.mT, "complete").Q),
    ),
    "svd": lambda x: (
        *remade_from_svd(x, True),
        *remade_from_svd(x.mT, False),
        np.linalg.svdvals(x),
    ),
    "pinv": lambda x: (np.linalg.pinv(x), np.linalg.pinv(x[:, [0, 1, 0]], rtol=1e-4)),
    "rank": lambda x: (
        np.linalg.matrix_rank(x[:, [0, 1, 0]]),
        np.linalg.matrix_rank(x, rtol=[0, 1]),
    ),
    "power": lambda x: [np.linalg.matrix_power(square(x), n) for n in (0, 1, 5, -2)],
    "norm": lambda x: [
        np.linalg.norm(x, order, (2, 1), keepdims=order == 1)
        for order in (None, "nuc", 1, -1, 2, -2, np.inf, -np.inf)
    ],
}


@pytest.mark.parametrize("call", LINALG)
@pytest.mark.parametrize("dtype", ["int32", "float32", "complex128"])
def test_linalg(call, dtype):
    real, imaginary = np.random.default_rng(5).integers(0, 3, (2, 2, 3, 4)) + 4 * np.eye(3, 4)
    array = (real + 1j * imaginary if dtype == "complex128" else real).astype(dtype)
    assert_all_agree(LINALG[call](aclsim.asarray(array)), LINALG[call](array), 512)


@pytest.mark.parametrize("name", ["inv", "cholesky"])
def test_only_numpy_s_functions_wait_to_refuse_a_singular_matrix(name):
    x = aclsim.asarray([[1.0, 0], [0, 0]]) * (1 if name == "inv" else -1)
    assert not aclsim.isfinite(getattr(aclsim.linalg, name)(x)).all()
    with pytest.raises(np.linalg.LinAlgError, match=name):
        getattr(np.linalg, name)(x)


def test_halves_are_factorised_in_float32():
    values = aclsim.linalg.svdvals(aclsim.asarray([[0, 3], [2, 0]], "bfloat16"))
    assert (values.dtype, values.tolist()) == (BF16, [3, 2])
