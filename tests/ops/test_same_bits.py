"""Results depend on neither the threads, the CPU target, the address nor the batch."""

import itertools

import numpy as np
import pytest
from support import COMPLEXES, REALS, TARGETS, assert_same_bits, sample

import aclsim

SETTINGS = [{"isa": isa} for isa in TARGETS] + [{"num_threads": n} for n in (1, 2, 3, 7)]


def assert_always_the_same(array, compute):
    expected = compute(aclsim.asarray(array)).numpy()
    for settings in SETTINGS:
        with aclsim.configure(**settings):
            assert_same_bits(compute(aclsim.asarray(array)).numpy(), expected)
    for shift in (1, array.itemsize, 32):
        buffer = aclsim.malloc(array.nbytes + shift)[shift:]
        aclsim.memcpy(buffer, array)
        moved = aclsim.empty(array.shape, array.dtype, buffer=buffer)
        assert_same_bits(compute(moved).numpy(), expected)


def cancelling(dtype, shape, axis, random):
    """Large terms that cancel along the axis, among small ones. The sum shows every rounding."""
    count = np.prod(shape) if axis is None else shape[axis]
    lines = sample(dtype, (np.prod(shape) // count, count), random)
    pairs, scales = count // 3, (2.0**12, 2.0**-12) if dtype == "f2" else (2.0**40, 1)
    lines[:, :pairs] *= dtype.type(scales[0])
    lines[:, pairs : 2 * pairs] = -lines[:, :pairs]
    lines[:, 2 * pairs :] *= dtype.type(scales[1])
    lines = random.permuted(lines, axis=1)
    if axis is None:
        return lines.reshape(shape)
    return np.moveaxis(lines.reshape(*np.delete(shape, axis), count), -1, axis).copy()


@pytest.mark.parametrize("dtype", REALS + COMPLEXES, ids=str)
@pytest.mark.parametrize("shape", [(300_001,), (70_001, 3), (9001, 13), (701, 333), (37, 41, 67)])
def test_sums(dtype, shape):
    random = np.random.default_rng(6)
    for axis in [*range(len(shape)), None][: None if shape[1:] else 1]:
        array = cancelling(dtype, shape, axis, random)
        assert_always_the_same(array, lambda x, axis=axis: aclsim.reduce_sum(x, axis))
        orders = [array, *(random.permuted(array, axis=axis) for _ in range(3))]
        sums = (aclsim.reduce_sum(aclsim.asarray(each), axis).numpy() for each in orders)
        differs = any(not np.array_equal(*pair) for pair in itertools.pairwise(sums))
        is_exact = dtype == "f2" and axis is not None and shape[axis] < 16  # added in float64
        assert is_exact or differs, "these terms have the same sum in any order"
    array = np.repeat(cancelling(dtype, shape, len(shape) - 1, random), 2, -1)
    assert_always_the_same(array, lambda x: aclsim.reduce_sum(x.T[::-2], 0))


@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_log1p(dtype):
    random = np.random.default_rng(7)
    bits = np.frombuffer(random.bytes(400_000), dtype)
    assert_always_the_same(np.concatenate([bits, sample(dtype, 50_001, random)]), aclsim.log1p)


@pytest.mark.parametrize("dtype", list("fdFD"))
@pytest.mark.parametrize("n", [1, 2, 3, 4, 5, 8, 9, 17, 33, 60, 200])
def test_determinants(dtype, n):
    array = sample(dtype, (min(300, 40_000 // n**2), n, n), np.random.default_rng(n))
    assert_always_the_same(array, aclsim.logdet)
    assert_always_the_same(array, lambda x: aclsim.slogdet(x)[0])
    x = aclsim.asarray(array)
    assert_same_bits(aclsim.slogdet(x[-1])[1].numpy(), aclsim.slogdet(x)[1][-1].numpy())
