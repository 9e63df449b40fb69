# Kernels in order, as the runtime runs them.

from libc.stdint cimport int64_t, uint64_t

from ..platform cimport FLOAT_MODE_IEEE, get_float_mode, set_float_mode

cdef enum:
    MOST_OPERANDS = 18  # of one kernel, its scratch included. A program may have any number.
    MOST_THREADS = 256

ctypedef void (*KernelBody)(const void* plan, char** operands) noexcept nogil
ctypedef void (*TeamBody)(void* context, int slot) noexcept nogil
ctypedef void (*RangeBody)(void* context, Py_ssize_t begin, Py_ssize_t end,
                           int slot) noexcept nogil

cdef struct Outcome:
    # What only running can tell. A kernel finds it after its last operand.
    const char* complaint  # ends the routine and fails its launch; a {} in it stands for `culprit`
    int64_t culprit
    int64_t count  # the extent of an output that depends on the data
    # A gather or scatter asks whether its runs of a table are wanted, and then tells of each.
    void* listener  # or none
    bint (*will_pick)(void* listener, const char* table, bint writes, size_t runs) noexcept nogil
    void (*picked)(void* listener, const char* start, size_t size) noexcept nogil

cdef struct Step:
    KernelBody body
    const void* plan
    int count
    int source[MOST_OPERANDS]
    Py_ssize_t offset[MOST_OPERANDS]

cdef struct Routine:
    Step* steps
    int count
    double cost_ns


cdef inline void run_routine(const Routine* routine, char** operands,
                             Outcome* outcome) noexcept nogil:
    cdef char* own[MOST_OPERANDS + 1]
    cdef Step* step
    cdef int index, operand
    # The host program may flush subnormals or round another way. Kernels must not, nor may
    # their exception flags reach the host.
    cdef uint64_t host_mode = get_float_mode()
    set_float_mode(FLOAT_MODE_IEEE)
    outcome.complaint = NULL
    outcome.culprit = outcome.count = 0
    for index in range(routine.count):
        step = &routine.steps[index]
        for operand in range(step.count):
            own[operand] = operands[step.source[operand]] + step.offset[operand]
        own[step.count] = <char*>outcome
        step.body(step.plan, own)
        if outcome.complaint:
            break
    set_float_mode(host_mode)
