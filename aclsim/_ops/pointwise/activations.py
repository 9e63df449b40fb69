"""Smooth activations, and their gradients."""

import math
from collections.abc import Sequence
from functools import partial

from ..._base.dtypes import DataType
from ..._base.errors import MAX_RANK, brief
from ..._planning import functions
from ..._planning.checks import Checks
from ..._planning.declarations import operator, pointwise
from ..._planning.functions import clamp, complex_of, maximum, minimum, multiply_add, where
from ..._planning.promotion import any_cast, of_tensors, on_950, same, same_dtype, tensors_of
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import BOOL, FLOATS, FROM_A2, INTS, REALS
from . import complex_math
from .function_rules import INEXACT, REAL_SCALARS, apply_for_out, check_one_shape, function_for_out

# Gelu's tanh form is x sigmoid(x (_LINEAR + _CUBIC x^2)), since 1 + tanh(u) = 2 sigmoid(2u).
_LINEAR = math.sqrt(8 / math.pi)
_CUBIC = 0.044715 * _LINEAR
_FAST_GELU_RATE = 1.702
# Beyond this, every gate below is exactly 0 or 1 in float32. Holding x to it keeps an infinity
# from meeting that 0.
_SATURATED = 128.0
_MISH_IS_LINEAR = 20.0  # from here on its gate rounds to 1, and exp(x)^2 is still finite

_AT_MINUS_INFINITY = "-inf gives the limit, 0, not NaN."
_AT_INFINITIES = "An infinite self gives the limit, not NaN."


_activation = partial(pointwise, dtypes=FLOATS, promote=same, into=same_dtype)


def _gated(x: Symbol, gate: Symbol) -> Symbol:
    return maximum(x, -_SATURATED) * gate


def _gated_slope(gate: Symbol, stretch: Symbol) -> Symbol:
    """The derivative of x sigmoid(u), from sigmoid(u) and x du/dx."""
    return gate * multiply_add(stretch, 1 - gate, 1)


def _tanh_gate(x: Symbol, square: Symbol) -> Symbol:
    return functions.sigmoid(x * multiply_add(square, _CUBIC, _LINEAR))


def _softplus_above_relu(x: Symbol) -> Symbol:
    return functions.log1p(functions.exp(-abs(x)))


@function_for_out("Sigmoid(Tensor self) -> out")
def sigmoid(self: Argument, out: Argument) -> Symbol:
    """1 / (1 + exp(-self))."""
    return apply_for_out(complex_math.sigmoid, self, out)


@pointwise("SigmoidBackward(Tensor gradOutput, Tensor output) -> gradInput", dtypes=INEXACT)
def sigmoid_backward(grad_output: Symbol, output: Symbol) -> Symbol:
    """gradOutput * output * (1 - output), with output conjugated if it is complex."""
    y = complex_of(output.real, -output.imag) if output.is_complex else output
    return grad_output * (1 - y) * y


@_activation("TanhBackward(Tensor gradOutput, Tensor output) -> gradInput", dtypes=REALS)
def tanh_backward(grad_output: Symbol, output: Symbol) -> Symbol:
    """gradOutput * (1 - output^2)."""
    return grad_output * multiply_add(-output, output, 1)


@_activation("Silu(Tensor self) -> out", most_axes=MAX_RANK, differs=_AT_MINUS_INFINITY)
def silu(self: Symbol) -> Symbol:
    """self * sigmoid(self)."""
    return functions.silu(self)


@_activation(
    "SiluBackward(Tensor gradOutput, Tensor self) -> gradInput",
    promote=on_950(of_tensors, elsewhere=same),
    differs=_AT_INFINITIES,
)
def silu_backward(check: Checks, grad_output: Symbol, self: Symbol) -> Symbol:
    """gradOutput times the derivative of Silu at self. Only the 950 broadcasts them."""
    if not check.is_950:
        check_one_shape(check, grad_output, self)
    x = clamp(self, -_SATURATED, _SATURATED)
    return grad_output * _gated_slope(functions.sigmoid(x), x)


