"""Images and volumes read at a grid of points, the gradients of that, and affine grids."""

from collections.abc import Callable, Sequence

from ..._base.dtypes import DataType
from ..._base.layout import Shape
from ..._planning.checks import Checks
from ..._planning.declarations import Body, Results, operator
from ..._planning.functions import constant, multiply_add
from ..._planning.sampling import Filter, Padding, Sampling, gradients_of_sampled, sampled
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import FLOATS, NO_DTYPE, REALS, BySoc, Table
from ..._planning.views import counting, part, ranges_with
from .planes import LARGEST, Channels, check_images
from .shared import masked, same_dtype_as

_FILTERS: Sequence[Filter] = ("linear", "nearest", "cubic")
_PADDINGS: Sequence[Padding] = ("zeros", "border", "reflection")
_SETTINGS = (
    "Tensor input, Tensor grid, int64_t interpolationMode, int64_t paddingMode, bool alignCorners"
)
_NOT_ON_310 = BySoc(REALS, inference=NO_DTYPE, edge=NO_DTYPE)
_DIFFERS = "A coordinate that is still not finite after the padding lies outside, and gives 0."


def _sampling(
    check: Checks, x: Argument, rank: int, mode: int, padding: int, aligns: bool
) -> Sampling:
    modes = 3 if rank == 2 and x.dtype in FLOATS else 2
    if not 0 <= mode < modes:
        raise check.bad_value(
            f"{check.name('interpolationMode')} is {mode}. Use 0 for linear, 1 for the nearest "
            f"value or, for images that are not {check.type(DataType.DOUBLE)}, 2 for cubic."
        )
    if not 0 <= padding < len(_PADDINGS):
        raise check.bad_value(
            f"{check.name('paddingMode')} is {padding}. Use 0 for zeros, 1 for the border or 2 for "
            "reflection."
        )
    return Sampling(_FILTERS[mode], _PADDINGS[padding], aligns)


class _Images:
    """`x` with its channels first, and the shape of what the grid reads from that."""

    def __init__(self, check: Checks, x: Argument, grid: Argument, rank: int) -> None:
        for each in (x, grid):
            check.rank_at_least(each, rank + 2)
            check.rank_at_most(each, rank + 2)
        self.channels = Channels(x, rank, may_be_last=rank == 3)
        self.planes = self.channels.first(x)
        batch, count, *extents = self.planes.shape
        check_images(check, x, constant(0, x.dtype, (1, *extents)), rank)
        why = f"with {rank} coordinates for each point, and the batch of {check.name(x)}"
        check.shape_is(grid, (batch, *grid.shape[1:-1], rank), why)
        self.read: Shape = (batch, count, *grid.shape[1:-1])


def _forward(rank: int, dtypes: Table) -> Callable[[Body], Body]:
    return operator(
        f"GridSampler{rank}D({_SETTINGS}) -> out",
        dtypes=dtypes,
        header=f"grid_sampler{rank}d",
        differs=_DIFFERS,
    )


def _backward(rank: int) -> Callable[[Body], Body]:
    return operator(
        f"GridSampler{rank}DBackward(Tensor gradOutput, {_SETTINGS}, BoolArray outputMask) "
        "-> (inputGrad, gridGrad)",
        dtypes=_NOT_ON_310,
        header=f"grid_sampler{rank}d_backward",
    )


def _sampled(check: Checks, x: Argument, grid: Argument, how: Sampling, rank: int) -> Symbol:
    same_dtype_as(check, x, grid, *check.outputs)
    images = _Images(check, x, grid, rank)
    if 0 in images.read:
        return images.channels.as_given(constant(0, x.dtype, images.read))
    return images.channels.as_given(sampled(images.planes, grid, how))


def _gradients(
    check: Checks,
    grad: Argument,
    x: Argument,
    grid: Argument,
    how: Sampling,
    mask: Sequence[bool],
    rank: int,
) -> Results:
    input_grad, grid_grad = check.outputs
    same_dtype_as(check, x, grad, grid, input_grad, grid_grad)
    images = _Images(check, x, grid, rank)
    read = images.channels.as_given(constant(0, x.dtype, images.read))
    check.shape_is(grad, read.shape, "a value for each channel and point")
    if grad.size:
        planes, by_grid = gradients_of_sampled(
            images.channels.first(grad), images.planes, grid, how
        )
        results = images.channels.as_given(planes), by_grid
    else:
        results = constant(0, x.dtype, x.shape), constant(0, x.dtype, grid.shape)
    wanted = masked(check, mask, inputGrad=input_grad, gridGrad=grid_grad)
    return [None if out is None else each for each, out in zip(results, wanted, strict=True)]


