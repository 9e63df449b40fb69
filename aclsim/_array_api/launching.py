"""Both phases of a function of symbols, on the default stream, with its results allocated."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from .._base.dtypes import DataType
from .._base.layout import Layout, Shape, dense
from .._kernels.runtime.arguments import Sorter
from .._kernels.runtime.binding import Plans, allocated, share_bytes
from .._ops import private_operator
from .._ops.private.elementwise import converted
from .._planning.calls import plans_of
from .._planning.inferred import Function, operator_of, results_of
from .._planning.scalars import Scalar
from .._planning.symbols import Symbol, broadcast_shape
from .._runtime.operand import sound
from .._runtime.stream import stream_or_default
from .._tensor.arguments import sorter_of
from .._tensor.tensor import Tensor
from .._tensor.view import operand_of, over
from .errors import bad_type, bad_value

Operand = Tensor | Scalar


class _Prepared(NamedTuple):
    plans: Plans
    attributes: tuple[Any, ...]
    results: list[Layout]


@lru_cache(maxsize=4096)
def _prepared(
    name: str,
    function: Function,
    described: tuple[Layout | DataType, ...],
    attributes: tuple[tuple[str, Any], ...],
    in_place: bool,
) -> _Prepared:
    """A tensor is described by its layout, and a scalar by its dtype."""
    views = [each if isinstance(each, Layout) else dense(each, ()) for each in described]
    keywords = dict(attributes)
    dtypes = {keywords.get("dtype"), *[each.dtype for each in views]}
    is_copy = function is converted and len(dtypes) == 1
    if DataType.COMPLEX32 in dtypes and not is_copy:
        raise bad_type(f"{name}: complex32 can only be stored and copied. Use complex64.")
    results = results_of(function, [Symbol(each.dtype, each.shape) for each in views], keywords)
    kinds = tuple(["Tensor" if isinstance(each, Layout) else "Scalar" for each in described])
    operator = operator_of(function, name, kinds, tuple(keywords), 0 if in_place else len(results))
    return _Prepared(
        plans_of(operator),
        (*[each for each in described if not isinstance(each, Layout)], *keywords.values()),
        [sound(dense(each.dtype, each.shape)) for each in results],
    )


def _check_fits(name: str, shape: Shape, target: Tensor) -> None:
    if shape != target.shape and broadcast_shape(shape, target.shape) != target.shape:
        raise bad_value(
            f"{name}: the values have shape {shape}, but go into shape {target.shape}. "
            "Give them a shape that broadcasts to that."
        )


def _apart(operand: Operand, target: Tensor, may_coincide: bool) -> Operand:
    """A copy of an operand that overlaps the target, for which a card defines no result."""
    if isinstance(operand, Scalar):
        return operand
    own, other = operand_of(operand), operand_of(target)
    if may_coincide and own.position == other.position and own.layout is other.layout:
        return operand
    shares = share_bytes(own.position, own.layout, other.position, other.layout)
    return operand if shares is False else copied("copy", operand)


def _launch(
    name: str,
    function: Function,
    given: Sequence[Operand],
    attributes: dict[str, Any],
    device: int | None = None,
    into: Tensor | None = None,
    in_place: bool = False,
) -> list[Tensor]:
    operands, scalars = [], []
    described: list[Layout | DataType] = []
    for each in given:
        if isinstance(each, Scalar):
            scalars.append(each)
            described.append(each.dtype)
        else:
            operands.append(operand_of(each))
            described.append(operands[-1].layout)
    plans, key, layouts = _prepared(
        name, function, tuple(described), tuple(attributes.items()), in_place
    )
    if into is not None:
        _check_fits(name, layouts[0].shape, into)
        device, results = into.device, [into]
    else:
        device = operands[0].allocation.device if device is None else device
        results = [over(Tensor, allocated(device, v, True)) for v in layouts if not in_place]
    operands += map(operand_of, results)
    plans.run(
        operands, key, stream_or_default(None, device), into is None and not in_place, scalars
    )
    return results


def compute(
    name: str,
    function: Function,
    *operands: Operand,
    device: int | None = None,
    into: Tensor | None = None,
    **attributes: Any,
) -> Tensor:
    """The one result: new, or broadcast and cast `into` a tensor, which may overlap the operands.
    Findings, errors and the timeline show `name`. `device` is needed if no operand is a tensor."""
    given = operands if into is None else [_apart(each, into, True) for each in operands]
    return _launch(name, function, given, attributes, device, into)[0]


def compute_all(
    name: str, function: Function, *operands: Operand, **attributes: Any
) -> list[Tensor]:
    return _launch(name, function, operands, attributes)


def update(name: str, function: Function, x: Tensor, *others: Operand, **attributes: Any) -> None:
    """Change some elements of `x` where they lie."""
    given = [x, *[_apart(each, x, False) for each in others]]
    _launch(name, function, given, attributes, in_place=True)


def assign(name: str, target: Tensor, value: Operand) -> Tensor:
    return compute(name, converted, value, into=target, dtype=operand_of(target).layout.dtype)


def copied(name: str, x: Tensor, dtype: DataType | None = None) -> Tensor:
    """Contiguous, and in `dtype` if there is one."""
    return compute(name, converted, x, dtype=operand_of(x).layout.dtype if dtype is None else dtype)


@cache
def _declaration(name: str) -> tuple[Sorter, Plans]:
    operator = private_operator(name)
    return sorter_of(operator), plans_of(operator)


def run_declared(name: str, x: Tensor, *others: Any) -> None:
    """Both phases of a private operator, whose outputs the caller has just allocated."""
    sorter, plans = _declaration(name)
    operands, attributes, scalars = sorter.sort((x, *others))
    plans.run(operands, attributes, stream_or_default(None, x.device), True, scalars)
