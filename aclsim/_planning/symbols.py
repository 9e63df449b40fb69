"""Symbolic tensors, on which a declaration's body runs at planning time.

A symbol records how it is made, and computes nothing. Arithmetic gives the working type of its
operands, so halves are rounded only where `to` says so.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from .._base.dtypes import PART_OF, DataType
from .._base.layout import Shape
from .._kernels.pointwise.pointwise import MAX_OPERANDS
from .dtype_rules import COMPLEX_OF, category, holds_exactly, is_inexact, promoted, working_type

_MOST_LEAVES = MAX_OPERANDS - 4  # leaves a tile program room for several results


class Symbol:
    """`leaves` identifies the values that a tile program for this one has to read from memory."""

    __slots__ = ("dtype", "leaves", "shape", "sources")

    def __init__(self, dtype: DataType, shape: Shape, sources: Sequence[Symbol] = ()) -> None:
        self.dtype, self.shape, self.sources = dtype, shape, sources
        self.leaves = frozenset([id(self)])

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def is_complex(self) -> bool:
        return self.dtype in PART_OF

    def to(self, dtype: DataType) -> Symbol:
        """Converted by the rules of Cast."""
        return self if dtype is self.dtype else Converted(self, dtype)

    @property
    def real(self) -> Symbol:
        return self.to(PART_OF.get(self.dtype, self.dtype))

    @property
    def imag(self) -> Symbol:
        if not self.is_complex:
            return Literal(0, self.dtype, self.shape)
        return Applied("movement.imaginary", PART_OF[self.dtype], [self])

    def reshape(self, shape: Sequence[int]) -> Symbol:
        shape = tuple(shape)
        if math.prod(shape) != self.size:
            raise ValueError(f"a symbol of shape {self.shape} cannot take shape {shape}")
        return self if shape == self.shape else Reshaped(self, shape)

    def broadcast_to(self, shape: Sequence[int]) -> Symbol:
        shape = tuple(shape)
        if broadcast_shape(self.shape, shape) != shape:
            raise ValueError(f"a symbol of shape {self.shape} cannot be broadcast to {shape}")
        return self if shape == self.shape else Broadcast(self, shape)

    def in_memory(self) -> Symbol:
        """Computed once, and not again for each element that it is broadcast to."""
        return Reshaped(self, self.shape)

    def __bool__(self) -> bool:
        raise TypeError("a symbol has no value while planning. Use where, or check.value_is.")

    def __add__(self, other: Value) -> Symbol:
        return _by_parts("add", self, other)

    def __radd__(self, other: Value) -> Symbol:
        return _by_parts("add", other, self)

    def __sub__(self, other: Value) -> Symbol:
        return _by_parts("subtract", self, other)

    def __rsub__(self, other: Value) -> Symbol:
        return _by_parts("subtract", other, self)

    def __mul__(self, other: Value) -> Symbol:
        return _product(self, other)

    def __rmul__(self, other: Value) -> Symbol:
        return _product(other, self)

    def __truediv__(self, other: Value) -> Symbol:
        return _quotient(self, other)

    def __rtruediv__(self, other: Value) -> Symbol:
        return _quotient(other, self)

    def __neg__(self) -> Symbol:
        if self.is_complex:
            return complex_of(-self.real, -self.imag)
        return arithmetic("negative", self) if is_inexact(self.dtype) else 0 - self

    def __abs__(self) -> Symbol:
        if self.is_complex:
            return real_function("angles.hypot", self.real, self.imag)
        return arithmetic("absolute", self)

    def __lt__(self, other: Value) -> Symbol:
        return comparison("less", self, other)

    def __le__(self, other: Value) -> Symbol:
        return comparison("less_equal", self, other)

    def __gt__(self, other: Value) -> Symbol:
        return comparison("less", other, self)

    def __ge__(self, other: Value) -> Symbol:
        return comparison("less_equal", other, self)

    def __and__(self, other: Value) -> Symbol:
        return _bitwise("bitwise_and", "minimum", self, other)

    def __or__(self, other: Value) -> Symbol:
        return _bitwise("bitwise_or", "maximum", self, other)

    def __xor__(self, other: Value) -> Symbol:
        return _bitwise("bitwise_xor", "not_equal", self, other)

    def __invert__(self) -> Symbol:
        return self ^ (True if self.dtype is DataType.BOOL else -1)


Value = Symbol | float | complex


class Literal(Symbol):
    __slots__ = ("value",)

    def __init__(self, value: float, dtype: DataType, shape: Shape = ()) -> None:
        super().__init__(dtype, shape)
        self.value, self.leaves = value, frozenset()


class Applied(Symbol):
    """A primitive's result. `is_truth` says that it is 0 or 1."""

    __slots__ = ("is_truth", "lanes", "primitive")

    def __init__(
        self, primitive: str, lanes: DataType, sources: Sequence[Symbol], is_truth: bool = False
    ) -> None:
        sources = list(sources)
        while len(leaves := frozenset().union(*[each.leaves for each in sources])) > _MOST_LEAVES:
            widest = max(range(len(sources)), key=lambda index: len(sources[index].leaves))
            sources[widest] = sources[widest].in_memory()
        shape = broadcast_shape(*[each.shape for each in sources])
        if shape is None:
            raise ValueError(f"{primitive} of shapes {[each.shape for each in sources]}")
        super().__init__(lanes, shape, sources)
        self.primitive, self.lanes, self.is_truth, self.leaves = primitive, lanes, is_truth, leaves


