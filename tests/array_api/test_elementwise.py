"""Each element-wise function against NumPy's, in every dtype."""

import math
import operator
import pickle

import numpy as np
import pytest
from support import ALL_DTYPES, BF16, refused

import aclsim
from aclsim._ops.private.elementwise import FOR_REALS_ONLY, FORMULAS

NUMPY_DTYPES = [dtype for dtype in ALL_DTYPES if dtype != BF16]
REAL_VALUES = [0.0, -0.0, 0.1, -0.4, 0.5, 1, -1, 2.5, -3, 7.25, math.inf, -math.inf, math.nan]
COMPLEX_VALUES = [1e-9 + 2e-9j, 0.3 - 0.2j, -0.6 + 0.9j, 2.5 + 1.5j, -3 - 0.5j, 2.5 + 1.5j]
# Which of two zeros NumPy returns depends on its loop.
CHOOSING_A_ZERO = ("maximum", "minimum", "fmax", "fmin", "nextafter")


def values_of(dtype):
    if dtype.kind in "iu":
        low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
        numbers = [0, 1, 2, 3, 7, 9, 70, high, high - 1, low, -1, -2, -7]
        return np.array([each for each in numbers if each >= low], dtype)
    return np.array({"b": [False, True], "c": COMPLEX_VALUES}.get(dtype.kind, REAL_VALUES), dtype)


def assert_agrees(result, expected, ulp=8):
    assert type(result) is aclsim.Tensor
    assert (result.dtype, result.shape) == (expected.dtype, expected.shape)
    if expected.dtype.kind in "fc":
        rtol = ulp * np.finfo(expected.dtype).eps
        np.testing.assert_allclose(result.numpy(), expected, rtol, err_msg=str(expected.dtype))
    else:
        np.testing.assert_array_equal(result.numpy(), expected, str(expected.dtype))


@pytest.mark.parametrize("name", FORMULAS)
def test_ufuncs(name):
    ufunc = getattr(np, name)
    for dtype in NUMPY_DTYPES:
        values = values_of(dtype)
        if name == "floor_divide" and dtype.kind == "f":
            values = values[np.isfinite(values)]
        if name == "reciprocal" and dtype.kind in "biu":
            values = values[values != 0]
        arrays = [values[:, None], values][-ufunc.nin :]
        if name == "pow" and dtype.kind == "i":
            arrays[1] = values[values >= 0]
        tensors = [aclsim.asarray(each) for each in arrays]
        try:
            with np.errstate(all="ignore"):
                expected = ufunc(*arrays)
        except TypeError:
            expected = None
        if expected is None or (dtype.kind == "c" and name in FOR_REALS_ONLY):
            with refused(161002, name, "not defined"):
                ufunc(*tensors)
            continue
        if name == "log1p" and dtype.kind == "c":  # NumPy's loses the digits of a small argument
            expected[0] = (wide := complex(values[0])) - wide * wide / 2
        assert_agrees(result := ufunc(*tensors), expected, {"nextafter": 0, "pow": 64}.get(name, 8))
        if expected.dtype.kind == "f" and name not in CHOOSING_A_ZERO:
            zeros = expected == 0
            assert (np.signbit(result.numpy()) == np.signbit(expected))[zeros].all(), dtype


def test_the_namespace_has_the_same_functions():
    x = aclsim.asarray([0.25, 2.0])
    for name in ("exp", "sqrt", "negative", "isnan"):
        function = pickle.loads(pickle.dumps(getattr(aclsim, name)))
        assert_agrees(function(x), getattr(np, name)(x.numpy()))
    assert aclsim.subtract(1, x).tolist() == [0.75, -1]
    assert aclsim.round(aclsim.asarray([2.5 + 3.5j])).tolist() == [2 + 4j]
    assert aclsim.round(aclsim.asarray([3], "int8")).dtype == np.int8
    assert_agrees(aclsim.log1p(aclsim.asarray([1j], "complex64")), np.log1p(np.complex64([1j])))


def test_floor_divide_takes_the_standard_s_infinities():
    x = aclsim.asarray([math.inf, 1.0, 1.0]) // aclsim.asarray([2.0, -math.inf, 0.1])
    assert repr(x.tolist()) == "[inf, -0.0, 9.0]"


