"""Users' operators, called through the library that `aclsim custom` builds."""

import ctypes
import json
import os
import sys
import threading
import time

import numpy as np
import pytest
from by_address import c, call
from support import ALL_DTYPES, BF16, sample, scattered, take
from toolkit import HOME, PROGRAMS

import aclsim
from aclsim._base.dtypes import data_type
from aclsim._cli import main
from aclsim._custom.files import stand_ins_in

from ops.sweep.through_c import POINTER, Descriptor, library, recent_error, word_of

SOURCE = str(PROGRAMS / "stand_ins.py")
ONES = np.ones(4, "f4")
LAUNCH_FAILED, REFUSED = 507015, 161002


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("LD_PRELOAD", raising=False)  # a sanitizer is not for the compiler
        assert main(["custom", SOURCE, "-o", str(folder)]) == 0
    return ctypes.CDLL(str(folder / "op_api/lib/libcust_opapi.so"))


@pytest.fixture
def hooks(package):
    own = sys.modules[stand_ins_in(SOURCE)["Unary"].module].hooks
    yield own
    own.clear()


@pytest.fixture
def launch(package, stream):
    """Both phases. Returns the first status that is not 0."""

    def launch(name, *arguments, on=stream):
        parameters = stand_ins_in(SOURCE)[name].parameters
        words = [word_of(p.kind, value) for p, value in zip(parameters, arguments, strict=True)]
        size, executor = ctypes.c_uint64(), POINTER()
        phase_one = getattr(package, f"aclnn{name}GetWorkspaceSize")
        return phase_one(*words, ctypes.byref(size), ctypes.byref(executor)) or getattr(
            package, f"aclnn{name}"
        )(None, size, executor, POINTER(on))

    return launch


def wait(stream):
    return c("aclrtSynchronizeStream", stream)


def ready(array):
    tensor = aclsim.asarray(array)
    aclsim.synchronize()
    return tensor


def viewed(view, base):
    offset = (view.address - base.address) // view.dtype.itemsize
    dtype = data_type("dtype", view.dtype)
    return Descriptor(view.shape, view.strides, dtype, base.address, (base.size,), offset)


def test_every_kind_of_argument_arrives_as_plain_python(launch, hooks, stream):
    seen = {}
    hooks["Everything"] = lambda **arguments: seen.update(arguments)
    x = ready(ONES)
    given = {
        "scalar": 2 - 1j, "scalars": [True, 3, 0.5], "wide": 0.1, "single": -1.5, "seed": -7,
        "offset": 2**63 + 1, "ints": (1, -(2**40)), "flags": (True, False), "floats": (0.25,),
        "text": "né */", "dtype": BF16, "flag": True, "plain": -3, "tiny": -128, "middle": -(2**31),
        "large": -(2**63), "huge": 2**64 - 1,
    }  # fmt: skip
    assert launch("Everything", x, None, [x, x[:0]], *given.values(), ready(ONES)) == 0
    assert wait(stream) == 0, recent_error()
    assert {name: seen[name] for name in given} == given and seen["absent"] is None
    assert [type(each) for each in seen["scalars"]] == [bool, int, float]
    assert [each.tolist() for each in seen["tensors"]] == [[1] * 4, []]


@pytest.mark.parametrize("dtype", ALL_DTYPES, ids=str)
def test_any_dtype_with_any_strides(dtype, launch, hooks, stream):
    random = np.random.default_rng(dtype.num)
    hooks["Unary"] = lambda x, out: x[::-1]
    values = sample(dtype, (3, 4, 2), random)
    source, (target, base) = scattered(values, random), scattered(np.zeros_like(values), random)
    others = int((base.numpy() == 1).sum())
    assert launch("Unary", viewed(*source), viewed(target, base)) == 0 == wait(stream)
    np.testing.assert_array_equal(target.numpy(), values[::-1], strict=True)
    assert (base.numpy() == 1).sum() == others + (values == 1).sum()


def test_the_ways_to_give_a_result(launch, hooks, stream):
    x, scalar = ready(ONES), ready(np.float16(0))
    first, second = ready(ONES), ready(np.zeros(2, BF16))
    hooks["Pair"] = lambda x, first, second: (first.fill(5), [1, 2.5])
    assert launch("Pair", x, first, second) == launch("Pair", x, first, None) == wait(stream) == 0
    assert (first.numpy().tolist(), second.numpy().tolist()) == ([5] * 4, [1, 2.5])
    hooks["Many"] = lambda xs, outs: [xs[0] * 3, 1e9]
    hooks["Changing"] = lambda x: x.fill(x[0] + 1)
    assert launch("Many", [x], [x, scalar]) == launch("Changing", x) == wait(stream) == 0
    assert (x.numpy().tolist(), scalar.numpy()) == ([4] * 4, np.inf)


