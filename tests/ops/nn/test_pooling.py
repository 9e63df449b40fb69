"""Windows of every geometry, the Ascend 950's additions, and refusals."""

import numpy as np
import pytest
from support import refused

import aclsim

from ops.nn.layers import assert_right, channels_last, like, normal, outputs_of
from ops.sweep.declarations import SOC_950

X = normal(1, 2, 6, 6)
OUT, PLACES = like(1, 2, 3, 3), like(1, 2, 3, 3, dtype="int32")


def geometries(count):
    """An image with many ties, and the size, stride and padding of windows that fit it."""
    random = np.random.default_rng(7)
    for _ in range(count):
        size = random.integers(1, 6, 2)
        padding = random.integers(0, size // 2 + 1)
        extents = np.maximum(size - 2 * padding, 1) + random.integers(0, 7, 2)
        x = random.integers(-3, 3, (random.integers(1, 20), *extents)).astype("f")
        yield x, (size.tolist(), random.integers(1, 6, 2).tolist(), padding.tolist())


@pytest.mark.parametrize("ceil_mode", [False, True])
def test_sliding_windows_and_their_gradients(ceil_mode, full):
    for turn, (x, windows) in enumerate(geometries(300 if full else 16)):
        averaging = *windows, ceil_mode, bool(turn % 2), 0, 0
        _, [means] = assert_right("AvgPool2d", x, *averaging)
        grad = normal(*means.shape)
        assert_right("AvgPool2dBackward", grad, x, *averaging)
        _, [_, mask] = assert_right("MaxPool2dWithMask", x, *windows, [1], ceil_mode)
        assert_right("MaxPool2dWithMaskBackward", grad, x, mask, *windows, [1], ceil_mode)


@pytest.mark.parametrize("counts", [(1, 13), (7, 2), (20, 5)])
def test_adaptive_windows_may_outnumber_the_places(counts):
    assert_right("AdaptiveAvgPool2d", normal(3, 7, 5), list(counts))
    assert_right("AdaptiveAvgPool2dBackward", normal(3, *counts), normal(3, 7, 5))


def test_the_950_dilates():
    x, windows = normal(2, 3, 9, 11), ([3, 2], [2, 1], [1, 1], [2, 3], True)
    with aclsim.configure(soc=SOC_950):
        _, [values, places] = assert_right("MaxPool2dWithIndices", x, *windows)
        assert_right("MaxPool2dWithIndicesBackward", values, x, places, *windows)


def test_volumes_in_several_bands():
    x, windows = normal(3, 23, 9, 14, 17), ([3, 2, 4], [2, 3, 4], [1, 0, 2])
    _, [means] = assert_right("AvgPool3d", x, *windows, True, False, 0)
    assert_right("AvgPool3dBackward", means, x, *windows, True, False, 0)
    with aclsim.configure(soc=SOC_950):
        assert_right("MaxPool3dWithArgmax", x, *windows, [2, 1, 2], False)


def test_adaptive_maxima_with_channels_last():
    x, counts = normal(2, 3, 7, 5), [3, 4]
    _, usual = assert_right("AdaptiveMaxPool2d", x, counts)
    last = outputs_of("AdaptiveMaxPool2d", channels_last(x), counts, *map(channels_last, usual))
    for result, wanted in zip(last, usual, strict=True):
        assert np.array_equal(result, np.moveaxis(wanted, 1, -1))


def test_unpooling_outside_the_image_fails_the_launch():
    with refused(507015, "indices holds -1", "has size 36"):
        outputs_of("MaxUnpool2d", X[..., :3, :3], np.full_like(PLACES, -1), [6, 6], X)


def test_the_950_takes_channels_last():
    windows = [2], [], [0], [1], False
    with aclsim.configure(soc=SOC_950):
        usual = outputs_of("MaxPool2dWithIndices", X, *windows, OUT, PLACES)
        x, *outputs = map(channels_last, (X, OUT, PLACES))
        last = outputs_of("MaxPool2dWithIndices", x, *windows, *outputs)
        usual += outputs_of("MaxPool2dWithIndicesBackward", usual[0], X, usual[1], *windows, X)
        last += outputs_of(
            "MaxPool2dWithIndicesBackward", outputs[0], x, outputs[1], *windows, channels_last(X)
        )
    for result, wanted in zip(last, usual, strict=True):
        assert np.array_equal(result, np.moveaxis(wanted, 1, -1))


def test_an_index_outside_the_image_fails_the_launch():
    places = np.full_like(PLACES, 36)
    with refused(507015, "indices holds 36", "has size 36"):
        outputs_of(
            "MaxPool2dWithIndicesBackward", X[..., :3, :3], X, places, [2], [], [0], [1], False, X
        )


def maximum(size=(2,), stride=(), padding=(0,), dilation=(1,), x=X):
    return "MaxPool2dWithIndices", x, size, stride, padding, dilation, False, OUT, PLACES


REFUSALS = {
    "kernel_size is ()": maximum(size=[]),
    "kernel_size is (2, 0)": maximum(size=[2, 0]),
    f"kernel_size is ({2**62},)": maximum(size=[2**62]),
    "stride is (1, 1, 1)": maximum(stride=[1, 1, 1]),
    "at most half": maximum(padding=[2]),
    "has no dilation": maximum(dilation=[2]),
    "would number 0 by 0": maximum(size=[7]),
    "x has shape (6, 6)": maximum(x=X[0, 0]),
    "x has shape (1, 0, 6, 6)": maximum(x=X[:, :0]),
    "auto_pad is 1": ("MaxPool", X, [2], [2], 1, [], [], 0, OUT),
    "add up to at most": ("MaxPool", X, [2], [2], 0, [2, 0, 1, 0], [], 0, OUT),
    "cube_math_type is 9": ("AvgPool2d", X, [2], [], [0], False, True, 0, 9, OUT),
    "output_size is (3,)": ("AdaptiveAvgPool2d", X, [3], OUT),
    "output_size is (3, 0)": ("AdaptiveAvgPool2d", X, [3, 0], OUT),
    "no larger than the volumes": ("AvgPool3d", X, [3], [], [1], False, True, 0, OUT),
    "one or three values": ("MaxPool3dWithArgmax", X, [2, 2], [], [0], [1], False, OUT, PLACES),
    "as many places": ("MaxUnpool2d", OUT, PLACES, [2, 4], X),
    "padding is (0,)": ("MaxUnpool3d", OUT, PLACES, [2, 6, 6], [1, 1, 1], [0], X),
    "with the planes of": ("AdaptiveAvgPool2dBackward", OUT[:, :1], X, X),
}


@pytest.mark.parametrize("words", REFUSALS)
def test_refusals(words):
    with refused(161002, words):
        outputs_of(*REFUSALS[words])
