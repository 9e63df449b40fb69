import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes
from support import (
    BOOL,
    INTS,
    REALS,
    assert_same_bits,
    cast_reference,
    sample,
    scattered,
    seeds,
    take,
    ulps,
)

import aclsim


def log1p(array, dtype=None):
    out = None if dtype is None else aclsim.empty(array.shape, dtype)
    return aclsim.log1p(aclsim.asarray(array), out=out).numpy()


def exact(array):
    with np.errstate(all="ignore"):
        return np.log1p(array.astype("f8").astype(np.longdouble))


@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_special_values(cpu_target, dtype):
    x = np.array([-0.0, 0.0, -1, -2, -np.inf, np.inf, np.nan], dtype)
    expected = np.array([-0.0, 0.0, -np.inf, np.nan, np.nan, np.inf, np.nan], dtype)
    assert_same_bits(log1p(x), expected)
    for index in range(len(x)):  # alone among ordinary values
        mixed = np.where(np.arange(200) == 77, x[index], np.ones(200, dtype))
        assert_same_bits(log1p(mixed)[77:78], expected[index : index + 1])


def test_ends_of_the_float32_range(cpu_target):
    result = log1p(np.array([1e-10, 1e-40, 3e38], "f4"))
    assert_same_bits(result, np.array([1e-10, 1e-40, 88.596846], "f4"))


@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_within_one_ulp_on_every_half_and_on_samples_of_wider_types(cpu_target, dtype):
    """`tools/check_accuracy.py log1p` takes every float32."""
    random = np.random.default_rng(3)
    bits = np.arange(65536, dtype="u2") if dtype.itemsize == 2 else random.bytes(1 << 21)
    near = random.uniform(-1, 3, 1 << 18).astype(dtype)
    x = np.concatenate([np.frombuffer(bits, dtype), near])
    assert ulps(log1p(x), exact(x)) < 1


def test_float64_against_arbitrary_precision(cpu_target):
    x = np.array([5e-324, 2.0**-53, -0.25, 0.5, -1 + 2.0**-53, 2.0**53, 1.7976931348623157e308])
    with mpmath.workprec(1200):
        for value, result in zip(x, log1p(x), strict=True):
            assert abs(mpmath.log1p(float(value)) - float(result)) < abs(np.spacing(result))


def test_the_working_type():
    assert log1p(np.array(1, "f2"), "float32") == 0.693359375
    assert log1p(np.array(70000, "i4"), "float16") == np.inf
    assert log1p(np.array([True, False])).dtype == np.float32


@given(
    array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=45),
    st.sampled_from([*INTS, BOOL, *REALS]),
    st.sampled_from(REALS),
    seeds,
)
def test_any_dtypes_and_layouts_give_the_dense_result(cpu_target, shape, source, target, seed):
    random = np.random.default_rng(seed)
    array = sample(source, shape, random)
    working = cast_reference(array, source if source in REALS else target)
    dense = log1p(working.ravel()).reshape(shape)
    assert ulps(dense, exact(working)) < 1
    out, base = scattered(np.ones(shape, target), random)
    result = aclsim.log1p(scattered(array, random)[0], out=out).numpy()
    assert_same_bits(result, cast_reference(dense, target))
    assert np.sum(base.numpy() != 1) == np.sum(result != 1)
    assert_same_bits(aclsim.log1p_(scattered(working, random)[0]).numpy(), dense)


@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_position_does_not_matter(cpu_target, dtype):
    for length in (1, 15, 64, 67, 9000):
        assert len(np.unique(log1p(np.full(length, 0.37, dtype)).astype("f8"))) == 1


@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_an_output_past_the_caches(dtype):
    piece = np.random.default_rng(4).random(1001).astype(dtype)
    x = aclsim.asarray(np.tile(piece, 40_000 // dtype.itemsize))
    expected = np.tile(log1p(piece), 40_000 // dtype.itemsize)
    assert aclsim.log1p(x).numpy().tobytes() == expected.tobytes()
    assert (
        aclsim.log1p(x[1:], out=aclsim.empty(x.shape, dtype)[1:]).numpy().tobytes()
        == expected[1:].tobytes()
    )


def test_all_input_is_read_before_a_shifted_output_is_written(found):
    values = np.arange(50_000, dtype="f4")
    x = aclsim.asarray(values)
    aclsim.log1p(x[:-1], out=x[1:])
    assert_same_bits(x.numpy()[1:], log1p(values[:-1]))
    assert take(found) == ["overlapping-output"]


def test_the_last_write_wins_in_an_output_that_overlaps_itself(found):
    values, base = np.arange(12, dtype="f4").reshape(3, 4), aclsim.zeros(6)
    aclsim.log1p(aclsim.asarray(values), out=base.as_strided((3, 4), (1, 1)))
    assert_same_bits(base.numpy(), log1p(np.array([0, 4, 8, 9, 10, 11], "f4")))
    one = aclsim.asarray([3.0])
    aclsim.log1p_(one.as_strided((5000,), (0,)))
    assert_same_bits(one.numpy(), log1p(np.array([3.0])))
    assert take(found) == ["overlapping-output"] * 2
