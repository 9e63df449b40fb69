"""Along each axis, resampling is a matrix, and its gradient is the transpose."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from ops.sweep.reference import Reference, between

FINITE = between(-8, 8, special=False)


def tent(distance):
    return max(0, 1 - distance)


def keys(d, a=-0.75):
    if d <= 1:
        return (a + 2) * d**3 - (a + 3) * d**2 + 1
    return a * (d - 1) * (d - 2) ** 2 * (d < 2)


class Nearest(NamedTuple):
    shift: float  # of a place, before it is scaled


class Smoothing(NamedTuple):
    kernel: Callable


NEAREST, EXACT = Nearest(0), Nearest(0.5)


def matrix(kernel, source, target, aligns, scale):
    if source == target:
        return np.eye(source)
    ratio = 1 / float(scale) if scale > 0 else source / target
    if isinstance(kernel, Smoothing):
        ratio = (source - 1) / (target - 1) if aligns and target > 1 else ratio * (not aligns)
        distances = abs((np.arange(target)[:, None] + 0.5) * ratio - (np.arange(source) + 0.5))
        weights = np.vectorize(kernel.kernel, [np.longdouble])(distances / max(ratio, 1))
        return weights / weights.sum(1, keepdims=True)
    if isinstance(kernel, Nearest):
        places = (np.arange(target, dtype="f") + kernel.shift) * np.float32(ratio)
        return np.eye(source)[np.minimum(places.astype(int), source - 1)]
    weights = np.zeros((target, source), np.longdouble)
    for row in range(target):
        centre = row * ((source - 1) / max(target - 1, 1)) if aligns else (row + 0.5) * ratio - 0.5
        for place in range(math.floor(centre) - 1, math.floor(centre) + 3):
            weights[row, min(max(place, 0), source - 1)] += kernel(abs(centre - place))
    return weights


def applied(x, matrices):
    for axis, each in enumerate(matrices, 2):
        x = np.moveaxis(np.tensordot(x, each.astype(x.dtype), (axis, 1)), -1, axis)
    return x


def matrices(kernel, source, size, settings):
    if isinstance(kernel, Nearest):
        settings = (False, *(settings or [0] * len(size)))
    aligns, *scales = settings
    return [
        matrix(kernel, *extents, aligns, scale)
        for *extents, scale in zip(source[2:], size, scales, strict=True)
    ]


def row(kernel, torch, scales, rank, is_gradient=False, unset=-1.0, first=None):
    """Each scale in the samples is `unset` or else gives the size, when it is rounded down."""
    shape, sizes = (2, 3, 5, 6, 4)[:rank], [[12, 15, 3][: rank - 2], [3, 1, 7][: rank - 2]]

    if isinstance(kernel, Smoothing):  # with which PyTorch repeats the first row of a single column
        sizes[1] = [3, 2]

    def forward(x, size, *settings, weigh=lambda each: each):
        return applied(x, map(weigh, matrices(kernel, x.shape, size, settings)))

    def backward(grad, size, source, *settings, weigh=lambda each: each):
        return applied(grad, [weigh(each).T for each in matrices(kernel, source, size, settings)])

    def fit(x, size, *rest):
        source = (len(x), *shape[1:])
        others, given = rest[is_gradient : len(rest) - len(scales)], rest[len(rest) - len(scales) :]
        fitting = [
            (target + 0.25) / extent if scale > 0 else scale
            for scale, extent, target in zip(given, source[2:], size, strict=False)
        ]
        if is_gradient:
            return np.resize(x, (*source[:2], *size)), size, list(source), *others, *fitting
        return x, size, *others, *fitting

    def in_torch(module, *arguments):
        rest = [each if not isinstance(each, float) or each > 0 else None for each in arguments]
        return getattr(module.ops.aten, torch)(*rest)

    function = backward if is_gradient else forward
    samples = {"outputSize": sizes} | {name: [unset, 1.0, 1.0] for name in scales}
    samples[first or ("gradOut" if is_gradient else "self")] = FINITE
    samples |= {"inputSize": [[]]} if is_gradient else {}
    return Reference(
        function,
        in_torch,
        ulp=6 if is_gradient else 0.5 if isinstance(kernel, Nearest) else 3,
        scale=lambda x, *rest: function(abs(x), *rest, weigh=abs),
        samples=samples,
        shapes=[shape],
        fit=fit,
    )


BOTH = ["scalesH", "scalesW"]
ALL_THREE = ["scalesD", *BOTH]
SMOOTH_TENT, SMOOTH_KEYS = Smoothing(tent), Smoothing(partial(keys, a=-0.5))
of_output = partial(row, is_gradient=True, first="gradOutput")
REFERENCES = {
    "UpsampleNearest1d": row(NEAREST, "upsample_nearest1d", [], 3),
    "UpsampleNearest3d": row(NEAREST, "upsample_nearest3d", ALL_THREE, 5),
    "UpsampleNearest3dBackward": row(NEAREST, "upsample_nearest3d_backward", ALL_THREE, 5, True),
    "UpsampleNearestExact1d": row(EXACT, "_upsample_nearest_exact1d", ["scales"], 3),
    "UpsampleNearestExact2d": row(EXACT, "_upsample_nearest_exact2d", BOTH, 4),
    "UpsampleNearestExact3d": row(EXACT, "_upsample_nearest_exact3d", ALL_THREE, 5),
    "UpsampleNearestExact1dBackward": of_output(
        EXACT, "_upsample_nearest_exact1d_backward", ["scales"], 3
    ),
    "UpsampleNearestExact2dBackward": of_output(
        EXACT, "_upsample_nearest_exact2d_backward", BOTH, 4
    ),
    "UpsampleNearestExact3dBackward": row(
        EXACT, "_upsample_nearest_exact3d_backward", ALL_THREE, 5, True
    ),
    "UpsampleTrilinear3d": row(tent, "upsample_trilinear3d", ALL_THREE, 5),
    "UpsampleTrilinear3dBackward": row(tent, "upsample_trilinear3d_backward", ALL_THREE, 5, True),
    "UpsampleBilinear2dAA": row(SMOOTH_TENT, "_upsample_bilinear2d_aa", BOTH, 4, first="input"),
    "UpsampleBicubic2dAA": row(SMOOTH_KEYS, "_upsample_bicubic2d_aa", BOTH, 4, first="x"),
    "UpsampleBilinear2dAABackward": of_output(
        SMOOTH_TENT, "_upsample_bilinear2d_aa_backward", BOTH, 4
    ),
    "UpsampleBicubic2dAAGrad": of_output(SMOOTH_KEYS, "_upsample_bicubic2d_aa_backward", BOTH, 4),
    "UpsampleNearest1dV2": row(NEAREST, "upsample_nearest1d", ["scaleL"], 3),
    "UpsampleNearest2d": row(NEAREST, "upsample_nearest2d", [], 4),
    "UpsampleNearest2dV2": row(NEAREST, "upsample_nearest2d", BOTH, 4),
    "UpsampleLinear1d": row(tent, "upsample_linear1d", ["scale"], 3),
    "UpsampleBilinear2d": row(tent, "upsample_bilinear2d", BOTH, 4, unset=0.0),
    "UpsampleBicubic2d": row(keys, "upsample_bicubic2d", BOTH, 4),
    "UpsampleNearest1dBackward": row(NEAREST, "upsample_nearest1d_backward", ["scales"], 3, True),
    "UpsampleNearest2dBackward": row(NEAREST, "upsample_nearest2d_backward", BOTH, 4, True),
    "UpsampleLinear1dBackward": row(tent, "upsample_linear1d_backward", ["scales"], 3, True),
    "UpsampleBilinear2dBackwardV2": row(tent, "upsample_bilinear2d_backward", BOTH, 4, True),
    "UpsampleBicubic2dBackward": row(keys, "upsample_bicubic2d_backward", BOTH, 4, True),
}
