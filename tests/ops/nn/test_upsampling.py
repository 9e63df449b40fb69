"""Upsampling by known values, with channels last, and its refusals."""

import numpy as np
import pytest
from support import refused

import aclsim

from ops.nn.layers import assert_right, channels_last, like, normal, outputs_of
from ops.sweep.declarations import SOC_950

X, OUT, LINE = normal(2, 3, 4, 5), normal(2, 3, 8, 7), np.array([[[0, 4, 8]]], "f")

KNOWN = {
    "nearest": (("UpsampleNearest1dV2", LINE, [7], -1.0), [0, 0, 0, 4, 4, 8, 8]),
    "nearest centres": (("UpsampleNearestExact1d", LINE, [7], 0.0), [0, 0, 4, 4, 4, 8, 8]),
    "a scale decides": (("UpsampleNearest1dV2", LINE, [4], 1.6), [0, 0, 4, 4]),
    "the edges stay": (("UpsampleLinear1d", LINE, [6], False, -1.0), [0, 1, 3, 5, 7, 8]),
    "aligned corners": (("UpsampleLinear1d", LINE, [5], True, -1.0), [0, 2, 4, 6, 8]),
    "one aligned place": (("UpsampleLinear1d", LINE, [1], True, -1.0), [0]),
    "the same extent": (("UpsampleLinear1d", LINE, [3], False, 1.25), [0, 4, 8]),
    "skipped places": (
        ("UpsampleNearest1dBackward", LINE, [3], [1, 1, 6], 0.5),
        [0, 0, 4, 0, 8, 0],
    ),
}


@pytest.mark.parametrize("case", KNOWN)
def test_known_values(case):
    arguments, wanted = KNOWN[case]
    assert outputs_of(*arguments, like(1, 1, len(wanted)))[0].ravel().tolist() == wanted


@pytest.mark.parametrize("scale", [5e-324, 1e300, np.inf, np.nan])
def test_no_scale_leads_outside_the_image(scale):
    [result] = outputs_of("UpsampleNearest2dBackward", OUT, [8, 7], X.shape, scale, scale, X)
    np.testing.assert_allclose(result.sum((2, 3)), OUT.sum((2, 3)), 0, 1e-4)


@pytest.mark.parametrize("name", ["UpsampleBilinear2dAA", "UpsampleBicubic2dAA"])
def test_smoothing_reads_as_widely_as_it_shrinks(name):
    x = normal(1, 2, 9, 70)
    for size, scale in [([2, 1], 0.0), ([9, 3], 0.0), ([4, 2], 0.1), ([1, 3], 2.0)]:
        assert_right(name, x, size, False, 0.0, scale)
    for scale in (5e-324, 1e300, np.inf, np.nan):
        [y] = outputs_of(name, x, [2, 3], False, scale, scale, like(1, 2, 2, 3))
        assert np.isfinite(y).all()


def test_smoothing_keeps_a_nan_within_its_filter():
    x = np.zeros((1, 1, 1, 12), "f")
    x[..., 0] = np.nan
    [y] = outputs_of("UpsampleBilinear2dAA", x, [1, 4], False, 0.0, 0.0, like(1, 1, 1, 4))
    assert np.isnan(y).ravel().tolist() == [True, False, False, False]


def test_channels_last():
    settings = False, 0.0, 0.0
    _, [y] = assert_right("UpsampleBilinear2d", X, [8, 7], *settings)
    _, [grad] = assert_right("UpsampleBilinear2dBackwardV2", OUT, [8, 7], X.shape, *settings)
    x, out = map(channels_last, (X, OUT))
    last = outputs_of("UpsampleBilinear2d", x, [8, 7], *settings, channels_last(OUT))
    last += outputs_of("UpsampleBilinear2dBackwardV2", out, [8, 7], x.shape, *settings, x)
    for result, wanted in zip(last, (y, grad), strict=True):
        np.testing.assert_allclose(result, np.moveaxis(wanted, 1, -1), 0, 1e-6)


def test_the_950_takes_a_scale_that_does_not_give_the_size():
    with aclsim.configure(soc=SOC_950):
        assert_right("UpsampleBicubic2d", X, [8, 7], False, 3.0, -1.0)


def gradient(size=(8, 7), source=X.shape):
    return "UpsampleNearest2dBackward", OUT, size, source, -1.0, -1.0, X


REFUSALS = {
    "Give it 4 axes": ("UpsampleNearest2d", X[0], [8, 7], OUT),
    "x has shape (2, 0, 4, 5)": ("UpsampleNearest2d", X[:, :0], [8, 7], OUT),
    "output_size is (8,)": ("UpsampleNearest2d", X, [8], OUT),
    "output_size is (8, 0)": ("UpsampleNearest2d", X, [8, 0], OUT),
    "scales_w is -1.0": ("UpsampleBilinear2d", X, [8, 7], False, 0.0, -1.0, OUT),
    "an extent of 4 to 8": ("UpsampleBicubic2d", X, [8, 7], False, 3.0, -1.0, OUT),
    "input_size is (4, 5)": gradient(source=[4, 5]),
    "input_size is (2, 3, -4, 5)": gradient(source=[2, 3, -4, 5]),
    "grad_out has shape": gradient(size=[7, 8]),
    "grad_input has shape": gradient(source=[2, 3, 2**62, 2**62]),
}


@pytest.mark.parametrize("words", REFUSALS)
def test_refusals(words):
    with refused(161002, words):
        outputs_of(*REFUSALS[words])
