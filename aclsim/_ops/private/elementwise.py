"""The element-wise functions of the array API and NumPy, by name, for every dtype.

A formula gets operands that already have the dtypes of NumPy's loop for the call.
"""

import math
import operator
from collections.abc import Callable, Sequence
from functools import cache

from ..._base.dtypes import SIZES, DataType
from ..._base.errors import AclValueError, Status, brief
from ..._base.layout import Shape, layout
from ..._planning import functions
from ..._planning.declarations import operator as declare
from ..._planning.dtype_rules import is_inexact
from ..._planning.functions import complex_of, constant, copy_sign, equal, is_nan, not_equal, where
from ..._planning.stored import Stored, Viewed
from ..._planning.symbols import Symbol, broadcast_shape
from ..._planning.tables import COMPLEXES
from ..pointwise import complex_math, logarithms, predicates, signs
from ..pointwise.powers import pow_tensor_tensor
from ..pointwise.remainders import fmod_tensor, modulo

Formula = Callable[..., Symbol]

_BOOL, _UINT64 = DataType.BOOL, DataType.UINT64
_SIGNED_OF_SIZE = {2: DataType.INT16, 4: DataType.INT32, 8: DataType.INT64}


@declare("ComplexLog1p(Tensor self) -> out", dtypes=COMPLEXES)
def complex_log1p(self: Symbol) -> Symbol:
    """ln(1 + self), with full accuracy near 0."""
    return complex_math.log1p(self)


def _rounding(of_reals: Formula) -> Formula:
    def rounded(x: Symbol) -> Symbol:
        if x.is_complex:
            return complex_of(of_reals(x.real), of_reals(x.imag))
        return of_reals(x) if is_inexact(x.dtype) else x

    return rounded


def _of_parts(predicate: Formula, join: Formula) -> Formula:
    return lambda x: join(predicate(x.real), predicate(x.imag)) if x.is_complex else predicate(x)


def _comparison(compare: Formula) -> Formula:
    """Only int64 and uint64 come with different dtypes, and no dtype holds both."""

    def compared(a: Symbol, b: Symbol) -> Symbol:
        if a.dtype is b.dtype:
            return compare(a, b)
        is_negative = (b if a.dtype is _UINT64 else a) < 0
        sides = [constant(int(x.dtype is _UINT64), DataType.INT32) for x in (a, b)]
        return where(is_negative, compare(*sides), compare(a.to(_UINT64), b.to(_UINT64)))

    return compared


def _logical(join: Formula) -> Formula:
    return lambda *operands: join(*[each.to(_BOOL) for each in operands])


def _zero_for_zero(divide: Formula) -> Formula:
    """An integer divided by 0 gives 0, and leaves 0."""
    return lambda a, b: divide(a, b) if is_inexact(a.dtype) else where(equal(b, 0), 0, divide(a, b))


def _floor_divide(a: Symbol, b: Symbol) -> Symbol:
    """For finite reals it agrees with the remainder, so 1 // 0.1 is 9."""
    if not is_inexact(a.dtype):
        return functions.floored_quotient(a, b)
    rest, plain = functions.fmod(a, b), functions.floor(a / b)
    goes_down = rest * copy_sign(1.0, b) < 0
    exact = functions.rint((a - rest) / b) - goes_down
    is_regular = (abs(plain) < math.inf) & (abs(b) < math.inf) & not_equal(exact, 0)
    return where(is_regular, exact, plain)


def _sign(x: Symbol) -> Symbol:
    if x.is_complex:
        return signs.sign(x)
    return where(is_nan(x), x, (x > 0).to(x.dtype) - (x < 0).to(x.dtype))


def _reciprocal(x: Symbol) -> Symbol:
    return 1 / x if is_inexact(x.dtype) else where(equal(abs(x), 1), x, 0)


def _reinterpreted(x: Symbol, dtype: DataType) -> Symbol:
    def view(stored: Stored) -> Stored:
        return Stored(stored.place, layout(dtype, stored.shape, stored.layout.strides))

    same_bits = Viewed(x, x.shape, view)
    same_bits.dtype = dtype
    return same_bits


