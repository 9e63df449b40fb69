"""Copies of rows, batches and described ranges, fills by words, and copies between devices."""

import json
import random

import numpy as np
import pytest
from by_address import (
    ACROSS,
    BAD_ARGUMENT,
    DEFAULT,
    DEVICE,
    DOWN,
    HOST,
    INNER,
    INVALID,
    NOT_SUPPORTED,
    REFUSED,
    UP,
    c,
    download,
    hold_back,
    log1p,
    on_device,
    pinned,
    says,
    upload,
    words,
)
from numpy.lib.stride_tricks import as_strided
from pyacl import made, rt
from support import python, take

import aclsim

pytestmark = pytest.mark.usefixtures("first_device")

NO_INDEX = 2**64 - 1


def noise(count, seed=0):
    return np.random.default_rng(seed).integers(0, 256, count, np.uint8)


@pytest.mark.parametrize("way", ["up", "down", "queued up", "queued down", "queued across"])
@pytest.mark.parametrize("is_pinned", [False, True])
def test_rows_are_copied_and_gaps_are_left(way, is_pinned, held):
    rng = random.Random(way)
    sizes = [(rng.randint(1, 40), rng.randint(1, 9)) for _ in range(12)] + [(1021, 2500)]
    for width, height in sizes:
        pitches = [width + rng.choice([0, 1, 23]) for _ in range(2)]
        target, source = (noise(p * (height - 1) + width, i) for i, p in enumerate(pitches))
        expected, ends = target.copy(), []
        rows = [as_strided(a, (height, width), (p, 1)) for a, p in zip((expected, source), pitches)]  # noqa: B905
        rows[0][:] = rows[1]
        for array, on_host in ((target, "down" in way), (source, "up" in way)):
            if on_host and is_pinned:
                (copy := pinned(array.size))[:] = array
                array = copy
            ends.append(array.ctypes.data if on_host else on_device(array))
        call = (ends[0], pitches[0], ends[1], pitches[1], width, height, DEFAULT)
        assert (rt.memcpy2d_async(*call, 0) if "queued" in way else rt.memcpy2d(*call)) == 0
        assert rt.synchronize_stream(0) == 0
        np.testing.assert_array_equal(download(ends[0], target.size), expected)


def test_bad_rows(found):
    device, host = on_device(noise(64)), noise(64)
    at = host.ctypes.data
    cases = {
        (0, 0, 0, 0, 0, 4, 9): 0,
        (0, 8, at, 8, 8, 8, UP): BAD_ARGUMENT,
        (device, 7, at, 8, 8, 8, UP): BAD_ARGUMENT,
        (device, 8, at, 8, 8, 8, 0): BAD_ARGUMENT,
        (device, 8, at, 8, 8, (5 << 20) + 1, UP): INVALID,
        (device, 8, device, 8, 8, 1, ACROSS): NOT_SUPPORTED,
        (device, 8, device, 8, 8, 1, DEFAULT): INVALID,
        (at, 8, at, 8, 8, 1, UP): INVALID,
    }
    assert {case: rt.memcpy2d(*case) for case in cases} == cases and not found
    for pitches in [(9, 8), (2**64 - 1, 8), (2**61, 8), (8, 2**64 - 1), (8, 2**61)]:
        assert rt.memcpy2d(device, pitches[0], at, pitches[1], 8, 8, UP) == INVALID
    assert take(found) == ["out-of-bounds"] * 2  # of the device's rows, and of the host's


def test_findings_know_the_rows_from_the_gaps(held, found):
    device, host, out = made(rt.malloc(256, 0)), pinned(256), made(rt.malloc(64, 0))
    at, other = host.ctypes.data, made(rt.create_stream())
    assert rt.memcpy2d_async(device, 64, at, 64, 16, 4, UP, 0) == 0
    assert rt.memcpy2d_async(device + 16, 64, at, 64, 16, 4, UP, other) == 0 and not found
    assert rt.memcpy2d_async(device + 15, 64, at, 64, 1, 4, UP, other) == INVALID
    assert take(found) == ["stream-race"]
    host[16] = 1
    assert rt.synchronize_device() == 0
    assert [log1p(device + 64, out, 8), log1p(device + 64, out, 9)] == [0, REFUSED]
    assert take(found) == ["uninitialized-read"]
    assert rt.memcpy2d_async(device, 64, at, 64, 16, 4, UP, 0) == 0
    host[3 * 64 + 15] = 1
    assert rt.synchronize_device() == INVALID and take(found) == ["host-buffer-changed"]


