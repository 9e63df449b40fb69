# Floating sums. `dtype` is a constant at every call, so each loop is compiled for one type.

cdef enum:
    # A row is summed in this many interleaved lanes, whatever the vector width. Changing it
    # changes results.
    LANES = 8
    PER_ROW = LANES // DOUBLES  # vectors
    ROWS_AT_ONCE = 64  # whose lanes are then folded together, a full vector at a time


cdef inline vd add_keeping(vd total, vd term, vd* lost) noexcept nogil:
    """What the addition loses is exact if the term is the smaller, and else too small to matter."""
    cdef vd result = total + term
    lost[0] = add_beside_d(lost[0], (total - result) + term)
    return result


cdef inline void add_exactly(double* total, double* lost, vd term, vd more_lost) noexcept nogil:
    """Knuth's two-sum, for terms that may be as large as their totals."""
    cdef vd before = load_d(total), result = before + term, taken = result - before
    store_d(total, result)
    store_d(lost, load_d(lost) + (((before - (result - taken)) + (term - taken)) + more_lost))


cdef inline vd with_lost(vd total, vd lost) noexcept nogil:
    """Beside an infinite total, what was lost is NaN."""
    return select_d(equal_d(lost - lost, splat_d(0)), total + lost, total)


cdef inline vd four_doubles(const char* source, Py_ssize_t stride, DType dtype, bint cut,
                            Py_ssize_t size) noexcept nogil:
    return add_beside_d(
        add_beside_d(doubles(source, dtype, cut, size), doubles(source + stride, dtype, cut, size)),
        add_beside_d(doubles(source + 2 * stride, dtype, cut, size),
                     doubles(source + 3 * stride, dtype, cut, size)))


cdef inline vf four_singles(const char* source, Py_ssize_t stride, DType dtype, bint cut,
                            Py_ssize_t size) noexcept nogil:
    return ((singles(source, dtype, cut, size) + singles(source + stride, dtype, cut, size))
            + (singles(source + 2 * stride, dtype, cut, size)
               + singles(source + 3 * stride, dtype, cut, size)))


cdef inline void vector_down(const char* source, Py_ssize_t stride, Py_ssize_t count, DType dtype,
                             bint cut, Py_ssize_t size, double* totals,
                             Py_ssize_t to_lost) noexcept nogil:
    """Add one vector from each of `count` rows, at most PASS of them, to the totals.

    `to_lost` is the distance from a total to what it has lost, or 0.
    """
    cdef vf narrow
    cdef vd wide, lost
    cdef Py_ssize_t row
    if is_half(dtype):
        if count == PASS:
            narrow = (four_singles(source, stride, dtype, cut, size)
                      + four_singles(source + 4 * stride, stride, dtype, cut, size))
        else:
            narrow = singles(source, dtype, cut, size)
            for row in range(1, count):
                narrow = narrow + singles(source + row * stride, dtype, cut, size)
        wide = widen_low(narrow)
        store_d(totals + DOUBLES, add_beside_d(load_d(totals + DOUBLES), widen_high(narrow)))
    elif count == PASS:
        wide = add_beside_d(four_doubles(source, stride, dtype, cut, size),
                            four_doubles(source + 4 * stride, stride, dtype, cut, size))
    else:
        wide = doubles(source, dtype, cut, size)
        for row in range(1, count):
            wide = add_beside_d(wide, doubles(source + row * stride, dtype, cut, size))
    if dtype == FLOAT64 and to_lost:
        lost = load_d(totals + to_lost)
        store_d(totals, add_keeping(load_d(totals), wide, &lost))
        store_d(totals + to_lost, lost)
    else:
        store_d(totals, add_beside_d(load_d(totals), wide))


