# Integer sums, modulo 2^64. Values are added in the narrowest type that cannot overflow, since
# that sets how many a vector holds. `dtype` is a constant at every call.

cdef enum:
    STRETCH = 256  # values between prefetches


cdef inline i64 integer_at(const char* source, Py_ssize_t index, DType dtype) noexcept nogil:
    if dtype == BOOL:
        return min((<const u8*>source)[index], <u8>1)
    if dtype == INT8:
        return (<const i8*>source)[index]
    if dtype == UINT8:
        return (<const u8*>source)[index]
    if dtype == INT16:
        return (<const i16*>source)[index]
    return (<const i32*>source)[index] if dtype == INT32 else (<const i64*>source)[index]


cdef inline i64 few_integers(const char* source, Py_ssize_t stride, Py_ssize_t count,
                             DType dtype) noexcept nogil:
    """The sum of `count` values: at most 128 of one byte, or 65536 of two."""
    cdef i16 narrow = 0
    cdef i32 middle = 0
    cdef i64 wide = 0
    cdef Py_ssize_t k
    for k in range(count):
        if size_of(dtype) == 1:
            narrow += <i16>integer_at(source + k * stride, 0, dtype)
        elif size_of(dtype) == 2:
            middle += <i32>integer_at(source + k * stride, 0, dtype)
        else:
            wide += integer_at(source + k * stride, 0, dtype)
    return narrow if size_of(dtype) == 1 else middle if size_of(dtype) == 2 else wide


cdef inline void prefetch_run(const char* source, Py_ssize_t size, Py_ssize_t ahead) noexcept nogil:
    cdef Py_ssize_t line
    for line in range((size + 63) // 64):
        prefetch(source + 64 * line, ahead)


cdef inline void integer_pass(const char* source, Py_ssize_t stride, Py_ssize_t count,
                              Py_ssize_t length, Py_ssize_t ahead, DType dtype,
                              i64* totals) noexcept nogil:
    cdef i64 sums[64]  # a local the compiler knows to be apart from the rows
    cdef Py_ssize_t row, j, at = 0, size = size_of(dtype)
    while at + 64 <= length:
        for row in range(count):
            prefetch_run(source + row * stride + at * size, 64 * size, ahead)
        for j in range(64):
            sums[j] = few_integers(source + (at + j) * size, stride, count, dtype)
        for j in range(64):
            totals[at + j] += sums[j]
        at += 64
    for j in range(length - at):
        sums[j] = few_integers(source + (at + j) * size, stride, count, dtype)
    for j in range(length - at):
        totals[at + j] += sums[j]


cdef inline void integers_down(Rows rows, DType dtype, i64* totals) noexcept nogil:
    cdef Py_ssize_t row, ahead = lookahead(&rows)
    while rows.count >= PASS:
        integer_pass(rows.start, rows.stride, PASS, rows.length, ahead, dtype, totals)
        rows.start += PASS * rows.stride
        rows.count -= PASS
    for row in range(rows.count):
        integer_pass(rows.start + row * rows.stride, 0, 1, rows.length, AHEAD, dtype, totals)


cdef inline i64 integer_row(const char* source, Py_ssize_t length, DType dtype) noexcept nogil:
    cdef i16 lanes[64]
    cdef i32 middle = 0
    cdef i64 total = 0
    cdef Py_ssize_t j, at = 0, size = size_of(dtype)
    if size > 1:
        while at + STRETCH <= length:
            prefetch_run(source + at * size, STRETCH * size, 2 * AHEAD)
            total += few_integers(source + at * size, size, STRETCH, dtype)
            at += STRETCH
        return total + few_integers(source + at * size, size, length - at, dtype)
    if length >= 128:  # each lane then takes at most LONGEST_ROW / 64 = 128 values
        for j in range(64):
            lanes[j] = 0
        while at + 64 <= length:
            prefetch(source + at, 2 * AHEAD)
            for j in range(64):
                lanes[j] += <i16>integer_at(source, at + j, dtype)
            at += 64
        for j in range(64):
            middle += lanes[j]
    return middle + few_integers(source + at, 1, length - at, dtype)


cdef inline void short_integer_rows(const char* source, Py_ssize_t count, Py_ssize_t length,
                                    DType dtype, i64* totals) noexcept nogil:
    cdef Py_ssize_t i, size = size_of(dtype)
    for i in range(count):
        totals[i] += few_integers(source + i * length * size, size, length, dtype)


cdef inline void integers_along(Rows rows, DType dtype, i64* totals) noexcept nogil:
    cdef Py_ssize_t row
    cdef bint dense = rows.stride == rows.length * size_of(dtype)
    if dense and rows.length == 2:
        short_integer_rows(rows.start, rows.count, 2, dtype, totals)
    elif dense and rows.length == 3:
        short_integer_rows(rows.start, rows.count, 3, dtype, totals)
    elif dense and rows.length == 4:
        short_integer_rows(rows.start, rows.count, 4, dtype, totals)
    else:
        for row in range(rows.count):
            totals[row] += integer_row(rows.start + row * rows.stride, rows.length, dtype)
