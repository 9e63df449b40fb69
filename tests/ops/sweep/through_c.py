"""Runs calls through the exported C symbols, with ctypes."""

import ctypes
from functools import cache
from typing import NamedTuple

import numpy as np

from aclsim._base.dtypes import DataType, Format, data_type
from aclsim._cli.home import ROOT as HOME

POINTER = ctypes.c_void_p
_BY_VALUE = {
    "bool": ctypes.c_bool,
    "int": ctypes.c_int,
    "int8_t": ctypes.c_int8,
    "int32_t": ctypes.c_int32,
    "int64_t": ctypes.c_int64,
    "uint64_t": ctypes.c_uint64,
    "Int64": ctypes.c_int64,
    "UInt64": ctypes.c_uint64,
    "float": ctypes.c_float,
    "double": ctypes.c_double,
}
_ELEMENTS = {"IntArray": ctypes.c_int64, "BoolArray": ctypes.c_bool, "FloatArray": ctypes.c_float}


@cache
def library(name):
    return ctypes.CDLL(str(HOME / "lib64" / f"lib{name}.so"))


def _created(kind, *arguments):
    create = getattr(library("nnopbase"), f"aclCreate{kind}")
    create.restype = POINTER
    handle = create(*arguments)
    assert handle, recent_error()
    return POINTER(handle)


def _array(element, values):
    return (element * len(values))(*values), ctypes.c_uint64(len(values))


class Descriptor(NamedTuple):
    """The arguments of aclCreateTensor, which need not make sense."""

    shape: tuple
    strides: tuple
    dtype: int
    address: int
    storage: tuple
    offset: int = 0
    format: int = Format.ND


def described(tensor):
    """Of a contiguous tensor."""
    dtype = data_type("dtype", tensor.dtype)
    return Descriptor(tensor.shape, tensor.strides, dtype, tensor.address, tensor.shape)


def descriptor_of(value):
    view = value if isinstance(value, Descriptor) else described(value)
    shape, strides, storage = (
        _array(ctypes.c_int64, each) for each in (view.shape, view.strides, view.storage)
    )
    offset, address = ctypes.c_int64(view.offset), POINTER(view.address)
    return _created(
        "Tensor", *shape, view.dtype, strides[0], offset, view.format, *storage, address
    )


def word_of(kind, value):
    if value is None:
        return POINTER()
    if isinstance(value, (POINTER, ctypes.c_int)):  # a word to pass as it is
        return value
    if kind == "Tensor":
        return descriptor_of(value)
    if kind.endswith("List"):
        members = [word_of(kind.removesuffix("List"), member) for member in value]
        return _created(kind, *_array(POINTER, members))
    if kind == "Scalar":
        number = np.asarray(value)
        return _created(kind, POINTER(number.ctypes.data), int(data_type("dtype", number.dtype)))
    if kind in _ELEMENTS:
        return _created(kind, *_array(_ELEMENTS[kind], value))
    if kind == "DataType":
        return int(value if isinstance(value, DataType) else data_type("dtype", value))
    return value.encode() if kind == "string" else _BY_VALUE[kind](value)


def recent_error():
    function = library("ascendcl").aclGetRecentErrMsg
    function.restype = ctypes.c_char_p
    return (function() or b"").decode()


def status_of(operator, arguments, make_workspace):
    """Both phases, on arguments that are on the device. The thread needs a context."""
    passed = [operator.passed(each, arguments) for each in operator.parameters]
    words = [word_of(kind, value) for kind, value in passed]
    size, executor = ctypes.c_uint64(), POINTER()
    phase_one = getattr(library("opapi"), f"{operator.c_name}GetWorkspaceSize")
    status = phase_one(*words, ctypes.byref(size), ctypes.byref(executor))
    if not status:
        workspace = make_workspace(size.value)
        phase_two = getattr(library("opapi"), operator.c_name)
        status = phase_two(POINTER(workspace.address), size, executor, POINTER())
        status = status or library("ascendcl").aclrtSynchronizeStream(POINTER())
    for (kind, value), word in zip(passed, words, strict=True):
        if isinstance(word, POINTER) and word and word is not value:
            assert getattr(library("nnopbase"), f"aclDestroy{kind}")(word) == 0
    return status
