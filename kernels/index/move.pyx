"""Gather and scatter: elements move between a table and values, by positions.

Threads share only the axes that step through the table itself, so no two reach one element of it,
and each element takes its values in row-major order.
"""

from libc.string cimport memcpy, memset

from ..dtypes cimport BOOL, COMPLEX128, COMPLEX64, DType, FLOAT32, FLOAT64, size_of
from ..iterate.walk cimport Cursor, Nest, by_stride, fill_nest, in_pieces, merged, seek, step
from ..platform cimport ceil_div, f32, f64, i64, round_up, u8, u16, u32, u64
from ..runtime.pool cimport parallel_for, useful_threads
from ..runtime.program cimport Kernel
from ..runtime.routine cimport Outcome

cdef extern from *:
    """
    #undef CYTHON_INLINE
    #define CYTHON_INLINE __attribute__((always_inline)) inline
    """  # so that each action and type has a loop of its own

cdef enum:
    PIECE = 1 << 13  # elements of one task: a few microseconds
    LINE = 64  # elements: threads that share a row of the table then share few cache lines

cdef enum:  # the operands
    TABLE
    POSITIONS
    VALUES
    OUTCOME

cdef enum Action:
    GATHER
    REPLACE
    ADD
    MULTIPLY
    LARGEST
    EITHER
    BOTH
    MULTIPLY_COMPLEX

cdef dict ACTIONS = {
    "gather": GATHER, "replace": REPLACE, "add": ADD, "multiply": MULTIPLY, "largest": LARGEST,
}

ctypedef fused part:
    u8
    u16
    u32
    u64
    i64
    f32
    f64

cdef struct Row:  # the innermost axis. Its strides are in bytes.
    Py_ssize_t table_stride
    Py_ssize_t position_stride
    Py_ssize_t value_stride
    Py_ssize_t scale  # bytes of the table for each unit of a position
    u64 bound

cdef struct Plan:
    Nest shared  # its last axis counts pieces of the row
    Nest in_order
    Row row
    Py_ssize_t length
    Py_ssize_t piece
    Py_ssize_t grain
    Action action
    DType dtype
    int threads

cdef struct Run:
    const Plan* plan
    char** operands
    bint only_tells  # which bytes of the table it uses


cdef inline void act(Action action, part* entry, part* value, int parts) noexcept nogil:
    cdef part real
    cdef int i
    if action == MULTIPLY_COMPLEX:
        real = entry[0] * value[0] - entry[1] * value[1]
        entry[1] = entry[0] * value[1] + entry[1] * value[0]
        entry[0] = real
        return
    for i in range(parts):
        if action == GATHER:
            value[i] = entry[i]
        elif action == REPLACE:
            entry[i] = value[i]
        elif action == ADD:
            entry[i] += value[i]
        elif action == MULTIPLY:
            entry[i] *= value[i]
        elif action == LARGEST:
            entry[i] = value[i] if (value[i] > entry[i]) | (value[i] != value[i]) else entry[i]
        elif action == EITHER:
            entry[i] = entry[i] != 0 or value[i] != 0
        else:
            entry[i] = entry[i] != 0 and value[i] != 0


cdef inline void move_row(Action action, Row row, part* entries, const char* positions,
                          char* values, Py_ssize_t count, int parts) noexcept nogil:
    """An element is `parts` numbers. A position out of bounds gathers 0 and scatters nothing."""
    cdef Py_ssize_t i, size = parts * sizeof(part)
    cdef char* table = <char*>entries
    cdef u64 position = (<const i64*>positions)[0]
    if (row.position_stride == 0 and position < row.bound
            and row.table_stride == size and row.value_stride == size):
        table += <i64>position * row.scale
        if action == GATHER:
            memcpy(values, table, count * size)
        elif action == REPLACE:
            memcpy(table, values, count * size)
        else:
            for i in range(count):
                act(action, <part*>table + i * parts, <part*>values + i * parts, parts)
        return
    for i in range(count):
        position = (<const i64*>(positions + i * row.position_stride))[0]
        if position < row.bound:
            act(action, <part*>(table + i * row.table_stride + <i64>position * row.scale),
                <part*>(values + i * row.value_stride), parts)
        elif action == GATHER:
            memset(values + i * row.value_stride, 0, size)


cdef inline void copy_row(Action action, Row row, Py_ssize_t size, char* table,
                          const char* positions, char* values, Py_ssize_t count) noexcept nogil:
    if size == 4:
        move_row(action, row, <u32*>table, positions, values, count, 1)
    elif size == 2:
        move_row(action, row, <u16*>table, positions, values, count, 1)
    elif size == 8:
        move_row(action, row, <u64*>table, positions, values, count, 1)
    elif size == 1:
        move_row(action, row, <u8*>table, positions, values, count, 1)
    else:
        move_row(action, row, <u64*>table, positions, values, count, 2)


cdef inline void combine_row(Action action, Row row, DType dtype, char* table,
                             const char* positions, char* values, Py_ssize_t count) noexcept nogil:
    """Integers wrap, so their signs make no difference."""
    cdef Action for_complex = ADD if action == ADD else MULTIPLY_COMPLEX
    cdef Action for_bools = EITHER if action == ADD else BOTH
    if dtype == FLOAT32:
        move_row(action, row, <f32*>table, positions, values, count, 1)
    elif dtype == FLOAT64:
        move_row(action, row, <f64*>table, positions, values, count, 1)
    elif dtype == COMPLEX64:
        move_row(for_complex, row, <f32*>table, positions, values, count, 2)
    elif dtype == COMPLEX128:
        move_row(for_complex, row, <f64*>table, positions, values, count, 2)
    elif dtype == BOOL:
        move_row(for_bools, row, <u8*>table, positions, values, count, 1)
    elif size_of(dtype) == 8:
        move_row(action, row, <u64*>table, positions, values, count, 1)
    elif size_of(dtype) == 4:
        move_row(action, row, <u32*>table, positions, values, count, 1)
    elif size_of(dtype) == 2:
        move_row(action, row, <u16*>table, positions, values, count, 1)
    else:
        move_row(action, row, <u8*>table, positions, values, count, 1)


