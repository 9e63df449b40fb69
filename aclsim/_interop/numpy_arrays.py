"""NumPy's ways to make, rearrange, pick from and sort arrays, over the array functions."""

import math
from itertools import compress
from typing import Any

import numpy as np

from .._array_api import namespace as xp
from .._array_api.arguments import axes_of, axis_of, dtype_of, tensors
from .._array_api.dtypes import check_casting, common_type
from .._array_api.errors import bad_value, host_only
from .._array_api.launching import assign
from .._array_api.manipulation import joined, layers, listed
from .._array_api.searching import UniqueAll, distinct
from .._base.dtypes import SIZES, DataType
from .._tensor import creation
from .._tensor.functions import cast
from .._tensor.tensor import Tensor
from .._tensor.view import copy_view, operand_of, restrided
from .numpy_arithmetic import Function, deliver, on_device, understood


def _astype(
    x: Tensor,
    dtype: Any,
    *,
    order: Any = "K",
    casting: Any = "unsafe",
    copy: bool = True,
    device: Any = None,
) -> Tensor:
    kind = understood("astype", dtype)
    if DataType.COMPLEX32 in (kind, dtype_of(x)) and (copy or kind is not dtype_of(x)):
        return cast(x, kind)  # which some SoCs can do
    check_casting("astype", dtype_of(x), kind, casting)
    return xp.astype(x, kind, copy=bool(copy), device=device)


def _like(make: Function) -> Function:
    """For NumPy's `zeros_like` and its kin, whose `shape` may differ from the model's."""

    def like(
        a: Tensor,
        dtype: Any = None,
        order: Any = "K",
        subok: Any = True,
        shape: Any = None,
        *,
        device: Any = None,
    ) -> Any:
        kind = dtype_of(a) if dtype is None else understood(make.__name__, dtype)
        return make(
            a.shape if shape is None else shape,
            dtype=kind,
            device=a.device if device is None else device,
        )

    return like


def _full_like(
    a: Tensor,
    fill_value: Any,
    dtype: Any = None,
    order: Any = "K",
    subok: Any = True,
    shape: Any = None,
    *,
    device: Any = None,
) -> Any:
    def full(shape: Any, **keywords: Any) -> Tensor:
        return xp.full(shape, fill_value, **keywords)

    return _like(full)(a, dtype, shape=shape, device=device)


def _array(object: Any, dtype: Any = None, *, copy: Any = True, ndmin: int = 0) -> Tensor:
    made = creation.asarray(object, dtype, copy=copy)
    return made.reshape((1,) * (ndmin - made.ndim) + made.shape)


def _copy_now(name: str, target: Tensor, source: Tensor) -> None:
    """As `Tensor.copy` does, so the parts may come from any stream or device."""
    copy_view(operand_of(target), operand_of(source))


def _concatenate(
    arrays: Any, axis: Any = 0, out: Any = None, dtype: Any = None, casting: Any = "same_kind"
) -> Tensor:
    parts = [x.reshape(-1) if axis is None else x for x in listed("concatenate", arrays)]
    wanted = dtype if out is None else on_device("concatenate", out).dtype
    kind = common_type(*parts) if wanted is None else understood("concatenate", wanted)
    for part in parts:
        check_casting("concatenate", dtype_of(part), kind, casting)
    return deliver("concatenate", joined("concatenate", parts, axis, kind, _copy_now), out)


def _stack(
    arrays: Any, axis: Any = 0, out: Any = None, *, dtype: Any = None, casting: Any = "same_kind"
) -> Tensor:
    return _concatenate(layers(arrays, axis), axis, out, dtype, casting)


def _vstack(tup: Any) -> Tensor:
    return _concatenate([x if x.ndim > 1 else x.reshape(1, x.size) for x in listed("vstack", tup)])


def _hstack(tup: Any) -> Tensor:
    parts = [x if x.ndim else x[None] for x in listed("hstack", tup)]
    return _concatenate(parts, min(parts[0].ndim - 1, 1))


