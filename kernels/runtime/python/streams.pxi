# Devices, streams and events. A timeout is in nanoseconds, or negative for none.


def device_count():
    cdef r.Caller caller
    begin(&caller)
    cdef int count = library.visible_devices()
    end(&caller)
    return count


def check_device(int64_t index):
    cdef r.Caller caller
    begin(&caller)
    library.device_at(index)
    end(&caller)


def synchronize_device(int index):
    """Whether there has ever been such a device. The settings need not show it now."""
    cdef r.Caller caller
    begin(&caller)
    cdef r.Device* device = library.known_device(index)
    if device:
        library.synchronize_device(device)
    end(&caller)
    return device != NULL


def history_size():
    """How many strands of work the host has not waited for, and how many accesses they keep."""
    cdef r.Caller caller
    cdef size_t strands
    begin(&caller)
    cdef size_t records = library.count_records(&strands)
    end(&caller)
    return strands, records


@cython.final
cdef class StreamState:
    """A new stream of a device that has been checked, or its default stream."""

    cdef r.Stream* own
    cdef readonly int device
    cdef bint is_default

    def __cinit__(self, int device, bint is_default=False):
        cdef r.Caller caller
        self.device, self.is_default = device, is_default
        begin(&caller)
        cdef r.Device* found = library.known_device(device)
        self.own = found.default_stream if is_default else library.new_stream(found, True)
        end(&caller)

    def __dealloc__(self):
        cdef r.Caller caller
        if self.own and not self.is_default:
            begin(&caller)
            library.close_stream(self.own)
            end(&caller)

    @property
    def name(self):
        return to_str(self.own.name)

    @property
    def progress(self):
        """How many jobs have completed, and how many have been queued. This orders nothing."""
        cdef r.Caller caller
        begin(&caller)
        cdef int64_t completed = self.own.completed, issued = self.own.issued
        end(&caller)
        return completed, issued

    def synchronize(self, int64_t timeout=-1):
        cdef r.Caller caller
        begin(&caller)
        library.synchronize(self.own, timeout)
        end(&caller)

    def query(self):
        cdef r.Caller caller
        begin(&caller)
        cdef bint answer = library.has_finished(self.own, 0)
        end(&caller)
        return answer

    def wait_for(self, EventState event not None):
        """For its latest record, or if it `signals`, for its next one if need be."""
        cdef r.Caller caller
        begin(&caller)
        if event.own.maker == r.FLAG_EVENT:
            library.wait_for_signal(self.own, event.own, 0)
        else:
            library.wait_for_record(self.own, event.own, 0)
        end(&caller)

    def abandon(self):
        cdef r.Caller caller
        begin(&caller)
        library.abandon(self.own)
        end(&caller)


@cython.final
cdef class EventState:
    cdef r.Event* own
    cdef readonly int device

    def __cinit__(self, int device, bint signals=False):
        cdef r.Caller caller
        self.device = device
        begin(&caller)
        self.own = library.new_event(library.known_device(device),
                                     r.FLAG_EVENT if signals else r.PLAIN_EVENT, 0)
        end(&caller)

    def __dealloc__(self):
        cdef r.Caller caller
        if self.own:
            begin(&caller)
            library.close_event(self.own)
            end(&caller)

    def record(self, StreamState stream not None):
        cdef r.Caller caller
        begin(&caller)
        library.record_event(self.own, stream.own)
        end(&caller)

    def query(self):
        cdef r.Caller caller
        begin(&caller)
        cdef bint answer = library.is_reached(self.own)
        end(&caller)
        return answer

    def synchronize(self, int64_t timeout=-1):
        cdef r.Caller caller
        begin(&caller)
        library.synchronize_event(self.own, timeout)
        end(&caller)

    def elapsed_time(self, EventState later not None):
        cdef r.Caller caller
        cdef double milliseconds = 0
        begin(&caller)
        library.elapsed_time(&milliseconds, self.own, later.own)
        end(&caller)
        return milliseconds
