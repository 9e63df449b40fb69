"""From symbols to kernels: what is put in memory, where, and in which order."""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from .._base.dtypes import DataType
from .._base.layout import Shape, dense, layout
from .._kernels.pointwise.pointwise import MAX_OPERANDS, Pointwise
from .._kernels.runtime.program import Kernel
from .formula import Formula, formula_of, is_fused, sources_first
from .plan import Overlap
from .stored import Place, Produced, Stored, Updated, Viewed, Within
from .symbols import Applied, Converted, Reshaped, Symbol

# A result that is repeated this often is computed once, in the workspace, and copied.
_LEAST_REPEATS = 16


class KernelCall(NamedTuple):
    kernel: Kernel
    places: list[Place]
    starts: list[int]  # of the kernel's operands in those places, in bytes


class Assignment(NamedTuple):
    target: Stored
    value: Symbol


class Builder:
    def __init__(self, isa: str, threads: int) -> None:
        self.isa, self.threads = isa, threads
        self.steps: list[KernelCall] = []
        self.moving_steps = 0  # those that compute nothing from a tensor
        self.operands_read: set[int] = set()
        self.operands_picked: set[int] = set()  # of which only some elements are used
        self._stored: dict[Symbol, Stored] = {}
        self._targets: dict[Symbol, Stored] = {}  # outputs that an engine writes itself

    def temporary(self, dtype: DataType, shape: Shape) -> Stored:
        view = dense(dtype, shape)
        if view.flaw:
            raise OverflowError(f"a temporary of shape {shape}")
        return Stored(Place(size=view.nbytes), view)

    def run(self, kernel: Kernel, *operands: Stored, starts: Sequence[int] = ()) -> None:
        """Add a kernel, with its scratch if it takes any. `starts` moves each operand by bytes."""
        places = [operand.place for operand in operands]
        if kernel.scratch_bytes:
            places.append(Place(size=kernel.scratch_bytes))
        moved = [*starts, *[0] * (len(places) - len(starts))]
        for index, place in enumerate(places):
            if isinstance(place, Within):
                places[index], moved[index] = place.whole, moved[index] + place.start
        self.steps.append(KernelCall(kernel, places, moved))

    def picks_from(self, tensor: Stored) -> None:
        """Say that only some of its elements are used, so that no finding counts on the others."""
        if tensor.place.operand is not None:
            self.operands_picked.add(tensor.place.operand)

    def fill(self, target: Stored, value: Symbol) -> None:
        """For an engine: give its target, or a part of it, a value of that shape."""
        if target.size:
            self._assign([_without_reshapes(Assignment(target, value))])

    def stored(self, symbol: Symbol) -> Stored:
        """Where a kernel can read the symbol. If it is not in memory yet, it is put there now."""
        if isinstance(symbol, Stored):
            if symbol.place.operand is not None:
                self.operands_read.add(symbol.place.operand)
            return symbol
        if symbol not in self._stored:
            if isinstance(symbol, Produced):
                self._produce(symbol)
            elif isinstance(symbol, Viewed):
                source = self.stored(symbol.sources[0])
                self._stored[symbol] = symbol.view(source)
                if symbol.picks:
                    self.picks_from(source)
            elif isinstance(symbol, Reshaped):
                source = self.stored(symbol.sources[0])
                view = source.viewed_as(symbol.shape)
                self._stored[symbol] = self._copied(source, symbol.shape) if view is None else view
            else:
                self._stored[symbol] = self._evaluated([symbol], symbol.shape)[0]
        return self._stored[symbol]

    def contiguous(self, symbol: Symbol) -> Stored:
        """As `stored`, for a kernel that takes no strides."""
        stored = self.stored(symbol)
        return stored if stored.layout.contiguous else self._copied(stored, symbol.shape)

    @contextmanager
    def dense_for(self, target: Stored) -> Iterator[Stored]:
        """Where a kernel that takes no strides can write a target."""
        dense = target if target.layout.contiguous else self.temporary(target.dtype, target.shape)
        yield dense
        if dense is not target:
            self.fill(target, dense)

    def formula(self, results: Sequence[Symbol], shape: Shape) -> tuple[Formula, list[Stored]]:
        """The pointwise steps that end in `results`, and their inputs, broadcast to `shape`."""
        formula, leaves = formula_of(results)
        return formula, [self.stored(leaf).spread_to(shape) for leaf in leaves]

    def _produce(self, symbol: Produced) -> None:
        for result in symbol.results:
            self._stored[result] = (
                self._targets[result]
                if result in self._targets
                else self.temporary(result.dtype, result.shape)
            )
        symbol.build(self, *[self._stored[result] for result in symbol.results])

    def _copied(self, value: Symbol, shape: Shape) -> Stored:
        target = self.temporary(value.dtype, value.shape)
        if value.size:
            self._assign([Assignment(target, value)])
        return Stored(target.place, dense(value.dtype, shape))

    def _evaluated(self, values: Sequence[Symbol], shape: Shape) -> list[Stored]:
        """In the workspace. A value that is only repeated along an axis is stored once."""
        formula, inputs = self.formula(values, shape)
        distinct = _distinct_shape(inputs, shape)
        results = [self.temporary(value.dtype, distinct) for value in values]
        if math.prod(shape):
            self._map(formula, _cut_to(distinct, inputs) + results)
        return [result.spread_to(shape) for result in results]

    def _assign(self, group: Sequence[Assignment], in_place: bool = False) -> None:
        targets, values = [each.target for each in group], [each.value for each in group]
        shape = targets[0].shape
        formula, inputs = self.formula(values, shape)
        distinct = math.prod(_distinct_shape(inputs, shape))
        if formula.steps and 1 < distinct <= math.prod(shape) // _LEAST_REPEATS:
            for target, result in zip(targets, self._evaluated(values, shape), strict=True):
                self._assign([Assignment(target, result)])
        else:
            self._map(formula, inputs + targets, in_place)

    def _map(self, formula: Formula, operands: list[Stored], in_place: bool = False) -> None:
        first = operands[len(formula.inputs)]
        in_order = first.layout.overlaps_itself is not False
        if in_order:
            operands = _cut_to(_distinct_shape(operands, first.shape), operands)
        layouts = [operand.layout for operand in operands]
        is_copy = not formula.steps and len({each.dtype for each in layouts}) == 1
        self.moving_steps += is_copy or all(map(_is_scalar, operands[: len(formula.inputs)]))
        self.run(Pointwise(formula, layouts, self.isa, self.threads, in_place, in_order), *operands)

    def write(
        self, assignments: Sequence[Assignment], overlap: Overlap, changed: Collection[int] = ()
    ) -> Overlap:
        """Plan the outputs, and return the most overlap that the plan is right for. The `changed`
        operands are inputs too, so they overlap themselves exactly.

        Where memory is shared in any way that a kernel could trip over, all input is read before
        any output is written, and outputs are written in turn, each in row-major order.
        """
        assignments = [_without_reshapes(each) for each in assignments if each.target.size]
        if any(each.target.layout.overlaps_itself is not False for each in assignments):
            overlap = Overlap.PARTIAL
        if overlap is Overlap.NONE:
            for target, value in assignments:
                if isinstance(value, Produced) and target.place.operand not in changed:
                    self._targets.setdefault(value, target)
        if changed:
            overlap = max(overlap, Overlap.EXACT)
        for symbol in sources_first([each.value for each in assignments], lambda _: True):
            if not is_fused(symbol):
                self.stored(symbol)
        rest = [each for each in assignments if self._targets.get(each.value) is not each.target]

        reorders = any(self._reorders_an_operand(each.value) for each in rest)
        if overlap is Overlap.NONE and (len(assignments) > 1 or self._targets or reorders):
            for group in _grouped(rest):
                self._assign(group)
            return Overlap.NONE
        if overlap is not Overlap.PARTIAL and _fit_one_pass(rest) and not reorders:
            self._assign(rest, in_place=overlap is Overlap.EXACT)
            return Overlap.NONE if self._targets else Overlap.EXACT
        for staged in [Assignment(target, self._detached(value)) for target, value in rest]:
            self._assign([staged])
        return Overlap.NONE if self._targets else Overlap.PARTIAL

    def write_in_turns(
        self, turns: Sequence[Sequence[Assignment]], overlap: Overlap, changed: Collection[int]
    ) -> Overlap:
        """As `write`, one turn after another, so that a list in place needs no workspace."""
        if len(turns) == 1 or overlap is Overlap.PARTIAL:
            return self.write([each for turn in turns for each in turn], overlap, changed)
        return min([Overlap.EXACT, *[self.write(turn, overlap, changed) for turn in turns]])

    def _reorders_an_operand(self, value: Symbol) -> bool:
        leaves = [leaf for leaf in sources_first([value], is_fused) if not is_fused(leaf)]
        places = [self.stored(leaf).place for leaf in leaves]
        return any(isinstance(place, Within) and place.operand is not None for place in places)

    def _detached(self, value: Symbol) -> Symbol:
        """The value in a form that no longer depends on any operand's memory."""
        leaves = [self.stored(leaf) for leaf in formula_of([value])[1]]
        if all(leaf.place.operand is None for leaf in leaves):
            return value
        return self._evaluated([value], value.shape)[0]


