"""Spoils sample calls of every operator and makes them from C: `fuzz_operators.py SEED CALLS`.

Each operator gets CALLS calls, in which up to three arguments are replaced by anything. Its name is
printed first, so that a crash has a culprit.
"""

import ctypes
import math
import random
import sys
from collections import Counter
from pathlib import Path

import numpy as np

import aclsim
from aclsim._base.dtypes import DataType, Format
from aclsim._base.errors import Status
from aclsim._base.layout import row_major

sys.path.insert(0, str(Path(__file__).parents[1]))
from ops.sweep import through_c
from ops.sweep.calls import some_dtypes, typical_calls
from ops.sweep.declarations import EVERY_DTYPE, declared
from ops.sweep.running import on_device, own_sample

# The internal codes stand for an exception that nothing was written to expect.
KERNEL_FAULT = 507015
EXPECTED = {0, KERNEL_FAULT, *Status} - {Status.INTERNAL, Status.INNER}
INTEGERS = [0, 1, -1, 2, 3, -4, 64, 400, 2**31 - 1, -(2**31), 2**62, 2**63 - 1, -(2**63)]
FLOATS = [0.0, -0.0, 0.5, -1.0, 1e-320, 1e30, -1e308, math.inf, -math.inf, math.nan]

seed, calls = map(int, sys.argv[1:])
rng = random.Random(seed)
assert aclsim.acl.rt.set_device(0) == 0
ARENA = aclsim.asarray(np.frombuffer(rng.randbytes(1 << 16), "u1"))


def dtype_number():
    return rng.choice([*DataType, 5, 1000] if rng.random() < 0.2 else range(13))


def spoiled_tensor(tensor, others):
    view = through_c.described(tensor)._replace(
        address=ARENA.address + (1 << 15), storage=(1 << 14,)
    )
    shape = tuple(rng.choice([0, 1, 1, 2, 3]) for _ in range(rng.choice([0, 1, 2, 3, 3, 9])))
    huge = (rng.choice([2**31, 2**62, -1]), *view.shape[1:])
    # Only a small tensor may repeat its elements, or a call that is right would run for years.
    strides = tuple(rng.choice([0, 1, 1, -1, 2, 7, 2**40, -(2**62)]) for _ in view.shape)
    return rng.choice(
        [
            view,
            view._replace(dtype=dtype_number()),
            view._replace(dtype=dtype_number()),
            view._replace(shape=shape, strides=row_major(shape)),
            view._replace(shape=huge, strides=(1,) * len(huge)),
            view._replace(strides=strides),
            view._replace(offset=rng.choice(INTEGERS)),
            view._replace(format=rng.choice([*Format, 1000])),
            view._replace(address=rng.choice([0, 8, view.address + 1, rng.choice(others).address])),
            rng.choice(others),
        ]
    )


def spoiled(parameter, kind, value, tensors):
    if parameter.is_pointer and kind != "string" and rng.random() < 0.1:
        return rng.choice([None, through_c.POINTER(0xDEAD0000)])
    if kind == "Tensor":
        return spoiled_tensor(value if value is not None else tensors[0], tensors)
    if kind == "TensorList":
        members = rng.choices(value, k=rng.choice([0, 1, 2, 40]))
        return members + rng.choice([[], [], [None], [spoiled_tensor(value[0], tensors)]])
    if kind == "ScalarList":
        members = [spoiled(parameter, "Scalar", None, tensors) for _ in range(rng.randrange(5))]
        return [None if isinstance(each, through_c.POINTER) else each for each in members]
    if kind == "Scalar":
        with np.errstate(all="ignore"):
            return np.array(rng.choice(INTEGERS + FLOATS)).astype(rng.choice(EVERY_DTYPE))
    if kind == "DataType":
        return ctypes.c_int(dtype_number())
    if kind == "string":
        return rng.choice([None, "", "x" * 5000])
    numbers = FLOATS if kind.lower().startswith(("float", "double")) else INTEGERS
    if kind.endswith("Array"):
        return rng.choices(rng.choice([numbers, numbers[:4]]), k=rng.choice([0, 1, 2, 3, 70]))
    return rng.choice(numbers)


def workspace(size):
    return aclsim.malloc(min(size, 1 << 24))


def samples_of(operator):
    if operator.reference.own_sample:
        return [own_sample(operator)]
    return [
        on_device(call)
        for dtype in some_dtypes(operator, seed)
        for call in typical_calls(
            operator, dtype, (2, 3) if operator.is_pointwise else None, most=3
        )
    ]


succeeded = Counter()
for operator in declared().values():
    print(operator, flush=True)
    samples = samples_of(operator)
    for _ in range(calls):
        arguments = dict(rng.choice(samples))
        members = [m for v in arguments.values() for m in (v if isinstance(v, list) else [v])]
        tensors = [each for each in members if isinstance(each, aclsim.Tensor)]
        count = min(rng.choice([1, 1, 2, 3]), len(operator.parameters))
        for parameter in rng.sample(operator.parameters, count):
            kind, value = operator.passed(parameter, arguments)
            arguments[parameter.name] = spoiled(parameter, kind, value, tensors)
        status = through_c.status_of(operator, arguments, workspace)
        assert status in EXPECTED, (operator, arguments, status, through_c.recent_error())
        succeeded[status == 0] += 1
print(len(declared()), succeeded[True], succeeded[False])
