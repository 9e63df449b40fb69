"""Operators whose results depend on where each element is: ranges and triangles."""

from ..._base.dtypes import DataType
from ..._base.errors import brief
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.functions import constant, power, where
from ..._planning.indexing import scatter, slices
from ..._planning.promotion import same_dtype
from ..._planning.stored import Argument, Viewed
from ..._planning.symbols import Symbol
from ..._planning.tables import (
    BOOL,
    COMPLEXES,
    COMPUTABLE,
    FLOATS,
    INTS,
    NUMBERS,
    REALS,
    BySoc,
    more_on_950,
)
from ..._planning.views import counting
from ..pointwise.complex_parts import computable

_REAL_ENDS = dict.fromkeys(("start", "end"), COMPUTABLE - COMPLEXES)
_TRIANGULAR = more_on_950(COMPUTABLE - COMPLEXES, {DataType.COMPLEX32, DataType.COMPLEX64})


@operator(
    "Arange(Scalar start, Scalar end, Scalar step) -> out",
    dtypes=REALS | {DataType.INT32, DataType.INT64},
    dtypes_of=dict.fromkeys(("start", "end", "step"), REALS | INTS | BOOL),
    differs="The size of `out` says how many elements there are, whatever `end` is.",
)
def arange(check: Checks, start: Argument, end: Argument, step: Argument, out: Argument) -> Symbol:
    """start, start + step, start + 2 step... computed in float64, unless `out` is int64."""
    if out.dtype in INTS:
        rises, falls = check.value_is(step, ">=", 1), check.value_is(step, "<=", -1)
    else:
        rises, falls = check.value_is(step, ">", 0), check.value_is(step, "<", 0)
    if not rises and not falls:
        raise check.bad_value(
            f"step is {check.value(step)}, which does not move a {check.type(out.dtype)}. "
            "Use a larger step."
        )
    if check.value_is(start, ">" if rises else "<", end):
        raise check.bad_value(
            f"step is {check.value(step)}, which leads away from end, {check.value(end)}, when "
            f"start is {check.value(start)}. Give it the other sign."
        )
    dtype = DataType.INT64 if out.dtype is DataType.INT64 else DataType.DOUBLE
    return start.to(dtype) + counting(out.shape).to(dtype) * step.to(dtype)


def _spaced(check: Checks, start: Symbol, end: Symbol, steps: int, out: Argument) -> Symbol:
    """In float64. Each half is counted from its own end, so that both ends are exact."""
    if steps != out.size:
        raise check.bad_value(
            f"steps is {brief(steps)}, but {check.name(out)} has shape {check.shape(out.shape)}. "
            "Give it an element for each step."
        )
    start, end = start.to(DataType.DOUBLE), end.to(DataType.DOUBLE)
    if steps < 2:
        return start.broadcast_to(out.shape)
    place, last = counting(out.shape).to(DataType.DOUBLE), steps - 1
    span = end - start
    return where(
        place < steps // 2, start + span * place / last, end - span * (last - place) / last
    )


@operator(
    "Linspace(Scalar start, Scalar end, int64_t steps) -> out",
    dtypes=BySoc(REALS | INTS - {DataType.INT16, DataType.INT64}, a2=REALS | INTS),
    dtypes_of=_REAL_ENDS,
)
def linspace(check: Checks, start: Argument, end: Argument, steps: int, out: Argument) -> Symbol:
    """`steps` evenly spaced numbers from start to end, which first become the dtype of `out`."""
    return _spaced(check, start.to(out.dtype), end.to(out.dtype), steps, out)


@operator(
    "LogSpace(Scalar start, Scalar end, int64_t steps, double base) -> const result",
    dtypes=FLOATS,
    dtypes_of=_REAL_ENDS,
    header="logspace",
)
def log_space(
    check: Checks, start: Argument, end: Argument, steps: int, base: Argument, result: Argument
) -> Symbol:
    """`base` to the power of `steps` evenly spaced numbers from start to end."""
    return power(base, _spaced(check, start, end, steps, result))


@operator("Eye(int64_t n, int64_t m) -> out", dtypes=NUMBERS - COMPLEXES - {DataType.DOUBLE})
def eye(check: Checks, n: int, m: int, out: Argument) -> Symbol:
    """A matrix of `n` rows and `m` columns, with ones on its diagonal and zeros elsewhere."""
    if min(n, m) < 0:
        raise check.bad_value(f"n is {brief(n)}, and m is {brief(m)}. Use sizes of 0 or more.")
    diagonal = slices((n, m), dict.fromkeys((0, 1), counting((min(n, m),))))
    return scatter(constant(0, out.dtype, (n, m)), diagonal, constant(1, out.dtype))


def _triangle(check: Checks, self: Argument, diagonal: int, upper: bool, out: Argument) -> Symbol:
    same_dtype(check, self.dtype, out)
    check.same_format(self, out)
    check.rank_at_least(self, 2)
    rows, columns = self.shape[-2:]
    if not self.size:
        return self
    # One flag for each diagonal, so the mask is a view that moves back by one with each row.
    diagonals, edge = counting((rows + columns - 1,)), rows - 1 + max(-rows, min(diagonal, columns))
    flags = diagonals >= edge if upper else diagonals <= edge
    kept = Viewed(flags, (rows, columns), lambda x: x.strided((rows, columns), (-1, 1), rows - 1))
    return where(kept, computable(self), False)


@operator("Triu(Tensor self, int64_t diagonal) -> out", dtypes=_TRIANGULAR, inplace=True)
def triu(check: Checks, self: Argument, diagonal: int, out: Argument) -> Symbol:
    """Each matrix with zeros below its `diagonal`, which counts upwards from the main one."""
    return _triangle(check, self, diagonal, True, out)


@operator(
    "Tril(Tensor self, int64_t diagonal) -> out",
    dtypes=_TRIANGULAR,
    inplace="const Tensor! selfRef",
)
def tril(check: Checks, self: Argument, diagonal: int, out: Argument) -> Symbol:
    """Each matrix with zeros above its `diagonal`, which counts upwards from the main one."""
    return _triangle(check, self, diagonal, False, out)
