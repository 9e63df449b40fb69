"""Host functions, report threads, and the callbacks for failures, streams and aborts."""

import ctypes
import gc
import threading
import weakref
from contextlib import contextmanager

import pytest
from by_address import hold_back, says
from pyacl import made, rt
from signals import COPY_FAILED, STREAM_TIMEOUT, filled, peek, queue_a_failure
from support import python, take

from aclsim import acl
from aclsim.acl._calls import c_text, status

NO_BLOCK, BLOCK = 0, 1
UP, DOWN = 1, 2
BAD_STREAM, BAD_THREAD, NO_THREAD, REPORT_TIMEOUT = 107011, 107012, 107015, 507012
_kept = []


def in_c(function, *parameters, result=None):
    _kept.append(ctypes.CFUNCTYPE(result, *parameters)(function))
    return ctypes.cast(_kept[-1], ctypes.c_void_p).value


def launch_host_function(stream, function, data=0):
    return status(
        "aclrtLaunchHostFunc", stream=stream, fn=in_c(function, ctypes.c_uint64), data=data
    )


@contextmanager
def report_thread(stream):
    ended = threading.Event()

    def serve(_):
        while not ended.is_set():
            rt.process_report(5)

    thread = made(acl.util.start_thread(serve, []))
    try:
        assert rt.subscribe_report(thread, stream) == 0
        yield thread
        assert rt.unsubscribe_report(thread, stream) == 0
    finally:
        ended.set()
        assert acl.util.stop_thread(thread) == 0


@pytest.fixture(params=["host function", "report"])
def launch(request, stream):
    """Queues a function that blocks the stream, in either way."""
    if request.param == "host function":
        yield lambda function: launch_host_function(stream, function)
    else:
        with report_thread(stream):
            yield lambda function: rt.launch_callback(function, [], BLOCK, stream)


def test_a_callback_reads_what_came_before_and_feeds_what_comes_after(stream, launch, held):
    source, target, threads = filled(20), filled(), []
    host = made(rt.malloc_host(8))

    def add_one(_):
        threads.append(threading.get_ident())
        ctypes.memset(host, ctypes.string_at(host, 1)[0] + 1, 8)

    assert rt.memcpy_async(host, 8, source, 8, DOWN, stream) == 0
    assert [launch(add_one) for _ in range(3)] == [0] * 3
    assert rt.memcpy_async(target, 8, host, 8, UP, stream) == 0
    assert [rt.synchronize_stream(stream), peek(target)] == [0, 23]
    assert len(threads) == 3 and threading.get_ident() not in threads


def test_a_callback_runs_with_no_wait_and_holds_up_its_stream(stream, launch, held):
    entered, may_return = threading.Event(), threading.Event()
    assert launch(lambda _: (entered.set(), may_return.wait(60))) == 0
    assert entered.wait(60)
    assert rt.synchronize_stream_with_timeout(stream, 5) == STREAM_TIMEOUT
    may_return.set()
    assert rt.synchronize_stream(stream) == 0


def test_a_callback_comes_after_its_own_stream_s_work_and_no_other_s(stream, found):
    own, foreign, other, codes = filled(), filled(), made(rt.create_stream()), []
    assert [rt.memset_async(own, 8, 1, 8, stream), rt.memset_async(foreign, 8, 1, 8, other)] == [
        0,
        0,
    ]
    assert launch_host_function(stream, lambda data: codes.append(peek(data)), own) == 0
    assert [rt.synchronize_stream(stream), codes, take(found)] == [0, [1], []]
    assert launch_host_function(stream, peek, foreign) == 0
    assert [rt.synchronize_stream(stream), take(found)] == [0, ["missing-sync"]]


def test_a_callback_that_waits_for_its_own_stream_is_refused(stream):
    seen = []

    def wait(_):
        seen.extend([rt.synchronize_stream(stream), acl.get_recent_err_msg()])

    assert [launch_host_function(stream, wait), rt.synchronize_stream(stream)] == [0, 0]
    assert seen[0] == 107000 and "would never end" in seen[1]


