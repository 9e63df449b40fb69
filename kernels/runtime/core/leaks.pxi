# What a program has made and not destroyed, and a fresh start for the next test.

cdef struct Leak:
    const char* what
    Site site
    int64_t count
    size_t bytes

cdef cppclass Leaks:
    vector[Leak] found
    map[Words, size_t] places

cdef int64_t allocations_at_finalize


cdef void add_leak(Leaks* leaks, const char* what, Site site, size_t bytes) noexcept nogil:
    cdef Words key = words_of(<size_t>what, site)
    if is_the_frameworks(site):
        return
    if not leaks.places.count(key):
        leaks.places[key] = leaks.found.size()
        leaks.found.push_back(Leak(what, site, 0, 0))
    cdef Leak* leak = &leaks.found[leaks.places[key]]
    leak.count += 1
    leak.bytes += bytes


cdef void gather_new_leaks(Leaks* leaks, bint only_finalized) noexcept nogil:
    """What C and pyACL hold that has not been gathered before."""
    cdef vector[AllocationPointer] allocations = live_allocations()
    cdef vector[size_t] handles
    cdef Allocation* allocation
    cdef Table* table
    cdef Held* held
    cdef const char* what
    cdef size_t handle
    for allocation in allocations:
        if allocation.by_address and not allocation.reported and not (
                only_finalized and allocation.serial > allocations_at_finalize):
            allocation.reported = True
            what = either(allocation.device >= 0, "device allocation(s)", "pinned allocation(s)")
            add_leak(leaks, either(allocation.is_reserved, "reserved range(s)", what),
                     allocation.site, allocation.size)
    for table in tables:
        handles = handles_in(table)
        for handle in handles:
            held = &table.live[handle]
            if table.can_leak and not held.reported and not (
                    only_finalized and handle >= table.next_at_finalize):
                held.reported = True
                add_leak(leaks, table.c_type, held.site, 0)


cdef int64_t overlook_leaks() noexcept nogil:
    """Leave what exists now out of later reports. Returns a mark for `report_leaks`."""
    cdef Leaks leaks
    gather_new_leaks(&leaks, False)
    return allocations_made


cdef void gather_python_leaks(Leaks* leaks, int64_t mark) noexcept nogil:
    cdef vector[AllocationPointer] allocations = live_allocations()
    cdef Allocation* allocation
    for allocation in allocations:
        if allocation.serial > mark and allocation.owned and not allocation.by_address:
            add_leak(leaks, "allocation(s)", allocation.site, allocation.size)


cdef bint holds_memory_since(int64_t mark) noexcept nogil:
    """Whether Python does."""
    cdef Leaks leaks
    gather_python_leaks(&leaks, mark)
    return not leaks.found.empty()


cdef bint report_gathered(Leaks* leaks) noexcept nogil:
    cdef Leak leak
    cdef Text size
    for leak in leaks.found:
        size = say(" ({} bytes)", leak.bytes) if leak.bytes else Text()
        report("leak", RT_INVALID, say(
            "{} {}{} made at {} {} never {}.\n  Release each before the end.", leak.count,
            leak.what, size, cited(THIS_CALL, leak.site), either(leak.count == 1, "was", "were"),
            either(leak.bytes > 0, "freed", "destroyed")), <size_t>leak.what)
    return failed()


cdef bint report_leaks(int64_t mark) noexcept nogil:
    """Those of C and pyACL, and the memory that Python has allocated since the mark."""
    cdef Leaks leaks
    gather_new_leaks(&leaks, False)
    gather_python_leaks(&leaks, mark)
    return report_gathered(&leaks)


cdef bint judge_finalize() noexcept nogil:
    """A C++ program's destructors may run after it, so what is left is judged at exit."""
    global allocations_at_finalize
    cdef Table* table
    if here.language != FROM_C or collector:
        return report_leaks(INT64_MAX)
    allocations_at_finalize = allocations_made
    for table in tables:
        table.next_at_finalize = table.next
    return False


cdef void report_leaks_at_exit() noexcept nogil:
    cdef Leaks leaks
    gather_new_leaks(&leaks, True)
    report_gathered(&leaks)


cdef bint is_fresh() noexcept nogil:
    """Whether C and pyACL hold nothing."""
    cdef vector[AllocationPointer] allocations = live_allocations()
    cdef Allocation* allocation
    cdef Table* table
    for allocation in allocations:
        if allocation.by_address:
            return False
    for table in tables:
        if table.can_leak and not table.live.empty():
            return False
    return not is_initialized and registered.empty() and not has_live_context(NULL)


cdef void start_afresh() noexcept nogil:
    """Forget all that C and pyACL have made, as if the process had just begun."""
    cdef vector[size_t] handles
    cdef Table* table
    cdef size_t handle
    forget_all()
    for table in tables:
        handles = handles_in(table)
        for handle in handles:
            if table.live.count(handle):
                destroy_handle(table, "handle", handle)
    here.failure.code = 0