@_activation(
    "Gelu(Tensor self) -> out",
    differs=f'It is always the form that PyTorch calls approximate="tanh". {_AT_MINUS_INFINITY}',
)
def gelu(self: Symbol) -> Symbol:
    """self / 2 * (1 + tanh(sqrt(2 / pi) * (self + 0.044715 * self^3)))."""
    return _gated(self, _tanh_gate(self, self * self))


@_activation(
    "GeluV2(Tensor x, int64_t approximate) -> y", most_axes=MAX_RANK, differs=_AT_MINUS_INFINITY
)
def gelu_v2(x: Symbol, approximate: int) -> Symbol:
    """x times the normal distribution function of x, or Gelu's tanh form if approximate is 1."""
    return gelu(x) if approximate == 1 else functions.gelu(x)


def _meeting_in_floats(check: Checks, arguments: Sequence[Argument]) -> DataType:
    dtype = of_tensors(check, arguments)
    if dtype not in FLOATS:
        check.dtype_in(FLOATS, arguments[-1], arguments[-1].dtype)
    return dtype


@pointwise(
    "GeluBackward(Tensor gradOutput, Tensor self) -> const gradInput",
    dtypes=INTS | BOOL | FLOATS,
    promote=_meeting_in_floats,
    dtypes_of={"gradInput": None},
    into=any_cast,
    differs=f'It is always the form that PyTorch calls approximate="tanh". {_AT_INFINITIES}',
)
def gelu_backward(grad_output: Symbol, self: Symbol) -> Symbol:
    """gradOutput times the derivative of Gelu at self. One of the two must be a float."""
    x = clamp(self, -_SATURATED, _SATURATED)
    square = x * x
    stretch = x * multiply_add(square, 3 * _CUBIC, _LINEAR)
    return grad_output * _gated_slope(_tanh_gate(x, square), stretch)


@pointwise(
    "GeluBackwardV2(Tensor gradOutput, Tensor self, string approximate) -> gradInput",
    dtypes=INTS | BOOL | FLOATS,
    dtypes_of={"gradInput": FLOATS},
    promote=_meeting_in_floats,
    into=same_dtype,
    most_axes=MAX_RANK,
    differs=_AT_INFINITIES,
)
def gelu_backward_v2(check: Checks, grad_output: Symbol, self: Symbol, approximate: str) -> Symbol:
    """gradOutput times the derivative of GeluV2 at self. approximate is "none" or "tanh"."""
    if approximate == "tanh":
        return gelu_backward(grad_output, self)
    if approximate != "none":
        raise check.bad_value(f'approximate is {brief(approximate)}. Use "none" or "tanh".')
    x = clamp(self, -_SATURATED, _SATURATED)
    density = functions.exp(x * x * -0.5) * (1 / math.sqrt(2 * math.pi))
    return grad_output * multiply_add(x, density, functions.normal_cdf(x))


@_activation("FastGelu(Tensor self) -> out", dtypes=FROM_A2)
def fast_gelu(check: Checks, self: Symbol, out: Argument) -> Symbol:
    """self * sigmoid(1.702 * self). -inf gives 0."""
    check.same_format(self, out)
    return _gated(self, functions.sigmoid(self * _FAST_GELU_RATE))


@_activation("FastGeluBackward(Tensor gradOutput, Tensor self) -> gradInput", dtypes=FROM_A2)
def fast_gelu_backward(
    check: Checks, grad_output: Symbol, self: Symbol, grad_input: Argument
) -> Symbol:
    """gradOutput times the derivative of FastGelu at self, or its limit at an infinity."""
    check_one_shape(check, grad_output, self)
    check.same_format(self, grad_input)
    check.same_format(grad_output, grad_input)
    u = clamp(self, -_SATURATED, _SATURATED) * _FAST_GELU_RATE
    return grad_output * _gated_slope(functions.sigmoid(u), u)


@_activation("Mish(Tensor self) -> out", inplace=True, differs=_AT_MINUS_INFINITY)
def mish(self: Symbol) -> Symbol:
    """self * tanh(softplus(self))."""
    # tanh(ln(1 + e)) = n / (n + 2), with n = e (e + 2).
    e = functions.exp(minimum(self, _MISH_IS_LINEAR))
    n = e * (e + 2)
    return _gated(self, n / (n + 2))


