"""Matrix products, whose batch, rows, columns and depth may each be any number of strided axes.

A task makes one block of one result from start to finish, so threads share nothing. It packs the
right matrix into strips that stay in the second-level cache, and passes panels of the left one over
them. Those and the sums go through scratch unless they are plain float32. A result of a few rows
leaves the right matrix where it lies.
"""

from ..dtypes cimport DType, FLOAT32, size_of
from ..iterate.walk cimport Cursor, Nest, entry_of, fill_nest, merged, seek, step
from ..platform cimport ceil_div, f32, prefetch, round_up
from ..runtime.pool cimport parallel_for, useful_threads
from ..runtime.program cimport Kernel
from .blocks cimport (
    DEPTH, FEW_ROWS, LANES, LONGEST_SPAN, MOST_JOINED, SPILL, Axes, Block, BlockLoops, Factors,
    Floats, Skinny, Span, ease_of, in_strips, inner_stride, joined, lies_in_rows, row_major,
    transposed,
)

import math

cdef enum:
    LEFT, RIGHT, TARGET, ADDEND

cdef enum:
    # These suit a second-level cache of 512 KiB or more, and change no result.
    PANEL = 16  # rows
    BLOCK_ROWS = 1024
    BLOCK_COLUMNS = 384
    LEFT_STEP = DEPTH + SPILL
    FEW_STEP = LONGEST_SPAN + SPILL
    CACHE_LINE = 64
    PAGE = 4096
    SLOW_FMA = 20  # how many times as long the generic target takes

cdef struct Matrix:
    int operand
    DType dtype
    Axes rows
    Axes columns

cdef struct Plan:
    Nest batch  # strides by operand
    Matrix matrices[4]
    int operands
    Py_ssize_t rows, columns, depth
    Py_ssize_t block_rows, block_columns, row_blocks, column_blocks
    Py_ssize_t reach  # the depth that is packed, or for a skinny product read, at once
    Skinny skinny  # NULL for a packed product
    bint left_in_place, totals_in_place
    Py_ssize_t step  # of the totals and the spare panel
    Py_ssize_t packed_floats  # for DEPTH rows of the right matrix
    Py_ssize_t spare_at, totals_at, packed_at, slot_floats  # after a panel of the left matrix
    Py_ssize_t grain
    int threads
    const BlockLoops* loops

cdef struct Run:
    const Plan* plan
    char** operands

cdef struct Task:
    const Plan* plan
    char* origins[4]  # by matrix
    float* scratch
    Py_ssize_t row, rows, column, columns


cdef inline Block block_of(const Task* task, int which, Py_ssize_t row, Py_ssize_t rows,
                           Py_ssize_t column, Py_ssize_t columns) noexcept nogil:
    cdef const Matrix* matrix = &task.plan.matrices[which]
    return Block(task.origins[which], matrix.dtype, Span(&matrix.rows, row, rows),
                 Span(&matrix.columns, column, columns))


cdef inline Floats totals_at(const Task* task, Py_ssize_t place) noexcept nogil:
    return row_major(task.plan.loops, task.scratch + place, task.plan.step)


cdef void finish(const Task* task, Floats totals, Py_ssize_t row, Py_ssize_t rows) noexcept nogil:
    cdef const BlockLoops* loops = task.plan.loops
    cdef Floats spare = totals_at(task, task.plan.spare_at)
    cdef Block block
    if task.plan.operands > ADDEND:
        block = block_of(task, ADDEND, row, rows, task.column, task.columns)
        loops.read(&block, spare)
        loops.add(spare, totals, rows, task.columns)
    if not task.plan.totals_in_place:
        block = block_of(task, TARGET, row, rows, task.column, task.columns)
        loops.write(totals, &block)


