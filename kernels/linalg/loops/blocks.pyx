# builds: f32
"""The loops of the matrix product. blocks.pxd says what each does."""

from libc.string cimport memcpy

from ..blocks cimport (
    DEPTH, LANES, LONGEST_SPAN, MOST_JOINED, RUN, SPILL, Axes, Block, BlockLoops, Factors,
    Floats, Quantised, Span, inner_stride, lies_in_rows,
)
from ...dtypes cimport BFLOAT16, BOOL, DType, FLOAT16, FLOAT32, size_of
from ...platform cimport ceil_div, prefetch, round_up, u16, u32
from ...vector.vector cimport (
    COMPLEX, VECTOR_REGISTERS, WIDTH, as_floats, as_vec, evens, fma, fnma, from_bits_f, load,
    load_bf16, load_bytes, load_f16, load_first, load_flags, load_i8, odds, real, select,
    signed_floats, splat, splat_bits_f, store, store_bf16, store_f, store_f16, stored, vec, vf,
)

include "micro_kernel.pxi"
include "blocks_moving.pxi"
include "blocks_skinny.pxi"
include "blocks_quantised.pxi"


cdef inline void multiply_tile(int rows, int cells, const stored* column, const Factors* left,
                               const real* row, Py_ssize_t row_step, real* target,
                               Py_ssize_t step, bint adds) noexcept nogil:
    """The micro-kernel subtracts, so the tile comes to minus the product."""
    cdef Number tile[MOST_ROWS][CELLS]
    cdef Py_ssize_t i, j, down = left.row_step, along = left.depth_step
    cdef real* cell
    for i in range(rows):
        for j in range(cells):
            tile[i][j] = number(splat(0), splat(0))
            prefetch(target + i * step + j * WIDTH, 0)
    for _ in range(left.depth):
        subtract_outer_product(tile, rows, cells, column, down, 0, <const Cell*>row)
        column, row = column + along, row + row_step
    for i in range(rows):
        for j in range(cells):
            cell = target + i * step + j * WIDTH
            store(cell, (load(cell) if adds else splat(0)) - tile[i][j].re)


cdef inline void multiply_rows(int rows, Py_ssize_t first, const Factors* left, Floats right,
                               Py_ssize_t columns, Floats target, bint adds) noexcept nogil:
    cdef const stored* column = <const stored*>left.data + first * left.row_step
    cdef const real* row = <const real*>right.data
    cdef real* corner = <real*>target.data + first * target.step
    while columns > 2 * WIDTH:
        multiply_tile(rows, 3, column, left, row, right.step, corner, target.step, adds)
        row, corner, columns = row + right.strip_step, corner + STRIP, columns - STRIP
    if columns > WIDTH:
        multiply_tile(rows, 2, column, left, row, right.step, corner, target.step, adds)
    elif columns > 0:
        multiply_tile(rows, 1, column, left, row, right.step, corner, target.step, adds)


cdef void multiply(const Factors* left, Floats right, Py_ssize_t columns, Floats target,
                   bint adds) noexcept nogil:
    cdef Py_ssize_t done = 0
    while done + MOST_ROWS <= left.rows:
        multiply_rows(MOST_ROWS, done, left, right, columns, target, adds)
        done += MOST_ROWS
    if done + MOST_ROWS // 2 <= left.rows:
        multiply_rows(MOST_ROWS // 2, done, left, right, columns, target, adds)
        done += MOST_ROWS // 2
    while done < left.rows:
        multiply_rows(1, done, left, right, columns, target, adds)
        done += 1


cdef void add(Floats source, Floats target, Py_ssize_t rows, Py_ssize_t columns) noexcept nogil:
    cdef Py_ssize_t i, j
    cdef float* cell
    for i in range(rows):
        for j in range(ceil_div(columns, WIDTH)):
            cell = target.data + i * target.step + j * WIDTH
            store(cell, load(cell) + load(source.data + i * source.step + j * WIDTH))


cdef void multiply_lanes(const Floats* matrices, Py_ssize_t rows, Py_ssize_t depth,
                         Py_ssize_t columns, Py_ssize_t lanes) noexcept nogil:
    cdef Floats left = matrices[0], right = matrices[1], target = matrices[2]
    cdef Py_ssize_t i, j, k, lane = 0
    cdef vec total
    while lane < lanes:
        for i in range(rows):
            for j in range(columns):
                total = splat(0)
                for k in range(depth):
                    total = fma(load(left.data + (i * depth + k) * left.step + lane),
                                load(right.data + (k * columns + j) * right.step + lane), total)
                store(target.data + (i * columns + j) * target.step + lane, total)
        lane += WIDTH


cdef BlockLoops published = BlockLoops(WIDTH, STRIP, read, write, multiply, add, multiply_lanes,
                                       dots, combine_rows, quantised_dots)
entry = <size_t>&published
