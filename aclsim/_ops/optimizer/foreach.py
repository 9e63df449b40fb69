"""One operation on each tensor of a list. For work in place, `out` is one of the input lists."""

import math
from collections.abc import Callable
from functools import partial

from ..._base.dtypes import DataType
from ..._base.errors import Status
from ..._planning.builder import Assignment
from ..._planning.checks import Checks
from ..._planning.declarations import Body, Results, operator
from ..._planning.functions import constant, maximum, minimum, multiply_add, sqrt
from ..._planning.reductions import largest, total, total_of_squares
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import FLOATS, INTS, Table
from ..pointwise.multiplication import lerp
from ..pointwise.powers import pow_tensor_tensor
from .lists import Members, check_lists, check_one_element, for_each, from_a2, scalar_for

_FLOAT, _DOUBLE = DataType.FLOAT, DataType.DOUBLE
_FLOATS = from_a2(FLOATS)
_WITH_INT32 = from_a2(FLOATS | {DataType.INT32})
_WITH_SMALL_INTS = FLOATS | INTS - {DataType.INT64}
_WIDE_SCALARS = {_FLOAT, _DOUBLE, DataType.INT64}

_for_each_tiled = partial(for_each, code=Status.INNER_TILING)


def _version_2(name: str, inputs: str, dtypes: Table, differs: str = "") -> Callable[[Body], Body]:
    return operator(
        f"Foreach{name}V2({inputs}) -> out[]",
        dtypes=dtypes,
        differs="The scalar is an integer for integers and a real for reals. It is rounded to "
        f"float16 for float16 tensors.{differs}",
    )


_LIST_AND_SCALAR = "TensorList x, Scalar scalar"
_TWO_LISTS = "TensorList x1, TensorList x2, Scalar alpha"
_THREE_LISTS = "TensorList x1, TensorList x2, TensorList x3, Scalar scalar"


@_version_2("AddScalar", _LIST_AND_SCALAR, from_a2(_WITH_SMALL_INTS, FLOATS | {DataType.INT32}))
def add_scalar(check: Checks, x: Members, scalar: Argument, out: Members) -> Results:
    """x + scalar, for each tensor."""
    term = scalar_for(check, scalar, x, is_kept_on_950=True)
    return for_each(check, lambda a: a + term, out, x=x)


@_version_2("SubScalar", _LIST_AND_SCALAR, _WITH_INT32)
def sub_scalar(check: Checks, x: Members, scalar: Argument, out: Members) -> Results:
    """x - scalar, for each tensor."""
    term = scalar_for(check, scalar, x)
    return for_each(check, lambda a: a - term, out, x=x)


@_version_2("MulScalar", _LIST_AND_SCALAR, _WITH_INT32)
def mul_scalar(check: Checks, x: Members, scalar: Argument, out: Members) -> Results:
    """x * scalar, for each tensor."""
    factor = scalar_for(check, scalar, x, is_kept_on_950=True)
    return for_each(check, lambda a: a * factor, out, x=x)


@_version_2("DivScalar", _LIST_AND_SCALAR, _FLOATS)
def div_scalar(check: Checks, x: Members, scalar: Argument, out: Members) -> Results:
    """x / scalar, for each tensor."""
    divisor = scalar_for(check, scalar, x)
    return for_each(check, lambda a: a / divisor, out, x=x)


@_version_2("PowScalar", _LIST_AND_SCALAR, _WITH_INT32)
def pow_scalar(check: Checks, x: Members, scalar: Argument, out: Members) -> Results:
    """x to the power of scalar, for each tensor."""
    exponent = scalar_for(check, scalar, x)
    return for_each(check, lambda a: pow_tensor_tensor(a, exponent), out, x=x)


@_version_2("MaximumScalar", _LIST_AND_SCALAR, _WITH_INT32)
def maximum_scalar(check: Checks, x: Members, scalar: Argument, out: Members) -> Results:
    """The larger of x and scalar, for each tensor."""
    least = scalar_for(check, scalar, x)
    return for_each(check, lambda a: maximum(a, least), out, x=x)


@_version_2("MinimumScalar", _LIST_AND_SCALAR, _WITH_INT32)
def minimum_scalar(check: Checks, x: Members, scalar: Argument, out: Members) -> Results:
    """The smaller of x and scalar, for each tensor."""
    most = scalar_for(check, scalar, x)
    return for_each(check, lambda a: minimum(a, most), out, x=x)


@_version_2("AddList", _TWO_LISTS, from_a2(_WITH_SMALL_INTS))
def add_list(check: Checks, x1: Members, x2: Members, alpha: Argument, out: Members) -> Results:
    """x1 + alpha * x2, for each tensor."""
    scale = scalar_for(check, alpha, x1)
    return for_each(check, lambda a, b: multiply_add(b, scale, a), out, x1=x1, x2=x2)


@_version_2("SubList", _TWO_LISTS, from_a2(_WITH_SMALL_INTS), " So is the product, before the 950.")
def sub_list(check: Checks, x1: Members, x2: Members, alpha: Argument, out: Members) -> Results:
    """x1 - alpha * x2, for each tensor."""
    scale = -scalar_for(check, alpha, x1)

    def difference(a: Symbol, b: Symbol) -> Symbol:
        if a.dtype is DataType.FLOAT16 and not check.is_950:
            return a + (b * scale).to(DataType.FLOAT16)
        return multiply_add(b, scale, a)

    return for_each(check, difference, out, x1=x1, x2=x2)


