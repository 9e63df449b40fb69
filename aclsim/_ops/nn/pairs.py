"""Operators that pair each element with another along one axis: gates and rotations."""

from collections.abc import Callable

from ..._base.errors import Status
from ..._planning.checks import Checks
from ..._planning.declarations import Results, operator
from ..._planning.functions import multiply_add, sigmoid, silu
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import FROM_A2, REALS
from ..._planning.views import assembled, part, ranges_with
from .shared import NOT_ON_310B_OR_910, same_dtype_as, same_shape_as, summed

_TILING = Status.INNER_TILING
_HALF, _INTERLEAVE, _QUARTER, _INTERLEAVE_HALF = range(4)

Pair = tuple[range, range]


def _halves(begin: int, end: int) -> Pair:
    return range(begin, (begin + end) // 2), range((begin + end) // 2, end)


def _taken(x: Symbol, axis: int, pair: Pair) -> list[Symbol]:
    return [part(x, ranges_with(x.shape, axis, places)) for places in pair]


def _gate_axis(check: Checks, x: Argument, dim: int) -> int:
    check.rank_at_least(x, 1)
    axis = check.axis("dim", dim, x)
    if x.shape[axis] % 2:
        raise check.bad_value(
            f"{check.name(x)} has shape {check.shape(x.shape)}. Give it an even extent along "
            f"axis {axis}, which is cut in two."
        )
    return axis


@operator("SwiGlu(Tensor x, int64_t dim) -> const out", dtypes=NOT_ON_310B_OR_910)
def swi_glu(check: Checks, x: Argument, dim: int, out: Argument) -> Symbol:
    """Silu of the first half of `x` along `dim`, times the second half."""
    same_dtype_as(check, x, out)
    axis = _gate_axis(check, x, dim)
    gate, value = _taken(x, axis, _halves(0, x.shape[axis]))
    return silu(gate) * value


@operator("SwiGluGrad(Tensor yGrad, Tensor x, int64_t dim) -> const out", dtypes=NOT_ON_310B_OR_910)
def swi_glu_grad(check: Checks, y_grad: Argument, x: Argument, dim: int, out: Argument) -> Symbol:
    """The gradient of SwiGlu."""
    same_dtype_as(check, x, y_grad, out)
    axis = _gate_axis(check, x, dim)
    pair = _halves(0, x.shape[axis])
    gate, value = _taken(x, axis, pair)
    check.shape_is(y_grad, gate.shape, f"that of half of {check.name(x)}")
    opening = sigmoid(gate)
    gradients = y_grad * value * opening * multiply_add(gate, 1 - opening, 1), y_grad * silu(gate)
    places = [ranges_with(x.shape, axis, each) for each in pair]
    return assembled(x.dtype, x.shape, list(zip(places, gradients, strict=True)))


@operator("Glu(Tensor self, int64_t dim) -> const out", dtypes=REALS)
def glu(check: Checks, self: Argument, dim: int) -> Symbol:
    """The first half of `self` along `dim`, times the sigmoid of the second half."""
    axis = _gate_axis(check, self, dim)
    value, gate = _taken(self, axis, _halves(0, self.shape[axis]))
    return (value * sigmoid(gate)).to(self.dtype)


@operator("GluBackward(Tensor gradOut, Tensor self, int64_t dim) -> const out", dtypes=REALS)
def glu_backward(
    check: Checks, grad_out: Argument, self: Argument, dim: int, out: Argument
) -> Symbol:
    """The gradient of Glu."""
    same_dtype_as(check, self, grad_out, out)
    axis = _gate_axis(check, self, dim)
    pair = _halves(0, self.shape[axis])
    value, gate = _taken(self, axis, pair)
    check.shape_is(grad_out, gate.shape, f"that of half of {check.name(self)}")
    passed = grad_out * sigmoid(gate)
    gradients = passed, passed * value * sigmoid(-gate)
    places = [ranges_with(self.shape, axis, each) for each in pair]
    return assembled(self.dtype, self.shape, list(zip(places, gradients, strict=True)))


def _rotated_pairs(
    check: Checks, x: Argument, cos: Argument, sin: Argument, mode: int
) -> list[tuple[Pair, Pair]]:
    """Along the last axis: where pairs lie before they are rotated, and where after."""
    same_dtype_as(check, x, cos, sin)
    last_mode, longest = (_INTERLEAVE_HALF, 1024) if check.is_950 else (_INTERLEAVE, 894)
    if not _HALF <= mode <= last_mode:
        raise check.bad_value(
            f"mode is {mode}. Use 0 to pair the halves or 1 to pair neighbours. An Ascend 950 also "
            "has 2, for quarters, and 3, for neighbours that end in the halves.",
            _TILING,
        )
    multiple = 4 if mode == _QUARTER else 2
    if x.ndim not in (3, 4) or x.shape[-1] % multiple or x.shape[-1] > longest:
        raise check.bad_value(
            f"{check.name(x)} has shape {check.shape(x.shape)}. Give it 3 or 4 axes, and make the "
            f"last a multiple of {multiple} up to {longest}.",
            _TILING,
        )
    same_shape_as(check, cos, sin, code=_TILING)
    shared = [1 if own == 1 else n for own, n in zip(cos.shape, x.shape[:-1], strict=False)]
    wanted = (*shared, x.shape[-1]) if cos.ndim == x.ndim else x.shape
    check.shape_is(cos, wanted, f"or one with 1 for other extents of {check.name(x)}", _TILING)
    width = x.shape[-1]
    if mode == _QUARTER:
        return [(pair, pair) for pair in (_halves(0, width // 2), _halves(width // 2, width))]
    halves, neighbours = _halves(0, width), (range(0, width, 2), range(1, width, 2))
    return [
        (halves if mode == _HALF else neighbours, neighbours if mode == _INTERLEAVE else halves)
    ]


def _by_pairs(
    like: Symbol, pairs: list[tuple[Pair, Pair]], make: Callable[[Pair, Pair], list[Symbol]]
) -> Symbol:
    """`make` is given two pairs of places, and returns the values for the second."""
    pieces = [
        (ranges_with(like.shape, like.ndim - 1, places), value)
        for source, target in pairs
        for places, value in zip(target, make(source, target), strict=True)
    ]
    return assembled(like.dtype, like.shape, pieces)


@operator(
    "RotaryPositionEmbedding(Tensor x, Tensor cos, Tensor sin, int64_t mode) -> out",
    dtypes=FROM_A2,
)
def rotary_position_embedding(
    check: Checks, x: Argument, cos: Argument, sin: Argument, mode: int, out: Argument
) -> Symbol:
    """Turns each pair (a, b) along the last axis into (a cos - b sin, b cos + a sin). `mode` 0
    pairs the two halves, and 1 pairs neighbours."""
    same_dtype_as(check, x, out)
    if not x.size:
        return x
    last = x.ndim - 1

    def rotated(source: Pair, target: Pair) -> list[Symbol]:
        (a, b), c, s = _taken(x, last, source), _taken(cos, last, target), _taken(sin, last, target)
        return [a * c[0] - b * s[0], b * c[1] + a * s[1]]

    return _by_pairs(x, _rotated_pairs(check, x, cos, sin, mode), rotated)


@operator(
    "RotaryPositionEmbeddingGrad(Tensor dy, Tensor cos, Tensor sin, Tensor? xOptional, "
    "int64_t mode) -> (const dxOut, const dcosOut, const dsinOut)",
    dtypes=FROM_A2,
)
def rotary_position_embedding_grad(
    check: Checks,
    dy: Argument,
    cos: Argument,
    sin: Argument,
    x_optional: Argument | None,
    mode: int,
) -> Results:
    """The gradients of RotaryPositionEmbedding. Those of `cos` and `sin` need `xOptional`."""
    same_dtype_as(check, dy, x_optional, *check.outputs)
    same_shape_as(check, dy, x_optional, code=_TILING)
    pairs, last = _rotated_pairs(check, dy, cos, sin, mode), dy.ndim - 1

    def turned_back(target: Pair, _: Pair) -> list[Symbol]:
        (a, b), c, s = (_taken(each, last, target) for each in (dy, cos, sin))
        return [a * c[0] + b * s[1], b * c[1] - a * s[0]]

    for_x = _by_pairs(dy, [(target, source) for source, target in pairs], turned_back)
    if x_optional is None:
        return for_x, None, None
    x, axes = x_optional, [axis for axis in range(last) if cos.shape[axis] != dy.shape[axis]]

    def for_cos(source: Pair, target: Pair) -> list[Symbol]:
        (a, b), grad = _taken(x, last, source), _taken(dy, last, target)
        return [summed(term, axes, dy.dtype) for term in (grad[0] * a, grad[1] * b)]

    def for_sin(source: Pair, target: Pair) -> list[Symbol]:
        (a, b), grad = _taken(x, last, source), _taken(dy, last, target)
        return [summed(term, axes, dy.dtype) for term in (grad[0] * -b, grad[1] * a)]

    return for_x, _by_pairs(cos, pairs, for_cos), _by_pairs(cos, pairs, for_sin)
