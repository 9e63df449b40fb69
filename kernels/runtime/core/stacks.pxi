# The call stack of a call into the runtime. Equal stacks are one record, whose address is a Site.
#
# Unwinding takes microseconds, so it is done once for each path through the program. That teaches
# where on the stack each next return address lies, and later calls only read those words.

cdef enum:
    MOST_NATIVE_FRAMES = 16
    ENOUGH_NATIVE_FRAMES = 6  # to stop at, where going on would mean unwinding on every call
    MOST_PYTHON_FRAMES = 128
    FEW_PYTHON_FRAMES = 12  # which reach past aclsim's own
    MOST_LINKS = 1 << 19
    # In place of a slot:
    NOT_LEARNT = 0
    LAST_FRAME = 1
    MOVING_SLOT = 2  # the frame's size differs from call to call

cdef cppclass Link:
    Frame* frame
    Link* next  # a native frame's callee, and a Python frame's caller
    size_t slot  # from the Caller to the return address that comes after this one
    Link* latest  # to have been found there
    int depth
    bint has_users_code

cdef cppclass Stack:
    Link* native  # its outermost frame
    Link* python  # its innermost frame
    bint is_near  # the Python frames are those of the latest call that had any, on another thread
    Text headline

ctypedef Link* LinkPointer
ctypedef Stack* StackPointer

cdef struct Unwinding:
    size_t first  # the return address to begin at
    size_t below  # the stack pointer of the frame before
    int count
    size_t addresses[MOST_NATIVE_FRAMES]
    size_t slots[MOST_NATIVE_FRAMES]

cdef unordered_map[size_t, LinkPointer] links, python_stacks
cdef unordered_map[size_t, StackPointer] stacks
cdef PythonFrame running_frames[MOST_PYTHON_FRAMES]
cdef Link* latest_python
cdef Frame* framework  # its call of aclInit


cdef inline size_t link_key(const void* next, size_t frame) noexcept nogil:
    return mixed(mixed(0, <size_t>next), frame)


cdef Link* link_to(size_t key, Link* next, Frame* frame) noexcept nogil:
    cdef Link* link = links[key]
    if not link:
        links[key] = link = made[Link]()
        link.frame, link.next, link.depth = frame, next, next.depth + 1 if next else 1
        link.has_users_code = frame.author == USERS_CODE or next != NULL and next.has_users_code
        if frame.author >= SYSTEM_CODE or link.depth == MOST_NATIVE_FRAMES:
            link.slot = LAST_FRAME
    return link


cdef inline Link* known_link(size_t key) noexcept nogil:
    found = links.find(key)
    return dereference(found).second if found != links.end() else NULL


# Native frames

cdef size_t slot_between(size_t low, size_t high, size_t address) noexcept nogil:
    """Where a frame keeps its return address: at the top on x86, and near the bottom on Arm."""
    cdef size_t place = high - sizeof(size_t)
    if (<size_t*>place)[0] != address:
        place = low
        while place < high and (<size_t*>place)[0] != address:
            place += sizeof(size_t)
    return place - <size_t>here if place < high else <size_t>MOVING_SLOT


cdef UnwindAnswer note_frame(UnwindContext* context, void* own) noexcept nogil:
    cdef Unwinding* walk = <Unwinding*>own
    cdef size_t address = _Unwind_GetIP(context), top = _Unwind_GetCFA(context)
    if not address or walk.count == MOST_NATIVE_FRAMES:
        return STOP_UNWINDING
    if walk.count or address == walk.first:
        walk.addresses[walk.count], walk.slots[walk.count] = address, MOVING_SLOT
        if here.thread.stack_low <= <size_t>here < walk.below < top <= here.thread.stack_high:
            walk.slots[walk.count] = slot_between(walk.below, top, address)
        walk.count += 1
    walk.below = top
    return GO_ON_UNWINDING


cdef Link* unwound(Link* link) noexcept nogil:
    cdef Unwinding walk
    cdef int index = 1
    walk.first, walk.below, walk.count = link.frame.address, 0, 0
    _Unwind_Backtrace(note_frame, &walk)
    while link.slot != LAST_FRAME and links.size() < MOST_LINKS:
        if index >= walk.count:
            link.slot = LAST_FRAME if link.slot == NOT_LEARNT else link.slot
            break
        link.slot = (walk.slots[index] if link.slot == NOT_LEARNT or link.slot == walk.slots[index]
                     else <size_t>MOVING_SLOT)
        link = link_to(link_key(link, walk.addresses[index]), link,
                       native_frame(walk.addresses[index]))
        index += 1
    return link


cdef Link* innermost_link() noexcept nogil:
    """Each exported function has its own, as their frames differ in size."""
    cdef size_t key = link_key(here.entry_point, here.return_address)
    cdef Link* link = known_link(key)
    return link if link else link_to(key, NULL, native_frame(here.return_address))


