"""Indexing and assignment by NumPy's rules, and the functions that pick by indices.

Indices from the host are checked at once. Those in a tensor are checked when the launch runs, as a
card does, so one that is out of range fails the next wait.
"""

from typing import Any, NamedTuple

import numpy as np

from .._base.dtypes import DataType
from .._base.errors import INT64_MAX, AclError, AclIndexError, Status, brief, integer, integers
from .._base.layout import Shape
from .._ops.private import places
from .._ops.private.elementwise import applying
from .._planning.dtype_rules import category
from .._planning.symbols import broadcast_shape
from .._tensor.creation import asarray
from .._tensor.strides import position_in, spare_axes
from .._tensor.tensor import Tensor
from .._tensor.view import is_basic, is_basic_key
from . import statistics
from .arguments import (
    axis_of,
    dtype_of,
    only_axis,
    operand_for,
    tensor,
    tensor_or_number,
    tensors,
    whole_number,
)
from .creation import arange
from .dtypes import INTEGERS
from .errors import bad_type, bad_value
from .launching import assign, compute, update
from .manipulation import broadcast_to, moveaxis, repeated, reshape
from .searching import nonzero, searchsorted

_BOOL, _ALL = DataType.BOOL, slice(None)


def _bad_index(text: str) -> AclError:
    return AclIndexError(Status.INVALID, text)


def _index_array(item: Any) -> Any:
    """A tensor or a host array, of integers or bools."""
    if not isinstance(item, (Tensor, np.ndarray)):
        try:
            array = np.asarray(item)
        except ValueError:
            array = np.asarray(None)
        item = array if array.size else array.astype(np.int64)
    if item.dtype.kind not in "biu":
        raise _bad_index(
            f"the index is {brief(item)}. Use integers, bools, slices, None or an ellipsis."
        )
    return item


def _on_device(index: Any, x: Tensor, axis: int) -> Tensor:
    extent = x.shape[axis]
    if isinstance(index, np.ndarray) and index.size:
        for position in (int(index.min()), int(index.max())):
            position_in(extent, position)
    return asarray(index, device=x.device)


class _Picked(NamedTuple):
    """A view, and indices for its neighbouring axes from `first` on."""

    view: Tensor
    first: int
    indices: list[Tensor]
    shape: Shape  # of the elements that they pick


def _covered(item: Any) -> int:
    """How many axes an entry of a key is for."""
    if item is None or item is Ellipsis:
        return 0
    return int(item.ndim) if not is_basic(item) and item.dtype.kind == "b" else 1


def _picked(x: Tensor, key: Any) -> _Picked:
    items = [
        each if is_basic(each) else _index_array(each)
        for each in (key if isinstance(key, tuple) else [key])
    ]
    spare = spare_axes(x.shape, sum(map(_covered, items)), sum(each is Ellipsis for each in items))
    basic: list[Any] = []
    arrays: dict[int, Any] = {}  # by their first axis in the view
    axis = 0
    for item in items:
        if is_basic(item):
            basic.append(item)
            axis += spare if item is Ellipsis else item is None or isinstance(item, slice)
        else:
            basic += [_ALL] * _covered(item) or [None]
            arrays[axis] = item
            axis += max(_covered(item), 1)
    view, by_axis = x[tuple(basic)], dict[int, Tensor]()
    for axis, array in arrays.items():
        if array.dtype.kind == "b":
            mask = asarray(array if array.ndim else array[None], device=x.device)
            _check_mask(mask, view.shape[axis : axis + mask.ndim])
            by_axis |= dict(enumerate(nonzero(mask), axis))
        else:
            by_axis[axis] = _on_device(array, view, axis)
    indices = list(by_axis.values())
    joint = broadcast_shape(*[each.shape for each in indices])
    if joint is None:
        shapes = brief([each.shape for each in indices])
        raise _bad_index(f"the indices have shapes {shapes}. Give shapes that broadcast.")
    # Integers count as arrays here. If a slice comes between any two, the picked axes go first.
    spots = [
        at
        for at, item in enumerate(items)
        if item is not None and item is not Ellipsis and not isinstance(item, slice)
    ]
    first = min(by_axis) if spots[-1] - spots[0] < len(spots) else 0
    view = moveaxis(view, list(by_axis), range(first, first + len(indices)))
    return _Picked(
        view, first, indices, (*view.shape[:first], *joint, *view.shape[first + len(indices) :])
    )


def _check_mask(mask: Tensor, shape: Shape) -> None:
    if any(own not in (extent, 0) for own, extent in zip(mask.shape, shape, strict=True)):
        raise _bad_index(
            f"the mask has shape {mask.shape}. Give it shape {shape}, that of its axes."
        )


def get_items(x: Tensor, key: Any) -> Tensor:
    """A copy, for a key that holds an array."""
    view, first, indices, shape = _picked(x, key)
    integers("the shape", shape)
    return compute("index", places.picked, view, *indices, first=first)


