"""Reductions and running results. Sums, means and variances are added up in float64."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from .._base.dtypes import PART_OF, DataType
from .._base.errors import flag
from .._base.layout import Shape
from .._ops.private import statistics
from .._planning.dtype_rules import is_inexact
from .._planning.inferred import Function
from .._planning.scalars import from_number
from .._tensor.tensor import Tensor
from .arguments import (
    Axes,
    axes_of,
    axis_of,
    dtype_of,
    only_axis,
    real_number,
    real_tensor,
    tensor,
    whole_number,
)
from .dtypes import UNSIGNED, chosen, inexact
from .elementwise import apply
from .errors import bad_value
from .launching import compute, copied
from .manipulation import broadcast_to, cut, joined, listed, reshape

if TYPE_CHECKING:
    from .._base.dtypes import AnyDtype


@lru_cache(maxsize=1024)
def _left_of(shape: Shape, axes: Shape, keeps: bool) -> Shape:
    return tuple(
        [1 if axis in axes else n for axis, n in enumerate(shape) if keeps or axis not in axes]
    )


def reduced(name: str, x: Tensor, axis: Axes, keepdims: bool) -> tuple[Shape, Shape]:
    """The axes that go, and the shape that is left."""
    axes = tuple(sorted(axes_of(name, axis, tensor(f"{name}: x", x).ndim)))
    return axes, _left_of(x.shape, axes, flag(f"{name}: keepdims", keepdims))


def _reduce(
    name: str, function: Function, x: Tensor, axis: Axes, keepdims: bool, **more: Any
) -> Tensor:
    axes, shape = reduced(name, x, axis, keepdims)
    return compute(name, function, x, axes=axes, shape=shape, **more)


def _dtype_of_total(name: str, x: Tensor, dtype: AnyDtype | None) -> DataType:
    own = dtype_of(tensor(f"{name}: x", x))
    widest = DataType.UINT64 if own in UNSIGNED else DataType.INT64
    return chosen(name, dtype, own if is_inexact(own) else widest)


def sum(
    x: Tensor, /, *, axis: Axes = None, dtype: AnyDtype | None = None, keepdims: bool = False
) -> Tensor:
    """The sum of the elements, each cast to `dtype`. Integers give int64 or uint64."""
    kind, (axes, shape) = _dtype_of_total("sum", x, dtype), reduced("sum", x, axis, keepdims)
    return compute("reduce_sum", statistics.total, x, axes=axes, shape=shape, dtype=kind)


def prod(
    x: Tensor, /, *, axis: Axes = None, dtype: AnyDtype | None = None, keepdims: bool = False
) -> Tensor:
    """The product, with dtypes as for `sum`."""
    return _reduce(
        "prod", statistics.product, x, axis, keepdims, dtype=_dtype_of_total("prod", x, dtype)
    )


def mean(x: Tensor, /, *, axis: Axes = None, keepdims: bool = False) -> Tensor:
    """The mean, which is NaN for no elements. Integers give float64."""
    dtype = inexact(dtype_of(tensor("mean: x", x)))
    return _reduce("mean", statistics.mean, x, axis, keepdims, dtype=dtype)


def _spread(name: str, x: Tensor, axis: Axes, correction: float, keepdims: bool) -> Tensor:
    axes, shape = reduced(name, x, axis, keepdims)
    correction = real_number(f"{name}: correction", correction)
    count, dtype = math.prod([x.shape[each] for each in axes]), inexact(dtype_of(x))
    freedom = from_number(DataType.DOUBLE, count - correction if count > correction else math.nan)
    return compute(
        name, statistics.variance, x, freedom,
        axes=axes, shape=shape, dtype=PART_OF.get(dtype, dtype), takes_root=name == "std",
    )  # fmt: skip


def var(
    x: Tensor, /, *, axis: Axes = None, correction: float = 0.0, keepdims: bool = False
) -> Tensor:
    """Squared deviations over their count less `correction`, or NaN unless that is positive."""
    return _spread("var", x, axis, correction, keepdims)


def std(
    x: Tensor, /, *, axis: Axes = None, correction: float = 0.0, keepdims: bool = False
) -> Tensor:
    """The square root of `var`."""
    return _spread("std", x, axis, correction, keepdims)


def _check_has_elements(name: str, x: Tensor, axes: Shape) -> None:
    if 0 in [x.shape[axis] for axis in axes]:
        raise bad_value(f"{name}: x has shape {x.shape}. Reduce axes that are not empty.")


def _extreme(name: str, x: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    axes, shape = reduced(name, real_tensor(name, x), axis, keepdims)
    _check_has_elements(name, x, axes)
    return compute(name, statistics.extreme, x, axes=axes, shape=shape, is_largest=name == "max")


def max(x: Tensor, /, *, axis: Axes = None, keepdims: bool = False) -> Tensor:
    """The largest element, or NaN if there is one."""
    return _extreme("max", x, axis, keepdims)


def min(x: Tensor, /, *, axis: Axes = None, keepdims: bool = False) -> Tensor:
    """The smallest element, or NaN if there is one."""
    return _extreme("min", x, axis, keepdims)


def _place_of_extreme(name: str, x: Tensor, axis: int | None, keepdims: bool) -> Tensor:
    axis = None if axis is None else whole_number(f"{name}: axis", axis)
    axes, shape = reduced(name, real_tensor(name, x), axis, keepdims)
    _check_has_elements(name, x, axes)
    x, axis = (reshape(x, -1), 0) if axis is None else (x, axes[0])
    return compute(
        name, statistics.place_of_extreme, x, axis=axis, shape=shape, is_largest=name == "argmax"
    )


def argmax(x: Tensor, /, *, axis: int | None = None, keepdims: bool = False) -> Tensor:
    """The index of the first NaN, or else of the first largest element."""
    return _place_of_extreme("argmax", x, axis, keepdims)


def argmin(x: Tensor, /, *, axis: int | None = None, keepdims: bool = False) -> Tensor:
    """The index of the first NaN, or else of the first smallest element."""
    return _place_of_extreme("argmin", x, axis, keepdims)


def all(x: Tensor, /, *, axis: Axes = None, keepdims: bool = False) -> Tensor:
    """Whether no element is zero."""
    return _reduce("all", statistics.all_of, x, axis, keepdims)


def any(x: Tensor, /, *, axis: Axes = None, keepdims: bool = False) -> Tensor:
    """Whether some element is not zero."""
    return _reduce("any", statistics.any_of, x, axis, keepdims)


def count_nonzero(x: Tensor, /, *, axis: Axes = None, keepdims: bool = False) -> Tensor:
    """How many elements are not zero."""
    return _reduce("count_nonzero", statistics.count_nonzero, x, axis, keepdims)


def _running(
    name: str, x: Tensor, axis: int | None, dtype: AnyDtype | None, starts: bool
) -> Tensor:
    kind, x = _dtype_of_total(name, x, dtype), x if x.ndim else x[None]
    return compute(
        name, statistics.running, x, axis=only_axis(name, axis, x.ndim), dtype=kind,
        multiplies=name == "cumulative_prod", starts=flag(f"{name}: include_initial", starts),
    )  # fmt: skip


def cumulative_sum(
    x: Tensor,
    /,
    *,
    axis: int | None = None,
    dtype: AnyDtype | None = None,
    include_initial: bool = False,
) -> Tensor:
    """Running sums, with dtypes as for `sum`. `include_initial` puts a 0 first."""
    return _running("cumulative_sum", x, axis, dtype, include_initial)


def cumulative_prod(
    x: Tensor,
    /,
    *,
    axis: int | None = None,
    dtype: AnyDtype | None = None,
    include_initial: bool = False,
) -> Tensor:
    """Running products, with dtypes as for `sum`. `include_initial` puts a 1 first."""
    return _running("cumulative_prod", x, axis, dtype, include_initial)


def diff(
    x: Tensor,
    /,
    *,
    axis: int = -1,
    n: int = 1,
    prepend: Tensor | None = None,
    append: Tensor | None = None,
) -> Tensor:
    """Each element less the one before it, `n` times over, after any ends are put on."""
    axis, n = axis_of("diff", axis, tensor("diff: x", x).ndim), whole_number("diff: n", n, 0)
    parts = listed("diff", [each for each in (prepend, x, append) if each is not None])
    edge = (*x.shape[:axis], 1, *x.shape[axis + 1 :])
    parts = [each if each.ndim else broadcast_to(each, edge) for each in parts]
    result = joined("diff", parts, axis) if len(parts) > 1 else x
    if n >= result.shape[axis] or not result.size:
        return copied("diff", cut(result, axis, slice(n, None)))
    name = "not_equal" if dtype_of(result) is DataType.BOOL else "subtract"
    for _ in range(n):
        result = apply(name, [cut(result, axis, slice(1, None)), cut(result, axis, slice(-1))])
    return copied("diff", x) if result is x else result
