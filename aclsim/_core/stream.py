"""Streams and events."""

from __future__ import annotations

import numbers
from collections import deque
from typing import Any

from .._kernels.callsite import call_site
from .._kernels.queues import MAX_DEPTH, Task
from .._kernels.work import Work
from . import history
from .clock import Clock, Gate, Seen, finish, is_gated, joined, lock, wait
from .device import Device, device_at
from .errors import AclError, AclValueError, Status, brief, wrong_type
from .settings import Settings, active
from .uses import details

# A stream that waits for a record yet to come cannot be drained to make room, so it is let grow.
MAX_GATED_DEPTH = 16 * MAX_DEPTH
# Results and workspaces that the one-call functions may allocate ahead of the device.
_BYTES_AHEAD = 1 << 30

_FAILURES = {"launch": Status.KERNEL_FAULT, "copy": Status.DRIVER}


def _nanoseconds(timeout: Any) -> int:
    seconds: float = timeout if isinstance(timeout, numbers.Real) else -1  # type: ignore[assignment]
    if not seconds >= 0:
        raise AclValueError(
            Status.RT_INVALID,
            f"timeout is {brief(timeout)}. Give seconds, 0 or more, or None to wait for ever.",
        )
    return int(float(min(seconds, 10**9)) * 1e9)


