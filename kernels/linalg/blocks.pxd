# Blocks of matrices, and the loops that read, multiply and write them in float32.
#
# A matrix's rows may be counted along several axes of a tensor, and so may its columns: entry
# (i, j) lies at the offset of row i plus the offset of column j.

from libc.stdlib cimport labs

from ..dtypes cimport DType, size_of
from ..platform cimport f32

cdef enum:
    MOST_JOINED = 8  # axes that count as one
    # The next three set the order of the additions, so changing them changes results. Terms are
    # added in index order, DEPTH at a time, and those sums in index order too. `dots` takes
    # LONGEST_SPAN terms at a time, and deals them out to LANES sums.
    DEPTH = 256
    LANES = 16
    LONGEST_SPAN = 1024
    FEW_ROWS = 8
    SPILL = 16  # floats past the end of a row that filling it may overwrite
    RUN = 2 * LANES  # quantised weights that are read together, and share a scale

cdef struct Axes:  # outermost first
    int rank
    Py_ssize_t extent[MOST_JOINED]
    Py_ssize_t stride[MOST_JOINED]  # in bytes

cdef struct Span:  # from 1 to LONGEST_SPAN rows or columns
    const Axes* axes
    Py_ssize_t begin
    Py_ssize_t count

cdef struct Block:  # of a tensor of float32 or halves; `read` also takes bools
    char* origin
    DType dtype
    Span rows
    Span columns

# Scratch whose columns are cut into strips as wide as the micro-kernel's tile. Entry (i, j) is
# data[j // strip * strip_step + i * step + j % strip], so with a strip_step of one strip it is
# plain row-major. Rows have room for whole vectors.
cdef struct Floats:
    float* data
    Py_ssize_t step
    Py_ssize_t strip_step

cdef struct Factors:  # entry (i, k) is data[i * row_step + k * depth_step]
    const f32* data
    Py_ssize_t rows
    Py_ssize_t depth
    Py_ssize_t row_step
    Py_ssize_t depth_step

# Row-major target = left times right, which is read where it lies. `left` has at most FEW_ROWS
# dense rows, with room for FEW_ROWS.
ctypedef void (*Skinny)(const Factors* left, const Block* right, Floats target) noexcept nogil

# Columns of int8, or of pairs of int4, whose values are (integer + offset) * scale.
cdef struct Quantised:
    const char* origin
    Py_ssize_t stride  # from column to column
    Py_ssize_t columns
    Py_ssize_t group  # the rows that share a scale: a multiple of RUN
    Py_ssize_t groups  # of a column
    bint is_packed
    const float* scales  # column by column
    const float* offsets  # likewise, or NULL

cdef struct BlockLoops:
    Py_ssize_t width  # floats in a vector
    Py_ssize_t strip
    # At most DEPTH rows.
    void (*read)(const Block* source, Floats target) noexcept nogil
    # From at most DEPTH row-major rows, with room for a multiple of LANES.
    void (*write)(Floats source, const Block* target) noexcept nogil
    # Row-major target = left times right, plus what it held if `adds`.
    void (*multiply)(const Factors* left, Floats right, Py_ssize_t columns, Floats target,
                     bint adds) noexcept nogil
    void (*add)(Floats source, Floats target, Py_ssize_t rows, Py_ssize_t columns) noexcept nogil
    # A product in each of `lanes` columns. The left, right and target matrices, in that order, are
    # row-major with a row for each entry.
    void (*multiply_lanes)(const Floats* matrices, Py_ssize_t rows, Py_ssize_t depth,
                           Py_ssize_t columns, Py_ssize_t lanes) noexcept nogil
    Skinny dots  # goes down the columns of `right`
    Skinny combine_rows  # goes along its rows, of which it takes at most DEPTH
    # Row-major target = left times right, to a depth that is a multiple of RUN. For int4, `left`
    # has the even terms of each run before the odd ones.
    void (*quantised_dots)(const Factors* left, const Quantised* right,
                           Floats target) noexcept nogil


cdef inline Axes joined(list axes) except *:
    """From (extent, stride) pairs, of which none has extent 1."""
    cdef Axes made
    if len(axes) > MOST_JOINED:
        raise RuntimeError(f"a matrix with {len(axes)} axes to a side")
    made.rank = max(len(axes), 1)
    for index, (extent, stride) in enumerate(axes or [(1, 0)]):
        made.extent[index], made.stride[index] = extent, stride
    return made


cdef inline Py_ssize_t inner_stride(const Axes* axes) noexcept nogil:
    return axes.stride[axes.rank - 1]


cdef inline Py_ssize_t ease_of(const Axes* axes, DType dtype) noexcept nogil:
    """How quickly vectors are filled along these axes, from 1 to 8 LANES, on any CPU target."""
    cdef Py_ssize_t stride = inner_stride(axes), size = size_of(dtype)
    cdef Py_ssize_t run = min(axes.extent[axes.rank - 1], <Py_ssize_t>LANES)
    if run > 1 and (stride == 0 or stride == size):
        return 8 * run
    return 4 * run if stride == 2 * size else min(run, 8 if labs(stride) < 64 else 7)


cdef inline bint lies_in_rows(const Axes* rows, const Axes* columns, DType dtype) noexcept nogil:
    return ease_of(columns, dtype) >= ease_of(rows, dtype)


cdef inline Block transposed(Block block) noexcept nogil:
    return Block(block.origin, block.dtype, block.columns, block.rows)


cdef inline Floats row_major(const BlockLoops* loops, float* data, Py_ssize_t step) noexcept nogil:
    return Floats(data, step, loops.strip)


cdef inline Floats in_strips(const BlockLoops* loops, float* data, Py_ssize_t rows) noexcept nogil:
    """The layout that the micro-kernel reads from end to end."""
    return Floats(data, loops.strip, rows * loops.strip + SPILL)
