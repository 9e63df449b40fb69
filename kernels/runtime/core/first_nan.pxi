# The first operator to make a NaN or an infinity from finite inputs.

cdef enum:
    MOST_SUSPECTS = 1024
    # Among a launch's words:
    SUSPECT_OPERAND = 4  # counting from 1
    SUSPECT_ADDRESS = 5

cdef cppclass Suspect:
    Job* job
    const char* argument
    bint is_nan
    int64_t place  # in bytes, from the output's first element

cdef map[int64_t, Suspect] suspects  # by their jobs' serials
cdef bint first_nan_is_named


cdef inline uint64_t exponent_mask(DType part) noexcept nogil:
    """For each number in a word."""
    if is_half(part):
        return 0x7C007C007C007C00ULL if part == FLOAT16 else 0x7F807F807F807F80ULL
    return 0x7F8000007F800000ULL if part == FLOAT32 else 0x7FF0000000000000ULL


cdef const char* first_in_run(DType part, const char* start, size_t size) noexcept nogil:
    """That is not finite, or none. An exponent of all ones carries into its sign's place."""
    cdef uint64_t word, mask = exponent_mask(part)
    cdef uint64_t ones = mask & ~(mask << 1), signs = mask << 1 & ~mask
    cdef const char* end = start + size
    while start + sizeof(word) <= end:
        memcpy(&word, start, sizeof(word))
        if (word & mask) + ones & signs:
            break
        start += sizeof(word)
    while start < end and isfinite(part_value(part, start)):
        start += size_of(part)
    return start if start < end else NULL


cdef const char* first_not_finite(int dtype, Span* span) noexcept nogil:
    cdef Pattern* pattern = span.pattern.get()
    cdef DType part = part_type(<DType>dtype)
    cdef RunWalk walk
    if not is_floating(<DType>dtype):
        return NULL
    if not pattern:
        return first_in_run(part, <const char*><size_t>span.low, span.high - span.low)
    begin_walk(&walk, pattern, span.low)
    cdef const char* found = first_in_run(part, <const char*>walk.start, pattern.run)
    while not found and has_next_run(&walk):
        found = first_in_run(part, <const char*>walk.start, pattern.run)
    return found


cdef bint has_finite_inputs(Job* job) noexcept nogil:
    """What a scatter leaves in place counts as an input."""
    cdef Plan* plan = job.plan
    cdef Span span
    cdef size_t index
    for index in range(plan.operands.size()):
        if (job.accesses[index].mode & (READS | PICKS)
                and first_not_finite(plan.operands[index].dtype, &job.accesses[index].span)):
            return False
    for index in range(plan.scalar_dtypes.size()):
        span = run_at(<size_t>job.scalars.data() + index * SCALAR_BYTES,
                      size_of(<DType>plan.scalar_dtypes[index]))
        if first_not_finite(plan.scalar_dtypes[index], &span):
            return False
    return True


cdef void look_at_outputs(Job* job) noexcept nogil:
    cdef const char* found
    cdef size_t index
    for index in range(job.plan.operands.size()):
        if job.accesses[index].mode & WRITES:
            found = first_not_finite(job.plan.operands[index].dtype, &job.accesses[index].span)
            if found:
                job.words[<int>SUSPECT_OPERAND] = index + 1
                job.words[<int>SUSPECT_ADDRESS] = <int64_t>found
                return


cdef void run_watching_for_nan(Job* job) noexcept nogil:
    cdef bint was_finite = has_finite_inputs(job)
    run_kernels(job)
    if was_finite and not job.outcome.complaint:
        look_at_outputs(job)


cdef void keep_suspect(Job* job) noexcept nogil:
    cdef int64_t index = job.words[<int>SUSPECT_OPERAND] - 1
    cdef const char* found = <const char*>job.words[<int>SUSPECT_ADDRESS]
    if index < 0 or not job.plan or suspects.size() >= MOST_SUSPECTS:
        return
    cdef Suspect* suspect = &suspects[job.serial]
    suspect.job, suspect.argument = hold_job(job), job.accesses[index].argument
    suspect.is_nan = isnan(part_value(part_type(<DType>job.plan.operands[index].dtype), found))
    suspect.place = found - job.operands[index]


cdef inline bint could_be_first_nan(Job* job) noexcept nogil:
    """An output whose shape is set late is written only in part."""
    return (now.first_nan and not first_nan_is_named and job.plan != NULL
            and not job.plan.moves_only and job.plan.late_shape.empty())


cdef inline void watch_for_nan(Job* job) noexcept nogil:
    if could_be_first_nan(job) and job.run == run_kernels and not job.act:
        job.run, job.act = run_watching_for_nan, keep_suspect


cdef void name_first_nan(bint waited_for) noexcept nogil:
    global first_nan_is_named
    cdef Site site = here.site
    cdef Suspect* suspect
    cdef int64_t suppressed
    following = suspects.begin()
    while following != suspects.end():
        suspect = &dereference(following).second
        if not first_nan_is_named and not has_run(suspect.job, waited_for):
            preincrement(following)
            continue
        if not first_nan_is_named:
            here.site, suppressed = suspect.job.site, suppressed_so_far()
            report("first-nan", INVALID, say(
                "{} ({}, {}) made {} from finite inputs, at byte {} of {}.\n  Look at its inputs, "
                "or suppress it if that is meant.", suspect.job.name, suspect.job.stream.name,
                this_site(), either(suspect.is_nan, "a NaN", "an infinity"),
                suspect.place, suspect.argument), 0)
            first_nan_is_named = suppressed_so_far() == suppressed
        drop_job(suspect.job)
        following = suspects.erase_at(following)
    here.site = site
