# What a thread can ask about its earlier failures: their text, and the last one's code.

cdef extern from "acl/acl.h":
    enum:
        ACL_RT_THREAD_LEVEL

cdef enum:
    MOST_MESSAGES = 64
    MOST_MESSAGE_BYTES = 1023

cdef Thread shared_messages
cdef bint shares_messages  # between threads, as the init config may ask


cdef Thread* message_keeper() noexcept nogil:
    return &shared_messages if shares_messages else here.thread


cdef const char* message_tag() noexcept nogil:
    cdef int family = here.failure.code // 1000
    if not here.is_runtime:
        if family == 161 or strstr(here.name, "GetWorkspaceSize"):
            return "AclNN_Parameter_Error(EZ1001)"
        return either(family == 561, "AclNN_Inner_Error(EZ9999)", "AclNN_Runtime_Error(EZ9903)")
    if here.failure.mistake == NULL_ARGUMENT:
        return "Invalid_Argument_Null_Pointer(EH0008)"
    if family == 100:
        return "Invalid_Argument(EH0007)"
    return either(family == 107, "Invalid_Argument(EE1001)", "Runtime_Error(EE9999)")


cdef Text message_opening() noexcept nogil:
    cdef timespec time
    cdef tm parts
    cdef char day[32]
    cdef char fraction[32]
    clock_gettime(CLOCK_REALTIME, &time)
    strftime(day, sizeof(day), "%Y-%m-%d-%H:%M:%S", localtime_r(&time.tv_sec, &parts))
    snprintf(fraction, sizeof(fraction), "%03d.%03d", <int>(time.tv_nsec // 1_000_000),
             <int>(time.tv_nsec // 1000 % 1000))
    return say("[PID: {}] {}.{} {}: ", getpid(), day, fraction, message_tag())


cdef void keep_message() noexcept nogil:
    """Keep the call's failure for the thread to read."""
    cdef Thread* keeper = message_keeper()
    cdef Text text = joined(split(here.failure.text, "\n  "), " ")
    if here.failure.code // 1000 in (107, 207, 507):  # the codes of the vendor's inner layer
        here.thread.last_error = here.failure.code
    if here.is_runtime and text.find(here.name) == NOWHERE:
        text = say("{}: {}", here.name, text)
    if keeper.message_gives_way:
        keeper.messages.clear()
    keeper.message_gives_way = keeper.messages.empty() and here.failure.mistake == ONLY_ASKING
    if keeper.messages.empty():
        keeper.opening = message_opening()
    keeper.messages.push_back(shortened(as_utf8(text), MOST_MESSAGE_BYTES))
    if here.failure.code == INNER_NULL and strstr(here.name, "GetWorkspaceSize"):
        keeper.messages.push_back(say("Phase one could not plan this call."))
    while keeper.messages.size() > MOST_MESSAGES + 1:  # the first is the likeliest cause
        keeper.messages.erase(keeper.messages.begin() + 1)


cdef const char* aclGetRecentErrMsg() noexcept nogil:
    cdef Thread* keeper = message_keeper()
    cdef Text* text = &here.thread.last_read
    cdef size_t index
    if keeper.messages.empty():
        return NULL
    text[0] = say("{}{}\n{}", keeper.opening, keeper.messages[0],
                  either(keeper.messages.size() > 1, "TraceBack (most recent call last):\n", ""))
    for index in range(1, keeper.messages.size()):
        text.append(say("        {}\n", keeper.messages[index]))
    keeper.messages.clear()
    return text.c_str()


cdef bint aclrtPeekAtLastError(int32_t level) noexcept nogil:
    if level != ACL_RT_THREAD_LEVEL:
        return fail(BAD_ARGUMENT, say("level is {}. Use ACL_RT_THREAD_LEVEL.", level))
    here.status = here.thread.last_error
    return False


cdef bint aclrtGetLastError(int32_t level) noexcept nogil:
    if not aclrtPeekAtLastError(level):
        here.thread.last_error = 0
    return failed()


cdef void forget_all_messages() noexcept nogil:
    global shares_messages
    shares_messages, here.thread.last_error = False, 0
    shared_messages.messages.clear()
    here.thread.messages.clear()
