"""Tensors that the device fills. Floats are float64 unless a dtype is given, and integers int64."""

from __future__ import annotations

import math
from numbers import Complex, Integral, Real
from typing import TYPE_CHECKING, Any

from .._base.dtypes import COMPLEXES, NAMES, DataType
from .._base.errors import INT64_MAX, brief, flag, integers, wrong_type
from .._ops.private import places
from .._planning.dtype_rules import is_inexact
from .._planning.scalars import Scalar, from_number
from .._runtime.device import device_at
from .._tensor.arguments import scalar_of
from .._tensor.creation import asarray, empty
from .._tensor.tensor import Tensor
from .arguments import (
    Number,
    diagonal_number,
    dtype_of,
    one_of,
    operand_for,
    tensor,
    tensor_or_number,
    tensors,
    whole_number,
)
from .dtypes import INTEGERS, chosen, common_type
from .errors import bad_type, bad_value
from .launching import compute, copied
from .manipulation import broadcast_to

if TYPE_CHECKING:
    from .._base.dtypes import AnyDtype

_DOUBLE, _INT64 = DataType.DOUBLE, DataType.INT64


def _device(device: int | None, default: int = 0) -> int:
    return device_at(default if device is None else device)


def _full(name: str, shape: Any, value: Any, dtype: AnyDtype | None, device: int) -> Tensor:
    shape = integers(f"{name}: shape", shape, 0)
    value = tensor_or_number(f"{name}: fill_value", value, device)
    kind = chosen(name, dtype, common_type(value))
    if isinstance(value, Tensor):
        return copied(name, broadcast_to(asarray(value, device=device), shape), kind)
    number = operand_for(name, value, kind)
    return compute(name, places.filled, number, device=device, shape=shape, dtype=kind)


def full(
    shape: Any, fill_value: Number, *, dtype: AnyDtype | None = None, device: int | None = None
) -> Tensor:
    """A tensor that holds one value throughout."""
    return _full("full", shape, fill_value, dtype, _device(device))


def ones(shape: Any, dtype: AnyDtype | None = None, *, device: int | None = None) -> Tensor:
    """A tensor of ones."""
    return _full("ones", shape, 1.0, dtype, _device(device))


def _full_like(
    name: str, x: Tensor, value: Any, dtype: AnyDtype | None, device: int | None
) -> Tensor:
    kind = chosen(name, dtype, dtype_of(tensor(f"{name}: x", x)))
    return _full(name, x.shape, value, kind, _device(device, x.device))


def full_like(
    x: Tensor, /, fill_value: Number, *, dtype: AnyDtype | None = None, device: int | None = None
) -> Tensor:
    """As `full`, with the shape of `x` and by default its dtype and device."""
    return _full_like("full_like", x, fill_value, dtype, device)


def ones_like(x: Tensor, /, *, dtype: AnyDtype | None = None, device: int | None = None) -> Tensor:
    """As `full_like`, with ones."""
    return _full_like("ones_like", x, 1, dtype, device)


def zeros_like(x: Tensor, /, *, dtype: AnyDtype | None = None, device: int | None = None) -> Tensor:
    """As `full_like`, with zeros."""
    return _full_like("zeros_like", x, 0, dtype, device)


def empty_like(x: Tensor, /, *, dtype: AnyDtype | None = None, device: int | None = None) -> Tensor:
    """As `full_like`, with undefined contents."""
    kind = chosen("empty_like", dtype, dtype_of(tensor("empty_like: x", x)))
    return empty(x.shape, kind, device=_device(device, x.device))


def _number(name: str, value: Any, widest: type = Real) -> Any:
    """As a Python number. Reading a tensor waits for it."""
    number = value.item() if getattr(value, "shape", None) == () else value
    if not isinstance(number, widest):
        raise wrong_type(name, value, f"Pass a {widest.__name__.lower()} number.")
    if isinstance(number, Integral):
        return int(number)
    return float(number) if isinstance(number, Real) else number


def _wrapped(number: int) -> Scalar:
    return from_number(_INT64, (number + 2**63) % 2**64 - 2**63)


