"""Pooling over the last two or three axes, and its gradients.

A band of planes is transposed in the cache so that each plane has a lane, which makes one vector
loop right for any window. Nothing here is empty but, perhaps, the number of planes.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .._base.dtypes import DataType
from .._base.layout import Shape
from .._kernels.windows.windows import Windows
from .bands import in_bands
from .builder import Builder
from .dtype_rules import is_inexact
from .functions import constant
from .stored import Stored, computed
from .symbols import Symbol
from .views import permuted

_FLOAT, _INT32 = DataType.FLOAT, DataType.INT32
_PLANES_TOGETHER = 16  # the widest vector, and the side of a transpose in registers


class Spans(NamedTuple):
    """The windows along one axis, as kernels/windows/interface.pxd describes them."""

    source: int
    target: int
    pace: int
    start: int
    stop: int
    scale: int = 1
    dilation: int = 1
    counted_from: int = 0
    counted_to: int = 0

    def transposed(self) -> "Spans":
        """For each place of the source, the windows that reach over it."""
        start, stop = (
            self.scale + self.pace - 1 - self.stop,
            self.scale + self.pace - 1 - self.start,
        )
        return Spans(self.target, self.source, self.scale, start, stop, self.pace)


Grid = Sequence[Spans]  # for each pooled axis
_ONE_LAYER = Spans(1, 1, 1, 0, 1, counted_to=1)


def sliding(
    extent: int,
    size: int,
    stride: int,
    padding: tuple[int, int],
    dilation: int,
    rounds_up: bool,
    counts_padding: bool = False,
) -> Spans:
    """Its `target` is not positive if no window fits."""
    (before, after), reach = padding, dilation * (size - 1) + 1
    count = (extent + before + after - reach + (stride - 1) * rounds_up) // stride + 1
    if rounds_up and (count - 1) * stride >= extent + before:
        count -= 1
    counted = (-before, extent + after) if counts_padding else (0, extent)
    return Spans(extent, count, stride, -before, reach - before, 1, dilation, *counted)


def adaptive(extent: int, count: int) -> Spans:
    """`count` windows that cover the extent evenly."""
    return Spans(extent, count, extent, 0, extent + count - 1, count, counted_to=extent)


def _pooled(
    action: str,
    grid: Grid,
    source: Symbol,
    numbers: Symbol | None = None,
    divisor: float = 0,
    gives_numbers: bool = False,
) -> Sequence[Symbol]:
    """One kernel, on arrays whose last axis counts the planes."""
    deep, down, across = [_ONE_LAYER, *grid][-3:]
    planes = source.shape[-1]
    given = [] if numbers is None else [numbers]

    def build(builder: Builder, *targets: Stored) -> None:
        has_numbers = len(targets) + len(given) > 1
        kernel = Windows(
            action, deep, down, across, planes, divisor, has_numbers, builder.isa, builder.threads
        )
        builder.run(kernel, builder.contiguous(source), *targets, *map(builder.contiguous, given))

    dtypes = [source.dtype, *[_INT32] * gives_numbers]
    shape = (*_targets(grid), planes)
    return computed(build, [source, *given], *[(dtype, shape) for dtype in dtypes])


def _by_planes(
    body: Callable[..., Sequence[Symbol]],
    inputs: Sequence[Symbol],
    plane: Shape,
    dtypes: Sequence[DataType],
) -> list[Symbol]:
    """`body` takes and gives arrays with the planes last. Its results have the shape `plane`."""
    rank = len(plane)
    batch, source = inputs[0].shape[:-rank], inputs[0].shape[-rank:]
    axes = range(1, rank + 1)
    if not inputs[0].size:
        return [constant(0, dtype, (*batch, *plane)) for dtype in dtypes]

    def on_band(*band: Symbol) -> list[Symbol]:
        results = body(*[permuted(each, (*axes, 0)) for each in band])
        pairs = zip(results, dtypes, strict=True)
        return [permuted(each, (rank, *range(rank))).to(dtype) for each, dtype in pairs]

    stacks = [each.reshape((math.prod(batch), *source)) for each in inputs]
    results = in_bands(on_band, stacks, axes, _PLANES_TOGETHER)
    return [each.reshape((*batch, *plane)) for each in results]


def _targets(grid: Grid) -> Shape:
    return tuple([spans.target for spans in grid])


def window_means(x: Symbol, grid: Grid, divisor: int = 0) -> Symbol:
    """Each window's sum over `divisor`, or if that is 0 over the places that it counts."""

    def body(planes: Symbol) -> Sequence[Symbol]:
        return _pooled("mean", grid, planes.to(_FLOAT), divisor=divisor)

    return _by_planes(body, [x], _targets(grid), [x.dtype])[0]


def gradient_of_means(grad: Symbol, grid: Grid, divisor: int = 0) -> Symbol:
    back = [spans.transposed() for spans in grid]

    def body(planes: Symbol) -> Sequence[Symbol]:
        [shares] = _pooled("share", grid, planes.to(_FLOAT), divisor=divisor)
        return _pooled("mean", back, shares, divisor=1)

    return _by_planes(body, [grad], _targets(back), [grad.dtype])[0]


def window_maxima(x: Symbol, grid: Grid, numbered: bool = False) -> list[Symbol]:
    """The last NaN or else the first largest value. For floats, `numbered` adds its row-major
    place in its plane, as int32. Only images that are not dilated may hold integers or float64,
    and float64 is always numbered."""

    def body(planes: Symbol) -> Sequence[Symbol]:
        if not is_inexact(x.dtype):
            return _pooled("largest integer", grid, planes.to(DataType.INT64))
        if x.dtype is DataType.DOUBLE:
            return _pooled("largest double", grid, planes, gives_numbers=True)
        return _pooled("largest", grid, planes.to(_FLOAT), gives_numbers=numbered)

    return _by_planes(body, [x], _targets(grid), [x.dtype, *[_INT32] * numbered])


def gradient_of_maxima(grad: Symbol, numbers: Symbol, grid: Grid) -> Symbol:
    """A number that is outside its window passes nothing on."""
    back = [spans.transposed() for spans in grid]

    def body(planes: Symbol, places: Symbol) -> Sequence[Symbol]:
        return _pooled("routed", back, planes.to(_FLOAT), places.to(_INT32))

    return _by_planes(body, [grad, numbers], _targets(back), [grad.dtype])[0]
