"""Conversion between any two dtypes, by the rules of aclnnCast.

A value goes through the narrowest of five hub types that holds it exactly, so the number of
loops grows with the dtypes and not with their pairs. The compiler vectorises the plain loops.
"""

from libc.stdint cimport INT32_MAX, INT64_MAX, UINT64_MAX
from libc.string cimport memcpy

from ...dtypes cimport (
    BFLOAT16, BOOL, DType, FLOAT16, FLOAT32, FLOAT64, INT16, INT32, INT64, INT8, UINT16,
    UINT32, UINT64, UINT8, is_half, part_type, parts_of, size_of,
)
from ..interface cimport Convert, Slot, Tile, address_of
from ...platform cimport f32, f64, i16, i32, i64, i8, u16, u32, u64, u8
from ...vector.vector cimport (
    FLOATS, VECTOR_BYTES, from_bits_f, load_bf16, load_bytes, load_f, load_f16, store_bf16,
    store_f, store_f16,
)

cdef enum:
    STEP = 256  # values between hub buffers, which then stay in the first-level cache

ctypedef fused hub:
    i32
    i64
    u64
    f32
    f64

ctypedef fused floating:
    f32
    f64


cdef inline i32 clamp_to_i32(floating x) noexcept nogil:
    cdef floating limit = 2147483648.0
    cdef floating inside = x if -limit < x < limit else -limit if x < 0 else <floating>0
    return INT32_MAX if x >= limit else <i32>inside


cdef inline i64 clamp_to_i64(floating x) noexcept nogil:
    cdef floating limit = 9223372036854775808.0
    cdef floating inside = x if -limit < x < limit else -limit if x < 0 else <floating>0
    return INT64_MAX if x >= limit else <i64>inside


cdef inline u64 clamp_to_u64(floating x) noexcept nogil:
    if x >= 18446744073709551616.0:
        return UINT64_MAX
    return <u64>x if x > 0 else <u64>clamp_to_i64(x)


cdef inline i32 low_bits(hub x) noexcept nogil:
    """The integer whose low bits an int8, int16 or int32 keeps."""
    if hub is f32 or hub is f64:
        return clamp_to_i32(x)
    else:
        return <i32>x


cdef inline i64 wide_bits(hub x) noexcept nogil:
    """The integer whose low bits an int64, uint8, uint16 or uint32 keeps."""
    if hub is f32 or hub is f64:
        return clamp_to_i64(x)
    else:
        return <i64>x


