# Phase two: a plan, its memory, and its launch on a stream.

cdef enum:
    PACED_BYTES = 1 << 18  # a full queue of smaller results is no burden


cdef bint spent_executor(const char* call, const Text& site) noexcept nogil:
    return refuse("executor-reused", INVALID, say(
        "{} ({}): executor was spent at {}.\n  {}", call, this_site(), site,
        either(strstr(call, "Destroy") != NULL,
               "Destroy only a repeatable executor or one that never ran, and only once.",
               "Run phase one again, or make the executor repeatable before its first launch.")))


cdef bint null_workspace(const char* call, size_t size) noexcept nogil:
    return fail(NULL_POINTER, say("{}: workspace is null, but its size is {}. Allocate it.", call,
                                  size))


cdef bint is_elsewhere(Job* job, const char* name, Allocation* allocation, Span* span, int mode,
                       Device* device) noexcept nogil:
    """Fails for memory that the device cannot reach."""
    if allocation.is_reserved and not allocation.freed:
        return is_unmapped(job.name, name, allocation, span, mode, device.index, INVALID)
    if allocation.device == device.index or can_reach(device.index, allocation, span):
        return False
    return fail(INVALID, say(
        "{}: {} lies on {}, in {}, but the stream is on device {}. Copy it to that device, or use "
        "another stream.", job.name, name, side_name(allocation.device), described(allocation),
        device.index))


cdef bint report_overlap(Job* job, const Text& problem, size_t about) noexcept nogil:
    return report("overlapping-output", INVALID, say(
        "{} ({}): {}.\n  A card defines no result for this. Give each output element memory of "
        "its own.", job.name, this_site(), problem), about)


cdef bint is_part_of(Job* job, size_t part, size_t whole) noexcept nogil:
    """Whether one operand is the real or the imaginary part of the other."""
    cdef PlannedOperand* inner = &job.plan.operands[part]
    cdef PlannedOperand* outer = &job.plan.operands[whole]
    cdef int64_t offset = <int64_t>job.operands[part] - <int64_t>job.operands[whole]
    return (inner.dtype != outer.dtype and inner.dtype == part_type(<DType>outer.dtype)
            and inner.footprint.order == outer.footprint.order
            and offset in (0, inner.footprint.itemsize))


cdef bint check_pair(Job* job, size_t written, size_t second, bint reporting) noexcept nogil:
    cdef Plan* plan = job.plan
    cdef Overlap how = overlap_of(<int64_t>job.operands[written], &plan.operands[written].footprint,
                                  <int64_t>job.operands[second], &plan.operands[second].footprint)
    cdef Access* output = &job.accesses[written]
    cdef Access* other = &job.accesses[second]
    if how > plan.tolerates:
        return refuse("workspace-too-small", INVALID, say(
            "{} ({}): {} now overlaps {}, in {}, which needs more workspace than was planned.\n"
            "  Run phase one again with the new addresses.", job.name, this_site(), output.argument,
            other.argument, bytes_in(output.allocation, &output.span, &other.span)))
    if how == APART or not reporting:
        return False
    if not other.mode & WRITES and (how == EXACT or is_part_of(job, second, written)):
        return False
    return share_bytes(&output.span, &other.span) == YES and report_overlap(job, say(
        "{} overlaps {} in {}", output.argument, other.argument,
        bytes_in(output.allocation, &output.span, &other.span)), 0)


cdef bint check_overlaps(Job* job, bint reporting) noexcept nogil:
    """Refuse what the plan cannot run on. With `reporting`, also report what a card could not."""
    cdef size_t index, other, count = job.accesses.size()
    for index in range(count):
        if not job.accesses[index].mode & WRITES:
            continue
        if reporting and job.plan.operands[index].overlaps_itself and report_overlap(
                job, say("{} overlaps itself", job.accesses[index].argument), 0):
            return True
        for other in range(count):
            if other < index or not job.accesses[other].mode & WRITES:
                if check_pair(job, index, other, reporting):
                    return True
    return False


