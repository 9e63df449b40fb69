"""Whole slices along one axis, such as the rows of an embedding."""

import math
from collections.abc import Sequence

from ..._base.dtypes import DataType
from ..._base.errors import brief
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.dtype_rules import can_cast, working_type
from ..._planning.functions import constant, equal, where
from ..._planning.indexing import INDICES, Selection, checked, gather, occurrences, scatter, slices
from ..._planning.promotion import same_dtype
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import BOOL, COMPLEXES, COMPUTABLE, FLOATS, NUMBERS, more_on_950
from ..._planning.views import listed
from .rules import as_element, positions_in, with_an_axis

_FILLED = more_on_950(FLOATS | INDICES | BOOL, NUMBERS - COMPLEXES)


def _taken(
    check: Checks,
    table: Argument,
    axis: int,
    index: Argument,
    out: Argument,
    from_end: bool = False,
) -> Symbol:
    same_dtype(check, table.dtype, out)
    whole = with_an_axis(table)
    positions = positions_in(check, table, axis, index, from_end)
    return gather(whole, slices(whole.shape, {axis: positions}))


@operator(
    "GatherV2(Tensor self, int64_t dim, Tensor index) -> out",
    dtypes=more_on_950(NUMBERS, {DataType.UINT16}),
    dtypes_of={"index": INDICES},
)
def gather_v2(check: Checks, self: Argument, dim: int, index: Argument, out: Argument) -> Symbol:
    """The slices of self that index names along `dim`, whose place the axes of index take."""
    return _taken(check, self, check.axis("dim", dim, self), index, out, from_end=True)


@operator(
    "IndexSelect(Tensor self, int64_t dim, Tensor index) -> out",
    dtypes=COMPUTABLE,
    dtypes_of={"index": INDICES},
)
def index_select(check: Checks, self: Argument, dim: int, index: Argument, out: Argument) -> Symbol:
    """The slices of self that index, which has at most one axis, names along `dim`."""
    axis = check.axis("dim", dim, self)
    check.rank_at_most(index, 1)
    if not self.ndim and index.ndim:
        check.shape_is(index, (1,), f"since {check.name(self)} has one element")
    shape = [index.size if each == axis else extent for each, extent in enumerate(self.shape)]
    return _taken(check, self, axis, index, out).reshape(shape)


@operator(
    "Embedding(Tensor weight, Tensor indices) -> const out",
    dtypes=NUMBERS,
    dtypes_of={"indices": INDICES},
)
def embedding(check: Checks, weight: Argument, indices: Argument, out: Argument) -> Symbol:
    """The row of the matrix `weight` for each of the indices."""
    check.rank_at_least(weight, 2)
    check.rank_at_most(weight, 2)
    check.rank_at_most(out)
    return _taken(check, weight, 0, indices, out)


def _slices_for(
    check: Checks, self: Argument, dim: int, index: Argument, source: Argument
) -> Selection:
    axis, whole = check.axis("dim", dim, self), with_an_axis(self)
    check.rank_at_most(index, 1)
    rows = slices(whole.shape, {axis: with_an_axis(positions_in(check, self, axis, index))})
    if with_an_axis(source).shape != rows.shape:
        check.shape_is(source, rows.shape, "a slice for each index")
    return rows


@operator(
    "IndexCopy(Tensor selfRef, int64_t dim, Tensor index, Tensor source) -> outRef",
    dtypes=more_on_950(NUMBERS, {DataType.UINT32, DataType.UINT64}),
    dtypes_of={"index": INDICES},
    inplace=True,
)
def index_copy(
    check: Checks,
    self_ref: Argument,
    dim: int,
    index: Argument,
    source: Argument,
    out_ref: Argument,
) -> Symbol:
    """selfRef, with each slice of source along `dim` in place of the one that index names."""
    same_dtype(check, self_ref.dtype, out_ref)
    check.dtype_is(source, self_ref.dtype, f"as {check.name(self_ref)} is")
    rows = _slices_for(check, self_ref, dim, index, source)
    return scatter(with_an_axis(self_ref), rows, source).reshape(self_ref.shape)


def _filled(
    check: Checks, self: Argument, axis: int, positions: Symbol, value: Argument, out: Argument
) -> Symbol:
    same_dtype(check, self.dtype, out)
    whole = with_an_axis(self)
    rows = slices(whole.shape, {axis: positions})
    return scatter(whole, rows, as_element(check, value, self)).reshape(self.shape)


