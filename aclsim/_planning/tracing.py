"""One plan: the shared checks, the declaration's body, and the program that it comes to."""

from collections.abc import Iterator, Sequence
from typing import Any

from .._base.dtypes import DataType, Format
from .._base.layout import Layout, dense
from .._kernels.runtime.binding import PICK, READ, SCALAR_BYTES, WRITE
from .._kernels.runtime.program import Program
from . import workspace
from .builder import Assignment, Builder, updates_in_place
from .checks import Checks
from .declarations import Operator
from .plan import ALIGNMENT, Overlap, Plan, PlannedOperand
from .schema import KINDS, Parameter, python_name
from .stored import Argument, Place, ScalarArgument
from .symbols import Symbol
from .tables import COMPUTABLE, on_soc


class Arguments:
    """A call's arguments as a body sees them.

    `attributes` has an entry for each parameter but a required tensor: whether an optional tensor
    is there, the length of a list of tensors, the dtype of each scalar, or else the value.
    """

    def __init__(self, operator: Operator, attributes: Sequence[Any], layouts: Sequence[Layout]):
        self.by_name: dict[str, Any] = {}
        self.tensors: list[tuple[Parameter, Argument]] = []
        self.scalars: list[ScalarArgument] = []
        facts, views = iter(attributes), iter(layouts)
        for parameter in operator.parameters:
            role = KINDS[parameter.kind].role
            fact: Any = True if role == "tensor" and not parameter.optional else next(facts)
            if fact is not None and role == "tensor":
                fact = self._tensor(parameter, parameter.name, views)
            elif fact is not None and role == "tensors":
                names = [f"{parameter.name}[{index}]" for index in range(fact)]
                fact = tuple([self._tensor(parameter, name, views) for name in names])
            elif fact is not None and role == "scalar":
                fact = self._scalar(parameter.name, fact)
            elif fact is not None and role == "scalars":
                names = [f"{parameter.name}[{index}]" for index in range(len(fact))]
                fact = tuple(map(self._scalar, names, fact))
            self.by_name[parameter.name] = fact
        self.written = [parameter.is_written for parameter, _ in self.tensors]

    def _scalar(self, name: str, dtype: DataType) -> ScalarArgument:
        place = Place(offset=SCALAR_BYTES * len(self.scalars))
        self.scalars.append(ScalarArgument(name, place, dense(dtype, ())))
        return self.scalars[-1]

    def _tensor(self, parameter: Parameter, name: str, views: Iterator[Layout]) -> Argument:
        argument = Argument(name, Place(operand=len(self.tensors)), next(views))
        self.tensors.append((parameter, argument))
        return argument


def _check_descriptors(operator: Operator, check: Checks, arguments: Arguments) -> None:
    for _, tensor in arguments.tensors:
        check.valid_layout(tensor)
    for parameter in operator.parameters:
        value = arguments.by_name[parameter.name]
        for table in operator.tables[parameter.name] if value is not None else ():
            if parameter.kind == "DataType":
                check.dtype_in(table, parameter.name, value)
            else:
                for member in value if isinstance(value, tuple) else [value]:
                    is_packed = member.dtype is DataType.INT4 and parameter.name in operator.packed
                    if not is_packed or DataType.INT32 not in on_soc(table, check.soc):
                        check.dtype_in(table, member, member.dtype)
    for parameter, tensor in arguments.tensors:
        if parameter.name not in operator.tiled or tensor.layout.format is not Format.FRACTAL_NZ:
            check.plain_format(tensor)
        if parameter.is_input:
            check.rank_at_most(tensor, operator.most_axes)


