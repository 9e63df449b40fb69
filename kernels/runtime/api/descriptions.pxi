# aclTensorDesc and aclDataBuffer: a tensor's type and shape, and an address with a size.
#
# Only compiled operators and models would read what has a setter and no getter.

cdef enum:
    UNKNOWN_RANK = -2  # as the first extent

cdef cppclass TensorDescription:
    int32_t dtype, format, storage_format
    vector[int64_t] shape
    vector[int64_t] ranges  # the least and the greatest extent of each axis
    Text name

cdef cppclass DataBuffer:
    size_t address, size

cdef Table description_handles, buffer_handles


cdef void set_up_descriptions() noexcept nogil:
    open_table(&description_handles, "aclTensorDesc", BAD_ARGUMENT, delete_description)
    open_table(&buffer_handles, "aclDataBuffer", BAD_ARGUMENT, delete_buffer)


cdef void delete_description(void* thing) noexcept nogil:
    cdef TensorDescription* description = <TensorDescription*>thing
    del description


cdef inline TensorDescription* description_of(size_t handle) noexcept nogil:
    return <TensorDescription*>look_up(&description_handles, "desc", handle)


cdef int64_t despite_failure(int64_t answer) noexcept nogil:
    """For a function with no status whose answer on failure is not 0."""
    keep_message()
    here.failure.code = 0
    return answer


cdef bint is_bad_rank(const char* name, int64_t rank) noexcept nogil:
    return not 0 <= rank <= MOST_RANK and fail(
        BAD_ARGUMENT, say("{} is {}. Use 0 to {}.", name, rank, <int>MOST_RANK))


cdef void take_numbers(vector[int64_t]* into, const i64* numbers, size_t count) noexcept nogil:
    into.resize(count)
    if count:
        memcpy(into.data(), numbers, count * sizeof(int64_t))


cdef size_t aclCreateTensorDesc(int32_t dtype, int32_t rank, const i64* shape,
                                int32_t format) noexcept nogil:
    if is_bad_rank("numDims", rank) or rank and is_null("dims", shape):
        return 0
    cdef TensorDescription* description = made[TensorDescription]()
    description.dtype, description.format, description.storage_format = dtype, format, format
    take_numbers(&description.shape, shape, rank)
    return add_handle(&description_handles, description)


cdef bint aclDestroyTensorDesc(size_t handle) noexcept nogil:
    return handle != 0 and destroy_handle(&description_handles, "desc", handle)


cdef int32_t aclGetTensorDescType(size_t handle) noexcept nogil:
    return description_of(handle).dtype if description_of(handle) else despite_failure(UNDEFINED)


cdef int32_t aclGetTensorDescFormat(size_t handle) noexcept nogil:
    return description_of(handle).format if description_of(handle) else despite_failure(UNDEFINED)


cdef size_t product_with_shape(size_t handle, size_t factor) noexcept nogil:
    cdef TensorDescription* description = description_of(handle)
    cdef int64_t extent
    if not description:
        return 0
    for extent in description.shape:
        if extent < 0 or extent and factor > SIZE_MAX // <size_t>extent:
            fail(BAD_ARGUMENT, say("desc has an extent of {}, so its size is unknown or too large. "
                                   "Give it its final shape first.", extent))
            return 0
        factor *= extent
    return factor


cdef size_t aclGetTensorDescElementCount(size_t handle) noexcept nogil:
    return product_with_shape(handle, 1)


cdef size_t aclGetTensorDescSize(size_t handle) noexcept nogil:
    if not description_of(handle):
        return 0
    return product_with_shape(handle, aclDataTypeSize(description_of(handle).dtype))


cdef size_t aclGetTensorDescNumDims(size_t handle) noexcept nogil:
    cdef TensorDescription* description = description_of(handle)
    if not description or description.shape.empty():
        return 0
    return description.shape.size() if description.shape[0] != UNKNOWN_RANK else <size_t>-2


cdef bint is_past(size_t index, size_t count, const char* what) noexcept nogil:
    return index >= count and fail(BAD_ARGUMENT, say(
        "index is {}, but desc has {} {}. Use a lower one.", index, count, what))


cdef bint aclGetTensorDescDimV2(size_t handle, size_t index, int64_t* extent) noexcept nogil:
    cdef TensorDescription* description = description_of(handle)
    if (not description or is_null("dimSize", extent)
            or is_past(index, description.shape.size(), "dimensions")):
        return True
    extent[0] = description.shape[index]
    return False


cdef int64_t aclGetTensorDescDim(size_t handle, size_t index) noexcept nogil:
    cdef int64_t extent = 0
    return despite_failure(-1) if aclGetTensorDescDimV2(handle, index, &extent) else extent


cdef bint is_bad_ranges(size_t handle, const char* name, const i64* ranges,
                        size_t count) noexcept nogil:
    return not description_of(handle) or count and is_bad_array(name, ranges, count,
                                                                2 * sizeof(int64_t))


