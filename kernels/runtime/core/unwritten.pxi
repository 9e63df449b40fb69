# Who reads bytes that nothing wrote.
#
# To copy such bytes is no use of them, so a copy passes their state on. The account is kept as jobs
# arrive. It is put off for a job that depends on what a kernel will pick or a callback will write,
# and then for each later job on those allocations, until the host has waited.

cdef enum:
    MOST_PUT_OFF = 65536
    MOST_SHADOW_BYTES = 1 << 26
    MOST_GAPS = 65536  # that one copy passes on

cdef deque[JobPointer] put_off  # each is a twin of the job that it `awaited`


cdef inline bint moves_only(Job* job) noexcept nogil:
    if job.plan:
        return job.plan.moves_only
    return job.accesses.size() == 2 and (job.run == run_copy or job.run == run_rows)


cdef inline bint has_unwritten(Access* access) noexcept nogil:
    return access.allocation.uninitialized and not is_written(access.allocation, &access.span)


cdef bint must_put_off(Job* job, Order* order) noexcept nogil:
    cdef Access* access
    cdef size_t index
    for index in range(job.accesses.size()):
        access = &job.accesses[index]
        if access.allocation.jobs_put_off:
            return True
        if order != NULL and access.allocation.uninitialized and (
                access.mode & PICKS or access.mode & READS and follows_callback(order)):
            if has_unwritten(access):
                return True
    return False


cdef bint report_unwritten(Job* job, Access* access, Span span, Stream* stream) noexcept nogil:
    cdef Text subject = subject_of(job, access, stream, "reads")
    return report("uninitialized-read", code_of(job), say(
        "{}, but nothing has written some of {}.\n  Copy data into it, or fill it, first.",
        subject, bytes_in(access.allocation, &span, &span)), 0)


cdef bint judge_reads(Job* job, Stream* stream) noexcept nogil:
    """Any gather of the job's that could read unwritten bytes has run."""
    cdef Access* access
    cdef vector[Words]* runs
    cdef Words run
    cdef Span span
    cdef size_t index
    if job.kind != LAUNCH or moves_only(job):
        return False
    for index in range(job.accesses.size()):
        access = &job.accesses[index]
        if not access.mode & READS or not has_unwritten(access):
            continue
        runs = runs_of(access)
        if runs:
            for run in runs[0]:
                span = span_of(run)
                if not is_written(access.allocation, &span):
                    if report_unwritten(job, access, span, stream):
                        return True
                    break
        elif not (access.mode & PICKS and access.allocation.coverage):
            if report_unwritten(job, access, access.span, stream):
                return True
    return False


# A copy is run twice on shadows of its tensors: with zeros, and with ones for unwritten bytes.
# What it then writes differently is unwritten too.

cdef void run_on_shadows(Job* job, vector[Text]* shadows, bint with_gaps) noexcept nogil:
    cdef Job* twin = twin_of(job)
    cdef Access* access
    cdef size_t index, operand
    shadows.resize(job.accesses.size())
    for index in range(job.accesses.size()):
        access = &job.accesses[index]
        shadows[0][index].resize(access.span.high - access.span.low + ALIGNMENT)
        if with_gaps and access.mode & READS:
            draw_unwritten(access.allocation, &access.span, shadow_of(shadows, index))
        operand = index + (not job.scalars.empty() and index >= job.plan.operands.size())
        twin.operands[operand] += <size_t>shadow_of(shadows, index) - <size_t>access.span.low
    twin.run(twin)
    drop_twin(twin)


cdef inline char* shadow_of(vector[Text]* shadows, size_t index) noexcept nogil:
    return <char*>round_up(<size_t>shadows[0][index].data(), ALIGNMENT)


cdef bint carries_gaps(Job* job) noexcept nogil:
    cdef bint reads_gaps = False, can_mark = False
    cdef Access* access
    cdef size_t index, size = 0
    for index in range(job.accesses.size()):
        access = &job.accesses[index]
        reads_gaps |= access.mode & READS != 0 and has_unwritten(access)
        can_mark |= access.mode & WRITES != 0 and access.allocation.is_watched
        size += access.span.high - access.span.low
    return reads_gaps and can_mark and size <= MOST_SHADOW_BYTES and has_stack()


cdef void mark_differences(Access* access, const char* plain, const char* marked) noexcept nogil:
    cdef size_t start, at = 0, size = access.span.high - access.span.low
    cdef size_t offset = access.span.low - access.allocation.host
    for _ in range(<int>MOST_GAPS):
        while at < size and plain[at] == marked[at]:
            at += 1
        start = at
        while at < size and plain[at] != marked[at]:
            at += 1
        if start == at:
            return
        mark_unwritten(access.allocation, offset + start, offset + at)


