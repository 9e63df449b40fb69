# How a finding reaches the user: on stderr, as an error, or through Python as a warning or in a
# list. Also notices, which fail nothing.
#
# The sites that a finding's text has `cited` give it its stacks, and with its kind its identity.

cdef enum:
    MOST_SITES = 10_000

cdef Ledger process_ledger, collected
cdef set[Text] noticed
cdef Bell collector  # asks Python to come for `collected`. Set while a block collects findings.
cdef bint run_fails


cdef size_t identity_of(const char* kind, size_t about) noexcept nogil:
    cdef size_t identity = mixed(<size_t>lasting(Text(kind)), about)
    cdef Citation citation
    if here.citations.empty():
        this_site()
    for citation in here.citations:
        identity = mixed(identity, citation.site)
    return identity


cdef Finding* enter_in(Ledger* ledger, const char* kind, size_t identity) noexcept nogil:
    """The first finding like this one, as yet with no text. When the ledger is full, none."""
    cdef Finding* finding
    if not ledger.places.count(identity):
        if ledger.found.size() >= MOST_SITES:
            return NULL
        ledger.places[identity] = ledger.found.size()
        ledger.found.resize(ledger.found.size() + 1)
        finding = &ledger.found.back()
        finding.kind, finding.about = lasting(Text(kind)), identity
        finding.site = site_text(call_site() or here.citations[0].site)
    finding = &ledger.found[ledger.places[identity]]
    finding.count += 1
    return finding


cdef void empty_ledger(Ledger* ledger) noexcept nogil:
    ledger.found.clear()
    ledger.places.clear()


cdef Sanitize sanitize_mode() noexcept nogil:
    """Descriptors can be misused before the settings are read, or when they cannot be."""
    cdef Failure before = here.failure
    cdef Sanitize mode = SANITIZE_WARN if need_settings() else now.sanitize
    here.failure = before
    return mode


cdef void note(const char* kind, const Text& text, size_t identity, bint raised) noexcept nogil:
    global run_fails
    cdef Finding* finding
    cdef const char* outcome = either(raised, "failed", "warned")
    if collector and collected.found.empty() and here.language == FROM_C:
        collector()
    add_to_report(kind, either(collector != NULL, "collected", outcome), text, identity)
    finding = enter_in(&collected if collector else &process_ledger, kind, identity)
    if finding and finding.count == 1:
        finding.text = say("{}{}", text, cited_stacks())
    if collector:
        return
    run_fails |= sanitize_mode() == SANITIZE_ERROR
    if finding:
        finding.fails_the_run |= sanitize_mode() == SANITIZE_ERROR
        if here.language != FROM_C and not raised:
            here.warnings.push_back(finding[0])
            finding.shown = True
        elif here.language != FROM_PYTHON and not finding.shown:  # no exception will carry it
            tell(finding.text)
            finding.shown = True


cdef bint make_finding(const char* kind, int code, const Text& what, size_t about,
                       bint is_refused) noexcept nogil:
    cdef Sanitize mode = sanitize_mode()
    cdef Text text = say("aclsim: [{}] {}", kind, what)
    cdef size_t identity = identity_of(kind, about)
    # A framework may not recover from a failed call, and the next test needs it.
    cdef bint fails = is_refused or mode == SANITIZE_ERROR and not (
        collector != NULL and is_the_frameworks(call_site()))
    if mode != SANITIZE_OFF and is_suppressed(kind, identity):
        add_to_report(kind, "suppressed", text, identity)
        fails = is_refused
    elif mode != SANITIZE_OFF or is_refused and collector:
        note(kind, text, identity, fails)
    if fails and not failed():
        fail_with(code, OTHER_MISTAKE, kind, say("{}{}", text, cited_stacks()))
    here.citations.clear()
    return fails


cdef bint refuse(const char* kind, int code, const Text& text) noexcept nogil:
    """Fail a call that would corrupt memory, in every mode."""
    return make_finding(kind, code, text, 0, True)


