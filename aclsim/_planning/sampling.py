"""Images and volumes read at points that lie between their places, and the gradients of that.

A point is a weighted sum of taps. Their positions and weights are formulas of its coordinates, and
serve every channel. Nothing here is empty.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from .._base.dtypes import DataType
from .._base.layout import Shape
from .bands import in_bands
from .dtype_rules import working_type
from .functions import clamp, constant, floor, fmod, maximum, minimum, rint, where
from .indexing import Selection, gather, scatter
from .reductions import total
from .resampling import SLOPE, cubic, weighted_sum
from .symbols import Symbol
from .views import assembled, counting, part, ranges_with

Filter = Literal["linear", "nearest", "cubic"]
Padding = Literal["zeros", "border", "reflection"]

_TAPS = {"nearest": 1, "linear": 2, "cubic": 4}  # along one axis
_TAP, _POINT = 2, 3  # axes, after those of the batch and the channels


class Sampling(NamedTuple):
    """With `align_corners`, -1 and 1 are the centres of the outer places, and otherwise their
    outer edges."""

    filter: Filter
    padding: Padding
    align_corners: bool


class _Axis(NamedTuple):
    """The taps along one axis. A place is -1 outside. A slope is a weight's derivative."""

    places: Symbol
    weights: Symbol
    slopes: Symbol


def _padded(at: Symbol, extent: int, how: Sampling) -> tuple[Symbol, Symbol | float]:
    """Where the padding takes a coordinate, and the derivative of that."""
    if how.padding == "zeros":
        return at, 1.0
    low, span = (0.0, extent - 1.0) if how.align_corners else (-0.5, float(extent))
    slope: Symbol | float = 1.0
    if how.padding == "reflection" and span:
        around, one = fmod(abs(at - low), 2 * span), constant(1, at.dtype)
        slope = where((at < low) ^ (around >= span), -one, one)
        at = minimum(around, 2 * span - around) + low
    return clamp(at, 0.0, extent - 1.0), ((at > 0.0) & (at < extent - 1.0)).to(at.dtype) * slope


def _slope_of_cubic(d: Symbol) -> Symbol:
    near = (3 * (SLOPE + 2) * d - 2 * (SLOPE + 3)) * d
    return where(d <= 1, near, ((3 * d - 10) * d + 8) * SLOPE)


def _axis(coordinates: Symbol, extent: int, how: Sampling, steps: Symbol) -> _Axis:
    """`steps` has each tap's distance from the place below the point."""
    pace = (extent - how.align_corners) / 2
    at = (coordinates + 1) * pace - 0.5 * (not how.align_corners)
    toward = where(steps > 0.0, -1.0, constant(1, at.dtype))  # the derivative of a tap's distance
    if how.filter == "cubic":
        at = at.in_memory()
        distance = abs(at - floor(at) - steps)
        places, _ = _padded(floor(at) + steps, extent, how)
        weights, slopes = cubic(distance), _slope_of_cubic(distance) * toward * pace
    else:
        at, slope = _padded(at, extent, how)
        at = at.in_memory()
        places = rint(at) if how.filter == "nearest" else floor(at) + steps
        weights, slopes = 1 - abs(at - floor(at) - steps), -toward * pace * slope
    inside = (places >= 0.0) & (places < extent)
    return _Axis(
        where(inside, places, -1.0).to(DataType.INT64).in_memory(),
        where(inside, weights, 0.0).in_memory(),
        where(inside, slopes, 0.0).in_memory(),
    )


