"""Convolutions as matrix products over views, so that the windows are never stored.

A convolution relates an *image* of shape (batch, channels, ...) to a *response* of the same kind,
through a weight of shape (response channels, image channels in a group, ...). Any two of the three
give the other, or its gradient.
"""

import functools
import itertools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .._base.dtypes import DataType
from .._base.layout import Shape
from .bands import in_bands
from .builder import Builder
from .functions import constant
from .products import contract
from .stored import Stored, computed
from .symbols import Symbol

Axis = tuple[int, int]  # extent, and stride in elements
_LACKING: Axis = (1, 0)


class Slide(NamedTuple):
    """Along one axis, tap k of response i meets the image at i stride + k dilation - padding."""

    stride: int
    dilation: int
    padding: int

    @property
    def period(self) -> int:
        """Taps this far apart meet the same places of the image."""
        return self.stride // math.gcd(self.stride, self.dilation)

    @property
    def lag(self) -> int:
        """Such taps meet one place from responses this far apart."""
        return self.dilation // math.gcd(self.stride, self.dilation)


class Phases(NamedTuple):
    """Along one axis, the first taps k of some periods, which have as many `taps` each. With
    response i, for i in `responses`, they meet every place of the image that they ever meet."""

    firsts: range
    taps: int
    responses: range


def _view(tensor: Stored, axes: Sequence[Axis], start: int = 0) -> Stored:
    shape, strides = zip(*axes, strict=True)
    return tensor.strided(shape, strides, start)


def _axes_of(tensor: Stored) -> list[Axis]:
    return list(zip(tensor.shape, tensor.layout.strides, strict=True))


