"""softmax((q k^T + shift) scale) v and its gradient, a tile of scores at a time.

A block of queries goes through the keys that it sees, and keeps only a running softmax and the
weighted sum of the values. Every product is the matrix engine's.
"""

from libc.float cimport FLT_MAX
from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memcpy, memset

from ..dtypes cimport DType, FLOAT32
from ..iterate.walk cimport entry_of, merged
from ..linalg.blocks cimport (
    DEPTH, LANES, LONGEST_SPAN, SPILL, Axes, Block, BlockLoops, Factors, Floats, Span, inner_stride,
    joined, lies_in_rows, row_major, transposed,
)
from ..platform cimport ceil_div, f32, f64, round_up, u8
from ..runtime.pool cimport parallel_for, useful_threads
from ..runtime.program cimport Kernel
from ..runtime.routine cimport RangeBody
from .interface cimport (
    KEPT_BITS, KEPT_WORDS, KEYS, QUERIES, Adjustments, Scores, Softmax, SoftmaxLoops,
)

cdef enum:
    QUERY, KEY, VALUE, SHIFT, HIDDEN, KEPT, SCALE, KEEP_SHARE, LARGEST, TOTAL, RESULT
    UPSTREAM, QUERY_GRADIENT, KEY_GRADIENT, VALUE_GRADIENT
    ROLES

cdef enum:
    FEW_QUERIES = 4  # for a key head. Their scores are added up in another order.

ROLE_NAMES = (
    "query", "key", "value", "shift", "hidden", "kept", "scale", "keep_share", "largest", "total",
    "result", "upstream", "query_gradient", "key_gradient", "value_gradient",
)

cdef enum Room:  # the parts of a thread's scratch
    QUERY_LANES, SUMS, KEY_ROWS, VALUE_ROWS, SCORES, SHIFT_TILE, HIDDEN_TILE
    UPSTREAM_LANES, QUERY_ROWS, UPSTREAM_ROWS, SCORE_GRADIENTS, KEY_SUMS, VALUE_SUMS
    ROOMS

cdef struct Tensor:  # for each key head of each sequence, a row for each query or for each key
    int operand  # -1 if it is absent
    DType dtype
    Py_ssize_t sequence_stride, head_stride
    Axes rows, columns

cdef struct Plan:
    Tensor tensors[ROLES]
    int operands
    Py_ssize_t sequences, heads, group, queries, keys, features, value_features
    Py_ssize_t earliest, latest  # the keys that a query sees, counted from its own position
    Py_ssize_t* prefixes  # by sequence: keys that every query sees as well
    Py_ssize_t query_blocks, key_tiles
    bint has_few_queries
    Py_ssize_t parts  # tasks for each key head
    Py_ssize_t step  # of rows of features
    Py_ssize_t places[<int>ROOMS]
    Py_ssize_t slot_floats
    int threads
    RangeBody do_tasks
    const BlockLoops* blocks
    const SoftmaxLoops* loops

cdef struct Run:
    const Plan* plan
    char** operands


cdef inline bint has(const Plan* plan, int role) noexcept nogil:
    return plan.tensors[role].operand >= 0


include "tiles.pxi"
include "gradient.pxi"


cdef void finish_block(const Head* head, Softmax* softmax) noexcept nogil:
    """A query that sees no key gives zeros."""
    cdef const Plan* plan = head.plan
    cdef float* sums = room(head, SUMS)
    cdef float shares[QUERIES]
    cdef Py_ssize_t feature, query, copies = plan.tensors[LARGEST].columns.extent[0]
    for query in range(head.queries):
        shares[query] = 1 / softmax.total[query] if softmax.total[query] else 0
    for feature in range(plan.value_features):
        for query in range(head.queries):
            sums[feature * QUERIES + query] *= shares[query]
    write_by_query(head, RESULT, plan.value_features, by_query(head, sums))
    memcpy(sums, softmax, sizeof(Softmax))
    write_by_query(head, LARGEST, copies, row_major(plan.blocks, sums, 0))
    write_by_query(head, TOTAL, copies, row_major(plan.blocks, sums + QUERIES, 0))


cdef void add_values(const Head* head, const Tile* tile, float* sums) noexcept nogil:
    cdef Factors values = turned(rows_of_keys(head, VALUE, tile.key, tile.scores.keys,
                                              head.plan.value_features, room(head, VALUE_ROWS)))
    head.plan.blocks.multiply(&values, by_query(head, tile.scores.data), head.queries,
                              by_query(head, sums), True)


cdef void add_values_of_few(const Head* head, const Tile* tile, float* sums) noexcept nogil:
    cdef const Plan* plan = head.plan
    cdef float* weights = room(head, KEY_ROWS)
    cdef float* terms = room(head, VALUE_ROWS)
    cdef Factors left = Factors(weights, head.queries, tile.scores.keys, KEYS, 1)
    cdef Block values = block_of(head, VALUE, tile.key, left.depth, 0, plan.value_features)
    cdef Py_ssize_t index, query
    for query in range(head.queries):
        for index in range(left.depth):
            weights[query * KEYS + index] = tile.scores.data[index * QUERIES + query]
    plan.blocks.combine_rows(&left, &values, by_feature(head, terms))
    for query in range(head.queries):
        for index in range(plan.value_features):
            sums[index * QUERIES + query] += terms[query * plan.step + index]


