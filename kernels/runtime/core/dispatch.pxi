# From an exported C function, or pyACL, to its namesake in api/.
#
# Each argument comes as a word. A function that returns a status is written to return whether it
# has failed; the status is that of its first failure.
#
# When the host runs out of memory, the call under way goes on with the reserve of bridge/reserve.c.
# Until that is whole again, the functions that could take more are refused.

cdef cppclass Function:
    Callable callable  # none for a phase of an operator, or for what is not simulated
    Operator* operator_  # for phase one
    bint is_phase_two
    bint runs_when_short  # of host memory

cdef struct Call:
    Export* exported
    const uint64_t* words
    uint64_t result

cdef map[Text, Function] functions
cdef map[Text, Function] stand_in_phases  # phase one by its declaration, and every phase two by ""


cdef void implement(const char* name, Callable callable) noexcept nogil:
    functions[Text(name)].callable = callable


cdef size_t operator_prefix(const Text& name) noexcept nogil:
    """Its length, or 0 for a name that is no operator's. The vendor gave one a shorter prefix."""
    if name.find("aclStft") == 0:
        return strlen("acl")
    return strlen("aclnn") if name.find("aclnn") == 0 else 0


cdef bint helps_to_recover(const Text& name) noexcept nogil:
    """Whether a function releases, waits or reads, so that a program out of memory needs it."""
    cdef vector[Text] verbs = split(
        Text("Abort Destroy Finalize Free Get Process Query Release Reset Synchronize Unmap "
             "Unregister UnSubscribe"), " ")
    cdef size_t index
    for index in range(verbs.size()):
        if name.find(verbs[index].c_str()) != NOWHERE:
            return not operator_prefix(name) or is_text(name, "aclnnFinalize")
    return is_text(name, "aclrtMemcpy")


cdef Function* function_of(Export* exported) noexcept nogil:
    cdef Text name = Text(exported.name)
    if functions.empty():
        implement_all()
    cdef Function* function = &functions[name]
    cdef size_t suffix = name.find("GetWorkspaceSize")
    function.runs_when_short = helps_to_recover(name)
    if not function.callable.function and operator_prefix(name):
        function.is_phase_two = suffix == NOWHERE
        if suffix != NOWHERE and not function.operator_:
            function.operator_ = made[Operator]()
            function.operator_.name = name.substr(0, suffix).substr(operator_prefix(name))
    return function


cdef Function* stand_in_phase(const char* declaration) noexcept nogil:
    """It is apart from any built-in operator of the same name."""
    cdef Function* function = &stand_in_phases[Text(declaration)]
    function.is_phase_two = not declaration[0]
    if not function.is_phase_two and not function.operator_:
        function.operator_ = made[Operator]()
        function.operator_.name = Text(declaration)
    return function


cdef int arity_of(const char* name) noexcept nogil:
    """How many arguments a function in api/ takes, or -1 if there is none."""
    cdef Export exported = Export(name, "", "", True, NULL, NULL)
    cdef Function* function = function_of(&exported)
    return function.callable.arity if function.callable.function else -1


cdef bint host_is_out_of_memory() noexcept nogil:
    return fail(OUT_OF_MEMORY, say("the host is out of memory. Free memory, destroy what is no "
                                   "longer in use, or raise the process's limits."))


cdef bint stays_short_of_memory() noexcept nogil:
    make_room()
    aclsim_refill_reserve()
    return is_short_of_memory


cdef void make_call(void* argument) noexcept nogil:
    cdef Call* call = <Call*>argument
    cdef Export* exported = call.exported
    cdef const uint64_t* words = call.words
    if not exported.function:
        exported.function = (stand_in_phase(exported.declaration) if exported.declaration
                             else function_of(exported))
    cdef Function* function = <Function*>exported.function
    if is_short_of_memory and not function.runs_when_short and stays_short_of_memory():
        host_is_out_of_memory()
    elif function.callable.function:
        call.result = function.callable.call(function.callable.function, words)
    elif function.operator_:
        phase_one(function.operator_, words, strlen(exported.signature) - 1)
    elif function.is_phase_two:
        phase_two(words[0], words[1], words[2], words[3])
    else:
        not_simulated(Text(exported.name))
    if failed() and here.failure.code != INTERRUPTED:
        keep_message()


cdef void tell_of_shortage(void* _unused) noexcept nogil:
    host_is_out_of_memory()
    keep_message()


cdef uint64_t dispatch(Export* exported, const uint64_t* words) noexcept nogil:
    cdef Call call = Call(exported, words, 0)
    here.is_runtime = exported.is_runtime
    if runs_out(make_call, &call) and runs_out(tell_of_shortage, NULL):
        here.failure.code = here.thread.last_error = OUT_OF_MEMORY
    if exported.signature[0] == c"e":
        return here.failure.code or here.status
    return <uint64_t>here.status if failed() else call.result


cdef void meet_thread(void* _unused) noexcept nogil:
    this_thread()


cdef public uint64_t aclsim_call(Export* exported, const uint64_t* words,
                                 const void* return_address) noexcept nogil:
    """Called without the lock."""
    cdef Caller caller
    cdef int error = errno
    if not own_thread and runs_out(meet_thread, NULL):
        return OUT_OF_MEMORY if exported.signature[0] == c"e" else 0
    if this_thread().in_call:  # from a signal handler, or the exit that one has begun
        return INTERNAL_ERROR(exported) if exported.signature[0] == c"e" else 0
    enter(&caller, exported.name, SITE_TO_COME, FROM_C)
    caller.entry_point, caller.return_address = exported.name, <size_t>return_address
    cdef uint64_t result = dispatch(exported, words)
    leave(&caller)
    errno_is(error)
    return result


cdef public uint64_t aclsim_call_stand_in(const char* name, const char* declaration,
                                          const char* signature, const uint64_t* words,
                                          const void* return_address) noexcept nogil:
    """What a library from `aclsim custom` calls, so its form must not change.

    `declaration` tells aclsim/_custom/files.py which operator is meant. It is "" for phase two.
    """
    cdef Export exported = Export(name, signature, "", False, NULL, declaration)
    return aclsim_call(&exported, words, return_address)
