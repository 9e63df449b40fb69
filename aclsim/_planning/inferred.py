"""Operators that need no declaration: a function of symbols says what its own results are.

Its positional parameters take tensors or scalars, and its keywords take attributes: None, integers,
strings and tuples of those. One function makes an operator for each mix of tensors and scalars.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from .checks import Checks
from .declarations import Operator
from .schema import Parameter, Schema
from .symbols import Symbol

Function = Callable[..., Symbol | Sequence[Symbol]]


def results_of(
    function: Function, operands: Sequence[Symbol], attributes: Mapping[str, Any]
) -> Sequence[Symbol]:
    results = function(*operands, **attributes)
    return [results] if isinstance(results, Symbol) else results


def _operand_names(function: Function, count: int) -> list[str]:
    named = function.__code__.co_varnames[: function.__code__.co_argcount]
    numbered = [f"x{number + 1}" for number in range(len(named), count)] if count > 1 else ["x"]
    return [*named, *numbered][:count]


@cache
def operator_of(
    function: Function, name: str, kinds: tuple[str, ...], keywords: tuple[str, ...], outputs: int
) -> Operator:
    """`kinds` has "Tensor" or "Scalar" for each operand. Each result is broadcast to its output.
    With no `outputs`, the first operand is changed in place."""
    names = _operand_names(function, len(kinds))
    written = ["out"] if outputs == 1 else [f"out{number + 1}" for number in range(outputs)]
    parameters = [*map(Parameter, names, kinds), *[Parameter(key, "IntArray") for key in keywords]]
    parameters += [Parameter(out, "Tensor", is_input=False, is_written=True) for out in written]
    if not outputs:
        written, parameters[0] = names[:1], parameters[0]._replace(is_written=True)

    def trace(check: Checks, arguments: Mapping[str, Any]) -> list[Symbol]:
        operands = [arguments[each] for each in names]
        results = results_of(function, operands, {key: arguments[key] for key in keywords})
        pairs = zip(results, written, strict=True)
        return [result.broadcast_to(arguments[out].shape) for result, out in pairs]

    schema = Schema("".join(map(str.capitalize, name.split("_"))), tuple(parameters))
    return Operator(schema, {each.name: () for each in parameters}, trace, function, {})
