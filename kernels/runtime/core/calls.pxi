# Entering and leaving the runtime, and how a call fails.
#
# One lock guards all of the runtime. It is let go while a kernel runs and during a wait, and its
# holder never waits for the GIL. Every function needs it, unless it says otherwise.
# A function that returns `bint` with no word on it returns whether it has failed.

cdef enum:
    KERNEL_STACK = 1 << 19  # bytes that a thread must have left to run a kernel
    MOST_INTERNED = 1 << 18

cdef pthread_mutex_t lock
cdef pthread_once_t started
cdef pthread_key_t thread_key
cdef Caller* here  # the holder of the lock
cdef Limits limits
cdef set[Text] interned
cdef vector[size_t] garbage


cdef void start() noexcept nogil:
    pthread_mutex_init(&lock, NULL)
    pthread_key_create(&thread_key, end_thread)
    limits.depth, limits.gated_depth = 4096, 65536
    limits.gate_patience_ns, limits.bytes_ahead = 30 * <int64_t>SECOND, 1 << 30
    set_up_all()


cdef void end_thread(void* thread) noexcept nogil:
    global own_thread
    cdef Thread* own = <Thread*>thread
    own_thread = NULL
    del own


cdef Thread* this_thread() noexcept nogil:
    """Needs no lock."""
    global own_thread
    cdef pthread_attr_t attributes
    cdef void* low = NULL
    cdef size_t size = 0
    cdef Thread* thread = <Thread*>own_thread
    if not thread:
        prepare_to_throw()
        pthread_once(&started, start)
        own_thread = thread = made[Thread]()
        pthread_setspecific(thread_key, thread)
        thread.id = syscall(SYS_gettid)
        if not pthread_getattr_np(pthread_self(), &attributes):
            pthread_attr_getstack(&attributes, &low, &size)
            pthread_attr_destroy(&attributes)
        thread.stack_low, thread.stack_high = <size_t>low, <size_t>low + size
    return thread


cdef bint has_stack() noexcept nogil:
    """Whether this thread can run a kernel. A coroutine's stack is of unknown size."""
    return here.thread.stack_low + KERNEL_STACK < <size_t>frame_address(0) < here.thread.stack_high


cdef inline void introduce(Caller* caller, const char* name, Site site,
                           Language language) noexcept nogil:
    """Needs no lock."""
    caller.name, caller.site, caller.language, caller.is_runtime = name, site, language, True
    caller.failure.code = caller.status = 0
    caller.failure.mistake = OTHER_MISTAKE
    caller.failure.kind = NULL
    caller.let_go = caller.collect_cycles = NULL
    caller.is_interrupted = NULL
    caller.float_mode = get_float_mode()
    caller.python_state = NULL
    caller.lent = caller.return_address = 0
    set_float_mode(FLOAT_MODE_IEEE)
    caller.thread = this_thread()
    caller.was_in_call, caller.thread.in_call = caller.thread.in_call, True


cdef void enter(Caller* caller, const char* name, Site site,
                Language language) noexcept nogil:
    """Takes the lock."""
    introduce(caller, name, site, language)
    step_in(caller)
    if is_short_of_memory:
        aclsim_refill_reserve()


cdef void leave(Caller* caller) noexcept nogil:
    """Lets go of the lock. A Python caller gets what is waiting for Python."""
    if caller.language != FROM_C:
        caller.garbage.swap(garbage)
        hand_over_collected(caller)
    pthread_mutex_unlock(&lock)
    caller.thread.in_call = caller.was_in_call
    set_float_mode(caller.float_mode)


cdef inline void step_in(Caller* caller) noexcept nogil:
    global here
    pthread_mutex_lock(&lock)
    here = caller


cdef inline Caller* step_out(bint for_long) noexcept nogil:
    """Let go of the lock until `step_in`. Whatever the caller has no reference to may change."""
    cdef Caller* caller = here
    pthread_mutex_unlock(&lock)
    if for_long and caller.let_go:
        caller.let_go(caller)
    return caller


cdef Caller* step_out_to_program() noexcept nogil:
    """As `step_out`, for code that may call the runtime. `step_in_from_program` comes back."""
    cdef Caller* caller = step_out(False)
    caller.thread.in_call = False
    return caller


cdef void step_in_from_program(Caller* caller) noexcept nogil:
    caller.thread.in_call = True
    step_in(caller)


cdef void sleep_on(pthread_cond_t* condition, int64_t deadline_ns) noexcept nogil:
    global here
    cdef NoCancelling no_cancelling
    no_cancelling.begin()
    cdef Caller* caller = here
    if caller.let_go:
        caller.let_go(caller)
    wait_until(condition, &lock, deadline_ns)
    here = caller


cdef bint was_interrupted() noexcept nogil:
    """Let a Python caller's signal handlers run."""
    cdef Caller* caller
    cdef bint raised
    if here.is_interrupted and here.failure.code != INTERRUPTED:
        caller = step_out_to_program()
        raised = caller.is_interrupted(caller)
        step_in_from_program(caller)
        if raised:
            here.failure.code = INTERRUPTED
    return here.failure.code == INTERRUPTED


cdef void give_back(size_t python_object) noexcept nogil:
    garbage.push_back(python_object)


cdef Limits* runtime_limits() noexcept nogil:
    return &limits


# Failures. The first of a call is the one that it reports.

cdef inline bint failed() noexcept nogil:
    return here.failure.code != 0


cdef bint fail_with(int code, Mistake mistake, const char* kind, const Text& text) noexcept nogil:
    if not failed():
        here.failure.code, here.failure.mistake, here.failure.kind = code, mistake, kind
        here.failure.text = text
    return True


cdef bint fail(int code, const Text& text) noexcept nogil:
    return fail_with(code, OTHER_MISTAKE, NULL, text)


cdef bint fail_null(int code, const char* name) noexcept nogil:
    return fail_with(code, NULL_ARGUMENT, NULL,
                     say("{} is a null pointer. Pass a valid one.", name))


cdef inline bint is_null(const char* name, const void* pointer) noexcept nogil:
    """Fails if it is."""
    return not pointer and fail_null(BAD_ARGUMENT if here.is_runtime else NULL_POINTER, name)


cdef const char* lasting(const Text& text) noexcept nogil:
    """A copy that is never freed."""
    if interned.size() >= MOST_INTERNED and not interned.count(text):
        return "(one name too many to keep)"
    return dereference(interned.insert(text).first).c_str()
