# The launch of a user's operator, whose body is Python. A runner hands it to Python in its turn.

cdef enum:
    BODY_HAS_RUN = 0  # among the job's words


cdef StandInCall* new_stand_in_call(Job* job) noexcept nogil:
    """It holds all that it uses, so as to outlive a job that stops waiting for the GIL."""
    cdef StandInCall* call = made[StandInCall]()
    cdef size_t index
    call.job, call.plan, call.scalars = hold_job(job), hold_plan(job.plan), job.scalars
    for index in range(job.plan.operands.size()):
        call.addresses.push_back(<size_t>job.operands[index])
        call.pinned.push_back(job.accesses[index])
        pin(job.accesses[index].allocation)
    return call


cdef void delete_stand_in_call(StandInCall* call) noexcept nogil:
    cdef size_t index
    for index in range(call.pinned.size()):
        unpin(call.pinned[index].allocation)
    drop_plan(call.plan)
    drop_job(call.job)
    del call


cdef void drop_stand_in_call(void* call) noexcept nogil:
    """Called without the lock, for one whose job has given up."""
    cdef Caller caller
    enter(&caller, "a stand-in", 0, FROM_C)
    delete_stand_in_call(<StandInCall*>call)
    leave(&caller)


cdef void call_stand_in(void* argument) noexcept nogil:
    """Called with the GIL and without the lock. A wait in the body is a wait in a callback."""
    cdef StandInCall* call = <StandInCall*>argument
    cdef Caller caller
    enter(&caller, "a stand-in", 0, FROM_C)
    cdef Job* outer = caller.thread.callback
    caller.thread.callback = call.job
    leave(&caller)
    call.plan.stand_in(call)
    enter(&caller, "a stand-in", 0, FROM_C)
    caller.thread.callback = outer
    call.job.words[<int>BODY_HAS_RUN] = call.cause.empty()
    leave(&caller)


cdef void fail_stand_in(Job* job, const Text& cause, const Text& details) noexcept nogil:
    """The details are also printed, since a C program gets only the start of a long message."""
    fail_job(job, job.stream, KERNEL_FAULT, cause)
    job.failure.get().text.append(say("\n{}", details))
    add_due(job, NULL)
    tell_once(details, say("aclsim: {}", job.failure.get().text))


cdef void run_stand_in(Job* job) noexcept nogil:
    if job.failure.get():
        return
    cdef StandInCall* call = new_stand_in_call(job)
    cdef bint was_finite = could_be_first_nan(job) and has_finite_inputs(job)
    job.is_in_program = True
    scheduler.stand_ins += 1
    scheduler.calls_to_program += 1
    pthread_cond_broadcast(&scheduler.progress)  # so that a waiter with the GIL lends it
    if here.let_go:
        here.let_go(here)
    cdef Caller* caller = step_out_to_program()
    cdef const char* trouble = aclsim_with_python(call_stand_in, drop_stand_in_call, call)
    step_in_from_program(caller)
    job.is_in_program = False
    scheduler.stand_ins = max(scheduler.stand_ins - 1, 0)  # a fork forgets the counts
    scheduler.calls_to_program = max(scheduler.calls_to_program - 1, 0)
    if trouble:
        fail_stand_in(job, say("its stand-in could not run"),
                      joined(split(Text(trouble), "Planning this operator"), "A stand-in"))
        return
    if not call.cause.empty():
        fail_stand_in(job, call.cause, call.details)
    elif was_finite and job.plan:
        look_at_outputs(job)
        keep_suspect(job)
    delete_stand_in_call(call)


cdef inline bint has_stand_in(const Job* job) noexcept nogil:
    return job.plan != NULL and job.plan.stand_in != NULL


cdef inline bint awaits_stand_in(const Job* job) noexcept nogil:
    return has_stand_in(job) and not job.words[<int>BODY_HAS_RUN]
