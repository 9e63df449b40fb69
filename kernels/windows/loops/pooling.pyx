# builds: f32
"""Pooling, with a plane in each lane. A window is read in row-major order and added in float64."""

from libc.math cimport INFINITY
from libc.string cimport memcpy

from ...platform cimport i32, i64
from ...vector.vector cimport (
    FLOATS, VECTOR_BYTES, as_vec, bits_f, equal_f, from_bits_f, greater, load_bytes, load_f, mask_f,
    narrow, select_f, share_bits_f, splat_bits_f, splat_d, splat_f, store_f, vd, vf, widen_high,
    widen_low,
)
from ..interface cimport (
    LARGEST, LARGEST_DOUBLE, LARGEST_INTEGER, PoolRows, Pooled, ROUTED, SHARE, Spans,
)

cdef struct Span:
    Py_ssize_t begin
    Py_ssize_t end
    Py_ssize_t step
    Py_ssize_t counted

cdef struct Window:
    Span deep
    Span down
    Span across
    Py_ssize_t place  # in the target's plane
    double divisor


cdef inline Span span_of(const Spans* spans, Py_ssize_t index) noexcept nogil:
    cdef Py_ssize_t begin = index * spans.pace + spans.start, end = index * spans.pace + spans.stop
    if spans.scale > 1:
        begin, end = max(begin, 0) // spans.scale, end // spans.scale
    cdef Py_ssize_t counted = min(end, spans.counted_to) - max(begin, spans.counted_from)
    if begin < 0:
        begin += (spans.dilation - 1 - begin) // spans.dilation * spans.dilation
    return Span(begin, min(end, spans.source), spans.dilation, counted)


cdef inline Py_ssize_t number_of(const Pooled* work, Py_ssize_t layer, Py_ssize_t row,
                                 Py_ssize_t column) noexcept nogil:
    return (layer * work.down.source + row) * work.across.source + column


cdef inline vf lanes_at(const char* source, Py_ssize_t size) noexcept nogil:
    return load_f(source) if size == VECTOR_BYTES else from_bits_f(load_bytes(source, size))


cdef inline void put_lanes(char* target, vf value, Py_ssize_t size) noexcept nogil:
    cdef float lanes[FLOATS]
    if size == VECTOR_BYTES:
        store_f(target, value)
    else:
        store_f(lanes, value)
        memcpy(target, lanes, size)


cdef inline void add_up(const Pooled* work, const Window* window, bint routed, Py_ssize_t lane,
                        Py_ssize_t size) noexcept nogil:
    cdef Py_ssize_t layer, row, column, at
    cdef vd low = splat_d(0), high = splat_d(0)
    cdef vf value
    cdef mask_f elsewhere
    for layer in range(window.deep.begin, window.deep.end):
        for row in range(window.down.begin, window.down.end):
            for column in range(window.across.begin, window.across.end):
                at = (number_of(work, layer, row, column) * work.planes + lane) * 4
                value = lanes_at(work.source + at, size)
                if routed:
                    elsewhere = share_bits_f(
                        bits_f(lanes_at(work.numbers + at, size)) ^ splat_bits_f(window.place),
                        splat_bits_f(0xFFFFFFFFU))
                    value = select_f(elsewhere, splat_f(0), value)
                low, high = low + widen_low(value), high + widen_high(value)
    if not routed and window.divisor != 1:
        low, high = low / splat_d(window.divisor), high / splat_d(window.divisor)
    put_lanes(work.target + (window.place * work.planes + lane) * 4, narrow(low, high), size)


