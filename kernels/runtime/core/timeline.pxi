# A recording of what the devices did, as Chrome trace JSON. The file is valid after each write.

cdef enum:
    TIMELINE_BATCH = 8192  # entries held in memory, beyond those of unfinished work
    HOST_COPIES = 0  # the track of blocking copies. A stream's is its number plus one.
    FILE_WAS_REPLACED = -1  # in place of an errno

cdef cppclass Entry:
    Text fields  # all but the times
    Job* job  # whose times it takes
    int64_t time_ns  # if it has no job
    bint has_duration

cdef vector[Entry] unwritten_entries
cdef size_t unfinished_entries


cdef inline Text json_opening() noexcept nogil:
    return Text('{"displayTimeUnit":"ns","traceEvents":[')


cdef inline Text json_closing() noexcept nogil:
    return Text("\n]}\n")


cdef bint is_a_stream(const Text& path) noexcept nogil:
    """Whether it is a pipe or a terminal, where nothing can be put before the closing brackets."""
    cdef NoCancelling no_cancelling
    no_cancelling.begin()
    cdef int file = open_to_write(path, 0)
    return file >= 0 and not close_after(file, write_at(file, Text(), 0))


cdef bint open_timeline(Setting* into, const Text& subject) noexcept nogil:
    cdef Text path = joined(split(into.text, "%p"), say("{}", getpid()).c_str())
    cdef Timeline* timeline = made[Timeline]()
    into.timeline.reset(timeline)
    if is_a_stream(path) or not write_whole_file(path, say("{}{}", json_opening(), json_closing())):
        return bad_setting(say("{}: {}", subject, strerror(errno)),
                           say("Name a file that can be written."))
    timeline.path, timeline.process, timeline.origin_ns = resolved(path), getpid(), now_ns()
    return False


cdef int write_first_batch(Timeline* timeline, const Text& batch) noexcept nogil:
    """Into a new file, as a child process may have put its own there. Returns an errno, or 0."""
    cdef Text text = say("{}{}", json_opening(), batch.substr(1))  # less the first comma
    cdef struct_stat status
    if (not write_whole_file(timeline.path, say("{}{}", text, json_closing()))
            or stat(timeline.path.c_str(), &status)):
        return errno
    timeline.end, timeline.inode = text.size(), status.st_ino
    return 0


cdef int append_batch(Timeline* timeline, const Text& batch) noexcept nogil:
    """Before the closing brackets, which a failure puts back. Returns an errno, or 0."""
    cdef int64_t size = timeline.end + json_closing().size()
    cdef struct_stat status
    cdef int error = 0, file = open_to_write(timeline.path, 0)
    if file < 0:
        return errno
    if fstat(file, &status):
        error = errno
    elif S_ISREG(status.st_mode) and (status.st_ino != timeline.inode or status.st_size != size):
        error = FILE_WAS_REPLACED
    elif write_at(file, say("{}{}", batch, json_closing()), timeline.end):
        timeline.end += batch.size()
    else:
        error = errno
        if ftruncate(file, size) or not write_at(file, json_closing(), timeline.end):
            remove_file(timeline.path.c_str())
    if close(file) and not error:
        error = errno
    return error