cdef void from_hub(const hub* x, char* target, DType dtype, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t i
    if dtype == FLOAT32:
        for i in range(count):
            (<f32*>target)[i] = <f32>x[i]
    elif dtype == FLOAT64:
        for i in range(count):
            (<f64*>target)[i] = <f64>x[i]
    elif dtype == BOOL:
        for i in range(count):
            (<u8*>target)[i] = x[i] != 0
    elif dtype == INT8:
        for i in range(count):
            (<u8*>target)[i] = <u8>low_bits(x[i])
    elif dtype == INT16:
        for i in range(count):
            (<u16*>target)[i] = <u16>low_bits(x[i])
    elif dtype == INT32:
        for i in range(count):
            (<i32*>target)[i] = low_bits(x[i])
    elif dtype == UINT8:
        for i in range(count):
            (<u8*>target)[i] = <u8>wide_bits(x[i])
    elif dtype == UINT16:
        for i in range(count):
            (<u16*>target)[i] = <u16>wide_bits(x[i])
    elif dtype == UINT32:
        for i in range(count):
            (<u32*>target)[i] = <u32>wide_bits(x[i])
    elif dtype == INT64:
        for i in range(count):
            (<i64*>target)[i] = wide_bits(x[i])
    else:
        for i in range(count):
            if hub is f32 or hub is f64:
                (<u64*>target)[i] = clamp_to_u64(x[i])
            else:
                (<u64*>target)[i] = <u64>x[i]


cdef inline void widen_halves(const char* source, bint brain, f32* target,
                              Py_ssize_t count) noexcept nogil:
    cdef char edge[VECTOR_BYTES]
    cdef Py_ssize_t i = 0
    while i + FLOATS <= count:
        store_f(target + i, load_bf16(source + 2 * i) if brain else load_f16(source + 2 * i))
        i += FLOATS
    if i < count:
        store_f(edge, from_bits_f(load_bytes(source + 2 * i, 2 * (count - i))))
        store_f(edge, load_bf16(edge) if brain else load_f16(edge))
        memcpy(target + i, edge, 4 * (count - i))


cdef inline void narrow_halves(const f32* source, char* target, bint brain,
                               Py_ssize_t count) noexcept nogil:
    cdef char edge[VECTOR_BYTES]
    cdef Py_ssize_t i = 0
    while i + FLOATS <= count:
        if brain:
            store_bf16(target + 2 * i, load_f(source + i))
        else:
            store_f16(target + 2 * i, load_f(source + i))
        i += FLOATS
    if i < count:
        if brain:
            store_bf16(edge, from_bits_f(load_bytes(source + i, 4 * (count - i))))
        else:
            store_f16(edge, from_bits_f(load_bytes(source + i, 4 * (count - i))))
        memcpy(target + 2 * i, edge, 2 * (count - i))


cdef inline DType hub_of(DType dtype) noexcept nogil:
    if is_half(dtype):
        return FLOAT32
    if dtype == UINT32:
        return INT64
    return INT32 if size_of(dtype) < 4 else part_type(dtype)


cdef void to_hub(const char* source, DType dtype, char* target, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t i
    if dtype == FLOAT16:
        widen_halves(source, False, <f32*>target, count)
    elif dtype == BFLOAT16:
        widen_halves(source, True, <f32*>target, count)
    elif dtype == BOOL:
        for i in range(count):
            (<i32*>target)[i] = source[i] != 0
    elif dtype == INT8:
        for i in range(count):
            (<i32*>target)[i] = (<const i8*>source)[i]
    elif dtype == UINT8:
        for i in range(count):
            (<i32*>target)[i] = (<const u8*>source)[i]
    elif dtype == INT16:
        for i in range(count):
            (<i32*>target)[i] = (<const i16*>source)[i]
    elif dtype == UINT16:
        for i in range(count):
            (<i32*>target)[i] = (<const u16*>source)[i]
    elif dtype == UINT32:
        for i in range(count):
            (<i64*>target)[i] = (<const u32*>source)[i]
    elif part_type(dtype) == FLOAT32:
        for i in range(count):
            (<f32*>target)[i] = (<const f32*>source)[2 * i]
    else:
        for i in range(count):
            (<f64*>target)[i] = (<const f64*>source)[2 * i]


cdef void add_zero_parts(const floating* source, floating* target, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t i
    for i in range(count):
        target[2 * i], target[2 * i + 1] = source[i], 0


cdef void either_part(const floating* source, char* target, Py_ssize_t count) noexcept nogil:
    cdef Py_ssize_t i
    for i in range(count):
        target[i] = (source[2 * i] != 0) | (source[2 * i + 1] != 0)


cdef void by_way_of(DType middle, const char* source, DType source_type, char* target,
                    DType target_type, Py_ssize_t count) noexcept nogil:
    cdef f64 between[STEP]
    cdef Py_ssize_t step
    while count:
        step = min(count, <Py_ssize_t>STEP)
        convert(source, source_type, <char*>between, middle, step)
        convert(<char*>between, middle, target, target_type, step)
        source += step * size_of(source_type)
        target += step * size_of(target_type)
        count -= step


cdef void convert(const char* source, DType source_type, char* target, DType target_type,
                  Py_ssize_t count) noexcept nogil:
    cdef bint from_complex = parts_of(source_type) == 2, to_complex = parts_of(target_type) == 2
    cdef bint single = part_type(source_type) == FLOAT32
    if source_type == target_type or source_type in (INT8, UINT8) and target_type in (INT8, UINT8):
        memcpy(target, source, count * size_of(source_type))
    elif from_complex and to_complex:
        convert(source, part_type(source_type), target, part_type(target_type), 2 * count)
    elif from_complex and target_type == BOOL:
        if single:
            either_part(<const f32*>source, target, count)
        else:
            either_part(<const f64*>source, target, count)
    elif target_type == hub_of(source_type):
        to_hub(source, source_type, target, count)
    elif source_type != hub_of(source_type):
        by_way_of(hub_of(source_type), source, source_type, target, target_type, count)
    elif to_complex or is_half(target_type):
        if source_type != hub_of(target_type):
            by_way_of(hub_of(target_type), source, source_type, target, target_type, count)
        elif target_type == FLOAT16:
            narrow_halves(<const f32*>source, target, False, count)
        elif target_type == BFLOAT16:
            narrow_halves(<const f32*>source, target, True, count)
        elif single:
            add_zero_parts(<const f32*>source, <f32*>target, count)
        else:
            add_zero_parts(<const f64*>source, <f64*>target, count)
    elif source_type == INT32:
        from_hub(<const i32*>source, target, target_type, count)
    elif source_type == INT64:
        from_hub(<const i64*>source, target, target_type, count)
    elif source_type == UINT64:
        from_hub(<const u64*>source, target, target_type, count)
    elif single:
        from_hub(<const f32*>source, target, target_type, count)
    else:
        from_hub(<const f64*>source, target, target_type, count)


cdef void convert_tile(const Tile* tile) noexcept nogil:
    cdef const Slot* source = &tile.instruction.sources[0]
    cdef const Slot* target = &tile.instruction.target
    convert(address_of(tile, source), source.dtype, address_of(tile, target), target.dtype,
            tile.count)


primitives = {"convert": <size_t>convert_tile}
cdef Convert published = convert
entry = <size_t>published
