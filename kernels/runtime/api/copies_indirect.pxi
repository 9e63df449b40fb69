# Copies within a device whose addresses lie in device memory.
#
# A card reads the addresses when the copy runs. Here they are read as it is queued, after the work
# that writes them, so that findings know its bytes. A change in between is a finding itself. In a
# graph or behind a gate, where the call cannot wait for that work, the copy is a gate too, which
# reads them once it is first in its stream.

cdef extern from "acl/acl.h":
    enum:
        ACL_MEMCPY_INNER_DEVICE_TO_DEVICE
        ACL_MEMCPY_INTER_DEVICE_TO_DEVICE

cdef enum:  # the words of such a job, after its count of threads
    TARGET_OFFSET_WORD = 1
    SOURCE_OFFSET_WORD

cdef struct CopyDescription:
    size_t source
    size_t target
    size_t count
    size_t unused


cdef bint is_not_inner(int32_t kind, int code) noexcept nogil:
    return kind != ACL_MEMCPY_INNER_DEVICE_TO_DEVICE and fail(code, say(
        "kind is {}. Use ACL_MEMCPY_INNER_DEVICE_TO_DEVICE.", kind))


cdef bint lacks_descriptions(int32_t kind) noexcept nogil:
    cdef bint is_known = 0 <= kind <= ACL_MEMCPY_INTER_DEVICE_TO_DEVICE
    return (is_not_inner(kind, <int>NOT_SUPPORTED if is_known else <int>BAD_ARGUMENT)
            or need_devices()
            or not now.soc.has_copy_descriptions and soc_lacks("copy descriptions"))


cdef bint locate_within_device(Place* target, Place* source, CopyDescription* copy) noexcept nogil:
    if not 0 < copy.count <= <size_t>1 << 32:
        return fail(RT_INVALID, say("count is {}. Copy from 1 byte to 4 GiB.", copy.count))
    if (locate_on_device(target, "dst", copy.target, copy.count)
            or locate_on_device(source, "src", copy.source, copy.count)):
        return True
    return target.allocation.device != source.allocation.device and fail(RT_INVALID, say(
        "dst is on device {} and src on device {}. Use aclrtMemcpyAsync between devices.",
        target.allocation.device, source.allocation.device))


cdef Job* indirect_job(size_t count) noexcept nogil:
    """Until it has its addresses, its operands are the cells that hold them: one description, or
    the target's address and the source's."""
    return moving_job(COPY, "copy device to device", NULL, count)


cdef bint add_cell(Job* job, const char* name, size_t address, size_t size) noexcept nogil:
    cdef Place cell
    return (locate_on_device(&cell, name, address, size)
            or add_operand(job, name, cell, run_at(cell.host, size), READS))


cdef bint read_cell(Access* cell, void* into) noexcept nogil:
    if is_unusable(here.name, cell.argument, cell.allocation, &cell.span, READS, RT_INVALID):
        return True
    if not cell.allocation.jobs_put_off and not is_written(cell.allocation, &cell.span):
        return refuse("uninitialized-read", RT_INVALID, say(
            "{} ({}) reads addresses from {}, but nothing has written some of {}.\n  Put them "
            "there first.", here.name, this_site(), cell.argument,
            bytes_in(cell.allocation, &cell.span, &cell.span)))
    memcpy(into, <void*><size_t>cell.span.low, cell.span.high - cell.span.low)
    return False


cdef bint take_addresses(Job* job) noexcept nogil:
    """Make it a plain copy, which also reads its cells."""
    cdef CopyDescription copy = CopyDescription(0, 0, job.bytes, 0)
    cdef Place target, source
    if job.accesses.size() == 1:
        read_cell(&job.accesses[0], &copy)
    elif not read_cell(&job.accesses[0], &copy.target):
        read_cell(&job.accesses[1], &copy.source)
    copy.target += job.words[<int>TARGET_OFFSET_WORD]
    copy.source += job.words[<int>SOURCE_OFFSET_WORD]
    if failed() or locate_within_device(&target, &source, &copy):
        return True
    job.operands.clear()
    set_moving(job, run_copy, copy.count)
    return (add_operand(job, "dst", target, run_at(target.host, copy.count), WRITES)
            or add_operand(job, "src", source, run_at(source.host, copy.count), READS))


