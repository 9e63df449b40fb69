"""The scan engine against NumPy, on every path that a layout can take."""

import math

import numpy as np
import pytest
from support import BF16, COMPLEXES, INTS, REALS, TARGETS, assert_same_bits, sample, scattered, ulps

import aclsim
from aclsim._base.dtypes import DataType
from aclsim._planning import scans

from ops.reduction.engine import evaluate
from ops.references.reductions import running_extreme
from ops.sweep.placing import guarded
from ops.sweep.running import call

EXTENTS = [1, 2, 3, 5, 11, 13, 32, 33, 70, 131, 300, 1100, 4096, 9001]
inf, nan = math.inf, math.nan


@pytest.fixture
def cases(full):
    """Shapes, each with an axis and a generator."""

    def draw(seed):
        random, shape = np.random.default_rng(seed), (60_001,)
        while math.prod(shape) > 60_000:
            shape = tuple(random.choice(EXTENTS, random.integers(1, 4)).tolist())
        return shape, int(random.integers(len(shape))), random

    return [draw(seed) for seed in range(400 if full else 24)]


def scanned(function, array, random):
    """With the input and each output either dense or scattered, on a random CPU target."""

    def place(values):
        return scattered(values, random)[0] if random.random() < 0.4 else aclsim.asarray(values)

    with aclsim.configure(isa=str(random.choice(TARGETS)), num_threads=int(random.integers(1, 5))):
        return evaluate(
            function, place(array), make=lambda *like: place(aclsim.zeros(*like).numpy())
        )


def wide(array):
    return array.astype({"c": "c16", "i": "i8", "u": "i8"}.get(array.dtype.kind, "f8"))


@pytest.mark.parametrize("dtype", INTS + REALS + COMPLEXES, ids=str)
def test_sums_of_whole_numbers_are_exact_until_they_are_stored(dtype, cases):
    for shape, axis, random in cases:
        real, imaginary = random.integers(-9, 10, (2, *shape))
        array = (real + 1j * imaginary if dtype.kind == "c" else real).astype(dtype)
        [result] = scanned(lambda x, axis=axis: scans.running_total(x, axis), array, random)
        assert_same_bits(result, wide(array).cumsum(axis).astype(dtype))


@pytest.mark.parametrize("dtype", INTS + REALS + COMPLEXES, ids=str)
def test_products_take_their_factors_in_order(dtype, cases):
    for shape, axis, random in cases:
        if dtype.kind in "iu":
            array = sample(dtype, shape, random) | 1
        else:
            array = (1 + wide(sample(dtype, shape, random)) / 64).astype(dtype)
        [result] = scanned(lambda x, axis=axis: scans.running_product(x, axis), array, random)
        expected = wide(array).cumprod(axis)
        if dtype.kind == "c":
            np.testing.assert_allclose(result, expected, 1e-7 if dtype == "c8" else 1e-12)
        elif dtype.kind in "iu":
            assert_same_bits(result, expected.astype(dtype))
        else:
            assert ulps(result, expected) <= (0 if dtype == "f8" else 0.5)


@pytest.mark.parametrize("dtype", [np.dtype(bool), *INTS, *REALS], ids=str)
def test_extremes_and_their_indices(dtype, cases):
    for number, (shape, axis, random) in enumerate(cases):
        array = sample(dtype, shape, random)
        array = np.where(random.random(shape) < 0.3, array.flat[0], array)
        if dtype in REALS:
            array[random.random(shape) < 1 / shape[axis]] = nan
        ours, numpys = [(scans.running_largest, np.maximum), (scans.running_smallest, np.minimum)][
            number % 2
        ]
        index_type = DataType.INT32 if number % 3 else DataType.INT64
        values, indices = scanned(lambda x, f=ours, a=axis, t=index_type: f(x, a, t), array, random)
        with np.errstate(invalid="ignore"):
            expected, places = running_extreme(numpys, wide(array), axis)
        np.testing.assert_array_equal(wide(values), expected)
        np.testing.assert_array_equal(indices, places)


# Standing strips, lying ones, and lines that are cut into segments with something left over.
LARGE = [((300, 700), 0), ((300, 700), 1), ((200_003,), 0), ((3, 70_001), 1)]


