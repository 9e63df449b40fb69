# The settings, and what the host allows.


cdef tuple strings(vector[Text] texts):
    return tuple([to_str(texts[index]) for index in range(texts.size())])


FIELDS = strings(library.field_names())


@cython.final
cdef class Setting:
    """One setting's value. That of a fault keeps its counts, and that of a trace its file."""

    cdef r.Setting own

    @property
    def number(self):
        return self.own.number

    @property
    def text(self):
        return os.fsdecode(to_bytes(self.own.text))

    @property
    def fault_counts(self):
        """How many allocations, copies and launches there have been."""
        return tuple(self.own.faults.get().counts) if self.own.faults.get() else (0, 0, 0)


def parse_setting(str field, bytes text, str subject):
    cdef r.Caller caller
    cdef Setting setting = Setting.__new__(Setting)
    cdef r.Field index = <r.Field><int>FIELDS.index(field)
    cdef Text own_text = to_text(text), own_subject = encoded(subject)
    begin(&caller)
    library.parse_setting(&setting.own, index, own_text, own_subject)
    end(&caller)
    return setting


def settings_in_force():
    """Each setting by its name, and the capacity that they give a device."""
    cdef r.Caller caller
    cdef vector[r.Setting] given
    cdef Setting setting
    begin(&caller)
    cdef size_t capacity = library.copy_settings(&given)
    end(&caller)
    found = {}
    for index, field in enumerate(FIELDS):
        found[field] = setting = Setting.__new__(Setting)
        setting.own = given[index]
    return found, capacity


def change_settings(dict changes):
    cdef r.Caller caller
    cdef vector[r.Setting] given, changed
    cdef vector[int] fields
    cdef Setting setting
    cdef size_t index
    for field, setting in changes.items():
        fields.push_back(FIELDS.index(field))
        changed.push_back(setting.own)
    begin(&caller)
    library.copy_settings(&given)
    if not caller.failure.code:
        for index in range(fields.size()):
            given[fields[index]] = changed[index]
        library.apply_settings(given)
    end(&caller)


def kernel_target():
    """The CPU target and the count of threads that a kernel made now is to use."""
    cdef r.Caller caller
    cdef r.Question question
    begin(&caller)
    library.add_settings(&question)
    end(&caller)
    return question.isa.decode(), question.threads


def variable_of(str field):
    return to_str(library.variable_of(encoded(field)))


def cpu_targets():
    """The CPU targets that this machine can run, best first."""
    return strings(library.cpu_targets())


def host_allowance(str root):
    """The CPUs and the bytes that a process may use, by the system's files under `root`."""
    return library.usable_cpus(encoded(root)), library.memory_budget(encoded(root))
