"""Attributes, failure modes, aborts, timed waits and the last error."""

import time

import pytest
from by_address import hold_back, says
from pyacl import made, rt
from signals import (
    COPY_FAILED,
    STREAM_TIMEOUT,
    TASK_TIMEOUT,
    filled,
    in_thread,
    peek,
    queue_a_failure,
)
from support import take

import aclsim
from aclsim.acl._calls import INT, UNSIGNED, In32Bits, outputs, status

pytestmark = pytest.mark.usefixtures("afresh")
SYNC, TIME_LINE, STOP_ON_FAILURE = 1, 8, 1


def test_a_stream_tells_its_id_flags_and_priority(stream):
    before = made(rt.get_stream_available_num())
    other = made(rt.create_stream_with_config(5, 3))
    assert made(rt.get_stream_available_num()) == before - 1
    assert len({made(rt.stream_get_id(each)) for each in (0, stream, other)}) == 3
    for function, value in (("aclrtStreamGetFlags", 3), ("aclrtStreamGetPriority", 5)):
        assert outputs(function, stream=other, value=UNSIGNED) == (value, 0)
        assert outputs(function, stream=0, value=UNSIGNED) == (0, 0)
        assert status(function, stream=other, value=0) == 100000
    assert outputs("aclrtDeviceGetStreamPriorityRange", least=INT, greatest=INT) == (7, 0, 0)
    assert rt.destroy_stream(other) == 0
    assert rt.stream_get_id(other)[1] == 107017


@pytest.mark.parametrize(
    ("attribute", "key", "given", "code", "read"),
    [
        (1, "failureMode", 1, 0, 1),
        (2, "overflowSwitch", 1, 0, 1),
        (2, "overflowSwitch", 2, 107000, 0),
        (3, "userCustomTag", 2**32 - 1, 0, 2**32 - 1),
        (4, "reserved", [1], 0, [1, 0, 0, 0]),
        (4, "reserved", [2], 107000, [0, 0, 0, 0]),
        (5, "reserved", [3], 0, [3, 0, 0, 0]),
        (5, "reserved", [99], 0, [7, 0, 0, 0]),
    ],
)
def test_attributes_are_read_back_until_the_context_ends(stream, attribute, key, given, code, read):
    fresh = rt.get_stream_attribute(0, attribute)
    for each in (stream, 0):
        assert rt.set_stream_attribute(each, attribute, {key: given}) == code
        assert rt.get_stream_attribute(each, attribute) == ({key: read}, 0)
    assert [rt.reset_device(0), rt.set_device(0)] == [0, 0]
    assert rt.get_stream_attribute(0, attribute) == fresh


def test_bad_attributes(stream):
    assert rt.set_stream_attribute(stream, 6, {"reserved": [0]}) == 107000
    assert rt.get_stream_attribute(stream, 0)[1] == 107000
    with pytest.raises(TypeError, match="failureMode"):
        rt.set_stream_attribute(stream, 1, {})
    assert [rt.set_stream_failure_mode(stream, mode) for mode in (0, 1, 1, 0)] == [0, 0, 0, 207000]
    with aclsim.configure(soc="Ascend310P3"):
        assert rt.set_stream_attribute(stream, 5, {"reserved": [1]}) == 207000
        assert [rt.stream_abort(stream), rt.device_task_abort(0, 0)] == [207000] * 2


def test_by_default_a_stream_goes_on_after_a_failure(stream, held):
    after = filled()
    queue_a_failure(stream)
    assert rt.memset_async(after, 8, 1, 8, stream) == 0
    assert [rt.synchronize_stream(stream), rt.synchronize_stream(stream)] == [COPY_FAILED, 0]
    assert peek(after) == 1


@pytest.mark.parametrize("recovery", ["abort", "reset"])
def test_stop_on_failure_stops_the_whole_context(stream, held, recovery):
    own = made(rt.get_context())
    assert rt.set_stream_failure_mode(stream, STOP_ON_FAILURE) == 0
    other, before, after, beside = made(rt.create_stream()), filled(), filled(), filled()
    assert rt.memset_async(before, 8, 1, 8, other) == 0
    queue_a_failure(other)
    assert rt.memset_async(after, 8, 1, 8, other) == 0
    assert rt.memset_async(beside, 8, 1, 8, stream) == 0
    assert rt.synchronize_stream(other) == COPY_FAILED
    assert says("injected fault", "its context stops")
    for each in (stream, other, 0, made(rt.create_stream())):
        assert rt.synchronize_stream(each) == COPY_FAILED
        assert rt.memset_async(after, 8, 1, 8, each) == COPY_FAILED
    assert says("stop on failure", "signals.py")
    assert [peek(before), peek(after), peek(beside)] == [1, 0, 0]
    made(rt.create_context(0))
    assert [rt.memset_async(after, 8, 2, 8, 0), rt.synchronize_device()] == [0, 0]
    assert rt.set_context(own) == 0
    if recovery == "abort":
        assert rt.device_task_abort(0, 0) == 0
    else:
        assert [rt.reset_device(0), rt.set_device(0)] == [0, 0]
    assert [rt.memset_async(after, 8, 3, 8, 0), rt.synchronize_device(), peek(after)] == [0, 0, 3]


