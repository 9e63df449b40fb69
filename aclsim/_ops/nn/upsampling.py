"""Sequences, images and volumes at another size, by interpolation, and the gradients."""

from collections.abc import Sequence

from ..._base.dtypes import DataType, Format
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import FLOATS, FROM_A2, NO_DTYPE, REALS, BySoc
from .resizing import (
    SCALES,
    SCALES_3D,
    SIZES,
    Method,
    check_not_negative,
    gradient_of_resized,
    resized,
)
from .shared import NOT_ON_310, NOT_ON_310B

_DOUBLE = DataType.DOUBLE


@operator(
    "UpsampleLinear1d(Tensor self, IntArray outputSize, bool alignCorners, double scale) -> out",
    dtypes=FLOATS,
    header="upsample_linear_1d",
)
def upsample_linear1d(
    check: Checks, self: Argument, output_size: Sequence[int], align_corners: bool, scale: Symbol
) -> Symbol:
    """Place i of the last axis is interpolated at (i + 1/2) / scale - 1/2. With `alignCorners`, the
    places are spread evenly from the first to the last."""
    method = Method("linear", [scale], align_corners)
    return resized(check, self, output_size, method, checks_scales=True)


@operator(
    f"UpsampleLinear1dBackward({SIZES}, bool alignCorners, double scales) -> out",
    dtypes=NOT_ON_310,
    header="upsample_linear_1d_backward",
)
def upsample_linear1d_backward(
    check: Checks,
    grad_out: Argument,
    output_size: Sequence[int],
    input_size: Sequence[int],
    align_corners: bool,
    scales: Symbol,
) -> Symbol:
    """The gradient of UpsampleLinear1d."""
    method = Method("linear", [scales], align_corners)
    return gradient_of_resized(check, grad_out, output_size, input_size, method)


