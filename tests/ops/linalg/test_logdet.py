from itertools import combinations, permutations
from math import inf, log, nan, pi

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import assert_same_bits, sample, scattered, seeds, take, ulps

import aclsim

DTYPES = [np.dtype(code) for code in "fdFD"]
B, A = 1e308, 1e-310

KNOWN = {  # matrix, dtype, sign, ln|det|
    "identity": (np.eye(2), "f", 1, 0),
    "one by one": ([[-3]], "d", -1, log(3)),
    "zero first pivot": ([[0, 2], [-3, 0]], "f", 1, log(6)),
    "negative": ([[0, 1], [1, 0]], "d", -1, 0),
    "singular": ([[1, 2], [2, 4]], "f", 0, -inf),
    "product overflows": (np.eye(2) * 1e30, "f", 1, 60 * log(10)),
    "product underflows": (np.eye(16) * 2e-6, "f", 1, -209.95781),
    "elimination overflows": ([[B, B], [-B, B]], "d", 1, 1419.0855644648921),
    "subnormal pivot": ([[0, A], [A, 0]], "d", -1, -1427.6027576563083),
    "singular unless fused": ([[1, 2, 3], [2, 5, 6], [3, 6, 9]], "f", 0, -inf),
    "singular unless by a reciprocal": ([[49, 49], [49, 49]], "d", 0, -inf),
    "no permutation": ([[B, B, B], [A, 0, 0], [B, 0, 0]], "d", 0, -inf),
    "infinite entry": ([[inf, 0], [0, 1]], "f", nan, nan),
    "0x0": (np.zeros((0, 0)), "f", 1, 0),
}


def slogdet(array):
    return [each.numpy() for each in aclsim.slogdet(aclsim.asarray(array))]


def logdet(array, dtype=None):
    out = dtype and aclsim.empty(array.shape[:-2], dtype)
    return aclsim.logdet(aclsim.asarray(array), out=out).numpy()


@pytest.mark.parametrize("case", KNOWN)
def test_known_values(case, cpu_target):
    matrix, dtype, sign, size = KNOWN[case]
    signs, sizes = slogdet(np.array(matrix, dtype))
    np.testing.assert_equal(signs, sign)
    assert ulps(sizes, size) <= 2
    assert ulps(logdet(np.array(matrix, dtype)), nan if sign < 0 else size) <= 2


def test_complex_outputs(cpu_target):
    wrapped = logdet(np.eye(3, dtype="F") * np.complex64(1e20j))
    assert ulps(wrapped.real, 138.15511) <= 1 and ulps(wrapped.imag, -pi / 2) <= 1
    swap = np.array([[0, 1], [1, 0]])
    assert logdet(swap.astype("D")) in (pi * 1j, -pi * 1j)
    assert_same_bits(logdet(swap.astype("f"), "complex64"), np.array(complex(nan, 0), "F"))
    assert logdet(np.zeros((2, 2), "F")) == complex(-inf, 0)
    assert [each.dtype.name for each in slogdet(swap.astype("F"))] == ["complex64", "float32"]


def test_a_wider_output_has_the_precision_of_the_input():
    assert logdet(np.array([[3]], "f"), "float64") == np.float32(log(3))


@given(
    st.sampled_from([*range(1, 20), 24, 31, 32, 33, 44, 45, 48, 49, 52, 53, 60, 61, 97, 150]),
    st.lists(st.integers(1, 6), max_size=2),
    st.sampled_from(DTYPES),
    seeds,
)
def test_any_layout_against_lapack(cpu_target, n, batch, dtype, seed):
    random = np.random.default_rng(seed)
    array = sample(dtype, (*batch, n, n) if n < 50 else (n, n), random)
    x, base = scattered(array, random)
    before = base.numpy()
    outs = tuple(scattered(np.ones(array.shape[:-2], dtype), random)[0] for _ in range(2))
    sign, size = (each.numpy() for each in aclsim.slogdet(x, out=outs))
    with np.errstate(all="ignore"):  # OpenBLAS raises stray flags on Arm
        expected = np.linalg.slogdet(array.astype("D"))
    bound = 4 * np.finfo(dtype).eps * (n * np.linalg.cond(array.astype("D")) + abs(expected[1]))
    assert np.all(abs(size - expected[1]) <= bound) and np.all(abs(sign - expected[0]) <= bound)
    if dtype.kind == "c":
        assert np.all(abs(np.exp(1j * logdet(array).imag) - expected[0]) <= bound)
    assert_same_bits(size.real, slogdet(array)[1])
    assert_same_bits(base.numpy(), before)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_rows_of_every_length_are_packed_as_columns_are(cpu_target, dtype):
    for n in range(9, 58):  # every offset in the widest strip
        matrix = sample(dtype, (n, n), np.random.default_rng(n))
        by_columns = aclsim.asarray(matrix.T.copy()).T
        assert_same_bits(logdet(matrix), aclsim.logdet(by_columns).numpy())


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize("n", [200, 515, 1300])
def test_a_large_matrix_with_a_known_determinant(dtype, n):
    # A reflection has determinant -1, so the diagonal gives the rest.
    random = np.random.default_rng(n)
    v, diagonal = sample(np.result_type(dtype, "d"), (n, 1), random), random.uniform(0.5, 2, n)
    reflection = np.eye(n) - 2 * v * v.conj().T / np.vdot(v, v)
    order = np.roll(np.arange(n), 1)  # one cycle
    sign, size = slogdet((reflection * diagonal)[order].astype(dtype))
    tolerance = n**1.5 * np.finfo(dtype).eps  # n pivots, each rounded up to n times
    assert abs(sign - (-1) ** n) <= tolerance and abs(size - np.log(diagonal).sum()) <= tolerance


