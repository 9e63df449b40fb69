"""Resampling along one axis at a time: each place takes a weighted sum of its nearest sources.

The places and weights are computed on the device, so a scale is launch data like any other scalar.
"""

import math
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from .._base.dtypes import DataType
from .._base.layout import Shape
from .bands import in_bands
from .dtype_rules import working_type
from .functions import clamp, constant, equal, floor, maximum, multiply_add, where
from .indexing import Selection, gather, scatter, slices
from .reductions import total
from .symbols import Symbol
from .views import counting, part, ranges_with

Filter = Literal["nearest", "nearest centre", "linear", "cubic"]
_DOUBLE, _INT64 = DataType.DOUBLE, DataType.INT64
SLOPE, _SMOOTHING_SLOPE = -0.75, -0.5  # of Keys's cubic filter, at a distance of 1
_MOST_UNROLLED = 16  # taps that are added up in a formula. More are a reduction.


class Stretch(NamedTuple):
    """One axis, from the extent `source` to `target`. A step in the target is `ratio` steps in the
    source. With `align_corners` the first places coincide, and otherwise the edges before them.

    With `widest`, which bounds the ratio, the filter is as much wider as the axis shrinks.
    """

    axis: int
    source: int
    target: int
    ratio: Symbol
    filter: Filter
    align_corners: bool
    widest: float | None = None


def cubic(d: Symbol, slope: float = SLOPE) -> Symbol:
    """Keys's filter, at a distance from 0 to 2."""
    near = ((slope + 2) * d - (slope + 3)) * d * d + 1
    return where(d <= 1, near, (((d - 5) * d + 8) * d - 4) * slope)


def weighted_sum(values: Symbol, weights: Symbol, axis: int) -> Symbol:
    """Along `axis` of both, which stays with an extent of 1."""
    count, dtype = values.shape[axis], working_type(weights.dtype)
    if count > _MOST_UNROLLED:
        return total(values * weights, [axis], dtype)

    def tap(of: Symbol, index: int) -> Symbol:
        return part(of, ranges_with(of.shape, axis, range(index, index + 1)))

    sums = tap(values, 0) * tap(weights, 0)
    for index in range(1, count):
        sums = multiply_add(tap(values, index), tap(weights, index), sums)
    return sums


def _nearest(stretch: Stretch) -> Symbol:
    """In float32, whose rounding decides the ties."""
    places = counting((stretch.target,)).to(DataType.FLOAT)
    places += 0.5 * (stretch.filter == "nearest centre")
    sources = floor(places * stretch.ratio.to(DataType.FLOAT))
    return clamp(sources.to(_INT64), 0, stretch.source - 1)


