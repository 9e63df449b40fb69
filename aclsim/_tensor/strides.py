"""The shapes and strides of views: indexing, transposing and reshaping, by NumPy's rules."""

import math
import operator
from typing import Any

from .._base.errors import AclIndexError, AclTypeError, AclValueError, Status, brief, integers
from .._base.layout import Shape, row_major


def spare_axes(shape: Shape, covered: int, ellipses: int) -> int:
    """Those that an ellipsis stands for, in a key whose other entries cover so many axes."""
    if ellipses > 1:
        raise AclIndexError(Status.INVALID, f"the index has {ellipses} ellipses. Give at most one.")
    if covered > len(shape):
        raise AclIndexError(
            Status.INVALID,
            f"the index is for {covered} axes, but the shape is {shape}. "
            "Give at most one entry for each axis.",
        )
    return len(shape) - covered


def indexed(shape: Shape, strides: Shape, key: Any) -> tuple[Shape, Shape, int]:
    """Shape, strides and offset under basic indexing."""
    items = list(key) if isinstance(key, tuple) else [key]
    dots = [at for at, item in enumerate(items) if item is Ellipsis]
    spare = spare_axes(shape, sum(item is not None for item in items) - len(dots), len(dots))
    at = dots[0] if dots else len(items)
    items[at : at + 1] = [slice(None)] * spare
    axes, offset, source = [], 0, iter(zip(shape, strides, strict=True))
    for item in items:
        extent, stride = (1, 0) if item is None else next(source)
        if item is None or isinstance(item, slice):
            picked = _picked(extent, item or slice(None))
            axes.append((len(picked), stride * picked.step if len(picked) > 1 else stride))
            offset += picked.start * stride if picked else 0
        else:
            offset += position_in(extent, item) * stride
    return integers("the shape", [n for n, _ in axes]), tuple(s for _, s in axes), offset


def _picked(extent: int, item: slice) -> range:
    try:
        return range(extent)[item]
    except (TypeError, ValueError) as error:
        kind = AclTypeError if isinstance(error, TypeError) else AclValueError
        raise kind(Status.INVALID, f"the index is {brief(item)}: {error}.") from None


def position_in(extent: int, item: Any) -> int:
    try:
        position = operator.index(item)
    except TypeError:
        raise AclTypeError(
            Status.INVALID,
            f"the index is {brief(item)}. Use integers, slices, None, an ellipsis, or arrays of "
            "integers or bools.",
        ) from None
    if not -extent <= position < extent:
        raise AclIndexError(
            Status.INVALID,
            f"the index is {brief(position)}, but the axis has {extent} elements. "
            f"Use an index from {-extent} to {extent - 1}.",
        )
    return position % extent


def permutation(rank: int, axes: Any) -> list[int]:
    given = integers("axes", axes)
    order = [axis + rank if axis < 0 else axis for axis in given]
    if sorted(order) != list(range(rank)):
        raise AclValueError(Status.INVALID, f"axes is {given}. Name each of the {rank} axes once.")
    return order


def resolved(size: int, wanted: Any) -> Shape:
    """A new shape for `size` elements, with any -1 worked out."""
    given = integers("shape", wanted, -1)
    known = math.prod(extent for extent in given if extent >= 0)
    shape = tuple(size // known if extent < 0 and known else extent for extent in given)
    if given.count(-1) > 1 or -1 in shape or math.prod(shape) != size:
        raise AclValueError(
            Status.INVALID,
            f"shape is {given}, but the tensor has {size} elements. "
            "Keep that number, with at most one -1.",
        )
    return shape


def reshaped(shape: Shape, strides: Shape, new_shape: Shape) -> Shape | None:
    """The strides that show the same elements in a new shape, or None if none do."""
    if 0 in shape:
        return row_major(new_shape)
    old = [axis for axis in zip(shape, strides, strict=True) if axis[0] > 1]
    found, left, step = [], 1, 1  # what is left of the current evenly spaced run, and its spacing
    for extent in reversed(new_shape):
        while left % extent:
            outer, stride = old.pop()
            if left == 1:
                step = stride
            elif stride != step * left:
                return None
            left *= outer
        found.append(step)
        left, step = left // extent, step * extent
    return tuple(reversed(found))
