# Registering host memory: pinning it, and giving the device an address for it.

cdef extern from "acl/acl.h":
    enum:
        ACL_HOST_REG_MAPPED
        ACL_HOST_REG_IOMEMORY
        ACL_HOST_REG_READONLY
        ACL_HOST_REG_PINNED
        ACL_RT_HAC_TYPE_AIC
        ACL_RT_HAC_TYPE_AIV
        ACL_RT_HAC_TYPE_CCU


cdef Allocation* register_host(size_t host, size_t size, uint32_t flags) noexcept nogil:
    cdef bint read_only = flags & ACL_HOST_REG_READONLY != 0
    cdef Allocation* view
    cdef Block* block = NULL
    cdef Place place
    if not current() or not now.soc.registers_host_memory and soc_lacks("way to map host memory"):
        return NULL
    if registration_at(host, size):
        fail(ALREADY_REGISTERED, say("ptr was registered at {}. Reuse that.",
                                     site_text(registration_at(host, size).site)))
        return NULL
    if locate_anywhere(&place, "ptr", host, size, READS if read_only else WRITES):
        return NULL
    cdef Allocation* pinned = place.allocation
    cdef Span whole = run_at(host, size)
    if (host % PAGE or is_on_device(place)
            or pinned and <wide>host + size > pinned.host + pinned.size):
        fail(RT_INVALID, say("ptr is {x}. Pass {} bytes of host memory, aligned to 4096.", host,
                             size))
    elif pinned and flags & ACL_HOST_REG_PINNED:
        fail(RT_INVALID, say("ptr is in {}, which is pinned already. Leave out "
                             "ACL_HOST_REG_PINNED.", described(pinned)))
    if failed() or pinned and is_unusable(here.name, "ptr", pinned, &whole, READS, RT_INVALID):
        return NULL
    if flags != ACL_HOST_REG_PINNED and not (pinned and pinned.has_one_address):
        block = heap_borrow(&current().device.heap, host, size)
        if not block:
            out_of_memory(&devices.pinned, size, Text())
            return NULL
    view = allocation_in(block, size) if block else allocation_over(host, size, -1)
    view.read_only, registered[host] = read_only, view
    if pinned or block:
        view.beneath = pin(pinned if pinned else allocation_over(host, size, -1))
    if block and not pinned:
        disown(view.beneath)
    return view


cdef bint is_bad_registration(size_t host, size_t size) noexcept nogil:
    return (not host or not size) and fail(
        BAD_ARGUMENT, say("ptr is {x} and size {}. Neither may be 0.", host, size))


cdef bint aclrtHostRegister(size_t host, size_t size, int32_t type, size_t* address) noexcept nogil:
    if is_null("devPtr", address) or is_bad_registration(host, size):
        return True
    if type & ~(ACL_HOST_REG_IOMEMORY | ACL_HOST_REG_READONLY):
        return fail(NOT_SUPPORTED, say("type is {}. Use an aclrtHostRegisterType.", type))
    cdef Allocation* view = register_host(host, size, type | ACL_HOST_REG_MAPPED)
    if view:
        address[0] = view.address
    return failed()


cdef bint aclrtHostRegisterV2(size_t host, size_t size, uint32_t flags) noexcept nogil:
    if is_bad_registration(host, size):
        return True
    if not flags or flags & ~(ACL_HOST_REG_MAPPED | ACL_HOST_REG_IOMEMORY | ACL_HOST_REG_READONLY
                              | ACL_HOST_REG_PINNED):
        return fail(RT_INVALID, say("flag is {x}. Combine ACL_HOST_REG_ flags.", flags))
    return not register_host(host, size, flags)


cdef bint aclrtHostGetDevicePointer(size_t host, size_t* address, uint32_t flag) noexcept nogil:
    if (is_null("pHost", <void*>host) or is_null("pDevice", address)
            or is_not_zero("flag", flag, BAD_ARGUMENT) or not current()):
        return True
    cdef Allocation* view = registration_at(host, 1)
    if not view or not view.beneath:
        return fail(RT_INVALID, say("pHost is {x}, which has no address on the device. Register it "
                                    "with ACL_HOST_REG_MAPPED.", host))
    address[0] = view.address + (host - view.host)
    return False


cdef bint aclrtHostUnregister(size_t host) noexcept nogil:
    if is_null("ptr", <void*>host) or not current():
        return True
    if not registered.count(host):
        return fail(NOT_REGISTERED, say("ptr is {x}. Pass what aclrtHostRegister was given.", host))
    cdef Allocation* view = registered[host]
    cdef Allocation* own = view.beneath  # unless it is memory that aclrtMallocHost gave
    if own and own.block:
        own = NULL
    cdef Span whole = run_at(host, view.size)
    if has_gated_user("ptr", view, &whole) or own and has_gated_user("ptr", own, &whole):
        return True
    if own:
        hold_allocation(own)
    if not free_allocation(view, view.block != NULL):
        registered.erase(host)
        if own:
            own.freed, own.freed_at = True, call_site()
    if own:
        drop_allocation(own)
    if not failed():
        drain()  # the program may now free the bytes, so no work may be left on them
    return failed()


cdef bint aclrtHostMemMapCapabilities(uint32_t device_id, uint32_t accelerator,
                                      int32_t* capability) noexcept nogil:
    """Only the cores that run operators are simulated, so only they can use such memory."""
    if is_null("capabilities", capability) or not device_at(device_id):
        return True
    if accelerator > ACL_RT_HAC_TYPE_CCU:
        return fail(RT_INVALID, say("hacType is {}. Use an aclrtHacType.", accelerator))
    if current():
        capability[0] = now.soc.registers_host_memory and accelerator in (ACL_RT_HAC_TYPE_AIC,
                                                                          ACL_RT_HAC_TYPE_AIV)
    return failed()
