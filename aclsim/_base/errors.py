"""The vendor's status numbers, the exception that carries one, and checks of plain arguments."""

import operator
import reprlib
from enum import IntEnum
from typing import Any

from .._kernels.runtime import binding


class Status(IntEnum):
    """Those that Python raises or looks for. The runtime's are in kernels/runtime/statuses.pxd."""

    BAD_ARGUMENT = 100000
    INVALID_FILE = 100003
    RT_INVALID = 107000
    INVALID_DEVICE = 107001
    FOREIGN_STREAM = 107003
    NULL = 161001
    INVALID = 161002
    NOT_SUPPORTED = 207000
    OUT_OF_MEMORY = 207001
    INTERNAL = 500000
    FAILURE = 500001
    INNER = 561000
    INNER_TILING = 561002
    INNER_NULL = 561103


class AclError(Exception):
    """A failed call. `code` is the vendor's status; `kind` names the finding, if it is one."""

    __module__ = "aclsim"

    def __init__(self, code: int, message: str, kind: str | None = None) -> None:
        super().__init__(message)
        self.code = int(code)
        self.kind = kind

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, str(self), self.kind)


# Where Python or NumPy has an exception of its own for a mistake, ours is that too.
class AclTypeError(AclError, TypeError):
    pass


class AclValueError(AclError, ValueError):
    pass


class AclIndexError(AclError, IndexError):
    pass


class AclBufferError(AclError, BufferError):
    pass


binding.raise_as(AclError, AclValueError)


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        return repr(x) if x.bit_length() <= 128 else f"a {x.bit_length()}-bit number"


_BRIEF = _Brief()
_BRIEF.maxstring = _BRIEF.maxother = 200
_BRIEF.maxtuple = _BRIEF.maxlist = 12
brief = _BRIEF.repr


def wrong_type(name: str, value: object, fix: str, code: int = Status.INVALID) -> AclError:
    library = type(value).__module__.partition(".")[0]
    what = f"a {library}.{type(value).__name__}".replace("builtins.", "")
    if value is None or isinstance(value, (int, float, str)):
        what = brief(value)
    return AclTypeError(code, f"{name} is {what}. {fix}")


def integer(name: str, value: Any, least: int, most: int, code: int = Status.INVALID) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise wrong_type(name, value, "Pass an integer.", code) from None
    if isinstance(value, bool):
        raise wrong_type(name, value, "Pass an integer.", code)
    if not least <= number <= most:
        raise AclValueError(code, f"{name} is {brief(number)}. Use a value from {least} to {most}.")
    return number


INT64_MAX = 2**63 - 1
MAX_RANK = 64


def integers(
    name: str, values: Any, least: int = -INT64_MAX - 1, most_entries: int = MAX_RANK
) -> tuple[int, ...]:
    """One integer, or a sequence. As a shape, strides or axes, it has at most one for each axis."""
    if type(values) in (tuple, list) and len(values) <= most_entries:
        for value in values:
            if type(value) is not int or not least <= value <= INT64_MAX:
                break
        else:
            return tuple(values)
    if not hasattr(values, "__len__") or getattr(values, "ndim", 1) == 0:
        return (integer(name, values, least, INT64_MAX),)
    if isinstance(values, (str, bytes, dict)):
        raise wrong_type(name, values, "Pass a sequence of integers.")
    if values[most_entries:] if isinstance(values, range) else len(values) > most_entries:
        raise AclValueError(
            Status.INVALID, f"{name} is {brief(values)}. Use at most {most_entries} entries."
        )
    return tuple(
        integer(f"{name}[{index}]", value, least, INT64_MAX) for index, value in enumerate(values)
    )


def flag(name: str, value: Any) -> bool:
    if value is True or value is False:
        return value
    if getattr(value, "ndim", 0) == 0 and value in (0, 1):
        return bool(value)
    raise wrong_type(name, value, "Pass True or False.")
