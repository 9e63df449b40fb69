# The settings: read from the environment at first use, and changed by `aclsim.configure`.

cdef enum:
    MOST_DEVICES = 64

cdef enum Sanitize:
    SANITIZE_OFF
    SANITIZE_WARN
    SANITIZE_ERROR

cdef cppclass Settings:
    bint is_loaded
    vector[Setting] given  # by field, as they were given, so that they can be given again
    Soc* soc
    const char* isa
    int device_count, num_threads
    size_t device_memory, host_budget
    Sanitize sanitize
    Faults* faults
    bint first_nan
    Suppressions* suppressions
    ReportFile* report
    Timeline* timeline
    bint launch_blocking
    const char* visible_devices

cdef Settings now


cdef vector[Text] field_names() noexcept nogil:
    return split(Text("soc device_count device_memory num_threads isa sanitize fault first_nan "
                      "suppressions report trace"), " ")


cdef bint bad_setting(const Text& subject, const Text& fix) noexcept nogil:
    return fail_with(RT_INVALID, BAD_VALUE, NULL, say("{}. {}", subject, fix))


cdef bint parse_choice(Setting* into, const Text& subject, vector[Text] choices) noexcept nogil:
    cdef Text wanted = lowered(trimmed(into.text))
    cdef size_t index
    for index in range(choices.size()):
        if lowered(choices[index]) == wanted:
            into.number, into.text = index, choices[index]
            return False
    return bad_setting(subject, say("Use one of {}.", joined(choices, ", ")))


cdef bint parse_switch(Setting* into, const Text& subject) noexcept nogil:
    if parse_choice(into, subject, split(Text("0 1 off on false true no yes"), " ")):
        return True
    into.number %= 2
    return False


cdef bint set_number(Setting* into, const Text& subject, wide number, int64_t most) noexcept nogil:
    into.number = <int64_t>number
    return not 1 <= number <= most and bad_setting(subject, say("Use a value from 1 to {}.", most))


cdef bint parse_size(Setting* into, const Text& subject) noexcept nogil:
    cdef Text text = lowered(trimmed(into.text))
    cdef size_t length = strspn(text.c_str(), "0123456789.")
    cdef vector[Text] parts = split(text.substr(0, length), ".")
    cdef Text unit = trimmed(text.substr(length))
    cdef wide number = whole_number(joined(parts, ""))
    cdef const char* prefixes = "kmgt"
    cdef const char* prefix = NULL
    if not unit.empty() and unit[0]:
        prefix = strchr(prefixes, unit[0])
    cdef Text suffix = unit.substr(prefix != NULL)
    if (number < 0 or length > 24 or parts.size() > 2 or parts[0].empty() or parts.back().empty()
            or not (suffix.empty() or is_text(suffix, "b") or prefix and is_text(suffix, "ib"))):
        return bad_setting(subject, say("Give bytes, or a size such as 512MiB or 1.5GB."))
    for _ in range(prefix - prefixes + 1 if prefix else 0):
        number *= 1000 if is_text(suffix, "b") else 1024
    for _ in range(<int>parts[1].size() if parts.size() > 1 else 0):
        number //= 10
    return set_number(into, subject, number, INT64_MAX)


cdef vector[Text] soc_names() noexcept nogil:
    cdef vector[Text] names
    cdef size_t index
    for index in range(socs.size()):
        names.push_back(Text(socs[index].name))
    return names


cdef Text default_of(Field field) noexcept nogil:
    if field == SOC:
        return Text("Ascend910B3")
    if field == NUM_THREADS:
        return say("{}", usable_cpus(Text()))
    if field == ISA:
        return cpu_targets()[0]
    return Text(either(field == SANITIZE, "warn", either(field == DEVICE_COUNT, "1", "")))


