"""Distances between the rows of matrices."""

import math

from ..._base.dtypes import DataType
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.functions import (
    constant,
    copy_sign,
    equal,
    power,
    shift_right,
    where,
)
from ..._planning.indexing import scatter, slices
from ..._planning.promotion import same
from ..._planning.reductions import total
from ..._planning.stored import Argument, Viewed
from ..._planning.symbols import Symbol, broadcast_shape
from ..._planning.tables import FLOATS, FROM_A2, NO_DTYPE, BySoc
from ..._planning.views import assembled, counting, permuted
from .norms import norm_over

_DIRECTLY = 2  # the mode that does not go by a matrix product


def _check_order(check: Checks, p: Symbol) -> None:
    if not check.value_is(p, ">=", 0):
        raise check.bad_value(f"p is {check.value(p)}. Use 0 or more.")


def _gaps(check: Checks, x1: Symbol, x2: Symbol) -> Symbol:
    """Each row of `x1` less each row of `x2`."""
    check.rank_at_least(x1, 2)
    check.rank_at_least(x2, 2)
    if x1.shape[-1] != x2.shape[-1] or broadcast_shape(x1.shape[:-2], x2.shape[:-2]) is None:
        raise check.bad_value(
            f"x1 has shape {check.shape(x1.shape)}, and x2 has {check.shape(x2.shape)}. Give them "
            "the same last extent, and batches that broadcast."
        )
    rows = x1.reshape((*x1.shape[:-1], 1, x1.shape[-1]))
    return rows - x2.reshape((*x2.shape[:-2], 1, *x2.shape[-2:]))


def _distances(check: Checks, first: Symbol, second: Symbol, p: Symbol) -> Symbol:
    """From each row of `first` to each of `second`."""
    _check_order(check, p)
    gaps = _gaps(check, first, second)
    if not gaps.size:
        return constant(0, DataType.FLOAT, gaps.shape[:-1])
    return norm_over(check, gaps, [gaps.ndim - 1], p).to(DataType.FLOAT).reshape(gaps.shape[:-1])


@operator(
    "Cdist(Tensor x1, Tensor x2, float p, int64_t compute_mode) -> out",
    dtypes=FROM_A2,
    differs="A `p` of 2 needs `compute_mode` 2.",
)
def cdist(
    check: Checks, x1: Argument, x2: Argument, p: Symbol, compute_mode: int, out: Argument
) -> Symbol:
    """The norm of order `p` of each row of `x1` less each row of `x2`. Batches broadcast."""
    same(check, [x1, x2, out])
    if compute_mode != _DIRECTLY and check.value_is(p, "==", 2):
        raise check.bad_value(f"compute_mode is {compute_mode}, but p is 2. Use mode {_DIRECTLY}.")
    return _distances(check, x1, x2, p)


def _signed(slopes: Symbol, gaps: Symbol) -> Symbol:
    return where(equal(gaps, 0), 0, copy_sign(slopes, gaps))


@operator(
    "CdistBackward(Tensor grad, Tensor x1, Tensor x2, Tensor cdist, float p) -> out",
    dtypes=FROM_A2,
    most_axes=7,
)
def cdist_backward(
    check: Checks,
    grad: Argument,
    x1: Argument,
    x2: Argument,
    cdist: Argument,
    p: Symbol,
    out: Argument,
) -> Symbol:
    """The gradient of Cdist for `x1`. A `p` of -1 stands for infinity."""
    dtype, gaps = same(check, [x1, x2, grad, cdist, out]), _gaps(check, x1, x2)
    for tensor in (grad, cdist):
        check.shape_is(tensor, gaps.shape[:-1], "that of the distances")
    check.shape_is(x1, (*gaps.shape[:-3], *x1.shape[-2:]), "with the whole batch")
    distances, grads = (each.reshape((*cdist.shape, 1)) for each in (cdist, grad))
    if check.value_is(p, "==", -1) or check.value_is(p, "==", math.inf):
        terms = _signed(equal(abs(gaps).to(dtype), distances).to(DataType.FLOAT), gaps) * grads
    elif check.value_is(p, "==", 2):
        terms = gaps * where(equal(distances, 0), 0, grads / distances).in_memory()
    elif check.value_is(p, "==", 1):
        terms = _signed(where(equal(distances, 0), 0.0, 1.0), gaps) * grads
    else:
        _check_order(check, p)
        is_flat = equal(distances, 0) | equal(p, 0)
        terms = _signed(where(is_flat, 0, power(abs(gaps) / distances, p - 1)), gaps) * grads
    if not gaps.size:
        return constant(0, dtype, x1.shape)
    return total(terms, [terms.ndim - 2], dtype).reshape(x1.shape)


@operator(
    "Pdist(Tensor self, float p) -> out",
    dtypes=BySoc(FLOATS - {DataType.BF16}, inference=NO_DTYPE, edge=NO_DTYPE),
    most_axes=2,
)
def pdist(check: Checks, self: Argument, p: Symbol, out: Argument) -> Symbol:
    """The norm of order `p` of each row less each later row."""
    same(check, [self, out])
    check.rank_at_least(self, 2)
    _check_order(check, p)
    rows, width = self.shape
    zeros = constant(0, DataType.FLOAT, (math.comb(rows, 2),))
    if not zeros.size or not width:
        return zeros
    # With the rows in a circle, each pair is at most half of them apart.
    steps, columns = rows // 2, permuted(self, (1, 0))
    turns = [([range(width), range(at, at + rows)], columns) for at in (0, rows)]
    circle = assembled(self.dtype, (width, 2 * rows), turns)

    def ahead(shift: int) -> Symbol:
        shape, strides = (steps, width, rows), (shift, 2 * rows, 1)
        return Viewed(circle, shape, lambda stored: stored.strided(shape, strides, shift))

    distances = norm_over(check, ahead(0) - ahead(1), [1], p).to(DataType.FLOAT)
    row = counting((rows,))
    other = row + counting((steps, 1, 1)) + 1
    first, second = where(other < rows, row, other - rows), where(other < rows, other, row)
    place = shift_right(first * (2 * rows - 1 - first), 1) + second - first - 1
    return scatter(zeros, slices(zeros.shape, {0: place}), distances)
