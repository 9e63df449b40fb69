"""The `stand_in` decorator, and the part of a stand-in that belongs to phase one."""

import inspect
import math
from collections.abc import Callable, Collection, Mapping
from types import FrameType
from typing import Any, NamedTuple, TypeVar

import numpy as np

from .._base.dtypes import NAMES, data_type, numpy_dtype
from .._base.errors import AclError, AclValueError, Status, brief, integers, wrong_type
from .._planning.checks import Checks
from .._planning.declarations import Operator
from .._planning.schema import KINDS, Parameter
from .._planning.stored import Argument
from .._planning.tables import COMPUTABLE, Dtypes
from . import schemas
from .calling import UserFunction, as_many_as, one_for_each, plain_value, traceback_of

Body = TypeVar("Body", bound=Callable[..., Any])

LIST_NAME = "__stand_ins__"  # among the globals of the module that declares them
_HAVE_DTYPES = ("Tensor", "TensorList", "DataType", "Scalar", "ScalarList")


class Description(NamedTuple):
    """A tensor as phase one knows it: without its values."""

    shape: tuple[int, ...]
    dtype: np.dtype[Any]

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)


class DeclarationError(AclValueError):
    """Its message begins with the file and line."""


def members(value: Any) -> tuple[Any, ...]:
    """Of a list, of one tensor or scalar, or of nothing."""
    return value if isinstance(value, tuple) else () if value is None else (value,)


def _table(name: str, dtypes: Any) -> Dtypes:
    listed = dtypes if isinstance(dtypes, (list, tuple, set, frozenset)) else [dtypes]
    if not listed:
        raise ValueError(f"{name} is empty. List the dtypes that it takes, or leave it out.")
    return frozenset(data_type(name, each) for each in listed)


def _tables(parameters: Collection[Parameter], dtypes: Any, own: Any) -> dict[str, list[Dtypes]]:
    usual = frozenset(NAMES) if dtypes is None else _table("dtypes", dtypes)
    tables = {
        each.name: [usual if "Tensor" in each.kind else COMPUTABLE]
        for each in parameters
        if each.kind in _HAVE_DTYPES
    }
    if not isinstance(own, Mapping):
        raise wrong_type("dtypes_of", own, "Pass a dict of dtypes by parameter.")
    for name, listed in own.items():
        if name not in tables:
            raise ValueError(f"dtypes_of names {brief(name)}. Use any of {', '.join(tables)}.")
        tables[name] = [_table(f"dtypes_of[{name!r}]", listed)]
    return {each.name: tables.get(each.name, []) for each in parameters}


def _function(name: str, function: Any, parameters: tuple[Parameter, ...]) -> UserFunction:
    if not callable(function):
        raise wrong_type(name, function, "Pass a function.")
    return UserFunction(function, parameters)


class StandIn(Operator):
    def __init__(
        self,
        place: str,
        text: Any,
        body: Callable[..., Any],
        dtypes: Any,
        dtypes_of: Any,
        shapes: Any,
        partial: Any,
    ) -> None:
        schema = schemas.parse(text)
        self.place, self.body = place, _function("the body", body, schema.parameters)
        self.shapes = None if shapes is None else _function("shapes", shapes, schema.parameters)
        self.outputs = [each for each in schema.parameters if not each.is_input]
        tensors = [each.name for each in schema.parameters if "Tensor" in each.kind]
        self.partial = list(partial) if isinstance(partial, (list, tuple, set)) else [partial]
        for name in self.partial:
            if name not in tensors:
                raise ValueError(f"partial names {brief(name)}. Use any of {', '.join(tensors)}.")
        tables = _tables(schema.parameters, dtypes, dtypes_of)
        super().__init__(schema, tables, self._check, body, {})
        self.header = f"aclnn_{self.name.rstrip('_')}.h"

    def _check(self, check: Checks, arguments: Mapping[str, Any]) -> None:
        for parameter in self.parameters:
            if parameter.is_input and "Tensor" in parameter.kind:
                for tensor in members(arguments[parameter.name]):
                    check.within_storage(tensor)
        for out, shape in self._wanted_shapes(check, arguments):
            check.shape_is(out, shape, f"as the stand-in at {self.place} says")

    def _wanted_shapes(
        self, check: Checks, arguments: Mapping[str, Any]
    ) -> list[tuple[Argument, tuple[int, ...]]]:
        if not self.shapes:
            return []
        named = [each for each in self.parameters if each.name in self.shapes.names]
        known = {each.name: _known(check, each, arguments[each.name]) for each in named}
        try:
            pairs: list[tuple[Argument, Any]] = []
            returned = one_for_each(self.outputs, self.shapes(known))
            for output, shapes in zip(self.outputs, returned, strict=True):
                given = arguments[output.name]
                if isinstance(given, tuple) and shapes is not None:
                    pairs += zip(given, as_many_as(shapes, [x.name for x in given]), strict=True)
                elif given is not None:
                    pairs.append((given, shapes))
            return [
                (out, integers(f"the shape for {out.name}", shape, 0))
                for out, shape in pairs
                if shape is not None
            ]
        except Exception as error:
            details = traceback_of(error)
            if details and type(error) is ValueError:
                raise check.bad_value(str(error)) from error
            text = f"`shapes` of the stand-in at {self.place} failed:\n{details or error}"
            raise check.bad_value(text, Status.INNER) from error


def _known(check: Checks, parameter: Parameter, value: Any) -> Any:
    role = KINDS[parameter.kind].role
    if value is None or role == "attribute":
        return value if value is None else plain_value(parameter, value)
    each = [
        Description(x.shape, numpy_dtype(x.dtype)) if "tensor" in role else check.value(x)
        for x in members(value)
    ]
    return each if isinstance(value, tuple) else each[0]


def _declaring_module(frame: FrameType) -> dict[str, Any]:
    """The globals of the module whose top level is running, however many helpers are between."""
    while frame.f_code.co_name != "<module>" and frame.f_back:
        frame = frame.f_back
    return frame.f_globals


def stand_in(
    schema: str,
    *,
    dtypes: Any = None,
    dtypes_of: Mapping[str, Any] | None = None,
    shapes: Callable[..., Any] | None = None,
    partial: Collection[str] = (),
) -> Callable[[Body], Body]:
    """Declare an operator whose body takes NumPy arrays. The function itself is left as it is.

    `dtypes` lists those of every tensor, and `dtypes_of` the exceptions by parameter. `shapes` runs
    in phase one: it returns the outputs' shapes, or refuses the call with a ValueError. `partial`
    names the tensors of which a call reads or writes only some elements, such as a cache.
    """
    own = inspect.currentframe()
    assert own and own.f_back
    place = f"{own.f_back.f_code.co_filename}:{own.f_back.f_lineno}"
    module = _declaring_module(own.f_back)
    if not isinstance(schema, str):
        example = '@stand_in("Name(Tensor x) -> out")'
        raise DeclarationError(Status.INVALID, f"{place}: the schema is missing. Write {example}.")

    def declare(body: Body) -> Body:
        try:
            made = StandIn(place, schema, body, dtypes, dtypes_of or {}, shapes, partial)
        except (ValueError, AclError) as error:
            raise DeclarationError(Status.INVALID, f"{place}: {error}") from None
        module.setdefault(LIST_NAME, []).append(made)
        return body

    return declare
