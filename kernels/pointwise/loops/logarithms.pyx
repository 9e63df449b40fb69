# builds: f32 f64
"""The logarithms and the inverse hyperbolic functions.

Each writes its argument as 2^k (1 + f) and takes a polynomial from kernels/fitting/logarithms.py.
NaN gives NaN. Errors include the final rounding, and are the worst that tools/check_accuracy.py
found in a strided sweep of float32 with dense intervals, and in samples of float64.
"""

from libc.math cimport INFINITY, M_LN2, M_LOG2E, M_LOG10E, NAN

from ...vector.vector cimport (
    DOUBLE, EXPONENT_BIAS, FRACTION_BITS, absolute, as_floats, as_vec, at_least, bits, bits_f,
    equal, every, fma, fnma, from_bits, greater, larger, mask, max_words, real, root, select,
    sign_bit, signed_floats, splat, splat_bits, vbits, vec, with_sign_of,
)
from ..interface cimport Tile
from .mapping cimport WAYS, map_by_dtype, map_side_by_side

include "logarithm.pxi"


cdef struct Split:  # a constant that is more precise than its type
    real head
    real tail


cdef inline void logs_to_base(const vec* x, vec* y, Split of_two, Split of_e) noexcept nogil:
    """k log(2) + ln(1 + f) log(e), summed in two words. k times the head of log(2) is exact.

    The larger word of ln(1 + f) is f - f^2/2, which leaves little to the polynomial.
    """
    cdef vec k[WAYS]
    cdef vec f[WAYS]
    cdef vec s[WAYS]
    cdef vec z[WAYS]
    cdef vec half, large, small, whole, head, tail
    cdef int way
    cdef bint plain = split_vectors(x, k, f)
    if DOUBLE:
        for way in range(WAYS):
            s[way] = f[way] / (f[way] + splat(2.0))
            z[way] = s[way] * s[way]
        polynomials(ATANH_SERIES, ATANH_SERIES_TERMS, z, y)
    else:
        polynomials(LOG_TAIL_SERIES, LOG_TAIL_SERIES_TERMS, f, y)
    for way in range(WAYS):
        half = f[way] * splat(0.5)
        large = fnma(half, f[way], f[way])
        small = fnma(half, f[way], f[way] - large)
        if DOUBLE:
            small = fma(s[way], fma(half, f[way], z[way] * y[way]), small)
        else:
            small = fma(f[way] * f[way] * f[way], y[way], small)
        whole = k[way] * splat(of_two.head)
        head = fma(large, splat(of_e.head), whole)
        tail = fma(large, splat(of_e.tail), fma(large, splat(of_e.head), whole - head))
        if of_two.tail:
            tail = fma(k[way], splat(of_two.tail), tail)
        y[way] = head + fma(small, splat(of_e.head), tail)
    if not plain:
        for way in range(WAYS):
            y[way] = select(greater(splat(INFINITY), absolute(k[way])), y[way], k[way])


# Method:   k + ln(1 + f) / ln 2, summed in two words.
# Error:    0.743 ULP at 0x1.669384p+0 in float32,
#           0.672 ULP at 0x1.68dd28e9a4e03p+0 in float64.
# Special:  as log. Powers of two are exact.
cdef inline void log2_vectors(const vec* x, vec* y) noexcept nogil:
    logs_to_base(x, y, Split(1.0, 0.0),
                 Split(M_LOG2E, 2.0355273740931033e-17 if DOUBLE else 1.9259629911266175e-08))


# Method:   k log10(2) + ln(1 + f) / ln 10, summed in two words.
# Error:    0.680 ULP at 0x1.551eeep+0 in float32,
#           0.629 ULP at 0x1.52cb620baac07p+0 in float64.
# Special:  as log. Powers of ten are exact.
cdef inline void log10_vectors(const vec* x, vec* y) noexcept nogil:
    logs_to_base(x, y,
                 Split(0.3010299956640665 if DOUBLE else 0.301025390625,
                       -8.532344317057107e-14 if DOUBLE else 4.605038981195214e-06),
                 Split(M_LOG10E, 1.098319650216765e-17 if DOUBLE else -1.0103050052231683e-08))


