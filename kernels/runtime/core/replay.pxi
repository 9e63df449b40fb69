# Replaying a graph: a copy of each task's job is queued, and judged, as any other job is.
#
# Copies are queued as far as can be known. A lane stops at a decision until that job has run, so a
# graph with decisions runs on streams of its own, behind a gate on the launching stream. Any other
# captured graph is queued whole by the call, its first lane on the launching stream itself.

cdef enum:
    # The words of a decision's job, after two that are its task's own.
    HAS_RUN = 2
    OUTCOME = 3


cdef inline bint is_queued_whole(Graph* graph) noexcept nogil:
    return not graph.is_built and not graph.has_decisions


cdef void fail_the_wait(Job* job, Failure failure) noexcept nogil:
    """For a job that has not arrived. Its first failure is the one that it reports."""
    if not job.failure.get():
        job.failure.reset(made[Failure]())
        job.failure.get()[0] = failure


cdef void stop_replay(Job* finish, int code, const Text& text) noexcept nogil:
    fail_the_wait(finish, new_failure(code, text).get()[0])


cdef bint is_cut_short(Graph* graph) noexcept nogil:
    cdef Graph* root = root_of(graph)
    return not root.replays.empty() and (
        root.replays.front().finish.dropped or root.replays.front().finish.failure.get() != NULL)


# Copies

cdef void add_pinned(Job* job, Access* access) noexcept nogil:
    job.accesses.push_back(access[0])
    pin(access.allocation)


cdef bint take_work(Job* job) noexcept nogil:
    """Give a copy its task's work as that is now, or the failure that its wait will report."""
    cdef Task* task = <Task*>job.task
    cdef Job* original = task.job
    cdef Failure own = here.failure
    cdef size_t index
    here.failure.code = 0
    if job.dropped or job.failure.get():
        pass
    elif has_lost_memory(task):
        fail_the_wait(job, here.failure)
    else:
        job.name, job.site, job.cost_ns = original.name, original.site, original.cost_ns
        job.run, job.act, job.routine = original.run, original.act, original.routine
        job.operands, job.scalars = original.operands, original.scalars
        if original.plan:
            job.plan, job.needs_runner = hold_plan(original.plan), original.needs_runner
        job.accesses.reserve(task.accesses.size() + 1)
        for index in range(task.accesses.size()):
            add_pinned(job, &task.accesses[index])
        if task.group:
            add_pinned(job, &task.group.parameters)
    here.failure = own
    return True


cdef bint arrives_in_turn(Job* _job) noexcept nogil:
    """With this gate a finding fails the job's wait, and never leaves a replay half queued."""
    return True


cdef Job* copy_of(Task* task, Stream* stream) noexcept nogil:
    """It shares the original's subject. One that an update may yet change is filled on arrival."""
    cdef Job* job = made[Job]()
    job[0] = task.job[0]
    job.references, job.task, job.cost_ns = 1, hold_task(task), 0
    job.dispose = job.run = job.act = NULL
    job.plan = NULL
    if task.group and stream.gate:
        job.arrive = take_work
        return job
    take_work(job)
    if not job.arrive or job.failure.get():
        job.arrive = arrives_in_turn
    return job


cdef bint queue_in_replay(Graph* graph, Stream* stream, Job* job) noexcept nogil:
    cdef Graph* root = root_of(graph)
    if enqueue(stream, job):
        return True
    if not root.has_ended:
        replace_job(&root.end, job)
    return False


# Decisions

cdef void activate(Lane* lane, size_t entry, Job* starter) noexcept nogil:
    """Have the lane run from `entry`, once it has done what it is doing."""
    if not lane.starter and not lane.tasks.empty():
        lane.entry, lane.starter = entry, hold_job(starter)