def _turns(operator: Operator, check: Checks, arguments: Arguments) -> list[list[Assignment]]:
    """What is written: all the symbols together, and then each of the body's own assignments."""
    check.outputs = [tensor for parameter, tensor in arguments.tensors if parameter.is_written]
    results = operator.trace(check, arguments.by_name)
    if results is None:
        return [[]]
    outputs = [each.name for each in operator.parameters if each.is_written]
    assignments, later = [], []
    for name, result in zip(
        outputs, [results] if isinstance(results, Symbol) else results, strict=True
    ):
        given = arguments.by_name[name]
        if given is None or result is None:
            continue
        if isinstance(result, Assignment):
            assignments.append(result)
            continue
        pairs = [(given, result)] if isinstance(result, Symbol) else zip(given, result, strict=True)
        for out, value in pairs:
            if isinstance(value, Assignment):
                later.append([value])
                continue
            check.shape_is(out, value.shape, "that of the result")
            if out.size and not operator.tables[name]:
                check.dtype_in(COMPUTABLE | {value.dtype}, out, out.dtype)
            assignments.append(Assignment(out, value))
    return [assignments, *later]


def traced(operator: Operator, check: Checks, arguments: Arguments) -> list[list[Assignment]]:
    """Makes every check of the declaration's, and no kernel."""
    _check_descriptors(operator, check, arguments)
    return _turns(operator, check, arguments)


def plan(
    operator: Operator,
    check: Checks,
    arguments: Arguments,
    overlap: Overlap,
    isa: str,
    threads: int,
) -> Plan:
    """Reads descriptors, never data. The only place that sizes a workspace."""
    turns = traced(operator, check, arguments)
    assignments = [each for turn in turns for each in turn]
    builder = Builder(isa, threads)
    changed = {
        position
        for position, (parameter, _) in enumerate(arguments.tensors)
        if parameter.is_input and parameter.is_written and not updates_in_place(assignments)
    }
    made = Plan()
    try:
        made.tolerates = builder.write_in_turns(turns, overlap, changed)
        scratch = workspace.lay_out(builder.steps)
    except OverflowError:
        _, largest = max(arguments.tensors, key=lambda each: each[1].size)
        raise check.bad_value(
            f"{check.name(largest)} has shape {check.shape(largest.shape)}, which needs more "
            "workspace than any memory holds. Use a smaller tensor."
        ) from None

    written = {each.target.place.operand for each in assignments if each.target.size}
    made.operands = []
    for position, (_, tensor) in enumerate(arguments.tensors):
        mode = READ * (position in builder.operands_read) | WRITE * (position in written)
        # A card's products take a transposed matrix as it lies, and so never look at its storage.
        is_factor = operator.tiled and tensor.ndim >= 2 and tensor.layout.is_whole_matrices
        if mode & READ and not is_factor:
            check.within_storage(tensor)
        if mode and tensor.size:
            mode |= PICK * (position in builder.operands_picked)
            name = python_name(tensor.name)
            touched = check.touched.get(position, tensor.layout)
            made.operands.append(PlannedOperand(position, name, tensor.name, touched, mode))
    made.name, made.c_name = operator.name, operator.c_name
    made.operand_names = [python_name(tensor.name) for _, tensor in arguments.tensors]
    outputs = [each for each in made.operands if each.mode & WRITE]
    made.conditions = check.conditions
    made.scalar_dtypes = [each.dtype for each in arguments.scalars]
    made.moves_only = builder.moving_steps == len(builder.steps)
    made.late_position, made.late_shape = check.late_position, check.late_shape
    made.counted_position = check.counted_position
    made.tiled_shape = check.tiled_shape
    made.output_bytes = sum(each.layout.nbytes for each in outputs)
    made.scratch, made.workspace = scratch, scratch and scratch + ALIGNMENT
    made.program = _program(builder, made.operands, bool(arguments.scalars))
    made.stand_in = None
    return made


def _program(builder: Builder, operands: Sequence[PlannedOperand], has_scalars: bool) -> Program:
    addresses = {operand.position: index for index, operand in enumerate(operands)}

    def address(place: Place, start: int) -> tuple[int, int]:
        if place.operand is not None:
            return addresses[place.operand], start
        return len(operands) + (has_scalars and place.size > 0), place.offset + start

    return Program(
        [(step.kernel, [*map(address, step.places, step.starts)]) for step in builder.steps]
    )
