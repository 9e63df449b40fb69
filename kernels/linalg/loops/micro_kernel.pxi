# The micro-kernel of LU and of the matrix product, and the vectors of numbers that it works on.
# In a real build the compiler drops every imaginary part.

cdef enum:
    PARTS = 1 + COMPLEX
    ROUNDS = 1 + (WIDTH >= 4) + (WIDTH >= 8) + (WIDTH >= 16)  # log2(WIDTH)
    # A tile of MOST_ROWS by CELLS Numbers stays in registers, beside one more row of them.
    CELLS = 3 - COMPLEX
    MOST_ROWS = VECTOR_REGISTERS // (4 * PARTS)
    STRIP = CELLS * WIDTH

cdef struct Number:
    vec re
    vec im

cdef struct Cell:  # a Number in memory: the real parts, then any imaginary parts
    real lanes[PARTS * WIDTH]


cdef inline Number number(vec re, vec im) noexcept nogil:
    cdef Number made
    made.re, made.im = re, im
    return made


cdef inline Number get(const Cell* cell) noexcept nogil:
    return number(load(cell.lanes), load(cell.lanes + COMPLEX * WIDTH))


cdef inline void put(Cell* cell, Number value) noexcept nogil:
    store(cell.lanes, value.re)
    if COMPLEX:
        store(cell.lanes + WIDTH, value.im)


cdef inline Number spread(const stored* lane) noexcept nogil:
    """One lane of a cell, in every lane."""
    return number(splat(lane[0]), splat(lane[COMPLEX * WIDTH]))


cdef inline vec subtract(vec c, vec a, vec b, bint fused) noexcept nogil:
    return fnma(a, b, c) if fused else c - a * b


cdef inline Number minus_product(Number c, Number a, Number b, bint fused) noexcept nogil:
    c.re = subtract(c.re, a.re, b.re, fused)
    if COMPLEX:
        c.re = fma(a.im, b.im, c.re) if fused else c.re + a.im * b.im
        c.im = subtract(subtract(c.im, a.re, b.im, fused), a.im, b.re, fused)
    return c


cdef inline void transpose(vec* rows) noexcept nogil:
    """Transpose WIDTH vectors: each round moves one bit from the lane index to the row index."""
    cdef vec turned[WIDTH]
    cdef int i
    for _ in range(ROUNDS):
        for i in range(WIDTH // 2):
            turned[i] = evens(rows[2 * i], rows[2 * i + 1])
            turned[WIDTH // 2 + i] = odds(rows[2 * i], rows[2 * i + 1])
        for i in range(WIDTH):
            rows[i] = turned[i]


cdef inline void subtract_outer_product(Number (*tile)[CELLS], int rows, int cells,
                                        const stored* column, Py_ssize_t step, Py_ssize_t imag,
                                        const Cell* row) noexcept nogil:
    """Entry (i, j) of the tile loses column[i step] times entry j of the row, rounded once.

    An imaginary part of the column is `imag` after its real part.
    `rows` and `cells` are constants at every call, so that the tile never leaves the registers.
    """
    cdef Number upper[CELLS]
    cdef Number multiplier
    cdef Py_ssize_t i, j
    for j in range(cells):
        upper[j] = get(row + j)
    for i in range(rows):
        multiplier = number(splat(column[i * step]), splat(column[i * step + COMPLEX * imag]))
        for j in range(cells):
            tile[i][j] = minus_product(tile[i][j], multiplier, upper[j], True)
