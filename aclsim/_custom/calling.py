"""Calling a user's function with the arguments that it names, and telling how it failed."""

import inspect
import os
import traceback
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from .._base.dtypes import numpy_dtype
from .._planning.schema import Parameter, snake_case

_PACKAGE = os.path.dirname(os.path.dirname(__file__)) + os.sep


class UserFunction:
    """It may spell a parameter as the schema does or in snake case, and `**more` takes the rest."""

    def __init__(self, function: Callable[..., Any], parameters: Sequence[Parameter]) -> None:
        self._function = function
        self._by_position: list[str] = []
        self._by_keyword: dict[str, str] = {}
        spellings = {snake_case(each.name): each.name for each in parameters}
        spellings |= {each.name: each.name for each in parameters}
        for name, own in inspect.signature(function).parameters.items():
            if own.kind is own.VAR_KEYWORD:
                rest = [each.name for each in parameters if each.name not in self.names]
                self._by_keyword |= {each: each for each in rest}
            elif own.kind is own.POSITIONAL_ONLY and name in spellings:
                self._by_position.append(spellings[name])
            elif own.kind is not own.VAR_POSITIONAL and name in spellings:
                self._by_keyword[name] = spellings[name]
            elif own.default is own.empty:
                raise ValueError(
                    f"{getattr(function, '__name__', 'the function')} takes {own}, which is not in "
                    f"the schema. Name any of {', '.join(each.name for each in parameters)}."
                )

    @property
    def names(self) -> set[str]:
        """Of the schema's parameters that it takes."""
        return {*self._by_position, *self._by_keyword.values()}

    def __call__(self, values: Mapping[str, Any]) -> Any:
        named = {own: values[name] for own, name in self._by_keyword.items()}
        return self._function(*[values[name] for name in self._by_position], **named)


def plain_value(parameter: Parameter, value: Any) -> Any:
    """What a user's function gets for an attribute that is there."""
    if parameter.kind == "FloatArray":
        return tuple([each.value for each in value])
    if parameter.kind == "DataType":
        return numpy_dtype(value)
    return value % 2**64 if parameter.kind == "uint64_t" else value


def one_for_each(outputs: Sequence[Parameter], returned: Any) -> Sequence[Any]:
    """What a function has returned, by output."""
    if returned is None:
        return [None] * len(outputs)
    if len(outputs) == 1:
        return [returned]
    if not outputs:
        raise ValueError("a value was returned, but the schema has no '-> out'. Return None.")
    return as_many_as(returned, [each.name for each in outputs])


def as_many_as(returned: Any, names: Sequence[str]) -> Sequence[Any]:
    is_list = isinstance(returned, (tuple, list))
    if not is_list or len(returned) != len(names):
        what = f"{len(returned)} values were" if is_list else f"one {type(returned).__name__} was"
        raise ValueError(f"{what} returned. Return {len(names)}: ({', '.join(names)}).")
    return list(returned)


def summary_of(error: BaseException) -> str:
    return traceback.format_exception_only(error)[0].partition("\n")[0].strip()[:300]


def traceback_of(error: BaseException) -> str:
    """From the user's first frame on. Nothing if the error is aclsim's own refusal."""
    frames = error.__traceback__
    while frames:
        file = frames.tb_frame.f_code.co_filename
        if not file.startswith((_PACKAGE, "aclsim/_kernels/", "build/cython/")):
            return "".join(traceback.format_exception(type(error), error, frames)).rstrip()
        frames = frames.tb_next
    return ""
