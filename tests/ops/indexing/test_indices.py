"""What only running can tell: an index out of range, and how many elements a mask has."""

import ctypes
import threading

import numpy as np
import pytest
from pyacl import rt
from support import refused

import aclsim

from ops.sweep import through_c
from ops.sweep.declarations import declared
from ops.sweep.running import both_phases

KERNEL_FAULT = 507015
TABLE = np.arange(15, dtype="f4").reshape(5, 3)


def columns(index):
    return index.as_strided((5, 3), (1, 0))


# The arguments, from a table, five indices of its rows, and an output like the table.
CALLS = {
    "embedding": lambda x, index, out: (x, index, out),
    "embedding_dense_backward": lambda x, index, out: (x, index, 5, -1, False, out),
    "gather": lambda x, index, out: (x, 0, columns(index), out),
    "gather_v2": lambda x, index, out: (x, 0, index, out),
    "index": lambda x, index, out: (x, [index], out),
    "index_add": lambda x, index, out: (x, 0, index, x, 1, out),
    "index_copy": lambda x, index, out: (x, 0, index, x, out),
    "index_put_impl": lambda x, index, out: (out, [index], x, False, True),
    "index_select": lambda x, index, out: (x, 0, index, out),
    "inplace_index_copy": lambda x, index, out: (out, 0, index, x),
    "inplace_scatter": lambda x, index, out: (out, 0, columns(index), x, 0),
    "scatter": lambda x, index, out: (x, 0, columns(index), x, 0, out),
    "scatter_add": lambda x, index, out: (x, 0, columns(index), x, out),
    "scatter_reduce": lambda x, index, out: (x, 0, columns(index), x, 1, True, out),
    "scatter_value": lambda x, index, out: (x, 0, columns(index), 1, 0, out),
}


@pytest.mark.parametrize(("bad", "dtype"), [(5, "i4"), (-6, "i4"), (2**32, "i8"), (-(2**63), "i8")])
@pytest.mark.parametrize("name", CALLS)
def test_an_index_out_of_range_fails_the_next_wait_and_writes_nothing(name, bad, dtype):
    x, out = aclsim.asarray(TABLE), aclsim.asarray(-TABLE)
    wrong, right = (aclsim.asarray(np.array([1, 0, 3, 2, last], dtype)) for last in (bad, 4))
    both_phases(name, *CALLS[name](x, wrong, out))
    with refused(KERNEL_FAULT, name, f"holds {bad},", "size 5"):
        aclsim.synchronize()
    assert (x.tolist(), out.tolist()) == (TABLE.tolist(), (-TABLE).tolist())
    both_phases(name, *CALLS[name](x, right, out))
    assert out.tolist() != (-TABLE).tolist()


def test_an_exception_callback_hears_of_it_outside_the_launch(context):
    x, out, index = map(aclsim.asarray, (TABLE, TABLE, np.full(5, 7)))
    seen = []

    def note(info):
        seen.append((rt.get_error_code_from_exception_info(info), threading.get_ident()))

    assert rt.set_exception_info_callback(note) == 0
    try:
        both_phases("embedding", x, index, out)
        with refused(KERNEL_FAULT, "holds 7"):
            aclsim.synchronize()
    finally:
        assert rt.set_exception_info_callback(None) == 0
    [(code, thread)] = seen
    assert code == KERNEL_FAULT and thread != threading.get_ident()


def test_a_mask_that_does_not_fit_the_values_fails_and_writes_nothing():
    x, mask, values = map(aclsim.asarray, (TABLE, TABLE > 11, np.ones(2, "f4")))
    both_phases("index_put_impl", x, [mask], values, False, False)
    with refused(KERNEL_FAULT, "indices[0] has 3 true elements", "2"):
        aclsim.synchronize()
    assert x.tolist() == TABLE.tolist()


