# Graphs: jobs that are kept as tasks, in a lane for each stream, to be replayed.
#
# A task refers to its memory but does not pin it, so a program can free what a graph uses, as on
# a card. Each replay finds the memory again.

cdef extern from "acl/acl.h":
    enum:
        FOREIGN_GRAPH "ACL_ERROR_RT_MODEL_CONTEXT"
        BAD_BINDING "ACL_ERROR_RT_STREAM_MODEL"
        CAPTURE_DEPENDENCY "ACL_ERROR_RT_CAPTURE_DEPENDENCY"
        UNJOINED "ACL_ERROR_RT_STREAM_UNJOINED"
        GRAPH_CAPTURED "ACL_ERROR_RT_MODEL_CAPTURED"
        STREAM_CAPTURED "ACL_ERROR_RT_STREAM_CAPTURED"
        EVENT_CAPTURED "ACL_ERROR_RT_EVENT_CAPTURED"
        NOT_CAPTURED "ACL_ERROR_RT_STREAM_NOT_CAPTURED"
        UNSAFE_IN_CAPTURE "ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT"
        IMPLICIT_CAPTURE "ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT"
        CAPTURE_CONFLICT "ACL_ERROR_STREAM_CAPTURE_CONFLICT"
        BAD_GROUP_STATE "ACL_ERROR_STREAM_TASK_GROUP_STATUS"
        GROUP_INTERRUPTED "ACL_ERROR_STREAM_TASK_GROUP_INTR"
        CAPTURE_UNMATCHED "ACL_ERROR_RT_STREAM_CAPTURE_UNMATCHED"
        GRAPH_RUNNING "ACL_ERROR_RT_MODEL_RUNNING"
        WRONG_THREAD "ACL_ERROR_RT_STREAM_CAPTURE_WRONG_THREAD"
        UPDATE_FAILED "ACL_ERROR_RT_MODEL_UPDATE_FAILED"
        BLOCKS_IN_CAPTURE "ACL_ERROR_RT_CAPTURE_MODE_BLOCK_ASYNC"
        BRANCH_UNFINISHED "ACL_ERROR_RT_SUB_ACLGRAPH_IS_CAPTURING"
        BAD_TASK_TYPE "ACL_ERROR_RT_TASK_TYPE_NOT_SUPPORT"
        REPLAY_FAILED "ACL_ERROR_RT_MODEL_EXECUTE"
        REPLAY_ABORTED "ACL_ERROR_RT_MODEL_ABORT_NORMAL"
        FOREIGN_LABEL "ACL_ERROR_RT_LABEL_CONTEXT"
        CAPTURE_INVALIDATED "ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED"

cdef cppclass Graph
cdef cppclass Lane
cdef cppclass Task
cdef cppclass TaskGroup

ctypedef Graph* GraphPointer
ctypedef Lane* LanePointer
ctypedef Task* TaskPointer
ctypedef TaskGroup* TaskGroupPointer

cdef enum TaskKind:
    PLAIN_TASK  # its job, again
    RECORD_TASK  # for the waits of its own graph
    WAIT_TASK
    OUTER_RECORD_TASK  # of an event that streams outside the graph see
    OUTER_WAIT_TASK
    END_TASK
    # What comes after each of the rest is decided when it runs.
    ACTIVATE_TASK
    SWITCH_TASK
    JUMP_TASK
    IF_TASK
    WHILE_TASK
    CASES_TASK

cdef enum GraphState:
    UNBEGUN
    OPEN_TO_TASKS
    INVALIDATED
    COMPLETE
    AWAITING_UPDATE

cdef cppclass Label:
    size_t context
    Task* place  # once it is set, and until that task leaves its lane

cdef cppclass Task:
    int64_t references
    TaskKind kind
    Job* job  # which is never queued
    vector[Access] accesses  # the job's, with a reference each in place of a pin
    vector[AllocationPointer] kept  # pins on memory that has no owner but the task
    Lane* lane  # until it leaves it
    size_t position, handle
    uint32_t number
    bint is_disabled, is_awaited
    TaskGroup* group
    Task* record  # that a wait is for
    Job* marker  # of a record, in the replay that is being queued
    Lane* target  # to activate
    vector[shared[Label]] labels  # to jump to, or the one that this task sets
    vector[GraphPointer] branches