class _Taps:
    """For each image, tap and point. `grid` has the coordinates of the last axis first."""

    def __init__(self, grid: Symbol, extents: Shape, how: Sampling) -> None:
        batch, rank, count = grid.shape[0], len(extents), _TAPS[how.filter]
        points, dtype = math.prod(grid.shape[1:-1]), working_type(grid.dtype)
        self._shape, self._axes = (batch, 1, count**rank, points), list[_Axis]()
        grid = grid.reshape((batch, *[1] * rank, points, rank))
        positions = constant(0, DataType.INT64)
        for index, extent in enumerate(reversed(extents)):
            own = part(grid, ranges_with(grid.shape, rank + 2, range(index, index + 1)), True)
            steps = counting((count, *[1] * (index + 1))).to(dtype) - (count - 1) // 2
            axis = _axis(own.reshape(grid.shape[:-1]).to(dtype), extent, how, steps.in_memory())
            stride = math.prod(extents[rank - index :])
            positions += where(
                axis.places < 0, -math.prod(extents), axis.places * stride
            ).in_memory()
            self._axes.append(axis)
        self.positions = maximum(positions, -1).reshape(self._shape)

    def weights(self, sloped: int | None = None) -> Symbol:
        """Or their derivatives by one coordinate."""
        factors = [
            axis.slopes if index == sloped else axis.weights
            for index, axis in enumerate(self._axes)
        ]
        return math.prod(factors[1:], start=factors[0]).reshape(self._shape)


def _flat(x: Symbol) -> Symbol:
    return x.reshape((*x.shape[:2], 1, math.prod(x.shape[2:])))


def _selection(planes: Symbol, positions: Symbol) -> Selection:
    shape = (*planes.shape[:2], *positions.shape[2:])
    return Selection(shape, {_POINT: positions}, [0, 1, None, None])


def sampled(x: Symbol, grid: Symbol, how: Sampling) -> Symbol:
    taps = _Taps(grid, x.shape[2:], how)

    def body(planes: Symbol, positions: Symbol, weights: Symbol) -> list[Symbol]:
        values = gather(planes, _selection(planes, positions))
        return [weighted_sum(values, weights, _TAP).to(x.dtype)]

    planes = _flat(x)
    if how.filter == "nearest":
        values = gather(planes, _selection(planes, taps.positions))
    else:
        [values] = in_bands(body, [planes, taps.positions, taps.weights()], (_TAP, _POINT))
    return values.reshape((*x.shape[:2], *grid.shape[1:-1]))


def gradients_of_sampled(
    grad: Symbol, x: Symbol, grid: Symbol, how: Sampling
) -> tuple[Symbol, Symbol]:
    """By `x` and by `grid`."""
    taps, dtype = _Taps(grid, x.shape[2:], how), working_type(x.dtype)
    planes, grads, rank = _flat(x), _flat(grad), grid.shape[-1]

    def returned(grads: Symbol, positions: Symbol, *weights: Symbol) -> list[Symbol]:
        zeros = constant(0, dtype, (*grads.shape[:_POINT], planes.shape[_POINT]))
        shares = math.prod(weights, start=grads)
        return [scatter(zeros, _selection(zeros, positions), shares, "add").to(x.dtype)]

    def slopes(planes: Symbol, positions: Symbol, *weights: Symbol) -> Sequence[Symbol]:
        values = gather(planes, _selection(planes, positions))
        # In float64, since neighbours of like size cancel.
        return [weighted_sum(values, each.to(DataType.DOUBLE), _TAP).to(dtype) for each in weights]

    weights = [] if how.filter == "nearest" else [taps.weights()]
    [by_input] = in_bands(returned, [grads, taps.positions, *weights], (_TAP, _POINT))
    if how.filter == "nearest":
        return by_input.reshape(x.shape), constant(0, grid.dtype, grid.shape)
    inputs = [planes, taps.positions, *map(taps.weights, range(rank))]
    pieces = [
        (
            ranges_with(grid.shape, grid.ndim - 1, range(index, index + 1)),
            total(each * grads, [1], dtype).reshape((*grid.shape[:-1], 1)),
        )
        for index, each in enumerate(in_bands(slopes, inputs, (_TAP, _POINT)))
    ]
    return by_input.reshape(x.shape), assembled(grid.dtype, grid.shape, pieces)