class Joined(Applied):
    """A complex value whose parts are known, so that taking one costs nothing."""

    __slots__ = ()

    def to(self, dtype: DataType) -> Symbol:
        return self.real.to(dtype) if 0 < category(dtype) < 3 else super().to(dtype)

    @property
    def real(self) -> Symbol:
        return self.sources[0].broadcast_to(self.shape)

    @property
    def imag(self) -> Symbol:
        return self.sources[1].broadcast_to(self.shape)


class Converted(Symbol):
    __slots__ = ()

    def __init__(self, source: Symbol, dtype: DataType) -> None:
        super().__init__(dtype, source.shape, [source])
        self.leaves = source.leaves

    def to(self, dtype: DataType) -> Symbol:
        source = self.sources[0]
        if dtype is not self.dtype and (
            _is_truth(source) or holds_exactly(source.dtype, self.dtype)
        ):
            return source.to(dtype)
        return super().to(dtype)

    @property
    def imag(self) -> Symbol:
        if self.is_complex and category(self.sources[0].dtype) < 3:
            return Literal(0, PART_OF[self.dtype], self.shape)
        return super().imag


class Broadcast(Symbol):
    __slots__ = ()

    def __init__(self, source: Symbol, shape: Shape) -> None:
        super().__init__(source.dtype, shape, [source])
        self.leaves = source.leaves


class Reshaped(Symbol):
    """Its source is put in memory first, so a tile program ends here."""

    __slots__ = ()

    def __init__(self, source: Symbol, shape: Shape) -> None:
        super().__init__(source.dtype, shape, [source])


def broadcast_shape(*shapes: Shape) -> Shape | None:
    """None if the shapes do not broadcast."""
    result = max(shapes, key=len, default=())
    for shape in shapes:
        if shape and shape != result:
            pairs = list(zip(result, (1,) * (len(result) - len(shape)) + shape, strict=True))
            if any(a != b and 1 not in (a, b) for a, b in pairs):
                return None
            result = tuple([b if a == 1 else a for a, b in pairs])
    return result


def _is_truth(symbol: Symbol) -> bool:
    return isinstance(symbol, Applied) and symbol.is_truth


def _lanes_of(symbol: Symbol) -> DataType:
    """A comparison's result is used in the lanes where it was made."""
    if isinstance(symbol, Converted) and symbol.dtype is DataType.BOOL:
        source = symbol.sources[0]
        return source.dtype if _is_truth(source) else DataType.UINT8
    return working_type(symbol.dtype)


def meeting_type(*values: Value) -> DataType:
    """The dtype of a result before it is widened. Python's numbers count only by category."""
    dtypes = [value.dtype for value in values if isinstance(value, Symbol)]
    dtype = dtypes[0] if dtypes else DataType.FLOAT
    for other in dtypes[1:]:
        dtype = promoted(dtype, other) or max(
            working_type(dtype), working_type(other), key=_BY_WIDTH.index
        )
    numbers = {type(value) for value in values}
    if float in numbers and not is_inexact(dtype):
        dtype = DataType.FLOAT
    if complex in numbers and dtype not in PART_OF:
        dtype = COMPLEX_OF.get(dtype, DataType.COMPLEX64)
    return DataType.INT32 if int in numbers and dtype is DataType.BOOL else dtype


_BY_WIDTH = [DataType[name] for name in ("UINT8", "INT32", "INT64", "UINT64", "FLOAT", "DOUBLE")]


