"""The runtime's rules, through pyACL. The C libraries call the same functions."""

import ctypes
import mmap
import re
import sys
import threading

import numpy as np
import pytest
from pyacl import made, rt
from support import ROOT, command, python, take

import aclsim
from aclsim import acl

pytestmark = pytest.mark.usefixtures("afresh")
SYNC, TIME_LINE = 1, 8


def test_import_acl_works_only_under_the_toolkit():
    assert "No module named 'acl'" in python("import acl").stderr
    done = command("run", sys.executable, ROOT / "examples" / "pyacl_round_trip.py")
    assert (done.stdout, done.stderr) == ("Ascend910B3: b'hello, \\x00\\x00\\x00\\x00\\x00'\n", "")


def test_init_and_finalize(tmp_path):
    config = tmp_path / "acl.json"
    assert [acl.finalize(), acl.finalize(), acl.init(str(config))] == [0, 100037, 100003]
    config.write_text("{")
    assert acl.init(str(config)) == 100006
    config.write_text('{"defaultDevice": {"default_device": "7"}}')
    assert acl.init(str(config)) == 500001
    config.write_text('{"defaultDevice": {"default_device": "1"}, "err_msg_mode": "1"}')
    assert [acl.init(str(config)), acl.init("ignored")] == [0, 100002]
    assert rt.get_device() == (1, 0)
    thread = threading.Thread(target=rt.free, args=(0,))
    thread.start()
    thread.join()
    assert "devPtr is a null pointer" in acl.get_recent_err_msg()
    assert [acl.finalize(), acl.init(), acl.init(config)] == [0, 100000, 0]


def test_utilities():
    assert acl.get_version() == (1, 17, 0, 0) and rt.get_run_mode() == (1, 0)
    sizes = {-1: 0, 0: 4, 13: 0, 17: 16, 29: 1, 33: 4, 37: 1, 38: 8, 99: 8}
    assert {dtype: acl.data_type_size(dtype) for dtype in sizes} == sizes
    halves = {1.0: 0x3C00, 6e-8: 1, 1e9: 0x7BFF, -np.inf: 0xFBFF, np.nan: 0x7BFF, 2049.0: 0x6800}
    assert [acl.float_to_float16(value) for value in halves] == list(halves.values())
    floats = {1: 2.0**-24, 0x7C00: 65536, 0xFC00: -65536, 0x7E00: 98304}
    assert {bits: acl.float16_to_float(bits) for bits in floats} == floats


def test_messages_pile_up_and_are_cleared_by_reading():
    assert acl.get_recent_err_msg() is None
    rt.free(0)
    rt.set_device(5)
    first, traceback, second = acl.get_recent_err_msg().splitlines()
    assert re.match(r"\[PID: \d+\] \S+ \w+\(EH0008\): aclrtFree", first)
    assert traceback.startswith("TraceBack") and second.startswith(" " * 8 + "aclrtSetDevice")
    assert acl.get_recent_err_msg() is None


def test_contexts():
    assert [rt.get_device()[1], rt.get_context()[1], rt.synchronize_device()] == [107002] * 3
    assert [rt.malloc(4, 0)[1], rt.malloc_host(4)[1], rt.create_event()[1]] == [107002] * 3
    assert [rt.set_device(-1), rt.set_device(2), rt.create_context(2)[1]] == [107001] * 3
    explicit = made(rt.create_context(1))
    assert rt.get_context(0) == (explicit, 0) and rt.reset_device(1) == 507007
    assert rt.set_device(0) == rt.set_device(0) == 0
    default, stream = made(rt.get_context()), made(rt.create_stream())
    assert default != explicit and rt.destroy_context(default) == 107002
    assert rt.set_context(explicit) == 0 and rt.get_device() == (1, 0)
    assert [rt.destroy_stream(stream), rt.synchronize_stream(stream)] == [107003, 0]
    assert [rt.destroy_context(each) for each in (explicit, explicit, 0)] == [0, 107002, 100000]
    assert rt.get_device()[1] == 107002
    assert [rt.set_context(each) for each in (explicit, 0, default)] == [107000, 100000, 0]
    assert rt.reset_device(0) == rt.synchronize_stream(stream) == rt.reset_device(0) == 0
    assert [rt.get_device()[1], rt.synchronize_stream(stream)] == [107002, 107017]
    assert rt.set_device(0) == rt.set_device(0) == rt.reset_device_force(0) == 0
    assert rt.reset_device_force(0) == 507007