def batch(name, entries, places, starts=(0,), rooms=None, stream=()):
    """Returns the status and failIndex. A place is that of dst and then src, as ids and types."""
    targets, sources, sizes = (words(*column) for column in zip(*entries, strict=True))
    attributes, failing = np.int32([[*each, *[0] * (8 - len(each))] for each in places]), words(7)
    arrays = (targets, sizes if rooms is None else rooms, sources, sizes, len(entries))
    rest = (attributes, words(*starts), len(starts), *[failing] * ("V2" not in name), *stream)
    return c(f"aclrtMemcpyBatch{name}", *arrays, *rest), failing[0]


TO_FIRST, TO_SECOND = (0, DEVICE, 0, HOST), (1, DEVICE, 0, HOST)


@pytest.mark.parametrize("name", ["", "V2", "Async", "AsyncV2"])
def test_a_batch(name, held):
    first, pageable, locked = on_device(np.zeros(32, np.uint8)), noise(32), pinned(32)
    locked[:], stream = noise(32, 1), [0] * ("Async" in name)
    entries = [(first, pageable.ctypes.data, 8), (0, 0, 0), (first + 8, locked.ctypes.data, 24)]
    assert batch(name, entries, [TO_FIRST] * 2, (0, 2), stream=stream)[0] == 0
    assert rt.synchronize_device() == 0
    assert list(download(first, 32)) == [*pageable[:8], *locked[:24]]
    assert (
        batch(name, [(locked.ctypes.data, first, 8)], [(0, HOST, 0, DEVICE)], stream=stream)[0] == 0
    )
    assert list(locked[:8]) == ([0xFF] * 8 if stream else list(pageable[:8]))
    assert rt.synchronize_device() == 0 and list(locked[:8]) == list(pageable[:8])


def test_a_bad_batch_copies_nothing(found):
    device, host = on_device(np.zeros(32, np.uint8)), noise(32)
    at = host.ctypes.data
    two = [(device, at, 8), (device + 8, at, 8)]
    assert batch("", two, [TO_FIRST, TO_SECOND], (0, 1)) == (INVALID, 1) and says("dsts[1]")
    mixed = [two[0], (at, device, 8)]
    assert batch("", mixed, [TO_FIRST, (0, HOST, 0, DEVICE)], (0, 1)) == (INVALID, 1)
    assert batch("", [(at, at + 8, 8)], [(0, HOST, 0, HOST)]) == (INVALID, 0)
    for starts in [(), (1,), (0, 0), (0, 2)]:
        assert batch("", two, [TO_FIRST] * 2, starts) == (INVALID, NO_INDEX)
    assert batch("", two, [(*TO_FIRST, 0, 1)]) == (BAD_ARGUMENT, NO_INDEX)
    assert batch("", two * 2049, [TO_FIRST]) == (INVALID, NO_INDEX) and not found
    assert batch("", two, [TO_FIRST], rooms=words(8, 7)) == (BAD_ARGUMENT, NO_INDEX)
    assert batch("", [two[0], (device + 30, at, 8)], [TO_FIRST]) == (INVALID, 1)
    assert set(take(found)) == {"out-of-bounds"} and not download(device, 32).any()
    assert batch("", [two[0], (device + 7, at, 8)], [TO_FIRST]) == (0, NO_INDEX)
    assert take(found) == ["overlapping-output"]


