"""The negative log likelihood of each sample's class, and its gradient."""

from ..._base.dtypes import DataType
from ..._planning.checks import Checks
from ..._planning.declarations import Results, operator
from ..._planning.functions import constant, equal, where
from ..._planning.indexing import Selection, along, checked, gather, scatter
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from .losses import MEAN, NONE, check_reduction, single
from .shared import NOT_ON_310, NOT_ON_310B, holds, same_dtype_as, summed

_TARGETS = {"target": {DataType.INT32, DataType.INT64, DataType.UINT8}}
_FORWARD = (
    "(Tensor self, Tensor target, Tensor weight, int64_t reduction, int64_t ignoreIndex) "
    "-> (out, totalWeightOut)"
)
_BACKWARD = (
    "Backward(Tensor gradOutput, Tensor self, Tensor target, Tensor weight, int64_t reduction, "
    "int64_t ignoreIndex, Tensor totalWeight) -> out"
)


class _Classes:
    """Each sample's class, as a `selection` from the scores, and its weight: 0 if it is ignored.
    `shape` is that of the samples."""

    def __init__(
        self,
        check: Checks,
        ranks: tuple[int, ...],
        x: Argument,
        target: Argument,
        weight: Argument,
        ignore_index: int,
    ) -> None:
        if x.ndim not in ranks:
            raise check.bad_value(
                f"{check.name(x)} has shape {check.shape(x.shape)}. "
                f"Give it {' or '.join(map(str, ranks))} axes."
            )
        same_dtype_as(check, x, weight)
        axis = min(1, x.ndim - 1)
        count, self.shape = x.shape[axis], x.shape[:axis] + x.shape[axis + 1 :]
        if self.shape or target.shape != (1,):
            check.shape_is(target, self.shape, f"one class for each sample of {check.name(x)}")
        holds(check, weight, count, "one for each class")
        classes = target.reshape((*x.shape[:axis], 1, *x.shape[axis + 1 :])).to(DataType.INT64)
        ignored = equal(classes, ignore_index)
        stand_ins = where(ignored, 0, classes)
        place = f"axis {axis} of {check.name(x)}"
        positions = checked(stand_ins, count, check.name(target), place)
        positions = where(ignored, -1, positions).in_memory()
        self.selection = along(axis, positions)
        by_class = Selection(positions.shape, {0: positions}, [None] * x.ndim)
        self.weights = gather(weight.reshape((count,)), by_class, rest_is_read=True)


def _loss(check: Checks, x: Argument, classes: _Classes, reduction: int) -> Results:
    check_reduction(check, reduction)
    out, total_weight_out = check.outputs
    losses = 0.0 - gather(x, classes.selection) * classes.weights
    total_weight = summed(classes.weights, range(x.ndim), DataType.DOUBLE)
    if reduction == NONE:
        loss = losses.reshape(classes.shape) if classes.shape else single(losses, out)
    else:
        loss = summed(losses, range(x.ndim), DataType.DOUBLE)
        loss = single(loss / total_weight if reduction == MEAN else loss, out)
    return loss, single(total_weight, total_weight_out)


def _gradient(
    check: Checks,
    grad: Argument,
    x: Argument,
    classes: _Classes,
    reduction: int,
    total_weight: Argument,
) -> Symbol:
    check_reduction(check, reduction)
    same_dtype_as(check, x, grad, total_weight, *check.outputs)
    holds(check, total_weight, 1, "as the loss gave it")
    if reduction == NONE and classes.shape:
        check.shape_is(grad, classes.shape, "that of the losses")
    else:
        holds(check, grad, 1, "as the loss has")
    values = -grad.reshape(classes.selection.shape if grad.size != 1 else ()) * classes.weights
    if reduction == MEAN:
        values = values / total_weight.reshape(())
    return scatter(constant(0, x.dtype, x.shape), classes.selection, values)


@operator(f"NLLLoss{_FORWARD}", dtypes=NOT_ON_310B, dtypes_of=_TARGETS)
def nll_loss(
    check: Checks,
    self: Argument,
    target: Argument,
    weight: Argument,
    reduction: int,
    ignore_index: int,
) -> Results:
    """-weight[target] self[target] for each row, or 0 where `target` is `ignoreIndex`, and the sum
    of those weights. `reduction` 2 adds the losses, and 1 divides that by the weights' sum."""
    classes = _Classes(check, (1, 2), self, target, weight, ignore_index)
    return _loss(check, self, classes, reduction)


@operator(f"NLLLoss2d{_FORWARD}", dtypes=NOT_ON_310B, dtypes_of=_TARGETS)
def nll_loss2d(
    check: Checks,
    self: Argument,
    target: Argument,
    weight: Argument,
    reduction: int,
    ignore_index: int,
) -> Results:
    """NLLLoss at each place of some images, whose axis 1 counts the classes."""
    same_dtype_as(check, self, *check.outputs)
    return _loss(check, self, _Classes(check, (4,), self, target, weight, ignore_index), reduction)


@operator(f"NLLLoss{_BACKWARD}", dtypes=NOT_ON_310, dtypes_of=_TARGETS)
def nll_loss_backward(
    check: Checks,
    grad_output: Argument,
    self: Argument,
    target: Argument,
    weight: Argument,
    reduction: int,
    ignore_index: int,
    total_weight: Argument,
) -> Symbol:
    """The gradient of NLLLoss."""
    classes = _Classes(check, (1, 2), self, target, weight, ignore_index)
    return _gradient(check, grad_output, self, classes, reduction, total_weight)


@operator(f"NLLLoss2d{_BACKWARD}", dtypes=NOT_ON_310, dtypes_of=_TARGETS)
def nll_loss2d_backward(
    check: Checks,
    grad_output: Argument,
    self: Argument,
    target: Argument,
    weight: Argument,
    reduction: int,
    ignore_index: int,
    total_weight: Argument,
) -> Symbol:
    """The gradient of NLLLoss2d."""
    classes = _Classes(check, (4,), self, target, weight, ignore_index)
    return _gradient(check, grad_output, self, classes, reduction, total_weight)
