# A site in words. A report names each of its sites by one line, and then gives their stacks.

cdef enum:
    MOST_SHOWN = 8  # lines of a stack, in each language

cdef cppclass Shown:
    Frame* frame
    Line line


cdef void add_shown(vector[Shown]* into, vector[FramePointer] frames, Author author,
                    bint in_python) noexcept nogil:
    """Leaves out what was inlined from the system's headers."""
    cdef size_t index, most = into.size() + MOST_SHOWN
    cdef Shown shown
    for shown.frame in frames:
        if shown.frame.author == author and (shown.frame.address == 0) == in_python:
            for index in range(shown.frame.lines.size()):
                shown.line = shown.frame.lines[index]
                if into.size() < most and not matches(Text("/usr/*include/*"), shown.line.file):
                    into.push_back(shown)


cdef vector[Shown] shown_of(Site site) noexcept nogil:
    """The user's own frames, or if there are none, the next best."""
    cdef vector[FramePointer] frames = frames_of(site)
    cdef vector[Shown] shown
    cdef int author
    look_up_lines(frames)
    add_shown(&shown, frames, USERS_CODE, False)
    add_shown(&shown, frames, USERS_CODE, True)
    for author in range(<int>PACKAGE_CODE, <int>OWN_CODE):
        if shown.empty():
            add_shown(&shown, frames, <Author>author, True)
        if shown.empty():
            add_shown(&shown, frames, <Author>author, False)
    return shown


cdef Text place_of(Frame* frame, Line* line) noexcept nogil:
    if line.number or not frame.address:
        return say("{}:{}", line.file, line.number)
    cdef Text place = say("{}+{x}", as_utf8(frame.binary), frame.offset)
    return place if line.function.empty() else say("{} ({})", line.function, place)


cdef inline const char* nearness(Site site) noexcept nogil:
    return either((<Stack*>site).is_near, "near ", "")


cdef Text site_text(Site site) noexcept nogil:
    cdef Stack* stack = <Stack*>site
    cdef vector[Shown] shown
    if stack and stack.headline.empty():
        shown = shown_of(site)
        if not shown.empty():
            stack.headline = say("{}{}", nearness(site), place_of(shown[0].frame, &shown[0].line))
    if not stack or stack.headline.empty():
        return say("an unknown place")
    return stack.headline


cdef Text quick_site_text(Site site) noexcept nogil:
    """For the timeline, which has too many sites to start the symbolizer for each."""
    cdef Link* link = (<Stack*>site).native if site else NULL
    cdef Line line
    if not link or not link.has_users_code:
        return site_text(site)
    cdef Frame* frame = frames_of(site)[0]
    line = exported_line(frame)
    return place_of(frame, &line)


cdef Text cited(Role role, Site site) noexcept nogil:
    """As `site_text`. If the text becomes a finding, that has this stack too."""
    cdef Citation citation
    for citation in here.citations:
        if citation.role == role and citation.site == site:
            return site_text(site)
    here.citations.push_back(Citation(role, site))
    return site_text(site)


cdef Text this_site() noexcept nogil:
    return cited(THIS_CALL, call_site())


cdef const char* role_name(Role role) noexcept nogil:
    if role == THIS_CALL or role == OTHER_CALL:
        return either(role == THIS_CALL, "this call", "the other call")
    return either(role == ALLOCATION, "the allocation", "the free")


cdef Text cited_stacks() noexcept nogil:
    """Those that say more than their headline does."""
    cdef vector[Shown] shown
    cdef Citation citation
    cdef Shown* each
    cdef Text text
    cdef size_t index
    cdef int role
    for role in range(<int>ROLE_COUNT):
        for citation in here.citations:
            shown = shown_of(citation.site)
            if citation.role != role or shown.empty() or shown.size() == 1 and not (
                    shown[0].frame.address and shown[0].line.number):
                continue
            text.append(say("\n  Stack of {}:", role_name(citation.role)))
            for index in range(shown.size()):
                each = &shown[index]
                text.append(say("\n    {}{}", either(index == 0, nearness(citation.site), ""),
                                place_of(each.frame, &each.line)))
                if each.line.number and not each.line.function.empty():
                    text.append(say(" in {}", shortened(each.line.function, 200)))
    return text