cdef bint report(const char* kind, int code, const Text& text, size_t about) noexcept nogil:
    """Report what a card would let pass. `about` tells apart findings with the same stacks."""
    return make_finding(kind, code, text, about, False)


cdef bint only_report(const char* kind, const char* outcome, const Text& text) noexcept nogil:
    """For what is no finding of the process's, yet belongs in the report. Whether it stands."""
    cdef size_t identity = identity_of(kind, 0)
    cdef bint stands = sanitize_mode() != SANITIZE_OFF and not is_suppressed(kind, identity)
    if sanitize_mode() != SANITIZE_OFF:
        add_to_report(kind, either(stands, outcome, "suppressed"), text, identity)
    here.citations.clear()
    return stands


cdef void report_kernel_fault(Job* job) noexcept nogil:
    """Its wait fails in every mode, as on a card. A framework's exception hides the cause."""
    cdef Failure* failure = job.failure.get()
    cdef Text text = say("aclsim: [kernel-fault] {}", failure.text)
    cdef Site site = here.site
    here.site = job.site
    this_site()
    cdef Text stacks = cited_stacks()
    failure.text.append(stacks)
    if (only_report("kernel-fault", either(collector != NULL, "collected", "failed"), text)
            and is_the_frameworks(job.site)):
        tell(say("{}{}", text, stacks))
    here.site = site


cdef void tell_once(const Text& key, const Text& text) noexcept nogil:
    if noticed.size() < MOST_SITES and noticed.insert(key).second:
        tell(text)


cdef void notice(const char* kind, const Text& what) noexcept nogil:
    """Mention what is only suspect, once for each line."""
    cdef Text text = say("aclsim: notice [{}] {}", kind, what)
    if only_report(kind, "noticed", text):
        tell_once(say("{} {}", kind, site_text(call_site())), text)


cdef bint not_simulated(const Text& what) noexcept nogil:
    """Fail for a function, or a use of one, that aclsim does not have. It names itself once."""
    cdef Text text = say("{} is not simulated.", what)
    tell_once(what, say("aclsim: {}", text))
    return fail(NOT_SUPPORTED, say("{} See the manual's table of runtime functions.", text))


cdef void collect_with(Bell bell) noexcept nogil:
    """Keep findings for Python's lists from now on, or with no bell stop doing so."""
    global collector
    collector = bell


cdef inline void hand_over_collected(Caller* caller) noexcept nogil:
    if not collected.found.empty():
        caller.collected.swap(collected.found)
        collected.places.clear()


cdef void sum_up() noexcept nogil:
    """The closing summary. A run with nothing to tell has none."""
    cdef vector[Text] failing
    cdef Finding* finding
    cdef size_t index, shown = 0, unused = tell_of_unused_suppressions()
    cdef int64_t suppressed = suppressed_so_far()
    close_report()
    for index in range(process_ledger.found.size()):
        finding = &process_ledger.found[index]
        shown += finding.shown or finding.fails_the_run
        if finding.shown and finding.count > 1:
            tell(say("aclsim: {} times in all: {} at {}", finding.count, finding.kind,
                     finding.site))
        if finding.fails_the_run:
            failing.push_back(say("{} at {}", finding.kind, finding.site))
    if now.suppressions and (shown or suppressed or unused):
        tell(say("aclsim: summary: {} finding(s), {} suppressed, {} unused suppression(s)", shown,
                 suppressed, unused))
    elif shown:
        tell(say("aclsim: summary: {} finding(s)", shown))
    if run_fails:
        tell(say("aclsim: this run fails, as sanitize is 'error': {}", joined(failing, "; ")))
    if report_is_lost:
        tell(say("aclsim: this run fails, as its findings could not be reported"))


cdef void forget_parents_findings() noexcept nogil:
    global run_fails
    empty_ledger(&process_ledger)
    if now.report:
        empty_ledger(&now.report.ledger)
    run_fails = False
