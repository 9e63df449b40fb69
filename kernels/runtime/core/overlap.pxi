# Whether strided views meet, as a linear equation in bounded integers. Nothing here needs the lock.
#
# The problem is NP-hard, so the search has a budget. Views made by slicing and transposing are
# decided in a few steps.

cdef enum:
    SEARCH_STEPS = 20_000  # about a millisecond

ctypedef pair[wide, wide] Term  # a coefficient, and how many times it may be taken

cdef cppclass Search:
    vector[Term] terms  # the smallest first
    vector[wide] reach  # of the terms before each index
    int steps


cdef void add_term(vector[Term]* terms, wide coefficient, wide bound) noexcept nogil:
    cdef Term term
    term.first, term.second = coefficient, bound
    if coefficient and bound:
        terms.push_back(term)


cdef wide common_divisor(wide a, wide b) noexcept nogil:
    while b:
        a, b = b, a % b
    return a


cdef Answer search_from(Search* search, size_t count, wide left) noexcept nogil:
    """Whether the first `count` terms can sum to `left`."""
    cdef wide divisor = 0
    cdef size_t index
    cdef Answer found
    if not 0 <= left <= search.reach[count]:
        return NO
    if left == 0:
        return YES
    for index in range(count):
        divisor = common_divisor(divisor, search.terms[count - 1 - index].first)
        if left % divisor > search.reach[count - 1 - index]:
            return NO
    cdef Term term = search.terms[count - 1]
    cdef wide times = max(0, (left - search.reach[count - 1] + term.first - 1) // term.first)
    while times <= min(term.second, left // term.first):
        search.steps += 1
        if search.steps > SEARCH_STEPS:
            return TOO_HARD
        found = search_from(search, count - 1, left - times * term.first)
        if found != NO:
            return found
        times += 1
    return NO


cdef Answer is_reachable(wide total, vector[Term] terms) noexcept nogil:
    """Whether `total` is a sum of each coefficient taken from 0 to its bound times."""
    cdef Search search
    cdef Term term
    cdef Term* smaller
    cdef size_t index
    sort_all(terms)
    for term in terms:  # two that act as one are joined
        for index in range(search.terms.size()):
            smaller = &search.terms[index]
            if (term.first % smaller.first == 0
                    and smaller.first * (smaller.second + 1) >= term.first):
                smaller.second += term.first // smaller.first * term.second
                break
        else:
            search.terms.push_back(term)
    search.steps = 0
    search.reach.push_back(0)
    for term in search.terms:
        search.reach.push_back(search.reach.back() + term.first * term.second)
    return search_from(&search, search.terms.size(), total)


cdef void add_terms_of(vector[Term]* terms, Span* span) noexcept nogil:
    cdef Pattern* pattern = span.pattern.get()
    cdef Axis axis
    add_term(terms, 1, (pattern.run if pattern else span.high - span.low) - 1)
    if pattern:
        for axis in pattern.axes:
            add_term(terms, axis.first, axis.second - 1)


cdef Answer share_bytes(Span* a, Span* b) noexcept nogil:
    cdef vector[Term] terms
    if max(a.low, b.low) >= min(a.high, b.high):
        return NO
    if not a.pattern.get() and not b.pattern.get():
        return YES
    add_terms_of(&terms, a)
    add_terms_of(&terms, b)
    return is_reachable(b.high - 1 - a.low, terms)


cdef vector[Axis] by_stride(vector[Axis] axes) noexcept nogil:
    cdef size_t index
    for index in range(axes.size()):
        axes[index].first = labs(axes[index].first)
    sort_all(axes)
    return axes


cdef Answer overlaps_itself(vector[Axis] axes) noexcept nogil:
    """Whether two different indices lead to the same place. Each extent is above 1."""
    cdef vector[Term] smaller, terms
    cdef wide reach = 0
    cdef Answer found, answer = NO
    cdef Axis axis
    axes = by_stride(axes)
    for axis in axes:
        # Let this be the largest axis on which they differ: by 1 or more, and by anything below.
        terms = smaller
        add_term(&terms, axis.first, axis.second - 2)
        found = is_reachable(reach - axis.first, terms)
        if found == YES:
            return YES
        answer = max(answer, found)
        add_term(&smaller, axis.first, 2 * <wide>(axis.second - 1))
        reach += <wide>axis.first * (axis.second - 1)
    return answer


cdef void describe_view(Footprint* into, vector[Axis] axes, int64_t itemsize) noexcept nogil:
    """Of a view that has elements, and covers less than 2^63 bytes."""
    cdef Pattern pattern
    cdef Axis axis
    into.low, into.high, into.order, into.itemsize = 0, itemsize, 0, itemsize
    for axis in axes:
        if axis.first < 0:
            into.low += axis.first * (axis.second - 1)
        else:
            into.high += axis.first * (axis.second - 1)
        into.order = mixed(mixed(into.order, axis.first), axis.second)
    pattern.run, pattern.hash = itemsize, mixed(into.order, itemsize)
    axes = by_stride(axes)
    for axis in axes:
        if axis.first <= pattern.run:
            pattern.run += axis.first * (axis.second - 1)
        elif axis.second > 1:
            pattern.axes.push_back(axis)
    into.pattern.reset()
    if not pattern.axes.empty():
        into.pattern.reset(made[Pattern]())
        into.pattern.get()[0] = pattern


cdef Span span_at(int64_t first, Footprint* footprint) noexcept nogil:
    cdef Span span
    span.low, span.high = <wide>first + footprint.low, <wide>first + footprint.high
    span.pattern = footprint.pattern
    return span


cdef inline Span run_at(int64_t first, size_t count) noexcept nogil:
    cdef Span span
    span.low, span.high = first, <wide>first + count
    return span


cdef inline size_t shape_hash(Span* span) noexcept nogil:
    return span.pattern.get().hash if span.pattern.get() else <size_t>(span.high - span.low)


cdef Overlap overlap_of(int64_t first, Footprint* a, int64_t second, Footprint* b) noexcept nogil:
    """Of two views at these addresses. A null address overlaps nothing."""
    cdef Span one, other
    if (not first or not second
            or not a.low - <wide>b.high < <wide>second - first < a.high - <wide>b.low):
        return APART
    one, other = span_at(first, a), span_at(second, b)
    if share_bytes(&one, &other) == NO:
        return APART
    return EXACT if first == second and a.itemsize == b.itemsize and a.order == b.order else PARTIAL
