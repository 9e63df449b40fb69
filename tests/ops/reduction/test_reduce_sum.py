import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import BF16, BOOL, SUMMABLE, cast_reference, sample, scattered, seeds, take, ulps

import aclsim

KNOWN = {
    "float16 adds wide": (np.ones((3000, 2), "f2"), 0, None, [3000, 3000]),
    "bfloat16 adds wide": (np.ones(1000, BF16), None, None, 1000),
    "halves round once": (np.array([2048, 1, 1, 1], "f2"), None, None, 2052),
    "cast comes first": (np.array([0.6, 0.6], "f4"), None, "int32", 0),
    "narrowing rounds each": (np.array([2049, 2049, -4096], "f4"), None, "float16", 0),
    "bool is any": (np.array([1, -1], "i4"), None, "bool", True),
    "256 trues": (np.ones(256, bool), None, "bool", True),
    "int8 wraps": (np.array([100, 100], "i1"), None, "int8", -56),
    "int8 widens by default": (np.full(70000, -128, "i1"), None, None, -8960000),
    "uint8 at its top": (np.full(70000, 255, "u1"), None, None, 17850000),
    "complex into real": (np.array([1 + 2j, 3 + 4j], "c8"), None, "float32", 4),
    "opposite infinities": (np.array([np.inf, -np.inf], "f4"), None, None, np.nan),
    "empty dims is all": (np.ones((2, 3), "f4"), [], None, 6),
    "empty gives zeros": (np.ones((0, 2), "f4"), 0, None, [0, 0]),
    "0-d is a cast": (np.array(2.7, "f8"), -1, "int16", 2),
    "small after large": (np.array([[2**24] * 2] + [[1, 1]] * 1000, "f4"), 0, None, [16778216] * 2),
}


@pytest.mark.parametrize("case", KNOWN)
def test_known_values(case, cpu_target):
    array, dims, dtype, expected = KNOWN[case]
    result = aclsim.reduce_sum(aclsim.asarray(array), dims, dtype=dtype).numpy()
    np.testing.assert_array_equal(result.astype("f8"), expected)


def check(x, array, dims, keep, dtype, random):
    terms, axes = cast_reference(array, dtype), tuple(dims) or None
    shape = np.sum(np.zeros(array.shape), axes, keepdims=keep).shape
    out, base = scattered(np.ones(shape, dtype), random)
    result = aclsim.reduce_sum(x, dims, keep, dtype, out=out).numpy()
    assert np.sum(base.numpy() != 1) == np.sum(result != 1)
    if dtype.kind in "iub":
        expected = (
            terms.any(axes, keepdims=keep) if dtype == BOOL else terms.sum(axes, dtype, None, keep)
        )
        np.testing.assert_array_equal(result, expected)
        return
    # Rounding the result, and the accumulator's rounding of the terms.
    last, each = {2: (2.0**-8, 2.0**-16), 4: (2.0**-24, 2.0**-44), 8: (0, 2.0**-45)}[
        terms.real.itemsize
    ]
    for got, part in ((result.real, terms.real), (result.imag, terms.imag)):
        with np.errstate(all="ignore"):
            wide = part.astype("f8").astype(np.longdouble)
            exact = wide.sum(axes, keepdims=keep)
            bound = (
                last * abs(exact)
                + each * abs(wide).sum(axes, keepdims=keep)
                + 2.0**-25 * (dtype == "f2")
            )
            rounded = np.asarray(exact, "f8").astype(got.dtype).astype("f8")
            got = got.astype("f8")
            assert np.all(
                (abs(got - exact) <= bound)
                | (got == rounded)
                | np.isnan(got + exact) & np.isnan(exact)
            )


@st.composite
def shapes(draw):
    extents = st.sampled_from([1, 2, 3, 4, 5, 7, 8, 16, 17, 33, 64, 130, 1025, 9001])
    shape = draw(st.lists(extents, max_size=5))
    while math.prod(shape) > 150_000:
        shape[shape.index(max(shape))] //= 3
    return tuple(shape)


@given(shapes(), st.sampled_from(SUMMABLE), st.sampled_from(SUMMABLE), st.booleans(), seeds)
def test_any_dtypes_layout_and_axes(cpu_target, shape, source, target, keep, seed):
    random = np.random.default_rng(seed)
    array = sample(source, shape, random)
    dims = [int(axis) for axis in random.permutation(len(shape)) if random.random() < 0.5]
    x = scattered(array, random)[0] if random.random() < 0.5 else aclsim.asarray(array)
    check(x, array, dims, keep, source if random.random() < 0.5 else target, random)


