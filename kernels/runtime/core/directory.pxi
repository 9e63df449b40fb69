# Which strands have records near an address, so that a launch need not ask each of many strands.

cdef enum:
    DIRECTORY_FROM = 16  # active strands

cdef map[Words, StrandPointer] directory  # by a record's sort key and address
cdef int64_t records_of_class[2][64]
cdef uint64_t directory_classes[2]
cdef bint has_directory
cdef vector[StrandPointer] strands_found


cdef void count_in_directory(Record* record, int change) noexcept nogil:
    cdef bint writes = record.access.mode & WRITES != 0
    cdef int size = size_class(&record.access.span)
    records_of_class[writes][size] += change
    directory_classes[writes] &= ~(1ULL << size)
    directory_classes[writes] |= <uint64_t>(records_of_class[writes][size] > 0) << size


cdef void add_to_directory(Strand* strand, Record* record) noexcept nogil:
    directory[words_of(record.key.first, <size_t>record)] = strand
    count_in_directory(record, 1)


cdef void drop_from_directory(Record* record) noexcept nogil:
    if directory.erase(words_of(record.key.first, <size_t>record)):
        count_in_directory(record, -1)


cdef void open_directory() noexcept nogil:
    """It is kept until it is empty again."""
    global has_directory
    cdef Strand* strand
    cdef Record* record
    has_directory = True
    for strand in active_strands:
        record = strand.oldest
        while record:
            add_to_directory(strand, record)
            record = record.newer


cdef vector[StrandPointer]* strands_near(Span* span, int mode) noexcept nogil:
    """Those that may clash with this access, in the order of the active strands."""
    cdef vector[size_t] places
    cdef Record* record
    cdef Strand* strand
    cdef uint64_t classes
    cdef size_t end, index, patience = 2 * active_strands.size()
    cdef int writes, size
    if active_strands.size() <= DIRECTORY_FROM:
        return &active_strands
    if not has_directory:
        open_directory()
    for writes in range(not mode & WRITES, 2):
        classes = directory_classes[writes]
        while classes:
            size = 63 - leading_zeros(classes)
            classes ^= 1ULL << size
            end = sort_key(writes, size, span.high)
            found = directory.lower_bound(
                words_of(sort_key(writes, size, span.low - (<wide>1 << 2 * size)), 0))
            while found != directory.end() and dereference(found).first.first < end:
                if places.size() == patience:
                    return &active_strands
                record, strand = <Record*>dereference(found).first.second, dereference(found).second
                preincrement(found)
                if still_stands(record):
                    places.push_back(strand.place)
                else:  # or a block that goes from stream to stream would list them all
                    drop_from_directory(record)
    sort_all(places)
    strands_found.clear()
    for index in range(places.size()):
        if not index or places[index] != places[index - 1]:
            strands_found.push_back(active_strands[places[index]])
    return &strands_found
