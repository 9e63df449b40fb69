# builds: f32 f64 c64 c128
"""Determinants by LU with partial pivoting, built once for each of the four dtypes.

Both factorisations take the first largest entry of a column as its pivot, divide by the pivot,
and give each entry its updates one by one in pivot order. So they give the same bits as each
other at any vector width, and equal rows cancel exactly.
"""

from libc.math cimport INFINITY, ldexp
from libc.stdint cimport int64_t

from ..interface cimport Determinants, Factoring, LuLoops, Square
from ..matrices cimport Matrix
from ...platform cimport (
    atomic_add, atomic_get, atomic_set, back_off, ceil_div, i32, prefetch, round_up,
)
from ...vector.vector cimport (
    COMPLEX, DOUBLE, DOUBLES, EXPONENT_BIAS, FRACTION_BITS, VECTOR_BYTES, VECTOR_REGISTERS, WIDTH,
    absolute, bits, bits_d, equal, evens, fma, fma_d, fnma, from_bits, from_bits_d, greater,
    greater_d, larger, larger_d, load, load_d, load_first, load_widened, mask, max_words, odds,
    real, select, select_d, splat, splat_bits, splat_bits_d, splat_d, store, store_d, stored,
    vbits, vd, vec, vu64,
)

cdef enum:
    # Up to this size, updates round the product before subtracting it. Small integer matrices
    # then tend to come out exactly singular when they are. Changing it changes results.
    LARGEST_UNFUSED = 8
    # Beyond this size the interleaved matrices leave the caches and blocking wins.
    LARGEST_INTERLEAVED = 60 - 8 * DOUBLE - 8 * COMPLEX

include "micro_kernel.pxi"
include "lu_numbers.pxi"
include "lu_interleaved.pxi"
include "lu_blocked.pxi"


cdef bint interleaves(Py_ssize_t n, Py_ssize_t batch) noexcept nogil:
    return n <= LARGEST_UNFUSED or (n <= LARGEST_INTERLEAVED and 2 * batch >= WIDTH)


cdef Py_ssize_t scratch_bytes(Py_ssize_t n, bint interleaved) noexcept nogil:
    return round_up(n * n * sizeof(Cell) if interleaved else blocked_bytes(n), 64)


cdef LuLoops published
published.safe_exponent, published.interleaves = SAFE_EXPONENT, interleaves
published.scratch_bytes, published.interleaved = scratch_bytes, factor_interleaved
published.blocked, published.unpack = factor_blocked, unpack
entry = <size_t>&published
