"""Convolutions in any geometry, and at sizes that cross the matrix product's blocks."""

from functools import partial

import numpy as np
import pytest
from support import BF16, TARGETS, assert_same_bits, refused, scattered

import aclsim

from ops.nn.calling import between_guards, call_of
from ops.references import convolution as exact
from ops.sweep.running import on_device, phase_one, run

DTYPES = [np.dtype("float32"), np.dtype("float16"), BF16]

# The input's shape, the weight's, and the geometry.
LAYERS = {
    "a residual block": ((2, 40, 14, 14), (35, 40, 3, 3), {"padding": 1}),
    "a stem": ((1, 3, 45, 61), (20, 3, 7, 7), {"stride": 2, "padding": 3}),
    "a shortcut": ((2, 33, 12, 12), (18, 33, 1, 1), {"stride": 2}),
    "patches": ((2, 3, 32, 48), (12, 3, 16, 16), {"stride": 16}),
    "depthwise": ((3, 10, 21, 23), (10, 1, 7, 7), {"padding": 3, "groups": 10}),
    "depthwise, in bands": ((2, 27, 45, 53), (27, 1, 3, 2), {"padding": 1, "groups": 27}),
    "speech": ((1, 1, 6001), (17, 1, 10), {"stride": 5}),
    "upsampling": ((1, 20, 9, 25), (20, 9, 4, 4), {"stride": 2, "padding": 1, "transposed": True}),
    "video": ((1, 4, 6, 9, 9), (10, 2, 3, 3, 3), {"padding": 1, "groups": 2}),
}


def geometry_of(
    rank, stride=1, padding=0, dilation=1, transposed=False, output_padding=0, groups=1
):
    stride, padding, dilation, output_padding = (
        each if isinstance(each, list) else [each] * rank
        for each in (stride, padding, dilation, output_padding)
    )
    return stride, padding, dilation, transposed, output_padding, groups


def both_ways(x, weight, geometry, make):
    """The two calls, with a bias and an upstream gradient from `make`."""
    dy = make(exact.output_shape(x, weight, *geometry))
    bias = make(dy.shape[1:2])
    return (
        call_of("Convolution", [x, weight, bias, *geometry, 0], [dy]),
        call_of(
            "ConvolutionBackward",
            [dy, x, weight, None, *geometry, [True] * 3, 0],
            [x, weight, bias],
        ),
    )


def assert_exact(x_shape, weight_shape, geometry, dtype, random, runner):
    """On whole numbers, whose sums are exact in float32 in any order."""

    def make(shape):
        return random.integers(-5, 6, shape).astype("f4").astype(dtype)

    forward, backward = both_ways(make(x_shape), make(weight_shape), geometry, make)
    x, weight, bias = (forward.arguments[name].astype("d") for name in ("input", "weight", "bias"))
    dy = backward.arguments["gradOutput"].astype("d")
    wanted = [exact.convolution(x, weight, bias, *geometry)]
    wanted += exact.gradients(dy, x, weight, *geometry[:4], geometry[5])
    for found, each in zip([*runner(forward), *runner(backward)], wanted, strict=True):
        np.testing.assert_array_equal(found, each.astype("f4").astype(dtype), str(backward))


