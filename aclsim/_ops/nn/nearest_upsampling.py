"""Sequences, images and volumes at another size, by their nearest values, and the gradients."""

from collections.abc import Sequence

from ..._base.dtypes import DataType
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
    gradient_of_resized,
    resized,
)
from .shared import NOT_ON_310B_OR_910

_COPIED = REALS | {DataType.UINT8}
_ON_310P = FLOATS - {DataType.BF16}
_EXACT = BySoc(NO_DTYPE, inference=_ON_310P, a2=FLOATS | {DataType.UINT8}, a950=FLOATS)


@operator(
    "UpsampleNearest1dV2(Tensor self, IntArray outputSize, float scaleL) -> out",
    dtypes=_COPIED,
    header="upsample_nearest_1d_v2",
)
def upsample_nearest1d_v2(
    check: Checks, self: Argument, output_size: Sequence[int], scale_l: Symbol
) -> Symbol:
    """Place i of the last axis takes the value at floor(i / scale). A scale that is not positive
    stands for the new extent over the old."""
    return resized(check, self, output_size, Method("nearest", [scale_l]))


@operator(
    "UpsampleNearest2dV2(Tensor self, IntArray outputSize, float scalesH, float scalesW) -> out",
    dtypes=_COPIED,
    header="upsample_nearest_2d_v2",
)
def upsample_nearest2d_v2(
    check: Checks, self: Argument, output_size: Sequence[int], scales_h: Symbol, scales_w: Symbol
) -> Symbol:
    """UpsampleNearest1dV2 along the rows and the columns."""
    return resized(check, self, output_size, Method("nearest", [scales_h, scales_w]))


@operator(
    "UpsampleNearest2d(Tensor self, IntArray outputSize) -> out",
    dtypes=_COPIED,
    header="upsample_nearest_2d",
)
def upsample_nearest2d(check: Checks, self: Argument, output_size: Sequence[int]) -> Symbol:
    """UpsampleNearest2dV2 without scales."""
    return resized(check, self, output_size, Method("nearest", [None, None]))


@operator(
    f"UpsampleNearest1dBackward({SIZES}, double scales) -> out",
    dtypes=REALS,
    header="upsample_nearest_1d_backward",
)
def upsample_nearest1d_backward(
    check: Checks,
    grad_out: Argument,
    output_size: Sequence[int],
    input_size: Sequence[int],
    scales: Symbol,
) -> Symbol:
    """The gradient of UpsampleNearest1dV2."""
    return gradient_of_resized(
        check, grad_out, output_size, input_size, Method("nearest", [scales])
    )


