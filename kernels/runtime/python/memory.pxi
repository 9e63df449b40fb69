# Allocations, views of them, and copies.


@cython.final
@cython.no_gc
@cython.freelist(16)
cdef class Allocation:
    """A run of bytes. When its owner is dropped, it is released as soon as no work needs it."""

    cdef r.Allocation* own
    cdef bint is_owner

    def __init__(self):
        raise TypeError("an allocation comes from allocate")

    def __dealloc__(self):
        cdef r.Caller caller
        if self.own:
            begin(&caller)
            if self.is_owner:
                library.disown(self.own)
            library.drop_allocation(self.own)
            end(&caller)

    def __getbuffer__(self, Py_buffer* view, int flags):
        cdef r.Caller caller
        PyBuffer_FillInfo(view, self, <void*>self.own.host, self.own.size, self.own.read_only,
                          flags)
        begin(&caller)
        cdef bint freed = self.own.freed
        if not freed:
            library.pin(self.own)
        end(&caller)
        if freed:
            raise BufferError("this memory has been freed")

    def __releasebuffer__(self, Py_buffer* _view):
        cdef r.Caller caller
        begin(&caller)
        library.unpin(self.own)
        end(&caller)

    def free(self, size_t offset=0):
        """Release it now, without waiting for work that uses it. Any other offset is refused."""
        cdef r.Caller caller
        begin(&caller)
        if offset:
            library.freed_inside(self.own, self.own.address + offset)
        else:
            library.free_allocation(self.own, False)
        end(&caller)

    def check_live(self, str call, str name):
        cdef r.Caller caller
        cdef Text own_call = encoded(call), own_name = encoded(name)
        begin(&caller)
        if self.own.freed:
            library.used_after_free(own_call.c_str(), own_name.c_str(), self.own, RT_INVALID)
        end(&caller)

    def inherit_unwritten(self, Allocation source not None):
        """A copy of memory that nothing has written is no better."""
        cdef r.Caller caller
        begin(&caller)
        self.own.uninitialized = source.own.uninitialized and not source.own.coverage
        end(&caller)

    @property
    def address(self):
        return self.own.address

    @property
    def host(self):
        return self.own.host

    @property
    def size(self):
        return self.own.size

    @property
    def device(self):
        """Negative for pinned host memory."""
        return self.own.device

    @property
    def freed(self):
        return self.own.freed

    @property
    def read_only(self):
        return self.own.read_only


cdef inline Allocation new_allocation():
    return Allocation.__new__(Allocation)


def allocate(int device, size_t size, bint written=False):
    """Memory of a device, or with -1 pinned memory. `written` says that the caller fills it."""
    cdef r.Caller caller
    cdef Allocation made = new_allocation()
    begin(&caller)
    cdef r.Allocation* allocation = library.allocate(library.known_device(device), size, 0, written)
    if allocation:
        made.own, made.is_owner = library.hold_allocation(allocation), True
    end(&caller)
    return made


cdef extern from "runtime/standard.h":
    int64_t* made_flag "aclsim::made<int64_t>"()


@cython.final
cdef class Lifetime:
    """How long lent memory stays one array's, after aclsim has given it back."""

    cdef shared[int64_t] lives

    def __cinit__(self):
        self.lives.reset(made_flag())
        self.lives.get()[0] = True

    def __dealloc__(self):
        atomic_set(self.lives.get(), False)


def adopt(size_t start, size_t size, int device, bint read_only, lender, Lifetime lifetime=None):
    """Use host memory as device memory, and hold `lender` for as long as that lasts."""
    cdef r.Caller caller
    cdef Allocation made = new_allocation()
    Py_INCREF(lender)
    begin(&caller)
    made.own = library.hold_allocation(library.allocation_over(start, size, device))
    made.is_owner, made.own.read_only, made.own.lender = True, read_only, <size_t><void*>lender
    if lifetime is not None:
        made.own.lender_lives = lifetime.lives
    end(&caller)
    return made


def find(address):
    """The live allocation whose block holds `address`, which may be any integer, or None."""
    cdef r.Caller caller
    cdef Allocation found = new_allocation()
    cdef size_t wanted = address if 0 <= address <= SIZE_MAX else 0
    begin(&caller)
    cdef r.Allocation* allocation = library.find_allocation(wanted)
    if allocation:
        found.own = library.hold_allocation(allocation)
    end(&caller)
    return found if allocation else None


def is_pageable(size_t address, size_t size):
    """Whether these bytes are mapped, and none of them is the runtime's."""
    cdef r.Caller caller
    begin(&caller)
    cdef bint answer = library.is_pageable(address, size, False)
    end(&caller)
    return answer


