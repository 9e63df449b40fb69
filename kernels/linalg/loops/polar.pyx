"""From a determinant held as mantissa and exponent to its logarithm and sign, in float64.

libm's log and atan2 differ between platforms, so equal bits need our own.
"""

from libc.math cimport INFINITY, M_PI, NAN, sqrt

from ..interface cimport Determinants, Logarithms, TakeLogs
from ...pointwise.loops.mapping cimport WAYS
from ...vector.vector cimport (
    DOUBLE, EXPONENT_BIAS, FRACTION_BITS, WIDTH, absolute, bits, equal, fma, fnma, from_bits,
    greater, load, mask, real, select, splat, splat_bits, store, vbits, vec, with_sign_of,
)

include "../../pointwise/loops/coefficients/angles.pxi"
include "../../pointwise/loops/logarithm.pxi"

cdef enum:
    GROUP = WAYS * WIDTH


cdef void log_sizes(const vec* size, const vec* exponent, vec* results) noexcept nogil:
    """ln(size 2^exponent), or NaN for a size that is not finite."""
    cdef vec k[WAYS]
    cdef vec f[WAYS]
    cdef int way
    for way in range(WAYS):
        k[way] = exponent_of(binade_of(size[way])) + exponent[way]
        f[way] = scaled_down(size[way], binade_of(size[way])) - splat(1.0)
    logarithms(k, 1, f, results)
    for way in range(WAYS):
        results[way] = select(equal(size[way], splat(0.0)), splat(-INFINITY), results[way])
        results[way] = select(greater(splat(INFINITY), size[way]), results[way], splat(NAN))


cdef void arguments(const vec* re, const vec* im, vec* results) noexcept nogil:
    """atan2(im, re), folded into the first half of the first octant. 0 for 0."""
    cdef vec t[WAYS]
    cdef vec z[WAYS]
    cdef mask steep[WAYS]
    cdef mask upper[WAYS]
    cdef vec near, far, angle
    cdef int way
    for way in range(WAYS):
        steep[way] = greater(absolute(im[way]), absolute(re[way]))
        near = absolute(select(steep[way], re[way], im[way]))
        far = absolute(select(steep[way], im[way], re[way]))
        far = select(equal(far, splat(0.0)), splat(1.0), far)
        upper[way] = greater(near, far * splat(sqrt(2.0) - 1.0))
        t[way] = select(upper[way], near - far, near) / select(upper[way], near + far, far)
        z[way] = t[way] * t[way]
    polynomials(ATAN_SERIES, ATAN_SERIES_TERMS, z, results)
    for way in range(WAYS):
        angle = fma(t[way] * z[way], results[way], t[way])
        angle = select(upper[way], angle + splat(M_PI / 4), angle)
        angle = select(steep[way], splat(M_PI / 2) - angle, angle)
        angle = select(greater(splat(0.0), re[way]), splat(M_PI) - angle, angle)
        results[way] = with_sign_of(angle, im[way] + splat(0.0))


cdef void real_group(const Determinants* found, Py_ssize_t at, bint split,
                     Logarithms* results) noexcept nogil:
    cdef vec size[WAYS]
    cdef vec exponent[WAYS]
    cdef vec log[WAYS]
    cdef vec value, sign, zero = splat(0.0)
    cdef int way
    for way in range(WAYS):
        size[way] = absolute(load(found.re + at + way * WIDTH))
        exponent[way] = load(found.exponent + at + way * WIDTH)
    log_sizes(size, exponent, log)
    for way in range(WAYS):
        value = load(found.re + at + way * WIDTH)
        if split:
            sign = select(equal(value, zero), zero, with_sign_of(splat(1.0), value))
            sign = select(equal(log[way], log[way]), sign, log[way])
            store(results.sign + at + way * WIDTH, sign)
        else:
            log[way] = select(greater(zero, value), splat(NAN), log[way])
        store(results.log + at + way * WIDTH, log[way])


cdef void complex_group(const Determinants* found, Py_ssize_t at, bint split,
                        Logarithms* results) noexcept nogil:
    cdef vec re[WAYS]
    cdef vec im[WAYS]
    cdef vec square[WAYS]
    cdef vec exponent[WAYS]
    cdef vec log[WAYS]
    cdef vec phase[WAYS]
    cdef double size
    cdef Py_ssize_t way, i
    for way in range(WAYS):
        re[way], im[way] = load(found.re + at + way * WIDTH), load(found.im + at + way * WIDTH)
        square[way] = fma(re[way], re[way], im[way] * im[way])
        exponent[way] = load(found.exponent + at + way * WIDTH) * splat(2.0)
        phase[way] = splat(0.0)
    log_sizes(square, exponent, log)
    if split:
        for i in range(GROUP):
            size = sqrt((<double*>square)[i])
            size = INFINITY if size == 0 else size if size < INFINITY else NAN
            results.sign[2 * (at + i)] = (<double*>re)[i] / size + 0.0
            results.sign[2 * (at + i) + 1] = (<double*>im)[i] / size + 0.0
    else:
        arguments(re, im, phase)
        for way in range(WAYS):
            phase[way] = select(equal(log[way], log[way]), phase[way], log[way])
    for i in range(GROUP):
        results.log[2 * (at + i)] = 0.5 * (<double*>log)[i]
        results.log[2 * (at + i) + 1] = (<double*>phase)[i]


cdef void take_logs(const Determinants* found, Py_ssize_t count, bint is_complex, bint split,
                    Logarithms* results) noexcept nogil:
    cdef Py_ssize_t at = 0
    while at < count:
        if is_complex:
            complex_group(found, at, split, results)
        else:
            real_group(found, at, split, results)
        at += GROUP


cdef TakeLogs published = take_logs
entry = <size_t>published
