"""What the runtime library imports when a C program calls an operator that has no plan yet.

It reads the key that kernels/runtime/api/planning.pxi has made of the call's arguments.
"""

import os
import struct
from collections.abc import Callable
from typing import Any

from .._base.dtypes import DataType, Format
from .._base.layout import Layout, in_storage, layout
from .._kernels.runtime.binding import Plans, serve_planning
from .._ops import declared
from .._planning.calls import plans_of
from .._planning.declarations import Operator
from .._planning.scalars import from_number
from .._planning.schema import Parameter

_DTYPES = {int(dtype): dtype for dtype in DataType}
_C_NUMBERS = {
    "double": DataType.DOUBLE,
    "float": DataType.FLOAT,
    "Int64": DataType.INT64,
    "UInt64": DataType.UINT64,
}
_ARRAYS: dict[str, Callable[[bytes], Any]] = {
    "IntArray": lambda data: tuple(memoryview(data).cast("q")),
    "BoolArray": lambda data: tuple(map(bool, data)),
    "FloatArray": lambda data: tuple(
        [from_number(DataType.FLOAT, value) for (value,) in struct.iter_unpack("f", data)]
    ),
    "string": os.fsdecode,
}
_PLAIN: dict[str, Callable[[int], Any]] = {
    "DataType": lambda number: _DTYPES.get(number, DataType.UNDEFINED),
    "bool": bool,
}


class _Key:
    def __init__(self, data: bytes) -> None:
        self.layouts: list[Layout] = []
        self._words, self._at = memoryview(data).cast("q"), 1  # past the operator

    def _take(self, count: int) -> memoryview:
        self._at += count
        return self._words[self._at - count : self._at]

    def _word(self) -> int:
        return self._take(1)[0]

    def _tensor(self) -> None:
        dtype, format, overruns, offset, stored, rank = self._take(6)
        shape, strides = tuple(self._take(rank)), tuple(self._take(rank))
        view = layout(_DTYPES[dtype], shape, strides, Format(format))
        self.layouts.append(in_storage(view, offset, stored) if overruns else view)

    def attribute(self, kind: str) -> Any:
        """What a plan knows of the next argument: see `tracing.Arguments`."""
        if kind in _C_NUMBERS:
            return _C_NUMBERS[kind]
        word = self._word()
        if kind not in ("Tensor", "TensorList", "Scalar", "ScalarList", *_ARRAYS):
            return _PLAIN.get(kind, int)(word)
        if not word:
            return None
        if kind == "Tensor":
            self._tensor()
            return True
        word = self._word()
        if kind == "TensorList":
            for _ in range(word):
                self._tensor()
            return word
        if kind == "Scalar":
            return _DTYPES[word]
        if kind == "ScalarList":
            return tuple([_DTYPES[each] for each in self._take(word)])
        return _ARRAYS[kind](self._take((word + 7) // 8).tobytes()[:word])


def _named(name: str) -> tuple[Operator, Plans]:
    """By the vendor's name, or by the several words that declare a user's operator."""
    if " " not in name:
        operator = declared(name)
        return operator, plans_of(operator)
    from .._custom import files, running  # which import NumPy

    stand_in = files.declared_by(name)
    return stand_in, running.plans_of_stand_in(stand_in)


def _parameters(name: str) -> tuple[Parameter, ...]:
    return _named(name)[0].parameters


def _read(name: str, data: bytes) -> tuple[Plans, tuple[Any, ...], list[Layout]]:
    (operator, plans), key = _named(name), _Key(data)
    facts = [key.attribute(parameter.kind) for parameter in operator.parameters]
    pairs = zip(operator.forms, facts, strict=True)
    attributes = tuple([fact for form, fact in pairs if form != "required tensor"])
    return plans, attributes, key.layouts


serve_planning(_parameters, _read)