def arange(
    start: float,
    /,
    stop: float | None = None,
    step: float = 1,
    *,
    dtype: AnyDtype | None = None,
    device: int | None = None,
) -> Tensor:
    """From `start` in steps, up to but without `stop`. One argument is `stop`."""
    ends = (0, start) if stop is None else (start, stop)
    start, stop, step = map(
        _number, ("arange: start", "arange: stop", "arange: step"), (*ends, step)
    )
    if not step:
        raise bad_value("arange: step is 0. Use a step that leads from start to stop.")
    are_whole = {type(start), type(stop), type(step)} == {int}
    kind = chosen("arange", dtype, _INT64 if are_whole else _DOUBLE)
    try:
        count = max(
            -int((start - stop) // step) if are_whole else math.ceil((stop - start) / step), 0
        )
    except (ArithmeticError, ValueError):
        count = INT64_MAX
    if count > INT64_MAX // 16:
        raise bad_value(
            f"arange: steps of {brief(step)} from {brief(start)} do not reach {brief(stop)} "
            "within any memory. Use finite ends and a larger step."
        )
    if kind in INTEGERS and count:
        for end in (start, start + (count - 1) * step):
            operand_for("arange", end, kind)
    if are_whole and not is_inexact(kind):
        numbers = [_wrapped(int(each)) for each in (start, step)]
        return compute(
            "arange", places.stepping, *numbers, device=_device(device), count=count, dtype=kind
        )
    reals = [operand_for("arange", each, _DOUBLE) for each in (start, step)]
    return compute(
        "arange", places.stepping, *reals, device=_device(device), count=count, dtype=kind
    )


def linspace(
    start: complex,
    stop: complex,
    /,
    num: int,
    *,
    dtype: AnyDtype | None = None,
    device: int | None = None,
    endpoint: bool = True,
) -> Tensor:
    """`num` evenly spaced values from `start`, which reach `stop` unless `endpoint` is false."""
    ends = _number("linspace: start", start, Complex), _number("linspace: stop", stop, Complex)
    count, reaches = whole_number("linspace: num", num, 0), flag("linspace: endpoint", endpoint)
    wide = common_type(*ends, 1.0)
    kind = chosen("linspace", dtype, wide)
    if not is_inexact(kind) or (wide in COMPLEXES and kind not in COMPLEXES):
        raise bad_type(f"linspace: dtype is {NAMES[kind]}. Use one like {NAMES[wide]}.")
    first, last = (operand_for("linspace", end, wide) for end in ends)
    steps = max(count - reaches, 1)
    step = (ends[1] - ends[0]) / steps
    if math.inf in (abs(step.real), abs(step.imag)):  # the ends may still be finite
        step = ends[1] / steps - ends[0] / steps
    operands = [first, scalar_of("linspace: the step", step), *[last] * reaches]
    return compute(
        "linspace", places.stepping, *operands, device=_device(device), count=count, dtype=kind
    )


def eye(
    n_rows: int,
    n_cols: int | None = None,
    /,
    *,
    k: int = 0,
    dtype: AnyDtype | None = None,
    device: int | None = None,
) -> Tensor:
    """Ones on diagonal `k`, counted upwards from the main one, and zeros elsewhere."""
    shape = integers("eye: the shape", (n_rows, n_rows if n_cols is None else n_cols), 0)
    number, kind = _wrapped(diagonal_number("eye: k", k)), chosen("eye", dtype, _DOUBLE)
    return compute("eye", places.eye, number, device=_device(device), shape=shape, dtype=kind)


def _triangle(name: str, x: Tensor, k: int) -> Tensor:
    if tensor(f"{name}: x", x).ndim < 2:
        raise bad_value(f"{name}: x has shape {x.shape}. Give it at least two axes.")
    number = _wrapped(diagonal_number(f"{name}: k", k))
    return compute(name, places.triangle, x, number, is_upper=name == "triu")


def tril(x: Tensor, /, *, k: int = 0) -> Tensor:
    """Each matrix with zeros above diagonal `k`."""
    return _triangle("tril", x, k)


def triu(x: Tensor, /, *, k: int = 0) -> Tensor:
    """Each matrix with zeros below diagonal `k`."""
    return _triangle("triu", x, k)


def meshgrid(*arrays: Tensor, indexing: str = "xy") -> list[Tensor]:
    """Each vector repeated over a grid with an axis for each. "xy" swaps the first two axes."""
    vectors, axes = tensors("meshgrid", arrays) if arrays else [], list(range(len(arrays)))
    if one_of("meshgrid: indexing", indexing, ("xy", "ij")) == "xy":
        axes[:2] = axes[:2][::-1]
    shape = [vectors[axis].size for axis in axes]
    lines = [
        x.reshape(x.size, *[1] * (len(axes) - 1 - axis))
        for x, axis in zip(vectors, axes, strict=True)
    ]
    return [copied("meshgrid", broadcast_to(line, shape)) for line in lines]