cdef cppclass TaskGroup:
    Graph* graph
    size_t handle
    vector[TaskPointer] tasks
    Access parameters  # stands for what an update writes and a replay reads
    Stream* updater
    size_t updated

cdef cppclass Lane:
    Graph* graph
    size_t index
    vector[TaskPointer] tasks
    Stream* source  # whose jobs it takes, for as long as it does
    Stream* own_stream  # of a captured lane, made when first needed
    bint is_head  # it starts with the replay
    bint is_cleaned  # so that it takes tasks though its graph is complete
    TaskGroup* open_group
    # In the replay that is being queued:
    Stream* stream
    size_t position, entry
    Job* starter  # after which it is to start again, at `entry`
    bint is_deciding
    Graph* branch

cdef struct Replay:
    Job* start  # both are on the stream that it was launched on
    Job* finish

cdef cppclass Graph:
    int64_t references
    Graph* parent  # of which this is a branch
    Device* device
    Context* context  # until the graph is destroyed
    size_t handle
    uint32_t number, task_count
    Text name
    GraphState state
    bint is_built  # from bound streams, and not captured
    bint has_decisions, is_group_interrupted
    vector[LanePointer] lanes  # a capture began on the first
    vector[GraphPointer] branches
    vector[TaskGroupPointer] groups
    vector[TaskPointer] preludes  # which each replay begins with
    vector[size_t] conditions  # their handles
    vector[Words] on_destroy  # functions, with their arguments
    # While it is captured:
    int mode
    Thread* thread
    Site began_at
    # Its replays:
    deque[Replay] replays  # that are not all queued yet
    bint is_under_way, is_advancing
    Job* end  # of the first of them, or else its latest job
    bint has_ended
    map[size_t, JobPointer] finishes  # the latest on each stream
    Stream* blocking_stream


cdef Graph* root_of(Graph* graph) noexcept nogil:
    while graph.parent:
        graph = graph.parent
    return graph


cdef Text graph_name(Graph* graph) noexcept nogil:
    if graph.name.empty():
        return say("graph {}", graph.number)
    return say("graph {} {}", graph.number, quoted(graph.name))


cdef void replace_job(Job** held, Job* job) noexcept nogil:
    cdef Job* before = held[0]
    held[0] = hold_job(job)
    drop_job(before)


# Tasks

cdef Task* task_of(TaskKind kind, Job* job) noexcept nogil:
    """It takes over the caller's reference to the job."""
    cdef Task* task = made[Task]()
    cdef Allocation* allocation
    cdef size_t index
    task.references, task.kind, task.job = 1, kind, job
    task.accesses.swap(job.accesses)
    for index in range(task.accesses.size()):
        allocation = hold_allocation(task.accesses[index].allocation)
        if allocation.owned:
            unpin(allocation)
        else:
            task.kept.push_back(allocation)
    return task


cdef Task* hold_task(Task* task) noexcept nogil:
    task.references += 1
    return task


cdef void drop_task(void* thing) noexcept nogil:
    cdef Task* task = <Task*>thing
    cdef Allocation* allocation
    cdef size_t index
    task.references -= 1
    if task.references:
        return
    for allocation in task.kept:
        unpin(allocation)
    for index in range(task.accesses.size()):
        drop_allocation(task.accesses[index].allocation)
    drop_job(task.job)
    del task


cdef void exchange_work(Task* one, Task* other) noexcept nogil:
    one.job, other.job = other.job, one.job
    one.accesses.swap(other.accesses)
    one.kept.swap(other.kept)


