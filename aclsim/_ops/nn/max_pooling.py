"""The largest value in each window of an image or a volume, where it lies, and its gradient."""

import math
from collections.abc import Sequence

from ..._base.dtypes import DataType
from ..._base.layout import Shape, dense
from ..._planning.builder import Builder
from ..._planning.checks import Checks
from ..._planning.declarations import Results, operator
from ..._planning.functions import constant
from ..._planning.indexing import INDICES, checked
from ..._planning.stored import Argument, Stored, computed
from ..._planning.symbols import Symbol
from ..._planning.tables import FLOATS, FROM_A2, INTS, NO_DTYPE, BySoc
from ..._planning.windows import (
    Grid,
    gradient_of_maxima,
    gradient_of_means,
    sliding,
    window_maxima,
)
from .planes import Channels, check_images, fitting, per_axis, pooled_shape, sliding_grid
from .shared import FLOAT32, INT64_ON_950, same_dtype_as
from .unpooling import put_in_planes

_INT8, _INT32, _FLOAT16 = DataType.INT8, DataType.INT32, DataType.FLOAT16
_WINDOWS = (
    "IntArray kernelSize, IntArray stride, IntArray padding, IntArray dilation, bool ceilMode"
)
_MASK = (
    "`indices` is only for the backward operator. It begins with the int32 places of the maxima, "
    "unless a window has one element."
)


def _check_undilated(check: Checks, name: str, dilation: Sequence[int]) -> None:
    if set(dilation) - {1}:
        raise check.bad_value(
            f"{check.name(name)} is {check.shape(tuple(dilation))}, but on {check.soc.name} this "
            "operator has no dilation. Use 1."
        )


