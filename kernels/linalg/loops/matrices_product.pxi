# The product that the factorisations are made of. A task packs some columns of the right matrix,
# and passes the left one over them as it lies. Terms are added in index order, in blocks.

cdef enum:
    DEPTH = 256
    # These change no result.
    PACKED_COLUMNS = STRIP * (768 // (CELLS * PARTS * VECTOR_BYTES))  # 192 KiB at the full depth
    LEAST_SHARED_TERMS = 1 << 21

cdef struct Multiplying:
    const Work* work
    Matrix target
    Matrix left
    Matrix right
    bint subtracts
    Py_ssize_t block_rows
    Py_ssize_t column_blocks


cdef void take_packing(Work* work, Py_ssize_t longest) noexcept nogil:
    """For products of matrices that have no longer side than this."""
    work.packing_bytes = round_up(min(longest, <Py_ssize_t>DEPTH) * sizeof(Cell) // WIDTH
                                  * min(round_up(longest, STRIP), <Py_ssize_t>PACKED_COLUMNS), 64)
    work.packing = take(work, work.threads * work.packing_bytes)


cdef void pack_strip(Matrix strip, Cell* cells) noexcept nogil:
    """CELLS cells for each row, of which the last that is used ends in zeros."""
    cdef Py_ssize_t k, j, whole = strip.columns // WIDTH if strip.across == 1 else 0
    cdef const stored* row
    cdef real* lane
    cdef Entry value
    cdef vec sign = splat(-1 if strip.conjugated else 1)
    for k in range(strip.rows):
        for j in range(whole):
            row = address(strip, k, j * WIDTH)
            put(cells + j, number(load(row), sign * load(row + strip.imag)))
        if strip.columns % WIDTH:
            put(cells + strip.columns // WIDTH, number(splat(0), splat(0)))
        for j in range(whole * WIDTH, strip.columns):
            lane, value = <real*>cells + j + COMPLEX * (j & -WIDTH), entry_at(strip, k, j)
            lane[0] = value.re
            if COMPLEX:
                lane[WIDTH] = value.im
        cells += CELLS


cdef inline void find_tile(int rows, int cells, Matrix left, const Cell* right,
                           Cell* found) noexcept nogil:
    """Minus the product, with CELLS cells to a row."""
    cdef Number tile[MOST_ROWS][CELLS]
    cdef const stored* column = <const stored*>left.data
    cdef int i, j
    for i in range(rows):
        for j in range(cells):
            tile[i][j] = number(splat(0), splat(0))
    for _ in range(left.columns):
        subtract_outer_product(tile, rows, cells, column, left.down, left.imag, right)
        column, right = column + left.across, right + CELLS
    for i in range(rows):
        for j in range(cells):
            put(found + i * CELLS + j, tile[i][j])


cdef void find_rows(Matrix left, const Cell* right, Py_ssize_t cells, Cell* found) noexcept nogil:
    cdef Py_ssize_t i, j
    if cells == CELLS and left.rows == MOST_ROWS:
        find_tile(MOST_ROWS, CELLS, left, right, found)
    elif cells == CELLS:
        for i in range(left.rows):
            find_tile(1, CELLS, corner(left, i, 0), right, found + i * CELLS)
    elif left.rows == MOST_ROWS:
        for j in range(cells):
            find_tile(MOST_ROWS, 1, left, right + j, found + j)
    else:
        for i in range(left.rows):
            for j in range(cells):
                find_tile(1, 1, corner(left, i, 0), right + j, found + i * CELLS + j)


cdef void add_rows(Matrix target, const Cell* found, Entry signs, bint keeps) noexcept nogil:
    """Add each part, times its sign, to the target or else to zero."""
    cdef Py_ssize_t i, j, part, whole = target.columns // WIDTH if target.across == 1 else 0
    cdef real sign, zero = 0
    cdef const real* lanes
    cdef stored* row
    for i in range(target.rows):
        for part in range(PARTS):
            row = address(target, i, 0) + part * target.imag
            lanes = found.lanes + part * WIDTH
            sign = signs.im if part else signs.re
            for j in range(whole):
                store(row + j * WIDTH, (load(row + j * WIDTH) if keeps else splat(0))
                      + splat(sign) * load(lanes + j * PARTS * WIDTH))
            for j in range(whole * WIDTH, target.columns):
                row[j * target.across] = ((row[j * target.across] if keeps else zero)
                                          + sign * lanes[j + COMPLEX * (j & -WIDTH)])
        found += CELLS


cdef void multiply_block(Matrix target, Matrix left, Matrix right, bint subtracts, bint keeps,
                         Cell* packed) noexcept nogil:
    """`right` fits the packing."""
    cdef Cell found[MOST_ROWS * CELLS]
    cdef Py_ssize_t strip, panel, rows, columns, depth = right.rows
    cdef Entry signs = Entry(1, 1) if subtracts else Entry(-1, -1)
    if left.conjugated:  # conj(a) b is conj(a conj(b))
        signs, right.conjugated = conjugate(signs), not right.conjugated
    for strip in range(ceil_div(target.columns, STRIP)):
        columns = min(target.columns - strip * STRIP, <Py_ssize_t>STRIP)
        pack_strip(block(right, 0, strip * STRIP, depth, columns), packed + strip * depth * CELLS)
    for panel in range(ceil_div(target.rows, MOST_ROWS)):
        rows = min(target.rows - panel * MOST_ROWS, <Py_ssize_t>MOST_ROWS)
        for strip in range(ceil_div(target.columns, STRIP)):
            columns = min(target.columns - strip * STRIP, <Py_ssize_t>STRIP)
            find_rows(block(left, panel * MOST_ROWS, 0, rows, depth),
                      packed + strip * depth * CELLS, ceil_div(columns, WIDTH), found)
            add_rows(block(target, panel * MOST_ROWS, strip * STRIP, rows, columns), found, signs,
                     keeps)


cdef void multiply_blocks(void* context, Py_ssize_t begin, Py_ssize_t end,
                          int slot) noexcept nogil:
    cdef const Multiplying* job = <const Multiplying*>context
    cdef Py_ssize_t task, part, row, rows, column, columns, depth
    for task in range(begin, end):
        row = task // job.column_blocks * job.block_rows
        column = task % job.column_blocks * PACKED_COLUMNS
        rows = min(job.target.rows - row, job.block_rows)
        columns = min(job.target.columns - column, <Py_ssize_t>PACKED_COLUMNS)
        for part in range(ceil_div(job.right.rows, DEPTH)):
            depth = min(job.right.rows - part * DEPTH, <Py_ssize_t>DEPTH)
            multiply_block(block(job.target, row, column, rows, columns),
                           block(job.left, row, part * DEPTH, rows, depth),
                           block(job.right, part * DEPTH, column, depth, columns),
                           job.subtracts, job.subtracts or part > 0,
                           <Cell*>(job.work.packing + slot * job.work.packing_bytes))


cdef void multiply(const Work* work, Matrix target, Matrix left, Matrix right,
                   bint subtracts) noexcept nogil:
    """target = left right, or target -= left right. The depth is not 0."""
    if not target.rows or not target.columns:
        return
    if target.rows > 1 and labs(target.down) < labs(target.across):
        target, left, right = transposed(target), transposed(right), transposed(left)
    cdef Multiplying job = Multiplying(work, target, left, right, subtracts, target.rows,
                                       ceil_div(target.columns, PACKED_COLUMNS))
    if work.threads == 1 or <double>target.rows * target.columns * right.rows < LEAST_SHARED_TERMS:
        multiply_blocks(&job, 0, job.column_blocks, 0)
        return
    if job.column_blocks < 4 * work.threads:
        job.block_rows = round_up(ceil_div(target.rows, work.threads), MOST_ROWS)
    work.share_out(multiply_blocks, &job, job.column_blocks * ceil_div(target.rows, job.block_rows),
                   1, work.threads)


cdef void product(Work* work, const Matrix* operands) noexcept nogil:
    """(left, right, target)"""
    take_packing(work, max(operands[0].rows, operands[1].rows, operands[1].columns))
    if work.memory:
        multiply(work, operands[2], operands[0], operands[1], False)
