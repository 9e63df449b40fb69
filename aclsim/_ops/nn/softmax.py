"""Softmax, its logarithm, and their gradients."""

from collections.abc import Callable

from ..._base.dtypes import DataType
from ..._planning.bands import in_bands
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.dtype_rules import working_type
from ..._planning.functions import constant, exp, log, multiply_add
from ..._planning.reductions import largest
from ..._planning.rows import softmax_of_rows, suits_rows
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import NO_DTYPE, REALS, BySoc
from .shared import NOT_ON_310B, same_dtype_as, same_shape_as, summed


def _along(
    check: Checks,
    method: str,
    formula: Callable[..., Symbol],
    dim: int,
    dtype: DataType,
    *inputs: Argument,
) -> Symbol:
    """`formula` takes the axis, as a list, and then the inputs. It stands in for the row engine's
    `method` where that does not suit."""
    first, *others = inputs
    same_dtype_as(check, first, *others)
    same_shape_as(check, first, *others)
    axes = [check.axis("dim", dim, first)]
    if not first.size:
        return first
    if all(suits_rows(each, axes, dtype) for each in inputs):
        return softmax_of_rows(method, axes, dtype, *reversed(inputs))
    with_an_axis = [each.reshape(first.shape or (1,)) for each in inputs]
    [result] = in_bands(lambda *band: [formula(axes, *band).to(dtype)], with_an_axis, axes)
    return result.reshape(first.shape)


@operator("Softmax(Tensor self, int64_t dim) -> out", dtypes=REALS)
def softmax(check: Checks, self: Argument, dim: int, out: Argument) -> Symbol:
    """exp(self) over its sum along `dim`."""

    def formula(axes: list[int], x: Symbol) -> Symbol:
        powers = exp(x - largest(x, axes)).in_memory()
        return powers * (1.0 / summed(powers, axes, powers.dtype))

    return _along(check, "softmax", formula, dim, out.dtype, self)


@operator(
    "LogSoftmax(Tensor self, int64_t dim) -> out",
    dtypes=BySoc(REALS, edge=NO_DTYPE),
    header="logsoftmax",
)
def log_softmax(check: Checks, self: Argument, dim: int, out: Argument) -> Symbol:
    """self less the logarithm of the sum of exp(self) along `dim`."""

    def formula(axes: list[int], x: Symbol) -> Symbol:
        lowered = x - largest(x, axes)
        return lowered - log(summed(exp(lowered), axes, working_type(x.dtype))).in_memory()

    return _along(check, "log_softmax", formula, dim, out.dtype, self)


@operator(
    "SoftmaxBackward(Tensor gradOutput, Tensor output, int64_t dim) -> out",
    dtypes=NOT_ON_310B,
    dtypes_of={"out": None},
)
def softmax_backward(check: Checks, grad_output: Argument, output: Argument, dim: int) -> Symbol:
    """The gradient of Softmax, from its output."""

    def formula(axes: list[int], grad: Symbol, y: Symbol) -> Symbol:
        return (grad - summed(grad * y, axes, DataType.FLOAT)) * y

    return _along(check, "softmax", formula, dim, output.dtype, grad_output, output)


@operator(
    "LogSoftmaxBackward(Tensor gradOutput, Tensor output, int64_t dim) -> out",
    dtypes=NOT_ON_310B,
    dtypes_of={"out": None},
    header="logsoftmax_backward",
)
def log_softmax_backward(
    check: Checks, grad_output: Argument, output: Argument, dim: int
) -> Symbol:
    """The gradient of LogSoftmax, from its output."""

    def formula(axes: list[int], grad: Symbol, y: Symbol) -> Symbol:
        return multiply_add(exp(y), -summed(grad, axes, DataType.FLOAT), grad)

    return _along(check, "log_softmax", formula, dim, output.dtype, grad_output, output)


@operator(
    "SoftmaxCrossEntropyWithLogits(Tensor features, Tensor labels) -> (loss, backprop)",
    dtypes=NOT_ON_310B,
)
def softmax_cross_entropy_with_logits(
    check: Checks, features: Argument, labels: Argument, loss: Argument, backprop: Argument
) -> tuple[Symbol, Symbol]:
    """Each row's sum of -labels * log(softmax(features)), and softmax(features) - labels."""
    same_dtype_as(check, features, labels, loss, backprop)
    check.rank_at_least(features, 2)
    check.rank_at_most(features, 2)
    same_shape_as(check, features, labels)
    if not features.size:
        return constant(0, loss.dtype, features.shape[:1]), features

    def formula(x: Symbol, wanted: Symbol) -> list[Symbol]:
        lowered = x - largest(x, [1])
        powers = exp(lowered).in_memory()
        whole = summed(powers, [1], powers.dtype)
        losses = summed(wanted * (log(whole).in_memory() - lowered), [1], loss.dtype)
        return [losses, (powers / whole - wanted).to(backprop.dtype)]

    losses, gradient = in_bands(formula, [features, labels], [1])
    return losses.reshape(features.shape[:1]), gradient
