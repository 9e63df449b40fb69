"""Notifies, and waits on and writes of a value."""

import ctypes
import json
import operator

import pytest
from by_address import says
from pyacl import made, rt
from signals import STREAM_TIMEOUT, TASK_TIMEOUT, filled, in_thread, peek
from support import python, take

import aclsim
from aclsim.acl._calls import WORD, outputs, status

GEQ, EQ, AND, NOR = range(4)
SET, ADD, OR, BIT_AND = 0, 1, 2, 4


@pytest.fixture
def soc_950():
    with aclsim.configure(soc="Ascend950PR"):
        yield


@pytest.fixture
def other(soc_950, stream):
    return made(rt.create_stream())


def counting_notify():
    return made(outputs("aclrtCntNotifyCreate", notify=WORD, flag=0))


def record_count(notify, stream, mode, value):
    info = (ctypes.c_uint32 * 2)(mode, value)
    return status("aclrtCntNotifyRecord", notify=notify, stream=stream, info=info)


def wait_for_count(notify, stream, mode, value, clears=False, timeout=0):
    info = (ctypes.c_uint32 * 4)(mode, value, timeout, clears)
    return status("aclrtCntNotifyWaitWithTimeout", notify=notify, stream=stream, info=info)


def is_held_up(stream):
    code = rt.synchronize_stream_with_timeout(stream, 10)
    assert code in (0, STREAM_TIMEOUT)
    return code != 0


class Notify:
    names = "record notify", "wait for notify"

    def __init__(self):
        self.handle = made(rt.create_notify(0))

    def give(self, stream, _round):
        return rt.record_notify(self.handle, stream)

    def wait(self, stream, _round):
        return rt.wait_and_reset_notify(self.handle, stream, 0)


class Count:
    names = "record count", "wait for count"

    def __init__(self):
        self.handle = counting_notify()

    def give(self, stream, _round):
        return record_count(self.handle, stream, ADD, 1)

    def wait(self, stream, round_):
        return wait_for_count(self.handle, stream, 3, round_)


class Value:
    names = "write value", "wait for value"

    def __init__(self):
        self.address = filled()

    def give(self, stream, round_):
        return rt.value_write(self.address, round_, 0, stream)

    def wait(self, stream, round_):
        return rt.value_wait(self.address, round_, GEQ, stream)


every_signal = pytest.mark.parametrize("kind", [Notify, Count, Value])


@every_signal
@pytest.mark.parametrize("waits_first", [False, True])
def test_two_streams_take_turns(mode, other, stream, kind, waits_first):
    full, empty, slot, results = kind(), kind(), filled(), filled(0, 160)

    def produce():
        for turn in range(1, 21):
            assert rt.memset_async(slot, 8, turn, 8, stream) == 0
            assert [full.give(stream, turn), empty.wait(stream, turn)] == [0, 0]

    def consume():
        for turn in range(1, 21):
            assert full.wait(other, turn) == 0
            assert rt.memcpy_async(results + 8 * (turn - 1), 8, slot, 8, 3, other) == 0
            assert empty.give(other, turn) == 0

    for queue in (consume, produce) if waits_first else (produce, consume):
        queue()
    assert rt.synchronize_device() == 0
    assert [peek(results + 8 * index) for index in range(20)] == list(range(1, 21))


@every_signal
def test_work_after_the_signal_is_not_ordered_by_it(other, stream, kind, found):
    signal, slot = kind(), filled()
    assert [signal.give(stream, 1), rt.memset_async(slot, 8, 1, 8, stream)] == [0, 0]
    assert [signal.wait(other, 1), rt.memset_async(slot, 8, 2, 8, other)] == [0, 0]
    assert [rt.synchronize_device(), take(found)] == [0, ["stream-race"]]


@every_signal
def test_a_wait_that_nothing_answers_is_named_and_can_be_aborted(other, kind, lower_limits):
    lower_limits(gate_patience_ns=10**7)
    assert kind().wait(other, 1) == 0
    assert rt.synchronize_stream(other) == STREAM_TIMEOUT
    assert says(kind.names[1], "test_notifies.py")
    assert [rt.stream_abort(other), rt.synchronize_stream(other)] == [0, 0]


@every_signal
def test_another_thread_s_signal_ends_a_wait(mode, other, stream, kind):
    signal = kind()
    assert signal.wait(other, 1) == 0
    with in_thread(rt.synchronize_stream, other) as results:
        assert is_held_up(other) and signal.give(stream, 1) == 0
    assert results == [0]


@every_signal
def test_the_timeline_joins_a_signal_to_its_wait(other, stream, kind, tmp_path):
    signal = kind()
    with aclsim.trace(tmp_path / "t.json"):
        assert [signal.wait(other, 1), signal.give(stream, 1), rt.synchronize_device()] == [0] * 3
    events = json.loads((tmp_path / "t.json").read_text())["traceEvents"]
    tracks = {event["name"]: event["tid"] for event in events if event["ph"] == "X"}
    ends = {event["ph"]: event["tid"] for event in events if event["ph"] in "sf"}
    assert [ends["s"], ends["f"]] == [tracks[name] for name in kind.names]


def test_a_wait_for_a_notify_runs_out(other, stream):
    assert rt.wait_and_reset_notify(made(rt.create_notify(0)), stream, 1) == 0
    assert wait_for_count(counting_notify(), other, 1, 5, timeout=1) == 0
    assert [rt.synchronize_stream(each) for each in (stream, other)] == [TASK_TIMEOUT] * 2
    assert rt.synchronize_device() == 0


