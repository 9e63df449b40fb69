"""Uniform, normal and exponential values, each from one fraction by its inverse distribution."""

import math
import sys
from functools import partial

from ..._base.dtypes import DataType
from ..._base.errors import MAX_RANK
from ..._planning.checks import Checks
from ..._planning.declarations import Results, operator
from ..._planning.dtype_rules import promoted
from ..._planning.functions import erfinv, log, maximum, multiply_add, where
from ..._planning.random import RandomStream, drawn, fractions, half_step
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import BOOL, FLOATS, FROM_A2, INTS, REALS
from ..._planning.views import assembled, part
from .rules import SEED, SEED_DTYPES, SEED_TENSORS, is_within, require, stream_in_tensors

_LARGEST = {
    DataType.FLOAT16: 65504.0,
    DataType.BF16: (2 - 2**-7) * 2.0**127,
    DataType.FLOAT: (2 - 2**-23) * 2.0**127,
    DataType.DOUBLE: sys.float_info.max,
}
_TRUNCATED = "An integer tensor takes the values with their fractions cut off."


def _uniform(check: Checks, out: Symbol, low: Symbol, high: Symbol, stream: RandomStream) -> Symbol:
    dtype = out.dtype if out.dtype in REALS else DataType.DOUBLE
    for bound in (low, high):
        fix = f"Give a finite value of {check.type(dtype)}"
        require(check, is_within(check, bound, -_LARGEST[dtype], _LARGEST[dtype]), bound, fix)
    require(check, check.value_is(low, "<=", high), low, f"Give at most {check.name(high)}")
    fraction = fractions(stream, dtype, out.shape)
    half_span = (high * 0.5 - low * 0.5).to(fraction.dtype)  # the whole may overflow
    value = multiply_add(fraction, half_span, low.to(fraction.dtype))
    value = multiply_add(fraction, half_span, value).to(dtype)
    return drawn(where(value >= high.to(dtype), low.to(dtype), value), out)


@operator(
    "InplaceUniform(const Tensor! selfRef, double from, double to, UInt64 seed, UInt64 offset)",
    dtypes=REALS | INTS,
    differs=_TRUNCATED,
)
def uniform(
    check: Checks, self_ref: Argument, from_: Symbol, to: Symbol, seed: Symbol, offset: Symbol
) -> Symbol:
    """selfRef takes uniform values in [from, to). One that would round to `to` becomes `from`."""
    return _uniform(check, self_ref, from_, to, RandomStream(seed, offset))


@operator(
    "InplaceUniformTensor(const Tensor! selfRef, double from, double to, Tensor seedTensor, "
    "Tensor offsetTensor, UInt64 offset)",
    dtypes=REALS | INTS,
    dtypes_of=dict.fromkeys(SEED_DTYPES, frozenset({DataType.INT64, DataType.UINT64})),
    header="uniform",
)
def uniform_tensor(
    check: Checks,
    self_ref: Argument,
    from_: Symbol,
    to: Symbol,
    seed_tensor: Argument,
    offset_tensor: Argument,
    offset: Symbol,
) -> Symbol:
    """As InplaceUniform, at the offset offsetTensor + offset."""
    stream = stream_in_tensors(check, seed_tensor, offset_tensor, offset)
    return _uniform(check, self_ref, from_, to, stream)


def _rectified(
    check: Checks,
    x: Argument,
    noise: Argument,
    bounds: tuple[Symbol, Symbol],
    stream: RandomStream | None,
) -> tuple[Symbol, Symbol | None]:
    """The result, and the new `noise` if there is a stream to draw it from."""
    check.dtype_is(noise, x.dtype, f"as {check.name(x)} is")
    check.same_format(x, noise)
    lower, upper = [each.to(DataType.FLOAT) for each in bounds]
    if stream is None:
        return where(x > 0, x, x * ((lower + upper) / 2)), None
    if noise.size < x.size:
        raise check.bad_value(
            f"noise has shape {check.shape(noise.shape)}. Give it at least the {x.size} elements "
            f"of {check.name(x)}."
        )
    uniform = multiply_add(fractions(stream, x.dtype, x.shape), upper - lower, lower)
    slopes = where(x < 0, drawn(uniform.to(x.dtype)), 1).to(x.dtype).in_memory()
    flat, used, rest = (noise.size,), [range(x.size)], [range(x.size, noise.size)]
    pieces = [(used, slopes.reshape((x.size,))), (rest, part(noise.reshape(flat), rest))]
    return x * slopes, assembled(x.dtype, flat, pieces).reshape(noise.shape)


_RECTIFIER = f"const Tensor! noise, Scalar lower, Scalar upper, bool training, {SEED}"
_rectifier = partial(
    operator,
    dtypes=FLOATS,
    dtypes_of={"lower": REALS, "upper": REALS},
    header="rrelu_with_noise",
    most_axes=MAX_RANK,
    differs="`noise` is 1 where `self` is 0.",
)


@_rectifier(f"RReluWithNoise(Tensor self, {_RECTIFIER}) -> out")
def rrelu_with_noise(
    check: Checks,
    self: Argument,
    noise: Argument,
    lower: Symbol,
    upper: Symbol,
    training: bool,
    seed: Symbol,
    offset: Symbol,
    out: Argument,
) -> Results:
    """LeakyRelu. In training each slope is uniform between the bounds, and the first elements of
    `noise` take the factors that were used. Otherwise the slope is the mean of the bounds."""
    check.dtype_is(out, self.dtype, f"as {check.name(self)} is")
    check.same_format(self, out)
    stream = RandomStream(seed, offset) if training else None
    return _rectified(check, self, noise, (lower, upper), stream)[::-1]


