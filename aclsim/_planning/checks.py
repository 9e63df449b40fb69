"""The checks that operators share. A C caller is answered in the vendor's names and notation."""

import math
from collections.abc import Sequence
from typing import Any

from .._base.dtypes import NAMES, PLAIN_FORMATS, DataType
from .._base.errors import AclError, AclTypeError, AclValueError, Status, brief
from .._base.layout import Layout, Shape, dense
from .._config.socs import ASCEND_950, Soc
from .._kernels.runtime.binding import SCALAR_BYTES, compares
from .scalars import Condition, Scalar, from_number
from .schema import python_name
from .stored import Argument, ScalarArgument
from .symbols import Converted, Symbol, broadcast_shape
from .tables import COMPUTABLE, FAMILIES, NOT_SIMULATED, Dtypes, Table, on_soc, sorted_dtypes

MOST_AXES = 8


def _given(symbol: Symbol) -> Argument:
    while isinstance(symbol, Converted):
        symbol = symbol.sources[0]
    if not isinstance(symbol, Argument):
        raise TypeError("this symbol is computed. Pass one of the operator's arguments.")
    return symbol


class Checks:
    """What a body has of one call beside its arguments: the chip, words, and scalars' values."""

    def __init__(
        self,
        call: str,
        soc: Soc,
        from_c: bool,
        scalars: Sequence[Scalar] = (),
        is_widened: bool = False,
    ) -> None:
        self.soc = soc
        self.is_widened = is_widened  # the vendor's tables and limits of rank do not hold
        self.is_950 = soc.family == ASCEND_950  # for which the vendor rewrote many rules
        self.conditions: list[Condition] = []
        self.outputs: list[Argument] = []  # for promotion rules that look at them
        self.late_position, self.late_shape = 0, tuple[int, ...]()
        self.counted_position = -1
        self.tiled_shape: Shape = ()
        self.touched: dict[int, Layout] = {}  # by operand, where that is more than its view
        self._call, self._from_c, self._scalars = call, from_c, scalars

    # Words

    def name(self, argument: Symbol | str) -> str:
        """Of an argument, or for the vendor's name of a parameter."""
        name = argument if isinstance(argument, str) else _given(argument).name
        return name if self._from_c else python_name(name)

    def type(self, dtype: DataType) -> str:
        if self._from_c:
            return "DT_BFLOAT16" if dtype is DataType.BF16 else f"DT_{dtype.name}"
        return NAMES.get(dtype, dtype.name)

    def shape(self, shape: Shape) -> str:
        return str(list(shape) if self._from_c else shape)

    def bad_value(self, text: str, code: int = Status.INVALID) -> AclError:
        return AclValueError(code, self._says(text))

    def bad_type(self, text: str, code: int = Status.INVALID) -> AclError:
        return AclTypeError(code, self._says(text))

    def not_simulated(self, what: str, fix: str) -> AclError:
        return self.bad_value(f"{what}, which is not simulated. {fix}", Status.NOT_SUPPORTED)

    def _says(self, text: str) -> str:
        return text if self._from_c else f"{self._call}: {text}"

    def given(self, converted: Symbol) -> Argument:
        """An argument as it was before promotion."""
        return _given(converted)

    # Scalars, as the caller gave them

    def value_is(self, scalar: Symbol, comparison: str, bound: float | Symbol) -> bool:
        """Compare with a number or another scalar. The plan will serve only calls that get the
        same answer."""
        if isinstance(bound, Symbol):
            other = self._position(bound)
            return self._assume(scalar, comparison, self._scalars[other], other)
        dtype = DataType.DOUBLE
        if isinstance(bound, int) and -(2**63) <= bound < 2**64:
            dtype = DataType.INT64 if bound < 0 else DataType.UINT64
        return self._assume(scalar, comparison, from_number(dtype, bound), None)

    def value(self, scalar: Symbol) -> Any:
        """The plan will serve only calls with this very value."""
        given = self._scalars[self._position(scalar)]
        self._assume(scalar, None, given, None)
        return given.value

    def _assume(self, scalar: Symbol, how: str | None, bound: Scalar, other: int | None) -> bool:
        position = self._position(scalar)
        given = self._scalars[position]
        answer = compares(given, how, bound)
        self.conditions.append(Condition(position, given.dtype, how, bound, other, answer))
        return answer

    def _position(self, scalar: Symbol) -> int:
        given = _given(scalar)
        if not isinstance(given, ScalarArgument):
            raise TypeError(f"{given.name} is a tensor, whose values phase one cannot read.")
        return given.place.offset // SCALAR_BYTES

    # Checks

    def allowed(self, table: Table) -> Dtypes:
        own = on_soc(table, self.soc)
        return own | COMPUTABLE if self.is_widened else own

    def dtype_in(self, table: Table, argument: Symbol | str, dtype: DataType) -> None:
        allowed = self.allowed(table)
        if dtype in allowed and dtype not in NOT_SIMULATED:
            return
        names = [self.type(each) for each in sorted_dtypes(allowed)]
        listed = f"[{','.join(names)},]" if self._from_c else ", ".join(names)
        text = f"{self.name(argument)} is {self.type(dtype)}"
        if dtype in NOT_SIMULATED:
            text += ", which is not simulated"
        elif families := [name for name, soc in FAMILIES.items() if dtype in on_soc(table, soc)]:
            text += f", which {self.soc.name} lacks here: it needs an {' or '.join(families)} SoC"
        code = Status.NOT_SUPPORTED if dtype in allowed else Status.INVALID
        raise self.bad_type(f"{text}. Use one of {listed}." if allowed else f"{text}.", code)

    def dtype_is(
        self, tensor: Argument, wanted: DataType, why: str, code: int = Status.INVALID
    ) -> None:
        if tensor.dtype is not wanted:
            raise self.bad_type(
                f"{self.name(tensor)} is {self.type(tensor.dtype)}. "
                f"Make it {self.type(wanted)}, {why}.",
                code,
            )

    def valid_layout(self, tensor: Argument) -> None:
        if tensor.layout.flaw:
            raise self.bad_value(
                f"{self.name(tensor)}, of shape {self.shape(tensor.shape)} and strides "
                f"{self.shape(tensor.layout.strides)}, {tensor.layout.flaw}"
            )

    def plain_format(self, tensor: Argument) -> None:
        if tensor.layout.format not in PLAIN_FORMATS:
            raise self.bad_value(
                f"{self.name(tensor)} has format {tensor.layout.format.name}. "
                f"Use one of {', '.join(each.name for each in PLAIN_FORMATS)}."
            )

    def same_format(self, tensor: Symbol, out: Argument) -> None:
        wanted = _given(tensor).layout.format
        if out.layout.format is not wanted:
            raise self.bad_value(
                f"{self.name(out)} has format {out.layout.format.name}. "
                f"Give it format {wanted.name}, that of {self.name(tensor)}."
            )

    def one_format_on_950(self, *tensors: Symbol, out: Argument) -> None:
        for tensor in tensors if self.is_950 else ():
            self.same_format(tensor, out)

    def rank_at_most(self, tensor: Symbol, most: int = MOST_AXES) -> None:
        if tensor.ndim > most and not self.is_widened:
            raise self.bad_value(
                f"{self.name(tensor)} has rank {tensor.ndim}. Reshape it to at most {most} axes."
            )

    def rank_at_least(self, tensor: Symbol, least: int) -> None:
        if tensor.ndim < least:
            raise self.bad_value(
                f"{self.name(tensor)} has rank {tensor.ndim}. Give it a rank of {least} or more."
            )

    def shape_is(self, tensor: Symbol, wanted: Shape, why: str, code: int = Status.INVALID) -> None:
        if tensor.shape != wanted:
            raise self.bad_value(
                f"{self.name(tensor)} has shape {self.shape(tensor.shape)}. "
                f"Give it shape {self.shape(wanted)}, {why}.",
                code,
            )

    def is_short(self, out: Symbol, roomy: Shape) -> None:
        """A caller may give less room than any result needs. One who infers `out` should not."""

    def shaped_late(self, out: Argument, shape: Shape) -> None:
        """Phase two is to wait for the launch and give `out` this shape, in which -1 stands for
        what the kernels have counted."""
        self.late_position, self.late_shape = self._reshapable(out), shape

    def counted_late(self, out: Argument) -> None:
        """Beside `shaped_late`: `out` is to get one axis, of what the kernels have counted."""
        self.counted_position = self._reshapable(out)

    def _reshapable(self, out: Argument) -> int:
        if not out.layout.contiguous:
            raise self.bad_value(
                f"{self.name(out)} has strides {self.shape(out.layout.strides)}. Make it "
                "contiguous: its shape is set when the operator runs."
            )
        assert out.place.operand is not None
        return out.place.operand

    def becomes_tiled(self, first: Argument, shape: Shape) -> None:
        """Phase one is to give the first operand's descriptor FRACTAL_NZ and this storage shape."""
        count = max(math.prod(shape), first.layout.high // first.layout.itemsize)
        self.tiled_shape, self.touched[0] = shape, dense(first.dtype, (count,))

    def broadcast(self, *tensors: Symbol) -> Shape:
        """The shape that the tensors broadcast to."""
        shape: Shape = ()
        for index, tensor in enumerate(tensors):
            joint = broadcast_shape(shape, tensor.shape)
            if joint is None:
                other = next(
                    x for x in tensors[:index] if broadcast_shape(x.shape, tensor.shape) is None
                )
                raise self.bad_value(
                    f"{self.name(tensor)} has shape {self.shape(tensor.shape)}, and "
                    f"{self.name(other)} has {self.shape(other.shape)}. To broadcast them, make "
                    "each pair of extents, counted from the last, equal or one of them 1."
                )
            shape = joint
        return shape

    def broadcasts_to(self, tensor: Symbol, target: Symbol) -> None:
        if self.broadcast(target, tensor) != target.shape:
            raise self.bad_value(
                f"{self.name(tensor)} has shape {self.shape(tensor.shape)}, which is larger than "
                f"{self.name(target)}. Give it one that broadcasts to {self.shape(target.shape)}."
            )

    def axis(self, name: str, dim: int, tensor: Symbol) -> int:
        """Counted from 0. A 0-d tensor counts as having one axis."""
        rank = max(tensor.ndim, 1)
        if not -rank <= dim < rank:
            raise self.bad_value(
                f"{self.name(name)} is {brief(dim)}, but {self.name(tensor)} has shape "
                f"{self.shape(tensor.shape)}. Use an axis from {-rank} to {rank - 1}."
            )
        return dim % rank

    def axes(self, name: str, dims: Sequence[int], tensor: Symbol) -> set[int]:
        axes: set[int] = set()
        for index, dim in enumerate(dims):
            axis = self.axis(f"{name}[{index}]", dim, tensor)
            if axis in axes:
                raise self.bad_value(
                    f"{self.name(name)}[{index}] is {dim}, which repeats axis {axis}. "
                    "Name each axis once."
                )
            axes.add(axis)
        return axes

    def within_storage(self, tensor: Argument) -> None:
        if tensor.layout.overrun and not tensor.layout.contiguous:
            lowest, highest, stored = tensor.layout.overrun
            raise self.bad_value(
                f"{self.name(tensor)} reaches elements {lowest} to {highest} of a storage of "
                f"{stored}. Correct its shape, strides or offset, or the storage's size.",
                Status.INNER_NULL,
            )
