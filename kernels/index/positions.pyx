"""Kernels that make positions: by counting, from checked indices, and from a mask or its runs."""

from libc.string cimport memcpy, memset

from ..iterate.walk cimport MOST_AXES
from ..platform cimport ceil_div, i32, i64, u8, u64
from ..runtime.pool cimport parallel_for, useful_threads
from ..runtime.program cimport Kernel
from ..runtime.routine cimport Outcome

cdef enum:
    GRAIN = 1 << 14  # elements: a few microseconds
    MOST_BLOCKS = 256  # of a mask, whose counts lie on the stack
    STRETCH = 256  # flags whose true places are listed at a time

ctypedef fused integer:
    i32
    i64

cdef struct Run:
    const void* plan
    char** operands
    void* state


cdef struct Sequence:
    Py_ssize_t count
    int threads


cdef void count_range(void* target, Py_ssize_t begin, Py_ssize_t end, int _slot) noexcept nogil:
    cdef Py_ssize_t i
    for i in range(begin, end):
        (<i64*>target)[i] = i


cdef void run_count(const void* own, char** operands) noexcept nogil:
    cdef const Sequence* plan = <const Sequence*>own
    parallel_for(count_range, operands[0], plan.count, GRAIN, plan.threads)


cdef class Count(Kernel):
    """Fills its operand, which is dense and int64, with 0, 1, 2..."""

    cdef Sequence own

    def __init__(self, Py_ssize_t count, int threads):
        self.cost_ns = 0.3 * count
        self.own = Sequence(count, useful_threads(self.cost_ns, threads))
        self.body, self.plan = run_count, &self.own


cdef struct Numbers:
    Py_ssize_t count
    i64* values


cdef void run_listed(const void* own, char** operands) noexcept nogil:
    cdef const Numbers* plan = <const Numbers*>own
    memcpy(operands[0], plan.values, plan.count * sizeof(i64))


cdef class Listed(Kernel):
    """Fills its operand, which is dense and int64, with numbers that the plan holds."""

    cdef Numbers own

    def __init__(self, numbers):
        self.own = Numbers(len(numbers), <i64*>self.keep(len(numbers) * sizeof(i64)))
        for index, number in enumerate(numbers):
            self.own.values[index] = number
        self.cost_ns = 0.3 * self.own.count
        self.body, self.plan = run_listed, &self.own


cdef struct Limits:
    Py_ssize_t count
    Py_ssize_t itemsize
    i64 low
    i64 high
    const char* complaint


cdef inline void check_all(const Limits* plan, const integer* indices, i64* positions,
                           Outcome* outcome) noexcept nogil:
    cdef i64 index, low = plan.low, high = plan.high
    cdef Py_ssize_t i
    for i in range(plan.count):
        index = indices[i]
        if <u64>index - <u64>low >= <u64>high - <u64>low:
            outcome.complaint, outcome.culprit = plan.complaint, index
            return
        positions[i] = index + (high & index >> 63)


cdef void run_check(const void* own, char** operands) noexcept nogil:
    cdef const Limits* plan = <const Limits*>own
    if plan.itemsize == 4:
        check_all(plan, <const i32*>operands[0], <i64*>operands[1], <Outcome*>operands[2])
    else:
        check_all(plan, <const i64*>operands[0], <i64*>operands[1], <Outcome*>operands[2])


cdef class Check(Kernel):
    """From dense int32 or int64 indices to dense int64 positions: `high` is added to one that is
    negative. The first that is not in [low, high) fails the launch with `complaint`."""

    cdef Limits own
    cdef bytes complaint

    def __init__(self, indices, i64 low, i64 high, str complaint):
        self.complaint = complaint.encode()
        self.own = Limits(indices.size, indices.itemsize, low, high, self.complaint)
        self.cost_ns = 0.6 * indices.size
        self.body, self.plan = run_check, &self.own


cdef void run_runs(const void* own, char** operands) noexcept nogil:
    cdef const u8* flags = <const u8*>operands[0]
    cdef i64* runs = <i64*>operands[1]
    cdef i64* lengths = <i64*>operands[2]
    cdef Py_ssize_t i, last = 0, count = (<const Py_ssize_t*>own)[0]
    runs[0], lengths[0] = 0, 1
    for i in range(1, count):
        last += flags[i] != 0
        runs[i], lengths[last] = last, i + 1  # where it ends, for now
    memset(lengths + last + 1, 0, (count - 1 - last) * sizeof(i64))
    for i in range(last, 0, -1):
        lengths[i] -= lengths[i - 1]


cdef class Runs(Kernel):
    """From dense flags, of which the first and each true one begins a run, to dense int64: the run
    of each flag, and the length of each run followed by zeros."""

    cdef Py_ssize_t count

    def __init__(self, Py_ssize_t count):
        self.count, self.cost_ns = count, 0.6 * count
        self.body, self.plan = run_runs, &self.count


cdef enum Keeping:
    ELEMENTS
    COORDINATES_IN_ROWS
    COORDINATES_IN_COLUMNS

cdef dict KEEPINGS = {"elements": ELEMENTS, "rows": COORDINATES_IN_ROWS,
                      "columns": COORDINATES_IN_COLUMNS}

cdef struct Mask:
    Keeping keeping
    Py_ssize_t count
    Py_ssize_t block
    Py_ssize_t kept_bytes  # for each flag that is true
    int rank
    Py_ssize_t extent[MOST_AXES]
    int threads

cdef struct Tally:
    Py_ssize_t before[MOST_BLOCKS + 1]  # true flags before each block
    Py_ssize_t total


