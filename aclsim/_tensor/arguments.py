"""From the arguments of a Python call to the values that phase one takes, by the schema's types."""

from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any

from .._base.dtypes import DataType, data_type
from .._base.errors import (
    INT64_MAX,
    AclError,
    AclValueError,
    Status,
    brief,
    flag,
    integer,
    integers,
    wrong_type,
)
from .._kernels.runtime.arguments import Sorter
from .._kernels.runtime.binding import MOST_LISTED, Operand
from .._planning.calls import check_listed
from .._planning.declarations import Operator
from .._planning.scalars import Scalar, from_bytes, from_number
from .._planning.schema import Parameter
from .tensor import Tensor
from .view import operand_of

Reader = Callable[[str, Any], Any]
_DOUBLE, _INT64 = DataType.DOUBLE, DataType.INT64


def tensor_argument(name: str, value: object) -> AclError:
    """The error for something that is not a tensor."""
    code = Status.NULL if value is None else Status.INVALID
    return wrong_type(name, value, "Pass a tensor from aclsim.asarray.", code)


def _tensor(name: str, value: Any) -> Operand:
    if not isinstance(value, Tensor):
        raise tensor_argument(name, value)
    return operand_of(value)


def _each(read: Reader) -> Reader:
    def read_all(name: str, values: Any) -> tuple[Any, ...]:
        if isinstance(values, (str, bytes, dict, set, frozenset, Tensor)):
            raise wrong_type(name, values, "Pass a list.")
        try:
            count = len(values)
        except (TypeError, OverflowError):
            raise wrong_type(name, values, "Pass a list.") from None
        check_listed(name, count)
        return tuple([read(f"{name}[{index}]", value) for index, value in enumerate(values)])

    return read_all


def _is_0d(value: Any) -> bool:
    return getattr(value, "shape", None) == () and hasattr(value, "item")


def scalar_of(name: str, value: Any) -> Scalar:
    """A NumPy number keeps its dtype, and a Python one takes the widest of its kind."""
    if type(value) is float:
        return from_number(_DOUBLE, value)
    if type(value) is int and abs(value) <= INT64_MAX:
        return from_number(_INT64, value)
    if _is_0d(value) and hasattr(value, "tobytes"):
        if hasattr(value[()], "mask"):
            raise wrong_type(name, value, "Pass a number that is not masked.")
        return from_bytes(data_type(name, value.dtype), value[()].tobytes())
    if isinstance(value, bool):
        return from_number(DataType.BOOL, value)
    if isinstance(value, int):
        value = integer(name, value, -INT64_MAX - 1, 2**64 - 1)
        return from_number(DataType.INT64 if value <= INT64_MAX else DataType.UINT64, value)
    if isinstance(value, float):
        return from_number(DataType.DOUBLE, value)
    if isinstance(value, complex):
        return from_number(DataType.COMPLEX128, value.real, value.imag)
    if isinstance(value, Real):
        return _real(DataType.DOUBLE)(name, value)
    raise wrong_type(name, value, "Pass a Python or NumPy number.")


def _real(dtype: DataType) -> Callable[[str, Any], Scalar]:
    def read(name: str, value: Any) -> Scalar:
        number = value.item() if _is_0d(value) else value
        if not isinstance(number, Real):
            raise wrong_type(name, value, "Pass a real number.")
        try:
            return from_number(dtype, float(number))
        except OverflowError:
            raise AclValueError(
                Status.INVALID, f"{name} is {brief(value)}, too large for a C {dtype.name.lower()}."
                " Pass a smaller number, or infinity."
            ) from None  # fmt: skip

    return read


def _signed(bits: int) -> Reader:
    return lambda name, value: integer(name, value, -(1 << bits - 1), (1 << bits - 1) - 1)


def _word(name: str, value: Any) -> int:
    """As in C, -1 and 2^64 - 1 are one value."""
    number = integer(name, value, -INT64_MAX - 1, 2**64 - 1)
    return number - 2**64 if number > INT64_MAX else number


def _string(name: str, value: Any) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, value, "Pass a string.")
    return value


_READERS: dict[str, Reader] = {
    "Tensor": _tensor,
    "TensorList": _each(_tensor),
    "Scalar": scalar_of,
    "ScalarList": _each(scalar_of),
    "double": _real(DataType.DOUBLE),
    "float": _real(DataType.FLOAT),
    "Int64": lambda name, value: from_number(_INT64, _word(name, value)),
    "UInt64": lambda name, value: from_number(DataType.UINT64, _word(name, value) % 2**64),
    "IntArray": lambda name, value: integers(name, value, most_entries=MOST_LISTED),
    "BoolArray": _each(flag),
    "FloatArray": _each(_real(DataType.FLOAT)),
    "string": _string,
    "DataType": data_type,
    "bool": flag,
    "int": _signed(32),
    "int8_t": _signed(8),
    "int32_t": _signed(32),
    "int64_t": _signed(64),
    "uint64_t": _word,
}


def _reader(parameter: Parameter) -> Reader:
    read = _READERS[parameter.kind]
    if parameter.optional:
        return lambda name, value: None if value is None else read(name, value)
    return read


def _names(operator: Operator) -> list[str]:
    return [f"{operator.name}: {each.python_name}" for each in operator.parameters]


def sorter_of(operator: Operator) -> Sorter:
    readers = [*map(_reader, operator.parameters)]
    return Sorter(operator.forms, readers, _names(operator), Tensor, operand_of)


def first_missing(operator: Operator, given: Sequence[Any]) -> AclError | None:
    """This is reported ahead of any other mistake, as a null pointer is in C."""
    for parameter, name, value in zip(operator.parameters, _names(operator), given, strict=True):
        if value is None and parameter.is_required_pointer:
            return _missing(parameter, name)
    return None


def _missing(parameter: Parameter, name: str) -> AclError:
    if parameter.kind == "Tensor":
        return tensor_argument(name, None)
    wanted = {"Scalar": "a number", "string": "a string"}.get(parameter.kind, "a list, if only []")
    return wrong_type(name, None, f"Pass {wanted}.", Status.NULL)
