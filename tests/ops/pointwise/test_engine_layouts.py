"""The pointwise engine on layouts that cross its groups, tiles and blocks."""

import numpy as np
import pytest
from support import BF16, TARGETS, scattered, take

import aclsim
from aclsim import aclnn

EXTENTS = [1, 2, 3, 15, 17, 63, 64, 65, 127, 128, 129, 256, 383, 385, 513, 1025, 2049, 8193]
DTYPES = ["uint8", "int8", "int16", "int32", "int64", "float16", BF16, "float32", "float64"]
DTYPES += ["complex64", "complex128"]


def call(name, *arguments):
    size, executor = getattr(aclnn, f"{name}_get_workspace_size")(*arguments)
    getattr(aclnn, name)(aclsim.malloc(size) if size else None, size, executor)


def odd_shape(random):
    while True:
        shape = tuple(random.choice(EXTENTS, random.integers(1, 4)).tolist())
        if 500 < np.prod(shape) < 70_000:
            return shape


def whole_numbers(dtype, shape, random):
    """So small that every result below is exact in every dtype."""
    values = random.integers(0, 4, shape)
    is_complex = np.dtype(dtype).kind == "c"
    return (values + 1j * random.integers(0, 4, shape) if is_complex else values).astype(dtype)


def shrunk(shape, random):
    return tuple([1 if random.random() < 0.25 else extent for extent in shape])


def where(shape, dtype, random):
    condition = random.random(shrunk(shape, random)) < 0.5
    a, b = (whole_numbers(dtype, each, random) for each in (shape, shrunk(shape, random)))
    return "s_where", [condition, a, b], np.where(condition, a, b)


def mixed_product(shape, dtype, random):
    a = whole_numbers(dtype, shape, random)
    b = whole_numbers("uint8", shrunk(shape, random), random)
    return "mul", [a, b], (a * b).astype(dtype)


def sum_of_many(shape, dtype, random):
    dtype = dtype if dtype in ("int8", "int32", "float16") else "float32"
    shapes = [shape] + [shrunk(shape, random) for _ in range(random.choice([2, 11, 35]))]
    terms = [whole_numbers(dtype, each, random) for each in shapes]
    return "sum", terms, sum(terms).astype(dtype)


@pytest.mark.parametrize("case", [where, mixed_product, sum_of_many])
@pytest.mark.parametrize("seed", range(20))
def test_odd_layouts(case, seed):
    random = np.random.default_rng(seed)
    name, inputs, expected = case(odd_shape(random), DTYPES[seed % len(DTYPES)], random)
    tensors = [scattered(each, random)[0] for each in inputs]
    out, base = scattered(np.ones_like(expected), random)
    with aclsim.configure(isa=TARGETS[seed % len(TARGETS)], num_threads=1 + seed % 2):
        call(name, *([tensors] if name == "sum" else tensors), out)
    np.testing.assert_array_equal(np.asarray(out), expected)
    assert np.count_nonzero(np.asarray(base) != 1) == np.count_nonzero(expected != 1)


@pytest.mark.parametrize("seed", range(20))
def test_odd_layouts_in_place(seed):
    random = np.random.default_rng(seed)
    _, (a, b), product = mixed_product(odd_shape(random), DTYPES[seed % len(DTYPES)], random)
    x, base = scattered(a, random)
    call("inplace_add", x, x, 2)
    call("inplace_mul", x, scattered(b, random)[0])
    expected = (product * 3).astype(a.dtype)
    np.testing.assert_array_equal(np.asarray(x), expected)
    assert np.count_nonzero(np.asarray(base) != 1) == np.count_nonzero(expected != 1)


@pytest.mark.parametrize("strides", [(1, 3), (3, 1), (1, 1), (1, -5), (1, 31)])
@pytest.mark.parametrize("dtype", ["float16", "float32", "int64"])
def test_in_an_output_that_overlaps_itself_the_last_write_wins(dtype, strides, found):
    values = np.arange(32 * 40).reshape(32, 40).astype(dtype)
    expected, base = np.zeros(1500, dtype), aclsim.zeros(1500, dtype)
    for (row, column), value in np.ndenumerate(values):
        expected[200 + row * strides[0] + column * strides[1]] = value
    call("abs", aclsim.asarray(values), base.as_strided(values.shape, strides, 200))
    np.testing.assert_array_equal(base.numpy(), expected)
    assert take(found) == ["overlapping-output"]
