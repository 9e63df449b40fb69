# Large matrices: left-looking blocked LU on a packed copy.
#
# The copy is cut into strips STRIP columns wide, each row-major. That one layout serves the
# micro-kernel as all three operands, and makes a row exchange a few vector moves. The matrix
# sits in the bottom right corner of a whole number of strips, so only the first tiles, which
# take the fewest updates, are ragged.
#
# A block is a few strips. A thread claims the next block, applies every earlier one to it as
# they become ready, and factors it. So factoring overlaps with updating, with no barrier.

cdef enum:
    TILE_ROWS = MOST_ROWS - (MOST_ROWS > WIDTH) * (MOST_ROWS - WIDTH)  # at most WIDTH
    # Rows of L that stay in the second-level cache while each strip of a block uses them.
    ROWS_PER_SWEEP = 96

cdef struct Packed:
    Cell* cells
    Cell* pivots  # by column, in every lane
    Cell* widest
    int* exchanges  # the row that each column's pivot came from
    Py_ssize_t first  # row and column
    Py_ssize_t end
    const char* coming  # as in Factoring

include "lu_panel.pxi"


cdef Py_ssize_t blocked_bytes(Py_ssize_t n) noexcept nogil:
    cdef Py_ssize_t end = round_up(n, STRIP)
    return (end * end // WIDTH + end + 1) * sizeof(Cell) + end * sizeof(int)


cdef Packed lay_out(char* scratch, Py_ssize_t n) noexcept nogil:
    cdef Py_ssize_t end = round_up(n, STRIP)
    cdef Cell* pivots = <Cell*>scratch + end * end // WIDTH
    return Packed(<Cell*>scratch, pivots, pivots + end, <int*>(pivots + end + 1), end - n, end,
                  NULL)


cdef inline Cell* cell_at(const Packed* a, size_t row, size_t column) noexcept nogil:
    return a.cells + (column // STRIP * a.end + row) * CELLS + column % STRIP // WIDTH


cdef Py_ssize_t block_width(Py_ssize_t n) noexcept nogil:
    """Wide blocks pass over memory less often; narrow ones share out better between threads."""
    return STRIP * max(1, min(n // (24 * STRIP), 768 // <Py_ssize_t>(CELLS * sizeof(Cell))))


cdef inline Number parted(vec low, vec high) noexcept nogil:
    """From a cell's worth of entries as they lie in the source."""
    return number(evens(low, high), odds(low, high)) if COMPLEX else number(low, low)


cdef vbits pack_ragged(const Packed* a, const Square* square, const char* source) noexcept nogil:
    """Copy in the first cell of each dense row. Zeros spill into the cell after it."""
    cdef Py_ssize_t row, padding = a.first % WIDTH, count = (WIDTH - padding) * PARTS
    cdef Py_ssize_t in_low = min(count, <Py_ssize_t>WIDTH)
    cdef vbits widest = splat_bits(0)
    cdef Number value
    cdef Cell* cell = cell_at(a, a.first, a.first)
    for row in range(square.n):
        value = parted(load_first(source, in_low),
                       load_first(source + in_low * sizeof(real), count - in_low))
        store(cell.lanes, splat(0))
        put(<Cell*>(cell.lanes + padding), value)
        widest = widest_of(widest, value)
        cell, source = cell + CELLS, source + square.row_stride
    return widest


cdef vbits pack_dense(const Packed* a, const Square* square, const char* source, Py_ssize_t begin,
                      Py_ssize_t end) noexcept nogil:
    """Copy in whole cells of dense rows."""
    cdef Py_ssize_t row, place, size = PARTS * sizeof(real), to_strip = (a.end - 1) * CELLS
    cdef Py_ssize_t ahead = (1 + 2048 // ((end - begin) * size)) * square.row_stride
    cdef Py_ssize_t stride = square.row_stride, first_place = begin % STRIP // WIDTH
    cdef vbits widest = splat_bits(0)
    cdef Cell* corner = cell_at(a, a.first, begin)
    cdef Cell* cell
    cdef const char* entries
    cdef Number value
    source += (begin - a.first) * size
    for row in range(square.n):
        entries, cell, place = source + row * stride, corner + row * CELLS, first_place
        for _ in range((end - begin) // WIDTH):
            prefetch(entries, ahead)
            if COMPLEX:
                prefetch(entries + VECTOR_BYTES, ahead)
            value = parted(load(entries), load(entries + COMPLEX * VECTOR_BYTES))
            put(cell, value)
            widest = widest_of(widest, value)
            entries, cell, place = entries + sizeof(Cell), cell + 1, place + 1
            if place == CELLS:
                cell, place = cell + to_strip, 0
    return widest


cdef vbits pack_entries(const Packed* a, const Square* square, const char* source,
                        Py_ssize_t begin, Py_ssize_t end) noexcept nogil:
    """Copy in whole cells of any rows, lane by lane."""
    cdef Py_ssize_t row, index, lane, column, cells = (end - begin) // WIDTH
    cdef vbits widest = splat_bits(0)
    cdef Cell* cell
    for row in range(a.first, a.end):
        for index in range(cells):
            column = begin + index * WIDTH
            cell = cell_at(a, row, column)
            put(cell, number(splat(0), splat(0)))
            for lane in range(max(0, a.first - column), WIDTH):
                read_entry(square, source, row - a.first, column + lane - a.first,
                           cell.lanes + lane)
    # They are read back only now, when their stores have long retired.
    for index in range(cells):
        for row in range(a.first, a.end):
            widest = widest_of(widest, get(cell_at(a, row, begin + index * WIDTH)))
    return widest


cdef vbits pack(const Packed* a, const Square* square, const char* source, Py_ssize_t begin,
                Py_ssize_t end) noexcept nogil:
    """Copy in columns [begin, end), with zeros above and left of the matrix."""
    cdef Py_ssize_t row, index, top = a.first // WIDTH * WIDTH
    cdef vbits widest = splat_bits(0)
    begin = max(begin, top)
    for index in range((end - begin) // WIDTH):
        for row in range(top, a.first):
            put(cell_at(a, row, begin + index * WIDTH), number(splat(0), splat(0)))
    if square.column_stride != PARTS * sizeof(real) or square.row_shift:
        return pack_entries(a, square, source, begin, end)
    if begin < a.first:
        widest, begin = pack_ragged(a, square, source), begin + WIDTH
    if begin < end:
        widest = max_words(widest, pack_dense(a, square, source, begin, end))
    return widest


cdef inline void update_tile(const Packed* a, Py_ssize_t row, Py_ssize_t column, int cells,
                             Py_ssize_t begin, Py_ssize_t end, bint solve) noexcept nogil:
    """Give TILE_ROWS rows of `cells` cells the updates of pivots [begin, end).

    With `solve` the rows are pivot rows themselves, and go on to update each other.
    """
    cdef Number tile[TILE_ROWS][CELLS]
    cdef Number multiplier
    cdef Cell* target = cell_at(a, row, column)
    cdef const Cell* pivot_row = cell_at(a, begin, column)
    cdef const real* lower
    cdef const real* lane
    cdef Py_ssize_t i, j, k, strip = <size_t>begin // STRIP * STRIP
    for i in range(TILE_ROWS):
        for j in range(cells):
            tile[i][j] = get(target + i * CELLS + j)
    while strip < end:
        lower = cell_at(a, row, strip).lanes
        for k in range(max(begin - strip, 0), min(end - strip, <Py_ssize_t>STRIP)):
            lane = lower + k + COMPLEX * (k & -WIDTH)
            # The next tile's multipliers and entries follow this one's, and are as many bytes.
            prefetch(lower + TILE_ROWS * PARTS * (STRIP + k), 0)
            prefetch(target.lanes + TILE_ROWS * PARTS * (STRIP + k), 0)
            subtract_outer_product(tile, TILE_ROWS, cells, lane, PARTS * STRIP, WIDTH, pivot_row)
            pivot_row += CELLS
        strip += STRIP
    if solve:
        lower = cell_at(a, row, row).lanes + row % WIDTH
        for k in range(TILE_ROWS):
            for i in range(TILE_ROWS):
                if i > k:
                    multiplier = spread(lower + i * PARTS * STRIP + k)
                    for j in range(cells):
                        tile[i][j] = minus_product(tile[i][j], multiplier, tile[k][j], True)
    for i in range(TILE_ROWS):
        for j in range(cells):
            put(target + i * CELLS + j, tile[i][j])


cdef inline void update_rows(const Packed* a, Py_ssize_t row, Py_ssize_t stop, Py_ssize_t column,
                             int cells, Py_ssize_t begin, Py_ssize_t end) noexcept nogil:
    while row < min(end, stop):
        update_tile(a, row, column, cells, begin, row, True)
        row += TILE_ROWS
    while row < stop:
        update_tile(a, row, column, cells, begin, end, False)
        row += TILE_ROWS


cdef void update_strips(const Packed* a, Py_ssize_t left, Py_ssize_t right, Py_ssize_t begin,
                        Py_ssize_t end) noexcept nogil:
    """Apply pivots [begin, end) to the strips of columns [left, right)."""
    cdef Packed own = a[0]
    cdef Py_ssize_t strip, stop, row = begin // TILE_ROWS * TILE_ROWS
    while row < own.end:
        stop = min(row + ROWS_PER_SWEEP, own.end)
        for strip in range(left // STRIP, right // STRIP):
            update_rows(&own, row, stop, strip * STRIP, CELLS, begin, end)
        row = stop


cdef void update_panel(const Packed* a, Py_ssize_t column, Py_ssize_t begin) noexcept nogil:
    """Apply pivots [begin, column) to the one cell of columns that starts at `column`."""
    cdef Packed own = a[0]
    update_rows(&own, begin // TILE_ROWS * TILE_ROWS, own.end, column, 1, begin, column)


cdef void exchange_rows(const Packed* a, Py_ssize_t left, Py_ssize_t right, Py_ssize_t begin,
                        Py_ssize_t end) noexcept nogil:
    """Repeat the exchanges of pivots [begin, end) in columns [left, right)."""
    cdef Cell* cells
    cdef Number held
    cdef Py_ssize_t k, other
    while left < right:
        cells = cell_at(a, 0, left)
        for k in range(begin, end):
            other = min(<size_t>a.exchanges[k], <size_t>a.end - 1)  # a racing stream may scribble
            held = get(cells + k * CELLS)
            put(cells + k * CELLS, get(cells + other * CELLS))
            put(cells + other * CELLS, held)
        left += WIDTH


cdef void factor_block(const Packed* a, Py_ssize_t left, Py_ssize_t right) noexcept nogil:
    cdef Py_ssize_t begin, strip, start = max(left, a.first // WIDTH * WIDTH), column = start
    while column < right:
        strip = column // STRIP * STRIP
        if column == strip and column > start:
            update_strips(a, strip, strip + STRIP, max(left, a.first), strip)
        elif column > start:
            update_panel(a, column, max(strip, a.first))
        begin = max(column, a.first)
        factor_panel(a, column, begin - column)
        exchange_rows(a, start, column, begin, column + WIDTH)
        exchange_rows(a, column + WIDTH, right, begin, column + WIDTH)
        column += WIDTH


cdef void factor_blocked(void* context, int _slot) noexcept nogil:
    cdef Factoring* job = <Factoring*>context
    cdef Py_ssize_t n = job.square.n, width = block_width(n)
    cdef Packed a = lay_out(job.scratch, n)
    cdef Py_ssize_t blocks = ceil_div(a.end, width), origin = a.end - blocks * width
    cdef Py_ssize_t block, earlier, left, right, begin, end, lane
    cdef int64_t attempts = 0
    cdef vbits widest
    a.coming = job.coming
    while True:
        block = atomic_add(&job.claimed, 1)
        if block >= blocks:
            return
        left, right = max(0, origin + block * width), origin + (block + 1) * width
        # One thread reads the source fastest from end to end; several each pack what they need.
        widest = splat_bits(0)
        if not job.alone or block == 0:
            widest = pack(&a, job.square, job.source, left, a.end if job.alone else right)
        for earlier in range(block):
            while atomic_get(&job.factored) <= earlier:
                back_off(&attempts)
            begin, end = max(a.first, origin + earlier * width), origin + (earlier + 1) * width
            exchange_rows(&a, left, right, begin, end)
            update_strips(&a, left, right, begin, end)
        factor_block(&a, left, right)
        if block:
            widest = max_words(widest, bits(load(a.widest)))
        store(a.widest, from_bits(widest))
        if block == blocks - 1:
            for lane in range(WIDTH):
                widest = max_words(widest, bits(splat(a.widest.lanes[lane])))
            multiply_pivots(a.pivots + a.first, 1, n, widest, job.results, job.index)
        atomic_set(&job.factored, block + 1)


cdef void unpack(char* scratch, const Matrix* factors, const Matrix* pivots) noexcept nogil:
    """A block has yet to get the exchanges of those after it."""
    cdef Py_ssize_t n = factors.rows, width = block_width(n)
    cdef Packed a = lay_out(scratch, n)
    cdef Py_ssize_t i, j, part, right = a.end - width
    cdef size_t column
    cdef const real* lane
    cdef stored* row
    while right > a.first:
        exchange_rows(&a, max(right - width, a.first // WIDTH * WIDTH), right, right, a.end)
        right -= width
    for i in range(n):
        (<i32*>pivots.data)[i * pivots.down] = a.exchanges[a.first + i] - a.first + 1
        row = <stored*>factors.data + i * factors.down
        for j in range(n):
            column = a.first + j
            lane = cell_at(&a, a.first + i, column).lanes + column % WIDTH
            for part in range(PARTS):
                row[j * factors.across + part] = lane[part * WIDTH]
