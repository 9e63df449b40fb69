"""Which bin or class each value belongs to, and how many each has."""

import math

from ..._base.dtypes import DataType
from ..._base.errors import brief
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.dtype_rules import is_inexact
from ..._planning.functions import clamp, constant, equal, is_nan, minimum, where
from ..._planning.indexing import (
    INDICES,
    along,
    checked,
    gather,
    insisting,
    occurrences,
    scatter,
)
from ..._planning.promotion import of_all, safe_cast, same_dtype
from ..._planning.reductions import extremes
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import BOOL, COMPLEXES, COMPUTABLE, FLOATS, INTS, REALS, more_on_950
from ..._planning.views import part
from .rules import positions_in

_INT64 = DataType.INT64
_SEARCHED = INTS | REALS - {DataType.BF16}
_SEARCH_TABLES = {"self": _SEARCHED, "sorter": {_INT64}, "out": INDICES}
_NAN_IS_LARGEST = "NaN is the largest value, in the sequence too."


def places_in(sequences: Symbol, values: Symbol, right: bool) -> Symbol:
    """How many of each row of `sequences` go before each value in that row of `values`, by a
    binary search that settles one bit of every answer at a time."""
    length, count = sequences.shape[1], constant(0, _INT64, values.shape)
    for bit in reversed(range(length.bit_length())):
        more = minimum(count + (1 << bit), length)
        last = gather(sequences, along(1, more - 1)).to(values.dtype)
        goes_before = last <= values if right else last < values
        if is_inexact(values.dtype):
            goes_before |= is_nan(values) if right else is_nan(values) & ~is_nan(last)
        count = where(goes_before, more, count).in_memory()
    return count


def _searched(
    check: Checks,
    sequence: Argument,
    self: Argument,
    out_int32: bool,
    right: bool,
    sorter: Argument | None,
    out: Argument,
) -> Symbol:
    why = f"since {check.name('outInt32')} is {'true' if out_int32 else 'false'}"
    check.dtype_is(out, DataType.INT32 if out_int32 else _INT64, why)
    dtype = of_all(check, [sequence, self])
    check.rank_at_least(sequence, 1)
    *batch, length = sequence.shape
    if batch:
        wanted = (*batch, self.shape[-1] if self.ndim else 1)
        check.shape_is(self, wanted, f"a row for each of {check.name(sequence)}")
    rows = sequence.reshape((math.prod(batch), length))
    if sorter is not None:
        check.shape_is(sorter, sequence.shape, f"that of {check.name(sequence)}")
        order = positions_in(check, sequence, len(batch), sorter)
        rows = gather(rows, along(1, order.reshape(rows.shape)))
    values = self.reshape((rows.shape[0], self.shape[-1] if batch else self.size))
    return places_in(rows, values.to(dtype), right).reshape(self.shape)


@operator(
    "SearchSorted(Tensor sortedSequence, Tensor self, bool outInt32, bool right, Tensor? sorter)"
    " -> out",
    dtypes=_SEARCHED,
    dtypes_of=_SEARCH_TABLES,
    header="searchsorted",
    differs=_NAN_IS_LARGEST,
)
def search_sorted(
    check: Checks,
    sorted_sequence: Argument,
    self: Argument,
    out_int32: bool,
    right: bool,
    sorter: Argument | None,
    out: Argument,
) -> Symbol:
    """Where each element of self would go in the sequence, or in its own row of it: before its
    equals, or with `right` after them. sorter has the indices that put the sequence in order."""
    return _searched(check, sorted_sequence, self, out_int32, right, sorter, out)


@operator(
    "SearchSorteds(Tensor sortedSequence, Scalar self, bool outInt32, bool right, Tensor? sorter)"
    " -> out",
    dtypes=_SEARCHED,
    dtypes_of=_SEARCH_TABLES,
    header="searchsorted",
    differs=_NAN_IS_LARGEST,
)
def search_sorteds(
    check: Checks,
    sorted_sequence: Argument,
    self: Argument,
    out_int32: bool,
    right: bool,
    sorter: Argument | None,
    out: Argument,
) -> Symbol:
    """SearchSorted for one number, in a sequence with one axis."""
    check.rank_at_most(sorted_sequence, 1)
    place = _searched(check, sorted_sequence, self, out_int32, right, sorter, out)
    return place.reshape(out.shape) if out.size == 1 else place


@operator(
    "Bucketize(Tensor self, Tensor boundaries, bool outInt32, bool right) -> out",
    dtypes=FLOATS | INTS,
    dtypes_of={"out": INDICES},
)
def bucketize(
    check: Checks, self: Argument, boundaries: Argument, out_int32: bool, right: bool, out: Argument
) -> Symbol:
    """How many of the rising boundaries are below each element, or with `right` not above it."""
    check.rank_at_most(boundaries, 1)
    return _searched(check, boundaries, self, out_int32, right, None, out)


