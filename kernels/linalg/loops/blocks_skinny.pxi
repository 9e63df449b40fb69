# A few rows times a large matrix. The time goes in fetching that matrix, so it is read once, in
# the direction in which it lies, and not packed.

cdef enum:
    GROUP = LANES // WIDTH  # vectors that hold the LANES sums of one dot product
    DOT_COLUMNS = 4
    DOT_ROWS = 1 + 3 * (GROUP == 1)  # as many as the registers have room for
    DOTS_KEPT = 256  # unfinished dot products, over all the rows
    # Where the runs of neighbouring columns share cache lines, as in FRACTAL_NZ, so few runs are
    # taken across all those columns that each is a stream which a prefetcher follows.
    RUNS_ABREAST = 8
    STREAM_AHEAD = 512  # bytes
    FEW_LINES = 32  # whose sum for one row is made at once
    FEW_WAYS = 4  # and the vectors of each that are taken together
    SLAB = 8  # rows that `combine_rows` reads side by side
    SLAB_WAYS = 1 + (VECTOR_REGISTERS >= 32)  # vectors of each that it holds at once
    STRETCH = 2 * GROUP  # and that it takes together for one row
    SLAB_SUMS = 4096 // WIDTH  # vectors, over all the rows of the result

cdef struct Dots:
    const Factors* left
    Py_ssize_t rows  # by `rows_in_tiles`
    const Piece* runs  # of the depth
    int run_count
    Py_ssize_t stride
    const char* column[DOT_COLUMNS]
    Py_ssize_t ahead  # from these columns to the next
    Py_ssize_t kept  # columns
    Py_ssize_t apart  # the columns of a tile
    vec* sums  # for row i and column j, from (i kept + j) GROUP


cdef inline void dot_tile(DType dtype, int rows, Py_ssize_t first, const Dots* job) noexcept nogil:
    cdef vec sums[DOT_ROWS][DOT_COLUMNS][GROUP]
    cdef vec factors[DOT_ROWS]
    cdef vec entries
    cdef const stored* left
    cdef Py_ssize_t run, i, j, part, offset, rest, count, apart = job.apart
    cdef Py_ssize_t size = size_of(dtype), step = job.left.row_step, stride = job.stride
    for i in range(rows):
        for j in range(DOT_COLUMNS):
            for part in range(GROUP):
                sums[i][j][part] = job.sums[((first + i) * job.kept + j * apart) * GROUP + part]
    for run in range(job.run_count):
        left = <const stored*>job.left.data + first * step + job.runs[run].place
        offset, rest = job.runs[run].offset, job.runs[run].count
        while rest >= LANES and stride == size:
            for j in range(DOT_COLUMNS):
                prefetch(job.column[j] + offset, job.ahead)
                for part in range(GROUP):
                    entries = load_whole(job.column[j] + offset + part * WIDTH * size, dtype)
                    for i in range(rows):
                        sums[i][j][part] = fma(load(left + i * step + part * WIDTH), entries,
                                               sums[i][j][part])
            left, offset, rest = left + LANES, offset + LANES * size, rest - LANES
        while rest > 0:
            for part in range(GROUP):
                count = max(0, min(rest, <Py_ssize_t>WIDTH))
                for i in range(rows):
                    factors[i] = load_first(left + i * step, count)
                for j in range(DOT_COLUMNS):
                    entries = splat(0)
                    if count:
                        entries = load_piece(job.column[j] + offset, stride, count, dtype)
                    for i in range(rows):
                        sums[i][j][part] = fma(factors[i], entries, sums[i][j][part])
                left, offset, rest = left + WIDTH, offset + WIDTH * stride, rest - WIDTH
    for i in range(rows):
        for j in range(DOT_COLUMNS):
            for part in range(GROUP):
                job.sums[((first + i) * job.kept + j * apart) * GROUP + part] = sums[i][j][part]


cdef inline Py_ssize_t rows_in_tiles(Py_ssize_t rows) noexcept nogil:
    """The rows that are computed: a last tile is filled up, unless it has only one row."""
    return rows if rows % DOT_ROWS == 1 else ceil_div(rows, DOT_ROWS) * DOT_ROWS


cdef inline void dot_columns(DType dtype, const Dots* job) noexcept nogil:
    cdef Py_ssize_t first = 0
    while first < job.rows:
        if DOT_ROWS > 1 and first + DOT_ROWS <= job.rows:
            dot_tile(dtype, DOT_ROWS, first, job)
            first += DOT_ROWS
        else:
            dot_tile(dtype, 1, first, job)
            first += 1


cdef inline void add_lanes(vec* sums, float* target) noexcept nogil:
    """Finish LANES dot products, by adding neighbours until one number is left of each."""
    cdef Py_ssize_t i, count = LANES * GROUP
    while count > GROUP:
        count //= 2
        for i in range(count):
            sums[i] = evens(sums[2 * i], sums[2 * i + 1]) + odds(sums[2 * i], sums[2 * i + 1])
    for i in range(GROUP):
        store(target + i * WIDTH, sums[i])


