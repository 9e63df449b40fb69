# What can be done with a graph, however it was made: replay, name, print and destroy it.

cdef enum:
    LONGEST_GRAPH_NAME = 511

cdef Table graph_handles
cdef uint32_t graphs_made


cdef void set_up_graphs() noexcept nogil:
    open_table(&graph_handles, "aclmdlRI", INVALID_HANDLE, delete_graph)


cdef Graph* new_graph(Context* context, Graph* parent) noexcept nogil:
    global graphs_made
    cdef Graph* graph = made[Graph]()
    graphs_made += 1
    graph.references, graph.number, graph.parent = 1, graphs_made, parent
    graph.context, graph.device = context, context.device
    graph.handle = add_handle(&graph_handles, graph)
    if parent:
        graph_handles.live[graph.handle].reported = True  # a leak of its parent's says it all
        graph.references += 1
        parent.branches.push_back(graph)
    return graph


cdef void destroy_if_live(Table* table, size_t handle) noexcept nogil:
    if find_handle(table, handle):
        destroy_handle(table, "handle", handle)


cdef void delete_graph(void* thing) noexcept nogil:
    """Its replays go on."""
    cdef Graph* graph = <Graph*>thing
    cdef Graph* branch
    cdef TaskGroup* group
    cdef Lane* lane
    cdef size_t handle
    leave_capture(graph)
    for branch in graph.branches:
        destroy_if_live(&graph_handles, branch.handle)
    for handle in graph.conditions:
        destroy_if_live(&condition_handles, handle)
    for group in graph.groups:
        undivert(&group.updater)
        destroy_if_live(&group_handles, group.handle)
    for lane in graph.lanes:
        destroy_task_handles(lane)
        if lane.own_stream:
            destroy_if_live(&stream_handles, lane.own_stream.handle)
            lane.own_stream.context = NULL
    graph.context = NULL
    drop_graph(graph)


cdef void destroy_graphs_of(Context* context) noexcept nogil:
    cdef vector[size_t] handles = handles_in(&graph_handles)
    cdef Graph* graph
    cdef size_t handle
    for handle in handles:
        graph = <Graph*>find_handle(&graph_handles, handle)
        if graph and graph.context == context:
            destroy_handle(&graph_handles, "modelRI", handle)


cdef void forget_all_capture_modes() noexcept nogil:
    here.thread.capture_mode = ACL_MODEL_RI_CAPTURE_MODE_GLOBAL


cdef Graph* any_graph(size_t handle) noexcept nogil:
    return <Graph*>look_up(&graph_handles, "modelRI", handle)


cdef Graph* own_graph(size_t handle) noexcept nogil:
    """The graph of a handle, if it is the current context's."""
    cdef Graph* graph = any_graph(handle)
    if not graph or not current():
        return NULL
    if graph.context != current():
        fail(FOREIGN_GRAPH, say("modelRI is {}, of another context than the current one. Make its "
                                "context current first.", graph_name(graph)))
        return NULL
    return graph


cdef bint is_branch(Graph* graph) noexcept nogil:
    """Fails if it is."""
    return graph.parent != NULL and fail(NOT_SUPPORTED, say(
        "{} is a branch of {}. Call {} for the outermost graph.", graph_name(graph),
        graph_name(graph.parent), here.name))


cdef bint is_still_captured(Graph* graph) noexcept nogil:
    """Fails if it is."""
    return not graph.is_built and graph.state < COMPLETE and fail(GRAPH_CAPTURED, say(
        "{} is still being captured, since {}. Call aclmdlRICaptureEnd first.", graph_name(graph),
        capture_site(graph)))


# Replay

cdef bint is_not_ready(Graph* graph) noexcept nogil:
    if is_branch(graph) or is_still_captured(graph):
        return True
    return graph.state != COMPLETE and fail(REPLAY_FAILED, say(
        "{} is not ready to run. Call {} first.", graph_name(graph),
        either(graph.is_built, "aclmdlRIBuildEnd", "aclmdlRIUpdate")))


cdef bint aclmdlRIExecuteAsync(size_t handle, size_t stream_handle) noexcept nogil:
    cdef Graph* graph = own_graph(handle)
    cdef Stream* stream = own_stream(stream_handle) if graph else NULL
    if not stream or is_captured(stream) or is_updating(stream):
        return True
    if not host_can_wait_for(stream):
        return fail(RT_INVALID, say("stream has flags {x}, so it cannot launch a graph. Use one "
                                    "from aclrtCreateStream.", stream.flags))
    return is_not_ready(graph) or replay(graph, stream)


cdef bint aclmdlRIExecute(size_t handle, int32_t timeout) noexcept nogil:
    cdef Graph* graph = built_graph(handle) if not is_bad_timeout(timeout) else NULL
    if not graph or is_not_ready(graph):
        return True
    if not graph.blocking_stream:
        graph.blocking_stream = new_stream(graph.device, False)
        graph.blocking_stream.name = say("the stream of graph {}", graph.number)
    cdef Stream* stream = hold_stream(graph.blocking_stream)
    if not replay(graph, stream):
        synchronize(stream, in_nanoseconds(timeout))
    drop_stream(stream)
    return failed()


cdef bint outlasts_the_wait(Graph* graph) noexcept nogil:
    """Wait for its replays. One that waits for a signal gets as long as any gate does.

    This call has failed also if one of them has.
    """
    cdef vector[JobPointer] finishes
    cdef bint is_running = False
    cdef Text name = graph_name(graph)
    cdef Job* finish
    for entry in graph.finishes:
        finishes.push_back(hold_job(entry.second))
    for finish in finishes:
        is_running = is_running or not await_job(
            finish, <int64_t>FOR_EVER if finish.arrived else limits.gate_patience_ns)
        drop_job(finish)
    return is_running and fail(GRAPH_RUNNING, say(
        "{} is still running. Give the signal that it waits for, and synchronize first.", name))


