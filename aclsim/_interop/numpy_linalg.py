"""`numpy.linalg` over the array functions. Unlike those, it waits to see whether to raise."""

from typing import Any

import numpy as np

from .._array_api import matrices, products
from .._array_api import namespace as xp
from .._array_api.arguments import axes_of, dtype_of, one_of, tensors
from .._array_api.errors import AclLinAlgError, bad_value, host_only
from .._base.errors import Status
from .._planning.tables import HALVES
from .._tensor.tensor import Tensor
from .numpy_arithmetic import Function, deliver, understood


def _unless_flawed(what: str, flaw: str, result: Tensor, *given: Any) -> Tensor:
    """The flaw shows as a result that is not finite, from operands that are."""
    if not xp.all(xp.isfinite(result)) and all(
        xp.all(xp.isfinite(x)) for x in tensors(what, given)
    ):
        raise AclLinAlgError(Status.INVALID, f"{what}: a matrix in a is {flaw}.")
    return result


def _cholesky(a: Tensor, /, *, upper: bool = False) -> Tensor:
    factor = matrices.cholesky(a, upper=upper)
    return _unless_flawed("cholesky", "not positive definite. Add to its diagonal", factor, a)


def _inv(a: Tensor) -> Tensor:
    return _unless_flawed("inv", "singular. Use pinv", matrices.inv(a), a)


def _solve(a: Any, b: Any) -> Tensor:
    return _unless_flawed("solve", "singular. Use pinv", matrices.solve(a, b), a, b)


def _slogdet(a: Tensor) -> Any:
    if dtype_of(matrices.checked("slogdet", a, are_square=True)) in HALVES:  # as NumPy does
        raise host_only(f"slogdet in {a.dtype}")
    return matrices.slogdet(a)


def _hermitian(function: Function) -> Function:
    def of_triangle(a: Tensor, UPLO: str = "L") -> Any:
        is_lower = one_of("UPLO", UPLO, ("L", "U", "l", "u")) in "Ll"
        return function(a if is_lower or a.ndim < 2 else xp.conj(a.mT))

    return of_triangle


def _qr(a: Tensor, mode: str = "reduced") -> Any:
    return matrices.qr(a).R if mode == "r" else matrices.qr(a, mode=mode)


def _svd(a: Tensor, full_matrices: bool = True, compute_uv: bool = True) -> Any:
    return matrices.svd(a, full_matrices=full_matrices) if compute_uv else matrices.svdvals(a)


def _pinv(a: Tensor, rcond: Any = 1e-15, **keywords: Any) -> Tensor:
    return matrices.pinv(a, **{"rtol": rcond} | keywords)


def _matrix_rank(A: Tensor, tol: Any = None, *, rtol: Any = None) -> Tensor:
    x = xp.reshape(A, (1, -1)) if A.ndim < 2 else A
    if tol is None:
        return matrices.matrix_rank(x, rtol=rtol)
    if rtol is not None:
        raise bad_value("matrix_rank has both tol and rtol. Give one of them.")
    values, least = tensors("matrix_rank", (matrices.svdvals(x), tol))
    return xp.count_nonzero(values > least[..., None], axis=-1)


def _norm(x: Tensor, ord: Any = None, axis: Any = None, keepdims: bool = False) -> Tensor:
    axes = axes_of("norm", axis, x.ndim)
    if len(axes) == 1 or (axis is None and ord is None):
        return matrices.vector_norm(x, axis=axes, keepdims=keepdims, ord=2 if ord is None else ord)
    if len(axes) != 2:
        raise bad_value(f"norm: the axes are {axes}. Give one for vectors, or two for matrices.")
    result = matrices.matrix_norm(xp.moveaxis(x, axes, (-2, -1)), ord="fro" if ord is None else ord)
    return xp.expand_dims(result, axes) if keepdims else result


def _diagonal(a: Tensor, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Tensor:
    return products.diagonal(xp.moveaxis(a, (axis1, axis2), (-2, -1)), offset=offset)


def _trace(
    a: Tensor, offset: int = 0, axis1: int = 0, axis2: int = 1, dtype: Any = None, out: Any = None
) -> Tensor:
    kind = None if dtype is None else understood("trace", dtype)
    return deliver("trace", xp.sum(_diagonal(a, offset, axis1, axis2), axis=-1, dtype=kind), out)


def _outer(a: Any, b: Any, out: Any = None) -> Tensor:
    vectors = [xp.reshape(x, -1) for x in tensors("outer", (a, b))]
    return deliver("outer", products.outer(*vectors), out, "same_kind")


_OF_MATRICES = ("matrix_norm", "svdvals", "vector_norm")
_OF_PRODUCTS = ("cross", "diagonal", "matmul", "outer", "tensordot", "trace", "vecdot")
FUNCTIONS: dict[Any, Function] = {
    **{getattr(np.linalg, name): getattr(matrices, name) for name in _OF_MATRICES},
    **{getattr(np.linalg, name): getattr(products, name) for name in _OF_PRODUCTS},
    np.linalg.matrix_transpose: xp.matrix_transpose,
    np.linalg.matrix_power: lambda a, n: matrices.matrix_power(a, n),
    np.linalg.matrix_rank: _matrix_rank,
    np.linalg.det: lambda a: matrices.det(a),
    np.linalg.slogdet: _slogdet,
    np.linalg.cholesky: _cholesky,
    np.linalg.inv: _inv,
    np.linalg.solve: _solve,
    np.linalg.eigh: _hermitian(matrices.eigh),
    np.linalg.eigvalsh: _hermitian(matrices.eigvalsh),
    np.linalg.qr: _qr,
    np.linalg.svd: _svd,
    np.linalg.pinv: _pinv,
    np.linalg.norm: _norm,
    np.cross: lambda a, b, *, axis=-1: products.cross(a, b, axis=axis),
    np.diagonal: _diagonal,
    np.trace: _trace,
    np.outer: _outer,
}
