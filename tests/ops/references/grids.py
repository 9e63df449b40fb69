"""A point has a row of weights for each axis of its image, and a row of their derivatives.

Its coordinates are scaled in the operator's own precision, which decides the place that it meets.
"""

from functools import reduce

import numpy as np

from ops.sweep.dtypes import working
from ops.sweep.reference import Reference, between

FINITE, POINTS = between(-8, 8, special=False), between(-2.5, 2.5, special=False)
LINEAR, NEAREST, CUBIC = range(3)
ZEROS, BORDER, REFLECTION = range(3)


def padded(at, extent, padding, aligns):
    """And its derivative."""
    sign = np.ones_like(at)
    low, high = (0, extent - 1) if aligns else (-0.5, extent - 0.5)
    while padding == REFLECTION and high > low and (outside := (at < low) | (at > high)).any():
        at = np.where(outside, 2 * np.clip(at, low, high) - at, at)
        sign = np.where(outside, -sign, sign)
    if padding == ZEROS:
        return at, sign
    return np.clip(at, 0, extent - 1), sign * (at > 0) * (at < extent - 1)


def keys(t, a=-0.75):
    """The weights of the four places around a fraction t, as polynomials, and their derivatives."""
    rows = [[0, a, -2 * a, a], [1, 0, -a - 3, a + 2], [0, -a, 2 * a + 3, -a - 2], [0, 0, a, -a]]
    curves = list(map(np.polynomial.Polynomial, rows))
    return [curve(t) for curve in curves], [curve.deriv()(t) for curve in curves]


def along(coordinates, extent, mode, padding, aligns, dtype, weigh):
    pace = (extent - aligns) / 2
    at = ((coordinates.astype(dtype) + 1) * pace - 0.5 * (not aligns)).astype(np.longdouble)
    at, sign = padded(at, extent, padding * (mode != CUBIC), aligns)
    below = np.floor(at)
    if mode == CUBIC:
        places = [padded(below + step, extent, padding, aligns)[0] for step in (-1, 0, 1, 2)]
        weights, slopes = keys(at - below)
    elif mode == LINEAR:
        places, weights, slopes = [below, below + 1], [1 - (at - below), at - below], [-1, 1]
    else:
        places, weights, slopes = [np.rint(at)], [1], [0]

    def row(values):
        pairs = zip(places, values, strict=True)
        return sum(
            (place[..., None] == range(extent)) * weigh(v + 0 * at)[..., None] for place, v in pairs
        )

    return row(weights), row([each * sign * pace for each in slopes])


def matrices(x, grid, settings, common, weigh=lambda each: each):
    """By image, point and place: the weights, then their derivatives by each coordinate."""
    points = grid.reshape(len(grid), np.prod(grid.shape[1:-1]), grid.shape[-1])
    axes = [
        along(points[..., index], extent, *settings, working(common), weigh)
        for index, extent in enumerate(x.shape[:1:-1])
    ]

    def outer(inner, row):
        both = row[..., None] * inner[..., None, :]
        return both.reshape(*row.shape[:2], row.shape[2] * inner.shape[2])

    return [
        reduce(outer, [axis[index == sloped] for index, axis in enumerate(axes)])
        for sloped in (None, *range(len(axes)))
    ]


def flat(x):
    return x.reshape(*x.shape[:2], np.prod(x.shape[2:]))


def is_refused(x, mode, common):
    return mode == CUBIC and (x.ndim == 5 or common == np.float64)


def sampled(x, grid, *settings, common, **how):
    if is_refused(x, settings[0], common):
        return None
    weights = matrices(x, grid, settings, common, **how)[0]
    return (flat(x) @ weights.mT).reshape(*x.shape[:2], *grid.shape[1:-1])


def gradients(grad, x, grid, mode, padding, aligns, _mask, *, common, **how):
    if is_refused(x, mode, common):
        return None
    weights, *slopes = matrices(x, grid, (mode, padding, aligns), common, **how)
    by_grid = [((flat(x) @ each.mT) * flat(grad)).sum(1) for each in slopes]
    return (flat(grad) @ weights).reshape(x.shape), np.stack(by_grid, -1).reshape(grid.shape)


def row(rank, is_gradient=False):
    image, points = (5, 4, 6)[:rank], (3, 2, 5)[:rank]
    function = gradients if is_gradient else sampled

    def shapes(batch, channels):
        read = [(batch, channels, *points)] * is_gradient
        return [*read, (batch, channels, *image), (batch, *points, rank)]

    def scale(*arguments, common):
        """A weight is off by a rounding of 1, however small it is."""
        sizes = map(abs, arguments[: 1 + is_gradient])
        rest = arguments[1 + is_gradient :]
        return function(*sizes, *rest, common=common, weigh=lambda each: abs(each) + 1)

    samples = {"interpolationMode": [0, 1, 2 * (rank == 2), 0], "paddingMode": [0, 1, 2]}
    samples |= {"gradOutput": FINITE, "outputMask": [[True, True]]} if is_gradient else {}
    return Reference(
        function,
        f"ops.aten.grid_sampler_{rank}d{'_backward' * is_gradient}",
        ulp=4,
        scale=scale,
        samples=samples | {"input": FINITE, "grid": POINTS},
        shapes=[shapes(2, 3)],
        empty=[shapes(0, 3), shapes(2, 0)],
    )


def affine(theta, size, aligns):
    lines = [np.linspace(-1, 1, n) * (n - 1) / max(n - 1 if aligns else n, 1) for n in size[2:]]
    places = np.meshgrid(*lines, indexing="ij")[::-1]
    return np.einsum("k...,nik->n...i", np.array([*places, 1 + 0 * places[0]]), theta)


REFERENCES = {
    "GridSampler2D": row(2),
    "GridSampler3D": row(3),
    "GridSampler2DBackward": row(2, is_gradient=True),
    "GridSampler3DBackward": row(3, is_gradient=True),
    "AffineGrid": Reference(
        affine,
        "ops.aten.affine_grid_generator",
        ulp=3,
        scale=lambda theta, size, _: (
            abs(theta).sum(-1).reshape(len(theta), *[1] * (len(size) - 2), len(size) - 2)
        ),
        fit=lambda theta, size, aligns: (
            theta,
            [len(theta), *size[1 : theta.shape[1] + 2]],
            aligns,
        ),
        samples={"theta": FINITE, "size": [[0, 3, 4, 7, 2], [0, 1, 5, 1, 3]]},
        shapes=[(3, 2, 3), (2, 3, 4)],
    ),
}
