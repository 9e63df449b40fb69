"""What the upsampling operators share: their sizes and scales, checked and made into stretches."""

from collections.abc import Sequence
from typing import NamedTuple

from ..._base.dtypes import DataType
from ..._base.layout import Shape
from ..._planning.checks import Checks
from ..._planning.functions import constant
from ..._planning.resampling import Filter, Stretch, gradient_of_resampled, resampled
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from .planes import CHANNELS_LAST, output_extents
from .shared import same_dtype_as

_DOUBLE = DataType.DOUBLE
SIZES = "Tensor gradOut, IntArray outputSize, IntArray inputSize"
SCALES_3D = "double scalesD, double scalesH, double scalesW"
SCALES = "double scalesH, double scalesW"
_SLACK = 1e-6  # by which a scale may miss those that give the output's size


class Method(NamedTuple):
    """`scales` has one for each spatial axis. One that is not positive says nothing."""

    filter: Filter
    scales: Sequence[Symbol | None]
    align_corners: bool = False
    smooths: bool = False  # widens the filter where it shrinks, against aliasing


def _ratio(check: Checks, source: int, target: int, scale: Symbol | None, aligns: bool) -> Symbol:
    if aligns:
        return constant((source - 1) / (target - 1) if target > 1 else 0, _DOUBLE)
    if scale is not None and check.value_is(scale, ">", 0):
        return 1.0 / scale.to(_DOUBLE)
    return constant(source / target, _DOUBLE)


def _widest(check: Checks, source: int, target: int, scale: Symbol | None, aligns: bool) -> float:
    """A bound on the ratio that serves every scale near this one."""
    if aligns:
        return (source - 1) / max(target - 1, 1)
    bound = source / target * (1 + _SLACK)
    if scale is not None and check.value_is(scale, ">", 0):
        while check.value_is(scale, "<", 1 / bound) and bound < source:
            bound *= 2
    return bound


def _stretches(
    check: Checks, x: Argument, source: Shape, size: Sequence[int], method: Method
) -> tuple[list[Stretch], Shape]:
    """And the target's shape. `x` is the operator's input: the source, or the target's gradient."""
    [out], count = check.outputs, len(method.scales)
    same_dtype_as(check, x, out)
    check.same_format(x, out)
    if x.ndim != 2 + count or 0 in x.shape[1:]:
        raise check.bad_value(
            f"{check.name(x)} has shape {check.shape(x.shape)}. Give it {2 + count} axes, of which "
            "only the first may be empty."
        )
    size = output_extents(check, size, count)
    first = 1 if x.layout.format is CHANNELS_LAST.get(count) else 2
    stretches = []
    for axis, (target, scale) in enumerate(zip(size, method.scales, strict=True), first):
        ratio = _ratio(check, source[axis], target, scale, method.align_corners)
        widest = None
        if method.smooths:
            widest = _widest(check, source[axis], target, scale, method.align_corners)
        stretches.append(
            Stretch(axis, source[axis], target, ratio, method.filter, method.align_corners, widest)
        )
    return stretches, (*source[:first], *size, *source[first + count :])


def _check_scale(check: Checks, scale: Symbol, stretch: Stretch) -> None:
    least, most = stretch.target / stretch.source, (stretch.target + 1) / stretch.source
    if check.value_is(scale, ">", 0) and not (
        check.value_is(scale, ">=", least - _SLACK) and check.value_is(scale, "<", most + _SLACK)
    ):
        raise check.bad_value(
            f"{check.name(scale)} is {check.value(scale)}, which does not take an extent of "
            f"{stretch.source} to {stretch.target}. Use {least}, or -1 to leave it to the sizes."
        )


def check_not_negative(check: Checks, *scales: Symbol) -> None:
    for scale in scales:
        if check.value_is(scale, "<", 0):
            raise check.bad_value(
                f"{check.name(scale)} is {check.value(scale)}. Make it positive, or 0 to leave it "
                "to the sizes."
            )


def resized(
    check: Checks, x: Argument, size: Sequence[int], method: Method, checks_scales: bool = False
) -> Symbol:
    stretches, shape = _stretches(check, x, x.shape, size, method)
    for scale, stretch in zip(method.scales, stretches, strict=True):
        if checks_scales and scale is not None and not check.is_950:
            _check_scale(check, scale, stretch)
    return resampled(x, stretches) if x.size else constant(0, x.dtype, shape)


def gradient_of_resized(
    check: Checks, grad: Argument, size: Sequence[int], input_size: Sequence[int], method: Method
) -> Symbol:
    source, rank, name = tuple(input_size), 2 + len(method.scales), check.name("inputSize")
    if len(source) != rank or source[0] < 0 or min(source[1:]) < 1:
        raise check.bad_value(
            f"{name} is {check.shape(source)}. Give the {rank} extents of the input, of which only "
            "the first may be 0."
        )
    stretches, shape = _stretches(check, grad, source, size, method)
    check.shape_is(grad, shape, f"as {name} and {check.name('outputSize')} say")
    return gradient_of_resampled(grad, stretches) if grad.size else constant(0, grad.dtype, source)
