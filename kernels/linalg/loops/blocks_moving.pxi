# Moving blocks between tensors and float32 scratch. This absorbs dtypes, strides and ragged edges.

cdef enum:
    # No hardware prefetcher follows short pieces of many rows, so rows are asked for this early,
    # and earlier the shorter they are.
    LINES_AHEAD = 4
    PIECES_AHEAD = 32
    TURNED_STEP = DEPTH + SPILL

cdef struct Piece:  # of a span: elements that are evenly spaced in memory
    Py_ssize_t offset  # in bytes
    int place  # in scratch
    int count


cdef int cut(Span span, Py_ssize_t longest, Py_ssize_t strip_step, Piece* pieces) noexcept nogil:
    """Return how many pieces there are. With a `strip_step`, none crosses the edge of a strip."""
    cdef const Axes* axes = span.axes
    cdef Py_ssize_t index[MOST_JOINED]
    cdef const Piece* first = pieces
    cdef int axis, inner = axes.rank - 1
    cdef Py_ssize_t count, done, offset = 0, place = 0, rest = span.begin
    cdef Py_ssize_t room = STRIP if strip_step else LONGEST_SPAN
    for axis in range(inner, 0, -1):
        index[axis], rest = rest % axes.extent[axis], rest // axes.extent[axis]
        offset += index[axis] * axes.stride[axis]
    index[0], offset, rest = rest, offset + rest * axes.stride[0], span.count
    cdef Py_ssize_t stride = axes.stride[inner], run = axes.extent[inner] - index[inner]
    while rest:
        count, done = min(run, room, rest), 0
        while done < count:
            pieces.offset, pieces.place = offset + done * stride, place + done
            pieces.count = min(longest, count - done)
            pieces, done = pieces + 1, done + longest
        offset, place = offset + count * stride, place + count
        run, room, rest = run - count, room - count, rest - count
        if not room:
            place, room = place + strip_step - STRIP, STRIP
        if not run:
            axis, run = inner, axes.extent[inner]
            while axis:
                offset += axes.stride[axis - 1] - axes.extent[axis] * axes.stride[axis]
                axis -= 1
                index[axis] += 1
                if index[axis] < axes.extent[axis]:
                    break
                index[axis] = 0
    return pieces - first


cdef inline vec load_whole(const void* source, DType dtype) noexcept nogil:
    if dtype == FLOAT32:
        return load(source)
    if dtype == BOOL:
        return select(load_flags(source), splat(1), splat(0))
    return as_vec(load_f16(source) if dtype == FLOAT16 else load_bf16(source))


cdef inline vec load_dense(const char* source, Py_ssize_t count, DType dtype) noexcept nogil:
    """Up to WIDTH elements, then zeros."""
    cdef vf unwidened
    if count == WIDTH:
        return load_whole(source, dtype)
    if dtype == FLOAT32:
        return load_first(source, count)
    unwidened = from_bits_f(load_bytes(source, count * size_of(dtype)))
    return load_whole(&unwidened, dtype)


cdef inline vec load_alternate(const char* source, Py_ssize_t count, DType dtype) noexcept nogil:
    cdef Py_ssize_t covered = 2 * count - 1
    cdef vec high = splat(0)
    if covered > WIDTH:
        high = load_dense(source + WIDTH * size_of(dtype), covered - WIDTH, dtype)
    return evens(load_dense(source, min(covered, <Py_ssize_t>WIDTH), dtype), high)


cdef vec load_spaced(const char* source, Py_ssize_t stride, Py_ssize_t count,
                     DType dtype) noexcept nogil:
    cdef vec gathered = splat(0)
    cdef Py_ssize_t i
    if stride == 2 * size_of(dtype):
        return load_alternate(source, count, dtype)
    if stride == 0 and count == WIDTH:
        gathered = load_dense(source, 1, dtype)
        return splat((<real*>&gathered)[0])
    for i in range(count):
        if dtype == FLOAT32:
            (<u32*>&gathered)[i] = (<const u32*>(source + i * stride))[0]
        elif dtype == BOOL:
            (<char*>&gathered)[i] = source[i * stride]
        else:
            (<u16*>&gathered)[i] = (<const u16*>(source + i * stride))[0]
    return load_whole(&gathered, dtype)


