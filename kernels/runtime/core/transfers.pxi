# Copies and fills, blocking or queued.

cdef enum:
    BYTES_GRAIN = 1 << 20
    BYTES_PER_NS = 10  # on one thread. It only steers scheduling.

cdef struct Moving:
    char* target
    const char* source  # none for a fill
    int value


cdef int threads_for_bytes(size_t count) noexcept nogil:
    return 1 if count <= BYTES_GRAIN else now.num_threads


cdef void share_out(RangeBody body, void* context, size_t count, int threads) noexcept nogil:
    """Needs no lock, and with one thread next to no stack."""
    if threads > 1:
        parallel_for(body, context, count, BYTES_GRAIN, threads)
    else:
        body(context, 0, count, 0)


cdef void move_range(void* context, Py_ssize_t begin, Py_ssize_t end, int _slot) noexcept nogil:
    cdef Moving* moving = <Moving*>context
    if moving.source:
        memmove(moving.target + begin, moving.source + begin, end - begin)
    else:
        memset(moving.target + begin, moving.value, end - begin)


cdef void fill_bytes(size_t target, int value, size_t count, int threads) noexcept nogil:
    cdef Moving moving = Moving(<char*>target, NULL, value)
    share_out(move_range, &moving, count, threads)


cdef void run_fill(Job* job) noexcept nogil:
    fill_bytes(<size_t>job.operands[0], job.words[1], job.bytes, job.words[0])


cdef void fill_words(void* context, Py_ssize_t begin, Py_ssize_t end, int _slot) noexcept nogil:
    """The range counts bytes. Each word is filled by the range that has its first byte."""
    cdef uint32_t* words = <uint32_t*>(<Job*>context).operands[0]
    cdef uint32_t value = (<Job*>context).words[1]
    cdef Py_ssize_t index
    for index in range((begin + 3) // 4, (end + 3) // 4):
        words[index] = value


cdef void run_word_fill(Job* job) noexcept nogil:
    share_out(fill_words, job, job.bytes, job.words[0])


cdef void run_copy(Job* job) noexcept nogil:
    cdef Moving moving = Moving(job.operands[0], job.operands[1], 0)
    cdef bint overlapping = <size_t>labs(moving.target - moving.source) < job.bytes
    share_out(move_range, &moving, job.bytes, 1 if overlapping else job.words[0])


cdef void set_moving(Job* job, JobAction run, size_t count) noexcept nogil:
    """Its first word is its count of threads."""
    job.run, job.bytes, job.cost_ns = run, count, count / <double>BYTES_PER_NS
    job.words[0] = threads_for_bytes(count)


cdef Job* moving_job(JobKind kind, const char* name, JobAction run, size_t count) noexcept nogil:
    cdef Job* job = new_job(kind, name)
    set_moving(job, run, count)
    return job


cdef const char* copy_name(Place target, Place source) noexcept nogil:
    if is_on_device(source):
        return either(is_on_device(target), "copy device to device", "copy device to host")
    return either(is_on_device(target), "copy host to device", "copy host to host")


cdef void run_elsewhere(Job* job) noexcept nogil:
    """For a thread with too little stack: hand the work to a runner, and wait."""
    cdef Stream* stream = made[Stream]()
    stream.references, stream.device, stream.number = 1, devices.every[0], -1
    append(stream, hold_job(job))
    job.arrived = True
    while not job.done:  # its memory may be the caller's, so nothing may cut the wait short
        work_or_wait(job, now_ns() + SLICE_NS)
    drop_stream(stream)


cdef bint run_now(Job* job) noexcept nogil:
    """Do a job at once, on no stream. It takes over the caller's reference."""
    cdef Text cause
    cdef Access* access
    cdef Caller* caller
    cdef size_t index
    cdef int device = 0
    if is_unsafe_in_capture(UNSAFE_IN_CAPTURE) or judge(job, NULL):
        return discard(job)
    if job.kind == COPY and strikes(COPY_FAULT, &cause):
        fail(DRIVER, say("{} failed ({}). Nothing was copied.", job.name, cause))
        return discard(job)
    for index in range(job.accesses.size()):
        access = &job.accesses[index]
        device = max(device, access.allocation.device)
        if access.mode & WRITES:
            call_off_watches(access)  # it has been reported as missing-sync
    account_for(job)
    if is_recording():
        trace_job(job, on_track(device, HOST_COPIES, say("blocking copies")))
    blocking_jobs.push_back(job)
    if has_stack():
        job.started_ns = now_ns() if job.timed else 0
        caller = step_out(job.cost_ns > KEEP_GIL_NS)
        job.run(job)
        step_in(caller)
        job.finished_ns, job.done = now_ns() if job.timed else 0, True
        empty_job(job)
    else:
        run_elsewhere(job)
    end_blocking_job(job)
    drop_job(job)
    return False


cdef bint start_copy(Job* job, Place target, Place source, Stream* stream) noexcept nogil:
    """Copy now, or on a stream. A queued copy that involves pageable memory first waits for the
    stream and is then made at once, as on a card."""
    if not stream:
        return run_now(job)
    if not is_on_device(target) and not is_on_device(source):
        fail(NOT_SUPPORTED, say("dst and src are both host memory. Copy with no stream."))
        return discard(job)
    if target.allocation and source.allocation:
        return submit(stream, job)
    if cannot_copy_pageable(stream) or synchronize(stream, FOR_EVER):
        return discard(job)
    return run_now(job)


cdef bint copy_bytes(Place target, Place source, size_t count, Stream* stream) noexcept nogil:
    if need_devices():
        return True
    cdef Job* job = moving_job(COPY, copy_name(target, source), run_copy, count)
    if (add_operand(job, "dst", target, run_at(target.host, count), WRITES)
            or add_operand(job, "src", source, run_at(source.host, count), READS)):
        return discard(job)
    return start_copy(job, target, source, stream)


cdef bint set_bytes(Place target, int value, size_t count, Stream* stream) noexcept nogil:
    return start_fill(run_fill, target, value & 0xFF, count, stream)


cdef bint start_fill(JobAction run, Place target, uint32_t value, size_t count,
                     Stream* stream) noexcept nogil:
    if need_devices():
        return True
    cdef Job* job = moving_job(FILL, "fill", run, count)
    job.words[1] = value
    if add_operand(job, "dst", target, run_at(target.host, count), WRITES):
        return discard(job)
    if stream and not target.allocation:
        fail(RT_INVALID, say("dst is pageable host memory. Fill device or pinned memory."))
        return discard(job)
    return submit(stream, job) if stream else run_now(job)


cdef bint convert_now(const Routine* routine, size_t count, Place target, Footprint* written,
                      Place source, Footprint* read) noexcept nogil:
    """Run a kernel that copies one view to another, after any work that writes the source."""
    cdef Job* job = moving_job(COPY, copy_name(target, source), run_kernels, count)
    cdef Span span = span_at(source.host, read)
    job.routine, job.cost_ns = routine, routine.cost_ns
    if (add_operand(job, "dst", target, span_at(target.host, written), WRITES)
            or add_operand(job, "src", source, span, READS)
            or source.allocation and await_users(&span, READS)):
        return discard(job)
    return run_now(job)
