# Happens-before order between streams and the host.
#
# Each job that does something gets the next stamp, and joins a strand: a chain of jobs each
# ordered after the one before. A point in a stream is then a stamp for each strand that it comes
# after. A job continues any strand whose tip it comes after, on whatever stream, so strands are
# as many as the work that really is unordered, however many streams there have been.
#
# Work is ordered before a later call if the host has waited for it, or if the later call's stream
# has seen it through events. The host is one observer for all its threads, because their own
# synchronisation cannot be seen. A strand that the host has waited for is emptied and used again.

cdef enum:
    MOST_STRANDS = 4096  # beyond which the finished work of dropped streams counts as waited for

ctypedef Strand* StrandPointer

cdef vector[StrandPointer] active_strands, idle_strands
cdef int64_t last_stamp


cdef inline void learn_moment(Moment moment, vector[Moment]* news) noexcept nogil:
    if not is_known(moment):
        if not moment.strand.known:
            news.push_back(moment)
        moment.strand.known = moment.stamp


cdef void learn(Order* order, vector[Moment]* news) noexcept nogil:
    """Raise each strand's `known` to what this order has seen and the host has not.

    `news` lists the strands, for `unlearn`.
    """
    cdef Moment moment
    learn_moment(order.own, news)
    if order.others.get():
        for moment in order.others.get()[0]:
            learn_moment(moment, news)


cdef void unlearn(vector[Moment]* news) noexcept nogil:
    """Move what is known from the strands into the list."""
    cdef size_t index
    cdef Moment* moment
    for index in range(news.size()):
        moment = &news[0][index]
        moment.stamp, moment.strand.known = moment.strand.known, 0


cdef void join(Order* order, Order* other) noexcept nogil:
    """Make the first come after the second too."""
    cdef vector[Moment] news
    learn(order, &news)
    learn(other, &news)
    unlearn(&news)
    order.others.reset()
    if not news.empty():
        order.others.reset(made[vector[Moment]]())
        order.others.get().swap(news)


cdef inline bint is_known(Moment moment) noexcept nogil:
    return not moment.strand or moment.stamp <= max(moment.strand.waited, moment.strand.known)


cdef bint comes_after(Order* later, Order* earlier) noexcept nogil:
    """Whether all work before `earlier` is before `later` too, or has been waited for."""
    cdef vector[Moment] news
    cdef Moment moment
    learn(later, &news)
    cdef bint answer = is_known(earlier.own)
    if earlier.others.get():
        for moment in earlier.others.get()[0]:
            answer = answer and is_known(moment)
    unlearn(&news)
    return answer


cdef inline bint is_tip(Moment moment) noexcept nogil:
    return (moment.strand != NULL and moment.strand.tip != NULL
            and moment.strand.last == moment.stamp)


cdef Strand* strand_after(Order* order) noexcept nogil:
    cdef Moment moment
    cdef Strand* strand
    if is_tip(order.own):
        return order.own.strand
    if order.others.get() or order.own.strand and order.own.stamp > order.own.strand.waited:
        join(order, order)  # its own moment is about to be replaced
    if order.others.get():
        for moment in order.others.get()[0]:
            if is_tip(moment):
                return moment.strand
    if active_strands.size() >= MOST_STRANDS:
        forget_dropped_streams()
    if idle_strands.empty():
        idle_strands.push_back(made[Strand]())
    strand = idle_strands.back()
    idle_strands.pop_back()
    strand.place = active_strands.size()
    active_strands.push_back(strand)
    return strand


cdef void stamp(Job* job) noexcept nogil:
    global last_stamp
    cdef Strand* strand = strand_after(&job.stream.order)
    last_stamp += 1
    drop_job(strand.tip)
    strand.tip, strand.last, job.is_stamped = hold_job(job), last_stamp, True
    job.stream.order.own = Moment(strand, last_stamp)
    if job.kind == CALLBACK:
        strand.last_callback = last_stamp


cdef void forget_dropped_streams() noexcept nogil:
    """No later wait could cover their work, except one for the whole device."""
    cdef vector[StrandPointer] strands = active_strands
    cdef Strand* strand
    for strand in strands:
        if strand.tip.done and strand.tip.stream.is_closed and strand.dues.empty():
            catch_up_with(Moment(strand, strand.last))


cdef void add_due(Job* job, Upload* upload) noexcept nogil:
    cdef Strand* strand = job.order.own.strand
    if <int64_t>strand.dues.size() >= limits.depth:
        if not dereference(strand.dues.begin()).second.upload:
            if upload:  # a failure, which the wait will raise first in any case
                end_watch(upload)
            return
        settle_first_due(strand)
    strand.dues[words_of(job.order.own.stamp, <size_t>upload)] = Due(hold_job(job), upload)


cdef void settle_first_due(Strand* strand) noexcept nogil:
    cdef Due due = dereference(strand.dues.begin()).second
    cdef Failure* failure = due.job.failure.get()
    strand.dues.erase_at(strand.dues.begin())
    if due.upload:
        verify(due.upload)
        end_watch(due.upload)
    elif not due.job.dropped and not due.job.stream.is_abandoned:
        fail_with(failure.code, failure.mistake, failure.kind, failure.text)
    drop_job(due.job)


cdef void catch_up_with(Moment moment) noexcept nogil:
    cdef Strand* strand = moment.strand
    if not strand or moment.stamp <= strand.waited:
        return
    strand.waited = moment.stamp
    while (not strand.dues.empty()
           and <int64_t>dereference(strand.dues.begin()).first.first <= moment.stamp):
        settle_first_due(strand)
    forget_records(strand, moment.stamp, 0)
    if moment.stamp == strand.last:
        drop_job(strand.tip)
        strand.tip = NULL
        active_strands[strand.place] = active_strands.back()
        active_strands[strand.place].place = strand.place
        active_strands.pop_back()
        idle_strands.push_back(strand)


cdef bint catch_up(Order order) noexcept nogil:
    """The host has waited for this point. Order what follows after it, and raise what is due."""
    cdef Moment moment
    if order.others.get():
        for moment in order.others.get()[0]:
            catch_up_with(moment)
    catch_up_with(order.own)
    judge_what_has_run(True)
    return failed()
