"""An operator is one declaration: a schema, dtype tables, and a body over symbols."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

from .._base.dtypes import PART_OF, DataType
from .._base.errors import MAX_RANK
from . import schema
from .builder import Assignment
from .checks import MOST_AXES, Checks
from .dtype_rules import is_inexact, working_type
from .promotion import OutputRule, Promotion, common, safe_cast, tensors_of
from .schema import KINDS, Parameter, snake_case
from .stored import Argument, ScalarArgument
from .symbols import Symbol
from .tables import COMPUTABLE, Table

if TYPE_CHECKING:
    from typing_extensions import Unpack

# A list that is written gets a symbol for each member, or assignments, which are made in turn.
Results = Symbol | Sequence[Symbol | Sequence[Symbol | Assignment] | None] | None
Body = TypeVar("Body", bound=Callable[..., Results])
# Takes the checks, and the arguments under the vendor's names.
Trace = Callable[[Checks, Mapping[str, Any]], Results]

DECLARED: dict[str, "Operator"] = {}  # by the vendor's name, as far as they have been imported
_PRIVATE_PACKAGE = "aclsim._ops.private."


class Operator:
    """`tables` has, for each parameter, the tables that its dtype must be in. A twin is the
    in-place form of another operator. What `is_private` has no `aclnn` function, and follows
    one set of rules on every chip."""

    def __init__(
        self,
        signature: schema.Schema,
        tables: Mapping[str, Sequence[Table]],
        trace: Trace,
        body: Callable[..., Results],
        options: "Options",
        is_twin: bool = False,
    ) -> None:
        self.vendor_name, self.parameters = signature
        prefix = options.get("prefix", "aclnn")
        self.name, self.c_name = snake_case(signature.name), f"{prefix}{signature.name}"
        self.tables, self.trace = tables, trace
        self.module, self.meaning = body.__module__, " ".join((body.__doc__ or "").split())
        self.is_twin, self.summary = is_twin, "In place: " * is_twin + self.meaning
        self.header = f"{prefix}_{options.get('header', self.name.removeprefix('inplace_'))}.h"
        self.differs = options.get("differs", "")
        self.is_private = self.module.startswith(_PRIVATE_PACKAGE)
        self.is_widened = False
        self.most_axes = options.get("most_axes", MAX_RANK if self.is_private else MOST_AXES)
        self.tiled, self.packed = options.get("tiled", ()), options.get("packed", ())
        self.forms = [
            "required tensor"
            if each.kind == "Tensor" and not each.optional
            else KINDS[each.kind].role
            for each in self.parameters
        ]

    def widened(self) -> "Operator":
        """A private form with the same body, for any rank and any dtype that the engines have."""
        wide = copy(self)
        wide.is_private = wide.is_widened = True
        return wide


class Options(TypedDict, total=False):
    """What a declaration says only where the usual will not do."""

    dtypes_of: Mapping[str, Table | None]  # by parameter; None leaves its dtype unchecked
    inplace: bool | str  # also declare the in-place form; a string spells its first parameter
    header: str  # aclnn_<header>.h
    prefix: str  # of the C name and the header, if it is not aclnn
    differs: str  # how the vendor's meaning differs from PyTorch's
    most_axes: int  # of an input
    tiled: Collection[str]  # the parameters that may be in FRACTAL_NZ
    packed: Collection[str]  # those that may be int4 where they may be int32


def _tables(parameters: Sequence[Parameter], dtypes: Table, options: Options) -> dict[str, Any]:
    usual = dict.fromkeys(("Tensor", "TensorList", "DataType"), dtypes)
    usual |= dict.fromkeys(("Scalar", "ScalarList"), COMPUTABLE)
    own = options.get("dtypes_of", {})
    chosen = {each.name: own.get(each.name, usual.get(each.kind)) for each in parameters}
    return {name: [] if table is None else [table] for name, table in chosen.items()}


def _register(operator: Operator) -> None:
    if DECLARED.setdefault(operator.vendor_name, operator) is not operator:
        raise ValueError(f"{operator.vendor_name} is declared twice")


def _declare(text: str, dtypes: Table, options: Options, trace: Trace, body: Body) -> Body:
    signature = schema.parse(text)
    tables = _tables(signature.parameters, dtypes, options)
    _register(Operator(signature, tables, trace, body, options))
    if spelling := options.get("inplace"):
        first, *middle = [each for each in signature.parameters if each.is_input]
        out = next(each for each in signature.parameters if not each.is_input)
        changed = schema.parse_parameter("Tensor! selfRef" if spelling is True else spelling)
        own = options.get("dtypes_of", {}).get(changed.name) if changed.name != first.name else None
        tables = tables | {changed.name: [own] if own else tables[out.name] + tables[first.name]}

        def in_place(check: Checks, arguments: Mapping[str, Any]) -> Results:
            both = dict.fromkeys((first.name, out.name), arguments[changed.name])
            return trace(check, {**arguments, **both})

        twin = schema.Schema(f"Inplace{signature.name}", (changed, *middle))
        _register(Operator(twin, tables, in_place, body, options, is_twin=True))
    return body


def _call(body: Callable[..., Results], check: Checks, arguments: Mapping[str, Any]) -> Results:
    """A body takes whichever arguments it names."""
    offered = {snake_case(name): value for name, value in arguments.items()} | {"check": check}
    code = body.__code__
    return body(*[offered[name] for name in code.co_varnames[: code.co_argcount]])


def operator(text: str, *, dtypes: Table, **options: "Unpack[Options]") -> Callable[[Body], Body]:
    """Declare an operator whose body gets its arguments as they are, and returns a symbol for each
    output, or None to write nothing."""

    def declare(body: Body) -> Body:
        return _declare(text, dtypes, options, lambda *call: _call(body, *call), body)

    return declare


def pointwise(
    text: str,
    *,
    dtypes: Table,
    promote: Promotion = common,
    into: OutputRule = safe_cast,
    unpromoted: Collection[str] = (),
    **options: "Unpack[Options]",
) -> Callable[[Body], Body]:
    """Declare an operator whose tensors are broadcast and converted to the dtype that `promote`
    finds. Scalars become its working type. Each result is rounded to it once, and `into` judges
    the output's dtype."""
    parameters = schema.parse(text).parameters
    inputs = [each for each in parameters if each.is_input and KINDS[each.kind].role != "attribute"]
    outputs = [each.name for each in parameters if each.is_written]

    def declare(body: Body) -> Body:
        def trace(check: Checks, arguments: Mapping[str, Any]) -> Results:
            given = {each: _members(arguments[each.name]) for each in inputs}
            shape = check.broadcast(*tensors_of([x for members in given.values() for x in members]))
            meeting = {each: given[each] for each in inputs if each.name not in unpromoted}
            # A C double or float has no dtype of the caller's choosing, and so no say.
            voters = [x for each in meeting if KINDS[each.kind].is_pointer for x in meeting[each]]
            dtype = promote(check, voters)
            converted = {
                each.name: _converted(arguments[each.name], each, dtype) for each in meeting
            }
            results = _call(body, check, {**arguments, **converted})
            if results is None:
                return None
            rounded: list[Symbol | None] = []
            listed = [results] if isinstance(results, Symbol) else results
            for name, result in zip(outputs, listed, strict=True):
                assert not isinstance(result, Sequence)
                if result is not None and arguments[name] is not None:
                    result = result.to(_result_type(result, dtype)).broadcast_to(shape)
                    into(check, result.dtype, arguments[name])
                rounded.append(result)
            return rounded

        return _declare(text, dtypes, options, trace, body)

    return declare


def _members(argument: Argument | Sequence[Argument] | None) -> Sequence[Argument]:
    return [argument] if isinstance(argument, Argument) else argument or []


def _converted(argument: Any, parameter: Parameter, dtype: DataType) -> Any:
    if isinstance(argument, tuple):
        return tuple([member.to(dtype) for member in argument])
    if not isinstance(argument, ScalarArgument):
        return argument if argument is None else argument.to(dtype)
    if is_inexact(dtype):
        whole = working_type(dtype)
        return argument.to(whole if parameter.kind == "Scalar" else PART_OF.get(whole, whole))
    return argument.to(dtype) if parameter.kind == "Scalar" else argument


def _result_type(result: Symbol, dtype: DataType) -> DataType:
    if result.dtype is DataType.BOOL or (result.is_complex and dtype not in PART_OF):
        return result.dtype
    return dtype if result.is_complex else PART_OF.get(dtype, dtype)
