"""Operators that repeat elements, or put values in the places that indices or a mask name."""

import numpy as np

from ops.references.indexing import (
    ANY_INDEX,
    ELEMENTS,
    below,
    extent,
    few,
    places,
    put,
    slice_for_each_index,
)
from ops.references.shapes import in_dtype
from ops.sweep.declarations import FAMILY_SOCS
from ops.sweep.reference import Reference, between


def counts_for(length, like):
    """Some are 0. A length of 5 gets one count for all."""
    counts = np.full(1, 2) if length == 5 else (np.arange(length) + 2) % 4
    return counts.astype(like.dtype), int(np.broadcast_to(counts, length).sum())


def fit_repeats_along(x, repeats, dim, _):
    repeats, size = counts_for(extent(x, dim), repeats)
    return np.atleast_1d(x), repeats, dim, size


def numbers_repeated(repeats, size):
    return np.repeat(np.arange(repeats.size), repeats)


def sums_of_copies(gradient, repeats, axis):
    origins = numbers_repeated(repeats, None)
    shape = list(gradient.shape)
    shape[axis] = repeats.size
    where = (*[slice(None)] * (axis % gradient.ndim), origins)
    return put(np.zeros(shape, gradient.dtype), where, gradient, 1)


def in_three(length, like):
    return np.array([length // 3, 0, length - length // 3], like.dtype)


def fit_copies(gradient, repeats, axis):
    gradient = np.atleast_1d(gradient)
    return gradient, in_three(gradient.shape[axis], repeats), axis


def masked_scatter(x, mask, source):
    return put(x, mask != 0, source.reshape(-1)[: np.count_nonzero(mask)], 0)


def along(x, dim, index):
    return (*[slice(None)] * (dim % x.ndim), index)


def index_fill(x, dim, index, value, *, common):
    index = np.ravel(index).astype(int)
    index = index[(-x.shape[dim] <= index) & (index < x.shape[dim])]
    return put(x, along(x, dim, index), in_dtype(value, common).astype(float).astype(x.dtype), 0)


def fill_in_torch(torch, x, dim, index, value):
    index = torch.as_tensor(index, dtype=torch.int64)
    return x.index_fill(dim, index[(-x.shape[dim] <= index) & (index < x.shape[dim])], value)


def scatter_reduce(x, dim, index, src, reduce, with_own, *, common, soc=None):
    if soc in FAMILY_SOCS[:2] and not (reduce == 1 and with_own):
        return None
    if reduce in (3, 4) and x.dtype.kind == "c":
        return None
    where, src = places(index, dim), src[tuple(map(slice, index.shape))]
    counts = put(np.full(x.shape, int(with_own)), where, 1, 1)
    if not reduce:
        return put(x, where, src, 0)
    x = x.copy() if with_own else put(x, where, src if reduce in (3, 4) else reduce == 2, 0)
    [np.add, np.multiply, np.maximum, np.minimum, np.add][reduce - 1].at(x, where, src)
    if reduce != 5:
        return x
    counts = np.maximum(counts, 1)
    return x / counts if x.dtype.kind in "fc" else (x.astype(common) // counts).astype(x.dtype)


def put_flat(x, index, source, accumulate):
    return put(x.reshape(-1), index, source, int(accumulate)).reshape(x.shape)


def fit_put(x, index, source, accumulate):
    index = few(index, 2 * x.size, (2, 9)) - x.size
    return x, index, np.resize(source, index.shape), accumulate


COUNTED = {"shapes": {"repeats": (1,)}, "ulp": 0, "samples": {"outputSize": [0]}}
EVEN = {"ulp": 0, "samples": {"repeats": [2, 1, 0], "outputSize": [0]}}
VALUES = {"value": [2, 1.5, 0]}
REFERENCES = {
    "RepeatInterleave": Reference(
        lambda x, repeats, _: np.repeat(x, repeats),
        lambda torch, x, repeats, _: torch.repeat_interleave(x, repeats),
        fit=lambda x, repeats, _: (x, *counts_for(x.size, repeats)),
        **COUNTED,
    ),
    "RepeatInterleaveWithDim": Reference(
        lambda x, repeats, dim, _: np.repeat(x, repeats, dim),
        lambda torch, x, repeats, dim, _: torch.repeat_interleave(x, repeats, dim),
        fit=fit_repeats_along,
        **COUNTED,
    ),
    "RepeatInterleaveInt": Reference(
        lambda x, repeats, _: np.repeat(x, repeats),
        lambda torch, x, repeats, _: torch.repeat_interleave(x, repeats),
        fit=lambda x, repeats, _: (x, repeats, x.size * repeats),
        **EVEN,
    ),
    "RepeatInterleaveIntWithDim": Reference(
        lambda x, repeats, dim, _: np.repeat(x, repeats, dim),
        lambda torch, x, repeats, dim, _: torch.repeat_interleave(x, repeats, dim),
        fit=lambda x, repeats, dim, _: (np.atleast_1d(x), repeats, dim, extent(x, dim) * repeats),
        **EVEN,
    ),
    "RepeatInterleaveTensor": Reference(
        numbers_repeated,
        lambda torch, repeats, _: torch.repeat_interleave(repeats),
        samples={"outputSize": [9, 1, 0]},
        shapes={"repeats": (1,)},
        fit=lambda repeats, size: (in_three(size, repeats)[: 3 * size], size),
    ),
    "RepeatInterleaveGrad": Reference(
        sums_of_copies,
        ulp=8,
        scale=lambda gradient, *others: sums_of_copies(abs(gradient), *others),
        samples={"axis": [0, -1]},
        shapes={"repeats": (1,)},
        fit=fit_copies,
    ),
    "InplaceMaskedScatter": Reference(
        masked_scatter, lambda torch, x, mask, source: x.masked_scatter(mask, source), ulp=0
    ),
    "IndexCopy": Reference(
        lambda x, dim, index, source: put(x, along(x, dim, index), source, 0),
        ulp=0,
        samples={"index": ANY_INDEX},
        indices=["index"],
        fit=lambda *arguments: slice_for_each_index(*arguments, 1)[:4],
    ),
    "IndexFill": Reference(
        index_fill,
        fill_in_torch,
        samples=VALUES | {"index": between(-6, 6)},
        indices=["index"],
        shapes={"index": (3,)},
    ),
    "IndexFillTensor": Reference(
        index_fill,
        fill_in_torch,
        samples=VALUES | {"index": [[0], [4, 1, 2, 1, 10], []]},
        fit=lambda x, dim, index, value: (
            x,
            dim,
            below(np.array(index, int), extent(x, dim), from_end=True).tolist(),
            value,
        ),
    ),
    "ScatterReduce": Reference(
        scatter_reduce,
        ulp=6,
        scale=lambda x, dim, index, src, *how, common: scatter_reduce(
            abs(x), dim, index, abs(src), *how, common=common
        ),
        samples={
            "self": between(-9, 9),
            "src": between(-9, 9),
            "index": ANY_INDEX,
            "reduce": [1, 0, 2, 3, 4, 5],
            "includeSelf": [True],
        },
        **ELEMENTS,
    ),
    "Take": Reference(
        np.take,
        "take",
        ulp=0,
        samples={"index": ANY_INDEX},
        indices=["index"],
        fit=lambda x, index: (x, few(index, 2 * x.size, (2, 9)) - x.size),
    ),
    "InplacePut": Reference(
        put_flat,
        "put",
        ulp=4,
        scale=lambda x, index, source, accumulate: put_flat(abs(x), index, abs(source), accumulate),
        samples={"index": ANY_INDEX},
        indices=["index"],
        fit=fit_put,
    ),
}
