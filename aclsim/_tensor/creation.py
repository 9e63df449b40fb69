"""The ways to make a tensor."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .._base.dtypes import DataType, data_type, numpy_dtype
from .._base.errors import AclError, AclValueError, Status, brief, flag, integers, wrong_type
from .._base.layout import Layout, dense, layout
from .._kernels.runtime.binding import Operand, allocated, fill
from .._runtime.buffer import Buffer, region_of
from .._runtime.device import device_at
from .._runtime.operand import sound
from . import dlpack
from .tensor import Tensor
from .view import copy_view, operand_of, over

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .._base.dtypes import AnyDtype


def from_dlpack(source: Any, *, device: int | None = 0, copy: bool | None = None) -> Tensor:
    """A tensor that shares the memory of a NumPy, PyTorch or JAX array, and keeps it alive.

    Launches stay asynchronous: synchronize before the host touches memory that they use. A
    tensor stays on its own device, unless it is copied to one other than 0.
    """
    copies = copy is not None and flag("copy", copy)
    if isinstance(source, Tensor):
        return asarray(source, device=device or None, copy=True) if copies else source
    shared = over(Tensor, dlpack.borrow(source, _device(device)))
    return shared.copy() if copies else shared


def _device(device: int | None) -> int:
    return device_at(0 if device is None else device)


def _dense(shape: Any, dtype: AnyDtype | None) -> Layout:
    """None is the array API's default dtype."""
    kind = DataType.DOUBLE if dtype is None else data_type("dtype", dtype)
    return sound(dense(kind, integers("shape", shape, 0)))


def empty(
    shape: Any,
    dtype: AnyDtype | None = "float32",
    *,
    device: int | None = 0,
    buffer: Buffer | None = None,
) -> Tensor:
    """A tensor with undefined contents. With `buffer`, it is laid over that buffer's start."""
    view = _dense(shape, dtype)
    if buffer is None:
        return over(Tensor, allocated(_device(device), view, written=False))
    if not isinstance(buffer, Buffer) or buffer.device is None:
        raise wrong_type("buffer", buffer, "Pass device memory from aclsim.malloc.")
    if view.nbytes > buffer.size:
        raise AclValueError(
            Status.INVALID,
            f"buffer has {buffer.size} bytes, but {view} needs {view.nbytes}. Pass a larger one.",
        )
    region = region_of(buffer)
    return over(Tensor, Operand(view, region.allocation, region.position))


def zeros(shape: Any, dtype: AnyDtype | None = "float32", *, device: int | None = 0) -> Tensor:
    """A tensor of zeros."""
    view = _dense(shape, dtype)
    made = allocated(_device(device), view, written=True)
    fill(made, 0, view.nbytes, None)
    return over(Tensor, made)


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


def asarray(
    data: Any, dtype: AnyDtype | None = None, *, device: int | None = None, copy: bool | None = None
) -> Tensor:
    """A contiguous copy of an array, list or number on a device, by default device 0.

    A tensor is returned as it is, unless it has to change dtype or device or `copy` is true.
    """
    copy = None if copy is None else flag("copy", copy)
    if str(getattr(data, "dtype", "")) == "torch.bfloat16":  # which NumPy cannot take
        data = from_dlpack(data).numpy()
    if isinstance(data, Tensor):
        source = operand_of(data)
        own = source.layout.dtype
        device = data.device if device is None else device
        kind = own if dtype is None else data_type("dtype", dtype)
        if (kind, device) == (own, data.device) and not copy:
            return data
        if (kind is DataType.COMPLEX32) != (own is DataType.COMPLEX32):
            raise AclError(Status.INVALID, "complex32 cannot be converted. Leave dtype out.")
    else:
        data = _host_array(data, dtype)
        kind, steps = data_type("dtype", data.dtype), (s // data.itemsize for s in data.strides)
        source = Operand(layout(kind, data.shape, tuple(steps)), None, data.ctypes.data)
    if copy is False:
        raise AclValueError(
            Status.INVALID,
            "copy is False, but data has to be copied to get that device and dtype. Leave copy "
            "out, or share host memory with aclsim.from_dlpack.",
        )
    made = allocated(_device(device), sound(dense(kind, data.shape)), written=True)
    copy_view(made, source)
    return over(Tensor, made)