def _interpolating(stretch: Stretch) -> tuple[Symbol, Symbol]:
    count, half = 2 if stretch.filter == "linear" else 4, 0.0 if stretch.align_corners else 0.5
    centres = (counting((stretch.target,)).to(_DOUBLE) + half) * stretch.ratio - half
    if stretch.filter == "linear":
        centres = maximum(centres, 0.0)
    sources = floor(centres) + (counting((count, 1)).to(_DOUBLE) + (1 - count // 2))
    distance = abs(centres - sources)
    weights = 1 - distance if stretch.filter == "linear" else cubic(distance)
    return clamp(sources.to(_INT64), 0, stretch.source - 1), weights


def _smoothing(stretch: Stretch, widest: float) -> tuple[Symbol, Symbol]:
    reach, width = 1 if stretch.filter == "linear" else 2, maximum(stretch.ratio, 1.0)
    count = min(stretch.source, math.ceil(2 * reach * max(widest, 1)))
    centres = (counting((stretch.target,)).to(_DOUBLE) + 0.5) * stretch.ratio - 0.5
    sources = maximum(floor(centres - reach * width) + 1, 0.0) + counting((count, 1)).to(_DOUBLE)
    distance = abs(centres - sources) / width
    counts = (distance < reach) & (sources < stretch.source)
    weights = 1 - distance if stretch.filter == "linear" else cubic(distance, _SMOOTHING_SLOPE)
    weights = where(counts, weights, 0.0).in_memory()
    whole = total(weights, [0], _DOUBLE)
    return where(counts, sources, -1.0).to(_INT64), weights / where(equal(whole, 0.0), 1.0, whole)


def _taps(stretch: Stretch, rank: int, dtype: DataType) -> list[Symbol]:
    """The places that the target reads and, unless it takes the nearest, their weights. They lie
    tap by tap along the stretched axis, which no band cuts, so all bands share them."""
    if stretch.filter.startswith("nearest"):
        taps = [_nearest(stretch)]
    else:
        widest = stretch.widest
        places, weights = _interpolating(stretch) if widest is None else _smoothing(stretch, widest)
        taps = [places, weights.to(dtype)]
    ones = (1,) * rank
    return [each.in_memory().reshape(_with_extent(ones, stretch.axis, each.size)) for each in taps]


def _selected(
    stretch: Stretch, shape: Shape, places: Symbol, weights: Symbol | None = None
) -> tuple[Selection, Symbol | None]:
    """From a source of `shape`. With weights, the stretched axis becomes two: tap and place."""
    if weights is None:
        return slices(shape, {stretch.axis: places.reshape((stretch.target,))}), None
    extents = places.size // stretch.target, stretch.target
    selection = slices(shape, {stretch.axis: places.reshape(extents)})
    return selection, weights.reshape(_with_extent(weights.shape, stretch.axis, *extents))


def _with_extent(shape: Shape, axis: int, *extents: int) -> Shape:
    return (*shape[:axis], *extents, *shape[axis + 1 :])


def _stretched(x: Symbol, stretch: Stretch, taps: Sequence[Symbol]) -> Symbol:
    selection, weights = _selected(stretch, x.shape, *taps)
    if weights is None:
        return gather(x, selection)
    sums = weighted_sum(gather(x, selection), weights, stretch.axis)
    return sums.reshape(_with_extent(x.shape, stretch.axis, stretch.target))


def _returned(grad: Symbol, stretch: Stretch, taps: Sequence[Symbol]) -> Symbol:
    dtype, shape = working_type(grad.dtype), _with_extent(grad.shape, stretch.axis, stretch.source)
    selection, weights = _selected(stretch, shape, *taps)
    if weights is not None:
        grad = grad.reshape(_with_extent(grad.shape, stretch.axis, 1, stretch.target)) * weights
    return scatter(constant(0, dtype, shape), selection, grad, "add")


def _axis_by_axis(
    step: Callable[[Symbol, Stretch, Sequence[Symbol]], Symbol],
    x: Symbol,
    stretches: Sequence[Stretch],
) -> Symbol:
    changing = [each for each in stretches if each.source != each.target]
    taps = [_taps(each, x.ndim, working_type(x.dtype)) for each in changing]

    def body(band: Symbol, *all_taps: Symbol) -> list[Symbol]:
        given = iter(all_taps)
        for stretch, own in zip(changing, taps, strict=True):
            band = step(band, stretch, [next(given) for _ in own])
        return [band.to(x.dtype)]

    inputs = [x, *[each for own in taps for each in own]]
    return in_bands(body, inputs, [each.axis for each in changing])[0] if changing else x


def _in_order(stretches: Sequence[Stretch]) -> list[Stretch]:
    """The last axis is gathered element by element, so it is taken when the others are shortest."""
    *outer, last = stretches
    shrinking = [each for each in outer if each.target < each.source]
    return [*shrinking, last, *[each for each in outer[::-1] if each.target >= each.source]]


def resampled(x: Symbol, stretches: Sequence[Stretch]) -> Symbol:
    """`x` is not empty. An axis whose extent stays is left as it is."""
    return _axis_by_axis(_stretched, x, _in_order(stretches))


def gradient_of_resampled(grad: Symbol, stretches: Sequence[Stretch]) -> Symbol:
    return _axis_by_axis(_returned, grad, _in_order(stretches)[::-1])
