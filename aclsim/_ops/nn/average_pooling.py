"""The mean of each window of an image or a volume, and its gradient."""

from collections.abc import Sequence

from ..._planning.checks import Checks
from ..._planning.cube import as_multiplied
from ..._planning.declarations import operator
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import FROM_A2
from ..._planning.windows import adaptive, gradient_of_means, window_means
from .planes import adaptive_grid, check_images, per_axis, pooled_shape, sliding_grid
from .shared import NOT_ON_310B, NOT_ON_310B_OR_910, same_dtype_as

_DIFFERS = "`cubeMathType` rounds the input as it rounds the factors of a matrix product."


def _check_alike(
    check: Checks, x: Argument, out: Argument, *others: Argument, rank: int = 2
) -> None:
    same_dtype_as(check, x, out, *others)
    check.same_format(x, out)
    check_images(check, x, rank=rank)


@operator(
    "AvgPool2d(Tensor self, IntArray kernelSize, IntArray strides, IntArray paddings, "
    "bool ceilMode, bool countIncludePad, int64_t divisorOverride, int8_t cubeMathType) -> out",
    dtypes=NOT_ON_310B,
    header="avgpool2d",
    differs=_DIFFERS,
)
def avg_pool2d(
    check: Checks,
    self: Argument,
    kernel_size: Sequence[int],
    strides: Sequence[int],
    paddings: Sequence[int],
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int,
    cube_math_type: int,
    out: Argument,
) -> Symbol:
    """The mean of each window in the last two axes. A `divisorOverride` that is not 0 takes the
    place of the window's size."""
    _check_alike(check, self, out)
    names, given = ("strides", "paddings"), (kernel_size, strides, paddings)
    grid = sliding_grid(check, self, self.shape[-2:], names, given, ceil_mode, count_include_pad)
    x, _ = as_multiplied(check, cube_math_type, self, self)
    return window_means(x, grid, divisor_override)


@operator(
    "AvgPool2dBackward(Tensor gradOutput, Tensor self, IntArray kernelSize, IntArray stride, "
    "IntArray padding, bool ceilMode, bool countIncludePad, int64_t divisorOverride, "
    "int8_t cubeMathType) -> gradInput",
    dtypes=NOT_ON_310B,
    header="avgpool2d_backward",
    differs=_DIFFERS,
)
def avg_pool2d_backward(
    check: Checks,
    grad_output: Argument,
    self: Argument,
    kernel_size: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int,
    cube_math_type: int,
    grad_input: Argument,
) -> Symbol:
    """The gradient of AvgPool2d."""
    _check_alike(check, self, grad_input, grad_output)
    names, given = ("stride", "padding"), (kernel_size, stride, padding)
    grid = sliding_grid(check, self, self.shape[-2:], names, given, ceil_mode, count_include_pad)
    check.shape_is(grad_output, pooled_shape(self, grid), "one value for each window")
    grad, _ = as_multiplied(check, cube_math_type, grad_output, grad_output)
    return gradient_of_means(grad, grid, divisor_override)


_VOLUME_WINDOWS = (
    "IntArray kernelSize, IntArray stride, IntArray padding, bool ceilMode, bool countIncludePad, "
    "int64_t divisorOverride"
)


@operator(
    f"AvgPool3d(Tensor self, {_VOLUME_WINDOWS}) -> out",
    dtypes=NOT_ON_310B_OR_910,
    header="avgpool3d",
)
def avg_pool3d(
    check: Checks,
    self: Argument,
    kernel_size: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int,
    out: Argument,
) -> Symbol:
    """AvgPool2d in the last three axes. No window may be larger than the volume."""
    _check_alike(check, self, out, rank=3)
    volume, size = self.shape[-3:], per_axis(check, "kernelSize", kernel_size, 1, rank=3)
    if any(k > extent for k, extent in zip(size, volume, strict=True)):
        raise check.bad_value(
            f"{check.name('kernelSize')} is {check.shape(tuple(kernel_size))}. Make it no larger "
            f"than the volumes of {check.name(self)}, which are {check.shape(volume)}."
        )
    names, given = ("stride", "padding"), (kernel_size, stride, padding)
    grid = sliding_grid(check, self, volume, names, given, ceil_mode, count_include_pad)
    return window_means(self, grid, divisor_override)


@operator(
    f"AvgPool3dBackward(Tensor gradOutput, Tensor self, {_VOLUME_WINDOWS}) -> output",
    dtypes=FROM_A2,
    header="avgpool3d_backward",
)
def avg_pool3d_backward(
    check: Checks,
    grad_output: Argument,
    self: Argument,
    kernel_size: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int,
    output: Argument,
) -> Symbol:
    """The gradient of AvgPool3d."""
    _check_alike(check, self, output, grad_output, rank=3)
    names, given = ("stride", "padding"), (kernel_size, stride, padding)
    grid = sliding_grid(check, self, self.shape[-3:], names, given, ceil_mode, count_include_pad)
    check.shape_is(grad_output, pooled_shape(self, grid), "one value for each window")
    return gradient_of_means(grad_output, grid, divisor_override)


def _adaptive(check: Checks, x: Argument, size: Sequence[int], out: Argument, rank: int) -> Symbol:
    _check_alike(check, x, out, rank=rank)
    return window_means(x, adaptive_grid(check, x, x.shape[-rank:], size))


def _adaptive_backward(
    check: Checks, grad: Argument, x: Argument, out: Argument, rank: int
) -> Symbol:
    _check_alike(check, x, out, grad, rank=rank)
    check_images(check, grad, rank=rank)
    grid = list(map(adaptive, x.shape[-rank:], grad.shape[-rank:]))
    check.shape_is(grad, pooled_shape(x, grid), f"with the planes of {check.name(x)}")
    return gradient_of_means(grad, grid)


@operator("AdaptiveAvgPool2d(Tensor self, IntArray outputSize) -> out", dtypes=NOT_ON_310B)
def adaptive_avg_pool2d(
    check: Checks, self: Argument, output_size: Sequence[int], out: Argument
) -> Symbol:
    """The means of as many windows as `outputSize` says, which cover the last two axes evenly."""
    return _adaptive(check, self, output_size, out, 2)


@operator("AdaptiveAvgPool2dBackward(Tensor gradOutput, Tensor self) -> out", dtypes=NOT_ON_310B)
def adaptive_avg_pool2d_backward(
    check: Checks, grad_output: Argument, self: Argument, out: Argument
) -> Symbol:
    """The gradient of AdaptiveAvgPool2d."""
    return _adaptive_backward(check, grad_output, self, out, 2)


@operator("AdaptiveAvgPool3d(Tensor self, IntArray outputSize) -> out", dtypes=NOT_ON_310B_OR_910)
def adaptive_avg_pool3d(
    check: Checks, self: Argument, output_size: Sequence[int], out: Argument
) -> Symbol:
    """AdaptiveAvgPool2d in the last three axes."""
    return _adaptive(check, self, output_size, out, 3)


@operator("AdaptiveAvgPool3dBackward(Tensor gradOutput, Tensor self) -> out", dtypes=NOT_ON_310B)
def adaptive_avg_pool3d_backward(
    check: Checks, grad_output: Argument, self: Argument, out: Argument
) -> Symbol:
    """The gradient of AdaptiveAvgPool3d."""
    return _adaptive_backward(check, grad_output, self, out, 3)
