# Who runs queued jobs, and when.
#
# Waking another thread costs more than a small kernel, so the launching thread runs short jobs
# itself and a waiting thread runs the jobs it waits for. Runner threads take the rest.

cdef enum:
    SECOND = 1_000_000_000
    FOR_EVER = -1
    # Letting go of the GIL invites a switch to another Python thread, which a job this short
    # does not repay.
    KEEP_GIL_NS = 2_000
    # A launch runs a job in place if it should take less than this on one thread.
    INLINE_NS = 100_000
    # A wait runs a job in place if it should take less than this, and looks for Ctrl-C as often.
    SLICE_NS = 50_000_000
    # After a launch, an idle runner looks for work at this period for a while. A launch of about
    # that length then needs no wake-up call, which would only get in the way of its wait.
    DOZE_NS = 1_000_000
    DOZE_FOR_NS = 100_000_000
    # An idle thread ends, so that a process whose own threads have all ended does too.
    IDLE_NS = 500_000_000
    MOST_RUNNERS = 16

cdef cppclass Scheduler:
    pthread_cond_t progress, work_ready
    Stream* busy  # the streams that have jobs
    int runners, idle_runners, dozing_runners, running_jobs, waiters
    int calls_to_program  # in progress. Each may keep a runner for as long as it likes.
    int stand_ins  # those of them that are users' operators, which need the GIL
    int64_t last_launch_ns, queued
    bint forking
    bint has_watcher  # of the gates that time or the program's own stores can open
    int64_t watch_until_ns

cdef Scheduler scheduler


cdef void set_up_scheduler() noexcept nogil:
    """Also in a child process, which has none of its parent's threads."""
    init_condition(&scheduler.progress)
    init_condition(&scheduler.work_ready)
    scheduler.runners = scheduler.idle_runners = scheduler.dozing_runners = scheduler.waiters = 0
    scheduler.forking = scheduler.has_watcher = False
    scheduler.calls_to_program = scheduler.stand_ins = 0


cdef inline bint can_run(const Stream* stream) noexcept nogil:
    cdef Job* job = stream.head
    return (job != NULL and job.arrived and job != stream.held and not stream.running
            and not scheduler.forking and (job.awaited == NULL or job.awaited.done))


cdef inline bint can_run_here(const Stream* stream, double most_ns) noexcept nogil:
    return (can_run(stream) and stream.head.cost_ns <= most_ns and not stream.head.needs_runner
            and (stream.head.run == NULL or has_stack()))


cdef Stream* runnable_stream() noexcept nogil:
    """The one that joined the list first, so that none starves."""
    cdef Stream* found = NULL
    cdef Stream* stream = scheduler.busy
    while stream:
        if can_run(stream):
            found = stream
        stream = stream.next
    return found


cdef void enlist(Stream* stream) noexcept nogil:
    stream.next, stream.link = scheduler.busy, &scheduler.busy
    if stream.next:
        stream.next.link = &stream.next
    scheduler.busy = stream


cdef void delist(Stream* stream) noexcept nogil:
    stream.link[0] = stream.next
    if stream.next:
        stream.next.link = stream.link


cdef void append(Stream* stream, Job* job) noexcept nogil:
    stream.issued += 1
    scheduler.queued += 1
    job.serial = scheduler.queued
    stream.fresh_bytes += job.fresh_bytes
    job.stream, job.ticket = hold_stream(stream), stream.issued
    if stream.head:
        stream.tail.next = job
    else:
        stream.head = job
        enlist(stream)
    stream.tail = job
    if not stream.held:
        stream.held = job


cdef void release(Job* job) noexcept nogil:
    """Let its stream run up to this job, and others as far as that needs and no further."""
    cdef vector[JobPointer] needed
    cdef Stream* stream
    while True:
        stream = job.stream
        while stream.held and stream.held.ticket <= job.ticket:
            if stream.held.awaited and not stream.held.awaited.done:
                needed.push_back(stream.held.awaited)
            stream.released, stream.held = stream.held.ticket, stream.held.next
        if needed.empty():
            return
        job = needed.back()
        needed.pop_back()


cdef void run_head(Stream* stream) noexcept nogil:
    """Run the stream's next job, letting go of the lock meanwhile."""
    cdef Job* job = stream.head
    cdef Caller* caller
    if job.timed:
        job.started_ns = job.finished_ns = now_ns()
    stream.running = True
    if job.run:
        scheduler.running_jobs += 1
        caller = step_out(job.cost_ns > KEEP_GIL_NS)
        job.run(job)
        step_in(caller)
        scheduler.running_jobs -= 1
        if job.outcome.complaint:
            fail_for_complaint(job)
            if job.needs_runner:  # which takes it up again, with nothing left to run
                stream.running = False
                return
    if job.act:
        job.act(job)
        if job.is_posted:
            return
    if job.timed and (job.run or job.act):
        job.finished_ns = now_ns()
    if job.failure.get():
        attend_to_failure(job)
    complete_head(stream)


cdef void complete_head(Stream* stream) noexcept nogil:
    cdef Job* job = stream.head
    stream.running, stream.head, stream.completed = False, job.next, job.ticket
    stream.reached = job.order
    stream.fresh_bytes -= job.fresh_bytes
    delist(stream)
    if stream.head:
        enlist(stream)
    else:
        stream.tail = NULL
    if job.is_stamped:
        job.order.own.strand.completed = job.order.own.stamp
    job.done = True
    empty_job(job)
    drop_job(job)
    if not gated_streams.empty():
        look_at_numbers()
    if scheduler.waiters:
        pthread_cond_broadcast(&scheduler.progress)


