"""Findings in both directions, judged against a model that tracks each byte and each edge."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import python, refused, take

import aclsim
from aclsim._kernels.runtime.binding import EventState, history_size
from aclsim._runtime.stream import stream_or_default

BYTES, STREAMS, BUFFERS = 48, 3, 2


class Model:
    """Happens-before as explicit sets of earlier work."""

    def __init__(self):
        self.host = set()
        self.before = [set() for _ in range(STREAMS)]
        self.events = {}
        self.accesses = []  # work, buffer, bytes, writes
        self.written = [set() for _ in range(BUFFERS)]

    def clashes(self, ordered, touches):
        return any(
            work not in ordered
            and at == buffer
            and earlier.intersection(cells)
            and (writes or wrote)
            for buffer, cells, writes in touches
            for work, at, earlier, wrote in self.accesses
        )

    def commit(self, stream, touches, is_copy=False):
        """The cells of a copy are in order, and it passes on which of them hold nothing."""
        work, gaps = object(), set()
        if is_copy:
            (a, read, _), (_, write, _) = touches
            gaps = {to for at, to in zip(read, write, strict=True) if at not in self.written[a]}
        touches = [(buffer, set(cells), writes) for buffer, cells, writes in touches]
        if stream is not None:
            self.before[stream].add(work)
            self.accesses += [(work, *touch) for touch in touches]
        for buffer, cells, writes in touches:
            if writes:
                self.written[buffer] = (self.written[buffer] | cells) - gaps

    def forget(self, buffer):
        self.accesses = [access for access in self.accesses if access[1] != buffer]
        self.written[buffer] = set()


class Program:
    """Each step does something random on the device, and returns the findings that it must draw
    and how the model changes if it goes ahead."""

    def __init__(self, seed):
        self.random, self.model = random.Random(seed), Model()
        self.streams = [aclsim.Stream() for _ in range(STREAMS)]
        self.events = [aclsim.Event() for _ in range(2)]
        self.buffers = [aclsim.malloc(BYTES) for _ in range(BUFFERS)]

    def view(self, count, dense=False):
        pick = self.random.choice
        buffer, size, step = pick(range(BUFFERS)), pick([1, 2]), pick([1] if dense else [1, 2, -3])
        size = 1 if dense else size
        start = pick(range(BYTES // size - (count - 1) * abs(step))) + (count - 1) * max(0, -step)
        whole = aclsim.empty(BYTES // size, f"int{8 * size}", buffer=self.buffers[buffer])
        cells = [(start + i * step) * size + byte for i in range(count) for byte in range(size)]
        return whole.as_strided([count], [step], start), buffer, cells

    def work(self, stream, touches, action, others=(), is_copy=False):
        model = self.model
        ordered = model.host | (set() if stream is None else model.before[stream])
        kind = "missing-sync" if stream is None else "stream-race"
        kinds = {kind} if model.clashes(ordered, touches) else set()
        return kinds | set(others), action, lambda: model.commit(stream, touches, is_copy)

    def launch(self, stream):
        count = self.random.randint(1, 4)
        (x, a, read), (out, b, write) = self.view(count), self.view(count)
        in_place = (x.address, x.itemsize) == (out.address, out.itemsize) and (
            count == 1 or x.strides == out.strides
        )
        is_copy = x.dtype == out.dtype
        others = ["uninitialized-read"] * (not is_copy and not {*read} <= self.model.written[a])
        others += ["overlapping-output"] * (a == b and bool({*read} & {*write}) and not in_place)
        return self.work(
            stream,
            [(a, read, False), (b, write, True)],
            lambda: aclsim.cast(x, out.dtype, out=out, stream=self.streams[stream]),
            others,
            is_copy,
        )

    def copy(self, stream):
        count, stream = self.random.randint(1, 9), self.random.choice([stream, None])
        (src, a, read), (dst, b, write) = self.view(count, True), self.view(count, True)
        queue = None if stream is None else self.streams[stream]
        touches = [(a, read, False), (b, write, True)]
        return self.work(stream, touches, lambda: aclsim.memcpy(dst, src, stream=queue), (), True)

    def fill(self, stream):
        stream = self.random.choice([stream, None])
        dst, buffer, cells = self.view(self.random.randint(1, BYTES), True)
        queue = None if stream is None else self.streams[stream]
        return self.work(
            stream, [(buffer, cells, True)], lambda: aclsim.memset(dst, 1, stream=queue)
        )

    def free(self, _):
        buffer = self.random.randrange(BUFFERS)
        busy = self.model.clashes(self.model.host, [(buffer, set(range(BYTES)), True)])

        def replace():
            self.buffers[buffer].free()
            self.buffers[buffer] = aclsim.malloc(BYTES)

        return {"use-after-free"} if busy else set(), replace, lambda: self.model.forget(buffer)

    def order(self, stream):
        model, queue, event = self.model, self.streams[stream], self.random.choice(self.events)
        how = self.random.choice(["record", "record", "wait", "wait", "host", "poll", "event"])
        if how == "record" or event not in model.events:
            event.record(queue)
            model.events[event] = set(model.before[stream])
        elif how == "wait":
            queue.wait_event(event)
            model.before[stream] |= model.events[event]
        elif how == "event":
            event.synchronize()
            model.host |= model.events[event]
        else:
            while how == "poll" and not queue.query():
                pass
            if how == "host":
                queue.synchronize()
            model.host |= model.before[stream]
        return set(), lambda: None, lambda: None


@pytest.mark.parametrize("mode", ["warn", "error"])
def test_random_programs_against_the_model(mode, found):
    outcomes = []
    with aclsim.configure(sanitize=mode):
        for seed in range(150):
            program = Program(seed)
            steps = [program.launch, program.copy, program.fill, program.order, program.free]
            for step in program.random.choices(steps, [6, 2, 3, 7, 1], k=60):
                expected, action, commit = step(program.random.randrange(STREAMS))
                if expected and mode == "error":
                    with pytest.raises(aclsim.AclError) as caught:
                        action()
                    assert take(found) == [caught.value.kind] and caught.value.kind in expected
                else:
                    action()
                    commit()
                    assert set(take(found)) == expected, seed
                outcomes += expected or ["silent"]
            aclsim.synchronize()
    assert min(map(outcomes.count, set(outcomes))) > 50 and len(set(outcomes)) == 6


@pytest.mark.parametrize("seed", range(6))
def test_long_histories_in_one_pool_against_the_model(seed, found):
    """Each stream keeps to its own slots but for a few strays, so that most work is right."""
    rng, model, slot = random.Random(seed), Model(), 300
    streams, pool = [aclsim.Stream() for _ in range(STREAMS)], aclsim.malloc(slot * 90)
    event, races = aclsim.Event(), 0
    for _ in range(700):
        stream = rng.randrange(STREAMS)
        count = rng.choice([1, 3, 17, 64, 65, 290] + [3000] * (rng.random() < 0.02))
        starts = [
            rng.randrange(pool.size - count)
            if rng.random() < 0.06 or count > slot
            else slot * rng.randrange(stream, 90, STREAMS) + rng.randrange(slot - count)
            for _ in range(2)
        ]
        touches = [(0, set(range(at, at + count)), bool(i)) for i, at in enumerate(starts)]
        racy = model.clashes(model.host | model.before[stream], touches)
        source, target = (pool[at : at + count] for at in starts)
        aclsim.memcpy(target, source, stream=streams[stream])
        model.commit(stream, touches)
        assert set(take(found)) == ({"stream-race"} if racy else set())
        races += racy
        if rng.random() < 0.006:
            event.record(streams[stream])
            streams[stream - 1].wait_event(event)
            model.before[stream - 1] |= model.before[stream]
        if rng.random() < 0.004:
            streams[stream].synchronize()
            model.host |= model.before[stream]
    aclsim.synchronize()
    assert 30 < races < 400


def test_a_report_names_both_sides_and_is_warned_once():
    done = python("""\
        import aclsim
        x, a, b = aclsim.zeros(8), aclsim.Stream(), aclsim.Stream()
        aclsim.log1p_(x[2:6], stream=a)
        for _ in range(5):
            aclsim.reduce_sum(x[4:], stream=b)
    """)
    assert done.returncode == 0 and done.stderr.splitlines() == [
        "<string>:5: Finding: aclsim: [stream-race] reduce_sum (stream 2, <string>:5) reads x while"
        " inplace_log1p (stream 1, <string>:3) may still be writing it as x.",
        "  They meet in bytes [16, 24) of the 32-byte allocation made at <string>:2.",
        "  Record an event on stream 1 and make stream 2 wait for it.",
        "aclsim: 5 times in all: stream-race at <string>:5",
        "aclsim: summary: 1 finding(s)",
    ]


SWALLOWED = """
    import aclsim
    try:
        aclsim.log1p(aclsim.empty(4))
    except aclsim.AclError:
        print("failed")
