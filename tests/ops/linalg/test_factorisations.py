"""Factors are judged by what defines them, at sizes on both sides of each block's."""

import numpy as np
import pytest
from support import TARGETS, assert_same_bits, refused

import aclsim
from aclsim import aclnn

from ops.private import run_private

DTYPES = ["float32", "float64", "complex64", "complex128"]
ORDERS = [1, 2, 8, 16, 17, 50, 131]
SHAPES = [(1, 1), (1, 5), (5, 1), (9, 9), (17, 40), (70, 49), (101, 101), (300, 20)]
pytestmark = pytest.mark.filterwarnings("error")


def random(dtype, *shape):
    parts = np.random.default_rng(shape).standard_normal((2, *shape))
    return (parts[0] + 1j * parts[1] if "complex" in dtype else parts[0]).astype(dtype)


def results(name, inputs, *outputs):
    """An output is a shape and a dtype, or is passed as it is."""
    given = [aclsim.asarray(x) if isinstance(x, np.ndarray) else x for x in inputs]
    made = [aclsim.empty(*out) if isinstance(out, tuple) else out for out in outputs]
    run_private(name, *given, *made)
    return [out.numpy() for out in made if isinstance(out, aclsim.Tensor)]


def adjoint(a):
    return a.conj().mT


def assert_near(found, exact, order, size=None):
    """To a few roundings of the largest entry, which grow with the order."""
    size = abs(exact).max(initial=0) if size is None else size
    bound = 8 * np.sqrt(order + 1) * float(np.finfo(found.dtype).eps) * float(size)
    assert found.shape == exact.shape and abs(found - exact).max(initial=0) <= bound


def assert_orthonormal(q):
    eye = np.broadcast_to(np.eye(q.shape[-1]), (*q.shape[:-2], q.shape[-1], q.shape[-1]))
    assert_near(adjoint(q) @ q, eye, q.shape[-2])


def svd(a, full=False):
    (*batch, m, n), k = a.shape, min(a.shape[-2:])
    shapes = [(*batch, m, m if full else k), (*batch, n if full else k, n)]
    factors = [(shape, a.dtype) for shape in shapes]
    return results("LinalgSvd", [a, full], ((*batch, k), a.real.dtype), *factors)


def eigh(a):
    return results("LinalgEigh", [a], (a.shape[:-1], a.real.dtype), (a.shape, a.dtype))


def qr(a, mode=0):
    *batch, m, n = a.shape
    k = m if mode else min(m, n)
    return results("LinalgQr", [a, mode], ((*batch, m, k), a.dtype), ((*batch, k, n), a.dtype))


def lu(a):
    counts = [(a.shape[:-1], "int32"), (a.shape[:-2], "int32")]
    return results("LinalgLu", [a], (a.shape, a.dtype), *counts)


def assert_svd(a, full=False):
    (s, u, vh), k, order = svd(a, full), min(a.shape[-2:]), max(a.shape[-2:])
    assert_near(s, np.linalg.svdvals(a.astype(complex)), order)
    assert_near(u[..., :k] * s[..., None, :] @ vh[..., :k, :], a, order, s.max())
    assert_orthonormal(u)
    assert_orthonormal(adjoint(vh))
    assert np.array_equal(results("LinalgSvd", [a, full], (s.shape, s.dtype), None, None)[0], s)


def assert_eigh(a):
    spoilt = np.where(np.tri(a.shape[-1], dtype=bool), a, np.nan).astype(a.dtype)
    (w, v), order = eigh(spoilt), a.shape[-1]
    assert_near(w, np.linalg.eigvalsh(a.astype(complex)), order)
    assert_near(v * w[..., None, :] @ adjoint(v), a, order, abs(w).max())
    assert_orthonormal(v)
    assert np.array_equal(results("LinalgEigh", [a], (w.shape, w.dtype), None)[0], w)


def assert_qr(a, mode=0):
    q, r = qr(a, mode)
    assert_near(q @ r, a, max(a.shape[-2:]), abs(r).max())
    assert_orthonormal(q)
    assert np.array_equal(r, np.triu(r))


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("shape", SHAPES)
def test_qr_and_svd(shape, dtype):
    a = random(dtype, 2, *shape)
    for full in (False, True):
        assert_qr(a, int(full))
        assert_svd(a, full)
    signs = [np.sign(np.diagonal(r, 0, -2, -1).real) for _, r in (qr(a), np.linalg.qr(a))]
    assert np.array_equal(*signs)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("order", ORDERS)