def test_allocation(stream, found):
    assert [rt.malloc(size, 0)[1] for size in (0, 2**64 - 1, -1, 2**60)] == [100000] * 3 + [207001]
    before = rt.get_mem_info(1)[0]
    memory, host = made(rt.malloc(4096, 99)), made(rt.malloc_host(4))
    assert memory % 64 == 0 and 4096 + 32 <= before - rt.get_mem_info(1)[0] < 4096 + 256
    assert rt.get_mem_info(0) == (0, 0, 0) and rt.get_mem_info(18)[2] == 107016
    with aclsim.configure(soc="Ascend310P3"):
        assert rt.get_mem_info(0) == rt.get_mem_info(1) != (0, 0, 0)
    assert [rt.free(0), rt.free_host(0)] == [100000] * 2
    assert rt.free(memory + 1) == 107000
    assert rt.free(host) == 107000
    assert rt.free_host(memory) == 107000
    assert rt.free(12345) == 107000
    assert take(found) == ["invalid-free"] * 4
    assert rt.reset_device(0) == rt.free(memory) == rt.free_host(host) == 0


def test_blocking_copies_and_fills(stream, found):
    memory, source, target = made(rt.malloc(4, 0)), b"abcd", bytes(4)
    src, dst = acl.util.bytes_to_ptr(source), acl.util.bytes_to_ptr(target)
    assert rt.memcpy(0, 0, 0, 0, 99) == rt.memset(0, 0, 0, 0) == 0
    assert [rt.memcpy(0, 4, src, 4, 1), rt.memcpy(memory, 4, src, 4, 6)] == [100000] * 2
    assert rt.memcpy(memory, 3, src, 4, 1) == 107000
    assert rt.memcpy(memory + 1, 4, src, 4, 1) == 107000
    assert rt.memcpy(0xDEAD0000, 4, src, 4, 1) == 107000
    assert rt.memset(memory, 3, 0, 4) == 107000
    assert rt.memset(memory, 2**64 - 1, 0, 2**63) == 107000
    assert take(found) == ["out-of-bounds"] * 5
    assert rt.memcpy(memory, 4, src, 4, 2) == rt.memset(memory, 4, 0x158, 1) == 0
    assert rt.memcpy(dst, 4, memory, 4, 0) == 0 and target == b"Xbcd"
    assert rt.reset_device(0) == rt.memcpy(dst, 4, dst, 4, 0) == 0
    assert rt.memcpy(dst, 4, src, 4, 0) == 107002


ASYNC_STATUSES = {  # (source, destination): the status for kinds 0 to 4
    ("pinned", "device"): [0, 0, 0, 0, 0],
    ("device", "pinned"): [0, 0, 0, 0, 0],
    ("device", "device"): [0, 0, 0, 0, 0],
    ("pinned", "pinned"): [207000] * 5,
    ("pageable", "device"): [107000, 0, 107000, 0, 0],
    ("device", "pageable"): [107000, 107000, 0, 0, 0],
    ("pageable", "pageable"): [207000, 107000, 107000, 107000, 207000],
    ("pinned", "pageable"): [207000, 107000, 107000, 107000, 207000],
}


@pytest.mark.parametrize("sides", ASYNC_STATUSES, ids="-".join)
def test_queued_copies_by_where_the_pointers_lie(stream, sides):
    array = np.zeros(8, "u1")
    places = {
        "pinned": made(rt.malloc_host(8)),
        "device": made(rt.malloc(8, 0)),
        "pageable": acl.util.numpy_to_ptr(array),
    }
    src, dst = places[sides[0]], places[sides[1]] + 4
    assert [rt.memcpy_async(dst, 4, src, 4, k, stream) for k in range(5)] == ASYNC_STATUSES[sides]
    assert rt.set_device(1) == 0
    if "pageable" not in sides and "device" in sides:
        assert rt.memcpy_async(dst, 4, src, 4, 4, stream) == 107003
        assert rt.memset_async(dst, 4, 0, 4, stream) == 107003


