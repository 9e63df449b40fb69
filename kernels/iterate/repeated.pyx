"""A kernel that runs a program once for each piece of its operands."""

from ..platform cimport round_up
from ..runtime.pool cimport parallel_for, useful_threads
from ..runtime.program cimport Kernel, Program
from ..runtime.routine cimport Outcome, Routine, run_routine
from .walk cimport Cursor, MOST_WALKED, Nest, fill_nest, seek, step

cdef struct Plan:
    Nest pieces
    const Routine* usual
    const Routine* last
    Py_ssize_t slot_bytes  # of scratch, for each thread
    int threads

cdef struct Run:
    const Plan* plan
    char** operands


cdef void run_pieces(void* context, Py_ssize_t begin, Py_ssize_t end, int slot) noexcept nogil:
    cdef Run* run = <Run*>context
    cdef const Plan* plan = run.plan
    cdef int index, count = plan.pieces.operands, inner = plan.pieces.rank - 1
    cdef char* addresses[MOST_WALKED + 1]
    cdef Cursor at
    cdef Outcome unused
    unused.listener = NULL
    addresses[count] = run.operands[count] + slot * plan.slot_bytes if plan.slot_bytes else NULL
    seek(&plan.pieces, begin, &at)
    for _ in range(begin, end):
        for index in range(count):
            addresses[index] = run.operands[index] + at.offset[index]
        run_routine(plan.last if at.index[inner] + 1 == plan.pieces.extent[inner] else plan.usual,
                    addresses, &unused)
        step(&plan.pieces, &at)


cdef void run_repeated(const void* own, char** operands) noexcept nogil:
    cdef const Plan* plan = <const Plan*>own
    cdef Run run = Run(plan, operands)
    parallel_for(run_pieces, &run, plan.pieces.count, 1, plan.threads)


cdef class Repeated(Kernel):
    """`axes` count the pieces, each as (extent, byte stride in each operand). `last` stands in for
    `usual` at the end of the innermost. Both take the operands and then `scratch` bytes.

    With one thread the pieces run in order, and may depend on each other. With more, the programs
    must be planned for one. They cannot fail the launch, so indices are checked outside them.
    """

    cdef Plan own

    def __init__(self, Program usual not None, Program last not None, list axes,
                 Py_ssize_t scratch, int threads):
        cdef Plan* plan = &self.own
        self.kept += [usual, last]
        fill_nest(&plan.pieces, axes, self)
        plan.usual, plan.last = &usual.routine, &last.routine
        self.cost_ns = plan.pieces.count * usual.routine.cost_ns
        plan.threads = min(useful_threads(self.cost_ns, threads), plan.pieces.count)
        plan.slot_bytes = round_up(scratch, 64)
        self.scratch_bytes = <object>plan.slot_bytes * plan.threads
        self.body, self.plan = run_repeated, plan
