"""Systems of linear equations."""

from ..._base.dtypes import DataType
from ..._planning import matrices
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.dtype_rules import working_type
from ..._planning.packing import swapped
from ..._planning.promotion import safe_cast, same
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.views import part
from .rules import FACTORED, batch_of_systems, square_matrices


@operator(
    "Inverse(Tensor self) -> out",
    dtypes=FACTORED | {DataType.FLOAT16},
    dtypes_of={"out": None},
    differs="A singular matrix gives infinities or NaN.",
)
def inverse(check: Checks, self: Argument, out: Argument) -> Symbol | None:
    """The inverse of each matrix in the last two axes."""
    safe_cast(check, self.dtype, out)
    check.shape_is(out, self.shape, f"that of {check.name(self)}")
    if not self.size:
        return None
    square_matrices(check, self)
    a = self.to(working_type(self.dtype))
    return matrices.solution(a, matrices.identity(a, *a.shape[-2:]))


@operator(
    "TriangularSolve(Tensor self, Tensor A, bool upper, bool transpose, bool unitriangular) "
    "-> (xOut, mOut)",
    dtypes=FACTORED,
)
def triangular_solve(
    check: Checks,
    self: Argument,
    a: Argument,
    upper: bool,
    transpose: bool,
    unitriangular: bool,
    x_out: Argument,
    m_out: Argument,
) -> tuple[Symbol, Symbol]:
    """The x for which a triangle of A, or its transpose, times x is self; and A, broadcast."""
    same(check, [self, a, x_out, m_out])
    if unitriangular and not check.is_widened:
        check.dtype_is(self, DataType.FLOAT, f"since {check.name('unitriangular')} is true")
    batch = batch_of_systems(check, a, self)

    def in_order(x: Symbol, axes: int) -> Symbol:
        """An upper triangle is a lower one backwards."""
        places = list(map(range, x.shape))
        for axis in (-2, -1)[:axes] if upper != transpose else ():
            places[axis] = places[axis][::-1]
        return part(x, places)

    lower = in_order(swapped(a) if transpose else a, 2)
    x = in_order(matrices.substituted(lower, in_order(self, 1), unitriangular), 1)
    return x, a.broadcast_to((*batch, *a.shape[-2:]))