@operator(
    f"UpsampleNearest2dBackward({SIZES}, {SCALES}) -> gradInput",
    dtypes=FLOATS,
    header="upsample_nearest_2d_backward",
)
def upsample_nearest2d_backward(
    check: Checks,
    grad_out: Argument,
    output_size: Sequence[int],
    input_size: Sequence[int],
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """The gradient of UpsampleNearest2dV2."""
    method = Method("nearest", [scales_h, scales_w])
    return gradient_of_resized(check, grad_out, output_size, input_size, method)


@operator(
    "UpsampleNearest1d(Tensor self, IntArray outputSize) -> out",
    dtypes=BySoc(_COPIED, edge=NO_DTYPE),
    header="upsample_nearest_1d",
)
def upsample_nearest1d(check: Checks, self: Argument, output_size: Sequence[int]) -> Symbol:
    """UpsampleNearest1dV2 without a scale."""
    return resized(check, self, output_size, Method("nearest", [None]))


@operator(
    f"UpsampleNearest3d(Tensor self, IntArray outputSize, {SCALES_3D}) -> out",
    dtypes=BySoc(REALS, inference=_ON_310P, edge=NO_DTYPE, a950=_COPIED),
    header="upsample_nearest_3d",
)
def upsample_nearest3d(
    check: Checks,
    self: Argument,
    output_size: Sequence[int],
    scales_d: Symbol,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """UpsampleNearest1dV2 along the layers, the rows and the columns."""
    method = Method("nearest", [scales_d, scales_h, scales_w])
    return resized(check, self, output_size, method)


@operator(
    f"UpsampleNearest3dBackward({SIZES}, {SCALES_3D}) -> gradInput",
    dtypes=BySoc(REALS, inference=NO_DTYPE, edge=NO_DTYPE),
    header="upsample_nearest_3d_backward",
)
def upsample_nearest3d_backward(
    check: Checks,
    grad_out: Argument,
    output_size: Sequence[int],
    input_size: Sequence[int],
    scales_d: Symbol,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """The gradient of UpsampleNearest3d."""
    method = Method("nearest", [scales_d, scales_h, scales_w])
    return gradient_of_resized(check, grad_out, output_size, input_size, method)


@operator(
    "UpsampleNearestExact1d(Tensor self, IntArray outputSize, double scales) -> out", dtypes=_EXACT
)
def upsample_nearest_exact1d(
    check: Checks, self: Argument, output_size: Sequence[int], scales: Symbol
) -> Symbol:
    """Place i of the last axis takes the value at floor((i + 1/2) / scale)."""
    method = Method("nearest centre", [scales])
    return resized(check, self, output_size, method)


@operator(
    "UpsampleNearestExact1dBackward(Tensor gradOutput, IntArray outputSize, IntArray inputSize, "
    "double scales) -> out",
    dtypes=FROM_A2,
)
def upsample_nearest_exact1d_backward(
    check: Checks,
    grad_output: Argument,
    output_size: Sequence[int],
    input_size: Sequence[int],
    scales: Symbol,
) -> Symbol:
    """The gradient of UpsampleNearestExact1d."""
    method = Method("nearest centre", [scales])
    return gradient_of_resized(check, grad_output, output_size, input_size, method)


@operator(
    f"UpsampleNearestExact2d(Tensor self, IntArray outputSize, {SCALES}) -> out", dtypes=_EXACT
)
def upsample_nearest_exact2d(
    check: Checks, self: Argument, output_size: Sequence[int], scales_h: Symbol, scales_w: Symbol
) -> Symbol:
    """UpsampleNearestExact1d along the rows and the columns."""
    method = Method("nearest centre", [scales_h, scales_w])
    return resized(check, self, output_size, method)


@operator(
    "UpsampleNearestExact2dBackward(Tensor gradOutput, IntArray outputSize, IntArray inputSize, "
    f"{SCALES}) -> out",
    dtypes=FROM_A2,
)
def upsample_nearest_exact2d_backward(
    check: Checks,
    grad_output: Argument,
    output_size: Sequence[int],
    input_size: Sequence[int],
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """The gradient of UpsampleNearestExact2d."""
    method = Method("nearest centre", [scales_h, scales_w])
    return gradient_of_resized(check, grad_output, output_size, input_size, method)


@operator(
    f"UpsampleNearestExact3d(Tensor self, IntArray outputSize, {SCALES_3D}) -> out",
    dtypes=NOT_ON_310B_OR_910,
)
def upsample_nearest_exact3d(
    check: Checks,
    self: Argument,
    output_size: Sequence[int],
    scales_d: Symbol,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """UpsampleNearestExact1d along the layers, the rows and the columns."""
    method = Method("nearest centre", [scales_d, scales_h, scales_w])
    return resized(check, self, output_size, method)


@operator(f"UpsampleNearestExact3dBackward({SIZES}, {SCALES_3D}) -> gradInput", dtypes=FROM_A2)
def upsample_nearest_exact3d_backward(
    check: Checks,
    grad_out: Argument,
    output_size: Sequence[int],
    input_size: Sequence[int],
    scales_d: Symbol,
    scales_h: Symbol,
    scales_w: Symbol,
) -> Symbol:
    """The gradient of UpsampleNearestExact3d."""
    method = Method("nearest centre", [scales_d, scales_h, scales_w])
    return gradient_of_resized(check, grad_out, output_size, input_size, method)