cdef Factors left_panel(const Task* task, Py_ssize_t row, Py_ssize_t rows, Py_ssize_t begin,
                        Py_ssize_t depth) noexcept nogil:
    """Copied in the direction in which it lies, since the micro-kernel takes either."""
    cdef const BlockLoops* loops = task.plan.loops
    cdef Block block = block_of(task, LEFT, row, rows, begin, depth)
    cdef Py_ssize_t stride = inner_stride(block.rows.axes)
    if task.plan.left_in_place:
        return Factors(<const f32*>(block.origin + row * stride) + begin, rows, depth,
                       stride // <Py_ssize_t>sizeof(float), 1)
    if lies_in_rows(block.rows.axes, block.columns.axes, block.dtype):
        loops.read(&block, row_major(loops, task.scratch, LEFT_STEP))
        return Factors(task.scratch, rows, depth, LEFT_STEP, 1)
    block = transposed(block)
    loops.read(&block, row_major(loops, task.scratch, PANEL))
    return Factors(task.scratch, rows, depth, 1, PANEL)


cdef inline Floats packed_part(const Task* task, Py_ssize_t part) noexcept nogil:
    cdef const Plan* plan = task.plan
    return in_strips(plan.loops, task.scratch + plan.packed_at + part * plan.packed_floats,
                     min(plan.depth, <Py_ssize_t>DEPTH))


cdef struct Coming:  # a block that will soon be wanted, as dense runs of bytes
    const char* run
    Py_ssize_t stride, size, runs
    Py_ssize_t share  # runs that are asked for at a time


cdef inline Coming coming(Block block, Py_ssize_t turns) noexcept nogil:
    """It has no runs unless it is a plain matrix."""
    cdef Py_ssize_t size = size_of(block.dtype)
    if inner_stride(block.columns.axes) != size:
        block = transposed(block)
    cdef Py_ssize_t stride = inner_stride(block.rows.axes)
    if (block.rows.axes.rank > 1 or block.columns.axes.rank > 1 or block.columns.count <= 0
            or inner_stride(block.columns.axes) != size):
        return Coming(NULL, 0, 0, 0, 0)
    return Coming(block.origin + block.rows.begin * stride + block.columns.begin * size, stride,
                  block.columns.count * size, block.rows.count, ceil_div(block.rows.count, turns))


cdef inline void ask_for_some(Coming* block) noexcept nogil:
    cdef Py_ssize_t line
    for _ in range(min(block.share, block.runs)):
        for line in range(ceil_div(block.size, CACHE_LINE)):
            prefetch(block.run, line * CACHE_LINE)
        block.run, block.runs = block.run + block.stride, block.runs - 1


cdef void multiply_panel(const Task* task, Py_ssize_t row, Py_ssize_t begin, Py_ssize_t end,
                         Floats totals) noexcept nogil:
    """Between strips it asks for what comes next, so that memory works while it computes."""
    cdef const Plan* plan = task.plan
    cdef Py_ssize_t part, strip, at, depth, column, width = plan.loops.strip
    cdef Py_ssize_t parts = ceil_div(end - begin, DEPTH), strips = ceil_div(task.columns, width)
    cdef Py_ssize_t rest = task.row + task.rows - row, rows = min(rest, PANEL)
    cdef Coming next_left, target = Coming(NULL, 0, 0, 0, 0)
    cdef Block block
    cdef Factors left
    cdef Floats right
    if end == plan.depth and not plan.totals_in_place:
        target = coming(block_of(task, TARGET, row, rows, task.column, task.columns),
                        parts * strips)
    for part in range(parts):
        at = begin + part * DEPTH
        depth, right = min(end - at, DEPTH), packed_part(task, part)
        left = left_panel(task, row, rows, at, depth)
        if part + 1 < parts:
            block = block_of(task, LEFT, row, rows, at + DEPTH, min(end - at - DEPTH, DEPTH))
        else:
            block = block_of(task, LEFT, row + rows, min(rest - rows, PANEL), begin,
                             min(end - begin, DEPTH))
        next_left = coming(block, strips)
        for strip in range(strips):
            column = strip * width
            ask_for_some(&next_left)
            ask_for_some(&target)
            plan.loops.multiply(&left, right, min(task.columns - column, width),
                                Floats(totals.data + column, totals.step, width), at > 0)
            right.data += right.strip_step
    if end == plan.depth:
        finish(task, totals, row, rows)


cdef void multiply_packed(const Task* task, Py_ssize_t begin, Py_ssize_t end) noexcept nogil:
    """Add terms [begin, end) to the task's block, and finish it if they are the last."""
    cdef const Plan* plan = task.plan
    cdef Py_ssize_t part, panel, at, row, stride = inner_stride(&plan.matrices[TARGET].rows)
    cdef Py_ssize_t kept = PANEL * plan.step if plan.depth > plan.reach else 0
    cdef Block block
    cdef Floats totals
    for part in range(ceil_div(end - begin, DEPTH)):
        at = begin + part * DEPTH
        block = block_of(task, RIGHT, at, min(end - at, DEPTH), task.column, task.columns)
        plan.loops.read(&block, packed_part(task, part))
    for panel in range(ceil_div(task.rows, PANEL)):
        row, totals = task.row + panel * PANEL, totals_at(task, plan.totals_at + panel * kept)
        if plan.totals_in_place:
            totals.data = <float*>(task.origins[TARGET] + row * stride) + task.column
            totals.step = stride // <Py_ssize_t>sizeof(float)
        multiply_panel(task, row, begin, end, totals)


cdef void multiply_skinny(const Task* task, Py_ssize_t begin, Py_ssize_t end) noexcept nogil:
    """As `multiply_packed`."""
    cdef const Plan* plan = task.plan
    cdef Floats totals = totals_at(task, plan.totals_at), spare = totals_at(task, plan.spare_at)
    cdef Factors left = Factors(task.scratch, task.rows, end - begin, FEW_STEP, 1)
    cdef Block block = block_of(task, LEFT, 0, task.rows, begin, end - begin)
    plan.loops.read(&block, row_major(plan.loops, task.scratch, FEW_STEP))
    block = block_of(task, RIGHT, begin, end - begin, task.column, task.columns)
    plan.skinny(&left, &block, spare if begin else totals)
    if begin:
        plan.loops.add(spare, totals, task.rows, task.columns)
    if end == plan.depth:
        finish(task, totals, 0, task.rows)


cdef void do_tasks(void* context, Py_ssize_t first, Py_ssize_t end, int slot) noexcept nogil:
    cdef Run* run = <Run*>context
    cdef const Plan* plan = run.plan
    cdef Py_ssize_t begin, blocks = plan.row_blocks * plan.column_blocks, block = first % blocks
    cdef int which, operand
    cdef Cursor at
    cdef Task task
    task.plan, task.scratch = plan, <float*>run.operands[plan.operands] + slot * plan.slot_floats
    seek(&plan.batch, first // blocks, &at)
    for _ in range(first, end):
        for which in range(plan.operands):
            operand = plan.matrices[which].operand
            task.origins[which] = run.operands[operand] + at.offset[operand]
        task.row = block // plan.column_blocks * plan.block_rows
        task.column = block % plan.column_blocks * plan.block_columns
        task.rows = min(plan.block_rows, plan.rows - task.row)
        task.columns = min(plan.block_columns, plan.columns - task.column)
        begin = 0
        while begin < plan.depth:
            if plan.skinny:
                multiply_skinny(&task, begin, min(begin + plan.reach, plan.depth))
            else:
                multiply_packed(&task, begin, min(begin + plan.reach, plan.depth))
            begin += plan.reach
        block += 1
        if block == blocks:
            block = 0
            step(&plan.batch, &at)


cdef void run_product(const void* own, char** operands) noexcept nogil:
    cdef const Plan* plan = <const Plan*>own
    cdef Run run = Run(plan, operands)
    parallel_for(do_tasks, &run, plan.batch.count * plan.row_blocks * plan.column_blocks,
                 plan.grain, plan.threads)


cdef Axes axes_of(list axes, int operand) except *:
    return joined(merged([(axis[0], axis[1 + operand]) for axis in axes]))


cdef Py_ssize_t count_of(list axes) except -1:
    return math.prod([axis[0] for axis in axes])


cdef list sides_of(list rows, list columns, list depth):
    """Each operand's axes down and across."""
    return [(rows, depth), (depth, columns), (rows, columns), (rows, columns)]


cdef void transpose_plan(Plan* plan) noexcept:
    """Make the transpose of the result, from the transposed factors in the other order."""
    cdef Matrix held
    cdef int which
    for which in range(plan.operands):
        held = plan.matrices[which]
        plan.matrices[which].rows, plan.matrices[which].columns = held.columns, held.rows
    held = plan.matrices[LEFT]
    plan.matrices[LEFT] = plan.matrices[RIGHT]
    plan.matrices[RIGHT] = held
    plan.rows, plan.columns = plan.columns, plan.rows


cdef double moving_cycles(const Matrix* matrix, bint keeps_direction) noexcept:
    """For each element of a matrix that is copied to or from scratch."""
    cdef Py_ssize_t along = ease_of(&matrix.columns, matrix.dtype)
    cdef Py_ssize_t down = ease_of(&matrix.rows, matrix.dtype)
    return 16.0 / max(along, down) + (0.25 if down > along and not keeps_direction else 0)


cdef bint is_plain(const Matrix* matrix) noexcept:
    """Whether it lies as the micro-kernel takes it."""
    return (matrix.dtype == FLOAT32 and matrix.rows.rank == matrix.columns.rank == 1
            and inner_stride(&matrix.columns) == size_of(FLOAT32))


cdef bint uses_left_in_place(const Plan* plan) noexcept:
    """Rows that are whole pages apart evict each other, which is worth a copy if they meet more
    than two strips."""
    cdef const Matrix* left = &plan.matrices[LEFT]
    return is_plain(left) and (inner_stride(&left.rows) % PAGE != 0
                               or plan.columns <= 2 * plan.loops.strip)


cdef bint adds_in_target(const Plan* plan) noexcept:
    return is_plain(&plan.matrices[TARGET]) and plan.columns % plan.loops.width == 0


cdef double packed_cycles(const Plan* plan) noexcept:
    cdef double rows = plan.rows, columns = plan.columns, depth = plan.depth
    cdef double cycles = rows * depth * ceil_div(plan.columns, plan.loops.width) / 2
    cycles += (depth * columns * ceil_div(plan.rows, BLOCK_ROWS)
               * moving_cycles(&plan.matrices[RIGHT], False))
    if not uses_left_in_place(plan):
        cycles += (rows * depth * ceil_div(plan.columns, BLOCK_COLUMNS)
                   * moving_cycles(&plan.matrices[LEFT], True))
    if not adds_in_target(plan):
        cycles += rows * columns * moving_cycles(&plan.matrices[TARGET], False)
    return cycles


cdef double choose_path(Plan* plan) noexcept:
    """Return the cycles that one product takes. Only `dots` adds in an order of its own, so only
    the choice of that must not depend on the CPU target or on the layout of the result."""
    cdef const Matrix* right = &plan.matrices[RIGHT]
    cdef double cycles
    if min(plan.rows, plan.columns) <= FEW_ROWS:
        if plan.columns < plan.rows:
            transpose_plan(plan)
        plan.skinny, plan.reach = plan.loops.combine_rows, DEPTH
        if plan.depth >= LANES and not lies_in_rows(&right.rows, &right.columns, right.dtype):
            plan.skinny, plan.reach = plan.loops.dots, LONGEST_SPAN
        return <double>plan.depth * plan.columns * (moving_cycles(right, True) + plan.rows / 16.0)
    cycles = packed_cycles(plan)
    transpose_plan(plan)
    if packed_cycles(plan) >= cycles:
        transpose_plan(plan)
    return packed_cycles(plan)


cdef void cut_into_blocks(Plan* plan) noexcept:
    """As few as the caches allow, then more until the threads get equal shares."""
    cdef Py_ssize_t tasks, unit = LANES if plan.skinny else plan.loops.strip
    cdef Py_ssize_t down = ceil_div(plan.rows, BLOCK_ROWS)
    cdef Py_ssize_t across = ceil_div(plan.columns, LONGEST_SPAN if plan.skinny else BLOCK_COLUMNS)
    while True:
        plan.block_rows = round_up(ceil_div(plan.rows, down), PANEL)
        plan.block_columns = round_up(ceil_div(plan.columns, across), unit)
        plan.row_blocks = ceil_div(plan.rows, plan.block_rows)
        plan.column_blocks = ceil_div(plan.columns, plan.block_columns)
        tasks = plan.batch.count * plan.row_blocks * plan.column_blocks
        if tasks % plan.threads == 0 or tasks >= 8 * plan.threads:
            return
        if plan.block_columns > unit and 2 * plan.block_columns > plan.block_rows:
            across += 1
        elif plan.block_rows > PANEL:
            down += 1
        else:
            return


cdef void lay_out_scratch(Plan* plan) noexcept:
    cdef Py_ssize_t parts = 0, kept_rows = PANEL, strips = plan.block_columns // plan.loops.strip
    plan.step = round_up(plan.block_columns, LANES) + SPILL
    plan.spare_at = FEW_ROWS * FEW_STEP if plan.skinny else PANEL * LEFT_STEP
    if not plan.skinny:
        parts = min(BLOCK_COLUMNS // plan.block_columns, ceil_div(plan.depth, DEPTH))
        plan.reach = parts * DEPTH
        plan.packed_floats = round_up(
            strips * in_strips(plan.loops, NULL, min(plan.depth, DEPTH)).strip_step, LANES)
        plan.left_in_place, plan.totals_in_place = uses_left_in_place(plan), adds_in_target(plan)
        if plan.depth > plan.reach and not plan.totals_in_place:
            kept_rows = plan.block_rows
    plan.totals_at = plan.spare_at + PANEL * plan.step
    plan.packed_at = plan.totals_at + kept_rows * plan.step
    plan.slot_floats = plan.packed_at + parts * plan.packed_floats


cdef class Product(Kernel):
    """Operands (left, right, target) or (left, right, target, addend), of `dtypes`.

    An axis is its extent, which is not 0, and its stride in bytes in each operand. Axes come
    outermost first. The target is apart from the other operands and from itself.
    """

    cdef Plan own

    def __init__(self, dtypes, list batch, list rows, list columns, list depth, str isa,
                 int threads):
        cdef Plan* plan = &self.own
        plan.loops = <const BlockLoops*>entry_of("linalg", "blocks_f32", isa)
        plan.operands = len(dtypes)
        fill_nest(&plan.batch, merged(batch) or [(1, *[0] * plan.operands)], self)
        plan.rows, plan.columns, plan.depth = count_of(rows), count_of(columns), count_of(depth)
        for operand, dtype in enumerate(dtypes):
            down, across = sides_of(rows, columns, depth)[operand]
            plan.matrices[operand] = Matrix(operand, dtype, axes_of(down, operand),
                                            axes_of(across, operand))
        cdef double each_ns = 100 + choose_path(plan) / 3
        if isa == "generic":
            each_ns *= SLOW_FMA
        self.cost_ns = each_ns * plan.batch.count
        plan.threads = useful_threads(self.cost_ns, threads)
        cut_into_blocks(plan)
        lay_out_scratch(plan)
        cdef Py_ssize_t blocks = plan.row_blocks * plan.column_blocks
        plan.grain = 1 + <Py_ssize_t>(5_000.0 * blocks / each_ns)
        plan.threads = min(plan.threads, ceil_div(plan.batch.count * blocks, plan.grain))
        self.scratch_bytes = plan.threads * plan.slot_floats * sizeof(float)
        self.body, self.plan = run_product, plan


include "small_products.pxi"
