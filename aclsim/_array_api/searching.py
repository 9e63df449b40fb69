"""Sorting, searching and sets. A result whose size depends on the data waits for the device."""

from typing import NamedTuple

from .._base.dtypes import DataType
from .._base.errors import flag
from .._kernels.index.sort import MOST_SORTED
from .._ops.private import places
from .._tensor.tensor import Tensor
from .._tensor.view import new_beside
from .arguments import axis_of, dtype_of, one_of, real_tensor, tensor, tensors
from .dtypes import INTEGERS, common_type
from .errors import bad_value
from .launching import compute, compute_all, copied
from .manipulation import reshape


def _check_sortable(name: str, length: int) -> None:
    if length > MOST_SORTED:
        raise bad_value(f"{name}: x has {length} elements to sort. Give at most {MOST_SORTED}.")


def _ordered(name: str, x: Tensor, axis: int, descending: bool) -> Tensor:
    axis, descending = (
        axis_of(name, axis, real_tensor(name, x).ndim),
        flag(f"{name}: descending", descending),
    )
    _check_sortable(name, x.shape[axis])
    return compute(
        name, places.ordered, x, axis=axis, descending=descending, gives_indices=name == "argsort"
    )


def sort(x: Tensor, /, *, axis: int = -1, descending: bool = False, stable: bool = True) -> Tensor:
    """The elements in order along an axis. It is always stable, and NaN is the largest value."""
    return _ordered("sort", x, axis, descending)


def argsort(
    x: Tensor, /, *, axis: int = -1, descending: bool = False, stable: bool = True
) -> Tensor:
    """The indices that put the elements in the order of `sort`."""
    return _ordered("argsort", x, axis, descending)


def searchsorted(
    x1: Tensor, x2: Tensor, /, *, side: str = "left", sorter: Tensor | None = None
) -> Tensor:
    """Where each of `x2` would go in the rising vector `x1`, or in `x1[sorter]`."""
    right = one_of("searchsorted: side", side, ("left", "right")) == "right"
    sequence, values = (real_tensor("searchsorted", x) for x in tensors("searchsorted", (x1, x2)))
    if sequence.ndim != 1:
        raise bad_value(f"searchsorted: x1 has shape {sequence.shape}. Give it one axis.")
    if sorter is not None:
        order = tensors("searchsorted", (sequence, sorter))[1]
        if order.shape != sequence.shape or dtype_of(order) not in INTEGERS:
            raise bad_value(
                f"searchsorted: sorter is {order.dtype} of shape {order.shape}. "
                "Give an integer for each element of x1."
            )
        sequence = compute("searchsorted", places.picked, sequence, order, first=0)
    dtype = common_type(sequence, values)
    return compute("searchsorted", places.searched, sequence, values, dtype=dtype, right=right)


def nonzero(x: Tensor, /) -> tuple[Tensor, ...]:
    """For each axis, the indices of the elements that are not zero, in row-major order."""
    if not tensor("nonzero: x", x).ndim:
        raise bad_value("nonzero: x is 0-d. Give it an axis.")
    if not x.size:
        return tuple(new_beside(x, DataType.INT64, (x.ndim, 0)))
    count, rows = compute_all("nonzero", places.coordinates, x)
    return tuple(copied("nonzero", rows[: int(count)].T))


def distinct(
    name: str, x: Tensor, wanted: tuple[str, ...], joins_nans: bool = False
) -> list[Tensor]:
    """`wanted` names fields of `UniqueAll`."""
    _check_sortable(name, tensor(f"{name}: x", x).size)
    if x.size:
        flat = reshape(x, -1)
        counted, *results = compute_all(
            name, places.distinct, flat, joins_nans=joins_nans, wanted=wanted
        )
        count = int(counted)
    else:
        dtypes = [dtype_of(x) if field == "values" else DataType.INT64 for field in wanted]
        count, results = 0, [new_beside(x, dtype, (0,)) for dtype in dtypes]
    return [
        result.reshape(x.shape) if field == "inverse_indices" else copied(name, result[:count])
        for field, result in zip(wanted, results, strict=True)
    ]


class UniqueAll(NamedTuple):
    values: Tensor
    indices: Tensor
    inverse_indices: Tensor
    counts: Tensor


class UniqueCounts(NamedTuple):
    values: Tensor
    counts: Tensor


class UniqueInverse(NamedTuple):
    values: Tensor
    inverse_indices: Tensor


def unique_values(x: Tensor, /) -> Tensor:
    """The distinct elements, rising. No NaN equals another, and the two zeros are equal."""
    return distinct("unique_values", x, ("values",))[0]


def unique_counts(x: Tensor, /) -> UniqueCounts:
    """`unique_values`, and how often each occurs."""
    return UniqueCounts(*distinct("unique_counts", x, UniqueCounts._fields))


def unique_inverse(x: Tensor, /) -> UniqueInverse:
    """`unique_values`, and the index of each element of `x` among them."""
    return UniqueInverse(*distinct("unique_inverse", x, UniqueInverse._fields))


def unique_all(x: Tensor, /) -> UniqueAll:
    """`unique_values`, where each first occurs in the flattened `x`, the inverse and the counts."""
    return UniqueAll(*distinct("unique_all", x, UniqueAll._fields))
