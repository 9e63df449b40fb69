"""Indexing and assignment against NumPy's."""

import numpy as np
import pytest
from hypothesis import given
from support import ALL_DTYPES, assert_same_bits, refused, sample, scattered, seeds

import aclsim


def random_key(shape, random):
    """Any mix of entries. Its arrays broadcast unless masks differ in their counts."""
    key, axis, has_ellipsis = [], 0, False
    while axis < len(shape) and random.random() < 0.9:
        extent, kind = shape[axis], random.integers(8)
        if kind == 0:
            key.append([None, True, np.True_][random.integers(3)])
        elif kind == 1 and not has_ellipsis:
            key.append(...)
            rest = random_key(shape[axis:][random.integers(2) :], random)
            return (*key, *[each for each in rest if each is not ...])
        elif kind == 2:
            axes = shape[axis : axis + random.integers(1, 3)]
            key.append(random.random(axes) < 0.5)
            axis += len(axes)
        else:
            integers = random.integers(
                -extent, extent, [(), (2, 1), (1,), (2,)][random.integers(4)]
            )
            key.append(
                [slice(None, None, -2), slice(1, None), integers.tolist(), integers][kind % 4]
            )
            axis += 1
    return tuple(key)


@given(seeds)
def test_keys_follow_numpy(seed):
    random = np.random.default_rng(seed)
    shape = tuple(random.integers(1, 4, random.integers(1, 5)).tolist())
    array = sample(ALL_DTYPES[random.integers(len(ALL_DTYPES))], shape, random)
    x, key = scattered(array, random)[0], random_key(shape, random)
    try:
        expected = np.array(array[key])
    except IndexError:
        with pytest.raises(IndexError):
            x[key].numpy()
        return
    own = tuple(aclsim.asarray(k) if isinstance(k, np.ndarray) and seed % 2 else k for k in key)
    assert_same_bits(x[own].numpy(), expected)
    array[key] = values = sample(array.dtype, expected.shape[random.integers(2) :], random)
    x[own] = aclsim.asarray(values)
    assert_same_bits(x.numpy(), array)


def test_assignment_converts_and_broadcasts():
    x = aclsim.zeros((2, 3), "int16")
    x[0] = 2.9
    x[1] = aclsim.asarray([[[1.5, -1.5, 7]]])
    x[:, 1] += [10, 20]
    x[x == 2] = -5
    x[[1], [2]] = True
    assert x.tolist() == [[-5, 12, -5], [1, 19, 1]]


@pytest.mark.parametrize("values", [[1, 256], (-1, 0), range(255, 257), [float("nan"), 0]])
def test_listed_numbers_that_do_not_fit_are_not_assigned(values):
    x = aclsim.zeros(2, "uint8")
    with refused(161002, "cannot make an array"):
        x[:] = values
    assert not x.any()


@pytest.mark.parametrize(
    ("key", "words"),
    [
        (([0], [0], [0]), "is for 3 axes"),
        ((..., [0], ...), "2 ellipses"),
        (2**70, "from -2 to 1"),
        (np.uint64([2**64 - 1]), "from -2 to 1"),
    ],
)
def test_a_bad_key_is_described_as_it_was_given(key, words):
    with pytest.raises(IndexError, match=words):
        aclsim.zeros((2, 3))[key]


def test_a_mask_on_the_device_selects_and_takes_values():
    x = aclsim.arange(6).reshape(2, 3)
    x[x % 2 == 1] = x[x < 3] * 10
    assert x.tolist() == [[0, 0, 2], [10, 4, 20]] and x[x > 99].shape == (0,)
    assert 20 in x and 3 not in x and None not in x


@pytest.mark.parametrize(
    "key",
    [[0, 2], ([0], [-4]), [0.5], ["a"], [[0], [0, 1]], [True], ([0, 1], [0, 1, 2]), ([0], 0, 0)],
)
def test_a_bad_key_from_the_host_changes_nothing(key):
    x = aclsim.zeros((2, 3))
    for use in (lambda: x[key], lambda: x.__setitem__(key, 1)):
        with pytest.raises(IndexError) as caught:
            use()
        assert caught.value.code == 161002
    assert not x.any()


def test_a_bad_index_on_the_device_fails_the_next_wait():
    x = aclsim.zeros(3)
    x[aclsim.asarray([0, 3])] = 1
    with refused(507015, "index_put", "holds 3", "from -3 to 2"):
        aclsim.synchronize()
    with refused(507015, "index", "holds -4"):
        (x[aclsim.asarray([-4])] + 1).numpy()
    assert (x + 1).tolist() == [1, 1, 1]
