"""Normalisation over the last axes: by mean and variance, or by the root mean square."""

import math
from collections.abc import Sequence

from ..._base.dtypes import DataType
from ..._base.errors import Status
from ..._base.layout import Shape
from ..._planning.bands import in_bands
from ..._planning.checks import Checks
from ..._planning.declarations import Results, operator
from ..._planning.functions import constant, rsqrt
from ..._planning.reductions import total_of_squares
from ..._planning.rows import norm_gradients, norm_of_rows, suits_rows
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import FLOATS, NO_DTYPE, BySoc
from .normalising import input_gradient, of_input_or_float32, standardised
from .shared import (
    FLOAT32,
    NOT_ON_310B,
    NOT_ON_310B_OR_910,
    holds,
    masked,
    required,
    same_dtype_as,
    same_shape_as,
    summed,
)


def _last_axes(
    check: Checks, x: Argument, shape: Sequence[int], *weights: Argument | None
) -> range:
    shape, name = tuple(shape), check.name("normalizedShape")
    if not shape or x.shape[-len(shape) :] != shape:
        raise check.bad_value(
            f"{name} is {check.shape(shape)}, but {check.name(x)} has shape "
            f"{check.shape(x.shape)}. Give one or more of its last extents."
        )
    for weight in weights:
        if weight is not None:
            check.shape_is(weight, shape, f"which {name} gives")
    of_input_or_float32(check, x, *weights)
    return range(x.ndim - len(shape), x.ndim)


def _one_for_each_row(x: Symbol, axes: range) -> Shape:
    return x.shape[: axes.start] + (1,) * len(axes)


def _in_shape_of(out: Argument | None, value: Symbol) -> Symbol:
    """For an output that may have any shape of the right size."""
    return value.reshape(out.shape) if out is not None and out.size == value.size else value


def _rows_of(
    check: Checks, statistic: Argument, x: Argument, axes: range, code: int = Status.INVALID
) -> Symbol:
    shape = _one_for_each_row(x, axes)
    holds(check, statistic, math.prod(shape), f"one for each row of {check.name(x)}", code)
    return statistic.reshape(shape)


_LAYER_NORM = (
    "(Tensor input, IntArray normalizedShape, Tensor? weightOptional, Tensor? biasOptional, "
    "double eps) -> (out, meanOutOptional?, rstdOutOptional?)"
)


def _layer_norm(
    check: Checks,
    input: Argument,
    normalized_shape: Sequence[int],
    weight_optional: Argument | None,
    bias_optional: Argument | None,
    eps: Symbol,
    out: Argument,
    mean_out_optional: Argument | None,
    rstd_out_optional: Argument | None,
) -> Results:
    """(input - mean) rstd weight + bias, where rstd is 1 / sqrt(variance + eps) over the last
    axes."""
    axes = _last_axes(check, input, normalized_shape, weight_optional, bias_optional)
    rest = weight_optional, bias_optional, eps
    if suits_rows(input, axes, out.dtype):
        output, mean, rstd = norm_of_rows("layer_norm", axes, out.dtype, input, *rest)
    else:
        output, mean, rstd, _ = standardised(input, axes, *rest, out.dtype)
    if check.is_950 and mean.size:
        return output, mean, rstd
    return output, _in_shape_of(mean_out_optional, mean), _in_shape_of(rstd_out_optional, rstd)


operator(f"LayerNorm{_LAYER_NORM}", dtypes=FLOATS)(_layer_norm)
operator(f"FastLayerNorm{_LAYER_NORM}", dtypes=BySoc(NO_DTYPE, a2=FLOATS, a950=FLOATS))(_layer_norm)


@operator(
    "LayerNormBackward(Tensor gradOut, Tensor input, IntArray normalizedShape, Tensor mean, "
    "Tensor rstd, Tensor? weightOptional, Tensor? biasOptional, BoolArray outputMask) "
    "-> (gradInputOut?, gradWeightOut?, gradBiasOut?)",
    dtypes=NOT_ON_310B,
)
def layer_norm_backward(
    check: Checks,
    grad_out: Argument,
    input: Argument,
    normalized_shape: Sequence[int],
    mean: Argument,
    rstd: Argument,
    weight_optional: Argument | None,
    bias_optional: Argument | None,
    output_mask: Sequence[bool],
    grad_input_out: Argument | None,
    grad_weight_out: Argument | None,
    grad_bias_out: Argument | None,
) -> Results:
    """Those gradients of LayerNorm that `outputMask` asks for."""
    for_input, *for_weights = masked(
        check,
        output_mask,
        gradInputOut=grad_input_out,
        gradWeightOut=grad_weight_out,
        gradBiasOut=grad_bias_out,
    )
    same_shape_as(check, input, grad_out)
    axes = _last_axes(check, input, normalized_shape, weight_optional, bias_optional)
    centre, scale = (_rows_of(check, each, input, axes) for each in (mean, rstd))
    if for_input is not None and suits_rows(input, axes, for_input.dtype):
        of_weight, of_bias = (None if out is None else out.dtype for out in for_weights)
        dtypes = for_input.dtype, of_weight, of_bias
        return norm_gradients(axes, grad_out, input, centre, scale, weight_optional, dtypes)
    terms = grad_out * ((input - centre) * scale), grad_out
    rows, shape = range(axes.start), input.shape[axes.start :]
    return [
        None
        if for_input is None
        else input_gradient(grad_out, input, axes, centre, scale, weight_optional, for_input.dtype),
        *[
            None if out is None else summed(term, rows, out.dtype).reshape(shape)
            for out, term in zip(for_weights, terms, strict=True)
        ],
    ]


