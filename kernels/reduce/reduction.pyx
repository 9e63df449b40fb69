"""The reduce engine: a formula's values, accumulated over any axes of any layout.

One kept axis and one reduced axis make a panel, which an accumulator from loops/ takes into a
tile of totals. A panel is read where it lies if it can be, and else gathered or computed into the
first-level cache. The other kept axes count tiles, and the other reduced axes count the panels of
a tile. If there are few tiles, their panels are split into parts whose totals meet in the
workspace. Every cut follows from shape, strides and dtypes alone, and so do the result's bits.

While planning, an axis is (extent, byte stride in each operand).
"""

from libc.string cimport memcpy

from ..dtypes cimport (
    DType, FLOAT64, INT16, INT32, INT64, INT8, is_floating, is_half, part_type, parts_of, size_of,
)
from ..iterate.walk cimport (
    Cursor, MOST_WALKED, Nest, Panel, by_stride, entry_of, fill_nest, gather, in_pieces, is_dense,
    merged, scatter, seek, step,
)
from ..platform cimport ceil_div, round_up
from ..pointwise.interface cimport Convert
from ..pointwise.tiles cimport BlockProgram, Blocks, most_staged, run_block
from ..runtime.pool cimport parallel_for, useful_threads
from ..runtime.program cimport Kernel
from .interface cimport (
    ALL, ANY, Accumulator, EXTREMES, FIRST_LARGEST, FIRST_SMALLEST, Kind, LONGEST_ROW,
    NUMBERED_ROWS, PRODUCT, Partials, Room, Rows, SUM, SUM_OF_CENTRED_SQUARES, SUM_OF_SQUARES,
    TOTALS_BYTES, Totals, aligned, wide_type,
)

include "running.pxi"

# These set the order of operations, so changing one changes results.
cdef enum:
    STAGED_BYTES = TOTALS_BYTES  # per panel that has to be gathered or computed
    PANEL_BYTES = 1 << 16  # per panel otherwise
    SMALL_PANEL = 96  # elements; a smaller panel costs more to start than to gather
    SHORT_ROW = 12  # elements; only sums fold the lanes of shorter rows faster than a gather
    PART_BYTES = 1 << 17  # the least input worth a part of its own
    LEAST_COMPENSATED = 1024  # float64 terms, from which a sum keeps its rounding errors
    TASKS = 32  # enough to keep a large machine busy, few enough to combine in no time

cdef enum:
    CACHED_BYTES = 1 << 24  # half a common last-level cache

# By name: the kind, the module of its loops, and the array of totals that each result takes.
cdef dict REDUCTIONS = {
    "sum": (SUM, "sum", [0]),
    "sum of squares": (SUM_OF_SQUARES, "products", [0]),
    "sum of centred squares": (SUM_OF_CENTRED_SQUARES, "products", [0]),
    "product": (PRODUCT, "products", [0]),
    "smallest": (EXTREMES, "extremes", [0]),
    "largest": (EXTREMES, "extremes", [1]),
    "extremes": (EXTREMES, "extremes", [0, 1]),
    "all": (ALL, "extremes", [0]),
    "any": (ANY, "extremes", [1]),
    "smallest with index": (FIRST_SMALLEST, "extremes", [0, 1]),
    "largest with index": (FIRST_LARGEST, "extremes", [0, 1]),
}
cdef dict SIGNED_OF_SIZE = {1: INT8, 2: INT16, 4: INT32, 8: INT64}


