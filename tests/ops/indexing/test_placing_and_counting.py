"""What the sweeps leave out for borders, repeats, bins and distinct elements."""

import ctypes

import numpy as np
import pytest
from support import refused

import aclsim

from ops.sweep import through_c
from ops.sweep.declarations import SOC_950, declared
from ops.sweep.running import both_phases, call

KERNEL_FAULT = 507015
ROW = np.arange(4, dtype="f4")
IMAGE = np.zeros((1, 4, 4), "f4")


def placed(x):
    if isinstance(x, list):
        return list(map(placed, x))
    return aclsim.asarray(x) if isinstance(x, np.ndarray) else x


def run(name, *arguments):
    return both_phases(name, *map(placed, arguments))[1]


# The operator, its arguments around an output of four float32, and words of the complaint.
FAULTS = [
    ("repeat_interleave", lambda out: (ROW, np.array([1, 1, 1, 2]), 4, out), "add up to 5"),
    ("repeat_interleave", lambda out: (ROW, np.array([1, 1, 1, 0]), 4, out), "add up to 3"),
    ("repeat_interleave", lambda out: (ROW, np.array([3, -1, 1, 1]), 4, out), "repeats[1]"),
    ("repeat_interleave", lambda out: (ROW, np.array([2**62] * 3 + [2**62 + 4]), 4, out), "s[0]"),
    ("inplace_masked_scatter", lambda out: (out, ROW > 0, ROW[:2]), "chooses 3 elements"),
    ("inplace_put", lambda out: (out, np.array([0, 4]), ROW[:2], False), "holds 4"),
    ("take", lambda out: (ROW, np.array([0, 1, -4, -5]), out), "holds -5"),
    ("bincount", lambda out: (np.array([0, 4]), None, 0, out), "holds 4"),
    ("histc", lambda out: (np.array([1, np.inf], "f4"), 4, 0, 0, out), "infinity"),
]


@pytest.mark.parametrize(("name", "arguments", "words"), FAULTS)
def test_data_that_does_not_fit_fails_the_next_wait_and_writes_nothing(name, arguments, words):
    out = aclsim.asarray(ROW + 9)
    run(name, *arguments(out))
    with refused(KERNEL_FAULT, name, words):
        aclsim.synchronize()
    assert out.tolist() == [9, 10, 11, 12]


REFUSALS = [
    ("reflection_pad1d", (IMAGE, [4, 0]), "at most 3"),
    ("reflection_pad2d", (IMAGE, [1, 1]), "Give 4 counts"),
    ("replication_pad1d", (IMAGE, [-2, -2]), "Cut less"),
    ("circular_pad2d", (IMAGE, [3, -2, 0, 0]), "at most 2"),
    ("im2col", (IMAGE, [3, 3], [2, 1], [0, 0], [1, 1]), "no window fits"),
    ("im2col", (IMAGE, [1, 1], [1, 1], [0, 0], [1, 0]), "stride is [1, 0]"),
    ("im2col_backward", (IMAGE, [3, 3], [1, 3], [1, 1], [0, 0], [1, 1]), "grad_output has shape"),
    ("repeat_interleave_int", (ROW, -1, -4), "repeats is -1"),
    ("repeat_interleave_int", (ROW, 2, 7), "Make it 8"),
    ("index_fill_tensor", (IMAGE, 1, [0, -5], 1.0), "index[1] is -5"),
    ("histc", (ROW, 0, 0, 1), "bins is 0"),
    ("histc", (ROW, 3, 0, np.inf), "finite range"),
    ("linspace", (0, 1, 15), "steps is 15"),
    ("chunk_cat", ([ROW], 0, 2**63 - 1), "a row for each chunk"),
    ("eye", (-1, 4), "n is -1"),
    ("one_hot", (np.arange(4), 4, ROW, ROW, 2), "axis is 2"),
    ("scatter_reduce", (IMAGE, 0, IMAGE.astype(int), IMAGE, 3, True), "can only add"),
]


@pytest.mark.parametrize(("name", "inputs", "words"), REFUSALS)
def test_phase_one_says_what_is_wrong(name, inputs, words):
    with refused(161002, words):
        run(name, *inputs, IMAGE)


def test_a_replicated_border_may_be_wider_than_the_tensor():
    out = call("ReplicationPad1d", ROW[None, :2], [3, 4], out=np.zeros((1, 9), "f4"))
    assert out.tolist() == [[0] * 4 + [1] * 5]