cdef bint aclSetTensorShapeRange(size_t handle, size_t count, const i64* ranges) noexcept nogil:
    if not is_bad_ranges(handle, "dimsRange", ranges, count):
        take_numbers(&description_of(handle).ranges, ranges, 2 * count)
    return failed()


cdef bint aclGetTensorDescDimRange(size_t handle, size_t index, size_t room,
                                   int64_t* bounds) noexcept nogil:
    cdef TensorDescription* description = description_of(handle)
    if (not description or is_null("dimRange", bounds)
            or is_past(index, description.ranges.size() // 2, "ranges")):
        return True
    if room < 2:
        return fail(BAD_ARGUMENT, say("dimRangeNum is {}. Give room for 2 numbers.", room))
    bounds[0], bounds[1] = description.ranges[2 * index], description.ranges[2 * index + 1]
    return False


cdef bint aclSetTensorDescName(size_t handle, const char* name) noexcept nogil:
    if description_of(handle):
        description_of(handle).name = Text(either(name != NULL, name, ""))
    return failed()


cdef const char* aclGetTensorDescName(size_t handle) noexcept nogil:
    if handle and description_of(handle):
        return description_of(handle).name.c_str()
    if failed():
        despite_failure(0)
    return ""


cdef size_t aclGetTensorDescByIndex(size_t handle, size_t index) noexcept nogil:
    return handle if description_of(handle) and not is_past(index, 1, "description") else 0


cdef size_t aclGetTensorDescAddress(size_t handle) noexcept nogil:
    """Null, as for every description that a program creates."""
    description_of(handle)
    return 0


cdef bint aclSetTensorOriginFormat(size_t handle, int32_t format) noexcept nogil:
    if handle and description_of(handle):
        description_of(handle).format = format
    return failed()


cdef bint is_bad_shape(size_t handle, int32_t rank, const i64* shape) noexcept nogil:
    return not description_of(handle) or is_null("dims", shape) or is_bad_rank("numDims", rank)


cdef bint aclSetTensorOriginShape(size_t handle, int32_t rank, const i64* shape) noexcept nogil:
    if not is_bad_shape(handle, rank, shape):
        take_numbers(&description_of(handle).shape, shape, rank)
    return failed()


cdef bint aclSetTensorFormat(size_t handle, int32_t format) noexcept nogil:
    if handle and description_of(handle):
        description_of(handle).storage_format = format
    return failed()


cdef bint aclSetTensorShape(size_t handle, int32_t rank, const i64* shape) noexcept nogil:
    """No effect: only compiled operators read the storage shape."""
    return is_bad_shape(handle, rank, shape)


cdef bint aclSetTensorValueRange(size_t handle, size_t count, const i64* ranges) noexcept nogil:
    """No effect: only compiled operators read it."""
    return is_bad_ranges(handle, "valueRange", ranges, count)


cdef bint aclSetTensorDynamicInput(size_t handle, const char* name) noexcept nogil:
    """No effect: only compiled operators read it."""
    return not description_of(handle) or is_null("dynamicInputName", name)


cdef bint aclSetTensorConst(size_t handle, const void* data, size_t size) noexcept nogil:
    """No effect: only compiled operators read it."""
    return (not description_of(handle) or is_null("dataBuffer", data)
            or is_zero("length", size, BAD_ARGUMENT))


cdef bint aclSetTensorPlaceMent(size_t handle, int32_t _type) noexcept nogil:
    """No effect: only compiled operators read it."""
    return not description_of(handle)


# Data buffers

cdef void delete_buffer(void* thing) noexcept nogil:
    cdef DataBuffer* buffer = <DataBuffer*>thing
    del buffer


cdef inline DataBuffer* buffer_of(size_t handle) noexcept nogil:
    return <DataBuffer*>look_up(&buffer_handles, "dataBuffer", handle)


cdef size_t aclCreateDataBuffer(size_t address, size_t size) noexcept nogil:
    cdef DataBuffer* buffer = made[DataBuffer]()
    buffer.address, buffer.size = address, size
    return add_handle(&buffer_handles, buffer)


cdef bint aclDestroyDataBuffer(size_t handle) noexcept nogil:
    return destroy_handle(&buffer_handles, "dataBuffer", handle)


cdef bint aclUpdateDataBuffer(size_t handle, size_t address, size_t size) noexcept nogil:
    cdef DataBuffer* buffer = buffer_of(handle)
    if buffer:
        buffer.address, buffer.size = address, size
    return failed()


cdef size_t aclGetDataBufferAddr(size_t handle) noexcept nogil:
    return buffer_of(handle).address if handle and buffer_of(handle) else 0


cdef size_t aclGetDataBufferSizeV2(size_t handle) noexcept nogil:
    return buffer_of(handle).size if handle and buffer_of(handle) else 0


cdef uint32_t aclGetDataBufferSize(size_t handle) noexcept nogil:
    return <uint32_t>aclGetDataBufferSizeV2(handle)


# Other names for the same functions, which tables.py reads.
# aclSetTensorFormat: aclSetTensorStorageFormat
# aclSetTensorShape: aclSetTensorStorageShape