cdef void follow_decision(Lane* lane, Task* task, Job* job) noexcept nogil:
    cdef uint64_t outcome = job.words[<int>OUTCOME]
    cdef Task* place
    if task.kind == JUMP_TASK:
        place = task.labels[min(outcome, <uint64_t>task.labels.size() - 1)].get().place
        if not place or place.lane.graph != lane.graph:
            stop_replay(lane.graph.replays.front().finish, REPLAY_FAILED, say(
                "{} ({}) chose a label that is not set in {}. Set each label with aclrtSetLabel.",
                job.name, site_text(job.site), graph_name(lane.graph)))
            return
        lane.position = SIZE_MAX
        activate(place.lane, place.position, job)
    elif task.kind == ACTIVATE_TASK:
        activate(task.target, 0, job)
    elif task.kind == SWITCH_TASK:
        if outcome:
            lane.position = SIZE_MAX
            activate(task.target, 0, job)
    else:
        if task.kind != CASES_TASK:
            outcome = not outcome
        if outcome < task.branches.size():
            lane.branch = task.branches[outcome]
            lane.position -= task.kind == WHILE_TASK
            begin_lanes(lane.branch, lane.stream, NULL)


cdef void decision_is_over(Job* job) noexcept nogil:
    """It has run, or failed, or been dropped."""
    cdef Lane* lane = <Lane*>job.subject
    cdef Graph* root = root_of(lane.graph)
    lane.is_deciding = False
    if not job.words[<int>HAS_RUN]:
        stop_replay(root.replays.front().finish, REPLAY_FAILED, say(
            "{} stopped at {} ({}), which did not run. Replay it again.", graph_name(root),
            job.name, site_text(job.site)))
    elif not is_cut_short(root):
        follow_decision(lane, <Task*>job.task, job)
    advance(root)
    drop_graph(root)


cdef void decide(Job* job, uint64_t outcome) noexcept nogil:
    """What the `run` of a decision ends with. As that lets go of the lock, a loop that never ends
    does not keep it from the program."""
    job.words[<int>HAS_RUN], job.words[<int>OUTCOME] = True, outcome


# Queueing

cdef bint replay_task(Lane* lane, Task* task) noexcept nogil:
    cdef Graph* root = root_of(lane.graph)
    cdef Job* job = copy_of(task, lane.stream)
    cdef Event* event = <Event*>job.subject
    if task.kind == WAIT_TASK:
        job.awaited = hold_job(task.record.marker)
    elif task.kind == OUTER_WAIT_TASK:
        job.awaited = hold_job(event.recorded)
    elif task.kind >= ACTIVATE_TASK:
        hold_graph(root)
        job.subject, job.dispose, job.eager, lane.is_deciding = lane, decision_is_over, True, True
    if queue_in_replay(root, lane.stream, job):
        return True
    if task.kind == RECORD_TASK:
        replace_job(&task.marker, job)
    elif task.kind == OUTER_RECORD_TASK:
        replace_job(&event.recorded, job)
    elif task.kind == END_TASK and lane.graph == root:
        root.has_ended = True
    return False


cdef void begin_lanes(Graph* graph, Stream* first_stream, Job* starter) noexcept nogil:
    """The first lane runs on the stream, if one is given. Else the heads follow the starter."""
    cdef Lane* lane
    cdef Task* task
    for lane in graph.lanes:
        lane.stream = first_stream if first_stream and lane.index == 0 else stream_of(lane)
        lane.position = SIZE_MAX if graph.is_built or lane.is_head and starter else 0
        if lane.is_head and starter:
            activate(lane, 0, starter)
        if graph.lanes.size() > 1:
            for task in lane.tasks:
                replace_job(&task.marker, NULL)


cdef bint advance_lane(Lane* lane) noexcept nogil:
    """Queue as much of it as can be. Whether that was anything."""
    cdef bint moved = False
    cdef Task* task
    cdef Job* job
    while not lane.is_deciding:
        if lane.branch:
            if advance_lanes(lane.branch):
                break
            lane.branch = NULL
        elif failed() or is_cut_short(lane.graph):
            replace_job(&lane.starter, NULL)
            break
        elif lane.position < lane.tasks.size():
            task = lane.tasks[lane.position]
            if task.kind == WAIT_TASK and not task.is_disabled and not task.record.marker:
                break
            lane.position += 1
            if not task.is_disabled:
                replay_task(lane, task)
        elif lane.starter:
            job = new_job(SIGNAL, "start lane")
            job.site, job.awaited, lane.position = lane.starter.site, lane.starter, lane.entry
            lane.starter = NULL
            queue_in_replay(lane.graph, lane.stream, job)
        else:
            break
        moved = True
    return moved