def test_registering_host_memory(stream):
    pages = np.frombuffer(mmap.mmap(-1, 8192), "u1")
    start = pages.ctypes.data
    assert [rt.host_register(*each)[1] for each in [(0, 8, 0), (start, 0, 0)]] == [100000] * 2
    assert [rt.host_register(start, 8, 1)[1], rt.host_register(start + 1, 8, 0)[1]] == [
        207000,
        107000,
    ]
    with aclsim.configure(soc="Ascend910A"):
        assert rt.host_register(start, 8, 0)[1] == 207000
    mapped = made(rt.host_register(start, 8192, 0))
    assert rt.host_register(start + 4096, 8, 0)[1] == 507910
    assert rt.memset(mapped + 5, 1, 9, 1) == 0 and pages[5] == 9
    assert [rt.host_unregister(start), rt.host_unregister(start)] == [0, 507911]
    assert rt.memset(made(rt.host_register(start, 8, 8)), 1, 0, 1) == 107000  # read-only
    assert rt.host_unregister(start) == 0


def test_memory_under_work_that_cannot_run_yet_stays_registered(stream, found):
    pages = np.frombuffer(mmap.mmap(-1, 4096), "u1")
    start, event = pages.ctypes.data, made(rt.create_event_with_flag(SYNC))
    assert rt.stream_wait_event(stream, event) == 0
    assert rt.memset_async(made(rt.host_register(start, 8, 0)), 8, 1, 8, stream) == 0
    assert rt.host_unregister(start) == 107000 and take(found) == ["use-after-free"]
    assert rt.record_event(event, 0) == rt.synchronize_stream(stream) == 0
    assert rt.host_unregister(start) == 0


def test_an_inaccessible_address_is_refused(stream, found):
    pages = np.frombuffer(mmap.mmap(-1, 4096), "u1")
    assert ctypes.CDLL(None).mprotect(ctypes.c_void_p(pages.ctypes.data), 4096, 0) == 0
    assert rt.memset(pages.ctypes.data, 8, 0, 8) == 107000
    assert take(found) in (["out-of-bounds"], ["use-after-free"])  # if an allocation once lay there
    assert rt.memset(4096, 8, 0, 8) == 107000 and take(found) == ["out-of-bounds"]


def test_streams(stream, held):
    assert rt.create_stream_with_config(99, 0x21)[1] == 107000
    memory = made(rt.malloc(4, 0))
    assert [rt.synchronize_stream_with_timeout(stream, t) for t in (0, -2, -1)] == [107000] * 2 + [
        0
    ]
    assert rt.memset_async(memory, 4, 0, 4, stream) == 0
    assert rt.stream_query(stream) == (1, 0)
    assert [rt.destroy_stream(each) for each in (0, stream, stream)] == [100000, 0, 107017]
    assert rt.synchronize_stream(made(rt.create_event())) == rt.synchronize_stream(8) == 107017
    persistent = made(rt.create_stream_with_config(0, 0x104))
    assert rt.memset_async(memory, 4, 1, 4, persistent) == 0
    assert rt.stream_query(persistent) == (0, 0)
    assert rt.destroy_stream_force(persistent) == 0
    target = bytes(4)
    assert rt.memcpy(acl.util.bytes_to_ptr(target), 4, memory, 4, 2) == 0 and target == bytes(4)


EVENT_RULES = {  # before any record: query, stream wait, reset
    "plain": (rt.create_event, (0, 107000, 0)),
    "flag, sync": (lambda: rt.create_event_with_flag(SYNC), (0, 0, 0)),
    "flag": (lambda: rt.create_event_with_flag(TIME_LINE), (0, 207000, 207000)),
    "ex, sync": (lambda: rt.create_event_ex_with_flag(SYNC), (1, 0, 207000)),
    "ex": (lambda: rt.create_event_ex_with_flag(TIME_LINE), (1, 207000, 207000)),
}