def _axes_of_gamma(check: Checks, x: Argument, gamma: Argument, code: int) -> tuple[range, Symbol]:
    """Those of `x` that `gamma` spans, and `gamma` without leading axes that only broadcast."""
    shape = gamma.shape
    while len(shape) > 1 and shape[0] == 1 and x.shape[-len(shape) :] != shape:
        shape = shape[1:]
    if not shape or x.shape[-len(shape) :] != shape:
        raise check.bad_value(
            f"{check.name(gamma)} has shape {check.shape(gamma.shape)}, but {check.name(x)} has "
            f"{check.shape(x.shape)}. Give it one or more of the last extents of that.",
            code,
        )
    return range(x.ndim - len(shape), x.ndim), gamma.reshape(shape)


def _by_root_mean_square(x: Symbol, axes: range, gamma: Symbol, eps: Symbol) -> list[Symbol]:
    """The output and rstd."""
    if not x.size:
        return [x, constant(math.nan, DataType.FLOAT, _one_for_each_row(x, axes))]
    if suits_rows(x, axes, x.dtype):
        y, _, rstd = norm_of_rows("rms_norm", axes, x.dtype, x, gamma, None, eps)
        return [y, rstd]

    def formula(x: Symbol, gamma: Symbol, eps: Symbol) -> list[Symbol]:
        squares = total_of_squares(x, axes, DataType.DOUBLE)
        rstd = rsqrt(squares / float(gamma.size) + eps).to(DataType.FLOAT).in_memory()
        return [(x * rstd * gamma).to(x.dtype), rstd]

    return list(in_bands(formula, [x, gamma, eps], axes))


@operator(
    "RmsNorm(Tensor x, Tensor gamma, double epsilon) -> (const yOut, const rstdOut)",
    dtypes=NOT_ON_310B_OR_910,
    dtypes_of={"rstdOut": FLOAT32},
)
def rms_norm(
    check: Checks,
    x: Argument,
    gamma: Argument,
    epsilon: Symbol,
    y_out: Argument,
    rstd_out: Argument,
) -> Results:
    """x rstd gamma, where rstd is 1 / sqrt(mean(x^2) + epsilon) over the axes of `gamma`."""
    of_input_or_float32(check, x, gamma)
    same_dtype_as(check, x, y_out)
    axes, weight = _axes_of_gamma(check, x, gamma, Status.INNER_TILING)
    y, rstd = _by_root_mean_square(x, axes, weight, epsilon)
    return y, _in_shape_of(rstd_out, rstd)


@operator(
    "AddRmsNorm(Tensor x1, Tensor x2, Tensor gamma, double epsilon) -> (yOut, rstdOut?, xOut?)",
    dtypes=NOT_ON_310B_OR_910,
    dtypes_of={"rstdOut": FLOAT32},
)
def add_rms_norm(
    check: Checks,
    x1: Argument,
    x2: Argument,
    gamma: Argument,
    epsilon: Symbol,
    y_out: Argument,
    rstd_out: Argument | None,
    x_out: Argument | None,
) -> Results:
    """RmsNorm of x1 + x2, and that sum."""
    if rstd_out is not None:
        required(check, "xOut", x_out, f"{check.name(rstd_out)} is not")
    same_dtype_as(check, x1, x2, gamma, y_out, x_out)
    same_shape_as(check, x1, x2)
    axes, weight = _axes_of_gamma(check, x1, gamma, Status.INVALID)
    x = (x1 + x2).to(x1.dtype).in_memory()
    y, rstd = _by_root_mean_square(x, axes, weight, epsilon)
    return y, _in_shape_of(rstd_out, rstd), x


@operator(
    "RmsNormGrad(Tensor dy, Tensor x, Tensor rstd, Tensor gamma) -> (const dxOut, const dgammaOut)",
    dtypes=NOT_ON_310B_OR_910,
    dtypes_of={"rstd": FLOAT32, "dgammaOut": FLOAT32},
)
def rms_norm_grad(
    check: Checks, dy: Argument, x: Argument, rstd: Argument, gamma: Argument, dx_out: Argument
) -> Results:
    """The gradients of RmsNorm."""
    same_dtype_as(check, dy, x, dx_out)
    of_input_or_float32(check, x, gamma)
    same_shape_as(check, x, dy, code=Status.INNER_TILING)
    axes, weight = _axes_of_gamma(check, x, gamma, Status.INNER_TILING)
    scale = _rows_of(check, rstd, x, axes, Status.INNER_TILING)
    if suits_rows(x, axes, x.dtype):
        dtypes = x.dtype, DataType.FLOAT, None
        for_x, for_gamma, _ = norm_gradients(axes, dy, x, None, scale, weight, dtypes)
        assert for_gamma is not None
        return for_x, for_gamma.reshape(gamma.shape)
    for_gamma = summed(dy * (x * scale), range(axes.start), DataType.FLOAT)
    return input_gradient(dy, x, axes, None, scale, weight, x.dtype), for_gamma.reshape(gamma.shape)
