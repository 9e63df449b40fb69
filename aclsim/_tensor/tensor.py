"""The tensor that users hold."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, SupportsIndex

from .._base.errors import AclTypeError, AclValueError, Status, brief
from . import dlpack
from .view import View, is_basic_key, operand_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .._base.dtypes import AnyDtype

    Binary = Callable[["Tensor", Any], "Tensor"]

VERSIONS = ("2021.12", "2022.12", "2023.12", "2024.12")  # of the array API standard


@cache
def _functions() -> Any:
    """The array functions are written over tensors, so this one import points up."""
    from .._interop import numpy

    return numpy


def _unary(name: str) -> Callable[[Tensor], Tensor]:
    return lambda self: _functions().operate(name, self)


def _binary(name: str) -> Binary:
    return lambda self, other, /: _functions().operate(name, self, other)


def _operators(name: str) -> tuple[Binary, Binary, Binary]:
    """Plain, reflected and in place."""
    return (
        _binary(name),
        lambda self, other, /: _functions().operate(name, other, self),
        lambda self, other, /: _functions().operate(name, self, other, into=self),
    )


def _as_numpy(name: str) -> Callable[..., Any]:
    def method(self: Tensor, *arguments: Any, **keywords: Any) -> Any:
        return _functions().call_method(name, (self, *arguments), keywords)

    method.__name__, method.__doc__ = name, f"As ndarray.{name}, on the device."
    return method


class Tensor(View):
    """A strided array in device memory. Make one with `asarray`, `empty` or `zeros`.

    Its operators and methods are NumPy's, and run on the default stream of its device.
    """

    __module__ = "aclsim"
    __slots__ = ()
    __array_priority__ = 100.0  # above an ndarray's, so that Dask joins mixed chunks as tensors

    def __init__(self) -> None:
        raise TypeError("a tensor comes from aclsim.asarray, aclsim.empty or aclsim.zeros")

    __add__, __radd__, __iadd__ = _operators("add")
    __sub__, __rsub__, __isub__ = _operators("subtract")
    __mul__, __rmul__, __imul__ = _operators("multiply")
    __truediv__, __rtruediv__, __itruediv__ = _operators("divide")
    __floordiv__, __rfloordiv__, __ifloordiv__ = _operators("floor_divide")
    __mod__, __rmod__, __imod__ = _operators("remainder")
    __pow__, __rpow__, __ipow__ = _operators("pow")
    __matmul__, __rmatmul__, __imatmul__ = _operators("matmul")
    __and__, __rand__, __iand__ = _operators("bitwise_and")
    __or__, __ror__, __ior__ = _operators("bitwise_or")
    __xor__, __rxor__, __ixor__ = _operators("bitwise_xor")
    __lshift__, __rlshift__, __ilshift__ = _operators("bitwise_left_shift")
    __rshift__, __rrshift__, __irshift__ = _operators("bitwise_right_shift")
    __lt__, __le__ = _binary("less"), _binary("less_equal")
    __gt__, __ge__ = _binary("greater"), _binary("greater_equal")
    __eq__, __ne__ = _binary("equal"), _binary("not_equal")  # type: ignore[assignment]
    __neg__, __pos__ = _unary("negative"), _unary("positive")
    __abs__, __invert__ = _unary("abs"), _unary("bitwise_invert")
    __hash__ = View.__hash__  # by identity

    all = _as_numpy("all")
    any = _as_numpy("any")
    argmax = _as_numpy("argmax")
    argmin = _as_numpy("argmin")
    argsort = _as_numpy("argsort")
    clip = _as_numpy("clip")
    conj = _as_numpy("conj")
    cumprod = _as_numpy("cumprod")
    cumsum = _as_numpy("cumsum")
    diagonal = _as_numpy("diagonal")
    dot = _as_numpy("dot")
    fill = _as_numpy("fill")
    flatten = _as_numpy("flatten")
    max = _as_numpy("max")
    mean = _as_numpy("mean")
    min = _as_numpy("min")
    nonzero = _as_numpy("nonzero")
    prod = _as_numpy("prod")
    ravel = _as_numpy("ravel")
    repeat = _as_numpy("repeat")
    round = _as_numpy("round")
    sort = _as_numpy("sort")
    squeeze = _as_numpy("squeeze")
    std = _as_numpy("std")
    sum = _as_numpy("sum")
    swapaxes = _as_numpy("swapaxes")
    take = _as_numpy("take")
    trace = _as_numpy("trace")
    var = _as_numpy("var")
    view = _as_numpy("view")
    real, imag = property(_as_numpy("real")), property(_as_numpy("imag"))
    mT = property(_as_numpy("matrix_transpose"))

    def astype(self, dtype: AnyDtype, **keywords: Any) -> Tensor:
        """As ndarray.astype, with `casting` and `copy`, on the device."""
        result: Tensor = _functions().call_method("astype", (self, dtype), keywords)
        return result

    def copy(self, order: str = "C") -> Tensor:
        """A row-major copy, whatever `order` is. Waits for the work that writes this tensor."""
        return View.copy(self)

    def reshape(self, *shape: Any, order: str = "C") -> Tensor:
        """A view if the strides allow one, else a copy."""
        if order == "C":
            return View.reshape(self, *shape)
        wanted = shape[0] if len(shape) == 1 else shape
        result: Tensor = _functions().call_method("reshape", (self, wanted, order), {})
        return result

    def to_device(self, device: int, /, *, stream: None = None) -> Tensor:
        """This tensor if it is there already. Else a copy, once the work that writes it is done."""
        from .creation import asarray

        if stream is not None:
            raise AclValueError(
                Status.INVALID, "to_device: stream is given. Leave it out, or use aclsim.memcpy."
            )
        return asarray(self, device=device)

    def __array_namespace__(self, /, *, api_version: str | None = None) -> ModuleType:
        if api_version is not None and api_version not in VERSIONS:
            raise AclValueError(
                Status.INVALID,
                f"api_version is {brief(api_version)}. Use one of {', '.join(VERSIONS)}.",
            )
        return import_module("aclsim")

    def __getitem__(self, key: Any) -> Tensor:
        """A view, or a copy if the key holds an array."""
        picked: Tensor = (
            View.__getitem__(self, key) if is_basic_key(key) else _functions().get_items(self, key)
        )
        return picked

    def __setitem__(self, key: Any, value: Any, /) -> None:
        _functions().set_items(self, key, value)

    def __contains__(self, value: Any) -> bool:
        matches = self == value
        return isinstance(matches, Tensor) and bool(matches.any())

    def __divmod__(self, other: Any, /) -> tuple[Tensor, Tensor]:
        return self // other, self % other

    def __rdivmod__(self, other: Any, /) -> tuple[Tensor, Tensor]:
        return other // self, other % self

    def __round__(self, digits: int | None = None) -> Any:
        """As for a float, with no `digits` it gives a Python integer."""
        return round(self.item()) if digits is None else self.round(digits)

    def item(self) -> Any:
        """The one element, as a Python number. Waits for the work that writes it."""
        if self.size != 1:
            raise AclTypeError(
                Status.INVALID,
                f"the tensor has shape {self.shape}, so it is not one number. Use .numpy().",
            )
        return self.numpy().item()

    def tolist(self) -> Any:
        return self.numpy().tolist()

    def __format__(self, specification: str) -> str:
        return format(self.item(), specification) if specification else repr(self)

    def __float__(self) -> float:
        return float(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __index__(self) -> int:
        if self.shape or self.dtype.kind not in "iu":
            raise AclTypeError(
                Status.INVALID,
                f"the tensor is {operand_of(self).layout}, so it is not an integer. Use int().",
            )
        return int(self.item())

    def __complex__(self) -> complex:
        return complex(self.item())

    def __bool__(self) -> bool:
        return bool(self.item())

    def __len__(self) -> int:
        if not self.shape:
            raise AclTypeError(Status.INVALID, "a 0-d tensor has no length. Use .item().")
        return self.shape[0]

    def __iter__(self) -> Iterator[Tensor]:
        return (self[index] for index in range(len(self)))

    def __repr__(self) -> str:
        from .display import text

        return text(self)

    def __sizeof__(self) -> int:
        """Dask reads this to decide what to move and spill."""
        return object.__sizeof__(self) + min(self.nbytes, operand_of(self).allocation.size)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise AclValueError(
                Status.INVALID, "copy is False, but np.asarray copies. Share with np.from_dlpack."
            )
        return self.numpy() if dtype is None else self.numpy().astype(dtype, copy=False)

    def __array_function__(self, function: Any, types: Any, args: Any, kwargs: Any) -> Any:
        return _functions().array_function(function, types, args, kwargs)

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **keywords: Any) -> Any:
        return _functions().array_ufunc(ufunc, method, inputs, keywords)

    def __dlpack__(
        self,
        *,
        stream: Any = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> Any:
        """Share the memory, once the queued work that uses it has finished."""
        return dlpack.export(self, stream, max_version, dl_device, copy)

    def __dlpack_device__(self) -> tuple[int, int]:
        return dlpack.CPU

    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[Any, ...]:
        from .pickling import reduced

        return reduced(self, int(protocol))
