"""Random integers, coin tosses, choices by weight and permutations."""

import math

from ..._base.dtypes import SIZES, DataType
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.functions import constant, maximum, where
from ..._planning.indexing import insisting
from ..._planning.ordering import in_order
from ..._planning.random import RandomStream, chosen_by_totals, drawn, fractions, integers_below
from ..._planning.reductions import extremes
from ..._planning.scans import running_total
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol, broadcast_shape
from ..._planning.tables import BOOL, COMPLEXES, INTS, NO_DTYPE, REALS, WIDE_UNSIGNED, BySoc
from ..._planning.views import counting, part
from .continuous import standard_exponential
from .rules import SEED, SEED_DTYPES, SEED_TENSORS, check_probability, require, stream_in_tensors

_PLAIN = REALS | INTS | BOOL
_WITH_BOUNDS = BySoc(_PLAIN | COMPLEXES, a950=_PLAIN)
_WITHOUT_BOUNDS = _PLAIN - {DataType.DOUBLE}
_TOSSES = BySoc(_PLAIN, inference=NO_DTYPE, edge=NO_DTYPE, a950=_PLAIN | WIDE_UNSIGNED)
_INT64 = frozenset({DataType.INT64})
_DIGITS = {DataType.FLOAT16: 11, DataType.BF16: 8, DataType.FLOAT: 24}
_MOST_CATEGORIES = 2**24
_MOST_PERMUTED = 2**31 - 1


def _limits(dtype: DataType) -> tuple[int, int]:
    """Of an integer dtype or bool."""
    if dtype in (DataType.BOOL, DataType.UINT8):
        return 0, 1 if dtype is DataType.BOOL else 255
    return -(1 << 8 * SIZES[dtype] - 1), (1 << 8 * SIZES[dtype] - 1) - 1


def _between(check: Checks, out: Symbol, low: Symbol, high: Symbol, stream: RandomStream) -> Symbol:
    require(check, check.value_is(low, "<", high), low, f"Give less than {check.name(high)}")
    if check.is_950 and out.dtype in INTS | BOOL:
        least, most = _limits(out.dtype)
        why = f"for {check.type(out.dtype)}"
        require(check, check.value_is(low, ">=", least), low, f"Give at least {least} {why}")
        require(check, check.value_is(high, "<=", most + 1), high, f"Give at most {most + 1} {why}")
    elif out.dtype in BOOL and check.value_is(low, "==", 0):
        high = maximum(high, 2)
    value = low + integers_below(stream, high - low, out.shape)
    if out.dtype in REALS:
        value = value.to(out.dtype)
        value = where(value.to(DataType.DOUBLE) < high, value, low.to(out.dtype))
    return drawn(value, out)


@operator(
    f"InplaceRandom(const Tensor! selfRef, Int64 from, Int64 to, {SEED})",
    dtypes=_WITH_BOUNDS,
    differs="A value that selfRef cannot hold is cast, and becomes `from` if it would round up to "
    "`to`. Except on the 950, a bool tensor takes both values from the bounds 0 and 1.",
)
def random(
    check: Checks, self_ref: Argument, from_: Symbol, to: Symbol, seed: Symbol, offset: Symbol
) -> Symbol:
    """selfRef takes uniform integers in [from, to)."""
    return _between(check, self_ref, from_, to, RandomStream(seed, offset))


@operator(
    f"InplaceRandomTensor(const Tensor! selfRef, Int64 from, Int64 to, {SEED_TENSORS})",
    dtypes=_WITH_BOUNDS,
    dtypes_of=SEED_DTYPES,
    header="random",
)
def random_tensor(
    check: Checks,
    self_ref: Argument,
    from_: Symbol,
    to: Symbol,
    seed_tensor: Argument,
    offset_tensor: Argument,
    offset: Symbol,
) -> Symbol:
    """As InplaceRandom, at the offset offsetTensor + offset."""
    stream = stream_in_tensors(check, seed_tensor, offset_tensor, offset)
    return _between(check, self_ref, from_, to, stream)


def _any_natural(out: Symbol, stream: RandomStream) -> Symbol:
    most = 1 << _DIGITS[out.dtype] if out.dtype in _DIGITS else _limits(out.dtype)[1]
    return drawn(integers_below(stream, constant(most, DataType.INT64) + 1, out.shape), out)


@operator(
    f"InplaceRandomWithoutFromTo(const Tensor! selfRef, {SEED})",
    dtypes=_WITHOUT_BOUNDS,
    header="random",
)
def random_without_from_to(self_ref: Argument, seed: Symbol, offset: Symbol) -> Symbol:
    """selfRef takes uniform integers from 0 up to the last that its dtype can count to."""
    return _any_natural(self_ref, RandomStream(seed, offset))


@operator(
    f"InplaceRandomWithoutFromToTensor(const Tensor! selfRef, {SEED_TENSORS})",
    dtypes=_WITHOUT_BOUNDS,
    dtypes_of=SEED_DTYPES,
    header="random",
)
def random_without_from_to_tensor(
    check: Checks,
    self_ref: Argument,
    seed_tensor: Argument,
    offset_tensor: Argument,
    offset: Symbol,
) -> Symbol:
    """As InplaceRandomWithoutFromTo, at the offset offsetTensor + offset."""
    return _any_natural(self_ref, stream_in_tensors(check, seed_tensor, offset_tensor, offset))