@pytest.mark.parametrize("share", [0, 0.3, 1])
def test_a_result_gets_its_shape_when_it_runs(share):
    mask = np.random.default_rng(0).random((301, 499)) < share
    rows = aclsim.empty((mask.size, 2), "int64")
    _, executor = both_phases("nonzero", aclsim.asarray(mask), rows)
    assert executor.result_shape == (mask.sum(), 2)
    np.testing.assert_array_equal(rows.numpy()[: mask.sum()], np.argwhere(mask))


def test_gather_v2_counts_a_negative_index_from_the_end():
    out = aclsim.empty((2, 3))
    both_phases("gather_v2", aclsim.asarray(TABLE), 0, aclsim.asarray(np.array([-5, -1])), out)
    assert out.tolist() == TABLE[[-5, -1]].tolist()


REPEATS = np.array([[0, 0, 2, 0, 1], [0, 0, 3, 0, 0]])
# The arguments between the input and the outputs, the result, and its counted axis.
COUNTED = {
    "nonzero": ((), np.argwhere(REPEATS), 0),
    "nonzero_v2": ((), np.argwhere(REPEATS).T, 1),
    "unique_dim": ((True, False, 1), np.unique(REPEATS, axis=1), 1),
}


@pytest.mark.parametrize("room", [2, 3, 4])
@pytest.mark.parametrize("name", COUNTED)
def test_an_output_needs_room_only_for_the_result(name, room):
    settings, exact, axis = COUNTED[name]
    out = aclsim.asarray(np.full((2, room) if axis else (room, 2), -1))
    others = [aclsim.empty(size, "int64") for size in (5, room) if settings]
    arguments = (aclsim.asarray(REPEATS), *settings, out, *others)
    if room < 3:
        with refused(KERNEL_FAULT, "has 3 entries"):
            both_phases(name, *arguments)
        assert (out.numpy() == -1).all()
        return
    assert both_phases(name, *arguments)[1].result_shape == exact.shape
    assert out.numpy().ravel()[: exact.size].tolist() == exact.ravel().tolist()
    assert [counts.tolist()[:3] for counts in others[1:]] in ([], [[3, 1, 1]])


def test_c_reads_that_shape_from_the_descriptor(context):
    x, mask, out = aclsim.asarray(TABLE), aclsim.asarray(TABLE > 11), aclsim.empty(15)
    descriptor = through_c.descriptor_of(out)
    arguments = {"self": x, "mask": mask, "out": descriptor}
    assert through_c.status_of(declared()["MaskedSelect"], arguments, aclsim.malloc) == 0
    base, shape, rank = through_c.library("nnopbase"), ctypes.c_void_p(), ctypes.c_uint64()
    assert base.aclGetViewShape(descriptor, ctypes.byref(shape), ctypes.byref(rank)) == 0
    assert (ctypes.c_int64 * rank.value).from_address(shape.value)[:] == [3]
    assert base.aclDestroyTensor(descriptor) == 0
    assert out.tolist()[:3] == [12, 13, 14]


def test_the_last_of_repeated_indices_wins_on_any_number_of_threads():
    random = np.random.default_rng(0)
    index, values = random.integers(0, 40, 3000), random.random((3000, 200), "f4")
    wanted = np.zeros((40, 200), "f4")
    for row, value in zip(index, values, strict=True):
        wanted[row] = value
    for threads in (1, 3):
        x, rows, given = map(aclsim.asarray, (0 * wanted, index, values))
        with aclsim.configure(num_threads=threads):
            both_phases("index_put_impl", x, [rows], given, False, False)
        np.testing.assert_array_equal(x.numpy(), wanted)


@pytest.mark.parametrize("k", [1, 50, 20_000])
@pytest.mark.parametrize("largest", [False, True])
def test_the_top_of_a_long_row_with_ties_is_stable(k, largest):
    row = np.random.default_rng(k).integers(-900, 900, 20_000).astype("f4") / 8
    values, indices = aclsim.empty(k), aclsim.empty(k, "int64")
    both_phases("topk", aclsim.asarray(row), k, 0, largest, True, values, indices)
    order = np.argsort(-row if largest else row, kind="stable")[:k]
    assert (indices.tolist(), values.tolist()) == (order.tolist(), row[order].tolist())
