import gc
import signal
import threading
import weakref

import numpy as np
import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from support import SANITIZED, plain_build_only, python, refused, take

import aclsim
from aclsim._kernels.runtime.binding import allocate, find, heap_figures


class Allocator(RuleBasedStateMachine):
    CAPACITY = 24 << 20
    SLACK = 128 + 64 * SANITIZED  # the alignment, and AddressSanitizer's guard bytes

    def __init__(self):
        super().__init__()
        self.settings = aclsim.configure(device_count=64, device_memory=self.CAPACITY)
        self.live, self.peak = [], 0
        aclsim.memory_stats(63, reset_peak=True)

    @property
    def arena(self):
        return aclsim.memory_stats(63)

    @rule(size=st.integers(1, 5000) | st.integers(1, 9 << 20), mark=st.integers(0, 255))
    def allocate(self, size, mark):
        before = self.arena.in_use
        try:
            allocation = allocate(63, size, written=True)
        except aclsim.AclError as error:
            assert error.code == 207001 and before + size + self.SLACK > self.CAPACITY
            return
        assert allocation.address % 128 == allocation.host % 128 == 0
        assert size <= self.arena.in_use - before < size + self.SLACK
        np.frombuffer(allocation, "u1")[::61] = mark
        self.live.append((allocation, mark, self.arena.in_use - before))

    @precondition(lambda self: self.live)
    @rule(choice=st.integers(0, 1000))
    def free(self, choice):
        allocation, mark, _ = self.live.pop(choice % len(self.live))
        assert np.all(np.frombuffer(allocation, "u1")[::61] == mark)
        allocation.free()
        assert find(allocation.address) is None

    @rule()
    def trim(self):
        heap_figures(63, False, trim=True)

    @invariant()
    def the_books_balance(self):
        arena = self.arena
        self.peak = max(self.peak, arena.in_use)
        assert arena.in_use == sum(taken for _, _, taken in self.live) <= arena.reserved
        assert arena.peak == self.peak <= self.CAPACITY
        assert arena.largest_free_block <= arena.reserved - arena.in_use
        for allocation, _, _ in self.live:
            assert find(allocation.address).address == allocation.address
            assert find(allocation.address + allocation.size - 1).address == allocation.address

    def teardown(self):
        self.live.clear()
        heap_figures(63, False, trim=True)  # only those that have coalesced into one block
        arena = self.arena
        self.settings.__exit__()
        assert arena.reserved == arena.in_use == 0


TestAllocator = Allocator.TestCase


def test_freed_memory_is_reused():
    first = aclsim.malloc(5 << 20)
    address, reserved = first.address, aclsim.memory_stats().reserved
    first.free()
    assert aclsim.malloc(5 << 20).address == address
    assert aclsim.memory_stats().reserved == reserved


def test_each_device_has_its_own_capacity():
    with aclsim.configure(device_count=3, device_memory="1MiB"):
        kept = aclsim.malloc(700_000, device=1)
        in_use = aclsim.memory_stats(1).in_use
        with refused(207001, "device 1", "400000 bytes requested", f"{in_use} in use", "1048576"):
            aclsim.malloc(400_000, device=1)
        assert aclsim.malloc(400_000, device=2).device == 2
        kept.free()
        assert aclsim.reduce_sum(aclsim.zeros(200_000, device=1)).numpy() == 0
        with refused(107001, "device is 3", "0 to 2"):
            aclsim.malloc(1, device=3)


@pytest.mark.parametrize(
    "request_room",
    [
        lambda kept: aclsim.malloc(600_000),
        lambda kept: aclsim.zeros(150_000),
        lambda kept: aclsim.cast(kept, "float64"),
    ],
    ids=["buffer", "tensor", "result"],
)
def test_tensors_held_only_by_cycles_are_collected_for_room(request_room):
    with aclsim.configure(device_memory="1MiB"):
        gc.collect()
        gc.disable()
        try:
            kept, cycle = aclsim.zeros(75_000, "int8"), [aclsim.zeros(150_000)]
            cycle.append(cycle)
            dropped = weakref.ref(cycle[0])
            del cycle
            request_room(kept)
        finally:
            gc.enable()
    assert dropped() is None


def test_more_than_the_host_has_is_an_error_and_not_a_kill():
    with aclsim.configure(device_memory="1000TiB"), refused(207001, "host"):
        aclsim.malloc(1 << 45)
    with refused(207001, "pinned"):
        aclsim.malloc_host(1 << 45)


@pytest.mark.parametrize("size", [-1, 2**64, 1.5, "8", None, True])
def test_bad_sizes(size):
    with refused(100000, "size is"):
        aclsim.malloc(size)


def test_a_device_address_faults_on_the_host():
    done = python("""
        import aclsim, ctypes
        x = aclsim.zeros(4)
        ctypes.string_at(x.address + 4, 1)
    """)
    assert done.returncode == -signal.SIGSEGV
    assert "[host-access]" in done.stderr and "byte 4 of the 16-byte allocation" in done.stderr


def test_pinned_memory_is_host_memory():
    pinned = aclsim.malloc_host(64)
    pinned.numpy("int32")[:] = np.arange(16)
    assert pinned.numpy().ctypes.data == pinned.address and pinned.address % 64 == 0
    x = aclsim.empty(8, "int32")
    aclsim.memcpy(x, pinned[32:])
    assert x.numpy().tolist() == list(range(8, 16))


def test_garbage_collection_keeps_memory_for_queued_work(held):
    gc.collect()
    before = aclsim.memory_stats().in_use
    total = aclsim.reduce_sum(aclsim.log1p(aclsim.asarray(np.zeros(1000))))
    gc.collect()
    others = [aclsim.asarray(np.ones(1000)) for _ in range(4)]
    assert total.numpy() == 0
    del total, others
    assert aclsim.memory_stats().in_use == before


def test_bad_frees_are_refused(found):
    buffer = aclsim.malloc(256)
    with refused(107000, "byte 64"):
        buffer[64:].free()
    buffer.free()
    with refused(107000, "freed again"):
        buffer.free()
    assert take(found) == ["invalid-free"] * 2


def test_threads_never_share_a_block():
    wrong = []

    def churn(mark):
        for size in range(1, 3000, 7):
            x = aclsim.asarray(np.full(size, mark, "i4"))
            if aclsim.reduce_sum(x).numpy() != size * mark:
                wrong.append(size)

    threads = [threading.Thread(target=churn, args=(mark,)) for mark in range(6)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert wrong == []


@plain_build_only
def test_a_device_can_be_filled_to_its_last_byte():
    with aclsim.configure(device_count=64, device_memory=1 << 20):
        halves = [aclsim.malloc(1 << 19, device=62) for _ in range(2)]
        assert aclsim.memory_stats(62).in_use == 1 << 20
        with refused(207001):
            aclsim.malloc(1, device=62)
        del halves


@pytest.mark.parametrize(("target", "source"), [(0, 1000), (1000, 0)])
def test_a_large_copy_onto_itself_moves_the_old_bytes(target, source):
    values, count = np.random.default_rng(0).integers(0, 256, 5 << 20, "u1"), 4 << 20
    x = aclsim.asarray(values)
    with aclsim.configure(num_threads=3):
        aclsim.memcpy(x[target:][:count], x[source:][:count])
    values[target:][:count] = values[source:][:count].copy()
    assert np.array_equal(x.numpy(), values)
