"""What is particular to each reduction: hard values, the vendor's odd rules, and refusals."""

import ctypes
import math

import numpy as np
import pytest
from support import BF16, assert_same_bits, ulps

import aclsim
from aclsim._base.dtypes import DataType

from ops.sweep import through_c
from ops.sweep.declarations import declared
from ops.sweep.running import FILLER, call

inf, nan = math.inf, math.nan
F4, I4, C8 = np.dtype("f4"), np.dtype("i4"), np.dtype("c8")


def floats(*values):
    return np.array(values, F4)


def blank(*shape, dtype=F4):
    return np.zeros(shape, dtype)


GRID = np.arange(6, dtype=F4).reshape(2, 3)
HUGE = 2.0**100

# The operator, its inputs and its results.
VALUES = {
    "NaN is true": ("All", [floats(nan, 1), [], False], np.array(True)),
    "all of nothing": ("All", [blank(2, 0), [1], False], np.array([1, 1], "u1")),
    "Any takes an axis twice": ("Any", [GRID, [1, -1], False], np.array([True, True])),
    "NaN is unequal": ("Equal", [floats(nan), floats(nan)], np.array([False])),
    "zeros are equal": ("Equal", [floats(0.0), floats(-0.0)], np.array([True])),
    "shapes do not broadcast": ("Equal", [blank(1), blank(2)], np.array([False])),
    "empties of one shape": ("Equal", [blank(0, 2), blank(0, 2)], np.array([True])),
    "empties of two shapes": ("Equal", [blank(0, 2), blank(2, 0)], np.array([False])),
    "Max into one element of any shape": ("Max", [GRID], np.array([[5]], "i2")),
    "Aminmax over no axis": ("Aminmax", [GRID, [], False], (GRID, GRID)),
    "the first tie": ("ArgMax", [floats(1, 3, 3), 0, False], np.array(1, I4)),
    "the first NaN": ("ArgMin", [floats(-inf, nan, nan), 0, False], np.array(1)),
    "the last tie": ("Cummax", [floats(2, 2, 1), 0], (floats(2, 2, 2), np.array([0, 1, 1]))),
    "infinity has an index": ("Cummin", [floats(inf, inf), 0], (floats(inf, inf), np.arange(2))),
    "a mean of integers": ("Mean", [np.array([-3, -4], I4), [], False, I4], np.array(-3, I4)),
    "a mean whose sum overflows": ("Mean", [floats(3e38, 3e38), [], True, F4], floats(3e38)),
    "a mean of nothing": ("Mean", [blank(0), [], True, F4], floats(nan)),
    "a product of nothing": ("Prod", [blank(0), F4], floats(1)),
    "a product that comes back": ("Prod", [floats(HUGE, HUGE, 1 / HUGE), F4], floats(HUGE)),
    "Nansum keeps infinity": ("ReduceNansum", [floats(nan, inf), [], True, F4], floats(inf)),
    "one element has no spread": ("Std", [floats(3), None, 1, True], floats(nan)),
    "no freedom left": ("VarCorrection", [floats(3, 3), None, 2, True], floats(inf)),
    "Std into one element of any shape": ("Std", [floats(1, 3), None, 0, False], floats(1)),
    "a variance that overflows": ("Std", [floats(HUGE, -HUGE), [0], 0, True], floats(HUGE)),
    "squares that overflow": ("Norm", [floats(3, 4) * HUGE, 2, [], True], floats(5 * HUGE)),
    "squares that underflow": ("Norm", [floats(3, 4) / HUGE, 2, [], True], floats(5 / HUGE)),
    "a high order": ("Norm", [floats(HUGE, 1), 500, [], True], floats(HUGE)),
    "a negative order meets zero": ("Norm", [floats(0, 1), -2, [], True], floats(0)),
    "INT32_MAX is infinite": ("Norm", [floats(1, -2), 2**31 - 1, [], True], floats(2)),
    "INT32_MIN is infinite": ("Norm", [floats(1, -2), -(2**31), [], True], floats(1)),
    "a norm of nothing": ("Norm", [blank(0), -inf, [], True], floats(0)),
    "Renorm adds nothing to the norm": (
        "Renorm",
        [floats([2**-19]), 1, 0, 2**-20],
        floats([2**-20]),
    ),
    "exp overflows": ("LogSumExp", [floats(1e30, 1e30), [], True], floats(1e30)),
    "only -inf": ("LogSumExp", [floats(-inf, -inf), [], True], floats(-inf)),
    "both infinities": ("LogSumExp", [floats(inf, -inf, inf), [], True], floats(inf)),
    "log-sum-exp of nothing": ("LogSumExp", [blank(0), [], True], floats(-inf)),
}


