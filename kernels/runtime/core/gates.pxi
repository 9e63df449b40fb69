# Gates that time opens, and waits that nothing will end.

cdef enum:
    WATCH_NS = 1_000_000

cdef pthread_cond_t never_signalled


cdef bint has_run_out(Job* gate) noexcept nogil:
    """Whether a gate has kept its stream idle for all of its timeout. It then fails, and opens."""
    if not gate.timeout_ns:
        return False
    release(gate)
    watch_gates(SECOND)
    if gate != gate.stream.head:
        return False
    gate.shut_since_ns = gate.shut_since_ns or now_ns()
    if now_ns() - gate.shut_since_ns < gate.timeout_ns:
        return False
    drop_job(gate.awaited)
    gate.awaited = NULL
    gate.arrive = NULL
    fail_job(gate, gate.stream, TASK_TIMEOUT,
             say("no record came within its timeout of {} s", seconds(gate.timeout_ns)))
    return True


cdef void watch_gates(int64_t period_ns) noexcept nogil:
    """Have a thread try the gates again and again, for at least this long."""
    scheduler.watch_until_ns = max(scheduler.watch_until_ns, now_ns() + period_ns)
    if not scheduler.has_watcher:
        init_condition(&never_signalled)
        scheduler.has_watcher = start_thread(run_watcher)


cdef void* run_watcher(void* _unused) noexcept nogil:
    """The body of that thread. Called without the lock."""
    cdef Caller caller
    enter(&caller, "a queued wait", 0, FROM_C)
    while not gated_streams.empty() and now_ns() < scheduler.watch_until_ns:
        sleep_on(&never_signalled, now_ns() + WATCH_NS)
        open_gates()
        summon(True)
    scheduler.has_watcher = False
    leave(&caller)
    return NULL


# What holds up a wait

cdef Job* obstacle_to(Job* job) noexcept nogil:
    """The job at the head of a stream that this one, which is not done, is now held up by."""
    job = job.stream.head
    while job.awaited and not job.awaited.done:
        job = job.awaited.stream.head
    return job


cdef bint is_work_under_way(int64_t queued_by) noexcept nogil:
    """Whether any work among this many jobs can go on with no help from the program."""
    cdef Stream* stream = scheduler.busy
    while stream:
        if stream.head.serial <= queued_by and (
                can_run(stream) or stream.running and (
                    stream.head.run != NULL
                    or has_stand_in(stream.head) and here.thread.callback == NULL)):
            return True
        stream = stream.next
    return False


cdef bint needs_the_program(Job* obstacle) noexcept nogil:
    """A callback that is being called is trusted to return, except by another callback."""
    return (not obstacle.arrived or obstacle.is_posted
            or obstacle.is_in_program and here.thread.callback != NULL)


cdef bint needs_this_thread(Job* obstacle) noexcept nogil:
    """Fails if it does, as this thread is waiting for it."""
    if obstacle == here.thread.callback:
        return fail(RT_INVALID, say(
            "this wait would never end: it is made in the callback of {} ({}, {}), which the work "
            "it waits for comes after. Wait outside the callback.", obstacle.name,
            obstacle.stream.name, site_text(obstacle.site)))
    return obstacle.is_posted and (<Callback*>obstacle.subject).thread == pthread_self() and fail(
        RT_INVALID, say(
            "this wait would never end: {} is at a callback ({}) that only this thread may run. "
            "Call aclrtProcessReport first.", obstacle.stream.name, site_text(obstacle.site)))


cdef Text obstacle_text(Job* obstacle) noexcept nogil:
    cdef const char* cause = ("for an event or a signal that has not been recorded. Record it "
                              "before waiting for the stream")
    if obstacle.is_posted:
        cause = "for its report thread. Keep calling aclrtProcessReport in that thread"
    elif obstacle.is_in_program:
        cause = "for a callback that has not returned. Do not wait for one callback in another"
    elif obstacle.looks_at_number:
        cause = "for a value that has not been written. Write it before waiting for the stream"
    return say("{} has waited {} s at {} ({}), {}.", obstacle.stream.name,
               seconds(limits.gate_patience_ns), obstacle.name, site_text(obstacle.site), cause)
