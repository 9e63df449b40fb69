"""Rows for what works on arrays of any meaning: reductions, orders, indices, shapes and draws."""

import math
from functools import partial

import torch
from rows import SEED, Data, Row, Rows, blank
from torch.nn import functional

aten = torch.ops.aten
FLOAT, INT64 = "float32", torch.int64


def pointwise(d: Data) -> Rows:
    """Those that the sweeps do not spell in PyTorch, or spell so that it does no work."""
    x, y, z = d.x, d.y, d.z
    numbers, target, one = d.below(1000, *x.shape), x.clone(), torch.tensor(1.5)
    pairs = torch.complex(x, y)
    return {
        "AddRelu": Row(lambda: aten._add_relu(x, y), x, y, 1),
        "AddV3": Row(lambda: 2 + x, 2.0, x, 1),
        "InplaceAddV3": Row(lambda: 2 + x, 2.0, x, 1),
        "BitwiseAndScalar": Row(lambda: numbers & 6, numbers, 6),
        "BitwiseOrScalar": Row(lambda: numbers | 6, numbers, 6),
        "BitwiseXorScalar": Row(lambda: numbers ^ 6, numbers, 6),
        "LeftShifts": Row(lambda: numbers << 3, numbers, 3),
        "Cast": Row(x.half, x, "float16"),
        "Real": Row(lambda: pairs.real.contiguous(), pairs),
        "DivMod": Row(lambda: x.div(y, rounding_mode="trunc"), x, y, 1),
        "DivMods": Row(lambda: x.div(0.3, rounding_mode="floor"), x, 0.3, 2),
        "FloorDivide": Row(lambda: x // y, x, y),
        "FloorDivides": Row(lambda: x // 0.3, x, 0.3),
        "FastGelu": Row(lambda: x * (1.702 * x).sigmoid_(), x),
        "FastGeluBackward": Row(lambda: aten.silu_backward(y, 1.702 * x), y, x),
        "Hardsigmoid": Row(lambda: functional.hardsigmoid(x), x),
        "HardswishBackward": Row(lambda: aten.hardswish_backward(y, x), y, x),
        "InplaceCopy": Row(lambda: target.copy_(y), x, y),
        "InplaceFillTensor": Row(lambda: target.fill_(one), x, one),
        "IsInTensorScalar": Row(lambda: torch.isin(x, 2.0), x, 2.0, False, False),
        "IsInScalarTensor": Row(lambda: torch.isin(2.0, x), 2.0, x, False, False),
        "LogSigmoidForward": Row(lambda: aten.log_sigmoid_forward(x), x),
        "MaxN": Row(lambda: x.maximum(y).maximum(z), [x, y, z]),
        "MinN": Row(lambda: x.minimum(y).minimum(z), [x, y, z]),
        "Sum": Row(lambda: (x + y).add_(z), [x, y, z]),
        "Sinc": Row(x.sinc, x),
        "Swish": Row(lambda: functional.silu(x), x, 1.0),
    }


def reductions(d: Data) -> Rows:
    x, near_one, images, same = d.x, 1 + d.x / 1000, d.images, d.x.clone()
    rows = {
        name: Row(partial(getattr(x, name.lower()), 1), x, [1], False)
        for name in ("All", "Any", "Amax", "Amin", "LogSumExp")
    }
    for name in ("Max", "Min"):
        method = getattr(x, name.lower())
        rows[name] = Row(method, x)
        rows[f"{name}Dim"] = Row(partial(method, 1), x, 1, False)
        rows[f"Arg{name}"] = Row(partial(getattr(x, f"arg{name.lower()}"), 1), x, 1, False)
        rows[f"Cum{name.lower()}"] = Row(partial(getattr(x, f"cum{name.lower()}"), 1), x, 1)
    return rows | {
        "Aminmax": Row(lambda: x.aminmax(dim=1), x, [1], False),
        "AminmaxAll": Row(x.aminmax, x),
        "AminmaxDim": Row(lambda: x.aminmax(dim=1), x, 1, False),
        "MaxV2": Row(lambda: x.amax(1), x, [1], False, False),
        "Mean": Row(lambda: x.mean(1), x, [1], False, FLOAT),
        "MeanV2": Row(lambda: x.mean(1), x, [1], False, False),
        "ReduceSum": Row(lambda: x.sum(1), x, [1], False, FLOAT),
        "ReduceNansum": Row(lambda: x.nansum(1), x, [1], False, FLOAT),
        "Prod": Row(near_one.prod, near_one, FLOAT),
        "ProdDim": Row(lambda: near_one.prod(1), near_one, 1, False, FLOAT),
        "Cumsum": Row(lambda: x.cumsum(1), x, 1, FLOAT),
        "CumsumV2": Row(lambda: x.cumsum(1), x, 1, False, False),
        "Cumprod": Row(lambda: near_one.cumprod(1), near_one, 1, FLOAT),
        "InplaceCumprod": Row(lambda: near_one.cumprod(1), near_one, 1),
        "Norm": Row(lambda: x.norm(2, 1), x, 2, [1], False),
        "LinalgVectorNorm": Row(lambda: x.norm(1, 1), x, 1, [1], False, FLOAT),
        "Renorm": Row(lambda: x.renorm(2, 0, 3), x, 2, 0, 3),
        "Std": Row(lambda: x.std(1), x, [1], 1, False),
        "StdMeanCorrection": Row(lambda: torch.std_mean(x, 1), x, [1], 1, False),
        "Var": Row(lambda: x.var(1), x, [1], True, False),
        "VarCorrection": Row(lambda: x.var(1), x, [1], 1, False),
        "VarMean": Row(lambda: torch.var_mean(x, 1), x, [1], 1, False),
        "GlobalAveragePool": Row(lambda: images.mean((2, 3), True), images),
        "GlobalMaxPool": Row(lambda: images.amax((2, 3), True), images),
        "Equal": Row(lambda: torch.tensor([x.equal(same)]), x, same),
    }


def orders(d: Data) -> Rows:
    x, y, half = d.x[:64], d.y[:64], d.length // 2
    flat, ordered, numbers = x.reshape(-1), x.sort().values, d.below(d.length, x.numel())
    bounds, pairs = ordered[0], d.below(30 * d.scale, 4 * d.length, 2)
    runs, whole = numbers.sort().values, flat.sort().values
    each = blank(len(numbers), dtype=INT64)
    by_pair = blank(len(pairs), dtype=INT64)
    return {
        "Sort": Row(x.sort, x, False, 1, False),
        "Argsort": Row(x.argsort, x, 1, False),
        "Topk": Row(lambda: x.topk(16), x, 16, 1, True, True),
        "Kthvalue": Row(lambda: x.kthvalue(half), x, half, 1, False),
        "Median": Row(x.median, x),
        "NanMedian": Row(x.nanmedian, x),
        "MedianDim": Row(lambda: x.median(1), x, 1, False),
        "NanMedianDim": Row(lambda: x.nanmedian(1), x, 1, False),
        "Bucketize": Row(lambda: torch.bucketize(y, bounds), y, bounds, False, False),
        "SearchSorted": Row(lambda: torch.searchsorted(ordered, y), ordered, y, False, False, None),
        "SearchSorteds": Row(
            lambda: torch.searchsorted(whole, 0.5), whole, 0.5, False, False, None
        ),
        "Bincount": Row(numbers.bincount, numbers, None, d.length),
        "Histc": Row(lambda: x.histc(100, -3, 3), x, 100, -3, 3),
        "Unique": Row(
            lambda: numbers.unique(return_inverse=True), numbers, True, True, outputs=[each] * 2
        ),
        "Unique2": Row(
            lambda: numbers.unique(True, True, True), numbers, True, True, True, outputs=[each] * 3
        ),
        "UniqueConsecutive": Row(
            lambda: runs.unique_consecutive(True, True), runs, True, True, 0, outputs=[each] * 3
        ),
        "UniqueDim": Row(
            lambda: pairs.unique(True, True, True, 0),
            pairs,
            True,
            True,
            0,
            outputs=[pairs, by_pair, by_pair],
        ),
    }


def indexing(d: Data) -> Rows:
    x, y, mask, target = d.x, d.y, d.mask, d.x.clone()
    table, count = x.view(-1, 256), d.length
    own, source = target.view(-1, 256), y.view(-1, 256)
    rows, across, anywhere = (
        torch.randperm(count),
        d.below(count, *x.shape),
        torch.randperm(x.numel()),
    )
    some, offsets = rows[: count // 4], torch.arange(0, count, 16)
    classes, repeats = d.below(64, 4 * count), d.below(4, count)
    total, flat, short = int(repeats.sum()), y.view(-1), d.below(4, 64 * count)
    owners, copies, on, off = (
        torch.repeat_interleave(repeats),
        int(short.sum()),
        torch.ones(1),
        torch.zeros(1),
    )
    repeated = d.real(total, 256)
    return {
        "Gather": Row(lambda: x.gather(1, across), x, 1, across),
        "GatherV2": Row(lambda: table.index_select(0, rows), table, 0, rows),
        "IndexSelect": Row(lambda: x.index_select(1, rows), x, 1, rows),
        "Index": Row(lambda: table[rows], table, [rows]),
        "Take": Row(lambda: x.take(anywhere), x, anywhere),
        "Embedding": Row(lambda: functional.embedding(rows, table), table, rows),
        "EmbeddingDenseBackward": Row(
            lambda: aten.embedding_dense_backward(source, rows, count, 0, False),
            source,
            rows,
            count,
            0,
            False,
        ),
        "EmbeddingBag": Row(
            lambda: aten._embedding_bag(table, rows, offsets, False, 1),
            *(table, rows, offsets, False, 1, False, None, False, -1),
            outputs=[blank(len(offsets), 256), rows, offsets, offsets],
        ),
        "EmbeddingRenorm": Row(
            lambda: torch.embedding_renorm_(own.copy_(table), rows, 3, 2), table, rows, 3.0, 2.0
        ),
        "IndexAdd": Row(lambda: table.index_add(0, rows, source), table, 0, rows, source, 1),
        "IndexCopy": Row(lambda: table.index_copy(0, rows, source), table, 0, rows, source),
        "IndexFill": Row(lambda: table.index_fill(0, some, 2), table, 0, some, 2),
        "IndexFillTensor": Row(lambda: table.index_fill(0, some, 2), table, 0, some.tolist(), 2),
        "IndexPutImpl": Row(
            lambda: own.index_put_([rows], source), table, [rows], source, False, False
        ),
        "InplacePut": Row(lambda: target.put_(anywhere, flat), x, anywhere, flat, False),
        "Scatter": Row(lambda: x.scatter(1, across, y), x, 1, across, y, 0),
        "ScatterAdd": Row(lambda: x.scatter_add(1, across, y), x, 1, across, y),
        "ScatterReduce": Row(
            lambda: x.scatter_reduce(1, across, y, "sum"), x, 1, across, y, 1, True
        ),
        "ScatterValue": Row(lambda: x.scatter(1, across, 2), x, 1, across, 2, 0),
        "MaskedSelect": Row(lambda: x.masked_select(mask), x, mask, outputs=[flat]),
        "InplaceMaskedScatter": Row(lambda: x.masked_scatter(mask, y), x, mask, y),
        "Nonzero": Row(mask.nonzero, mask, outputs=[blank(x.numel(), 2, dtype=INT64)]),
        "NonzeroV2": Row(
            lambda: mask.nonzero().T, mask, outputs=[blank(2, x.numel(), dtype=INT64)]
        ),
        "OneHot": Row(
            lambda: torch.zeros(len(classes), 64).scatter_(1, classes[:, None], 1),
            classes,
            64,
            on,
            off,
            -1,
        ),
        "RepeatInterleave": Row(
            lambda: flat[: len(short)].repeat_interleave(short), flat[: len(short)], short, copies
        ),
        "RepeatInterleaveTensor": Row(lambda: torch.repeat_interleave(short), short, copies),
        "RepeatInterleaveInt": Row(lambda: x.repeat_interleave(2), x, 2, 2 * x.numel()),
        "RepeatInterleaveIntWithDim": Row(
            lambda: table.repeat_interleave(2, 0), table, 2, 0, 2 * count
        ),
        "RepeatInterleaveWithDim": Row(
            lambda: table.repeat_interleave(repeats, 0), table, repeats, 0, total
        ),
        "RepeatInterleaveGrad": Row(
            lambda: torch.zeros_like(table).index_add_(0, owners, repeated), repeated, repeats, 0
        ),
    }


def shapes(d: Data) -> Rows:
    x, y, images, count = d.x, d.y, d.images, d.x.numel()
    side, triples = round(512 * math.sqrt(d.scale)), d.real(64 * d.length, 3)
    square, others, small = d.real(side, side), d.like(triples), images[:, :4].contiguous()
    window = [3, 3], [1, 1], [1, 1], [1, 1]
    columns = functional.unfold(small, *window)
    rows = {
        "Arange": Row(lambda: torch.arange(0.0, count), 0, count, 1),
        "Linspace": Row(lambda: torch.linspace(0, 1, count), 0, 1, count),
        "LogSpace": Row(lambda: torch.logspace(0, 1, count), 0, 1, count, 10.0),
        "Eye": Row(lambda: torch.eye(side), side, side),
        "Cat": Row(lambda: torch.cat([x, y], 1), [x, y], 1),
        "Stack": Row(lambda: torch.stack([x, y], 1), [x, y], 1),
        "ChunkCat": Row(lambda: torch._chunk_cat([x, y], 0, 4), [x, y], 0, 4),
        "ChannelShuffle": Row(lambda: functional.channel_shuffle(images, 4), images, 4),
        "Flatten": Row(lambda: images.flatten(1).clone(), images, 1),
        "Flip": Row(lambda: x.flip(1), x, [1]),
        "Permute": Row(lambda: images.permute(0, 2, 3, 1).contiguous(), images, [0, 2, 3, 1]),
        "Repeat": Row(lambda: x.repeat(1, 2), x, [1, 2]),
        "Roll": Row(lambda: x.roll(5, 1), x, [5], [1]),
        "Slice": Row(lambda: x[:, 1:-1].contiguous(), x, 1, 1, -1, 1),
        "Tril": Row(square.tril, square, 0),
        "Triu": Row(square.triu, square, 0),
        "Trace": Row(square.trace, square),
        "LinalgCross": Row(lambda: triples.cross(others, 1), triples, others, 1),
        "ConstantPadNd": Row(lambda: functional.pad(images, [1] * 4), images, [1] * 4, 0),
        "Im2col": Row(lambda: functional.unfold(small, *window), small, *window),
        "Im2colBackward": Row(
            lambda: functional.fold(columns, small.shape[2:], *window),
            columns,
            list(small.shape[2:]),
            *window,
        ),
    }
    for mode, first in (("Reflection", 1), ("Replication", 1), ("Circular", 2)):
        for rank in range(first, 4):
            rows |= _padding(d, mode, rank)
    return rows


def _padding(d: Data, mode: str, rank: int) -> Rows:
    x, padding, name = d.spatial(rank), [1] * 2 * rank, f"{mode}Pad{rank}d"
    word = {"Reflection": "reflect", "Replication": "replicate", "Circular": "circular"}[mode]
    leaf = x.detach().requires_grad_()
    padded = functional.pad(leaf, padding, word)
    grad = d.like(padded)
    return {
        name: Row(lambda: functional.pad(x, padding, word), x, padding),
        f"{name}Backward": Row(
            lambda: torch.autograd.grad(padded, leaf, grad, True), grad, x, padding
        ),
    }


def draws(d: Data) -> Rows:
    x, chances, target, count = d.x, d.fractions, d.x.clone(), d.x.numel()
    seeds = torch.tensor([1]), torch.tensor([0]), 0
    bits, kept, shape = d.below(256, count // 8).to(torch.uint8), d.mask, list(x.shape)
    drawn, noise = partial(Row, differs=True), x.clone()

    def flags() -> torch.Tensor:
        return torch.empty_like(kept).bernoulli_(0.9)

    def dropped() -> tuple[torch.Tensor, torch.Tensor]:
        return torch.native_dropout(x, 0.1, True)

    rows = {
        "Bernoulli": drawn(lambda: target.bernoulli_(0.3), x, 0.3, *SEED),
        "BernoulliTensor": drawn(chances.bernoulli, x, chances, *SEED),
        "NormalFloatFloat": drawn(target.normal_, 0.0, 1.0, *SEED),
        "NormalTensorFloat": drawn(lambda: torch.normal(x, 2.0), x, 2.0, *SEED),
        "NormalFloatTensor": drawn(lambda: torch.normal(1.0, chances), 1.0, chances, *SEED),
        "NormalTensorTensor": drawn(lambda: torch.normal(x, chances), x, chances, *SEED),
        "SimThreadExponential": drawn(target.exponential_, x, count, 1.0, *SEED),
        "Randperm": drawn(lambda: torch.randperm(count // 4), count // 4, *SEED),
        "Dropout": drawn(dropped, x, 0.1, True, *SEED, outputs=[x, bits]),
        "DropoutV3": drawn(dropped, x, None, 0.1, *SEED, outputs=[x, bits]),
        "DropoutDoMask": drawn(lambda: aten.native_dropout_backward(x, kept, 1.25), x, bits, 0.2),
        "DropoutBackward": drawn(
            lambda: aten.native_dropout_backward(x, kept, 1.25), x, bits, 1.25
        ),
        "DropoutGenMask": drawn(flags, shape, 0.1, *SEED, outputs=[bits]),
        "DropoutGenMaskV2": drawn(flags, shape, 0.1, *SEED, FLOAT, outputs=[bits]),
        "DropoutGenMaskV2Tensor": drawn(flags, shape, 0.1, *seeds, FLOAT, outputs=[bits]),
    }
    for name in ("RReluWithNoise", "InplaceRReluWithNoise"):
        rows[name] = drawn(
            lambda: aten.rrelu_with_noise(x, noise, 0.1, 0.3, True), x, noise, 0.1, 0.3, True, *SEED
        )
    for form, seed in (("", SEED), ("Tensor", seeds)):
        rows |= {
            f"InplaceUniform{form}": drawn(target.uniform_, x, 0.0, 1.0, *seed),
            f"InplaceNormal{form}": drawn(target.normal_, x, 0.0, 1.0, *seed),
            f"InplaceRandom{form}": drawn(lambda: target.random_(0, 100), x, 0, 100, *seed),
            f"InplaceRandomWithoutFromTo{form}": drawn(target.random_, x, *seed),
            f"Multinomial{form}": drawn(lambda: chances.multinomial(8), chances, 8, False, *seed),
        }
    return rows


FAMILIES = [pointwise, reductions, orders, indexing, shapes, draws]
