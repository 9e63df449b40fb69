# The report: findings as JSON lines, in a file that any number of processes append to.
#
# A finding gets its line when it is first seen, so a crash loses only counts. Those come in a
# closing line. docs/ci.md has the format, and `aclsim findings` reads it.

cdef enum:
    REPORT_FORMAT = 1

cdef bint report_is_lost
cdef int64_t findings_reported


cdef bint append_whole(const Text& path, const Text& text) noexcept nogil:
    """Whether it was written. If not, errno says why, and the file is as it was."""
    cdef NoCancelling no_cancelling
    no_cancelling.begin()
    cdef int file = open_to_write(path, O_CREAT | O_APPEND)
    cdef size_t done = 0
    cdef ssize_t size = 1
    if file < 0:
        return False
    for _ in range(10_000):  # a holder that has stopped must not hang this process
        if not flock(file, LOCK_EX | LOCK_NB) or errno != EAGAIN:
            break
        usleep(1000)
    cdef int64_t end = lseek(file, 0, SEEK_END)
    while done < text.size() and size > 0:
        size = write(file, text.c_str() + done, text.size() - done)
        done += max(size, 0)
    cdef int error = errno
    if done < text.size():
        size = ftruncate(file, end)
    errno_is(error)
    return close_after(file, done == text.size())


cdef bint open_report(Setting* into, const Text& subject) noexcept nogil:
    errno_is(EINVAL)
    if strlen(into.text.c_str()) < into.text.size() or not append_whole(into.text, Text()):
        return bad_setting(say("{}: {}", subject, strerror(errno)),
                           say("Name a file that can be written."))
    into.report.reset(made[ReportFile]())
    into.report.get().path = resolved(into.text)
    return False


cdef void add_report_line(const char* type_, const Text& fields) noexcept nogil:
    global report_is_lost
    if not append_whole(now.report.path, say(
            '{"format_version":{},"type":"{}","process":{},"program":{},{}}\n', <int>REPORT_FORMAT,
            type_, getpid(), json_string(Text(program_invocation_name)), fields)):
        tell_once(now.report.path, say(
            "aclsim: the report {} cannot be written: {}. Make room, or name another file.",
            quoted(now.report.path), strerror(errno)))
        report_is_lost = True


cdef Text stack_as_json(Citation citation) noexcept nogil:
    cdef vector[FramePointer] frames = frames_of(citation.site)
    cdef vector[Text] each
    cdef Frame* frame
    cdef Line* line
    cdef size_t index
    look_up_lines(frames)
    for frame in frames:
        for index in range(frame.lines.size() if frame.author < SYSTEM_CODE else 0):
            line = &frame.lines[index]
            each.push_back(say(
                '{"function":{},"file":{},"line":{},"binary":{},"offset":{},"installed":{}}',
                json_string(line.function), json_string(line.file), line.number,
                json_string(frame.binary), frame.offset,
                either(frame.author == PACKAGE_CODE, "true", "false")))
    return say('{"role":"{}","frames":[{}]}', role_name(citation.role), joined(each, ","))


cdef void add_to_report(const char* kind, const char* outcome, const Text& text,
                        size_t identity) noexcept nogil:
    global findings_reported
    cdef vector[Text] stacks
    cdef Citation citation
    if not now.report:
        return
    cdef Finding* finding = enter_in(&now.report.ledger, kind, mixed(identity, outcome[0]))
    if finding and finding.count == 1:
        findings_reported += 1
        finding.about = findings_reported
        for citation in here.citations:
            stacks.push_back(stack_as_json(citation))
        add_report_line("finding", say(
            '"id":{},"kind":"{}","outcome":"{}","site":{},"message":{},"stacks":[{}]',
            finding.about, kind, outcome, json_string(finding.site),
            json_string(say("{}{}", text, cited_stacks())), joined(stacks, ",")))


cdef void close_report() noexcept nogil:
    cdef vector[Text] counts, entries
    cdef Suppression* entry
    cdef Finding* finding
    cdef size_t index
    if not now.report:
        return
    for index in range(now.report.ledger.found.size()):
        finding = &now.report.ledger.found[index]
        counts.push_back(say('"{}":{}', finding.about, finding.count))
    for index in range(now.suppressions.entries.size() if now.suppressions else 0):
        entry = &now.suppressions.entries[index]
        entries.push_back(say('{"file":{},"line":{},"text":{},"count":{}}',
                              json_string(now.suppressions.path), entry.line,
                              json_string(entry.text), entry.count))
    add_report_line("end", say('"counts":{{}},"suppressions":[{}]', joined(counts, ","),
                               joined(entries, ",")))
