"""Element-wise functions. Operands broadcast, and all but one may be numbers or host arrays."""

import math
from collections.abc import Sequence
from typing import Any, Protocol

from .._base.dtypes import COMPLEXES, DataType, numpy_dtype
from .._ops.pointwise.complex_parts import PART_OF_ANY
from .._ops.private.elementwise import COMPARISONS, FOR_REALS_ONLY, applying
from .._planning.dtype_rules import category, is_inexact
from .._tensor.tensor import Tensor
from .._tensor.view import restrided
from .arguments import (
    Number,
    device_among,
    dtype_of,
    fits,
    kind_of,
    operand_for,
    real_tensor,
    tensor,
    tensor_or_number,
)
from .creation import zeros_like
from .dtypes import INTEGERS, check_casting, common_type, iinfo, loop_of, names_of
from .errors import bad_type, bad_value
from .launching import compute, copied


def _accepted(name: str, values: Sequence[Any]) -> list[Any]:
    device = device_among(name, values)
    return [tensor_or_number(f"{name}: an operand", value, device) for value in values]


def _launch(
    name: str, values: Sequence[Any], dtypes: tuple[DataType, ...], into: Tensor | None = None
) -> Tensor:
    operands = map(operand_for, [name] * len(values), values, dtypes)
    return compute(name, applying(name), *operands, into=into, dtypes=dtypes)


def _comparable(value: Any, other: Any) -> Any:
    """A Python integer that the other operand cannot hold is beyond all of its elements."""
    if type(value) is not int or type(other) in (int, float, complex):
        return value
    dtype = common_type(other, value)
    if dtype not in INTEGERS:
        return value
    if not fits(value, dtype):
        return math.inf if value > 0 else -math.inf
    return numpy_dtype(dtype).type(value)


def apply(
    name: str,
    given: Sequence[Any],
    into: Tensor | None = None,
    dtype: DataType | None = None,
    casting: Any = "same_kind",
) -> Tensor:
    """The function of this name, with a ufunc's `out`, `dtype` and `casting`."""
    values = _accepted(name, [*given, into])[:-1] if into is not None else _accepted(name, given)
    if name in COMPARISONS:
        values = [_comparable(*values), _comparable(*values[::-1])]
    kinds = tuple(map(kind_of, values))
    dtypes = loop_of(name, kinds, dtype, casting)
    if dtypes[0] in COMPLEXES and name in FOR_REALS_ONLY:
        raise bad_type(f"{name} is not defined for {names_of(kinds)}. Pass real numbers.")
    if into is not None:
        check_casting(name, dtypes[-1], dtype_of(into), casting)
    if name == "pow" and kinds[1] in (int, float):
        if values[1] == 2:
            name, values, dtypes = "square", values[:1], dtypes[1:]
        elif values[1] < 0 and not is_inexact(dtypes[-1]):
            raise bad_value(
                f"pow: x2 is negative, and x1 is {names_of(kinds[:1])}. Convert x1 to floats."
            )
    return _launch(name, values, dtypes, into)


class _Unary(Protocol):
    def __call__(self, x: Tensor, /) -> Tensor: ...


class _Binary(Protocol):
    def __call__(self, x1: Tensor | Number, x2: Tensor | Number, /) -> Tensor: ...


def _named(function: Any, name: str) -> None:
    function.__name__ = function.__qualname__ = name
    function.__doc__ = f"As numpy.{name}, on the device."


def _unary(name: str) -> _Unary:
    def function(x: Tensor, /) -> Tensor:
        return apply(name, (x,))

    _named(function, name)
    return function


def _binary(name: str) -> _Binary:
    def function(x1: Tensor | Number, x2: Tensor | Number, /) -> Tensor:
        return apply(name, (x1, x2))

    _named(function, name)
    return function


