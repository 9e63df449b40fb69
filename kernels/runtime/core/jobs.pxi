# A job: one piece of work, with the memory that it accesses. `submit` or `run_now` takes it over.

ctypedef Job* JobPointer


cdef Job* new_job(JobKind kind, const char* name) noexcept nogil:
    cdef Job* job = made[Job]()
    job.references, job.kind, job.name, job.site = 1, kind, name, call_site()
    job.thread_id = here.thread.id
    return job


cdef inline Job* hold_job(Job* job) noexcept nogil:
    if job:
        job.references += 1
    return job


cdef void drop_job(Job* job) noexcept nogil:
    if not job:
        return
    job.references -= 1
    if not job.references:
        empty_job(job)
        if job.stream:
            drop_stream(job.stream)
        del job


cdef bint discard(Job* job) noexcept nogil:
    """Drop a job that could not be made whole. For use as `return discard(job)`."""
    drop_job(job)
    return True


cdef void drop_work(Job* job) noexcept nogil:
    cdef size_t index
    for index in range(job.accesses.size()):
        unpin(job.accesses[index].allocation)
    empty_out(job.accesses)
    empty_out(job.operands)
    drop_plan(job.plan)
    job.cost_ns = 0
    job.plan = NULL
    job.run = NULL


cdef void empty_job(Job* job) noexcept nogil:
    """Let go of all that it needed to run. What is left says where it was in the order."""
    cdef JobAction dispose = job.dispose
    cdef Job* awaited = job.awaited
    job.dispose = NULL
    job.awaited = NULL
    drop_work(job)
    drop_job(awaited)
    if dispose:
        dispose(job)
    if job.task:
        drop_task(job.task)
        job.task = NULL


cdef inline int code_of(Job* job) noexcept nogil:
    return <int>INVALID if job.kind == LAUNCH else <int>RT_INVALID


cdef bint is_unusable(const char* call, const char* name, Allocation* allocation, Span* span,
                      int mode, int code) noexcept nogil:
    """Fails for bytes that are freed, out of bounds, unmapped, or read-only and written."""
    if allocation.freed:
        return used_after_free(call, name, allocation, code)
    if span.low < <wide>allocation.host or span.high > <wide>allocation.host + allocation.size:
        return refuse("out-of-bounds", code, say(
            "{} ({}): {} covers {}.\n  Allocate more, or correct the size, shape, strides or "
            "offset.", call, this_site(), name, bytes_in(allocation, span, span)))
    if mode & WRITES and allocation.read_only:
        return fail(code, say("{}: {} is read-only memory. Write to a copy of it.", call, name))
    if allocation.is_reserved:
        return is_unmapped(call, name, allocation, span, mode, ANY_DEVICE, code)
    if allocation.orphaned:
        notice("use-after-reset", say(
            "{} ({}): {} lies in {}, whose device has been reset since.\n"
            "  A card may have released it. Allocate again after a reset.",
            call, this_site(), name, described(allocation)))
    return False


cdef bint add_operand(Job* job, const char* name, Place place, Span span, int mode) noexcept nogil:
    """Append an address to the job's operands, and its bytes to the job's accesses."""
    cdef Access access
    if place.allocation:
        if is_unusable(job.name, name, place.allocation, &span, mode, code_of(job)):
            return True
        access.allocation, access.span = pin(place.allocation), span
        access.mode, access.argument = mode, name
        job.accesses.push_back(access)
    job.operands.push_back(<char*>place.host)
    return False


cdef void run_kernels(Job* job) noexcept nogil:
    if not job.scalars.empty():
        job.operands[job.plan.operands.size()] = job.scalars.data()
    run_routine(job.routine, job.operands.data(), &job.outcome)


cdef void fail_for_complaint(Job* job) noexcept nogil:
    """For a launch that has just run, and whose kernel has met data that it cannot take."""
    cdef bint is_due = job.failure.get() != NULL
    fail_job(job, job.stream, KERNEL_FAULT, say(job.outcome.complaint, job.outcome.culprit))
    report_kernel_fault(job)
    if not is_due:
        add_due(job, NULL)