class _Windows:
    """Over `x`, which has `rank` spatial axes. The Ascend 950 also takes dilation, and channels
    that come last."""

    def __init__(
        self,
        check: Checks,
        x: Argument,
        given: tuple[Sequence[int], Sequence[int], Sequence[int]],
        dilation: Sequence[int],
        rounds_up: bool,
        rank: int = 2,
    ) -> None:
        self.channels = Channels(x, rank)
        if self.channels.are_last and not check.is_950:
            raise check.bad_value(f"{check.name(x)} has format {x.layout.format.name}. Give it ND.")
        self.planes = self.channels.first(x)
        check_images(check, x, self.planes, rank)
        if not check.is_950:
            _check_undilated(check, "dilation", dilation)
        plane, names = self.planes.shape[-rank:], ("stride", "padding")
        self.grid = sliding_grid(check, x, plane, names, given, rounds_up, False, dilation)
        self.area = given[0][0] * given[0][-1]
        pooled = constant(0, x.dtype, pooled_shape(self.planes, self.grid))
        self.shape = self.channels.as_given(pooled).shape

    def maxima(self) -> list[Symbol]:
        found = window_maxima(self.planes, self.grid, numbered=True)
        return list(map(self.channels.as_given, found))

    def mask_shape(self) -> Shape:
        """The vendor's: for each place in a window, blocks of 32 bytes for 16 windows each."""
        *planes, down, across = self.shape
        return (*planes, self.area, (-(-down * across // 16) + 1) * 32)


def _numbers_in(mask: Stored, shape: Shape) -> Stored:
    """The start of a dense mask, as int32."""
    return Stored(mask.strided((), ()).place, dense(_INT32, shape))


def _as_mask(numbers: Symbol, shape: Shape) -> Symbol:
    def build(builder: Builder, target: Stored) -> None:
        with builder.dense_for(target) as mask:
            builder.fill(mask, constant(0, _INT8, shape))
            builder.fill(_numbers_in(mask, numbers.shape), numbers)

    return computed(build, [numbers], (_INT8, shape))[0]


def _from_mask(mask: Symbol, shape: Shape) -> Symbol:
    def build(builder: Builder, target: Stored) -> None:
        builder.fill(target, _numbers_in(builder.contiguous(mask), shape))

    return computed(build, [mask], (_INT32, shape))[0]


@operator(
    f"MaxPool2dWithMask(Tensor self, {_WINDOWS}) -> (out, indices)",
    dtypes=BySoc(FLOATS, inference=FLOAT32, edge=NO_DTYPE, a950=NO_DTYPE),
    dtypes_of={"indices": {_INT8}},
    header="max_pool2d_with_indices",
    differs=_MASK,
)
def max_pool2d_with_mask(
    check: Checks,
    self: Argument,
    kernel_size: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    dilation: Sequence[int],
    ceil_mode: bool,
    out: Argument,
) -> Results:
    """The largest value of each window in the last two axes, and a record of where it lies."""
    same_dtype_as(check, self, out)
    check.same_format(self, out)
    windows = _Windows(check, self, (kernel_size, stride, padding), dilation, ceil_mode)
    if windows.area == 1:  # whose mask has no room for numbers, and needs none
        return window_maxima(self, windows.grid)[0], constant(0, _INT8, windows.mask_shape())
    maxima, numbers = window_maxima(self, windows.grid, numbered=True)
    return maxima, _as_mask(numbers, windows.mask_shape())


@operator(
    f"MaxPool2dWithMaskBackward(Tensor gradOutput, Tensor self, Tensor indices, {_WINDOWS}) "
    "-> gradInput",
    dtypes=BySoc(FLOATS, inference=NO_DTYPE, edge=NO_DTYPE, a950=NO_DTYPE),
    dtypes_of={"indices": {_INT8}},
    header="max_pool2d_with_indices_backward",
    differs=_MASK,
)
def max_pool2d_with_mask_backward(
    check: Checks,
    grad_output: Argument,
    self: Argument,
    indices: Argument,
    kernel_size: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    dilation: Sequence[int],
    ceil_mode: bool,
    grad_input: Argument,
) -> Symbol:
    """The gradient of MaxPool2dWithMask."""
    same_dtype_as(check, self, grad_output, grad_input)
    windows = _Windows(check, self, (kernel_size, stride, padding), dilation, ceil_mode)
    check.shape_is(grad_output, windows.shape, "one value for each window")
    check.shape_is(indices, windows.mask_shape(), "as the forward operator has it")
    if windows.area == 1:
        return gradient_of_means(grad_output, windows.grid)
    numbers = _from_mask(indices, windows.shape)
    return gradient_of_maxima(grad_output, numbers, windows.grid)


@operator(
    f"MaxPool2dWithIndices(Tensor self, {_WINDOWS}) -> (out, indices)",
    dtypes=FROM_A2,
    dtypes_of={"indices": INDICES},
)
def max_pool2d_with_indices(
    check: Checks,
    self: Argument,
    kernel_size: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    dilation: Sequence[int],
    ceil_mode: bool,
    out: Argument,
) -> Results:
    """The largest value of each window in the last two axes, and its row-major place in those."""
    same_dtype_as(check, self, out)
    check.same_format(self, out)
    windows = _Windows(check, self, (kernel_size, stride, padding), dilation, ceil_mode)
    return windows.maxima()


@operator(
    f"MaxPool2dWithIndicesBackward(Tensor gradOutput, Tensor self, Tensor indices, {_WINDOWS}) "
    "-> gradInput",
    dtypes=BySoc(NO_DTYPE, a2=FLOAT32, a950=FLOATS),
    dtypes_of={"indices": INT64_ON_950},
    differs="An index that is in its image but not in its window passes no gradient on.",
)
def max_pool2d_with_indices_backward(
    check: Checks,
    grad_output: Argument,
    self: Argument,
    indices: Argument,
    kernel_size: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    dilation: Sequence[int],
    ceil_mode: bool,
    grad_input: Argument,
) -> Symbol:
    """The gradient of MaxPool2dWithIndices."""
    same_dtype_as(check, self, grad_output, grad_input)
    windows = _Windows(check, self, (kernel_size, stride, padding), dilation, ceil_mode)
    for each in (grad_output, indices):
        check.shape_is(each, windows.shape, "one value for each window")
    size, plane = math.prod(windows.planes.shape[-2:]), f"a plane of {check.name(self)}"
    numbers = windows.channels.first(checked(indices, size, check.name(indices), plane))
    grad = windows.channels.first(grad_output)
    return windows.channels.as_given(gradient_of_maxima(grad, numbers, windows.grid))


@operator(
    f"MaxPool3dWithArgmax(Tensor self, {_WINDOWS}) -> (out, indices)",
    dtypes=FROM_A2,
    dtypes_of={"indices": INT64_ON_950},
)
def max_pool3d_with_argmax(
    check: Checks,
    self: Argument,
    kernel_size: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    dilation: Sequence[int],
    ceil_mode: bool,
    out: Argument,
) -> Results:
    """MaxPool2dWithIndices in the last three axes."""
    same_dtype_as(check, self, out)
    check.same_format(self, out)
    return _Windows(check, self, (kernel_size, stride, padding), dilation, ceil_mode, 3).maxima()


@operator(
    f"MaxPool3dWithArgmaxBackward(Tensor gradOutput, Tensor self, Tensor indices, {_WINDOWS}) "
    "-> gradInput",
    dtypes=FROM_A2,
    dtypes_of={"indices": INT64_ON_950},
)
def max_pool3d_with_argmax_backward(
    check: Checks,
    grad_output: Argument,
    self: Argument,
    indices: Argument,
    kernel_size: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    dilation: Sequence[int],
    ceil_mode: bool,
    grad_input: Argument,
) -> Symbol:
    """The gradient of MaxPool3dWithArgmax."""
    same_dtype_as(check, self, grad_output, grad_input)
    windows = _Windows(check, self, (kernel_size, stride, padding), dilation, ceil_mode, 3)
    check.shape_is(grad_output, windows.shape, "one value for each window")
    volume = windows.planes.shape[-3:]
    return put_in_planes(check, grad_output, indices, volume, "add", windows.channels)


def _padded_grid(
    check: Checks,
    x: Argument,
    size: Sequence[int],
    stride: Sequence[int],
    pads: Sequence[int],
    rounds_up: bool,
) -> Grid:
    """Four `pads` are for the top, the left, the bottom and the right."""
    sides = tuple(pads) if len(pads) == 4 else (*per_axis(check, "pads", pads, 0, [0]),) * 2
    padding = [(sides[axis], sides[axis + 2]) for axis in range(2)]
    if min(sides) < 0 or any(sum(both) > k for both, k in zip(padding, size, strict=True)):
        raise check.bad_value(
            f"pads is {check.shape(tuple(pads))}. Use values of 0 or more, of which the two for an "
            f"axis add up to at most {check.name('kernelShape')}."
        )
    axes = zip(x.shape[-2:], size, stride, padding, strict=True)
    return fitting(check, x, [sliding(*axis, 1, rounds_up) for axis in axes])


@operator(
    "MaxPool(Tensor self, IntArray kernelShape, IntArray strides, int64_t autoPad, IntArray pads, "
    "IntArray dilations, int64_t ceilMode) -> out",
    dtypes=BySoc(
        NO_DTYPE,
        training={_FLOAT16},
        a2=FLOAT32 | {_FLOAT16},
        a950=FLOATS | INTS | {DataType.UINT16},
    ),
)
def max_pool(
    check: Checks,
    self: Argument,
    kernel_shape: Sequence[int],
    strides: Sequence[int],
    auto_pad: int,
    pads: Sequence[int],
    dilations: Sequence[int],
    ceil_mode: int,
    out: Argument,
) -> Symbol:
    """The largest value of each window in the last two axes. No `strides` means 1, and four `pads`
    are for the top, the left, the bottom and the right."""
    same_dtype_as(check, self, out)
    check_images(check, self)
    if auto_pad:
        raise check.bad_value(f"{check.name('autoPad')} is {auto_pad}. Use 0, and give pads.")
    if len(dilations) not in (0, 1, 2, 4):
        raise check.bad_value(f"dilations has {len(dilations)} entries. Give 0, 1, 2 or 4.")
    _check_undilated(check, "dilations", dilations)
    size = per_axis(check, "kernelShape", kernel_shape, 1)
    stride = per_axis(check, "strides", strides, 1, unless_empty=[1])
    return window_maxima(self, _padded_grid(check, self, size, stride, pads, bool(ceil_mode)))[0]
