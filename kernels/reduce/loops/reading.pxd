# How every accumulator reads its rows. `dtype` and `cut` are constants at every call. A vector
# that is `cut` has `size` bytes from the row, and then zeros.

from ...dtypes cimport DType, FLOAT16, FLOAT32
from ...platform cimport i16, i32, i64, i8
from ...vector.vector cimport (
    VECTOR_BYTES, bits_f, from_bits_f, load_bf16, load_bytes, load_d, load_f, load_f16,
    load_widened, splat_bits_f, store_f, vd, vf, vu32, widen_low,
)
from ..interface cimport Rows

cdef enum:
    PASS = 8  # rows taken in per visit to the totals; the prefetchers follow about this many
    AHEAD = 1024  # bytes; about the memory latency at the pace of these loops


cdef extern from *:
    void __builtin_prefetch(const void* address, int for_writing, int locality) nogil


cdef inline Py_ssize_t lookahead(const Rows* rows, Py_ssize_t size) noexcept nogil:
    """How far ahead to fetch when going down: a pass, or several if rows are short. Long rows
    that a cache holds are read a quarter faster without prefetches between their loads."""
    if rows.cached and rows.length * size >= AHEAD:
        return 0
    return PASS * rows.stride * (1 + AHEAD // (2 * max(rows.length * size, 64)))


cdef inline void fetch_pass(const char* source, Py_ssize_t stride, Py_ssize_t count,
                            Py_ssize_t ahead) noexcept nogil:
    """A line of each row, into the second-level cache. In the first, rows that are a multiple of
    4 KiB apart would evict those being read."""
    cdef Py_ssize_t row
    if ahead:
        for row in range(count):
            __builtin_prefetch(<const void*>(<size_t>source + row * stride + ahead), 0, 2)


cdef inline Py_ssize_t lookahead_along(const Rows* rows, Py_ssize_t size) noexcept nogil:
    """When going along rows that have gaps between them, it is a whole number of rows.

    A shorter distance makes the CPU's own prefetcher give up, which halves the speed.
    """
    cdef Py_ssize_t length = rows.length * size
    if rows.count == 1 or rows.stride <= length + 128:
        return 4 * AHEAD
    return rows.stride * (1 + 4 * AHEAD // max(length, 64))


cdef inline vu32 words_at(const char* source, bint cut, Py_ssize_t size) noexcept nogil:
    if cut:
        return load_bytes(source, max(0, min(size, <Py_ssize_t>VECTOR_BYTES)))
    return bits_f(load_f(source))


cdef inline void put_words(char* target, vu32 words) noexcept nogil:
    store_f(target, from_bits_f(words))


cdef inline vu32 first_bytes(Py_ssize_t size) noexcept nogil:
    """All the bits of the first `size` bytes."""
    cdef vu32 ones = splat_bits_f(0xFFFFFFFFU)
    return words_at(<const char*>&ones, True, size)


cdef inline vd doubles(const char* source, DType dtype, bint cut, Py_ssize_t size) noexcept nogil:
    cdef char room[VECTOR_BYTES]
    if cut:
        put_words(room, words_at(source, True, size))
        return widen_low(load_f(room)) if dtype == FLOAT32 else load_d(room)
    return load_widened(source) if dtype == FLOAT32 else load_d(source)


cdef inline vf singles(const char* source, DType dtype, bint cut, Py_ssize_t size) noexcept nogil:
    cdef char room[VECTOR_BYTES]
    if cut:
        put_words(room, words_at(source, True, size))
        source = room
    return load_f16(source) if dtype == FLOAT16 else load_bf16(source)


cdef inline i64 signed_at(const char* source, Py_ssize_t index, Py_ssize_t size) noexcept nogil:
    if size <= 2:
        return (<const i8*>source)[index] if size == 1 else (<const i16*>source)[index]
    return (<const i32*>source)[index] if size == 4 else (<const i64*>source)[index]


cdef inline void put_signed(char* target, Py_ssize_t index, Py_ssize_t size,
                            i64 value) noexcept nogil:
    if size == 1:
        (<i8*>target)[index] = <i8>value
    elif size == 2:
        (<i16*>target)[index] = <i16>value
    elif size == 4:
        (<i32*>target)[index] = <i32>value
    else:
        (<i64*>target)[index] = value