def _result_type(*operands: Any) -> Any:
    return np.result_type(*[x.dtype if isinstance(x, Tensor) else x for x in operands])


def _reshape(a: Tensor, shape: Any, order: str = "C", *, copy: bool | None = None) -> Tensor:
    if order not in ("C", "F", "c", "f"):
        raise host_only(f"reshape in order {order!r}")
    if order in "Ff":
        return _reshape(a.T, np.atleast_1d(shape)[::-1], copy=copy).T
    return a.reshape(shape) if copy is None else xp.reshape(a, shape, copy=copy)


def _squeeze(a: Tensor, axis: Any = None) -> Tensor:
    return xp.squeeze(
        a, [each for each, n in enumerate(a.shape) if n == 1] if axis is None else axis
    )


def _swapaxes(a: Tensor, axis1: int, axis2: int) -> Tensor:
    first, second = axis_of("swapaxes", axis1, a.ndim), axis_of("swapaxes", axis2, a.ndim)
    return a.transpose([{first: second, second: first}.get(axis, axis) for axis in range(a.ndim)])


def _flat_for_none(a: Tensor, axis: Any) -> tuple[Tensor, int]:
    return (xp.reshape(a, -1), 0) if axis is None else (a, axis)


def _take(a: Any, indices: Any, axis: Any = None, out: Any = None) -> Tensor:
    x, axis = _flat_for_none(tensors("take", (a, indices))[0], axis)
    return deliver("take", xp.take(x, indices, axis=axis), out, "safe")


def _take_along_axis(arr: Any, indices: Any, axis: Any = -1) -> Tensor:
    x, axis = _flat_for_none(tensors("take_along_axis", (arr, indices))[0], axis)
    return xp.take_along_axis(x, indices, axis=axis)


def _sorting(function: Function) -> Function:
    def sort(a: Tensor, axis: Any = -1, kind: Any = None, *, stable: Any = None) -> Any:
        x, axis = _flat_for_none(a, axis)
        return function(x, axis=axis)

    return sort


def _unique(
    ar: Tensor, return_index: bool = False, return_inverse: bool = False,
    return_counts: bool = False, *, equal_nan: bool = True,
) -> Any:  # fmt: skip
    asked = (True, return_index, return_inverse, return_counts)
    wanted = tuple(compress(UniqueAll._fields, asked))
    results = distinct("unique", ar, wanted, bool(equal_nan))
    return tuple(results) if len(results) > 1 else results[0]


def _size(a: Tensor, axis: Any = None) -> int:
    return math.prod([a.shape[each] for each in axes_of("size", axis, a.ndim)])