def test_a_name_that_is_built_in_has_both_meanings(launch, stream):
    x, ours, built_in = ready(ONES), ready(ONES), ready(ONES)
    size, executor = ctypes.c_uint64(), POINTER()
    words = [word_of("Tensor", each) for each in (x, built_in)]
    library("opapi").aclnnNegGetWorkspaceSize(*words, ctypes.byref(size), ctypes.byref(executor))
    assert library("opapi").aclnnNeg(None, size, executor, POINTER(stream)) == 0
    assert launch("Neg", x, ours) == 0 == wait(stream)
    assert (ours.numpy()[0], built_in.numpy()[0]) == (101, -1)


def test_it_runs_in_stream_order_and_the_launch_does_not_wait(launch, hooks, stream):
    x, go = ready(ONES), threading.Event()

    def doubled(x):
        assert go.wait(60)
        x *= 2

    hooks["Changing"] = doubled
    before = ready(np.zeros(4, "f4"))
    source = ready(ONES * 7)
    call("aclrtMemcpyAsync", x.address, 16, source.address, 16, 3, stream)
    assert launch("Changing", x) == launch("Changing", x) == 0
    call("aclrtMemcpyAsync", before.address, 16, x.address, 16, 3, stream)
    go.set()
    assert wait(stream) == 0 and before.numpy().tolist() == [28] * 4


def test_a_waiter_that_keeps_the_gil_lends_it(launch, hooks, stream, held):
    hooks["Unary"] = lambda x, out: x + 1
    x = ready(ONES)
    assert launch("Unary", x, x) == 0
    with_the_gil = ctypes.PyDLL(str(HOME / "lib64" / "libascendcl.so"))
    assert with_the_gil.aclrtSynchronizeStream(POINTER(stream)) == 0 and x.numpy()[0] == 2


@pytest.mark.full_only
def test_without_the_gil_it_fails_in_time_and_writes_nothing_later(launch, hooks, stream):
    begun, ended = threading.Event(), threading.Event()

    def interrupted(x):
        begun.set()
        x.fill(ended.wait(60) + 1)

    hooks["Changing"] = interrupted
    x = ready(ONES)
    assert launch("Changing", x) == 0 and begun.wait(60)
    ctypes.PyDLL(None).sleep(13)
    assert wait(stream) == LAUNCH_FAILED and "A stand-in needs Python's GIL" in recent_error()
    ended.set()
    hooks["Changing"] = lambda x: x.fill(x[0] + 4)
    assert launch("Changing", x) == 0 == wait(stream) and x.numpy()[0] == 5


def test_a_slow_body_is_not_taken_for_a_stuck_stream(launch, hooks, stream, lower_limits):
    lower_limits(gate_patience_ns=10**7)
    hooks["Changing"] = lambda x: time.sleep(0.1)
    x = ready(ONES)
    assert launch("Changing", x) == 0 == wait(stream)


def test_a_graph_replays_it(launch, hooks, stream):
    hooks["Unary"] = lambda x, out: x * 2
    x = ready(ONES)
    call("aclmdlRICaptureBegin", stream, 2)
    assert launch("Unary", x, x) == 0
    graph = call("aclmdlRICaptureEnd", stream, ...)
    for _ in range(3):
        call("aclmdlRIExecuteAsync", graph, stream)
    assert wait(stream) == 0 and x.numpy()[0] == 8


def test_an_exception_fails_the_wait_with_its_traceback(launch, hooks, stream, capfd):
    def half_done(x):
        x[:2] = 9
        return {}["the missing key"]

    hooks["Changing"] = half_done
    x = ready(ONES)
    assert launch("Changing", x) == 0 and wait(stream) == LAUNCH_FAILED
    for text in (recent_error(), capfd.readouterr().err):
        for words in ("aclnnChanging", "KeyError", "in half_done", '{}["the missing key"]'):
            assert words in text
        assert "running.py" not in text
    hooks["Changing"] = lambda x: x.fill(x.sum())
    assert launch("Changing", x) == 0 == wait(stream) and x.numpy().tolist() == [4] * 4


MISTAKES = {
    "has shape (2,), and first has (4,)": lambda x, **_: (x[:2], x),
    "is complex64, and second is float32": lambda x, **_: (x * 3, x * 1j),
    "is object": lambda x, **_: (x, object()),
    "3 values were returned. Return 2: (first, second)": lambda x, **_: (x, x, x),
    "one ndarray was returned": lambda x, **_: x[:2],
    "read-only": lambda x, **_: x.fill(0),
    "SystemExit": lambda **_: sys.exit(),
}


@pytest.mark.parametrize("words", MISTAKES)
def test_a_wrong_body_says_what_is_wrong_and_writes_nothing(words, launch, hooks, stream):
    hooks["Pair"] = MISTAKES[words]
    tensors = [ready(ONES * each) for each in (1, 2, 3)]
    assert launch("Pair", *tensors) == 0 and wait(stream) == LAUNCH_FAILED
    assert words in recent_error() and [each.numpy()[0] for each in tensors] == [1, 2, 3]


def test_an_output_with_no_value(launch, stream):
    x = ready(ONES)
    assert launch("Silent", x, x) == 0 and wait(stream) == LAUNCH_FAILED
    assert "stand_ins.py:" in (text := recent_error()) and "no value was returned for out" in text


