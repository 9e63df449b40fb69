"""Copies and fills, blocking or queued, and the watch on the pinned source of an upload."""

import zlib
from typing import NamedTuple

from .._kernels.callsite import call_site
from .._kernels.memory import Allocation
from .._kernels.program import Bytes, Program
from .._kernels.queues import MAX_DEPTH, Task
from .._kernels.work import READ, WRITE, Work
from . import history
from .clock import Clock, lock, wait
from .errors import AclError, Status
from .findings import report
from .layout import Layout, byte_run
from .memory import poison
from .settings import active
from .stream import Stream
from .timeline import HOST_COPIES
from .unwritten import note_write
from .uses import Use, add, bytes_in, details


class Place(NamedTuple):
    allocation: Allocation | None  # None for pageable memory
    host: int

    @property
    def on_device(self) -> bool:
        return self.allocation is not None and self.allocation.device >= 0


def _work(kind: str, name: str, count: int, value: int, places: dict[str, Place]) -> Work:
    kernel = Bytes(count, active.now.num_threads, value)
    work = Work(kind, name, Program([(kernel, [(index, 0) for index in range(len(places))])]))
    for (argument, (allocation, host)), mode in zip(places.items(), (WRITE, READ), strict=False):
        if allocation is None:
            work.hosts.append(host)
        else:
            add(work, argument, allocation, host, byte_run(count), mode)
    return work


def copy(target: Place, source: Place, count: int, stream: Stream | None) -> None:
    """Copy now, or on a stream. A queued copy that involves pageable memory first waits for the
    stream and is then made at once, as on a card."""
    sides = ["device" if place.on_device else "host" for place in (source, target)]
    work = _work("copy", f"copy {' to '.join(sides)}", count, -1, {"dst": target, "src": source})
    if stream is None:
        run_now(work)
    elif not target.on_device and not source.on_device:
        raise AclError(
            Status.NOT_SUPPORTED, "dst and src are both host memory. Copy with no stream."
        )
    elif target.allocation is None or source.allocation is None:
        stream.synchronize()
        run_now(work)
    else:
        _queue(work, stream)


def fill(target: Place, value: int, count: int, stream: Stream | None) -> None:
    work = _work("fill", "fill", count, value & 0xFF, {"dst": target})
    if stream is None:
        run_now(work)
    elif target.allocation is None:
        raise AclError(
            Status.RT_INVALID, "dst is pageable host memory. Fill device or pinned memory."
        )
    else:
        _queue(work, stream)


def run_now(work: Work) -> None:
    now = active.now
    with lock:
        history.judge_blocking(work)
        if now._faults and work.kind == "copy" and (fault := now._faults.strike("copy")):
            raise AclError(Status.DRIVER, f"{work.name} failed ({fault}). Nothing was copied.")
        task = Task(work.program, work.hosts, work.allocations)
        for allocation, use in zip(work.allocations, work.uses, strict=True):
            if use[2] & WRITE:
                _stop_watching(allocation, use)
                if allocation.unwritten:
                    note_write(allocation, use[0], use[1])
    task.run()
    if now._timeline:
        device = max([0, *(allocation.device for allocation in work.allocations)])
        track = (device, HOST_COPIES, "blocking copies")
        now._timeline.slice(track, task, work.name, details(work) | {"site": call_site()})


def await_users(allocation: Allocation, host: int, layout: Layout, mode: int) -> None:
    """Wait for the queued work that an access of this `mode` would clash with."""
    if allocation.history:
        with lock:
            use = (host, layout, mode, "", None)
            found = list(history.conflicts(allocation, use, {}, unsure=True))
        for clock, _, (ticket, seen, _, _) in found:
            wait(clock, ticket, seen)


def _queue(work: Work, stream: Stream) -> None:
    mode = active.now.sanitize
    with lock:
        # Bytes that earlier work is still using are not ours to poison or to watch.
        pinned = [
            (allocation, use, not any(history.conflicts(allocation, use, {})))
            for allocation, use in zip(work.allocations, work.uses, strict=True)
            if allocation.device < 0
        ]
        stream._submit(work, active.now)
        for allocation, use, idle in pinned:
            if use[2] & WRITE:
                _stop_watching(allocation, use)
                if idle and mode == "error":
                    poison(allocation, use[0], use[1].nbytes)
            elif idle and mode != "off":
                _Upload(allocation, use, stream._clock)
    stream._advance()


class _Upload:
    """Notices, when the host waits, that the host has changed the source in the meantime."""

    def __init__(self, allocation: Allocation, use: Use, clock: Clock) -> None:
        self.allocation, self.use, self.clock, self.site = allocation, use, clock, call_site()
        self.checksum = self.measure()
        allocation.uploads = allocation.uploads or set()
        allocation.uploads.add(self)
        clock.due.append((clock.queue.issued, self.verify))
        oldest = getattr(clock.due[0][1], "__self__", None)
        if len(clock.due) > MAX_DEPTH and isinstance(oldest, _Upload):
            clock.due.popleft()
            oldest.verify()

    def measure(self) -> int:
        start = self.use[0] - self.allocation.host
        return zlib.crc32(memoryview(self.allocation)[start : start + self.use[1].nbytes])

    def verify(self) -> None:
        watched = self in self.allocation.uploads and not self.allocation.freed
        self.allocation.uploads.discard(self)
        if watched and self.measure() != self.checksum:
            report(
                "host-buffer-changed",
                Status.RT_INVALID,
                f"the source of copy host to device ({self.clock.name}, {self.site}) changed "
                f"before the host waited for it ({call_site()}).\n"
                f"  src is {bytes_in(self.allocation, self.use[:2])}.\n"
                "  Wait for the copy before refilling the buffer, or use a buffer for each copy.",
                self.site,
            )


def _stop_watching(allocation: Allocation, write: Use) -> None:
    """The runtime's own writes are judged by their order, so they are not the host's changes."""
    for upload in list(allocation.uploads or ()):
        if (
            upload.use[0] < write[0] + write[1].high
            and write[0] < upload.use[0] + upload.use[1].high
        ):
            allocation.uploads.discard(upload)
