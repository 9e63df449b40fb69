"""aclDataType and aclFormat, and how the data types map to NumPy's, which loads only if asked."""

from __future__ import annotations

from contextlib import suppress
from enum import IntEnum
from functools import cache
from typing import TYPE_CHECKING, Any

from .errors import AclTypeError, Status, brief, wrong_type

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike


class DataType(IntEnum):
    """The values of aclDataType."""

    UNDEFINED = -1
    FLOAT = 0
    FLOAT16 = 1
    INT8 = 2
    INT32 = 3
    UINT8 = 4
    INT16 = 6
    UINT16 = 7
    UINT32 = 8
    INT64 = 9
    UINT64 = 10
    DOUBLE = 11
    BOOL = 12
    STRING = 13
    COMPLEX64 = 16
    COMPLEX128 = 17
    BF16 = 27
    INT4 = 29
    UINT1 = 30
    COMPLEX32 = 33
    HIFLOAT8 = 34
    FLOAT8_E5M2 = 35
    FLOAT8_E4M3FN = 36
    FLOAT8_E8M0 = 37
    FLOAT6_E3M2 = 38
    FLOAT6_E2M3 = 39
    FLOAT4_E2M1 = 40
    FLOAT4_E1M2 = 41


class Format(IntEnum):
    UNDEFINED = -1
    NCHW = 0
    NHWC = 1
    ND = 2
    NC1HWC0 = 3
    FRACTAL_Z = 4
    NC1HWC0_C04 = 12
    HWCN = 16
    NDHWC = 27
    FRACTAL_NZ = 29
    NCDHW = 30
    NDC1HWC0 = 32
    FRACTAL_Z_3D = 33
    NC = 35
    NCL = 47
    FRACTAL_NZ_C0_16 = 50
    FRACTAL_NZ_C0_32 = 51
    FRACTAL_NZ_C0_2 = 52
    FRACTAL_NZ_C0_4 = 53
    FRACTAL_NZ_C0_8 = 54


if TYPE_CHECKING:
    AnyDtype = DataType | DTypeLike

PLAIN_FORMATS = [
    Format[name] for name in ("ND", "NCHW", "NHWC", "HWCN", "NDHWC", "NCDHW", "NC", "NCL")
]

# The types that a tensor can have: NumPy's name and the size in bytes.
_STORED = {
    DataType.BOOL: ("bool", 1),
    DataType.INT8: ("int8", 1),
    DataType.INT16: ("int16", 2),
    DataType.INT32: ("int32", 4),
    DataType.INT64: ("int64", 8),
    DataType.UINT8: ("uint8", 1),
    DataType.UINT16: ("uint16", 2),
    DataType.UINT32: ("uint32", 4),
    DataType.UINT64: ("uint64", 8),
    DataType.FLOAT16: ("float16", 2),
    DataType.BF16: ("bfloat16", 2),
    DataType.FLOAT: ("float32", 4),
    DataType.DOUBLE: ("float64", 8),
    DataType.COMPLEX32: ("complex32", 4),
    DataType.COMPLEX64: ("complex64", 8),
    DataType.COMPLEX128: ("complex128", 16),
}
NAMES = {dtype: name for dtype, (name, _) in _STORED.items()}
SIZES = {dtype: size for dtype, (_, size) in _STORED.items()}

INTS = (DataType.INT8, DataType.INT16, DataType.INT32, DataType.INT64, DataType.UINT8)
WIDE_UNSIGNED = (DataType.UINT16, DataType.UINT32, DataType.UINT64)
REALS = (DataType.FLOAT16, DataType.BF16, DataType.FLOAT, DataType.DOUBLE)
PART_OF = {DataType.COMPLEX64: DataType.FLOAT, DataType.COMPLEX128: DataType.DOUBLE}
COMPLEXES = tuple(PART_OF)

_BY_NAME = {name: dtype for dtype, name in NAMES.items()} | {
    "bf16": DataType.BF16,
    "fp16": DataType.FLOAT16,
    "fp32": DataType.FLOAT,
    **{f"acl_{dtype.name.lower()}": dtype for dtype in NAMES},
}
_BY_CLASS: dict[type, DataType] = {}  # NumPy has a class for each dtype; these have been met


@cache
def numpy_dtype(dtype: DataType) -> np.dtype[Any]:
    import numpy as np

    if dtype is DataType.BF16:
        import ml_dtypes

        bfloat16: np.dtype[Any] = np.dtype(ml_dtypes.bfloat16)
        return bfloat16
    if dtype is DataType.COMPLEX32:
        return np.dtype([("real", "float16"), ("imag", "float16")])
    return np.dtype(NAMES[dtype])


@cache
def _from_numpy(dtype: np.dtype[Any]) -> DataType:
    if dtype == numpy_dtype(DataType.COMPLEX32):
        return DataType.COMPLEX32
    _BY_CLASS[type(dtype)] = _BY_NAME[dtype.name]
    return _BY_CLASS[type(dtype)]


def data_type(name: str, value: Any) -> DataType:
    """The tensor type meant by a DataType, a NumPy dtype, or a name in any case."""
    if type(value) is str and value in _BY_NAME:
        return _BY_NAME[value]
    if type(value) in _BY_CLASS:
        return _BY_CLASS[type(value)]
    if type(value).__module__ == "torch":
        value = str(value).removeprefix("torch.")
    if isinstance(value, DataType):
        if value in SIZES:
            return value
    elif isinstance(value, int):
        raise wrong_type(name, value, "Pass a dtype or its name. A shape is one tuple: (2, 3).")
    elif isinstance(value, str) and value.lower() in _BY_NAME:
        return _BY_NAME[value.lower()]
    elif isinstance(value, str) and value.lower() == "float":
        raise AclTypeError(
            Status.INVALID,
            f"{name} is {value!r}, which is float32 to the vendor and float64 to NumPy. Say which.",
        )
    elif value is not None:
        import numpy as np

        spelling = value.lower() if isinstance(value, str) and len(value) > 3 else value
        with suppress(TypeError, ValueError, SyntaxError, KeyError):
            return _from_numpy(np.dtype(spelling))
    shown = value.name if isinstance(value, DataType) else brief(value)
    raise AclTypeError(
        Status.INVALID,
        f"{name} is {shown}, which the simulated device cannot hold. "
        f"Use one of {', '.join(NAMES.values())}.",
    )