def test_a_body_that_waits_for_its_own_stream_is_told(launch, hooks, stream):
    told = []
    hooks["Changing"] = lambda x: told.extend(
        [c("aclrtSetDevice", 0), wait(stream), recent_error()]
    )
    x = ready(ONES)
    assert launch("Changing", x) == 0 == wait(stream)
    assert told[1] == 107000 and "would never end" in told[2]


def test_an_array_that_the_body_keeps_outlives_its_tensor(launch, hooks, stream):
    kept = []
    hooks["Changing"] = lambda x: kept.append(x)
    x = ready(np.arange(1 << 20, dtype="i4"))
    assert launch("Changing", x) == 0 == wait(stream)
    del x
    ready(np.zeros(1 << 20, "i4"))
    assert kept[0][-1] == (1 << 20) - 1


def test_phase_one_checks_nulls_dtypes_and_shapes(launch, hooks, stream):
    x, half = ready(ONES), ready(ONES.astype("f2"))
    assert launch("Halves", None, None, half) == 161001
    assert launch("Halves", x, None, half) == REFUSED and "x is DT_FLOAT" in recent_error()
    assert launch("Halves", half, half, half) == REFUSED and "[DT_INT32,]" in recent_error()

    def shapes(x, scale):
        if scale < 0:
            raise ValueError(f"scale is {scale} for {x.size} of {x.dtype}.")
        return x.shape * int(4 / scale)

    hooks.update(shapes=shapes, Shaped=lambda x, scale, out: x * scale)
    assert launch("Shaped", x, 4.0, x) == 0 == wait(stream) and x.numpy()[0] == 4
    assert launch("Shaped", x, 2.0, x) == REFUSED and "Give it shape [4, 4]" in recent_error()
    assert launch("Shaped", x, -1.0, x) == REFUSED and "-1.0 for 4 of float32" in recent_error()
    assert launch("Shaped", x, 0.0, x) == 561000 and "ZeroDivisionError" in recent_error()


def test_findings_see_it(launch, hooks, stream, found):
    hooks["Unary"] = lambda x, out: x
    x, out, other = ready(ONES), ready(ONES), call("aclrtCreateStream", ...)
    assert launch("Unary", x, out) == 0 == launch("Unary", out, x, on=other)
    assert wait(stream) == wait(other) == 0 and "aclnnUnary" in str(found[0])
    assert set(take(found)) == {"stream-race"}
    unwritten = aclsim.empty(4, "f4")
    assert launch("Unary", unwritten, out) == 0 == launch("Unary", x[:3], x[1:])
    assert wait(stream) == 0 and take(found) == ["uninitialized-read", "overlapping-output"]
    assert launch("Unary", Descriptor((5,), (1,), 0, x.address, (5,)), out) == REFUSED
    assert take(found) == ["out-of-bounds"]


def test_of_a_partial_tensor_only_the_changes_are_written(launch, hooks, stream, found):
    cache, other = ready(np.zeros(2, "u1")), call("aclrtCreateStream", ...)
    begun, go = threading.Event(), threading.Event()

    def first_element(x):
        begun.set()
        assert go.wait(60)
        x[0] = 5

    hooks["Cache"] = first_element
    assert launch("Cache", cache) == 0 and begun.wait(60)
    call("aclrtMemsetAsync", cache.address + 1, 1, 7, 1, other)
    assert wait(other) == 0
    go.set()
    assert wait(stream) == 0 and cache.numpy().tolist() == [5, 7]
    assert "stream-race" not in take(found)


def test_an_injected_fault_keeps_the_body_from_running(launch, hooks, stream):
    calls = []
    hooks["Changing"] = lambda x: calls.append(x)
    x = ready(ONES)
    with aclsim.configure(fault="launch:2"):
        assert [launch("Changing", x) for _ in range(3)] == [0] * 3
        assert wait(stream) == LAUNCH_FAILED and "injected fault" in recent_error()
    assert len(calls) == 2


def test_the_timeline_has_its_time(launch, hooks, stream, tmp_path):
    hooks["Changing"] = lambda x: time.sleep(0.05)
    x = ready(ONES)
    with aclsim.trace(tmp_path / "trace.json"):
        assert launch("Changing", x) == 0
    events = json.loads((tmp_path / "trace.json").read_text())["traceEvents"]
    assert max(each.get("dur", 0) for each in events if each["name"] == "aclnnChanging") >= 50_000
    assert wait(stream) == 0


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_runs_each_body_once(launch, hooks, stream):
    hooks["Changing"] = lambda x: x.fill(x[0] + 1)
    x = ready(ONES)
    for step in range(1, 6):
        assert [launch("Changing", x) for _ in range(10)] == [0] * 10
        if not (child := os.fork()):
            os._exit(int(wait(stream) != 0 or x.numpy()[0] != 1 + 10 * step))
        assert os.waitpid(child, 0)[1] == 0
    assert wait(stream) == 0 and x.numpy()[0] == 51
