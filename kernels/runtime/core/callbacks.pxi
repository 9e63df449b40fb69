# The program's own functions as work in a stream.
#
# A runner calls a host function. A *report* is posted in its turn to a thread that the program has
# subscribed, which calls it; one that blocks stays at the head of its stream until then.

ctypedef void (*HostFunction)(void* data) noexcept nogil

cdef enum:
    # That a thread gets to take a report which nothing waits for, when its subscription ends.
    REPORT_GRACE_NS = SECOND

cdef cppclass Callback:
    int64_t references
    HostFunction function
    void* data
    size_t kept  # the Python object that `data` is, if it is one
    bint blocks
    uint64_t thread  # that is to call a report
    size_t context  # of a host function, and its generation
    int64_t context_generation

cdef struct Report:
    Job* job
    Callback* callback  # a job that is done has let go of it

cdef cppclass Reporter:
    Device* device
    int64_t streams  # that it is subscribed to
    deque[Report] reports

cdef map[uint64_t, Reporter] reporters  # by thread
cdef pthread_cond_t report_posted


cdef void set_up_callbacks() noexcept nogil:
    init_condition(&report_posted)


cdef void drop_callback(Callback* callback) noexcept nogil:
    callback.references -= 1
    if not callback.references:
        if callback.kept:
            give_back(callback.kept)
        del callback


cdef void let_go_of_callback(Job* job) noexcept nogil:
    drop_callback(<Callback*>job.subject)


cdef Job* callback_job(const char* name, JobAction act, void* function, void* data) noexcept nogil:
    """It is eager, since the program may wait for it by means of its own."""
    cdef Job* job = new_job(CALLBACK, name)
    cdef Callback* callback = made[Callback]()
    callback.references, callback.function, callback.data = 1, <HostFunction>function, data
    callback.kept, here.lent = here.lent, 0
    job.subject, job.dispose, job.act, job.eager = callback, let_go_of_callback, act, True
    return job


# Order

cdef bint follows_callback(Order* order) noexcept nogil:
    """Whether a callback that has yet to end may come first, and change the host's memory."""
    cdef Moment moment
    if order.others.get():
        for moment in order.others.get()[0]:
            if moment.strand.last_callback > moment.strand.completed:
                return True
    return order.own.strand != NULL and order.own.strand.last_callback > order.own.strand.completed


cdef bint is_held_back_by_this_thread(Job* job) noexcept nogil:
    """Whether it cannot start until the callback that this thread is in has returned."""
    return here.thread.callback != NULL and comes_after(&job.order, &here.thread.callback.order)


cdef void catch_up_short_of_failures(Moment moment) noexcept nogil:
    """They are kept for a wait, which can return them."""
    if moment.strand:
        for entry in moment.strand.dues:
            if <int64_t>entry.first.first > moment.stamp or not entry.second.upload:
                moment.stamp = min(moment.stamp, <int64_t>entry.first.first - 1)
                break
        catch_up_with(moment)


cdef void catch_up_to_callback(Job* job) noexcept nogil:
    """The host is about to see all that comes before it. A finding fails the wait for the job."""
    cdef Failure own = here.failure
    cdef Site site = here.site
    cdef Moment moment
    here.failure.code, here.site = 0, job.site
    if job.order.others.get():
        for moment in job.order.others.get()[0]:
            catch_up_short_of_failures(moment)
    catch_up_short_of_failures(Moment(job.order.own.strand, job.order.own.stamp - 1))
    if failed() and not job.done:
        job.failure.reset(made[Failure]())
        job.failure.get()[0] = here.failure
        add_due(job, NULL)
    here.failure, here.site = own, site


# Calling

cdef void call_program(Job* job, HostFunction function, void* data) noexcept nogil:
    """Without the lock. `job` is the one that stays at the head of its stream meanwhile, if any."""
    cdef Thread* thread = here.thread
    cdef Job* outer = thread.callback
    if job:
        thread.callback, job.is_in_program = job, True
    scheduler.calls_to_program += 1
    summon(False)
    if here.let_go:
        here.let_go(here)
    cdef Caller* caller = step_out_to_program()
    function(data)
    step_in_from_program(caller)
    scheduler.calls_to_program = max(scheduler.calls_to_program - 1, 0)  # a fork forgets the count
    thread.callback = outer
    if job:
        job.is_in_program = False


cdef void call_host_function(Job* job) noexcept nogil:
    cdef Callback* callback = <Callback*>job.subject
    cdef Thread* thread = here.thread
    cdef size_t context = thread.context
    cdef int64_t generation = thread.context_generation
    thread.context, thread.context_generation = callback.context, callback.context_generation
    catch_up_to_callback(job)
    call_program(job, callback.function, callback.data)
    thread.context, thread.context_generation = context, generation


cdef bint launch_host_function(Stream* stream, void* function, void* data) noexcept nogil:
    cdef Job* job = callback_job("host function", call_host_function, function, data)
    cdef Callback* callback = <Callback*>job.subject
    callback.context = here.thread.context
    callback.context_generation = here.thread.context_generation
    job.needs_runner = True
    return submit(stream, job)


# Reports

cdef Reporter* reporter_of(uint64_t thread) noexcept nogil:
    return &reporters[thread] if reporters.count(thread) else NULL


