"""Softmax, layer norm and RMS norm, and their gradients, one row after another.

Dense rows are used where they lie. Others go through float32 scratch a group at a time, by the
matrix engine's loops, so that a transposed tensor is still read in whole cache lines.
"""

from libc.string cimport memset

from ..dtypes cimport DType, FLOAT32, size_of
from ..iterate.walk cimport entry_of, merged
from ..linalg.blocks cimport (
    LANES, LONGEST_SPAN, SPILL, Axes, Block, BlockLoops, Floats, Span, inner_stride, joined,
    row_major,
)
from ..platform cimport ceil_div, f32, f64, round_up
from ..runtime.pool cimport parallel_for, useful_threads
from ..runtime.program cimport Kernel
from .interface cimport STEP, Line, Row, RowLoop, RowLoops

cdef enum:
    SOURCE, UPSTREAM, TARGET, WEIGHT, BIAS, EPSILON, MEAN, RSTD, WEIGHT_SUMS, BIAS_SUMS
    ROLES

cdef enum:
    MATRICES = TARGET + 1
    GROUP_ROWS = 2 * LANES  # a cache line of halves
    MANY_ROWS = 16 * GROUP_ROWS  # enough to share out in groups of twice that, which read faster

ROLE_NAMES = (
    "source", "upstream", "target", "weight", "bias", "epsilon", "mean", "rstd", "weight_sums",
    "bias_sums",
)
METHOD_NAMES = ("softmax", "log_softmax", "layer_norm", "rms_norm")
SUMS_STEP = STEP

cdef struct Tensor:
    int operand  # -1 if it is absent
    DType dtype
    Axes rows, columns
    bint is_staged
    Py_ssize_t place  # in scratch, if so

cdef struct Plan:
    Tensor tensors[ROLES]
    int operands
    Py_ssize_t rows, length
    Py_ssize_t task_rows, group_rows
    Py_ssize_t step  # of rows in scratch
    Py_ssize_t slot_floats
    int threads
    RowLoop loop
    const BlockLoops* blocks

cdef struct Run:
    const Plan* plan
    char** operands


cdef inline char* address_of(const Run* run, int role) noexcept nogil:
    cdef int operand = run.plan.tensors[role].operand
    return run.operands[operand] if operand >= 0 else NULL


cdef inline Line line_of(const Run* run, int role, Py_ssize_t row, Py_ssize_t in_group,
                         float* scratch) noexcept nogil:
    cdef const Tensor* tensor = &run.plan.tensors[role]
    cdef char* data = address_of(run, role)
    cdef int axis
    if tensor.is_staged:
        return Line(<char*>(scratch + tensor.place + in_group * run.plan.step), FLOAT32, 0)
    if not data:
        return Line(NULL, FLOAT32, 0)
    for axis in range(tensor.rows.rank - 1, 0, -1):
        data += row % tensor.rows.extent[axis] * tensor.rows.stride[axis]
        row //= tensor.rows.extent[axis]
    return Line(data + row * tensor.rows.stride[0], tensor.dtype, inner_stride(&tensor.rows))


cdef void move_group(const Run* run, int role, Py_ssize_t row, Py_ssize_t rows,
                     float* scratch) noexcept nogil:
    """The target out of scratch, or an input into it."""
    cdef const Plan* plan = run.plan
    cdef const Tensor* tensor = &plan.tensors[role]
    cdef Py_ssize_t column = 0
    cdef Floats staged
    cdef Block block
    while tensor.is_staged and column < plan.length:
        block = Block(address_of(run, role), tensor.dtype, Span(&tensor.rows, row, rows),
                      Span(&tensor.columns, column, min(plan.length - column, LONGEST_SPAN)))
        staged = row_major(plan.blocks, scratch + tensor.place + column, plan.step)
        if role == TARGET:
            plan.blocks.write(staged, &block)
        else:
            plan.blocks.read(&block, staged)
        column += LONGEST_SPAN


cdef void do_group(const Run* run, Py_ssize_t first, Py_ssize_t count, Row* row) noexcept nogil:
    cdef f32* means = <f32*>address_of(run, MEAN)
    cdef f32* rstds = <f32*>address_of(run, RSTD)
    cdef bint is_gradient = run.plan.tensors[UPSTREAM].operand >= 0
    cdef Py_ssize_t index
    move_group(run, SOURCE, first, count, row.spare)
    move_group(run, UPSTREAM, first, count, row.spare)
    for index in range(first, first + count):
        row.source = line_of(run, SOURCE, index, index - first, row.spare)
        row.upstream = line_of(run, UPSTREAM, index, index - first, row.spare)
        row.target = line_of(run, TARGET, index, index - first, row.spare)
        if is_gradient:
            row.mean, row.rstd = means[index] if means else 0, rstds[index] if rstds else 0
        run.plan.loop(row)
        if means and not is_gradient:
            means[index] = row.mean
        if rstds and not is_gradient:
            rstds[index] = row.rstd
    move_group(run, TARGET, first, count, row.spare)


