# Capturing the work of streams as a graph, and what may not be done meanwhile.

cdef extern from "acl/acl.h":
    enum:
        ACL_MODEL_RI_CAPTURE_MODE_GLOBAL
        ACL_MODEL_RI_CAPTURE_MODE_RELAXED
        ACL_MODEL_RI_CAPTURE_STATUS_NONE
        ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE
        ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED

cdef vector[GraphPointer] captures  # that have begun and not ended


cdef inline Lane* capture_lane(Stream* stream) noexcept nogil:
    """NULL if the stream is not being captured."""
    return <Lane*>stream.diverted_to if stream.divert == capture_job else NULL


cdef Text capture_site(Graph* graph) noexcept nogil:
    return site_text(graph.began_at)


# Refusals. Each function fails if its name holds.

cdef bint is_captured(Stream* stream) noexcept nogil:
    return capture_lane(stream) != NULL and fail(STREAM_CAPTURED, say(
        "{} is being captured, since {}. Call {} before or after the capture.", stream.name,
        capture_site(capture_lane(stream).graph), here.name))


cdef bint is_not_captured(Stream* stream) noexcept nogil:
    return not capture_lane(stream) and fail(NOT_CAPTURED, say(
        "{} is not being captured. Call aclmdlRICaptureBegin first.", stream.name))


cdef Stream* uncaptured_stream(size_t handle) noexcept nogil:
    """As `own_stream`, but not one that is being captured."""
    cdef Stream* stream = own_stream(handle)
    return stream if stream and not is_captured(stream) else NULL


cdef bint has_capture(Context* context) noexcept nogil:
    cdef Graph* graph
    for graph in captures:
        if graph.context == context:
            return is_captured(graph.lanes[0].source)
    return False


cdef bint is_captured_event(Event* event) noexcept nogil:
    return event.captured != NULL and fail(EVENT_CAPTURED, say(
        "the event was recorded in a capture, at {}, and so marks no work. Call {} on an event "
        "recorded outside it.", site_text((<Task*>event.captured).job.site), here.name))


cdef bint is_unsafe_in_capture(int code) noexcept nogil:
    """For a blocking copy or fill, which a capture would leave out of its graph."""
    cdef int own_mode = here.thread.capture_mode
    cdef Graph* graph
    for graph in captures:
        if (graph.context.handle == here.thread.context
                and ACL_MODEL_RI_CAPTURE_MODE_RELAXED not in (graph.mode, own_mode)
                and (graph.thread == here.thread
                     or graph.mode == own_mode == ACL_MODEL_RI_CAPTURE_MODE_GLOBAL)):
            return fail(code, say(
                "this call blocks, and so would be no part of the graph that is being captured "
                "since {}. Queue the work from pinned memory, or if it is meant to run only once, "
                "relax the mode with aclmdlRICaptureThreadExchangeMode.", capture_site(graph)))
    return False


cdef bint cannot_copy_pageable(Stream* stream) noexcept nogil:
    if capture_lane(stream):
        return fail(RT_INVALID, say("{} is being captured, and the copy involves pageable host "
                                    "memory. Use memory from aclrtMallocHost.", stream.name))
    return is_unsafe_in_capture(BLOCKS_IN_CAPTURE)


cdef bint cannot_join_capture(Stream* stream) noexcept nogil:
    if stream == stream.context.default_stream:
        return fail(IMPLICIT_CAPTURE, say("the default stream cannot be captured. Use one from "
                                          "aclrtCreateStream."))
    if stream.flags & (ACL_STREAM_CPU_SCHEDULE | ACL_STREAM_DEVICE_USE_ONLY):
        return fail(RT_INTERNAL, say("stream has flags {x}, so it cannot be captured. Use one from "
                                     "aclrtCreateStream.", stream.flags))
    return is_captured(stream) or is_in_graph(stream) or is_updating(stream)


cdef bint is_bad_capture_mode(int32_t mode) noexcept nogil:
    return not 0 <= mode <= ACL_MODEL_RI_CAPTURE_MODE_RELAXED and fail(RT_INVALID, say(
        "mode is {}. Use an aclmdlRICaptureMode.", mode))


# Tasks

cdef Task* capture_task(Stream* stream, TaskKind kind, Job* job) noexcept nogil:
    """It takes over the caller's reference to the job, even if it fails."""
    cdef Lane* lane = capture_lane(stream)
    if does_not_fit_groups(lane, job):
        drop_job(job)
        return NULL
    cdef Task* task = add_task(lane, kind, job)
    if lane.open_group:
        task.group = lane.open_group
        task.group.tasks.push_back(task)
    return task


cdef bint capture_job(Stream* stream, Job* job) noexcept nogil:
    return not capture_task(stream, PLAIN_TASK, job)


# Events

cdef inline bint concerns_a_graph(Event* event, Stream* stream) noexcept nogil:
    """Whether a record, wait or reset is not simply a job for the stream to take."""
    if capture_lane(stream):
        return event.flags != ACL_EVENT_EXTERNAL
    return event.captured != NULL or bound_lane(stream) != NULL and event.maker != FLAG_EVENT