@_rectifier(f"InplaceRReluWithNoise(const Tensor! self, {_RECTIFIER})")
def rrelu_with_noise_in_place(
    check: Checks,
    self: Argument,
    noise: Argument,
    lower: Symbol,
    upper: Symbol,
    training: bool,
    seed: Symbol,
    offset: Symbol,
) -> Results:
    """RReluWithNoise, in place."""
    stream = RandomStream(seed, offset) if training else None
    return _rectified(check, self, noise, (lower, upper), stream)


def _normal(
    out: Symbol, mean: Symbol, std: Symbol, stream: RandomStream, dtype: DataType | None = None
) -> Symbol:
    """A fraction is moved to the middle of its step, so the values are symmetric and finite: within
    5.42 deviations from float32 fractions, and 8.3 from float64 ones."""
    fraction = fractions(stream, out.dtype if dtype is None else dtype, out.shape)
    centred = multiply_add(fraction, 2.0, 2 * half_step(fraction) - 1)
    standard = erfinv(centred) * math.sqrt(2)
    return drawn(multiply_add(standard, std.to(fraction.dtype), mean.to(fraction.dtype)), out)


def _check_deviation(check: Checks, std: Symbol) -> None:
    require(check, not check.value_is(std, "<", 0), std, "Give a deviation of 0 or more")


@operator(
    f"InplaceNormal(const Tensor! selfRef, float mean, float std, {SEED})",
    dtypes=REALS | INTS | BOOL,
    differs=_TRUNCATED,
)
def normal(
    check: Checks, self_ref: Argument, mean: Symbol, std: Symbol, seed: Symbol, offset: Symbol
) -> Symbol:
    """selfRef takes normal values."""
    _check_deviation(check, std)
    return _normal(self_ref, mean, std, RandomStream(seed, offset))


@operator(
    f"InplaceNormalTensor(const Tensor! selfRef, float mean, float std, {SEED_TENSORS})",
    dtypes=REALS | INTS | BOOL,
    dtypes_of=SEED_DTYPES,
    header="normal",
)
def normal_tensor(
    check: Checks,
    self_ref: Argument,
    mean: Symbol,
    std: Symbol,
    seed_tensor: Argument,
    offset_tensor: Argument,
    offset: Symbol,
) -> Symbol:
    """As InplaceNormal, at the offset offsetTensor + offset."""
    _check_deviation(check, std)
    return _normal(
        self_ref, mean, std, stream_in_tensors(check, seed_tensor, offset_tensor, offset)
    )


@operator(
    f"NormalFloatFloat(float mean, float std, {SEED}) -> out", dtypes=REALS, header="normal_out"
)
def normal_float_float(
    mean: Symbol, std: Symbol, seed: Symbol, offset: Symbol, out: Argument
) -> Symbol:
    """Normal values."""
    return _normal(out, mean, std, RandomStream(seed, offset))


@operator(
    f"NormalTensorFloat(Tensor mean, float std, {SEED}) -> out", dtypes=REALS, header="normal_out"
)
def normal_tensor_float(
    check: Checks, mean: Argument, std: Symbol, seed: Symbol, offset: Symbol, out: Argument
) -> Symbol:
    """Normal values about mean, which broadcasts to out."""
    check.broadcasts_to(mean, out)
    return _normal(out, mean, std, RandomStream(seed, offset), mean.dtype)


@operator(
    f"NormalFloatTensor(float mean, Tensor std, {SEED}) -> out", dtypes=REALS, header="normal_out"
)
def normal_float_tensor(
    check: Checks, mean: Symbol, std: Argument, seed: Symbol, offset: Symbol, out: Argument
) -> Symbol:
    """A normal value for each deviation in std."""
    if not std.size:
        raise check.bad_value(f"std has shape {check.shape(std.shape)}. Give it some elements.")
    check.shape_is(out, std.shape, "that of std")
    return _normal(out, mean, std, RandomStream(seed, offset), std.dtype)


@operator(
    f"NormalTensorTensor(Tensor mean, Tensor std, {SEED}) -> out", dtypes=REALS, header="normal_out"
)
def normal_tensor_tensor(
    check: Checks, mean: Argument, std: Argument, seed: Symbol, offset: Symbol, out: Argument
) -> Symbol:
    """A normal value for each pair of mean and std, which broadcast."""
    check.shape_is(out, check.broadcast(mean, std), "that of mean and std broadcast")
    return _normal(out, mean, std, RandomStream(seed, offset), promoted(mean.dtype, std.dtype))


def standard_exponential(fraction: Symbol) -> Symbol:
    """Neither 0 nor infinite, so that a sampler may divide by it."""
    return -log(maximum(fraction, half_step(fraction)))


@operator(
    f"SimThreadExponential(Tensor! selfRef, int64_t count, double lambda, {SEED})",
    dtypes=FROM_A2,
)
def sim_thread_exponential(
    check: Checks, self_ref: Argument, count: int, lambda_: Symbol, seed: Symbol, offset: Symbol
) -> Symbol:
    """selfRef, which has count elements, takes exponential values of mean 1 / lambda."""
    if count != self_ref.size:
        raise check.bad_value(
            f"count is {count}. Make it {self_ref.size}, the size of {check.name(self_ref)}."
        )
    require(check, check.value_is(lambda_, ">", 0), lambda_, "Give a rate above 0")
    fraction = fractions(RandomStream(seed, offset), self_ref.dtype, self_ref.shape)
    return drawn(standard_exponential(fraction) * (1 / lambda_).to(fraction.dtype), self_ref)
