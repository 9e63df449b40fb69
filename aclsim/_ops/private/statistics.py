"""The reductions and running results of the array API, for every dtype and for empty tensors.

`axes` are not negative, and may be none. `shape` is the result's.
"""

import math

from ..._base.dtypes import PART_OF, DataType
from ..._base.layout import Shape
from ..._planning import reductions
from ..._planning.functions import complex_of, constant, power, sqrt
from ..._planning.scans import running_product, running_total
from ..._planning.symbols import Symbol
from ..._planning.tables import WIDE_UNSIGNED
from ..._planning.views import assembled, ranges_with

_BOOL, _INT64, _DOUBLE = DataType.BOOL, DataType.INT64, DataType.DOUBLE
_TOP_BIT = -(2**63)


def _with_axes(x: Symbol, axes: Shape) -> tuple[Symbol, Shape]:
    """The engine needs an axis to reduce."""
    return (x, axes) if axes else (x.reshape((*x.shape, 1)), (x.ndim,))


def total(x: Symbol, *, axes: Shape, shape: Shape, dtype: DataType) -> Symbol:
    if dtype is _BOOL:
        return any_of(x, axes=axes, shape=shape)
    if not x.size:
        return constant(0, dtype, shape)
    return reductions.total(x.to(dtype), axes, dtype).reshape(shape)


def product(x: Symbol, *, axes: Shape, shape: Shape, dtype: DataType) -> Symbol:
    if not x.size:
        return constant(1, dtype, shape)
    if dtype is _BOOL:
        return all_of(x, axes=axes, shape=shape)
    return reductions.product(x.to(dtype), axes, dtype).reshape(shape)


def count_nonzero(x: Symbol, *, axes: Shape, shape: Shape) -> Symbol:
    return total(x.to(_BOOL), axes=axes, shape=shape, dtype=_INT64)


def any_of(x: Symbol, *, axes: Shape, shape: Shape) -> Symbol:
    if not x.size:
        return constant(False, _BOOL, shape)
    return reductions.any_of(*_with_axes(x, axes)).reshape(shape)


def all_of(x: Symbol, *, axes: Shape, shape: Shape) -> Symbol:
    if not x.size:
        return constant(True, _BOOL, shape)
    return reductions.all_of(*_with_axes(x, axes)).reshape(shape)


def _signed(x: Symbol) -> Symbol:
    """In the same order, in a dtype that the engine compares."""
    return x.to(_INT64) ^ _TOP_BIT if x.dtype in WIDE_UNSIGNED else x


def extreme(x: Symbol, *, axes: Shape, shape: Shape, is_largest: bool) -> Symbol:
    if not x.size:
        return constant(0, x.dtype, shape)
    choose = reductions.largest if is_largest else reductions.smallest
    found = choose(*_with_axes(_signed(x), axes))
    return (found ^ _TOP_BIT if x.dtype in WIDE_UNSIGNED else found).to(x.dtype).reshape(shape)


def place_of_extreme(x: Symbol, *, axis: int, shape: Shape, is_largest: bool) -> Symbol:
    if not x.size:
        return constant(0, _INT64, shape)
    choose = reductions.largest_with_index if is_largest else reductions.smallest_with_index
    return choose(_signed(x), axis)[1].reshape(shape)


def _wide_mean(x: Symbol, axes: Shape) -> Symbol:
    wide = DataType.COMPLEX128 if x.is_complex else _DOUBLE
    count = float(math.prod(x.shape[axis] for axis in axes))
    return reductions.total(x.to(wide), axes, wide) / count


def mean(x: Symbol, *, axes: Shape, shape: Shape, dtype: DataType) -> Symbol:
    if not x.size:
        return constant(complex(math.nan, math.nan) if dtype in PART_OF else math.nan, dtype, shape)
    return _wide_mean(x, axes).to(dtype).reshape(shape)


def variance(
    x: Symbol, freedom: Symbol, *, axes: Shape, shape: Shape, dtype: DataType, takes_root: bool
) -> Symbol:
    """Two passes, in float64."""
    if not x.size:
        return constant(math.nan, dtype, shape)
    x, axes = _with_axes(x, axes)
    squares = constant(0, _DOUBLE)
    for part in (x.real, x.imag) if x.is_complex else (x,):
        deviations = part.to(_DOUBLE) - _wide_mean(part, axes).in_memory()
        squares += reductions.total_of_squares(deviations, axes, _DOUBLE)
    return (sqrt(squares / freedom) if takes_root else squares / freedom).to(dtype).reshape(shape)


def running(x: Symbol, *, axis: int, dtype: DataType, multiplies: bool, starts: bool) -> Symbol:
    """`starts` puts the sum or product of nothing first."""
    result = (running_product if multiplies else running_total)(x.to(dtype), axis)
    if not starts:
        return result
    shape = (*x.shape[:axis], x.shape[axis] + 1, *x.shape[axis + 1 :])
    first, rest = (ranges_with(shape, axis, each) for each in (range(1), range(1, shape[axis])))
    return assembled(dtype, shape, [(first, constant(int(multiplies), dtype)), (rest, result)])


def dot(x1: Symbol, x2: Symbol, *, dtype: DataType) -> Symbol:
    """Along the last axis, with `x1` conjugated. Halves are multiplied in float32."""
    x1, x2 = x1.to(dtype), x2.to(dtype)
    terms = (complex_of(x1.real, -x1.imag) if x1.is_complex else x1) * x2
    wide = dtype if dtype is _BOOL else terms.dtype
    return total(terms, axes=(terms.ndim - 1,), shape=terms.shape[:-1], dtype=wide).to(dtype)


def norm(
    x: Symbol, order: Symbol | None = None, *, axes: Shape, shape: Shape, dtype: DataType
) -> Symbol:
    """In float64. With no `order`, the Euclidean one."""
    if not x.size:
        zero = constant(0, _DOUBLE, shape)
        return (zero if order is None else power(zero, 1 / order)).to(dtype)
    x, axes = _with_axes(x, axes)
    if order is None:
        parts = (x.real, x.imag) if x.is_complex else (x,)
        squares = [reductions.total_of_squares(each.to(_DOUBLE), axes, _DOUBLE) for each in parts]
        return sqrt(sum(squares[1:], squares[0])).to(dtype).reshape(shape)
    sizes = abs(x.to(DataType.COMPLEX128 if x.is_complex else _DOUBLE))
    return (
        power(reductions.total(power(sizes, order), axes, _DOUBLE), 1 / order)
        .to(dtype)
        .reshape(shape)
    )
