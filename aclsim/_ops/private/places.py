"""The array API's results that depend on where elements are: ranges, indices, order and sets."""

from ..._base.dtypes import DataType
from ..._base.layout import Shape
from ..._planning.functions import constant, equal, is_nan, not_equal, where
from ..._planning.indexing import Selection, along, checked, gather, occurrences, scatter, slices
from ..._planning.ordering import coordinates_in_rows, in_order
from ..._planning.reductions import total
from ..._planning.scans import running_total
from ..._planning.symbols import Symbol
from ..._planning.views import assembled, counting, part
from ..indexing.bins import places_in

_BOOL, _INT64 = DataType.BOOL, DataType.INT64


def filled(value: Symbol, *, shape: Shape, dtype: DataType) -> Symbol:
    return value.to(dtype).broadcast_to(shape)


def stepping(
    start: Symbol, step: Symbol, last: Symbol | None = None, *, count: int, dtype: DataType
) -> Symbol:
    """In the dtype of `start`. The ends are exact."""
    place = counting((count,))
    values = start + place.to(start.real.dtype) * step
    if last is not None:
        values = where(equal(place, count - 1), last, values)
    return where(equal(place, 0), start, values).to(dtype)


def _diagonal_numbers(shape: Shape) -> Symbol:
    return counting(shape[-1:]) - counting((shape[-2], 1))


def eye(k: Symbol, *, shape: Shape, dtype: DataType) -> Symbol:
    return equal(_diagonal_numbers(shape), k).to(dtype)


def triangle(x: Symbol, k: Symbol, *, is_upper: bool) -> Symbol:
    numbers = _diagonal_numbers(x.shape)
    return where(numbers >= k if is_upper else numbers <= k, x, constant(0, x.dtype)).to(x.dtype)


def _positions(x: Symbol, axis: int, index: Symbol) -> Symbol:
    return checked(index, x.shape[axis], "the index", "its axis", from_end=True)


def _selection(x: Symbol, first: int, indices: tuple[Symbol, ...]) -> Selection:
    by_axis = {axis: _positions(x, axis, index) for axis, index in enumerate(indices, first)}
    return slices(x.shape, by_axis)


def picked(x: Symbol, *indices: Symbol, first: int) -> Symbol:
    """The indices are for neighbouring axes, from `first` on."""
    return gather(x, _selection(x, first, indices))


def replaced(x: Symbol, values: Symbol, *indices: Symbol, first: int) -> Symbol:
    return scatter(x, _selection(x, first, indices), values)


def picked_along(x: Symbol, indices: Symbol, *, axis: int) -> Symbol:
    return gather(x, along(axis, _positions(x, axis, indices)))


def ordered(x: Symbol, *, axis: int, descending: bool, gives_indices: bool) -> Symbol:
    return in_order(x, axis, descending, x.shape[axis])[gives_indices]


def searched(sequence: Symbol, values: Symbol, *, dtype: DataType, right: bool) -> Symbol:
    row = values.reshape((1, values.size)).to(dtype)
    return places_in(sequence.reshape((1, sequence.size)), row, right).reshape(values.shape)


# These two have room for any result, and return first how much of that room is used. `x` has at
# least one axis and one element.


def coordinates(x: Symbol) -> list[Symbol]:
    """A row for each element that is not 0."""
    mask = x.to(_BOOL)
    return [total(mask, range(x.ndim), _INT64), coordinates_in_rows(mask)]


def distinct(x: Symbol, *, joins_nans: bool, wanted: tuple[str, ...]) -> list[Symbol]:
    """`x` has one axis. Complex numbers rise by their real parts, and then their imaginary ones."""
    places = range(x.size)
    order = in_order(x.imag if x.is_complex else x, 0, False, x.size)[1]
    if x.is_complex:
        keys = where(is_nan(x), float("nan"), x.real)  # so that all NaNs come last
        order = gather(
            order, along(0, in_order(gather(keys, along(0, order)), 0, False, x.size)[1])
        )
    rising = gather(x, along(0, order))
    earlier, later = part(rising, [places[:-1]]), part(rising, [places[1:]])
    differs = (
        not_equal(earlier, later) & ~is_nan(earlier) if joins_nans else not_equal(earlier, later)
    )
    starts = assembled(
        _BOOL, x.shape, [([places[:1]], constant(True, _BOOL)), ([places[1:]], differs)]
    )
    count, rows = coordinates(starts)
    firsts, groups = along(0, rows.reshape(x.shape)), running_total(starts.to(_INT64), 0) - 1
    results = {
        "values": gather(rising, firsts),
        "indices": gather(order, firsts),
        "inverse_indices": scatter(constant(0, _INT64, x.shape), along(0, order), groups),
        "counts": occurrences(groups, x.size),
    }
    return [count, *[results[name] for name in wanted]]
