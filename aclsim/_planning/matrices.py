"""Factorisations and solutions for matrices in the last two axes.

Each takes float32, float64 or a complex dtype, and gives results of that dtype.
"""

from collections.abc import Sequence

from .._base.dtypes import PART_OF, DataType
from .._base.layout import Shape
from .._kernels.linalg.matrices import EachMatrix
from .builder import Builder
from .functions import complex_of, constant, equal
from .stored import Stored, computed
from .symbols import Symbol, broadcast_shape
from .views import counting

_LARGEST_SMALL = 8  # order. The two forms of LU round differently, so changing it changes results.


def for_each_matrix(
    routine: str, inputs: Sequence[Symbol], *results: tuple[DataType, Shape]
) -> Sequence[Symbol]:
    """A routine of the engine, over the inputs' batches, which are broadcast.

    A result's shape leaves out the batch. A vector among the inputs is a matrix of one column.
    """
    batch = broadcast_shape(*[each.shape[:-2] for each in inputs])
    assert batch is not None
    whole = [(dtype, (*batch, *shape)) for dtype, shape in results]
    if not all(each.size for each in inputs):
        return [constant(0, dtype, shape) for dtype, shape in whole]

    def as_matrices(target: Stored) -> Stored:
        view = target.viewed_as((*target.shape, 1)[: len(batch) + 2])
        assert view is not None
        return view

    def build(builder: Builder, *targets: Stored) -> None:
        operands = [builder.stored(each).spread_to((*batch, *each.shape[-2:])) for each in inputs]
        operands += map(as_matrices, targets)
        layouts = [each.layout for each in operands]
        builder.run(EachMatrix(routine, layouts, builder.isa, builder.threads), *operands)

    return computed(build, inputs, *whole)


def conjugated(x: Symbol) -> Symbol:
    return complex_of(x.real, -x.imag) if x.is_complex else x


def identity(like: Symbol, order: int, columns: int) -> Symbol:
    """With the batch and the dtype of `like`."""
    ones = equal(counting((order, 1)), counting((columns,))).to(like.dtype)
    return ones.broadcast_to((*like.shape[:-2], order, columns))


def lu(a: Symbol) -> Sequence[Symbol]:
    """L and U in one square matrix, and as int32 the row of each pivot, counted from 1."""
    routine = "small_lu" if a.shape[-1] <= _LARGEST_SMALL else "lu"
    return for_each_matrix(routine, [a], (a.dtype, a.shape[-2:]), (DataType.INT32, a.shape[-1:]))


def solution(a: Symbol, b: Symbol) -> Symbol:
    """The x for which a x = b."""
    factors, pivots = lu(a)
    inputs = [factors, pivots.reshape((*pivots.shape, 1)), b]
    return for_each_matrix("solve", inputs, (b.dtype, b.shape[-2:]))[0]


def substituted(lower: Symbol, b: Symbol, has_unit_diagonal: bool) -> Symbol:
    """As `solution`, for a lower triangle. What is above the diagonal has no effect."""
    routine = "solve_unit_lower" if has_unit_diagonal else "solve_lower"
    return for_each_matrix(routine, [lower, b], (b.dtype, b.shape[-2:]))[0]


def cholesky(a: Symbol) -> Symbol:
    """The lower factor, from the lower triangle."""
    return for_each_matrix("cholesky", [a], (a.dtype, a.shape[-2:]))[0]


def qr(a: Symbol, columns: int | None) -> Sequence[Symbol]:
    """R and a Q of so many columns, or with None R alone."""
    m, n = a.shape[-2:]
    if columns is None:
        return for_each_matrix("qr", [a], (a.dtype, (min(m, n), n)))
    r, q = for_each_matrix("qr", [a], (a.dtype, (columns, n)), (a.dtype, (m, columns)))
    return r, q if a.size else identity(a, m, columns)


def singular_values(a: Symbol) -> Symbol:
    """Real, and falling."""
    return for_each_matrix("svd", [a], _values_of(a))[0]


def svd(a: Symbol, is_full: bool) -> Sequence[Symbol]:
    """The values, U and V, for a = U diag(values) V^H. Full factors are square."""
    shapes = [(side, side if is_full else min(a.shape[-2:])) for side in a.shape[-2:]]
    values, *factors = for_each_matrix("svd", [a], _values_of(a), *[(a.dtype, s) for s in shapes])
    return values, *(factors if a.size else [identity(a, *shape) for shape in shapes])


def eigh(a: Symbol, with_vectors: bool) -> Sequence[Symbol]:
    """Rising eigenvalues of the Hermitian matrix with this lower triangle, and perhaps vectors."""
    return for_each_matrix("eigh", [a], _values_of(a), *[(a.dtype, a.shape[-2:])] * with_vectors)


def _values_of(a: Symbol) -> tuple[DataType, Shape]:
    return PART_OF.get(a.dtype, a.dtype), (min(a.shape[-2:]),)
