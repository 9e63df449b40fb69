# Phase one of every operator: from the words of a C call to a key, and from the key to a plan.
#
# The key is the operator's address, and then words for each parameter, which _cann/planner.py
# reads on a miss. A pointer has a word that says whether it is there. Then come a tensor's layout;
# a scalar's dtype; a list's length and members; or an array's or string's size and padded bytes.

cdef cppclass Errand:
    # All that the planner uses. It outlives a call that stops waiting for the GIL.
    Request request
    Question question

cdef Planner planner


cdef void serve_planning(Planner function) noexcept nogil:
    global planner
    planner = function


cdef void run_planner(void* errand) noexcept nogil:
    planner(&(<Errand*>errand).request)


cdef void drop_errand(void* argument) noexcept nogil:
    """Called without the lock, for one whose caller has given up."""
    cdef Errand* errand = <Errand*>argument
    cdef Caller caller
    enter(&caller, "phase one", 0, FROM_C)
    drop_plan(errand.request.plan)
    del errand
    leave(&caller)


cdef bint ask_python(Request* answer, Operator* operator_, Question* question) noexcept nogil:
    cdef Errand* errand = made[Errand]()
    errand.request.name = operator_.name.c_str()
    if question:
        errand.question = question[0]
        errand.request.question = &errand.question
    cdef Caller* caller = step_out_to_program()
    cdef const char* trouble = aclsim_with_python(run_planner, drop_errand, errand)
    step_in_from_program(caller)
    if trouble:
        tell_once(Text(trouble), say("aclsim: {}", trouble))
        return fail(INNER, Text(trouble))
    answer[0] = errand.request
    del errand
    if answer.failure.code:
        here.failure = answer.failure
    return failed()


cdef bint learn_parameters(Operator* operator_) noexcept nogil:
    cdef Request request
    if ask_python(&request, operator_, NULL):
        return True
    if not operator_.is_known:  # or another thread was quicker
        operator_.parameters, operator_.is_known = request.parameters, True
    return False


cdef void add_bytes(Text* key, const char* start, size_t size) noexcept nogil:
    add_word(key, size)
    key.append(start, size)
    key.resize(round_up(key.size(), sizeof(int64_t)))


cdef void add_tensor(Question* question, Executor* executor, size_t handle,
                     Descriptor* tensor) noexcept nogil:
    question.key.append(<const char*>tensor.layout.data(), tensor.layout.size() * sizeof(int64_t))
    question.positions.push_back(position_of(tensor))
    executor.tensors.push_back(handle)


cdef void add_scalar(Question* question, Array* scalar) noexcept nogil:
    add_word(&question.key, scalar.dtype)
    question.scalars.append(scalar.data)


cdef bint add_list(Question* question, Executor* executor, const Text& name, Array* array,
                   Table* members) noexcept nogil:
    cdef void* member
    cdef size_t index
    if array.count > MOST_LISTED:
        return fail(INVALID, say("{} has {} entries. Give at most {}.", name, array.count,
                                 <int>MOST_LISTED))
    add_word(&question.key, array.count)
    for index in range(array.count):
        member = find_handle(members, member_of(array, index))
        if not member:
            return bad_handle(members, say("{}[{}]", name, index).c_str(),
                              member_of(array, index), "use-after-free")
        if members == &scalar_handles:
            add_scalar(question, <Array*>member)
        else:
            add_tensor(question, executor, member_of(array, index), <Descriptor*>member)
    return False


cdef Table* table_of(Kind kind) noexcept nogil:
    if kind in (TENSOR, TENSOR_LIST):
        return &tensor_handles if kind == TENSOR else &tensor_lists
    if kind in (INT_ARRAY, BOOL_ARRAY):
        return &int_arrays if kind == INT_ARRAY else &bool_arrays
    if kind in (SCALAR, SCALAR_LIST):
        return &scalar_handles if kind == SCALAR else &scalar_lists
    return &float_arrays


cdef bint add_argument(Question* question, Executor* executor, Parameter* parameter,
                       uint64_t word) noexcept nogil:
    cdef Kind kind = parameter.kind
    if kind in (C_DOUBLE, C_FLOAT):
        add_word(&question.scalars, word)
        add_word(&question.scalars, 0)
        return False
    add_word(&question.key, word if kind == PLAIN else word != 0)
    if kind == PLAIN or not word:
        return False
    if kind == STRING:
        add_bytes(&question.key, <const char*>word, strlen(<const char*>word))
        return False
    cdef void* thing = look_up(table_of(kind), parameter.name.c_str(), word)
    cdef Array* array = <Array*>thing
    if not thing:
        return True
    if kind == TENSOR:
        add_tensor(question, executor, word, <Descriptor*>thing)
    elif kind == TENSOR_LIST:
        return add_list(question, executor, parameter.name, array, &tensor_handles)
    elif kind == SCALAR_LIST:
        return add_list(question, executor, parameter.name, array, &scalar_handles)
    elif kind == SCALAR:
        add_scalar(question, array)
    else:
        add_bytes(&question.key, array.data.c_str(), array.data.size())
    return False


cdef bint find_plan(Executor* executor, Operator* operator_, const uint64_t* words) noexcept nogil:
    cdef Question* question = &executor.question
    cdef Request request
    cdef Parameter* parameter
    cdef size_t index, count = operator_.parameters.size()
    for index in range(count):
        parameter = &operator_.parameters[index]
        if parameter.is_required_pointer and not words[index]:
            return fail_null(NULL_POINTER, parameter.declaration.c_str())
    add_word(&question.key, <int64_t>operator_)
    for index in range(count):
        if add_argument(question, executor, &operator_.parameters[index], words[index]):
            return True
    executor.plan = cached_plan(question)
    if not executor.plan and not failed() and not ask_python(&request, operator_, question):
        executor.plan = request.plan
    return failed()


cdef bint phase_one(Operator* operator_, const uint64_t* words, size_t count) noexcept nogil:
    cdef size_t* workspace_size = <size_t*>words[count - 2]
    cdef size_t* handle = <size_t*>words[count - 1]
    if (is_null("workspaceSize", workspace_size) or is_null("executor", handle)
            or not operator_.is_known and learn_parameters(operator_)):
        return True
    cdef Executor* executor = spare_executors.take()
    if find_plan(executor, operator_, words):
        delete_executor(executor)
        return True
    executor.planned_at, executor.planned_by = call_site(), here.thread.id
    if not executor.plan.tiled_shape.empty():
        give_tiles(executor.tensors[0], executor.plan.tiled_shape)
    workspace_size[0], handle[0] = executor.plan.workspace, add_handle(&executor_handles, executor)
    return False