def test_abort_drops_queued_work_and_leaves_the_stream_usable(stream):
    target = filled()
    hold_back(stream)
    assert rt.memset_async(target, 8, 1, 8, stream) == 0
    assert [rt.stream_abort(stream), rt.synchronize_stream(stream), peek(target)] == [0, 0, 0]
    assert rt.memset_async(target, 8, 2, 8, stream) == 0
    assert [rt.synchronize_stream(stream), peek(target)] == [0, 2]


@pytest.mark.parametrize("code", [107023, 107022])
def test_abort_ends_a_wait_in_progress(stream, code):
    results = [0]
    while results == [0]:  # the abort came before the wait
        hold_back(stream)
        with in_thread(rt.synchronize_stream, stream) as results:
            time.sleep(0.02)
            assert (rt.stream_abort(stream) if code == 107023 else rt.device_task_abort(0, 0)) == 0
    assert results == [code]


def test_a_stopped_stream_runs_nothing_until_it_is_aborted(stream, held):
    target = filled()
    assert rt.memset_async(target, 8, 1, 8, stream) == 0
    assert [status("aclrtStreamStop", stream=each) for each in (0, stream)] == [107000, 0]
    assert [rt.synchronize_stream(stream), rt.memset_async(target, 8, 1, 8, stream)] == [107035] * 2
    assert [rt.stream_abort(stream), rt.synchronize_stream(stream), peek(target)] == [0, 0, 0]
    assert [status("aclrtStreamStop", stream=stream), rt.destroy_stream(stream)] == [0, 0]


def test_timed_host_waits(stream):
    gate, end = hold_back(stream), made(rt.create_event())
    assert rt.record_event(end, stream) == 0
    for timeout, codes in ((0, [107000] * 2), (-2, [107000] * 2), (5, [507047, STREAM_TIMEOUT])):
        assert [
            rt.synchronize_event_with_timeout(end, timeout),
            rt.synchronize_device_with_timeout(timeout),
        ] == codes
    assert (rt.query_event(end), rt.query_event_wait_status(gate)) == ((1, 0), (1, 0))
    assert rt.record_event(gate, 0) == 0
    assert rt.synchronize_event_with_timeout(end, 60_000) == 0
    assert rt.synchronize_device_with_timeout(-1) == 0
    assert (rt.query_event(end), rt.query_event_wait_status(gate)) == ((0, 0), (0, 0))


def test_a_stream_s_wait_runs_out_and_orders_nothing(stream, found):
    named, inherited, patient = stream, made(rt.create_stream()), made(rt.create_stream())
    event, target = made(rt.create_event_with_flag(SYNC)), filled()

    def wait(each, timeout):
        return status("aclrtStreamWaitEventWithTimeout", stream=each, event=event, t=timeout)

    assert [wait(named, In32Bits(-1)), wait(named, 1), wait(patient, 0)] == [107000, 0, 0]
    assert status("aclrtSetOpWaitTimeout", timeout=1) == 0
    assert rt.stream_wait_event(inherited, event) == 0
    assert rt.memset_async(target, 8, 1, 8, 0) == rt.memset_async(target, 8, 1, 8, named) == 0
    assert [rt.synchronize_stream(each) for each in (named, inherited)] == [TASK_TIMEOUT] * 2
    assert says("wait for event", "timeout of 1 s")
    assert take(found) == ["stream-race"]
    assert rt.stream_query(patient) == (1, 0)
    assert [rt.record_event(event, 0), rt.synchronize_device()] == [0, 0]


def test_event_ids_timestamps_and_count(stream, held):
    before = made(rt.get_event_avail_num())
    first, second = (made(rt.create_event_with_flag(TIME_LINE)) for _ in range(2))
    assert made(rt.get_event_avail_num()) == before - 2
    assert made(rt.get_event_id(first)) != made(rt.get_event_id(second))
    assert rt.event_get_timestamp(first)[1] == 507000
    gate, start = hold_back(stream), time.monotonic_ns() // 1000
    assert rt.record_event(first, stream) == rt.record_event(second, stream) == 0
    assert made(rt.get_thread_last_task_id()) == 3
    assert rt.event_get_timestamp(first)[1] == 107006
    assert [rt.record_event(gate, 0), rt.synchronize_stream(stream)] == [0, 0]
    early, late = made(rt.event_get_timestamp(first)), made(rt.event_get_timestamp(second))
    assert start <= early <= late <= time.monotonic_ns() // 1000
    assert made(rt.event_elapsed_time(first, second)) * 1000 == pytest.approx(late - early, abs=1.1)
    reusable = made(rt.create_event_ex_with_flag(SYNC))
    assert [rt.query_event(reusable)[1], rt.query_event_wait_status(reusable)[1]] == [207000] * 2


def test_the_last_error_is_the_thread_s_latest_from_the_inner_layer(stream):
    assert [rt.set_device(9), rt.free(0), rt.set_device(0)] == [107001, 100000, 0]
    with in_thread(rt.peek_at_last_error, 0) as results:
        assert [rt.peek_at_last_error(0), rt.get_last_error(1)] == [107001, 100000]
    assert results == [0]
    assert [rt.get_last_error(0), rt.get_last_error(0)] == [107001, 0]
