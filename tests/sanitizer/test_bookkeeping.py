"""What findings keep stays small in programs that never wait. The benchmark has their times."""

import numpy as np
import pytest
from support import plain_build_only, python, take

import aclsim
from aclsim._kernels.runtime.binding import history_size


@pytest.fixture
def growth():
    """The strands and records that have been added since the test began."""
    aclsim.synchronize()
    before = history_size()
    yield lambda: tuple(np.subtract(history_size(), before))
    aclsim.synchronize()


def test_streams_in_parts_of_one_allocation_keep_a_record_for_each_part(growth):
    parts, streams = aclsim.zeros((8, 16)), [aclsim.Stream() for _ in range(8)]
    for step in range(800):
        aclsim.log1p_(parts[step % 8], stream=streams[step % 8])
    assert growth() == (8, 8)


def test_a_new_stream_for_each_step_continues_one_strand(growth):
    x, done = aclsim.zeros(16), aclsim.Event()
    done.record()
    for _ in range(500):
        stream = aclsim.Stream()
        stream.wait_event(done)
        aclsim.log1p_(x, stream=stream)
        done.record(stream)
    assert growth() == (1, 1)


def test_a_ring_of_pinned_slots_keeps_a_record_for_each_slot(growth, found):
    ring, x = aclsim.malloc_host(8 * 64).numpy("float32").reshape(8, 16), aclsim.empty(16)
    stream = aclsim.Stream()
    for step in range(800):
        aclsim.memcpy(x, ring[step % 8], stream=stream)
    assert growth() == (1, 9)
    ring.view("u4")[3, 0] ^= 1
    stream.synchronize()
    assert take(found) == ["host-buffer-changed"]


@plain_build_only
def test_rows_of_a_cache_take_a_small_share_of_its_memory():
    done = python("""
        import aclsim, mmap
        def resident():
            return int(open("/proc/self/statm").read().split()[1]) * mmap.PAGESIZE
        cache, row = aclsim.empty((8, 40_000, 128), "float16"), aclsim.zeros((8, 128), "float16")
        aclsim.log1p(row, out=cache[:, 0])
        before = resident()
        for step in range(40_000):
            aclsim.log1p(row, out=cache[:, step])
        print((resident() - before) / cache.nbytes)
    """)
    assert 0.5 < float(done.stdout) < 1.25


def test_a_race_through_an_array_that_went_out_and_came_back(found):
    x = aclsim.zeros(4)
    y = aclsim.from_dlpack(np.from_dlpack(x))
    aclsim.log1p_(x, stream=aclsim.Stream())
    aclsim.log1p_(y, stream=aclsim.Stream())
    assert take(found) == ["stream-race"]
