"""What the operators on whole matrices take."""

from ..._base.dtypes import DataType
from ..._base.layout import Shape
from ..._planning.checks import Checks
from ..._planning.stored import Argument
from ..._planning.symbols import broadcast_shape
from ..._planning.tables import COMPLEXES

FACTORED = COMPLEXES | {DataType.FLOAT, DataType.DOUBLE}


def square_matrices(check: Checks, x: Argument) -> None:
    if x.ndim < 2 or x.shape[-1] != x.shape[-2]:
        raise check.bad_value(
            f"{check.name(x)} has shape {check.shape(x.shape)}. "
            "Give square matrices: at least 2 axes, the last two equal."
        )


def batch_of_systems(check: Checks, a: Argument, b: Argument) -> Shape:
    """For the equations a x = b."""
    check.rank_at_least(b, 2)
    check.rank_at_least(a, 2)
    size = b.shape[-2]
    check.shape_is(a, (*a.shape[:-2], size, size), f"square, with the rows of {check.name(b)}")
    batch = broadcast_shape(b.shape[:-2], a.shape[:-2])
    if batch is None:
        raise check.bad_value(
            f"{check.name(a)} has shape {check.shape(a.shape)}, and {check.name(b)} has "
            f"{check.shape(b.shape)}. Make each pair of extents before the matrices equal, or "
            "one of them 1."
        )
    return batch
