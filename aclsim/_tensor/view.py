"""A typed, strided view of an allocation: the part of a tensor that needs no operator."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from .._base.dtypes import DataType, numpy_dtype
from .._base.errors import INT64_MAX, AclError, AclValueError, Status, integer, integers
from .._base.layout import Shape, dense, in_storage, layout
from .._kernels.pointwise.pointwise import Pointwise
from .._kernels.runtime.binding import Operand, allocated, convert, kernel_target
from .._kernels.runtime.program import Program
from .._planning.formula import conversion
from .._runtime.operand import sound
from . import strides

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

ViewT = TypeVar("ViewT", bound="View")
_new = object.__new__


class View:
    __slots__ = ("__weakref__", "_operand")

    _operand: Operand

    @property
    def shape(self) -> Shape:
        return self._operand.layout.shape

    @property
    def strides(self) -> Shape:
        """In elements."""
        return self._operand.layout.strides

    @property
    def offset(self) -> int:
        """Elements from the start of the allocation to the first element."""
        operand = self._operand
        return (operand.position - operand.allocation.host) // operand.layout.itemsize

    @property
    def dtype(self) -> np.dtype[Any]:
        return numpy_dtype(self._operand.layout.dtype)

    @property
    def ndim(self) -> int:
        return len(self._operand.layout.shape)

    @property
    def size(self) -> int:
        return self._operand.layout.size

    @property
    def itemsize(self) -> int:
        return self._operand.layout.itemsize

    @property
    def nbytes(self) -> int:
        return self._operand.layout.nbytes

    @property
    def device(self) -> int:
        return self._operand.allocation.device

    @property
    def address(self) -> int:
        """The device address of the first element."""
        operand = self._operand
        return operand.allocation.address + operand.position - operand.allocation.host

    def as_strided(self: ViewT, shape: Any, strides: Any, offset: int = 0) -> ViewT:
        """Any view of the same allocation. Strides count elements, and so does `offset`, from
        this tensor's first element. A view that leaves the allocation is refused when used."""
        shape, strides = integers("shape", shape, 0), integers("strides", strides)
        if len(shape) != len(strides):
            raise AclValueError(
                Status.INVALID,
                f"strides is {strides}, but shape is {shape}. Give one stride for each axis.",
            )
        most = INT64_MAX // self.itemsize
        offset = integer("offset", offset, -most, most)
        return restrided(self, self._operand.layout.dtype, shape, strides, offset)

    def __getitem__(self: ViewT, key: Any) -> ViewT:
        shape, steps, offset = strides.indexed(self.shape, self.strides, key)
        return restrided(self, self._operand.layout.dtype, shape, steps, offset)

    def transpose(self: ViewT, *axes: Any) -> ViewT:
        order = axes[0] if len(axes) == 1 else axes or None
        order = strides.permutation(self.ndim, range(self.ndim)[::-1] if order is None else order)
        shape, steps = (tuple(each[axis] for axis in order) for each in (self.shape, self.strides))
        return restrided(self, self._operand.layout.dtype, shape, steps)

    @property
    def T(self: ViewT) -> ViewT:
        return self.transpose()

    def reshape(self: ViewT, *shape: Any) -> ViewT:
        """A view if the strides allow one, else a copy."""
        wanted = strides.resolved(self.size, shape[0] if len(shape) == 1 else shape)
        steps = strides.reshaped(self.shape, self.strides, wanted)
        if steps is None:
            return self.copy().reshape(wanted)
        return restrided(self, self._operand.layout.dtype, wanted, steps)

    def copy(self: ViewT) -> ViewT:
        """A contiguous copy on the same device. Waits for the work that writes this tensor."""
        made = new_beside(self, self._operand.layout.dtype, self.shape)
        copy_view(made._operand, self._operand)
        if self.size:
            made._operand.allocation.inherit_unwritten(self._operand.allocation)
        return made

    def numpy(self) -> NDArray[Any]:
        """A copy on the host. Waits for the work that writes this tensor."""
        import numpy as np

        try:
            array = np.empty(self.shape, self.dtype)
        except (MemoryError, ValueError):
            raise AclError(
                Status.OUT_OF_MEMORY,
                f"the host has no room for a copy of {self._operand.layout}. Copy a slice of it.",
            ) from None
        target = Operand(dense(self._operand.layout.dtype, self.shape), None, array.ctypes.data)
        copy_view(target, self._operand)
        return array

    def free(self) -> None:
        """Release the whole allocation now, without waiting for work that uses it."""
        self._operand.allocation.free()


operand_of: Callable[[View], Operand] = attrgetter("_operand")


def is_basic(item: Any) -> bool:
    """Whether an entry of a key is not an array or a bool, which pick elements for a copy."""
    if type(item) in (int, slice):
        return True
    if isinstance(item, (View, bool, list, tuple, range)) or getattr(item, "ndim", 0) > 0:
        return False
    return not str(getattr(item, "dtype", "")).endswith("bool")


def is_basic_key(key: Any) -> bool:
    return all(map(is_basic, key)) if isinstance(key, tuple) else is_basic(key)


def over(cls: type[ViewT], operand: Operand) -> ViewT:
    """A tensor that holds this operand."""
    made = _new(cls)
    made._operand = operand
    return made


def new_beside(x: ViewT, dtype: DataType, shape: Shape) -> ViewT:
    """A new contiguous tensor on the device of `x`, which the caller fills."""
    return over(type(x), allocated(x._operand.allocation.device, sound(dense(dtype, shape)), True))


def restrided(x: ViewT, dtype: DataType, shape: Shape, steps: Shape, offset: int = 0) -> ViewT:
    """Another view of the allocation of `x`, which starts `offset` elements of `x` after it."""
    view, allocation = sound(layout(dtype, shape, steps)), x._operand.allocation
    position = x._operand.position + offset * x._operand.layout.itemsize
    start = (position - allocation.host) // view.itemsize
    view = in_storage(view, start, allocation.size // view.itemsize)
    return over(type(x), Operand(view, allocation, position))


def copy_view(target: Operand, source: Operand) -> None:
    """Copy and convert at once, after any work that writes the source. The target is fresh."""
    goal, origin = target.layout, source.layout
    if goal.size:
        kernel = Pointwise(conversion(origin.dtype, goal.dtype), [origin, goal], *kernel_target())
        convert(Program([(kernel, [(1, 0), (0, 0)])]), target, source)