cdef class Reduction(Kernel):
    """Operands: the formula's inputs, then the results, which overlap nothing.

    The formula has one result, of a dtype that the reduction's loops read. It is taken over
    `shape`, which is not empty. An index is along the one axis in `axes`. Centres are one more
    operand, given last among `results`. Staged panels leave at least `staged_size` bytes for each
    element.
    """

    cdef Plan own
    cdef Blocks blocks
    cdef int leader  # the input whose layout decides the order of the walk
    cdef Py_ssize_t leader_size

    def __init__(self, str name, formula, inputs, results, shape, axes, str isa, int threads,
                 Py_ssize_t staged_size=1):
        cdef Plan* plan = &self.own
        self.choose_accumulator(name, formula, results, isa)
        self.choose_leader(inputs)
        kept, reduced = self.sort_axes(shape, axes, inputs, results)
        terms = 1
        for axis in reduced:
            terms *= axis[0]
        if plan.kind == SUM and part_type(plan.read_type) == FLOAT64 and terms >= LEAST_COMPENSATED:
            plan.second_size = plan.first_size
        kept_axis, reduced_axis = self.choose_panel(kept, reduced, len(inputs) + len(results))
        outer, inner = (kept_axis, reduced_axis) if plan.along else (reduced_axis, kept_axis)
        plan.panel.row_stride, plan.panel.stride = outer[1 + self.leader], inner[1 + self.leader]
        is_computed = bool(formula.steps or formula.literals)
        plan.staged = is_computed or (inner[0] > 1 and plan.panel.stride != self.leader_size)
        self.size_panel(self.panel_room(formula, staged_size))
        if is_computed:
            size = size_of(plan.read_type)
            strides = list(zip(outer[1:], inner[1:]))[:plan.inputs]
            self.blocks = Blocks(formula, strides + [(plan.panel.length * size, size)],
                                 plan.panel.rows, plan.panel.length, isa)
            plan.program = &self.blocks.program
        for index in range(plan.results):
            plan.result[index].stride = kept_axis[1 + plan.inputs + index]
        plan.centre_stride = kept_axis[-1]
        plan.tile_axis = self.fill_around(&plan.tiles, kept, kept_axis, plan.kept_piece)
        plan.panel_axis = self.fill_around(&plan.panels, reduced, reduced_axis, plan.reduced_piece)
        plan.panels.operands = plan.inputs
        elements = plan.kept * plan.reduced
        for axis in kept + reduced:
            elements *= axis[0]
        self.share_out(elements, threads)
        self.body, self.plan = run_reduction, plan

    cdef bint has_positions(self) noexcept:
        return self.own.kind in (FIRST_LARGEST, FIRST_SMALLEST)

    cdef choose_accumulator(self, str name, formula, results, str isa):
        cdef Plan* plan = &self.own
        cdef DType first, second
        plan.kind, module, arrays = REDUCTIONS[name]
        plan.accumulator = <const Accumulator*>entry_of("reduce", module, isa)
        plan.convert = <Convert>entry_of("pointwise", "convert", isa)
        plan.inputs, plan.results = len(formula.inputs), len(arrays)
        dtypes = [*formula.inputs, *[each.dtype for each in (*formula.literals, *formula.steps)]]
        first = second = plan.read_type = dtypes[formula.results[0]]
        if plan.kind in (SUM, SUM_OF_SQUARES, SUM_OF_CENTRED_SQUARES, PRODUCT):
            first = wide_type(plan.read_type)
        else:
            if self.has_positions():
                second = INT64
            elif plan.kind != EXTREMES:
                first = second = SIGNED_OF_SIZE[size_of(plan.read_type)]
            plan.second_size = size_of(second)
        plan.first_size = size_of(first)
        for index, array in enumerate(arrays):
            plan.result[index] = Result(array, second if array else first, results[index].dtype, 0)

    cdef choose_leader(self, inputs):
        """It is the one with the most elements of its own."""
        most, self.leader_size = 0, 1
        for index, layout in enumerate(inputs):
            count = 1
            for extent, stride in zip(layout.shape, layout.byte_strides):
                count *= extent if stride else 1
            if count > most:
                most, self.leader, self.leader_size = count, index, size_of(layout.dtype)

    cdef tuple sort_axes(self, shape, axes, inputs, results):
        """The kept and the reduced axes, outermost first. The leader is walked forwards, except
        along an axis whose positions count."""
        cdef Plan* plan = &self.own
        kept, reduced = [], []
        plan.repeats = 1
        for index, extent in enumerate(shape):
            is_reduced = index in axes
            strides = [layout.byte_strides[index] for layout in inputs]
            if is_reduced and not any(strides):
                plan.repeats *= extent
                continue
            strides += [0 if is_reduced else layout.byte_strides[index] for layout in results]
            if strides[self.leader] < 0 and not (is_reduced and self.has_positions()):
                for operand, stride in enumerate(strides):
                    plan.origin[operand] += (extent - 1) * stride
                strides = [-stride for stride in strides]
            (reduced if is_reduced else kept).append((extent, *strides))
        return merged(by_stride(kept, self.leader)), merged(by_stride(reduced, self.leader))

    cdef tuple choose_panel(self, list kept, list reduced, int operands):
        """Take out the innermost axis of each kind, or a longer one if the panel is too small."""
        cdef Plan* plan = &self.own
        point = (1,) + (0,) * operands
        kept_axis = kept[-1] if kept else point
        reduced_axis = reduced[-1] if reduced else point
        if kept_axis[0] * reduced_axis[0] < SMALL_PANEL:
            longest_kept, longest_reduced = max(kept + [point]), max(reduced + [point])
            if longest_kept[0] * reduced_axis[0] >= kept_axis[0] * longest_reduced[0]:
                kept_axis = longest_kept
            else:
                reduced_axis = longest_reduced
        if kept:
            kept.remove(kept_axis)
        if reduced:
            reduced.remove(reduced_axis)
        plan.kept, plan.reduced = kept_axis[0], reduced_axis[0]
        kept_stride, reduced_stride = kept_axis[1 + self.leader], reduced_axis[1 + self.leader]
        plan.along = plan.reduced > 1 and (not kept_stride or abs(reduced_stride) < kept_stride)
        if plan.along and reduced_stride != self.leader_size:
            plan.along = plan.reduced >= min(plan.kept, 16)  # gathered either way
        if plan.kind != SUM and plan.reduced < SHORT_ROW < plan.kept:
            plan.along = False
        return kept_axis, reduced_axis

    cdef Py_ssize_t panel_room(self, formula, Py_ssize_t staged_size) except -1:
        """The most elements of a panel: a power of two."""
        if not self.own.staged:
            return PANEL_BYTES // self.leader_size
        cdef Py_ssize_t most = most_staged(formula), room = STAGED_BYTES // max(
            self.leader_size, size_of(self.own.read_type), staged_size)
        while room > most:
            room //= 2
        return room

    cdef void size_panel(self, Py_ssize_t room) noexcept:
        cdef Plan* plan = &self.own
        cdef Py_ssize_t row_bytes = plan.kept * size_of(plan.read_type)
        cdef Py_ssize_t totals = TOTALS_BYTES // (
            plan.second_size if self.has_positions() else plan.first_size + plan.second_size)
        cdef Py_ssize_t longest = LONGEST_ROW // parts_of(plan.read_type)
        if plan.kind == SUM and is_floating(plan.read_type) and plan.along and not plan.staged:
            room *= 2  # these loops are so quick that the start of a panel shows
        if plan.kind == SUM and not is_half(plan.read_type):
            longest = room
        plan.group = 1
        if plan.along:
            plan.reduced_piece = even_piece(plan.reduced, min(room, longest))
            plan.kept_piece = min(plan.kept, totals // 2, room // plan.reduced_piece)
            if plan.reduced_piece < plan.reduced:
                plan.kept_piece = 1  # finish a row before starting the next
            plan.panel.rows, plan.panel.length = plan.kept_piece, plan.reduced_piece
            return
        plan.kept_piece = even_piece(plan.kept, room // 8 if plan.staged else totals)
        if plan.kept_piece == plan.kept and (plan.staged or plan.panel.row_stride == row_bytes):
            # Join narrow rows until they are whole cache lines, while folding them stays cheap.
            while ((plan.group * row_bytes % 64 or plan.group * row_bytes < 256)
                   and 2 * plan.group * plan.kept <= totals
                   and 2 * plan.group * 8 <= min(plan.reduced // 2, room // plan.kept)):
                plan.group *= 2
        plan.reduced_piece = max(1, room // (plan.kept_piece * plan.group * 8)) * plan.group * 8
        if self.has_positions() and not plan.staged:
            plan.reduced_piece = max(plan.reduced_piece, NUMBERED_ROWS * plan.group)
        plan.panel.rows, plan.panel.length = min(plan.reduced, plan.reduced_piece), plan.kept_piece

    cdef int fill_around(self, Nest* nest, list others, tuple axis, Py_ssize_t piece) except -1:
        """Nest the other axes with the one that counts pieces of `axis`. Returns its place."""
        counter = in_pieces(axis, piece)
        outer = [other for other in others if other[1 + self.leader] > counter[1 + self.leader]]
        fill_nest(nest, outer + [counter] + others[len(outer):], self)
        return len(outer)

    cdef void share_out(self, Py_ssize_t elements, int threads) noexcept:
        """Split the tiles into parts. In integers, as the host's rounding must not decide a cut."""
        cdef Plan* plan = &self.own
        cdef Py_ssize_t tile_bytes = elements // plan.tiles.count * self.leader_size
        cdef double element_ns = 0.02 * size_of(plan.read_type)
        plan.cached = plan.staged or elements <= CACHED_BYTES // self.leader_size
        plan.part_bytes = round_up(plan.kept_piece * (plan.first_size + plan.second_size), 64)
        plan.parts = max(1, min(plan.panels.count, ceil_div(TASKS, plan.tiles.count),
                                tile_bytes // max(<Py_ssize_t>PART_BYTES, 32 * plan.part_bytes)))
        while plan.parts & (plan.parts - 1):  # a power of two shares out evenly on most machines
            plan.parts &= plan.parts - 1
        plan.grain = max(1, PANEL_BYTES * plan.parts // max(1, tile_bytes))
        if plan.parts > 1:
            self.scratch_bytes = plan.tiles.count * plan.parts * plan.part_bytes
        if plan.staged:
            element_ns += self.blocks.element_ns if plan.program else 0.4
        self.cost_ns = (elements * element_ns + 0.5 * plan.tiles.count * plan.kept_piece
                        + 20.0 * plan.tiles.count * plan.panels.count)
        plan.threads = useful_threads(self.cost_ns, threads)


cdef Py_ssize_t even_piece(Py_ssize_t extent, Py_ssize_t most) noexcept:
    """The piece, a multiple of 64 up to `most`, that cuts `extent` most evenly."""
    return extent if extent <= most else round_up(ceil_div(extent, ceil_div(extent, most)), 64)