cdef void dot_across(const Block* right, const Piece* columns, Py_ssize_t count, vec* sums,
                     Dots* job) noexcept nogil:
    """Add the job's runs to the sums of `count` columns."""
    cdef Py_ssize_t i, tile, first
    for tile in range(ceil_div(count, DOT_COLUMNS)):
        first = tile * DOT_COLUMNS if job.apart == 1 else tile
        for i in range(DOT_COLUMNS):
            job.column[i] = right.origin + columns[min(first + i * job.apart, count - 1)].offset
        job.sums = sums + first * GROUP
        if right.dtype == FLOAT32:
            dot_columns(FLOAT32, job)
        elif right.dtype == FLOAT16:
            dot_columns(FLOAT16, job)
        else:
            dot_columns(BFLOAT16, job)


cdef void dots(const Factors* left, const Block* right, Floats target) noexcept nogil:
    cdef Piece runs[LONGEST_SPAN]
    cdef Piece columns[LONGEST_SPAN]
    cdef vec sums[DOTS_KEPT * GROUP]
    cdef Py_ssize_t i, j, count, run, first = 0, end = cut(right.columns, 1, 0, columns)
    cdef Py_ssize_t run_count = cut(right.rows, LONGEST_SPAN, 0, runs), abreast = run_count
    cdef Py_ssize_t across = inner_stride(right.columns.axes)
    cdef bint share_lines = run_count > RUNS_ABREAST and 0 < across < 64
    cdef Dots job
    job.left, job.rows, job.stride = left, rows_in_tiles(left.rows), inner_stride(right.rows.axes)
    job.kept, job.ahead = DOTS_KEPT // job.rows // LANES * LANES, across
    if share_lines:
        job.ahead, abreast = STREAM_AHEAD, RUNS_ABREAST
    while first < end:
        count, run = min(job.kept, end - first), 0
        # Far apart, each of a tile's columns goes on where that of the last tile ended.
        job.apart = 1 if share_lines else ceil_div(count, DOT_COLUMNS)
        for i in range(job.rows):
            for j in range(round_up(count, LANES) * GROUP):
                sums[i * job.kept * GROUP + j] = splat(0)
        while run < run_count:
            job.runs, job.run_count = runs + run, min(abreast, run_count - run)
            dot_across(right, columns + first, count, sums, &job)
            run += abreast
        for i in range(left.rows):
            for j in range(ceil_div(count, LANES)):
                add_lanes(sums + (i * job.kept + j * LANES) * GROUP,
                          target.data + i * target.step + first + j * LANES)
        first += count


cdef struct Slab:
    const char* line[SLAB]
    Py_ssize_t ahead  # from these lines to the next
    const stored* factors
    Py_ssize_t rows, row_step  # of the factors
    bint adds


cdef inline void combine_tile(DType dtype, int count, int ways, const Slab* slab,
                              const Piece* pieces, Py_ssize_t stride, Py_ssize_t lanes,
                              vec* sums) noexcept nogil:
    """Add `count` lines, each times its factors, to the sums of `ways` pieces."""
    cdef vec entries[SLAB][SLAB_WAYS]
    cdef vec totals[SLAB_WAYS]
    cdef vec factor
    cdef const char* source
    cdef Py_ssize_t i, k, way
    for k in range(count):
        for way in range(ways):
            source = slab.line[k] + pieces[way].offset
            if way == 0 or dtype == FLOAT32:
                prefetch(source, slab.ahead)
            entries[k][way] = load_piece(source, stride, lanes, dtype)
    for i in range(slab.rows):
        for way in range(ways):
            totals[way] = sums[way * slab.rows + i] if slab.adds else splat(0)
        for k in range(count):
            factor = splat(slab.factors[i * slab.row_step + k])
            for way in range(ways):
                totals[way] = fma(factor, entries[k][way], totals[way])
        for way in range(ways):
            sums[way * slab.rows + i] = totals[way]


cdef inline void combine_stretches(DType dtype, const Slab* slab, Py_ssize_t offset,
                                   Py_ssize_t stretches, vec* sums) noexcept nogil:
    """As `combine_tile`, for one row and dense lines. Its factors stay in registers."""
    cdef vec factors[SLAB]
    cdef vec totals[STRETCH]
    cdef const char* source
    cdef Py_ssize_t k, way, size = WIDTH * size_of(dtype)
    for k in range(SLAB):
        factors[k] = splat(slab.factors[k])
    for _ in range(stretches):
        for way in range(STRETCH):
            totals[way] = sums[way] if slab.adds else splat(0)
        for k in range(SLAB):
            for way in range(STRETCH):
                source = slab.line[k] + offset + way * size
                if dtype != FLOAT32 and way * size % 64 == 0:  # float32 is quicker unasked
                    prefetch(source, slab.ahead)
                totals[way] = fma(factors[k], load_whole(source, dtype), totals[way])
        for way in range(STRETCH):
            sums[way] = totals[way]
        offset, sums = offset + STRETCH * size, sums + STRETCH