def _view(a: Tensor, dtype: Any = None) -> Tensor:
    """The same bytes as another dtype."""
    kind = dtype_of(a) if dtype is None else understood("view", dtype)
    if str(getattr(dtype, "str", dtype)).startswith(">"):
        raise host_only(f"view in dtype {dtype}, which is big-endian")
    size = SIZES[kind]
    if size == a.itemsize:
        return restrided(a, kind, a.shape, a.strides)
    spans = [n * a.itemsize for n in (a.offset, *a.strides[:-1], *a.shape[-1:])]
    if not a.ndim or (a.strides[-1] != 1 and a.shape[-1] > 1) or any(n % size for n in spans):
        raise bad_value(
            f"view: elements of {size} bytes do not fit {a.dtype} of shape {a.shape} and "
            f"strides {a.strides}. Give it dense rows that hold a whole number of them."
        )
    _, *steps, length = (n // size for n in spans)
    return restrided(a, kind, (*a.shape[:-1], length), (*steps, 1))


def _sort_in_place(a: Tensor, axis: int = -1, kind: Any = None, *, stable: Any = None) -> None:
    assign("sort", a, xp.sort(a, axis=axis))


def _flatten(a: Tensor, order: str = "C") -> Tensor:
    return _reshape(a, -1, order, copy=True)


FUNCTIONS: dict[Any, Function] = {
    **{
        getattr(np, name): getattr(xp, name)
        for name in (
            "matrix_transpose",
            "nonzero",
            "unstack",
            "unique_all",
            "unique_counts",
            "unique_inverse",
            "unique_values",
        )
    },
    np.astype: _astype,
    np.result_type: _result_type,
    np.can_cast: lambda from_, to, casting="safe": np.can_cast(from_.dtype, to, casting),
    np.copy: lambda a, order="K", subok=False: a.copy(),
    np.empty_like: _like(creation.empty),
    np.zeros_like: _like(creation.zeros),
    np.ones_like: _like(xp.ones),
    np.full_like: _full_like,
    np.tril: lambda m, k=0: xp.tril(m, k=k),
    np.triu: lambda m, k=0: xp.triu(m, k=k),
    np.meshgrid: lambda *xi, indexing="xy": tuple(xp.meshgrid(*xi, indexing=indexing)),
    np.concatenate: _concatenate,
    np.stack: _stack,
    np.vstack: _vstack,
    np.hstack: _hstack,
    np.reshape: _reshape,
    np.ravel: lambda a, order="C": _reshape(a, -1, order),
    np.squeeze: _squeeze,
    np.expand_dims: lambda a, axis: xp.expand_dims(a, axis),
    np.broadcast_to: lambda array, shape, subok=False: xp.broadcast_to(array, shape),
    np.broadcast_arrays: lambda *args, subok=False: tuple(xp.broadcast_arrays(*args)),
    np.transpose: lambda a, axes=None: a.T if axes is None else xp.permute_dims(a, axes),
    np.swapaxes: _swapaxes,
    np.moveaxis: lambda a, source, destination: xp.moveaxis(a, source, destination),
    np.flip: lambda m, axis=None: xp.flip(m, axis=axis),
    np.roll: lambda a, shift, axis=None: xp.roll(a, shift, axis=axis),
    np.tile: lambda A, reps: xp.tile(A, reps),
    np.repeat: lambda a, repeats, axis=None: xp.repeat(a, repeats, axis=axis),
    np.take: _take,
    np.take_along_axis: _take_along_axis,
    np.sort: _sorting(xp.sort),
    np.argsort: _sorting(xp.argsort),
    np.searchsorted: lambda a, v, side="left", sorter=None: xp.searchsorted(
        a, v, side=side, sorter=sorter
    ),
    np.unique: _unique,
    np.shape: lambda a: a.shape,
    np.ndim: lambda a: a.ndim,
    np.size: _size,
    np.iscomplexobj: lambda x: x.dtype.kind == "c",
    np.isrealobj: lambda x: x.dtype.kind != "c",
    # NumPy passes these on if they are given `like=tensor`, but does not say which tensor.
    np.asarray: lambda a, dtype=None, order=None, *, copy=None: creation.asarray(
        a, dtype, copy=copy
    ),
    np.array: _array,
    np.empty: lambda shape, dtype=None, order="C": creation.empty(shape, dtype),
    np.zeros: lambda shape, dtype=None, order="C": creation.zeros(shape, dtype),
    np.ones: lambda shape, dtype=None, order="C", device=None: xp.ones(shape, dtype, device=device),
    np.full: lambda shape, fill_value, dtype=None, order="C", device=None: xp.full(
        shape, fill_value, dtype=dtype, device=device
    ),
    np.arange: xp.arange,
    np.eye: lambda N, M=None, k=0, dtype=None, order="C", device=None: xp.eye(
        N, M, k=k, dtype=dtype, device=device
    ),
}
METHODS: dict[str, Function] = {
    "conj": xp.conj,
    "fill": lambda a, value: a.__setitem__(..., value),
    "flatten": _flatten,
    "sort": _sort_in_place,
    "view": _view,
}
