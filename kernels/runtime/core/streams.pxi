# Streams: how a job is judged, queued and recorded, and how the host waits.
#
# A job *arrives* when its place in the order of all work is known. Most do so as they are queued.
# One that waits for a signal yet to be given is a *gate*: it and the jobs behind it arrive, and
# are judged, when the signal comes. So signals and their resets take effect in stream order.

cdef vector[StreamPointer] gated_streams


cdef Stream* open_stream(Device* device, int64_t number) noexcept nogil:
    cdef Stream* stream = made[Stream]()
    stream.references, stream.device, stream.number = 1, device, number
    stream.name = say("stream {}", number) if number else say("the default stream")
    if device.index:
        stream.name.append(say(" of device {}", device.index))
    device.streams[number] = stream
    return stream


cdef Stream* new_stream(Device* device, bint is_counted) noexcept nogil:
    """One that a program creates is counted against the SoC's limit. `close_stream` ends it."""
    if (is_counted
            and admit(device, &device.stream_count, now.soc.streams, "streams", NO_STREAM_LEFT)):
        return NULL
    device.last_number += 1
    cdef Stream* stream = open_stream(device, device.last_number)
    stream.is_counted = is_counted
    return stream


cdef Stream* hold_stream(Stream* stream) noexcept nogil:
    stream.references += 1
    return stream


cdef void drop_stream(Stream* stream) noexcept nogil:
    stream.references -= 1
    if not stream.references:
        stream.device.streams.erase(stream.number)
        del stream


cdef void close_stream(Stream* stream) noexcept nogil:
    """Its work goes on."""
    stream.device.stream_count -= stream.is_counted
    stream.is_closed = True
    stream.stops_on_failure = stops_on_failure(stream)
    stream.stopped.reset()
    stream.context = NULL
    drop_stream(stream)


# Arriving

cdef void arrive(Job* job) noexcept nogil:
    cdef Stream* stream = job.stream
    cdef Access* access
    cdef size_t index
    if job.run or job.act or job.failure.get() or not job.accesses.empty():
        stamp(job)
    job.order, job.arrived = stream.order, True
    if job.failure.get():
        add_due(job, NULL)
    for index in range(job.accesses.size()):
        access = &job.accesses[index]
        if access.allocation.device < 0 and now.sanitize != SANITIZE_OFF:
            attend_to_pinned(job, access)
    for index in range(job.accesses.size()):
        record_access(job, &job.accesses[index])
    account_for(job)
    watch_for_nan(job)


cdef bint is_let_through(Job* job) noexcept nogil:
    """Whether the job can arrive. If so, its stream now comes after what the job waits for."""
    if job.arrive and not job.arrive(job):
        return has_run_out(job)
    job.arrive = NULL
    if job.awaited:
        if not job.awaited.arrived:
            return has_run_out(job)
        join(&job.stream.order, &job.awaited.order)
        if job.ticket <= job.stream.released:
            release(job.awaited)
        if is_recording():
            trace_arrow(job.awaited, job)
    return True


cdef void open_gates() noexcept nogil:
    """Let all arrive that now can. Call it after giving a signal other than through a job."""
    cdef Stream* stream
    cdef Job* job
    cdef size_t index = 0
    while index < gated_streams.size():
        stream = gated_streams[index]
        index += 1
        while stream.gate and is_let_through(stream.gate):
            job, stream.gate = stream.gate, stream.gate.next
            judge_late(job)
            arrive(job)
            if not stream.gate:
                remove_gated(stream)
            index = 0  # it may have been another stream's signal


cdef void remove_gated(Stream* stream) noexcept nogil:
    cdef size_t index = 0
    while gated_streams[index] != stream:
        index += 1
    gated_streams.erase(gated_streams.begin() + index)


cdef Job* gated_user(Allocation* allocation, Span* span, Access** access) noexcept nogil:
    """A job that has not arrived and uses these bytes."""
    cdef Stream* stream
    cdef Job* job
    cdef size_t index
    for stream in gated_streams:
        job = stream.gate if allocation.pins > 1 else NULL
        while job:
            for index in range(job.accesses.size()):
                access[0] = &job.accesses[index]
                if access[0].allocation == allocation and share_bytes(&access[0].span, span) != NO:
                    return job
            job = job.next
    return NULL


# Queueing

