"""A bag is a slice of the indices."""

import numpy as np

from ops.references.reductions import renorm
from ops.sweep.declarations import SOC_950
from ops.sweep.reference import Reference, between, ignoring

FINITE = between(-8, 8, special=False)


def renormed(weight, indices, most, order):
    result, named = weight.copy(), np.unique(indices)
    if len(named):
        result[named] = renorm(weight[named], order, 0, np.longdouble(np.float32(most)))
    return result


def bags(weight, indices, offsets, _by_use, mode, _sparse, scales, has_last, padding, *, soc):
    count, is_950 = len(offsets) - has_last, soc == SOC_950
    if count < 0 or (scales is not None and mode and not is_950):
        return None
    pooled, rows = (np.zeros((count, weight.shape[1]), each) for each in (weight.dtype, int))
    homes, sizes = np.full(len(indices), -1), np.zeros(len(offsets) if is_950 else count, int)
    for bag, members in enumerate(np.split(np.arange(len(indices)), offsets[1:count])[:count]):
        homes[members] = bag
        members = members[indices[members] != padding]
        values, sizes[bag] = weight[indices[members]], len(members) * bool(mode or is_950)
        if mode == 0:
            pooled[bag] = (values if scales is None else values * scales[members, None]).sum(0)
        elif len(members) and mode == 1:
            pooled[bag] = values.mean(0)
        elif len(members):
            pooled[bag], rows[bag] = values.max(0), indices[members][values.argmax(0)]
    return pooled, homes, sizes, ignoring(is_950, sizes) if mode in (0, 1) else rows


def size_of_terms(weight, indices, offsets, by_use, mode, sparse, scales, *rest):
    scales = None if scales is None else abs(scales)
    given = abs(weight), indices, offsets, by_use, mode, sparse, scales, *rest
    return bags(*given, soc=SOC_950)[0], 0, 0, 0


def fit_bags(weight, indices, offsets, by_use, mode, sparse, scales, *rest):
    offsets = np.sort(abs(offsets % (len(indices) + 1))).astype(offsets.dtype)
    offsets[:1], offsets[-1:] = 0, len(indices)
    scales = None if mode else scales
    return weight, indices % len(weight), offsets, by_use, mode, sparse, scales, *rest


REFERENCES = {
    "EmbeddingRenorm": Reference(
        renormed,
        lambda torch, x, indices, *rest: torch.embedding_renorm_(x, indices, *rest),
        ulp=2,
        fit=lambda x, indices, *rest: (x, indices % len(x), *rest),
        indices=["indices"],
        shapes=[[(9, 19), (2, 3)]],
        empty=[[(9, 19), (0, 3)], [(9, 0), (2,)]],
        samples={"maxNorm": [20.0, 0.5, 100.0], "normType": [2.0, 1.0, 3.0, np.inf]},
    ),
    "EmbeddingBag": Reference(
        bags,
        lambda torch, *given: torch.ops.aten._embedding_bag(*given)[0],
        ulp=4,
        scale=size_of_terms,
        fit=fit_bags,
        indices=["indices", "offsets"],
        shapes=[[(7, 19), (20,), (6,), (20,)], [(3, 2), (4,), (9,), (4,)]],
        empty=[[(7, 19), (0,), (3,), (0,)], [(7, 0), (5,), (3,), (5,)]],
        samples={"mode": [1, 0, 2, 0], "paddingIdx": [-1, 2, 1], "perSampleWeights": FINITE},
    ),
}
