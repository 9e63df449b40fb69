# The implicit QR iterations on a tridiagonal and on a bidiagonal matrix, in float64 (Golub and
# Van Loan, Matrix Computations, 8.3 and 8.6). The matrix has been scaled to a norm near 1.
#
# The rotations are listed, and applied many sweeps at a time to a strip of the basis that stays in
# the cache. Strips share nothing, so threads share them out.

cdef enum:
    ROTATED_VECTORS = 4
    ROTATED_ROWS = ROTATED_VECTORS * WIDTH  # of a strip
    LISTED_SWEEPS = 32
    MOST_SWEEPS = 60  # for each value. Two is usual.

cdef struct Rotation:  # first becomes c first + s second, and second becomes c second - s first
    unsigned int first
    unsigned int second
    real c
    real s

cdef struct Basis:  # a real square matrix in strips. Of order 0, it ignores rotations.
    const Work* work
    Py_ssize_t n
    real* strips
    Rotation* listed
    Py_ssize_t count

cdef struct Givens:  # takes some (f, g) to (r, 0)
    double c
    double s
    double r

cdef struct Diagonals:
    Py_ssize_t n
    double* main
    double* beside


cdef Basis take_basis(Work* work, Py_ssize_t n) noexcept nogil:
    cdef real* strips = <real*>take(work, round_up(n, ROTATED_ROWS) * n * sizeof(real))
    return Basis(work, n, strips, <Rotation*>take(work, LISTED_SWEEPS * n * sizeof(Rotation)), 0)


cdef Diagonals take_diagonals(Work* work, Py_ssize_t n) noexcept nogil:
    cdef double* both = <double*>take(work, 2 * n * sizeof(double))
    return Diagonals(n, both, both + n)