def any_layer(random):
    rank, groups = int(random.integers(1, 4)), int(random.integers(1, 4))
    transposed = bool(random.integers(2))
    stride, dilation, taps = random.integers(1, 6 - rank // 2, (3, rank))
    two_sides = random.random() < 0.4 and (rank == 2 or (rank == 1 and not transposed))
    padding = random.integers(0, 5, rank * (1 + two_sides))
    output_padding = random.integers(np.maximum(stride, dilation)) * transposed
    padded, span = np.sum(exact.sides(padding, rank), 1), (taps - 1) * dilation + 1
    least = (padded - span) // stride + 2 if transposed else span - padded
    extents = np.maximum(least, 1) + random.integers(0, 18 // rank, rank)
    batch, taken, given = random.integers(1, 4, 3)
    channels = (groups * taken, given) if transposed else (groups * given, taken)
    lists = (each.tolist() for each in (stride, padding, dilation))
    geometry = *lists, transposed, output_padding.tolist(), groups
    return (batch, groups * taken, *extents), (*channels, *taps), geometry


@pytest.mark.parametrize("seed", range(6))
def test_any_geometry(seed, full):
    random = np.random.default_rng(seed)
    runners = [
        partial(between_guards, at_end=False),
        partial(between_guards, at_end=True),
        partial(run, place=lambda array: scattered(array, random)[0]),
    ]
    for turn in range(300 if full else 12):
        assert_exact(*any_layer(random), DTYPES[seed % 3], random, runners[turn % 3])


@pytest.mark.parametrize("case", LAYERS)
def test_the_layers_of_models(case):
    x, weight, options = LAYERS[case]
    geometry = geometry_of(len(x) - 2, **options)
    assert_exact(x, weight, geometry, DTYPES[0], np.random.default_rng(0), run)


@pytest.mark.parametrize("case", LAYERS)
def test_the_same_bits_on_each_target_and_thread_count(case):
    x, weight, options = LAYERS[case]
    make = partial(np.random.default_rng(1).standard_normal, dtype="f4")
    for call in both_ways(make(x), make(weight), geometry_of(len(x) - 2, **options), make):
        with aclsim.configure(num_threads=1):
            wanted = run(call)
        for setting in [{"num_threads": 3}, *({"isa": isa} for isa in TARGETS[1:])]:
            with aclsim.configure(**setting):
                for found, each in zip(run(call), wanted, strict=True):
                    assert_same_bits(found, each)


def ones(shape):
    return np.ones(shape, "f4")


def test_the_windows_are_never_stored():
    x = ones((4, 32, 128, 128))
    for call in both_ways(x, ones((32, 32, 7, 7)), geometry_of(2, padding=3), ones):
        with aclsim.configure(num_threads=1):
            assert phase_one(call.operator, on_device(call))[0] < 1.5 * x.nbytes


def small_calls():
    return both_ways(ones((1, 4, 6, 6)), ones((2, 4, 3, 3)), geometry_of(2), ones)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"input": ones((4, 6))}, "one to three more axes"),
        ({"weight": ones((2, 4, 3))}, "rank 4"),
        ({"weight": ones((2, 3, 3, 3))}, "input has 4 channels"),
        ({"weight": ones((2, 4, 0, 3))}, "not empty"),
        ({"weight": ones((2, 4, 3, 7))}, "the kernel spans 7"),
        ({"groups": 0}, "groups is 0"),
        ({"groups": 4}, "4 groups divide"),
        ({"stride": [1, 0]}, "stride is [1, 0]"),
        ({"stride": []}, "stride is []"),
        ({"dilation": [1]}, "dilation is [1]"),
        ({"padding": [0, 0, 0]}, "2 or 4 numbers"),
        ({"padding": [-1, 0]}, "each 0 or more"),
        ({"transposed": True, "input": ones((1, 2, 4, 4)), "outputPadding": [0, 1]}, "padding[1]"),
        ({"transposed": True, "input": ones((1, 2, 4, 4)), "padding": [4, 0]}, "takes 8 places"),
    ],
)
def test_refusals(changes, words):
    for call in small_calls():
        with refused(161002, words):
            run(call.changed(**changes))


def test_a_bias_of_the_wrong_length():
    with refused(161002, "bias has shape (3,)"):
        run(small_calls()[0].changed(bias=ones(3)))


def test_only_the_gradients_that_the_mask_asks_for_are_needed():
    call = small_calls()[1].changed(outputMask=[False, True, False])
    arguments = on_device(call) | {"gradInput": None, "gradBias": None}
    size, executor = phase_one(call.operator, arguments)
    aclsim.aclnn.convolution_backward(aclsim.malloc(size), size, executor)
    assert (arguments["gradWeight"].numpy() == 16).all()
    with refused(161001, "grad_input is null"):
        phase_one(call.operator, arguments | {"outputMask": [True, True, False]})
    with refused(161002, "output_mask has 2 entries"):
        phase_one(call.operator, arguments | {"outputMask": [False, True]})
