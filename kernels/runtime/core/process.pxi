# What aclsim does as a process forks, faults on a device address, or ends.

ctypedef void (*PlainHandler)(int) noexcept nogil
ctypedef void (*InformedHandler)(int, siginfo_t*, void*) noexcept nogil

cdef enum:
    EXIT_PATIENCE_SECONDS = 5

cdef extern from * nogil:
    """
    /* A handler that a library's destructor registers runs after all other destructors. */
    static void (*at_the_very_end)(int, void *);
    __attribute__((destructor)) static void ask_to_come_last() {
        if (at_the_very_end) on_exit(at_the_very_end, NULL);
    }
    """
    void (*at_the_very_end)(int status, void* argument) noexcept nogil

cdef sigaction_t earlier_handler
cdef bint watching_host_access
cdef Caller forker


cdef void set_up_process() noexcept nogil:
    global at_the_very_end
    pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child)
    at_the_very_end = on_leaving


# A child process gets no threads, so no job may be half done when it is made. Jobs still queued
# run in both processes, each on its own copy of the memory. A signal handler that forks or exits
# may have interrupted a call, whose thread then cannot take the lock.

cdef void before_fork() noexcept nogil:
    cdef Thread* thread = this_thread()
    thread.forks_in_call = thread.in_call
    if thread.in_call:
        return
    thread.in_call = True
    step_in(&forker)
    while scheduler.running_jobs:
        scheduler.forking = True
        await_progress(now_ns() + SLICE_NS)
    pthread_mutex_lock(&pool_lock)


cdef void after_fork_in_parent() noexcept nogil:
    cdef Thread* thread = this_thread()
    if not thread.forks_in_call:
        pthread_mutex_unlock(&pool_lock)
        scheduler.forking = False
        pthread_cond_broadcast(&scheduler.work_ready)
        pthread_cond_broadcast(&scheduler.progress)
        pthread_mutex_unlock(&lock)
        thread.in_call = False


cdef void after_fork_in_child() noexcept nogil:
    cdef Thread* thread = this_thread()
    if not thread.forks_in_call:
        pthread_mutex_unlock(&pool_lock)
    set_up_pool()
    if not thread.forks_in_call:
        pthread_mutex_init(&lock, NULL)
        set_up_scheduler()
        forget_parents_findings()
        forget_entries()
        forget_parents_callbacks()
        thread.in_call = False


cdef bint steps_in_soon(Caller* caller) noexcept nogil:
    """Whether the lock came. Its holder may be waiting for a malloc that a signal interrupted."""
    global here
    cdef timespec deadline
    clock_gettime(CLOCK_REALTIME, &deadline)
    deadline.tv_sec += EXIT_PATIENCE_SECONDS
    if pthread_mutex_timedlock(&lock, &deadline):
        return False
    here = caller
    return True


cdef void on_leaving(int status, void* _unused) noexcept nogil:
    cdef Caller caller
    cdef bint fails
    introduce(&caller, "exit", 0, FROM_C)
    if caller.was_in_call or not steps_in_soon(&caller):
        fails = run_fails
    else:
        fails = now.timeline != NULL and save_timeline()
        if fails:
            tell(say("aclsim: {}", caller.failure.text))
        if now.is_loaded:
            judge_what_has_run(False)
        report_leaks_at_exit()
        sum_up()
        fails |= run_fails
        leave(&caller)
    if (fails or report_is_lost) and status & 0xFF == 0:
        exit(1)  # glibc goes on with the remaining handlers


cdef void explain(size_t address) noexcept nogil:
    """For a thread that is in no call, and has taken the lock."""
    global here
    cdef Caller caller
    cdef Block* block = heap_find(address)
    cdef Text what = say("memory that is not allocated")
    if not block or block.segment.heap.device < 0 or now.sanitize == SANITIZE_OFF:
        return
    here, caller.site, caller.return_address = &caller, SITE_TO_COME, 0
    caller.failure.code = 0
    if block.owner and address - block.address < block.owner.size:
        what = say("byte {} of {}", address - block.address, described(block.owner))
    what = say("aclsim: [host-access] the host dereferenced {x}, an address on device {}: {}.\n"
               "  Copy the data to the host and read the copy.", address, block.segment.heap.device,
               what)
    tell(say("{}{}", what, cited_stacks()))
    only_report("host-access", "failed", what)


cdef void on_fault(int number, siginfo_t* info, void* context) noexcept nogil:
    """Speak if the address is ours, then do what the program had arranged for this signal."""
    for _ in range(1000 if info.si_code > 0 else 0):  # this very thread may hold the lock
        if not pthread_mutex_trylock(&lock):
            if heap_find(<size_t>info.si_addr):
                explain(<size_t>info.si_addr)
            pthread_mutex_unlock(&lock)
            break
        sched_yield()
    if earlier_handler.sa_flags & SA_RESETHAND:
        signal(number, SIG_DFL)
    if earlier_handler.sa_handler == SIG_DFL or earlier_handler.sa_handler == SIG_IGN:
        sigaction(number, &earlier_handler, NULL)
        if info.si_code <= 0:  # sent, so returning would not bring it back
            raise_(number)
    elif earlier_handler.sa_flags & SA_SIGINFO:
        (<InformedHandler><void*>earlier_handler.sa_sigaction)(number, info, context)
    else:
        (<PlainHandler><void*>earlier_handler.sa_handler)(number)


cdef void watch_for_host_access() noexcept nogil:
    global watching_host_access
    cdef sigaction_t ours
    if now.sanitize != SANITIZE_OFF and not watching_host_access:
        watching_host_access = True
        sigaction(SIGSEGV, NULL, &earlier_handler)
        ours = earlier_handler
        ours.sa_sigaction = on_fault
        ours.sa_flags = (earlier_handler.sa_flags | SA_SIGINFO | SA_ONSTACK) & ~SA_RESETHAND
        sigaction(SIGSEGV, &ours, NULL)
