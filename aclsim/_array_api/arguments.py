"""What array functions take: tensors, numbers and axes."""

from collections.abc import Sequence
from numbers import Real
from typing import Any

import numpy as np

from .._base.dtypes import NAMES, DataType, data_type, numpy_dtype
from .._base.errors import INT64_MAX, Status, brief, integer, integers, wrong_type
from .._base.layout import Shape
from .._planning.dtype_rules import category
from .._planning.scalars import Scalar
from .._tensor.arguments import scalar_of, tensor_argument
from .._tensor.creation import asarray
from .._tensor.tensor import Tensor
from .._tensor.view import operand_of
from .errors import AclAxisError, AclOverflowError, bad_type, bad_value

Number = bool | int | float | complex
Axes = int | Sequence[int] | None
# A Python number is known by its class, since it takes the dtype of what it meets.
Kind = DataType | type

HOST_DATA = (np.ndarray, np.generic, list, tuple, range, int, float, complex)
_WEAK = (int, float, complex)


def tensor(name: str, value: object) -> Tensor:
    if not isinstance(value, Tensor):
        raise tensor_argument(name, value)
    return value


def dtype_of(x: Tensor) -> DataType:
    return operand_of(x).layout.dtype


def kind_of(value: Any) -> Kind:
    if isinstance(value, Tensor):
        return operand_of(value).layout.dtype
    if type(value) in _WEAK:
        return type(value)
    return DataType.BOOL if type(value) is bool else data_type("the dtype", value.dtype)


def device_among(name: str, values: Sequence[Any]) -> int:
    for value in values:
        if isinstance(value, Tensor):
            return value.device
    raise tensor_argument(f"{name}: x", values[0])


def tensor_or_number(name: str, value: Any, device: int) -> Any:
    """Arrays and lists are copied to the device."""
    if isinstance(value, (Tensor, bool, np.generic)) or type(value) in _WEAK:
        return value
    if not isinstance(value, HOST_DATA):
        raise wrong_type(name, value, "Pass a tensor or a number.")
    return asarray(value, device=device)


def tensors(name: str, values: Sequence[Any]) -> list[Tensor]:
    """At least one is a tensor already, and the others are copied to its device."""
    device = device_among(name, values)
    given = [tensor_or_number(f"{name}: an operand", each, device) for each in values]
    return [each if isinstance(each, Tensor) else asarray(each, device=device) for each in given]


def fits(value: int, dtype: DataType) -> bool:
    limits = np.iinfo(numpy_dtype(dtype))
    return limits.min <= value <= limits.max


def operand_for(name: str, value: Any, dtype: DataType) -> Tensor | Scalar:
    """A tensor as it is, or a number that is about to be converted to `dtype`."""
    if isinstance(value, Tensor):
        return value
    if type(value) in _WEAK and not (type(value) is float and category(dtype) > 1):
        wanted = (bool, int, float, complex)[category(dtype)]
        try:
            number: Any = wanted(value)
            if wanted is int and not fits(number, dtype):
                raise OverflowError
        except (OverflowError, TypeError, ValueError) as error:
            text = f"{name}: {NAMES[dtype]} cannot hold {brief(value)}. Use a dtype that can."
            if isinstance(error, OverflowError):
                raise AclOverflowError(Status.INVALID, text) from None
            raise (bad_type if isinstance(error, TypeError) else bad_value)(text) from None
        value = number
    return scalar_of(f"{name}: the number", value)


def real_number(name: str, value: Any) -> float:
    if not isinstance(value, Real):
        raise wrong_type(name, value, "Pass a real number.")
    try:
        return float(value)
    except OverflowError:
        text = f"{name} is {brief(value)}. Pass a number that float64 can hold."
        raise AclOverflowError(Status.INVALID, text) from None


def whole_number(name: str, value: Any, least: int = -INT64_MAX) -> int:
    return integer(name, value, least, INT64_MAX)


def diagonal_number(name: str, value: Any) -> int:
    """Any integer. One past int64 misses every matrix, as the nearest within it does."""
    return whole_number(
        name, max(-INT64_MAX, min(value, INT64_MAX)) if type(value) is int else value
    )


def axis_of(name: str, axis: Any, rank: int) -> int:
    """Counted from 0."""
    number = axis if type(axis) is int else whole_number(f"{name}: axis", axis)
    if not -rank <= number < rank:
        fix = f"Use an axis from {-rank} to {rank - 1}." if rank else "Give it an axis."
        text = f"{name}: axis is {brief(number)}, but the tensor has rank {rank}. {fix}"
        raise AclAxisError(Status.INVALID, text)
    return number % rank


def axes_of(name: str, axis: Axes, rank: int) -> Shape:
    """In the order given. None means all."""
    if axis is None:
        return tuple(range(rank))
    given = (axis,) if type(axis) is int else integers(f"{name}: axis", axis)
    axes = tuple([axis_of(name, each, rank) for each in given])
    if len(set(axes)) < len(axes):
        raise bad_value(f"{name}: axis is {given}. Name each axis once.")
    return axes


def only_axis(name: str, axis: int | None, rank: int) -> int:
    """For a function that takes None only if there is no choice."""
    if axis is None and rank > 1:
        raise bad_value(f"{name}: axis is None, but the tensor has rank {rank}. Name an axis.")
    return axis_of(name, 0 if axis is None else axis, rank)


def one_of(name: str, value: Any, choices: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise bad_value(f"{name} is {brief(value)}. Use {' or '.join(map(repr, choices))}.")
    return value


def real_tensor(name: str, value: object) -> Tensor:
    x = tensor(f"{name}: x", value)
    if category(dtype_of(x)) == 3:
        raise bad_type(f"{name}: x is {x.dtype}, which has no order. Pass its parts or its sizes.")
    return x
