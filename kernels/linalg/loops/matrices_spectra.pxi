# Singular values and the eigenvalues of Hermitian matrices, with their vectors.
#
# Reflectors bring the matrix to real diagonals. A step's last update waits for the next step's
# pass over each column, which saves a pass over memory. A matrix that is not finite gives NaN.


cdef void bidiagonalise(Reflectors left, Reflectors right, Diagonals b, Matrix w) noexcept nogil:
    """The square matrix in `left.vectors` is Q B P^H. `right` is P but for its first row and
    column, and `w` is a column of scratch."""
    cdef Matrix a = left.vectors, u = right.vectors
    cdef Py_ssize_t j, k, n = b.n
    cdef Entry weight
    for k in range(n):
        for j in range(k, n):
            if k:
                weight = times(right.taus[k - 1], conjugate(entry_at(u, j - 1, k - 1)))
                subtract_multiple(run_at(a, k, j), weight, run_at(w, k, 0), n - k)
            if j == k:
                left.taus[k] = make_reflector(a, k, k)
            else:
                reflect_column(run_at(a, k + 1, k), conjugate(left.taus[k]), a, k, j)
                set_entry(u, j - 1, k, conjugate(entry_at(a, k, j)))
        b.main[k] = entry_at(a, k, k).re
        if k + 1 < n:
            right.taus[k] = make_reflector(u, k, k)
            b.beside[k] = entry_at(u, k, k).re
            set_entry(u, k, k, Entry(1, 0))
            fill(w, 0)
            for j in range(n - 1, k, -1):  # backwards, while the last columns are in the cache
                subtract_multiple(run_at(w, k + 1, 0), minus(entry_at(u, j - 1, k)),
                                  run_at(a, k + 1, j), n - k - 1)


cdef void tridiagonalise(Matrix a, Entry* taus, Diagonals t, Matrix w) noexcept nogil:
    """A is Q T Q^H, by its lower triangle, in which the reflectors of Q are left one row down.
    `w` is two columns of scratch, for odd and even steps."""
    cdef Py_ssize_t j, k, n = t.n, now, before
    cdef Entry weight, total
    for k in range(n):
        now, before = k % 2, 1 - k % 2
        fill(block(w, 0, now, n, 1), 0)
        for j in range(k, n):
            if k:  # A loses v w^H + w v^H
                subtract_multiple(run_at(a, j, j), conjugate(entry_at(w, j, before)),
                                  run_at(a, j, k - 1), n - j)
                subtract_multiple(run_at(a, j, j), conjugate(entry_at(a, j, k - 1)),
                                  run_at(w, j, before), n - j)
            if j > k:  # w gains this column's share of A v
                weight = entry_at(a, j, k)
                total = plus(times(Entry(entry_at(a, j, j).re, 0), weight),
                             dot(run_at(a, j + 1, j), run_at(a, j + 1, k), n - j - 1))
                set_entry(w, j, now, plus(entry_at(w, j, now), total))
                subtract_multiple(run_at(w, j + 1, now), minus(weight), run_at(a, j + 1, j),
                                  n - j - 1)
            elif k + 1 < n:
                taus[k] = make_reflector(a, k + 1, k)
                t.beside[k] = entry_at(a, k + 1, k).re
                set_entry(a, k + 1, k, Entry(1, 0))
        t.main[k] = entry_at(a, k, k).re
        if k + 1 < n:
            for j in range(k + 1, n):
                set_entry(w, j, now, times(taus[k], entry_at(w, j, now)))
            total = times(taus[k], dot(run_at(w, k + 1, now), run_at(a, k + 1, k), n - k - 1))
            subtract_multiple(run_at(w, k + 1, now), Entry(total.re / 2, total.im / 2),
                              run_at(a, k + 1, k), n - k - 1)


cdef void give_up(const Matrix* results) noexcept nogil:
    """The first result is real."""
    cdef Py_ssize_t k
    for k in range(results.rows):
        address(results[0], k, 0)[0] = NAN
    while results[1].data:
        results += 1
        fill(results[0], NAN)


cdef void svd(Work* work, const Matrix* operands) noexcept nogil:
    """(a, values) or (a, values, u, v), for a = u diag(values) v^H. u and v may be square.

    A wide matrix is taken as its adjoint, and a tall one is first reduced to the R of its QR.
    """
    cdef bint is_wide = operands[0].rows < operands[0].columns
    cdef bint has_vectors = operands[2].data != NULL
    cdef Matrix a = adjoint(operands[0]) if is_wide else operands[0]
    cdef Py_ssize_t i, k, m = a.rows, n = a.columns, order = n if has_vectors else 0
    cdef Matrix u = take_matrix(work, m, operands[2 + is_wide].columns if has_vectors else 0)
    cdef Matrix v = take_matrix(work, order, order), w = take_matrix(work, n, 1)
    cdef Reflectors tall = take_reflectors(work, m, n)
    cdef Reflectors left = take_reflectors(work, n, n) if m > n else tall
    cdef Reflectors right = take_reflectors(work, n - 1, n - 1)
    cdef Reflecting room = take_reflecting(work, m, n, max(n, u.columns))
    cdef Diagonals b = take_diagonals(work, n)
    cdef Basis left_basis = take_basis(work, order), right_basis = take_basis(work, order)
    if not work.memory:
        return
    copy(tall.vectors, a)
    cdef double scale = normalise(tall.vectors)
    if scale == scale:
        if m > n:
            triangularise(work, &room, tall)
            copy_upper(left.vectors, tall.vectors)
        bidiagonalise(left, right, b, w)
    if scale != scale or not diagonalise(b, &left_basis, &right_basis):
        give_up(operands + 1)
        return
    for k in range(n):
        address(operands[1], k, 0)[0] = fabs(b.main[k]) * scale
    if not has_vectors:
        return
    finish_basis(&left_basis, u)
    finish_basis(&right_basis, v)
    for k in range(n):
        for i in range(n if b.main[k] < 0 else 0):
            address(v, i, k)[0] = -address(v, i, k)[0]
    reflect(work, &room, right, corner(v, 1, 0), False)
    reflect(work, &room, left, block(u, 0, 0, n, n), False)
    if m > n:
        reflect(work, &room, tall, u, False)
    copy(operands[2 + is_wide], u)
    copy(operands[3 - is_wide], v)


cdef void eigh(Work* work, const Matrix* operands) noexcept nogil:
    """(a, values) or (a, values, vectors). Only the lower triangle counts."""
    cdef Py_ssize_t k, n = operands[0].rows, order = operands[2].rows
    cdef Reflectors q = take_reflectors(work, n, n)
    cdef Matrix a = q.vectors, w = take_matrix(work, n, 2), z = take_matrix(work, order, order)
    cdef Reflecting room = take_reflecting(work, order, order, order)
    cdef Diagonals t = take_diagonals(work, n)
    cdef Basis basis = take_basis(work, order)
    if not work.memory:
        return
    copy(a, operands[0])
    clear_above_diagonal(a)
    for k in range(n):
        set_entry(a, k, k, Entry(entry_at(a, k, k).re, 0))
    cdef double scale = normalise(a)
    if scale == scale:
        tridiagonalise(a, q.taus, t, w)
    if scale != scale or not diagonalise(t, &basis, NULL):
        give_up(operands + 1)
        return
    for k in range(n):
        address(operands[1], k, 0)[0] = t.main[k] * scale
    if order:
        finish_basis(&basis, z)
        q.vectors = block(a, 1, 0, n - 1, n - 1)
        reflect(work, &room, q, corner(z, 1, 0), False)
        copy(operands[2], z)