cdef bint is_unfit_for_graph(Event* event, Stream* stream) noexcept nogil:
    if bound_lane(stream):
        return fail(NOT_SUPPORTED, say("{} is bound to a graph, which this event cannot be used "
                                       "in. Create it with aclrtCreateEventWithFlag.", stream.name))
    return (event.maker != EX_EVENT or event.flags == ACL_EVENT_IPC) and fail(NOT_SUPPORTED, say(
        "{} is being captured, and this event cannot be. Create it with aclrtCreateEventExWithFlag "
        "and ACL_EVENT_SYNC, or with aclrtCreateEventWithFlag and ACL_EVENT_EXTERNAL.",
        stream.name))


cdef bint record_for_graph(Event* event, Stream* stream) noexcept nogil:
    if is_unfit_for_graph(event, stream):
        return True
    if not capture_lane(stream):
        event.captured = NULL
        return record_event(event, stream)
    if not event.flags & (ACL_EVENT_SYNC | UNNAMED_WAITABLE_FLAG):
        return False  # nothing could wait for it
    cdef Task* task = capture_task(stream, RECORD_TASK, event_job("record event", event, NULL))
    if task:
        event.captured = task
    return failed()


cdef bint wait_for_graph(Event* event, Stream* stream) noexcept nogil:
    """A stream that waits for a captured record joins that capture."""
    cdef Task* record = <Task*>event.captured
    if is_unfit_for_graph(event, stream):
        return True
    if not record:
        return event.recorded != NULL and fail(CAPTURE_DEPENDENCY, say(
            "{} is being captured, but the event was recorded outside the capture, at {}. Wait for "
            "it before the capture, or with ACL_EVENT_WAIT_EXTERNAL.", stream.name,
            site_text(event.recorded.site)))
    cdef Graph* graph = record.lane.graph
    if not capture_lane(stream):
        if cannot_join_capture(stream):
            return True
        if stream.context != graph.context or graph.state == INVALIDATED:
            graph.state = INVALIDATED
            return fail(RT_INTERNAL, say(
                "the event belongs to the capture begun at {}, which has failed or is in another "
                "context. End it, and capture again in one context.", capture_site(graph)))
        add_lane(graph, stream, capture_job)
    if capture_lane(stream).graph != graph:
        graph.state = capture_lane(stream).graph.state = INVALIDATED
        return fail(CAPTURE_CONFLICT, say(
            "{} and the event belong to different captures, begun at {} and {}, and both have now "
            "failed. Use an external event between graphs.", stream.name,
            capture_site(capture_lane(stream).graph), capture_site(graph)))
    cdef Task* task = capture_task(stream, WAIT_TASK, event_job("wait for event", event, NULL))
    if task:
        task.record, record.is_awaited = record, True
    return failed()


cdef bint cannot_be_external(Event* event) noexcept nogil:
    return (event.maker != EX_EVENT or event.flags != ACL_EVENT_SYNC) and fail(NOT_SUPPORTED, say(
        "the event cannot be external to a graph. Create it with aclrtCreateEventExWithFlag and "
        "ACL_EVENT_SYNC alone."))


cdef bint capture_external(Event* event, Stream* stream, TaskKind kind) noexcept nogil:
    """A record or a wait that each replay makes as if the program had made it then."""
    cdef Lane* lane
    cdef Task* task
    if not stream or is_not_captured(stream) or is_branch(capture_lane(stream).graph):
        return True
    for lane in capture_lane(stream).graph.lanes:
        for task in lane.tasks:
            if task.kind in (OUTER_RECORD_TASK, OUTER_WAIT_TASK) and task.job.subject == event:
                return fail(RT_INVALID, say("the event is external to this graph already, at {}. "
                                            "Use another event.", site_text(task.job.site)))
    return not capture_task(stream, kind, event_job(
        either(kind == OUTER_RECORD_TASK, "record event", "wait for event"), event, NULL))


# Beginning and ending

cdef bint cannot_capture(Stream* stream, int32_t mode) noexcept nogil:
    if not now.soc.has_graph_capture:
        return fail(NOT_SUPPORTED, say("{} cannot capture graphs. Launch the work each time.",
                                       now.soc.name))
    return is_bad_capture_mode(mode) or cannot_join_capture(stream)


cdef Stream* created_stream(size_t handle) noexcept nogil:
    """As `own_stream`, but not the default one."""
    return own_stream(handle) if not is_null("stream", <void*>handle) else NULL


cdef void begin_capture(Graph* graph, Stream* stream, int32_t mode) noexcept nogil:
    graph.state, graph.mode, graph.thread = OPEN_TO_TASKS, mode, here.thread
    graph.began_at = call_site()
    add_lane(graph, stream, capture_job).is_head = True
    captures.push_back(graph)


