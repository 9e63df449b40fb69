"""The linear algebra of the array API standard and of PyTorch that the vendor's lacks."""

from collections.abc import Sequence

from ..._base.dtypes import DataType
from ..._planning import matrices
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.functions import constant, equal, where
from ..._planning.packing import swapped
from ..._planning.promotion import same
from ..._planning.reductions import smallest
from ..._planning.stored import Argument, Stored, Viewed
from ..._planning.symbols import Symbol
from ..._planning.views import counting
from ..linalg.determinants import determinants
from ..linalg.rules import FACTORED, batch_of_systems, square_matrices


def _first_zero_pivot(factors: Symbol) -> Symbol:
    """Counted from 1, or 0 if there is none."""
    batch, order = factors.shape[:-2], factors.shape[-1]
    if not factors.size:
        return constant(0, DataType.INT32, batch)

    def diagonal(stored: Stored) -> Stored:
        *steps, down, across = stored.layout.strides
        return stored.strided((*batch, order), (*steps, down + across))

    is_zero = equal(Viewed(factors, (*batch, order), diagonal), 0)
    first = smallest(where(is_zero, counting((order,)), order), [len(batch)]).reshape(batch)
    return where(first < order, first + 1, 0)


@operator(
    "LinalgLu(Tensor self) -> (luOut, pivotsOut, infoOut)",
    dtypes=FACTORED,
    dtypes_of=dict.fromkeys(["pivotsOut", "infoOut"], frozenset({DataType.INT32})),
)
def linalg_lu(check: Checks, self: Argument, lu_out: Argument) -> Sequence[Symbol]:
    """L and U of square matrices, each pivot's row and the first zero pivot, as LAPACK's getrf."""
    same(check, [self, lu_out])
    square_matrices(check, self)
    factors, pivots = matrices.lu(self)
    return factors, pivots, _first_zero_pivot(factors)


@operator("LinalgSolve(Tensor a, Tensor b) -> out", dtypes=FACTORED)
def linalg_solve(check: Checks, a: Argument, b: Argument, out: Argument) -> Symbol:
    """The x for which a x = b. A singular matrix gives infinities or NaN."""
    same(check, [a, b, out])
    batch_of_systems(check, a, b)
    return matrices.solution(a, b)


@operator("LinalgDet(Tensor self) -> out", dtypes=FACTORED)
def linalg_det(check: Checks, self: Argument, out: Argument) -> Sequence[Symbol]:
    """The determinant of each matrix."""
    return determinants(check, self, out, logarithms=False)


@operator("LinalgSvd(Tensor self, bool fullMatrices) -> (sOut, uOut?, vhOut?)", dtypes=FACTORED)
def linalg_svd(
    check: Checks,
    self: Argument,
    full_matrices: bool,
    u_out: Argument | None,
    vh_out: Argument | None,
) -> Sequence[Symbol | None]:
    """Falling singular values and their vectors, for self = u diag(s) vh."""
    check.rank_at_least(self, 2)
    if u_out is None and vh_out is None:
        return matrices.singular_values(self), None, None
    values, u, v = matrices.svd(self, full_matrices)
    return values, u, matrices.conjugated(swapped(v))


@operator("LinalgEigh(Tensor self) -> (valuesOut, vectorsOut?)", dtypes=FACTORED)
def linalg_eigh(
    check: Checks, self: Argument, vectors_out: Argument | None
) -> Sequence[Symbol | None]:
    """Rising eigenvalues of the Hermitian matrix with self's lower triangle, and their vectors."""
    square_matrices(check, self)
    return (*matrices.eigh(self, vectors_out is not None), None)[:2]
