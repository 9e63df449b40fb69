# What the loops built for each CPU target offer to the kernels that schedule them.
# Each module in simd/ publishes the address of its function or table as `entry`.

from libc.stdint cimport int64_t

cdef enum DType:  # the values of aclDataType
    FLOAT32 = 0
    FLOAT16 = 1
    INT8 = 2
    INT32 = 3
    UINT8 = 4
    INT16 = 6
    UINT16 = 7
    UINT32 = 8
    INT64 = 9
    UINT64 = 10
    FLOAT64 = 11
    BOOL = 12
    COMPLEX64 = 16
    COMPLEX128 = 17
    BFLOAT16 = 27


cdef inline Py_ssize_t parts_of(DType dtype) noexcept nogil:
    return 2 if dtype in (COMPLEX64, COMPLEX128) else 1


cdef inline DType part_type(DType dtype) noexcept nogil:
    return FLOAT32 if dtype == COMPLEX64 else FLOAT64 if dtype == COMPLEX128 else dtype


cdef inline bint is_half(DType dtype) noexcept nogil:
    return dtype in (FLOAT16, BFLOAT16)


cdef inline bint is_floating(DType dtype) noexcept nogil:
    return is_half(dtype) or part_type(dtype) in (FLOAT32, FLOAT64)


cdef inline Py_ssize_t size_of(DType dtype) noexcept nogil:
    if dtype in (INT8, UINT8, BOOL):
        return 1
    if dtype in (INT16, UINT16, FLOAT16, BFLOAT16):
        return 2
    if dtype in (INT32, UINT32, FLOAT32):
        return 4
    return 16 if dtype == COMPLEX128 else 8


# Dense runs that do not overlap, or lie element for element on each other in different types.
ctypedef void (*Convert)(const char* source, DType source_type, char* target, DType target_type,
                         Py_ssize_t count) noexcept nogil

# Dense runs; `target` is `source` or does not overlap it. `streaming` writes past the caches.
ctypedef void (*Map)(const char* source, char* target, DType dtype, Py_ssize_t count,
                     bint streaming) noexcept nogil

# `count` rows of `length` real values, `stride` bytes apart. `totals` holds float64 for floating
# types and int64 for the others, is 64-aligned, and has SUM_PADDING spare entries at its end.
cdef enum:
    SUM_PADDING = 16
    LONGEST_ROW = 8192

cdef struct Rows:
    const char* start
    DType dtype
    Py_ssize_t count
    Py_ssize_t length
    Py_ssize_t stride
    bint cached  # a guess, which changes no result

cdef struct SumLoops:
    # totals[j] += value j of every row
    void (*down)(const Rows* rows, char* totals) noexcept nogil
    # totals[parts * i + p] += values p, p + parts... of row i, of at most LONGEST_ROW values
    void (*along)(const Rows* rows, Py_ssize_t parts, char* totals) noexcept nogil
    # totals[j] += totals[j + count] for j < count
    void (*fold)(char* totals, Py_ssize_t count, bint floating) noexcept nogil


cdef enum:
    BUNDLE = 128  # determinants finished together
    BUNDLE_ROOM = BUNDLE + 16  # so a whole vector can be stored at any index

cdef struct Square:
    Py_ssize_t n
    Py_ssize_t row_stride
    Py_ssize_t column_stride
    # If not NULL, entry (i, j) is read times 2^-(row_shift[i] + column_shift[j]).
    const int64_t* row_shift
    const int64_t* column_shift

# Each determinant is (re + i im) 2^exponent. It is trusted unless an entry was so large, or a
# pivot so small, that elimination may have left the range of the type.
cdef struct Determinants:
    double re[BUNDLE_ROOM]
    double im[BUNDLE_ROOM]
    double exponent[BUNDLE_ROOM]
    double trusted[BUNDLE_ROOM]

# One matrix being factored by any number of threads. The counters start at zero.
cdef struct Factoring:
    const Square* square
    const char* source
    char* scratch
    Determinants* results
    Py_ssize_t index
    bint alone
    int64_t claimed
    int64_t factored

cdef struct LuLoops:
    int safe_exponent  # entries within 2 to plus or minus this power need no scaling
    bint (*interleaves)(Py_ssize_t n, Py_ssize_t batch) noexcept nogil
    Py_ssize_t (*scratch_bytes)(Py_ssize_t n, bint interleaved) noexcept nogil
    void (*interleaved)(const Square* square, const char** sources, Py_ssize_t count,
                        char* scratch, Determinants* results) noexcept nogil
    void (*blocked)(void* factoring, int slot) noexcept nogil

# Dense float64, or complex128 for complex matrices.
cdef struct Logarithms:
    double sign[2 * BUNDLE_ROOM]
    double log[2 * BUNDLE_ROOM]

# With `split`, the sign and ln|det|. Without, `log` is ln det.
ctypedef void (*TakeLogs)(const Determinants* determinants, Py_ssize_t count, bint is_complex,
                          bint split, Logarithms* results) noexcept nogil