cdef void attend_block(const Head* head) noexcept nogil:
    cdef const Plan* plan = head.plan
    cdef uint32_t kept[KEPT_WORDS]
    cdef float* sums = room(head, SUMS)
    cdef Py_ssize_t index
    cdef Softmax softmax
    cdef Tile tile
    read_by_query(head, QUERY, 0, plan.features, room(head, QUERY_LANES))
    memset(sums, 0, plan.value_features * QUERIES * sizeof(float))
    for index in range(QUERIES):
        softmax.largest[index], softmax.total[index] = -FLT_MAX, 0
    for index in range(first_seen(head, 0) // KEYS,
                       ceil_div(end_seen(head, head.queries - 1), KEYS)):
        if not score(head, index, &tile):
            continue
        plan.loops.extend(tile.scores, &softmax, sums, plan.value_features)
        if has(plan, KEPT):
            gather_kept(head, &tile, kept)
            plan.loops.drop(tile.scores, kept, head.undropped)
        if plan.has_few_queries:
            add_values_of_few(head, &tile, sums)
        else:
            add_values(head, &tile, sums)
    finish_block(head, &softmax)


cdef void attend(void* context, Py_ssize_t begin, Py_ssize_t end, int slot) noexcept nogil:
    cdef Py_ssize_t task, parts = (<Run*>context).plan.parts
    cdef Head head
    for task in range(begin, end):
        head = head_at(<Run*>context, task // parts, slot)
        take_block(&head, parts - 1 - task % parts)  # under a causal mask, the longest first
        attend_block(&head)


cdef void run_attention(const void* own, char** operands) noexcept nogil:
    cdef const Plan* plan = <const Plan*>own
    cdef Run run = Run(plan, operands)
    parallel_for(plan.do_tasks, &run, plan.sequences * plan.heads * plan.parts, 1, plan.threads)


cdef list room_sizes(const Plan* plan):
    """In floats, in the order of Room."""
    lanes = round_up(plan.features, LANES) * QUERIES
    rows, tile = KEYS * plan.step, KEYS * QUERIES
    sizes = [lanes, lanes, rows, rows, tile, tile * has(plan, SHIFT), tile * has(plan, HIDDEN)]
    if has(plan, UPSTREAM):
        key_sums = rows * <object>(plan.key_tiles if plan.parts == 1 else 1)
        sizes += [lanes, rows, rows, tile, key_sums, key_sums]
    return sizes


cdef class Attention(Kernel):
    """`tensors` maps roles to operands, in their order. With an `upstream` gradient the kernel
    finds the other gradients, and without one `largest`, `total` and the `result`.

    Each is a dtype and five axes as (extent, stride in bytes): sequence, key head, position, head
    within its group, and feature or key. No extent is 0, and values have no more features than
    keys. `kept` is dense, and `scale` and `keep_share` are one float64 each: those have no axes.
    """

    cdef Plan own

    def __init__(self, dict tensors, Py_ssize_t earliest, Py_ssize_t latest, prefixes, str isa,
                 int threads):
        cdef Plan* plan = &self.own
        cdef Tensor* tensor
        plan.blocks = <const BlockLoops*>entry_of("linalg", "blocks_f32", isa)
        plan.loops = <const SoftmaxLoops*>entry_of("attention", "softmax_f32", isa)
        for role in range(ROLES):
            plan.tensors[role].operand = -1
        for operand, (name, (dtype, axes)) in enumerate(tensors.items()):
            tensor = &plan.tensors[<int>ROLE_NAMES.index(name)]
            tensor.operand, tensor.dtype = operand, dtype
            if axes:
                tensor.sequence_stride, tensor.head_stride = axes[0][1], axes[1][1]
                tensor.rows, tensor.columns = joined(merged(axes[2:4])), joined(merged(axes[4:]))
        plan.sequences, plan.heads, positions, plan.group, plan.features = [
            extent for extent, _ in tensors["query"][1]
        ]
        _, _, plan.keys, _, plan.value_features = [extent for extent, _ in tensors["value"][1]]
        if not plan.value_features <= plan.features <= LONGEST_SPAN:
            raise RuntimeError(f"heads of {plan.features} and {plan.value_features} features")
        plan.operands, plan.queries = len(tensors), positions * plan.group
        plan.earliest, plan.latest = earliest, latest
        tensor = &plan.tensors[<int>KEY]
        plan.has_few_queries = (plan.queries <= FEW_QUERIES
                                and lies_in_rows(&tensor.rows, &tensor.columns, tensor.dtype))
        if prefixes:
            plan.prefixes = <Py_ssize_t*>self.keep(plan.sequences * sizeof(Py_ssize_t))
            for sequence in range(plan.sequences):
                plan.prefixes[sequence] = prefixes[sequence]
        self.share_out(isa, threads)
        plan.step = round_up(plan.features, LANES) + SPILL
        floats = 0
        for index, size in enumerate(room_sizes(plan)):
            plan.places[index] = floats
            floats += size + SPILL
        plan.slot_floats = floats
        self.scratch_bytes = floats * plan.threads * sizeof(float)
        self.body, self.plan = run_attention, plan

    cdef void share_out(self, str isa, int threads):
        cdef Plan* plan = &self.own
        cdef Py_ssize_t heads = plan.sequences * plan.heads
        plan.query_blocks = ceil_div(plan.queries, QUERIES)
        plan.key_tiles = ceil_div(plan.keys, KEYS)
        cdef double vectors = <double>plan.keys * ceil_div(plan.queries, plan.blocks.width)
        self.cost_ns = heads * (1000 + vectors * (plan.features + 16) / 3)
        self.cost_ns *= (2.5 if has(plan, UPSTREAM) else 1) * (20 if isa == "generic" else 1)
        threads = useful_threads(self.cost_ns, threads)
        plan.do_tasks, plan.parts = attend, plan.query_blocks
        if has(plan, UPSTREAM):
            plan.do_tasks, plan.parts = differentiate, plan.query_blocks + plan.key_tiles
            if 5.0 * round_up(heads, threads) <= 7.0 * heads:  # products for each tile, either way
                plan.parts = 1
        plan.threads = min(threads, heads * plan.parts)
