"""The sort engine: the first elements of each row, in stable order, and where they were.

An element becomes an unsigned key that has its order: every NaN the largest, and both zeros alike.
Keys collect in a buffer. Whenever that is full it is sorted and cut to the number wanted, and from
then on only keys below the last are let in. A whole sort is the case where all fit. Sorting is by
insertion for few keys, and otherwise by radix, a byte at a time from the lowest. Of a wide key,
only the highest bytes that vary are sorted so, and then the few runs that tie in those.
"""

from libc.string cimport memcpy, memset

from ..dtypes cimport (
    BFLOAT16, BOOL, DType, FLOAT16, FLOAT32, FLOAT64, INT16, INT32, INT64, INT8, size_of,
)
from ..iterate.walk cimport Cursor, Nest, Panel, fill_nest, gather, merged, seek, step
from ..platform cimport i64, round_up, u8, u16, u32, u64
from ..runtime.pool cimport parallel_for, useful_threads
from ..runtime.program cimport Kernel

cdef enum:
    TILE = 256  # keys that are made at a time
    FEW = 48  # keys, below which clearing and adding up a radix's counts costs more than insertion
    GRAIN = 1 << 10  # elements of one task

cdef enum:  # the operands
    SOURCE
    VALUES
    INDICES
    SCRATCH

MOST_SORTED = 2**31 - 1  # elements of a row

ctypedef fused word:
    u8
    u16
    u32
    u64

cdef struct Narrow:
    u32 key
    u32 index

cdef struct Wide:
    u64 key
    u32 index

ctypedef fused item:
    Narrow
    Wide

cdef struct Plan:
    Nest rows
    Py_ssize_t stride[3]  # along a row
    Py_ssize_t length
    Py_ssize_t wanted
    Py_ssize_t room  # items of a buffer. A thread has two.
    Py_ssize_t slot_bytes
    Py_ssize_t size
    int leading  # bytes that tell most keys apart
    DType dtype
    u64 infinity  # its bits, or 0 for an integer
    u64 flip  # the bits to invert in each key
    int threads

cdef struct Run:
    const Plan* plan
    char** operands


cdef void make_keys(const Plan* plan, word* tile, Py_ssize_t count) noexcept nogil:
    """In place of the elements."""
    cdef word sign = <word>1 << (8 * sizeof(word) - 1)
    cdef word size, key, infinity = <word>plan.infinity, flip = <word>plan.flip
    cdef Py_ssize_t i
    if infinity:
        for i in range(count):
            size = tile[i] & ~sign
            key = sign - size if tile[i] & sign else sign + size
            tile[i] = (<word>-1 if size > infinity else key) ^ flip
    elif plan.dtype == BOOL:
        for i in range(count):
            tile[i] = <word>(tile[i] != 0) ^ flip
    else:
        for i in range(count):
            tile[i] ^= flip


