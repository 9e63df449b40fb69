"""Products of vectors, matrices and tensors, and the diagonals of matrices."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from .._base.dtypes import DataType
from .._base.errors import brief
from .._ops.private import statistics as formulas
from .._ops.private.elementwise import joint_shape
from .._tensor.tensor import Tensor
from .._tensor.view import new_beside, restrided
from . import statistics
from .arguments import axes_of, axis_of, diagonal_number, dtype_of, tensor, tensors, whole_number
from .dtypes import as_type, common_type
from .elementwise import multiply, subtract
from .errors import bad_value
from .launching import compute, run_declared
from .manipulation import broadcast_arrays, moveaxis, reshape, stack

if TYPE_CHECKING:
    from .._base.dtypes import AnyDtype


def matmul(x1: Tensor, x2: Tensor, /) -> Tensor:
    """The product of the matrices in the last two axes. The axes before those broadcast, and a
    vector is a row on the left and a column on the right."""
    x1, x2 = tensors("matmul", (x1, x2))
    if not (x1.ndim and x2.ndim) or x1.shape[-1] != x2.shape[-2:][0]:
        raise bad_value(
            f"matmul: the shapes are {x1.shape} and {x2.shape}. "
            "Give x1 as many columns as x2 has rows."
        )
    batch = joint_shape("matmul", [x1.shape[:-2], x2.shape[:-2]])
    shape = (*batch, *x1.shape[-2:-1], *(x2.shape[-1:] if x2.ndim > 1 else ()))
    dtype = common_type(x1, x2)
    working = DataType.INT64 if dtype is DataType.BOOL else dtype
    result = new_beside(x1, working, shape)
    run_declared("Matmul", as_type("cast", x1, working), as_type("cast", x2, working), result, 0)
    return as_type("cast", result, dtype)


def tensordot(
    x1: Tensor, x2: Tensor, /, *, axes: int | tuple[Sequence[int], Sequence[int]] = 2
) -> Tensor:
    """Sums of products over pairs of axes: those listed, or the last of x1 and first of x2."""
    x1, x2 = tensors("tensordot", (x1, x2))
    if not isinstance(axes, (tuple, list)):
        count = whole_number("tensordot: axes", axes, 0)
        axes = range(-count, 0), range(count)
    elif len(axes) != 2:
        raise bad_value(
            f"tensordot: axes is {brief(axes)}. Give a count, or the axes of x1 and of x2."
        )
    left, right = axes_of("tensordot", axes[0], x1.ndim), axes_of("tensordot", axes[1], x2.ndim)
    depth = [x1.shape[axis] for axis in left]
    if depth != [x2.shape[axis] for axis in right]:
        raise bad_value(
            f"tensordot: axes {left} of shape {x1.shape} meet axes {right} of shape {x2.shape}. "
            "Pair axes of equal extents."
        )
    x1, x2 = moveaxis(x1, left, range(-len(left), 0)), moveaxis(x2, right, range(len(right)))
    rows, columns, inner = x1.shape[: x1.ndim - len(left)], x2.shape[len(right) :], math.prod(depth)
    product = matmul(
        reshape(x1, (math.prod(rows), inner)), reshape(x2, (inner, math.prod(columns)))
    )
    return product.reshape((*rows, *columns))


def _vectors_last(name: str, x1: Tensor, x2: Tensor, axis: int) -> tuple[Tensor, Tensor]:
    a, b = (moveaxis(x, axis_of(name, axis, x.ndim), -1) for x in tensors(name, (x1, x2)))
    if a.shape[-1] != b.shape[-1]:
        raise bad_value(
            f"{name}: the vectors have {a.shape[-1]} and {b.shape[-1]} elements. Make them equal."
        )
    joint_shape(name, [a.shape, b.shape])
    return a, b


def vecdot(x1: Tensor, x2: Tensor, /, *, axis: int = -1) -> Tensor:
    """The sum of conj(x1) x2 along an axis. The others broadcast."""
    x1, x2 = _vectors_last("vecdot", x1, x2, axis)
    return compute("vecdot", formulas.dot, x1, x2, dtype=common_type(x1, x2))


def cross(x1: Tensor, x2: Tensor, /, *, axis: int = -1) -> Tensor:
    """The cross product of vectors of three elements along an axis. The others broadcast."""
    a, b = broadcast_arrays(*_vectors_last("cross", x1, x2, axis))
    if a.shape[-1] != 3:
        raise bad_value(f"cross: the vectors have {a.shape[-1]} elements. Give them 3.")
    parts = [
        subtract(multiply(a[..., i], b[..., j]), multiply(a[..., j], b[..., i]))
        for i, j in ((1, 2), (2, 0), (0, 1))
    ]
    return stack(parts, axis=axis)


def outer(x1: Tensor, x2: Tensor, /) -> Tensor:
    """The matrix of the products of two vectors' elements."""
    x1, x2 = tensors("outer", (x1, x2))
    if (x1.ndim, x2.ndim) != (1, 1):
        raise bad_value(f"outer: the shapes are {x1.shape} and {x2.shape}. Give each one axis.")
    return multiply(x1[:, None], x2)


def diagonal(x: Tensor, /, *, offset: int = 0) -> Tensor:
    """A view of a diagonal of each matrix, counted upwards from the main one."""
    if tensor("diagonal: x", x).ndim < 2:
        raise bad_value(f"diagonal: x has shape {x.shape}. Give it at least two axes.")
    offset = diagonal_number("diagonal: offset", offset)
    corner = x[..., max(-offset, 0) :, max(offset, 0) :]
    shape, steps = (*x.shape[:-2], min(corner.shape[-2:])), (*x.strides[:-2], sum(x.strides[-2:]))
    return restrided(corner, dtype_of(x), shape, steps)


def trace(x: Tensor, /, *, offset: int = 0, dtype: AnyDtype | None = None) -> Tensor:
    """The sum of a diagonal of each matrix, with dtypes as for `sum`."""
    return statistics.sum(diagonal(x, offset=offset), axis=-1, dtype=dtype)