class Stream:
    """A queue of work that runs in order, apart from the host and from every other stream."""

    __module__ = "aclsim"

    def __init__(self, device: int = 0) -> None:
        self._device = device_at(device)
        self._device.admit(self, "stream")
        self._open(default=False)

    def _open(self, default: bool) -> None:
        self._clock = self._device.new_clock(self, default)
        self._queue = self._clock.queue
        self._ahead: deque[tuple[int, int]] = deque()
        self._bytes_ahead = 0

    @property
    def device(self) -> int:
        return self._device.index

    def __repr__(self) -> str:
        return f"<aclsim.Stream: {self._clock.name}>"

    def __reduce__(self) -> str:
        raise TypeError("a stream belongs to its process and cannot be copied. Make a new one.")

    def synchronize(self, timeout: float | None = None) -> None:
        """Wait for all queued work. After `timeout` seconds, raise 507046."""
        if not finish(self._clock, -1 if timeout is None else _nanoseconds(timeout)):
            raise AclError(
                Status.STREAM_TIMEOUT,
                f"{self._clock.name} did not finish in {timeout} s. Its work goes on; wait again.",
            )

    def query(self) -> bool:
        """Whether all queued work has finished. Never blocks."""
        return finish(self._clock, 0)

    def wait_event(self, event: Event) -> None:
        """Make later work on this stream wait for the event's latest record. The host goes on."""
        if not isinstance(event, Event):
            raise wrong_type("event", event, "Pass an aclsim.Event.", Status.RT_INVALID)
        if event._latest is None:
            raise AclError(Status.RT_INVALID, "event has never been recorded. Record it first.")
        marker, clock, ticket, seen = event._latest
        task = self._wait_for(marker, seen | {clock: ticket})
        if (timeline := active.now._timeline) and event._traced_in is timeline:
            timeline.arrow(clock.track, marker, self._clock.track, task)

    def _wait_for(self, marker: Task, seen: Seen) -> Task:
        task = Task(awaited=marker, timed=True)
        with lock:
            self._push(task, "wait for event")
            self._clock.seen = joined(self._clock.seen, seen)
        self._advance()
        return task

    def _push(self, task: Task, name: str) -> int:
        """Queue a marker or a wait."""
        now = active.now
        self._check_room()
        if now._timeline:
            now._timeline.slice(self._clock.track, task, name, {"site": call_site()})
        return self._queue.push(task, now.sanitize == "error")

    def _submit(self, work: Work, now: Settings) -> None:
        """Judge, queue and record the work. It starts at the next `_advance`."""
        clock = self._clock
        with lock:
            for index in work.suspects(clock):
                history.judge(work, index, clock)
            if clock.seen:
                self._check_room()
            if now._faults or now._timeline:
                task = self._instrumented(work, now)
            else:
                task = Task(work.program, work.hosts, work.allocations)
            ticket = self._queue.push(task, now.sanitize == "error")
            for index, prune in work.record(clock, (ticket, clock.seen, work.name, call_site())):
                history.tidy(work, index, clock, prune)

    def _launch(self, work: Work) -> None:
        now = active.now
        self._submit(work, now)
        if self._queue.advance():
            self._make_room()
        if now._launch_blocking:
            finish(self._clock)

    def _instrumented(self, work: Work, now: Settings) -> Task:
        fault = now._faults.strike(work.kind) if now._faults and work.kind in _FAILURES else None
        facts = details(work) | {"site": call_site()}
        if fault:
            task, facts["failed"] = Task(timed=True), fault
            failure = AclError(
                _FAILURES[work.kind],
                f"{work.name} ({self._clock.name}, {call_site()}) failed on the device ({fault}). "
                "It wrote nothing; the stream can be used again.",
            )

            def fail() -> None:
                raise failure

            self._clock.due.append((self._queue.issued + 1, fail))
        else:
            task = Task(work.program, work.hosts, work.allocations, timed=True)
        if now._timeline:
            now._timeline.slice(self._clock.track, task, work.name, facts)
            now._timeline.memory(self.device, self._device.arena.in_use)
        return task

    def _check_room(self) -> None:
        if self._queue.issued - self._queue.completed >= MAX_GATED_DEPTH:
            raise AclError(
                Status.RT_INVALID,
                f"{self._clock.name} holds {MAX_GATED_DEPTH} tasks behind an event that has not "
                "been recorded. Record it before queueing more.",
            )

    def _advance(self) -> None:
        if self._queue.advance():
            self._make_room()

    # Waits that only slow a producer order nothing: the program cannot count on them.

    def _make_room(self) -> None:
        if not is_gated(self._clock.seen):
            self._queue.wait(self._queue.issued - MAX_DEPTH // 2)

    def _pace(self, size: int) -> None:
        """Note that the latest launch holds `size` fresh bytes, and wait if earlier ones hold
        too many."""
        ticket = 0
        with lock:
            while len(self._ahead) > 1 and (
                self._bytes_ahead > _BYTES_AHEAD or self._ahead[0][0] <= self._queue.completed
            ):
                ticket, released = self._ahead.popleft()
                self._bytes_ahead -= released
            self._ahead.append((self._queue.issued, size))
            self._bytes_ahead += size
        if not is_gated(self._clock.seen):
            self._queue.wait(ticket)

    def _abandon(self) -> None:
        """Drop the work that has not started. What is dropped no longer needs its memory."""
        self._queue.abandon()
        self._clock.seen = {}
        self._clock.due.clear()
        finish(self._clock)


_defaults: dict[int, Stream] = {}


def hidden_stream(device: Device, default: bool = False) -> Stream:
    """A context's own stream, which does not count against the limit."""
    stream = Stream.__new__(Stream)
    stream._device = device
    stream._open(default)
    return stream


def default_stream(device: int = 0) -> Stream:
    """The stream that work goes to when none is given. It orders nothing on other streams."""
    found = device_at(device)
    if found.index not in _defaults:
        _defaults.setdefault(found.index, hidden_stream(found, default=True))
    return _defaults[found.index]


def stream_or_default(stream: object, device: int) -> Stream:
    if stream is None:
        return _defaults.get(device) or default_stream(device)
    if not isinstance(stream, Stream):
        raise wrong_type("stream", stream, "Pass an aclsim.Stream, or None.", Status.RT_INVALID)
    return stream


class Event:
    """A point in a stream, which the host or another stream can wait for and which is timed."""

    __module__ = "aclsim"

    def __init__(self, device: int = 0) -> None:
        self._device = device_at(device)
        self._device.admit(self, "event")
        self._latest: tuple[Task, Clock, int, Seen] | None = None
        self._awaited: tuple[Task, Gate] | None = None  # the record to come
        self._traced_in: object = None

    def __reduce__(self) -> str:
        raise TypeError("an event belongs to its process and cannot be copied. Make a new one.")

    def record(self, stream: Stream | None = None) -> None:
        """Mark the point after the work now in the stream, in place of any earlier mark."""
        stream = stream_or_default(stream, self._device.index)
        clock = stream._clock
        with lock:
            marker, gate = self._awaited or (Task(timed=True), None)
            if gate and gate in joined(clock.seen):
                raise AclError(
                    Status.RT_INVALID,
                    f"{clock.name} is waiting for this event, so it would never reach the record. "
                    "Record the event on another stream.",
                )
            ticket = stream._push(marker, "record event")
            self._latest, self._awaited = (marker, clock, ticket, clock.seen), None
            self._traced_in = active.now._timeline
            if gate:
                gate.seen = clock.seen | {clock: ticket}
        stream._advance()

    def _hold(self, stream: Stream) -> None:
        """Make the stream wait for the next record."""
        with lock:
            marker, gate = self._awaited = self._awaited or (Task(timed=True), Gate())
        stream._wait_for(marker, {gate: 1})

    def _wait(self, timeout_ns: int) -> bool:
        latest = self._latest
        return latest is not None and wait(*latest[1:], timeout_ns)

    def query(self) -> bool:
        """Whether the event has been recorded and its stream has reached it. Never blocks."""
        return self._wait(0)

    def synchronize(self, timeout: float | None = None) -> None:
        """Wait for the latest record, if there is one. After `timeout` seconds, raise 507047."""
        timeout_ns = -1 if timeout is None else _nanoseconds(timeout)
        if self._latest and not self._wait(timeout_ns):
            raise AclError(
                Status.EVENT_TIMEOUT, f"the event was not reached in {timeout} s. Wait again."
            )

    def elapsed_time(self, end: Event) -> float:
        """Milliseconds from this event to `end`. Both must have been reached."""
        if not isinstance(end, Event):
            raise wrong_type("end", end, "Pass an aclsim.Event.", Status.RT_INVALID)
        first, last = self._latest, end._latest
        if not first or not last:
            which = "end" if first else "start"
            raise AclError(
                Status.RT_INTERNAL, f"the {which} event has never been recorded. Record it first."
            )
        if not all([self.query(), end.query()]):
            raise AclError(
                Status.NO_TIMESTAMP, "an event has not been reached yet. Synchronize it first."
            )
        return (last[0].finished_ns - first[0].finished_ns) / 1e6
