# builds: f32
"""Softmax and the norms of one row, each as two or three passes over it while it is in the cache.

A pass takes STEP elements at a time, as WAYS runs of LANES. Sums have LANES float64 lanes on every
CPU target. A pass that computes much also asks for the next row, so memory is never idle.
"""

from libc.math cimport INFINITY, sqrt
from libc.string cimport memcpy

from ..interface cimport STEP, Line, Row, RowLoops
from ...dtypes cimport FLOAT16, FLOAT32
from ...platform cimport prefetch
from ...pointwise.loops.exponential cimport exp_vectors
from ...vector.vector cimport (
    DOUBLES, WIDTH, add_beside_d, as_floats, as_vec, evens, fma_d, larger, load, load_bf16,
    load_bytes, load_d, load_f16, odds, splat_d, store, store_bf16, store_d, store_f16, vd, vu32,
    widen_high, widen_low,
)

include "../../pointwise/loops/logarithm.pxi"

cdef enum:
    LANES = STEP // WAYS
    GROUP = LANES // WIDTH  # vectors in a run
    CACHE_LINE = 64

cdef enum Pass:
    LARGEST, SUM, SQUARES, POWERS, KEPT_POWERS, PRODUCTS, SLOPES
    SHARES, LOGARITHMS, NORMED, SOFTMAX_GRADIENT, LOG_SOFTMAX_GRADIENT, NORM_GRADIENT

cdef struct Sums:
    vd lanes[2 * GROUP]

cdef struct State:  # what passes hand on
    float centre, scale, slope, shift
    vec largest
    Sums first, second

cdef struct Place:  # of WAYS vectors, which lie LANES apart
    Py_ssize_t at
    Py_ssize_t rest  # elements from there to the end of the row
    int part  # of GROUP
    bint is_whole

cdef float[16] LANE_NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]


cdef inline void load_ways(const char* source, int dtype, vec* x) noexcept nogil:
    cdef int way
    if dtype == FLOAT32:
        for way in range(WAYS):
            x[way] = load(source + way * LANES * 4)
    elif dtype == FLOAT16:
        for way in range(WAYS):
            x[way] = as_vec(load_f16(source + way * LANES * 2))
    else:
        for way in range(WAYS):
            x[way] = as_vec(load_bf16(source + way * LANES * 2))


cdef inline void store_ways(char* target, int dtype, const vec* x) noexcept nogil:
    cdef int way
    if dtype == FLOAT32:
        for way in range(WAYS):
            store(target + way * LANES * 4, x[way])
    elif dtype == FLOAT16:
        for way in range(WAYS):
            store_f16(target + way * LANES * 2, as_floats(x[way]))
    else:
        for way in range(WAYS):
            store_bf16(target + way * LANES * 2, as_floats(x[way]))


cdef inline Py_ssize_t width_of(Line line) noexcept nogil:
    return 4 if line.dtype == FLOAT32 else 2


cdef vec fetch_end(const char* source, Line line, Py_ssize_t count, float padding) noexcept nogil:
    cdef vu32 raw
    cdef vec x
    if count <= 0:
        return splat(padding)
    raw = load_bytes(source, min(count, <Py_ssize_t>WIDTH) * width_of(line))
    if line.dtype == FLOAT32:
        x = load(&raw)
    else:
        x = as_vec(load_f16(&raw) if line.dtype == FLOAT16 else load_bf16(&raw))
    return select(greater(splat(count), load(LANE_NUMBERS)), x, splat(padding))


cdef inline void fetch(Line line, Place place, float padding, vec* x) noexcept nogil:
    cdef const char* source = line.data + place.at * width_of(line)
    cdef int way
    if place.is_whole:
        load_ways(source, line.dtype, x)
        return
    for way in range(WAYS):
        x[way] = fetch_end(source + way * LANES * width_of(line), line, place.rest - way * LANES,
                           padding)


