# Initialising and finalising, and the utilities that need no device.

cdef enum:
    MOST_CONFIG_BYTES = 1 << 24

cdef bint is_initialized, is_finalized, has_first_config
cdef Text first_config
cdef uint64_t init_references


cdef bint read_config(const char* path, Text* text) noexcept nogil:
    cdef struct_stat facts
    cdef bint is_file = stat(path, &facts) == 0 and S_ISREG(facts.st_mode)
    if is_file and read_file(Text(path), text, MOST_CONFIG_BYTES):
        return False
    return fail(INVALID_FILE, say("configPath is {}: {}. Name a JSON file, or none.",
                                  quoted(Text(path)),
                                  either(is_file, strerror(errno), "there is no such file")))


cdef bint apply_config(JsonReader* config) noexcept nogil:
    global implicit_device, shares_messages
    cdef Text wanted = config.leaves[Text("/defaultDevice/default_device")]
    cdef bint has_default = config.leaves.count(Text("/defaultDevice"))
    if has_default and not 0 <= whole_number(wanted) < visible_devices():
        return fail(FAILURE, say('defaultDevice names the device {}. Use {"default_device": "0"} '
                                 "or another id.", quoted(wanted)))
    implicit_device = device_at(<int64_t>whole_number(wanted)) if has_default else NULL
    shares_messages = is_text(config.leaves[Text("/err_msg_mode")], "1")
    return False


cdef bint aclInit(const char* config_path) noexcept nogil:
    global is_initialized, is_finalized, has_first_config, first_config, init_references
    cdef const char* path = either(config_path != NULL, config_path, "")
    cdef JsonReader config
    cdef Text text
    if is_initialized:
        init_references += 1
        return fail(REPEAT_INITIALIZE, say("AscendCL is initialised already. Carry on."))
    if path[0] and read_config(path, &text):
        return True
    if has_first_config and text != first_config:
        return fail(BAD_ARGUMENT, say("configPath is {}, unlike the first aclInit's. Give the same "
                                      "text.", quoted(Text(path))))
    if not text.empty() and not is_json(&config, text):
        return fail(PARSE_FILE, say("{} is not JSON, from byte {}. Correct it.", quoted(Text(path)),
                                    config.at - text.c_str()))
    if need_settings() or apply_config(&config):  # a bad variable shows here, where programs check
        return True
    # Set first, since a callback or another thread may call this meanwhile.
    is_initialized, init_references, first_config = True, 1, text
    if call_init_hooks(text, path[0] != 0):
        is_initialized = False
        return True
    is_finalized, has_first_config = False, True
    note_who_initializes()
    return False


cdef bint is_python_exiting() noexcept nogil:
    cdef Caller* caller = step_out_to_program()
    cdef bint exiting = aclsim_python_is_exiting()
    step_in_from_program(caller)
    return exiting


cdef bint aclFinalize() noexcept nogil:
    global is_initialized, is_finalized, implicit_device
    if is_finalized:
        return fail(REPEAT_FINALIZE, say("AscendCL is finalised already. Finalise once."))
    is_finalized = True
    if call_finalize_hooks():
        is_finalized = False
        return True
    is_initialized = False
    implicit_device = NULL
    if here.language == FROM_C and is_python_exiting():
        return False  # A framework keeps its pools and caches to the end.
    return judge_finalize()


cdef bint aclFinalizeReference(uint64_t* references) noexcept nogil:
    global init_references
    if not is_initialized:
        fail(REPEAT_FINALIZE, say("AscendCL is not initialised. Finalise once for each aclInit."))
    elif init_references > 1:
        init_references -= 1
    else:
        aclFinalize()
    if references:
        references[0] = init_references if is_initialized else 0
    return failed()


cdef void forget_all_initializing() noexcept nogil:
    global is_initialized, is_finalized, has_first_config, implicit_device
    is_initialized, is_finalized, has_first_config = False, False, False
    implicit_device = NULL


cdef bint aclnnInit(const char* _config_path) noexcept nogil:
    """No effect: aclnn has nothing to set up that its first call does not."""
    return False


cdef bint aclnnFinalize() noexcept nogil:
    """No effect: aclnn has nothing to tear down."""
    return False


cdef const char* aclrtGetSocName() noexcept nogil:
    return now.soc.name if not need_settings() else NULL


cdef bint aclrtGetVersion(int32_t* major, int32_t* minor, int32_t* patch) noexcept nogil:
    if (is_null("majorVersion", major) or is_null("minorVersion", minor)
            or is_null("patchVersion", patch)):
        return True
    major[0], minor[0], patch[0] = ACL_MAJOR_VERSION, ACL_MINOR_VERSION, ACL_PATCH_VERSION
    return False


cdef bint aclrtGetRunMode(int32_t* run_mode) noexcept nogil:
    if is_null("runMode", run_mode):
        return True
    run_mode[0] = ACL_HOST
    return False


cdef uint16_t aclFloatToFloat16(float value) noexcept nogil:
    """It saturates, so there is no infinity and no NaN."""
    cdef double size = fabs(value) if fabs(value) < 65504 else 65504
    cdef int exponent
    frexp(max(size, ldexp(1, -14)), &exponent)
    return (0x8000 if signbit(value) else 0) | (
        ((exponent + 13) << 10) + <int>nearbyint(ldexp(size, 11 - exponent)))


cdef float aclFloat16ToFloat(uint16_t value) noexcept nogil:
    return half_value(value)


cdef extern from "acl/acl.h":
    enum:
        ACL_MAJOR_VERSION
        ACL_MINOR_VERSION
        ACL_PATCH_VERSION
        ACL_HOST
