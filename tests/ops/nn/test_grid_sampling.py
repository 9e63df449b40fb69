"""Grid sampling in every mode, at its edges, and its refusals."""

import itertools

import numpy as np
import pytest
from support import refused

from ops.nn.layers import assert_right, like, normal, outputs_of

X, GRID, OUT = normal(2, 3, 4, 5), normal(2, 3, 6, 2), normal(2, 3, 3, 6)


@pytest.mark.parametrize("settings", list(itertools.product(range(3), range(3), [False, True])))
def test_points_on_the_places_and_images_one_place_wide(settings):
    grid = np.rint(4 * GRID) / 4
    for x in (X, X[:, :, :1].copy()):
        assert_right("GridSampler2D", x, grid, *settings)
        assert_right("GridSampler2DBackward", OUT, x, grid, *settings, [True, True])


def test_in_several_bands():
    x, grid, grad = normal(2, 70, 30, 33), normal(2, 2, 3, 2), normal(2, 70, 2, 3)
    assert_right("GridSampler2D", x, grid, 0, 2, False)
    assert_right("GridSampler2DBackward", grad, x, grid, 0, 2, False, [True, True])


@pytest.mark.parametrize("mode", range(3))
def test_coordinates_that_are_not_finite_lie_outside(mode):
    grid = np.resize(np.float32([np.nan, 0, 0, np.inf, -1e30, 0]), GRID.shape)
    assert not outputs_of("GridSampler2D", X, grid, mode, 0, False, OUT)[0].any()


def test_a_gradient_that_is_not_asked_for_is_left_alone():
    given = OUT, X, GRID, 0, 0, False
    _, [_, wanted] = assert_right("GridSampler2DBackward", *given, [True, True])
    by_input, by_grid = outputs_of("GridSampler2DBackward", *given, [False, True], X, GRID)
    assert np.array_equal(by_input, X) and np.array_equal(by_grid, wanted)


def test_the_identity_s_affine_grid_reads_the_image():
    theta = np.float32([np.eye(2, 3)] * 2)
    [grid] = outputs_of("AffineGrid", theta, X.shape, False, like(2, 4, 5, 2))
    [y] = outputs_of("GridSampler2D", X, grid, 0, 0, False, X)
    np.testing.assert_allclose(y, X, 0, 1e-5)


REFUSALS = {
    "interpolation_mode is 3": ("GridSampler2D", X, GRID, 3, 0, False, OUT),
    "padding_mode is -1": ("GridSampler2D", X, GRID, 0, -1, False, OUT),
    "with 2 coordinates": ("GridSampler2D", X, normal(2, 3, 6, 3), 0, 0, False, OUT),
    "input has shape (2, 3, 0, 5)": ("GridSampler2D", X[:, :, :0], GRID, 0, 0, False, OUT),
    "input has rank 4": ("GridSampler3D", X, GRID, 0, 0, False, OUT),
    "grad_output has shape": (
        "GridSampler2DBackward",
        X,
        X,
        GRID,
        0,
        0,
        False,
        [True] * 2,
        X,
        GRID,
    ),
    "size is (2, 3)": ("AffineGrid", like(2, 2, 3), [2, 3], False, GRID),
    "theta has shape": ("AffineGrid", like(2, 3, 4), [2, 1, 3, 6], False, GRID),
}


@pytest.mark.parametrize("words", REFUSALS)
def test_refusals(words):
    with refused(161002, words):
        outputs_of(*REFUSALS[words])
