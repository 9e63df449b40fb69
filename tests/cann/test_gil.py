"""A framework calls the runtime on one thread while another holds the GIL and waits for it."""

import ctypes
import sys
from pathlib import Path

import pytest
from other_thread import OtherThread
from support import run
from toolkit import build

import aclsim
from aclsim._generated.index import MODULES

from ops.sweep import through_c
from ops.sweep.calls import some_dtypes, typical_calls
from ops.sweep.declarations import declared
from ops.sweep.running import on_device, own_sample

CHANGES_ITS_DESCRIPTOR = "TransMatmulWeight"  # so it is planned beforehand, with another


@pytest.fixture(scope="module")
def helper_library(tmp_path_factory):
    return build(tmp_path_factory.mktemp("gil"), "other_thread.c", "-shared", "-fPIC", "-pthread")


@pytest.fixture
def other(helper_library, stream):
    thread = OtherThread(helper_library)
    assert thread.call(through_c.library("ascendcl").aclrtSetDevice, 0) == 0
    yield thread
    thread.end()


def test_every_runtime_and_descriptor_function_returns(helper_library):
    script = Path(__file__).with_name("fuzz_c.py")
    done = run(
        [sys.executable, script, 0, 20_000, helper_library],
        ACLSIM_SANITIZE="warn",
        ACLSIM_DEVICE_COUNT="2",
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-1000:]


class Rerouted:
    """A library whose calls go to the other thread. Phase one is first planned on this one."""

    def __init__(self, library, other, calls):
        self.library, self.other, self.calls = library, other, calls

    def __getattr__(self, name):
        function = getattr(self.library, name)

        def call(*arguments):
            if name.endswith("GetWorkspaceSize") and CHANGES_ITS_DESCRIPTOR not in name:
                assert function(*arguments) == 0
                assert self.library.aclDestroyAclOpExecutor(arguments[-1]._obj) == 0
            function.restype = getattr(call, "restype", ctypes.c_int)
            self.calls.add(name)
            return self.other.call(function, *arguments)

        return call


def test_both_phases_of_every_planned_operator_return(other, monkeypatch, found):
    plain, calls = through_c.library, set()
    tiling = declared()[CHANGES_ITS_DESCRIPTOR]
    assert through_c.status_of(tiling, own_sample(tiling), aclsim.malloc) == 0
    monkeypatch.setattr(through_c, "library", lambda name: Rerouted(plain(name), other, calls))
    for operator in declared().values():
        if operator.reference.own_sample:
            arguments = own_sample(operator)
        else:
            arguments = on_device(typical_calls(operator, some_dtypes(operator, 0)[0])[0])
        assert through_c.status_of(operator, arguments, aclsim.malloc) == 0, operator
    names = [declared()[name].c_name for name in MODULES]
    assert calls > {f"{name}{end}" for name in names for end in ("", "GetWorkspaceSize")}


def test_a_new_layout_is_planned_once_the_gil_is_free(other):
    x = through_c.word_of("Tensor", aclsim.zeros((3, 1, 7, 1, 11)))
    size, executor = ctypes.c_uint64(), ctypes.c_void_p()
    arguments = x, ctypes.byref(size), ctypes.byref(executor)
    assert not other.returns(
        through_c.library("opapi").aclnnInplaceLog1pGetWorkspaceSize, arguments, 1
    )
    assert other.yielding.has_answered(20) and executor