def _values_for(x: Tensor, value: Any, shape: Shape) -> Any:
    if isinstance(value, (list, tuple, range)) and dtype_of(x) in INTEGERS:
        value = asarray(value, dtype_of(x), device=x.device)  # which refuses what does not fit
    value = tensor_or_number("the assigned value", value, x.device)
    if isinstance(value, Tensor):
        spare = max(value.ndim - len(shape), 0)  # leading axes, which may be 1
        if broadcast_shape(value.shape, shape) != (1,) * spare + shape:
            raise bad_value(
                f"the value has shape {value.shape}. Assign one that broadcasts to {shape}."
            )
        value = value.reshape(value.shape[spare:])
    if getattr(value, "dtype", np.dtype(int)).kind == "c" and 0 < category(dtype_of(x)) < 3:
        raise bad_type(
            f"the value is {value.dtype}, but the tensor is {x.dtype}. Assign its real part."
        )
    return operand_for("assignment", value, dtype_of(x))


def set_items(x: Tensor, key: Any, value: Any) -> None:
    if is_basic_key(key):
        view = x[key]
        assign("assign", view, _values_for(x, value, view.shape))
    elif (
        isinstance(key, Tensor)
        and dtype_of(key) is _BOOL
        and key.shape == x.shape
        and _is_one(value)
    ):
        dtypes = (_BOOL, *[dtype_of(x)] * 3)  # this needs no count, and so no wait
        compute(
            "masked_fill",
            applying("where"),
            key,
            _values_for(x, value, ()),
            x,
            into=x,
            dtypes=dtypes,
        )
    else:
        view, first, indices, shape = _picked(x, key)
        update(
            "index_put", places.replaced, view, _values_for(x, value, shape), *indices, first=first
        )


def _is_one(value: Any) -> bool:
    return isinstance(value, (int, float, complex)) or getattr(value, "shape", None) == ()


def _integer_indices(name: str, x: Tensor, indices: Any, axis: int) -> Tensor:
    array = _index_array(indices)
    if array.dtype.kind == "b":
        raise _bad_index(f"{name}: indices is bool. Give integers, or index with the mask.")
    return _on_device(array, x, axis)


def take(x: Tensor, indices: Tensor, /, *, axis: int | None = None) -> Tensor:
    """The slices at these indices along an axis. A negative index counts from the end."""
    axis = only_axis("take", axis, tensor("take: x", x).ndim)
    return get_items(x, (*[_ALL] * axis, _integer_indices("take", x, indices, axis)))


def take_along_axis(x: Tensor, indices: Tensor, /, *, axis: int = -1) -> Tensor:
    """For each index, the element that has its coordinates but for `axis`."""
    axis = axis_of("take_along_axis", axis, tensor("take_along_axis: x", x).ndim)
    indices = _integer_indices("take_along_axis", x, indices, axis)
    others = broadcast_shape(
        *[(*each.shape[:axis], *each.shape[axis + 1 :]) for each in (x, indices)]
    )
    if others is None or indices.ndim != x.ndim:
        raise bad_value(
            f"take_along_axis: indices has shape {indices.shape}, and x has {x.shape}. "
            f"Give them one rank, and extents that broadcast but for axis {axis}."
        )
    spread = [
        broadcast_to(each, (*others[:axis], each.shape[axis], *others[axis:]))
        for each in (x, indices)
    ]
    return compute("take_along_axis", places.picked_along, *spread, axis=axis)


def repeat(x: Tensor, repeats: int | Tensor, /, *, axis: int | None = None) -> Tensor:
    """Each slice along an axis, or each element, several times in a row. Counts in a tensor make
    this wait for the device."""
    x = reshape(tensor("repeat: x", x), -1) if axis is None else tensor("repeat: x", x)
    axis = only_axis("repeat", axis, x.ndim)
    if not isinstance(repeats, (Tensor, np.ndarray, list, tuple)):
        times = whole_number("repeat: repeats", repeats, 0)
        return repeated(
            "repeat", x, tuple([times if n == axis else 1 for n in range(x.ndim)]), as_a_whole=False
        )
    counts, length = tensors("repeat", (x, repeats))[1], x.shape[axis]
    if counts.size and dtype_of(counts) not in INTEGERS:
        raise bad_type(f"repeat: repeats is {counts.dtype}. Give integers.")
    if counts.shape not in ((), (1,), (length,)):
        raise bad_value(f"repeat: repeats has shape {counts.shape}. Give one count, or {length}.")
    counts = broadcast_to(counts, (length,))
    for extreme in (statistics.min, statistics.max) if length else ():
        integer("repeat: a count in repeats", int(extreme(counts)), 0, INT64_MAX // length)
    ends = statistics.cumulative_sum(counts, dtype=DataType.INT64, include_initial=True)
    copies = arange(int(ends[-1]), device=x.device)
    return take(x, searchsorted(ends[1:], copies, side="right"), axis=axis)