# Method:   1 + x = 2^k (1 + f) with -1/4 <= f <= 1/2. f is taken from x, not from the rounded
#           1 + x, and on this interval it is exact until 1 no longer matters beside x.
# Error:    0.878 ULP at 0x1.ff6f2ep-2 in float32,
#           0.783 ULP at 0x1.e00975a740824p-2 in float64.
# Special:  -1 gives -inf; below -1 gives NaN; +inf and both zeros pass through.
cdef inline void log1p_of_any(const vec* x, vec* y) noexcept nogil:
    cdef vec one = splat(1.0), zero = splat(0.0), infinity = splat(INFINITY)
    cdef vec k[WAYS]
    cdef vec f[WAYS]
    cdef vec u
    cdef vbits binade, widest = splat_bits(0), least = splat_bits(1UL << FRACTION_BITS)
    cdef int way
    for way in range(WAYS):
        u = x[way] + one
        widest = max_words(widest, bits(u) - least)  # wraps round for zero
        binade = binade_of(u)
        k[way] = exponent_of(binade)
        # 2^-k is subnormal at the top of the range, but 4 times it is not.
        f[way] = scaled_down(x[way], binade) + fma(scaled_down(splat(4.0), binade), splat(0.25),
                                                   -one)
    logarithms(k, 1, f, y)
    for way in range(WAYS):
        y[way] = from_bits(bits(y[way]) | (bits(x[way]) & sign_bit()))  # for -0

    # Unless every 1 + x is positive and finite, the sign and exponent of `widest` are too large.
    if not every(greater(splat(EXPONENT_BIAS),
                         exponent_of(widest >> splat_bits(FRACTION_BITS)))):
        for way in range(WAYS):
            u = x[way] + one
            y[way] = select(greater(u, zero), select(equal(u, infinity), u, y[way]),
                            select(equal(u, zero), -infinity, splat(NAN)))


cdef void log1p_of_unusual(const vec* x, vec* y) noexcept nogil:
    log1p_of_any(x, y)


cdef inline void log1p_vectors(const vec* x, vec* y) noexcept nogil:
    """The same bits, and in float32 in fewer steps where each 1 + x is in (0, 2^126).

    -k is left in the exponent field, which also keeps the sign of a zero through the sums.
    """
    cdef vec one = splat(1.0), u, scale
    cdef vec k[WAYS]
    cdef vec f[WAYS]
    cdef vec unusual[2 * WAYS]
    cdef vbits field, widest = splat_bits(0), least = splat_bits(1UL << FRACTION_BITS)
    cdef int way
    if DOUBLE:
        log1p_of_any(x, y)
        return
    for way in range(WAYS):
        u = x[way] + one
        widest = max_words(widest, bits(u) - least)
        field = (bits(splat(1.5)) - bits(u)) & bits(splat(-INFINITY))
        scale = from_bits(field + bits(one))
        k[way] = as_vec(signed_floats(bits_f(as_floats(from_bits(field))), 0))
        f[way] = fma(x[way], scale, -(one - scale))
    logarithms(k, -1.0 / (1UL << FRACTION_BITS), f, y)
    if not every(greater(splat(EXPONENT_BIAS - 2),
                         exponent_of(widest >> splat_bits(FRACTION_BITS)))):
        for way in range(WAYS):
            unusual[way] = x[way]
        log1p_of_unusual(unusual, unusual + WAYS)
        for way in range(WAYS):
            y[way] = unusual[WAYS + way]


cdef inline void logs_of_root_sums(const vec* size, vec* y, bint plus_one) noexcept nogil:
    """ln(size + sqrt(size^2 + 1)), or the same with size^2 - 1.

    That is ln(1 + t), corrected to first order for what the root and the sum in t rounded off.
    Where 1 no longer matters beside the size, it is ln(1 + size) + ln 2.
    """
    cdef vec one = splat(1.0)
    cdef vec t[WAYS]
    cdef vec correction[WAYS]
    cdef vec square, radicand, residual, q, greater_part, lesser_part, lost
    cdef mask huge
    cdef int way
    for way in range(WAYS):
        if plus_one:
            radicand = fma(size[way], size[way], one)
            residual = fma(size[way], size[way], one - radicand)
            q = root(radicand)
            greater_part, lesser_part = size[way], q - one
        else:
            square = size[way] * size[way]
            radicand = square - one
            residual = fma(size[way], size[way], -square)
            q = root(radicand + residual)
            greater_part, lesser_part = q, size[way] - one
        residual = residual + fnma(q, q, radicand)
        t[way] = greater_part + lesser_part
        lost = (greater_part - t[way]) + lesser_part
        q = larger(splat(1e-30), q + q)  # acosh(1) must not be 0 / 0
        correction[way] = fma(q, lost, residual) / fma(q, t[way], q)
        huge = greater(size[way], splat(<real>(1UL << FRACTION_BITS)))
        t[way] = select(huge, size[way], t[way])
        correction[way] = select(huge, splat(M_LN2), correction[way])
    log1p_of_any(t, y)
    for way in range(WAYS):
        y[way] = y[way] + correction[way]