@pointwise(
    "MishBackward(Tensor gradOutput, Tensor self) -> gradInput",
    dtypes=FLOATS,
    differs=_AT_INFINITIES,
)
def mish_backward(grad_output: Symbol, self: Symbol) -> Symbol:
    """gradOutput times the derivative of Mish at self."""
    # With e and n as in `mish`, the gate's derivative is 4 e (e + 1) / (n + 2)^2.
    x = clamp(self, -_SATURATED, _MISH_IS_LINEAR)
    e = functions.exp(x)
    n = e * (e + 2)
    return grad_output * (multiply_add(4 * x, e * (e + 1) / (n + 2), n) / (n + 2))


@pointwise(
    "Softplus(Tensor self, Scalar beta, Scalar threshold) -> out",
    dtypes=FLOATS,
    dtypes_of={"beta": REAL_SCALARS, "threshold": REAL_SCALARS, "out": INEXACT},
)
def softplus(self: Symbol, beta: Symbol, threshold: Symbol) -> Symbol:
    """ln(1 + exp(beta * self)) / beta, or self where beta * self is above threshold."""
    z = beta * self
    return where(z > threshold, self, (maximum(z, 0) + _softplus_above_relu(z)) / beta)


def _shared_or_float32(check: Checks, arguments: Sequence[Argument]) -> DataType:
    first, second = tensors_of(arguments)
    return first.dtype if first.dtype is second.dtype and first.dtype in FLOATS else DataType.FLOAT


@pointwise(
    "SoftplusBackward(Tensor gradOutput, Tensor self, Scalar beta, Scalar threshold) -> gradInput",
    dtypes=REALS,
    dtypes_of={"self": REALS | INTS | BOOL, "beta": REAL_SCALARS, "threshold": REAL_SCALARS},
    promote=_shared_or_float32,
    differs="float64 is computed in float32.",
)
def softplus_backward(
    check: Checks, grad_output: Symbol, self: Symbol, beta: Symbol, threshold: Symbol
) -> Symbol:
    """gradOutput * sigmoid(beta * self), or gradOutput where beta * self is above threshold."""
    check_one_shape(check, grad_output, self)
    z = beta * self
    return where(z > threshold, grad_output, grad_output * functions.sigmoid(z))


@_activation(
    "LogSigmoidForward(Tensor self) -> (out, buffer?)",
    dtypes_of={"buffer": None},
    header="logsigmoid",
    most_axes=MAX_RANK,
    differs="buffer is not written.",
)
def log_sigmoid_forward(self: Symbol) -> tuple[Symbol, None]:
    """ln(sigmoid(self))."""
    return log_sigmoid(self), None


@_activation("LogSigmoid(Tensor self) -> out", header="logsigmoid", most_axes=MAX_RANK)
def log_sigmoid(self: Symbol) -> Symbol:
    """ln(sigmoid(self))."""
    return minimum(self, 0) - _softplus_above_relu(self)


@operator(
    "LogSigmoidBackward(Tensor gradOutput, Tensor self, Tensor? buffer) -> gradInput",
    dtypes=FLOATS,
    dtypes_of={"buffer": None},
    header="logsigmoid_backward",
    most_axes=MAX_RANK,
)
def log_sigmoid_backward(
    check: Checks, grad_output: Argument, self: Argument, grad_input: Argument
) -> Symbol:
    """gradOutput * sigmoid(-self). buffer is not read, and may have any shape."""
    same_dtype(check, same(check, [self, grad_output]), grad_input)
    check_one_shape(check, grad_output, self)
    return grad_output * functions.sigmoid(-self)


@_activation(
    "Swish(Tensor self, Scalar? betaOptional) -> out",
    dtypes_of={"betaOptional": REAL_SCALARS},
    differs="Where the sigmoid is 0, an infinite self gives the limit, 0, not NaN.",
)
def swish(self: Symbol, beta_optional: Symbol | None) -> Symbol:
    """self * sigmoid(betaOptional * self). No betaOptional means 1."""
    if beta_optional is None:
        return silu(self)
    gate = functions.sigmoid(beta_optional * self)
    return where(functions.equal(gate, 0), clamp(self, -1, 1), self) * gate