def heap_figures(int device, bint reset_peak, bint trim=False):
    """Its capacity, bytes in use, bytes reserved, peak and largest free block."""
    cdef r.Caller caller
    begin(&caller)
    cdef r.Heap* heap = &library.known_device(device).heap
    if trim:
        library.heap_trim(heap)
    cdef size_t[5] figures = [heap.capacity, heap.in_use, heap.reserved, heap.peak,
                              library.heap_largest_free(heap)]
    if reset_peak:
        heap.peak = heap.in_use
    end(&caller)
    return tuple(figures)


@cython.final
@cython.no_gc
@cython.freelist(16)
cdef class Operand:
    """A layout whose first element is at the host address `position`, which may be any integer.

    Without an allocation it is in pageable memory.
    """

    cdef readonly Footprint layout
    cdef readonly Allocation allocation
    cdef object far_position  # if `place` cannot hold it
    cdef r.Place place

    def __init__(self, Footprint layout not None, Allocation allocation, position):
        self.layout, self.allocation, self.far_position = layout, allocation, position
        self.place.host = clamped(position)
        if allocation is not None:
            self.place.allocation = allocation.own

    @property
    def position(self):
        return self.place.host if self.far_position is None else self.far_position

    @property
    def nbytes(self):
        return self.layout.count

    def fits(self):
        """Whether it lies inside its allocation."""
        start = self.position - self.allocation.host
        return start + self.layout.low >= 0 and start + self.layout.high <= self.allocation.size

    def hand_out(self, str call):
        """Wait for the work that uses it. What the receiver writes cannot be seen."""
        cdef r.Caller caller
        cdef Text name = encoded(call)
        cdef r.Span span = library.span_at(self.place.host, &self.layout.own)
        cdef r.Allocation* allocation = self.place.allocation
        begin(&caller)
        if (span.high > span.low or allocation.freed) and not (
                library.is_unusable(name.c_str(), "the tensor", allocation, &span, r.READS,
                                    RT_INVALID)
                or library.await_users(&span, r.WRITES)):
            library.note_write(allocation, &span)
            allocation.is_watched = False
        end(&caller)

    def is_computed(self, int64_t patience_ns):
        """Whether the work that writes it ends in time. This orders nothing."""
        cdef r.Caller caller
        cdef r.Span span = library.span_at(self.place.host, &self.layout.own)
        begin(&caller)
        cdef bint answer = library.outwait_writers(&span, patience_ns)
        end(&caller)
        return answer


def bytes_at(Allocation allocation, position, int64_t size):
    """An operand that is only a run of bytes."""
    cdef Footprint run = Footprint.__new__(Footprint)
    run.own.high = run.count = size
    return Operand(run, allocation, position)


cdef Operand operand_over(Footprint layout, Allocation allocation):
    cdef Operand made = Operand.__new__(Operand)
    made.layout, made.allocation = layout, allocation
    return made


cdef inline bint fill_in(Operand made, r.Device* device, bint written) noexcept:
    """Allocate for an operand from `operand_over`, inside the runtime. Whether that failed."""
    cdef r.Allocation* allocation = library.allocate(device, made.layout.count, 0, written)
    if allocation:
        made.allocation.own, made.allocation.is_owner = library.hold_allocation(allocation), True
        made.place = r.Place(allocation, allocation.host)
    return allocation == NULL


def allocated(int device, Footprint layout not None, bint written):
    """A dense operand in new memory. `written` says that the caller fills all of it."""
    cdef r.Caller caller
    cdef Operand made = operand_over(layout, new_allocation())
    begin(&caller)
    fill_in(made, library.known_device(device), written)
    end(&caller)
    return made


def copy(Operand target not None, Operand source not None, size_t count, StreamState stream):
    """Copy bytes at once, or on a stream."""
    cdef r.Caller caller
    cdef r.Stream* queue = stream.own if stream is not None else NULL
    begin(&caller)
    library.copy_bytes(target.place, source.place, count, queue)
    end(&caller)


def fill(Operand target not None, int value, size_t count, StreamState stream):
    cdef r.Caller caller
    cdef r.Stream* queue = stream.own if stream is not None else NULL
    begin(&caller)
    library.set_bytes(target.place, value, count, queue)
    end(&caller)


def convert(Program program not None, Operand target not None, Operand source not None):
    """Run a program on (target, source) at once, after any work that writes the source."""
    cdef r.Caller caller
    begin(&caller)
    library.convert_now(&program.routine, target.layout.count, target.place, &target.layout.own,
                        source.place, &source.layout.own)
    end(&caller)
