"""The rarer copies, and mapped memory, in a graph that is replayed."""

import numpy as np
import pytest
from by_address import (
    DEVICE,
    HOST,
    INNER,
    INVALID,
    UP,
    c,
    download,
    log1p,
    on_device,
    pinned,
    upload,
    words,
)
from pyacl import made, rt
from support import take

PAGE = 2 << 20


pytestmark = pytest.mark.usefixtures("mode")


def captured(stream, *calls):
    graph = words(0)
    assert c("aclmdlRICaptureBegin", stream, 0) == 0
    assert [call() for call in calls] == [0] * len(calls)
    assert c("aclmdlRICaptureEnd", stream, graph) == 0
    return int(graph[0])


def replay(graph, stream):
    return c("aclmdlRIExecuteAsync", graph, stream) or rt.synchronize_stream(stream)


def test_rows_batches_and_words(stream):
    device, host = on_device(np.zeros(16, np.uint8)), pinned(8)
    at, sizes, places = host.ctypes.data, words(1, 2), np.int32([0, DEVICE, 0, HOST, 0, 0, 0, 0])
    batch = (words(device + 9, device + 12), sizes, words(at + 7, at + 4), sizes, 2, places)
    graph = captured(
        stream,
        lambda: c("aclrtMemsetD32Async", device, 16, 0x09090909, 4, stream),
        lambda: rt.memcpy2d_async(device, 4, at, 2, 2, 2, UP, stream),
        lambda: c("aclrtMemcpyBatchAsyncV2", *batch, words(0), 1, stream),
    )
    assert not download(device, 16).any()
    for first in (10, 20):
        host[:] = h = range(first, first + 8)
        assert replay(graph, stream) == 0
        assert list(download(device, 16)) == [
            *h[:2],
            9,
            9,
            *h[2:4],
            9,
            9,
            9,
            h[7],
            9,
            9,
            *h[4:6],
            9,
            9,
        ]


def test_each_replay_takes_the_addresses_that_are_there(stream, found):
    source, target = on_device(np.arange(64, dtype=np.uint8)), made(rt.malloc(4, 0))
    cells, host = made(rt.malloc(16, 0)), pinned(16)
    graph = captured(
        stream,
        lambda: rt.memcpy_async(cells, 16, host.ctypes.data, 16, UP, stream),
        lambda: c("aclrtMemcpyAsyncWithOffset", cells, 4, 0, cells + 8, 4, 1, INNER, stream),
    )
    for start in (0, 60, 30):
        host.view(np.uint64)[:] = target, source + start
        if start == 60:
            assert replay(graph, stream) == INVALID and take(found) == ["out-of-bounds"]
        else:
            assert replay(graph, stream) == 0
            assert list(download(target, 4)) == list(range(start + 1, start + 5))


def test_each_replay_reads_the_description(stream):
    source, target = on_device(np.arange(8, dtype=np.uint8)), on_device(np.zeros(4, np.uint8))
    desc = made(rt.malloc(made(rt.get_memcpy_desc_size(INNER)), 0))
    graph = captured(stream, lambda: rt.memcpy_async_with_desc(desc, INNER, stream))
    for start, count, expected in [(1, 4, [1, 2, 3, 4]), (6, 2, [6, 7, 3, 4])]:
        assert rt.set_memcpy_desc(desc, INNER, source + start, target, count, 0)[1] == 0
        assert replay(graph, stream) == 0 and list(download(target, 4)) == expected


def test_a_replay_uses_what_is_mapped_then(stream, found):
    where = {"id": 0, "type": DEVICE}
    prop = {"handleType": 0, "allocationType": 0, "memAttr": 4, "location": where, "reserve": 0}
    start, out = made(rt.reserve_mem_address(PAGE, 0, 0, 0)), made(rt.malloc(4, 0))
    first, second = (made(rt.malloc_physical(PAGE, prop, 0)) for _ in range(2))
    assert rt.map_mem(start, PAGE, 0, first, 0) == 0
    graph = captured(stream, lambda: log1p(start, out, 1, stream))
    assert rt.unmap_mem(start) == 0
    assert replay(graph, stream) == INVALID and take(found) == ["out-of-bounds"]
    assert [rt.map_mem(start, PAGE, 0, second, 0), upload(start, np.float32([3]))] == [0, 0]
    assert replay(graph, stream) == 0
    np.testing.assert_allclose(download(out, 1, np.float32), np.log(4), rtol=2e-7)
