"""Elements or slices without their repeats. No NaN equals another, and the two zeros are equal."""

import math

from ..._base.dtypes import DataType
from ..._planning.checks import Checks
from ..._planning.declarations import Results, operator
from ..._planning.functions import (
    constant,
    floored_quotient,
    floored_remainder,
    not_equal,
    where,
)
from ..._planning.indexing import INDICES, along, gather, scatter, slices
from ..._planning.ordering import coordinates_in_rows, elements_where, in_order, runs_from
from ..._planning.promotion import same_dtype
from ..._planning.reductions import any_of, total
from ..._planning.scans import running_total
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import COMPLEXES, COMPUTABLE
from ..._planning.views import assembled, counting, part, permuted, ranges_with
from .rules import check_sortable, fitted, with_an_axis

_INT64 = DataType.INT64
_ORDERED = COMPUTABLE - COMPLEXES
_COUNTS = dict.fromkeys(("inverseOut", "countsOut"), frozenset({_INT64}))
_NO_DIM = 1000


def _changes(x: Symbol) -> Symbol:
    """Where an element is the first along axis 1, or differs from the one before it."""
    places = range(x.shape[1])
    first, earlier, later = (
        ranges_with(x.shape, 1, each) for each in (places[:1], places[:-1], places[1:])
    )
    differs = not_equal(part(x, earlier, rest_is_read=True), part(x, later, rest_is_read=True))
    return assembled(
        DataType.BOOL, x.shape, [(first, constant(1, DataType.BOOL)), (later, differs)]
    )


def _ranks(rows: Symbol) -> Symbol:
    """For each element of a matrix, how many distinct values of its row are below it."""
    values, order = in_order(rows, 1, False, rows.shape[1])
    ranks = running_total(_changes(values).to(_INT64), 1) - 1
    return scatter(constant(0, _INT64, rows.shape), along(1, order), ranks)