cdef inline vec load_piece(const char* source, Py_ssize_t stride, Py_ssize_t count,
                           DType dtype) noexcept nogil:
    if stride == size_of(dtype):
        return load_dense(source, count, dtype)
    return load_spaced(source, stride, count, dtype)


cdef inline void store_whole(void* target, vec value, DType dtype) noexcept nogil:
    if dtype == FLOAT32:
        store_f(target, as_floats(value))
    elif dtype == FLOAT16:
        store_f16(target, as_floats(value))
    else:
        store_bf16(target, as_floats(value))


cdef struct Lines:  # a block as lines, each of which has the same pieces
    char* origin
    DType dtype
    Py_ssize_t stride
    bint is_one_run  # the pieces follow each other in memory
    int count
    int pieces
    int whole  # how many of those, from the first, are full vectors of one dense run
    int ahead
    Piece line[LONGEST_SPAN]
    Piece piece[LONGEST_SPAN]


cdef inline bint lay_lines(const Block* block, Py_ssize_t strip_step, Lines* lines) noexcept nogil:
    """Return whether the lines are the block's rows, and not its columns."""
    cdef bint in_rows = lies_in_rows(block.rows.axes, block.columns.axes, block.dtype)
    cdef Span along = block.columns if in_rows else block.rows
    cdef Span across = block.rows if in_rows else block.columns
    lines.origin, lines.dtype, lines.stride = block.origin, block.dtype, inner_stride(along.axes)
    lines.is_one_run = along.axes.rank == 1
    lines.count = cut(across, 1, 0, lines.line)
    lines.pieces = cut(along, WIDTH, strip_step * in_rows, lines.piece)
    lines.whole, lines.ahead = 0, max(LINES_AHEAD, PIECES_AHEAD // lines.pieces)
    if lines.is_one_run and lines.stride == size_of(block.dtype):
        lines.whole = lines.pieces - (lines.piece[lines.pieces - 1].count < WIDTH)
    return in_rows


cdef inline Py_ssize_t bytes_ahead(const Lines* lines, Py_ssize_t i) noexcept nogil:
    return lines.line[min(i + lines.ahead, lines.count - 1)].offset - lines.line[i].offset


cdef inline void read_lines_of(DType dtype, const Lines* lines, int first, int end, float* target,
                               Py_ssize_t step) noexcept nogil:
    cdef const char* source
    cdef const char* line
    cdef vec entries
    cdef Py_ssize_t i, j, ahead, whole = lines.whole, stride = lines.stride, pieces = lines.pieces
    for i in range(first, end):
        line, ahead = lines.origin + lines.line[i].offset, bytes_ahead(lines, i)
        source = line + lines.piece[0].offset
        for j in range(whole):
            prefetch(source, ahead)
            store(target + lines.piece[j].place, load_whole(source, dtype))
            source += WIDTH * size_of(dtype)
        for j in range(whole, pieces):
            source = line + lines.piece[j].offset
            prefetch(source, ahead)
            if stride == 2 * size_of(dtype):  # the windows of many convolutions
                entries = load_alternate(source, lines.piece[j].count, dtype)
            else:
                entries = load_piece(source, stride, lines.piece[j].count, dtype)
            store(target + lines.piece[j].place, entries)
        target += step


cdef void read_lines(const Lines* lines, int first, int end, float* target,
                     Py_ssize_t step) noexcept nogil:
    if lines.dtype == FLOAT32:
        read_lines_of(FLOAT32, lines, first, end, target, step)
    elif lines.dtype == FLOAT16:
        read_lines_of(FLOAT16, lines, first, end, target, step)
    elif lines.dtype == BFLOAT16:
        read_lines_of(BFLOAT16, lines, first, end, target, step)
    else:
        read_lines_of(BOOL, lines, first, end, target, step)


cdef inline void write_lines_of(DType dtype, const Lines* lines, int first, int end,
                                const float* source, Py_ssize_t step) noexcept nogil:
    cdef Py_ssize_t i, j, k, ahead, whole = lines.whole, stride = lines.stride
    cdef char* target
    cdef char* line
    cdef Piece piece
    cdef vec rounded
    for i in range(first, end):
        line, ahead = lines.origin + lines.line[i].offset, bytes_ahead(lines, i)
        target = line + lines.piece[0].offset
        for j in range(whole):
            prefetch(target, ahead)
            store_whole(target, load(source + j * WIDTH), dtype)
            target += WIDTH * size_of(dtype)
        for j in range(whole, lines.pieces):
            piece = lines.piece[j]
            target = line + piece.offset
            if piece.count == WIDTH and stride == size_of(dtype):
                store_whole(target, load(source + piece.place), dtype)
                continue
            store_whole(&rounded, load(source + piece.place), dtype)
            for k in range(piece.count):
                memcpy(target + k * stride, <char*>&rounded + k * size_of(dtype), size_of(dtype))
        source += step


cdef void write_lines(const Lines* lines, int first, int end, const float* source,
                      Py_ssize_t step) noexcept nogil:
    if lines.dtype == FLOAT32:
        write_lines_of(FLOAT32, lines, first, end, source, step)
    elif lines.dtype == FLOAT16:
        write_lines_of(FLOAT16, lines, first, end, source, step)
    else:
        write_lines_of(BFLOAT16, lines, first, end, source, step)


cdef void turn_square(const float* source, Py_ssize_t source_step, float* target,
                      Py_ssize_t target_step, Py_ssize_t rows) noexcept nogil:
    """Store the first `rows` rows of the transpose of WIDTH vectors."""
    cdef vec square[WIDTH]
    cdef Py_ssize_t i
    for i in range(WIDTH):
        square[i] = load(source + i * source_step)
    transpose(square)
    for i in range(WIDTH):
        if i < rows:
            store(target + i * target_step, square[i])


cdef void read(const Block* source, Floats target) noexcept nogil:
    cdef float turned[WIDTH * TURNED_STEP]
    cdef Lines lines
    cdef Py_ssize_t i, j, count, first = 0, rows = source.rows.count
    cdef float* corner
    if lay_lines(source, target.strip_step, &lines):
        read_lines(&lines, 0, lines.count, target.data, target.step)
        return
    while first < lines.count:
        count = min(<Py_ssize_t>WIDTH, lines.count - first)
        read_lines(&lines, first, first + count, turned, TURNED_STEP)
        corner = target.data + first // STRIP * target.strip_step + first % STRIP
        for i in range(ceil_div(rows, WIDTH)):
            for j in range(count, WIDTH):
                store(turned + j * TURNED_STEP + i * WIDTH, splat(0))
            turn_square(turned + i * WIDTH, TURNED_STEP, corner + i * WIDTH * target.step,
                        target.step, rows - i * WIDTH)
        first += WIDTH


cdef void write(Floats source, const Block* target) noexcept nogil:
    cdef float turned[WIDTH * TURNED_STEP]
    cdef Lines lines
    cdef Py_ssize_t i, first = 0
    if lay_lines(target, 0, &lines):
        write_lines(&lines, 0, lines.count, source.data, source.step)
        return
    while first < lines.count:
        for i in range(ceil_div(target.rows.count, WIDTH)):
            turn_square(source.data + i * WIDTH * source.step + first, source.step,
                        turned + i * WIDTH, TURNED_STEP, WIDTH)
        write_lines(&lines, first, min(first + WIDTH, lines.count), turned, TURNED_STEP)
        first += WIDTH