@_version_2("AddcmulScalar", _THREE_LISTS, _WITH_INT32)
def addcmul_scalar(
    check: Checks, x1: Members, x2: Members, x3: Members, scalar: Argument, out: Members
) -> Results:
    """x1 + scalar * x2 * x3, for each tensor."""
    scale = scalar_for(check, scalar, x1, is_kept_on_950=True)
    return for_each(check, lambda a, b, c: multiply_add(scale * b, c, a), out, x1=x1, x2=x2, x3=x3)


@_version_2("AddcdivScalar", _THREE_LISTS, _FLOATS)
def addcdiv_scalar(
    check: Checks, x1: Members, x2: Members, x3: Members, scalar: Argument, out: Members
) -> Results:
    """x1 + scalar * x2 / x3, for each tensor."""
    scale = scalar_for(check, scalar, x1)
    return for_each(check, lambda a, b, c: multiply_add(b / c, scale, a), out, x1=x1, x2=x2, x3=x3)


@operator(
    "ForeachDivScalarList(TensorList x, ScalarList scalars) -> const out[]",
    dtypes=_FLOATS,
    dtypes_of={"scalars": _WIDE_SCALARS},
)
def div_scalar_list(check: Checks, x: Members, scalars: Members, out: Members) -> Results:
    """Each tensor, divided by a scalar of its own."""
    return _for_each_tiled(check, lambda a, b: a / b.to(_FLOAT), out, x=x, scalars=scalars)


@operator(
    "ForeachMulScalar(TensorList x, Tensor scalar) -> const out[]",
    dtypes=_WITH_INT32,
    dtypes_of={"scalar": {_FLOAT, DataType.FLOAT16, DataType.INT32}},
)
def mul_scalar_in_tensor(check: Checks, x: Members, scalar: Argument, out: Members) -> Results:
    """x * scalar, for each tensor. The scalar is a tensor of one element, in the dtype of x, or in
    float32 for bfloat16."""
    check_one_element(check, scalar, Status.INNER_TILING)
    for first in x[:1]:
        is_wide = first.dtype is DataType.BF16 or (
            check.is_950 and (first.dtype, scalar.dtype) == (DataType.FLOAT16, _FLOAT)
        )
        check.dtype_is(scalar, _FLOAT if is_wide else first.dtype, f"to suit {check.name(first)}")
    return _for_each_tiled(check, lambda a: a * scalar.reshape(()), out, x=x)


@operator(
    "ForeachLerpScalar(TensorList x1, TensorList x2, Scalar weight) -> const out[]",
    dtypes=_FLOATS,
    dtypes_of={"weight": _WIDE_SCALARS},
)
def lerp_scalar(check: Checks, x1: Members, x2: Members, weight: Symbol, out: Members) -> Results:
    """x1 + weight * (x2 - x1), for each tensor."""
    return _for_each_tiled(check, lambda a, b: lerp(a, b, weight.to(_FLOAT)), out, x1=x1, x2=x2)


@operator("ForeachMaximumList(TensorList x1, TensorList x2) -> const out[]", dtypes=_WITH_INT32)
def maximum_list(check: Checks, x1: Members, x2: Members, out: Members) -> Results:
    """The larger of x1 and x2, for each tensor."""
    return _for_each_tiled(check, maximum, out, x1=x1, x2=x2)


@operator("ForeachSqrt(TensorList x) -> const out[]", dtypes=_FLOATS)
def square_root(check: Checks, x: Members, out: Members) -> Results:
    """The square root, for each tensor."""
    return _for_each_tiled(check, sqrt, out, x=x)


@operator(
    "ForeachNorm(TensorList x, Scalar scalar) -> const out[]",
    dtypes=_FLOATS,
    dtypes_of={"scalar": _WIDE_SCALARS},
    differs="An order from 1 to below 2 means 1, and any other means 2. Only the 950 has infinity.",
)
def norm(check: Checks, x: Members, scalar: Symbol, out: Members) -> Results:
    """The vector norm of order `scalar` of each tensor."""
    check_lists(check, Status.INNER_TILING, x=x, out=out)
    is_sum = check.value_is(scalar, ">=", 1) and check.value_is(scalar, "<", 2)
    is_largest = check.is_950 and check.value_is(scalar, "==", math.inf)

    def of(member: Symbol) -> Symbol:
        if not member.size:
            return constant(0.0, _FLOAT)
        member = member.reshape(member.shape or (1,))
        axes = range(member.ndim)
        if is_largest:
            return largest(abs(member), axes)
        if is_sum:
            return total(abs(member), axes, _DOUBLE)
        return sqrt(total_of_squares(member, axes, _DOUBLE))

    for target in out:
        check_one_element(check, target, Status.INNER_TILING)
    return [[Assignment(b, of(a).reshape(b.shape)) for a, b in zip(x, out, strict=True)]]