cdef inline real* basis_at(const Basis* basis, size_t i, size_t j) noexcept nogil:
    return basis.strips + (i // ROTATED_ROWS * basis.n + j) * ROTATED_ROWS + i % ROTATED_ROWS


cdef void start_basis(Basis* basis) noexcept nogil:
    cdef Py_ssize_t k
    memset(basis.strips, 0, round_up(basis.n, ROTATED_ROWS) * basis.n * sizeof(real))
    for k in range(basis.n):
        basis_at(basis, k, k)[0] = 1


cdef void rotate_strips(void* context, Py_ssize_t begin, Py_ssize_t end, int _slot) noexcept nogil:
    """In a sweep each rotation's second column is the next one's first, and stays in registers."""
    cdef Basis basis = (<const Basis*>context)[0]
    cdef size_t last = basis.n - 1
    cdef vec held[ROTATED_VECTORS]
    cdef vec c, s, other
    cdef real* column
    cdef real* first
    cdef real* second
    cdef Py_ssize_t strip, k
    cdef int i
    for strip in range(begin, end):
        column = basis_at(&basis, strip * ROTATED_ROWS, 0)
        second = NULL
        for k in range(basis.count):
            # A racing stream may scribble on the list.
            first = column + min(<size_t>basis.listed[k].first, last) * ROTATED_ROWS
            if first != second:
                for i in range(ROTATED_VECTORS):
                    if second:
                        store(second + i * WIDTH, held[i])
                    held[i] = load(first + i * WIDTH)
            second = column + min(<size_t>basis.listed[k].second, last) * ROTATED_ROWS
            c, s = splat(basis.listed[k].c), splat(basis.listed[k].s)
            for i in range(ROTATED_VECTORS):
                other = load(second + i * WIDTH)
                store(first + i * WIDTH, fma(c, held[i], s * other))
                held[i] = fnma(s, held[i], c * other)
        for i in range(ROTATED_VECTORS if second else 0):
            store(second + i * WIDTH, held[i])


cdef void apply_listed(Basis* basis) noexcept nogil:
    cdef int threads = basis.work.threads if basis.n * basis.count > 1 << 18 else 1
    basis.work.share_out(rotate_strips, basis, ceil_div(basis.n, ROTATED_ROWS), 1, threads)
    basis.count = 0


cdef inline void rotate(Basis* basis, Py_ssize_t first, Py_ssize_t second,
                        Givens by) noexcept nogil:
    if basis.n:
        basis.listed[basis.count] = Rotation(first, second, by.c, by.s)
        basis.count += 1
        if basis.count == LISTED_SWEEPS * basis.n:
            apply_listed(basis)


cdef void finish_basis(Basis* basis, Matrix target) noexcept nogil:
    """Into the top left corner of what is otherwise an identity."""
    cdef Py_ssize_t i, j
    apply_listed(basis)
    fill(target, 0)
    set_diagonal(target, 1)
    for j in range(basis.n):
        for i in range(basis.n):
            address(target, i, j)[0] = basis_at(basis, i, j)[0]


cdef inline Givens givens(double f, double g) noexcept nogil:
    cdef double r = sqrt(f * f + g * g), lift = ldexp(1, 600)
    if r > 1e-140:
        return Givens(f / r, g / r, r)
    f, g = f * lift, g * lift
    r = sqrt(f * f + g * g)
    return Givens(f / r, g / r, r / lift) if r else Givens(1, 0, 0)


cdef inline bint is_rounding_error(double x) noexcept nogil:
    """Beside the whole matrix, in float64."""
    return fabs(x) <= ldexp(1, -54)


cdef Py_ssize_t start_of_block(Diagonals b, Py_ssize_t last) noexcept nogil:
    """The block that ends at `last` has nothing negligible beside its diagonal."""
    cdef double small = ldexp(1, -FRACTION_BITS - 2), size
    while last > 0:
        size = fabs(b.beside[last - 1])
        if is_rounding_error(size) or size <= small * (fabs(b.main[last - 1]) + fabs(b.main[last])):
            b.beside[last - 1] = 0
            break
        last -= 1
    return last


cdef inline double shift_from_corner(double half_gap, double coupling) noexcept nogil:
    """Wilkinson's: the last entry of a symmetric 2 by 2 matrix, less its nearer eigenvalue."""
    cdef double square = coupling * coupling
    return square / (half_gap + copysign(sqrt(half_gap * half_gap + square), half_gap))


cdef void sweep_tridiagonal(Diagonals t, Py_ssize_t first, Py_ssize_t last,
                            Basis* basis) noexcept nogil:
    cdef double* d = t.main
    cdef double* e = t.beside
    cdef double f = d[first] - d[last] + shift_from_corner((d[last - 1] - d[last]) / 2, e[last - 1])
    cdef double g = e[first], moved
    cdef Givens turn
    cdef Py_ssize_t k
    for k in range(first, last):
        turn = givens(f, g)
        if k > first:
            e[k - 1] = turn.r
        moved = (d[k + 1] - d[k]) * turn.s + 2 * turn.c * e[k]
        d[k], d[k + 1] = d[k] + turn.s * moved, d[k + 1] - turn.s * moved
        f = turn.c * moved - e[k]
        g, e[k + 1] = turn.s * e[k + 1], turn.c * e[k + 1]
        rotate(basis, k, k + 1, turn)
    e[last - 1] = f


cdef bint split_at_zero(Diagonals b, Py_ssize_t first, Py_ssize_t last, Basis* left,
                        Basis* right) noexcept nogil:
    """If a block has a zero on its diagonal, rotate away the entry that couples it."""
    cdef double* d = b.main
    cdef double* e = b.beside
    cdef double stray
    cdef Givens turn
    cdef Py_ssize_t k, zero = last
    while zero >= first and not is_rounding_error(d[zero]):
        zero -= 1
    if zero < first:
        return False
    d[zero] = 0
    if zero < last:
        stray, e[zero] = e[zero], 0
        for k in range(zero + 1, last + 1):
            turn = givens(d[k], stray)
            d[k], stray, e[k] = turn.r, -turn.s * e[k], turn.c * e[k]
            rotate(left, k, zero, turn)
        return True
    stray, e[last - 1] = e[last - 1], 0
    for k in range(last - 1, first - 1, -1):
        turn = givens(d[k], stray)
        d[k] = turn.r
        if k > first:
            stray, e[k - 1] = -turn.s * e[k - 1], turn.c * e[k - 1]
        rotate(right, k, last, turn)
    return True


cdef void sweep_bidiagonal(Diagonals b, Py_ssize_t first, Py_ssize_t last, Basis* left,
                           Basis* right) noexcept nogil:
    cdef double* d = b.main
    cdef double* e = b.beside
    cdef double gap = (d[last - 1] + d[last]) * (d[last - 1] - d[last]) + e[last - 1] * e[last - 1]
    cdef double f = ((d[first] + d[last]) * (d[first] - d[last])
                     + shift_from_corner(gap / 2, d[last] * e[last - 1]))
    cdef double g = d[first] * e[first]
    cdef Givens turn
    cdef Py_ssize_t k
    for k in range(first, last):
        turn = givens(f, g)
        if k > first:
            e[k - 1] = turn.r
        f, e[k] = turn.c * d[k] + turn.s * e[k], turn.c * e[k] - turn.s * d[k]
        g, d[k + 1] = turn.s * d[k + 1], turn.c * d[k + 1]
        rotate(right, k, k + 1, turn)
        turn = givens(f, g)
        d[k] = turn.r
        f, d[k + 1] = turn.c * e[k] + turn.s * d[k + 1], turn.c * d[k + 1] - turn.s * e[k]
        g, e[k + 1] = turn.s * e[k + 1], turn.c * e[k + 1]
        rotate(left, k, k + 1, turn)
    e[last - 1] = f


cdef bint diagonalise(Diagonals b, Basis* left, Basis* right) noexcept nogil:
    """A bidiagonal matrix, whose values come out by falling size, with either sign. With no `right`
    a symmetric tridiagonal one, whose values come out rising. False if they did not converge."""
    cdef Py_ssize_t first, k, best, last = b.n - 1, sweeps = MOST_SWEEPS * b.n
    b.beside[last] = 0
    start_basis(left)
    if right:
        start_basis(right)
    while last > 0:
        first = start_of_block(b, last)
        if first == last:
            last -= 1
            continue
        if not sweeps:
            return False
        sweeps -= 1
        if not right:
            sweep_tridiagonal(b, first, last, left)
        elif not split_at_zero(b, first, last, left, right):
            sweep_bidiagonal(b, first, last, left, right)
    for first in range(b.n):
        best = first
        for k in range(first + 1, b.n):
            if fabs(b.main[k]) > fabs(b.main[best]) if right else b.main[k] < b.main[best]:
                best = k
        if best != first:  # a quarter turn exchanges two columns
            b.main[first], b.main[best] = b.main[best], b.main[first]
            rotate(left, first, best, Givens(0, 1, 0))
            if right:
                rotate(right, first, best, Givens(0, 1, 0))
    return True
