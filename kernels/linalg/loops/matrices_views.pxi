# Views of matrices, copies between them, and arithmetic on entries and on dense runs of them.

cdef enum:
    SUM_VECTORS = 128 // VECTOR_BYTES  # a dot product has 128 bytes of logical lanes
    SUM_LANES = SUM_VECTORS * WIDTH
    COPIED_TOGETHER = 32  # rows, whose cache lines a transposing copy uses up before the next

cdef struct Entry:
    real re
    real im

cdef struct Run:  # entries of scratch that lie together
    real* re
    real* im


cdef inline Entry conjugate(Entry x) noexcept nogil:
    return Entry(x.re, -x.im)


cdef inline Entry minus(Entry x) noexcept nogil:
    return Entry(-x.re, -x.im)


cdef inline Entry plus(Entry a, Entry b) noexcept nogil:
    return Entry(a.re + b.re, a.im + b.im)


cdef inline Entry times(Entry a, Entry b) noexcept nogil:
    # Fused outright, since GCC fuses a complex product on some targets whatever it is told.
    if COMPLEX and DOUBLE:
        return Entry(fma_double(a.re, b.re, -a.im * b.im), fma_double(a.re, b.im, a.im * b.re))
    if COMPLEX:
        return Entry(fmaf(a.re, b.re, -a.im * b.im), fmaf(a.re, b.im, a.im * b.re))
    return Entry(a.re * b.re, 0)


cdef inline stored* address(Matrix a, Py_ssize_t i, Py_ssize_t j) noexcept nogil:
    return <stored*>a.data + i * a.down + j * a.across


cdef inline Entry entry_at(Matrix a, Py_ssize_t i, Py_ssize_t j) noexcept nogil:
    cdef const stored* place = address(a, i, j)
    if COMPLEX:
        return Entry(place[0], -place[a.imag] if a.conjugated else place[a.imag])
    return Entry(place[0], 0)


cdef inline void set_entry(Matrix a, Py_ssize_t i, Py_ssize_t j, Entry x) noexcept nogil:
    address(a, i, j)[0] = x.re
    if COMPLEX:
        address(a, i, j)[a.imag] = x.im


cdef inline Run run_at(Matrix a, Py_ssize_t i, Py_ssize_t j) noexcept nogil:
    """From an entry on, in the direction in which the matrix lies."""
    return Run(<real*>address(a, i, j), <real*>address(a, i, j) + a.imag)


cdef inline Matrix block(Matrix a, Py_ssize_t i, Py_ssize_t j, Py_ssize_t rows,
                         Py_ssize_t columns) noexcept nogil:
    a.data, a.rows, a.columns = <char*>address(a, i, j), rows, columns
    return a


cdef inline Matrix corner(Matrix a, Py_ssize_t i, Py_ssize_t j) noexcept nogil:
    """From an entry to the last row and column."""
    return block(a, i, j, a.rows - i, a.columns - j)


cdef inline Matrix transposed(Matrix a) noexcept nogil:
    return Matrix(a.data, a.columns, a.rows, a.across, a.down, a.imag, a.conjugated)


cdef inline Matrix adjoint(Matrix a) noexcept nogil:
    a.conjugated = not a.conjugated
    return transposed(a)


cdef inline Matrix upside_down(Matrix a) noexcept nogil:
    a.data = <char*>address(a, a.rows - 1, 0)
    a.down = -a.down
    return a


cdef Matrix take_matrix(Work* work, Py_ssize_t rows, Py_ssize_t columns) noexcept nogil:
    """It lies by columns. Long ones are an odd number of cache lines apart."""
    cdef Py_ssize_t line = 64 // sizeof(real)
    cdef Py_ssize_t step = rows if rows < 2 * line else (ceil_div(rows, line) | 1) * line
    return Matrix(take(work, PARTS * step * columns * sizeof(real)), rows, columns, 1, step,
                  COMPLEX * step * columns, False)


cdef void copy(Matrix target, Matrix source) noexcept nogil:
    """As many rows and columns as the target has."""
    cdef Py_ssize_t i, j, top = 0, bottom
    if target.rows == 1 or (target.columns > 1 and labs(target.across) < labs(target.down)):
        target, source = transposed(target), transposed(source)
    while top < target.rows:
        bottom = target.rows
        if labs(source.down) > PARTS:
            bottom = min(bottom, top + COPIED_TOGETHER)
        for j in range(target.columns):
            for i in range(top, bottom):
                set_entry(target, i, j, entry_at(source, i, j))
        top = bottom


cdef void fill(Matrix target, real value) noexcept nogil:
    cdef Py_ssize_t i, j
    if labs(target.across) < labs(target.down):
        target = transposed(target)
    for j in range(target.columns):
        for i in range(target.rows):
            set_entry(target, i, j, Entry(value, 0))


cdef void clear_above_diagonal(Matrix a) noexcept nogil:
    cdef Py_ssize_t j
    for j in range(1, a.columns):
        fill(block(a, 0, j, min(j, a.rows), 1), 0)


