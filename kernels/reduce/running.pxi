# Running a planned reduction.

cdef struct Result:
    bint is_second  # which of the totals' two arrays it takes
    DType held_type
    DType dtype
    Py_ssize_t stride  # along the panel's kept axis

cdef struct Plan:
    Kind kind
    const Accumulator* accumulator
    DType read_type  # what the accumulator is given
    Py_ssize_t first_size  # of a total's two values
    Py_ssize_t second_size
    int inputs
    int results
    Result result[2]
    Py_ssize_t centre_stride  # along the panel's kept axis
    Py_ssize_t origin[MOST_WALKED]  # where the walk begins in each operand
    Nest tiles  # strides in every operand
    Nest panels  # strides in the inputs
    int tile_axis  # which axis of each nest counts the pieces of the panel's own axis
    int panel_axis
    Py_ssize_t kept  # the extent of the panel's kept axis, and that of a piece of it
    Py_ssize_t kept_piece
    Py_ssize_t reduced  # likewise for its reduced axis
    Py_ssize_t reduced_piece
    bint along  # whether the reduced axis is the panel's inner one
    Panel panel  # a whole one, in the leading input
    bint staged
    const BlockProgram* program  # that stages a panel, unless it only has to be gathered
    bint cached
    Py_ssize_t group  # narrow rows taken as one, a power of two
    Py_ssize_t parts  # into which the panels of a tile are split
    Py_ssize_t part_bytes  # of one part's totals in the workspace
    Py_ssize_t repeats  # the extent of the reduced axes along which no input moves
    Py_ssize_t grain
    Convert convert
    int threads

cdef struct Run:
    const Plan* plan
    char* operands[MOST_WALKED]
    char* partials


cdef inline Totals totals_in(const Plan* plan, Room* first, Room* second) noexcept nogil:
    cdef Totals totals = Totals(plan.kind, plan.read_type, aligned(first), aligned(second))
    if plan.kind == SUM and not plan.second_size:
        totals.second = NULL
    return totals


cdef void take_panel(const Plan* plan, char** addresses, Py_ssize_t kept, Py_ssize_t position,
                     const Totals* totals) noexcept nogil:
    """`addresses` has the panel's first element in each input, and room for one address more."""
    cdef Room staging
    cdef Py_ssize_t reduced = min(plan.reduced_piece, plan.reduced - position)
    cdef Py_ssize_t size = size_of(plan.read_type)
    cdef Rows rows = Rows(addresses[0], kept if plan.along else reduced,
                          reduced if plan.along else kept, plan.panel.row_stride, position,
                          plan.group, plan.cached)
    if plan.program:
        addresses[plan.inputs] = aligned(&staging)
        run_block(plan.program, addresses, rows.count, rows.length)
        rows.start, rows.stride = aligned(&staging), plan.panel.length * size
    elif plan.staged:
        gather(rows.start, Panel(rows.count, rows.length, rows.stride, plan.panel.stride), size,
               aligned(&staging))
        rows.start, rows.stride = aligned(&staging), rows.length * size
    if plan.along:
        plan.accumulator.along(totals, &rows)
    elif plan.group == 1:
        plan.accumulator.down(totals, &rows)
    else:
        rows.count = reduced // plan.group
        rows.length, rows.stride = kept * plan.group, rows.stride * plan.group
        plan.accumulator.down(totals, &rows)
        rows.start += rows.count * rows.stride
        rows.position += rows.count * plan.group
        rows.count, rows.length = 1, reduced % plan.group * kept
        plan.accumulator.down(totals, &rows)


cdef void take_part(const Run* run, const Cursor* tile, Py_ssize_t kept, Py_ssize_t part,
                    const Totals* totals) noexcept nogil:
    cdef const Plan* plan = run.plan
    cdef Py_ssize_t share = plan.panels.count // plan.parts, extra = plan.panels.count % plan.parts
    cdef Py_ssize_t width, group = plan.group, count = share + (part < extra)
    cdef char* addresses[MOST_WALKED]
    cdef Partials upper
    cdef Cursor at
    cdef int index
    plan.accumulator.start(totals, kept * group)
    if plan.kind == SUM_OF_CENTRED_SQUARES:
        index = plan.tiles.operands - 1
        gather(run.operands[index] + tile.offset[index], Panel(group, kept, 0, plan.centre_stride),
               sizeof(float), totals.second)
    seek(&plan.panels, part * share + min(part, extra), &at)
    for _ in range(count):
        for index in range(plan.inputs):
            addresses[index] = run.operands[index] + tile.offset[index] + at.offset[index]
        take_panel(plan, addresses, kept, at.index[plan.panel_axis] * plan.reduced_piece, totals)
        step(&plan.panels, &at)
    while group > 1:
        group //= 2
        width = kept * group
        upper = Partials(totals.first + width * plan.first_size,
                         totals.second + width * plan.second_size, 1, width, 0, group)
        plan.accumulator.merge(totals, &upper)


