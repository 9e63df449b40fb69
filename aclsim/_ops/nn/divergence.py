"""The Kullback-Leibler divergence, and its gradients."""

import math

from ..._base.dtypes import DataType
from ..._base.layout import Shape
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.functions import equal, exp, log, where
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol, broadcast_shape
from ..._planning.tables import FROM_A2
from .losses import MEAN, NONE, SUM, single
from .shared import NOT_ON_310B, same_dtype_as, summed, summed_to

_BATCH_MEAN = 3


def _divisor(reduction: int, shape: Shape) -> float:
    return float(math.prod({MEAN: shape, _BATCH_MEAN: shape[:1]}.get(reduction, ())))


def _spread(check: Checks, grad: Argument, x: Argument, target: Argument, reduction: int) -> Symbol:
    """The gradient that reaches each term. The vendor takes an unknown reduction for none."""
    shape = check.broadcast(x, target)
    if broadcast_shape(shape, grad.shape) != shape:
        raise check.bad_value(
            f"{check.name(grad)} has shape {check.shape(grad.shape)}. Give it one that broadcasts "
            f"to {check.shape(shape)}, that of the terms."
        )
    return (grad / _divisor(reduction, shape)).broadcast_to(shape)


@operator(
    "KlDiv(Tensor self, Tensor target, int64_t reduction, bool logTarget) -> out",
    dtypes=NOT_ON_310B,
)
def kl_div(
    check: Checks, self: Argument, target: Argument, reduction: int, log_target: bool, out: Argument
) -> Symbol:
    """p (ln(p) - self), where p is `target`, or exp(target) if `logTarget`. `reduction` 1 gives
    the mean, 2 the sum, and 3 the sum divided by the first extent."""
    if reduction not in (NONE, MEAN, SUM, _BATCH_MEAN):
        raise check.bad_value(
            f"reduction is {reduction}. Use 0 for none, 1 for the mean, 2 for the sum or 3 for "
            "the mean over the batch."
        )
    shape = check.broadcast(self, target)
    if log_target:
        terms = exp(target) * (target - self)
    else:
        terms = target * (log(where(equal(target, 0), 1.0, target)) - self)
    if reduction == NONE:
        return terms
    whole = summed(terms, range(terms.ndim), DataType.DOUBLE)
    return single(whole / _divisor(reduction, shape), out)


@operator(
    "KlDivBackward(Tensor gradOutput, Tensor self, Tensor target, int64_t reduction, "
    "bool logTarget) -> out",
    dtypes=NOT_ON_310B,
)
def kl_div_backward(
    check: Checks,
    grad_output: Argument,
    self: Argument,
    target: Argument,
    reduction: int,
    log_target: bool,
    out: Argument,
) -> Symbol:
    """The gradient of KlDiv for `self`."""
    grad = _spread(check, grad_output, self, target, reduction)
    return summed_to(grad * -(exp(target) if log_target else target), self.shape, out.dtype)


@operator(
    "KlDivTargetBackward(Tensor gradOutput, Tensor self, Tensor target, int64_t reduction, "
    "bool logTarget) -> gradTarget",
    dtypes=FROM_A2,
)
def kl_div_target_backward(
    check: Checks,
    grad_output: Argument,
    self: Argument,
    target: Argument,
    reduction: int,
    log_target: bool,
    grad_target: Argument,
) -> Symbol:
    """The gradient of KlDiv for `target`. It is NaN for a `target` of 0, unless `logTarget`."""
    same_dtype_as(check, target, grad_target)
    grad = _spread(check, grad_output, self, target, reduction)
    if log_target:
        slope = exp(target) * (target - self + 1)
    else:
        slope = where(equal(target, 0), math.nan, log(target) - self + 1)
    return summed_to(grad * slope, target.shape, target.dtype)
