# Work that will not run: streams that are aborted, or stopped by the program or by a failure.


cdef void drop_queued(Stream* stream) noexcept nogil:
    """Drop the work that has not started.

    Records and the waits that can end stay, since other streams count on the order they give.
    """
    cdef Job* job = stream.head.next if stream.running else stream.head
    while job:
        job.dropped, job.needs_runner = True, False
        job.act = NULL
        drop_work(job)
        job = job.next
    while stream.gate:
        stream.gate.arrive = NULL
        drop_job(stream.gate.awaited)
        stream.gate.awaited = NULL
        open_gates()
    if stream.head and stream.head.is_posted:
        withdraw_report(stream.head)
    if stream.tail:
        release(stream.tail)


cdef void abandon(Stream* stream) noexcept nogil:
    """Drop the work that has not started, and wait for the job that has."""
    drop_queued(hold_stream(stream))
    cdef Job* running = hold_job(stream.head) if stream.running else NULL
    if running:
        outwait(running, FOR_EVER)
        drop_job(running)
    run_short_jobs(stream)
    stream.is_abandoned = True  # its failures are of no interest now
    catch_up(stream.reached)
    stream.is_abandoned = False
    drop_stream(stream)


cdef void abort_streams(vector[StreamPointer] streams, int code) noexcept nogil:
    """Abandon them, and fail the waits for them that are in progress."""
    cdef Stream* stream
    for stream in streams:
        stream.aborts, stream.abort_code = stream.aborts + 1, code
        drop_queued(hold_stream(stream))
    for stream in streams:
        abandon(stream)
        drop_stream(stream)


cdef inline bint is_stopped(Stream* stream) noexcept nogil:
    """Fails if it is."""
    return stream.stopped.get() != NULL and fail(stream.stopped.get().code,
                                                 stream.stopped.get().text)


cdef shared[Failure] new_failure(int code, const Text& text) noexcept nogil:
    cdef shared[Failure] failure
    failure.reset(made[Failure]())
    failure.get().code, failure.get().text = code, text
    return failure


cdef bint stops_on_failure(Stream* stream) noexcept nogil:
    return stream.stops_on_failure or stream.context != NULL and stream.context.stops_on_failure


cdef void stop_context(Job* cause) noexcept nogil:
    cdef Context* context = cause.stream.context
    cdef Stream* stream
    if not context or not context.stops_on_failure:  # it has ended, or the stream has left it
        drop_queued(cause.stream)
        return
    if not context.stopped.get():
        context.stopped = new_failure(cause.failure.get().code, say(
            "the context is set to stop on failure, and {} ({}, {}) has failed. Destroy the "
            "context, reset the device or call aclrtDeviceTaskAbort.\n  {}", cause.name,
            cause.stream.name, site_text(cause.site), cause.failure.get().text))
    cdef vector[StreamPointer] streams = streams_of(context)
    for stream in streams:
        stream.stopped = context.stopped
        drop_queued(stream)


cdef void attend_to_failure(Job* job) noexcept nogil:
    """In the job's turn. A finding is no failure of the device's."""
    if job.dropped or job.failure.get().kind:
        return
    if stops_on_failure(job.stream):
        stop_context(job)
    if has_exception_hooks():
        announce_failure(job)
