"""Factorisations and norms, of the matrices in the last two axes.

Integers are taken as float64. Halves are factorised in float32 and rounded. Nothing waits for the
device, so a singular matrix gives infinities or NaNs and no exception.
"""

import math
from typing import NamedTuple

from .._base.dtypes import PART_OF, DataType
from .._base.errors import Status, brief, flag
from .._ops.private import statistics as formulas
from .._ops.private.elementwise import joint_shape
from .._planning.dtype_rules import working_type
from .._planning.scalars import from_number
from .._tensor.tensor import Tensor
from .._tensor.view import new_beside
from . import elementwise, statistics
from .arguments import (
    Axes,
    dtype_of,
    one_of,
    real_number,
    tensor,
    tensor_or_number,
    tensors,
    whole_number,
)
from .creation import eye
from .dtypes import as_type, common_type, finfo, inexact
from .errors import AclLinAlgError, bad_value
from .launching import compute, copied, run_declared
from .manipulation import broadcast_to, matrix_transpose
from .products import matmul


def checked(name: str, x: Tensor, are_square: bool = False) -> Tensor:
    if tensor(f"{name}: x", x).ndim < 2 or (are_square and x.shape[-1] != x.shape[-2]):
        wanted = "square matrices" if are_square else "at least two axes"
        raise AclLinAlgError(Status.INVALID, f"{name}: x has shape {x.shape}. Give it {wanted}.")
    return x


class _Problem:
    """Matrices in a dtype that the engines factorise, and the way to results for them."""

    def __init__(
        self, name: str, x: Tensor, are_square: bool, dtype: DataType | None = None
    ) -> None:
        own = dtype_of(checked(name, x, are_square))
        self._given = inexact(own if dtype is None else dtype)
        self.dtype = working_type(self._given)
        self.x = as_type("cast", x, self.dtype)
        self.batch, (self.rows, self.columns) = x.shape[:-2], x.shape[-2:]

    def new(self, *extents: int) -> Tensor:
        return new_beside(self.x, self.dtype, (*self.batch, *extents))

    def new_reals(self, count: int) -> Tensor:
        return new_beside(self.x, PART_OF.get(self.dtype, self.dtype), (*self.batch, count))

    def rounded(self, result: Tensor) -> Tensor:
        return result if self._given is self.dtype else copied("cast", result, self._given)


class EighResult(NamedTuple):
    eigenvalues: Tensor
    eigenvectors: Tensor


class QRResult(NamedTuple):
    Q: Tensor
    R: Tensor


class SlogdetResult(NamedTuple):
    sign: Tensor
    logabsdet: Tensor


class SVDResult(NamedTuple):
    U: Tensor
    S: Tensor
    Vh: Tensor


def cholesky(x: Tensor, /, *, upper: bool = False) -> Tensor:
    """L with L L^H = x, or its conjugate transpose. NaN if x is not positive definite."""
    problem = _Problem("cholesky", x, True)
    factor = problem.new(problem.rows, problem.rows)
    run_declared("LinalgCholesky", problem.x, flag("cholesky: upper", upper), factor)
    return problem.rounded(factor)


def det(x: Tensor, /) -> Tensor:
    """The determinant."""
    problem = _Problem("det", x, True)
    run_declared("LinalgDet", problem.x, result := problem.new())
    return problem.rounded(result)


def slogdet(x: Tensor, /) -> SlogdetResult:
    """The sign of the determinant, and the logarithm of its size."""
    problem = _Problem("slogdet", x, True)
    run_declared("Slogdet", problem.x, sign := problem.new(), log := problem.new())
    return SlogdetResult(problem.rounded(sign), problem.rounded(elementwise.real(log)))


def inv(x: Tensor, /) -> Tensor:
    """The inverse."""
    problem = _Problem("inv", x, True)
    run_declared("Inverse", problem.x, result := problem.new(problem.rows, problem.rows))
    return problem.rounded(result)


def solve(x1: Tensor, x2: Tensor, /) -> Tensor:
    """X with x1 X = x2. `x2` is one vector if it has one axis, and else matrices."""
    x1, x2 = tensors("solve", (x1, x2))
    problem = _Problem("solve", x1, True, common_type(x1, x2))
    sides = x2[:, None] if x2.ndim == 1 else x2
    if sides.shape[-2:-1] != (problem.rows,):
        raise bad_value(f"solve: x2 has shape {x2.shape}. Give it {problem.rows} rows, as x1 has.")
    batch = joint_shape("solve", [problem.batch, sides.shape[:-2]])
    result = new_beside(x1, problem.dtype, (*batch, *sides.shape[-2:]))
    run_declared("LinalgSolve", problem.x, as_type("cast", sides, problem.dtype), result)
    return problem.rounded(result[..., 0] if x2.ndim == 1 else result)


def eigh(x: Tensor, /) -> EighResult:
    """The rising eigenvalues of a Hermitian matrix, and its eigenvectors as columns. Only the lower
    triangle is read."""
    problem = _Problem("eigh", x, True)
    results = problem.new_reals(problem.rows), problem.new(problem.rows, problem.rows)
    run_declared("LinalgEigh", problem.x, *results)
    return EighResult(*map(problem.rounded, results))


def eigvalsh(x: Tensor, /) -> Tensor:
    """The eigenvalues of `eigh`."""
    problem = _Problem("eigvalsh", x, True)
    run_declared("LinalgEigh", problem.x, values := problem.new_reals(problem.rows), None)
    return problem.rounded(values)


