"""`aclsim op` runs every operator from its inputs alone, and gives what the two phases give."""

import numpy as np
import pytest

from aclsim._cli import main, npy_files
from aclsim._cli.op_words import flag_of

from ops.sweep.calls import Call, typical_calls, usable_dtypes
from ops.sweep.declarations import swept
from ops.sweep.running import FILLER, run

# Without --full: one operator of each way to take arguments or to size outputs.
SOME = {
    *("Add", "Addmm", "ArgMax", "Bincount", "Cast", "Cat", "Convolution", "Dropout", "EqTensor"),
    *("ForeachAddListV2", "InplaceMul", "LayerNorm", "Nonzero", "NormalFloatFloat", "Sort"),
    *("Unique2", "UpsampleNearest2d"),
}
# The sweeps choose these outputs otherwise than the command does.
GIVEN_SHAPES = {"Arange", "Bincount", "ForeachNorm", "Linspace", "LogSpace", "NormalFloatFloat"}
GIVEN_DTYPES = {
    *("Arange", "Bincount", "BitwiseAndScalar", "BitwiseOrScalar", "BitwiseXorScalar"),
    *("LeftShifts", "MaxPool2dWithIndices", "Randperm"),
}
CUT_TO_THE_DATA = ("MaskedSelect", "Nonzero", "Unique")


def saved(folder, name, array):
    np.save(path := folder / f"{name}.npy", array)
    return str(path)


def words_for(call: Call, folder):
    operator, words = call.operator, []
    for parameter in operator.own_parameters:
        if not parameter.is_input or (value := call.arguments[parameter.name]) is None:
            continue
        flag = flag_of(parameter)
        if parameter.kind == "Tensor":
            words += [flag, saved(folder, parameter.name, value)]
        elif parameter.kind == "TensorList":
            words += [flag, *[saved(folder, f"{flag}{n}", each) for n, each in enumerate(value)]]
        elif parameter.kind == "bool":
            words += [flag] * bool(value)
        elif parameter.kind == "DataType":
            words += [flag, np.dtype(value).name]
        else:
            words += [flag, ",".join(map(str, value)) if np.ndim(value) else str(value)]
    for name, blank in call.outputs.items():
        members = [name]
        if name in operator.stacked:
            members = [f"{name}[{index}]" for index in range(blank.shape[0])]
        shape = ",".join(map(str, blank.shape[name in operator.stacked :]))
        for each in members:
            words += ["--out-shape", f"{each}={shape}"] * (operator.name in GIVEN_SHAPES)
            words += ["--dtype", f"{each}={blank.dtype}"] * (operator.name in GIVEN_DTYPES)
    return words


@pytest.mark.parametrize(
    "operator",
    [
        each if each.name in SOME else pytest.param(each, marks=pytest.mark.full_only)
        for each in swept()
    ],
    ids=str,
)
def test_the_command(operator, tmp_path):
    (call,) = typical_calls(operator, usable_dtypes(operator)[0])
    wanted = [
        member
        for name, array in zip(call.outputs, run(call), strict=True)
        for member in (array if name in operator.stacked else [array])
    ]
    paths = [str(tmp_path / f"result {index}.npy") for index in range(len(wanted))]
    outputs = [word for path in paths for word in ("-o", path)]
    assert main(["op", operator.name, *words_for(call, tmp_path), *outputs]) == 0, str(call)
    for path, expected in zip(paths, wanted, strict=True):
        actual = npy_files.read(path)
        if set(expected.tobytes()) == {FILLER}:  # the call leaves this output alone
            continue
        if operator.name.startswith(CUT_TO_THE_DATA) and 0 < actual.size < expected.size:
            expected = expected.reshape(-1)[: actual.size].reshape(actual.shape)
        assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape), str(call)
        assert actual.tobytes() == expected.tobytes(), str(call)