cdef bint move_to_successor(Task* task, Access* access, Address* operands) noexcept nogil:
    """Point an access to freed memory at the allocation that has its addresses now, if any has.

    `operands` are the job's as they were before any such move.
    """
    cdef Allocation* former = access.allocation
    cdef size_t index, address = former.address + (<size_t>access.span.low - former.host)
    cdef Allocation* successor = find_allocation(address)
    cdef Text text = say(
        "{} ({}), replayed at {}: {} lies in {}, which was freed at {}.\n", task.job.name,
        cited(OTHER_CALL, task.job.site), this_site(), access.argument, described(former),
        cited(RELEASE, former.freed_at))
    cdef const char* fix = "  Keep a graph's memory until the graph is destroyed, or capture again."
    if not successor or successor.device != former.device or (
            address + (access.span.high - access.span.low) > successor.address + successor.size):
        return refuse("use-after-free", RT_INVALID, say("{}{}", text, fix))
    if report("use-after-free", RT_INVALID, say(
            "{}  Its addresses now belong to {}.\n{}", text, described(successor), fix), 0):
        return True
    cdef int64_t shift = place_in(successor, address).host - <int64_t>access.span.low
    for index in range(task.job.operands.size()):
        if <size_t>operands[index] - former.host < former.size:
            task.job.operands[index] = operands[index] + shift
    access.span.low, access.span.high = access.span.low + shift, access.span.high + shift
    access.allocation = hold_allocation(successor)
    drop_allocation(former)
    return False


cdef bint has_lost_memory(Task* task) noexcept nogil:
    """Fails if the task can no longer use its memory."""
    cdef vector[Address] operands
    cdef Access* access
    cdef size_t index
    for index in range(task.accesses.size()):
        access = &task.accesses[index]
        if access.allocation.freed:
            if operands.empty():
                operands = task.job.operands
            if move_to_successor(task, access, operands.data()):
                return True
        if is_unusable(task.job.name, access.argument, access.allocation, &access.span,
                       access.mode, RT_INVALID):
            return True
    return False


# Lanes

cdef Lane* add_lane(Graph* graph, Stream* source, Diversion divert) noexcept nogil:
    cdef Lane* lane = made[Lane]()
    lane.graph, lane.index, lane.source = graph, graph.lanes.size(), hold_stream(source)
    source.divert, source.diverted_to = divert, lane
    graph.lanes.push_back(lane)
    return lane


cdef Task* add_task(Lane* lane, TaskKind kind, Job* job) noexcept nogil:
    cdef Task* task = task_of(kind, job)
    task.lane, task.position, task.number = lane, lane.tasks.size(), lane.graph.task_count
    lane.graph.task_count += 1
    lane.graph.has_decisions |= kind >= ACTIVATE_TASK
    lane.tasks.push_back(task)
    return task


cdef void undivert(Stream** held) noexcept nogil:
    """Give a stream its queue back, and let go of it."""
    cdef Stream* stream = held[0]
    if stream:
        held[0] = NULL
        stream.divert = NULL
        drop_stream(stream)


cdef void clear_lane(Lane* lane) noexcept nogil:
    cdef Task* task
    for task in lane.tasks:
        if task.kind == PLAIN_TASK and not task.labels.empty():
            task.labels[0].get().place = NULL
        task.lane = NULL
        replace_job(&task.marker, NULL)
        drop_task(task)
    lane.tasks.clear()


cdef Stream* stream_of(Lane* lane) noexcept nogil:
    """The one that it is replayed on, unless that is the launching stream."""
    if lane.graph.is_built:
        return lane.source
    if not lane.own_stream:
        lane.own_stream = new_stream(lane.graph.device, False)
        lane.own_stream.name = say("lane {} of graph {}", lane.index, lane.graph.number)
        lane.own_stream.context = lane.graph.context
    return lane.own_stream


# Graphs

cdef Graph* hold_graph(Graph* graph) noexcept nogil:
    """Of one that is no branch."""
    graph.references += 1
    return graph


cdef void drop_graph(Graph* graph) noexcept nogil:
    cdef Graph* branch
    cdef Lane* lane
    cdef Task* task
    cdef TaskGroup* group
    graph.references -= 1
    if graph.references:
        return
    for branch in graph.branches:
        drop_graph(branch)
    for group in graph.groups:
        for task in group.tasks:
            task.group = NULL
        disown(group.parameters.allocation)
        del group
    for lane in graph.lanes:
        undivert(&lane.source)
        clear_lane(lane)
        if lane.own_stream:
            close_stream(lane.own_stream)
        del lane
    for task in graph.preludes:
        drop_task(task)
    for entry in graph.finishes:
        drop_job(entry.second)
    if graph.blocking_stream:
        close_stream(graph.blocking_stream)
    del graph
