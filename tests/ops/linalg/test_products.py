"""The matrix product at sizes that cross the edges of its tiles, panels and blocks."""

from functools import partial

import numpy as np
import pytest
from support import BF16, TARGETS, assert_same_bits, refused, scattered

import aclsim

from ops.nn.calling import between_guards
from ops.sweep import placing
from ops.sweep.calls import Blank, Call
from ops.sweep.declarations import declared
from ops.sweep.running import call, launch, on_device, run

DTYPES = [np.dtype("float32"), np.dtype("float16"), BF16]
KEEP_DTYPE, ALLOW_LOWER, USE_FP16, USE_HF32 = range(4)

# Rows, depth and columns.
SIZES = {
    "one by one": (1, 1100, 1),
    "a vector on the left": (1, 1061, 1043),
    "a vector on the right": (531, 275, 1),
    "a few rows": (7, 300, 550),
    "a few columns": (70, 1030, 5),
    "an outer product": (33, 1, 67),
    "a few terms for each of many rows": (205, 3, 1),
    "whole vectors, added up where they lie": (37, 600, 400),
    "one strip": (201, 530, 17),
    "several depths packed at once": (21, 1300, 100),
    "several blocks across": (45, 270, 401),
    "several blocks down": (1037, 19, 57),
}


def whole_numbers(random, shape, dtype):
    """Small enough that every sum of their products is exact in float32, in any order."""
    return random.integers(-9, 10, shape).astype("f4").astype(dtype)


def addmm(addend, a, b, dtype):
    arguments = {"self": addend, "mat1": a, "mat2": b, "beta": 1, "alpha": 1, "cubeMathType": 0}
    outputs = {"out": Blank(dtype, (len(a), b.shape[1]))}
    return Call(declared()["Addmm"], arguments, outputs, None)


def in_column_order(array):
    return aclsim.asarray(np.ascontiguousarray(array.T)).T


@pytest.mark.parametrize("case", SIZES)
def test_whole_numbers_are_multiplied_exactly_in_any_layout(case):
    rows, depth, columns = SIZES[case]
    random = np.random.default_rng(rows)
    for dtype in DTYPES:
        a, b, addend = (
            whole_numbers(random, shape, dtype)
            for shape in [(rows, depth), (depth, columns), (columns,)]
        )
        exact = (a.astype("d") @ b.astype("d") + addend.astype("d")).astype("f4").astype(dtype)
        ways = [aclsim.asarray, in_column_order, lambda array: scattered(array, random)[0]]
        for place in [*ways, *[lambda array, ways=ways: random.choice(ways)(array)] * 2]:
            assert_same_bits(run(addmm(addend, a, b, dtype), place)[0], exact)


@pytest.mark.parametrize("case", SIZES)
@pytest.mark.parametrize("place", [aclsim.asarray, in_column_order])
def test_the_same_bits_on_each_target_and_thread_count(case, place):
    rows, depth, columns = SIZES[case]
    random = np.random.default_rng(depth)
    shapes = [(rows, columns), (rows, depth), (depth, columns)]
    product = addmm(*(random.standard_normal(shape, "f4") for shape in shapes), DTYPES[0])
    with aclsim.configure(num_threads=1):
        [wanted] = run(product, place)
    for setting in [{"num_threads": 3}, *({"isa": isa, "num_threads": 2} for isa in TARGETS[1:])]:
        with aclsim.configure(**setting):
            assert_same_bits(run(product, place)[0], wanted)


@pytest.mark.parametrize("case", SIZES)
def test_nothing_is_touched_past_the_tensors_or_the_workspace(case):
    rows, depth, columns = SIZES[case]
    random = np.random.default_rng(columns)
    for isa, dtype in zip(TARGETS, DTYPES, strict=False):
        shapes = [(columns,), (rows, depth), (depth, columns)]
        product = addmm(*(whole_numbers(random, shape, dtype) for shape in shapes), dtype)
        with aclsim.configure(isa=isa):
            arguments = on_device(product, partial(placing.guarded, at_end=True))
            [result] = launch(product, arguments, partial(placing.guarded_workspace, at_end=True))
        assert_same_bits(result, run(product)[0])