cdef void leave_capture(Graph* graph) noexcept nogil:
    """Give the program back its streams and events, if the graph has them."""
    cdef size_t index = 0
    cdef Lane* lane
    cdef Task* task
    while index < captures.size() and captures[index] != graph:
        index += 1
    if index == captures.size():
        return
    captures.erase(captures.begin() + index)
    for lane in graph.lanes:
        undivert(&lane.source)
        for task in lane.tasks:
            if task.kind == RECORD_TASK and (<Event*>task.job.subject).captured == task:
                (<Event*>task.job.subject).captured = NULL


cdef bint is_incomplete(Graph* graph) noexcept nogil:
    cdef Graph* branch
    cdef Lane* lane
    if graph.thread != here.thread and graph.mode != ACL_MODEL_RI_CAPTURE_MODE_RELAXED:
        return fail(WRONG_THREAD, say("another thread began this capture, at {}. End it in that "
                                      "thread, or use the relaxed mode.", capture_site(graph)))
    if graph.state == INVALIDATED:
        return fail(CAPTURE_INVALIDATED, say(
            "the capture begun at {} failed at an earlier call. Correct that, and capture again.",
            capture_site(graph)))
    for branch in graph.branches:
        if branch.state != COMPLETE:
            return fail(BRANCH_UNFINISHED, say(
                "the branch {} is not complete. Capture each branch with "
                "aclmdlRICaptureToModelRIBegin, and end it first.", graph_name(branch)))
    for lane in graph.lanes:
        if lane.open_group:
            return fail(BAD_GROUP_STATE, say("{} has an open task group. Call "
                                             "aclmdlRICaptureTaskGrpEnd first.", lane.source.name))
    for lane in graph.lanes:
        if not lane.is_head and (lane.tasks.empty() or not lane.tasks.back().is_awaited):
            return fail(UNJOINED, say(
                "{} joined the capture and has not been joined back. After its last task, record "
                "an event on it and make {} wait for that.", lane.source.name,
                graph.lanes[0].source.name))
    return False


cdef bint aclmdlRICaptureBegin(size_t stream_handle, int32_t mode) noexcept nogil:
    cdef Stream* stream = created_stream(stream_handle)
    if not stream or cannot_capture(stream, mode):
        return True
    begin_capture(new_graph(stream.context, NULL), stream, mode)
    return False


cdef bint aclmdlRICaptureToModelRIBegin(size_t stream_handle, size_t handle,
                                        int32_t mode) noexcept nogil:
    cdef Stream* stream = created_stream(stream_handle)
    cdef Graph* graph = own_graph(handle) if stream else NULL
    if not graph:
        return True
    if not graph.parent:
        return fail(RT_INVALID, say("modelRI is no branch. Pass one from aclmdlRIAddCondTask."))
    if graph.state != UNBEGUN:
        return fail(GRAPH_CAPTURED, say("modelRI has been captured already, at {}. Capture each "
                                        "branch once.", capture_site(graph)))
    if not cannot_capture(stream, mode):
        begin_capture(graph, stream, mode)
    return failed()


cdef bint aclmdlRICaptureEnd(size_t stream_handle, size_t* handle) noexcept nogil:
    """A capture that cannot be completed ends all the same, and leaves no graph."""
    cdef Stream* stream = created_stream(stream_handle)
    if handle:
        handle[0] = 0
    if not stream or is_not_captured(stream):
        return True
    cdef Graph* graph = capture_lane(stream).graph
    if not capture_lane(stream).is_head:
        return fail(CAPTURE_UNMATCHED, say("{} only joined the capture. End it on {}.", stream.name,
                                           graph.lanes[0].source.name))
    graph.state = INVALIDATED if is_incomplete(graph) else COMPLETE
    leave_capture(graph)
    if not failed():
        add_task(graph.lanes[0], END_TASK, new_job(SIGNAL, "end graph"))
        if handle:
            handle[0] = graph.handle
    elif not graph.parent:
        destroy_handle(&graph_handles, "modelRI", graph.handle)
    return failed()


cdef bint aclmdlRICaptureGetInfo(size_t stream_handle, int32_t* status,
                                 size_t* handle) noexcept nogil:
    if not status and not handle:
        return fail(BAD_ARGUMENT, say("status and modelRI are both null. Ask for one of them."))
    cdef Stream* stream = <Stream*>look_up(&stream_handles, "stream", stream_handle)
    if not stream:
        return True
    cdef Lane* lane = capture_lane(stream)
    if status and not lane:
        status[0] = ACL_MODEL_RI_CAPTURE_STATUS_NONE
    elif status:
        status[0] = ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE
        if lane.graph.state == INVALIDATED:
            status[0] = ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED
    if handle:
        handle[0] = lane.graph.handle if lane else 0
    return False


cdef bint aclmdlRICaptureThreadExchangeMode(int32_t* mode) noexcept nogil:
    if is_null("mode", mode) or is_bad_capture_mode(mode[0]):
        return True
    cdef int32_t before = here.thread.capture_mode
    here.thread.capture_mode = mode[0]
    mode[0] = before
    return False
