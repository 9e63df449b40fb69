# Gathers and scatters, whose bytes depend on data.
#
# Such an access is recorded for its whole tensor, and its kernel then tells which runs it picked.
# A clash that depends on those is a doubt, until the host has waited for the kernels.

cdef enum:
    MOST_PICKS = 16384  # of one access, beyond which they stay unknown
    MOST_DOUBTS = 65536

cdef cppclass Doubt:
    Job* job
    Job* other
    Access access, others

cdef deque[Doubt] doubts


cdef bint will_pick(void* own, const char* table, bint writes, size_t runs) noexcept nogil:
    """Called without the lock. Whether to tell of these runs with `picked`."""
    cdef Job* job = <Job*>own
    cdef Access* access
    cdef size_t index
    for index in range(job.accesses.size()):
        access = &job.accesses[index]
        if (access.picks.get() != NULL and access.span.low <= <size_t>table < access.span.high
                and access.mode & (WRITES if writes else READS)):
            job.picking = access.picks.get()
            job.picking.are_told = True
            job.picking.are_too_many |= job.picking.runs.size() + runs > MOST_PICKS
            if not job.picking.are_too_many:
                job.picking.runs.reserve(job.picking.runs.size() + runs)
            return not job.picking.are_too_many
    return False


cdef void picked(void* own, const char* start, size_t size) noexcept nogil:
    (<Job*>own).picking.runs.emplace_back(<size_t>start, <size_t>start + size)


cdef void listen_for_picks(Job* job, Access* access) noexcept nogil:
    access.picks.reset(made[Picks]())
    job.outcome.will_pick, job.outcome.picked, job.outcome.listener = will_pick, picked, job


cdef vector[Words]* runs_of(Access* access) noexcept nogil:
    """In order and apart, for an access whose kernel has run. None if they are unknown."""
    cdef Picks* picks = access.picks.get()
    cdef size_t index, last = 0
    if not picks or not picks.are_told or picks.are_too_many:
        return NULL
    if not picks.are_sorted and not picks.runs.empty():
        sort_all(picks.runs)
        for index in range(1, picks.runs.size()):
            if picks.runs[index].first > picks.runs[last].second:
                last += 1
                picks.runs[last] = picks.runs[index]
            picks.runs[last].second = max(picks.runs[last].second, picks.runs[index].second)
        picks.runs.resize(last + 1)
    picks.are_sorted = True
    return &picks.runs


cdef inline Span span_of(Words run) noexcept nogil:
    return run_at(run.first, run.second - run.first)


cdef bint narrow_to_meeting(Access* one, Access* other) noexcept nogil:
    """Whether they are known to meet. If so, the spans of those that pick become where."""
    if not one.mode & PICKS:
        return narrow_to_meeting(other, one)
    cdef vector[Words]* runs = runs_of(one)
    cdef vector[Words]* others = runs_of(other)
    cdef size_t index, at = 0
    if not runs or other.mode & PICKS and not others:
        return False
    for index in range(runs.size()):
        one.span = span_of(runs[0][index])
        if others:
            while at < others.size() and others[0][at].second <= one.span.low:
                at += 1
            if at == others.size():
                break
            other.span = span_of(others[0][at])
        if share_bytes(&one.span, &other.span) == YES:
            return True
    return False


cdef void add_doubt(Job* job, Access* access, Record* other) noexcept nogil:
    cdef Doubt doubt
    if doubts.size() < MOST_DOUBTS:
        doubt.job, doubt.access = hold_job(job), access[0]
        doubt.other, doubt.others = hold_job(other.job), other.access
        hold_allocation(access.allocation)
        doubts.push_back(doubt)


cdef inline bint has_run(Job* job, bint waited_for) noexcept nogil:
    """To ask for a wait keeps timing from deciding which call reports a finding."""
    return job.done and (not waited_for or is_known(job.order.own))


cdef void settle_doubts(bint waited_for) noexcept nogil:
    cdef Doubt doubt
    cdef Site site = here.site
    for _ in range(doubts.size()):
        doubt = doubts.front()
        doubts.pop_front()
        if doubt.job.arrived or doubt.job.done:  # or else it was refused
            if (doubt.access.mode & PICKS and not has_run(doubt.job, waited_for)
                    or doubt.others.mode & PICKS and not has_run(doubt.other, waited_for)):
                doubts.push_back(doubt)
                continue
            if narrow_to_meeting(&doubt.access, &doubt.others):
                here.site = doubt.job.site
                report_clash(doubt.job, &doubt.access, doubt.job.stream, doubt.other, &doubt.others)
        drop_allocation(doubt.access.allocation)
        drop_job(doubt.job)
        drop_job(doubt.other)
    here.site = site
