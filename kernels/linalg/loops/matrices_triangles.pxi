# Substitution and Cholesky's factorisation. Each halves its problem until it is small, with one
# product between the halves.

cdef enum:
    LARGEST_UNHALVED = 16


cdef inline Py_ssize_t first_half(Py_ssize_t n) noexcept nogil:
    return round_up(n // 2, LARGEST_UNHALVED)


cdef void substitute(const Work* work, Matrix lower, Matrix x, bint is_unit) noexcept nogil:
    """x, which lies by rows, becomes lower^-1 x. Nothing above the diagonal is read."""
    cdef Py_ssize_t i, k, half = first_half(x.rows)
    cdef Matrix top = block(x, 0, 0, half, x.columns)
    if x.rows > LARGEST_UNHALVED:
        substitute(work, lower, top, is_unit)
        multiply(work, corner(x, half, 0), block(lower, half, 0, x.rows - half, half), top, True)
        substitute(work, corner(lower, half, half), corner(x, half, 0), is_unit)
        return
    for k in range(x.rows):
        if not is_unit:
            divide(run_at(x, k, 0), entry_at(lower, k, k), x.columns)
        for i in range(k + 1, x.rows):
            subtract_multiple(run_at(x, i, 0), entry_at(lower, i, k), run_at(x, k, 0), x.columns)


cdef Matrix take_unknowns(Work* work, Matrix b) noexcept nogil:
    take_packing(work, max(b.rows, b.columns))
    return transposed(take_matrix(work, b.columns, b.rows))


cdef void solve_triangle(Work* work, const Matrix* operands, bint is_unit) noexcept nogil:
    cdef Matrix x = take_unknowns(work, operands[1])
    if work.memory:
        copy(x, operands[1])
        substitute(work, operands[0], x, is_unit)
        copy(operands[2], x)


cdef void solve_lower(Work* work, const Matrix* operands) noexcept nogil:
    """(lower, b, x)"""
    solve_triangle(work, operands, False)


cdef void solve_unit_lower(Work* work, const Matrix* operands) noexcept nogil:
    """As `solve_lower`, with ones in place of the diagonal."""
    solve_triangle(work, operands, True)


cdef void exchange_rows(Matrix a, Py_ssize_t i, Py_ssize_t other) noexcept nogil:
    cdef Py_ssize_t j
    cdef Entry held
    for j in range(a.columns if other != i else 0):
        held = entry_at(a, i, j)
        set_entry(a, i, j, entry_at(a, other, j))
        set_entry(a, other, j, held)


cdef void small_lu(Work* work, const Matrix* operands) noexcept nogil:
    """(a, factors, pivots), for a matrix too small to fill a panel of the blocked LU."""
    cdef Py_ssize_t i, j, k, best, n = operands[0].rows
    cdef Matrix a = take_matrix(work, n, n)
    cdef real largest, size
    if not work.memory:
        return
    copy(a, operands[0])
    for k in range(n):
        best, largest = k, 0
        for i in range(k, n):
            size = fabs(entry_at(a, i, k).re) + fabs(entry_at(a, i, k).im)
            if size > largest:
                best, largest = i, size
        (<i32*>operands[2].data)[k * operands[2].down] = best + 1
        exchange_rows(a, k, best)
        if largest:
            divide(run_at(a, k + 1, k), entry_at(a, k, k), n - k - 1)
        for j in range(k + 1, n):
            subtract_multiple(run_at(a, k + 1, j), entry_at(a, k, j), run_at(a, k + 1, k),
                              n - k - 1)
    copy(operands[1], a)


cdef void solve(Work* work, const Matrix* operands) noexcept nogil:
    """(factors, pivots, b, x), of which LU has made the first two."""
    cdef Matrix factors = operands[0], pivots = operands[1], x = take_unknowns(work, operands[2])
    cdef Py_ssize_t k, other
    if not work.memory:
        return
    copy(x, operands[2])
    for k in range(x.rows):
        # A racing stream may scribble.
        other = min(<size_t>((<const i32*>pivots.data)[k * pivots.down] - 1), <size_t>x.rows - 1)
        exchange_rows(x, k, other)
    substitute(work, factors, x, True)
    # An upper triangle is a lower one backwards.
    factors = transposed(upside_down(transposed(upside_down(factors))))
    substitute(work, factors, upside_down(x), False)
    copy(operands[3], x)


cdef void factor_columns(const Work* work, Matrix a) noexcept nogil:
    """The first columns of L, from those of the matrix. What is above the diagonal is spoilt."""
    cdef Py_ssize_t j, k, half = first_half(a.columns)
    cdef real pivot
    if a.columns > LARGEST_UNHALVED:
        factor_columns(work, block(a, 0, 0, a.rows, half))
        multiply(work, corner(a, half, half), block(a, half, 0, a.rows - half, half),
                 adjoint(block(a, half, 0, a.columns - half, half)), True)
        factor_columns(work, corner(a, half, half))
        return
    for k in range(a.columns):
        pivot = entry_at(a, k, k).re
        pivot = sqrt(pivot) if pivot > 0 else NAN
        set_entry(a, k, k, Entry(pivot, 0))
        divide(run_at(a, k + 1, k), Entry(pivot, 0), a.rows - k - 1)
        for j in range(k + 1, a.columns):
            subtract_multiple(run_at(a, j, j), conjugate(entry_at(a, j, k)), run_at(a, j, k),
                              a.rows - j)


cdef void cholesky(Work* work, const Matrix* operands) noexcept nogil:
    """(a, lower). A pivot that is not positive makes NaN of its column and those after it."""
    cdef Matrix a = take_matrix(work, operands[0].rows, operands[0].rows)
    take_packing(work, a.rows)
    if work.memory:
        copy(a, operands[0])
        factor_columns(work, a)
        clear_above_diagonal(a)
        copy(operands[1], a)