cdef inline void pass_down(const char* source, Py_ssize_t stride, Py_ssize_t count,
                           Py_ssize_t length, Py_ssize_t ahead, DType dtype, double* totals,
                           Py_ssize_t to_lost) noexcept nogil:
    cdef Py_ssize_t size = size_of(dtype), width = FLOATS if is_half(dtype) else DOUBLES
    cdef Py_ssize_t part, j = 0
    while j + 64 // size <= length:
        fetch_pass(source + j * size, stride, count, ahead)
        for part in range(64 // size // width):
            vector_down(source + (j + part * width) * size, stride, count, dtype, False, 0,
                        totals + j + part * width, to_lost)
        j += 64 // size
    while j < length:
        vector_down(source + j * size, stride, count, dtype, True, (length - j) * size, totals + j,
                    to_lost)
        j += width


cdef inline void floats_down(Rows rows, DType dtype, double* totals,
                             Py_ssize_t to_lost) noexcept nogil:
    cdef Py_ssize_t ahead = lookahead(&rows, size_of(dtype))
    while rows.count >= PASS:
        pass_down(rows.start, rows.stride, PASS, rows.length, ahead, dtype, totals, to_lost)
        rows.start += PASS * rows.stride
        rows.count -= PASS
    if rows.count:
        pass_down(rows.start, rows.stride, rows.count, rows.length, ahead, dtype, totals, to_lost)


cdef inline void wide_lanes(const char* source, Py_ssize_t size, Py_ssize_t ahead, DType dtype,
                            double* lanes) noexcept nogil:
    """Sum a row of `size` bytes into LANES lanes."""
    cdef Py_ssize_t part, at = 0, vector = DOUBLES * size_of(dtype), turn = LANES * size_of(dtype)
    cdef vd sums[PER_ROW]
    cdef vd lost[PER_ROW]
    for part in range(PER_ROW):
        sums[part] = lost[part] = splat_d(0)
    if dtype == FLOAT64 and size >= 32 * turn:
        while at + 8 * turn <= size:
            for part in range(8):
                prefetch(source + at + 64 * part, ahead)
            for part in range(PER_ROW):
                sums[part] = add_keeping(sums[part], add_beside_d(
                    four_doubles(source + at + part * vector, turn, dtype, False, 0),
                    four_doubles(source + at + 4 * turn + part * vector, turn, dtype, False, 0)),
                    &lost[part])
            at += 8 * turn
        for part in range(PER_ROW):
            sums[part] = with_lost(sums[part], lost[part])
    while at + 4 * turn <= size:
        for part in range(4 * turn // 64):
            prefetch(source + at + 64 * part, ahead)
        for part in range(PER_ROW):
            sums[part] = sums[part] + four_doubles(source + at + part * vector, turn, dtype,
                                                   False, 0)
        at += 4 * turn
    for part in range(3 * turn // 64):  # the whole turns that can be left
        prefetch(source + at + 64 * part, ahead)
    while at + turn <= size:
        for part in range(PER_ROW):
            sums[part] = sums[part] + doubles(source + at + part * vector, dtype, False, 0)
        at += turn
    for part in range(PER_ROW):
        if at < size:
            sums[part] = sums[part] + doubles(source + at, dtype, True, size - at)
        at += vector
        store_d(lanes + part * DOUBLES, sums[part])


cdef inline void one_turn(const char* source, Py_ssize_t size, Py_ssize_t ahead, DType dtype,
                          double* lanes) noexcept nogil:
    """The same for a row that fits the lanes."""
    cdef Py_ssize_t part, vector = DOUBLES * size_of(dtype)
    prefetch(source, ahead)
    for part in range(PER_ROW):
        store_d(lanes + part * DOUBLES,
                doubles(source + part * vector, dtype, True, size - part * vector))


cdef inline void half_lanes(const char* source, Py_ssize_t size, Py_ssize_t ahead, DType dtype,
                            double* lanes) noexcept nogil:
    """The same for halves, by way of twice as many float32 lanes."""
    cdef Py_ssize_t part, at = 0, vector = FLOATS * 2, turn = 2 * LANES * 2
    cdef vf sums[PER_ROW]
    cdef vd wide[2 * PER_ROW]
    for part in range(PER_ROW):
        sums[part] = splat_f(0)
    while at + 4 * turn <= size:
        prefetch(source + at, ahead)
        prefetch(source + at + 64, ahead)
        for part in range(PER_ROW):
            sums[part] = sums[part] + four_singles(source + at + part * vector, turn, dtype,
                                                   False, 0)
        at += 4 * turn
    prefetch(source + at, ahead)
    while at + turn <= size:
        for part in range(PER_ROW):
            sums[part] = sums[part] + singles(source + at + part * vector, dtype, False, 0)
        at += turn
    for part in range(PER_ROW):
        if at < size:
            sums[part] = sums[part] + singles(source + at, dtype, True, size - at)
        at += vector
        wide[2 * part], wide[2 * part + 1] = widen_low(sums[part]), widen_high(sums[part])
    for part in range(PER_ROW):
        store_d(lanes + part * DOUBLES, wide[part] + wide[part + PER_ROW])


cdef inline vd add_pairs(vd a, vd b) noexcept nogil:
    return add_beside_d(evens_d(a, b), odds_d(a, b))


cdef void fold_lanes(double* lanes, Py_ssize_t count, Py_ssize_t parts,
                     double* totals) noexcept nogil:
    """Add each row's lanes to its totals, as a balanced tree. Rows past `count` count as zeros."""
    cdef vd v[LANES]
    cdef vd re, im
    cdef Py_ssize_t k, group
    for k in range(count * PER_ROW, round_up(count, DOUBLES) * PER_ROW):
        store_d(lanes + k * DOUBLES, splat_d(0))
    for group in range((count + DOUBLES - 1) // DOUBLES):
        for k in range(LANES):
            v[k] = load_d(lanes + (group * LANES + k) * DOUBLES)
        if parts == 1:
            store_d(totals, load_d(totals) + add_pairs(
                add_pairs(add_pairs(v[0], v[1]), add_pairs(v[2], v[3])),
                add_pairs(add_pairs(v[4], v[5]), add_pairs(v[6], v[7]))))
        else:
            re = add_pairs(add_pairs(evens_d(v[0], v[1]), evens_d(v[2], v[3])),
                           add_pairs(evens_d(v[4], v[5]), evens_d(v[6], v[7])))
            im = add_pairs(add_pairs(odds_d(v[0], v[1]), odds_d(v[2], v[3])),
                           add_pairs(odds_d(v[4], v[5]), odds_d(v[6], v[7])))
            for k in range(DOUBLES):
                totals[2 * k] += (<double*>&re)[k]
                totals[2 * k + 1] += (<double*>&im)[k]
        totals += parts * DOUBLES


cdef inline double value_at(const char* source, Py_ssize_t index, DType dtype) noexcept nogil:
    return (<const f32*>source)[index] if dtype == FLOAT32 else (<const f64*>source)[index]


cdef inline void short_float_rows(const char* source, Py_ssize_t count, Py_ssize_t length,
                                  Py_ssize_t parts, DType dtype, double* totals) noexcept nogil:
    """Dense rows of a constant `length`, which the compiler turns into shuffles."""
    cdef Py_ssize_t i, j, part
    cdef double total[2]
    for i in range(count):
        for part in range(parts):
            total[part] = value_at(source, i * length * parts + part, dtype)
            for j in range(1, length):
                total[part] += value_at(source, (i * length + j) * parts + part, dtype)
        for part in range(parts):
            totals[i * parts + part] += total[part]


cdef inline void few_floats_along(Rows rows, DType dtype, Py_ssize_t parts,
                                  double* totals) noexcept nogil:
    cdef float widened[4 * ROWS_AT_ONCE]
    cdef const char* source = rows.start
    cdef Py_ssize_t j = 0, size = rows.count * rows.stride
    while j < size:
        prefetch(source + j, 2 * AHEAD)
        j += 64
    if is_half(dtype):
        j = 0
        while j < size:
            store_f(widened + j // 2, singles(source + j, dtype, size - j < 2 * FLOATS, size - j))
            j += 2 * FLOATS
        source, dtype = <const char*>widened, FLOAT32
    if parts == 2 and rows.length == 4:
        short_float_rows(source, rows.count, 2, 2, dtype, totals)
    elif parts == 2:
        short_float_rows(source, rows.count, 3, 2, dtype, totals)
    elif rows.length == 2:
        short_float_rows(source, rows.count, 2, 1, dtype, totals)
    elif rows.length == 3:
        short_float_rows(source, rows.count, 3, 1, dtype, totals)
    else:
        short_float_rows(source, rows.count, 4, 1, dtype, totals)


cdef inline void floats_along(Rows rows, DType dtype, Py_ssize_t parts,
                              double* totals) noexcept nogil:
    cdef vd room[ROWS_AT_ONCE * PER_ROW]
    cdef double* lanes = <double*>room
    cdef Py_ssize_t row, left = rows.count, size = rows.length * size_of(dtype)
    cdef Py_ssize_t ahead = lookahead_along(&rows, size_of(dtype))
    cdef const char* start
    cdef bint few = 2 * parts <= rows.length <= 2 + 2 * parts and rows.stride == size
    while left:
        rows.count = min(left, <Py_ssize_t>ROWS_AT_ONCE)
        if few:
            few_floats_along(rows, dtype, parts, totals)
        else:
            for row in range(rows.count):
                start = rows.start + row * rows.stride
                if is_half(dtype):
                    half_lanes(start, size, ahead, dtype, lanes + row * LANES)
                elif size <= LANES * size_of(dtype):
                    one_turn(start, size, ahead, dtype, lanes + row * LANES)
                else:
                    wide_lanes(start, size, ahead, dtype, lanes + row * LANES)
            fold_lanes(lanes, rows.count, parts, totals)
        rows.start += rows.count * rows.stride
        totals += rows.count * parts
        left -= rows.count
