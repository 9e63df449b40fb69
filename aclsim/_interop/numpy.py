"""NumPy's functions on tensors, with NumPy's meanings. Nothing here computes on the host."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple

from .._base.dtypes import COMPLEXES, INTS, REALS, WIDE_UNSIGNED, DataType, data_type, numpy_dtype
from .._base.errors import AclError, AclTypeError, AclValueError, Status, brief
from .._ops.linalg.rules import FACTORED
from .._planning.checks import MOST_AXES
from .._tensor import functions
from .._tensor.refusals import host_only
from .._tensor.tensor import Tensor
from .._tensor.view import copy_view, new_beside, operand_of, restrided

_SIGNED = dict(zip(WIDE_UNSIGNED, (DataType.INT16, DataType.INT32, DataType.INT64), strict=True))


def _operand(what: str, x: Any) -> Any:
    if not isinstance(x, Tensor):
        raise host_only(f"{what} with a host {type(x).__name__}")
    if x.ndim > MOST_AXES:
        raise host_only(f"{what} of {x.ndim} axes")
    return x


def _kind(what: str, dtype: Any) -> DataType:
    try:
        return data_type("dtype", dtype if isinstance(dtype, DataType) else _understood(dtype))
    except AclError:
        raise host_only(f"{what} in dtype {brief(dtype)}") from None


def _understood(dtype: Any) -> Any:
    return np.dtype(float) if isinstance(dtype, str) and dtype == "float" else dtype


def _dtype(x: Tensor) -> DataType:
    return operand_of(x).layout.dtype


def _as(x: Tensor, dtype: DataType) -> Tensor:
    return x if _dtype(x) is dtype else functions.cast(x, dtype)


def _relabelled(x: Tensor, dtype: DataType) -> Tensor:
    if _dtype(x) is dtype:
        return x
    return restrided(x, dtype, x.shape, x.strides)


def _deliver(what: str, result: Tensor, out: Any) -> Tensor:
    if out is None:
        return result
    if _operand(what, out).shape != result.shape:
        raise AclValueError(
            Status.INVALID, f"{what}: out has shape {out.shape}. Give it shape {result.shape}."
        )
    return functions.cast(result, _dtype(out), out=out)


def _check_casting(what: str, source: np.dtype[Any], target: np.dtype[Any], casting: Any) -> None:
    if not np.can_cast(source, target, casting):
        raise AclTypeError(
            Status.INVALID,
            f"{what}: {source} does not cast to {target} by rule {casting!r}. Relax `casting`.",
        )


_SUM_DTYPES = dict.fromkeys((*INTS, DataType.BOOL), DataType.INT64) | dict.fromkeys(
    (*WIDE_UNSIGNED, DataType.UINT8), DataType.UINT64
)


def sum(
    a: Tensor, axis: Any = None, dtype: Any = None, out: Any = None, keepdims: Any = False
) -> Tensor:
    source, rank = _dtype(_operand("sum", a)), a.ndim
    if dtype is not None:
        kind = _kind("sum", dtype)
    elif out is not None:
        kind = _kind("sum", np.result_type(a.dtype, _operand("sum", out).dtype))
    else:
        kind = _SUM_DTYPES.get(source, source)
    axes = axis
    if axis is not None and not (type(axis) is int and -rank <= axis < rank):
        axes = normalize_axis_tuple(axis, max(rank, np.isscalar(axis)))
    if axes == ():  # which to aclnn would mean every axis
        return _deliver("sum", functions.cast(a, kind), out)
    # ReduceSum has no wide unsigned types, but signed ones wrap to the same bits.
    working = _SIGNED.get(kind, kind)
    if source in _SIGNED or (kind in _SIGNED and source not in (*INTS, DataType.BOOL)):
        a = _relabelled(_as(a, kind), working)
    if kind in COMPLEXES and not a.size:  # nor can it make complex zeros
        total = functions.cast(functions.reduce_sum(a, axes, bool(keepdims), DataType.FLOAT), kind)
    else:
        total = _relabelled(functions.reduce_sum(a, axes, bool(keepdims), working), kind)
    return _deliver("sum", total, out)


def _add_reduce(
    array: Tensor, axis: Any = 0, dtype: Any = None, out: Any = None, keepdims: Any = False
) -> Tensor:
    return sum(array, axis, dtype, out, keepdims)


@cache
def _log1p_dtype(source: np.dtype[Any]) -> DataType:
    return _kind("log1p", np.log1p.resolve_dtypes((source, None))[1])


def _log1p(x: Tensor, out: Any = None, dtype: Any = None, casting: Any = "same_kind") -> Tensor:
    source = _dtype(_operand("log1p", x))
    kind = _log1p_dtype(x.dtype) if dtype is None else _kind("log1p", dtype)
    if kind not in REALS:
        raise host_only(f"log1p in {numpy_dtype(kind)}")
    if dtype is not None:
        _check_casting("log1p", x.dtype, numpy_dtype(kind), casting)
    if source not in (*INTS, DataType.BOOL):
        x = _as(x, kind)
    if out is None:
        return functions.log1p(x, out=None if _dtype(x) is kind else new_beside(x, kind, x.shape))
    _check_casting("log1p", numpy_dtype(kind), _operand("log1p", out).dtype, casting)
    x = _broadcast_to(x, out.shape)
    if _dtype(out) is kind and (
        out is x or operand_of(out).allocation is not operand_of(x).allocation
    ):
        return functions.log1p(x, out=out)
    return _deliver("log1p", functions.log1p(x, out=new_beside(x, kind, x.shape)), out)


class SlogdetResult(NamedTuple):
    sign: Any
    logabsdet: Any


def _slogdet(a: Tensor) -> SlogdetResult:
    if a.ndim < 2 or a.shape[-1] != a.shape[-2]:
        raise np.linalg.LinAlgError(f"slogdet: a has shape {a.shape}. Give square matrices.")
    if a.dtype.kind in "biu":
        a = functions.cast(_operand("slogdet", a), DataType.DOUBLE)
    elif _dtype(a) not in FACTORED:
        raise host_only(f"slogdet in {a.dtype}")
    return SlogdetResult(*functions.slogdet(a))


def astype(x: Tensor, dtype: Any, *, casting: Any = "unsafe", copy: bool = True) -> Tensor:
    kind = _kind("astype", dtype)
    _check_casting("astype", x.dtype, numpy_dtype(kind), casting)
    return functions.cast(_operand("astype", x), kind) if copy else _as(x, kind)


def _concatenate(
    arrays: Sequence[Tensor], axis: Any = 0, out: Any = None, dtype: Any = None,
    casting: Any = "same_kind",
) -> Tensor:  # fmt: skip
    if not all(isinstance(each, Tensor) for each in arrays):
        raise host_only("concatenate of tensors with host arrays")
    parts = [each.reshape(-1) if axis is None else each for each in arrays]
    first = parts[0]
    if not first.ndim:
        raise AclValueError(Status.INVALID, "concatenate: the tensors are 0-d. Use np.stack.")
    axis = normalize_axis_index(axis or 0, first.ndim)
    if len({(x.ndim, *x.shape[:axis], *x.shape[axis + 1 :]) for x in parts}) > 1:
        raise AclValueError(
            Status.INVALID,
            f"concatenate: the shapes are {brief([each.shape for each in parts])}. "
            f"They may differ on axis {axis} only.",
        )
    wanted = dtype if out is None else _operand("concatenate", out).dtype
    kind = _kind("concatenate", _result_type(*parts) if wanted is None else wanted)
    ends = np.cumsum([each.shape[axis] for each in parts]).tolist()
    result = new_beside(first, kind, (*first.shape[:axis], ends[-1], *first.shape[axis + 1 :]))
    for part, end in zip(parts, ends, strict=True):
        _check_casting("concatenate", part.dtype, result.dtype, casting)
        place = (*[slice(None)] * axis, slice(end - part.shape[axis], end))
        copy_view(operand_of(result[place]), operand_of(part))
    return _deliver("concatenate", result, out)


def _stack(arrays: Sequence[Tensor], axis: Any = 0) -> Tensor:
    parts: list[Tensor] = [_expand_dims(_operand("stack", each), axis) for each in arrays]
    return _concatenate(parts, axis)


def _result_type(*operands: Any) -> np.dtype[Any]:
    return np.result_type(*[x.dtype if isinstance(x, Tensor) else x for x in operands])


def _reshape(a: Tensor, shape: Any, order: str = "C") -> Tensor:
    if order not in ("C", "F"):
        raise host_only(f"reshape in order {order!r}")
    return a.reshape(shape) if order == "C" else a.T.reshape(np.atleast_1d(shape)[::-1]).T


def _stand_in(x: Tensor) -> Any:
    """An array of the same shape with no memory, for NumPy to check and work out shapes on."""
    return np.broadcast_to(np.False_, x.shape)


def _expand_dims(a: Tensor, axis: Any) -> Tensor:
    return a.reshape(np.expand_dims(_stand_in(a), axis).shape)


def _reordering(function: Callable[..., Any]) -> Callable[..., Tensor]:
    """A function that permutes axes, tried on an empty array whose extents are their numbers."""

    def reorder(a: Tensor, *arguments: Any, **keywords: Any) -> Tensor:
        return a.transpose(function(np.empty(range(a.ndim)), *arguments, **keywords).shape)

    return reorder


def _broadcast_to(array: Tensor, shape: Any) -> Tensor:
    shape = np.broadcast_to(_stand_in(array), shape).shape
    if shape == array.shape:
        return array
    strides = [step * (n > 1) for n, step in zip(array.shape, array.strides, strict=True)]
    return array.as_strided(shape, [0] * (len(shape) - array.ndim) + strides)


_FUNCTIONS: dict[Any, Callable[..., Any]] = {
    np.sum: sum,
    np.linalg.slogdet: _slogdet,
    np.astype: astype,
    np.concatenate: _concatenate,
    np.stack: _stack,
    np.reshape: _reshape,
    np.ravel: lambda a, order="C": _reshape(a, -1, order),
    np.squeeze: lambda a, axis=None: a.reshape(np.squeeze(_stand_in(a), axis).shape),
    np.expand_dims: _expand_dims,
    np.broadcast_to: _broadcast_to,
    np.copy: lambda a: a.copy(),
    np.result_type: _result_type,
    np.shape: lambda a: a.shape,
    np.ndim: lambda a: a.ndim,
    np.size: lambda a, axis=None: np.size(_stand_in(a), axis),
    np.iscomplexobj: lambda x: x.dtype.kind == "c",
    np.transpose: _reordering(np.transpose),
    np.swapaxes: _reordering(np.swapaxes),
    np.moveaxis: _reordering(np.moveaxis),
}
_UFUNCS: dict[Any, Callable[..., Any]] = {
    (np.log1p, "__call__"): _log1p,
    (np.add, "reduce"): _add_reduce,
}


def call(what: str, function: Any, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
    if function is None:
        raise host_only(what)
    if keywords.get("where") is True:
        del keywords["where"]
    try:
        return function(*arguments, **keywords)
    except TypeError:
        try:
            inspect.signature(function).bind(*arguments, **keywords)
        except TypeError as error:
            raise host_only(f"{what} as it was called ({error})") from None
        raise


def array_function(function: Any, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
    name = f"{function.__module__}.{function.__name__}"
    return call(name, _FUNCTIONS.get(function), arguments, keywords)


def array_ufunc(ufunc: Any, method: str, inputs: Sequence[Any], keywords: dict[str, Any]) -> Any:
    if "out" in keywords:
        keywords["out"] = keywords["out"][0]
    name = f"numpy.{ufunc.__name__}.{method}".removesuffix(".__call__")
    return call(name, _UFUNCS.get((ufunc, method)), inputs, keywords)
