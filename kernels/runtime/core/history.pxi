# What queued work does to memory, by host address, so that two names for one byte are one.
#
# Each strand keeps the latest job of each distinct access until the host has waited for it. The
# records are sorted by whether they write, then by class of size, then by address, so that those
# that can meet a span are a few short ranges. A strand with many records also counts them by a hash
# of that range, so that each further stream in a pool costs a few loads and not a search.

cdef enum:
    MOST_RECORDS = 8192  # of one strand, beyond those of unfinished work
    RECENT_RECORDS = 8  # that are quicker to walk than to look up
    CENSUS_FROM = 32  # records
    CENSUS_BITS = 12
    MOST_CELLS = 6  # that are quicker to probe than to look up
    PICKING_RECORDS = 64  # of one span in one strand, as each picks other bytes

ctypedef Record* RecordPointer

cdef vector[RecordPointer] doubtful_records  # of the latest search: what is picked will decide


cdef inline int size_class(Span* span) noexcept nogil:
    """A span of class n has fewer than 4^n bytes."""
    return (65 - leading_zeros(<uint64_t>(span.high - span.low) | 1)) // 2


cdef inline size_t sort_key(bint writes, int size, wide address) noexcept nogil:
    return <size_t>writes << 63 | <size_t>size << 58 | <size_t>min(max(address, 0), (1LL << 58) - 1)


cdef inline size_t census_slot(bint writes, int size, size_t cell) noexcept nogil:
    """A cell is 4^size bytes, so a record ends in the cell that it starts in or in the next."""
    return (cell + (<size_t>(2 * size + writes) << 40)) * 0x9E3779B97F4A7C15ULL >> 64 - CENSUS_BITS


cdef void count_in(Strand* strand, Record* record, int change) noexcept nogil:
    cdef Span* span = &record.access.span
    cdef int size = size_class(span)
    cdef bint writes = record.access.mode & WRITES != 0
    strand.census[census_slot(writes, size, <size_t>span.low >> 2 * size)] += change
    if <size_t>span.low >> 2 * size != <size_t>(span.high - 1) >> 2 * size:
        strand.census[census_slot(writes, size, <size_t>(span.high - 1) >> 2 * size)] += change


cdef void take_census(Strand* strand) noexcept nogil:
    cdef Record* record = strand.oldest
    strand.census.resize(1 << CENSUS_BITS)
    strand.has_census = True
    while record:
        count_in(strand, record, 1)
        record = record.newer


cdef void unlink(Strand* strand, Record* record) noexcept nogil:
    if record.older:
        record.older.newer = record.newer
    else:
        strand.oldest = record.newer
    if record.newer:
        record.newer.older = record.older
    else:
        strand.newest = record.older
    if strand.has_census:
        count_in(strand, record, -1)
    if has_directory:
        drop_from_directory(record)
    drop_allocation(record.access.allocation)
    drop_job(record.job)


cdef void forget_records(Strand* strand, int64_t up_to, size_t keeping) noexcept nogil:
    global has_directory
    cdef Words key
    while strand.records.size() > keeping and strand.oldest.job.order.own.stamp <= up_to:
        key = strand.oldest.key
        unlink(strand, strand.oldest)
        strand.records.erase(key)
    if not strand.oldest:
        strand.classes[0] = strand.classes[1] = 0
        strand.has_census = False  # all its counts are 0 again
        has_directory = has_directory and not directory.empty()


cdef size_t place_for_picks(Strand* strand, Words key) noexcept nogil:
    """The second word of a key: a free one among those for this span, or else the oldest."""
    cdef size_t place, first = mixed(1, key.second) // 2 // PICKING_RECORDS * PICKING_RECORDS
    cdef Record* oldest = NULL
    cdef Record* record
    found = strand.records.lower_bound(words_of(key.first, first))
    for place in range(first, first + PICKING_RECORDS):
        if found == strand.records.end():
            return place
        record = &dereference(found).second
        if record.key.first != key.first or record.key.second != place:
            return place
        if not oldest or record.job.order.own.stamp < oldest.job.order.own.stamp:
            oldest = record
        preincrement(found)
    return oldest.key.second


cdef void record_access(Job* job, Access* access) noexcept nogil:
    cdef Strand* strand = job.order.own.strand
    cdef bint writes = access.mode & WRITES != 0
    cdef int size = size_class(&access.span)
    cdef Words key = words_of(sort_key(writes, size, access.span.low), shape_hash(&access.span))
    if access.mode & PICKS:
        key.second = place_for_picks(strand, key)
    cdef Record* record = &strand.records[key]
    if record.job:
        unlink(strand, record)
    record.key, record.access, record.job = key, access[0], hold_job(job)
    hold_allocation(access.allocation)
    record.older = strand.newest
    record.newer = NULL
    if strand.newest:
        strand.newest.newer = record
    else:
        strand.oldest = record
    strand.newest = record
    if not strand.classes[writes]:
        strand.low[writes], strand.high[writes] = SIZE_MAX, 0
    strand.classes[writes] |= 1ULL << size
    strand.low[writes] = min(strand.low[writes], <size_t>access.span.low)
    strand.high[writes] = max(strand.high[writes], <size_t>access.span.high)
    if has_directory:
        add_to_directory(strand, record)
    if strand.has_census:
        count_in(strand, record, 1)
    elif strand.records.size() >= CENSUS_FROM:
        take_census(strand)
    if strand.records.size() > MOST_RECORDS:
        forget_records(strand, strand.completed, MOST_RECORDS)


