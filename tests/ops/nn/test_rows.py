"""Rows that are long enough for the row engine, with a part of a step at their ends."""

import numpy as np
import pytest
from support import BF16, TARGETS

import aclsim
from aclsim._planning import rows

from ops.nn.calling import between_guards
from ops.nn.layers import assert_right, normal
from ops.sweep import placing
from ops.sweep.running import run


def calls(shape, dtype):
    x, dy = (normal(*shape, dtype=dtype, seed=seed) for seed in (0, 1))
    weight, bias = (normal(shape[-1], dtype=dtype, seed=seed) for seed in (2, 3))
    mean, rstd = (abs(normal(*shape[:-1], 1, seed=seed)) for seed in (4, 5))
    return {
        "Softmax": (x, -1),
        "LogSoftmax": (x, -1),
        "SoftmaxBackward": (dy, abs(x), -1),
        "LogSoftmaxBackward": (dy, -abs(x), -1),
        "LayerNorm": ((x + 100).astype(dtype), shape[-1:], weight, bias, 1e-5),
        "LayerNormBackward": (dy, x, shape[-1:], mean, rstd, weight, bias, [True] * 3),
        "RmsNorm": (x, weight, 1e-6),
        "AddRmsNorm": (x, dy, weight, 1e-6),
        "RmsNormGrad": (dy, x, rstd, weight),
    }


NAMES = list(calls((1, 1), "float32"))


@pytest.fixture(autouse=True)
def uses_the_engine(monkeypatch):
    planned, kernel = [], rows.Rows
    monkeypatch.setattr(rows, "Rows", lambda *given: planned.append(given) or kernel(*given))
    yield
    assert planned


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("shape", "dtype"),
    [((2, 67, 333), "float32"), ((35, 1061), "float16"), ((3, 45), BF16), ((531, 37), "float16")],
)
def test_rows_are_right_and_the_same_however_they_run(name, shape, dtype):
    call, results = assert_right(name, *calls(shape, dtype)[name])
    for threads, isa in enumerate(TARGETS):
        with aclsim.configure(isa=isa, num_threads=3 - threads):
            call.assert_same_bits(between_guards(call, threads < 2), results, f"on {isa}")
    for how, arrange in placing.arrangements(np.random.default_rng(0)).items():
        place = placing.Strided(arrange)
        call.assert_right(run(call, place), f"when {how}")
        assert place.gaps_are_untouched()


@pytest.mark.parametrize("name", ["Softmax", "LayerNormBackward"])
def test_every_length_of_the_last_step(name, full):
    for length in range(64, 129, 1 if full else 13):
        for dtype in ("float32", "float16"):
            call, results = assert_right(name, *calls((2, length), dtype)[name])
            call.assert_same_bits(between_guards(call, True), results, f"at {length}")


@pytest.mark.parametrize("name", ["Softmax", "LogSoftmax", "LayerNorm", "RmsNorm"])
def test_infinities_and_nan_stay_in_their_row(name):
    x, *rest = calls((8, 100), "float32")[name]
    x[1, 99], x[2, 0], x[3, 70], x[4], x[5] = np.nan, np.inf, -np.inf, -np.inf, 3
    assert_right(name, x, *rest)


def test_a_softmax_along_a_middle_axis():
    assert_right("Softmax", normal(3, 70, 37), 1)


def test_a_norm_over_two_axes_without_weights():
    assert_right("LayerNorm", normal(5, 7, 19), [7, 19], None, None, 1e-5)