cdef inline void find_largest(const Pooled* work, const Window* window, Py_ssize_t lane,
                              Py_ssize_t size) noexcept nogil:
    cdef Py_ssize_t row, column, layer = window.deep.begin
    cdef Py_ssize_t number = number_of(work, layer, window.down.begin, window.across.begin)
    cdef Py_ssize_t at = (window.place * work.planes + lane) * 4
    cdef vf value, best = from_bits_f(splat_bits_f(0xFF800000U))  # -inf
    cdef vf numbers = from_bits_f(splat_bits_f(number))
    cdef mask_f wins
    while layer < window.deep.end:
        row = window.down.begin
        while row < window.down.end:
            column = window.across.begin
            while column < window.across.end:
                number = number_of(work, layer, row, column)
                value = lanes_at(work.source + (number * work.planes + lane) * 4, size)
                wins = greater(as_vec(value), as_vec(best)) | ~equal_f(value, value)
                best = select_f(wins, value, best)
                numbers = select_f(wins, from_bits_f(splat_bits_f(number)), numbers)
                column += window.across.step
            row += window.down.step
        layer += window.deep.step
    put_lanes(work.target + at, best, size)
    if work.numbers:
        put_lanes(work.numbers + at, numbers, size)


cdef void find_largest_doubles(const Pooled* work, const Window* window) noexcept nogil:
    """In an image, without dilation. It always gives numbers."""
    cdef double* best = <double*>work.target + window.place * work.planes
    cdef i32* numbers = <i32*>work.numbers + window.place * work.planes
    cdef const double* values
    cdef Py_ssize_t row, column, lane
    for lane in range(work.planes):
        best[lane] = -INFINITY
        numbers[lane] = <i32>number_of(work, 0, window.down.begin, window.across.begin)
    for row in range(window.down.begin, window.down.end):
        for column in range(window.across.begin, window.across.end):
            values = <const double*>work.source + number_of(work, 0, row, column) * work.planes
            for lane in range(work.planes):
                if values[lane] > best[lane] or values[lane] != values[lane]:
                    best[lane], numbers[lane] = values[lane], <i32>number_of(work, 0, row, column)


cdef void find_largest_integers(const Pooled* work, const Window* window) noexcept nogil:
    """In an image, without dilation."""
    cdef i64* best = <i64*>work.target + window.place * work.planes
    cdef const i64* values
    cdef Py_ssize_t row, column, lane
    for lane in range(work.planes):
        best[lane] = <i64>(1ULL << 63)
    for row in range(window.down.begin, window.down.end):
        for column in range(window.across.begin, window.across.end):
            values = <const i64*>work.source + number_of(work, 0, row, column) * work.planes
            for lane in range(work.planes):
                best[lane] = max(best[lane], values[lane])


cdef inline void pool_lanes(const Pooled* work, const Window* window, Py_ssize_t lane,
                            Py_ssize_t size) noexcept nogil:
    cdef Py_ssize_t at = (window.place * work.planes + lane) * 4
    if work.action == LARGEST:
        find_largest(work, window, lane, size)
    elif work.action == ROUTED:
        add_up(work, window, True, lane, size)
    elif work.action == SHARE:
        put_lanes(work.target + at,
                  lanes_at(work.source + at, size) / splat_f(<float>window.divisor), size)
    else:
        add_up(work, window, False, lane, size)


cdef void pool_rows(const Pooled* given, Py_ssize_t begin, Py_ssize_t end) noexcept nogil:
    cdef Pooled work = given[0]
    cdef Py_ssize_t row, column, lane
    cdef Window window
    for row in range(begin, end):
        window.deep = span_of(&work.deep, row // work.down.target)
        window.down = span_of(&work.down, row % work.down.target)
        for column in range(work.across.target):
            window.across = span_of(&work.across, column)
            window.place = row * work.across.target + column
            window.divisor = work.divisor or (
                <double>window.deep.counted * window.down.counted * window.across.counted)
            if work.action == LARGEST_INTEGER:
                find_largest_integers(&work, &window)
                continue
            if work.action == LARGEST_DOUBLE:
                find_largest_doubles(&work, &window)
                continue
            lane = 0
            while lane + FLOATS <= work.planes:
                pool_lanes(&work, &window, lane, VECTOR_BYTES)
                lane += FLOATS
            if lane < work.planes:
                pool_lanes(&work, &window, lane, (work.planes - lane) * 4)


entry = <size_t><PoolRows>pool_rows
