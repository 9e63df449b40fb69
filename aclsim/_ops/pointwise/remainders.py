"""Remainders, with the sign of the dividend or of the divisor, and greatest common divisors."""

from collections.abc import Sequence

from ..._base.dtypes import DataType
from ..._planning import functions
from ..._planning.checks import Checks
from ..._planning.declarations import operator, pointwise
from ..._planning.dtype_rules import category, is_inexact
from ..._planning.promotion import any_cast, by_category, limited_to, of_all, on_950, safe_cast
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import (
    BOOL,
    COMPLEXES,
    COMPUTABLE,
    INTS,
    NO_DTYPE,
    REALS,
    WIDE_UNSIGNED,
    BySoc,
)

_FMOD_DTYPES = REALS | INTS - {DataType.INT16}
_REMAINDER_DTYPES = REALS | {DataType.INT32, DataType.INT64}
_GCD_DTYPES = BySoc(
    {DataType.INT16, DataType.INT32, DataType.INT64}, training={DataType.INT32}, a950=INTS
)
_REMAINDER_INPUTS = BySoc(INTS | BOOL | REALS, edge=NO_DTYPE)
_BY_ZERO = "An integer modulo 0 is that integer."


def _if_higher(check: Checks, arguments: Sequence[Argument]) -> DataType:
    """The scalar's dtype counts in full if it is of a higher category, and else not at all."""
    tensor, scalar = arguments
    is_higher = category(scalar.dtype) > category(tensor.dtype)
    return of_all(check, arguments) if is_higher else tensor.dtype


@pointwise(
    "FmodTensor(Tensor self, Tensor other) -> out",
    dtypes=_FMOD_DTYPES,
    promote=limited_to(_FMOD_DTYPES),
    into=any_cast,
    inplace=True,
    differs=f"{_BY_ZERO} out may have any of the dtypes.",
)
def fmod_tensor(self: Symbol, other: Symbol) -> Symbol:
    """The remainder of self / other that has the sign of self."""
    if is_inexact(self.dtype):
        return functions.fmod(self, other)
    return functions.truncated_remainder(self, other)


@pointwise(
    "FmodScalar(Tensor self, Scalar other) -> out",
    dtypes=_FMOD_DTYPES,
    dtypes_of={"other": _FMOD_DTYPES},
    promote=limited_to(_FMOD_DTYPES, on_950(_if_higher, elsewhere=of_all)),
    into=any_cast,
    inplace=True,
    differs="As FmodTensor. Before the 950, the dtype of other counts like a tensor's.",
)
def fmod_scalar(self: Symbol, other: Symbol) -> Symbol:
    """The remainder of self / other that has the sign of self."""
    return fmod_tensor(self, other.to(self.dtype))


def modulo(self: Symbol, other: Symbol, dtype: DataType) -> Symbol:
    """The remainder that has the sign of other, in `dtype`."""
    self, other = self.to(dtype), other.to(dtype)
    if not is_inexact(dtype):
        return functions.floored_remainder(self, other)
    truncated = functions.fmod(self, other)
    signs_differ = truncated * functions.copy_sign(1.0, other) < 0
    floored = functions.where(signs_differ, truncated + other, truncated)
    return functions.copy_sign(floored, other).to(dtype)


@operator(
    "RemainderTensorTensor(Tensor self, Tensor other) -> out",
    dtypes=_REMAINDER_INPUTS,
    dtypes_of={"out": COMPUTABLE},
    inplace=True,
    header="remainder",
    differs=f"{_BY_ZERO} The common dtype must be int32, int64 or a real.",
)
def remainder_tensor_tensor(
    check: Checks, self: Argument, other: Argument, out: Argument
) -> Symbol:
    """The remainder of self / other that has the sign of other."""
    shape = check.broadcast(self, other)
    dtype = limited_to(_REMAINDER_DTYPES)(check, [self, other])
    safe_cast(check, dtype, out)
    result = modulo(self, other, dtype)
    is_single = out is not self and {shape, out.shape} <= {(), (1,)}  # either stands for the other
    return result.reshape(out.shape) if is_single and not check.is_950 else result


@pointwise(
    "RemainderTensorScalar(Tensor self, Scalar other) -> out",
    dtypes=_REMAINDER_INPUTS,
    dtypes_of={"other": COMPUTABLE - COMPLEXES, "out": COMPUTABLE},
    promote=limited_to(_REMAINDER_DTYPES, on_950(by_category, elsewhere=_if_higher)),
    inplace=True,
    header="remainder",
    differs="As RemainderTensorTensor.",
)
def remainder_tensor_scalar(self: Symbol, other: Symbol) -> Symbol:
    """The remainder of self / other that has the sign of other."""
    return modulo(self, other, self.dtype)


@operator(
    "RemainderScalarTensor(Scalar self, Tensor other) -> out",
    dtypes=BySoc(COMPUTABLE - COMPLEXES, edge=NO_DTYPE),
    dtypes_of={"self": COMPUTABLE - COMPLEXES, "out": _REMAINDER_DTYPES},
    header="remainder",
    differs=f"{_BY_ZERO} Before the 950, self and other are first cast to the dtype of out.",
)
def remainder_scalar_tensor(
    check: Checks, self: Argument, other: Argument, out: Argument
) -> Symbol:
    """The remainder of self / other that has the sign of other."""
    dtype = by_category(check, [other, self]) if check.is_950 else other.dtype
    safe_cast(check, dtype, out)
    is_kept = check.is_950 and dtype in _REMAINDER_DTYPES
    return modulo(self, other, dtype if is_kept else out.dtype)


@pointwise(
    "Gcd(Tensor self, Tensor other) -> out",
    dtypes=INTS | BOOL,
    dtypes_of={"out": INTS | WIDE_UNSIGNED},
    promote=limited_to(_GCD_DTYPES),
    differs="The common dtype must be int16, int32 or int64. Atlas training takes only int32, "
    "and the 950 also int8 and uint8.",
)
def gcd(self: Symbol, other: Symbol) -> Symbol:
    """The greatest common divisor of self and other."""
    return functions.gcd(self, other)