abs = _unary("abs")
acos = _unary("acos")
acosh = _unary("acosh")
asin = _unary("asin")
asinh = _unary("asinh")
atan = _unary("atan")
atanh = _unary("atanh")
bitwise_invert = _unary("bitwise_invert")
ceil = _unary("ceil")
conj = _unary("conj")
cos = _unary("cos")
cosh = _unary("cosh")
exp = _unary("exp")
expm1 = _unary("expm1")
floor = _unary("floor")
isfinite = _unary("isfinite")
isinf = _unary("isinf")
isnan = _unary("isnan")
log = _unary("log")
log10 = _unary("log10")
log2 = _unary("log2")
logical_not = _unary("logical_not")
negative = _unary("negative")
positive = _unary("positive")
reciprocal = _unary("reciprocal")
sign = _unary("sign")
signbit = _unary("signbit")
sin = _unary("sin")
sinh = _unary("sinh")
sqrt = _unary("sqrt")
square = _unary("square")
tan = _unary("tan")
tanh = _unary("tanh")
trunc = _unary("trunc")

add = _binary("add")
atan2 = _binary("atan2")
bitwise_and = _binary("bitwise_and")
bitwise_left_shift = _binary("bitwise_left_shift")
bitwise_or = _binary("bitwise_or")
bitwise_right_shift = _binary("bitwise_right_shift")
bitwise_xor = _binary("bitwise_xor")
copysign = _binary("copysign")
divide = _binary("divide")
equal = _binary("equal")
floor_divide = _binary("floor_divide")
greater = _binary("greater")
greater_equal = _binary("greater_equal")
hypot = _binary("hypot")
less = _binary("less")
less_equal = _binary("less_equal")
logaddexp = _binary("logaddexp")
logical_and = _binary("logical_and")
logical_or = _binary("logical_or")
logical_xor = _binary("logical_xor")
maximum = _binary("maximum")
minimum = _binary("minimum")
multiply = _binary("multiply")
nextafter = _binary("nextafter")
not_equal = _binary("not_equal")
pow = _binary("pow")
remainder = _binary("remainder")
subtract = _binary("subtract")


def round(x: Tensor, /) -> Tensor:
    """The nearest whole number, and the even one in a tie. Integers stay integers."""
    return (
        apply("rint", (x,)) if is_inexact(dtype_of(tensor("round: x", x))) else copied("round", x)
    )


def real(x: Tensor, /) -> Tensor:
    """A view of the real parts."""
    dtype = dtype_of(tensor("real: x", x))
    if dtype not in PART_OF_ANY:
        return x
    return restrided(x, PART_OF_ANY[dtype], x.shape, tuple([2 * step for step in x.strides]))


def imag(x: Tensor, /) -> Tensor:
    """A view of the imaginary parts, or zeros for real numbers."""
    parts = real(tensor("imag: x", x))
    return zeros_like(x) if parts is x else parts.as_strided(parts.shape, parts.strides, 1)


def where(condition: Tensor, x1: Tensor | Number, x2: Tensor | Number, /) -> Tensor:
    """`x1` where the condition holds, and elsewhere `x2`."""
    values = _accepted("where", (condition, x1, x2))
    dtype = common_type(*values[1:])
    return _launch("where", values, (DataType.BOOL, dtype, dtype, dtype))


def clipped(x: Any, low: Any, high: Any, dtype: DataType | None = None) -> Tensor:
    """In `dtype`, or else in the one that all three meet in."""
    values = _accepted("clip", [x if each is None else each for each in (x, low, high)])
    common = common_type(*values)
    if common in COMPLEXES:
        raise bad_type("clip is not defined for complex numbers. Pass their parts.")
    least, most = _range_of(common)
    for place, given, limit in ((1, low, least), (2, high, most)):
        if given is None:
            values[place] = limit
        elif type(given) is int:  # a bound that no element can pass is none
            values[place] = max(given, limit) if place == 1 else min(given, limit)
    return _launch("clip", values, (common, common, common, common if dtype is None else dtype))


def _range_of(dtype: DataType) -> tuple[float, float]:
    if dtype in INTEGERS:
        limits = iinfo(dtype)
        return limits.min, limits.max
    return (-math.inf, math.inf) if category(dtype) else (False, True)


def clip(
    x: Tensor, /, min: Tensor | Number | None = None, max: Tensor | Number | None = None
) -> Tensor:
    """`x` held between the bounds, in its own dtype. A NaN in any of the three gives NaN."""
    return clipped(x, min, max, dtype_of(real_tensor("clip", x)))
