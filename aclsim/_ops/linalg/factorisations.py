"""Cholesky's factorisation, QR and the singular value decomposition."""

from ..._base.dtypes import DataType
from ..._planning import matrices
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.dtype_rules import working_type
from ..._planning.packing import swapped
from ..._planning.promotion import same
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import FLOATS, NO_DTYPE, BySoc
from .rules import FACTORED, square_matrices

_LARGEST_CHOLESKY = 8192
_COMPLETE, _ONLY_R = 1, 2


@operator(
    "LinalgCholesky(Tensor self, bool upper) -> out",
    dtypes=BySoc(NO_DTYPE, a2=FLOATS),
    differs="A matrix that is not positive definite gives NaN from its first bad pivot on.",
)
def linalg_cholesky(check: Checks, self: Argument, upper: bool, out: Argument) -> Symbol | None:
    """The lower L for which L L^H is self, or its adjoint. Only that triangle of self counts."""
    same(check, [self, out])
    check.same_format(self, out)
    check.rank_at_least(self, 2)
    check.shape_is(out, self.shape, f"that of {check.name(self)}")
    if not self.size:
        return None
    square_matrices(check, self)
    if self.shape[-1] > _LARGEST_CHOLESKY and not check.is_widened:
        raise check.bad_value(
            f"{check.name(self)} has shape {check.shape(self.shape)}. "
            f"Give matrices of at most {_LARGEST_CHOLESKY} rows."
        )
    a = self.to(working_type(self.dtype))
    return swapped(matrices.cholesky(swapped(a))) if upper else matrices.cholesky(a)


@operator(
    "LinalgQr(Tensor self, int64_t mode) -> (Q, R)",
    dtypes=FACTORED | {DataType.FLOAT16},
    differs="Mode 1 is complete, and 2 gives R alone, with a Q of shape [0]. Any other is reduced.",
)
def linalg_qr(
    check: Checks, self: Argument, mode: int, q: Argument
) -> tuple[Symbol | None, Symbol]:
    """Q with orthonormal columns and an upper triangle R, whose product is self."""
    check.rank_at_least(self, 2)
    a = self.to(working_type(self.dtype))
    if mode == _ONLY_R:
        check.shape_is(q, (0,), f"since {check.name('mode')} {mode} gives R alone")
        return None, matrices.qr(a, None)[0]
    triangle, orthonormal = matrices.qr(a, a.shape[-2] if mode == _COMPLETE else min(a.shape[-2:]))
    return orthonormal, triangle


@operator(
    "Svd(Tensor input, bool fullMatrices, bool computeUV) -> (sigma, u, v)",
    dtypes=FACTORED,
    differs="It gives V, not its adjoint, and sigma has the input's dtype even if that is complex. "
    "A matrix that is not finite gives NaN.",
)
def svd(
    check: Checks,
    input: Argument,
    full_matrices: bool,
    compute_uv: bool,
    sigma: Argument,
    u: Argument,
    v: Argument,
) -> tuple[Symbol | None, ...]:
    """Falling singular values and their vectors, for input = u diag(sigma) v^H."""
    same(check, [input, sigma, u, v])
    check.rank_at_least(input, 2)
    if compute_uv:
        return tuple(matrices.svd(input, full_matrices))
    return matrices.singular_values(input), None, None