def test_a_report_that_does_not_block_waits_for_its_thread(stream):
    target, seen, thread = filled(), [], threading.get_ident()
    assert rt.subscribe_report(thread, stream) == 0
    assert [rt.launch_callback(seen.append, [n], NO_BLOCK, stream) for n in range(3)] == [0] * 3
    assert rt.memset_async(target, 8, 1, 8, stream) == 0
    assert [rt.synchronize_stream(stream), peek(target), seen] == [0, 1, []]
    assert [rt.process_report(-1), seen] == [0, [[0], [1], [2]]]
    assert [rt.process_report(1), rt.unsubscribe_report(thread, stream)] == [REPORT_TIMEOUT, 0]


def test_a_wait_for_a_report_that_nobody_processes_ends(stream, lower_limits):
    lower_limits(gate_patience_ns=10**7)
    other, seen = made(rt.create_stream()), []
    for each, thread in ((stream, threading.get_ident()), (other, 12345)):
        assert rt.subscribe_report(thread, each) == 0
        assert rt.launch_callback(seen.append, each, BLOCK, each) == 0
    assert rt.synchronize_stream(stream) == 107000 and says("only this thread")
    assert rt.synchronize_stream(other) == STREAM_TIMEOUT and says(
        "report thread", "test_callbacks.py"
    )
    assert [rt.process_report(-1), rt.stream_abort(other), rt.synchronize_device()] == [0, 0, 0]
    assert seen == [stream]


def test_bad_subscriptions(stream):
    other = made(rt.create_stream())
    assert rt.launch_callback(print, [], BLOCK, stream) == NO_THREAD
    assert [rt.process_report(1), rt.process_report(0)] == [BAD_THREAD, 100000]
    assert rt.unsubscribe_report(7, stream) == BAD_STREAM
    assert [rt.subscribe_report(7, stream), rt.subscribe_report(8, stream)] == [0, BAD_STREAM]
    assert rt.unsubscribe_report(8, stream) == BAD_THREAD
    assert rt.launch_callback(print, [], 2, stream) == 100000 and says("blockType is 2")
    assert launch_host_function(stream, id) == BAD_STREAM
    assert [launch_host_function(other, id), rt.subscribe_report(7, other)] == [0, BAD_STREAM]
    assert status("aclrtLaunchHostFunc", stream=other, fn=8, data=0) == 107000 and says("no code")
    assert [rt.synchronize_stream(other), rt.set_device(1)] == [0, 0]
    assert rt.subscribe_report(7, 0) == BAD_THREAD and says("device 0")
    with pytest.raises(TypeError, match="fn is 3"):
        rt.launch_callback(3, [], BLOCK, stream)


def test_a_callback_s_data_lives_until_it_has_run(stream):
    data, seen = {"kept"}, []
    alive = weakref.ref(data)
    assert rt.subscribe_report(threading.get_ident(), stream) == 0
    assert rt.launch_callback(seen.extend, data, BLOCK, stream) == 0
    del data
    gc.collect()
    assert [rt.process_report(-1), rt.synchronize_stream(stream), seen] == [0, 0, ["kept"]]
    assert alive() is None


def test_an_abort_drops_queued_callbacks(stream, launch):
    seen = []
    hold_back(stream)
    assert [launch(seen.append), rt.stream_abort(stream), rt.synchronize_stream(stream)] == [0] * 3
    assert seen == []


def test_a_report_that_is_never_processed_draws_a_notice():
    done = python(
        """
        import threading
        from aclsim.acl import rt
        rt.set_device(0)
        rt.subscribe_report(threading.get_ident(), 0)
        rt.launch_callback(print, "ran", 0, 0)
        print(rt.synchronize_stream(0), rt.unsubscribe_report(threading.get_ident(), 0))
        """
    )
    assert (done.returncode, done.stdout) == (0, "0 0\n")
    assert done.stderr.count("[callback-lost]") == 1