def _keys(columns: Symbol) -> Symbol:
    """One row whose elements compare as the columns do, read from the top. Each round makes one
    row of ranks from two, so a long column takes few sorts."""
    while (height := columns.shape[0]) > 1:
        ranks, rows, every = _ranks(columns), range(height), range(columns.shape[1])
        upper, lower = part(ranks, [rows[:-1:2], every]), part(ranks, [rows[1::2], every])
        pairs, odd = range(height // 2), range(height // 2, (height + 1) // 2)
        pieces = [([pairs, every], upper * len(every) + lower)]
        pieces += [([odd, every], part(ranks, [rows[-1:], every]))]
        columns = assembled(_INT64, (odd.stop, len(every)), pieces)
    return columns


def _packed(blocks: Symbol, chosen: Symbol, count: Symbol) -> Symbol:
    """The first `count` of the `chosen` slices along axis 1, as a dense tensor and then zeros."""
    outer, length, inner = blocks.shape
    rows = counting((outer * length,))
    if outer == 1:
        positions = where(rows < count, chosen, -1)
    else:
        block = floored_quotient(rows, count)
        within = gather(chosen, along(0, floored_remainder(rows, count)))
        positions = where(block < outer, block * length + within, -1)
    table = blocks.reshape((outer * length, inner))
    return gather(table, slices(table.shape, {0: positions}))


def _distinct(
    check: Checks,
    self: Argument,
    dim: int | None,
    sorts: bool,
    value_out: Argument,
    inverse_out: Argument | None,
    counts_out: Argument | None,
) -> list[Symbol | None]:
    """A result for each of the outputs that is given. With no `dim`, self is one row."""
    same_dtype(check, self.dtype, value_out)
    shape = (self.size,) if dim is None else with_an_axis(self).shape
    axis = 0 if dim is None else check.axis("dim", dim, self)
    before, length, after = shape[:axis], shape[axis], shape[axis + 1 :]
    if length and not self.size:
        raise check.bad_value(
            f"{check.name(self)} has shape {check.shape(shape)}, so its slices along axis {axis} "
            "are empty. Give them elements."
        )
    check.shaped_late(value_out, (*before, -1, *after))
    if counts_out is not None:
        check.counted_late(counts_out)

    blocks = self.reshape((math.prod(before), length, math.prod(after)))
    if sorts:
        check_sortable(check, self, length)
        columns = permuted(blocks, (0, 2, 1)).reshape((math.prod(before + after), length))
        keys, order = in_order(_keys(columns).reshape((1, length)), 1, False, length)
        starts, order = _changes(keys).reshape([length]), order.reshape([length])
    else:
        starts = _changes(blocks)
        starts = (starts if starts.size == length else any_of(starts, {0, 2})).reshape([length])
    firsts = coordinates_in_rows(starts).reshape([length])
    inverse, counts = runs_from(starts)
    if sorts:
        firsts = gather(order, along(0, firsts))
        inverse = scatter(constant(0, _INT64, (length,)), along(0, order), inverse)
    count = total(starts.to(_INT64), {0}, _INT64)
    if blocks.size == length and not sorts:
        values = elements_where(starts, blocks.reshape([length]))
    else:
        values = _packed(blocks, firsts, count)
    values = fitted(check, values.reshape(shape), axis, count, value_out)
    if values.size != value_out.size:
        check.shape_is(value_out, shape, "which has room for any result")
    return [
        values.reshape(value_out.shape),
        None if inverse_out is None else inverse.reshape(self.shape if dim is None else [length]),
        None if counts_out is None else fitted(check, counts, 0, count, counts_out),
    ]


@operator(
    "Unique(Tensor self, bool sorted, bool returnInverse) -> (valueOut, inverseOut)",
    dtypes=_ORDERED,
    dtypes_of=_COUNTS,
)
def unique(
    check: Checks, self: Argument, return_inverse: bool, value_out: Argument, inverse_out: Argument
) -> Results:
    """The distinct elements, always in rising order, and with `returnInverse` the index of each
    element of self among them. valueOut has room for all, and is then cut to those."""
    inverse = inverse_out if return_inverse else None
    return _distinct(check, self, None, True, value_out, inverse, None)[:2]


@operator(
    "Unique2(Tensor self, bool sorted, bool returnInverse, bool returnCounts)"
    " -> (valueOut, inverseOut, countsOut)",
    dtypes=_ORDERED,
    dtypes_of=_COUNTS,
)
def unique2(
    check: Checks,
    self: Argument,
    return_inverse: bool,
    return_counts: bool,
    value_out: Argument,
    inverse_out: Argument,
    counts_out: Argument,
) -> Results:
    """Unique, and with `returnCounts` the inverse and how often each element occurs."""
    inverse = inverse_out if return_inverse or return_counts else None
    counts = counts_out if return_counts else None
    return _distinct(check, self, None, True, value_out, inverse, counts)


@operator(
    "UniqueDim(Tensor self, bool sorted, bool returnInverse, int64_t dim)"
    " -> (valueOut, inverseOut, countsOut)",
    dtypes=_ORDERED,
    dtypes_of=_COUNTS,
)
def unique_dim(
    check: Checks,
    self: Argument,
    return_inverse: bool,
    dim: int,
    value_out: Argument,
    inverse_out: Argument,
    counts_out: Argument,
) -> Results:
    """The distinct slices along `dim`, always in rising order, how often each occurs, and with
    `returnInverse` the index of each slice of self among them."""
    inverse = inverse_out if return_inverse else None
    return _distinct(check, self, dim, True, value_out, inverse, counts_out)


@operator(
    "UniqueConsecutive(Tensor self, bool returnInverse, bool returnCounts, int64_t dim)"
    " -> (valueOut, inverseOut, countsOut)",
    dtypes=COMPUTABLE,
    dtypes_of=dict.fromkeys(_COUNTS, INDICES),
)
def unique_consecutive(
    check: Checks,
    self: Argument,
    return_inverse: bool,
    return_counts: bool,
    dim: int,
    value_out: Argument,
    inverse_out: Argument,
    counts_out: Argument,
) -> Results:
    """The first of each run of equal slices along `dim`, or of equal elements if that is 1000.
    `returnInverse` asks for the run of each, and `returnCounts` for the runs' lengths."""
    check.dtype_is(counts_out, inverse_out.dtype, f"as {check.name(inverse_out)} is")
    inverse = inverse_out if return_inverse else None
    counts = counts_out if return_counts else None
    return _distinct(
        check, self, None if dim == _NO_DIM else dim, False, value_out, inverse, counts
    )
