"""The one operator that runs through aclop."""

import ctypes

import numpy as np
import pytest
from by_address import BAD_ARGUMENT, NOT_SUPPORTED, c, download, on_device
from pyacl import rt
from toolkit import HOME

from aclsim import acl

pytestmark = pytest.mark.usefixtures("first_device")

FLOAT, INT32, NCHW, NHWC, ND, FRACTAL_NZ = 0, 3, 0, 1, 2, 29
COMPILER = ctypes.CDLL(str(HOME / "lib64" / "libacl_op_compiler.so"))
VALUES = np.arange(6, dtype="f")


def identity(source, target, dtype=FLOAT, shape=(2, 3), stored=NCHW, room=24, inputs=1):
    descriptions = [acl.create_tensor_desc(FLOAT, [2, 3], ND)]
    descriptions += [acl.create_tensor_desc(dtype, list(shape), ND)]
    assert c("aclSetTensorFormat", descriptions[1], stored) == 0
    buffers = [acl.create_data_buffer(source, 24), acl.create_data_buffer(target, room)]
    read, written = (
        [ctypes.byref(ctypes.c_size_t(handle)) for handle in pair]
        for pair in zip(descriptions, buffers, strict=True)
    )
    rest = None, 0, 0, None, None
    status = COMPILER.aclopCompileAndExecute(b"Identity", inputs, *read, 1, *written, *rest)
    message = acl.get_recent_err_msg()
    for description, buffer in zip(descriptions, buffers, strict=True):
        acl.destroy_tensor_desc(description)
        acl.destroy_data_buffer(buffer)
    assert rt.synchronize_device() == 0
    return status, message


def test_it_copies_between_row_major_formats():
    source, target = on_device(VALUES), on_device(0 * VALUES)
    assert identity(source, target)[0] == 0
    assert download(target, 6, "f").tolist() == VALUES.tolist()


REFUSALS = {
    "to format 29": ({"stored": FRACTAL_NZ}, NOT_SUPPORTED),
    "to format 1": ({"stored": NHWC}, NOT_SUPPORTED),
    "its type or": ({"dtype": INT32}, BAD_ARGUMENT),
    "or its size": ({"shape": (2, 2)}, BAD_ARGUMENT),
    "a buffer has 20": ({"room": 20}, BAD_ARGUMENT),
    "numInputs is 2": ({"inputs": 2}, BAD_ARGUMENT),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusals(case):
    changes, code = REFUSALS[case]
    source, target = on_device(VALUES), on_device(0 * VALUES)
    status, message = identity(source, target, **changes)
    assert status == code and case in message
    assert not download(target, 24).any()
