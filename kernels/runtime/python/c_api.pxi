# The vendor's API: calls from pyACL, planning for C, and the fresh start that a test gets.

cdef dict KINDS = {
    "Tensor": r.TENSOR, "TensorList": r.TENSOR_LIST, "Scalar": r.SCALAR, "double": r.C_DOUBLE,
    "float": r.C_FLOAT, "IntArray": r.INT_ARRAY, "BoolArray": r.BOOL_ARRAY,
    "FloatArray": r.FLOAT_ARRAY, "string": r.STRING, "ScalarList": r.SCALAR_LIST,
    "Int64": r.C_DOUBLE, "UInt64": r.C_DOUBLE,  # any word that is launch data
}
cdef object parameters_of, read_key


def call_c(str name, words, bint returns_status=True, lent=None):
    """Call a runtime function with a word for each argument. A failure is kept, not raised.

    `lent` is an object that must live as long as the work that the call queues.
    """
    cdef r.Caller caller
    cdef vector[uint64_t] own_words
    cdef Export exported = Export(lasting(name), "p", "", True, NULL, NULL)
    if returns_status:
        exported.signature = "e"
    if len(words) != arity_of(name):
        raise TypeError(f"{name} takes {arity_of(name)} arguments, not {len(words)}")
    for word in words:
        own_words.push_back(word & SIZE_MAX)
    begin(&caller)
    caller.name, caller.language = exported.name, r.FROM_PYACL
    if lent is not None:
        Py_XINCREF(<PyObject*>lent)
        caller.lent = <size_t><PyObject*>lent
    cdef uint64_t result = library.dispatch(&exported, own_words.data())
    if caller.lent:
        library.give_back(caller.lent)
    if caller.failure.code != INTERRUPTED:
        caller.failure.code = 0
    end(&caller)
    return result


def fail_c(str name, int code, str text):
    """Keep the failure of a call that could not be made."""
    cdef r.Caller caller
    cdef const char* own_name = lasting(name)
    cdef Text own_text = encoded(text)
    begin(&caller)
    caller.name = own_name
    library.fail(code, own_text)
    library.keep_message()
    caller.failure.code = 0
    end(&caller)


def arity_of(str name):
    """How many arguments a runtime function takes, or -1 if it is not simulated."""
    cdef r.Caller caller
    cdef Text own_name = encoded(name)
    begin(&caller)
    cdef int arity = library.arity_of(own_name.c_str())
    end(&caller)
    return arity


cdef int answer(r.Request* request) except -1:
    cdef r.Parameter parameter
    cdef Plans plans
    if request.question:
        plans, attributes, layouts = read_key(request.name.decode(), to_bytes(request.question.key))
        request.plan = plans.make_plan(request.question, attributes, layouts, True)
        return 0
    for each in parameters_of(request.name.decode()):
        parameter.kind = KINDS.get(each.kind, r.PLAIN)
        parameter.is_required_pointer, parameter.name = each.is_required_pointer, encoded(each.name)
        parameter.declaration = encoded(each.c_type.removeprefix("const ") + each.name)
        request.parameters.push_back(parameter)
    return 0


cdef void plan_for_c(r.Request* request) noexcept with gil:
    cdef r.Failure* failure = &request.failure
    try:
        answer(request)
    except BaseException as error:
        failure.mistake = r.OTHER_MISTAKE
        failure.kind = NULL
        failure.code = OUT_OF_MEMORY if isinstance(error, MemoryError) else INNER
        if isinstance(error, error_class):
            failure.code, failure.text = error.code, encoded(str(error))
        else:
            failure.text = encoded(f"aclnn{request.name.decode().split()[0]} was stopped by "
                                   f"{error!r}.")
        if isinstance(error, KeyboardInterrupt):
            PyErr_SetInterrupt()  # for the host Python, once the call has returned


def serve_planning(parameters, read):
    """`parameters(name)` gives an operator's, and `read(name, key)` its Plans, attributes and
    layouts."""
    global parameters_of, read_key
    cdef r.Caller caller
    parameters_of, read_key = parameters, read
    begin(&caller)
    library.serve_planning(<r.Planner>plan_for_c)
    end(&caller)


def is_fresh():
    """Whether C and pyACL hold nothing."""
    cdef r.Caller caller
    begin(&caller)
    cdef bint answer = library.is_fresh()
    end(&caller)
    return answer


def has_framework():
    """Whether a library that pip installed has initialised AscendCL, and not finalised it."""
    cdef r.Caller caller
    begin(&caller)
    cdef bint answer = library.has_framework()
    end(&caller)
    return answer


def start_afresh():
    """Forget all that C and pyACL have made, as if the process had just begun."""
    cdef r.Caller caller
    begin(&caller)
    library.start_afresh()
    end(&caller)


def overlook_leaks():
    """Leave what exists now out of later reports. Returns a mark of this moment."""
    cdef r.Caller caller
    begin(&caller)
    cdef int64_t mark = library.overlook_leaks()
    end(&caller)
    return mark


def holds_memory_since(int64_t mark):
    cdef r.Caller caller
    begin(&caller)
    cdef bint answer = library.holds_memory_since(mark)
    end(&caller)
    return answer


def report_leaks(int64_t mark):
    cdef r.Caller caller
    begin(&caller)
    library.report_leaks(mark)
    end(&caller)