@operator(
    f"UpsampleBilinear2d(Tensor self, IntArray outputSize, bool alignCorners, {SCALES}) -> out",
    dtypes=REALS,
    header="upsample_bilinear_2d",
)
def upsample_bilinear2d(
    check: Checks,
    self: Argument,
    output_size: Sequence[int],
    align_corners: bool,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """UpsampleLinear1d along the rows and the columns."""
    if self.dtype is _DOUBLE and self.layout.format is Format.NCHW:
        raise check.bad_type(
            f"{check.name(self)} is {check.type(_DOUBLE)} and has format NCHW. Give it NHWC."
        )
    check_not_negative(check, scales_h, scales_w)
    method = Method("linear", [scales_h, scales_w], align_corners)
    return resized(check, self, output_size, method)


@operator(
    f"UpsampleBilinear2dBackwardV2({SIZES}, bool alignCorners, {SCALES}) -> out",
    dtypes=NOT_ON_310B,
    header="upsample_bilinear_2d_backward_v2",
)
def upsample_bilinear2d_backward_v2(
    check: Checks,
    grad_out: Argument,
    output_size: Sequence[int],
    input_size: Sequence[int],
    align_corners: bool,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """The gradient of UpsampleBilinear2d."""
    method = Method("linear", [scales_h, scales_w], align_corners)
    return gradient_of_resized(check, grad_out, output_size, input_size, method)


@operator(
    f"UpsampleBicubic2d(Tensor self, IntArray outputSize, bool alignCorners, {SCALES}) -> out",
    dtypes=FLOATS,
    header="upsample_bicubic_2d",
)
def upsample_bicubic2d(
    check: Checks,
    self: Argument,
    output_size: Sequence[int],
    align_corners: bool,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """As UpsampleBilinear2d, by Keys's cubic filter with a = -0.75. The edges are repeated."""
    method = Method("cubic", [scales_h, scales_w], align_corners)
    return resized(check, self, output_size, method, checks_scales=True)


@operator(
    f"UpsampleBicubic2dBackward({SIZES}, bool alignCorners, {SCALES}) -> gradInput",
    dtypes=FLOATS,
    header="upsample_bicubic_2d_backward",
)
def upsample_bicubic2d_backward(
    check: Checks,
    grad_out: Argument,
    output_size: Sequence[int],
    input_size: Sequence[int],
    align_corners: bool,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """The gradient of UpsampleBicubic2d."""
    method = Method("cubic", [scales_h, scales_w], align_corners)
    return gradient_of_resized(check, grad_out, output_size, input_size, method)


@operator(
    f"UpsampleTrilinear3d(Tensor self, IntArray outputSize, bool alignCorners, {SCALES_3D}) -> out",
    dtypes=BySoc(REALS, inference=FLOATS - {DataType.BF16}, edge=NO_DTYPE, a950=FLOATS),
    header="upsample_trilinear_3d",
)
def upsample_trilinear3d(
    check: Checks,
    self: Argument,
    output_size: Sequence[int],
    align_corners: bool,
    scales_d: Symbol,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """UpsampleLinear1d along the layers, the rows and the columns."""
    method = Method("linear", [scales_d, scales_h, scales_w], align_corners)
    return resized(check, self, output_size, method)


@operator(
    f"UpsampleTrilinear3dBackward({SIZES}, bool alignCorners, {SCALES_3D}) -> gradInput",
    dtypes=BySoc(REALS, edge=NO_DTYPE, a950=NO_DTYPE),
    header="upsample_trilinear_3d_backward",
)
def upsample_trilinear3d_backward(
    check: Checks,
    grad_out: Argument,
    output_size: Sequence[int],
    input_size: Sequence[int],
    align_corners: bool,
    scales_d: Symbol,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """The gradient of UpsampleTrilinear3d."""
    method = Method("linear", [scales_d, scales_h, scales_w], align_corners)
    return gradient_of_resized(check, grad_out, output_size, input_size, method)


@operator(
    f"UpsampleBilinear2dAA(Tensor input, IntArray outputSize, bool alignCorners, {SCALES}) -> out",
    dtypes=FROM_A2,
)
def upsample_bilinear2d_aa(
    check: Checks,
    input: Argument,
    output_size: Sequence[int],
    align_corners: bool,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """UpsampleBilinear2d, with a filter as much wider as the image shrinks. Its weights inside the
    image are scaled to add up to 1."""
    method = Method("linear", [scales_h, scales_w], align_corners, smooths=True)
    return resized(check, input, output_size, method)


@operator(
    "UpsampleBilinear2dAABackward(Tensor gradOutput, IntArray outputSize, IntArray inputSize, "
    f"bool alignCorners, {SCALES}) -> out",
    dtypes=FROM_A2,
)
def upsample_bilinear2d_aa_backward(
    check: Checks,
    grad_output: Argument,
    output_size: Sequence[int],
    input_size: Sequence[int],
    align_corners: bool,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """The gradient of UpsampleBilinear2dAA."""
    method = Method("linear", [scales_h, scales_w], align_corners, smooths=True)
    return gradient_of_resized(check, grad_output, output_size, input_size, method)


@operator(
    f"UpsampleBicubic2dAA(Tensor x, IntArray outputSize, bool alignCorners, {SCALES}) -> out",
    dtypes=FROM_A2,
)
def upsample_bicubic2d_aa(
    check: Checks,
    x: Argument,
    output_size: Sequence[int],
    align_corners: bool,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """UpsampleBilinear2dAA, by Keys's cubic filter with a = -0.5."""
    method = Method("cubic", [scales_h, scales_w], align_corners, smooths=True)
    return resized(check, x, output_size, method)


@operator(
    "UpsampleBicubic2dAAGrad(Tensor gradOutput, IntArray outputSize, IntArray inputSize, "
    f"bool alignCorners, {SCALES}) -> out",
    dtypes=FROM_A2,
)
def upsample_bicubic2d_aa_grad(
    check: Checks,
    grad_output: Argument,
    output_size: Sequence[int],
    input_size: Sequence[int],
    align_corners: bool,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """The gradient of UpsampleBicubic2dAA."""
    method = Method("cubic", [scales_h, scales_w], align_corners, smooths=True)
    return gradient_of_resized(check, grad_output, output_size, input_size, method)
