"""Every operator refuses what it should, with the vendor's status and the argument's name."""

import re

import numpy as np
from support import refused, take

import aclsim
from aclsim._base.dtypes import DataType, data_type, numpy_dtype

from ops.sweep import calls, placing, through_c
from ops.sweep.calls import first_member, pairs, some_dtypes, typical_calls, with_first_member
from ops.sweep.declarations import EVERY_DTYPE, FAMILY_SOCS
from ops.sweep.running import on_device, phase_one, phase_two, refusal, run
from ops.sweep.selection import every_operator

COMPLEX32 = numpy_dtype(DataType.COMPLEX32)


def names(message, name):
    return re.search(rf"\b{name}\b", str(message))


def retyped(parameter, value, dtype):
    if parameter.kind == "DataType":
        return dtype
    if parameter.kind == "Scalar":
        return np.ones((), dtype)[()]
    if parameter.kind == "ScalarList":
        return with_first_member(value, np.ones((), dtype)[()])
    return with_first_member(value, aclsim.empty(first_member(value).shape, dtype))


@every_operator()
def test_dtype_tables_hold_on_each_soc(operator, full):
    shape = (2, 3) if operator.is_pointwise else None
    for soc in FAMILY_SOCS if full else operator.socs_that_differ():
        table = operator.table(operator.lead, soc)
        if not table:  # the chip lacks the operator
            [call] = typical_calls(operator, calls.usable_dtypes(operator)[0], shape)
            with aclsim.configure(soc=soc):
                assert refusal(call).code == 161002
            continue
        usable = [
            dtype
            for dtype in some_dtypes(operator, soc, full)
            if dtype in table and any(calls.accepted_calls(operator, dtype, shape, soc))
        ]
        usable = usable or [
            dtype for dtype in table if any(calls.accepted_calls(operator, dtype, shape, soc))
        ]
        for dtype in usable:
            [call] = typical_calls(operator, dtype, shape, soc)
            arguments = on_device(call)
            with aclsim.configure(soc=soc):
                phase_one(operator, arguments)
        for parameter in filter(operator.has_table, operator.parameters):
            outside = set(EVERY_DTYPE) - set(operator.table(parameter, soc))
            outside |= {COMPLEX32} if "Scalar" not in parameter.kind else set()
            apart = {numpy_dtype(data_type("dtype", each)) for each in operator.tested_apart}
            for dtype in outside - apart:
                value = retyped(parameter, arguments[parameter.name], dtype)
                with aclsim.configure(soc=soc):
                    error = refusal(call, arguments | {parameter.name: value})
                why = f"{parameter.name} of {dtype} on {soc}: {error}"
                assert error.code == 161002 and names(error, parameter.python_name), why


@every_operator()
def test_null_arguments(operator, context):
    [call] = typical_calls(operator, calls.usable_dtypes(operator)[0])
    required = [each for each in operator.parameters if each.is_pointer and not each.optional]
    assert required
    for parameter in required:
        arguments = on_device(call) | {parameter.name: None}
        error = refusal(call, arguments)
        assert error.code == 161001 and names(error, parameter.python_name), error
        assert through_c.status_of(operator, arguments, aclsim.malloc) == 161001, parameter.name
        assert names(through_c.recent_error(), parameter.name)


@every_operator()
def test_the_c_symbols_give_the_same_bits(operator, context, full):
    for dtype in some_dtypes(operator, "C", full):
        for call in typical_calls(operator, dtype, most=None if full else 2):
            arguments = on_device(call)
            status = through_c.status_of(operator, arguments, aclsim.malloc)
            assert status == 0, f"{call}: {through_c.recent_error()}"
            results = [arguments[name].numpy() for name in call.outputs]
            call.assert_same_bits(results, run(call), "from C")


@every_operator(lambda operator: not operator.is_in_place)
def test_an_output_of_the_wrong_shape(operator):
    [call] = typical_calls(operator, calls.usable_dtypes(operator)[0])
    for parameter, expected in zip(operator.outputs, call.expected, strict=True):
        blank = call.outputs[parameter.name]
        wrong = [] if operator.reference.fills_output else [(2, *blank.shape)]
        change = -1 if operator.reference.roomy_outputs else 1
        wrong += [(*blank.shape[:-1], blank.shape[-1] + change)] if blank.shape else []
        for shape in wrong * (not expected.unspecified.all()):
            error = refusal(call.changed(**{parameter.name: blank._replace(shape=shape)}))
            assert error.code == operator.reference.shape_status, error
            assert names(error, parameter.python_name), error


@every_operator(pairs)
def test_a_short_workspace(operator, found):
    """An output that partly overlaps an input makes any operator need one."""
    [call] = typical_calls(operator, calls.usable_dtypes(operator)[0])
    source, target = pairs(operator)[0]
    read, write = placing.sharing_bytes(
        first_member(call.arguments[source.name]), call.outputs[target.name]
    )
    arguments, before = on_device(call), write.numpy().tobytes()
    arguments |= {source.name: with_first_member(arguments[source.name], read), target.name: write}
    size, executor = phase_one(operator, arguments)
    assert size > 0, call
    with refused(161002, "workspace", str(size)):
        phase_two(operator, aclsim.malloc(size - 1), size - 1, executor)
    assert "workspace-too-small" in take(found)
    assert write.numpy().tobytes() == before
