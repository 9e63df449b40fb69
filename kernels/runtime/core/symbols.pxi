# The function, file and line of a native frame. Only a report asks for them.

cdef enum:
    SYMBOLIZER_PATIENCE_SECONDS = 30

ctypedef char* Word


cdef Text output_of(vector[Text] command) noexcept nogil:
    """Empty if it cannot be run. It gets no variables, so none of the program's preloads."""
    cdef NoCancelling no_cancelling
    no_cancelling.begin()
    cdef posix_spawn_file_actions_t actions
    cdef vector[Word] words
    cdef Text output
    cdef char chunk[512]
    cdef int ends[2]
    cdef int child
    cdef ssize_t size = 1
    cdef size_t index
    cdef int64_t deadline = now_ns() + SYMBOLIZER_PATIENCE_SECONDS * <int64_t>SECOND
    for index in range(command.size()):
        words.push_back(command[index].data())
    words.push_back(NULL)
    if pipe2(ends, O_CLOEXEC):
        return output
    posix_spawn_file_actions_init(&actions)
    posix_spawn_file_actions_adddup2(&actions, ends[1], 1)
    posix_spawn_file_actions_addopen(&actions, 2, "/dev/null", O_WRONLY, 0)
    cdef bint runs = not posix_spawnp(&child, words[0], &actions, NULL, words.data(), &words.back())
    posix_spawn_file_actions_destroy(&actions)
    close(ends[1])
    cdef pollfd waiting = pollfd(ends[0], POLLIN, 0)
    while runs and size and now_ns() < deadline:
        if poll(&waiting, 1, 100) > 0:
            size = read(ends[0], chunk, sizeof(chunk))
            output.append(chunk, max(size, 0))
    close(ends[0])
    if runs:
        if size:
            kill(child, SIGKILL)
        waitpid(child, NULL, 0)
    return output


cdef Line exported_line(Frame* frame) noexcept nogil:
    """What the dynamic loader knows: the name of a function that its library exports."""
    cdef Dl_info found
    cdef Line line
    cdef char* plain
    line.number = 0
    if dladdr(<void*>(frame.address - 1), &found) and found.dli_sname:
        plain = demangled(found.dli_sname, NULL, NULL, NULL) if found.dli_sname[0] == c"_" else NULL
        line.function = as_utf8(Text(either(plain != NULL, plain, found.dli_sname)))
        free(plain)
    return line


cdef Line line_from(const Text& function, const Text& place) noexcept nogil:
    """From addr2line's `name` and `file:12 (discriminator 1)`, either of which may be `??`."""
    cdef vector[Text] parts = split(split(place, " (discriminator")[0], ":")
    cdef Line line
    line.number = <int>max(whole_number(parts.back()), 0)
    parts.pop_back()
    if line.number:
        line.file = as_utf8(joined(parts, ":"))
    if not is_text(function, "??"):
        line.function = as_utf8(function)
    return line


cdef void ask_symbolizer(vector[FramePointer] frames) noexcept nogil:
    """They are all in one binary."""
    cdef vector[Text] command = split(Text("addr2line --addresses --functions --inlines -C"), " ")
    cdef Frame* frame
    cdef size_t row = 0
    command.push_back(say("--exe={}", frames[0].binary))
    for frame in frames:
        command.push_back(say("{x}", frame.offset))
    cdef vector[Text] rows = split(output_of(command), "\n")
    for frame in frames:
        frame.lines.clear()  # a recursive function's comes more than once
        row += 1
        while row + 1 < rows.size() and rows[row].find("0x") != 0:
            frame.lines.push_back(line_from(rows[row], rows[row + 1]))
            row += 2
        if frame.lines.empty():
            frame.lines.push_back(exported_line(frame))


cdef void look_up_lines(vector[FramePointer] frames) noexcept nogil:
    """A framework's libraries are large and stripped, so only the user's are read."""
    cdef vector[FramePointer] alike
    cdef Frame* frame
    cdef Frame* other
    for frame in frames:
        if frame.lines.empty() and frame.author != USERS_CODE:
            frame.lines.push_back(exported_line(frame))
        elif frame.lines.empty():
            alike.clear()
            for other in frames:
                if other.lines.empty() and other.binary == frame.binary:
                    alike.push_back(other)
            ask_symbolizer(alike)
