"""What layers and losses share: dtype tables, sums that may be empty, and masks of outputs."""

import math
from collections.abc import Collection, Sequence

from ..._base.dtypes import DataType
from ..._base.errors import Status
from ..._base.layout import Shape
from ..._planning.checks import Checks
from ..._planning.dtype_rules import working_type
from ..._planning.functions import constant
from ..._planning.reductions import total
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import FLOATS, NO_DTYPE, BySoc

FLOAT32 = frozenset({DataType.FLOAT})
NOT_ON_310B = BySoc(FLOATS, edge=NO_DTYPE)
NOT_ON_310 = BySoc(FLOATS, edge=NO_DTYPE, inference=NO_DTYPE)
INT64_ON_950 = BySoc({DataType.INT32}, a950={DataType.INT32, DataType.INT64})  # of indices
NOT_ON_310B_OR_910 = BySoc(FLOATS, edge=NO_DTYPE, training=NO_DTYPE)


def summed(x: Symbol, axes: Collection[int], dtype: DataType) -> Symbol:
    """`total`, of which halves are added as float32 is, and which is 0 for no elements."""
    if x.size:
        return total(x.to(working_type(x.dtype)), axes, dtype)
    return constant(0, dtype, tuple([1 if axis in axes else n for axis, n in enumerate(x.shape)]))


def summed_to(x: Symbol, shape: Shape, dtype: DataType) -> Symbol:
    """Added along the axes that broadcasting `shape` to that of `x` makes or stretches."""
    padded = (1,) * (x.ndim - len(shape)) + shape
    axes = [axis for axis, extent in enumerate(x.shape) if extent != padded[axis]]
    return summed(x, axes, dtype).reshape(shape)


def averaged(x: Symbol, axes: Collection[int]) -> Symbol:
    """In float64, and NaN for no elements."""
    return summed(x, axes, DataType.DOUBLE) / float(math.prod([x.shape[axis] for axis in axes]))


def same_dtype_as(check: Checks, model: Argument, *tensors: Argument | None) -> None:
    for tensor in tensors:
        if tensor is not None:
            check.dtype_is(tensor, model.dtype, f"as {check.name(model)} is")


def same_shape_as(
    check: Checks, model: Argument, *tensors: Argument | None, code: int = Status.INVALID
) -> None:
    for tensor in tensors:
        if tensor is not None:
            check.shape_is(tensor, model.shape, f"that of {check.name(model)}", code)


def holds(
    check: Checks, tensor: Argument, count: int, why: str, code: int = Status.INVALID
) -> None:
    """For a tensor that may have any shape."""
    if tensor.size != count:
        raise check.bad_value(
            f"{check.name(tensor)} has shape {check.shape(tensor.shape)}. "
            f"Give it a size of {count}, {why}.",
            code,
        )


def required(check: Checks, name: str, tensor: Argument | None, when: str) -> Argument:
    if tensor is None:
        raise check.bad_type(f"{check.name(name)} is null, but {when}. Pass a tensor.", Status.NULL)
    return tensor


def masked(
    check: Checks, mask: Sequence[bool], **outputs: Argument | None
) -> list[Argument | None]:
    """The outputs, given under the vendor's names, with None for each that is not asked for."""
    name = check.name("outputMask")
    if len(mask) != len(outputs):
        raise check.bad_value(f"{name} has {len(mask)} entries. Give it {len(outputs)}.")
    return [
        required(check, each, out, f"{name}[{index}] asks for it") if mask[index] else None
        for index, (each, out) in enumerate(outputs.items())
    ]
