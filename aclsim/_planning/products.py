"""Matrix products. Those of float32 and halves are added up in float32 and rounded once."""

from collections.abc import Sequence

from .._base.dtypes import DataType
from .._kernels.linalg.product import Product, SmallProducts, are_small
from .builder import Builder
from .dtype_rules import is_inexact
from .functions import constant
from .matrices import for_each_matrix
from .reductions import total
from .stored import Stored, computed
from .symbols import Symbol, broadcast_shape, meeting_type
from .tables import FLOATS


def contract(builder: Builder, roles: str, operands: Sequence[Stored]) -> None:
    """For an engine: target = the sum of left times right over some axes, plus any addend.

    The operands are (left, right, target) or (left, right, target, addend), all of one rank and
    not empty, and have extent 1 along any axis that they lack. `roles` has a character for each
    axis: "+" if it is summed over, else ".".
    """
    batch: list[tuple[int, ...]] = []
    rows: list[tuple[int, ...]] = []
    columns: list[tuple[int, ...]] = []
    depth: list[tuple[int, ...]] = []
    for axis, role in enumerate(roles):
        extent = max(each.shape[axis] for each in operands)
        strides = [each.layout.byte_strides[axis] for each in operands]
        left_moves, right_moves = strides[0] != 0, strides[1] != 0
        kept = batch if left_moves == right_moves else rows if left_moves else columns
        (depth if role == "+" else kept).append((extent, *strides))
    dtypes = [each.dtype for each in operands]
    axes = batch, rows, columns, depth
    kernel = SmallProducts if are_small(*axes) else Product
    builder.run(kernel(dtypes, *axes, builder.isa, builder.threads), *operands)


def _wide_product(a: Symbol, b: Symbol) -> Symbol:
    """Of float64, complex numbers or integers, none of which a card's matrix unit multiplies."""
    dtype = meeting_type(a, b)
    a, b, shape = a.to(dtype), b.to(dtype), (a.shape[-2], b.shape[-1])
    if is_inexact(dtype) and shape != (1, 1):
        return for_each_matrix("product", [a, b], (dtype, shape))[0]
    terms = a.reshape((*a.shape, 1)) * b.reshape((*b.shape[:-2], 1, *b.shape[-2:]))
    sums = total(terms, [terms.ndim - 2], dtype)
    return sums.reshape((*terms.shape[:-3], *shape))


def matrix_product(
    a: Symbol, b: Symbol, dtype: DataType, addend: Symbol | None = None, over_batch: bool = False
) -> Symbol:
    """a @ b + addend, for matrices in the last two axes. The axes before those are broadcast, and
    with `over_batch` summed over. The addend is broadcast to the result. Both of these are for
    float32 and halves only."""
    batch = broadcast_shape(a.shape[:-2], b.shape[:-2])
    (rows, depth), (also_depth, columns) = a.shape[-2:], b.shape[-2:]
    if batch is None or depth != also_depth:
        raise ValueError(f"a matrix product of shapes {a.shape} and {b.shape}")
    shape = (rows, columns) if over_batch else (*batch, rows, columns)
    if not a.size or not b.size:
        return constant(0, dtype, shape) if addend is None else addend.to(dtype).broadcast_to(shape)
    if not {a.dtype, b.dtype} <= FLOATS:
        assert addend is None and not over_batch
        return _wide_product(a, b).reshape(shape).to(dtype)
    inputs = [a, b] if addend is None else [a, b, addend]

    def build(builder: Builder, target: Stored) -> None:
        def lacking(axis: int, stored: Stored) -> Stored:
            """Over the batch, the rows, the depth and the columns, of which it lacks one."""
            own = [*[1] * (len(batch) + 2 - stored.ndim), *stored.shape]
            own.insert(len(batch) + axis, 1)
            view = stored.viewed_as(tuple(own))
            assert view is not None
            return view

        left, right, *added = map(builder.stored, inputs)
        results = [lacking(1, each) for each in (target, *added)]
        roles = ("+" if over_batch else ".") * len(batch) + ".+."
        contract(builder, roles, [lacking(2, left), lacking(0, right), *results])

    return computed(build, inputs, (dtype, shape))[0]