def test_eigh_and_cholesky(order, dtype):
    a = random(dtype, 2, order, order)
    assert_eigh(a + adjoint(a))
    a = a + adjoint(a) + 4 * (order + 2) * np.eye(order, dtype=dtype)
    for upper, keep in ((False, np.tril), (True, np.triu)):
        spoilt = np.where(keep(np.ones(a.shape, bool)), a, np.nan).astype(dtype)
        [found] = results("LinalgCholesky", [spoilt, upper], (a.shape, dtype))
        assert_near(found, np.linalg.cholesky(a.astype(complex), upper=upper), order)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("order", [*ORDERS, 330])
def test_lu_solve_and_inverse(order, dtype):
    a, b = random(dtype, 1, order, order), random(dtype, 2, order, 3)
    [factors], [pivots], [info] = lu(a)
    exchanged = a[0].copy()
    for row, other in enumerate(pivots - 1):
        exchanged[[row, other]] = exchanged[[other, row]]
    lower, upper = np.tril(factors, -1) + np.eye(order, dtype=dtype), np.triu(factors)
    assert_near(lower @ upper, exchanged, order, abs(upper).max())
    assert info == 0 and abs(lower).max() <= np.sqrt(2)
    [x] = results("LinalgSolve", [a, b], (b.shape, dtype))
    assert_near(a @ x, b, order, (abs(a) @ abs(x)).max())
    [x] = results("Inverse", [a], (a.shape, dtype))
    assert_near(a @ x, np.eye(order)[None], order, (abs(a) @ abs(x)).max())


def hard_matrices(dtype):
    a, limits = random(dtype, 24, 24), np.finfo(dtype)
    a = a + adjoint(a)
    grades = np.logspace(0, -12, 24)
    yield "zero", 0 * a
    yield "ones", np.ones((60, 60))
    yield "identity", np.eye(24)
    yield "exchange", np.eye(24)[::-1]
    yield "shift", np.eye(24, k=1) + np.eye(24, k=-1)
    yield "rank two", a[:, :2] @ adjoint(a[:, :2])
    yield "graded", grades[:, None] * a * grades
    yield "graded backwards", (grades[:, None] * a * grades)[::-1, ::-1]
    yield "close pairs", np.diag(abs(np.arange(-10, 11))) + np.eye(21, k=1) + np.eye(21, k=-1)
    yield "huge", a * (limits.max / 1024)
    yield "tiny", a * (limits.tiny * 2**30)


@pytest.mark.parametrize("dtype", DTYPES)
def test_hard_matrices(dtype):
    for _, a in hard_matrices(dtype):
        a = (np.tril(a, -1) + adjoint(np.tril(a, -1)) + np.diag(a.diagonal().real)).astype(dtype)
        assert_eigh(a)
        for each in (a, np.triu(a, 1), a[:, :7]):
            assert_qr(each)
            assert_svd(each)


@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_a_matrix_that_is_not_finite_gives_nan_and_spoils_no_other(bad):
    a = random("float32", 2, 20, 20)
    a[0, 3, 1] = bad
    for found in (*svd(a), *eigh(a)):
        assert np.isnan(found[0]).all() and np.isfinite(found[1]).all()


def test_singular_and_indefinite_matrices():
    a = np.array([[[1, 2], [2, 4]], [[0, 0], [0, 0]], [[1, 2], [2, 1]]], "float32")
    assert lu(a)[2].tolist() == [2, 1, 0]
    assert lu(np.diag(np.arange(20, dtype="float32") - 13))[2] == 14
    assert results("LinalgDet", [a], ((3,), "float32"))[0].tolist() == [0, 0, -3]
    [inverses] = results("Inverse", [a], (a.shape, "float32"))
    assert np.isfinite(inverses).all((1, 2)).tolist() == [False, False, True]
    [lower] = results("LinalgCholesky", [a, False], (a.shape, "float32"))
    assert np.isnan(lower[:, 1, 1]).all() and lower[2, :, 0].tolist() == [1, 2]


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("order", [0, 3, 20])
def test_det(order, dtype):
    a = random(dtype, 5, order, order) + 8 * np.eye(order, dtype=dtype)[::-1]
    assert_near(results("LinalgDet", [a], ((5,), dtype))[0], np.linalg.det(a.astype(complex)), 50)


def test_the_full_factors_of_an_empty_matrix_are_identities():
    a = np.zeros((2, 3, 0), "float32")
    for q in (qr(a, 1)[0], svd(a, True)[1]):
        assert np.array_equal(q, [np.eye(3)] * 2)


