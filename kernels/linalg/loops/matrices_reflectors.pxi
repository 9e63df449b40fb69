# Householder's reflectors, I - tau v v^H, and the QR factorisation, with LAPACK's signs.
#
# The first entry of v is 1 and is not stored. A panel of reflectors is applied at once, as
# I - V T V^H (Schreiber and Van Loan, 1989).

cdef enum:
    PANEL = 48

cdef struct Reflectors:
    Matrix vectors  # each below the diagonal of its column
    Entry* taus

cdef struct Reflecting:  # scratch for one panel
    Matrix v
    Matrix t
    Matrix projections
    Matrix weights


cdef Reflectors take_reflectors(Work* work, Py_ssize_t rows, Py_ssize_t columns) noexcept nogil:
    cdef Matrix vectors = take_matrix(work, rows, columns)
    return Reflectors(vectors, <Entry*>take(work, min(rows, columns) * sizeof(Entry)))


cdef Reflecting take_reflecting(Work* work, Py_ssize_t rows, Py_ssize_t count,
                                Py_ssize_t columns) noexcept nogil:
    """For `count` reflectors, and targets of this size."""
    cdef Reflecting room
    count = min(count, <Py_ssize_t>PANEL)
    take_packing(work, max(rows, columns))
    room.v, room.t = take_matrix(work, rows, count), take_matrix(work, count, count)
    room.projections = take_matrix(work, count, max(count, columns))
    room.weights = take_matrix(work, count, columns)
    return room


cdef Entry make_reflector(Matrix a, Py_ssize_t i, Py_ssize_t j) noexcept nogil:
    """Return the tau whose adjoint reflector leaves of column j, from row i on, one real entry.
    That entry and v take the column's place."""
    cdef Py_ssize_t count = a.rows - i - 1
    cdef Run tail = run_at(a, i + 1, j)
    cdef Entry head = entry_at(a, i, j)
    cdef double rest = dot(tail, tail, count).re, scale = 1, safe = ldexp(1, EXPONENT_BIAS // 2)
    cdef double square = rest + <double>head.re * head.re + <double>head.im * head.im
    cdef real beta
    if not 1 / safe < square < safe:
        scale = normalise(block(a, i, j, count + 1, 1))
        head, rest = entry_at(a, i, j), dot(tail, tail, count).re
        square = rest + <double>head.re * head.re + <double>head.im * head.im
    if rest == 0 and head.im == 0:
        set_entry(a, i, j, Entry(head.re * scale, 0))
        return Entry(0, 0)
    beta = -copysign(sqrt(square), head.re)
    divide(tail, Entry(head.re - beta, head.im), count)
    set_entry(a, i, j, Entry(beta * scale, 0))
    return Entry((beta - head.re) / beta, -head.im / beta)


cdef void reflect_column(Run tail, Entry tau, Matrix a, Py_ssize_t i, Py_ssize_t j) noexcept nogil:
    """Column j from row i on. `tail` is the stored part of v."""
    cdef Run below = run_at(a, i + 1, j)
    cdef Entry head = entry_at(a, i, j)
    cdef Entry weight = times(tau, plus(head, dot(tail, below, a.rows - i - 1)))
    set_entry(a, i, j, plus(head, minus(weight)))
    subtract_multiple(below, weight, tail, a.rows - i - 1)


cdef void reflect_by_panel(const Work* work, const Reflecting* room, Reflectors panel,
                           Matrix target, bint is_adjoint) noexcept nogil:
    """target becomes Q target or Q^H target, where Q is the product of the panel's reflectors."""
    cdef Py_ssize_t i, j, k, count = panel.vectors.columns
    cdef Matrix v = block(room.v, 0, 0, target.rows, count), t = block(room.t, 0, 0, count, count)
    cdef Matrix projections = block(room.projections, 0, 0, count, target.columns)
    cdef Matrix weights = block(room.weights, 0, 0, count, target.columns)
    cdef Matrix overlaps = block(room.projections, 0, 0, count, count)
    cdef Entry tau
    if min(count, target.columns) <= LARGEST_UNHALVED:
        for i in range(count):
            k = i if is_adjoint else count - 1 - i
            tau = conjugate(panel.taus[k]) if is_adjoint else panel.taus[k]
            for j in range(target.columns):
                reflect_column(run_at(panel.vectors, k + 1, k), tau, target, k, j)
        return
    copy(v, panel.vectors)
    clear_above_diagonal(v)
    set_diagonal(v, 1)
    multiply(work, overlaps, adjoint(v), v, False)
    fill(t, 0)
    for k in range(count):
        for i in range(k):
            subtract_multiple(run_at(t, 0, k), times(panel.taus[k], entry_at(overlaps, i, k)),
                              run_at(t, 0, i), i + 1)
        set_entry(t, k, k, panel.taus[k])
    multiply(work, projections, adjoint(v), target, False)
    multiply(work, weights, adjoint(t) if is_adjoint else t, projections, False)
    multiply(work, target, v, weights, True)


cdef Reflectors panel_at(Reflectors q, Py_ssize_t k) noexcept nogil:
    cdef Py_ssize_t count = min(min(q.vectors.rows, q.vectors.columns) - k, <Py_ssize_t>PANEL)
    return Reflectors(block(q.vectors, k, k, q.vectors.rows - k, count), q.taus + k)


cdef void reflect(const Work* work, const Reflecting* room, Reflectors q, Matrix target,
                  bint is_identity) noexcept nogil:
    """target becomes Q target. Of an identity, a panel changes no column before its own."""
    cdef Py_ssize_t k = round_up(min(q.vectors.rows, q.vectors.columns), PANEL)
    while k > 0:
        k -= PANEL
        reflect_by_panel(work, room, panel_at(q, k), corner(target, k, k if is_identity else 0),
                         False)


cdef void triangularise(const Work* work, const Reflecting* room, Reflectors q) noexcept nogil:
    """The matrix in `q.vectors` becomes R, with the reflectors of Q below it."""
    cdef Py_ssize_t i, j, k = 0
    cdef Reflectors panel
    while k < min(q.vectors.rows, q.vectors.columns):
        panel = panel_at(q, k)
        for i in range(panel.vectors.columns):
            panel.taus[i] = make_reflector(panel.vectors, i, i)
            for j in range(i + 1, panel.vectors.columns):
                reflect_column(run_at(panel.vectors, i + 1, i), conjugate(panel.taus[i]),
                               panel.vectors, i, j)
        reflect_by_panel(work, room, panel, corner(q.vectors, k, k + panel.vectors.columns), True)
        k += PANEL


cdef void copy_upper(Matrix target, Matrix source) noexcept nogil:
    copy(target, source)
    clear_above_diagonal(transposed(target))


cdef void qr(Work* work, const Matrix* operands) noexcept nogil:
    """(a, r) or (a, r, q). q may have the columns of a or be square."""
    cdef Matrix a = operands[0], q = take_matrix(work, a.rows, operands[2].columns)
    cdef Reflectors found = take_reflectors(work, a.rows, a.columns)
    cdef Reflecting room = take_reflecting(work, a.rows, min(a.rows, a.columns),
                                           max(a.columns, q.columns))
    if not work.memory:
        return
    copy(found.vectors, a)
    triangularise(work, &room, found)
    copy_upper(operands[1], found.vectors)
    if q.columns:
        fill(q, 0)
        set_diagonal(q, 1)
        reflect(work, &room, found, q, True)
        copy(operands[2], q)
