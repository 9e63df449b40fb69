"""The tensor that users hold, and the ways to make one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._core import transfer
from ._core.buffer import Buffer
from ._core.device import device_at
from ._core.dtypes import DataType, data_type, numpy_dtype
from ._core.errors import AclError, AclValueError, Status, brief, integers, wrong_type
from ._core.layout import dense, layout
from ._core.view import View, copy_view, sound

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ._core.dtypes import AnyDtype


class Tensor(View):
    """A strided array in device memory. Make one with `asarray`, `empty` or `zeros`."""

    __module__ = "aclsim"
    __slots__ = ()

    def __init__(self) -> None:
        raise TypeError("a tensor comes from aclsim.asarray, aclsim.empty or aclsim.zeros")


def empty(
    shape: Any, dtype: AnyDtype = "float32", *, device: int = 0, buffer: Buffer | None = None
) -> Tensor:
    """A tensor with undefined contents. With `buffer`, it is laid over that buffer's start."""
    view = sound(dense(data_type("dtype", dtype), integers("shape", shape, 0)))
    if buffer is None:
        return Tensor._allocate(device_at(device), view, written=False)
    if not isinstance(buffer, Buffer) or buffer.device is None:
        raise wrong_type("buffer", buffer, "Pass device memory from aclsim.malloc.")
    if view.nbytes > buffer.size:
        raise AclValueError(
            Status.INVALID,
            f"buffer has {buffer.size} bytes, but {view} needs {view.nbytes}. Pass a larger one.",
        )
    return Tensor._at(buffer._allocation, buffer._host, view)


def zeros(shape: Any, dtype: AnyDtype = "float32", *, device: int = 0) -> Tensor:
    """A tensor of zeros."""
    view = dense(data_type("dtype", dtype), integers("shape", shape, 0))
    made = Tensor._allocate(device_at(device), view, written=True)
    transfer.fill(transfer.Place(made._allocation, made._position), 0, made.nbytes, None)
    return made


def _host_array(data: Any, dtype: AnyDtype | None) -> NDArray[Any]:
    """The data as an array in native byte order whose strides count whole elements."""
    import numpy as np

    if hasattr(data, "mask") and np.ma.is_masked(data):
        raise wrong_type("data", data, "The device has no mask: pass data.filled(value).")
    wanted = None if dtype is None else numpy_dtype(data_type("dtype", dtype))
    try:
        array = np.asarray(data, wanted)
    except (TypeError, ValueError, OverflowError, RuntimeError) as error:
        raise AclValueError(
            Status.INVALID,
            f"data is {brief(data)}, which NumPy cannot make an array of: {error}",
        ) from None
    native = numpy_dtype(data_type("the dtype of data", array.dtype))
    if array.dtype != native or any(stride % array.itemsize for stride in array.strides):
        return array.astype(native)
    return array


def asarray(data: Any, dtype: AnyDtype | None = None, *, device: int | None = None) -> Tensor:
    """A contiguous copy of an array, list or number on a device, by default device 0.

    A tensor is returned as it is, unless it has to change dtype or device.
    """
    source: Any = data
    if isinstance(data, Tensor):
        device = data.device if device is None else device
        kind = data._layout.dtype if dtype is None else data_type("dtype", dtype)
        if (kind, device) == (data._layout.dtype, data.device):
            return data
        if (kind is DataType.COMPLEX32) != (data._layout.dtype is DataType.COMPLEX32):
            raise AclError(Status.INVALID, "complex32 cannot be converted. Leave dtype out.")
        name = "copy device to device"
    else:
        data = _host_array(data, dtype)
        kind, steps = data_type("dtype", data.dtype), (s // data.itemsize for s in data.strides)
        source = (data.ctypes.data, layout(kind, data.shape, tuple(steps)))
        name = "copy host to device"
    target = device_at(0 if device is None else device)
    made = Tensor._allocate(target, dense(kind, data.shape), written=True)
    copy_view(made, source, name)
    return made