cdef void* run_jobs(void* _unused) noexcept nogil:
    """The body of a runner thread. Called without the lock."""
    cdef Caller caller
    cdef Stream* stream
    cdef int64_t idle_since = now_ns()
    cdef bint dozes
    enter(&caller, "a queued job", 0, FROM_C)
    scheduler.idle_runners -= 1
    while True:
        stream = runnable_stream()
        if stream:
            if stream.head.cost_ns > INLINE_NS or stream.head.needs_runner:
                stream.running = True  # so that only the other streams call for another runner
                summon(False)
            run_head(stream)
            idle_since = now_ns()
            continue
        if now_ns() - idle_since >= IDLE_NS:
            break
        dozes = not scheduler.dozing_runners and now_ns() - scheduler.last_launch_ns < DOZE_FOR_NS
        if dozes:
            idle_since = now_ns()
        scheduler.idle_runners += 1
        scheduler.dozing_runners += dozes
        sleep_on(&scheduler.work_ready, now_ns() + (DOZE_NS if dozes else IDLE_NS))
        scheduler.dozing_runners -= dozes
        scheduler.idle_runners -= 1
    scheduler.runners -= 1
    leave(&caller)
    return NULL


cdef void summon(bint urgently) noexcept nogil:
    """See that a runner comes, if any job can run."""
    cdef Stream* stream = runnable_stream()
    if not stream:
        return
    scheduler.last_launch_ns = now_ns()
    if (scheduler.dozing_runners and not urgently and stream.head.cost_ns < 4 * DOZE_NS
            and not stream.head.needs_runner):
        return
    if scheduler.idle_runners:
        pthread_cond_signal(&scheduler.work_ready)
    elif scheduler.runners < MOST_RUNNERS + scheduler.calls_to_program and start_thread(run_jobs):
        scheduler.runners += 1
        scheduler.idle_runners += 1
    while stream and not scheduler.runners:  # the OS has no thread to give
        run_head(stream)
        stream = runnable_stream()


cdef void run_short_jobs(Stream* stream) noexcept nogil:
    cdef double budget = INLINE_NS
    while can_run_here(stream, budget):
        budget -= stream.head.cost_ns + 100
        run_head(stream)
    summon(False)


cdef void await_progress(int64_t deadline_ns) noexcept nogil:
    """A C caller that has the GIL keeps it, unless a stand-in needs it."""
    cdef void* lent = NULL
    cdef Caller* caller
    if scheduler.stand_ins and not here.let_go:
        lent = aclsim_lend_gil()
    scheduler.waiters += 1
    sleep_on(&scheduler.progress, deadline_ns)
    scheduler.waiters -= 1
    if lent:
        caller = step_out(False)
        aclsim_take_gil_back(lent)
        step_in(caller)


cdef void work_or_wait(Job* job, int64_t deadline_ns) noexcept nogil:
    """Return when the job is done, or at about the deadline."""
    cdef int64_t left
    release(job)
    if not job.arrived:
        open_gates()
    while not job.done:
        left = deadline_ns - now_ns()
        if left <= 0:
            break
        if can_run_here(job.stream, left):
            run_head(job.stream)
        else:
            summon(True)
            if not job.done:
                await_progress(deadline_ns)
    summon(False)


cdef bint outwait(Job* job, int64_t timeout_ns) noexcept nogil:
    """Whether the job is done in time. This orders nothing: see `await_job`.

    A timeout of 0 polls: it answers for the moment of the call, and then releases held jobs.
    """
    if job.done:
        return True
    cdef int64_t start = now_ns()
    cdef int64_t held_up_since = start, queued_before = scheduler.queued
    cdef Job* obstacle
    cdef int64_t deadline = INT64_MAX if timeout_ns < 0 else start + timeout_ns
    cdef int64_t slice_ns = min(<int64_t>SLICE_NS, limits.gate_patience_ns)
    while here.failure.code != INTERRUPTED:
        work_or_wait(job, min(deadline, now_ns() + slice_ns))
        if timeout_ns and job.done:
            return True
        if now_ns() >= deadline or was_interrupted():
            break
        if job.done:  # while signal handlers ran
            return True
        obstacle = obstacle_to(job)
        if timeout_ns < 0 and needs_this_thread(obstacle):
            break
        if not needs_the_program(obstacle) or is_work_under_way(queued_before):
            held_up_since = now_ns()
        elif now_ns() - held_up_since >= limits.gate_patience_ns:
            fail(STREAM_TIMEOUT, obstacle_text(obstacle))
            break
    return False


cdef bint can_drain_further() noexcept nogil:
    return (scheduler.running_jobs or runnable_stream() != NULL
            or scheduler.stand_ins and here.thread.callback == NULL)


cdef void drain() noexcept nogil:
    """Let every stream run as far as it can, and wait for that."""
    cdef Stream* stream = scheduler.busy
    while stream:
        release(stream.tail)
        stream = stream.next
    summon(True)
    while can_drain_further() and not was_interrupted():
        summon(True)
        if can_drain_further():
            await_progress(now_ns() + SLICE_NS)
