"""What the pooling operators share: images and volumes as stacks of planes, and their windows."""

import math
from collections.abc import Sequence

from ..._base.dtypes import Format
from ..._planning.checks import Checks
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.views import permuted
from ..._planning.windows import Grid, adaptive, sliding

LARGEST = 2**31 - 1  # of a plane's size, and of any number that describes a window
COUNT_WORDS = {1: "one", 2: "two", 3: "three"}
_AXES = {2: "channels, rows and columns", 3: "channels, layers, rows and columns"}
CHANNELS_LAST = {2: Format.NHWC, 3: Format.NDHWC}  # by the number of spatial axes


class Channels:
    """Where the channels of `x` lie, which has `rank` spatial axes."""

    def __init__(self, x: Argument, rank: int, may_be_last: bool = True) -> None:
        is_labelled = x.layout.format is CHANNELS_LAST[rank]
        self.are_last = may_be_last and is_labelled and x.ndim - rank in (1, 2)
        self._rank = rank

    def first(self, x: Symbol) -> Symbol:
        batch, last = x.ndim - self._rank - 1, x.ndim - 1
        return permuted(x, (*range(batch), last, *range(batch, last))) if self.are_last else x

    def as_given(self, x: Symbol) -> Symbol:
        batch = x.ndim - self._rank - 1
        moved = (*range(batch), *range(batch + 1, x.ndim), batch)
        return permuted(x, moved) if self.are_last else x


def check_images(check: Checks, x: Argument, planes: Symbol | None = None, rank: int = 2) -> None:
    """`planes` is `x` with its `rank` spatial axes last, if they are not."""
    shape = (x if planes is None else planes).shape
    if x.ndim - rank not in (1, 2) or 0 in shape[-rank - 1 :] or math.prod(shape[-rank:]) > LARGEST:
        raise check.bad_value(
            f"{check.name(x)} has shape {check.shape(x.shape)}. Give it {_AXES[rank]}, perhaps "
            f"after a batch: none of them empty, and at most {LARGEST} places in each channel."
        )


def per_axis(
    check: Checks,
    name: str,
    given: Sequence[int],
    least: int,
    unless_empty: Sequence[int] = (),
    rank: int = 2,
) -> Sequence[int]:
    """For each spatial axis. One value stands for all."""
    values = tuple(given or unless_empty)
    if len(values) not in (1, rank) or not all(least <= each <= LARGEST for each in values):
        raise check.bad_value(
            f"{check.name(name)} is {check.shape(tuple(given))}. "
            f"Give one or {COUNT_WORDS[rank]} values from {least} to {LARGEST}."
        )
    return values * (rank // len(values))


def output_extents(check: Checks, size: Sequence[int], rank: int) -> tuple[int, ...]:
    if len(size) != rank or not all(0 < extent <= LARGEST for extent in size):
        raise check.bad_value(
            f"{check.name('outputSize')} is {check.shape(tuple(size))}. "
            f"Give {COUNT_WORDS[rank]} extent{'s' * (rank > 1)} from 1 to {LARGEST}."
        )
    return tuple(size)


def fitting(check: Checks, x: Argument, grid: Grid) -> Grid:
    counts = [spans.target for spans in grid]
    if min(counts) < 1 or math.prod(counts) > LARGEST:
        raise check.bad_value(
            f"{check.name(x)} has shape {check.shape(x.shape)}, for which these windows would "
            f"number {' by '.join(map(str, counts))}. Choose sizes that give from 1 to {LARGEST} "
            "windows."
        )
    return grid


def adaptive_grid(check: Checks, x: Argument, plane: Sequence[int], size: Sequence[int]) -> Grid:
    return fitting(check, x, list(map(adaptive, plane, output_extents(check, size, len(plane)))))


def sliding_grid(
    check: Checks,
    x: Argument,
    plane: Sequence[int],
    names: tuple[str, str],
    given: tuple[Sequence[int], Sequence[int], Sequence[int]],
    rounds_up: bool,
    counts_padding: bool = False,
    dilation: Sequence[int] = (1,),
) -> Grid:
    """`given` has the windows' size, stride and padding, and `names` those of the last two."""
    rank = len(plane)
    dilation = per_axis(check, "dilation", dilation, 1, rank=rank)
    size = per_axis(check, "kernelSize", given[0], 1, rank=rank)
    stride = per_axis(check, names[0], given[1], 1, size, rank)
    padding = per_axis(check, names[1], given[2], 0, rank=rank)
    if any(2 * pad > extent for pad, extent in zip(padding, size, strict=True)):
        raise check.bad_value(
            f"{check.name(names[1])} is {check.shape(tuple(given[2]))}. Make it at most half of "
            f"{check.name('kernelSize')}, which is {check.shape(tuple(given[0]))}."
        )
    grid = [
        sliding(extent, k, step, (pad, pad), apart, rounds_up, counts_padding)
        for extent, k, step, pad, apart in zip(plane, size, stride, padding, dilation, strict=True)
    ]
    return fitting(check, x, grid)


def pooled_shape(x: Symbol, grid: Grid) -> tuple[int, ...]:
    return (*x.shape[: -len(grid)], *[spans.target for spans in grid])