cdef Link* native_stack(Link* innermost) noexcept nogil:
    cdef Link* link = innermost
    cdef size_t address, room = here.thread.stack_high - <size_t>here
    if not here.thread.stack_low <= <size_t>here < here.thread.stack_high:  # a coroutine's stack
        room = 0
    while link.slot != LAST_FRAME:
        if link.slot == MOVING_SLOT and link.depth >= ENOUGH_NATIVE_FRAMES:
            break
        if not MOVING_SLOT < link.slot < room:
            return unwound(innermost)
        address = (<size_t*>(<size_t>here + link.slot))[0]
        if not link.latest or link.latest.frame.address != address:
            link.latest = known_link(link_key(link, address))
            if not link.latest:
                return unwound(innermost)
        link = link.latest
    return link


# Python frames

cdef Link* python_stack(size_t most) noexcept nogil:
    """Without aclsim's own frames."""
    cdef size_t index, key = 0, count = aclsim_python_frames(running_frames, most)
    cdef Link* link = NULL
    cdef Frame* frame
    if not count:
        return NULL
    for index in range(count):
        key = mixed(key, running_frames[index].fingerprint)
    found = python_stacks.find(key)
    if found != python_stacks.end():
        return dereference(found).second
    if python_stacks.size() >= MOST_LINKS:
        python_stacks.clear()
    for index in reversed(range(count)):
        frame = python_frame(&running_frames[index])
        if frame.author != OWN_CODE:
            if links.size() >= MOST_LINKS:  # then a stack is its innermost line of the user's
                if frame.author == USERS_CODE:
                    link = link_to(link_key(NULL, <size_t>frame), NULL, frame)
            else:
                link = link_to(link_key(link, <size_t>frame), link, frame)
    python_stacks[key] = link
    return link


# Sites

cdef Site site_of(Link* native, Link* python, bint is_near) noexcept nogil:
    cdef size_t key = link_key(native, <size_t>python + is_near)
    found = stacks.find(key)
    if found != stacks.end():
        return <Site>dereference(found).second
    if native and python and stacks.size() >= MOST_LINKS:
        return site_of(NULL, python, is_near)
    cdef Stack* stack = made[Stack]()
    stack.native, stack.python, stack.is_near = native, python, is_near
    stacks[key] = stack
    return <Site>stack


cdef Site captured_site() noexcept nogil:
    """With findings off it serves only error messages, so one line is enough."""
    global latest_python
    cdef bint is_brief = now.is_loaded and now.sanitize == SANITIZE_OFF
    cdef Link* native = innermost_link() if here.return_address else NULL
    if is_brief and native:
        return site_of(native, NULL, False)
    if is_brief:
        return site_of(NULL, python_stack(FEW_PYTHON_FRAMES), False)
    cdef Link* python = python_stack(MOST_PYTHON_FRAMES)
    if native:
        native = native_stack(native)
    if python:
        latest_python = python
    elif native and not native.has_users_code and latest_python:  # a framework's own thread
        return site_of(native, latest_python, True)
    return site_of(native, python, False)


cdef inline Site call_site() noexcept nogil:
    """That of this call. Most calls never ask."""
    if here.site == SITE_TO_COME:
        here.site = captured_site()
    return here.site


cdef Site handle_site() noexcept nogil:
    """For making or destroying a handle, which a framework does ten times for each operator."""
    cdef Link* innermost
    if here.site == SITE_TO_COME and here.return_address:
        innermost = innermost_link()
        if innermost.frame.author == PACKAGE_CODE:
            return site_of(innermost, NULL, False)
    return call_site()


cdef vector[FramePointer] frames_of(Site site) noexcept nogil:
    """Innermost first."""
    cdef vector[FramePointer] frames
    cdef Link* link = (<Stack*>site).native if site else NULL
    frames.resize(link.depth if link else 0)
    while link:
        frames[link.depth - 1], link = link.frame, link.next
    link = (<Stack*>site).python if site else NULL
    while link:
        frames.push_back(link.frame)
        link = link.next
    return frames


# A framework is a library that pip installed and that has initialised AscendCL itself. It keeps
# its state and its pools for the life of the process, and its user can release none of them.

cdef void note_who_initializes() noexcept nogil:
    global framework
    framework = innermost_link().frame if here.return_address else NULL
    if framework and framework.author != PACKAGE_CODE:
        framework = NULL


cdef bint is_the_frameworks(Site site) noexcept nogil:
    """Whether the call came straight from it."""
    return (framework != NULL and site != 0 and (<Stack*>site).native != NULL
            and frames_of(site)[0].binary == framework.binary)


cdef bint has_framework() noexcept nogil:
    return framework != NULL and is_initialized
