# What attention and its gradient both do: fetch a block of queries, and score it against keys.
#
# The queries of all the heads that share a key head are numbered together, by position and then by
# head. So a block reads its keys once, and fills its lanes even when each head has one query.

cdef struct Head:  # one key head of one sequence, and the block of queries in hand
    const Plan* plan
    char** operands
    float* scratch
    Py_ssize_t sequence, head
    Py_ssize_t query, queries
    float scale
    float undropped  # 1 over the share of weights that dropout keeps


cdef inline Head head_at(const Run* run, Py_ssize_t index, int slot) noexcept nogil:
    cdef const Plan* plan = run.plan
    cdef Head head = Head(plan, run.operands, NULL, index // plan.heads, index % plan.heads, 0, 0,
                          (<const f64*>run.operands[plan.tensors[SCALE].operand])[0], 1)
    head.scratch = <float*>run.operands[plan.operands] + slot * plan.slot_floats
    if has(plan, KEPT):
        head.undropped = 1 / (<const f64*>run.operands[plan.tensors[KEEP_SHARE].operand])[0]
    return head


cdef inline void take_block(Head* head, Py_ssize_t block) noexcept nogil:
    head.query = block * QUERIES
    head.queries = min(head.plan.queries - head.query, QUERIES)


cdef inline float* room(const Head* head, Room which) noexcept nogil:
    return head.scratch + head.plan.places[<int>which]


cdef inline Floats by_query(const Head* head, float* data) noexcept nogil:
    return row_major(head.plan.blocks, data, QUERIES)


cdef inline Floats by_feature(const Head* head, float* data) noexcept nogil:
    return row_major(head.plan.blocks, data, head.plan.step)


cdef inline Block block_of(const Head* head, int role, Py_ssize_t row, Py_ssize_t rows,
                           Py_ssize_t column, Py_ssize_t columns) noexcept nogil:
    cdef const Tensor* tensor = &head.plan.tensors[role]
    cdef char* origin = (head.operands[tensor.operand] + head.sequence * tensor.sequence_stride
                         + head.head * tensor.head_stride)
    return Block(origin, tensor.dtype, Span(&tensor.rows, row, rows),
                 Span(&tensor.columns, column, columns))


cdef void read_by_query(const Head* head, int role, Py_ssize_t first, Py_ssize_t count,
                        float* target) noexcept nogil:
    """Make `count` columns of a tensor, from `first`, into rows that have a lane for each query."""
    cdef Block block
    while count > 0:
        block = transposed(block_of(head, role, head.query, head.queries, first, min(count, DEPTH)))
        head.plan.blocks.read(&block, by_query(head, target))
        first, count, target = first + DEPTH, count - DEPTH, target + DEPTH * QUERIES


cdef void write_by_query(const Head* head, int role, Py_ssize_t count,
                         Floats source) noexcept nogil:
    cdef Block block
    cdef Py_ssize_t first = 0
    while first < count:
        block = block_of(head, role, head.query, head.queries, first, min(count - first, DEPTH))
        block = transposed(block)
        head.plan.blocks.write(source, &block)
        first, source.data = first + DEPTH, source.data + DEPTH * source.step