@pytest.mark.parametrize("kind", EVENT_RULES)
def test_events_before_any_record(stream, kind):
    create, expected = EVENT_RULES[kind]
    event = made(create())
    query = made(rt.query_event_status(event))
    assert (query, rt.stream_wait_event(stream, event), rt.reset_event(event, 0)) == expected
    assert rt.stream_query(stream) == (int(kind == "flag, sync"), 0)
    assert rt.synchronize_event(event) == 0 and rt.event_elapsed_time(event, event)[1] == 507000
    assert rt.record_event(event, 0) == rt.synchronize_event(event) == 0
    assert rt.synchronize_stream(stream) == 0 and rt.query_event_status(event) == (1, 0)
    assert rt.event_elapsed_time(event, event) == (0, 0)
    assert [rt.destroy_event(each) for each in (event, event, 0)] == [0, 107017, 100000]


def test_event_flags(stream):
    assert {rt.create_event_with_flag(flag)[1] for flag in (0, 0x11, 0x28, 0x40)} == {107000}
    assert {rt.create_event_ex_with_flag(flag)[1] for flag in (0, 0x10, 0x20, 0x41)} == {107000}
    assert rt.record_event(made(rt.create_event_with_flag(0x10)), stream) == 107000
    external, ipc = made(rt.create_event_with_flag(0x20)), made(rt.create_event_ex_with_flag(0x40))
    assert rt.query_event_status(external)[1] == rt.synchronize_event(external) == 207000
    assert rt.event_elapsed_time(ipc, ipc)[1] == 207000


def test_a_wait_for_a_record_that_never_comes_does_not_hang(stream, lower_limits):
    lower_limits(gate_patience_ns=10**7)
    event = made(rt.create_event_with_flag(SYNC))
    assert rt.stream_wait_event(stream, event) == 0
    assert rt.synchronize_stream_with_timeout(stream, 1) == rt.synchronize_stream(stream) == 507046
    assert rt.synchronize_stream_with_timeout(stream, 2**31 - 1) == 507046
    assert rt.record_event(event, stream) == 107000
    assert rt.destroy_event(event) == rt.synchronize_stream(stream) == 0


def test_each_stale_handle_is_told_where_it_was_destroyed(stream, found):
    events = [made(rt.create_event()) for _ in range(3)]
    for line, event in enumerate(events):
        exec(
            compile("\n" * line + "rt.destroy_event(event)", "app.py", "exec"),
            {"rt": rt, "event": event},
        )
    for line, event in enumerate(events, 1):
        assert rt.record_event(event, stream) == 107017
        assert f"destroyed at app.py:{line}." in acl.get_recent_err_msg()
    found.clear()


def test_limits_on_streams_and_events(stream):
    with aclsim.configure(soc="Ascend310P3"):
        assert rt.set_device(1) == 0
        for create, destroy, most, code in [
            (rt.create_stream, rt.destroy_stream, 1024, 207008),
            (lambda: rt.create_event_with_flag(1), rt.destroy_event, 1023, 207007),
        ]:
            handles, statuses = zip(*[create() for _ in range(most + 1)], strict=True)
            assert list(statuses) == [0] * most + [code]
            assert destroy(handles[0]) == 0 and [create()[1] for _ in range(2)] == [0, code]
        for create in (rt.create_event, lambda: rt.create_event_ex_with_flag(1)):
            assert {create()[1] for _ in range(2000)} == {0}  # these take no hardware event


def test_util(stream):
    array = np.arange(6, dtype="f2").reshape(2, 3)
    with pytest.warns(UserWarning, match="not contiguous"):
        acl.util.numpy_to_ptr(array.T)
    address, _kept = acl.util.numpy_contiguous_to_ptr(array.T)
    np.testing.assert_array_equal(acl.util.ptr_to_numpy(address, (3, 2), 23), array.T)
    assert acl.util.ptr_to_bytes(0, 0) == b""
    for address in (0, made(rt.malloc(4, 0))):
        with pytest.raises(ValueError, match="ptr is"):
            acl.util.ptr_to_bytes(address, 4)
    with pytest.raises(TypeError, match="size is '4'"):
        rt.malloc("4", 0)
