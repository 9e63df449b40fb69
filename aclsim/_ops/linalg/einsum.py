"""Einsum, of which the vendor has two equations."""

from collections.abc import Sequence

from ..._base.dtypes import DataType
from ..._base.errors import brief
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.products import matrix_product
from ..._planning.promotion import same
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import WIDE_UNSIGNED, BySoc

_EVERYWHERE = WIDE_UNSIGNED | {DataType.FLOAT16, DataType.INT16, DataType.INT32, DataType.INT64}
_OUTER, _BATCHED = "a,b->ab", "abcd,abced->abce"


def _matrices_times_vectors(check: Checks, vectors: Argument, matrices: Argument) -> Symbol:
    *batch, depth = vectors.shape
    why = f"to go with {check.name(vectors)}"
    check.shape_is(matrices, (*batch, matrices.shape[3], depth), why)
    if not matrices.size:
        raise check.bad_value(
            f"{check.name(matrices)} has shape {check.shape(matrices.shape)}. "
            "Give it no extent of 0."
        )
    dtype = DataType.FLOAT if vectors.dtype is DataType.FLOAT else DataType.FLOAT16
    columns = vectors.reshape((*vectors.shape, 1))
    return matrix_product(matrices.to(dtype), columns.to(dtype), dtype).reshape(matrices.shape[:-1])


@operator(
    "Einsum(TensorList tensors, string equation) -> output",
    dtypes=BySoc(_EVERYWHERE, a2=_EVERYWHERE | {DataType.FLOAT}),
    differs=f"The equation is `{_OUTER}` or `{_BATCHED}`, letter for letter. The second takes "
    "integers through float16.",
)
def einsum(check: Checks, tensors: Sequence[Argument], equation: str, output: Argument) -> Symbol:
    """An outer product, or a batch of matrices times vectors."""
    if len(tensors) != 2:
        raise check.bad_value(f"tensors has {len(tensors)} members. Give it 2.")
    same(check, [*tensors, output])
    if equation not in (_OUTER, _BATCHED):
        raise check.bad_value(
            f"equation is {brief(equation)}. Use {_OUTER!r} or {_BATCHED!r}, letter for letter."
        )
    for tensor, letters in zip(tensors, equation.partition("->")[0].split(","), strict=True):
        if tensor.ndim != len(letters):
            raise check.bad_value(
                f"{check.name(tensor)} has shape {check.shape(tensor.shape)}. "
                f"Give it rank {len(letters)}, for {letters!r}."
            )
    first, second = tensors
    if equation == _OUTER:
        return first.reshape((first.size, 1)) * second
    return _matrices_times_vectors(check, first, second)