cdef Factors rows_of_keys(const Head* head, int role, Py_ssize_t key, Py_ssize_t keys,
                          Py_ssize_t features, float* copy) noexcept nogil:
    """Keys or values, a row each. They are copied unless so few queries use them that it costs."""
    cdef Block block = block_of(head, role, key, keys, 0, features)
    cdef Py_ssize_t size = sizeof(float), stride = inner_stride(block.rows.axes)
    if block.dtype == FLOAT32 and head.queries <= head.plan.blocks.strip:
        return Factors(<const f32*>(block.origin + key * stride), keys, features, stride // size,
                       inner_stride(block.columns.axes) // size)
    head.plan.blocks.read(&block, by_feature(head, copy))
    return Factors(copy, keys, features, head.plan.step, 1)


cdef inline Factors turned(Factors factors) noexcept nogil:
    return Factors(factors.data, factors.depth, factors.rows, factors.depth_step, factors.row_step)


cdef inline Py_ssize_t first_seen(const Head* head, Py_ssize_t query) noexcept nogil:
    return max(0, (head.query + query) // head.plan.group + head.plan.earliest)


cdef inline Py_ssize_t end_seen(const Head* head, Py_ssize_t query) noexcept nogil:
    cdef const Plan* plan = head.plan
    cdef Py_ssize_t prefix = plan.prefixes[head.sequence] if plan.prefixes else 0
    return min(plan.keys, max(prefix, (head.query + query) // plan.group + plan.latest + 1))


cdef void score_few(const Head* head, Py_ssize_t key, Scores scores) noexcept nogil:
    """So few queries would leave most lanes empty, so each is a row of a skinny product."""
    cdef const Plan* plan = head.plan
    cdef float* rows = room(head, KEY_ROWS)
    cdef Factors left = Factors(room(head, VALUE_ROWS), head.queries, plan.features, plan.step, 1)
    cdef Block block = block_of(head, QUERY, 0, head.queries, 0, plan.features)
    cdef Py_ssize_t index, query
    plan.blocks.read(&block, by_feature(head, room(head, VALUE_ROWS)))
    block = transposed(block_of(head, KEY, key, scores.keys, 0, plan.features))
    plan.blocks.dots(&left, &block, row_major(plan.blocks, rows, KEYS))
    for index in range(scores.keys):
        memset(scores.data + index * QUERIES, 0, LANES * sizeof(float))
    for query in range(head.queries):
        for index in range(scores.keys):
            scores.data[index * QUERIES + query] = rows[query * KEYS + index]


cdef struct Tile:  # of keys, against the block of queries
    Py_ssize_t key
    Scores scores
    Factors keys


cdef bint score(const Head* head, Py_ssize_t index, Tile* tile) noexcept nogil:
    """Find the adjusted scores of one tile of keys. False if no query sees any of them."""
    cdef const Plan* plan = head.plan
    cdef float first[QUERIES]
    cdef float end[QUERIES]
    cdef Py_ssize_t query, last = head.queries - 1, key = max(index * KEYS, first_seen(head, 0))
    cdef Py_ssize_t keys = min((index + 1) * KEYS, end_seen(head, last)) - key
    cdef Adjustments how = Adjustments(head.scale, NULL, NULL, NULL, NULL)
    if keys <= 0:
        return False
    if has(plan, HIDDEN):
        how.hidden = room(head, HIDDEN_TILE)
        read_by_query(head, HIDDEN, key, keys, room(head, HIDDEN_TILE))
        if plan.loops.hides_all(Scores(room(head, HIDDEN_TILE), keys, head.queries)):
            return False
    if has(plan, SHIFT):
        how.shift = room(head, SHIFT_TILE)
        read_by_query(head, SHIFT, key, keys, room(head, SHIFT_TILE))
    if first_seen(head, last) > key or end_seen(head, 0) < key + keys:
        how.first, how.end = first, end
        for query in range(QUERIES):
            first[query], end[query] = first_seen(head, query) - key, end_seen(head, query) - key
    tile.key, tile.scores = key, Scores(room(head, SCORES), keys, head.queries)
    if plan.has_few_queries:
        score_few(head, key, tile.scores)
    if has(plan, UPSTREAM) or not plan.has_few_queries:
        tile.keys = rows_of_keys(head, KEY, key, keys, plan.features, room(head, KEY_ROWS))
    if not plan.has_few_queries:
        plan.blocks.multiply(&tile.keys, by_query(head, room(head, QUERY_LANES)), head.queries,
                             by_query(head, tile.scores.data), False)
    plan.loops.adjust(tile.scores, &how)
    return True


cdef void gather_kept(const Head* head, const Tile* tile, uint32_t* words) noexcept nogil:
    """The dropout mask has a bit for each weight, in row-major order, lowest bit first."""
    cdef const Plan* plan = head.plan
    cdef const u8* mask = <const u8*>head.operands[plan.tensors[KEPT].operand]
    cdef Py_ssize_t query, word, byte, row, bit, count, number
    cdef uint64_t found
    memset(words, 0, KEPT_WORDS * sizeof(uint32_t))
    for query in range(head.queries):
        number = head.query + query
        row = (head.sequence * plan.heads + head.head) * plan.group + number % plan.group
        row = row * (plan.queries // plan.group) + number // plan.group
        for word in range(ceil_div(tile.scores.keys, KEPT_BITS)):
            bit = row * plan.keys + tile.key + word * KEPT_BITS
            count, found = min(tile.scores.keys - word * KEPT_BITS, KEPT_BITS), 0
            for byte in range(ceil_div(bit % 8 + count, 8)):
                found |= <uint64_t>mask[bit // 8 + byte] << 8 * byte
            words[word * QUERIES + query] = found >> bit % 8
