# The watch on the pinned source of a queued upload, which the host must leave alone.

cdef struct Summing:
    const char* start
    int64_t total


cdef void sum_chunks(void* context, Py_ssize_t begin, Py_ssize_t end, int _slot) noexcept nogil:
    cdef Summing* summing = <Summing*>context
    cdef const u64* words
    cdef uint64_t a, b, c, d, tail
    cdef Py_ssize_t index, size
    while begin < end:
        size, words = min(end - begin, BYTES_GRAIN), <const u64*>(summing.start + begin)
        a, b, c, d = begin, 1, 2, 3
        for index in range(size // 32):
            prefetch(words + 4 * index, 1024)
            a, b = mixed(a, words[4 * index]), mixed(b, words[4 * index + 1])
            c, d = mixed(c, words[4 * index + 2]), mixed(d, words[4 * index + 3])
        for index in range(size // 32 * 32, size):
            tail = <unsigned char>summing.start[begin + index]
            a = mixed(a, tail)
        atomic_add(&summing.total, <int64_t>mixed(mixed(mixed(mixed(0, a), b), c), d))
        begin += size


cdef uint64_t checksum_of_run(size_t start, size_t size) noexcept nogil:
    cdef Summing summing = Summing(<const char*>start, 0)
    share_out(sum_chunks, &summing, size, threads_for_bytes(size) if has_stack() else 1)
    return summing.total


cdef uint64_t checksum_of(Span* span) noexcept nogil:
    cdef Pattern* pattern = span.pattern.get()
    cdef RunWalk walk
    if not pattern:
        return checksum_of_run(span.low, span.high - span.low)
    begin_walk(&walk, pattern, span.low)
    cdef uint64_t total = checksum_of_run(walk.start, pattern.run)
    while has_next_run(&walk):
        total = mixed(total, checksum_of_run(walk.start, pattern.run))
    return total


cdef void poison_span(Span* span) noexcept nogil:
    cdef Pattern* pattern = span.pattern.get()
    cdef RunWalk walk
    fill_bytes(span.low, POISON, pattern.run if pattern else span.high - span.low, 1)
    if pattern:
        begin_walk(&walk, pattern, span.low)
        while has_next_run(&walk):
            fill_bytes(walk.start, POISON, pattern.run, 1)


cdef inline Words upload_key(Upload* upload) noexcept nogil:
    return words_of(upload.source.span.low, <size_t>upload)


cdef void watch(Job* job, Access* source) noexcept nogil:
    """Verify the source when the host waits for the job."""
    cdef Upload* upload = made[Upload]()
    cdef Allocation* allocation = hold_allocation(source.allocation)
    upload.source, upload.job, upload.checksum = source[0], job, checksum_of(&source.span)
    if allocation.uploads.empty():
        allocation.longest_upload = 0
    allocation.uploads[upload_key(upload)] = upload
    allocation.longest_upload = max(allocation.longest_upload,
                                    <size_t>(source.span.high - source.span.low))
    add_due(job, upload)


cdef void end_watch(Upload* upload) noexcept nogil:
    upload.source.allocation.uploads.erase(upload_key(upload))
    drop_allocation(upload.source.allocation)
    del upload


cdef void verify(Upload* upload) noexcept nogil:
    """Once, and only if the watch has not been called off."""
    cdef Access* source = &upload.source
    cdef Job* job = upload.job
    if (source.allocation.uploads.erase(upload_key(upload)) and not source.allocation.freed
            and not job.dropped and checksum_of(&source.span) != upload.checksum):
        report("host-buffer-changed", RT_INVALID, say(
            "the source of {} ({}, {}) changed before the host waited for it ({}).\n  src is {}.\n"
            "  Wait for the copy before refilling the buffer, or use a buffer for each copy.",
            job.name, job.stream.name, cited(OTHER_CALL, job.site), this_site(),
            bytes_in(source.allocation, &source.span, &source.span)), job.site)


cdef vector[UploadPointer] uploads_under(Access* write) noexcept nogil:
    """Those whose watch must end, as the runtime itself is about to write there."""
    cdef vector[UploadPointer] found
    cdef Allocation* allocation = write.allocation
    following = allocation.uploads.lower_bound(
        words_of(write.span.low - allocation.longest_upload, 0))
    while (following != allocation.uploads.end()
           and dereference(following).first.first < write.span.high):
        if share_bytes(&dereference(following).second.source.span, &write.span) != NO:
            found.push_back(dereference(following).second)
        preincrement(following)
    return found


cdef void call_off_watches(Access* write) noexcept nogil:
    cdef vector[UploadPointer] uploads = uploads_under(write)
    cdef Upload* upload
    for upload in uploads:
        write.allocation.uploads.erase(upload_key(upload))


cdef void attend_to_pinned(Job* job, Access* access) noexcept nogil:
    """Watch what a queued job reads, or in error mode spoil what it has yet to write."""
    cdef vector[UploadPointer] uploads
    cdef Upload* upload
    if access.mode & WRITES:
        uploads = uploads_under(access)
        for upload in uploads:
            verify(upload)
    # Bytes that other work still uses are not ours to look after.
    if job.kind != COPY or is_in_use(&access.span, access.mode):
        return
    if follows_callback(&job.order):  # which may fill the source, or read the target
        return
    if not access.mode & WRITES:
        watch(job, access)
    elif now.sanitize == SANITIZE_ERROR:
        poison_span(&access.span)