cdef void note_writes(Job* job) noexcept nogil:
    cdef vector[Text] plain, marked
    cdef vector[Words]* runs
    cdef Access* access
    cdef Words run
    cdef Span span
    cdef size_t index
    if job.run and moves_only(job) and carries_gaps(job):
        run_on_shadows(job, &plain, False)
        run_on_shadows(job, &marked, True)
    for index in range(job.accesses.size()):
        access = &job.accesses[index]
        if access.mode & (WRITES | SCRIBBLES) != WRITES:
            continue
        runs = runs_of(access)
        if runs:
            for run in runs[0]:
                span = span_of(run)
                note_write(access.allocation, &span)
        else:
            note_write(access.allocation, &access.span)
        if not plain.empty() and access.allocation.is_watched:
            mark_differences(access, shadow_of(&plain, index), shadow_of(&marked, index))


# Putting off

cdef Job* twin_of(Job* job) noexcept nogil:
    """It has the job's work, and keeps no bytes from reuse. `drop_twin` ends it."""
    cdef Job* twin = made[Job]()
    cdef size_t index
    twin.references, twin.kind, twin.name, twin.site = 1, job.kind, job.name, job.site
    twin.run, twin.routine, twin.bytes, twin.words = job.run, job.routine, job.bytes, job.words
    twin.operands, twin.scalars, twin.accesses = job.operands, job.scalars, job.accesses
    twin.plan = hold_plan(job.plan) if job.plan else NULL
    for index in range(job.accesses.size()):
        hold_allocation(job.accesses[index].allocation).jobs_put_off += 1
    return twin


cdef void drop_twin(Job* twin) noexcept nogil:
    cdef Allocation* allocation
    cdef size_t index
    for index in range(twin.accesses.size()):
        allocation = twin.accesses[index].allocation
        allocation.jobs_put_off -= 1
        if allocation.freed and not allocation.jobs_put_off:
            mark_written(allocation)
        drop_allocation(allocation)
    twin.accesses.clear()
    drop_job(twin)


cdef void account_for(Job* job) noexcept nogil:
    """For a job that arrives, or is done at once."""
    cdef size_t index
    if now.sanitize == SANITIZE_OFF or not must_put_off(job, &job.order if job.stream else NULL):
        note_writes(job)
        return
    cdef Job* twin = twin_of(job)
    cdef Job* callback = here.thread.callback
    twin.awaited, twin.serial = hold_job(job), job.serial if job.stream else scheduler.queued
    if not job.stream and callback:  # its turn is the callback's
        twin.serial = callback.serial
    elif not job.stream and scheduler.calls_to_program:  # a callback may be waiting for it
        for index in range(job.accesses.size()):
            if job.accesses[index].mode & WRITES:
                note_write(job.accesses[index].allocation, &job.accesses[index].span)
    index = put_off.size()
    put_off.push_back(twin)
    while not job.stream and index and put_off[index - 1].serial > twin.serial:
        put_off[index], put_off[index - 1] = put_off[index - 1], twin
        index -= 1
    if put_off.size() > MOST_PUT_OFF:
        give_up_on(put_off.front())
        put_off.pop_front()


cdef void give_up_on(Job* twin) noexcept nogil:
    """All that it may write counts as written."""
    cdef size_t index
    for index in range(twin.accesses.size()):
        twin.accesses[index].picks.reset()
    twin.run = NULL
    note_writes(twin)
    drop_twin(twin)


cdef void settle_put_off(bint waited_for) noexcept nogil:
    cdef set[size_t] held_back
    cdef Site site = here.site
    cdef Job* twin
    cdef bint is_ready
    cdef size_t index
    for _ in range(put_off.size()):
        twin = put_off.front()
        put_off.pop_front()
        is_ready = has_run(twin.awaited, waited_for)
        for index in range(twin.accesses.size()):
            is_ready = is_ready and not held_back.count(<size_t>twin.accesses[index].allocation)
        if not is_ready:
            put_off.push_back(twin)
            for index in range(twin.accesses.size()):
                held_back.insert(<size_t>twin.accesses[index].allocation)
        elif twin.awaited.dropped or twin.awaited.failure.get():
            give_up_on(twin)
        else:
            here.site = twin.site
            judge_reads(twin, twin.awaited.stream)
            note_writes(twin)
            drop_twin(twin)
    here.site = site
