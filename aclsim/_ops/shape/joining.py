"""A tensor put together from others, or from one and a border."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from ..._base.dtypes import DataType, Format
from ..._base.errors import brief
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.functions import constant
from ..._planning.promotion import of_all, safe_cast, same_dtype
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import (
    COMPUTABLE,
    FLOAT4S,
    FLOAT8S,
    FROM_A2,
    NUMBERS,
    WIDE_UNSIGNED,
    more_on_950,
)
from ..._planning.views import assembled, part, ranges_with

_SMALL_FLOATS = FLOAT8S | FLOAT4S | {DataType.FLOAT8_E8M0}


def _joined(parts: Sequence[Symbol], axis: int, out: Argument) -> Symbol:
    ends = list(accumulate([each.shape[axis] for each in parts], initial=0))
    shape = (*parts[0].shape[:axis], ends[-1], *parts[0].shape[axis + 1 :])
    places = [ranges_with(shape, axis, range(*pair)) for pair in pairwise(ends)]
    return assembled(out.dtype, shape, list(zip(places, parts, strict=True)))


def _promoted(check: Checks, tensors: Sequence[Argument], out: Argument) -> list[Symbol]:
    dtype = of_all(check, tensors)
    safe_cast(check, dtype, out)
    return [each.to(dtype) for each in tensors]


@operator(
    "Cat(TensorList tensors, int64_t dim) -> out",
    dtypes=more_on_950(NUMBERS - {DataType.COMPLEX128}, WIDE_UNSIGNED | _SMALL_FLOATS),
)
def cat(check: Checks, tensors: Sequence[Argument], dim: int, out: Argument) -> Symbol | None:
    """The tensors, one after another along `dim`. Any of shape [0] is left out."""
    tensors = [each for each in tensors if each.shape != (0,)]
    if not tensors:
        return None
    first = tensors[0]
    check.rank_at_least(first, 1)
    axis = check.axis("dim", dim, first)
    for each in tensors:
        check.same_format(each, out)
        extent = each.shape[axis] if each.ndim == first.ndim else first.shape[axis]
        wanted = (*first.shape[:axis], extent, *first.shape[axis + 1 :])
        check.shape_is(each, wanted, f"that of {check.name(first)} but along axis {axis}")
    return _joined(_promoted(check, tensors, out), axis, out)


@operator(
    "ChunkCat(TensorList tensors, int64_t dim, int64_t numChunks) -> out",
    dtypes=FROM_A2,
)
def chunk_cat(
    check: Checks, tensors: Sequence[Argument], dim: int, num_chunks: int, out: Argument
) -> Symbol:
    """Each tensor is cut into `numChunks` equal chunks along `dim`, which is 0, with zeros to fill
    the last ones. Row i has chunk i of each."""
    if dim != 0 or num_chunks < 1 or not tensors:
        raise check.bad_value(
            f"dim is {brief(dim)}, {check.name('numChunks')} is {brief(num_chunks)}, and tensors "
            f"has {len(tensors)} members. Cut at least one tensor along axis 0, into 1 or more."
        )
    if tensors[0].dtype is DataType.FLOAT:
        same_dtype(check, DataType.FLOAT, out)
    for each in tensors:
        check.dtype_is(each, tensors[0].dtype, f"as {check.name(tensors[0])} is")
        check.rank_at_least(each, 1)
    widths = [-(-each.shape[0] // num_chunks) * math.prod(each.shape[1:]) for each in tensors]
    check.shape_is(out, (num_chunks, sum(widths)), "a row for each chunk")
    chunked = []
    for each, width in zip(tensors, widths, strict=True):
        flat, missing = each.reshape([each.size]), num_chunks * width - each.size
        whole = _joined([flat, constant(0, each.dtype, (missing,))], 0, out) if missing else flat
        chunked.append(whole.reshape((num_chunks, width)))
    return _joined(chunked, 1, out)


@operator("Stack(TensorList tensors, int64_t dim) -> out", dtypes=COMPUTABLE)
def stack(check: Checks, tensors: Sequence[Argument], dim: int, out: Argument) -> Symbol:
    """The tensors, which have one shape, side by side along a new axis `dim`."""
    if not tensors:
        raise check.bad_value("tensors is empty. Give at least one tensor.")
    first = tensors[0]
    if not -first.ndim - 1 <= dim <= first.ndim:
        raise check.bad_value(
            f"dim is {brief(dim)}, but the result has rank {first.ndim + 1}. "
            f"Use an axis from {-first.ndim - 1} to {first.ndim}."
        )
    for each in tensors:
        check.shape_is(each, first.shape, f"that of {check.name(first)}")
    axis = dim % (first.ndim + 1)
    shape = (*first.shape[:axis], 1, *first.shape[axis:])
    return _joined([each.reshape(shape) for each in _promoted(check, tensors, out)], axis, out)


def _margins(check: Checks, self: Argument, pad: Sequence[int]) -> list[tuple[int, int]]:
    """Before and after each axis."""
    if len(pad) % 2 or len(pad) > 2 * self.ndim:
        raise check.bad_value(
            f"pad has {len(pad)} entries, and {check.name(self)} has rank {self.ndim}. "
            "Give two for each axis to pad, from the last."
        )
    pairs = list(zip(pad[::2], pad[1::2], strict=True))
    for (before, after), extent in zip(pairs, self.shape[::-1], strict=False):
        is_emptied = extent + before + after == 0 and max(pad) > 0
        if extent + min(before, after, before + after) < 0 or is_emptied:
            raise check.bad_value(
                f"pad is {brief(list(pad))}, which leaves nothing of an axis of {extent} in "
                f"{check.name(self)}. Cut less."
            )
    return [(0, 0)] * (self.ndim - len(pairs)) + pairs[::-1]


@operator(
    "ConstantPadNd(Tensor self, IntArray pad, Scalar value) -> out",
    dtypes=more_on_950(COMPUTABLE, _SMALL_FLOATS),
    differs="A pad that adds to one axis may not empty another.",
)
def constant_pad_nd(
    check: Checks, self: Argument, pad: Sequence[int], value: Argument, out: Argument
) -> Symbol:
    """self with `value` before and after its last axes. `pad` has two counts for each, from the
    last, and a negative one cuts."""
    same_dtype(check, self.dtype, out)
    if self.layout.format is not Format.ND:
        check.same_format(self, out)
    margins = list(zip(self.shape, _margins(check, self, pad), strict=True))
    shape = tuple([extent + sum(pair) for extent, pair in margins])
    check.shape_is(out, shape, "that of the result")
    kept = [range(max(-before, 0), n + min(after, 0)) for n, (before, after) in margins]
    inner = [range(max(before, 0), n + before + min(after, 0)) for n, (before, after) in margins]
    pieces: list[tuple[Sequence[range], Symbol]] = [(inner, part(self, kept))]
    for axis, extent in enumerate(shape):
        for border in (range(inner[axis].start), range(inner[axis].stop, extent)):
            pieces.append(([*inner[:axis], border, *map(range, shape[axis + 1 :])], value))
    return assembled(self.dtype, shape, pieces)
