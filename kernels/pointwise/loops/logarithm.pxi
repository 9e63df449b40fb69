# The natural logarithm, and the steps that other kernels share with it.

from libc.math cimport INFINITY, M_LN2, M_SQRT1_2, NAN

from aclsim._kernels.pointwise.loops.mapping cimport WAYS
from aclsim._kernels.pointwise.loops.polynomial cimport polynomials
from aclsim._kernels.vector.vector cimport (
    DOUBLE, EXPONENT_BIAS, FRACTION_BITS, bits, equal, every, fma, fnma, from_bits, greater, mask,
    max_words, real, select, splat, splat_bits, vbits, vec,
)

include "coefficients/logarithms.pxi"


cdef inline vbits binade_of(vec u) noexcept nogil:
    """k + EXPONENT_BIAS, where u = 2^k m and 3/4 < m <= 3/2."""
    cdef vbits shift = bits(splat(1.0)) - bits(splat(0.75)) - splat_bits(1)
    return (bits(u) + shift) >> splat_bits(FRACTION_BITS)


cdef inline vec exponent_of(vbits binade) noexcept nogil:
    """k as a number: the binade is dropped into the low bits of a float with unit spacing."""
    cdef vec units = splat(<real>(1UL << FRACTION_BITS))
    return from_bits(binade | bits(units)) - (units + splat(EXPONENT_BIAS))


cdef inline vec scaled_down(vec x, vbits binade) noexcept nogil:
    """x 2^-k, by its exponent field. x is normal wherever k is not 0."""
    return from_bits(bits(x) + bits(splat(1.0)) - (binade << splat_bits(FRACTION_BITS)))


cdef inline void logarithms(const vec* k, real unit, const vec* f, vec* results) noexcept nogil:
    """ln(2^(k unit) (1 + f)) for -1/4 <= f <= 1/2, and in float64 down to -1/3.

    Everything but f and the head of k ln 2 is summed first, while it is small. The head has
    few bits, so where it cancels against the rest, that last addition is exact.
    """
    cdef vec head = splat(unit * (0.6931471803691238 if DOUBLE else 0.693145751953125))
    cdef vec tail = splat(unit * (1.9082149292705877e-10 if DOUBLE else 1.4286068203094173e-06))
    cdef vec s[WAYS]
    cdef vec z[WAYS]
    cdef vec small[WAYS]
    cdef vec half
    cdef int way
    if DOUBLE:
        # With s = f / (2 + f), ln(1 + f) = 2 atanh(s), and 2s = f - f^2/2 + s f^2/2.
        for way in range(WAYS):
            s[way] = f[way] / (f[way] + splat(2.0))
            z[way] = s[way] * s[way]
        polynomials(ATANH_SERIES, ATANH_SERIES_TERMS, z, small)
        for way in range(WAYS):
            half = f[way] * splat(0.5)
            small[way] = fma(half, f[way], z[way] * small[way])
            small[way] = fnma(half, f[way], fma(s[way], small[way], k[way] * tail))
    else:
        polynomials(LOG1P_SERIES, LOG1P_SERIES_TERMS, f, small)
        for way in range(WAYS):
            small[way] = fma(f[way] * f[way], small[way], k[way] * tail)
    for way in range(WAYS):
        results[way] = fma(k[way], head, f[way] + small[way])


cdef inline bint all_positive_normal(const vec* x) noexcept nogil:
    """Of WAYS vectors. Less the least normal number, the words of all others are too large."""
    cdef vbits least = splat_bits(1UL << FRACTION_BITS), widest = bits(x[0]) - least
    cdef int way
    for way in range(1, WAYS):
        widest = max_words(widest, bits(x[way]) - least)
    return every(greater(splat(EXPONENT_BIAS), exponent_of(widest >> splat_bits(FRACTION_BITS))))


cdef inline void split_normal(vec x, vec* k, vec* f) noexcept nogil:
    """A positive normal x as 2^k (1 + f), with sqrt(1/2) <= 1 + f < sqrt(2). f is always so."""
    cdef vbits low = bits(splat(M_SQRT1_2)), word = bits(x) + (bits(splat(1.0)) - low)
    k[0] = exponent_of(word >> splat_bits(FRACTION_BITS))
    f[0] = from_bits((word & splat_bits((1UL << FRACTION_BITS) - 1)) + low) - splat(1.0)


cdef inline void split_any(vec x, vec* k, vec* f) noexcept nogil:
    """The same for any x. Where the logarithm is not finite, k is that logarithm."""
    cdef vec zero = splat(0.0), infinity = splat(INFINITY)
    cdef mask subnormal = greater(from_bits(splat_bits(1UL << FRACTION_BITS)), x)
    split_normal(select(subnormal, x * splat(<real>(1UL << FRACTION_BITS)), x), k, f)
    k[0] = select(subnormal, k[0] - splat(FRACTION_BITS), k[0])
    k[0] = select(greater(x, zero), select(equal(x, infinity), x, k[0]),
                  select(equal(x, zero), -infinity, splat(NAN)))


cdef inline bint split_vectors(const vec* x, vec* k, vec* f) noexcept nogil:
    """Splits WAYS vectors of any values, and returns whether all were positive and normal."""
    cdef bint plain = all_positive_normal(x)
    cdef int way
    if plain:
        for way in range(WAYS):
            split_normal(x[way], k + way, f + way)
    else:
        for way in range(WAYS):
            split_any(x[way], k + way, f + way)
    return plain


cdef inline void log_vectors(const vec* x, vec* y) noexcept nogil:
    """ln x of WAYS vectors of any values, within 1 ULP. `y` may be `x`.

    The float32 nearest ln 2 is so near that it needs no tail.
    """
    cdef vec k[WAYS]
    cdef vec f[WAYS]
    cdef int way
    split_vectors(x, k, f)
    if DOUBLE:
        logarithms(k, 1, f, y)
    else:
        polynomials(LOG_SERIES, LOG_SERIES_TERMS, f, y)
        for way in range(WAYS):
            y[way] = fma(k[way], splat(M_LN2), fma(f[way] * f[way], y[way], f[way]))