cdef Text microseconds(int64_t nanoseconds) noexcept nogil:
    nanoseconds = max(nanoseconds, 0)
    return say("{}.{}", nanoseconds // 1000, say("{}", 1000 + nanoseconds % 1000).substr(1))


cdef void write_entries() noexcept nogil:
    """Those whose work has finished. A full disk ends the recording, not the program."""
    global unfinished_entries
    cdef Timeline* timeline = now.timeline
    cdef NoCancelling no_cancelling
    no_cancelling.begin()
    cdef vector[Entry] entries
    cdef Entry* entry
    cdef Text text
    cdef size_t index
    entries.swap(unwritten_entries)
    for index in range(entries.size()):
        entry = &entries[index]
        if entry.job and not entry.job.done:
            unwritten_entries.push_back(entry[0])
            continue
        text.append(say(',\n{{},"ts":{}', entry.fields, microseconds(
            (entry.job.started_ns if entry.job else entry.time_ns) - timeline.origin_ns)))
        if entry.has_duration:
            text.append(say(',"dur":{}',
                            microseconds(max(entry.job.finished_ns - entry.job.started_ns, 1))))
        text.push_back(c"}")
        drop_job(entry.job)
    unfinished_entries = unwritten_entries.size()
    if text.empty() or timeline.error:
        return
    if timeline.end:
        timeline.error = append_batch(timeline, text)
    else:
        timeline.error = write_first_batch(timeline, text)


cdef void forget_entries() noexcept nogil:
    global unfinished_entries
    while not unwritten_entries.empty():
        drop_job(unwritten_entries.back().job)
        unwritten_entries.pop_back()
    unfinished_entries = 0


cdef bint save_timeline() noexcept nogil:
    """Wait for the work that can finish, and write it."""
    drain()
    if not is_recording():
        return False
    write_entries()
    forget_entries()
    if now.timeline.error == FILE_WAS_REPLACED:
        return fail(RT_INVALID, say(
            "the trace {} is lost, as something else replaced the file. Put %p in the name, so "
            "that each process has its own.", quoted(now.timeline.path)))
    return now.timeline.error != 0 and fail(RT_INVALID, say(
        "the trace {} ends early: {}. Make room for it, or name another file.",
        quoted(now.timeline.path), strerror(now.timeline.error)))


cdef inline bint is_recording() noexcept nogil:
    return now.timeline != NULL and now.timeline.process == getpid()


cdef void add_entry(const Text& fields, Job* job, bint has_duration) noexcept nogil:
    cdef Entry entry
    entry.fields, entry.job, entry.has_duration = fields, hold_job(job), has_duration
    entry.time_ns = now_ns()
    unwritten_entries.push_back(entry)
    if unwritten_entries.size() >= unfinished_entries + TIMELINE_BATCH:
        write_entries()


cdef Text on_track(int device, int64_t number, const Text& name) noexcept nogil:
    cdef int64_t track = 1000 * (number + 1) + device  # viewers keep 0 for the idle process
    cdef Text place = say('"pid":{},"tid":{}', device + 1, track)
    cdef const char* naming = '{},"ph":"M","name":"{}","args":{"name":{}}'
    if now.timeline.tracks.insert(track).second:
        add_entry(say(naming, place, "process_name", say('"device {}"', device)), NULL, False)
        add_entry(say(naming, place, "thread_name", json_string(name)), NULL, False)
    return place


cdef Text track_of(Stream* stream) noexcept nogil:
    return on_track(stream.device.index, stream.number + 1, stream.name)


cdef Text details_of(Job* job) noexcept nogil:
    cdef Text text = say('"site":{}', json_string(quick_site_text(job.site)))
    cdef PlannedOperand* operand
    cdef size_t index
    if job.kind in (COPY, FILL):
        text.append(say(',"bytes":{}', job.bytes))
    for index in range(job.plan.operands.size() if job.plan else 0):
        operand = &job.plan.operands[index]
        text.append(say(",{}:{}", json_string(Text(job.accesses[index].argument)),
                        json_string(operand.description)))
    if job.plan and job.plan.workspace:
        text.append(say(',"workspace":"uint8[{}]"', job.plan.scratch))
    if job.failure.get():
        text.append(say(',"failed":{}', json_string(job.failure.get().text)))
    return text


cdef void trace_job(Job* job, const Text& track) noexcept nogil:
    job.timed = True
    add_entry(say('{},"ph":"X","name":{},"args":{{}}', track, json_string(Text(job.name)),
                  details_of(job)), job, True)


cdef void trace_arrow(Job* marker, Job* wait) noexcept nogil:
    now.timeline.arrows += 1
    cdef Text flow = say('"name":"event","cat":"event","id":{}', now.timeline.arrows)
    if not marker.done or marker.started_ns >= now.timeline.origin_ns:
        add_entry(say('{},{},"ph":"s"', track_of(marker.stream), flow), marker, False)
        add_entry(say('{},{},"ph":"f","bp":"e"', track_of(wait.stream), flow), wait, False)


cdef void trace_memory(int device) noexcept nogil:
    if device >= 0 and is_recording():
        add_entry(say('"ph":"C","pid":{},"name":"memory","args":{"in use":{}}', device + 1,
                      devices.every[device].heap.in_use), NULL, False)