cdef bint parse_setting(Setting* into, Field field, const Text& text,
                        const Text& subject) noexcept nogil:
    """`subject` opens an error, as in "ACLSIM_SOC is 'x'". An empty text means the default."""
    into.number, into.text = 0, text
    if text.empty():
        into.text = default_of(field)
    if into.text.empty():
        return False
    if field == SOC:
        return parse_choice(into, subject, soc_names())
    if field == ISA:
        return parse_choice(into, subject, cpu_targets())
    if field == SANITIZE:
        return parse_choice(into, subject, split(Text("off warn error"), " "))
    if field == DEVICE_MEMORY:
        return parse_size(into, subject)
    if field == FAULT:
        return parse_faults(into, subject)
    if field == FIRST_NAN:
        return parse_switch(into, subject)
    if field == SUPPRESSIONS:
        return read_suppressions(into, subject)
    if field == REPORT:
        return open_report(into, subject)
    if field == TRACE:
        return open_timeline(into, subject)
    cdef Text number = trimmed(into.text)
    if number.find_first_not_of("+-0123456789") != NOWHERE:
        return bad_setting(subject, say("Pass an integer."))
    return set_number(into, subject, whole_number(number.substr(number.find("+") == 0)),
                      <int>MOST_DEVICES if field == DEVICE_COUNT else <int>MOST_THREADS)


cdef Text variable_of(Text field) noexcept nogil:
    cdef size_t index
    for index in range(field.size()):
        field[index] = field[index] - 32 * (field[index] != c"_")
    return say("ACLSIM_{}", field)


cdef Text environment(const char* variable) noexcept nogil:
    cdef const char* value = getenv(variable)
    return Text(either(value != NULL, value, ""))


cdef bint load_settings() noexcept nogil:
    global report_is_lost
    cdef vector[Text] names = field_names()
    cdef vector[Setting] values
    cdef Text variable, text
    cdef int field
    values.resize(FIELD_COUNT)
    for field in range(<int>FIELD_COUNT):  # the trace is last, as it writes a file
        variable = variable_of(names[field])
        text = environment(variable.c_str())
        if parse_setting(&values[field], <Field>field, text,
                         say("{} is {}", variable, quoted(text))):
            if field in (SUPPRESSIONS, REPORT) and here.language != FROM_PYTHON:
                tell_once(variable, say("aclsim: {}", here.failure.text))
            report_is_lost |= field in (SUPPRESSIONS, REPORT)  # even if the status is ignored
            return True
    now.host_budget = memory_budget(Text())
    now.launch_blocking = is_text(environment("ASCEND_LAUNCH_BLOCKING"), "1")
    if getenv("ASCEND_RT_VISIBLE_DEVICES"):
        now.visible_devices = lasting(environment("ASCEND_RT_VISIBLE_DEVICES"))
    return apply_settings(values)


cdef inline bint need_settings() noexcept nogil:
    return not now.is_loaded and load_settings()


cdef size_t copy_settings(vector[Setting]* into) noexcept nogil:
    """Returns the capacity that they give a device."""
    if not need_settings():
        into[0] = now.given
    return now.device_memory


cdef bint apply_settings(vector[Setting] values) noexcept nogil:
    """They all take effect, even if this fails to save a timeline that they end."""
    global first_nan_is_named
    if now.report != values[<int>REPORT].report.get():
        close_report()
    if now.timeline and now.timeline != values[<int>TRACE].timeline.get():
        save_timeline()
    now.given, now.is_loaded = values, True
    now.soc, now.isa = &socs[values[<int>SOC].number], lasting(values[<int>ISA].text)
    now.device_count = values[<int>DEVICE_COUNT].number
    now.num_threads = values[<int>NUM_THREADS].number
    now.sanitize = <Sanitize>values[<int>SANITIZE].number
    now.faults, now.timeline = values[<int>FAULT].faults.get(), values[<int>TRACE].timeline.get()
    now.suppressions = values[<int>SUPPRESSIONS].suppressions.get()
    now.report = values[<int>REPORT].report.get()
    now.first_nan = values[<int>FIRST_NAN].number and now.sanitize != SANITIZE_OFF
    first_nan_is_named = False
    now.device_memory = values[<int>DEVICE_MEMORY].number
    if not now.device_memory:
        now.device_memory = min(<size_t>now.soc.memory,
                                now.host_budget // now.device_count >> 21 << 21)
    devices.are_current = False
    return failed()