cdef bint advance_lanes(Graph* graph) noexcept nogil:
    """Whether there will be more to queue, after a decision."""
    cdef bint moved = True, is_deciding = False
    cdef Lane* lane
    while moved:
        moved = is_deciding = False
        for lane in graph.lanes:
            moved |= advance_lane(lane)
            is_deciding |= lane.is_deciding or lane.branch != NULL
    return is_deciding


cdef Text unended_text(Graph* graph) noexcept nogil:
    return say("a replay of {} ran out of tasks before its end, where a card would wait for ever. "
               "Make each path lead to the end.", graph_name(graph))


cdef void finish_replay(Graph* graph) noexcept nogil:
    cdef Replay replay = graph.replays.front()
    if not replay.finish.arrived:
        if not graph.has_ended:
            stop_replay(replay.finish, REPLAY_FAILED, unended_text(graph))
        replay.finish.awaited = hold_job(graph.end)
        replay.finish.arrive = NULL
    graph.replays.pop_front()
    graph.is_under_way = False
    replace_job(&graph.end, NULL)
    drop_job(replay.start)
    drop_job(replay.finish)
    open_gates()


cdef void advance(Graph* graph) noexcept nogil:
    """Queue the graph's replays, each after the one before, up to a decision."""
    cdef Failure own = here.failure
    cdef Site site = here.site
    cdef bint is_deciding = False
    if graph.is_advancing:
        return
    graph.is_advancing = True
    while not graph.replays.empty() and not is_deciding:
        here.failure.code, here.site = 0, graph.replays.front().start.site
        if not graph.is_under_way:
            graph.is_under_way, graph.has_ended = True, False
            begin_lanes(graph, NULL, graph.replays.front().start)
        is_deciding = advance_lanes(graph)
        if failed():
            fail_the_wait(graph.replays.front().finish, here.failure)
        if not is_deciding:
            finish_replay(graph)
    graph.is_advancing, here.failure, here.site = False, own, site


cdef bint is_never_let_through(Job* _job) noexcept nogil:
    return False


cdef bint queue_behind_gate(Graph* graph, Stream* stream, Job* start) noexcept nogil:
    cdef Job* finish = new_job(SIGNAL, "finish graph")
    finish.arrive = is_never_let_through
    if enqueue(stream, finish):
        return True
    graph.replays.push_back(Replay(hold_job(start), hold_job(finish)))
    advance(graph)
    return False


cdef bint queue_whole(Graph* graph, Stream* stream) noexcept nogil:
    graph.has_ended = False
    begin_lanes(graph, stream, NULL)
    advance_lanes(graph)
    replace_job(&graph.end, NULL)
    return failed() or not graph.has_ended and fail(REPLAY_FAILED, unended_text(graph))


cdef bint cannot_replay(Graph* graph) noexcept nogil:
    """Fails for a task that is sure to run, and has lost its memory."""
    cdef Lane* lane
    cdef Task* task
    for lane in graph.lanes:
        if graph.is_built and not lane.is_head:
            continue
        for task in lane.tasks:
            if not task.is_disabled and not task.group and has_lost_memory(task):
                return True
            if task.kind in (SWITCH_TASK, JUMP_TASK):
                break
    return False


cdef void note_finish(Graph* graph, Job* finish) noexcept nogil:
    cdef Job* earlier
    following = graph.finishes.begin()
    while following != graph.finishes.end():
        earlier = dereference(following).second
        if earlier.stream == finish.stream or earlier.done and earlier.stream.is_closed:
            following = graph.finishes.erase_at(following)
            drop_job(earlier)
        else:
            preincrement(following)
    graph.finishes[<size_t>finish.stream] = hold_job(finish)


cdef bint replay(Graph* graph, Stream* stream) noexcept nogil:
    cdef Task* task
    if cannot_replay(graph):
        return True
    for task in graph.preludes:
        if enqueue(stream, copy_of(task, stream)):
            return True
    if enqueue(stream, new_job(SIGNAL, "start graph")):
        return True
    if is_queued_whole(graph):
        queue_whole(graph, stream)
    else:
        queue_behind_gate(graph, stream, stream.tail)
    note_finish(graph, stream.tail)
    return get_going(stream)
