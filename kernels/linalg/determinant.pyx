"""det, logdet and slogdet of a batch of matrices.

Each matrix is factored as it stands. The rare one whose factors cannot be trusted is looked at
again, and if its scale is to blame it is rescaled and factored once more.
"""

from libc.math cimport NAN, ilogb, isfinite, ldexp
from libc.stdint cimport int64_t
from libc.string cimport memset

from ..dtypes cimport (
    COMPLEX128, DType, FLOAT32, FLOAT64, part_type, parts_of, size_of,
)
from ..pointwise.interface cimport Convert
from .interface cimport BUNDLE, Determinants, Factoring, Logarithms, LuLoops, Square, TakeLogs
from .matrices cimport build_of
from ..platform cimport ceil_div, f32, f64, round_up
from ..runtime.pool cimport parallel_for, run_team, useful_threads
from ..runtime.program cimport Kernel
from ..iterate.walk cimport (
    Cursor, Nest, Panel, entry_of, fill_nest, merged, scatter, seek, step,
)

include "rescaling.pxi"

cdef enum:
    # From this size a matrix has enough blocks for several threads to share it.
    LEAST_SHARED = 192
    # A larger matrix fits no memory, and the bytes of its scratch would not fit an integer.
    LARGEST = 1 << 26
    # The next matrix is fetched early if it fits the second-level cache beside this one.
    MOST_COMING_BYTES = 1 << 19

cdef struct Plan:
    Nest batch  # strides in the source and in each output
    Square square
    DType dtype
    DType output_types[2]
    int outputs
    bint interleaved
    int threads_per_matrix
    int matrices_in_flight
    Py_ssize_t to_coming  # from a matrix to the next, if that is worth fetching early, or 0
    Py_ssize_t grain
    Py_ssize_t lu_bytes
    Py_ssize_t slot_bytes
    const LuLoops* lu
    TakeLogs take_logs
    Convert convert

cdef struct Run:
    const Plan* plan
    char** operands


cdef void factor(const Plan* plan, const Square* square, const char** sources, Py_ssize_t count,
                 char* scratch, Determinants* found) noexcept nogil:
    cdef Factoring job
    cdef const char* coming
    cdef Py_ssize_t index
    if plan.interleaved:
        plan.lu.interleaved(square, sources, count, scratch, found)
        return
    for index in range(count):
        coming = sources[index] + plan.to_coming if plan.to_coming else NULL
        job = Factoring(square, sources[index], coming, scratch, found, index,
                        plan.threads_per_matrix == 1, 0, 0)
        run_team(plan.lu.blocked, &job, plan.threads_per_matrix)


cdef void reconsider(const Plan* plan, const char* source, char* scratch, Determinants* found,
                     Py_ssize_t index) noexcept nogil:
    cdef int64_t* shifts = <int64_t*>(scratch + plan.lu_bytes)
    cdef Square square = plan.square
    cdef Determinants again
    cdef Py_ssize_t k
    cdef Verdict verdict = rescale(&square, source, plan.dtype, plan.lu.safe_exponent, shifts)
    if verdict == RESCALED:
        square.row_shift, square.column_shift = shifts, shifts + square.n
        factor(plan, &square, &source, 1, scratch, &again)
        found.re[index], found.im[index] = again.re[0], again.im[0]
        found.exponent[index] = again.exponent[0]
        for k in range(2 * square.n):
            found.exponent[index] += shifts[k]
    elif verdict != IN_RANGE:
        found.re[index] = found.im[index] = NAN if verdict == NOT_FINITE else 0
        found.exponent[index] = 0


cdef void write_output(const Plan* plan, double* values, int output, char* target, Cursor* at,
                       Py_ssize_t count) noexcept nogil:
    """Round to the input's dtype, cast to the output's, and store along the batch from `at`."""
    cdef double rounded[2 * BUNDLE]
    cdef DType dtype = plan.output_types[output]
    cdef const char* ready = <char*>rounded
    cdef int inner = plan.batch.rank - 1
    cdef Py_ssize_t run, stride = plan.batch.stride[inner][1 + output]
    plan.convert(<char*>values, COMPLEX128 if parts_of(plan.dtype) == 2 else FLOAT64,
                 <char*>rounded, plan.dtype, count)
    if dtype != plan.dtype:
        plan.convert(ready, plan.dtype, <char*>values, dtype, count)
        ready = <char*>values
    while count:
        run = run_from(&plan.batch, at, count)
        scatter(ready, size_of(dtype), target + at.offset[1 + output], Panel(1, run, 0, stride))
        skip(&plan.batch, at, run)
        ready, count = ready + run * size_of(dtype), count - run


cdef void take_values(const Determinants* found, Py_ssize_t count, bint is_complex, bint _split,
                      Logarithms* results) noexcept nogil:
    """The determinants themselves, in the place of their logarithms."""
    cdef Py_ssize_t index
    cdef int exponent
    for index in range(count):
        exponent = <int>max(-9999.0, min(found.exponent[index], 9999.0))
        results.log[index << is_complex] = ldexp(found.re[index], exponent)
        if is_complex:
            results.log[2 * index + 1] = ldexp(found.im[index], exponent)


cdef inline Py_ssize_t run_from(const Nest* nest, const Cursor* at, Py_ssize_t most) noexcept nogil:
    return min(most, nest.extent[nest.rank - 1] - at.index[nest.rank - 1])


