# Unblocked LU of a panel: one cell of columns, from its diagonal down.
#
# Searching and dividing go down columns, so each square tile is transposed where it lies for
# the duration: row c of a tile then holds column c of the panel, for WIDTH rows.

cdef enum:
    TILE = WIDTH * CELLS  # cells from one tile of a panel to the next

cdef struct Search:  # per lane, the largest size so far and the first row that had it
    vec best
    vec row


cdef void transpose_tiles(Cell* panel, Py_ssize_t tiles) noexcept nogil:
    cdef vec block[WIDTH]
    cdef real* lanes
    cdef Py_ssize_t index, i
    for index in range(tiles * PARTS):
        lanes = panel[index // PARTS * TILE].lanes + index % PARTS * WIDTH
        for i in range(WIDTH):
            block[i] = load(lanes + i * PARTS * STRIP)
        transpose(block)
        for i in range(WIDTH):
            store(lanes + i * PARTS * STRIP, block[i])


cdef inline Search consider(Search search, vec sizes, vec rows) noexcept nogil:
    search.row = select(greater(sizes, search.best), rows, search.row)
    search.best = larger(sizes, search.best)
    return search


cdef inline Search start_search(Number top, Py_ssize_t first_row) noexcept nogil:
    """Begin with the top tile of a column, whose rows before `first_row` are out of play."""
    cdef Search search
    cdef vec out = splat(-1), rows = lane_numbers()
    search.best, search.row = out, splat(first_row)
    return consider(search, select(greater(search.row, rows), out, magnitude(top)), rows)


cdef inline vec largest_lane(vec x) noexcept nogil:
    for _ in range(ROUNDS):
        x = larger(evens(x, x), odds(x, x))
    return x


cdef inline Py_ssize_t winner(Search search) noexcept nogil:
    cdef real lanes[WIDTH]
    cdef mask tied = equal(search.best, largest_lane(search.best))
    store(lanes, largest_lane(select(tied, -search.row, splat(-INFINITY))))
    return <Py_ssize_t>-lanes[0]


cdef inline void ask_for_row(const Packed* a, Py_ssize_t row) noexcept nogil:
    """Of the coming matrix. Each pivot waits for the last, which leaves memory idle."""
    cdef Py_ssize_t line, size = (a.end - a.first) * PARTS * sizeof(real)
    for line in range(ceil_div(size, 64) if a.coming else 0):
        prefetch(a.coming, (row - a.first) * size + 64 * line)


cdef void factor_panel(const Packed* a, Py_ssize_t column, Py_ssize_t first) noexcept nogil:
    """Factor the panel at `column`, of which the `first` columns and rows are padding."""
    cdef Cell* panel = cell_at(a, column, column)
    cdef Cell* tile
    cdef Py_ssize_t j, c, t, found, tiles = (a.end - column) // WIDTH
    cdef Number pivot_row[WIDTH]
    cdef Number multiplier, entry
    cdef Divisor divisor
    cdef mask below, in_top, in_found
    cdef vec rows, lanes = lane_numbers()

    transpose_tiles(panel, tiles)
    cdef Search search = start_search(get(panel + first * CELLS), first)
    for t in range(1, tiles):
        search = consider(search, magnitude(get(panel + t * TILE + first * CELLS)),
                          lanes + splat(t * WIDTH))

    for j in range(first, WIDTH):
        ask_for_row(a, column + j)
        found = winner(search)
        a.exchanges[column + j] = column + found
        # Exchange by whole vectors: a vector load just after a store to one lane would stall.
        tile = panel + <size_t>found // WIDTH * TILE
        in_top, in_found = equal(lanes, splat(j)), equal(lanes, splat(<size_t>found % WIDTH))
        for c in range(WIDTH):
            pivot_row[c] = spread(tile[c * CELLS].lanes + <size_t>found % WIDTH)
            entry = spread(panel[c * CELLS].lanes + j)
            put(tile + c * CELLS, choose(in_found, entry, get(tile + c * CELLS)))
            put(panel + c * CELLS, choose(in_top, pivot_row[c], get(panel + c * CELLS)))
        put(a.pivots + column + j, pivot_row[j] if found == j else negated(pivot_row[j]))
        divisor = divisor_of(pivot_row[j])

        below = greater(lanes, splat(j))
        entry = get(panel + j * CELLS)
        multiplier = quotient(entry, divisor)
        put(panel + j * CELLS, choose(below, multiplier, entry))
        for c in range(j + 1, WIDTH):
            entry = get(panel + c * CELLS)
            put(panel + c * CELLS,
                choose(below, minus_product(entry, multiplier, pivot_row[c], True), entry))
        if j + 1 < WIDTH:
            search = start_search(get(panel + (j + 1) * CELLS), j + 1)

        tile, rows = panel, lanes
        for t in range(1, tiles):
            tile, rows = tile + TILE, rows + splat(WIDTH)
            multiplier = quotient(get(tile + j * CELLS), divisor)
            put(tile + j * CELLS, multiplier)
            if j + 1 < WIDTH:
                entry = minus_product(get(tile + (j + 1) * CELLS), multiplier, pivot_row[j + 1],
                                      True)
                put(tile + (j + 1) * CELLS, entry)
                search = consider(search, magnitude(entry), rows)
            for c in range(j + 2, WIDTH):
                put(tile + c * CELLS,
                    minus_product(get(tile + c * CELLS), multiplier, pivot_row[c], True))
    transpose_tiles(panel, tiles)