cdef inline void combine_slab(DType dtype, int count, Py_ssize_t first, const Factors* left,
                              const Lines* lines, const Piece* pieces, const Piece* end,
                              vec* sums) noexcept nogil:
    """Take in rows [first, first + count). `sums` has a vector for each piece and row of `left`."""
    cdef Py_ssize_t k, stretches, stride = lines.stride, size = size_of(dtype)
    cdef Slab slab
    for k in range(count):
        slab.line[k] = lines.origin + lines.line[first + k].offset
    slab.ahead = (lines.line[min(first + count, lines.count - 1)].offset
                  - lines.line[first].offset)
    slab.factors, slab.rows = <const stored*>left.data + first, left.rows
    slab.row_step, slab.adds = left.row_step, first > 0
    if count == SLAB and slab.rows == 1 and stride == size and lines.is_one_run:
        stretches = (end - pieces - (end[-1].count < WIDTH)) // STRETCH
        combine_stretches(dtype, &slab, pieces.offset, stretches, sums)
        pieces, sums = pieces + stretches * STRETCH, sums + stretches * STRETCH
    while pieces < end:
        if (stride == size and pieces + SLAB_WAYS <= end
                and pieces[0].count == pieces[SLAB_WAYS - 1].count == WIDTH):
            combine_tile(dtype, count, SLAB_WAYS, &slab, pieces, size, WIDTH, sums)
            pieces, sums = pieces + SLAB_WAYS, sums + SLAB_WAYS * slab.rows
        else:
            combine_tile(dtype, count, 1, &slab, pieces, stride, pieces.count, sums)
            pieces, sums = pieces + 1, sums + slab.rows


cdef inline void combine_few(DType dtype, const stored* factors, const Lines* lines,
                             Py_ssize_t stride, float* target) noexcept nogil:
    """For one row and a few lines, such as the taps of a depthwise convolution."""
    cdef vec totals[FEW_WAYS]
    cdef Piece pieces[FEW_WAYS]
    cdef const char* line
    cdef Py_ssize_t group, way, k
    for group in range(ceil_div(lines.pieces, FEW_WAYS)):
        for way in range(FEW_WAYS):
            pieces[way] = lines.piece[min(group * FEW_WAYS + way, lines.pieces - 1)]
            totals[way] = splat(0)
        for k in range(lines.count):
            line = lines.origin + lines.line[k].offset
            for way in range(FEW_WAYS):
                totals[way] = fma(splat(factors[k]), load_piece(
                    line + pieces[way].offset, stride, pieces[way].count, dtype), totals[way])
        for way in range(FEW_WAYS):
            store(target + pieces[way].place, totals[way])


cdef inline void combine_pieces(DType dtype, const Factors* left, const Lines* lines,
                                const Piece* pieces, Py_ssize_t count, vec* sums) noexcept nogil:
    cdef Py_ssize_t first = 0
    while first + SLAB <= lines.count:
        combine_slab(dtype, SLAB, first, left, lines, pieces, pieces + count, sums)
        first += SLAB
    while first < lines.count:
        combine_slab(dtype, 1, first, left, lines, pieces, pieces + count, sums)
        first += 1


cdef inline void combine_lines(DType dtype, const Factors* left, const Lines* lines,
                               Floats target) noexcept nogil:
    cdef vec sums[SLAB_SUMS]
    cdef const Piece* pieces = lines.piece
    cdef Py_ssize_t i, j, count, rows = left.rows, rest = lines.pieces
    if rows == 1 and lines.count <= FEW_LINES:
        combine_few(dtype, <const stored*>left.data, lines, lines.stride, target.data)
        return
    while rest:
        count = ceil_div(rest, ceil_div(rest, SLAB_SUMS // rows))
        combine_pieces(dtype, left, lines, pieces, count, sums)
        for i in range(rows):
            for j in range(count):
                store(target.data + i * target.step + pieces[j].place, sums[j * rows + i])
        pieces, rest = pieces + count, rest - count


cdef void combine_rows(const Factors* left, const Block* right, Floats target) noexcept nogil:
    cdef Lines lines
    lines.origin, lines.stride = right.origin, inner_stride(right.columns.axes)
    lines.is_one_run = right.columns.axes.rank == 1
    lines.count = cut(right.rows, 1, 0, lines.line)
    lines.pieces = cut(right.columns, WIDTH, 0, lines.piece)
    if right.dtype == FLOAT32:
        combine_lines(FLOAT32, left, &lines, target)
    elif right.dtype == FLOAT16:
        combine_lines(FLOAT16, left, &lines, target)
    else:
        combine_lines(BFLOAT16, left, &lines, target)