def qr(x: Tensor, /, *, mode: str = "reduced") -> QRResult:
    """Q with orthonormal columns and upper triangular R. "complete" makes Q square."""
    is_complete = one_of("qr: mode", mode, ("reduced", "complete")) == "complete"
    problem = _Problem("qr", x, False)
    inner = problem.rows if is_complete else min(problem.rows, problem.columns)
    results = problem.new(problem.rows, inner), problem.new(inner, problem.columns)
    run_declared("LinalgQr", problem.x, int(is_complete), *results)
    return QRResult(*map(problem.rounded, results))


def svd(x: Tensor, /, *, full_matrices: bool = True) -> SVDResult:
    """U, the falling singular values S, and Vh. `full_matrices` makes U and Vh square."""
    problem, are_full = _Problem("svd", x, False), flag("svd: full_matrices", full_matrices)
    rows, columns, count = problem.rows, problem.columns, min(x.shape[-2:])
    left = problem.new(rows, rows if are_full else count)
    right = problem.new(columns if are_full else count, columns)
    run_declared("LinalgSvd", problem.x, are_full, values := problem.new_reals(count), left, right)
    return SVDResult(*map(problem.rounded, (left, values, right)))


def svdvals(x: Tensor, /) -> Tensor:
    """The singular values of `svd`."""
    problem = _Problem("svdvals", x, False)
    values = problem.new_reals(min(x.shape[-2:]))
    run_declared("LinalgSvd", problem.x, False, values, None, None)
    return problem.rounded(values)


def _are_significant(name: str, x: Tensor, values: Tensor, rtol: float | Tensor | None) -> Tensor:
    share = max(x.shape[-2:]) * finfo(values).eps if rtol is None else rtol
    share = tensor_or_number(f"{name}: rtol", share, x.device)
    share = share[..., None] if isinstance(share, Tensor) else share
    return elementwise.greater(values, elementwise.multiply(values[..., :1], share))


def matrix_rank(x: Tensor, /, *, rtol: float | Tensor | None = None) -> Tensor:
    """How many singular values are above `rtol` times the largest. By default `rtol` is the dtype's
    eps times the longer side."""
    values = svdvals(checked("matrix_rank", x))
    return statistics.count_nonzero(_are_significant("matrix_rank", x, values, rtol), axis=-1)


def pinv(x: Tensor, /, *, rtol: float | Tensor | None = None) -> Tensor:
    """The pseudo-inverse, from the singular values that `matrix_rank` counts."""
    left, values, right = svd(checked("pinv", x), full_matrices=False)
    counted = _are_significant("pinv", x, values, rtol)
    inverses = elementwise.where(counted, elementwise.reciprocal(values), 0)
    adjoint = matmul(elementwise.multiply(left, inverses[..., None, :]), right)
    return elementwise.conj(matrix_transpose(adjoint))


def matrix_power(x: Tensor, n: int, /) -> Tensor:
    """By repeated squaring. A negative `n` inverts first."""
    n = whole_number("matrix_power: n", n)
    base = inv(checked("matrix_power", x, True)) if n < 0 else checked("matrix_power", x, True)
    if not n:
        base = broadcast_to(eye(x.shape[-1], dtype=x.dtype, device=x.device), x.shape)
    result = copied("matrix_power", base)
    for bit in f"{abs(n):b}"[1:]:
        result = matmul(result, result)
        result = matmul(result, base) if bit == "1" else result
    return result


def _largest_size(sizes: Tensor, axis: Axes, keepdims: bool) -> Tensor:
    """0 for none."""
    return (statistics.max if sizes.size else statistics.sum)(sizes, axis=axis, keepdims=keepdims)


def vector_norm(
    x: Tensor, /, *, axis: Axes = None, keepdims: bool = False, ord: float = 2
) -> Tensor:
    """The norm of order `ord` over some axes, by default all. Order 0 counts what is not zero."""
    axes, shape = statistics.reduced("vector_norm", x, axis, keepdims)
    whole = inexact(dtype_of(x))
    dtype = PART_OF.get(whole, whole)
    ord = real_number("vector_norm: ord", ord)
    if ord == 0:
        return copied("cast", statistics.count_nonzero(x, axis=axes, keepdims=keepdims), dtype)
    if ord in (math.inf, -math.inf):
        sizes = elementwise.abs(as_type("cast", x, whole))
        if ord == math.inf:
            return _largest_size(sizes, axes, keepdims)
        return statistics.min(sizes, axis=axes, keepdims=keepdims)
    order = [] if ord == 2 else [from_number(DataType.DOUBLE, ord)]
    return compute("vector_norm", formulas.norm, x, *order, axes=axes, shape=shape, dtype=dtype)


def matrix_norm(x: Tensor, /, *, keepdims: bool = False, ord: float | str = "fro") -> Tensor:
    """`ord` is "fro", "nuc", or plus or minus 1, 2 or infinity, as in NumPy."""
    shape = checked("matrix_norm", x).shape[:-2] + (1, 1) * flag("matrix_norm: keepdims", keepdims)
    if ord == "fro":
        return vector_norm(x, axis=(-2, -1)).reshape(shape)
    if ord == "nuc":
        return statistics.sum(svdvals(x), axis=-1).reshape(shape)
    if isinstance(ord, str) or ord not in (1, -1, 2, -2, math.inf, -math.inf):
        raise bad_value(
            f"matrix_norm: ord is {brief(ord)}. Use 'fro', 'nuc', or plus or minus 1, 2 or inf."
        )
    sizes = svdvals(x) if abs(ord) == 2 else vector_norm(x, axis=-2 if abs(ord) == 1 else -1, ord=1)
    return (_largest_size(sizes, -1, False) if ord > 0 else statistics.min(sizes, axis=-1)).reshape(
        shape
    )
