# Where the runtime enters Python to run a user's operator.

cdef bint is_still_awaited(r.Job* job) except -1:
    cdef r.Caller caller
    begin(&caller)
    cdef bint answer = job.is_in_program
    end(&caller)
    return answer


cdef void run_body(r.StandInCall* call) noexcept with gil:
    """`body.run(addresses, scalars)` writes nothing, and returns a function that does."""
    body = (<object><void*>call.plan.keeper).stand_in
    try:
        addresses = [call.addresses[index] for index in range(call.addresses.size())]
        write = body.run(addresses, to_bytes(call.scalars))
        if is_still_awaited(call.job):
            write()
    except BaseException as error:
        call.cause = encoded("its stand-in failed")  # in case there is no memory to say more
        cause, details = body.explain(error)
        call.cause, call.details = encoded(cause), encoded(details)
