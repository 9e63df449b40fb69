"""The elements where a mask is true. An output has room for all, and gets its shape later."""

from ..._base.dtypes import DataType
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.functions import where
from ..._planning.indexing import along, gather, insisting
from ..._planning.ordering import coordinates_in_columns, coordinates_in_rows, elements_where
from ..._planning.reductions import total
from ..._planning.scans import running_total
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import BOOL, COMPLEXES, COMPUTABLE, NUMBERS, WIDE_UNSIGNED, more_on_950
from .rules import fitted

_MASKED = more_on_950(NUMBERS - COMPLEXES, WIDE_UNSIGNED)


def _count(mask: Symbol) -> Symbol:
    return total(mask.to(DataType.INT64), range(mask.ndim), DataType.INT64)


@operator(
    "MaskedSelect(Tensor self, Tensor mask) -> out",
    dtypes=_MASKED,
    dtypes_of={"mask": BOOL | {DataType.UINT8}},
)
def masked_select(check: Checks, self: Argument, mask: Argument, out: Argument) -> Symbol:
    """The elements of self where mask is true, after the two are broadcast. `out` has one axis,
    with room for all, and is then cut to those."""
    shape = check.broadcast(self, mask)
    check.shaped_late(out, (-1,))
    return elements_where(mask.to(DataType.BOOL).broadcast_to(shape), self.broadcast_to(shape))


@operator("Nonzero(Tensor self) -> out", dtypes=_MASKED, dtypes_of={"out": {DataType.INT64}})
def nonzero(check: Checks, self: Argument, out: Argument) -> Symbol | None:
    """A row of coordinates for each element that is not 0. `out` has a row for every element, and
    is then cut to those."""
    if not self.ndim and not out.size:  # with no coordinates to write, the caller has to count
        return None
    check.shaped_late(out, (-1, self.ndim))
    check.rank_at_least(self, 1)
    mask = self.to(DataType.BOOL)
    return fitted(check, coordinates_in_rows(mask), 0, _count(mask), out)


@operator(
    "NonzeroV2(Tensor self) -> out",
    dtypes=COMPUTABLE - COMPLEXES,
    dtypes_of={"out": {DataType.INT64}},
)
def nonzero_v2(check: Checks, self: Argument, out: Argument) -> Symbol | None:
    """A column of coordinates for each element that is not 0. `out` has a column for every
    element, and then becomes a contiguous matrix of those."""
    if not self.ndim and not out.size:
        return None
    check.shaped_late(out, (self.ndim, -1))
    check.rank_at_least(self, 1)
    mask = self.to(DataType.BOOL)
    return fitted(check, coordinates_in_columns(mask), 1, _count(mask), out)


@operator(
    "InplaceMaskedScatter(Tensor! selfRef, Tensor mask, Tensor source)",
    dtypes=NUMBERS - COMPLEXES,
    dtypes_of={"mask": BOOL | {DataType.UINT8}},
)
def inplace_masked_scatter(
    check: Checks, self_ref: Argument, mask: Argument, source: Argument
) -> Symbol:
    """The first elements of source, in turn, replace those of selfRef where mask is true."""
    check.dtype_is(source, self_ref.dtype, f"as {check.name(self_ref)} is")
    check.broadcasts_to(mask, self_ref)
    chosen = mask.to(DataType.BOOL).broadcast_to(self_ref.shape)
    flags = chosen.reshape([chosen.size]).to(DataType.INT64)
    count = total(flags, {0}, DataType.INT64)
    complaint = f"mask chooses {{}} elements, but source has {source.size}. Give it more"
    turns = running_total(flags, 0) + (insisting(count <= source.size, count, complaint) - 1)
    values = gather(source.reshape([source.size]), along(0, turns))
    return where(chosen, values.reshape(self_ref.shape), self_ref)
