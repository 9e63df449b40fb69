"""Fused attention under each kind of mask, at sizes that cross the edges of its tiles."""

from functools import partial
from typing import NamedTuple

import numpy as np
import pytest
from support import BF16, TARGETS, assert_same_bits, refused, scattered

import aclsim

from ops.nn.calling import between_guards, call_of
from ops.references.attention import Scored, Settings, laid_out, unseen
from ops.sweep.running import on_device, phase_one, run

CAUSAL = np.triu(np.ones((2048, 2048), bool), 1)
PREFIXED = np.concatenate([CAUSAL, np.broadcast_to(np.arange(2048) >= 1024, (1024, 2048))])
AT_EDGES = ~np.isin(np.arange(300), [127, 128, 299]) & np.ones((5, 1), bool)


class Case(NamedTuple):
    queries: int
    keys: int
    how: Settings
    key_heads: int = 1
    features: tuple = (16, 16)
    sequences: int = 1
    mask: object = None  # an array, "random" or "pattern"
    shift_rows: int = 0


CASES = {
    "no mask": Case(101, 131, Settings(heads=2, layout="BSH", mode=2), 2, (20, 7)),
    "a prompt": Case(140, 140, Settings(heads=3, mode=2), mask=CAUSAL),
    "one new token": Case(1, 300, Settings(heads=6, layout="BSND"), 2, (64, 64)),
    "four new tokens, with all options": Case(
        4, 141, Settings(keep=0.7, mode=3), features=(70, 33), mask=CAUSAL, shift_rows=4
    ),
    "a few new tokens": Case(5, 260, Settings(heads=2, mode=3), mask=CAUSAL),
    "more queries than keys": Case(200, 30, Settings(mode=3), mask=CAUSAL),
    "more keys than are seen": Case(30, 200, Settings(mode=2), mask=CAUSAL),
    "a window": Case(220, 290, Settings(before=40, after=3, mode=4), mask=CAUSAL),
    "a window behind": Case(150, 150, Settings(before=9, after=-3), mask="pattern"),
    "a window for two queries": Case(2, 200, Settings(before=40, after=9, mode=4), mask=CAUSAL),
    "one key in each tile": Case(5, 300, Settings(mode=1), mask=AT_EDGES),
    "a prefix": Case(110, 150, Settings([45, 140], mode=5), sequences=2, mask="pattern"),
    "a short prefix mask": Case(150, 140, Settings([0, 133], mode=6), sequences=2, mask=PREFIXED),
    "any mask": Case(50, 270, Settings(heads=4, layout="SBH", mode=1), 2, mask="random"),
    "dropout": Case(51, 171, Settings(keep=0.7, heads=4, mode=3), 2, sequences=2, mask=CAUSAL),
    "a shift": Case(99, 133, Settings(heads=2), shift_rows=99),
    "a shift for each key": Case(9, 133, Settings(heads=2), shift_rows=1),
    "the largest heads": Case(18, 20, Settings(scale=0.03), features=(768, 530)),
}