cdef bint launch_report(Stream* stream, void* function, void* data, bint blocks) noexcept nogil:
    if <int64_t>reporters[stream.report_thread].reports.size() >= limits.gated_depth:
        return fail(RT_INVALID, say("{} callbacks are waiting for the thread of {}. Call "
                                    "aclrtProcessReport in it.", limits.gated_depth, stream.name))
    cdef Job* job = callback_job("callback", post_report, function, data)
    cdef Callback* callback = <Callback*>job.subject
    callback.thread, callback.blocks = stream.report_thread, blocks
    return submit(stream, job)


cdef void fail_report(Job* job) noexcept nogil:
    fail_job(job, job.stream, NO_REPORT_THREAD, say("its thread is no longer subscribed"))
    add_due(job, NULL)


cdef void post_report(Job* job) noexcept nogil:
    cdef Callback* callback = <Callback*>job.subject
    cdef Reporter* reporter = reporter_of(callback.thread)
    if not reporter:
        fail_report(job)
        return
    callback.references += 1
    reporter.reports.push_back(Report(hold_job(job), callback))
    job.is_posted = callback.blocks
    pthread_cond_broadcast(&report_posted)


cdef void end_report(Report report) noexcept nogil:
    """Called or not, it no longer holds up its stream."""
    cdef Job* job = report.job
    if report.callback.blocks and not job.done:
        job.is_posted, job.finished_ns = False, now_ns()
        complete_head(job.stream)
        summon(True)
    drop_callback(report.callback)
    drop_job(job)


cdef void call_report(Reporter* reporter) noexcept nogil:
    cdef Report report = reporter.reports.front()
    reporter.reports.pop_front()
    pthread_cond_broadcast(&report_posted)
    report.job.is_posted = False
    catch_up_to_callback(report.job)
    call_program(report.job if report.callback.blocks else NULL, report.callback.function,
                 report.callback.data)
    end_report(report)


cdef bint process_reports(int64_t timeout_ns) noexcept nogil:
    """Wait for a report, and call all that this thread then has."""
    cdef uint64_t thread = pthread_self()
    cdef int64_t patience = limits.gate_patience_ns if timeout_ns < 0 else timeout_ns
    cdef int64_t deadline = now_ns() + patience
    while reporter_of(thread) and reporter_of(thread).reports.empty():
        if now_ns() >= deadline:
            return fail(REPORT_TIMEOUT, say("no callback came in {} s. Call again to wait on.",
                                            seconds(patience)))
        summon(False)
        sleep_on(&report_posted, min(deadline, now_ns() + SLICE_NS))
        if was_interrupted():
            return True
    if not reporter_of(thread):
        return fail(BAD_SUBSCRIBED_THREAD, say(
            "this thread, {}, is subscribed to no stream. Call aclrtSubscribeReport.", thread))
    for _ in range(reporter_of(thread).reports.size()):
        if reporter_of(thread) and not reporter_of(thread).reports.empty():
            call_report(reporter_of(thread))
    return False


cdef void withdraw_report(Job* job) noexcept nogil:
    """One that blocks its stream and has not been taken."""
    cdef Reporter* reporter = reporter_of((<Callback*>job.subject).thread)
    cdef Report report, own
    for _ in range(reporter.reports.size()):
        report = reporter.reports.front()
        reporter.reports.pop_front()
        if report.job == job:
            own = report
        else:
            reporter.reports.push_back(report)
    job.dropped = True
    end_report(own)


cdef void dismiss_reporter(uint64_t thread) noexcept nogil:
    cdef deque[Report] reports = reporters[thread].reports
    cdef size_t index
    cdef Job* job
    reporters.erase(thread)
    pthread_cond_broadcast(&report_posted)
    for index in range(reports.size()):
        reports[index].job.is_posted = False
    for index in range(reports.size()):
        job = reports[index].job
        if job.done:
            notice("callback-lost", say(
                "the callback launched at {} never ran: the subscription of its thread ended first "
                "({}).\n  A wait for the stream does not cover a callback that does not block. "
                "Keep calling aclrtProcessReport until it has run.", site_text(job.site),
                this_site()))
        else:
            fail_report(job)
        end_report(reports[index])


cdef void end_subscription(Stream* stream) noexcept nogil:
    """If it has one. It may let go of the lock."""
    cdef uint64_t thread = stream.report_thread
    cdef int64_t deadline = now_ns() + min(<int64_t>REPORT_GRACE_NS, limits.gate_patience_ns)
    if not stream.is_subscribed:
        return
    stream.is_subscribed = False
    while (reporters[thread].streams == 1 and not reporters[thread].reports.empty()
           and thread != pthread_self() and now_ns() < deadline):
        sleep_on(&report_posted, deadline)
    reporters[thread].streams -= 1
    if not reporters[thread].streams:
        dismiss_reporter(thread)


cdef void forget_parents_callbacks() noexcept nogil:
    """In a child process, those of other threads end at once: the parent has them."""
    cdef vector[JobPointer] jobs
    cdef Stream* stream = scheduler.busy
    cdef Job* job
    set_up_callbacks()
    here.thread = this_thread()
    here.thread.id = syscall(SYS_gettid)
    while stream:
        if stream.running and stream.head != here.thread.callback:
            jobs.push_back(stream.head)
        stream = stream.next
    scheduler.forking = True  # so that no thread starts before the fork has returned
    for job in jobs:
        if awaits_stand_in(job):  # which this process is to run too
            job.is_in_program = job.stream.running = False
        elif not job.is_posted:
            complete_head(job.stream)
        elif (<Callback*>job.subject).thread != pthread_self():
            withdraw_report(job)
    scheduler.forking = False
