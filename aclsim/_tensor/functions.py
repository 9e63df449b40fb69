"""The one-call functions: both phases, with the result and the workspace allocated."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from .._base.dtypes import COMPLEXES, INTS, PART_OF, REALS, DataType, data_type
from .._base.errors import flag, integers, wrong_type
from .._base.layout import Layout, Shape, dense
from .._kernels.runtime.binding import Plans
from .._ops import declared, private_operator
from .._ops.reduction.sums import shape_of_sum
from .._planning.calls import checks_for, plans_of
from .._planning.declarations import Operator
from .._planning.tables import NUMBERS
from .._runtime.operand import sound
from .._runtime.stream import Stream, stream_or_default
from .arguments import tensor_argument
from .tensor import Tensor
from .view import new_beside, operand_of, over, restrided

if TYPE_CHECKING:
    from .._base.dtypes import AnyDtype

_WIDENED = dict.fromkeys((*INTS, DataType.BOOL), DataType.INT64)
_INEXACT = {*REALS, *COMPLEXES}
CAST, LOG1P, INPLACE_LOG1P, LOGDET, SLOGDET, REDUCE_SUM = map(
    declared, ("Cast", "Log1p", "InplaceLog1p", "Logdet", "Slogdet", "ReduceSum")
)


def require_tensors(operator: Operator, *values: object) -> None:
    for value in values:
        if not isinstance(value, Tensor):
            names = [each.python_name for each in operator.parameters if each.kind == "Tensor"]
            name = names[[each is value for each in values].index(True)]
            raise tensor_argument(f"{operator.name}: {name}", value)


def _run(
    operator: Operator, tensors: list[Tensor], attributes: Any, stream: object, fresh: bool = False
) -> Tensor:
    """Returns the last tensor. `fresh` says that the outputs were allocated for this call."""
    operands = [*map(operand_of, tensors)]
    queue = stream_or_default(stream, operands[0].allocation.device)
    plans_of(operator).run(operands, attributes, queue, fresh)
    return tensors[-1]


@lru_cache(maxsize=2048)
def _plans_and_result(operator: Operator, dtype: DataType, shape: Shape) -> tuple[Plans, Layout]:
    return plans_of(operator), sound(dense(dtype, shape))


def _into_new(
    operator: Operator, x: Tensor, dtype: DataType, shape: Shape, attributes: Any, stream: object
) -> Tensor:
    source = operand_of(x)
    queue = stream_or_default(stream, source.allocation.device)
    plans, result = _plans_and_result(operator, dtype, shape)
    return over(type(x), plans.run_into_new(source, result, attributes, queue))


def cast(
    x: Tensor, dtype: AnyDtype, *, out: Tensor | None = None, stream: Stream | None = None
) -> Tensor:
    """`x` converted to `dtype`. Floats truncate toward zero, and NaN becomes the integer 0."""
    if type(x) is not Tensor or (out is not None and type(out) is not Tensor):
        require_tensors(CAST, x, x if out is None else out)
    kind = data_type("cast: dtype", dtype)
    if out is not None:
        return _run(CAST, [x, out], (kind,), stream)
    return _into_new(CAST, x, kind, x.shape, (kind,), stream)


def log1p(x: Tensor, *, out: Tensor | None = None, stream: Stream | None = None) -> Tensor:
    """ln(1 + x). Integers and bool give float32."""
    if type(x) is not Tensor or (out is not None and type(out) is not Tensor):
        require_tensors(LOG1P, x, x if out is None else out)
    source = operand_of(x).layout
    operator = private_operator("ComplexLog1p") if source.dtype in PART_OF else LOG1P
    if out is not None:
        return _run(operator, [x, out], (), stream)
    dtype = source.dtype if source.dtype in _INEXACT else DataType.FLOAT
    return _into_new(operator, x, dtype, source.shape, (), stream)


def log1p_(x: Tensor, *, stream: Stream | None = None) -> Tensor:
    """Replace `x` by ln(1 + x), and return it."""
    require_tensors(INPLACE_LOG1P, x)
    return _run(INPLACE_LOG1P, [x], (), stream)


def logdet(x: Tensor, *, out: Tensor | None = None, stream: Stream | None = None) -> Tensor:
    """ln det of each matrix in the last two axes. A negative real determinant gives NaN."""
    if type(x) is not Tensor or (out is not None and type(out) is not Tensor):
        require_tensors(LOGDET, x, x if out is None else out)
    if out is not None:
        return _run(LOGDET, [x, out], (), stream)
    source = operand_of(x).layout
    return _into_new(LOGDET, x, source.dtype, source.shape[:-2], (), stream)


def slogdet(
    x: Tensor, *, out: tuple[Tensor, Tensor] | None = None, stream: Stream | None = None
) -> tuple[Tensor, Tensor]:
    """The sign and ln|det| of each matrix. The logarithm is real unless `out` makes it complex."""
    if out is not None:
        if not isinstance(out, (tuple, list)) or len(out) != 2:
            raise wrong_type("slogdet: out", out, "Pass a pair of tensors: (sign, logabsdet).")
        require_tensors(SLOGDET, x, *out)
        _run(SLOGDET, [x, *out], (), stream)
        return out[0], out[1]
    require_tensors(SLOGDET, x)
    source = operand_of(x).layout
    dtype, batch = source.dtype, source.shape[:-2]
    sign, log = new_beside(x, dtype, batch), new_beside(x, dtype, batch)
    _run(SLOGDET, [x, sign, log], (), stream, fresh=True)
    if dtype in COMPLEXES:
        log = restrided(log, PART_OF[dtype], batch, tuple(2 * s for s in log.strides))
    return sign, log


def reduce_sum(
    x: Tensor,
    dims: Sequence[int] | int | None = None,
    keep_dims: bool = False,
    dtype: AnyDtype | None = None,
    *,
    out: Tensor | None = None,
    stream: Stream | None = None,
) -> Tensor:
    """The sum over `dims`; None or [] means every axis. Integers and bool give int64."""
    if type(x) is not Tensor or (out is not None and type(out) is not Tensor):
        require_tensors(REDUCE_SUM, x, x if out is None else out)
    source = operand_of(x).layout
    axes: Any = () if dims is None else integers("reduce_sum: dims", dims)
    keep_dims = keep_dims is not False and flag("reduce_sum: keep_dims", keep_dims)
    if dtype is not None:
        kind = data_type("reduce_sum: dtype", dtype)
        if kind not in NUMBERS:  # or the blame would fall on an `out` that the caller never made
            checks_for(REDUCE_SUM).dtype_in(NUMBERS, "dtype", kind)
    elif out is not None:
        kind = operand_of(out).layout.dtype
    else:
        kind = _WIDENED.get(source.dtype, source.dtype)
    if out is not None:
        return _run(REDUCE_SUM, [x, out], (axes, keep_dims, kind), stream)
    shape = shape_of_sum(source.shape, axes, keep_dims)
    return _into_new(REDUCE_SUM, x, kind, shape, (axes, keep_dims, kind), stream)