cdef inline void skip(const Nest* nest, Cursor* at, Py_ssize_t run) noexcept nogil:
    cdef int operand
    at.index[nest.rank - 1] += run - 1
    for operand in range(nest.operands):
        at.offset[operand] += (run - 1) * nest.stride[nest.rank - 1][operand]
    step(nest, at)


cdef void do_bundle(Run* run, Py_ssize_t begin, Py_ssize_t count, char* scratch,
                    Determinants* found) noexcept nogil:
    cdef const Plan* plan = run.plan
    cdef const char* sources[BUNDLE]
    cdef const char* source
    cdef Logarithms logs
    cdef Cursor at
    cdef Py_ssize_t index, length, done = 0, stride = plan.batch.stride[plan.batch.rank - 1][0]
    cdef int64_t all_trusted = -1
    cdef int output
    seek(&plan.batch, begin, &at)
    while done < count:
        length, source = run_from(&plan.batch, &at, count - done), run.operands[0] + at.offset[0]
        for index in range(length):
            sources[done + index] = source + index * stride
        skip(&plan.batch, &at, length)
        done += length
    factor(plan, &plan.square, sources, count, scratch, found)
    for index in range(count):
        all_trusted &= (<const int64_t*>found.trusted)[index]
    for index in range(0 if all_trusted else count):
        if not found.trusted[index]:
            reconsider(plan, sources[index], scratch, found, index)
    plan.take_logs(found, count, parts_of(plan.dtype) == 2, plan.outputs == 2, &logs)
    for output in range(plan.outputs):
        seek(&plan.batch, begin, &at)
        write_output(plan, &logs.log[0] if output == plan.outputs - 1 else &logs.sign[0], output,
                     run.operands[1 + output], &at, count)


cdef void do_matrices(void* context, Py_ssize_t begin, Py_ssize_t end, int slot) noexcept nogil:
    cdef Run* run = <Run*>context
    cdef char* scratch = run.operands[1 + run.plan.outputs] + slot * run.plan.slot_bytes
    cdef Determinants found
    memset(&found, 0, sizeof(found))
    while begin < end:
        do_bundle(run, begin, min(end - begin, <Py_ssize_t>BUNDLE), scratch, &found)
        begin += BUNDLE


cdef void run_determinants(const void* own, char** operands) noexcept nogil:
    cdef Run run = Run(<const Plan*>own, operands)
    parallel_for(do_matrices, &run, run.plan.batch.count, run.plan.grain,
                 run.plan.matrices_in_flight)


cdef class Determinant(Kernel):
    """Operands (source, ln det) or (source, sign, ln|det|), as `outputs` has one layout or two.
    Without `logarithms`, (source, det).

    The source is not empty. The outputs are apart from it, from each other and from themselves.
    """

    cdef Plan own

    def __init__(self, source, outputs, str isa, int threads, bint logarithms=True):
        cdef Plan* plan = &self.own
        cdef Py_ssize_t n = source.shape[-1], unit
        plan.dtype, plan.outputs = source.dtype, len(outputs)
        plan.lu = <const LuLoops*>entry_of("linalg", f"lu_{build_of(plan.dtype)}", isa)
        plan.take_logs = <TakeLogs>entry_of("linalg", "polar", isa)
        if not logarithms:
            plan.take_logs = take_values
        plan.convert = <Convert>entry_of("pointwise", "convert", isa)
        plan.square = Square(n, source.byte_strides[-2], source.byte_strides[-1], NULL, NULL)
        for index, output in enumerate(outputs):
            plan.output_types[index] = output.dtype
        fill_nest(&plan.batch, merged(list(zip(
            source.shape, source.byte_strides, *[output.byte_strides for output in outputs]
        ))) or [(1, 0, 0, 0)], self)
        if n > LARGEST:
            raise OverflowError(f"matrices of order {n}")

        plan.interleaved = plan.lu.interleaves(n, plan.batch.count)
        plan.lu_bytes = plan.lu.scratch_bytes(n, plan.interleaved)
        plan.slot_bytes = plan.lu_bytes + round_up(RESCALE_ARRAYS * n * sizeof(int64_t), 64)
        cdef double each_ns = (n + 30.0) * n * n * size_of(plan.dtype) * parts_of(plan.dtype) / 500
        if isa == "generic":
            each_ns *= 50  # no fused multiply-add
        self.cost_ns = each_ns * plan.batch.count
        threads = useful_threads(self.cost_ns, threads)
        unit = 16 if plan.interleaved else 1
        plan.grain = round_up(<Py_ssize_t>(10_000 / each_ns) + 1, unit)
        plan.threads_per_matrix = 1
        plan.matrices_in_flight = min(threads, ceil_div(plan.batch.count, plan.grain))
        if n >= LEAST_SHARED and plan.batch.count % threads and plan.batch.count < 4 * threads:
            plan.threads_per_matrix, plan.matrices_in_flight = threads, 1
        apart = plan.batch.stride[plan.batch.rank - 1][0]
        if plan.threads_per_matrix == 1 and apart == n * n * source.itemsize <= MOST_COMING_BYTES:
            plan.to_coming = apart
        self.scratch_bytes = int(plan.slot_bytes) * plan.matrices_in_flight
        self.body, self.plan = run_determinants, plan
