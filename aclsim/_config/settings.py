"""The settings: read from the environment at first use, and changed with `configure`."""

from __future__ import annotations

import functools
import os
from typing import TYPE_CHECKING, Any, TypedDict

from .._base.errors import AclValueError, Status, brief, integer, wrong_type
from .._kernels.runtime import binding
from .._kernels.runtime.binding import FIELDS, Setting

if TYPE_CHECKING:
    from typing_extensions import Unpack

_NUMBERS = ("device_count", "device_memory", "num_threads")
FILES = ("suppressions", "report", "trace")
_PATHS = ("fault", *FILES)


def _parse(field: str, name: str, value: Any) -> Setting:
    """The value of a setting, which the user gave under `name`. None or "" means the default."""
    if value is None or isinstance(value, str):
        text = value or ""
    elif field in _NUMBERS:
        text = str(integer(name, value, -(10**29), 10**29, Status.RT_INVALID))
    elif field not in _PATHS:
        text = brief(value)  # which is none of the choices
    elif isinstance(value, os.PathLike):
        text = value = os.fsdecode(value)
    else:
        raise wrong_type(name, value, "Pass a string.", Status.RT_INVALID)
    return binding.parse_setting(field, os.fsencode(text), f"{name} is {brief(value)}")


def check(field: str, name: str, value: str) -> None:
    """Refuse now what another process would refuse."""
    if field != "trace" or "%p" not in value:  # that file is named after the other process
        _parse(field, name, value)


class Settings:
    """The settings in force at one time. `device_memory` is the capacity of each device."""

    __module__ = "aclsim"

    soc: str
    device_count: int
    device_memory: int
    num_threads: int
    isa: str
    sanitize: str
    fault: str | None
    first_nan: bool
    suppressions: str | None
    report: str | None
    trace: str | None

    def __init__(self, values: dict[str, Any]) -> None:
        for name in FIELDS:
            object.__setattr__(self, name, values[name])

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"settings are read-only. Call aclsim.configure({name}=...).")

    def __repr__(self) -> str:
        return f"Settings({', '.join(f'{name}={getattr(self, name)!r}' for name in FIELDS)})"


class _Changes(TypedDict, total=False):
    soc: str | None
    device_count: int | None
    device_memory: int | str | None
    num_threads: int | None
    isa: str | None
    sanitize: str | None
    fault: str | None
    first_nan: bool | None
    suppressions: str | os.PathLike[str] | None
    report: str | os.PathLike[str] | None
    trace: str | os.PathLike[str] | None


class _Undo:
    def __init__(self, values: dict[str, Setting]) -> None:
        self._values = values

    def __enter__(self) -> Settings:
        return settings()

    def __exit__(self, *exception: object) -> None:
        binding.change_settings(self._values)


@functools.lru_cache(16)
def _settings_of(**values: object) -> Settings:
    """Equal settings are one object, so that a program can tell whether they have changed."""
    return Settings(values)


def settings() -> Settings:
    """The settings now in force."""
    given, capacity = binding.settings_in_force()
    values: dict[str, object] = {
        name: each.number if name in _NUMBERS else each.text for name, each in given.items()
    }
    values["device_memory"] = capacity
    values = {name: value or None for name, value in values.items()}
    return _settings_of(**values | {"first_nan": bool(given["first_nan"].number)})


def configure(**changes: Unpack[_Changes]) -> _Undo:
    """Change settings for the whole process. In a `with` statement, only until the block ends.

    The names are those of the ACLSIM_ variables, in lower case. None selects a default.
    """
    for name in changes.keys() - set(FIELDS):
        raise AclValueError(
            Status.RT_INVALID, f"there is no setting {name!r}. Use one of {', '.join(FIELDS)}."
        )
    before, _ = binding.settings_in_force()
    given: dict[str, Any] = dict(changes)
    # In the order of the fields, since a trace writes a file and must come last.
    values = {field: _parse(field, field, given[field]) for field in FIELDS if field in given}
    binding.change_settings(values)
    return _Undo({name: before[name] for name in values})


def trace(path: str | os.PathLike[str]) -> _Undo:
    """Record a timeline of the `with` block, as Chrome trace JSON that Perfetto opens."""
    return configure(trace=path)
