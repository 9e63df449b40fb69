# Allocating and freeing, and what a bare address stands for.
#
# Freeing takes effect at once, but while work has an allocation pinned its bytes are not handed
# to anyone else.

cdef enum:
    POISON = 0xFF  # NaN in every floating type
    # Blocks freed by address are kept from reuse for a while, so that a stale address is not
    # mistaken for its successor's.
    QUARANTINED_BLOCKS = 64
    LARGEST_QUARANTINED = 1 << 20
    REMEMBERED_FREES = 1024

ctypedef Allocation* AllocationPointer

cdef deque[AllocationPointer] quarantine, recently_freed  # with a pin each, and a reference each
cdef int64_t allocations_made


cdef Allocation* hold_allocation(Allocation* allocation) noexcept nogil:
    allocation.references += 1
    return allocation


cdef void drop_allocation(Allocation* allocation) noexcept nogil:
    allocation.references -= 1
    if not allocation.references:
        del allocation


cdef Allocation* pin(Allocation* allocation) noexcept nogil:
    allocation.pins += 1
    return allocation


cdef void unpin(Allocation* allocation) noexcept nogil:
    allocation.pins -= 1
    if allocation.pins:
        return
    allocation.freed = True
    if not allocation.jobs_put_off:
        mark_written(allocation)
    if allocation.is_reserved:
        close_reservation(allocation)
    if allocation.block:
        heap_release(allocation.block)
    if allocation.lender:
        garbage.push_back(allocation.lender)
    if allocation.beneath:
        unpin(allocation.beneath)
    drop_allocation(allocation)


cdef void disown(Allocation* allocation) noexcept nogil:
    """Let the memory go as soon as no work needs it."""
    if allocation.owned:
        allocation.owned = False
        unpin(allocation)


cdef Allocation* allocation_over(size_t host, size_t size, int device) noexcept nogil:
    """Of memory that is no heap's, so that it has no device address. The caller owns it."""
    global allocations_made
    cdef Allocation* allocation = made[Allocation]()
    allocations_made += 1
    allocation.address = allocation.host = host
    allocation.size, allocation.device, allocation.site = size, device, call_site()
    allocation.references = allocation.pins = allocation.owned = 1
    allocation.serial = allocations_made
    return allocation


cdef Allocation* allocation_in(Block* block, size_t size) noexcept nogil:
    block.owner = allocation_over(host_of(block), size, block.segment.heap.device)
    block.owner.address, block.owner.block = block.address, block
    return block.owner


cdef void make_room() noexcept nogil:
    """Give up the memory that only queued work and the caches are holding."""
    cdef Device* device
    while not quarantine.empty():
        unpin(quarantine.front())
        quarantine.pop_front()
    drain()
    heap_trim(&devices.pinned)
    for device in devices.every:
        heap_trim(&device.heap)


cdef void collect_cycles() noexcept nogil:
    """Let a Python caller drop the tensors that only reference cycles are holding."""
    cdef Caller* caller = step_out_to_program()
    caller.collect_cycles(caller)
    step_in_from_program(caller)


cdef bint out_of_memory(Heap* heap, size_t size, const Text& cause) noexcept nogil:
    cdef size_t limit = heap.capacity if heap.device >= 0 else now.host_budget
    cdef bint host_is_full = heap.device < 0 or (
        <wide>heap.in_use + size + 128 < limit and cause.empty())
    cdef Text where = Text("pinned host memory"), why
    if heap.device >= 0:
        where = say("device {}", heap.device)
    if not cause.empty():
        why = say(" ({})", cause)
    return fail(OUT_OF_MEMORY, say(
        "{} is out of memory{}: {} bytes requested, {} in use, limit {}. {}",
        where, why, size, heap.in_use, limit,
        either(host_is_full,
               "The host has no more to give: free some memory, or raise the process's limits.",
               "Free some memory, or raise ACLSIM_DEVICE_MEMORY.")))


cdef Allocation* allocate(Device* device, size_t size, size_t padding,
                          bint written) noexcept nogil:
    """Device memory, or with no device pinned host memory. The caller owns it.

    `written` says that the caller fills all of it.
    """
    cdef Heap* heap = &device.heap if device else &devices.pinned
    cdef Block* block = NULL
    cdef Text cause
    if need_devices():
        return NULL
    if not size:
        return allocation_over(0, 0, heap.device)
    if not strikes(ALLOC_FAULT, &cause) and size <= min(heap.capacity, <size_t>1 << 62):
        block = heap_allocate(heap, size, padding)
        if not block:
            make_room()
            block = heap_allocate(heap, size, padding) if not failed() else NULL
        if not block and not failed() and here.collect_cycles:
            collect_cycles()
            make_room()
            block = heap_allocate(heap, size, padding) if not failed() else NULL
    if not block:
        out_of_memory(heap, size, cause)
        return NULL
    cdef Allocation* allocation = allocation_in(block, size)
    allocation.is_watched = device != NULL and now.sanitize != SANITIZE_OFF
    allocation.uninitialized = allocation.is_watched and not written
    trace_memory(heap.device)
    if not written and now.sanitize == SANITIZE_ERROR:
        poison(allocation)
    return allocation


cdef void poison(Allocation* allocation) noexcept nogil:
    cdef int threads = threads_for_bytes(allocation.size) if has_stack() else 1
    cdef Caller* caller = step_out(True)
    fill_bytes(allocation.host, POISON, allocation.size, threads)
    step_in(caller)


