import numpy as np
import pytest
from support import refused, take

import aclsim
from aclsim import aclnn


@pytest.fixture
def planned():
    x, out = aclsim.asarray(np.eye(3) * np.e), aclsim.asarray(7.0)
    return (x, out, *aclnn.logdet_get_workspace_size(x, out))


def test_the_two_phases_use_the_workspace(planned):
    _, out, size, executor = planned
    stream, workspace, after = (
        aclsim.Stream(),
        aclsim.malloc(size + 201),
        np.empty(size + 201, "u1"),
    )
    aclsim.memset(workspace, 0xAB)
    aclnn.logdet(workspace[101:], size, executor, stream)
    stream.synchronize()
    aclsim.memcpy(after, workspace)
    touched = np.flatnonzero(after != 0xAB)
    assert out.numpy() == 3 and touched.min() >= 101 and touched.max() < 101 + size


def test_an_executor_runs_once(planned, found):
    *_, size, executor = planned
    aclnn.logdet(aclsim.malloc(size), size, executor)
    with refused(161002, "executor was spent at", "test_executor.py"):
        aclnn.logdet(aclsim.malloc(size), size, executor)
    assert take(found) == ["executor-reused"]


def test_a_repeatable_executor_can_be_pointed_elsewhere(planned):
    _, out, size, executor = planned
    workspace, other = aclsim.malloc(size), aclsim.empty((), "float64")
    executor.set_repeatable()
    for _ in range(3):
        aclnn.logdet(workspace, size, executor)
    executor.rebind(x=aclsim.asarray(np.eye(3)), out=other)
    aclnn.logdet(workspace, size, executor)
    assert (out.numpy(), other.numpy()) == (3, 0)
    with refused(161002, "x is float64[2, 2]"):
        executor.rebind(x=aclsim.asarray(np.eye(2)))
    with refused(161002, "no tensor 'y'", "x, out"):
        executor.rebind(y=other)


def test_repointing_into_an_overlap_is_refused(found):
    x = aclsim.zeros(9)
    size, executor = aclnn.log1p_get_workspace_size(x[:8], aclsim.empty(8))
    executor.set_repeatable()
    executor.rebind(out=x[:8])
    aclnn.log1p(None, size, executor)
    executor.rebind(out=x[1:])
    with refused(161002, "more workspace than was planned"):
        aclnn.log1p(None, size, executor)
    assert take(found) == ["workspace-too-small"]


def freed(thing):
    thing.free()
    return thing


BAD_WORKSPACES = {
    "null": (lambda size: (None, size), 161001, []),
    "null and 0": (lambda size: (None, 0), 161002, ["workspace-too-small"]),
    "size too small": (lambda size: (aclsim.malloc(size), 8), 161002, ["workspace-too-small"]),
    "buffer too small": (lambda size: (aclsim.malloc(8), size), 161002, ["workspace-too-small"]),
    "freed": (lambda size: (freed(aclsim.malloc(size)), size), 161002, ["use-after-free"]),
    "pinned": (lambda size: (aclsim.malloc_host(size), size), 161002, []),
    "an address": (lambda size: (4096, size), 161002, []),
    "negative size": (lambda size: (aclsim.malloc(size), -1), 161002, []),
}


@pytest.mark.parametrize("case", BAD_WORKSPACES)
def test_a_bad_workspace_leaves_the_output_untouched(case, planned, found):
    make, code, kinds = BAD_WORKSPACES[case]
    x, out, size, executor = planned
    with refused(code, "workspace"):
        aclnn.logdet(*make(size), executor)
    assert take(found) == kinds
    assert out.numpy() == 7 and aclsim.logdet(x).numpy() == 3


def test_a_workspace_on_top_of_a_tensor_is_refused(found):
    arena = aclsim.malloc(1 << 16)
    aclsim.memset(arena, 0)
    x = aclsim.empty((3, 3), buffer=arena[128:])
    size, executor = aclnn.logdet_get_workspace_size(x, aclsim.empty(()))
    with refused(161002, "workspace overlaps x"):
        aclnn.logdet(arena, size, executor)
    assert take(found) == ["overlapping-output"]


