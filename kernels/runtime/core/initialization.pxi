# Which bytes of an allocation nothing has written yet.
#
# An allocation is `uninitialized` at first, gets a coverage while part is written, and costs
# nothing once all is. Runs of bytes are kept as intervals, and short ones with gaps as bits.

cdef enum:
    LEAST_INTERVAL = 512  # bytes, under which a run costs less as bits
    FEW_RUNS = 16
    MOST_VIEWS = 1024

cdef cppclass RunWalk:
    Pattern* pattern
    vector[int64_t] indices
    size_t start


cdef void mark_written(Allocation* allocation) noexcept nogil:
    """All of it."""
    if allocation.coverage:
        free(allocation.coverage.bits)
        del allocation.coverage
    allocation.uninitialized = False
    allocation.coverage = NULL


cdef double count_runs(Pattern* pattern) noexcept nogil:
    cdef double count = 1
    cdef Axis axis
    for axis in pattern.axes:
        count *= axis.second
    return count


cdef void begin_walk(RunWalk* walk, Pattern* pattern, size_t start) noexcept nogil:
    walk.pattern, walk.start = pattern, start
    walk.indices.resize(pattern.axes.size())


cdef inline bint has_next_run(RunWalk* walk) noexcept nogil:
    cdef Axis* axis
    cdef size_t index
    for index in range(walk.indices.size()):
        axis = &walk.pattern.axes[index]
        walk.indices[index] += 1
        walk.start += axis.first
        if walk.indices[index] < axis.second:
            return True
        walk.indices[index] = 0
        walk.start -= axis.first * axis.second
    return False


cdef void add_interval(Coverage* coverage, size_t low, size_t high) noexcept nogil:
    following = coverage.intervals.upper_bound(low)
    if following != coverage.intervals.begin():
        if dereference(predecrement(following)).second < low:
            preincrement(following)
    while following != coverage.intervals.end() and dereference(following).first <= high:
        low = min(low, dereference(following).first)
        high = max(high, dereference(following).second)
        following = coverage.intervals.erase_at(following)
    coverage.intervals[low] = high


cdef void mark_unwritten(Allocation* allocation, size_t low, size_t high) noexcept nogil:
    if not allocation.coverage:
        allocation.coverage = made[Coverage]()
    cdef Coverage* coverage = allocation.coverage
    cdef size_t count
    if not allocation.uninitialized:
        allocation.uninitialized = True
        coverage.intervals[0] = allocation.size
    add_interval(coverage, low, high)  # so that one interval holds all of it
    around = coverage.intervals.upper_bound(low)
    cdef size_t start = dereference(predecrement(around)).first, end = dereference(around).second
    coverage.intervals.erase(start)
    if start < low:
        coverage.intervals[start] = low
    if high < end:
        coverage.intervals[high] = end
    while coverage.bits and low < high:
        count = min(high - low, 8 - low % 8)
        coverage.bits[low // 8] &= ~(((1 << count) - 1) << low % 8)
        low += count
    coverage.views.clear()


cdef void draw_unwritten(Allocation* allocation, Span* span, char* into) noexcept nogil:
    """Sets the unwritten ones among bytes that stand for the span's, from its low end."""
    cdef Coverage* coverage = allocation.coverage
    cdef size_t low = span.low - allocation.host, high = span.high - allocation.host
    cdef size_t end, at = low
    while allocation.uninitialized and at < high:
        end = high
        if coverage:
            at = end_of_interval(coverage, at)
            following = coverage.intervals.upper_bound(at)
            if following != coverage.intervals.end():
                end = min(high, dereference(following).first)
        while at < end:
            into[at - low] = not (coverage and coverage.bits
                                  and coverage.bits[at // 8] >> at % 8 & 1)
            at += 1


cdef size_t end_of_interval(Coverage* coverage, size_t start) noexcept nogil:
    """Of the one that holds this byte, or else the byte itself."""
    above = coverage.intervals.upper_bound(start)
    if above == coverage.intervals.begin():
        return start
    return max(start, dereference(predecrement(above)).second)


cdef inline void add_bits(unsigned char* bits, size_t low, size_t high) noexcept nogil:
    cdef size_t count
    while low < high:
        count = min(high - low, 8 - low % 8)
        bits[low // 8] |= ((1 << count) - 1) << low % 8
        low += count


cdef bint covers_run(Coverage* coverage, size_t low, size_t high) noexcept nogil:
    cdef size_t before
    while low < high:
        before = low
        while coverage.bits and low < high and coverage.bits[low // 8] >> low % 8 & 1:
            low += 8 - low % 8 if coverage.bits[low // 8] == 0xFF else 1
        if low < high:
            low = end_of_interval(coverage, low)
        if low == before:
            return False
    return True


cdef void remember_view(Coverage* coverage, Words view) noexcept nogil:
    if coverage.views.size() >= MOST_VIEWS:
        coverage.views.clear()
    coverage.views.insert(view)


cdef void add_pattern(Allocation* allocation, Pattern* pattern, size_t low,
                      size_t high) noexcept nogil:
    cdef Coverage* coverage = allocation.coverage
    cdef double runs = count_runs(pattern)
    cdef bint as_bits = pattern.run < LEAST_INTERVAL and (runs > FEW_RUNS or coverage.bits != NULL)
    cdef RunWalk walk
    if as_bits and not coverage.bits:
        coverage.bits = <unsigned char*>calloc(allocation.size // 8 + 1, 1)
    if runs > high - low or as_bits and not coverage.bits:  # more than can be followed
        add_interval(coverage, low, high)
        return
    begin_walk(&walk, pattern, low)
    while True:
        if as_bits:
            add_bits(coverage.bits, walk.start, walk.start + pattern.run)
        else:
            add_interval(coverage, walk.start, walk.start + pattern.run)
        if not has_next_run(&walk):
            break
    remember_view(coverage, words_of(low, pattern.hash))


cdef void note_write(Allocation* allocation, Span* span) noexcept nogil:
    if not allocation.uninitialized:
        return
    cdef size_t low = span.low - allocation.host, high = span.high - allocation.host
    cdef Pattern* pattern = span.pattern.get()
    if not pattern and high - low == allocation.size:
        mark_written(allocation)
        return
    if not allocation.coverage:
        allocation.coverage = made[Coverage]()
    if end_of_interval(allocation.coverage, low) >= high:
        return
    if not pattern:
        add_interval(allocation.coverage, low, high)
    elif not allocation.coverage.views.count(words_of(low, pattern.hash)):
        add_pattern(allocation, pattern, low, high)
    if end_of_interval(allocation.coverage, 0) >= allocation.size:
        mark_written(allocation)


cdef bint is_written(Allocation* allocation, Span* span) noexcept nogil:
    cdef Coverage* coverage = allocation.coverage
    if not coverage:
        return not allocation.uninitialized
    cdef size_t low = span.low - allocation.host, high = span.high - allocation.host
    cdef Pattern* pattern = span.pattern.get()
    cdef RunWalk walk
    if end_of_interval(coverage, low) >= high:
        return True
    if not pattern:
        if not covers_run(coverage, low, high):
            return False
        add_interval(coverage, low, high)
        return True
    if coverage.views.count(words_of(low, pattern.hash)) or count_runs(pattern) > high - low:
        return True
    begin_walk(&walk, pattern, low)
    while covers_run(coverage, walk.start, walk.start + pattern.run):
        if not has_next_run(&walk):
            remember_view(coverage, words_of(low, pattern.hash))
            return True
    return False
