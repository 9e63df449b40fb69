# The suppression file: findings that a team knows of, by kind and by frame.

cdef enum:
    MOST_SUPPRESSION_BYTES = 1 << 20


cdef vector[Text] finding_kinds() noexcept nogil:
    """Those of notices too."""
    return split(Text(
        "missing-sync stream-race use-after-free uninitialized-read host-buffer-changed "
        "overlapping-output leak first-nan out-of-bounds workspace-too-small executor-reused "
        "invalid-free host-access kernel-fault callback-lost copy-kind late-wait notify-overrun "
        "peer-access use-after-reset"), " ")


cdef Text flaw_in(Suppression* entry) noexcept nogil:
    """Reads `kind: frame` or `kind`. The answer is empty if the entry is sound."""
    cdef size_t index, colon = entry.text.find(":")
    cdef vector[Text] kinds = finding_kinds()
    entry.kind = lowered(trimmed(entry.text.substr(0, colon)))
    if colon != NOWHERE:
        entry.frame = trimmed(entry.text.substr(colon + 1))
        if entry.frame.empty() or strlen(entry.frame.c_str()) < entry.frame.size():
            return say("Name a function, file or library after the colon, or leave the colon out.")
    for index in range(kinds.size()):
        if kinds[index] == entry.kind or is_text(entry.kind, "*"):
            return Text()
    return say("Write `kind: frame`, where the kind is * or one of {}.", joined(kinds, ", "))


cdef bint read_suppressions(Setting* into, const Text& subject) noexcept nogil:
    cdef Suppression entry
    cdef Text text, flaw
    cdef struct_stat facts
    cdef size_t index
    cdef bint is_file = stat(into.text.c_str(), &facts) == 0 and S_ISREG(facts.st_mode)
    if not is_file or not read_file(into.text, &text, MOST_SUPPRESSION_BYTES + 1):
        return bad_setting(
            say("{}: {}", subject, either(is_file, strerror(errno), "there is no such file")),
            say("Name a suppression file."))
    if text.size() > MOST_SUPPRESSION_BYTES:
        return bad_setting(say("{}, which is larger than 1 MiB", subject),
                           say("Name a suppression file."))
    into.suppressions.reset(made[Suppressions]())
    into.suppressions.get().path = as_utf8(into.text)
    cdef vector[Text] lines = split(text.substr(3 * (text.find("\xef\xbb\xbf") == 0)), "\n")
    for index in range(lines.size()):
        entry.text = trimmed(split(split(say(" {}", lines[index]), " #")[0], "\t#")[0])
        entry.line, entry.count, entry.frame = index + 1, 0, Text()
        if not entry.text.empty():
            flaw = flaw_in(&entry)
            if not flaw.empty():
                return bad_setting(say("{}, whose line {} is {}", subject, entry.line,
                                       quoted(entry.text)), flaw)
            into.suppressions.get().entries.push_back(entry)
    return False


cdef bint names_path(const Text& pattern, const Text& path) noexcept nogil:
    return not path.empty() and (matches(pattern, path) or matches(say("*/{}", pattern), path))


cdef bint names_frame(const Text& pattern, Frame* frame) noexcept nogil:
    cdef Line* line
    cdef size_t index
    for index in range(frame.lines.size()):
        line = &frame.lines[index]
        if (line.function == pattern or matches(pattern, line.function)
                or matches(say("{}(*", pattern), line.function) or names_path(pattern, line.file)
                or line.number and names_path(pattern, say("{}:{}", line.file, line.number))):
            return True
    return names_path(pattern, frame.binary)


cdef bint names_a_cited_frame(const Text& pattern) noexcept nogil:
    """Not those of the allocation: a pool's may have been made for any other tensor."""
    cdef vector[FramePointer] frames
    cdef Citation citation
    cdef Frame* frame
    for citation in here.citations:
        if citation.role != ALLOCATION:
            frames = frames_of(citation.site)
            look_up_lines(frames)
            for frame in frames:
                if names_frame(pattern, frame):
                    return True
    return False


cdef bint is_suppressed(const char* kind, size_t identity) noexcept nogil:
    """Counts it for each entry that matches."""
    cdef Suppressions* file = now.suppressions
    cdef Suppression* entry
    cdef vector[size_t] matching
    cdef size_t index
    if not file:
        return False
    if file.matching.count(identity):
        matching = file.matching[identity]
    else:
        for index in range(file.entries.size()):
            entry = &file.entries[index]
            if (is_text(entry.kind, kind) or is_text(entry.kind, "*")) and (
                    entry.frame.empty() or names_a_cited_frame(entry.frame)):
                matching.push_back(index)
        if file.matching.size() < MOST_SITES:
            file.matching[identity] = matching
    for index in matching:
        file.entries[index].count += 1
    file.count += not matching.empty()
    return not matching.empty()


cdef int64_t suppressed_so_far() noexcept nogil:
    return now.suppressions.count if now.suppressions else 0


cdef size_t tell_of_unused_suppressions() noexcept nogil:
    """How many there are. A process that has not used a device says nothing of them."""
    cdef Suppression* entry
    cdef size_t index, count = 0
    for index in range(now.suppressions.entries.size() if now.suppressions else 0):
        entry = &now.suppressions.entries[index]
        if not entry.count and allocations_made:
            count += 1
            tell(say("aclsim: {}:{}: {} matched nothing", now.suppressions.path, entry.line,
                     quoted(entry.text)))
    return count