@pytest.mark.parametrize(("offset", "kinds"), [(0, []), (4, []), (8, ["overlapping-output"])])
def test_the_parts_of_an_output_count_as_in_place(found, offset, kinds):
    """torch_npu conjugates a tensor in this way."""
    arena, values = aclsim.malloc(64), np.arange(16, dtype="f4")
    aclsim.memcpy(arena, values)
    part = aclsim.empty(13, buffer=arena[offset:])[::2]
    out = aclsim.empty(7, "complex64", buffer=arena)
    size, executor = aclnn.complex_get_workspace_size(part, -part, out)
    aclnn.complex(aclsim.malloc(size), size, executor)
    assert np.array_equal(out.numpy(), values[offset // 4 :: 2][:7] * (1 - 1j))
    assert take(found) == kinds


def test_views_outside_their_allocation_are_refused(found):
    x = aclsim.zeros(8)
    with refused(161002, "x covers bytes [0, 36)"):
        aclsim.log1p(x.as_strided((9,), (1,)))
    with refused(161002, "out covers bytes [-4, 28)"):
        aclsim.log1p(aclsim.zeros(8), out=x.as_strided((8,), (1,), -1))
    with refused(107000, "src covers"):
        x.as_strided((5,), (2,)).numpy()
    assert take(found) == ["out-of-bounds"] * 3
    with refused(561103, "x reaches elements 0 to 8 of a storage of 8"):
        aclsim.reduce_sum(x.as_strided((5,), (2,)))


def test_a_repeatable_executor_notices_a_free(planned, found):
    x, _, size, executor = planned
    workspace = aclsim.malloc(size)
    executor.set_repeatable()
    aclnn.logdet(workspace, size, executor)
    aclsim.synchronize()
    x.free()
    with refused(161002, "x lies in", "was freed at"):
        aclnn.logdet(workspace, size, executor)
    assert take(found) == ["use-after-free"]


def test_empty_tensors_need_no_workspace():
    x, out = aclsim.empty((2, 0, 0)), aclsim.empty(2)
    size, executor = aclnn.logdet_get_workspace_size(x, out)
    aclnn.logdet(aclsim.malloc(size), size, executor)
    assert size == 0 and out.numpy().tolist() == [0, 0]


X = np.zeros((8, 16, 4), "f4")
MISTAKES = {
    "dims[1] is 3, but x has shape (8, 16, 4). Use an axis from -3 to 2.": (
        lambda x: aclsim.reduce_sum(x, [0, 3])
    ),
    "dims[0] is 1.0": lambda x: aclsim.reduce_sum(x, [1.0]),
    "dims is 'all'": lambda x: aclsim.reduce_sum(x, "all"),
    "dims is a 1001-bit number": lambda x: aclsim.reduce_sum(x, 2**1000),
    "at most 64 entries": lambda x: aclsim.reduce_sum(x, range(10**30)),
    "keep_dims is 'no'": lambda x: aclsim.reduce_sum(x, 0, "no"),
    "dtype is 'float31'": lambda x: aclsim.cast(x, "float31"),
    "dtype is uint16. Use one of int8": lambda x: aclsim.reduce_sum(x, dtype="uint16"),
    "x is a numpy.ndarray. Pass a tensor from aclsim.asarray": lambda x: aclsim.log1p(X),
    "out is a list": lambda x: aclsim.log1p(x, out=[]),
    "out has shape (4,). Give it shape (8, 16, 4)": lambda x: aclsim.log1p(x, out=x[0, 0]),
    "x has shape (8, 16, 4). Give square matrices": aclsim.logdet,
    "Pass a pair": lambda x: aclsim.slogdet(x, out=x),
    "executor is 5": lambda x: aclnn.log1p(None, 0, 5),
    "more than 2^63 bytes": lambda x: aclsim.empty((2**40, 2**40)),
    "dtype is 3. Pass a dtype or its name": lambda x: aclsim.zeros(2, 3),
    "shape[0] is -1": lambda x: aclsim.zeros((-1, 2)),
    "one stride for each axis": lambda x: x.as_strided((2, 2), (1,)),
}


@pytest.mark.parametrize("message", MISTAKES)
def test_errors_name_the_argument_its_value_and_the_fix(message):
    with refused(161002, message):
        MISTAKES[message](aclsim.asarray(X))


def test_bfloat16_needs_a_later_soc():
    with aclsim.configure(soc="ascend310p3"), refused(161002, "bfloat16, which Ascend310P3 lacks"):
        aclsim.log1p(aclsim.zeros(2, "bfloat16"))