@pytest.mark.parametrize("size", [(4, 4, 1), (1, 3, 1), (1, 255, 1), (5, 7, 3), (16, 1, 16)])
def test_a_batch_of_tiny_matrices(size):
    rows, depth, columns = size
    random = np.random.default_rng(size)
    shapes = [(rows, columns), (83, rows, depth), (83, depth, columns)]

    def baddbmm(addend, a, b):
        arguments = {"self": addend, "batch1": a, "batch2": b, "beta": 1, "alpha": 1}
        outputs = {"out": Blank(a.dtype, (83, rows, columns))}
        return Call(declared()["Baddbmm"], arguments | {"cubeMathType": 0}, outputs, None)

    for dtype in DTYPES:
        addend, a, b = (whole_numbers(random, shape, dtype) for shape in shapes)
        exact = (a.astype("d") @ b.astype("d") + addend.astype("d")).astype("f4").astype(dtype)
        for place in [aclsim.asarray, in_column_order, lambda array: scattered(array, random)[0]]:
            assert_same_bits(run(baddbmm(addend, a, b), place)[0], exact)
    product = baddbmm(*(random.standard_normal(shape, "f4") for shape in shapes))
    [wanted] = run(product)
    for isa in TARGETS:
        with aclsim.configure(isa=isa, num_threads=3):
            assert_same_bits(between_guards(product, at_end=True)[0], wanted)


def test_a_long_sum_is_added_in_blocks():
    """Added one by one, these terms would be lost once the sum reached 2^24."""
    a, b = np.ones((9, 2048), "f4"), np.ones((2048, 9), "f4")
    a[:, 255] = 2**24 - 255
    assert (call("Mm", a, b, KEEP_DTYPE, out=b[:9]) == 2**24 + 2048 - 256).all()


def test_halves_are_added_in_float32_and_rounded_once():
    a = np.array([[2048, 1, 1, 60000, -60000]], "f2")
    b = np.array([[1], [1], [1], [2], [2]], "f2")
    assert call("Mm", a, b, KEEP_DTYPE, out=b[:1]) == 2050
    assert call("Addmm", -a[:, :1], a[:, :2], b[:2], 1, 1, KEEP_DTYPE, out=b[:1]) == 1


@pytest.mark.parametrize(
    ("soc", "mode", "expected"),
    [
        ("Ascend910B3", KEEP_DTYPE, 2049),
        ("Ascend910B3", ALLOW_LOWER, 2049),
        ("Ascend910B3", USE_HF32, 2049),
        ("Ascend910B3", USE_FP16, 2048),
        ("Ascend310P3", ALLOW_LOWER, 2048),
    ],
)
def test_the_mode_says_whether_float32_is_rounded(soc, mode, expected):
    a = np.full((1, 1), 2049, "f4")
    with aclsim.configure(soc=soc):
        assert call("Mm", a, np.ones_like(a), mode, out=a) == expected


@pytest.mark.parametrize(
    ("name", "shapes", "mode", "words"),
    [
        ("Mm", [(2, 3), (4, 2)], 0, "axis 0 of mat2"),
        ("Mm", [(1, 2, 3), (3, 2)], 0, "rank 2"),
        ("Mm", [(2, 3), (3, 2)], 5, "cube_math_type is 5"),
        ("Matmul", [(), (3, 2)], 0, "at least one axis"),
        ("Matmul", [(2, 2, 3), (3, 3, 2)], 0, "before the matrices"),
        ("Matmul", [(1,) * 7, (1, 1)], 0, "at most 6 axes"),
        ("BatchMatMul", [(2, 3), (3, 2)], 0, "rank 3"),
        ("Mv", [(2, 3), (3, 1)], 0, "rank 1"),
        ("Addmm", [(3,), (2, 3), (3, 2)], 0, "broadcasts to (2, 2)"),
    ],
)
def test_refusals(name, shapes, mode, words):
    tensors = [np.ones(shape, "f4") for shape in shapes]
    with refused(161002, words):
        call(name, *tensors, *[1, 1] * (len(shapes) == 3), mode, out=np.ones((2, 2), "f4"))