def _tossed(
    check: Checks, like: Argument, prob: Symbol, stream: RandomStream, out: Argument
) -> Symbol:
    check.dtype_is(out, like.dtype, f"that of {check.name(like)}")
    check.shape_is(out, like.shape, f"that of {check.name(like)}")
    return drawn(fractions(stream, prob.dtype, like.shape) < prob, out)


@operator(
    f"Bernoulli(Tensor self, Scalar prob, {SEED}) -> out",
    dtypes=_TOSSES,
    dtypes_of={"prob": REALS},
    inplace="const Tensor! selfRef",
)
def bernoulli(
    check: Checks, self: Argument, prob: Symbol, seed: Symbol, offset: Symbol, out: Argument
) -> Symbol:
    """1 with probability prob, else 0. self gives only the dtype and the shape."""
    check_probability(check, prob)
    return _tossed(check, self, prob.to(DataType.FLOAT), RandomStream(seed, offset), out)


@operator(
    f"BernoulliTensor(Tensor self, Tensor prob, {SEED}) -> out",
    dtypes=_TOSSES,
    dtypes_of={"prob": REALS},
    inplace="const Tensor! selfRef",
    header="bernoulli",
    differs="A prob that does not broadcast to self gives its first elements, if it has enough.",
)
def bernoulli_tensor(
    check: Checks, self: Argument, prob: Symbol, seed: Symbol, offset: Symbol, out: Argument
) -> Symbol:
    """1 with each probability in prob, else 0. self gives only the dtype and the shape."""
    if prob.size < self.size:
        check.broadcasts_to(prob, self)
    elif broadcast_shape(prob.shape, self.shape) != self.shape:
        prob = part(prob.reshape((prob.size,)), [range(self.size)]).reshape(self.shape)
    return _tossed(check, self, prob, RandomStream(seed, offset), out)


def _chosen(
    check: Checks, weights: Argument, count: int, replacement: bool, stream: RandomStream
) -> Symbol:
    name = check.name(weights)
    check.rank_at_least(weights, 1)
    check.rank_at_most(weights, 2)
    last, categories = weights.ndim - 1, weights.shape[-1]
    if not 0 < categories <= _MOST_CATEGORIES:
        raise check.bad_value(
            f"{name} has shape {check.shape(weights.shape)}. Give rows of 1 to 2^24 weights."
        )
    if count < 1 or (count > categories and not replacement):
        fix = "1 or more" if replacement else f"1 to {categories}, or sample with replacement"
        raise check.bad_value(f"numsamples is {count}. Give {fix}.")
    check.shape_is(check.outputs[0], (*weights.shape[:-1], count), "numsamples for each row")
    if not weights.size:
        return constant(0, DataType.INT64, (0, count))
    least, top = extremes(weights, [last])
    is_sound = (least >= 0) & (top > 0) & (top < math.inf)
    complaint = (
        f"row {{}} of {name} is no distribution. Give finite weights of 0 or more, not all 0"
    )
    zeros = insisting(is_sound, counting(top.shape), complaint)
    scaled = weights.to(DataType.DOUBLE) / top  # so that no total overflows
    if replacement or count == 1:
        return chosen_by_totals(stream, running_total(scaled, last), count) + zeros
    # Each category rings after an exponential time at the rate of its weight. The first are taken.
    times = standard_exponential(fractions(stream, DataType.DOUBLE, weights.shape))
    return in_order(drawn(scaled / times), last, True, count)[1] + zeros


@operator(
    f"Multinomial(Tensor self, int64_t numsamples, bool replacement, {SEED}) -> out",
    dtypes=REALS,
    dtypes_of={"out": _INT64},
)
def multinomial(
    check: Checks, self: Argument, numsamples: int, replacement: bool, seed: Symbol, offset: Symbol
) -> Symbol:
    """Indices into each row, each as likely as its weight. A row with a negative or non-finite
    weight, or with only zeros, fails the launch."""
    return _chosen(check, self, numsamples, replacement, RandomStream(seed, offset))


@operator(
    f"MultinomialTensor(Tensor self, int64_t numsamples, bool replacement, {SEED_TENSORS}) -> out",
    dtypes=REALS,
    dtypes_of=SEED_DTYPES | {"out": _INT64},
    header="multinomial",
)
def multinomial_tensor(
    check: Checks,
    self: Argument,
    numsamples: int,
    replacement: bool,
    seed_tensor: Argument,
    offset_tensor: Argument,
    offset: Symbol,
) -> Symbol:
    """As Multinomial, at the offset offsetTensor + offset."""
    stream = stream_in_tensors(check, seed_tensor, offset_tensor, offset)
    return _chosen(check, self, numsamples, replacement, stream)


@operator(f"Randperm(int64_t n, {SEED}) -> out", dtypes=REALS | INTS)
def randperm(check: Checks, n: int, seed: Symbol, offset: Symbol, out: Argument) -> Symbol:
    """The integers from 0 to n - 1, in a random order."""
    if not 0 <= n <= _MOST_PERMUTED:
        raise check.bad_value(f"n is {n}. Give 0 to {_MOST_PERMUTED}.")
    check.shape_is(out, (n,), "n values")
    values = fractions(RandomStream(seed, offset), DataType.DOUBLE, (n,))
    keys = drawn((values * 2.0**63).to(DataType.INT64))  # whose leading bytes tell them apart
    return in_order(keys, 0, False, n)[1]
