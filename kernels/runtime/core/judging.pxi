# The findings that follow from the history: races, missing waits and early frees.


cdef Text clash_text(const Text& subject, Allocation* allocation, Span* span, Job* job,
                     Access* other) noexcept nogil:
    return say("{} while {} ({}, {}) may still be {} it as {}.\n  They meet in {}.\n", subject,
               job.name, job.stream.name, cited(OTHER_CALL, job.site),
               either(other.mode & WRITES, "writing", "reading"), other.argument,
               bytes_in(allocation, span, &other.span))


cdef Text subject_of(Job* job, Access* access, Stream* stream, const char* verb) noexcept nogil:
    cdef Text place = cited(THIS_CALL, job.site)
    if stream:
        place = say("{}, {}", stream.name, place)
    return say("{} ({}) {} {}", job.name, place, verb, access.argument)


cdef bint report_clash(Job* job, Access* access, Stream* stream, Job* other,
                       Access* others) noexcept nogil:
    cdef Text text = clash_text(
        subject_of(job, access, stream, either(access.mode & WRITES, "writes", "reads")),
        access.allocation, &access.span, other, others)
    if stream:
        text.append(say("  Record an event on {} and make {} wait for it.", other.stream.name,
                        stream.name))
        if is_the_frameworks(job.site) and access.mode & WRITES:
            text.append(say(" In PyTorch that is wait_stream, or if the other tensor has been "
                            "dropped and its block used again, record_stream."))
        elif is_the_frameworks(job.site):
            text.append(say(" In PyTorch that is wait_stream."))
    else:
        text.append(say("  Synchronize {} first: blocking copies and fills do not wait.",
                        other.stream.name))
    return report(either(stream != NULL, "stream-race", "missing-sync"), code_of(job), text, 0)


cdef bint judge_access(Job* job, Access* access, Stream* stream) noexcept nogil:
    cdef vector[RecordPointer] found = clashes_with(&access.span, access.mode, False)
    cdef Record* other
    if access.mode & PICKS:
        listen_for_picks(job, access)
    for other in doubtful_records:
        if stream or not is_held_back_by_this_thread(other.job):
            add_doubt(job, access, other)
    for other in found:
        if ((stream or not is_held_back_by_this_thread(other.job))
                and report_clash(job, access, stream, other.job, &other.access)):
            return True
    return False


cdef vector[Moment] judged_moments  # kept for its memory


cdef bint judge(Job* job, Stream* stream) noexcept nogil:
    """Report what is wrong with queueing this job now, or with no stream, doing it at once."""
    cdef bint refused = False
    cdef size_t index
    if now.sanitize == SANITIZE_OFF or job.accesses.empty():
        return False
    judged_moments.clear()
    if stream:
        learn(&stream.order, &judged_moments)
    for index in range(job.accesses.size()):
        if not refused and not job.accesses[index].allocation.freed:
            refused = judge_access(job, &job.accesses[index], stream)
    unlearn(&judged_moments)
    return refused or (stream != NULL and not must_put_off(job, &stream.order)
                       and judge_reads(job, stream))


cdef inline void judge_what_has_run(bint waited_for) noexcept nogil:
    """The findings that depend on data."""
    if not doubts.empty():
        settle_doubts(waited_for)
    if not put_off.empty():
        settle_put_off(waited_for)
    if not suspects.empty():
        name_first_nan(waited_for)


cdef void judge_late(Job* job) noexcept nogil:
    """Judge a job whose own call has returned. What would have failed that call fails its wait."""
    cdef Failure own = here.failure
    cdef Site site = here.site
    here.failure.code, here.site = 0, job.site
    if judge(job, job.stream) and not job.failure.get():
        job.failure.reset(made[Failure]())
        job.failure.get()[0] = here.failure
    here.failure, here.site = own, site


cdef bint freed_under(Allocation* allocation, Span* span, Job* job, Access* access) noexcept nogil:
    cdef Text subject = say("memory is {} ({})",
                            either(allocation.is_reserved, "unmapped", "freed"), this_site())
    return report("use-after-free", RT_INVALID, say(
        "{}  Synchronize {} first: {} does not wait.",
        clash_text(subject, allocation, span, job, access), job.stream.name,
        either(allocation.is_reserved, "an unmap", "a free")), 0)


cdef bint judge_release(Allocation* allocation, Span* span) noexcept nogil:
    """Report the work that may still use these bytes, which the program is giving up."""
    cdef vector[RecordPointer] found = clashes_with(span, WRITES, False)
    cdef Record* other
    cdef Access* access
    for other in found:
        if freed_under(allocation, span, other.job, &other.access):
            return True
    cdef Job* job = gated_user(allocation, span, &access)
    return job != NULL and freed_under(allocation, span, job, access)


cdef bint judge_free(Allocation* allocation) noexcept nogil:
    cdef Span whole = run_at(allocation.host, allocation.size)
    return (now.sanitize != SANITIZE_OFF and not allocation.is_reserved  # each unmap was judged
            and judge_release(allocation, &whole))


cdef bint has_gated_user(const char* name, Allocation* allocation, Span* span) noexcept nogil:
    """Fails for bytes that are about to go, and whose user cannot be waited for."""
    cdef Access* access
    cdef Job* user = gated_user(allocation, span, &access)
    return user != NULL and refuse("use-after-free", RT_INVALID, say(
        "{} ({}): {} ({}) uses {}, and waits for an event.\n  Record the event and synchronize "
        "first.", here.name, this_site(), user.name, cited(OTHER_CALL, user.site), name))
