"""What the operators that take indices share."""

from ..._kernels.index.sort import MOST_SORTED
from ..._planning.checks import Checks
from ..._planning.indexing import along, checked, gather, insisting
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.views import counting


def with_an_axis(x: Symbol) -> Symbol:
    return x.reshape(x.shape or (1,))


def positions_in(
    check: Checks, table: Argument, axis: int, index: Argument, from_end: bool = False
) -> Symbol:
    indexed = f"axis {axis} of {check.name(table)}"
    return checked(index, with_an_axis(table).shape[axis], check.name(index), indexed, from_end)


def fitted(check: Checks, result: Symbol, axis: int, count: Symbol, out: Argument) -> Symbol:
    """`result` has room for any `count` along `axis`, and is packed. A caller who knows the count
    may give a shorter `out`. If that proves too short, the launch fails."""
    if out.ndim != result.ndim or out.shape[axis] >= result.shape[axis]:
        return result
    shape = (*result.shape[:axis], out.shape[axis], *result.shape[axis + 1 :])
    if not out.size or out.shape != shape:
        return result
    check.is_short(out, result.shape)
    complaint = (
        f"the result has {{}} entries along axis {axis}, but {check.name(out)} has shape "
        f"{check.shape(shape)}. Give it shape {check.shape(result.shape)}, which has room for any"
    )
    count = count.reshape(())
    places = counting((out.size,)) + insisting(count <= shape[axis], count, complaint)
    return gather(result.reshape([result.size]), along(0, places)).reshape(shape)


def check_sortable(check: Checks, x: Argument, length: int) -> None:
    if length > MOST_SORTED:
        raise check.bad_value(
            f"{check.name(x)} has shape {check.shape(x.shape)}. Sort along an axis of at "
            f"most {MOST_SORTED} elements."
        )


def as_element(check: Checks, value: Argument, x: Argument) -> Symbol:
    if value.is_complex and not x.is_complex:
        raise check.bad_type(
            f"value is {check.type(value.dtype)}, but {check.name(x)} is "
            f"{check.type(x.dtype)}. Give a real value."
        )
    return value.to(x.dtype)