def test_faults_and_the_timeline_see_them(tmp_path):
    device, host = on_device(np.zeros(64, np.uint8)), pinned(64)
    at = host.ctypes.data
    with aclsim.trace(tmp_path / "trace.json"):
        assert rt.memcpy2d_async(device, 16, at, 8, 5, 3, UP, 0) == 0
        assert c("aclrtMemsetD32Async", device, 64, 0, 16, 0) == 0 == rt.synchronize_device()
    events = json.loads((tmp_path / "trace.json").read_text())["traceEvents"]
    work = [(each["name"], each["args"]["bytes"]) for each in events if each["ph"] == "X"]
    assert work == [("copy host to device", 15), ("fill", 64)]
    with aclsim.configure(fault="copy:2+"):
        assert batch("", [(device, at, 8), (device + 8, at, 8)], [TO_FIRST]) == (507899, 1)
        assert rt.memcpy2d_async(at, 16, device, 8, 5, 3, DOWN, 0) == 0
        assert rt.synchronize_device() == 507899


def test_fills_by_words(held, found):
    count, host = (1 << 20) + 3, pinned(16)
    device = on_device(np.zeros(count + 2, np.uint32))
    assert c("aclrtMemsetD32Async", device + 4, 4 * count, 0x01020304, count, 0) == 0
    assert c("aclrtMemsetD32", device + 4, 4, 0, 1) == INVALID and take(found) == ["missing-sync"]
    assert rt.synchronize_device() == 0
    filled = download(device, count + 2, np.uint32)
    assert filled[0] == filled[-1] == 0 and (filled[1:-1] == 0x01020304).all()
    assert c("aclrtMemsetD32Async", host, 16, 2**32 - 2, 4, 0) == 0
    assert list(host.view(np.int32)) == [-2] * 4
    wrong = [(device + 2, 8, 0, 1), (noise(8), 8, 0, 1), (device, 7, 0, 2), (device, 8, 0, 2**62)]
    assert [c("aclrtMemsetD32", *each) for each in wrong] == [BAD_ARGUMENT] * 4
    assert set(take(found)) == {"out-of-bounds"}


def test_a_described_copy(held, found):
    values, stream = noise(64), made(rt.create_stream())
    source, target = on_device(values), made(rt.malloc(64, 0))
    desc = made(rt.malloc(made(rt.get_memcpy_desc_size(INNER)), 0))
    assert rt.memcpy_async_with_desc(desc, INNER, stream) == INVALID
    assert take(found) == ["uninitialized-read"]
    assert rt.set_memcpy_desc(desc, INNER, source, target, 64, 0) == (desc, 0)
    assert rt.memcpy_async_with_desc(desc, INNER, stream) == 0
    assert rt.set_memcpy_desc(desc, INNER, target, source, 64, 0)[1] == INVALID
    assert take(found) == ["missing-sync"]
    assert rt.synchronize_device() == 0 and list(download(target, 64)) == list(values)
    assert [rt.get_memcpy_desc_size(kind)[1] for kind in (3, 8)] == [NOT_SUPPORTED, BAD_ARGUMENT]
    assert rt.set_memcpy_desc(desc, INNER, pinned(64).ctypes.data, target, 64, 0)[1] == INVALID
    event, later = hold_back(stream), made(rt.malloc(64, 0))
    assert rt.memcpy_async_with_desc(desc, INNER, stream) == 0
    assert rt.set_memcpy_desc(desc, INNER, source + 8, later, 56, 0) == (desc, 0)
    assert [rt.record_event(event, 0), rt.synchronize_device()] == [0, 0]
    assert list(download(later, 56)) == list(values[8:])


def test_a_copy_takes_addresses_that_earlier_work_has_written(held, found):
    values, host = noise(64), pinned(16)
    source, target, cells = on_device(values), on_device(values * 0), made(rt.malloc(16, 0))
    host.view(np.uint64)[:] = target, source
    assert rt.memcpy_async_with_condition(cells, 16, host.ctypes.data, 16, UP, 0) == 0
    assert c("aclrtMemcpyAsyncWithOffset", cells, 64, 60, cells + 8, 4, 9, INNER, 0) == 0
    assert rt.synchronize_device() == 0 and list(download(target, 64)) == [0] * 60 + [*values[9:13]]
    assert c("aclrtMemcpyAsyncWithOffset", cells, 64, 61, cells + 8, 4, 9, INNER, 0) == INVALID
    assert take(found) == ["out-of-bounds"] and upload(cells, words(8, source)) == 0
    assert c("aclrtMemcpyAsyncWithOffset", cells, 64, 0, cells + 8, 4, 9, INNER, 0) == INVALID
    assert take(found) == ["out-of-bounds"]