@pytest.mark.parametrize("dtype", [*DTYPES[1:], "int8", "int64", "uint16", "uint64"])
@pytest.mark.parametrize(
    "shapes",
    [[(5,), (5,)], [(300,), (2, 300, 50)], [(2, 1, 19, 270), (3, 270, 101)], [(9, 4), (4,)]],
)
def test_products_of_the_dtypes_that_the_vendor_lacks(shapes, dtype):
    a, b = (np.round(4 * random(dtype if "complex" in dtype else "float64", *s)) for s in shapes)
    a, b = ((x if "complex" in dtype else x.astype(int)).astype(dtype) for x in (a, b))
    exact = np.asarray(a @ b)
    assert np.array_equal(results("Matmul", [a, b], (exact.shape, dtype), 0)[0], exact)


def every_routine(a):
    n, dtype = a.shape[-1], a.dtype
    square = a[:n] + 4 * n * np.eye(n, dtype=dtype)
    yield from (*svd(a, True), *qr(a), *eigh(square), *lu(a[:n]))
    yield from results("Inverse", [a[:n]], ((n, n), dtype))
    yield from results("LinalgCholesky", [square, False], ((n, n), dtype))
    yield from results("Matmul", [a, square], (a.shape, dtype), 0)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(
    ("shape", "settings"),
    [((83, 69), [{"isa": isa} for isa in TARGETS]), ((290, 270), [{"num_threads": 3}])],
)
def test_the_bits_depend_on_neither_the_cpu_target_nor_the_threads(shape, settings, dtype):
    a = random(dtype, *shape)
    with aclsim.configure(num_threads=1):
        expected = list(every_routine(a))
    for each in settings:
        with aclsim.configure(**each):
            for pair in zip(every_routine(a), expected, strict=True):
                assert_same_bits(*pair)


def test_the_workspace_may_hold_anything_and_is_not_overrun(monkeypatch, full):
    malloc, made = aclsim.malloc, []

    def spoilt(size):
        whole = malloc(size + 4096)
        aclsim.memcpy(whole, np.full(whole.size, 255, "uint8"))
        made.append(whole[size:])
        return whole[:size]

    rng = np.random.default_rng(0)
    for dtype in DTYPES * (100 if full else 3):
        a = random(dtype, *sorted(rng.integers(1, rng.choice([12, 120]), 2).tolist())[::-1])
        expected = [*every_routine(a), *svd(a.T, True), *qr(a.T)]
        with monkeypatch.context() as patch:
            patch.setattr(aclsim, "malloc", spoilt)
            found = [*every_routine(a), *svd(a.T, True), *qr(a.T)]
        for pair in zip(found, expected, strict=True):
            assert_same_bits(*pair)
        assert made
        while made:
            assert (aclsim.empty(4096, "uint8", buffer=made.pop()).numpy() == 255).all()


def einsum(equation, arrays, shape):
    out = aclsim.empty(shape, arrays[0].dtype)
    size, executor = aclnn.einsum_get_workspace_size([*map(aclsim.asarray, arrays)], equation, out)
    aclnn.einsum(aclsim.malloc(size), size, executor)
    return out.numpy()


@pytest.mark.parametrize("dtype", ["float16", "float32", "int16", "uint32", "uint64"])
@pytest.mark.parametrize(
    ("equation", "shapes"),
    [("a,b->ab", [(3,), (5,)]), ("abcd,abced->abce", [(2, 1, 3, 4), (2, 1, 3, 5, 4)])],
)
def test_einsum(equation, shapes, dtype):
    arrays = [abs(4 * random("float64", *shape)).round().astype(dtype) for shape in shapes]
    exact = np.einsum(equation, *arrays)
    assert np.array_equal(einsum(equation, arrays, exact.shape), exact)


@pytest.mark.parametrize(
    ("equation", "shapes", "text"),
    [
        ("i,j->ij", [(3,), (3,)], "equation is 'i,j->ij'"),
        ("a,b->ab", [(3,)], "tensors has 1 members"),
        ("a,b->ab", [(3,), (3, 1)], "Give it rank 1"),
        ("abcd,abced->abce", [(1, 1, 2, 4), (1, 1, 1, 5, 4)], "to go with"),
        ("abcd,abced->abce", [(1, 1, 2, 0), (1, 1, 2, 5, 0)], "no extent of 0"),
    ],
)
def test_einsum_refusals(equation, shapes, text):
    with refused(161002, text):
        einsum(equation, [np.ones(shape, "float32") for shape in shapes], (3, 3))


@pytest.mark.parametrize("order", [2, 5, 50])
def test_an_imaginary_entry_can_be_the_pivot(order):
    a = random("float64", order, order)
    assert np.array_equal(lu(1j * a)[1], lu(a)[1])
