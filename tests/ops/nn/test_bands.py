"""Tensors that are large enough to be cut into bands, with a shorter band at the end."""

import numpy as np
import pytest
from support import TARGETS

import aclsim
from aclsim._planning import bands

from ops.nn.layers import assert_right, normal
from ops.sweep import placing
from ops.sweep.calls import fitted
from ops.sweep.declarations import declared
from ops.sweep.running import launch, on_device, phase_one, run

# The rows are too short for the row engine.
ROWS, IMAGES, ALL = normal(2, 1190, 29), normal(5, 14, 47, 43), [True] * 3
POSITIVE = np.array([0.5, 1.25, 2], "float32")
WINDOWS = [3], [2], [1], [1], True
# Before each row's `fit`, which gives the smaller tensors their shapes.
CALLS = {
    "Softmax": (ROWS, -1),
    "LogSoftmax": (IMAGES, 1),
    "LayerNorm": (ROWS + 1000, [], POSITIVE, -POSITIVE, 1e-5),
    "LayerNormBackward": (ROWS[::-1].copy(), ROWS, [], POSITIVE, POSITIVE, POSITIVE, POSITIVE, ALL),
    "AddRmsNorm": (ROWS, ROWS[::-1].copy(), POSITIVE, 1e-6),
    "GroupNorm": (IMAGES, POSITIVE, -POSITIVE, 0, 0, 0, 2, 1e-5),
    "BatchNorm": (IMAGES, *[POSITIVE] * 4, True, 0.1, 1e-5),
    "BatchNormBackward": (IMAGES[::-1].copy(), IMAGES, *[POSITIVE] * 5, True, 1e-5, ALL),
    "MaxPool2dWithMask": (IMAGES, *WINDOWS),
    "UpsampleBicubic2d": (IMAGES, [50, 31], False, -1.0, -1.0),
    "UpsampleNearest2dV2": (IMAGES, [50, 31], -1.0, -1.0),
    "AvgPool2dBackward": (IMAGES, IMAGES, [2], [1], [1], False, True, 0, 0),
}


@pytest.fixture
def repeats(monkeypatch):
    """The axes of each kernel that is planned in bands."""
    seen, repeated = [], bands.Repeated

    def noted(usual, last, axes, *rest):
        seen.append(axes)
        return repeated(usual, last, axes, *rest)

    monkeypatch.setattr(bands, "Repeated", noted)
    return seen


@pytest.mark.parametrize("name", CALLS)
def test_bands_are_right_and_the_same_however_they_run(name, repeats):
    operator = declared()[name]
    given = dict(zip([each.name for each in operator.inputs], CALLS[name], strict=True))
    call, results = assert_right(name, *fitted(operator, given).values())
    assert repeats
    for setting in [{"num_threads": 1}, {"num_threads": 3}, {"isa": TARGETS[-1]}]:
        with aclsim.configure(**setting):
            arguments = on_device(call, lambda array: placing.guarded(array, at_end=True))
            again = launch(call, arguments, lambda size: placing.guarded_workspace(size, True))
        call.assert_same_bits(again, results, f"with {setting}")
    for how, arrange in placing.arrangements(np.random.default_rng(0)).items():
        call.assert_right(run(call, placing.Strided(arrange)), f"when {how}")


@pytest.mark.parametrize("name", ["Softmax", "BatchNorm"])
def test_the_workspace_holds_no_copy_of_a_large_input(name):
    x, y = aclsim.empty((16, 64, 4096), "float32"), aclsim.empty((16, 64, 4096), "float32")
    operator, channels = declared()[name], [aclsim.empty(64, "float32") for _ in range(6)]
    rest = [-1, y] if name == "Softmax" else [*channels[:4], True, 0.1, 1e-5, y, *channels[4:]]
    arguments = dict(zip([each.name for each in operator.parameters], [x, *rest], strict=True))
    with aclsim.configure(num_threads=2):
        assert phase_one(operator, arguments)[0] < x.nbytes // 16
