"""PyTorch's choice of outputs, for the operators whose checks leave the choice to the caller."""

import math
from collections.abc import Callable
from typing import Any

from .._base.dtypes import DataType
from .._base.errors import AclError, Status
from .._planning.inference import Output
from .._planning.random import mask_bytes

Values = dict[str, Any]  # the inputs, by the vendor's names


def _range(values: Values) -> Output:
    start, end, step = numbers = [values[name] for name in ("start", "end", "step")]
    dtype = DataType.INT64 if all(isinstance(each, int) for each in numbers) else DataType.FLOAT
    if not step or any(isinstance(each, complex) for each in numbers):
        return Output(dtype, (0,))  # for the operator to refuse
    count = -((start - end) // step) if dtype is DataType.INT64 else (end - start) / step
    if not count < 2**62:
        raise AclError(Status.INVALID, f"arange would have {count} elements. Use a shorter range.")
    return Output(dtype, (math.ceil(max(count, 0)),))


def _bins(values: Values) -> Output:
    indices, weights = values["self"].numpy(), values["weights"]
    highest = int(indices.max()) if indices.size and indices.dtype.kind in "iu" else -1
    dtype = DataType.INT64
    if weights is not None:
        dtype = DataType.FLOAT if weights.dtype == "float32" else DataType.DOUBLE
    return Output(dtype, (max(highest + 1, values["minlength"], 0),))


def _mask(values: Values) -> Output:
    count = values["input"].size if "input" in values else math.prod(values["shape"])
    return Output(None, (mask_bytes(max(count, 0)),))


def _steps(values: Values) -> Output:
    return Output(DataType.FLOAT, (max(values["steps"], 0),))


# For each operator's last output.
USUAL_OUTPUTS: dict[str, Callable[[Values], Output]] = {
    "Arange": _range,
    "Bincount": _bins,
    "Eye": lambda _: Output(DataType.FLOAT, None),
    **dict.fromkeys(("Linspace", "LogSpace"), _steps),
    **dict.fromkeys(("Dropout", "DropoutV3", "DropoutGenMask"), _mask),
    **dict.fromkeys(("DropoutGenMaskV2", "DropoutGenMaskV2Tensor"), _mask),
}
NEED_A_SHAPE = {"NormalFloatFloat"}