def _next_after(x: Symbol, goal: Symbol) -> Symbol:
    """Floats of one sign have the order of their bits."""
    whole = _SIGNED_OF_SIZE[SIZES[x.dtype]]
    bits, goal_bits = _reinterpreted(x, whole), _reinterpreted(goal, whole)
    stepped = where(equal(goal > x, x > 0), bits + 1, bits - 1)
    least = where(goal < 0, constant(1 - 2 ** (8 * SIZES[whole] - 1), whole), 1)
    moved = where(equal(x, goal) | is_nan(goal), goal_bits, where(equal(x, 0), least, stepped))
    return _reinterpreted(where(is_nan(x), bits, moved).to(whole), x.dtype)


def _passing_over_nan(choose: Formula) -> Formula:
    return lambda a, b: where(is_nan(a), b, where(is_nan(b), a, choose(a, b)))


COMPARISONS: dict[str, Formula] = {
    "equal": equal,
    "not_equal": not_equal,
    "less": operator.lt,
    "less_equal": operator.le,
    "greater": operator.gt,
    "greater_equal": operator.ge,
}
# Complex numbers have no order, though NumPy gives them one.
_NEEDING_ORDER = {*COMPARISONS, "maximum", "minimum", "fmax", "fmin"} - {"equal", "not_equal"}
FOR_REALS_ONLY = _NEEDING_ORDER | {"exp2"}

_ELEMENTARY = "exp expm1 log log1p log2 log10 sqrt sin cos tan asin acos atan sinh cosh tanh"
FORMULAS: dict[str, Formula] = {
    **{name: getattr(complex_math, name) for name in f"{_ELEMENTARY} asinh acosh atanh".split()},
    **{name: _comparison(compare) for name, compare in COMPARISONS.items()},
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": operator.truediv,
    "floor_divide": _zero_for_zero(_floor_divide),
    "remainder": _zero_for_zero(lambda a, b: modulo(a, b, a.dtype)),
    "fmod": _zero_for_zero(fmod_tensor),
    "pow": pow_tensor_tensor,
    "square": lambda x: x * x,
    "reciprocal": _reciprocal,
    "negative": operator.neg,
    "positive": lambda x: x,
    "abs": abs,
    "fabs": abs,
    "sign": _sign,
    "signbit": predicates.signbit,
    "copysign": copy_sign,
    "conj": lambda x: complex_of(x.real, -x.imag) if x.is_complex else x,
    "ceil": _rounding(functions.ceil),
    "floor": _rounding(functions.floor),
    "trunc": _rounding(functions.trunc),
    "rint": _rounding(functions.rint),
    "nextafter": _next_after,
    "maximum": functions.maximum,
    "minimum": functions.minimum,
    "fmax": _passing_over_nan(functions.maximum),
    "fmin": _passing_over_nan(functions.minimum),
    "exp2": functions.exp2,
    "atan2": functions.atan2,
    "hypot": functions.hypot,
    "logaddexp": logarithms.log_of_exponentials,
    "logaddexp2": logarithms.log2_of_powers,
    "isnan": is_nan,
    "isinf": _of_parts(predicates.is_inf, operator.or_),
    "isfinite": _of_parts(predicates.is_finite, operator.and_),
    "bitwise_and": operator.and_,
    "bitwise_or": operator.or_,
    "bitwise_xor": operator.xor,
    "bitwise_invert": operator.invert,
    "bitwise_left_shift": functions.shift_left,
    "bitwise_right_shift": functions.shift_right,
    "logical_and": _logical(operator.and_),
    "logical_or": _logical(operator.or_),
    "logical_xor": _logical(operator.xor),
    "logical_not": _logical(operator.invert),
}
_OF_THREE: dict[str, Formula] = {"where": where, "clip": functions.clamp}


def joint_shape(name: str, shapes: Sequence[Shape]) -> Shape:
    shape = broadcast_shape(*shapes)
    if shape is None:
        raise AclValueError(
            Status.INVALID,
            f"{name}: the shapes are {brief(shapes)}. To broadcast them, make each pair of "
            "extents, counted from the last, equal or one of them 1.",
        )
    return shape


@cache
def applying(name: str) -> Formula:
    formula = FORMULAS.get(name) or _OF_THREE[name]

    def apply(*operands: Symbol, dtypes: tuple[DataType, ...]) -> Symbol:
        """`dtypes` has one for each operand, and then the result's."""
        shape = joint_shape(name, [each.shape for each in operands])
        result = formula(*[x.to(dtype) for x, dtype in zip(operands, dtypes[:-1], strict=True)])
        return result.to(dtypes[-1]).broadcast_to(shape)

    return apply


def converted(x: Symbol, *, dtype: DataType) -> Symbol:
    return x.to(dtype)