cdef void put_end(char* target, Line line, Py_ssize_t rest, const vec* x) noexcept nogil:
    cdef float rounded[STEP]
    cdef Py_ssize_t way, offset, count, size = width_of(line)
    store_ways(<char*>rounded, line.dtype, x)
    for way in range(WAYS):
        offset, count = way * LANES * size, min(rest - way * LANES, <Py_ssize_t>WIDTH)
        if count > 0:
            memcpy(target + offset, <char*>rounded + offset, count * size)


cdef inline void put(Line line, Place place, const vec* x) noexcept nogil:
    cdef char* target = line.data + place.at * width_of(line)
    if place.is_whole:
        store_ways(target, line.dtype, x)
    else:
        put_end(target, line, place.rest, x)


cdef inline void ask_for(Line line, Place place, Py_ssize_t ahead) noexcept nogil:
    cdef const char* source = line.data + place.at * width_of(line)
    cdef int each
    if place.part == 0:
        for each in range(STEP * 4 // CACHE_LINE):
            if each < STEP * 2 // CACHE_LINE or line.dtype == FLOAT32:
                prefetch(source, ahead + each * CACHE_LINE)


cdef inline vd widened(vec x, int half) noexcept nogil:
    return widen_high(as_floats(x)) if half else widen_low(as_floats(x))


cdef inline void add_ways(Sums* sums, Place place, const vec* x) noexcept nogil:
    cdef int half, lane
    for half in range(2):
        lane = 2 * place.part + half
        sums.lanes[lane] = sums.lanes[lane] + (
            add_beside_d(widened(x[0], half), widened(x[1], half))
            + add_beside_d(widened(x[2], half), widened(x[3], half)))


cdef inline void add_squares(Sums* sums, Place place, const vec* x, vd centre) noexcept nogil:
    cdef vd squares, deviation
    cdef int half, way
    for half in range(2):
        squares = splat_d(0)
        for way in range(WAYS):
            deviation = widened(x[way], half) - centre
            squares = fma_d(deviation, deviation, squares)
        sums.lanes[2 * place.part + half] = sums.lanes[2 * place.part + half] + squares


cdef inline void add_in_pairs(Sums* sums, Place place, const vec* x) noexcept nogil:
    """Before they are widened. For terms that cannot cancel, or a result that is a half."""
    cdef vec four = (x[0] + x[1]) + (x[2] + x[3])
    cdef int half
    for half in range(2):
        sums.lanes[2 * place.part + half] = sums.lanes[2 * place.part + half] + widened(four, half)


cdef inline void add_to_columns(double* sums, Place place, const vec* x) noexcept nogil:
    cdef double* cell
    cdef int way, half
    for way in range(WAYS):
        for half in range(2):
            cell = sums + place.at + way * LANES + half * DOUBLES
            store_d(cell, add_beside_d(load_d(cell), widened(x[way], half)))


cdef inline double total_of(Sums sums) noexcept nogil:
    cdef double lanes[LANES]
    cdef int lane
    for lane in range(2 * GROUP):
        store_d(lanes + lane * DOUBLES, sums.lanes[lane])
    for lane in range(LANES // 2):
        lanes[lane] += lanes[lane + LANES // 2]
    for lane in range(LANES // 4):
        lanes[lane] += lanes[lane + LANES // 4]
    return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])


cdef inline void unit_and_weighted(const Row* row, Place place, const State* state, bint adds,
                                   vec* unit, vec* weighted) noexcept nogil:
    """The standardised source, and the upstream gradient times the weight."""
    cdef vec other[WAYS]
    cdef int way
    fetch(row.source, place, state.centre, unit)
    fetch(row.upstream, place, 0, weighted)
    for way in range(WAYS):
        unit[way] = (unit[way] - splat(state.centre)) * splat(state.scale)
        other[way] = weighted[way] * unit[way]
    if adds and row.weight_sums:
        add_to_columns(row.weight_sums, place, other)
    if adds and row.bias_sums:
        add_to_columns(row.bias_sums, place, weighted)
    if row.weight.data:
        fetch(row.weight, place, 0, other)
        for way in range(WAYS):
            weighted[way] = weighted[way] * other[way]


cdef inline void gather_step(Pass which, const Row* row, Place place, State* state) noexcept nogil:
    cdef vec x[WAYS]
    cdef vec y[WAYS]
    cdef int way
    if which != LARGEST and which != SUM and which != PRODUCTS:
        ask_for(row.source, place, row.source.ahead)
        ask_for(row.target, place, 0)
    if which == SLOPES:
        ask_for(row.upstream, place, row.upstream.ahead)
    if which == LARGEST:
        fetch(row.source, place, -INFINITY, x)
        # A NaN may hide a number, but then makes the whole row NaN.
        state.largest = larger(larger(larger(x[0], x[1]), larger(x[2], x[3])), state.largest)
    elif which == SUM:
        fetch(row.source, place, 0, x)
        add_ways(&state.first, place, x)
    elif which == SQUARES:
        fetch(row.source, place, state.centre, x)
        add_squares(&state.first, place, x, splat_d(state.centre))
    elif which == POWERS or which == KEPT_POWERS:
        fetch(row.source, place, -INFINITY, x)
        for way in range(WAYS):
            x[way] = x[way] - splat(state.centre)
        exp_vectors(x, x)
        if which == KEPT_POWERS:
            put(Line(<char*>row.spare, FLOAT32, 0), place, x)
        add_in_pairs(&state.first, place, x)
    elif which == PRODUCTS:
        fetch(row.source, place, 0, y)
        fetch(row.upstream, place, 0, x)
        for way in range(WAYS):
            x[way] = x[way] * y[way]
        if row.source.dtype == FLOAT32:
            add_ways(&state.first, place, x)
        else:
            add_in_pairs(&state.first, place, x)
    else:
        unit_and_weighted(row, place, state, True, x, y)
        for way in range(WAYS):
            x[way] = x[way] * y[way]
        add_ways(&state.first, place, x)
        add_ways(&state.second, place, y)


cdef inline void write_step(Pass which, const Row* row, Place place, State* state) noexcept nogil:
    cdef vec x[WAYS]
    cdef vec y[WAYS]
    cdef vec z[WAYS]
    cdef vec centre = splat(state.centre), scale = splat(state.scale), shift = splat(state.shift)
    cdef int way
    if which == SHARES:
        fetch(Line(<char*>row.spare, FLOAT32, 0), place, 0, x)
        for way in range(WAYS):
            x[way] = x[way] * scale
    elif which == LOGARITHMS:
        fetch(row.source, place, 0, x)
        for way in range(WAYS):
            x[way] = x[way] - centre - shift
    elif which == NORMED:
        fetch(row.source, place, 0, x)
        for way in range(WAYS):
            y[way], z[way] = splat(1), splat(-0.0)
        if row.weight.data:
            fetch(row.weight, place, 0, y)
        if row.bias.data:
            fetch(row.bias, place, 0, z)
        for way in range(WAYS):
            x[way] = fma((x[way] - centre) * scale, y[way], z[way])
    elif which == SOFTMAX_GRADIENT:
        fetch(row.source, place, 0, y)
        fetch(row.upstream, place, 0, x)
        for way in range(WAYS):
            x[way] = (x[way] - shift) * y[way]
    elif which == LOG_SOFTMAX_GRADIENT:
        ask_for(row.upstream, place, row.upstream.ahead)
        fetch(row.source, place, 0, y)
        exp_vectors(y, y)
        fetch(row.upstream, place, 0, x)
        for way in range(WAYS):
            x[way] = fnma(y[way], shift, x[way])
    else:
        unit_and_weighted(row, place, state, False, x, y)
        for way in range(WAYS):
            x[way] = fnma(x[way], splat(state.slope), y[way] - shift) * scale
    put(row.target, place, x)


cdef inline void take_step(Pass which, const Row* row, Py_ssize_t at, bint is_whole,
                           State* state) noexcept nogil:
    cdef Place place
    cdef int part
    for part in range(GROUP):
        place = Place(at + part * WIDTH, row.length - at - part * WIDTH, part, is_whole)
        if which < SHARES:
            gather_step(which, row, place, state)
        else:
            write_step(which, row, place, state)


cdef inline void pass_over(Pass which, const Row* given, State* state) noexcept nogil:
    """`which` is a constant at every call."""
    cdef Row row = given[0]  # which no store can then change
    cdef Py_ssize_t lane, at = 0
    for lane in range(2 * GROUP):
        state.first.lanes[lane] = state.second.lanes[lane] = splat_d(0)
    while at + STEP <= row.length:
        take_step(which, &row, at, True, state)
        at += STEP
    if at < row.length:
        take_step(which, &row, at, False, state)


cdef float largest_of(const Row* row) noexcept nogil:
    cdef State state
    cdef int lanes = WIDTH
    state.largest = splat(-INFINITY)
    pass_over(LARGEST, row, &state)
    while lanes > 1:
        state.largest = larger(evens(state.largest, state.largest),
                               odds(state.largest, state.largest))
        lanes //= 2
    return (<float*>&state.largest)[0] + <float>0  # of two zeros, either may have won


cdef double sum_of(const Row* row, Line line) noexcept nogil:
    cdef Row over_line = row[0]
    cdef State state
    over_line.source = line
    pass_over(SUM, &over_line, &state)
    return total_of(state.first)


cdef void softmax(Row* given) noexcept nogil:
    cdef Row row = given[0]
    cdef State state
    if row.target.dtype == FLOAT32:
        row.spare = <float*>row.target.data
    state.centre = largest_of(given)
    pass_over(KEPT_POWERS, &row, &state)
    state.scale = 1 / total_of(state.first)
    pass_over(SHARES, &row, &state)


cdef void log_softmax(Row* row) noexcept nogil:
    cdef vec logarithm[WAYS]
    cdef State state
    cdef int way
    state.centre = largest_of(row)
    pass_over(POWERS, row, &state)
    for way in range(WAYS):
        logarithm[way] = splat(total_of(state.first))
    log_vectors(logarithm, logarithm)
    state.shift = (<float*>logarithm)[0]
    pass_over(LOGARITHMS, row, &state)


cdef void norm_about(Row* row, double mean) noexcept nogil:
    """Deviations are from the rounded mean. What that misses by is taken out of their squares."""
    cdef State state
    state.centre = row.mean = mean
    pass_over(SQUARES, row, &state)
    cdef double miss = mean - state.centre
    cdef double variance = total_of(state.first) / row.length - miss * miss
    state.scale = row.rstd = 1 / sqrt(variance + row.epsilon)
    pass_over(NORMED, row, &state)


cdef void layer_norm(Row* row) noexcept nogil:
    norm_about(row, sum_of(row, row.source) / row.length)


cdef void rms_norm(Row* row) noexcept nogil:
    norm_about(row, 0)


cdef void softmax_gradient(Row* row) noexcept nogil:
    cdef State state
    pass_over(PRODUCTS, row, &state)
    state.shift = total_of(state.first)
    pass_over(SOFTMAX_GRADIENT, row, &state)


cdef void log_softmax_gradient(Row* row) noexcept nogil:
    cdef State state
    state.shift = sum_of(row, row.upstream)
    pass_over(LOG_SOFTMAX_GRADIENT, row, &state)


cdef void norm_gradient(Row* row, bint is_centred) noexcept nogil:
    cdef State state
    state.centre, state.scale = row.mean if is_centred else 0, row.rstd
    pass_over(SLOPES, row, &state)
    state.slope = total_of(state.first) / row.length
    state.shift = total_of(state.second) / row.length if is_centred else 0
    pass_over(NORM_GRADIENT, row, &state)


cdef void layer_norm_gradient(Row* row) noexcept nogil:
    norm_gradient(row, True)


cdef void rms_norm_gradient(Row* row) noexcept nogil:
    norm_gradient(row, False)


cdef RowLoops published
published.forward = [softmax, log_softmax, layer_norm, rms_norm]
published.gradient = [softmax_gradient, log_softmax_gradient, layer_norm_gradient,
                      rms_norm_gradient]
entry = <size_t>&published
