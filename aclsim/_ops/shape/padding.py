"""Borders made of a tensor's own elements, by reflection, replication or wrapping round."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..._base.dtypes import DataType
from ..._base.errors import brief
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.functions import clamp, constant, floored_remainder
from ..._planning.indexing import Selection, gather, scatter, slices
from ..._planning.promotion import same_dtype
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import (
    BOOL,
    COMPLEXES,
    COMPUTABLE,
    FLOAT8S,
    FLOATS,
    NUMBERS,
    REALS,
    BySoc,
    Table,
)
from ..._planning.views import assembled, counting, part

_ON_950 = COMPUTABLE | FLOAT8S | {DataType.FLOAT8_E8M0}


class _Border(NamedTuple):
    """`source` takes places, counted from the first element, with the extent and the places that
    no negative count cuts off. It says which element each place repeats. `widest` takes those two
    as well, and gives the largest count that is allowed, if there is one."""

    name: str
    meaning: str
    source: Callable[[Symbol, int, range], Symbol]
    widest: Callable[[int, range], int | None]
    dtypes: Table
    gradient_dtypes: Table


_REFLECTION = _Border(
    "Reflection",
    "mirrored in its first and last elements",
    lambda place, extent, _: extent - 1 - abs(extent - 1 - abs(place)),
    lambda extent, _: extent - 1,
    BySoc(NUMBERS - COMPLEXES, a2=NUMBERS, a950=_ON_950),
    REALS | COMPLEXES,
)
_REPLICATION = _Border(
    "Replication",
    "with its first and last elements repeated",
    lambda place, extent, _: clamp(place, 0, extent - 1),
    lambda *_: None,
    BySoc(NUMBERS - BOOL, a950=_ON_950),
    REALS | COMPLEXES,
)
_CIRCULAR = _Border(
    "Circular",
    "wrapped round",
    lambda place, _, kept: floored_remainder(place - kept.start, len(kept)) + kept.start,
    lambda extent, kept: min(extent - 1, len(kept)),
    FLOATS | {DataType.INT8, DataType.INT32},
    FLOATS,
)


class _Padded(NamedTuple):
    """An axis of the result. Its `inner` places hold the `kept` ones of the source, in order."""

    sources: Symbol
    inner: range
    kept: range


def _padded_axes(
    check: Checks, border: _Border, rank: int, self: Argument, padding: Sequence[int]
) -> dict[int, _Padded]:
    check.rank_at_least(self, rank + 1)
    check.rank_at_most(self, rank + 2)
    if 0 in self.shape[-rank - 1 :]:
        raise check.bad_value(
            f"{check.name(self)} has shape {check.shape(self.shape)}. Give it elements along its "
            f"last {rank + 1} axes."
        )
    if len(padding) != 2 * rank:
        raise check.bad_value(
            f"padding is {brief(list(padding))}. Give {2 * rank} counts: two for each padded "
            "axis, from the last."
        )
    axes = {}
    for later, (before, after) in enumerate(zip(padding[::2], padding[1::2], strict=True)):
        axis = self.ndim - 1 - later
        extent = self.shape[axis]
        kept = range(extent)[max(-before, 0) : max(extent + min(after, 0), 0)]
        given = f"padding is {list(padding)}, but axis {axis} of {check.name(self)} has size"
        if extent + before + after < 1:
            raise check.bad_value(f"{given} {extent}. Cut less, so that an element is left.")
        widest = border.widest(extent, kept)
        if widest is not None and max(before, after) > widest:
            raise check.bad_value(f"{given} {extent}. Add at most {widest} on each side.")
        length = extent + before + after
        sources = border.source(counting((length,)) - before, extent, kept).in_memory()
        axes[axis] = _Padded(sources, range(length)[max(before, 0) :][: len(kept)], kept)
    return axes


def _sources(x: Symbol, axes: Mapping[int, _Padded], places: Mapping[int, range]) -> Selection:
    """The element of `x` for each of those places of the padded tensor."""
    positions = {
        axis: part(each.sources, [places[axis]]).reshape(
            (len(places[axis]), *[1] * (x.ndim - 1 - axis))
        )
        for axis, each in axes.items()
    }
    return slices(x.shape, positions)


def _every_place(axes: Mapping[int, _Padded]) -> dict[int, range]:
    return {axis: range(each.sources.size) for axis, each in axes.items()}


def _with_borders(x: Symbol, axes: Mapping[int, _Padded]) -> Symbol:
    """The borders are gathered, and what they surround is copied."""

    def within(places: Mapping[int, range]) -> list[range]:
        return [places.get(axis, range(extent)) for axis, extent in enumerate(x.shape)]

    pieces, rest = [], _every_place(axes)
    shape = tuple(map(len, within(rest)))
    keeps_all = all(len(each.kept) == x.shape[axis] for axis, each in axes.items())
    for axis, each in sorted(axes.items()):
        for side in (rest[axis][: each.inner.start], rest[axis][each.inner.stop :]):
            if all((places := rest | {axis: side}).values()):
                border = gather(x, _sources(x, axes, places), rest_is_read=keeps_all)
                pieces.append((within(places), border))
        rest[axis] = each.inner
    if all(rest.values()):
        kept = within({axis: each.kept for axis, each in axes.items()})
        pieces.append((within(rest), part(x, kept)))
    return assembled(x.dtype, shape, pieces)


def _declare(border: _Border, rank: int) -> None:
    name = f"{border.name}Pad{rank}d"
    header = f"{border.name.lower()}_pad{rank}d"

    def pad(check: Checks, self: Argument, padding: Sequence[int], out: Argument) -> Symbol:
        same_dtype(check, self.dtype, out)
        check.same_format(self, out)
        return _with_borders(self, _padded_axes(check, border, rank, self, padding))

    def gradient(
        check: Checks,
        grad_output: Argument,
        self: Argument,
        padding: Sequence[int],
        grad_input: Argument,
    ) -> Symbol:
        check.dtype_is(grad_output, self.dtype, f"as {check.name(self)} is")
        same_dtype(check, self.dtype, grad_input)
        axes = _padded_axes(check, border, rank, self, padding)
        sources = _sources(self, axes, _every_place(axes))
        check.shape_is(grad_output, sources.shape, "that of the padded tensor")
        return scatter(constant(0, self.dtype, self.shape), sources, grad_output, "add")

    axes = "axis" if rank == 1 else f"{rank} axes"
    pad.__doc__ = (
        f"self, {border.meaning} along its last {axes}. `padding` has two counts for each axis, "
        "from the last, and a negative one cuts."
    )
    gradient.__doc__ = f"The gradient of {name}. Only the shape of self is used."
    operator(f"{name}(Tensor self, IntArray padding) -> out", dtypes=border.dtypes, header=header)(
        pad
    )
    operator(
        f"{name}Backward(Tensor gradOutput, Tensor self, IntArray padding) -> gradInput",
        dtypes=border.gradient_dtypes,
        header=f"{'pad2d' if rank == 2 and border is not _CIRCULAR else header}_backward",
    )(gradient)


for _rank in (1, 2, 3):
    _declare(_REFLECTION, _rank)
    _declare(_REPLICATION, _rank)
for _rank in (2, 3):
    _declare(_CIRCULAR, _rank)
