# Phase two of every operator, and the functions on executors.

cdef cppclass Executor:
    Plan* plan
    vector[size_t] tensors  # the handles of the call's operands, which are looked up at each launch
    Question question
    vector[Place] places
    bint repeatable
    Site planned_at
    int planned_by  # a thread

cdef Table executor_handles
cdef Spares[Executor] spare_executors


cdef void set_up_executors() noexcept nogil:
    open_table(&executor_handles, "aclOpExecutor", INVALID, delete_executor)


cdef void delete_executor(void* thing) noexcept nogil:
    cdef Executor* executor = <Executor*>thing
    drop_plan(executor.plan)
    executor.plan = NULL
    executor.repeatable = False
    executor.tensors.clear()
    executor.question.key.clear()
    executor.question.positions.clear()
    executor.question.scalars.clear()
    spare_executors.give(executor)


cdef Executor* executor_of(size_t handle, int if_null) noexcept nogil:
    cdef Executor* executor = <Executor*>find_handle(&executor_handles, handle)
    if executor:
        return executor
    if not handle:
        fail_with(if_null, NULL_ARGUMENT, NULL,
                  say("executor is a null pointer. Pass what phase one gave."))
    elif not ended_at(&executor_handles, handle).empty():
        spent_executor(here.name, ended_at(&executor_handles, handle))
    else:
        bad_handle(&executor_handles, "executor", handle, "")
    return NULL


cdef bint locate_tensor(Place* into, const char* call, const char* name,
                        size_t handle) noexcept nogil:
    cdef Descriptor* tensor = <Descriptor*>look_up(&tensor_handles, name, handle)
    if not tensor:
        return True
    if not tensor.address:
        return fail(INVALID, say("{} has a null address. Give it device memory.", name))
    cdef Allocation* allocation = find_allocation(tensor.address)
    if not allocation:
        return locate(into, call, name, position_of(tensor), INVALID)
    into[0] = place_in(allocation, position_of(tensor))
    return False


cdef bint launch_executor(Executor* executor, size_t workspace, size_t size,
                          Stream* stream) noexcept nogil:
    cdef Plan* plan = executor.plan
    cdef PlannedOperand* operand
    cdef Place scratch = Place(NULL, 0)
    cdef size_t index
    executor.places.resize(executor.tensors.size())
    for index in range(plan.operands.size()):
        operand = &plan.operands[index]
        if locate_tensor(&executor.places[operand.position], plan.c_name, operand.vendor_name,
                         executor.tensors[operand.position]):
            return True
    if plan.workspace and workspace:
        if locate(&scratch, plan.c_name, "workspace", workspace, INVALID):
            return True
        size = min(size, <size_t>max(0, <int64_t>(scratch.allocation.host + scratch.allocation.size)
                                     - scratch.host))
    cdef size_t late_output = 0 if plan.late_shape.empty() else executor.tensors[plan.late_position]
    cdef size_t counted = 0
    cdef vector[int64_t] one_axis
    if plan.counted_position >= 0:
        counted = executor.tensors[plan.counted_position]
    if launch(plan, executor.places.data(), executor.question.scalars, scratch, size, stream):
        return True
    if counted:
        one_axis.push_back(here.late_count)
        if give_shape(counted, one_axis):
            return True
    return late_output != 0 and give_shape(late_output, here.late_shape)


cdef bint phase_two(size_t workspace, size_t size, size_t handle,
                    size_t stream_handle) noexcept nogil:
    """The executor alone decides what runs, and is spent even if the launch fails."""
    cdef Executor* executor = executor_of(handle, NULL_POINTER)
    if not executor:
        return True
    if executor.planned_by != here.thread.id:  # as a framework's queue does
        here.site = executor.planned_at
    cdef bint lacks_workspace = size and not workspace
    cdef bint is_spent = lacks_workspace or not executor.repeatable
    if is_spent:
        remove_handle(&executor_handles, "executor", handle)
    cdef Stream* stream = own_stream(stream_handle) if not lacks_workspace else NULL
    if lacks_workspace:
        null_workspace(here.name, size)
    elif stream:
        launch_executor(executor, workspace, size, stream)
    if is_spent:
        delete_executor(executor)
    return failed()


cdef bint aclSetAclOpExecutorRepeatable(size_t handle) noexcept nogil:
    cdef Executor* executor = executor_of(handle, INNER_NULL)
    if executor:
        executor.repeatable = True
    return failed()


cdef bint aclDestroyAclOpExecutor(size_t handle) noexcept nogil:
    if executor_of(handle, INNER_NULL):
        return destroy_handle(&executor_handles, "executor", handle)
    if handle:
        here.failure.code = INNER
    return True


cdef bint aclSetTensorAddr(size_t handle, size_t _index, size_t tensor,
                           size_t address) noexcept nogil:
    cdef Executor* executor
    cdef bint is_its_own = False
    cdef size_t operand
    if not tensor:
        return fail_with(INNER_NULL, NULL_ARGUMENT, NULL,
                         say("tensor is a null pointer. Pass phase one's."))
    if handle:
        executor = executor_of(handle, INNER_NULL)
        if not executor or not tensor_of(tensor):
            return True
        for operand in executor.tensors:
            is_its_own |= operand == tensor
        if not is_its_own:
            return fail(INVALID, say("tensor is not one of this executor's. Pass phase one's "
                                     "descriptor."))
    return aclSetRawTensorAddr(tensor, address) or not executor_of(handle, INNER_NULL)


cdef bint aclSetDynamicTensorAddr(size_t handle, size_t index, size_t relative_index,
                                  size_t tensors, size_t address) noexcept nogil:
    if not tensors:
        return fail_with(INNER_NULL, NULL_ARGUMENT, NULL,
                         say("tensors is a null pointer. Pass phase one's."))
    cdef Array* members = <Array*>look_up(&tensor_lists, "tensors", tensors)
    if members and relative_index >= members.count:
        return fail(INVALID, say("relativeIndex is {}. Use one below {}, the size of tensors.",
                                 relative_index, members.count))
    return (not members
            or aclSetTensorAddr(handle, index, member_of(members, relative_index), address))


# Other names for the same functions, which tables.py reads.
# aclSetTensorAddr: aclSetInputTensorAddr aclSetOutputTensorAddr
# aclSetTensorAddr: AclSetTensorAddr AclSetInputTensorAddr AclSetOutputTensorAddr
# aclSetDynamicTensorAddr: aclSetDynamicInputTensorAddr aclSetDynamicOutputTensorAddr
# aclSetDynamicTensorAddr: AclSetDynamicTensorAddr AclSetDynamicInputTensorAddr
# aclSetDynamicTensorAddr: AclSetDynamicOutputTensorAddr
