"""Vector norms and log-sum-exp. As the vendor's do, they read any input as float32."""

import math
from collections.abc import Sequence

from ..._base.dtypes import DataType
from ..._planning.checks import Checks
from ..._planning.declarations import Results, operator
from ..._planning.functions import constant, exp, log, maximum, not_equal, power, sqrt, where
from ..._planning.promotion import same_dtype
from ..._planning.reductions import Axes, largest, smallest, total, total_of_squares
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import BOOL, COMPLEXES, COMPUTABLE, FLOATS, INTS, NUMBERS, BySoc
from .over import Over

_FLOAT, _DOUBLE = DataType.FLOAT, DataType.DOUBLE
_REAL = COMPUTABLE - COMPLEXES
_INFINITE_ORDER = 2**31 - 1  # callers pass the ends of int32 for the infinities


def _as_float(x: Symbol) -> Symbol:
    """Halves stay as they are, which the engine reads faster."""
    return x if x.dtype in FLOATS else x.to(_FLOAT)


def norm_over(check: Checks, x: Symbol, axes: Axes, p: Symbol) -> Symbol:
    """The norm of order `p`, for an `x` that is not empty."""
    x = _as_float(x)
    if check.value_is(p, "==", 2):
        return sqrt(total_of_squares(x, axes, _DOUBLE))
    if check.value_is(p, "==", 1):
        return total(abs(x), axes, _DOUBLE)
    if check.value_is(p, "==", 0):
        return total(not_equal(x, 0.0), axes, DataType.INT64)
    is_negative = check.value_is(p, "<", 0)
    leading = (smallest if is_negative else largest)(abs(x), axes)
    if check.value_is(p, ">=", _INFINITE_ORDER) or check.value_is(p, "<=", -_INFINITE_ORDER):
        return leading
    # In units of the element that counts most, no power overflows and not all underflow.
    unit = where((leading > 0.0) & (leading < math.inf), leading, 1.0).to(_DOUBLE).in_memory()
    order = p.to(_FLOAT).to(_DOUBLE)
    return unit * power(total(power(abs(x) / unit, order), axes, _DOUBLE), 1.0 / order)


def with_norms_at_most(check: Checks, x: Symbol, axes: Axes, p: Symbol, most: Symbol) -> Symbol:
    """`x` is not empty."""
    size, limit = norm_over(check, x, axes, p).to(_DOUBLE), most.to(_FLOAT)
    least = 1e-7 if x.dtype is DataType.FLOAT16 else 1e-12
    return x * where(size > limit, limit / maximum(size, least), 1.0).to(_FLOAT).in_memory()


def _vector_norm(check: Checks, over: Over, dtype: DataType, p: Symbol) -> Symbol:
    if not over.x.size:
        return constant(0.0, _FLOAT, over.shape)
    return over.result(norm_over(check, over.x.to(dtype), over.axes, p).to(_FLOAT))


@operator(
    "Norm(Tensor self, Scalar pScalar, IntArray dim, bool keepdim) -> out",
    dtypes=BySoc(NUMBERS, a950=FLOATS),
    dtypes_of={"pScalar": _REAL},
    differs="Any input is first cast to float32, a complex one too. An empty one gives 0.",
)
def norm(
    check: Checks, self: Argument, p_scalar: Symbol, dim: Sequence[int], keepdim: bool
) -> Symbol:
    """The vector norm of order `pScalar` over `dim`. No `dim` means every axis."""
    return _vector_norm(check, Over(check, self, dim, keepdim), self.dtype, p_scalar)


@operator(
    "LinalgVectorNorm(Tensor self, Scalar ord, IntArray dims, bool keepDims, DataType dtype) "
    "-> out",
    dtypes=BySoc(NUMBERS - COMPLEXES, a950=FLOATS),
    dtypes_of={"ord": _REAL},
    differs="Any `dtype` is computed as float32. An empty input gives 0.",
)
def linalg_vector_norm(
    check: Checks,
    self: Argument,
    ord: Symbol,
    dims: Sequence[int],
    keep_dims: bool,
    dtype: DataType,
    out: Argument,
) -> Symbol:
    """As Norm, of the elements cast to `dtype`."""
    check.dtype_is(out, dtype, "as dtype is")
    if check.is_950 and dtype not in (self.dtype, _FLOAT):
        raise check.bad_type(
            f"dtype is {check.type(dtype)}, which cannot hold every {check.type(self.dtype)} of "
            f"{check.name(self)}. Make it {check.type(_FLOAT)}."
        )
    return _vector_norm(check, Over(check, self, dims, keep_dims, "dims"), dtype, ord)


@operator(
    "Renorm(Tensor self, Scalar p, int64_t dim, Scalar maxNorm) -> out",
    dtypes=FLOATS,
    dtypes_of={"p": _REAL, "maxNorm": _REAL},
    inplace=True,
    differs="It divides by the norm, not by the norm plus 1e-7, and `p` may be 0.",
)
def renorm(
    check: Checks, self: Argument, p: Symbol, dim: int, max_norm: Symbol, out: Argument
) -> Results:
    """Each slice along `dim` whose norm of order `p` is above `maxNorm`, scaled down to that."""
    same_dtype(check, self.dtype, out)
    if self.layout.format is not out.layout.format:
        raise check.bad_value(
            f"{check.name(out)} has format {out.layout.format.name}. "
            f"Give it {self.layout.format.name}, as {check.name(self)} has."
        )
    if self.ndim < 2:
        raise check.bad_value(
            f"{check.name(self)} has shape {check.shape(self.shape)}. Give it at least 2 axes."
        )
    for scalar in (p, max_norm):
        if check.value_is(scalar, "<", 0):
            raise check.bad_value(f"{check.name(scalar)} is {check.value(scalar)}. Use 0 or more.")
    kept = check.axis("dim", dim, self)
    if not self.size:
        return self
    return with_norms_at_most(check, self, set(range(self.ndim)) - {kept}, p, max_norm)


@operator(
    "LogSumExp(Tensor self, IntArray dim, bool keepDim) -> out",
    dtypes=FLOATS | INTS | BOOL,
    dtypes_of={"out": FLOATS},
    header="logsumexp",
)
def log_sum_exp(check: Checks, self: Argument, dim: Sequence[int], keep_dim: bool) -> Symbol:
    """log(sum(exp(self))) over `dim`, without overflow. No `dim` means every axis."""
    over = Over(check, self, dim, keep_dim)
    if not self.size:
        return constant(-math.inf, _FLOAT, over.shape)
    x = _as_float(over.x)
    peak = largest(x, over.axes)
    shift = where(abs(peak) < math.inf, peak, 0.0).in_memory()
    return over.result(log(total(exp(x - shift), over.axes, _DOUBLE)) + shift)
