# The aclop route, which compiles an operator as it is called. A program gets as far as the call
# that names its operator, so that the refusal can name it too. Only Identity runs: it is how a
# tensor changes its format.

cdef extern from "acl/acl.h":
    enum:
        ACL_FORMAT_ND
        ACL_FORMAT_NC
        ACL_FORMAT_NCL
        ACL_FORMAT_NCHW
        ACL_FORMAT_NCDHW

cdef Table attribute_handles


cdef void set_up_attributes() noexcept nogil:
    open_table(&attribute_handles, "aclopAttr", BAD_ARGUMENT, delete_attributes)


cdef void delete_attributes(void* _nothing) noexcept nogil:
    pass


cdef size_t aclopCreateAttr() noexcept nogil:
    """No effect: no operator reads the attributes."""
    return add_handle(&attribute_handles, &attribute_handles)


cdef void aclopDestroyAttr(size_t handle) noexcept nogil:
    if handle:
        destroy_handle(&attribute_handles, "attr", handle)


# aclopSetAttrInt: aclopSetAttrBool aclopSetAttrFloat aclopSetAttrString aclopSetAttrDataType
# aclopSetAttrInt: aclopSetAttrListInt aclopSetAttrListBool aclopSetAttrListFloat
# aclopSetAttrInt: aclopSetAttrListString aclopSetAttrListDataType aclopSetAttrListListInt
cdef bint aclopSetAttrInt(size_t handle, const char* name) noexcept nogil:
    """No effect: no operator reads the attributes."""
    return not look_up(&attribute_handles, "attr", handle) or is_null("attrName", name)


# aclopExecute: aclopExecuteV2 aclopCompile
cdef bint aclopExecute(const char* operator_type) noexcept nogil:
    """Not simulated: its message names the operator."""
    return is_null("opType", operator_type) or not_simulated(say(
        "The operator {}, called through {} and not aclnn,", quoted(Text(operator_type)),
        here.name))


cdef int32_t order_in_memory(const TensorDescription* description) noexcept nogil:
    """Its storage format, or ND for one that only labels the axes."""
    cdef int32_t format = description.storage_format
    if format in (ACL_FORMAT_NC, ACL_FORMAT_NCL, ACL_FORMAT_NCHW, ACL_FORMAT_NCDHW):
        return ACL_FORMAT_ND
    return format


cdef bint run_identity(size_t source_handle, size_t source_buffer, size_t target_handle,
                       size_t target_buffer, size_t stream) noexcept nogil:
    if not (description_of(source_handle) and description_of(target_handle)
            and buffer_of(source_buffer) and buffer_of(target_buffer)):
        return True
    cdef TensorDescription* source = description_of(source_handle)
    cdef TensorDescription* target = description_of(target_handle)
    if order_in_memory(source) != ACL_FORMAT_ND or order_in_memory(target) != ACL_FORMAT_ND:
        return not_simulated(say("The operator 'Identity' from format {} to format {}",
                                 source.storage_format, target.storage_format))
    cdef size_t size = aclGetTensorDescSize(source_handle)
    if source.dtype != target.dtype or size != aclGetTensorDescSize(target_handle):
        return fail(BAD_ARGUMENT, say("outputDesc differs from inputDesc in its type or its size. "
                                      "Make them alike for Identity."))
    cdef size_t room = min(buffer_of(source_buffer).size, buffer_of(target_buffer).size)
    if size > room:
        return fail(BAD_ARGUMENT, say("inputDesc describes {} bytes, but a buffer has {}. Give "
                                      "both buffers room for them.", size, room))
    return failed() or aclrtMemcpyAsync(
        buffer_of(target_buffer).address, size, buffer_of(source_buffer).address, size,
        ACL_MEMCPY_DEFAULT, stream)


# aclopCompileAndExecute: aclopCompileAndExecuteV2
cdef bint aclopCompileAndExecute(const char* operator_type, int32_t input_count,
                                 const size_t* input_descriptions, const size_t* inputs,
                                 int32_t output_count, const size_t* output_descriptions,
                                 const size_t* outputs, size_t _attributes, int32_t _engine,
                                 int32_t _flag, const char* _path, size_t stream) noexcept nogil:
    """Not simulated: its message names the operator. Only Identity runs, in row-major formats."""
    if not operator_type or Text(operator_type) != Text("Identity"):
        return aclopExecute(operator_type)
    if input_count != 1 or output_count != 1:
        return fail(BAD_ARGUMENT, say("numInputs is {} and numOutputs is {}. Identity takes 1 of "
                                      "each.", input_count, output_count))
    return (is_bad_array("inputDesc", input_descriptions, 1, sizeof(size_t))
            or is_bad_array("inputs", inputs, 1, sizeof(size_t))
            or is_bad_array("outputDesc", output_descriptions, 1, sizeof(size_t))
            or is_bad_array("outputs", outputs, 1, sizeof(size_t))
            or run_identity(input_descriptions[0], inputs[0], output_descriptions[0], outputs[0],
                            stream))
