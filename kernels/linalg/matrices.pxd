# What the routines on whole matrices offer to the kernel that schedules them.

from ..dtypes cimport DType, parts_of, size_of
from ..runtime.routine cimport RangeBody

cdef struct Matrix:  # strides count reals
    char* data
    Py_ssize_t rows
    Py_ssize_t columns
    Py_ssize_t down
    Py_ssize_t across
    Py_ssize_t imag  # from a real part to its imaginary part
    bint conjugated  # as it is read

ctypedef void (*ShareOut)(RangeBody body, void* context, Py_ssize_t count, Py_ssize_t grain,
                          int slots) noexcept nogil

# A routine first takes all its scratch. Given no memory it stops there, which measures it.
cdef struct Work:
    char* memory
    Py_ssize_t used
    int threads
    ShareOut share_out
    char* packing  # `packing_bytes` for each thread
    Py_ssize_t packing_bytes

# `operands` ends with an entry whose data is NULL, so that the last ones may be optional.
ctypedef void (*MatrixRoutine)(Work* work, const Matrix* operands) noexcept nogil


cdef inline char* take(Work* work, Py_ssize_t size) noexcept nogil:
    cdef size_t start = <size_t>work.memory + work.used
    work.used += (size + 63) & -64
    return <char*>start


cdef inline str build_of(DType dtype):
    """What the loops for float32, float64 or a complex dtype have in their names."""
    return f"{'c' if parts_of(dtype) == 2 else 'f'}{8 * size_of(dtype)}"
