"""Bags of rows by known values, and what fails."""

import numpy as np
import pytest
from support import refused

from ops.nn.layers import like, outputs_of

WEIGHT = np.float32([[1, 8], [3, 2], [5, 2]])


def bags(indices=(2, 0, 1, 1), offsets=(0, 2, 2), mode=0, scales=None, homes=4, has_last=False):
    count = max(len(offsets) - has_last, 0)
    given = WEIGHT, np.int32(indices), np.int64(offsets), False, mode, False, scales, has_last, -1
    shapes = (homes,), (count,), (count, 2) if mode > 1 else (count,)
    numbers = [like(*shape, dtype="int64") for shape in shapes]
    return [each.tolist() for each in outputs_of("EmbeddingBag", *given, like(count, 2), *numbers)]


def test_known_values():
    assert bags(mode=1) == [[[3, 5], [0, 0], [3, 2]], [0, 0, 2, 2], [2, 0, 2], [2, 0, 2]]
    assert bags(mode=2)[::3] == [[[5, 8], [0, 0], [3, 2]], [[2, 0], [0, 0], [1, 1]]]
    assert bags(homes=0)[:2] == [[[6, 10], [0, 0], [6, 4]], []]
    assert bags(offsets=[0, 4], has_last=True)[0] == [[12, 14]]


FAILURES = {
    "indices holds 3": ({"indices": [0, 3, 1, 1]}, 507015),
    "offsets[2] is out of order": ({"offsets": [0, 3, 2]}, 507015),
    "offsets[1] is out of order": ({"offsets": [0, 5]}, 507015),
    "mode is 1": ({"mode": 1, "scales": like(4)}, 161002),
    "one for each index": ({"scales": like(3)}, 161002),
    "offset2bag has shape": ({"homes": 3}, 161002),
    "offsets has shape (0,)": ({"offsets": [], "has_last": True}, 161002),
}


@pytest.mark.parametrize("words", FAILURES)
def test_failures(words):
    changes, code = FAILURES[words]
    with refused(code, words):
        bags(**changes)
