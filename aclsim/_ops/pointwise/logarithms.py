"""Logarithms, and functions built on them."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from ..._base.dtypes import DataType
from ..._planning import functions
from ..._planning.checks import Checks
from ..._planning.declarations import operator, pointwise
from ..._planning.functions import equal, is_nan, maximum, minimum, where
from ..._planning.promotion import any_cast, floating, of_all, same, same_dtype
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import (
    BOOL,
    COMPLEXES,
    COMPUTABLE,
    FLOATS,
    FROM_A2,
    INTS,
    REALS,
)
from . import complex_math
from .function_rules import apply_for_out, check_one_shape, function, function_for_out

_sum_of_powers = partial(operator, dtypes=COMPUTABLE - COMPLEXES, dtypes_of={"out": FLOATS})


@function("Log(Tensor self) -> out")
def log(self: Symbol) -> Symbol:
    """The natural logarithm."""
    return complex_math.log(self)


@function("Log2(Tensor self) -> const out", inplace="const Tensor! selfRef")
def log2(self: Symbol) -> Symbol:
    """The logarithm to base 2."""
    return complex_math.log2(self)


@function("Log10(Tensor self) -> out", into=same_dtype)
def log10(self: Symbol) -> Symbol:
    """The logarithm to base 10."""
    return complex_math.log10(self)


@function_for_out("Log1p(Tensor self) -> out", dtypes=INTS | BOOL | REALS, dtypes_of={"out": REALS})
def log1p(self: Argument, out: Argument) -> Symbol:
    """ln(1 + self), with full relative accuracy near 0."""
    return apply_for_out(functions.log1p, self, out)


def _above_larger(x: Symbol, y: Symbol, rise: Callable[[Symbol], Symbol]) -> Symbol:
    """max(x, y) + rise(-|x - y|). Equal infinities are 0 apart."""
    larger = maximum(x, y)
    return larger + rise(where(equal(x, y), 0, minimum(x, y) - larger))


def log_of_exponentials(x: Symbol, y: Symbol) -> Symbol:
    return _above_larger(x, y, lambda gap: functions.log1p(functions.exp(gap)))


def log2_of_powers(x: Symbol, y: Symbol) -> Symbol:
    return _above_larger(x, y, lambda gap: functions.log1p(functions.exp2(gap)) / math.log(2))


def _like_out(check: Checks, x: Symbol, y: Symbol, out: Argument) -> tuple[Symbol, Symbol]:
    check.broadcast(x, y)
    check.one_format_on_950(x, y, out=out)
    return x.to(out.dtype), y.to(out.dtype)


@_sum_of_powers("LogAddExp(Tensor self, Tensor other) -> out", header="logaddexp")
def log_add_exp(check: Checks, self: Argument, other: Argument, out: Argument) -> Symbol:
    """ln(exp(self) + exp(other)), without overflow."""
    return log_of_exponentials(*_like_out(check, self, other, out))


@_sum_of_powers("LogAddExp2(Tensor self, Tensor other) -> out", header="logaddexp2")
def log_add_exp2(check: Checks, self: Argument, other: Argument, out: Argument) -> Symbol:
    """log2(2^self + 2^other), without overflow."""
    return log2_of_powers(*_like_out(check, self, other, out))


@pointwise("Logit(Tensor input, double eps) -> const out", dtypes=FLOATS, into=same_dtype)
def logit(check: Checks, input: Symbol, eps: Symbol) -> Symbol:
    """ln(p / (1 - p)), where p is input held to [eps, 1 - eps] unless eps is negative."""
    p = where(input < eps, eps, minimum(input, 1 - eps)) if check.value_is(eps, ">=", 0) else input
    # Near 1/2 the odds round to 1, but their distance from 1 does not.
    return where(p < 0.25, functions.log(p / (1 - p)), functions.log1p((2 * p - 1) / (1 - p)))


@pointwise(
    "LogitGrad(Tensor x, Tensor dy, double eps) -> const out",
    dtypes=FROM_A2,
    promote=same,
    into=same_dtype,
)
def logit_grad(check: Checks, x: Symbol, dy: Symbol, eps: Symbol) -> Symbol:
    """dy / (x (1 - x)). It is 0 outside [eps, 1 - eps], or NaN outside [0, 1] if eps is
    negative."""
    check_one_shape(check, dy, x)
    gradient = dy / (x * (1 - x))
    if check.value_is(eps, ">=", 0):
        return where((x < eps) | (x > 1 - eps), 0, gradient)
    return where((x < 0) | (x > 1), math.nan, gradient)


@pointwise(
    "XLogYTensor(Tensor self, Tensor other) -> out",
    dtypes=INTS | BOOL | FLOATS,
    dtypes_of={"out": None},
    promote=floating,
    into=any_cast,
    inplace=True,
    header="x_log_y_tensor",
)
def x_log_y_tensor(self: Symbol, other: Symbol) -> Symbol:
    """self * ln(other), which is 0 where self is 0 unless other is NaN."""
    return where(equal(self, 0) & ~is_nan(other), 0, self * functions.log(other))


def _at_most_float32(check: Checks, arguments: Sequence[Argument]) -> DataType:
    dtype = of_all(check, arguments)
    return dtype if dtype in FLOATS else DataType.FLOAT


_x_log_y_of_scalar = partial(pointwise, dtypes=INTS | BOOL | FLOATS, promote=_at_most_float32)


@_x_log_y_of_scalar(
    "XLogYScalarOther(Tensor self, Scalar other) -> out",
    dtypes_of={"other": INTS | BOOL | REALS, "out": COMPUTABLE},
    inplace=True,
    header="x_log_y_scalar_other",
)
def x_log_y_scalar_other(self: Symbol, other: Symbol) -> Symbol:
    """As XLogYTensor, for a scalar other."""
    return x_log_y_tensor(self, other.to(self.dtype))


@_x_log_y_of_scalar(
    "XLogYScalarSelf(Scalar self, Tensor other) -> out",
    dtypes_of={"self": INTS | BOOL | REALS, "out": COMPUTABLE},
    header="x_log_y_scalar_self",
)
def x_log_y_scalar_self(self: Symbol, other: Symbol) -> Symbol:
    """As XLogYTensor, for a scalar self."""
    return x_log_y_tensor(self.to(other.dtype), other)
