# Entering the runtime from Python, and what comes back: an exception, findings and garbage.

ctypedef int (*PendingCall)(void* argument) except -1

cdef extern from "Python.h" nogil:
    PyThreadState* PyEval_SaveThread()
    void PyEval_RestoreThread(PyThreadState* state)
    int PyErr_CheckSignals()
    int Py_AddPendingCall(PendingCall function, void* argument)
    bint Py_IsInitialized()

cdef object error_class, value_error_class, take_findings


def raise_as(error, value_error):
    """The exceptions that carry a failure's code, text and kind."""
    global error_class, value_error_class
    error_class, value_error_class = error, value_error


def give_findings_to(take):
    """`take(collected, warnings)` gets lists of (kind, text, site, about, count)."""
    global take_findings
    take_findings = take


cdef Text to_text(bytes data) noexcept:
    return Text(<const char*>data, len(data))


cdef Text encoded(str text) except *:
    return to_text(text.encode(errors="backslashreplace"))


cdef bytes to_bytes(const Text& text):
    return text.c_str()[:text.size()]


cdef str to_str(const Text& text):
    return to_bytes(text).decode(errors="backslashreplace")


cdef void let_go_of_gil(r.Caller* caller) noexcept nogil:
    if not caller.python_state:
        caller.python_state = PyEval_SaveThread()


cdef inline void take_gil_back(r.Caller* caller) noexcept nogil:
    if caller.python_state:
        PyEval_RestoreThread(<PyThreadState*>caller.python_state)
        caller.python_state = NULL


cdef bint handler_raises(r.Caller* caller) noexcept nogil:
    take_gil_back(caller)
    return PyErr_CheckSignals() < 0


cdef void run_collector(r.Caller* caller) noexcept nogil:
    take_gil_back(caller)
    with gil:
        gc.collect()  # which, unlike PyGC_Collect, also runs while the collector is disabled


cdef inline void begin(r.Caller* caller) noexcept:
    library.enter(caller, "", r.SITE_TO_COME, r.FROM_PYTHON)
    caller.let_go, caller.is_interrupted = let_go_of_gil, handler_raises
    caller.collect_cycles = run_collector


cdef inline int end(r.Caller* caller) except -1:
    library.leave(caller)
    take_gil_back(caller)
    if (caller.failure.code
            or caller.garbage.size() + caller.collected.size() + caller.warnings.size()):
        return settle(caller)
    return 0


cdef list listed(vector[r.Finding]* findings):
    cdef r.Finding* each
    cdef list found = []
    for index in range(findings.size()):
        each = &findings[0][index]
        found.append((each.kind.decode(), to_str(each.text), to_str(each.site), each.about,
                      each.count))
    return found


cdef int was_raised() except -1:
    return -1


cdef int settle(r.Caller* caller) except -1:
    cdef r.Failure* failure = &caller.failure
    cdef size_t dropped
    try:
        if failure.code == INTERRUPTED:
            was_raised()
    finally:
        for dropped in caller.garbage:
            Py_XDECREF(<PyObject*>dropped)
        if caller.collected.size() + caller.warnings.size():
            take_findings(listed(&caller.collected), listed(&caller.warnings))
    if failure.code:
        raise (value_error_class if failure.mistake == r.BAD_VALUE else error_class)(
            failure.code, to_str(failure.text), failure.kind.decode() if failure.kind else None)
    return 0


cdef int fetch(void* _unused) except -1:
    cdef r.Caller caller
    begin(&caller)
    return end(&caller)


cdef void ring() noexcept nogil:
    if Py_IsInitialized():
        Py_AddPendingCall(fetch, NULL)


def collect(bint collecting):
    """Whether findings go to `take` as collected. Those so far are handed over first."""
    cdef r.Caller caller
    begin(&caller)
    library.collect_with(<r.Bell>ring if collecting else <r.Bell>NULL)
    end(&caller)


def call_site():
    cdef r.Caller caller
    begin(&caller)
    cdef Text text = library.this_site()
    end(&caller)
    return to_str(text)


cdef int leave_own_frames_out() except -1:
    cdef r.Caller caller
    cdef Text package = encoded(__file__.rsplit(os.sep, 3)[0] + os.sep)
    begin(&caller)
    library.own_python_lies_in(package)
    return end(&caller)


leave_own_frames_out()


def refuse(str kind, int code, str text):
    """Raise for a call that would corrupt memory."""
    cdef r.Caller caller
    cdef Text own_kind = encoded(kind), own_text = encoded(text)
    begin(&caller)
    library.refuse(library.lasting(own_kind), code, own_text)
    end(&caller)


def limits(**changes):
    """The runtime's limits as they were. Tests lower them to reach them quickly."""
    cdef r.Limits* own = library.runtime_limits()
    cdef r.Caller caller
    fetch(NULL)  # which sets them up
    before = own[0]
    cdef r.Limits after = <dict>before | changes
    begin(&caller)
    own[0] = after
    end(&caller)
    return before
