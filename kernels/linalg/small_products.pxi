# A batch of matrices that are too small to fill vectors. Each matrix gets a lane, so a tensor is
# read as one matrix, which has a row for each entry and a column for each member of the batch.

cdef enum:
    ABREAST = 4 * LANES  # members of the batch in a task
    LANE_STEP = ABREAST + SPILL

cdef struct SmallPlan:
    Matrix matrices[4]
    int operands
    Py_ssize_t entries[4]  # by matrix
    Py_ssize_t places[4]  # in scratch
    Py_ssize_t members, rows, columns, depth
    Py_ssize_t slot_floats
    int threads
    const BlockLoops* loops

cdef struct SmallRun:
    const SmallPlan* plan
    char** operands


cdef void do_small_tasks(void* context, Py_ssize_t first, Py_ssize_t end, int slot) noexcept nogil:
    cdef const SmallPlan* plan = (<SmallRun*>context).plan
    cdef char** operands = (<SmallRun*>context).operands
    cdef float* scratch = <float*>operands[plan.operands] + slot * plan.slot_floats
    cdef const Matrix* matrix
    cdef Block blocks[4]
    cdef Floats lanes[4]
    cdef Py_ssize_t task, count
    cdef int which
    for task in range(first, end):
        count = min(plan.members - task * ABREAST, ABREAST)
        for which in range(plan.operands):
            matrix = &plan.matrices[which]
            blocks[which] = Block(operands[which], matrix.dtype,
                                  Span(&matrix.rows, 0, plan.entries[which]),
                                  Span(&matrix.columns, task * ABREAST, count))
            lanes[which] = row_major(plan.loops, scratch + plan.places[which], LANE_STEP)
            if which != TARGET:
                plan.loops.read(&blocks[which], lanes[which])
        plan.loops.multiply_lanes(lanes, plan.rows, plan.depth, plan.columns, count)
        if plan.operands > ADDEND:
            plan.loops.add(lanes[<int>ADDEND], lanes[<int>TARGET], plan.entries[<int>TARGET], count)
        plan.loops.write(lanes[<int>TARGET], &blocks[<int>TARGET])


cdef void run_small_products(const void* own, char** operands) noexcept nogil:
    cdef const SmallPlan* plan = <const SmallPlan*>own
    cdef SmallRun run = SmallRun(plan, operands)
    parallel_for(do_small_tasks, &run, ceil_div(plan.members, ABREAST), 4, plan.threads)


def are_small(list batch, list rows, list columns, list depth):
    """Whether SmallProducts can take these axes, and is the quicker."""
    entries = [down + across for down, across in sides_of(rows, columns, depth)[:ADDEND]]
    for axes in [batch, *entries]:
        if sum([axis[0] > 1 for axis in axes]) > MOST_JOINED:
            return False
    sizes = [count_of(axes) for axes in entries]
    return count_of(batch) >= LANES and max(sizes) <= DEPTH and sum(sizes) <= 2 * DEPTH


cdef class SmallProducts(Kernel):
    """As Product, for axes that `are_small`. Terms are added in index order."""

    cdef SmallPlan own

    def __init__(self, dtypes, list batch, list rows, list columns, list depth, str isa,
                 int threads):
        cdef SmallPlan* plan = &self.own
        plan.loops = <const BlockLoops*>entry_of("linalg", "blocks_f32", isa)
        plan.operands = len(dtypes)
        plan.members, plan.rows, plan.columns, plan.depth = [
            count_of(axes) for axes in (batch, rows, columns, depth)
        ]
        for operand, dtype in enumerate(dtypes):
            down, across = sides_of(rows, columns, depth)[operand]
            entries = down + across
            plan.matrices[operand] = Matrix(operand, dtype, axes_of(entries, operand),
                                            axes_of(batch, operand))
            plan.entries[operand], plan.places[operand] = count_of(entries), plan.slot_floats
            plan.slot_floats += round_up(count_of(entries), LANES) * LANE_STEP
        self.cost_ns = plan.members * (plan.slot_floats / (5.0 * LANE_STEP)
                                       + plan.rows * plan.columns * plan.depth / 40.0)
        self.cost_ns *= SLOW_FMA if isa == "generic" else 1
        plan.threads = useful_threads(self.cost_ns, threads)
        self.scratch_bytes = plan.threads * plan.slot_floats * sizeof(float)
        self.body, self.plan = run_small_products, plan