def _in_groups(channels: Axis, groups: int) -> tuple[Axis, Axis]:
    extent, stride = channels
    return (groups, extent // groups * stride), (extent // groups, stride)


def _framed(builder: Builder, x: Stored, reaches: Sequence[range], taps: int) -> Stored:
    """Places `reaches` of each spatial axis, with zeros beyond the edges. A tensor that each of
    several `taps` will read is also made dense."""
    reaches = [*map(range, x.shape[:2]), *reaches]
    inside = [range(max(r.start, 0), min(r.stop, n)) for r, n in zip(reaches, x.shape, strict=True)]
    if inside == reaches and (taps == 1 or x.layout.strides[-1] == 1):
        return x.part(inside)
    framed = builder.temporary(x.dtype, tuple(map(len, reaches)))
    if inside != reaches:
        builder.fill(framed, constant(0, x.dtype, framed.shape))
    if all(inside):
        pairs = zip(inside, reaches, strict=True)
        moved = [range(own.start - reach.start, own.stop - reach.start) for own, reach in pairs]
        builder.fill(framed.part(moved), x.part(inside))
    return framed


def _with_windows(
    builder: Builder,
    image: Stored,
    weight: Stored,
    response: Stored,
    slides: Sequence[Slide],
    groups: int,
) -> tuple[Stored, Stored, Stored]:
    """The three over the batch, the group, the response's channel, the image's channel, the taps
    and the response's places."""
    along = list(zip(slides, weight.shape[2:], response.shape[2:], strict=True))
    reaches = [
        range(-s.padding, (count - 1) * s.stride + (taps - 1) * s.dilation + 1 - s.padding)
        for s, taps, count in along
    ]
    framed = _framed(builder, image, reaches, math.prod(weight.shape[2:]))
    batch, channels, *places = _axes_of(framed)
    steps = [(*each, step) for each, (_, step) in zip(along, places, strict=True)]
    group, channel = _in_groups(channels, groups)
    windows = [batch, group, _LACKING, channel]
    windows += [(taps, s.dilation * step) for s, taps, _, step in steps]
    windows += [(count, s.stride * step) for s, _, count, step in steps]
    none = [_LACKING] * len(slides)
    filters, *rest = _axes_of(weight)
    batch, channels, *places = _axes_of(response)
    return (
        _view(framed, windows),
        _view(weight, [_LACKING, *_in_groups(filters, groups), *rest, *none]),
        _view(response, [batch, *_in_groups(channels, groups), _LACKING, *none, *places]),
    )


def _addends(builder: Builder, bias: Symbol | None, groups: int, rank: int) -> list[Stored]:
    if bias is None:
        return []
    stored = builder.stored(bias)
    channels = _in_groups(_axes_of(stored)[0], groups)
    return [_view(stored, [_LACKING, *channels, *[_LACKING] * (rank - 3)])]


def _of_no_terms(bias: Symbol | None, dtype: DataType, shape: Shape) -> Symbol:
    if bias is None:
        return constant(0, dtype, shape)
    return bias.reshape((bias.size, *[1] * (len(shape) - 2))).to(dtype).broadcast_to(shape)


_Layer = Callable[
    [Symbol, Symbol, Symbol | None, Sequence[Slide], int, tuple[DataType, Shape]], Symbol
]


def _depthwise_in_bands(layer: _Layer) -> _Layer:
    """A depthwise layer computes so little that its padded copy must stay in the cache."""

    @functools.wraps(layer)
    def banded(
        x: Symbol,
        weight: Symbol,
        bias: Symbol | None,
        slides: Sequence[Slide],
        groups: int,
        result: tuple[DataType, Shape],
    ) -> Symbol:
        dtype, shape = result
        if not (1 < groups == x.shape[1] == shape[1] and all(shape)):
            return layer(x, weight, bias, slides, groups, result)

        def body(planes: Symbol, taps: Symbol, *added: Symbol) -> list[Symbol]:
            count = planes.shape[1]
            taps = taps.reshape((count, *weight.shape[1:]))
            own = added[0].reshape((count,)) if added else None
            return [layer(planes, taps, own, slides, count, (dtype, planes.shape[:2] + shape[2:]))]

        by_channel = [weight.reshape((groups, *weight.shape[2:]))]
        by_channel += [] if bias is None else [bias.reshape((groups, *[1] * len(slides)))]
        return in_bands(body, [x, *by_channel], range(2, x.ndim))[0]

    return banded


@_depthwise_in_bands
def response_to(
    image: Symbol,
    weight: Symbol,
    bias: Symbol | None,
    slides: Sequence[Slide],
    groups: int,
    result: tuple[DataType, Shape],
) -> Symbol:
    """The convolution, plus any bias for each channel."""
    if not (image.size and weight.size and math.prod(result[1])):
        return _of_no_terms(bias, *result)

    def build(builder: Builder, target: Stored) -> None:
        windows, filters, response = _with_windows(
            builder, builder.stored(image), builder.stored(weight), target, slides, groups
        )
        roles = "...+" + "+" * len(slides) + "." * len(slides)
        addends = _addends(builder, bias, groups, len(roles))
        contract(builder, roles, [filters, windows, response, *addends])

    return computed(build, [image, weight] + ([] if bias is None else [bias]), result)[0]


def weight_between(
    image: Symbol,
    response: Symbol,
    slides: Sequence[Slide],
    groups: int,
    result: tuple[DataType, Shape],
) -> Symbol:
    """The gradient of the weight, where one of the two is the gradient of an output."""
    if not (image.size and response.size):
        return constant(0, *result)

    def build(builder: Builder, target: Stored) -> None:
        windows, filters, responses = _with_windows(
            builder, builder.stored(image), target, builder.stored(response), slides, groups
        )
        roles = "+..." + "." * len(slides) + "+" * len(slides)
        contract(builder, roles, [responses, windows, filters])

    return computed(build, [image, response], result)[0]


def _phases(slide: Slide, taps: int, extent: int) -> list[Phases]:
    """Each place of an image of this extent belongs to at most one."""

    def likeness(first: int) -> tuple[int, int, int]:
        start = first * slide.dilation - slide.padding
        count = len(range(first, taps, slide.period))
        return count, -(start // slide.stride), -((start - extent) // slide.stride)

    found = []
    for (count, low, high), alike in itertools.groupby(range(min(taps, slide.period)), likeness):
        firsts = list(alike)
        found.append(Phases(range(firsts[0], firsts[-1] + 1), count, range(low, high)))
    return [each for each in found if each.responses]


def _phase_views(
    framed: Stored,
    weight: Stored,
    image: Stored,
    along: Sequence[tuple[Slide, Phases, range]],
    groups: int,
) -> list[Stored]:
    """The weight, the response and the image over the batch, the group, the image's channel and the
    response's, and then for each axis the first tap, the later ones and the response's place."""
    filters, channel = _axes_of(weight)[:2]
    group, response_channel = _in_groups(filters, groups)
    of_weight = [_LACKING, group, channel, response_channel]
    batch, channels = _axes_of(framed)[:2]
    group, response_channel = _in_groups(channels, groups)
    of_response = [batch, group, _LACKING, response_channel]
    batch, channels = _axes_of(image)[:2]
    of_image = [batch, *_in_groups(channels, groups), _LACKING]
    in_weight = in_response = in_image = 0
    for axis, (slide, (firsts, taps, responses), reach) in enumerate(along, 2):
        step = weight.layout.strides[axis]
        of_weight += [(len(firsts), step), (taps, slide.period * step), _LACKING]
        in_weight += firsts.start * step
        step = framed.layout.strides[axis]
        of_response += [_LACKING, (taps, -slide.lag * step), (len(responses), step)]
        in_response += (responses.start - reach.start) * step
        step = image.layout.strides[axis]
        of_image += [(len(firsts), slide.dilation * step), _LACKING]
        of_image += [(len(responses), slide.stride * step)]
        place = responses.start * slide.stride + firsts.start * slide.dilation - slide.padding
        in_image += place * step
    return [
        _view(weight, of_weight, in_weight),
        _view(framed, of_response, in_response),
        _view(image, of_image, in_image),
    ]


@_depthwise_in_bands
def image_from(
    response: Symbol,
    weight: Symbol,
    bias: Symbol | None,
    slides: Sequence[Slide],
    groups: int,
    result: tuple[DataType, Shape],
) -> Symbol:
    """The transposed convolution, plus any bias for each channel.

    The places that the same taps meet are a convolution of stride 1 of their own. So each is
    written once, and no zeros are put between the responses.
    """
    extents = result[1][2:]
    if not (response.size and weight.size and math.prod(result[1])):
        return _of_no_terms(bias, *result)

    def build(builder: Builder, target: Stored) -> None:
        by_axis = list(map(_phases, slides, weight.shape[2:], extents))
        met = [sum(len(each.firsts) * len(each.responses) for each in own) for own in by_axis]
        if tuple(met) != extents:
            builder.fill(target, _of_no_terms(bias, *result))
        if not all(met):
            return
        reaches = [
            range(
                min(each.responses.start - (each.taps - 1) * slide.lag for each in own),
                max(each.responses.stop for each in own),
            )
            for slide, own in zip(slides, by_axis, strict=True)
        ]
        framed = _framed(builder, builder.stored(response), reaches, math.prod(weight.shape[2:]))
        roles = "...+" + ".+." * len(slides)
        addends = _addends(builder, bias, groups, len(roles))
        for phases in itertools.product(*by_axis):
            along = list(zip(slides, phases, reaches, strict=True))
            views = _phase_views(framed, builder.stored(weight), target, along, groups)
            contract(builder, roles, views + addends)

    return computed(build, [response, weight] + ([] if bias is None else [bias]), result)[0]
