"""The largest value in each of a given number of windows, where it lies, and its gradient."""

from collections.abc import Sequence

from ..._base.dtypes import DataType
from ..._planning.checks import Checks
from ..._planning.declarations import Results, operator
from ..._planning.indexing import INDICES
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import FROM_A2, NO_DTYPE, REALS, BySoc
from ..._planning.windows import window_maxima
from .planes import Channels, adaptive_grid, check_images
from .shared import INT64_ON_950, same_dtype_as
from .unpooling import put_in_planes

_FORWARD = "(Tensor self, IntArray outputSize) -> (outputOut, indicesOut)"
_BACKWARD = "(Tensor gradOutput, Tensor self, Tensor indices) -> gradInput"


def _maxima(check: Checks, x: Argument, size: Sequence[int], out: Argument, rank: int) -> Results:
    same_dtype_as(check, x, out)
    channels = Channels(x, rank)
    planes = channels.first(x)
    check_images(check, x, planes, rank)
    grid = adaptive_grid(check, x, planes.shape[-rank:], size)
    return list(map(channels.as_given, window_maxima(planes, grid, numbered=True)))


def _gradient(
    check: Checks, grad: Argument, x: Argument, indices: Argument, out: Argument, rank: int
) -> Symbol:
    same_dtype_as(check, x, grad, out)
    for each in (x, grad):
        check_images(check, each, rank=rank)
    pooled = (*x.shape[:-rank], *grad.shape[-rank:])
    check.shape_is(grad, pooled, f"with the planes of {check.name(x)}")
    return put_in_planes(check, grad, indices, x.shape[-rank:], "add")


@operator(
    f"AdaptiveMaxPool2d{_FORWARD}",
    dtypes=BySoc(REALS, inference=NO_DTYPE, edge=NO_DTYPE),
    dtypes_of={"indicesOut": {DataType.INT64}},
)
def adaptive_max_pool2d(
    check: Checks, self: Argument, output_size: Sequence[int], output_out: Argument
) -> Results:
    """The largest value in each of AdaptiveAvgPool2d's windows, and its row-major place in the
    image."""
    return _maxima(check, self, output_size, output_out, 2)


@operator(f"AdaptiveMaxPool2dBackward{_BACKWARD}", dtypes=FROM_A2, dtypes_of={"indices": INDICES})
def adaptive_max_pool2d_backward(
    check: Checks, grad_output: Argument, self: Argument, indices: Argument, grad_input: Argument
) -> Symbol:
    """The gradient of AdaptiveMaxPool2d."""
    return _gradient(check, grad_output, self, indices, grad_input, 2)


@operator(f"AdaptiveMaxPool3d{_FORWARD}", dtypes=FROM_A2, dtypes_of={"indicesOut": INT64_ON_950})
def adaptive_max_pool3d(
    check: Checks, self: Argument, output_size: Sequence[int], output_out: Argument
) -> Results:
    """AdaptiveMaxPool2d in the last three axes."""
    return _maxima(check, self, output_size, output_out, 3)


@operator(
    f"AdaptiveMaxPool3dBackward{_BACKWARD}", dtypes=FROM_A2, dtypes_of={"indices": INT64_ON_950}
)
def adaptive_max_pool3d_backward(
    check: Checks, grad_output: Argument, self: Argument, indices: Argument, grad_input: Argument
) -> Symbol:
    """The gradient of AdaptiveMaxPool3d."""
    return _gradient(check, grad_output, self, indices, grad_input, 3)