def as_symbol(value: Any, dtype: DataType) -> Symbol:
    if isinstance(value, Symbol):
        return value.to(dtype)
    if dtype in PART_OF:
        return complex_of(Literal(value.real, PART_OF[dtype]), Literal(value.imag, PART_OF[dtype]))
    return Literal(value, dtype)


def in_lanes(name: str, lanes: DataType, values: Sequence[Value], is_truth: bool = False) -> Symbol:
    """A primitive, as `module.name` if it is not one of the arithmetic or integer ones."""
    if lanes in PART_OF:
        raise TypeError(f"{name} takes no complex values. Give it their parts.")
    module, _, name = name.rpartition(".")
    if is_inexact(lanes):
        module = f"{module or 'arithmetic'}_f{32 if lanes is DataType.FLOAT else 64}"
    sources = [as_symbol(value, lanes) for value in values]
    return Applied(f"{module or 'integers'}.{name}", lanes, sources, is_truth)


def arithmetic(name: str, *values: Value) -> Symbol:
    return in_lanes(name, working_type(meeting_type(*values)), values)


def real_function(name: str, *values: Value) -> Symbol:
    """Integers are taken as float32."""
    return in_lanes(name, working_type(meeting_type(*values, 1.0)), values)


def comparison(name: str, a: Value, b: Value) -> Symbol:
    return in_lanes(name, working_type(meeting_type(a, b)), (a, b), True).to(DataType.BOOL)


def complex_of(real: Value, imag: Value) -> Symbol:
    part = working_type(meeting_type(real, imag, 1.0))
    joined = Joined("movement.complex", part, [as_symbol(real, part), as_symbol(imag, part)])
    joined.dtype = COMPLEX_OF[part]
    return joined


def _is_complex(value: Value) -> bool:
    return value.is_complex if isinstance(value, Symbol) else isinstance(value, complex)


def _bitwise(name: str, for_bools: str, a: Symbol, b: Value) -> Symbol:
    dtype = meeting_type(a, b)
    if dtype is DataType.INT8:  # whose bits need no wider lanes
        return in_lanes(name, DataType.UINT8, [as_symbol(x, dtype) for x in (a, b)]).to(dtype)
    if dtype is not DataType.BOOL:
        return arithmetic(name, a, b)
    lanes = max(
        [_lanes_of(each) for each in (a, b) if isinstance(each, Symbol)], key=_BY_WIDTH.index
    )
    return in_lanes(for_bools, lanes, (a, b), True).to(DataType.BOOL)


def _by_parts(name: str, a: Value, b: Value) -> Symbol:
    dtype = meeting_type(a, b)
    if dtype not in PART_OF:
        return arithmetic(name, a, b)
    a, b = as_symbol(a, dtype), as_symbol(b, dtype)
    return complex_of(arithmetic(name, a.real, b.real), arithmetic(name, a.imag, b.imag))


def _product(a: Value, b: Value) -> Symbol:
    dtype = meeting_type(a, b)
    if dtype not in PART_OF:
        return arithmetic("multiply", a, b)
    z, w = as_symbol(a, dtype), as_symbol(b, dtype)
    if not _is_complex(a) or not _is_complex(b):
        z, w = (z, w) if _is_complex(a) else (w, z)
        return complex_of(z.real * w.real, z.imag * w.real)
    return complex_of(z.real * w.real - z.imag * w.imag, z.real * w.imag + z.imag * w.real)


def _quotient(a: Value, b: Value) -> Symbol:
    dtype = meeting_type(a, b)
    if dtype not in PART_OF:
        return real_function("divide", a, b)
    z, w = as_symbol(a, dtype), as_symbol(b, dtype)
    if not _is_complex(b):
        return complex_of(z.real / w.real, z.imag / w.real)
    # Smith's method, which scales by the divisor's larger part so that no square overflows.
    wide = abs(w.real) >= abs(w.imag)
    large, small = (arithmetic("where", wide, *pair) for pair in _both_ways(w.real, w.imag))
    first, second = (arithmetic("where", wide, *pair) for pair in _both_ways(z.real, z.imag))
    is_zero = comparison("equal", large, 0.0)
    ratio = arithmetic("where", is_zero, 0.0, small / large)
    scale = arithmetic("where", is_zero, 0.0, large + small * ratio)
    imag = (second - first * ratio) / scale
    return complex_of((first + second * ratio) / scale, arithmetic("where", wide, imag, -imag))


def _both_ways(a: Symbol, b: Symbol) -> list[tuple[Symbol, Symbol]]:
    return [(a, b), (b, a)]
