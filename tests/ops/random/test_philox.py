"""The generator, against the known answers that its authors publish with Random123."""

import ctypes
from importlib import import_module

import numpy as np
import pytest
from support import TARGETS

from ops.philox import fractions, integers_below, philox, words
from ops.sweep.running import call

# Counter, key and result, each with its first word first.
KNOWN_ANSWERS = {
    "zeros": ([0] * 4, [0] * 2, [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8]),
    "ones": ([0xFFFFFFFF] * 4, [0xFFFFFFFF] * 2, [0x408F276D, 0x41C83B0E, 0xA20BC7C6, 0x6D5451FD]),
    "digits of pi": (
        [0x243F6A88, 0x85A308D3, 0x13198A2E, 0x03707344],
        [0xA4093822, 0x299F31D0],
        [0xD16CFE09, 0x94FDCCEB, 0x5001E420, 0x24126EA1],
    ),
}


@pytest.mark.parametrize("case", KNOWN_ANSWERS)
def test_the_reference(case):
    counter, key, expected = KNOWN_ANSWERS[case]
    assert list(philox(counter, key)) == expected


@pytest.mark.parametrize("isa", TARGETS)
@pytest.mark.parametrize("case", KNOWN_ANSWERS)
def test_the_loop(case, isa):
    """No tensor is long enough to reach these counters, so the loop is called by its address."""
    counter, key, expected = KNOWN_ANSWERS[case]
    offset, block, seed = np.array(counter + key, "u4").view("u8").tolist()
    table = import_module(f"aclsim._kernels.random.loops.philox_{isa}").entry
    make_words = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_void_p).from_address(table)
    batches, found = np.array([seed, offset, block // 16, 1], "u8"), np.zeros((4, 16), "u4")
    make_words(batches.ctypes.data, found.ctypes.data)
    assert found[:, block % 16].tolist() == expected


def test_a_uniform_tensor_shows_the_first_known_answer():
    values = call("InplaceUniform", np.empty(64, "f4"), 0.0, 1.0, 0, 0)
    assert (values[::16] * 2**24).tolist() == [word >> 8 for word in KNOWN_ANSWERS["zeros"][2]]


@pytest.mark.parametrize("count", [1, 63, 4097, 70001])
def test_a_shorter_tensor_is_the_start_of_a_longer_one(count):
    values = call("InplaceUniform", np.empty(count, "f4"), 0.0, 1.0, 2**63 + 5, 2**40)
    np.testing.assert_array_equal(values * 2**24, words(2**63 + 5, 2**40, 70001)[:count] >> 8)


def test_doubles_and_integers_follow_the_words_from_tile_to_tile():
    doubles = call("InplaceUniform", np.empty(9001, "f8"), 0.0, 1.0, 7, 12)
    np.testing.assert_array_equal(doubles, fractions(7, 12, (9001,), np.float64))
    integers = call("InplaceRandom", np.empty(9001, "i8"), 0, 3 << 61, 7, 12)
    assert integers.tolist() == integers_below(7, 12, (9001,), 3 << 61).tolist()