"""


@pytest.mark.parametrize(
    ("mode", "status", "out", "told"),
    [("off", 0, "", False), ("warn", 0, "", True), ("error", 1, "failed\n", True)],
)
def test_modes(mode, status, out, told):
    done = python(SWALLOWED, ACLSIM_SANITIZE=mode)
    assert (done.returncode, done.stdout, "uninitialized-read" in done.stderr) == (
        status,
        out,
        told,
    )


def test_pyacl_prints_what_it_returns_as_a_code():
    done = python("from aclsim import acl; print(acl.rt.free(64))")
    assert done.stdout == "107000\n" and done.stderr.startswith("aclsim: [invalid-free] devPtr")


def test_error_mode_poisons_fresh_memory(held):
    assert np.isnan(aclsim.empty(5).numpy()).all()
    assert np.isnan(aclsim.malloc_host(8).numpy("float16")).all()


@pytest.mark.parametrize("mode", ["off", "warn"])
def test_work_under_a_freed_buffer_touches_no_other_memory(mode, found):
    x = aclsim.asarray(np.ones(1000))
    with aclsim.configure(sanitize="error"):
        aclsim.log1p_(x)
    with aclsim.configure(sanitize=mode):
        x.free()
        others = [aclsim.asarray(np.ones(1000)) for _ in range(50)]
        aclsim.synchronize()
    assert all((each.numpy() == 1).all() for each in others)
    assert take(found) == ["use-after-free"] * (mode == "warn")


def test_refilling_a_pinned_source(found):
    stream, pinned, x = aclsim.Stream(), aclsim.malloc_host(8), aclsim.empty(1, "int32")
    values = pinned.numpy("int32")
    values[:] = 1
    aclsim.memcpy(x, values[:1], stream=stream)
    values[1] = 2  # not part of the source
    stream.synchronize()
    assert take(found) == []
    with aclsim.configure(sanitize="error"):
        aclsim.memcpy(x, values[:1], stream=stream)
        values[0] = 3
        with refused(107000, "bytes [0, 4) of the 8-byte pinned"):
            stream.synchronize()
    assert take(found) == ["host-buffer-changed"] and x.numpy() == 3


def test_looking_at_a_tensor_hides_nothing(found):
    x = aclsim.log1p(aclsim.zeros(2))
    assert "[0., 0.]" in repr(x)
    aclsim.memset(x, 0)
    assert take(found) == ["missing-sync"]


def test_history_stays_small_without_a_single_wait():
    aclsim.synchronize()
    elsewhere = history_size()[1]  # what earlier tests left on other devices
    arena = aclsim.zeros(20_000)
    for index in range(len(arena)):
        aclsim.log1p_(arena[index])
    assert 0 < history_size()[1] - elsewhere <= 8192
    aclsim.synchronize()


def test_readers_are_forgotten_once_waited_for_and_not_before(found):
    aclsim.synchronize()
    weights, unwaited = aclsim.zeros(4), aclsim.Stream()
    aclsim.log1p(weights, stream=unwaited)
    for _ in range(200):
        stream = aclsim.Stream()
        aclsim.log1p(weights, stream=stream)
        stream.synchronize()
    assert max(history_size()) <= 16
    aclsim.log1p_(weights)
    assert take(found) == ["stream-race"]


def test_a_staging_buffer_that_is_changed_and_then_downloaded_into(found):
    stream, pinned, x = aclsim.Stream(), aclsim.malloc_host(4), aclsim.empty(1)
    aclsim.memcpy(x, pinned, stream=stream)
    pinned.numpy()[0] ^= 1
    aclsim.memcpy(pinned, x, stream=stream)
    stream.synchronize()
    assert take(found) == ["host-buffer-changed"]


def test_the_host_may_prepare_work_that_waits_for_a_later_record(held):
    stream, event, pinned = aclsim.Stream(), EventState(0, signals=True), aclsim.malloc_host(1)
    x, y = aclsim.zeros(1, "int8"), aclsim.empty(2, "int8")
    stream_or_default(stream).wait_for(event)
    aclsim.memcpy(y, x, stream=stream)
    aclsim.memcpy(y[1:], pinned, stream=stream)
    aclsim.memset(x, 3)
    pinned.numpy()[0] = 4
    event.record(stream_or_default(None))
    assert y.numpy().tolist() == [3, 4]


def test_poison_never_lands_on_a_finished_download(held):
    x, pinned, stream = aclsim.zeros(1 << 18), aclsim.malloc_host(1 << 20), aclsim.Stream()
    with ThreadPoolExecutor(1) as pool:
        stop = threading.Event()
        pool.submit(lambda: [stream.query() for _ in iter(stop.is_set, True)].clear())
        clean = []
        for _ in range(30):
            aclsim.memcpy(pinned, x, stream=stream)
            stream.synchronize()
            clean.append(not pinned.numpy().any())
        stop.set()
    assert all(clean)


def test_a_race_between_passing_imports_of_one_array(found):
    array = np.ones(4)
    for stream in (aclsim.Stream(), aclsim.Stream()):
        aclsim.log1p_(aclsim.from_dlpack(array[1:]), stream=stream)
    assert take(found) == ["stream-race"]


def test_neither_a_workspace_nor_a_reshape_counts_as_data(found):
    x, block = aclsim.zeros((2, 2)), aclsim.malloc(1 << 16)
    aclsim.aclnn.logdet(block, *aclsim.aclnn.logdet_get_workspace_size(x, aclsim.empty(())))
    aclsim.log1p(aclsim.empty(2, buffer=block))
    aclsim.log1p(aclsim.empty((2, 2)).T.reshape(4))
    assert take(found) == ["uninitialized-read"] * 2


def test_an_abandoned_stream_keeps_the_order_that_others_count_on(held, found):
    x, first, second = aclsim.zeros(1), aclsim.Stream(), aclsim.Stream()
    written, passed_on = aclsim.Event(), aclsim.Event()
    aclsim.log1p_(x, stream=first)
    written.record(first)
    second.wait_event(written)
    passed_on.record(second)
    stream_or_default(second).abandon()
    with refused(107000):
        aclsim.memset(x, 0)
    passed_on.synchronize()
    aclsim.memset(x, 0)
    assert take(found) == ["missing-sync"]