def test_a_row_copied_into_a_cache_needs_no_copy_of_the_cache():
    cache, row = np.zeros((2, 4096, 8), "f4"), np.ones((2, 1, 8), "f4")
    size, _ = both_phases("inplace_index_copy", *placed([cache, 1, np.array([7]), row]))
    assert size < cache.nbytes // 100


def test_optional_tensors_may_be_left_out():
    x = np.array([3, 0, 3, 1])
    assert call("Bincount", x, None, 0, out=x).tolist() == [1, 1, 0, 2]
    assert call("SearchSorted", ROW, x, False, True, None, out=x).tolist() == [4, 1, 4, 2]


def test_one_count_serves_every_slice_of_a_gradient():
    sums = call("RepeatInterleaveGrad", np.arange(8, dtype="f4"), np.array(2), 0, out=ROW)
    assert sums.tolist() == [1, 5, 9, 13]


@pytest.mark.parametrize("with_own", [False, True])
@pytest.mark.parametrize("how", ["sum", "prod", "amax", "amin", "mean"])
@pytest.mark.parametrize("dtype", ["f8", "i4"])
def test_scatter_reduce_agrees_with_pytorch(dtype, how, with_own):
    torch = pytest.importorskip("torch")
    random = np.random.default_rng(0)
    x, src = random.integers(-9, 9, (2, 4, 7)).astype(dtype)
    index = random.integers(0, 5, (3, 6))
    src[0, 2] = np.nan if dtype == "f8" else 0
    wanted = torch.tensor(x).scatter_reduce(
        1, torch.tensor(index), torch.tensor(src), how, include_self=with_own
    )
    reduce = ["sum", "prod", "amax", "amin", "mean"].index(how) + 1
    with aclsim.configure(soc=SOC_950):
        result = call("ScatterReduce", x, 1, index, src, reduce, with_own, out=x)
    np.testing.assert_array_equal(result, wanted.numpy())


@pytest.mark.parametrize("dim", [0, 1, 2])
def test_distinct_slices_are_packed_into_the_shape_that_the_launch_gives(dim):
    x = np.random.default_rng(dim).integers(0, 2, (3000, 3, 3)).swapaxes(0, dim).copy()
    values, inverse, counts = (aclsim.empty(shape, "int64") for shape in (x.shape, 3000, 3000))
    executor = run("unique_dim", x, True, True, dim, values, inverse, counts)
    wanted = np.unique(x, return_inverse=True, return_counts=True, axis=dim)
    assert executor.result_shape == wanted[0].shape
    for result, each in zip((values, inverse, counts), wanted, strict=True):
        np.testing.assert_array_equal(result.numpy().reshape(-1)[: each.size], each.reshape(-1))


def test_c_reads_the_shapes_of_the_values_and_of_their_counts(context):
    x = aclsim.asarray(np.array([5, 5, 2, 5, 5, 5]))
    values, inverse, counts = (aclsim.empty(6, "int64") for _ in range(3))
    late = {
        "valueOut": through_c.descriptor_of(values),
        "countsOut": through_c.descriptor_of(counts),
    }
    arguments = {"self": x, "returnInverse": True, "returnCounts": True, "dim": 1000}
    arguments |= late | {"inverseOut": inverse}
    assert through_c.status_of(declared()["UniqueConsecutive"], arguments, aclsim.malloc) == 0
    base, shape, rank = through_c.library("nnopbase"), ctypes.c_void_p(), ctypes.c_uint64()
    for descriptor in late.values():
        assert base.aclGetViewShape(descriptor, ctypes.byref(shape), ctypes.byref(rank)) == 0
        assert (ctypes.c_int64 * rank.value).from_address(shape.value)[:] == [3]
        assert base.aclDestroyTensor(descriptor) == 0
    assert (values.tolist()[:3], counts.tolist()[:3]) == ([5, 2, 5], [2, 1, 3])


def test_wide_keys_that_tie_in_their_leading_bytes():
    random = np.random.default_rng(0)
    high, low = random.integers(0, 2**39, 9), random.integers(0, 2**23, 300)
    x = (random.choice(high, 3000) << 23) + random.choice(low, 3000)
    order = call("Argsort", x, 0, False, out=np.int64)
    assert np.array_equal(order, np.argsort(x, kind="stable"))