cdef void insertion_sort(item* items, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t i, place
    cdef item moved
    for i in range(1, count):
        moved, place = items[i], i
        while place and items[place - 1].key > moved.key:
            items[place] = items[place - 1]
            place -= 1
        items[place] = moved


cdef void sort_by_byte(const item* source, item* target, Py_ssize_t count,
                       int byte) noexcept nogil:
    cdef u32 starts[256]
    cdef u32 before = 0, last = count - 1
    cdef Py_ssize_t i
    cdef int digit
    memset(starts, 0, sizeof(starts))
    for i in range(count):
        starts[<u8>(source[i].key >> 8 * byte)] += 1
    for digit in range(256):
        starts[digit], before = before, before + starts[digit]
    for i in range(count):
        digit = <u8>(source[i].key >> 8 * byte)
        target[min(starts[digit], last)] = source[i]  # a race may have changed the workspace
        starts[digit] += 1


cdef void sort_items(item* items, item* spare, Py_ssize_t count, int key_bytes,
                     int leading) noexcept nogil:
    """The keys are alike but for their lowest `key_bytes`, and `leading` tell most apart."""
    cdef item* source = items
    cdef item* target = spare
    cdef u64 varying = 0
    cdef Py_ssize_t i, start = 0
    cdef int byte, lowest = key_bytes, taken = 0
    if count < FEW:
        insertion_sort(items, count)
        return
    for i in range(count):
        varying |= items[i].key ^ items[0].key
    while lowest and taken < leading:
        lowest -= 1
        taken += <u8>(varying >> 8 * lowest) != 0
    for byte in range(lowest, key_bytes):
        if <u8>(varying >> 8 * byte):
            sort_by_byte(source, target, count, byte)
            source, target = target, source
    if source != items:
        memcpy(items, source, count * sizeof(item))
    if not varying & (1ULL << 8 * lowest) - 1:
        return
    for i in range(1, count + 1):
        if i == count or <u64>(items[i].key ^ items[start].key) >> 8 * lowest:
            if i - start > 1:
                sort_items(items + start, spare, i - start, lowest, leading)
            start = i


cdef void sort_row(const Plan* plan, const word* source, char* values, char* indices,
                   item* items) noexcept nogil:
    cdef word tile[TILE]
    cdef word limit = 0
    cdef bint has_limit = False
    cdef Py_ssize_t i, count, index, start = 0, held = 0
    while start < plan.length:
        count = min(plan.length - start, <Py_ssize_t>TILE)
        if held + count > plan.room:
            sort_items(items, items + plan.room, held, sizeof(word), plan.leading)
            held, limit, has_limit = plan.wanted, <word>items[plan.wanted - 1].key, True
        gather(<const char*>source + start * plan.stride[SOURCE],
               Panel(1, count, 0, plan.stride[SOURCE]), sizeof(word), <char*>tile)
        make_keys(plan, &tile[0], count)
        for i in range(count):
            if not has_limit or tile[i] < limit:
                items[held].key, items[held].index = tile[i], start + i
                held += 1
        start += count
    sort_items(items, items + plan.room, held, sizeof(word), plan.leading)
    for i in range(plan.wanted):
        index = min(<Py_ssize_t>items[i].index, plan.length - 1)
        (<i64*>(indices + i * plan.stride[INDICES]))[0] = index
        memcpy(values + i * plan.stride[VALUES],
               <const char*>source + index * plan.stride[SOURCE], sizeof(word))


cdef void sort_rows(void* context, Py_ssize_t begin, Py_ssize_t end, int slot) noexcept nogil:
    cdef Run* run = <Run*>context
    cdef const Plan* plan = run.plan
    cdef char* buffer = run.operands[SCRATCH] + slot * plan.slot_bytes
    cdef char* source
    cdef char* values
    cdef char* indices
    cdef Cursor at
    seek(&plan.rows, begin, &at)
    for _ in range(begin, end):
        source = run.operands[SOURCE] + at.offset[SOURCE]
        values = run.operands[VALUES] + at.offset[VALUES]
        indices = run.operands[INDICES] + at.offset[INDICES]
        if plan.size == 1:
            sort_row(plan, <const u8*>source, values, indices, <Narrow*>buffer)
        elif plan.size == 2:
            sort_row(plan, <const u16*>source, values, indices, <Narrow*>buffer)
        elif plan.size == 4:
            sort_row(plan, <const u32*>source, values, indices, <Narrow*>buffer)
        else:
            sort_row(plan, <const u64*>source, values, indices, <Wide*>buffer)
        step(&plan.rows, &at)


cdef void run_sort(const void* own, char** operands) noexcept nogil:
    cdef const Plan* plan = <const Plan*>own
    cdef Run run = Run(plan, operands)
    parallel_for(sort_rows, &run, plan.rows.count, max(1, GRAIN // plan.length), plan.threads)


cdef dict INFINITIES = {FLOAT16: 0x7C00, BFLOAT16: 0x7F80, FLOAT32: 0xFF << 23,
                        FLOAT64: 0x7FF0_0000_0000_0000}


cdef class Sort(Kernel):
    """Operands: a real source, then its values and their int64 indices, which may be shorter along
    `axis`. None is empty."""

    cdef Plan own

    def __init__(self, layouts, int axis, bint descending, int threads):
        cdef Plan* plan = &self.own
        source = layouts[SOURCE]
        plan.dtype, plan.length, plan.wanted = (
            source.dtype, source.shape[axis], layouts[VALUES].shape[axis])
        plan.size, plan.infinity = size_of(plan.dtype), INFINITIES.get(plan.dtype, 0)
        plan.flip = <u64>-1 if descending else 0
        if plan.dtype in (INT8, INT16, INT32, INT64):
            plan.flip ^= <u64>1 << (8 * plan.size - 1)
        axes = list(zip(source.shape, *[layout.byte_strides for layout in layouts]))
        plan.stride = axes.pop(axis)[1:]
        fill_nest(&plan.rows, merged(axes) or [(1, 0, 0, 0)], self)
        plan.room = min(plan.length, 2 * (plan.wanted + TILE))
        # One more than counts the keys, and one for a float's exponent, which tells few apart.
        plan.leading = ((<object>(plan.room - 1)).bit_length() + 15) // 8 + (plan.infinity != 0)
        plan.leading = max(plan.leading, 4) if plan.size < 8 else plan.leading
        plan.slot_bytes = round_up(
            2 * plan.room * (sizeof(Wide) if plan.size == 8 else sizeof(Narrow)), 64)
        self.cost_ns = plan.rows.count * (plan.length + 4.0 * plan.size * plan.room)
        plan.threads = min(useful_threads(self.cost_ns, threads), plan.rows.count)
        self.scratch_bytes = plan.threads * plan.slot_bytes
        self.body, self.plan = run_sort, plan