# Method:   ln(|x| + sqrt(x^2 + 1)), through log1p.
# Error:    1.327 ULP at 0x1.832156p-2 in float32,
#           1.230 ULP at 0x1.dd46549d417bcp-2 in float64.
# Special:  both infinities and both zeros pass through.
cdef inline void asinh_vectors(const vec* x, vec* y) noexcept nogil:
    cdef vec size[WAYS]
    cdef int way
    for way in range(WAYS):
        size[way] = absolute(x[way])
    logs_of_root_sums(size, y, True)
    for way in range(WAYS):
        y[way] = with_sign_of(y[way], x[way])


# Method:   ln(x + sqrt(x^2 - 1)), through log1p.
# Error:    1.277 ULP at 0x1.0fdbb4p+0 in float32,
#           1.218 ULP at 0x1.1c89091dfeb16p+0 in float64.
# Special:  1 gives 0; below 1 gives NaN; +inf passes through.
cdef inline void acosh_vectors(const vec* x, vec* y) noexcept nogil:
    cdef int way
    logs_of_root_sums(x, y, False)
    for way in range(WAYS):
        y[way] = select(at_least(x[way], splat(1.0)), y[way], splat(NAN))


# Method:   ln(1 + t) / 2 with t = 2|x| / (1 - |x|), corrected to first order for the roundings
#           in t. The correction divides by 1 + |x|, for which a rough reciprocal is enough.
# Error:    1.328 ULP at 0x1.d91416p-2 in float32,
#           1.261 ULP at -0x1.d2872a424f836p-3 in float64.
# Special:  1 and -1 give the infinities; beyond them is NaN; both zeros pass through.
cdef inline void atanh_vectors(const vec* x, vec* y) noexcept nogil:
    cdef vec one = splat(1.0), half = splat(0.5)
    cdef vec t[WAYS]
    cdef vec correction[WAYS]
    cdef vec size, gap, residual
    cdef int way
    for way in range(WAYS):
        size = absolute(x[way])
        gap = one - size
        t[way] = (size + size) / gap
        residual = fnma(t[way], (one - gap) - size, fnma(t[way], gap, size + size))
        correction[way] = select(equal(size, one), one, residual * fnma(size, half, one))
    log1p_of_any(t, y)
    for way in range(WAYS):
        y[way] = with_sign_of((y[way] + correction[way]) * half, x[way])


# Method:   k ln 2 + ln(1 + f); see logarithm.pxi.
# Error:    0.921 ULP at 0x1.922fbep+0 in float32,
#           0.742 ULP at 0x1.40c8a5cadf87dp-1 in float64.
# Special:  both zeros give -inf; below 0 gives NaN; +inf passes through.
cdef void log_tile(const Tile* tile) noexcept nogil:
    map_side_by_side(log_vectors, 1, tile)


cdef void log2_tile(const Tile* tile) noexcept nogil:
    map_side_by_side(log2_vectors, 1, tile)


cdef void log10_tile(const Tile* tile) noexcept nogil:
    map_side_by_side(log10_vectors, 1, tile)


cdef void log1p_tile(const Tile* tile) noexcept nogil:
    map_by_dtype(log1p_vectors, tile)


cdef void asinh_tile(const Tile* tile) noexcept nogil:
    map_side_by_side(asinh_vectors, 1, tile)


cdef void acosh_tile(const Tile* tile) noexcept nogil:
    map_side_by_side(acosh_vectors, 1, tile)


cdef void atanh_tile(const Tile* tile) noexcept nogil:
    map_side_by_side(atanh_vectors, 1, tile)


primitives = {
    "log": <size_t>log_tile,
    "log2": <size_t>log2_tile,
    "log10": <size_t>log10_tile,
    "log1p": <size_t>log1p_tile,
    "asinh": <size_t>asinh_tile,
    "acosh": <size_t>acosh_tile,
    "atanh": <size_t>atanh_tile,
}