cdef bint takes_addresses_in_turn(Job* job) noexcept nogil:
    """What would have failed its call fails its wait."""
    if job.dropped or job.failure.get():
        return True
    if job != job.stream.head:
        return False
    cdef Failure own = here.failure
    cdef Site site = here.site
    cdef const char* name = here.name
    here.failure.code, here.site, here.name = 0, job.site, job.name
    if take_addresses(job):
        job.failure = new_failure(here.failure.code, here.failure.text)
        drop_work(job)
    here.failure, here.site, here.name = own, site, name
    return True


cdef bint submit_indirect(size_t handle, Job* job) noexcept nogil:
    cdef Stream* stream = own_stream(handle)
    cdef size_t index
    if stream and not stream.gate and not stream.divert:
        for index in range(job.accesses.size()):
            outwait_writers(&job.accesses[index].span, FOR_EVER)
        stream = NULL
        if not failed() and not take_addresses(job):
            stream = own_stream(handle)  # as the wait let go of the lock
    else:
        job.arrive, job.looks_at_number = takes_addresses_in_turn, True
    return submit(stream, job) if stream else discard(job)


cdef bint aclrtGetMemcpyDescSize(int32_t kind, size_t* size) noexcept nogil:
    if is_null("descSize", size) or lacks_descriptions(kind):
        return True
    size[0] = sizeof(CopyDescription)
    return False


cdef bint aclrtSetMemcpyDesc(size_t description, int32_t kind, size_t src, size_t dst, size_t count,
                             size_t config) noexcept nogil:
    cdef CopyDescription copy = CopyDescription(src, dst, count, 0)
    cdef Place cell, target, source
    if (is_null("desc", <void*>description) or is_null("srcAddr", <void*>src)
            or is_null("dstAddr", <void*>dst) or is_zero("count", count, BAD_ARGUMENT)
            or is_not_zero("config", config, BAD_ARGUMENT) or lacks_descriptions(kind)):
        return True
    if description % ALIGNMENT:
        return fail(RT_INVALID, say("desc is {x}. Align it to 64 bytes.", description))
    return (not current() or locate_on_device(&cell, "desc", description, sizeof(copy))
            or locate_within_device(&target, &source, &copy)
            or copy_bytes(cell, Place(NULL, <int64_t>&copy), sizeof(copy), NULL))


cdef bint aclrtMemcpyAsyncWithDesc(size_t description, int32_t kind, size_t handle) noexcept nogil:
    if (is_null("desc", <void*>description) or is_null("stream", <void*>handle)
            or lacks_descriptions(kind) or not own_stream(handle)):
        return True
    cdef Job* job = indirect_job(0)
    if add_cell(job, "desc", description, sizeof(CopyDescription)):
        return discard(job)
    return submit_indirect(handle, job)


cdef bint aclrtMemcpyAsyncWithOffset(size_t dst, size_t dest_max, size_t dst_offset, size_t src,
                                     size_t count, size_t src_offset, int32_t kind,
                                     size_t handle) noexcept nogil:
    if not count or is_not_inner(kind, RT_INVALID):
        return failed()
    if not dst or not src:
        return fail_null(RT_INVALID, either(dst == 0, "dst", "src"))
    if max(dst_offset, src_offset) >> ADDRESS_BITS:
        return fail(RT_INVALID, say("dstDataOffset is {} and srcDataOffset {}. Keep both below "
                                    "2^48.", dst_offset, src_offset))
    if (is_too_many(count, "destMax less dstDataOffset", dest_max - min(dest_max, dst_offset))
            or not own_stream(handle)):
        return True
    cdef Job* job = indirect_job(count)
    job.words[<int>TARGET_OFFSET_WORD], job.words[<int>SOURCE_OFFSET_WORD] = dst_offset, src_offset
    if add_cell(job, "dst", dst, sizeof(size_t)) or add_cell(job, "src", src, sizeof(size_t)):
        return discard(job)
    return submit_indirect(handle, job)