BINARY = "add sub mul truediv floordiv mod pow and or xor lshift rshift"


@pytest.mark.parametrize("name", [*BINARY.split(), "lt", "le", "gt", "ge", "eq", "ne"])
def test_operators(name):
    plain = getattr(operator, f"__{name}__")
    array = np.array([1, 2, 5], "float32" if name == "truediv" else "int16")
    x = aclsim.asarray(array)
    for other in (2, 3, True, np.int32(3), np.array([3, 2, 1], "uint8")):
        assert_agrees(plain(x, other), plain(array, other))
        assert_agrees(plain(other, x), plain(other, array))
    if name in BINARY.split():
        assert getattr(operator, f"__i{name}__")(x, 3) is x
        assert_agrees(x, plain(array, 3))


def test_unary_operators():
    x = aclsim.asarray([-2, 3])
    assert [f(x).tolist() for f in (abs, operator.neg, operator.invert)] == [
        [2, 3],
        [2, -3],
        [1, -4],
    ]
    assert (+x).address != x.address and (+x).tolist() == [-2, 3]


def test_promotion_is_numpy_s():
    for first in NUMPY_DTYPES:
        x = aclsim.ones(1, first)
        for second in (*NUMPY_DTYPES, True, 1, 1.0, 1j):
            other = aclsim.ones(1, second) if isinstance(second, np.dtype) else second
            expected = np.result_type(first, second)
            assert aclsim.result_type(x, other) == expected
            assert_agrees(x * other, np.full(1, 1j if type(second) is complex else 1, expected))


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (2.5, BF16),
        (np.int8(2), BF16),
        (np.float16(2), "float32"),
        (np.int64(2), "float64"),
        (2j, "complex64"),
    ],
)
def test_bfloat16_promotes_as_float16_does(other, expected):
    result = aclsim.asarray([1.5], "bfloat16") * other
    assert (result.dtype, result.tolist()) == (expected, [1.5 * complex(other)])


def test_nextafter_in_bfloat16():
    x = aclsim.asarray([1, 0], "bfloat16")
    assert aclsim.nextafter(x, 2).tolist() == [1 + 2**-7, 2**-133]


def test_integers_compare_exactly():
    signed = np.array([-1, 2**63 - 1, 2**63 - 2, 5])[:, None]
    unsigned = np.array([2**64 - 1, 2**63 - 1, 5], "uint64")
    for compare in (operator.lt, operator.ge, operator.eq):
        for a, b in [
            (signed, unsigned),
            (unsigned, signed),
            (unsigned, -1),
            (signed, 2**70),
            (unsigned, 2**64 - 2),
        ]:
            assert_agrees(compare(aclsim.asarray(a), b), compare(a, b))


def test_a_number_is_not_part_of_the_plan():
    from aclsim._kernels.runtime.binding import cached_keys

    x = aclsim.ones(3) * 0.5
    before = cached_keys()
    assert [float((x * float(n))[0]) for n in range(5)] == [0, 0.5, 1, 1.5, 2]
    assert cached_keys() == before


def test_overlapping_operands_are_read_first():
    array = np.arange(16.0).reshape(4, 4)
    x = aclsim.asarray(array)
    for each in (array, x):
        each[1:] += each[:-1]
        each -= each.T
        each *= each[1]
        each[::-1] = each
        each[[1, 2, 3, 0]] = each
        each @= each
    assert_agrees(x, array)


def test_clip_and_where():
    x = aclsim.asarray([1, 5, 200], "uint8")
    assert aclsim.clip(x, -1, 1000).tolist() == [1, 5, 200] == aclsim.clip(x).tolist()
    assert aclsim.clip(x, max=aclsim.asarray([[3], [9]], "uint8")).tolist() == [
        [1, 3, 3],
        [1, 5, 9],
    ]
    assert math.isnan(aclsim.clip(aclsim.asarray(1.0), math.nan))
    assert_agrees(aclsim.where(x > 4, x, 0.5), np.array([0.5, 5, 200]))


def test_parts_are_views():
    z = aclsim.asarray([[1 + 2j, 3 + 4j]]).T
    z.imag[1] = 9
    z.real[0] = 0
    assert z.tolist() == [[2j], [3 + 9j]] and aclsim.imag(z.real).tolist() == [[0], [0]]
