"""A stand-in's plan, and its body's turn on a stream.

The body gets copies. So an array that it keeps never points into freed memory, and if it raises,
the device's memory is as it was.
"""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._base.dtypes import DataType, numpy_dtype
from .._base.layout import Layout
from .._kernels.runtime.binding import PICK, READ, SCALAR_BYTES, WRITE, Plans
from .._planning.calls import OperatorPlans
from .._planning.plan import Overlap, Plan, PlannedOperand
from .._planning.scalars import Scalar
from .._planning.schema import KINDS, Parameter, python_name
from .._planning.stored import Argument
from .._planning.tracing import Arguments
from .calling import as_many_as, one_for_each, plain_value, summary_of, traceback_of
from .declaring import StandIn, members

Array = NDArray[Any]


def _array_at(address: int, view: Layout) -> Array:
    memory = memoryview((ctypes.c_char * (view.high - view.low)).from_address(address + view.low))
    return np.ndarray(view.shape, numpy_dtype(view.dtype), memory, -view.low, view.byte_strides)


def _generality(dtype: np.dtype[Any]) -> int:
    """A value may be stored in a dtype that is at least as general. Past all is not a number."""
    if dtype == numpy_dtype(DataType.BF16):
        return _generality(np.dtype(float))
    return {"b": 0, "i": 1, "u": 1, "f": 2, "c": 3}.get(dtype.kind, 4)


def _converted(value: Any, out: Argument) -> Array:
    array, dtype = np.asarray(value), numpy_dtype(out.dtype)
    if array.dtype != dtype and _generality(array.dtype) > min(_generality(dtype), 3):
        raise TypeError(
            f"the value for {out.name} is {array.dtype}, and {out.name} is {dtype}. "
            "Convert it in the body."
        )
    if array.shape != out.shape:
        raise ValueError(
            f"the value for {out.name} has shape {array.shape}, and {out.name} has {out.shape}. "
            "Correct the body or the call."
        )
    with np.errstate(all="ignore"):  # a half overflows to infinity, as on a card
        return array.astype(dtype)


def _differ(first: Array, second: Array) -> Array:
    """Bit for bit."""
    bits = np.dtype(f"V{first.itemsize}")
    return np.asarray(first.view(bits) != second.view(bits))


class _Turn:
    """One run of a body."""

    def __init__(self, memory: dict[int, Array], scalars: bytes) -> None:
        self._memory, self._scalars = memory, scalars

    def on_device(self, tensor: Argument) -> Array:
        assert tensor.place.operand is not None
        if not tensor.size:
            return np.empty(tensor.shape, numpy_dtype(tensor.dtype))
        return self._memory[tensor.place.operand]

    def value(self, parameter: Parameter, given: Any) -> Any:
        role = KINDS[parameter.kind].role
        if given is None or role == "attribute":
            return given if given is None else plain_value(parameter, given)
        each = [
            self._copy(x, parameter.is_written) if "tensor" in role else self._number(x)
            for x in members(given)
        ]
        return each if isinstance(given, tuple) else each[0]

    def _copy(self, tensor: Argument, is_written: bool) -> Array:
        array = self.on_device(tensor).copy()
        array.flags.writeable = is_written
        return array

    def _number(self, scalar: Argument) -> Any:
        return Scalar(scalar.dtype, self._scalars[scalar.place.offset :][:SCALAR_BYTES]).value


class _PlannedBody:
    """What kernels/runtime/python/stand_ins.pxi calls."""

    def __init__(self, stand_in: StandIn, arguments: Arguments, operands: list[PlannedOperand]):
        self._stand_in, self._given, self._operands = stand_in, arguments.by_name, operands

    def run(self, addresses: list[int], scalars: bytes) -> Callable[[], None]:
        stand_in, places = self._stand_in, zip(addresses, self._operands, strict=True)
        turn = _Turn({each.position: _array_at(at, each.layout) for at, each in places}, scalars)
        named = [each for each in stand_in.parameters if each.name in stand_in.body.names]
        values = {each.name: turn.value(each, self._given[each.name]) for each in named}
        # Other streams may be writing the rest of a partial tensor, so only changes go back.
        before = {
            tensor: turn.on_device(tensor).copy() if array is None else array.copy()
            for parameter in stand_in.parameters
            if parameter.is_written and parameter.name in stand_in.partial
            for tensor, array in self._pairs(parameter, values.get(parameter.name))
        }
        writes = [
            (turn.on_device(out), array, _differ(array, before[out]) if out in before else True)
            for out, array in self._results(values, stand_in.body(values))
        ]

        def write() -> None:
            for target, array, where in writes:
                np.copyto(target, array, where=where)

        return write

    def _pairs(self, parameter: Parameter, value: Any) -> list[tuple[Argument, Any]]:
        given = self._given[parameter.name]
        if not isinstance(given, tuple) or value is None:
            return [(tensor, value) for tensor in members(given)]
        return list(zip(given, as_many_as(value, [each.name for each in given]), strict=True))

    def _results(self, values: dict[str, Any], returned: Any) -> list[tuple[Argument, Array]]:
        """What was returned for each written tensor, or else the array that the body was given."""
        outputs = self._stand_in.outputs
        by_output = dict(zip(outputs, one_for_each(outputs, returned), strict=True))
        results = []
        for parameter in [each for each in self._stand_in.parameters if each.is_written]:
            value = by_output.get(parameter)
            value = values.get(parameter.name) if value is None else value
            for out, each in self._pairs(parameter, value):
                if each is not None:
                    results.append((out, _converted(each, out)))
                elif not parameter.is_input:
                    raise ValueError(
                        f"no value was returned for {out.name}. Return one, or take "
                        f"{parameter.name} as an argument and fill it."
                    )
        return results

    def explain(self, error: BaseException) -> tuple[str, str]:
        """The cause in a few words, and the details."""
        if details := traceback_of(error):
            return f"its stand-in raised {summary_of(error)}", details
        return "its stand-in failed", f"{self._stand_in.place}: {str(error) or repr(error)}"


class _StandInPlans(OperatorPlans):
    def __init__(self, stand_in: StandIn) -> None:
        super().__init__(stand_in)
        self._stand_in = stand_in

    def make(
        self,
        arguments: Arguments,
        scalars: bytes,
        overlap: int,
        target: tuple[str, str, int],
        from_c: bool,
    ) -> Plan:
        """The shared checks give a plan that does nothing. It gets its accesses from the schema."""
        plan = super().make(arguments, scalars, overlap, target, from_c)
        for position, (parameter, tensor) in enumerate(arguments.tensors):
            mode = READ * parameter.is_input | WRITE * parameter.is_written
            mode |= PICK * (parameter.name in self._stand_in.partial)
            if tensor.size:
                names = python_name(tensor.name), tensor.name
                plan.operands.append(PlannedOperand(position, *names, tensor.layout, mode))
        plan.tolerates, plan.moves_only = Overlap.PARTIAL, False
        plan.stand_in = _PlannedBody(self._stand_in, arguments, plan.operands)
        return plan


@cache
def plans_of_stand_in(stand_in: StandIn) -> Plans:
    return _StandInPlans(stand_in)
