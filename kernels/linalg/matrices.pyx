"""A routine of loops/matrices.pyx, or LU, for each matrix of a batch.

Threads take a matrix each. A few large matrices are taken in turn, and the threads share the
products within them.
"""

from libc.string cimport memset

from ..dtypes cimport DType, part_type, parts_of, size_of
from ..iterate.walk cimport Cursor, Nest, entry_of, fill_nest, loops_of, merged, seek, step
from ..platform cimport ceil_div
from ..runtime.pool cimport parallel_for, run_team, useful_threads
from ..runtime.program cimport Kernel
from .interface cimport Determinants, Factoring, LuLoops, Square
from .matrices cimport Matrix, MatrixRoutine, Work, build_of

cdef enum:
    MOST_MATRICES = 4

# No memory holds a larger matrix, and the bytes of its scratch might not fit an integer.
MOST_ENTRIES = 1 << 48
# The time of a routine, in matrix products of the same size.
EFFORTS = {"svd": 40, "eigh": 15, "qr": 4}

cdef struct Plan:
    Nest batch
    Matrix matrices[MOST_MATRICES + 1]
    int operands
    MatrixRoutine routine  # NULL for LU
    const LuLoops* lu
    Py_ssize_t real_bytes
    int threads_per_matrix
    int matrices_in_flight
    Py_ssize_t grain
    Py_ssize_t slot_bytes

cdef struct Run:
    const Plan* plan
    char** operands


cdef void factor(const Plan* plan, const Matrix* matrices, char* scratch) noexcept nogil:
    cdef Square square = Square(matrices.rows, matrices.down * plan.real_bytes,
                                matrices.across * plan.real_bytes, NULL, NULL)
    cdef Determinants unused
    cdef Factoring job = Factoring(&square, matrices.data, NULL, scratch, &unused, 0,
                                   plan.threads_per_matrix == 1, 0, 0)
    run_team(plan.lu.blocked, &job, plan.threads_per_matrix)
    plan.lu.unpack(scratch, matrices + 1, matrices + 2)


cdef void do_matrices(void* context, Py_ssize_t begin, Py_ssize_t end, int slot) noexcept nogil:
    cdef Run* run = <Run*>context
    cdef const Plan* plan = run.plan
    cdef char* scratch = run.operands[plan.operands] + slot * plan.slot_bytes
    cdef Matrix matrices[MOST_MATRICES + 1]
    cdef Work work
    cdef Cursor at
    cdef int operand
    matrices = plan.matrices
    seek(&plan.batch, begin, &at)
    for _ in range(begin, end):
        for operand in range(plan.operands):
            matrices[operand].data = run.operands[operand] + at.offset[operand]
        if plan.routine:
            work = Work(scratch, 0, plan.threads_per_matrix, parallel_for, NULL, 0)
            plan.routine(&work, matrices)
        else:
            factor(plan, matrices, scratch)
        step(&plan.batch, &at)


cdef void run_matrices(const void* own, char** operands) noexcept nogil:
    cdef Run run = Run(<const Plan*>own, operands)
    parallel_for(do_matrices, &run, run.plan.batch.count, run.plan.grain,
                 run.plan.matrices_in_flight)


cdef class EachMatrix(Kernel):
    """The operands are those that the routine lists, or for "lu" (a, factors, pivots).

    They have one batch, and then two axes, of which a vector's second has extent 1. None is empty.
    The first has the dtype to compute in. What is written is apart from the rest and from itself.
    """

    cdef Plan own

    def __init__(self, str routine, layouts, str isa, int threads):
        cdef Plan* plan = &self.own
        cdef DType dtype = layouts[0].dtype
        cdef Work work
        memset(plan.matrices, 0, sizeof(plan.matrices))
        plan.operands, plan.real_bytes = len(layouts), size_of(part_type(dtype))
        for index, layout in enumerate(layouts):
            rows, columns = layout.shape[-2:]
            if rows * columns > MOST_ENTRIES:
                raise OverflowError(f"matrices of {rows} by {columns}")
            down, across = [stride // size_of(part_type(layout.dtype))
                            for stride in layout.byte_strides[-2:]]
            # Until it runs, an operand's data only says that it is there.
            plan.matrices[index] = Matrix(<char*>plan, rows, columns, down if rows > 1 else 0,
                                          across if columns > 1 else 0, parts_of(dtype) - 1, False)
        fill_nest(&plan.batch, merged(list(zip(
            layouts[0].shape[:-2], *[layout.byte_strides for layout in layouts]
        ))) or [(1, *[0] * plan.operands)], self)

        entries = max([layout.shape[-2] * layout.shape[-1] for layout in layouts])
        least = min(layouts[0].shape[-2:] + (layouts[-1].shape[-1:] if "solve" in routine
                                             or routine == "product" else ()))
        cdef double each_ns = 100 + (EFFORTS.get(routine, 1) * entries * (least + 30.0)
                                     * size_of(dtype) * parts_of(dtype) / 150)
        if isa == "generic":
            each_ns *= 20  # no fused multiply-add
        self.cost_ns = each_ns * plan.batch.count
        threads = useful_threads(self.cost_ns, threads)
        plan.grain = <Py_ssize_t>(10_000 / each_ns) + 1
        plan.threads_per_matrix = 1
        plan.matrices_in_flight = min(threads, ceil_div(plan.batch.count, plan.grain))
        if plan.batch.count < threads:
            plan.threads_per_matrix, plan.matrices_in_flight = threads, 1

        if routine == "lu":
            plan.lu = <const LuLoops*>entry_of("linalg", f"lu_{build_of(dtype)}", isa)
            plan.slot_bytes = plan.lu.scratch_bytes(plan.matrices[0].rows, False)
        else:
            loops = loops_of("linalg", f"matrices_{build_of(dtype)}", isa)
            plan.routine = <MatrixRoutine><size_t>loops.routines[routine]
            work = Work(NULL, 0, plan.threads_per_matrix, NULL, NULL, 0)
            plan.routine(&work, plan.matrices)
            plan.slot_bytes = work.used
        self.scratch_bytes = int(plan.slot_bytes) * plan.matrices_in_flight
        self.body, self.plan = run_matrices, plan
