"""Rows of an embedding, pooled in bags or limited in norm."""

import math

from ..._base.dtypes import DataType
from ..._planning.checks import Checks
from ..._planning.declarations import Results, operator
from ..._planning.functions import constant, equal, is_nan, maximum, where
from ..._planning.indexing import INDICES, checked, gather, insisting, occurrences, scatter, slices
from ..._planning.scans import running_total
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import INTS
from ..._planning.views import counting, part
from ..indexing.rules import positions_in
from ..reduction.norms import with_norms_at_most
from .shared import NOT_ON_310, NOT_ON_310B, holds, same_dtype_as

_FLOAT, _INT64 = DataType.FLOAT, DataType.INT64
_SUM, _MEAN = 0, 1  # modes. Any other is the largest.


def _check_matrix(check: Checks, weight: Argument) -> None:
    check.rank_at_least(weight, 2)
    check.rank_at_most(weight, 2)


@operator(
    "EmbeddingRenorm(Tensor! selfRef, Tensor indices, double maxNorm, double normType)",
    dtypes=NOT_ON_310,
    dtypes_of={"indices": INDICES},
    differs="It divides by the norm, not by the norm plus 1e-7.",
)
def embedding_renorm(
    check: Checks, self_ref: Argument, indices: Argument, max_norm: Symbol, norm_type: Symbol
) -> Symbol:
    """Scales each row that is named down to `maxNorm`, if its norm of order `normType` is above
    that."""
    _check_matrix(check, self_ref)
    if not self_ref.size or not indices.size:
        return self_ref
    positions = positions_in(check, self_ref, 0, indices).reshape((indices.size,))
    named = slices(self_ref.shape, {0: positions})
    rows = with_norms_at_most(check, gather(self_ref, named), [1], norm_type, max_norm)
    return scatter(self_ref, named, rows)


def _bags_of(offsets: Argument, bags: int, count: int) -> Symbol:
    """For each of `count` indices. The first bag begins at 0 and the last runs to the end."""
    if bags < 2:
        return constant(bags - 1, _INT64, (count,))
    numbers = offsets.to(_INT64)
    earlier, starts = (part(numbers, [range(first, bags - 1 + first)]) for first in (0, 1))
    starts += insisting(
        (starts >= maximum(earlier, 0)) & (starts <= count),
        counting((bags - 1,)) + 1,
        f"offsets[{{}}] is out of order or past the end. Give rising offsets from 0 to {count}",
    )
    return running_total(occurrences(where(starts < count, starts, -1), count), 0)


def _largest_in_bags(
    rows: Symbol, positions: Symbol, owners: Symbol, bags: int
) -> tuple[Symbol, Symbol]:
    """For each bag and column: a NaN or else the largest value, and the first position that has
    it. An empty bag has zeros."""
    count, width = rows.shape
    into = slices((bags, width), {0: owners})
    lowest = constant(-math.inf, _FLOAT, (bags, width))
    largest = scatter(lowest, into, rows, "largest")
    wins = equal(rows, gather(largest, into)) | is_nan(rows)
    from_end = where(wins, (count - counting((count, 1))).in_memory(), 0)
    first = count - scatter(constant(0, _INT64, (bags, width)), into, from_end, "largest")
    chosen = slices((count,), {0: where(first < count, first, -1)})
    return where(first < count, largest, 0.0), gather(positions, chosen)


def _check_bags(
    check: Checks, indices: Argument, offsets: Argument, scales: Argument | None, mode: int
) -> None:
    check.rank_at_most(indices, 2 if check.is_950 else 1)
    check.rank_at_most(offsets, 1)
    if offsets.dtype not in INDICES:
        check.dtype_in(INDICES, indices, indices.dtype)
    if scales is not None:
        check.rank_at_least(scales, 1)
        check.rank_at_most(scales, 2 if check.is_950 else 1)
        holds(check, scales, indices.size, "one for each index")
        if mode != _SUM and not check.is_950:
            raise check.bad_value(f"mode is {mode}, but there are {check.name(scales)}. Use 0.")


@operator(
    "EmbeddingBag(Tensor weight, Tensor indices, Tensor offsets, bool scaleGradByFreq, "
    "int64_t mode, bool sparse, Tensor? perSampleWeights, bool includeLastOffset, "
    "int64_t paddingIdx) -> (output, offset2bag, bagSize, maxIndices)",
    dtypes=NOT_ON_310B,
    dtypes_of=dict.fromkeys(("indices", "offsets"), INTS)
    | dict.fromkeys(("offset2bag", "bagSize", "maxIndices"), INDICES),
    differs="The first bag begins at 0 and the last runs to the end, whatever the offsets say. "
    "Before the 950, `bagSize` is 0 for a sum, and `maxIndices` repeats it for a sum or a mean.",
)
def embedding_bag(
    check: Checks,
    weight: Argument,
    indices: Argument,
    offsets: Argument,
    mode: int,
    per_sample_weights: Argument | None,
    include_last_offset: bool,
    padding_idx: int,
    output: Argument,
    offset2bag: Argument,
    bag_size: Argument,
    max_indices: Argument,
) -> Results:
    """The sum (`mode` 0), the mean (1) or else the largest of the rows that each bag of indices
    names, leaving out row `paddingIdx`. Then each index's bag, unless `offset2bag` is empty; each
    bag's size; and the row of each largest value."""
    same_dtype_as(check, weight, output, per_sample_weights)
    _check_matrix(check, weight)
    _check_bags(check, indices, offsets, per_sample_weights, mode)
    count, bags, width = indices.size, offsets.size - include_last_offset, weight.shape[1]
    if bags < 0:
        check.shape_is(offsets, (1,), f"or more, since {check.name('includeLastOffset')} is true")
    positions = checked(indices, weight.shape[0], "indices", "axis 0 of weight").reshape((count,))
    homes = _bags_of(offsets, bags, count)
    owners = where(equal(positions, padding_idx), -1, homes).in_memory()
    sizes = occurrences(owners, bags)
    rows = gather(weight, slices(weight.shape, {0: positions}))
    if mode == _SUM and per_sample_weights is not None:
        rows *= per_sample_weights.reshape((count, 1))

    reported = constant(0, _INT64, (bags,)) if mode == _SUM and not check.is_950 else sizes
    if check.is_950 and include_last_offset:
        reported = occurrences(owners, bags + 1)
    if mode in (_SUM, _MEAN):
        into = slices((bags, width), {0: owners})
        pooled = scatter(constant(0, _FLOAT, (bags, width)), into, rows, "add")
        if mode == _MEAN:
            pooled /= maximum(sizes, 1).to(_FLOAT).reshape((bags, 1))
        winners = None if check.is_950 else _like(reported, max_indices)
    else:
        pooled, winners = _largest_in_bags(rows, positions, owners, bags)
    homes_out = _like(homes, offset2bag) if offset2bag.size else None
    return pooled, homes_out, _like(reported, bag_size), winners


def _like(numbers: Symbol, out: Argument) -> Symbol:
    """One number may go to a tensor without axes."""
    return numbers.reshape(()) if numbers.size == 1 and not out.ndim else numbers