def test_a_child_process_does_not_wait_for_its_parent_s_callback():
    done = python(
        """
        import os, threading
        from aclsim.acl import rt, util
        entered, forked = threading.Event(), threading.Event()
        rt.set_device(0)
        subscribed = threading.Event()
        thread, _ = util.start_thread(lambda _: (subscribed.wait(), rt.process_report(-1)), [])
        rt.subscribe_report(thread, 0)
        subscribed.set()
        rt.launch_callback(lambda _: (entered.set(), forked.wait()), [], 1, 0)
        entered.wait()
        if not os.fork():
            os._exit(10 + bool(rt.synchronize_stream(0)))
        forked.set()
        print(os.waitstatus_to_exitcode(os.wait()[1]), rt.synchronize_stream(0))
        """
    )
    assert (done.returncode, done.stdout) == (0, "10 0\n"), done.stderr


def test_an_exception_callback_is_told_which_task_failed_before_the_wait_is(stream, held):
    fields = ["task_id", "stream_id", "thread_id", "device_id", "error_code"]
    getters = [getattr(rt, f"get_{field}_from_exception_info") for field in fields]
    seen = []
    assert rt.set_exception_info_callback(lambda i: seen.append([i, *(g(i) for g in getters)])) == 0
    assert rt.memset_async(filled(), 8, 1, 8, stream) == 0
    queue_a_failure(stream)
    task, number = made(rt.get_thread_last_task_id()), made(rt.stream_get_id(stream))
    assert rt.synchronize_stream(stream) == COPY_FAILED
    ((info, *told),) = seen
    assert told == [task, number, threading.get_native_id(), 0, COPY_FAILED]
    assert {getter(stale) for getter in getters for stale in (info, 0)} == {2**32 - 1}
    assert rt.set_exception_info_callback(None) == 0
    queue_a_failure(stream)
    assert [rt.synchronize_stream(stream), len(seen)] == [COPY_FAILED, 1]


def test_each_registered_exception_callback_is_called_once(stream):
    seen = []
    first, second = (in_c(lambda _, n=n: seen.append(n), ctypes.c_uint64) for n in (1, 2))
    for function in (first, first, second):
        assert status("aclrtExceptionInfoCallbackRegister", callback=function) == 0
    for function, total in ((first, [1, 2]), (second, [1, 2, 2])):
        queue_a_failure(stream)
        assert [rt.synchronize_stream(stream), sorted(seen)] == [COPY_FAILED, total]
        assert status("aclrtExceptionInfoCallbackUnregister", callback=function) == 0


@contextmanager
def registered(registrar, function):
    assert status(registrar, name=c_text("test"), callback=function, data=5) == 0
    try:
        assert status(registrar, name=c_text("test"), callback=function, data=5) == 107000
        yield
    finally:
        assert status(registrar, name=c_text("test"), callback=0, data=0) == 0


def test_a_stream_callback_sees_each_stream_while_it_lives(stream):
    seen = []

    def note(handle, state, data):
        seen.append((handle, state, data, rt.stream_get_id(handle)[1]))

    function = in_c(note, ctypes.c_uint64, ctypes.c_int32, ctypes.c_uint64)
    with registered("aclrtRegStreamStateCallback", function):
        other = made(rt.create_stream())
        assert rt.destroy_stream(other) == 0
    assert rt.destroy_stream(stream) == 0
    assert seen == [(other, 1, 5, 0), (other, 2, 5, 0)]


@pytest.mark.parametrize(("answer", "stages", "code"), [(0, [0, 1], 0), (9, [0], 507000)])
def test_an_abort_callback_runs_before_and_after_and_may_refuse(stream, answer, stages, code):
    seen = []

    def note(*arguments):
        seen.append(arguments)
        return answer

    function = in_c(note, *[ctypes.c_int32] * 3, ctypes.c_uint64, result=ctypes.c_int32)
    hold_back(stream)
    with registered("aclrtSetDeviceTaskAbortCallback", function):
        assert rt.device_task_abort(0, 70) == code
    assert seen == [(0, stage, 70, 5) for stage in stages]
    assert rt.synchronize_stream_with_timeout(stream, 5) == (STREAM_TIMEOUT if code else 0)
