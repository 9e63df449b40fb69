"""Pooling in volumes, adaptive maxima and unpooling, by the windows of `pooling`."""

import math
from functools import partial

import numpy as np

from ops.references.pooling import (
    SHAPES,
    adaptive,
    fit_maxima_backward,
    flat,
    linear,
    maxima,
    maxima_backward,
    means,
    means_backward,
    pooled_shape,
    sliding,
    with_indices,
)
from ops.sweep.reference import Reference

VOLUMES = [(2, 3, 4, 5, 6), (17, 3, 4, 4)]
WINDOWS = {
    "kernelSize": [[3], [2, 3, 2], [3, 2, 4]],
    "stride": [[2], [], [1, 3, 2]],
    "padding": [[1], [0, 1, 1]],
}
AVERAGING = WINDOWS | {"divisorOverride": [0, 0, -3]}
MAXIMISING = WINDOWS | {"dilation": [[1]]}
COUNTS = {2: [[3, 5], [1, 1], [9, 4]], 3: [[2, 3, 4], [1, 1, 1], [5, 2, 3]]}

in_volumes = partial(sliding, rank=3)
with_argmax = partial(with_indices, rank=3)


def in_torch_avg(name):
    return lambda torch, *given: getattr(torch.ops.aten, name)(*given[:-1], given[-1] or None)


def adaptive_maxima(rank, shapes, index_type):
    return Reference(
        lambda x, counts: maxima(x, adaptive(x, counts)),
        f"ops.aten.adaptive_max_pool{rank}d",
        out=(None, index_type),
        shapes=shapes,
        samples={"outputSize": COUNTS[rank]},
    )


def adaptive_maxima_backward(rank, shapes):
    return linear(
        partial(maxima_backward, rank=rank),
        lambda torch, grad, x, numbers: getattr(
            torch.ops.aten, f"adaptive_max_pool{rank}d_backward"
        )(grad, x, numbers.long()),
        fit=fit_maxima_backward(lambda x: maxima(x, adaptive(x, COUNTS[rank][0]))),
        unread=["self"],
        shapes=shapes,
    )


def unpooled(x, numbers, size, *_):
    rank = len(size)
    planes = np.zeros((*x.shape[:-rank], math.prod(size)), x.dtype)
    for at in range(math.prod(x.shape[-rank:])):
        np.put_along_axis(planes, flat(numbers, rank)[..., [at]], flat(x, rank)[..., [at]], -1)
    return planes.reshape(*x.shape[:-rank], *size)


def unpooling(rank, shapes, **samples):
    return Reference(
        unpooled,
        f"ops.aten.max_unpool{rank}d",
        fit=lambda x, numbers, size, *rest: (x, numbers % math.prod(size), size, *rest),
        indices=["indices"],
        shapes=shapes,
        samples=samples,
    )


REFERENCES = {
    "AvgPool3d": linear(
        lambda x, *given: means(x, in_volumes(x, *given[:4]), *given[4:]),
        in_torch_avg("avg_pool3d"),
        samples=AVERAGING,
        shapes=VOLUMES,
    ),
    "AvgPool3dBackward": linear(
        lambda grad, x, *given: means_backward(grad, x, in_volumes(x, *given[:4]), *given[4:]),
        in_torch_avg("avg_pool3d_backward"),
        fit=lambda grad, x, *rest: (
            np.resize(grad, pooled_shape(x, in_volumes(x, *rest[:4]))),
            x,
            *rest,
        ),
        unread=["self"],
        samples=AVERAGING,
        shapes=VOLUMES,
    ),
    "AdaptiveAvgPool3d": linear(
        lambda x, counts: means(x, adaptive(x, counts)),
        "ops.aten._adaptive_avg_pool3d",
        samples={"outputSize": COUNTS[3]},
        shapes=VOLUMES,
    ),
    "AdaptiveAvgPool3dBackward": linear(
        lambda grad, x: means_backward(grad, x, adaptive(x, grad.shape[-3:])),
        "ops.aten._adaptive_avg_pool3d_backward",
        fit=lambda grad, x: (np.resize(grad, (*x.shape[:-3], 5, 2, 3)), x),
        unread=["self"],
        shapes=VOLUMES,
    ),
    "MaxPool3dWithArgmax": Reference(
        with_argmax,
        "ops.aten.max_pool3d_with_indices",
        out=(None, "int32"),
        shapes=VOLUMES,
        samples=MAXIMISING,
    ),
    "MaxPool3dWithArgmaxBackward": linear(
        lambda grad, x, numbers, *_: maxima_backward(grad, x, numbers, 3),
        lambda torch, grad, x, numbers, *rest: torch.ops.aten.max_pool3d_with_indices_backward(
            grad, x, *rest, numbers.long()
        ),
        fit=fit_maxima_backward(with_argmax),
        unread=["self"],
        samples=MAXIMISING,
        shapes=VOLUMES,
    ),
    "AdaptiveMaxPool2d": adaptive_maxima(2, SHAPES, "int64"),
    "AdaptiveMaxPool3d": adaptive_maxima(3, VOLUMES, "int32"),
    "AdaptiveMaxPool2dBackward": adaptive_maxima_backward(2, SHAPES),
    "AdaptiveMaxPool3dBackward": adaptive_maxima_backward(3, VOLUMES),
    "MaxUnpool2d": unpooling(2, SHAPES, outputSize=[[14, 16], [3, 19]]),
    "MaxUnpool3d": unpooling(
        3, VOLUMES, outputSize=[[8, 9, 7], [4, 5, 6]], stride=[[2, 2, 1]], padding=[[0, 1, 0]]
    ),
}