cdef bint enqueue(Stream* stream, Job* job) noexcept nogil:
    """Judge, queue and record a job, without getting it going or letting go of the lock."""
    cdef bint at_once = not stream.gate and not job.arrive and not job.awaited
    cdef Text cause
    if is_stopped(stream):
        return discard(job)
    if stream.gate and stream.issued - stream.completed >= limits.gated_depth:
        fail(RT_INVALID, say("{} holds {} tasks behind an event that has not been recorded. Record "
                             "it before queueing more.", stream.name, limits.gated_depth))
        return discard(job)
    if at_once and judge(job, stream):
        return discard(job)
    if job.kind == LAUNCH and strikes(LAUNCH_FAULT, &cause):
        fail_job(job, stream, KERNEL_FAULT, cause)
    elif job.kind == COPY and strikes(COPY_FAULT, &cause):
        fail_job(job, stream, DRIVER, cause)
    append(stream, job)
    here.thread.last_task = job.ticket
    stream.device.may_have_overflowed |= job.kind == LAUNCH
    if is_recording():
        trace_job(job, track_of(stream))
        trace_memory(stream.device.index)
    if at_once:
        arrive(job)
    elif not stream.gate:
        stream.gate = job
        gated_streams.push_back(stream)
    if now.sanitize != SANITIZE_ERROR or job.eager:
        release(job)
    if not at_once:
        open_gates()
    return False


cdef void slow_producer(Stream* stream) noexcept nogil:
    """Wait while too much is queued. This orders nothing: the program cannot count on it."""
    cdef bint too_deep = stream.issued - stream.completed >= limits.depth
    cdef Job* job
    while stream.head != stream.tail and not stream.gate and not failed() and (
            too_deep and stream.issued - stream.completed > limits.depth // 2
            or stream.fresh_bytes - stream.tail.fresh_bytes > <size_t>limits.bytes_ahead):
        job = stream.head
        while too_deep and job.ticket < stream.issued - limits.depth // 2:
            job = job.next
        outwait(hold_job(job), FOR_EVER)
        drop_job(job)
    cdef int64_t queued_before = scheduler.queued
    while (stream.gate and stream.issued - stream.completed > limits.gated_depth // 2
           and is_work_under_way(queued_before) and not was_interrupted()):  # it may open the gate
        summon(True)
        if is_work_under_way(queued_before):
            await_progress(now_ns() + SLICE_NS)


cdef bint get_going(Stream* stream) noexcept nogil:
    """What follows `enqueue`. It may let go of the lock."""
    cdef bint blocks = now.launch_blocking and stream.tail.kind == LAUNCH
    hold_stream(stream)
    if stream.released == stream.issued or stream.tail.kind == SIGNAL:
        run_short_jobs(stream)
    slow_producer(stream)
    if blocks:
        synchronize(stream, FOR_EVER)
    drop_stream(stream)
    return failed()


cdef bint submit(Stream* stream, Job* job) noexcept nogil:
    """Queue a job and get it going. It takes over the caller's reference, even if it fails."""
    if stream.divert:
        return stream.divert(stream, job)
    return enqueue(stream, job) or get_going(stream)


# Waiting

cdef bint await_job(Job* job, int64_t timeout_ns) noexcept nogil:
    """Whether the job is done in time. If so, what the host does next is ordered after it, and
    any failure up to it fails this call."""
    cdef int64_t aborts = job.stream.aborts
    cdef bint reached = outwait(hold_job(job), timeout_ns)
    if reached:
        catch_up(job.order)
    if job.stream.aborts != aborts:
        fail(job.stream.abort_code, say("{} was aborted during the wait, and its work dropped. "
                                        "Queue that work again.", job.stream.name))
    is_stopped(job.stream)
    drop_job(job)
    return reached


cdef bint has_finished(Stream* stream, int64_t timeout_ns) noexcept nogil:
    """As `await_job`, for all that is now queued."""
    if stream.tail:
        return await_job(stream.tail, timeout_ns)
    catch_up(stream.reached)
    is_stopped(stream)
    return True


cdef Text seconds(int64_t nanoseconds) noexcept nogil:
    cdef char text[32]
    return Text(text, snprintf(text, sizeof(text), "%g", nanoseconds / 1e9))


cdef void timed_out(Stream* stream, int64_t timeout_ns) noexcept nogil:
    fail(STREAM_TIMEOUT, say("{} did not finish in {} s. Its work goes on; wait again.",
                             stream.name, seconds(timeout_ns)))


cdef bint synchronize(Stream* stream, int64_t timeout_ns) noexcept nogil:
    if not has_finished(hold_stream(stream), timeout_ns):
        timed_out(stream, timeout_ns)
    drop_stream(stream)
    return failed()


cdef bint synchronize_all(vector[StreamPointer] streams) noexcept nogil:
    return synchronize_within(streams, FOR_EVER)


cdef bint synchronize_within(vector[StreamPointer] streams, int64_t timeout_ns) noexcept nogil:
    """Wait for every one, and only then report the first failure."""
    cdef int64_t deadline = now_ns() + timeout_ns
    cdef Stream* stream
    for stream in streams:
        hold_stream(stream)
    for stream in streams:
        if not has_finished(stream, FOR_EVER if timeout_ns < 0 else max(deadline - now_ns(), 1)):
            timed_out(stream, timeout_ns)
        drop_stream(stream)
    return failed()