def _own_range(check: Checks, values: Symbol) -> tuple[Symbol, Symbol]:
    low, high = extremes(values, {0})
    complaint = f"{check.name('self')} holds an infinity or NaN. Give min and max that differ"
    zero = insisting(equal(low - low, high - high), constant(0, _INT64), complaint)
    margin = (equal(low, high).to(_INT64) + zero).to(values.dtype)
    return (low - margin).in_memory(), (high + margin).in_memory()


@operator(
    "Histc(Tensor self, int64_t bins, Scalar min, Scalar max) -> out",
    dtypes=INTS | {DataType.FLOAT16, DataType.FLOAT},
    dtypes_of=dict.fromkeys(("min", "max"), COMPUTABLE - COMPLEXES),
)
def histc(
    check: Checks, self: Argument, bins: int, min: Argument, max: Argument, out: Argument
) -> Symbol:
    """How many elements lie in each of `bins` equal parts of [min, max]. If those two are equal,
    the range is that of self, and if that is one value, it reaches 1 to either side."""
    dtype = of_all(check, [self, out])
    safe_cast(check, dtype, self)
    safe_cast(check, dtype, out)
    if bins < 1:
        raise check.bad_value(f"bins is {brief(bins)}. Use 1 or more.")
    is_open = check.value_is(min, "==", max)
    if not is_open and not (
        check.value_is(min, "<", max)
        and check.value_is(min, ">", -math.inf)
        and check.value_is(max, "<", math.inf)
    ):
        raise check.bad_value(
            f"min is {check.value(min)}, and max is {check.value(max)}. Give a finite range that "
            "rises."
        )
    lanes = DataType.FLOAT if is_inexact(self.dtype) else DataType.DOUBLE
    values, low, high = self.reshape([self.size]).to(lanes), min.to(lanes), max.to(lanes)
    if is_open and self.size:
        low, high = _own_range(check, values)
    place = clamp(((values - low) * bins / (high - low)).to(_INT64), 0, bins - 1)
    return occurrences(where((values >= low) & (values <= high), place, -1), bins)


@operator(
    "Bincount(Tensor self, Tensor? weights, int64_t minlength) -> out",
    dtypes=INTS,
    dtypes_of={
        "weights": _SEARCHED | BOOL,
        "out": INDICES | {DataType.FLOAT, DataType.DOUBLE},
    },
    differs="The size of `out` says how many bins there are.",
)
def bincount(
    check: Checks, self: Argument, weights: Argument | None, minlength: int, out: Argument
) -> Symbol:
    """How often self holds each of 0, 1, 2..., or the sum of the weights where it does."""
    check.shape_is(self, (self.size,), "with one axis")
    check.shape_is(out, (max(out.size, minlength),), "with one axis of at least minlength")
    positions = checked(self, out.size, check.name(self), "out")
    if weights is None:
        return occurrences(positions, out.size)
    check.shape_is(weights, self.shape, f"that of {check.name(self)}")
    is_whole = not is_inexact(weights.dtype) and not is_inexact(out.dtype)
    zeros = constant(0, _INT64 if is_whole else DataType.DOUBLE, out.shape)
    return scatter(zeros, along(0, positions), weights, "add")


def _first_element(check: Checks, tensor: Argument) -> Symbol:
    if not tensor.size:
        raise check.bad_value(
            f"{check.name(tensor)} has shape {check.shape(tensor.shape)}. Give it an element."
        )
    return part(tensor, [range(1)] * tensor.ndim).reshape(())


@operator(
    "OneHot(Tensor self, int numClasses, Tensor onValue, Tensor offValue, int64_t axis) -> out",
    dtypes=more_on_950(
        INDICES | {DataType.FLOAT16, DataType.FLOAT}, {DataType.INT8, DataType.UINT8}
    ),
    dtypes_of={"self": more_on_950(INDICES, {DataType.UINT8})},
    differs="An element that is no class gives offValue throughout.",
)
def one_hot(
    check: Checks,
    self: Argument,
    num_classes: int,
    on_value: Argument,
    off_value: Argument,
    axis: int,
    out: Argument,
) -> Symbol:
    """Along a new `axis` of `numClasses`, the first element of onValue at the class that self
    names, and that of offValue elsewhere."""
    check.dtype_is(off_value, on_value.dtype, f"as {check.name(on_value)} is")
    same_dtype(check, on_value.dtype, out)
    check.rank_at_most(out)
    if num_classes < (least := 0 if self.size else 1):
        raise check.bad_value(f"{check.name('numClasses')} is {num_classes}. Use {least} or more.")
    if not -1 <= axis <= self.ndim:
        raise check.bad_value(f"axis is {brief(axis)}. Use 0 to {self.ndim}, or -1 for the last.")
    axis %= self.ndim + 1
    named = self.reshape((*self.shape[:axis], 1, *self.shape[axis:])).to(_INT64)
    shape = (*self.shape[:axis], num_classes, *self.shape[axis:])
    classes = along(axis, where((named >= 0) & (named < num_classes), named, -1))
    on, off = _first_element(check, on_value), _first_element(check, off_value)
    return scatter(off.broadcast_to(shape), classes, on)