@pytest.mark.parametrize("dtype", ["f", "d"])
@pytest.mark.parametrize("n", [2, 3, 8, 9, 16, 23, 41, 100, 257])
def test_equal_rows_and_zero_lines_are_exactly_singular(cpu_target, dtype, n):
    random = np.random.default_rng(n)
    batch = sample(dtype, (18 if n < 50 else 3, n, n), random)
    for index, matrix in enumerate(batch):
        i, j = random.choice(n, 2, replace=False)
        (matrix.T if index % 3 == 2 else matrix)[i] = 0 if index % 3 else matrix[j]
    signs, sizes = slogdet(batch)
    assert np.all(signs == 0) and np.all(sizes == -inf)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
@pytest.mark.parametrize("n", [1, 2, 8, 20, 70])
def test_a_matrix_that_is_not_finite_spoils_only_itself(cpu_target, dtype, n):
    batch = sample(dtype, (21, n, n), np.random.default_rng(n))
    expected = logdet(batch)
    batch[3], batch[7, -1, 0], batch[20, 0, -1] = nan, inf, nan
    expected[[3, 7, 20]] = complex(nan, nan) if dtype.kind == "c" else nan
    assert_same_bits(logdet(batch), expected)
    assert all(np.isnan(each[[3, 7, 20]]).all() for each in slogdet(batch))


@given(st.sampled_from([2, 3, 5, 9, 12]), st.sampled_from(DTYPES), st.booleans(), seeds)
def test_scale_alone_never_overflows(cpu_target, n, dtype, uniform, seed):
    random, info = np.random.default_rng(seed), np.finfo(dtype)
    core = (random.integers(-1, 2, (n, n)) + (n + 1) * np.eye(n))[random.permutation(n)]
    low, high = (info.minexp - info.nmant + 1) // 2, (info.maxexp - 5) // 2
    rows, columns = random.integers(low, high + 1, (2, n))
    if uniform:
        rows = columns = np.full(n, random.choice([low, high]))
    matrix = np.ldexp(core, rows[:, None] + columns).astype(dtype)
    sign, size = slogdet(matrix * dtype.type(1j) if dtype.kind == "c" else matrix)
    determinant = mpmath.det(mpmath.matrix(core.tolist()))
    expected = mpmath.log(abs(determinant)) + int(rows.sum() + columns.sum()) * mpmath.log(2)
    assert np.isfinite(size)
    if uniform:
        assert abs(size - float(expected)) <= 8 * info.eps * (n + abs(float(expected)))
        assert (
            abs(sign - float(mpmath.sign(determinant)) * (1j**n if dtype.kind == "c" else 1)) < 1e-5
        )


@pytest.mark.parametrize("dtype", DTYPES[:2], ids=str)
def test_sparse_matrices_whose_entries_each_have_a_scale_of_their_own(dtype):
    random, info, n = np.random.default_rng(5), np.finfo(dtype), 5
    exponents = random.integers(info.minexp, info.maxexp - 1, (200, n, n))
    present = (random.random(exponents.shape) < 0.5) | np.eye(n, dtype=bool)[::-1]
    matrices = np.ldexp(random.uniform(1, 2, exponents.shape) * present, exponents).astype(dtype)
    for matrix, sign, size in zip(matrices, *slogdet(matrices), strict=True):
        terms = [
            mpmath.fprod(map(float, matrix[range(n), order]))
            * (-1) ** sum(a > b for a, b in combinations(order, 2))
            for order in permutations(range(n))
        ]
        determinant = mpmath.fsum(terms)
        assert sign == mpmath.sign(determinant)
        assert size == pytest.approx(float(mpmath.log(abs(determinant))), 8 * float(info.eps), 1e-4)


def test_sign_is_written_before_the_logarithm(found):
    out = aclsim.empty((), "float64")
    aclsim.slogdet(aclsim.asarray([[-np.e]]), out=(out, out))
    assert out.numpy() == 1
    assert take(found) == ["overlapping-output"]


def test_workspace_does_not_grow_with_the_batch():
    def workspace(batch):
        x = aclsim.empty(1).as_strided((batch, 20, 20), (0, 0, 0))
        return aclsim.aclnn.logdet_get_workspace_size(x, aclsim.empty(batch))[0]

    assert 0 < workspace(10**5) == workspace(10**6)
