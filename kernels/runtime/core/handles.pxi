# Handles: numbers that are looked up, never followed, and never issued twice.

cdef enum:
    HANDLE_STEP = 16
    HANDLE_RANGE_BITS = 40
    REMEMBERED_ENDS = 2048

ctypedef void (*Destroyer)(void* thing) noexcept nogil

cdef struct Held:
    void* thing
    Site site
    bint reported  # as a leak

cdef struct Ending:
    size_t handle
    Site site

cdef cppclass Table:
    # The live objects of one C type.
    const char* c_type
    int code  # for a bad handle: INVALID in aclnn, and some other in the runtime
    Destroyer destroy  # for what is left when a test ends
    bint can_leak
    unordered_map[size_t, Held] live
    size_t first, next, ended
    size_t next_at_finalize
    vector[Ending] endings  # a ring

ctypedef Table* TablePointer

cdef vector[TablePointer] tables


cdef void open_table(Table* table, const char* c_type, int code, Destroyer destroy) noexcept nogil:
    table.c_type, table.code, table.destroy, table.can_leak = c_type, code, destroy, True
    # Each kind has a range of addresses at which no process maps anything.
    table.first = table.next = (<size_t>0xAC << 48) + (tables.size() << HANDLE_RANGE_BITS)
    tables.push_back(table)


cdef size_t add_handle(Table* table, void* thing) noexcept nogil:
    cdef size_t handle = table.next
    table.next += HANDLE_STEP
    table.live[handle] = Held(thing, handle_site(), False)
    return handle


cdef inline size_t serial_of(Table* table, size_t handle) noexcept nogil:
    """How many handles of its type came before it."""
    return (handle - table.first) // HANDLE_STEP


cdef inline void* find_handle(Table* table, size_t handle) noexcept nogil:
    """NULL if it is not live. This does not fail."""
    found = table.live.find(handle)
    return dereference(found).second.thing if found != table.live.end() else NULL


cdef void* look_up(Table* table, const char* name, size_t handle) noexcept nogil:
    cdef void* thing = find_handle(table, handle)
    if not thing:
        bad_handle(table, name, handle, "use-after-free")
    return thing


cdef void* remove_handle(Table* table, const char* name, size_t handle) noexcept nogil:
    """The thing is now the caller's."""
    cdef void* thing = find_handle(table, handle)
    if not thing:
        bad_handle(table, name, handle, "invalid-free")
        return NULL
    table.live.erase(handle)
    if table.endings.size() < REMEMBERED_ENDS:
        table.endings.resize(table.endings.size() + 1)
    table.endings[table.ended % REMEMBERED_ENDS] = Ending(handle, handle_site())
    table.ended += 1
    return thing


cdef bint destroy_handle(Table* table, const char* name, size_t handle) noexcept nogil:
    cdef void* thing = remove_handle(table, name, handle)
    if thing:
        table.destroy(thing)
    return thing == NULL


cdef Text ended_at(Table* table, size_t handle) noexcept nogil:
    """Where a handle that is not live was destroyed. Empty if there never was such a handle."""
    cdef Ending ending
    if not table.first <= handle < table.next or handle % HANDLE_STEP:
        return Text()
    for ending in table.endings:
        if ending.handle == handle:
            return cited(RELEASE, ending.site)
    return say("a place too long ago to recall")


cdef bint bad_handle(Table* table, const char* name, size_t handle,
                     const char* kind) noexcept nogil:
    cdef bint is_runtime = table.code != INVALID
    cdef Text text, end = ended_at(table, handle)
    cdef Table* other
    if not handle:
        if is_runtime:
            return fail_null(BAD_ARGUMENT, name)
        return fail_null(NULL_POINTER, say("{} *{}", table.c_type, name).c_str())
    if not end.empty():
        text = say("{} ({}) is an {} that was destroyed at {}.", name, this_site(), table.c_type,
                   end)
        if is_runtime:
            return fail(table.code, say("{} Make a new one.", text))
        return refuse(kind, table.code, say("{}\n  Destroy it once, after its last use.", text))
    text = say("{x}, which is no handle", handle)
    for other in tables:
        if other.live.count(handle):
            text = say("an {}", other.c_type)
    return fail(table.code, say("{} is {}. Pass an {}.", name, text, table.c_type))


cdef vector[size_t] handles_in(Table* table) noexcept nogil:
    """Oldest first."""
    cdef vector[size_t] handles
    for entry in table.live:
        handles.push_back(entry.first)
    sort_all(handles)
    return handles
