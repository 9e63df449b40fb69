"""What queued work does to each allocation, and the findings that follow from it.

`Allocation.history` maps each stream's clock to its uses of the allocation, oldest first, and
each use to its latest launch. Everything here needs `clock.lock`.
"""

from collections.abc import Iterator
from itertools import takewhile

from .._kernels.callsite import call_site
from .._kernels.memory import Allocation
from .._kernels.queues import MAX_DEPTH
from .._kernels.work import READ, WRITE, Work
from .clock import Clock, Gate, Seen, is_gated, joined
from .errors import Status
from .findings import report
from .layout import byte_run, share_bytes
from .settings import active
from .unwritten import is_written, note_write
from .uses import Use, bytes_in, code_of, used_after_free

Launch = tuple[int, Seen, str, str]  # ticket, what its stream had seen, name, call site
Conflict = tuple[Clock, Use, Launch]
History = dict[Clock, dict[Use, Launch]]


def conflicts(
    allocation: Allocation, use: Use, seen: Seen, own: Clock | None = None, unsure: bool = False
) -> Iterator[Conflict]:
    """For each other stream, its latest use that clashes with this one and is not ordered before
    it. With `unsure`, views that are too tangled to compare count as clashing."""
    host, layout, mode, _, _ = use
    history: History = allocation.history
    for clock, uses in list(history.items()):
        if clock is own:
            continue
        if next(reversed(uses.values()))[0] <= clock.waited:
            del history[clock]
            continue
        ordered = max(clock.waited, seen.get(clock, 0))
        for earlier, launch in reversed(uses.items()):
            if launch[0] <= ordered:
                break
            # Lent memory whose lender is gone may have become another array's.
            if (mode | earlier[2]) & WRITE and (earlier[4] is None or earlier[4]()):
                shared = share_bytes(host, layout, earlier[0], earlier[1])
                if shared or (unsure and shared is None):
                    yield clock, earlier, launch
                    break


def _clash(subject: str, allocation: Allocation, use: Use, conflict: Conflict) -> str:
    clock, earlier, (_, _, name, site) = conflict
    doing = "writing" if earlier[2] & WRITE else "reading"
    return (
        f"{subject} while {name} ({clock.name}, {site}) may still be {doing} it as {earlier[3]}.\n"
        f"  They meet in {bytes_in(allocation, use[:2], earlier[:2])}.\n"
    )


def _touches(use: Use) -> str:
    return f"{'writes' if use[2] & WRITE else 'reads'} {use[3]}"


def judge(work: Work, index: int, clock: Clock) -> None:
    """Report what is wrong with one operand, if this work is queued now."""
    allocation, use = work.allocations[index], work.uses[index]
    if allocation.freed:
        raise used_after_free(work.name, use[3], allocation, code_of(work))
    seen = joined(clock.seen)
    if active.now.sanitize == "off" or Gate in map(type, seen):
        return
    subject = f"{work.name} ({clock.name}, {call_site()}) {_touches(use)}"
    for conflict in list(conflicts(allocation, use, seen, clock)):
        other, _, launch = conflict
        if not is_gated(launch[1]):
            fix = f"  Record an event on {other.name} and make {clock.name} wait for it."
            report("stream-race", code_of(work), _clash(subject, allocation, use, conflict) + fix,
                   launch[3])  # fmt: skip
    if work.kind == "launch" and use[2] & READ and not is_written(allocation, *use[:2]):
        report(
            "uninitialized-read",
            code_of(work),
            f"{subject}, but nothing has written some of {bytes_in(allocation, use[:2])}.\n"
            "  Copy data into it, or fill it, first.",
        )


def tidy(work: Work, index: int, clock: Clock, prune: bool) -> None:
    """Finish recording one operand."""
    allocation, use = work.allocations[index], work.uses[index]
    if prune:
        # Work a whole queue's length back is forgotten even if nobody waited for it.
        old = max(clock.waited, min(clock.queue.completed, clock.queue.issued - MAX_DEPTH))
        uses = allocation.history[clock]
        for earlier in list(takewhile(lambda each: each is not use and uses[each][0] <= old, uses)):
            del uses[earlier]
    if allocation.unwritten and use[2] & WRITE:
        note_write(allocation, use[0], use[1])


def judge_blocking(work: Work) -> None:
    """Report what is wrong with doing this work at once, on no stream."""
    for allocation, use in zip(work.allocations, work.uses, strict=True):
        if allocation.freed:
            raise used_after_free(work.name, use[3], allocation, code_of(work))
        for conflict in list(conflicts(allocation, use, {})):
            subject = f"{work.name} ({call_site()}) {_touches(use)}"
            fix = f"  Synchronize {conflict[0].name} first: blocking copies and fills do not wait."
            report("missing-sync", code_of(work), _clash(subject, allocation, use, conflict) + fix,
                   conflict[2][3])  # fmt: skip


def judge_free(allocation: Allocation) -> None:
    whole = (allocation.host, byte_run(allocation.size), WRITE, "", None)
    for conflict in list(conflicts(allocation, whole, {})):
        text = _clash(f"memory is freed ({call_site()})", allocation, whole, conflict)
        fix = f"  Synchronize {conflict[0].name} first: a free does not wait."
        report("use-after-free", Status.RT_INVALID, text + fix, conflict[2][3])