cdef inline double* cleared_sums(const Run* run, int role, Py_ssize_t task) noexcept nogil:
    cdef double* sums = <double*>address_of(run, role)
    cdef Py_ssize_t count = round_up(run.plan.length, STEP)
    return <double*>memset(sums + task * count, 0, count * sizeof(double)) if sums else NULL


cdef void do_tasks(void* context, Py_ssize_t begin, Py_ssize_t end, int slot) noexcept nogil:
    cdef const Run* run = <Run*>context
    cdef const Plan* plan = run.plan
    cdef const f64* epsilon = <const f64*>address_of(run, EPSILON)
    cdef Py_ssize_t task, first, last
    cdef Row row
    row.length, row.epsilon = plan.length, epsilon[0] if epsilon else 0
    row.spare = <float*>run.operands[plan.operands] + slot * plan.slot_floats
    row.weight = Line(address_of(run, WEIGHT), plan.tensors[WEIGHT].dtype, 0)
    row.bias = Line(address_of(run, BIAS), plan.tensors[BIAS].dtype, 0)
    for task in range(begin, end):
        row.weight_sums = cleared_sums(run, WEIGHT_SUMS, task)
        row.bias_sums = cleared_sums(run, BIAS_SUMS, task)
        first, last = task * plan.task_rows, min((task + 1) * plan.task_rows, plan.rows)
        while first < last:
            do_group(run, first, min(plan.group_rows, last - first), &row)
            first += plan.group_rows


cdef void run_rows(const void* own, char** operands) noexcept nogil:
    cdef const Plan* plan = <const Plan*>own
    cdef Run run = Run(plan, operands)
    parallel_for(do_tasks, &run, ceil_div(plan.rows, plan.task_rows), 1, plan.threads)


cdef class Rows(Kernel):
    """`tensors` maps roles to the layouts of operands, in their order. With an `upstream` gradient
    the kernel finds the gradient of `method`.

    The source, the upstream gradient and the target have one shape, which is not empty, and their
    rows run along `axes`. The others are dense. Each `summed_rows` rows add up a row of
    `weight_sums` and of `bias_sums`, in float64 and padded to a multiple of SUMS_STEP.
    """

    cdef Plan own

    def __init__(self, str method, dict tensors, axes, Py_ssize_t summed_rows, str isa,
                 int threads):
        cdef Plan* plan = &self.own
        cdef const RowLoops* loops = <const RowLoops*>entry_of("rows", "passes_f32", isa)
        cdef int which = METHOD_NAMES.index(method)
        cdef Tensor* tensor
        plan.blocks = <const BlockLoops*>entry_of("linalg", "blocks_f32", isa)
        plan.loop = loops.gradient[which] if "upstream" in tensors else loops.forward[which]
        plan.operands, plan.rows, plan.length = len(tensors), 1, 1
        for axis, extent in enumerate(tensors["source"].shape):
            if axis in axes:
                plan.length *= extent
            else:
                plan.rows *= extent
        for role in range(ROLES):
            plan.tensors[role].operand = -1
        for operand, (name, layout) in enumerate(tensors.items()):
            role = ROLE_NAMES.index(name)
            tensor = &plan.tensors[<int>role]
            tensor.operand, tensor.dtype = operand, layout.dtype
            if role < MATRICES:
                own = list(enumerate(zip(layout.shape, layout.byte_strides)))
                tensor.rows = joined(merged([each for axis, each in own if axis not in axes]))
                tensor.columns = joined(merged([each for axis, each in own if axis in axes]))
                tensor.is_staged = (tensor.columns.rank > 1
                                    or inner_stride(&tensor.columns) != size_of(tensor.dtype))
        cdef Py_ssize_t group = GROUP_ROWS * (2 if plan.rows >= MANY_ROWS else 1)
        cdef bint stages = self.lay_out_scratch(group)
        cdef double each_ns = (30 + plan.length / 6.0) * (20 if isa == "generic" else 1)
        plan.task_rows = summed_rows or (group if stages else 1 + <Py_ssize_t>(3000 / each_ns))
        plan.group_rows = group if stages else plan.task_rows
        self.cost_ns = each_ns * plan.rows
        plan.threads = min(useful_threads(self.cost_ns, threads),
                           ceil_div(plan.rows, plan.task_rows))
        self.scratch_bytes = plan.threads * plan.slot_floats * sizeof(float)
        self.body, self.plan = run_rows, plan

    cdef bint lay_out_scratch(self, Py_ssize_t group) noexcept:
        """A spare row, then the groups, if there are any. The target's is the source's."""
        cdef Plan* plan = &self.own
        cdef Tensor* tensors = plan.tensors
        plan.slot_floats = plan.step = round_up(plan.length, STEP) + SPILL
        tensors[SOURCE].place = tensors[TARGET].place = plan.slot_floats
        if tensors[SOURCE].is_staged or tensors[TARGET].is_staged:
            plan.slot_floats += group * plan.step
        tensors[UPSTREAM].place = plan.slot_floats
        if tensors[UPSTREAM].is_staged:
            plan.slot_floats += group * plan.step
        return plan.slot_floats > plan.step