cdef void write_results(const Run* run, const Cursor* tile, Py_ssize_t kept,
                        const Totals* totals) noexcept nogil:
    cdef const Plan* plan = run.plan
    cdef const Result* result
    cdef char* held
    cdef char* target
    cdef Room room
    cdef Panel goal
    cdef int index
    plan.accumulator.finish(totals, kept, plan.repeats)
    for index in range(plan.results):
        result = &plan.result[index]
        held = totals.second if result.is_second else totals.first
        target = run.operands[plan.inputs + index] + tile.offset[plan.inputs + index]
        goal = Panel(1, kept, 0, result.stride)
        if is_dense(goal, size_of(result.dtype)):
            plan.convert(held, result.held_type, target, result.dtype, kept)
        else:
            plan.convert(held, result.held_type, aligned(&room), result.dtype, kept)
            scatter(aligned(&room), size_of(result.dtype), target, goal)


cdef inline Py_ssize_t kept_in(const Plan* plan, const Cursor* tile) noexcept nogil:
    return min(plan.kept_piece, plan.kept - tile.index[plan.tile_axis] * plan.kept_piece)


cdef void reduce_tiles(void* context, Py_ssize_t begin, Py_ssize_t end, int _slot) noexcept nogil:
    """Tasks run through the tiles of part 0, then of part 1, which is their order in memory."""
    cdef const Run* run = <const Run*>context
    cdef const Plan* plan = run.plan
    cdef Room first, second
    cdef Totals totals = totals_in(plan, &first, &second)
    cdef Py_ssize_t kept, part = begin // plan.tiles.count, tile = begin % plan.tiles.count
    cdef char* partial
    cdef Cursor at
    seek(&plan.tiles, tile, &at)
    for _ in range(begin, end):
        kept = kept_in(plan, &at)
        take_part(run, &at, kept, part, &totals)
        if plan.parts == 1:
            write_results(run, &at, kept, &totals)
        else:
            partial = run.partials + (tile * plan.parts + part) * plan.part_bytes
            memcpy(partial, totals.first, kept * plan.first_size)
            if plan.second_size:
                memcpy(partial + kept * plan.first_size, totals.second, kept * plan.second_size)
        step(&plan.tiles, &at)
        tile += 1
        if tile == plan.tiles.count:
            tile, part = 0, part + 1


cdef void join_parts(void* context, Py_ssize_t begin, Py_ssize_t end, int _slot) noexcept nogil:
    cdef const Run* run = <const Run*>context
    cdef const Plan* plan = run.plan
    cdef Room first, second
    cdef Totals totals = totals_in(plan, &first, &second)
    cdef Partials parts = Partials(NULL, NULL, plan.parts, 0, plan.part_bytes, 0)
    cdef Py_ssize_t tile
    cdef Cursor at
    for tile in range(begin, end):
        seek(&plan.tiles, tile, &at)
        parts.length = kept_in(plan, &at)
        parts.first = run.partials + tile * plan.parts * plan.part_bytes
        parts.second = parts.first + parts.length * plan.first_size
        plan.accumulator.start(&totals, parts.length)
        plan.accumulator.merge(&totals, &parts)
        write_results(run, &at, parts.length, &totals)


cdef void run_reduction(const void* own, char** operands) noexcept nogil:
    cdef const Plan* plan = <const Plan*>own
    cdef Py_ssize_t tasks = plan.tiles.count * plan.parts
    cdef int index
    cdef Run run
    run.plan = plan
    for index in range(plan.tiles.operands):
        run.operands[index] = operands[index] + plan.origin[index]
    run.partials = operands[plan.tiles.operands] if plan.parts > 1 else NULL
    parallel_for(reduce_tiles, &run, tasks, plan.grain, plan.threads)
    if plan.parts > 1:
        parallel_for(join_parts, &run, plan.tiles.count, 1,
                     useful_threads(0.03 * tasks * plan.part_bytes, plan.threads))
