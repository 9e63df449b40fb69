"""The sort engine on rows that pass through its buffer, and on keys that lie side by side."""

import numpy as np
import pytest
from support import BF16, assert_same_bits

from ops.nn.calling import call_of
from ops.sweep.running import run


def top(x, k, largest):
    return run(call_of("Topk", [x, k, 0, largest, True], [x[:k], np.empty(k, "i8")]))


@pytest.mark.parametrize("largest", [False, True])
@pytest.mark.parametrize("dtype", ["u1", "i2", "i4", "i8", "f2", "f4", "f8"])
def test_a_late_value_that_is_one_step_better_is_kept(dtype, largest):
    dtype = np.dtype(dtype)
    x = np.full(3000, 9, dtype)
    x.view(f"u{dtype.itemsize}")[[1500, 2999]] = x[:1].view(f"u{dtype.itemsize}").item() + (
        1 if largest else -1
    )
    values, indices = top(x, 4, largest)
    assert indices.tolist() == [1500, 2999, 0, 1]
    assert_same_bits(values, x[indices])


@pytest.mark.parametrize("repeats", [1, 200])  # by insertion, and by radix
@pytest.mark.parametrize("dtype", ["f2", BF16, "f4", "f8"], ids=str)
def test_nans_of_either_sign_are_largest_and_the_zeros_are_equal(dtype, repeats):
    x = np.array([-np.nan, 0.0, np.inf, -0.0, np.nan, -np.inf, 0.0] * repeats).astype(dtype)
    ranks = np.array([3, 1, 2, 1, 3, 0, 1] * repeats)
    for largest, keys in [(False, ranks), (True, -ranks)]:
        assert top(x, x.size, largest)[1].tolist() == np.argsort(keys, kind="stable").tolist()


@pytest.mark.parametrize("alike", [2, 3, 60])
@pytest.mark.parametrize("dtype", ["i4", "i8", "f4", "f8"])
def test_keys_that_differ_only_in_their_last_byte_are_ordered(dtype, alike):
    random, words = np.random.default_rng(alike), f"u{np.dtype(dtype).itemsize}"
    x = (random.standard_normal(100) * np.iinfo(words).max / 16).astype(dtype).repeat(alike)
    x.view(words)[:] ^= random.integers(0, 256, x.size, words)
    assert top(x, x.size, False)[1].tolist() == np.argsort(x, kind="stable").tolist()
