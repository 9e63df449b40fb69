# What the loops built for each CPU target offer to the kernels that schedule them.

from libc.stdint cimport int64_t

from .matrices cimport Matrix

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
    const char* coming  # a dense matrix that this thread takes next, or NULL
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
    # After `blocked`: L and U in one matrix, and as int32 each pivot's row, counted from 1.
    void (*unpack)(char* scratch, const Matrix* factors, const Matrix* pivots) noexcept nogil

# Dense float64, or complex128 for complex matrices.
cdef struct Logarithms:
    double sign[2 * BUNDLE_ROOM]
    double log[2 * BUNDLE_ROOM]

# With `split`, the sign and ln|det|. Without, `log` is ln det.
ctypedef void (*TakeLogs)(const Determinants* determinants, Py_ssize_t count, bint is_complex,
                          bint split, Logarithms* results) noexcept nogil
