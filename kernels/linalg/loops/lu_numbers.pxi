# What the factorisations do with Numbers: choose and divide by pivots, and multiply them.

cdef enum:
    # A quarter of the exponent range: products of two entries, and their errors, stay normal.
    SAFE_EXPONENT = (EXPONENT_BIAS + 1) // 4

cdef struct Divisor:
    Number direction
    vec size


cdef inline Number choose(mask where, Number then, Number otherwise) noexcept nogil:
    return number(select(where, then.re, otherwise.re), select(where, then.im, otherwise.im))


cdef inline Number negated(Number x) noexcept nogil:
    return number(-x.re, -x.im)


cdef inline vec magnitude(Number x) noexcept nogil:
    """The size by which pivots are compared."""
    return absolute(x.re) + absolute(x.im) if COMPLEX else absolute(x.re)


cdef inline Divisor divisor_of(Number pivot) noexcept nogil:
    """A zero pivot divides as 1: its column is all zeros, and the determinant is settled."""
    cdef Divisor divisor
    cdef vbits exponents = bits(splat(INFINITY))
    cdef vec scale, size
    pivot.re = select(equal(magnitude(pivot), splat(0)), splat(1), pivot.re)
    divisor.direction, divisor.size = pivot, pivot.re
    if COMPLEX:
        # The pivot brought near 1 by a power of two, so that no square of it is ever formed.
        size = larger(magnitude(pivot), from_bits(splat_bits(1UL << FRACTION_BITS)))
        scale = from_bits(exponents - (bits(size) & exponents))
        divisor.direction = number(pivot.re * scale, pivot.im * scale)
        divisor.size = pivot.re * divisor.direction.re + pivot.im * divisor.direction.im
    return divisor


cdef inline Number quotient(Number x, Divisor divisor) noexcept nogil:
    """Exactly 1 when x is the pivot."""
    cdef Number d = divisor.direction
    if COMPLEX:
        x = number(x.re * d.re + x.im * d.im, x.im * d.re - x.re * d.im)
    return number(x.re / divisor.size, x.im / divisor.size)


cdef inline void read_entry(const Square* square, const char* matrix, Py_ssize_t i, Py_ssize_t j,
                            real* lane) noexcept nogil:
    cdef const stored* entry = <const stored*>(matrix + i * square.row_stride
                                               + j * square.column_stride)
    cdef int part
    for part in range(PARTS):
        if square.row_shift:
            lane[part * WIDTH] = ldexp(entry[part], -(square.row_shift[i] + square.column_shift[j]))
        else:
            lane[part * WIDTH] = entry[part]


cdef inline vbits widest_of(vbits widest, Number x) noexcept nogil:
    """Track the largest exponent seen. NaN and infinity have the largest of all."""
    widest = max_words(widest, bits(absolute(x.re)))
    return max_words(widest, bits(absolute(x.im))) if COMPLEX else widest


cdef inline vd doubles_at(const real* lanes) noexcept nogil:
    return load_d(lanes) if DOUBLE else load_widened(lanes)


cdef inline vd absolute_d(vd x) noexcept nogil:
    return from_bits_d(bits_d(x) & ~bits_d(splat_d(-0.0)))


cdef inline void multiply_pivots(const Cell* pivots, Py_ssize_t step, Py_ssize_t n, vbits widest,
                                 Determinants* results, Py_ssize_t index) noexcept nogil:
    """Write WIDTH determinants. The product is brought back to [2, 4) after every factor."""
    cdef vu64 field = bits_d(splat_d(INFINITY)), shift = splat_bits_d(52), exponents, own
    cdef vd units = splat_d(4503599627370496.0), safe = splat_d(ldexp(1, SAFE_EXPONENT))
    cdef vd re, im, pivot_re, pivot_im, size, scale, trusted
    cdef real largest[WIDTH]
    cdef Py_ssize_t k, group, lane
    store(largest, from_bits(widest))
    for group in range(WIDTH // DOUBLES):
        lane = group * DOUBLES
        re, im, exponents = splat_d(1), splat_d(0), splat_bits_d(0)
        trusted = select_d(greater_d(safe, doubles_at(largest + lane)), splat_d(1), splat_d(0))
        for k in range(n):
            pivot_re = doubles_at(pivots[k * step].lanes + lane)
            size = absolute_d(pivot_re)
            if COMPLEX:
                pivot_im = doubles_at(pivots[k * step].lanes + WIDTH + lane)
                size = size + absolute_d(pivot_im)
                re, im = fma_d(re, pivot_re, -(im * pivot_im)), fma_d(re, pivot_im, im * pivot_re)
            else:
                re = re * pivot_re
            trusted = select_d(greater_d(size, splat_d(1) / safe), trusted, splat_d(0))
            size = larger_d(absolute_d(re), absolute_d(im)) if COMPLEX else absolute_d(re)
            own = bits_d(larger_d(from_bits_d(splat_bits_d(1) << shift), size)) & field
            scale = from_bits_d(field - own)
            re, im, exponents = re * scale, im * scale, exponents + (own >> shift)
        store_d(results.re + index + lane, re)
        store_d(results.im + index + lane, im)
        store_d(results.exponent + index + lane,
                from_bits_d(exponents | bits_d(units)) - (units + splat_d(1024.0 * n)))
        store_d(results.trusted + index + lane, trusted)


cdef inline vec lane_numbers() noexcept nogil:
    cdef real numbers[WIDTH]
    cdef int lane
    for lane in range(WIDTH):
        numbers[lane] = lane
    return load(numbers)