cdef bint aclmdlRIDestroy(size_t handle) noexcept nogil:
    cdef Graph* graph = any_graph(handle)
    cdef TaskGroup* group
    cdef Words callback
    if not graph or is_branch(graph) or is_still_captured(graph):
        return True
    for group in graph.groups:
        if is_being_updated(group):
            return True
    if outlasts_the_wait(graph) or not any_graph(handle):
        return True
    cdef vector[Words] callbacks = graph.on_destroy
    destroy_handle(&graph_handles, "modelRI", handle)
    for callback in callbacks:
        call_program(NULL, <HostFunction>callback.first, <void*>callback.second)
    return failed()


cdef size_t place_of_callback(Graph* graph, size_t function) noexcept nogil:
    """The count of callbacks, if it is none of them."""
    cdef size_t index = 0
    while index < graph.on_destroy.size() and graph.on_destroy[index].first != function:
        index += 1
    return index


cdef bint aclmdlRIDestroyRegisterCallback(size_t handle, size_t function,
                                          size_t argument) noexcept nogil:
    cdef Graph* graph = any_graph(handle)
    if not graph or is_branch(graph) or is_bad_function("func", <void*>function):
        return True
    if place_of_callback(graph, function) < graph.on_destroy.size():
        return fail(RT_INVALID, say("func is {x}, which {} has already. Register it once.",
                                    function, graph_name(graph)))
    graph.on_destroy.push_back(words_of(function, argument))
    return False


cdef bint aclmdlRIDestroyUnregisterCallback(size_t handle, size_t function) noexcept nogil:
    cdef Graph* graph = any_graph(handle)
    if not graph or is_branch(graph):
        return True
    cdef size_t index = place_of_callback(graph, function)
    if index == graph.on_destroy.size():
        return fail(RT_INVALID, say("func is {x}, which {} does not have. Pass one that was "
                                    "registered.", function, graph_name(graph)))
    graph.on_destroy.erase(graph.on_destroy.begin() + index)
    return False


# Names

cdef bint aclmdlRISetName(size_t handle, const char* name) noexcept nogil:
    cdef Graph* graph = any_graph(handle)
    if not graph or is_null("name", name):
        return True
    graph.name = shortened(Text(name), LONGEST_GRAPH_NAME)
    return False


cdef bint aclmdlRIGetName(size_t handle, uint32_t room, char* name) noexcept nogil:
    cdef Graph* graph = any_graph(handle)
    if not graph or is_null("name", name):
        return True
    if room <= graph.name.size():
        return fail(<int>RT_INTERNAL if room else <int>RT_INVALID, say(
            "maxLen is {}. Give room for {} bytes.", room, graph.name.size() + 1))
    memcpy(name, graph.name.c_str(), graph.name.size() + 1)
    return False


cdef bint aclmdlRIGetId(size_t handle, uint32_t* number) noexcept nogil:
    cdef Graph* graph = any_graph(handle)
    if not graph or is_null("modelRIId", number):
        return True
    number[0] = graph.number
    return False


# Printing

cdef void gather_tasks(Graph* graph, vector[TaskPointer]* tasks) noexcept nogil:
    """Lane by lane, and then those of its branches."""
    cdef Graph* branch
    cdef Lane* lane
    cdef Task* task
    for lane in graph.lanes:
        for task in lane.tasks:
            tasks.push_back(task)
    for branch in graph.branches:
        gather_tasks(branch, tasks)


cdef bint aclmdlRIDebugPrint(size_t handle) noexcept nogil:
    cdef Graph* graph = any_graph(handle)
    cdef vector[TaskPointer] tasks
    cdef Task* task
    if not graph:
        return True
    gather_tasks(graph, &tasks)
    for task in tasks:
        tell(say("aclsim: device {}, {}, lane {}, task {}: {} ({})", graph.device.index,
                 graph_name(task.lane.graph), task.lane.index, task.number, task.job.name,
                 site_text(task.job.site)))
    return False


cdef Text json_of(Task* task, bint is_verbose) noexcept nogil:
    cdef Text details, name = json_string(Text(task.job.name))
    if is_verbose:
        task.job.accesses.swap(task.accesses)
        details = say(",{}", details_of(task.job))
        task.job.accesses.swap(task.accesses)
    return say('{"name":{},"pid":{},"tid":"lane {}","ts":{},"dur":9,"ph":"X","args":{"Model Id":{},'
               '"Stream Id":{},"Task Id":{},"Task Type":{}{}}}', name,
               json_string(graph_name(task.lane.graph)), task.lane.index, 10 * <int64_t>task.number,
               task.lane.graph.number, task.lane.index, task.number, name, details)


cdef bint aclmdlRIDebugJsonPrint(size_t handle, const char* path, uint32_t flags) noexcept nogil:
    cdef Graph* graph = any_graph(handle)
    cdef vector[TaskPointer] tasks
    cdef vector[Text] entries
    cdef Task* task
    if not graph or is_null("path", path):
        return True
    if flags > 1:
        return fail(RT_INVALID, say("flags is {}. Use 0 for a summary, or 1 for details.", flags))
    gather_tasks(graph, &tasks)
    for task in tasks:
        entries.push_back(json_of(task, flags))
    if not write_whole_file(Text(path), say("[\n{}\n]\n", joined(entries, ",\n"))):
        fail(RT_INVALID, say("path is {}: {}. Name a file that can be written.", quoted(Text(path)),
                             strerror(errno)))
    return failed()