cdef void tally_blocks(void* context, Py_ssize_t begin, Py_ssize_t end, int _slot) noexcept nogil:
    cdef Run* run = <Run*>context
    cdef const Mask* plan = <const Mask*>run.plan
    cdef const u8* flags = <const u8*>run.operands[0]
    cdef Py_ssize_t block, i, count
    for block in range(begin, end):
        count = 0
        for i in range(block * plan.block, min(plan.count, (block + 1) * plan.block)):
            count += flags[i] != 0
        (<Tally*>run.state).before[block + 1] = count


cdef inline void keep_elements(const char* source, const Py_ssize_t* places, Py_ssize_t count,
                               char* target, Py_ssize_t size) noexcept nogil:
    cdef Py_ssize_t i
    for i in range(count):
        memcpy(target + i * size, source + places[i] * size, size)


cdef void keep_coordinates(const Mask* plan, const Py_ssize_t* places, Py_ssize_t count,
                           i64* target, Py_ssize_t step, Py_ssize_t axis_step) noexcept nogil:
    cdef Py_ssize_t coordinates[MOST_AXES]
    cdef Py_ssize_t i, previous = 0
    cdef int axis
    memset(coordinates, 0, plan.rank * sizeof(Py_ssize_t))
    for i in range(count):
        axis = plan.rank - 1
        coordinates[axis] += places[i] - previous
        previous = places[i]
        while coordinates[axis] >= plan.extent[axis]:
            coordinates[axis - 1] += coordinates[axis] // plan.extent[axis]
            coordinates[axis] %= plan.extent[axis]
            axis -= 1
        for axis in range(plan.rank):
            target[i * step + axis * axis_step] = coordinates[axis]


cdef void keep(const Run* run, const Py_ssize_t* places, Py_ssize_t count,
               Py_ssize_t before) noexcept nogil:
    cdef const Mask* plan = <const Mask*>run.plan
    cdef char* target = run.operands[1] + before * plan.kept_bytes
    if plan.keeping == COORDINATES_IN_ROWS:
        keep_coordinates(plan, places, count, <i64*>target, plan.rank, 1)
    elif plan.keeping == COORDINATES_IN_COLUMNS:
        keep_coordinates(plan, places, count, <i64*>run.operands[1] + before, 1,
                         (<Tally*>run.state).total)
    elif plan.kept_bytes == 1:
        keep_elements(run.operands[2], places, count, target, 1)
    elif plan.kept_bytes == 2:
        keep_elements(run.operands[2], places, count, target, 2)
    elif plan.kept_bytes == 4:
        keep_elements(run.operands[2], places, count, target, 4)
    else:
        keep_elements(run.operands[2], places, count, target, plan.kept_bytes)


cdef void keep_blocks(void* context, Py_ssize_t begin, Py_ssize_t end, int _slot) noexcept nogil:
    cdef Run* run = <Run*>context
    cdef const Mask* plan = <const Mask*>run.plan
    cdef const Tally* tally = <const Tally*>run.state
    cdef const u8* flags = <const u8*>run.operands[0]
    cdef Py_ssize_t places[STRETCH]
    cdef u64 eight
    cdef Py_ssize_t i, first, count, before = tally.before[begin]
    cdef Py_ssize_t start = begin * plan.block, stop = min(plan.count, end * plan.block)
    while start < stop and before < tally.before[end]:
        count = 0
        for first in range(start, min(stop, start + STRETCH), 8):
            if first + 8 <= stop:
                memcpy(&eight, flags + first, 8)
                if not eight:
                    continue
            for i in range(first, min(stop, first + 8)):
                places[count] = i
                count += flags[i] != 0
        count = min(count, tally.before[end] - before)  # a race may have changed the flags
        keep(run, places, count, before)
        before += count
        start += STRETCH


cdef void run_compact(const void* own, char** operands) noexcept nogil:
    cdef const Mask* plan = <const Mask*>own
    cdef Py_ssize_t block, blocks = ceil_div(plan.count, plan.block)
    cdef Tally tally
    cdef Run run = Run(plan, operands, &tally)
    parallel_for(tally_blocks, &run, blocks, 1, plan.threads)
    tally.before[0] = 0
    for block in range(blocks):
        tally.before[block + 1] += tally.before[block]
    tally.total = tally.before[blocks]
    parallel_for(keep_blocks, &run, blocks, 1, plan.threads)
    memset(operands[1] + tally.total * plan.kept_bytes, 0,
           (plan.count - tally.total) * plan.kept_bytes)
    (<Outcome*>operands[3 if plan.keeping == ELEMENTS else 2]).count = tally.total


cdef class Compact(Kernel):
    """Keeps something for each true flag, in order, then zeros, and counts them in the outcome.

    The operands are dense: the flags, which have `shape`; the target, with room for all of them;
    and with "elements", the source of those. Otherwise int64 coordinates are kept: a flag's in
    each of the "rows", or in each of the "columns", of a matrix that is no larger than they need.
    """

    cdef Mask own

    def __init__(self, str keeping, tuple shape, Py_ssize_t itemsize, int threads):
        cdef Mask* plan = &self.own
        plan.keeping, plan.rank, plan.count = KEEPINGS[keeping], len(shape), 1
        if plan.rank > MOST_AXES:
            raise RuntimeError(f"a mask of {plan.rank} axes")
        for axis, extent in enumerate(shape):
            plan.extent[axis] = extent
            plan.count *= plan.extent[axis]
        plan.kept_bytes = itemsize * (1 if plan.keeping == ELEMENTS else plan.rank)
        plan.block = max(<Py_ssize_t>GRAIN, ceil_div(plan.count, MOST_BLOCKS))
        self.cost_ns = plan.count * (1 + 0.1 * plan.kept_bytes)
        plan.threads = useful_threads(self.cost_ns, threads)
        self.body, self.plan = run_compact, plan