@_forward(2, REALS)
def grid_sampler_2d(
    check: Checks,
    input: Argument,
    grid: Argument,
    interpolation_mode: int,
    padding_mode: int,
    align_corners: bool,
) -> Symbol:
    """Each image at the points (x, y) of its grid, which run from -1 to 1. `interpolationMode` is
    linear (0), nearest (1) or cubic (2), and `paddingMode` zeros (0), border (1) or reflection
    (2)."""
    how = _sampling(check, input, 2, interpolation_mode, padding_mode, align_corners)
    return _sampled(check, input, grid, how, 2)


@_forward(3, _NOT_ON_310)
def grid_sampler_3d(
    check: Checks,
    input: Argument,
    grid: Argument,
    interpolation_mode: int,
    padding_mode: int,
    align_corners: bool,
) -> Symbol:
    """GridSampler2D for volumes and points (x, y, z). It has no cubic filter."""
    how = _sampling(check, input, 3, interpolation_mode, padding_mode, align_corners)
    return _sampled(check, input, grid, how, 3)


@_backward(2)
def grid_sampler_2d_backward(
    check: Checks,
    grad_output: Argument,
    input: Argument,
    grid: Argument,
    interpolation_mode: int,
    padding_mode: int,
    align_corners: bool,
    output_mask: Sequence[bool],
) -> Results:
    """The gradients of GridSampler2D that `outputMask` asks for."""
    how = _sampling(check, input, 2, interpolation_mode, padding_mode, align_corners)
    return _gradients(check, grad_output, input, grid, how, output_mask, 2)


@_backward(3)
def grid_sampler_3d_backward(
    check: Checks,
    grad_output: Argument,
    input: Argument,
    grid: Argument,
    interpolation_mode: int,
    padding_mode: int,
    align_corners: bool,
    output_mask: Sequence[bool],
) -> Results:
    """The gradients of GridSampler3D that `outputMask` asks for."""
    how = _sampling(check, input, 3, interpolation_mode, padding_mode, align_corners)
    return _gradients(check, grad_output, input, grid, how, output_mask, 3)


@operator(
    "AffineGrid(Tensor theta, IntArray size, bool alignCorners) -> out",
    dtypes=BySoc(FLOATS, inference=NO_DTYPE, edge=NO_DTYPE, a950=NO_DTYPE),
)
def affine_grid(
    check: Checks, theta: Argument, size: Sequence[int], align_corners: bool, out: Argument
) -> Symbol:
    """A grid for GridSampler2D or 3D: each matrix of `theta` times (x, y, 1) or (x, y, z, 1), for
    each place of images of that `size`."""
    same_dtype_as(check, theta, out)
    if len(size) not in (4, 5) or not all(0 <= extent <= LARGEST for extent in size):
        raise check.bad_value(
            f"size is {check.shape(tuple(size))}. Give the 4 or 5 extents of a batch of images or "
            f"volumes, from 0 to {LARGEST}."
        )
    batch, _, *extents = size
    rank = len(extents)
    check.shape_is(theta, (batch, rank, rank + 1), "a matrix for each image that size counts")
    check.shape_is(out, (batch, *extents, rank), "a point for each place that size counts")
    if not out.size:
        return constant(0, out.dtype, out.shape)

    def column(index: int) -> Symbol:
        own = part(theta, ranges_with(theta.shape, 2, range(index, index + 1)), True)
        return own.reshape((batch, *[1] * rank, rank))

    points = column(rank)
    for index, extent in enumerate(reversed(extents)):
        places = counting((extent, *[1] * (index + 1))).to(DataType.DOUBLE)
        coordinates = (2 * places - (extent - 1)) / max(extent - align_corners, 1)
        points = multiply_add(column(index), coordinates.to(DataType.FLOAT).in_memory(), points)
    return points.broadcast_to(out.shape)