def test_peer_access_has_a_direction(found):
    first, status = on_device(np.float32([0, 0])), np.int32([9])
    assert rt.device_can_access_peer(0, 1) == (1, 0) and rt.set_device(1) == 0
    second = on_device(np.float32([1, 3]))
    assert log1p(second, first, 2) == REFUSED and c("aclrtMemP2PMap", first, 8, 1, 0) == INVALID
    assert [rt.device_enable_peer_access(0, 0) for _ in range(2)] == [0, 0]
    assert log1p(second, first, 2) == 0 == c("aclrtMemP2PMap", first, 8, 1, 0)
    assert rt.set_device(0) == 0 and log1p(second, first, 2) == REFUSED
    assert rt.memcpy_async(second, 8, first, 8, ACROSS, 0) == 0
    assert take(found) == ["stream-race"] * 2  # one in each allocation
    assert [rt.synchronize_device(), rt.set_device(1), rt.synchronize_device()] == [0, 0, 0]
    np.testing.assert_allclose(download(first, 2, np.float32), np.log([2, 4]), rtol=2e-7)
    for pair, enabled in {(1, 0): 1, (0, 1): 0}.items():
        assert c("aclrtDevicePeerAccessStatus", *pair, status) == 0 and status[0] == enabled
    assert rt.device_disable_peer_access(0) == 0 and log1p(second, first, 2) == REFUSED
    assert [rt.device_enable_peer_access(0, 0), rt.reset_device_force(1)] == [0, 0]
    assert c("aclrtDevicePeerAccessStatus", 1, 0, status) == 0 == status[0]


def test_bad_peers():
    assert [rt.device_can_access_peer(0, peer)[1] for peer in (0, 2, -1)] == [100000, *[107001] * 2]
    assert [rt.device_enable_peer_access(*each) for each in [(0, 0), (1, 1)]] == [100000, 200006]


def test_a_copy_between_strangers_draws_a_notice():
    program = """if True:
        from aclsim.acl import rt
        ends = [rt.set_device(index) or rt.malloc(8, 0)[0] for index in (0, 1)]
        print(rt.memcpy(ends[0], 8, ends[1], 8, 3), rt.device_enable_peer_access(0, 0))
        print(rt.memcpy(ends[0], 8, ends[1], 8, 3))
    """
    done = python(program, ACLSIM_DEVICE_COUNT="2")
    assert done.stdout.split() == ["0"] * 3 and done.stderr.count("notice [peer-access]") == 1


def test_what_an_older_chip_lacks():
    device, host = on_device(noise(64)), noise(64)
    with aclsim.configure(soc="Ascend310P3"):
        assert rt.memcpy2d_async(device, 8, host.ctypes.data, 8, 8, 2, UP, 0) == 0
        assert rt.memcpy2d_async(device, 8, device + 32, 8, 8, 2, ACROSS, 0) == NOT_SUPPORTED
        assert batch("", [(device, host.ctypes.data, 8)], [TO_FIRST])[0] == NOT_SUPPORTED
        assert c("aclrtMemsetD32", device, 8, 0, 2) == NOT_SUPPORTED
        assert rt.get_memcpy_desc_size(INNER)[1] == NOT_SUPPORTED
        one_address = {"attrs": [{"attr": 3, "value": {"vaFlag": 1}}], "numAttrs": 1}
        assert rt.malloc_host_with_cfg(8, one_address)[1] == NOT_SUPPORTED
    with aclsim.configure(soc="Ascend310B1"):
        assert rt.device_can_access_peer(0, 1)[1] == NOT_SUPPORTED


def test_a_fault_strikes_a_copy_that_has_yet_to_take_its_addresses(stream):
    source, target = on_device(noise(8)), on_device(np.zeros(8, np.uint8))
    cells = on_device(words(target, source))
    with aclsim.configure(fault="copy:1"):
        event = hold_back(stream)
        assert c("aclrtMemcpyAsyncWithOffset", cells, 8, 0, cells + 8, 8, 0, INNER, stream) == 0
        assert [rt.record_event(event, 0), rt.synchronize_device()] == [0, 507899]
    assert not download(target, 8).any()
