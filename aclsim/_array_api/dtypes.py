"""Dtypes, which are NumPy's, and promotion, which is NumPy's and so includes the standard's.

NumPy has no rules for bfloat16, so it takes those of float16. The two meet in float32.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

import ml_dtypes
import numpy as np

from .._base.dtypes import (
    COMPLEXES,
    INTS,
    NAMES,
    REALS,
    WIDE_UNSIGNED,
    DataType,
    data_type,
    numpy_dtype,
)
from .._base.errors import MAX_RANK, flag
from .._kernels.runtime.binding import device_count
from .._planning.dtype_rules import is_inexact
from .._runtime.device import device_at
from .._tensor.creation import asarray
from .._tensor.tensor import Tensor
from .arguments import Kind, dtype_of, kind_of, one_of, tensor
from .errors import bad_type, bad_value
from .launching import copied

if TYPE_CHECKING:
    from .._base.dtypes import AnyDtype

_BF16, _HALF = DataType.BF16, DataType.FLOAT16
UNSIGNED = (DataType.UINT8, *WIDE_UNSIGNED)
INTEGERS = frozenset({*INTS, *UNSIGNED})
_KINDS = {
    "bool": {DataType.BOOL},
    "signed integer": INTEGERS - {*UNSIGNED},
    "unsigned integer": {*UNSIGNED},
    "integral": INTEGERS,
    "real floating": {*REALS},
    "complex floating": {*COMPLEXES},
    "numeric": INTEGERS | {*REALS, *COMPLEXES},
}


def _for_numpy(kinds: Sequence[Kind]) -> list[Any]:
    stand_in = DataType.FLOAT if _HALF in kinds else _HALF
    if DataType.COMPLEX32 in kinds:
        raise bad_type("an operand is complex32, which can only be stored. Use complex64.")
    return [
        numpy_dtype(stand_in if kind is _BF16 else kind) if isinstance(kind, DataType) else kind
        for kind in kinds
    ]


def _from_numpy(dtype: np.dtype[Any], kinds: Sequence[Kind]) -> DataType:
    found = data_type("the dtype of the result", dtype)
    return _BF16 if found is _HALF and _BF16 in kinds else found


def names_of(kinds: Sequence[Kind]) -> str:
    return " and ".join(NAMES[k] if isinstance(k, DataType) else k.__name__ for k in kinds)


@cache
def _promoted(kinds: frozenset[Kind]) -> DataType:
    listed = list(kinds)
    if len(listed) == 1 and isinstance(listed[0], DataType):
        return listed[0]
    examples = [each() if isinstance(each, type) else each for each in _for_numpy(listed)]
    return _from_numpy(np.result_type(*examples), listed)


def common_type(*values: Any) -> DataType:
    """Of tensors and numbers."""
    return _promoted(frozenset(map(kind_of, values)))


@cache
def loop_of(
    name: str, kinds: tuple[Kind, ...], result: DataType | None = None, casting: Any = "same_kind"
) -> tuple[DataType, ...]:
    """The dtypes that NumPy's ufunc of this name converts its operands to, then its result's."""
    every = kinds if result is None else (*kinds, result)
    given = _for_numpy(every)
    wanted = {} if result is None else {"signature": (*[None] * len(kinds), given.pop())}
    try:
        loop = getattr(np, name).resolve_dtypes((*given, None), casting=casting, **wanted)
    except TypeError:
        into = "" if result is None else f" into {NAMES[result]}"
        raise bad_type(
            f"{name} is not defined for {names_of(kinds)}{into}. Convert with astype first."
        ) from None
    return tuple([_from_numpy(dtype, kinds if result is None else [result]) for dtype in loop])


@cache
def check_casting(name: str, source: DataType, target: DataType, casting: Any) -> None:
    if source is target:
        return
    if not np.can_cast(_for_numpy([source, target])[0], _for_numpy([target])[0], casting):
        raise bad_type(
            f"{name}: {NAMES[source]} does not cast to {NAMES[target]} by rule {casting!r}. "
            "Convert with astype."
        )


def inexact(dtype: DataType) -> DataType:
    return dtype if is_inexact(dtype) else DataType.DOUBLE


def chosen(name: str, dtype: AnyDtype | None, default: DataType) -> DataType:
    return default if dtype is None else data_type(f"{name}: dtype", dtype)


def as_type(name: str, x: Tensor, dtype: DataType) -> Tensor:
    return x if dtype_of(x) is dtype else copied(name, x, dtype)


def _meant(name: str, value: Any) -> DataType:
    return dtype_of(value) if isinstance(value, Tensor) else data_type(name, value)


def astype(
    x: Tensor, dtype: AnyDtype, /, *, copy: bool = True, device: int | None = None
) -> Tensor:
    """`x` in another dtype. Floats truncate toward zero, and NaN becomes the integer 0."""
    kind = data_type("astype: dtype", dtype)
    if device is not None and device_at(device) != tensor("astype: x", x).device:
        return asarray(x, kind, device=device)
    return (copied if flag("astype: copy", copy) else as_type)("cast", tensor("astype: x", x), kind)


def can_cast(from_: AnyDtype | Tensor, to: AnyDtype, /) -> bool:
    """Whether promoting the two gives `to`."""
    target = data_type("can_cast: to", to)
    return _promoted(frozenset([_meant("can_cast: from_", from_), target])) is target


def result_type(*arrays_and_dtypes: Any) -> np.dtype[Any]:
    """The dtype that tensors, dtypes and numbers meet in."""
    if not arrays_and_dtypes:
        raise bad_value("result_type has no arguments. Give a tensor or a dtype.")
    kinds = [
        kind_of(each)
        if type(each) in (bool, int, float, complex) or isinstance(each, (np.ndarray, np.generic))
        else _meant("result_type: an argument", each)
        for each in arrays_and_dtypes
    ]
    return numpy_dtype(_promoted(frozenset(kinds)))


def _is_of_kind(dtype: DataType, kind: Any) -> bool:
    if isinstance(kind, tuple):
        return True in [_is_of_kind(dtype, each) for each in kind]
    if isinstance(kind, str):
        return dtype in _KINDS[one_of("kind", kind, list(_KINDS))]
    return dtype is data_type("kind", kind)


def isdtype(dtype: AnyDtype, kind: Any) -> bool:
    """Whether it is a given dtype, of a kind such as "integral", or any of a tuple of those."""
    return _is_of_kind(data_type("isdtype: dtype", dtype), kind)


class FloatLimits(NamedTuple):
    bits: int
    eps: float
    max: float
    min: float
    smallest_normal: float
    dtype: np.dtype[Any]


class IntegerLimits(NamedTuple):
    bits: int
    max: int
    min: int
    dtype: np.dtype[Any]


def finfo(type: AnyDtype | Tensor, /) -> FloatLimits:
    """The limits of a floating dtype, or of the parts of a complex one."""
    kind = _meant("finfo: type", type)
    if not is_inexact(kind):
        raise bad_value(f"finfo: type is {NAMES[kind]}. Pass a floating dtype, or call iinfo.")
    limits = ml_dtypes.finfo(numpy_dtype(kind))  # type: ignore[no-untyped-call]
    eps, largest, least = map(float, (limits.eps, limits.max, limits.smallest_normal))
    return FloatLimits(limits.bits, eps, largest, -largest, least, np.dtype(limits.dtype))


def iinfo(type: AnyDtype | Tensor, /) -> IntegerLimits:
    """The limits of an integer dtype."""
    kind = _meant("iinfo: type", type)
    if kind not in INTEGERS:
        raise bad_value(f"iinfo: type is {NAMES[kind]}. Pass an integer dtype, or call finfo.")
    limits = np.iinfo(numpy_dtype(kind))
    return IntegerLimits(limits.bits, limits.max, limits.min, limits.dtype)


class Inspection:
    """What this namespace and its devices can do."""

    def capabilities(self) -> dict[str, Any]:
        return {"boolean indexing": True, "data-dependent shapes": True, "max dimensions": MAX_RANK}

    def default_device(self) -> int:
        return 0

    def devices(self) -> list[int]:
        return list(range(device_count()))

    def default_dtypes(self, *, device: int | None = None) -> dict[str, np.dtype[Any]]:
        dtypes = self.dtypes(device=device)
        return {
            "real floating": dtypes["float64"],
            "complex floating": dtypes["complex128"],
            "integral": dtypes["int64"],
            "indexing": dtypes["int64"],
        }

    def dtypes(self, *, device: int | None = None, kind: Any = None) -> dict[str, np.dtype[Any]]:
        """Only those that the standard names, which leaves out the halves."""
        device_at(0 if device is None else device)
        kind = ("bool", "numeric") if kind is None else kind
        standard = [each for each in NAMES if each not in (_BF16, _HALF)]
        return {NAMES[each]: numpy_dtype(each) for each in standard if _is_of_kind(each, kind)}