cdef void set_diagonal(Matrix a, real value) noexcept nogil:
    cdef Py_ssize_t k
    for k in range(min(a.rows, a.columns)):
        set_entry(a, k, k, Entry(value, 0))


cdef void subtract_multiple(Run y, Entry factor, Run x, Py_ssize_t count) noexcept nogil:
    """y -= factor x."""
    cdef Number multiplier = number(splat(factor.re), splat(factor.im)), result
    cdef Py_ssize_t i = 0
    cdef Entry term
    # Unfused, so that the last entries get the same bits as those in whole vectors.
    while i + WIDTH <= count:
        result = minus_product(number(load(y.re + i), load(y.im + i)), multiplier,
                               number(load(x.re + i), load(x.im + i)), False)
        store(y.re + i, result.re)
        if COMPLEX:
            store(y.im + i, result.im)
        i += WIDTH
    for i in range(i, i + <Py_ssize_t>(<size_t>count % WIDTH)):
        term = Entry(x.re[i], x.im[i])
        y.re[i] = y.re[i] - factor.re * term.re
        if COMPLEX:
            y.re[i] = y.re[i] + factor.im * term.im
            y.im[i] = y.im[i] - factor.re * term.im - factor.im * term.re


cdef void divide(Run x, Entry divisor, Py_ssize_t count) noexcept nogil:
    """A complex divisor is scaled by its larger part, so that no square of it is formed."""
    cdef Py_ssize_t i
    cdef real size = divisor.re
    cdef Entry turned, direction
    if COMPLEX and divisor.im != 0:
        size = max(fabs(divisor.re), fabs(divisor.im))
        direction = Entry(divisor.re / size, -divisor.im / size)
        size = times(divisor, direction).re
        for i in range(count):
            turned = times(Entry(x.re[i], x.im[i]), direction)
            x.re[i], x.im[i] = turned.re, turned.im
    for i in range(count):
        x.re[i] = x.re[i] / size
    for i in range(COMPLEX * count):
        x.im[i] = x.im[i] / size


cdef inline real sum_of_lanes(const vec* sums) noexcept nogil:
    """Lane i meets lane i + half, for each half in turn."""
    cdef real lanes[SUM_LANES]
    cdef int i
    for i in range(SUM_VECTORS):
        store(lanes + i * WIDTH, sums[i])
    for i in range(SUM_LANES // 2):
        lanes[i] = lanes[i] + lanes[i + SUM_LANES // 2]
    for i in range(SUM_LANES // 4):
        lanes[i] = lanes[i] + lanes[i + SUM_LANES // 4]
    for i in range(4 if SUM_LANES == 32 else 0):
        lanes[i] = lanes[i] + lanes[i + 4]
    return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])


cdef real real_dot(const real* x, const real* y, Py_ssize_t count) noexcept nogil:
    cdef vec sums[SUM_VECTORS]
    cdef real total = 0
    cdef Py_ssize_t i, rest
    if count < 12:
        for i in range(count):
            total = total + x[i] * y[i]
        return total
    for i in range(SUM_VECTORS):
        sums[i] = splat(0)
    while count >= SUM_LANES:
        for i in range(SUM_VECTORS):
            sums[i] = fma(load(x + i * WIDTH), load(y + i * WIDTH), sums[i])
        x, y, count = x + SUM_LANES, y + SUM_LANES, count - SUM_LANES
    for i in range(SUM_VECTORS):
        rest = min(count - i * WIDTH, <Py_ssize_t>WIDTH)
        if rest > 0:
            sums[i] = fma(load_first(x + i * WIDTH, rest), load_first(y + i * WIDTH, rest), sums[i])
    return sum_of_lanes(sums) + total  # which makes a sum of -0 into 0, whatever the width


cdef inline Entry dot(Run x, Run y, Py_ssize_t count) noexcept nogil:
    """The sum of conj(x) y."""
    if COMPLEX:
        return Entry(real_dot(x.re, y.re, count) + real_dot(x.im, y.im, count),
                     real_dot(x.re, y.im, count) - real_dot(x.im, y.re, count))
    return Entry(real_dot(x.re, y.re, count), 0)


cdef double normalise(Matrix a) noexcept nogil:
    """Bring the largest part of a matrix in scratch near 1, and return the power of two that undoes
    it. NaN, and no change, if some part is not finite."""
    cdef real* column
    cdef real largest = 0, size
    cdef Py_ssize_t i, j
    cdef int exponent
    for j in range(PARTS * a.columns):
        column = <real*>address(a, 0, j // PARTS) + j % PARTS * a.imag
        for i in range(a.rows):
            size = fabs(column[i])
            if not size <= largest:
                if not size < INFINITY:
                    return NAN
                largest = size
    exponent = max(ilogb(largest), 1 - EXPONENT_BIAS) if largest else 0
    size = ldexp(1, -exponent)
    for j in range(PARTS * a.columns):
        column = <real*>address(a, 0, j // PARTS) + j % PARTS * a.imag
        for i in range(a.rows):
            column[i] = column[i] * size
    return ldexp(1, exponent)