@pytest.mark.parametrize("dtype", SUMMABLE, ids=str)
def test_every_short_row_length(cpu_target, dtype):
    random = np.random.default_rng(1)
    target = np.dtype("int64") if dtype.kind in "iub" else dtype
    for length in [*range(1, 70), 127, 128, 129, 255, 257, 300]:
        array = sample(dtype, (147, length), random)
        for axis in (0, 1):
            check(aclsim.asarray(array), array, [axis], False, target, random)


@given(shapes(), st.sampled_from(SUMMABLE), seeds)
def test_broadcast_input(shape, dtype, seed):
    random = np.random.default_rng(seed)
    stored = sample(dtype, [n if random.random() < 0.5 else 1 for n in shape], random)
    base = aclsim.asarray(stored)
    strides = [step * (n > 1) for n, step in zip(stored.shape, base.strides, strict=True)]
    dims = [axis for axis in range(len(shape)) if random.random() < 0.5]
    check(
        base.as_strided(shape, strides), np.broadcast_to(stored, shape), dims, False, dtype, random
    )


@pytest.mark.parametrize("shape", [(1 << 22, 4), (4, 1 << 22), (1 << 24,), (4099, 4093)])
def test_float32_is_within_two_ulp_at_any_length(shape):
    # Multiples of 2^-24 below 1, so integers give the exact sum.
    whole = np.random.default_rng(2).integers(0, 1 << 24, shape)
    x = aclsim.asarray(whole.astype("f4") / (1 << 24))
    for axis in range(len(shape)):
        assert ulps(aclsim.reduce_sum(x, axis).numpy(), whole.sum(axis) / (1 << 24)) <= 2


def test_more_elements_than_an_int32_counts():
    """Each row is a window on the same values, so every element is read, and from the cache."""
    rows, length = 2**15 + 3, 2**16 + 1
    values = np.random.default_rng(1).integers(1, 128, rows + length, "int8")
    before = np.cumsum([0, *values.tolist()])
    windows = aclsim.asarray(values).as_strided((rows, length), (1, 1))
    assert windows.size > 2**31
    assert aclsim.reduce_sum(windows).numpy() == (before[length:][:rows] - before[:rows]).sum()


def test_one_element_repeated_more_often_than_an_int32_counts():
    ones = aclsim.asarray([1], "int8").as_strided((2**31 + 5,), (0,))
    assert aclsim.reduce_sum(ones).numpy() == 2147483653


def test_into_its_own_first_row(found):
    x = aclsim.asarray(np.arange(1, 10, dtype="f4").reshape(3, 3))
    aclsim.reduce_sum(x, 0, out=x[0])
    assert x.numpy().tolist() == [[12, 15, 18], [4, 5, 6], [7, 8, 9]]
    assert take(found) == ["overlapping-output"]


@pytest.mark.parametrize("axes", [[0], [1], [0, 1]])
@pytest.mark.parametrize("dtype", ["int8", "float32", "complex128"])
def test_the_workspace_stays_under_the_manual_s_bound(dtype, axes):
    def workspace(rows, columns):
        base = aclsim.empty(1, dtype)  # phase one touches no memory
        x = base.as_strided((rows, columns), (columns, 1), offset=rows + columns)
        shape = [1 if axis in axes else extent for axis, extent in enumerate(x.shape)]
        out = base.as_strided(shape, (shape[1], 1))
        return aclsim.aclnn.reduce_sum_get_workspace_size(x, axes, True, dtype, out)[0]

    extents = [3, 100, 2000, 9000, 30_000, 60_000, 10**5, 10**8]
    sizes = [workspace(rows, columns) for rows in extents for columns in extents]
    assert 0 < max(sizes) <= 2 << 20


@pytest.mark.parametrize("dtype", ["float64", "complex128"])
@pytest.mark.parametrize(
    ("shape", "axis"), [((1 << 18, 5), 0), ((1 << 14, 70), 0), ((5, 1 << 18), 1)]
)
def test_long_float64_sums_that_cancel_lose_little(shape, axis, dtype):
    """The error is near that of rounding each term once, and not each running total."""
    values = np.random.default_rng(0).standard_normal(shape)
    values -= values.mean(axis, keepdims=True)
    exact = np.apply_along_axis(math.fsum, axis, values)
    found = aclsim.reduce_sum(aclsim.asarray(values.astype(dtype)), axis).numpy().real
    assert np.abs(found - exact).max() < 8 * 2.0**-53 * shape[axis] ** 0.5


@pytest.mark.parametrize("axis", [0, 1])
def test_long_float64_sums_keep_their_infinities(axis):
    values = np.ones((3, 5000))
    values[:, 7], values[1, 4000], values[2] = [np.inf, np.inf, 0], -np.inf, -1e308
    x = aclsim.asarray(np.ascontiguousarray(values if axis else values.T))
    np.testing.assert_array_equal(aclsim.reduce_sum(x, axis).numpy(), [np.inf, np.nan, -np.inf])