cdef Job* bind(Plan* plan, Place* places, const Text& scalars, Device* device) noexcept nogil:
    """A job on the tensors' memory, as yet with no workspace. `places` are by position."""
    cdef bint from_c = here.language == FROM_C
    cdef Job* job = new_job(LAUNCH, plan.c_name if from_c else plan.name)
    cdef PlannedOperand* operand
    cdef const char* name
    cdef Place place
    cdef Span span
    cdef size_t index
    job.plan, job.routine, job.run = hold_plan(plan), plan.routine, run_kernels
    job.cost_ns, job.scalars = plan.routine.cost_ns, scalars
    if plan.stand_in:
        job.run = NULL
        job.act, job.needs_runner = run_stand_in, True
    job.operands.reserve(plan.operands.size() + 2)
    job.accesses.reserve(plan.operands.size() + (plan.workspace > 0))
    for index in range(plan.operands.size()):
        operand = &plan.operands[index]
        place, name = places[operand.position], operand.vendor_name if from_c else operand.name
        span = span_at(place.host, &operand.footprint)
        if (is_elsewhere(job, name, place.allocation, &span, operand.mode, device)
                or add_operand(job, name, place, span, operand.mode)):
            break
    if not scalars.empty():
        job.operands.push_back(NULL)  # until it runs
    if failed() or check_overlaps(job, False) or check_overlaps(job, True):
        drop_job(job)
        return NULL
    return job


cdef bint add_workspace(Job* job, Place workspace, size_t size, Device* device) noexcept nogil:
    cdef Span span
    cdef size_t index
    if size < job.plan.workspace:
        return refuse("workspace-too-small", INVALID, say(
            "{} ({}): workspace holds {} bytes, but this executor needs {}.\n  Allocate the size "
            "returned with the executor.", job.name, this_site(), size, job.plan.workspace))
    workspace.host = round_up(workspace.host, ALIGNMENT)
    span = run_at(workspace.host, job.plan.scratch)
    if is_elsewhere(job, "workspace", workspace.allocation, &span, WRITES, device):
        return True
    for index in range(job.accesses.size()):
        if share_bytes(&span, &job.accesses[index].span) != NO:
            return refuse("overlapping-output", INVALID, say(
                "{} ({}): workspace overlaps {} in {}.\n  Give the workspace memory of its own.",
                job.name, this_site(), job.accesses[index].argument,
                bytes_in(workspace.allocation, &span, &job.accesses[index].span)))
    return add_operand(job, "workspace", workspace, span, WRITES | SCRIBBLES)


cdef bint run_for_shape(Stream* stream, Job* job) noexcept nogil:
    """Submit a job that sets its output's shape, wait for it, and give the caller that shape."""
    cdef vector[int64_t] shape = job.plan.late_shape
    cdef size_t axis
    if stream.divert:
        fail(INVALID, say("{} waits for its stream to learn its output's shape, but {} is being "
                          "captured. Call it outside the capture.", job.name, stream.name))
        return discard(job)
    if not submit(stream, hold_job(job)) and await_job(job, FOR_EVER):
        for axis in range(shape.size()):
            if shape[axis] < 0:
                shape[axis] = job.outcome.count
        here.late_shape, here.late_count = shape, job.outcome.count
    drop_job(job)
    return failed()


cdef bint launch(Plan* plan, Place* places, const Text& scalars, Place workspace,
                 size_t size, Stream* stream) noexcept nogil:
    """`size` is the least of what the caller says and what the workspace has, or 0 for none."""
    cdef Job* job = bind(plan, places, scalars, stream.device)
    if not job or plan.workspace and add_workspace(job, workspace, size, stream.device):
        return discard(job)
    return submit(stream, job) if plan.late_shape.empty() else run_for_shape(stream, job)


cdef bint launch_whole(Plan* plan, Place* places, const Text& scalars, Stream* stream,
                       bint fresh) noexcept nogil:
    """Launch a plan on a workspace that lives as long as the launch.

    `fresh` says that the outputs were allocated for this call.
    """
    cdef Job* job = bind(plan, places, scalars, stream.device)
    cdef size_t held = plan.workspace + (plan.output_bytes if fresh else 0)
    cdef Allocation* workspace
    if job and plan.workspace:
        workspace = allocate(stream.device, plan.workspace, 0, True)
        if workspace:
            add_workspace(job, Place(workspace, workspace.host), plan.workspace, stream.device)
            disown(workspace)
    if failed():
        return discard(job)
    job.fresh_bytes = held if held > PACED_BYTES else 0
    return submit(stream, job)