cdef size_t count_records(size_t* strands) noexcept nogil:
    cdef size_t count = 0
    cdef Strand* strand
    for strand in active_strands:
        count += strand.records.size()
    strands[0] = active_strands.size()
    return count


cdef inline bint still_stands(Record* record) noexcept nogil:
    """Memory that has been freed, or whose lender is gone, may have become someone else's."""
    cdef Allocation* allocation = record.access.allocation
    cdef int64_t* lender_lives = allocation.lender_lives.get()
    return not record.job.dropped and (
        not allocation.freed or lender_lives != NULL and atomic_get(lender_lives) != 0)


cdef inline bint takes_all_of(Span* span, int mode, Span* other) noexcept nogil:
    """Whether an access is sure to touch every byte of the other span."""
    if mode & PICKS:
        return False
    if not span.pattern.get():
        return span.low <= other.low and other.high <= span.high
    return span.low == other.low and shape_hash(span) == shape_hash(other)


cdef inline bint clashes(Record* record, Span* span, int mode, bint if_unsure) noexcept nogil:
    if (record.access.span.low >= span.high or record.access.span.high <= span.low
            or not (record.access.mode | mode) & WRITES or not still_stands(record)):
        return False
    cdef Answer answer = share_bytes(&record.access.span, span)
    if (answer == YES and (record.access.mode | mode) & PICKS
            and not takes_all_of(span, mode, &record.access.span)
            and not takes_all_of(&record.access.span, record.access.mode, span)):
        answer = TOO_HARD
        if not if_unsure:
            doubtful_records.push_back(record)
    return answer == YES or if_unsure and answer == TOO_HARD


cdef inline uint64_t classes_near(Strand* strand, bint writes, size_t low,
                                  size_t high) noexcept nogil:
    """The classes of its reads, or of its writes, that may have a record in these bytes."""
    cdef uint64_t near = 0, classes = strand.classes[writes]
    cdef size_t cell, last
    cdef int size
    if low >= strand.high[writes] or high <= strand.low[writes]:
        return 0
    if not strand.has_census:
        return classes
    while classes:
        size = 63 - leading_zeros(classes)
        classes ^= 1ULL << size
        cell, last = low >> 2 * size, high - 1 >> 2 * size
        while last - cell < MOST_CELLS and not strand.census[census_slot(writes, size, cell)]:
            cell += 1
        if cell != last + 1:
            near |= 1ULL << size
    return near


cdef Record* latest_clash(Strand* strand, int64_t after, Span* span, int mode,
                          bint if_unsure) noexcept nogil:
    cdef Record* record = strand.newest
    cdef Record* latest = NULL
    cdef uint64_t classes
    cdef uint64_t near[2]
    cdef size_t end, doubtful = doubtful_records.size()
    cdef int writes, size
    near[1] = classes_near(strand, True, span.low, span.high)
    near[0] = classes_near(strand, False, span.low, span.high) if mode & WRITES else 0
    if not near[0] | near[1]:
        return NULL
    for _ in range(RECENT_RECORDS):
        if not record or record.job.order.own.stamp <= after:
            return NULL
        if clashes(record, span, mode, if_unsure):
            return record
        record = record.older
    doubtful_records.resize(doubtful)  # which are about to be found again
    for writes in range(2):
        classes = near[writes]
        while classes:
            size = 63 - leading_zeros(classes)
            classes ^= 1ULL << size
            end = sort_key(writes, size, span.high)
            found = strand.records.lower_bound(
                words_of(sort_key(writes, size, span.low - (<wide>1 << 2 * size)), 0))
            while found != strand.records.end() and dereference(found).first.first < end:
                record = &dereference(found).second
                if record.job.order.own.stamp > after and clashes(record, span, mode, if_unsure):
                    latest, after = record, record.job.order.own.stamp
                preincrement(found)
    return latest


cdef vector[RecordPointer] clashes_with(Span* span, int mode, bint if_unsure) noexcept nogil:
    """For each strand, its latest access that clashes with this one and is not known to come
    before it. With `if_unsure`, views that are too hard to compare count as clashing."""
    cdef vector[RecordPointer] found
    cdef Strand* strand
    cdef Record* record
    cdef vector[StrandPointer]* strands = strands_near(span, mode)
    doubtful_records.clear()
    for strand in strands[0]:
        if strand.known < strand.last:
            record = latest_clash(strand, strand.known, span, mode, if_unsure)
            if record:
                found.push_back(record)
    return found


cdef bint is_in_use(Span* span, int mode) noexcept nogil:
    """Whether an access of this mode could clash with work that the host has not waited for."""
    return not clashes_with(span, mode, True).empty()


cdef vector[JobPointer] users_of(Span* span, int mode) noexcept nogil:
    """A reference to each job that an access of this mode must wait for."""
    cdef vector[RecordPointer] found = clashes_with(span, mode, True)
    cdef vector[JobPointer] jobs
    cdef Record* record
    for record in found:
        jobs.push_back(hold_job(record.job))
    return jobs


cdef bint await_users(Span* span, int mode) noexcept nogil:
    cdef vector[JobPointer] jobs = users_of(span, mode)
    cdef Job* job
    for job in jobs:
        await_job(job, FOR_EVER)
        drop_job(job)
    return failed()


cdef bint outwait_writers(Span* span, int64_t timeout_ns) noexcept nogil:
    """Whether they end in time. This orders nothing."""
    cdef vector[JobPointer] jobs = users_of(span, READS)
    cdef bint in_time = True
    cdef Job* job
    for job in jobs:
        in_time = in_time and outwait(job, timeout_ns)
        drop_job(job)
    return in_time
