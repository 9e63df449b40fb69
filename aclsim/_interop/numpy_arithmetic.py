"""NumPy's ufuncs, reductions and products, with its arguments, over the array functions."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .._array_api import namespace as xp
from .._array_api.arguments import dtype_of, tensors, whole_number
from .._array_api.dtypes import as_type, check_casting, common_type
from .._array_api.elementwise import apply, clipped
from .._array_api.errors import bad_value, host_only
from .._array_api.launching import assign
from .._base.dtypes import DataType, data_type, numpy_dtype
from .._base.errors import AclError, brief
from .._ops.private.elementwise import FORMULAS
from .._planning.dtype_rules import is_inexact
from .._tensor.tensor import Tensor

Function = Callable[..., Any]


def understood(what: str, dtype: Any) -> DataType:
    """To NumPy, "float" is float64."""
    try:
        return data_type("dtype", float if isinstance(dtype, str) and dtype == "float" else dtype)
    except AclError:
        raise host_only(f"{what} in dtype {brief(dtype)}") from None


def on_device(what: str, x: Any) -> Tensor:
    if not isinstance(x, Tensor):
        raise host_only(f"{what} with a host {type(x).__name__}")
    return x


def deliver(what: str, result: Tensor, out: Any, casting: Any = "unsafe") -> Tensor:
    if out is None:
        return result
    if on_device(what, out).shape != result.shape:
        raise bad_value(f"{what}: out has shape {out.shape}. Give it shape {result.shape}.")
    check_casting(what, dtype_of(result), dtype_of(out), casting)
    return assign(what, out, result)


def _ufunc(name: str) -> Function:
    def call(
        *inputs: Any, out: Any = None, dtype: Any = None, casting: Any = "same_kind"
    ) -> Tensor:
        into = None if out is None else on_device(name, out)
        return apply(
            name, inputs, into, None if dtype is None else understood(name, dtype), casting
        )

    return call


def _axes(a: Tensor, axis: Any) -> Any:
    """NumPy lets axis 0 or -1 reduce a 0-d array."""
    return None if not a.ndim and type(axis) is int and axis in (0, -1) else axis


def _dtype_asked(what: str, a: Tensor, dtype: Any, out: Any) -> DataType | None:
    on_device(what, a)
    if dtype is not None:
        return understood(what, dtype)
    return None if out is None else common_type(a, on_device(what, out))


def _totalling(function: Function, default_axis: int | None = None) -> Function:
    what = function.__name__

    def reduce(
        a: Tensor,
        axis: Any = default_axis,
        dtype: Any = None,
        out: Any = None,
        keepdims: Any = False,
    ) -> Tensor:
        kind = _dtype_asked(what, a, dtype, out)
        return deliver(
            what, function(a, axis=_axes(a, axis), dtype=kind, keepdims=bool(keepdims)), out
        )

    return reduce


def _reducing(function: Function) -> Function:
    what = function.__name__

    def reduce(a: Tensor, axis: Any = None, out: Any = None, keepdims: Any = False) -> Tensor:
        return deliver(
            what, function(on_device(what, a), axis=_axes(a, axis), keepdims=bool(keepdims)), out
        )

    return reduce


def _ufunc_reducing(function: Function) -> Function:
    def reduce(
        a: Tensor, axis: Any = 0, dtype: Any = None, out: Any = None, keepdims: Any = False
    ) -> Tensor:
        x = (
            a
            if dtype is None
            else as_type("cast", on_device("reduce", a), understood("reduce", dtype))
        )
        result: Tensor = _reducing(function)(x, axis, out, keepdims)
        return result

    return reduce


def _mean(
    a: Tensor, axis: Any = None, dtype: Any = None, out: Any = None, keepdims: Any = False
) -> Tensor:
    if dtype is None:
        return deliver(
            "mean", xp.mean(on_device("mean", a), axis=axis, keepdims=bool(keepdims)), out
        )
    kind = understood("mean", dtype)
    result = xp.mean(
        as_type("cast", on_device("mean", a), kind), axis=axis, keepdims=bool(keepdims)
    )
    return deliver("mean", as_type("cast", result, kind), out)


def _spreading(function: Function) -> Function:
    what = function.__name__

    def spread(
        a: Tensor, axis: Any = None, dtype: Any = None, out: Any = None, ddof: Any = 0,
        keepdims: Any = False, *, correction: Any = None,
    ) -> Tensor:  # fmt: skip
        x = on_device(what, a)
        kind = None if dtype is None else understood(what, dtype)
        if kind is not None and is_inexact(kind):
            x = as_type("cast", x, common_type(x, np.zeros((), numpy_dtype(kind))))
        result = function(
            x,
            axis=axis,
            correction=ddof if correction is None else correction,
            keepdims=bool(keepdims),
        )
        return deliver(what, result if kind is None else as_type("cast", result, kind), out)

    return spread


def _running(
    function: Function, default_axis: int | None = None, flattens: bool = True
) -> Function:
    what = function.__name__

    def run(
        a: Tensor,
        axis: Any = default_axis,
        dtype: Any = None,
        out: Any = None,
        *,
        include_initial: bool = False,
    ) -> Tensor:
        kind = _dtype_asked(what, a, dtype, out)
        x = xp.reshape(a, -1) if axis is None and flattens else a
        return deliver(
            what, function(x, axis=axis, dtype=kind, include_initial=include_initial), out
        )

    return run


def matmul(x1: Any, x2: Any, out: Any = None) -> Tensor:
    return deliver("matmul", xp.matmul(x1, x2), out, "same_kind")


def _dot(a: Any, b: Any, out: Any = None) -> Tensor:
    a, b = tensors("dot", (a, b))
    if not (a.ndim and b.ndim):
        return deliver("dot", xp.multiply(a, b), out, "no")
    return deliver("dot", xp.tensordot(a, b, axes=([-1], [max(b.ndim - 2, 0)])), out, "no")


def _round(a: Tensor, decimals: Any = 0, out: Any = None) -> Tensor:
    places = whole_number("round: decimals", decimals)
    if not places or (places > 0 and not is_inexact(dtype_of(on_device("round", a)))):
        return deliver("round", xp.round(a), out, "same_kind")
    scale = float(f"1e{abs(places)}")
    scale_up, scale_back = (xp.multiply, xp.divide) if places > 0 else (xp.divide, xp.multiply)
    result = scale_back(xp.round(scale_up(a, scale)), scale)
    return deliver("round", as_type("cast", result, dtype_of(a)), out, "same_kind")


def _clip(
    a: Any,
    a_min: Any = None,
    a_max: Any = None,
    out: Any = None,
    *,
    min: Any = None,
    max: Any = None,
) -> Tensor:
    result = clipped(a, min if a_min is None else a_min, max if a_max is None else a_max)
    return deliver("clip", result, out, "same_kind")


def _where(condition: Any, *choices: Any) -> Any:
    if len(choices) == 1:
        raise bad_value("where has x but no y. Give both, or neither.")
    return xp.where(condition, *choices) if choices else xp.nonzero(condition)


def _isclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: bool = False) -> Tensor:
    a, b = tensors("isclose", (a, b))
    b = xp.multiply(b, 1.0)
    is_near = xp.less_equal(xp.abs(xp.subtract(a, b)), xp.add(atol, xp.multiply(rtol, xp.abs(b))))
    is_close = xp.logical_or(xp.logical_and(is_near, xp.isfinite(b)), xp.equal(a, b))
    return (
        xp.logical_or(is_close, xp.logical_and(xp.isnan(a), xp.isnan(b))) if equal_nan else is_close
    )


def _allclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: bool = False) -> bool:
    return bool(xp.all(_isclose(a, b, rtol, atol, equal_nan)))


def _array_equal(a1: Any, a2: Any) -> bool:
    a1, a2 = tensors("array_equal", (a1, a2))
    return a1.shape == a2.shape and bool(xp.all(xp.equal(a1, a2)))


UFUNCS: dict[tuple[Any, str], Function] = {
    **{(getattr(np, name), "__call__"): _ufunc(name) for name in FORMULAS},
    (np.divmod, "__call__"): lambda x1, x2: (xp.floor_divide(x1, x2), xp.remainder(x1, x2)),
    (np.matmul, "__call__"): matmul,
    (np.vecdot, "__call__"): xp.vecdot,
    (np.add, "reduce"): _totalling(xp.sum, 0),
    (np.multiply, "reduce"): _totalling(xp.prod, 0),
    (np.maximum, "reduce"): _ufunc_reducing(xp.max),
    (np.minimum, "reduce"): _ufunc_reducing(xp.min),
    (np.logical_and, "reduce"): _ufunc_reducing(xp.all),
    (np.logical_or, "reduce"): _ufunc_reducing(xp.any),
    (np.add, "accumulate"): _running(xp.cumulative_sum, 0),
    (np.multiply, "accumulate"): _running(xp.cumulative_prod, 0),
}
FUNCTIONS: dict[Any, Function] = {
    np.sum: _totalling(xp.sum),
    np.prod: _totalling(xp.prod),
    np.mean: _mean,
    np.var: _spreading(xp.var),
    np.std: _spreading(xp.std),
    **{
        getattr(np, name): _reducing(getattr(xp, name))
        for name in ("max", "min", "all", "any", "argmax", "argmin", "count_nonzero")
    },
    np.amax: _reducing(xp.max),
    np.amin: _reducing(xp.min),
    np.cumsum: _running(xp.cumulative_sum),
    np.cumprod: _running(xp.cumulative_prod),
    np.cumulative_sum: _running(xp.cumulative_sum, flattens=False),
    np.cumulative_prod: _running(xp.cumulative_prod, flattens=False),
    np.diff: lambda a, n=1, axis=-1, prepend=None, append=None: xp.diff(
        a, axis=axis, n=n, prepend=prepend, append=append
    ),
    np.dot: _dot,
    np.tensordot: lambda a, b, axes=2: xp.tensordot(a, b, axes=axes),
    np.round: _round,
    np.around: _round,
    np.clip: _clip,
    np.where: _where,
    np.real: lambda val: xp.real(val),
    np.imag: lambda val: xp.imag(val),
    np.isclose: _isclose,
    np.allclose: _allclose,
    np.array_equal: _array_equal,
}
