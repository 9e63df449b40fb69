"""`aclsim op`: one operator from .npy files to .npy files, as golden outputs for a card."""

import math
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import Any

from numpy.typing import NDArray

from .. import _api as aclsim
from .._base.dtypes import INTS, DataType, data_type
from .._base.errors import AclError, Status, brief, integers
from .._base.layout import Layout
from .._config.socs import SOCS, Soc
from .._custom.declaring import StandIn
from .._custom.running import plans_of_stand_in
from .._kernels.runtime.binding import PlannedCall
from .._planning.calls import plans_of
from .._planning.declarations import Operator
from .._planning.dtype_rules import is_inexact
from .._planning.inference import Inference, Output
from .._planning.schema import Parameter, python_name
from .._planning.tracing import Arguments
from .._runtime.buffer import region_of
from .._runtime.stream import stream_or_default
from .._tensor.arguments import sorter_of
from . import npy_files, op_words
from .op_outputs import NEED_A_SHAPE, USUAL_OUTPUTS
from .op_words import flag_of, is_result_dtype, loosely, spelled


def _mistake(operator: Operator, text: str) -> AclError:
    name = spelled(operator.name)
    return AclError(Status.INVALID, f"{name} {text}. See `aclsim op {name} --help`.")


def _members(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _share_out(words: list[str], parameters: list[Parameter]) -> dict[str, Any]:
    """Takes out one word for each tensor, and an equal part of the rest for each list."""
    lists = sum(each.kind == "TensorList" for each in parameters)
    share = max(len(words) - len(parameters) + lists, 0) // max(lists, 1)
    shares: dict[str, Any] = {}
    for each in parameters:
        taken = [words.pop(0) for _ in words[: share if each.kind == "TensorList" else 1]]
        shares[each.name] = None if not taken else taken if each.kind == "TensorList" else taken[0]
    return shares


def _inputs(operator: Operator, files: list[str], named: dict[str, Any]) -> dict[str, Any]:
    """With each file's array on the device."""
    parameters = [each for each in operator.parameters if each.name in named]
    unnamed = [each for each in parameters if named[each.name] is None and not each.optional]
    values = named | _share_out(files, [each for each in unnamed if "Tensor" in each.kind])
    if files:
        raise _mistake(operator, f"has no input left for {brief(files[0])}")
    if missing := [flag_of(each) for each in unnamed if values[each.name] is None]:
        raise _mistake(operator, f"needs {', '.join(missing)}")
    for each in parameters:
        if "Tensor" in each.kind and values[each.name] is not None:
            tensors = [*map(_uploaded, _members(values[each.name]))]
            values[each.name] = tensors if each.kind == "TensorList" else tensors[0]
    return values


def _with_real_scalars(operator: Operator, values: dict[str, Any]) -> dict[str, Any]:
    """A Foreach operator refuses the integer 2 beside floats, though nobody types 2.0."""
    first = _members(values[operator.parameters[0].name])
    if not first or not is_inexact(data_type("dtype", first[0].dtype)):
        return values

    def real(number: Any) -> Any:
        return float(number) if type(number) is int and abs(number) < 2**64 else number

    scalars = {
        each.name: values[each.name] for each in operator.parameters if "Scalar" in each.kind
    }
    return values | {
        name: [*map(real, value)] if isinstance(value, list) else real(value)
        for name, value in scalars.items()
    }


def _uploaded(path: str) -> aclsim.Tensor:
    array = npy_files.read(path)
    data_type(f"the dtype of {brief(path)}", array.dtype)
    return aclsim.asarray(array)


def _placeholders(operator: Operator, values: dict[str, Any], count: int) -> dict[str, Any]:
    """For the outputs. `count` files decide the length of a list, and which optional ones exist."""
    outputs = [each for each in operator.parameters if not each.is_input]
    changed = [each for each in operator.parameters if each.is_input and each.is_written]
    left = count - sum(len(_members(values[each.name])) for each in changed)
    shares, blank = _share_out([""] * left, outputs), aclsim.empty(0)
    return {
        each.name: (
            None
            if each.optional and shares[each.name] is None
            else [blank] * len(_members(shares[each.name]))
            if each.kind == "TensorList"
            else blank
        )
        for each in outputs
    }


def _by_output(
    flag: str, words: list[str], names: list[str], read: Callable[[str], Any]
) -> dict[str, Any]:
    """Of options such as `--dtype int32` for the first output and `--dtype indices=int32`."""
    found = {}
    for word in words:
        name, _, value = word.rpartition("=")
        chosen = [each for each in names if loosely(each) == loosely(name) or not name]
        if not chosen:
            fix = f"Name one of {', '.join(map(spelled, names))}" if names else "Leave it out"
            raise AclError(Status.INVALID, f"{flag} is {brief(word)}, for no output. {fix}.")
        found[chosen[0]] = read(value)
    return found


def _result_dtype(operator: Operator, values: dict[str, Any], options: Namespace) -> DataType:
    """For the parameter of that name. Sums and products of integers are int64, as in PyTorch."""
    if plain := [word for word in options.dtype if "=" not in word]:
        return data_type("--dtype", plain[-1])
    tensors = [
        x for each in values.values() for x in _members(each) if isinstance(x, aclsim.Tensor)
    ]
    if operator.vendor_name == "Cast" or not tensors:
        raise _mistake(operator, "needs --dtype")
    dtype = data_type("dtype", tensors[0].dtype)
    return DataType.INT64 if dtype in (*INTS, DataType.BOOL) else dtype


def _sorted(operator: Operator, values: dict[str, Any]) -> Any:
    return sorter_of(operator).sort(tuple([values[each.name] for each in operator.parameters]))


def _output_layouts(
    operator: Operator, soc: Soc, values: dict[str, Any], options: Namespace
) -> list[Layout]:
    operands, attributes, scalars = _sorted(operator, values)
    layouts = [each.layout for each in operands]
    tensors = Arguments(operator, attributes, layouts).tensors
    names = {at: python_name(x.name) for at, (each, x) in enumerate(tensors) if not each.is_input}
    has_dtype = any(map(is_result_dtype, operator.parameters))
    dtypes = _by_output(
        "--dtype",
        [word for word in options.dtype if "=" in word or not has_dtype],
        list(names.values()),
        lambda word: data_type("--dtype", word),
    )
    shapes = _by_output(
        "--out-shape",
        options.out_shape,
        list(names.values()),
        lambda word: integers("--out-shape", op_words.shape_from(word), 0),
    )
    outputs = {at: Output(dtypes.get(name), shapes.get(name)) for at, name in names.items()}
    if operator.vendor_name in NEED_A_SHAPE and not shapes:
        raise _mistake(operator, "needs --out-shape")
    if (rule := USUAL_OUTPUTS.get(operator.vendor_name)) and not isinstance(operator, StandIn):
        pairs = zip(outputs[max(outputs)], rule(values), strict=True)
        choices: list[Any] = [usual if given is None else given for given, usual in pairs]
        outputs[max(outputs)] = Output(*choices)
    inference = Inference(operator, soc, attributes, scalars, layouts, outputs)
    try:
        return list(inference.layouts(values["dtype"] if has_dtype else None).values())
    except AclError as error:
        hint = " --dtype and --out-shape describe the outputs." * inference.blames_an_output(error)
        raise AclError(error.code, f"{error}{hint}") from None


def _run(operator: Operator, values: dict[str, Any]) -> PlannedCall:
    plans = plans_of_stand_in(operator) if isinstance(operator, StandIn) else plans_of(operator)
    call = plans.prepare(*_sorted(operator, values))
    workspace = aclsim.malloc(call.workspace) if call.workspace else None
    region = None if workspace is None else region_of(workspace)
    call.launch(operator.name, region, call.workspace, stream_or_default(None))
    try:
        aclsim.synchronize()
    except AclError as error:  # a stand-in's traceback is on standard error already
        raise AclError(error.code, str(error).partition("\n")[0]) from None
    return call


def _results(
    operator: Operator, values: dict[str, Any], call: PlannedCall
) -> dict[str, NDArray[Any]]:
    """By name. An output whose shape depends on the data is cut to it."""
    plan, late = call.plan, {}
    if call.late_shape is not None:
        late[plan.late_position] = call.late_shape
        if plan.counted_position >= 0:
            late[plan.counted_position] = (call.late_shape[plan.late_shape.index(-1)],)
    tensors = [
        (each, tensor)
        for each in operator.parameters
        if "Tensor" in each.kind
        for tensor in _members(values[each.name])
    ]
    results = {}
    for position, (parameter, tensor) in enumerate(tensors):
        if parameter.is_written:
            shape = late.get(position, tensor.shape)
            array = tensor.numpy().reshape(-1)[: math.prod(shape)].reshape(shape)
            results[spelled(plan.operand_names[position])] = array
    return results


def _apply(operator: Operator, soc: Soc, options: Namespace, named: dict[str, Any]) -> None:
    if not options.output:
        raise _mistake(operator, "needs -o OUT.npy")
    values = _inputs(operator, options.files, named)
    if operator.vendor_name.startswith("Foreach") and not isinstance(operator, StandIn):
        values = _with_real_scalars(operator, values)
    if any(map(is_result_dtype, operator.parameters)):
        values["dtype"] = _result_dtype(operator, values, options)
    blanks = _placeholders(operator, values, len(options.output))
    layouts = iter(_output_layouts(operator, soc, values | blanks, options))
    for name, blank in blanks.items():
        views = [next(layouts) for _ in _members(blank)]
        made = [aclsim.zeros(view.shape, view.dtype) for view in views]
        values[name] = made if isinstance(blank, list) else made[0] if made else None
    results = _results(operator, values, _run(operator, values))
    if len(options.output) > len(results):
        raise _mistake(operator, f"has no output left for {brief(options.output[len(results)])}")
    npy_files.write(options.output, list(results.values())[: len(options.output)])
    if unsaved := list(results)[len(options.output) :]:
        print(f"aclsim op: not saved, for want of -o: {', '.join(unsaved)}", file=sys.stderr)


def _list(operators: list[Operator], soc: Soc) -> None:
    try:
        for each in operators:
            print(f"{spelled(each.name)}  {'; '.join(op_words.dtypes_by_parameters(each, soc))}")
        sys.stdout.flush()
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _soc(name: str | None) -> Soc:
    with aclsim.configure(soc=name or aclsim.settings().soc):
        return SOCS[aclsim.settings().soc]


def main(arguments: Namespace) -> int:
    general = op_words.general_options(arguments.words)
    catalogue = op_words.Catalogue(general.custom)
    if general.list is not None:
        word = general.list or general.operator or ""
        _list(catalogue.matching(word) or [catalogue.named(word)], _soc(general.soc))
        return 0
    operator = catalogue.named(general.operator)
    options, named = op_words.operator_options(operator, _soc(general.soc), arguments.words)
    if options.custom != general.custom:
        raise _mistake(operator, "needs --custom spelled in full")
    soc = _soc(options.soc)  # which may have been shortened
    with aclsim.configure(soc=soc.name):
        _apply(operator, soc, options, named)
    return 0
