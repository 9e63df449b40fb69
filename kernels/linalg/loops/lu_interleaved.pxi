# Small matrices, one in each vector lane. Lanes pivot on different rows, so rows are exchanged
# by selects. The cells are column-major: entry (i, j) of every matrix is cell j n + i.

cdef enum:
    # Columns updated together, sharing each row's multiplier and mask. Twice this many Numbers
    # stay in registers.
    COLUMNS_AT_ONCE = 4 - 2 * COMPLEX * (VECTOR_REGISTERS < 32)


cdef inline vbits interleave_dense(const char** sources, Py_ssize_t count, Py_ssize_t n,
                                   bint row_major, Py_ssize_t ahead, vec* cells) noexcept nogil:
    """Read matrices that have no gaps, WIDTH reals of each at a time."""
    cdef vec block[WIDTH]
    cdef vbits widest = splat_bits(0)
    cdef Py_ssize_t lane, t, taken, at = 0, total = n * n * PARTS, place = 0
    cdef const char* source
    while at < total:
        taken = min(<Py_ssize_t>WIDTH, total - at)
        for lane in range(WIDTH):
            source = sources[min(lane, count - 1)] + at * sizeof(real)
            prefetch(source, ahead)
            block[lane] = load(source) if taken == WIDTH else load_first(source, taken)
        transpose(block)
        for t in range(WIDTH):
            widest = max_words(widest, bits(absolute(block[t])))
            if t < taken:
                store(cells + place + t % PARTS, block[t])
                if t % PARTS == PARTS - 1:
                    place += n * PARTS if row_major else PARTS
                    if place >= total:
                        place -= total - PARTS
        at += WIDTH
    return widest


