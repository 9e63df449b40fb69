"""Gather and scatter. `checked` turns indices into positions, a `Selection` says which elements
of a table they mean, and `gather` and `scatter` move those.

A position of -1 gathers 0 and scatters nothing. To ignore some indices, as a loss does:

    ignored = equal(target, ignore_index)
    positions = where(ignored, -1, checked(where(ignored, 0, target), classes, "target", "self"))
    chosen = gather(x, along(1, positions.reshape((rows, 1))))
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from .._base.dtypes import DataType
from .._base.layout import Shape
from .._kernels.index.move import Move
from .._kernels.index.positions import Check
from .builder import Builder
from .functions import constant, minimum, where
from .stored import Stored, Updated, computed
from .symbols import Symbol, broadcast_shape
from .tables import HALVES

Combination = Literal["replace", "add", "multiply", "largest"]
INDICES = frozenset({DataType.INT32, DataType.INT64})


def _within(index: Symbol, low: int, high: int, complaint: str) -> Symbol:
    values = index if index.dtype in INDICES else index.to(DataType.INT64)

    def build(builder: Builder, target: Stored) -> None:
        if index.size:
            source = builder.contiguous(values)
            with builder.dense_for(target) as dense:
                builder.run(Check(source.layout, low, high, complaint), source, dense)

    return computed(build, [values], (DataType.INT64, index.shape))[0]


def checked(index: Symbol, bound: int, name: str, indexed: str, from_end: bool = False) -> Symbol:
    """int64 positions below `bound`. Any other index fails the launch, in words that call it
    `name` and what it counts in `indexed`. With `from_end`, -1 is the last."""
    low = -bound if from_end else 0
    fix = f"Use indices from {low} to {bound - 1}" if bound else "It takes no index"
    complaint = f"{name} holds {{}}, but {indexed} has size {bound}. {fix}"
    return _within(index, low, bound, complaint)


def insisting(condition: Symbol, culprit: Symbol, complaint: str) -> Symbol:
    """Zeros, for a result to depend on. Where `condition` is false the launch fails, with
    `culprit`, which is not negative, in place of the {} in `complaint`."""
    return _within(where(condition, -1, culprit), -1, 0, complaint) + 1


class Selection(NamedTuple):
    """Elements of a table, laid out in `shape`.

    `positions` has, for some axes of the table, positions that broadcast to `shape`. `follows` has,
    for each axis of `shape`, the other axis of the table that it steps along, if any.
    """

    shape: Shape
    positions: Mapping[int, Symbol]
    follows: Sequence[int | None]


def along(axis: int, positions: Symbol) -> Selection:
    """For each position, the element that has its coordinates but for `axis`."""
    follows = [None if each == axis else each for each in range(positions.ndim)]
    return Selection(positions.shape, {axis: positions}, follows)


def slices(shape: Shape, positions: Mapping[int, Symbol]) -> Selection:
    """As NumPy indexes a table of `shape` by arrays on some axes. The arrays' broadcast axes take
    the place of those if they are neighbours, and otherwise come first."""
    joint = broadcast_shape(*[each.shape for each in positions.values()])
    if joint is None:
        raise ValueError(f"positions of shapes {[each.shape for each in positions.values()]}")
    others = [axis for axis in range(len(shape)) if axis not in positions]
    first = min(positions) if max(positions) - min(positions) < len(positions) else 0
    before, after = others[:first], others[first:]
    return Selection(
        (*[shape[axis] for axis in before], *joint, *[shape[axis] for axis in after]),
        {axis: each.reshape(each.shape + (1,) * len(after)) for axis, each in positions.items()},
        [*before, *[None] * len(joint), *after],
    )


def _move(
    builder: Builder, action: str, table: Stored, selection: Selection, values: Stored
) -> None:
    strides = [stride // table.layout.itemsize for stride in table.layout.byte_strides]
    if len(selection.positions) == 1:
        [(axis, positions)] = selection.positions.items()
        start, scale, bound = 0, strides[axis], table.shape[axis]
    else:  # one position, which counts elements from the lowest that can be meant
        reaches = [(table.shape[axis] - 1) * strides[axis] for axis in selection.positions]
        start, scale = sum(min(reach, 0) for reach in reaches), 1
        bound = sum(map(abs, reaches)) + 1
        offset, least = constant(-start, DataType.INT64), constant(0, DataType.INT64)
        for axis, each in selection.positions.items():
            offset, least = offset + each * strides[axis], minimum(least, each)
        positions = where(least < 0, -1, offset)
    steps = tuple([0 if axis is None else strides[axis] for axis in selection.follows])
    operands = [
        table.strided(selection.shape, steps, start),
        builder.stored(positions).spread_to(selection.shape),
        values.spread_to(selection.shape),
    ]
    layouts = [operand.layout for operand in operands]
    kernel = Move(action, layouts, scale * table.layout.itemsize, bound, builder.threads)
    builder.run(kernel, *operands)


def gather(table: Symbol, selection: Selection, rest_is_read: bool = False) -> Symbol:
    def build(builder: Builder, target: Stored) -> None:
        if not table.size:
            builder.fill(target, constant(0, table.dtype, target.shape))
        elif target.size:
            if not rest_is_read:
                builder.picks_from(builder.stored(table))
            _move(builder, "gather", builder.stored(table), selection, target)

    inputs = [*selection.positions.values(), table]
    return computed(build, inputs, (table.dtype, selection.shape))[0]


def scatter(
    table: Symbol, selection: Selection, values: Symbol, how: Combination = "replace"
) -> Symbol:
    """`table` with the selected elements changed by `values`, which broadcast to the selection.

    An element that is selected several times takes its values in row-major order. Halves combine
    in float32 and round once. "largest" is for reals and int64, and keeps a NaN.
    """
    widens = how != "replace" and table.dtype in HALVES
    values = values.to(DataType.FLOAT if widens else table.dtype)
    is_empty = 0 in selection.shape or not table.size

    def gathered(builder: Builder, source: Stored, dtype: DataType) -> Stored:
        elements = builder.temporary(source.dtype, selection.shape)
        _move(builder, "gather", source, selection, elements)
        return builder.stored(elements.to(dtype))

    def build(builder: Builder, target: Stored) -> None:
        if target is table:
            builder.picks_from(target)
        else:
            builder.fill(target, table)
        if is_empty:
            return
        if not widens:
            _move(builder, how, target, selection, builder.stored(values))
            return
        wide = builder.temporary(DataType.FLOAT, table.shape)  # only the selection is ever used
        _move(builder, "replace", wide, selection, gathered(builder, target, wide.dtype))
        _move(builder, how, wide, selection, builder.stored(values))
        _move(builder, "replace", target, selection, gathered(builder, wide, table.dtype))

    # Values that are only replaced are not read, unless they have to be copied.
    unread = how == "replace" and isinstance(table, Stored)
    return Updated(table, build, [*selection.positions.values(), values, *[table] * (not unread)])


def occurrences(positions: Symbol, bound: int) -> Symbol:
    """How often each position below `bound` is named, as int64."""
    nothing, one = constant(0, DataType.INT64, (bound,)), constant(1, DataType.INT64)
    return scatter(nothing, slices((bound,), {0: positions}), one, "add")
