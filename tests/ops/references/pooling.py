"""A window has a range for each axis, which may reach into the padding."""

import itertools
import math

import numpy as np

from ops.sweep.reference import Reference

SHAPES = [(2, 9, 7, 8), (3, 4, 9)]


def sliding(x, size, stride, padding, ceil_mode, dilation=(1,), after=None, rank=2):
    """The ranges along each of the last `rank` axes."""
    given = (size, stride or size, padding, after or padding, dilation)
    grid = []
    for extent, k, step, before, behind, apart in np.broadcast(x.shape[-rank:], *given):
        reach, end = apart * (k - 1) + 1, extent + behind
        last = min(end - reach + step, extent) if ceil_mode else end - reach + 1
        grid.append([range(at, min(at + reach, end), apart) for at in range(-before, last, step)])
    return grid


def adaptive(x, counts):
    return [
        [range(i * n // count, -(-(i + 1) * n // count)) for i in range(count)]
        for n, count in zip(x.shape[-len(counts) :], counts, strict=True)
    ]


def places(x, grid):
    """For each window, its places in a flattened plane, and its size with the padding."""
    plane = x.shape[-len(grid) :]
    for window in itertools.product(*grid):
        inside = [[i for i in own if 0 <= i < n] for own, n in zip(window, plane, strict=True)]
        yield np.ravel_multi_index(np.ix_(*inside), plane).ravel(), math.prod(map(len, window))


def flat(x, rank):
    return x.reshape(*x.shape[:-rank], math.prod(x.shape[-rank:]))


def pooled_shape(x, grid):
    return (*x.shape[: -len(grid)], *map(len, grid))


def means(x, grid, counts_padding=False, divisor=0):
    planes = flat(x, len(grid))
    found = [
        planes[..., inside].sum(-1) / (divisor or (size if counts_padding else len(inside)))
        for inside, size in places(x, grid)
    ]
    return np.stack(found, -1).reshape(pooled_shape(x, grid))


def means_backward(grad, x, grid, counts_padding=False, divisor=0):
    result, grad = np.zeros_like(flat(x, len(grid))), flat(grad, len(grid))
    for at, (inside, size) in enumerate(places(x, grid)):
        share = grad[..., [at]] / (divisor or (size if counts_padding else len(inside)))
        result[..., inside] += share
    return result.reshape(x.shape)


def maxima(x, grid):
    """And their places: that of the last NaN, or else of the first largest value."""
    found, planes = [], flat(x, len(grid))
    for inside, _ in places(x, grid):
        values = planes[..., inside]
        is_nan = values != values
        last_nan = inside[::-1][is_nan[..., ::-1].argmax(-1)]
        found.append(np.where(is_nan.any(-1), last_nan, inside[values.argmax(-1)]))
    numbers, shape = np.stack(found, -1), pooled_shape(x, grid)
    return np.take_along_axis(planes, numbers, -1).reshape(shape), numbers.reshape(shape)


def maxima_backward(grad, x, numbers, rank=2):
    is_source = flat(numbers, rank)[..., None] == np.arange(math.prod(x.shape[-rank:]))
    return np.where(is_source, flat(grad, rank)[..., None], 0).sum(-2).reshape(x.shape)


def with_indices(x, size, stride, padding, dilation, ceil_mode, rank=2):
    return maxima(x, sliding(x, size, stride, padding, ceil_mode, dilation, rank=rank))


def with_mask(x, size, *rest):
    values, numbers = with_indices(x, size, *rest)
    area, count = size[0] * size[-1], numbers.shape[-2] * numbers.shape[-1]
    mask = np.zeros((*x.shape[:-2], area, (-(-count // 16) + 1) * 32), "i1")
    if area > 1:
        mask.reshape(-1)[: 4 * numbers.size] = numbers.astype("i4").reshape(-1).view("i1")
    return values, mask


def mask_backward(grad, x, mask, size, *rest):
    numbers = mask.astype("i1").reshape(-1)[: 4 * grad.size].view("i4")
    if size[0] * size[-1] == 1:
        numbers = with_indices(x, size, *rest)[1]
    return maxima_backward(grad, x, numbers.reshape(grad.shape))


def fit_maxima_backward(forward):
    def fit(grad, x, indices, *windows):
        values, found = forward(x.astype("f"), *windows)
        found = indices if indices.shape == found.shape != x.shape else found.astype(indices.dtype)
        return np.resize(grad, values.shape), x, found, *windows

    return fit


def max_pool(x, size, stride, auto_pad, pads, dilations, ceil_mode):
    before, after = (pads[:2], pads[2:]) if len(pads) == 4 else (pads or [0], None)
    return maxima(x, sliding(x, size, stride or [1], before, ceil_mode, after=after))[0]


def avg_pool(x, size, stride, padding, ceil_mode, counts_padding, divisor, mode):
    return means(x, sliding(x, size, stride, padding, ceil_mode), counts_padding, divisor)


def avg_pool_backward(grad, x, size, stride, padding, ceil_mode, counts_padding, divisor, mode):
    grid = sliding(x, size, stride, padding, ceil_mode)
    return means_backward(grad, x, grid, counts_padding, divisor)


def fit_avg_pool_backward(grad, x, *rest):
    return np.resize(grad, pooled_shape(x, sliding(x, *rest[:4]))), x, *rest


def in_torch_avg(name):
    return lambda torch, *given: getattr(torch.ops.aten, name)(*given[:-2], given[-2] or None)


def linear(function, torch, has_mode=False, shapes=SHAPES, **rest):
    """For a sum of the first argument's values. No sample's mode lets a chip round float32."""

    def where_taken(*arguments, common, soc):
        lacks = has_mode and common == "float32" and soc in ("Ascend910A", "Ascend310P3")
        return None if lacks else function(*arguments)

    def scale(x, *others):
        return abs(function(abs(x), *others))

    return Reference(where_taken, torch, ulp=1.5, scale=scale, shapes=shapes, **rest)


def windows(stride="stride", padding="padding"):
    sizes = [[3], [2, 3], [3, 4]]
    return {"kernelSize": sizes, stride: [[2], [], [1, 3]], padding: [[1], [0, 1]]}


AVERAGING = {"divisorOverride": [0, 0, -3], "cubeMathType": [0]}
MAXIMISING = windows() | {"dilation": [[1]]}
REFERENCES = {
    "AvgPool2d": linear(
        avg_pool,
        in_torch_avg("avg_pool2d"),
        has_mode=True,
        samples=windows("strides", "paddings") | AVERAGING,
    ),
    "AvgPool2dBackward": linear(
        avg_pool_backward,
        in_torch_avg("avg_pool2d_backward"),
        has_mode=True,
        fit=fit_avg_pool_backward,
        unread=["self"],
        samples=windows() | AVERAGING,
    ),
    "AdaptiveAvgPool2d": linear(
        lambda x, counts: means(x, adaptive(x, counts)),
        "ops.aten._adaptive_avg_pool2d",
        samples={"outputSize": [[3, 5], [1, 1], [9, 4]]},
    ),
    "AdaptiveAvgPool2dBackward": linear(
        lambda grad, x: means_backward(grad, x, adaptive(x, grad.shape[-2:])),
        "ops.aten._adaptive_avg_pool2d_backward",
        fit=lambda grad, x: (np.resize(grad, (*x.shape[:-2], 5, 3)), x),
        unread=["self"],
    ),
    "MaxPool": Reference(
        max_pool,
        shapes=SHAPES,
        samples={
            "kernelShape": [[3], [2, 4]],
            "strides": [[2], [], [1, 3]],
            "autoPad": [0],
            "pads": [[1], [], [0, 2, 1, 1], [1, 0]],
            "dilations": [[], [1, 1]],
            "ceilMode": [0, 1, 2],
        },
    ),
    "MaxPool2dWithIndices": Reference(
        with_indices,
        "ops.aten.max_pool2d_with_indices",
        out=(None, "int32"),
        shapes=SHAPES,
        samples=MAXIMISING,
    ),
    "MaxPool2dWithMask": Reference(
        with_mask, "max_pool2d", out=(None, "int8"), shapes=SHAPES, samples=MAXIMISING
    ),
    "MaxPool2dWithIndicesBackward": linear(
        lambda grad, x, numbers, *_: maxima_backward(grad, x, numbers),
        lambda torch, grad, x, numbers, *rest: torch.ops.aten.max_pool2d_with_indices_backward(
            grad, x, *rest, numbers.long()
        ),
        fit=fit_maxima_backward(with_indices),
        unread=["self"],
        samples=MAXIMISING,
    ),
    "MaxPool2dWithMaskBackward": linear(
        mask_backward, None, fit=fit_maxima_backward(with_mask), unread=["self"], samples=MAXIMISING
    ),
}