@pytest.mark.parametrize("case", VALUES)
def test_known_values(case):
    name, inputs, expected = VALUES[case]
    results = call(name, *inputs, out=expected)
    pairs = (
        zip(results, expected, strict=True) if type(expected) is tuple else [(results, expected)]
    )
    for result, wanted in pairs:
        assert_same_bits(result, wanted)


@pytest.mark.parametrize(("dtype", "centre"), [("f4", 1e6), ("f4", 2e7), ("f2", 1000), (BF16, 200)])
@pytest.mark.parametrize("axis", [0, 1])
def test_variance_far_from_zero(dtype, centre, axis):
    x = (centre + np.random.default_rng(0).normal(size=(300, 500))).astype(dtype)
    exact = x.astype("f8").var(axis, ddof=1)
    assert ulps(call("VarCorrection", x, [axis], 1, False, out=exact.astype(dtype)), exact) < 0.51


def test_the_variance_of_a_constant_is_zero():
    assert call("VarCorrection", np.full(70_001, 0.1, F4), [], 1, False, out=blank()) == 0


@pytest.mark.parametrize(
    ("name", "more"), [("Max", []), ("Min", []), ("Amax", [[], False]), ("ArgMax", [0, False])]
)
def test_an_extreme_of_nothing_writes_nothing(name, more):
    assert set(call(name, blank(0), *more, out=blank()).tobytes()) == {FILLER}


def test_cumprod_without_a_dtype_takes_that_of_its_output(context):
    x, out = aclsim.asarray(floats(2.5, 3)), aclsim.empty((2,), I4)
    arguments = {"input": x, "dim": 0, "dtype": ctypes.c_int(DataType.UNDEFINED), "out": out}
    assert through_c.status_of(declared()["Cumprod"], arguments, aclsim.malloc) == 0
    assert out.numpy().tolist() == [2, 6]


# The operator, its inputs, its outputs, and what the message must say.
REFUSALS = {
    "an axis out of range": ("Mean", [GRID, [2], False, F4], blank(2), r"dim\[0\] is 2"),
    "an axis twice": ("All", [GRID, [1, -1], False], blank(2, dtype=bool), "repeats axis 1"),
    "an axis of a scan": ("Cumsum", [GRID, -3, F4], GRID, "dim is -3"),
    "an axis in a scalar": ("Cumprod", [GRID, 2, F4], GRID, "dim is 2"),
    "a floating axis": ("Cumprod", [GRID, 1.0, F4], GRID, "dim is float"),
    "one element of another shape": ("Amax", [GRID, [], False], blank(1), r"shape \(\)"),
    "a 0-d answer": ("Equal", [GRID, GRID], blank(dtype=bool), r"shape \(1,\)"),
    "an empty axis": ("Amax", [blank(0, 2), [0], False], blank(2), "no element"),
    "an empty axis for ArgMin": ("ArgMin", [blank(0), 0, False], blank(dtype=I4), "no element"),
    "an extreme in another dtype": ("Amin", [GRID, [0], False], blank(3, dtype="f8"), "out is"),
    "a dtype that is not out's": ("Cumsum", [GRID, 0, I4], GRID, "as dtype is"),
    "a mean cast downwards": ("Mean", [GRID, [], False, I4], blank(), "dtype is int32"),
    "a complex product of nothing": ("Prod", [blank(0), C8], blank(dtype=C8), "is empty"),
    "Renorm of a vector": ("Renorm", [blank(3), 2, 0, 1], blank(3), "at least 2 axes"),
    "a negative order": ("Renorm", [GRID, -1, 0, 1], GRID, "p is -1"),
    "a negative limit": ("Renorm", [GRID, 2, 0, -0.5], GRID, "max_norm is -0.5"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusals(case):
    name, inputs, out, words = REFUSALS[case]
    with pytest.raises(aclsim.AclError, match=words) as caught:
        call(name, *inputs, out=out)
    assert caught.value.code == 161002