@pytest.mark.parametrize("dtype", REALS, ids=str)
@pytest.mark.parametrize(("shape", "axis"), LARGE)
def test_sums_have_the_same_bits_everywhere_and_round_once(dtype, shape, axis):
    array, results = sample(dtype, shape, np.random.default_rng(0)), []
    for isa, threads in zip([*TARGETS, TARGETS[0]], [1, 2, 3, 7], strict=False):
        with aclsim.configure(isa=isa, num_threads=threads):
            results.append(call("Cumsum", array, axis, dtype, out=dtype))
        assert_same_bits(results[-1], results[0])
    assert ulps(results[0], wide(array).cumsum(axis)) <= (0 if dtype == "f8" else 0.501)


@pytest.mark.parametrize("axis", [0, 1])
def test_results_too_large_for_the_caches(axis):
    array = np.tile(np.random.default_rng(1).integers(-9, 9, (64, 2048)).astype("f4"), (25, 1))
    assert_same_bits(call("Cumsum", array, axis, array.dtype, out="f4"), array.cumsum(axis))


@pytest.mark.parametrize(("dtype", "half", "tiny"), [("f2", 2**-11, 2**-24), (BF16, 2**-8, 2**-40)])
@pytest.mark.parametrize("columns", [1, 40])
@pytest.mark.parametrize("axis", [0, 1])
def test_a_half_is_not_rounded_by_way_of_float32(dtype, half, tiny, columns, axis, cpu_target):
    """The sum lies above a tie by less than float32 can hold."""
    array = np.zeros((40, columns), dtype)
    array[:3] = [[4], [4 * half], [tiny]]
    array = array.T.copy() if axis else array
    result = call("Cumsum", array, axis, array.dtype, out=dtype)
    assert (wide(result).take(range(2, 40), axis) == 4 + 8 * half).all()


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8", "i8", "c8"])
@pytest.mark.parametrize(
    ("shape", "axis"), [((37, 45), 0), ((37, 45), 1), ((4099,), 0), ((77,), 0)]
)
@pytest.mark.parametrize("at_end", [False, True])
def test_ragged_ends_stay_inside_their_tensors(dtype, shape, axis, at_end, cpu_target):
    array = (np.arange(math.prod(shape)) % 3 - 1).reshape(shape).astype(dtype)
    [result] = evaluate(
        lambda x: scans.running_total(x, axis),
        guarded(array, at_end),
        make=lambda *_: guarded(np.zeros_like(array), at_end),
    )
    assert_same_bits(result, array.cumsum(axis, dtype))


def test_pointwise_steps_are_fused_into_the_reading():
    x, y = np.arange(60.0).reshape(3, 20), np.arange(20.0)
    for axis in (0, 1):
        [result] = evaluate(
            lambda x, y, axis=axis: scans.running_total(x * y + 1.0, axis),
            *map(aclsim.asarray, (x, y)),
        )
        assert_same_bits(result, (x * y + 1).cumsum(axis))


EDGES = {
    "negative zero stays": ("Cumsum", [-0.0, -0.0, 0.0], "f4", [-0.0, -0.0, 0.0]),
    "infinities meet": ("Cumsum", [inf, 1, -inf, 1], "f4", [inf, inf, nan, nan]),
    "a sum comes back into range": ("Cumsum", [6e4, 6e4, -6e4], "f2", [6e4, inf, 6e4]),
    "each element is cast first": ("Cumsum", [0.6, 0.6, 1.6], "i4", [0, 0, 1]),
    "bools are counted": ("Cumsum", [True, False, True], "i8", [1, 1, 2]),
    "integers wrap": ("Cumsum", [100, 100], "i1", [100, -56]),
    "a product comes back": (
        "Cumprod",
        [2.0**100] * 2 + [2.0**-100],
        "f4",
        [2.0**100, inf, 2.0**100],
    ),
    "a zero holds for good": ("Cumprod", [0.0] + [1e30] * 9000, "f4", [0.0] * 9001),
    "uint64 wraps": ("Cumprod", [2**62, 3, 2], "u8", [2**62, 3 * 2**62, 2**63]),
}


@pytest.mark.parametrize("case", EDGES)
def test_edge_values(case):
    name, values, dtype, expected = EDGES[case]
    result = call(name, np.array(values), 0, np.dtype(dtype), out=dtype)
    assert_same_bits(result, np.array(expected, dtype))


@pytest.mark.parametrize("length", [5, 9001])  # a long line is cut into segments
def test_a_sum_of_negative_zeros_stays_negative(length):
    zeros = np.full(length, -0.0, "f4")
    assert_same_bits(evaluate(lambda x: scans.running_total(x, 0), aclsim.asarray(zeros))[0], zeros)