def updates_in_place(assignments: Sequence[Assignment]) -> bool:
    """Whether all that a call does is to change some elements of a tensor where they lie."""
    if len(assignments) != 1:
        return False
    [(target, value)] = assignments
    return isinstance(value, Updated) and value.base is target


def _is_scalar(stored: Stored) -> bool:
    place = stored.place
    return place.operand is None and not isinstance(place, Within) and not place.size


def _without_reshapes(assignment: Assignment) -> Assignment:
    """Reshape the target in place of the value where that can be done, and cast the value."""
    target, value = assignment
    while isinstance(value, Reshaped):
        view = target.viewed_as(value.sources[0].shape)
        if view is None:
            break
        target, value = view, value.sources[0]
    return Assignment(target, value.to(target.dtype))


def _grouped(assignments: Sequence[Assignment]) -> list[list[Assignment]]:
    """Outputs of one shape share a tile program, and so the steps that they have in common."""
    leaves = frozenset().union(*[each.value.leaves for each in assignments])
    shapes = {each.target.shape for each in assignments}
    if len(shapes) == 1 and len(leaves) + len(assignments) <= MAX_OPERANDS:
        return [list(assignments)]
    return [[each] for each in assignments]


def _fit_one_pass(assignments: Sequence[Assignment]) -> bool:
    """Whether one tile program can write them all over its own inputs."""
    are_computed = all(isinstance(each.value, (Applied, Converted)) for each in assignments)
    return len(assignments) == 1 or (are_computed and len(_grouped(assignments)) == 1)


def _distinct_shape(operands: list[Stored], shape: Shape) -> Shape:
    """With extent 1 on each axis along which no operand moves."""
    moving = {axis for x in operands for axis, stride in enumerate(x.layout.byte_strides) if stride}
    return tuple([n if axis in moving else 1 for axis, n in enumerate(shape)])


def _cut_to(shape: Shape, operands: list[Stored]) -> list[Stored]:
    return [Stored(x.place, layout(x.dtype, shape, x.layout.strides)) for x in operands]
