"""Values put back at the places in their planes that a pooling took them from."""

import math
from collections.abc import Sequence

from ..._base.dtypes import DataType
from ..._base.layout import Shape
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.functions import constant
from ..._planning.indexing import INDICES, Combination, along, checked, scatter
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import INTS, NO_DTYPE, REALS, BySoc
from .planes import Channels, check_images, output_extents, per_axis
from .shared import same_dtype_as, same_shape_as

_UNPOOLED = BySoc(NO_DTYPE, a2=INTS | REALS - {DataType.BF16})


def put_in_planes(
    check: Checks,
    values: Argument,
    indices: Argument,
    plane: Shape,
    how: Combination,
    channels: Channels | None = None,
) -> Symbol:
    """Planes of zeros, with each value at the row-major place that its index names."""
    same_shape_as(check, values, indices)
    rank, size = len(plane), math.prod(plane)
    pair = [values, checked(indices, size, check.name(indices), "a plane of the result")]
    if channels:
        pair = list(map(channels.first, pair))
    batch, count = pair[0].shape[:-rank], math.prod(pair[0].shape[-rank:])
    rows, places = (each.reshape((*batch, count)) for each in pair)
    zeros = constant(0, values.dtype, (*batch, size))
    planes = scatter(zeros, along(len(batch), places), rows, how).reshape((*batch, *plane))
    return channels.as_given(planes) if channels else planes


def _unpooled(
    check: Checks, x: Argument, indices: Argument, size: Sequence[int], out: Argument, rank: int
) -> Symbol:
    same_dtype_as(check, x, out)
    check_images(check, x, rank=rank)
    plane = output_extents(check, size, rank)
    if math.prod(plane) < math.prod(x.shape[-rank:]):
        raise check.bad_value(
            f"{check.name('outputSize')} is {check.shape(plane)}. Give it as many places as a "
            f"plane of {check.name(x)} has, which is {check.shape(x.shape[-rank:])}, or more."
        )
    return put_in_planes(check, x, indices, plane, "replace")


@operator(
    "MaxUnpool2d(Tensor self, Tensor indices, IntArray outputSize) -> out",
    dtypes=_UNPOOLED,
    dtypes_of={"indices": INDICES},
)
def max_unpool2d(
    check: Checks, self: Argument, indices: Argument, output_size: Sequence[int], out: Argument
) -> Symbol:
    """Images of zeros, with each value at the row-major place that its index names. Of several
    values for one place, the last stays."""
    return _unpooled(check, self, indices, output_size, out, 2)


@operator(
    "MaxUnpool3d(Tensor self, Tensor indices, IntArray outputSize, IntArray stride, "
    "IntArray padding) -> outRef",
    dtypes=_UNPOOLED,
    dtypes_of={"indices": INDICES},
)
def max_unpool3d(
    check: Checks,
    self: Argument,
    indices: Argument,
    output_size: Sequence[int],
    stride: Sequence[int],
    padding: Sequence[int],
    out_ref: Argument,
) -> Symbol:
    """MaxUnpool2d for volumes. `stride` and `padding` have three values each, and no effect."""
    for name, given in (("stride", stride), ("padding", padding)):
        if len(given) != 3:
            raise check.bad_value(f"{name} is {check.shape(tuple(given))}. Give three values.")
    per_axis(check, "stride", stride, 1, rank=3)
    return _unpooled(check, self, indices, output_size, out_ref, 3)