def inputs_of(case, dtype=np.float32):
    """The query, key, value, upstream gradient, shift, dropout mask and mask."""
    random, how = np.random.default_rng(case.keys), case.how
    shape = (case.sequences, how.heads, case.queries, case.keys)

    def normal(*extents):
        return random.standard_normal((case.sequences, *extents), "f4").astype(dtype)

    sizes = [(how.heads, case.queries), (case.key_heads, case.keys)]
    tensors = [normal(*size, case.features[0]) for size in sizes]
    tensors += [normal(*size, case.features[1]) for size in sizes[::-1]]
    shift = normal(how.heads, case.shift_rows, case.keys) if case.shift_rows else None
    kept = random.integers(0, 256, -(-np.prod(shape) // 8), "u1") if how.keep < 1 else None
    mask = case.mask
    if isinstance(mask, str):
        mask = unseen(np.zeros(shape, bool), shape, how)
        if case.mask == "random":
            mask = random.integers(0, 3, shape, "u1")
            mask[..., 128:256] = mask[..., 7, :] = 1
    return *(laid_out(each, how.layout) for each in tensors), shift, kept, mask


def forward_call(case, inputs):
    q, k, v, dy, shift, kept, mask = inputs
    saved = np.empty((case.sequences, case.how.heads, case.queries, 8), "f4")
    arguments = [q, k, v, shift, kept, None, mask, *case.how]
    return call_of("FlashAttentionScore", arguments, [saved, saved, None, dy])


def backward_call(case, inputs, largest, total, result):
    q, k, v, dy, shift, kept, mask = inputs
    arguments = [q, k, v, dy, shift, kept, None, mask, largest, total, None, result, *case.how]
    return call_of("FlashAttentionScoreGrad", arguments, [q, k, v, None])


def both_ways(case, inputs, runner=run):
    saved = runner(forward_call(case, inputs))
    return *saved, *runner(backward_call(case, inputs, *saved))


def exact(case, inputs):
    q, k, v, dy, shift = (each if each is None else each.astype("d") for each in inputs[:5])
    scored = Scored(q, k, v, shift, *inputs[5:], case.how)
    saved = scored.forward()
    return *saved, *scored.gradients(dy, *saved)


def assert_close(found, wanted, tolerance=1e-5):
    for one, other in zip(found, wanted, strict=True):
        np.testing.assert_allclose(one.astype("d"), other, tolerance, tolerance)


@pytest.mark.parametrize("name", CASES)
def test_values_and_the_same_bits_on_each_target_and_thread_count(name):
    case, inputs = CASES[name], inputs_of(CASES[name])
    with aclsim.configure(num_threads=1):
        found = both_ways(case, inputs, partial(between_guards, at_end=False))
    assert_close(found, exact(case, inputs))
    for isa in TARGETS:
        with aclsim.configure(isa=isa, num_threads=3):
            again = both_ways(case, inputs, partial(between_guards, at_end=True))
        for one, other in zip(again, found, strict=True):
            assert_same_bits(one, other)


@pytest.mark.parametrize("name", ["no mask", "one new token", "any mask", "a shift"])
@pytest.mark.parametrize(("dtype", "tolerance"), [("f4", 1e-5), ("f2", 2e-3), (BF16, 2e-2)])
def test_each_dtype_with_any_strides(name, dtype, tolerance):
    case, random = CASES[name], np.random.default_rng(0)
    inputs = inputs_of(case, dtype)
    found = both_ways(case, inputs, partial(run, place=lambda x: scattered(x, random)[0]))
    assert_close(found, exact(case, inputs), tolerance)


def test_the_reference_agrees_with_pytorch():
    torch = pytest.importorskip("torch")
    case = CASES["a prompt"]
    inputs = inputs_of(case)
    q, k, v, dy = (torch.tensor(each.astype("d"), requires_grad=True) for each in inputs[:4])
    result = torch.nn.functional.scaled_dot_product_attention(
        q, k, v, is_causal=True, scale=case.how.scale, enable_gqa=True
    )
    found = [result, *torch.autograd.grad(result, (q, k, v), dy)]
    assert_close([each.detach().numpy() for each in found], exact(case, inputs)[2:], 1e-12)


def test_the_gradient_under_dropout_is_the_slope_of_the_result():
    case = CASES["dropout"]
    inputs = inputs_of(case)
    for index, gradient in enumerate(both_ways(case, inputs)[3:]):
        direction = np.random.default_rng(index).standard_normal(gradient.shape)
        ahead, behind = (
            exact(case, (*inputs[:index], inputs[index] + step * direction, *inputs[index + 1 :]))[
                2
            ]
            for step in (1e-5, -1e-5)
        )
        slope = np.vdot(ahead - behind, inputs[3]) / 2e-5
        assert np.vdot(gradient, direction) == pytest.approx(slope, 1e-4)


def test_the_last_rows_of_an_alibi_shift_stand_for_all_of_it():
    case = Case(1030, 1030, Settings(mode=2), features=(4, 4), mask=CAUSAL)
    q, k, v, dy, _, _, mask = inputs_of(case)
    shift = (np.arange(1030) - np.arange(1030)[:, None]).astype("f4")[None, None] / 8
    whole, last = (both_ways(case, (q, k, v, dy, s, None, mask)) for s in (shift, shift[:, :, 6:]))
    for one, other in zip(last, whole, strict=True):
        assert_same_bits(one, other)


def test_large_scores_do_not_overflow_and_a_nan_stays_in_its_row():
    case = Case(3, 200, Settings(scale=1), features=(1, 1))
    q = np.array([1e4, -1e4, np.nan], "f4").reshape(1, 1, 3, 1)
    k = np.arange(200, dtype="f4").reshape(1, 1, 200, 1)
    result = run(forward_call(case, (q, k, k + 1, q, None, None, None)))[2]
    np.testing.assert_array_equal(result.ravel(), [200, 1, np.nan])


def test_the_workspace_grows_no_faster_than_the_sequence():
    case = Case(16384, 16384, Settings(mode=2), mask=CAUSAL)
    inputs, saved = inputs_of(case), np.ones((1, 1, 16384, 8), "f4")
    for call in (forward_call(case, inputs), backward_call(case, inputs, saved, saved, inputs[3])):
        with aclsim.configure(num_threads=1):
            assert phase_one(call.operator, on_device(call))[0] < 8 * inputs[0].nbytes


def ones(*shape, dtype="f4"):
    return np.ones(shape, dtype)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"inputLayout": "TND"}, "Use one of BSH"),
        ({"inputLayout": "BSH"}, "rank 3"),
        ({"headNum": 0}, "head_num is 0"),
        ({"headNum": 2}, "head_num is 2"),
        ({"key": ones(1, 2, 5, 8)}, "key has shape"),
        ({"value": ones(1, 2, 6, 16)}, "value has shape"),
        ({"key": ones(1, 3, 5, 16), "value": ones(1, 3, 5, 16)}, "divides 4"),
        ({"value": ones(1, 2, 5, 17)}, "the second no larger"),
        ({"realShiftOptional": ones(3, 5)}, "real_shift_optional has shape"),
        ({"attenMaskOptional": ones(1, 4, 1, 5, dtype=bool)}, "atten_mask_optional has shape"),
        ({"sparseMode": 2}, "(2048, 2048)"),
        ({"sparseMode": 7}, "sparse_mode is 7"),
        ({"sparseMode": 5}, "a length from 2 to 5"),
        ({"sparseMode": 5, "prefixOptional": [6]}, "a length from 2 to 5"),
        ({"preTokens": 1, "nextTokens": -2}, "no key between"),
        ({"keepProb": 0.0}, "keep_prob is 0"),
        ({"keepProb": 0.5, "dropMaskOptional": ones(7, dtype="u1")}, "at least 8"),
    ],
)
def test_refusals(changes, words):
    case = Case(3, 5, Settings(heads=4), 2, mask="pattern")
    with refused(161002, words):
        run(forward_call(case, inputs_of(case)).changed(**changes))