def test_a_notify_is_reset_by_a_wait_or_by_the_host(stream):
    notify = Notify()
    assert [notify.give(0, 1), notify.wait(stream, 1), rt.synchronize_device()] == [0] * 3
    assert [notify.wait(stream, 2), is_held_up(stream)] == [0, True]
    assert [notify.give(0, 2), notify.give(0, 3), rt.synchronize_device()] == [0] * 3
    assert rt.notify_batch_reset([notify.handle]) == 0
    assert [notify.wait(stream, 3), is_held_up(stream)] == [0, True]
    assert [notify.give(0, 3), rt.destroy_notify(notify.handle), rt.synchronize_device()] == [0] * 3


def test_two_records_with_no_wait_between_count_as_one_and_draw_a_notice():
    done = python(
        """
        from aclsim.acl import rt
        rt.set_device(0)
        notify, _ = rt.create_notify(0)
        print(*(rt.record_notify(notify, 0) for _ in range(3)))
        for _ in range(2):
            rt.wait_and_reset_notify(notify, 0, 0)
            print(rt.synchronize_stream_with_timeout(0, 20))
        """
    )
    assert (done.returncode, done.stdout) == (0, f"0 0 0\n0\n{STREAM_TIMEOUT}\n")
    assert done.stderr.count("[notify-overrun]") == 1


def test_bad_notifies_and_values(stream):
    first, second, word = made(rt.create_notify(0)), made(rt.create_notify(1)), filled(0, 16)
    assert made(rt.get_notify_id(first)) != made(rt.get_notify_id(second))
    assert rt.create_notify(2)[1] == 107000 and says("flag is 2")
    assert [rt.destroy_notify(second), rt.record_notify(second, stream)] == [0, 107017]
    assert rt.notify_batch_reset([first, second]) == 107017 and says("notifies[1]")
    assert outputs("aclrtCntNotifyCreate", notify=WORD, flag=0)[1] == 207000
    for address in (word + 4, made(rt.malloc_host(8))):
        assert rt.value_write(address, 1, 0, stream) == 107000 and says("devAddr is")
    assert [rt.value_write(word, 1, 1, stream), rt.value_wait(word, 1, 4, stream)] == [107000] * 2
    assert [rt.set_device(1), rt.wait_and_reset_notify(first, 0, 0)] == [0, 107000]
    assert [rt.record_notify(first, 0), rt.set_device(0)] == [0, 0]
    assert [rt.wait_and_reset_notify(first, stream, 0), rt.synchronize_stream(stream)] == [0, 0]


@pytest.mark.parametrize(
    ("how", "change"),
    [(SET, lambda _, b: b), (ADD, operator.add), (OR, operator.or_), (BIT_AND, operator.and_)],
)
def test_each_way_to_change_a_count(other, how, change):
    notify = counting_notify()
    assert [record_count(notify, other, SET, 12), record_count(notify, other, how, 10)] == [0, 0]
    assert wait_for_count(notify, other, 1, change(12, 10), clears=True) == 0
    assert [wait_for_count(notify, other, 1, 0), rt.synchronize_stream(other)] == [0, 0]


@pytest.mark.parametrize(
    ("how", "unmet", "met"), [(0, 6, 5), (1, 7, 6), (2, 6, 7), (3, 5, 6), (4, 12, 14)]
)
def test_each_way_to_wait_for_a_count_of_6(other, stream, how, unmet, met):
    notify = counting_notify()
    assert [record_count(notify, stream, SET, unmet), rt.synchronize_stream(stream)] == [0, 0]
    assert [wait_for_count(notify, other, how, 6), is_held_up(other)] == [0, True]
    assert [record_count(notify, stream, SET, met), rt.synchronize_stream(other)] == [0, 0]


@pytest.mark.parametrize(
    ("how", "unmet", "met"),
    [(GEQ, 5, 6), (GEQ, 2**64 - 1, 2**40), (EQ, 7, 6), (AND, 9, 2), (NOR, 2**64 - 7, 2**64 - 8)],
)
def test_each_way_to_wait_for_a_value_of_6(stream, how, unmet, met):
    word = filled()
    assert [rt.value_write(word, unmet, 0, 0), rt.synchronize_stream(0)] == [0, 0]
    assert [rt.value_wait(word, 6, how, stream), is_held_up(stream)] == [0, True]
    assert [rt.value_write(word, met, 0, 0), rt.synchronize_stream(stream)] == [0, 0]


@pytest.mark.parametrize("writer", ["queued fill", "blocking fill"])
def test_any_write_of_the_word_ends_a_wait(mode, stream, writer):
    word, slot = filled(), filled()
    assert [rt.value_wait(word, 1, AND, stream), rt.memset_async(slot, 8, 2, 8, stream)] == [0, 0]
    if writer == "queued fill":
        assert [rt.memset_async(slot, 8, 1, 8, 0), rt.memset_async(word, 8, 1, 8, 0)] == [0, 0]
    else:
        assert rt.memset(word, 8, 1, 8) == 0
    assert [rt.synchronize_stream(stream), peek(slot)] == [0, 2]


def test_a_write_of_a_value_is_judged_as_any_other(stream, found):
    word = filled()
    assert [rt.value_write(word, 1, 0, stream), rt.memset_async(word, 8, 2, 8, 0)] == [0, 0]
    assert [rt.synchronize_device(), take(found)] == [0, ["stream-race"]]