cdef inline vbits interleave_packed(const char* source, Py_ssize_t n, vec* cells) noexcept nogil:
    """Read WIDTH adjacent matrices of order 2 or 4. Their vectors need only be dealt out."""
    cdef vec block[16 * PARTS]
    cdef vec dealt[16 * PARTS]
    cdef vbits widest = splat_bits(0)
    cdef int t, entry, count = n * n * PARTS
    for t in range(count):
        prefetch(source + t * VECTOR_BYTES, 4096)
        block[t] = load(source + t * VECTOR_BYTES)
    for _ in range(n + COMPLEX):  # the logarithm of the count
        for t in range(count // 2):
            dealt[t] = evens(block[2 * t], block[2 * t + 1])
            dealt[count // 2 + t] = odds(block[2 * t], block[2 * t + 1])
        for t in range(count):
            block[t] = dealt[t]
    for t in range(count):
        entry = t // PARTS % n * n + t // PARTS // n
        store(cells + entry * PARTS + t % PARTS, block[t])
        widest = max_words(widest, bits(absolute(block[t])))
    return widest


cdef inline bint adjacent(const char** sources, Py_ssize_t size) noexcept nogil:
    cdef Py_ssize_t lane, apart = 0
    for lane in range(WIDTH):
        apart |= sources[lane] - sources[0] - lane * size
    return not apart


cdef vbits interleave(const Square* square, const char** sources, Py_ssize_t count,
                      Cell* cells) noexcept nogil:
    """Fill the cells, repeating the last matrix in any spare lanes."""
    cdef Py_ssize_t lane, i, j, n = square.n, size = PARTS * sizeof(real)
    cdef Py_ssize_t ahead = (sources[count - 1] - sources[0]) + n * n * size
    cdef vbits widest = splat_bits(0)
    cdef bint row_major = square.column_stride == size and square.row_stride == n * size
    cdef bint column_major = square.row_stride == size and square.column_stride == n * size
    if (row_major or column_major) and not square.row_shift:
        return interleave_dense(sources, count, n, row_major, ahead, <vec*>cells)
    for lane in range(count):
        for i in range(n):
            for j in range(n):
                read_entry(square, sources[lane], i, j, cells[j * n + i].lanes + lane)
    for i in range(n * n):
        if count < WIDTH:
            put(cells + i, choose(greater(splat(count), lane_numbers()), get(cells + i),
                                  spread(cells[i].lanes + count - 1)))
        widest = widest_of(widest, get(cells + i))
    return widest


cdef inline void update_columns(Cell* columns, Py_ssize_t n, Py_ssize_t k, int count,
                                const Cell* multipliers, const mask* chosen,
                                bint fused) noexcept nogil:
    cdef Number top[COLUMNS_AT_ONCE]
    cdef Number pivot_row[COLUMNS_AT_ONCE]
    cdef Number multiplier
    cdef mask here
    cdef Py_ssize_t i, j
    for j in range(count):
        top[j] = get(columns + j * n + k)
        pivot_row[j] = top[j]
    for i in range(k + 1, n):
        for j in range(count):
            pivot_row[j] = choose(chosen[i], get(columns + j * n + i), pivot_row[j])
    for i in range(k + 1, n):
        multiplier, here = get(multipliers + i), chosen[i]
        for j in range(count):
            put(columns + j * n + i, minus_product(choose(here, top[j], get(columns + j * n + i)),
                                                   multiplier, pivot_row[j], fused))


cdef inline void eliminate(Cell* cells, Py_ssize_t n, bint fused) noexcept nogil:
    """Leave the pivots on the diagonal, each negated if it took an exchange."""
    cdef mask chosen[LARGEST_INTERLEAVED]
    cdef mask better
    cdef Cell* column
    cdef Number top, pivot, candidate
    cdef Divisor divisor
    cdef vec best, row, pivot_row
    cdef Py_ssize_t i, j, k
    for k in range(n - 1):
        column = cells + k * n
        top = get(column + k)
        pivot, best, row, pivot_row = top, magnitude(top), splat(0), splat(0)
        for i in range(k + 1, n):
            candidate, row = get(column + i), row + splat(1)
            better = greater(magnitude(candidate), best)
            best = larger(magnitude(candidate), best)
            pivot, pivot_row = choose(better, candidate, pivot), select(better, row, pivot_row)
        put(column + k, choose(equal(pivot_row, splat(0)), pivot, negated(pivot)))
        divisor, row = divisor_of(pivot), splat(0)
        for i in range(k + 1, n):
            row = row + splat(1)
            chosen[i] = equal(pivot_row, row)
            put(column + i, quotient(choose(chosen[i], top, get(column + i)), divisor))
        j = k + 1
        while j + COLUMNS_AT_ONCE <= n:
            update_columns(cells + j * n, n, k, COLUMNS_AT_ONCE, column, chosen, fused)
            j += COLUMNS_AT_ONCE
        if j + 2 <= n:
            update_columns(cells + j * n, n, k, 2, column, chosen, fused)
            j += 2
        if j < n:
            update_columns(cells + j * n, n, k, 1, column, chosen, fused)


cdef inline void factor_tiny(const char** sources, Py_ssize_t n, Determinants* results,
                             Py_ssize_t at) noexcept nogil:
    """WIDTH adjacent row-major matrices, of a constant order, which then stay in registers."""
    cdef Cell cells[16]
    cdef vbits widest
    if n == 3:
        widest = interleave_dense(sources, WIDTH, n, True, 4096, <vec*>cells)
    else:
        widest = interleave_packed(sources[0], n, <vec*>cells)
    eliminate(cells, n, False)
    multiply_pivots(cells, n + 1, n, widest, results, at)


cdef void factor_interleaved(const Square* square, const char** sources, Py_ssize_t count,
                             char* scratch, Determinants* results) noexcept nogil:
    cdef Cell* cells = <Cell*>scratch
    cdef Py_ssize_t n = square.n, at = 0, size = PARTS * sizeof(real)
    cdef bint is_tiny = (2 <= n <= 4 and square.column_stride == size
                         and square.row_stride == n * size and not square.row_shift)
    cdef vbits widest
    while at < count:
        if not (is_tiny and at + WIDTH <= count and adjacent(sources + at, n * n * size)):
            widest = interleave(square, sources + at, min(<Py_ssize_t>WIDTH, count - at), cells)
            if n <= LARGEST_UNFUSED:
                eliminate(cells, n, False)
            else:
                eliminate(cells, n, True)
            multiply_pivots(cells, n + 1, n, widest, results, at)
        elif n == 2:
            factor_tiny(sources + at, 2, results, at)
        elif n == 3:
            factor_tiny(sources + at, 3, results, at)
        else:
            factor_tiny(sources + at, 4, results, at)
        at += WIDTH
