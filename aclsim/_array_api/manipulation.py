"""Rearranging elements. What only changes shape or the order of axes gives a view."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from .._base.dtypes import DataType
from .._base.errors import INT64_MAX, brief, flag, integers, wrong_type
from .._base.layout import Shape
from .._ops.private.elementwise import joint_shape
from .._planning.symbols import broadcast_shape
from .._tensor import strides
from .._tensor.tensor import Tensor
from .._tensor.view import new_beside, restrided
from .arguments import Axes, axes_of, axis_of, dtype_of, tensor, tensors
from .dtypes import common_type
from .errors import bad_value
from .launching import assign, copied


def cut(x: Tensor, axis: int, key: slice | int) -> Tensor:
    """A view of some places along one axis, which is not negative."""
    return x[(*[slice(None)] * axis, key)]


def broadcast_to(x: Tensor, /, shape: Any) -> Tensor:
    """A view that repeats `x`."""
    wanted = integers("broadcast_to: shape", shape, 0)
    if tensor("broadcast_to: x", x).shape == wanted:
        return x
    if broadcast_shape(x.shape, wanted) != wanted:
        raise bad_value(
            f"broadcast_to: shape is {wanted}, but x has shape {x.shape}. "
            "Only add axes in front, and lengthen those of extent 1."
        )
    steps = [step * (extent > 1) for extent, step in zip(x.shape, x.strides, strict=True)]
    return restrided(x, dtype_of(x), wanted, (*[0] * (len(wanted) - x.ndim), *steps))


def broadcast_arrays(*arrays: Tensor) -> list[Tensor]:
    """Views that all have one shape."""
    given = tensors("broadcast_arrays", arrays) if arrays else []
    shape = joint_shape("broadcast_arrays", [x.shape for x in given])
    return [broadcast_to(x, shape) for x in given]


def reshape(x: Tensor, /, shape: Any, *, copy: bool | None = None) -> Tensor:
    """A view if the strides allow one, else a copy. `copy` demands one or the other."""
    wanted = strides.resolved(tensor("reshape: x", x).size, shape)
    needs_copy = strides.reshaped(x.shape, x.strides, wanted) is None
    copies = needs_copy if copy is None else flag("reshape: copy", copy)
    if needs_copy and not copies:
        raise bad_value(
            f"reshape: copy is False, but no view of shape {x.shape} and strides {x.strides} has "
            f"shape {wanted}. Leave copy out."
        )
    return (copied("reshape", x) if copies else x).reshape(wanted)


def expand_dims(x: Tensor, /, axis: int | Sequence[int] = 0) -> Tensor:
    """A view with new axes of extent 1, at these places of the result."""
    rank = tensor("expand_dims: x", x).ndim + len(integers("expand_dims: axis", axis))
    new, extents = axes_of("expand_dims", axis, rank), iter(x.shape)
    return x.reshape([1 if each in new else next(extents) for each in range(rank)])


def squeeze(x: Tensor, /, axis: int | Sequence[int]) -> Tensor:
    """A view without these axes, each of which has extent 1."""
    axes = axes_of("squeeze", axis, tensor("squeeze: x", x).ndim)
    if any(x.shape[each] != 1 for each in axes):
        raise bad_value(
            f"squeeze: axis is {axis}, but x has shape {x.shape}. Name axes of extent 1."
        )
    return x.reshape([extent for each, extent in enumerate(x.shape) if each not in axes])


def permute_dims(x: Tensor, /, axes: Sequence[int]) -> Tensor:
    """A view whose axis i is `axes[i]` of `x`."""
    return tensor("permute_dims: x", x).transpose(axes_of("permute_dims", axes, x.ndim))


def moveaxis(x: Tensor, source: int | Sequence[int], destination: int | Sequence[int], /) -> Tensor:
    """A view with some axes in new places, and the others in their old order."""
    rank = tensor("moveaxis: x", x).ndim
    old, new = axes_of("moveaxis", source, rank), axes_of("moveaxis", destination, rank)
    if len(old) != len(new):
        raise bad_value(
            f"moveaxis: source is {source} and destination is {destination}. Pair them up."
        )
    others = (axis for axis in range(rank) if axis not in old)
    return x.transpose(
        [old[new.index(axis)] if axis in new else next(others) for axis in range(rank)]
    )


def matrix_transpose(x: Tensor, /) -> Tensor:
    """A view with the last two axes swapped."""
    if tensor("matrix_transpose: x", x).ndim < 2:
        raise bad_value(f"matrix_transpose: x has shape {x.shape}. Give it at least two axes.")
    return moveaxis(x, -1, -2)


def unstack(x: Tensor, /, *, axis: int = 0) -> tuple[Tensor, ...]:
    """A view of each slice along an axis."""
    return tuple(moveaxis(x, axis_of("unstack", axis, tensor("unstack: x", x).ndim), 0))


def flip(x: Tensor, /, *, axis: Axes = None) -> Tensor:
    """A copy in reverse order along some axes, by default all."""
    axes = axes_of("flip", axis, tensor("flip: x", x).ndim)
    return copied(
        "flip", x[tuple(slice(None, None, -1 if n in axes else 1) for n in range(x.ndim))]
    )


def listed(name: str, arrays: Any) -> list[Tensor]:
    if not isinstance(arrays, (list, tuple, Tensor)):
        raise wrong_type(f"{name}: arrays", arrays, "Pass a list of tensors.")
    if not len(arrays):
        raise bad_value(f"{name}: arrays is empty. Give at least one tensor.")
    return tensors(name, list(arrays))


def joined(
    name: str,
    parts: Sequence[Tensor],
    axis: int | None,
    dtype: DataType | None = None,
    put: Callable[[str, Tensor, Tensor], object] = assign,
) -> Tensor:
    """`put` copies a part into its place."""
    parts = [reshape(x, -1) for x in parts] if axis is None else parts
    first = parts[0]
    if not first.ndim:
        raise bad_value(f"{name}: the tensors are 0-d. Use stack.")
    axis = axis_of(name, 0 if axis is None else axis, first.ndim)
    if len({(x.ndim, *x.shape[:axis], *x.shape[axis + 1 :]) for x in parts}) > 1:
        raise bad_value(
            f"{name}: the shapes are {brief([x.shape for x in parts])}. "
            f"They may differ on axis {axis} only."
        )
    shape = (*first.shape[:axis], sum(x.shape[axis] for x in parts), *first.shape[axis + 1 :])
    result, start = new_beside(first, common_type(*parts) if dtype is None else dtype, shape), 0
    for x in parts:
        put(name, cut(result, axis, slice(start, start + x.shape[axis])), x)
        start += x.shape[axis]
    return result


def concat(arrays: Sequence[Tensor], /, *, axis: int | None = 0) -> Tensor:
    """The tensors end to end along an axis. None flattens them first."""
    return joined("concat", listed("concat", arrays), axis)


def layers(arrays: Sequence[Tensor], axis: int) -> list[Tensor]:
    """Views to join along the new axis of a stack."""
    parts = listed("stack", arrays)
    if len({x.shape for x in parts}) > 1:
        raise bad_value(
            f"stack: the shapes are {brief([x.shape for x in parts])}. Make them equal."
        )
    axis = axis_of("stack", axis, parts[0].ndim + 1)
    return [expand_dims(x, axis) for x in parts]


def stack(arrays: Sequence[Tensor], /, *, axis: int = 0) -> Tensor:
    """Tensors of one shape, along a new axis."""
    return joined("stack", layers(arrays, axis), axis)


def roll(x: Tensor, /, shift: int | Sequence[int], *, axis: Axes = None) -> Tensor:
    """Elements moved along axes, and round from the end to the start. None rolls a flat copy."""
    if axis is None:
        return roll(reshape(tensor("roll: x", x), -1), shift, axis=0).reshape(x.shape)
    shifts, axes = integers("roll: shift", shift), integers("roll: axis", axis)
    pairs = broadcast_shape((len(shifts),), (len(axes),))
    if pairs is None:
        raise bad_value(f"roll: shift is {shifts} and axis is {axes}. Give a shift for each axis.")
    result = tensor("roll: x", x)
    for pair in range(pairs[0]):
        along = axis_of("roll", axes[pair % len(axes)], x.ndim)
        split = -shifts[pair % len(shifts)] % max(x.shape[along], 1)
        halves = cut(result, along, slice(split, None)), cut(result, along, slice(split))
        result = joined("roll", halves, along)
    return copied("roll", x) if result is x else result


def repeated(name: str, x: Tensor, counts: Shape, as_a_whole: bool) -> Tensor:
    """Along each axis, either the whole run or each element comes `counts` times."""
    shape = tuple([extent * count for extent, count in zip(x.shape, counts, strict=True)])
    if max(shape, default=0) > INT64_MAX:
        raise bad_value(f"{name}: the result would have shape {shape}. Repeat less often.")
    if not math.prod(shape):
        return new_beside(x, dtype_of(x), shape)
    axes = []
    for extent, step, count in zip(x.shape, x.strides, counts, strict=True):
        pair = [(count, 0), (extent, step)]
        axes += [each for each in (pair if as_a_whole else pair[::-1]) if each[0] > 1]
    view = restrided(x, dtype_of(x), tuple([n for n, _ in axes]), tuple([step for _, step in axes]))
    return copied(name, view).reshape(shape)


def tile(x: Tensor, repetitions: Sequence[int], /) -> Tensor:
    """All of `x` several times along each axis, counted from the last."""
    counts = integers("tile: repetitions", repetitions, 0)
    more = len(counts) - tensor("tile: x", x).ndim
    return repeated(
        "tile", x.reshape((1,) * more + x.shape), (1,) * -more + counts, as_a_whole=True
    )