cdef void run_row(const Plan* plan, char* table, const char* positions, char* values,
                  Py_ssize_t count) noexcept nogil:
    if plan.action == GATHER:
        copy_row(GATHER, plan.row, size_of(plan.dtype), table, positions, values, count)
    elif plan.action == REPLACE:
        copy_row(REPLACE, plan.row, size_of(plan.dtype), table, positions, values, count)
    elif plan.action == ADD:
        combine_row(ADD, plan.row, plan.dtype, table, positions, values, count)
    elif plan.action == MULTIPLY:
        combine_row(MULTIPLY, plan.row, plan.dtype, table, positions, values, count)
    elif plan.dtype == FLOAT32:
        move_row(LARGEST, plan.row, <f32*>table, positions, values, count, 1)
    elif plan.dtype == FLOAT64:
        move_row(LARGEST, plan.row, <f64*>table, positions, values, count, 1)
    else:
        move_row(LARGEST, plan.row, <i64*>table, positions, values, count, 1)


cdef inline bint takes_one_run(const Plan* plan) noexcept nogil:
    return plan.row.position_stride == 0 and plan.row.table_stride == size_of(plan.dtype)


cdef void tell_of_row(const Plan* plan, char* table, const char* positions, Outcome* outcome,
                      Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t i, together = count if takes_one_run(plan) else 1
    cdef u64 position
    for i in range(count // together):
        position = (<const i64*>(positions + i * plan.row.position_stride))[0]
        if position < plan.row.bound:
            outcome.picked(outcome.listener,
                           table + i * plan.row.table_stride + <i64>position * plan.row.scale,
                           together * size_of(plan.dtype))


cdef void run_tasks(void* context, Py_ssize_t begin, Py_ssize_t end, int _slot) noexcept nogil:
    cdef Run* run = <Run*>context
    cdef const Plan* plan = run.plan
    cdef Py_ssize_t count, _task, _row
    cdef Cursor task, row
    cdef char* table
    cdef const char* positions
    seek(&plan.shared, begin, &task)
    seek(&plan.in_order, 0, &row)  # to which each whole walk comes back
    for _task in range(begin, end):
        count = min(plan.piece, plan.length - task.index[plan.shared.rank - 1] * plan.piece)
        for _row in range(plan.in_order.count):
            table = run.operands[TABLE] + task.offset[TABLE] + row.offset[TABLE]
            positions = run.operands[POSITIONS] + task.offset[POSITIONS] + row.offset[POSITIONS]
            if run.only_tells:
                tell_of_row(plan, table, positions, <Outcome*>run.operands[OUTCOME], count)
            else:
                run_row(plan, table, positions,
                        run.operands[VALUES] + task.offset[VALUES] + row.offset[VALUES], count)
            step(&plan.in_order, &row)
        step(&plan.shared, &task)


cdef void run_move(const void* own, char** operands) noexcept nogil:
    cdef const Plan* plan = <const Plan*>own
    cdef Outcome* outcome = <Outcome*>operands[OUTCOME]
    cdef Run run = Run(plan, operands, True)
    cdef size_t runs = plan.shared.count * plan.in_order.count
    if outcome.listener and outcome.will_pick(outcome.listener, operands[TABLE],
                                              plan.action != GATHER,
                                              runs if takes_one_run(plan) else runs * plan.piece):
        run_tasks(&run, 0, plan.shared.count, 0)
    run.only_tells = False
    parallel_for(run_tasks, &run, plan.shared.count, plan.grain, plan.threads)


cdef class Move(Kernel):
    """Operands: a table, int64 positions and values, as views of one shape, which is not empty.

    A value goes with the table's element that lies `scale` bytes times its position further on.
    `action` is "gather", or else how values change the table, which must not overlap itself:
    "replace", "add", "multiply" or "largest". Only the first takes halves. The last takes float32,
    float64 and int64, and keeps a NaN.
    """

    cdef Plan own

    def __init__(self, str action, layouts, Py_ssize_t scale, u64 bound, int threads):
        cdef Plan* plan = &self.own
        values, still = layouts[VALUES], (1, 0, 0, 0)
        plan.action, plan.dtype = ACTIONS[action], values.dtype
        axes = list(zip(values.shape, *[layout.byte_strides for layout in layouts]))
        *outer, row = merged(by_stride(axes, VALUES) if plan.action == GATHER else axes) or [still]
        gathers = plan.action == GATHER
        shared = [axis for axis in outer if gathers or axis[1 + TABLE]]
        fill_nest(&plan.in_order, [axis for axis in outer if axis not in shared] or [still], self)
        plan.row, plan.length = Row(row[1], row[2], row[3], scale, bound), row[0]
        self.cost_ns = values.size * (10.0 / row[0] + (1 if row[2] else 0.1 * values.itemsize))
        plan.threads = useful_threads(self.cost_ns, threads)
        if not gathers and not row[1 + TABLE]:
            plan.piece = plan.length
        elif shared or plan.in_order.count == 1:
            plan.piece = min(plan.length, <Py_ssize_t>PIECE)
        else:
            plan.piece = min(plan.length, round_up(ceil_div(plan.length, plan.threads), LINE))
        fill_nest(&plan.shared, [*shared, in_pieces(row, plan.piece)], self)
        plan.grain = max(1, PIECE // (plan.piece * plan.in_order.count))
        self.body, self.plan = run_move, plan