@operator(
    "IndexFill(Tensor self, int64_t dim, Tensor index, Scalar value) -> out",
    dtypes=_FILLED,
    dtypes_of={"index": INDICES},
    inplace=True,
    differs="An index that is out of range is passed over.",
)
def index_fill(
    check: Checks, self: Argument, dim: int, index: Argument, value: Argument, out: Argument
) -> Symbol:
    """self, with `value` in each slice along `dim` that index names. A negative index counts from
    the end."""
    axis = check.axis("dim", dim, self)
    extent, given = with_an_axis(self).shape[axis], index.reshape([index.size]).to(DataType.INT64)
    place = where(given < 0, given + extent, given)
    return _filled(check, self, axis, where((place >= 0) & (place < extent), place, -1), value, out)


@operator(
    "IndexFillTensor(Tensor self, int64_t dim, IntArray index, Scalar value) -> out",
    dtypes=_FILLED,
    inplace=True,
)
def index_fill_tensor(
    check: Checks, self: Argument, dim: int, index: Sequence[int], value: Argument, out: Argument
) -> Symbol:
    """IndexFill, with the indices in a list."""
    axis = check.axis("dim", dim, self)
    extent = with_an_axis(self).shape[axis]
    for at, each in enumerate(index if self.size else ()):
        if not -extent <= each < extent:
            raise check.bad_value(
                f"index[{at}] is {brief(each)}, but axis {axis} of {check.name(self)} has size "
                f"{extent}. Use indices from {-extent} to {extent - 1}."
            )
    places = sorted({each % extent for each in index}) if self.size else []
    return _filled(check, self, axis, listed(places), value, out)


@operator(
    "IndexAdd(Tensor self, int64_t dim, Tensor index, Tensor source, Scalar alpha) -> out",
    dtypes=NUMBERS - COMPLEXES,
    dtypes_of={"index": INDICES},
)
def index_add(
    check: Checks,
    self: Argument,
    dim: int,
    index: Argument,
    source: Argument,
    alpha: Argument,
    out: Argument,
) -> Symbol:
    """self, with alpha times each slice of source along `dim` added to the slice that index
    names."""
    same_dtype(check, self.dtype, out)
    check.dtype_is(source, self.dtype, f"as {check.name(self)} is")
    if alpha.is_complex or not (can_cast(alpha.dtype, self.dtype) or self.dtype in BOOL):
        raise check.bad_type(
            f"alpha is {check.type(alpha.dtype)}, which cannot scale a "
            f"{check.type(self.dtype)}. Make it {check.type(self.dtype)}."
        )
    rows = _slices_for(check, self, dim, index, source)
    values: Symbol = source
    if not check.value_is(alpha, "==", 1):
        values = source * alpha.to(self.dtype if self.dtype in BOOL else working_type(self.dtype))
    return scatter(with_an_axis(self), rows, values, "add").reshape(self.shape)


@operator(
    "EmbeddingDenseBackward(Tensor grad, Tensor indices, uint64_t numWeights, uint64_t paddingIdx,"
    " bool scaleGradByFreq) -> const out",
    dtypes=FLOATS,
    dtypes_of={"indices": NUMBERS - COMPLEXES - {DataType.BF16}},
)
def embedding_dense_backward(
    check: Checks,
    grad: Argument,
    indices: Argument,
    num_weights: int,
    padding_idx: int,
    scale_grad_by_freq: bool,
    out: Argument,
) -> Symbol:
    """For each of `numWeights` rows, the sum of the rows of grad whose index names it, or with
    `scaleGradByFreq` their mean. Row `paddingIdx` is 0."""
    check.rank_at_least(grad, 1)
    *leading, width = grad.shape
    check.shape_is(out, (num_weights % 2**64, width), "a row of grad for each weight")
    if not width:
        return constant(0, out.dtype, out.shape)
    if indices.size != math.prod(leading):
        check.shape_is(indices, tuple(leading), "an index for each row of grad")
    positions = checked(indices, num_weights, "indices", "axis 0 of out").reshape(leading)
    if padding_idx >= 0:
        positions = where(equal(positions, padding_idx), -1, positions).in_memory()
    values: Symbol = grad
    if scale_grad_by_freq:
        uses = slices((num_weights,), {0: positions})
        counts = gather(occurrences(positions, num_weights), uses)
        values = grad / counts.to(DataType.FLOAT).reshape((*leading, 1))
    zeros = constant(0, out.dtype, out.shape)
    return scatter(zeros, slices(out.shape, {0: positions}), values, "add")
