"""Sums: adding rows to each other, and adding along rows.

Floating values are added in an order set by the rows' shape alone, never by the vector width.
float32 is added in float64. Halves are added in float32, at most a few hundred at a time, and
then in float64. A long float64 sum keeps what its roundings lose, and adds that in the end. Integer
addition needs no order.
"""

from libc.string cimport memset

from ...dtypes cimport (
    BFLOAT16, BOOL, DType, FLOAT16, FLOAT32, FLOAT64, INT16, INT32, INT64, INT8, UINT8, is_floating,
    is_half, part_type, parts_of, size_of,
)
from ...platform cimport f32, f64, i32, i64, prefetch, round_up, u16, u32, u8
from ...vector.vector cimport (
    DOUBLES, FLOATS, VECTOR_BYTES, add_beside_d, add_bytes, as_longs, as_words, bits_d, bits_f,
    bytes_to_bools, equal_d, evens_d, from_bits_d, load_bytes, load_d, load_f, odds_d, select_d,
    splat_bits_d, splat_bits_f, splat_d, splat_f, store_d, store_f, vd, vf, vu32, vu64, widen_high,
    widen_low,
)
from ..interface cimport (
    Accumulator, PADDING_BYTES, Partials, Room, Rows, Totals, aligned, wide_type,
)
from .reading cimport (
    AHEAD, PASS, doubles, fetch_pass, lookahead, lookahead_along, signed_at, singles,
)

include "sum_floats.pxi"
include "sum_integers.pxi"


cdef inline Rows real_rows(const Rows* rows, DType dtype) noexcept nogil:
    """The same rows, counting each part of a complex number as a value."""
    return Rows(rows.start, rows.count, rows.length * parts_of(dtype), rows.stride, 0, 0,
                rows.cached)


cdef void start(const Totals* totals, Py_ssize_t length) noexcept nogil:
    memset(totals.first, 0, length * size_of(wide_type(totals.dtype)) + PADDING_BYTES)
    if totals.second:
        memset(totals.second, 0, length * size_of(totals.dtype) + PADDING_BYTES)


cdef void down(const Totals* totals, const Rows* given) noexcept nogil:
    cdef Rows rows = real_rows(given, totals.dtype)
    cdef DType dtype = part_type(totals.dtype)
    if dtype == FLOAT32:
        floats_down(rows, FLOAT32, <double*>totals.first, 0)
    elif totals.second:
        floats_down(rows, FLOAT64, <double*>totals.first,
                    <double*>totals.second - <double*>totals.first)
    elif dtype == FLOAT64:
        floats_down(rows, FLOAT64, <double*>totals.first, 0)
    elif dtype == FLOAT16:
        floats_down(rows, FLOAT16, <double*>totals.first, 0)
    elif dtype == BFLOAT16:
        floats_down(rows, BFLOAT16, <double*>totals.first, 0)
    elif dtype == BOOL:
        integers_down(rows, BOOL, <i64*>totals.first)
    elif dtype == INT8:
        integers_down(rows, INT8, <i64*>totals.first)
    elif dtype == UINT8:
        integers_down(rows, UINT8, <i64*>totals.first)
    elif dtype == INT16:
        integers_down(rows, INT16, <i64*>totals.first)
    elif dtype == INT32:
        integers_down(rows, INT32, <i64*>totals.first)
    else:
        integers_down(rows, INT64, <i64*>totals.first)


cdef void add_set(const Totals* totals, const char* sums, const char* lost,
                  Py_ssize_t count) noexcept nogil:
    """Float64 sums to totals that keep what they lose. `lost` may be none."""
    cdef Py_ssize_t at = 0, size = 8 * count
    while at < size:
        add_exactly(<double*>(totals.first + at), <double*>(totals.second + at),
                    doubles(sums + at, FLOAT64, True, size - at),
                    doubles(lost + at, FLOAT64, True, size - at) if lost else splat_d(0))
        at += VECTOR_BYTES


cdef void along_keeping(const Totals* totals, const Rows* rows) noexcept nogil:
    cdef Room room
    cdef Totals own = Totals(totals.kind, totals.dtype, aligned(&room), NULL)
    start(&own, rows.count)
    along(&own, rows)
    add_set(totals, own.first, NULL, rows.count * parts_of(totals.dtype))


cdef void along(const Totals* totals, const Rows* given) noexcept nogil:
    cdef Rows rows = real_rows(given, totals.dtype)
    cdef DType dtype = part_type(totals.dtype)
    cdef Py_ssize_t parts = parts_of(totals.dtype)
    if totals.second:
        along_keeping(totals, given)
    elif dtype == FLOAT32:
        floats_along(rows, FLOAT32, parts, <double*>totals.first)
    elif dtype == FLOAT64:
        floats_along(rows, FLOAT64, parts, <double*>totals.first)
    elif dtype == FLOAT16:
        floats_along(rows, FLOAT16, 1, <double*>totals.first)
    elif dtype == BFLOAT16:
        floats_along(rows, BFLOAT16, 1, <double*>totals.first)
    elif dtype == BOOL:
        integers_along(rows, BOOL, <i64*>totals.first)
    elif dtype == INT8:
        integers_along(rows, INT8, <i64*>totals.first)
    elif dtype == UINT8:
        integers_along(rows, UINT8, <i64*>totals.first)
    elif dtype == INT16:
        integers_along(rows, INT16, <i64*>totals.first)
    elif dtype == INT32:
        integers_along(rows, INT32, <i64*>totals.first)
    else:
        integers_along(rows, INT64, <i64*>totals.first)


cdef void merge(const Totals* totals, const Partials* partials) noexcept nogil:
    cdef Totals wide = Totals(totals.kind, wide_type(totals.dtype), totals.first, NULL)
    cdef Rows rows = Rows(partials.first, partials.count, partials.length, partials.stride, 0, 0,
                          True)
    cdef Py_ssize_t j
    if totals.second:
        for j in range(partials.count):
            add_set(totals, partials.first + j * partials.stride,
                    partials.second + j * partials.stride, rows.length * parts_of(wide.dtype))
    elif partials.count > 1:
        down(&wide, &rows)
    elif wide.dtype == INT64:
        for j in range(rows.length):
            (<i64*>wide.first)[j] += (<const i64*>rows.start)[j]
    else:
        for j in range(rows.length * parts_of(wide.dtype)):
            (<f64*>wide.first)[j] += (<const f64*>rows.start)[j]


cdef void finish(const Totals* totals, Py_ssize_t length, Py_ssize_t repeats) noexcept nogil:
    cdef Py_ssize_t j
    cdef char* total
    for j in range((length * size_of(totals.dtype) + VECTOR_BYTES - 1) // VECTOR_BYTES
                   if totals.second else 0):
        total = totals.first + j * VECTOR_BYTES
        store_d(total, with_lost(load_d(total), load_d(totals.second + j * VECTOR_BYTES)))
    if repeats == 1:
        return
    for j in range(length * parts_of(totals.dtype)):
        if is_floating(totals.dtype):
            (<f64*>totals.first)[j] *= repeats
        else:
            (<i64*>totals.first)[j] *= repeats


cdef Accumulator published
published.start, published.down, published.along = start, down, along
published.merge, published.finish = merge, finish
entry = <size_t>&published