cdef bint free_allocation(Allocation* allocation, bint by_address) noexcept nogil:
    if allocation.freed:
        return freed_twice(allocation)
    if judge_free(allocation):
        return True
    cdef int device = allocation.device
    if by_address:
        recently_freed.push_back(hold_allocation(allocation))
        if recently_freed.size() > REMEMBERED_FREES:
            drop_allocation(recently_freed.front())
            recently_freed.pop_front()
        if now.sanitize == SANITIZE_ERROR or allocation.size <= LARGEST_QUARANTINED:
            quarantine.push_back(pin(allocation))
        if quarantine.size() > QUARANTINED_BLOCKS:
            unpin(quarantine.front())
            quarantine.pop_front()
    allocation.freed, allocation.freed_at = True, call_site()
    allocation.is_watched = False
    mark_written(allocation)
    if allocation.block:
        allocation.block.owner = NULL
        heap_discount(allocation.block)
    disown(allocation)
    trace_memory(device)
    return False


cdef Allocation* find_allocation(size_t address) noexcept nogil:
    """The live one whose block holds an address."""
    cdef Block* block = heap_find(address)
    return block.owner if block else NULL


cdef vector[AllocationPointer] live_allocations() noexcept nogil:
    cdef vector[AllocationPointer] found
    for entry in all_blocks:
        if entry.second.owner:
            found.push_back(entry.second.owner)
    return found


cdef Allocation* former_owner(size_t address) noexcept nogil:
    """The allocation that last held an address that is now in none."""
    cdef Allocation* allocation
    cdef size_t age
    for age in range(recently_freed.size()):
        allocation = recently_freed[recently_freed.size() - 1 - age]
        if address - allocation.address < allocation.size:
            return allocation
    return NULL


cdef inline Place place_in(Allocation* allocation, int64_t address) noexcept nogil:
    return Place(allocation, address - <int64_t>allocation.address + <int64_t>allocation.host)


cdef inline bint is_on_device(Place place) noexcept nogil:
    return place.allocation != NULL and place.allocation.device >= 0


cdef bint locate(Place* into, const char* call, const char* name, size_t address,
                 int code) noexcept nogil:
    """Find an address that must be in a live allocation."""
    cdef Allocation* allocation = find_allocation(address)
    if allocation:
        into[0] = place_in(allocation, address)
        return False
    allocation = former_owner(address)
    if allocation:
        return used_after_free(call, name, allocation, code)
    return refuse("out-of-bounds", code, say(
        "{} ({}): {} is at {x}, which is in no allocation.\n"
        "  Pass an address that aclrtMalloc returned.", call, this_site(), name, address))


cdef bint is_pageable(size_t address, size_t size, bint for_writing) noexcept nogil:
    """Whether these bytes are the program's own."""
    return not meets_a_heap(address, size) and is_accessible(address, size, for_writing)


cdef bint locate_anywhere(Place* into, const char* name, size_t address, size_t count,
                          Mode mode) noexcept nogil:
    """Find an address that may be in pageable memory too."""
    cdef Allocation* allocation = find_allocation(address)
    if allocation or is_pageable(address, count, mode == WRITES):
        into[0] = place_in(allocation, address) if allocation else place_on_host(address, count)
        return False
    allocation = former_owner(address)
    if allocation:
        return used_after_free(here.name, name, allocation, RT_INVALID)
    return refuse("out-of-bounds", RT_INVALID, say(
        "{} ({}): the {} bytes of {} at {x} are neither an allocation nor host memory{}.\n"
        "  Check the pointer and the count.", here.name, this_site(), count, name, address,
        either(mode == WRITES, " that can be written", "")))


# Words

cdef Text side_name(int device) noexcept nogil:
    return say("device {}", device) if device >= 0 else say("the host")


cdef Text described(Allocation* allocation) noexcept nogil:
    if allocation.is_reserved:
        return say("the {}-byte range reserved at {}", allocation.size,
                   cited(ALLOCATION, allocation.site))
    return say("the {}-byte {}allocation made at {}", allocation.size,
               either(allocation.device < 0, "pinned host ", ""),
               cited(ALLOCATION, allocation.site))


cdef Text bytes_in(Allocation* allocation, Span* one, Span* other) noexcept nogil:
    """The range that two spans have in common."""
    return say("bytes [{}, {}) of {}", max(one.low, other.low) - <wide>allocation.host,
               min(one.high, other.high) - <wide>allocation.host, described(allocation))


cdef bint used_after_free(const char* call, const char* name, Allocation* allocation,
                          int code) noexcept nogil:
    return refuse("use-after-free", code, say(
        "{} ({}): {} lies in {}, which was freed at {}.\n  Free memory after its last use.",
        call, this_site(), name, described(allocation), cited(RELEASE, allocation.freed_at)))


cdef bint freed_twice(Allocation* allocation) noexcept nogil:
    return refuse("invalid-free", RT_INVALID, say(
        "{} is freed again ({}) after its free at {}.\n  Free it once.",
        described(allocation), this_site(), cited(RELEASE, allocation.freed_at)))


cdef bint freed_inside(Allocation* allocation, size_t address) noexcept nogil:
    return refuse("invalid-free", RT_INVALID, say(
        "the address being freed ({}) is byte {} of {}.\n  Free the allocation by its start.",
        this_site(), address - allocation.address, described(allocation)))
