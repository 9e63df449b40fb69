"""Single elements along one axis, each named by an index that has its other coordinates."""

from ..._base.dtypes import DataType
from ..._base.errors import brief
from ..._config.socs import A2, A3
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.dtype_rules import is_inexact, working_type
from ..._planning.functions import constant, floored_quotient, maximum
from ..._planning.indexing import (
    INDICES,
    Combination,
    Selection,
    along,
    checked,
    gather,
    scatter,
    slices,
)
from ..._planning.promotion import same_dtype
from ..._planning.stored import Argument
from ..._planning.symbols import Symbol
from ..._planning.tables import COMPLEXES, COMPUTABLE, FLOAT8S, HALVES, NUMBERS, BySoc, more_on_950
from ..._planning.views import part
from .rules import as_element, positions_in, with_an_axis

_REDUCTIONS: dict[int, Combination] = {0: "replace", 1: "add", 2: "multiply"}
_LARGEST, _SMALLEST, _MEAN = 3, 4, 5


def _check_fits(check: Checks, index: Argument, tensor: Argument, free_axis: int | None) -> None:
    """An empty index fits anything, and a 0-d tensor counts as having one axis."""
    own, other = with_an_axis(index).shape, with_an_axis(tensor).shape
    pairs = [pair for axis, pair in enumerate(zip(own, other, strict=False)) if axis != free_axis]
    if index.size and (len(own) != len(other) or any(a > b for a, b in pairs)):
        raise check.bad_value(
            f"index has shape {check.shape(index.shape)}, and {check.name(tensor)} has "
            f"{check.shape(tensor.shape)}. Give index as many axes, and make it no longer along "
            f"any{'' if free_axis is None else f' but axis {free_axis}'}."
        )


def _check_has_elements(check: Checks, self: Argument, index: Argument) -> None:
    if index.size and not self.size:
        raise check.bad_value(
            f"{check.name(self)} has shape {check.shape(self.shape)}, so there is nothing to "
            "index. Give an empty index."
        )


def _selection(
    check: Checks, self: Argument, dim: int, index: Argument, from_end: bool = False
) -> Selection:
    axis = check.axis("dim", dim, self)
    _check_fits(check, index, self, axis)
    return along(axis, with_an_axis(positions_in(check, self, axis, index, from_end)))


@operator(
    "Gather(Tensor self, int64_t dim, Tensor index) -> out",
    dtypes=more_on_950(
        COMPUTABLE - COMPLEXES, FLOAT8S - {DataType.HIFLOAT8} | {DataType.FLOAT8_E8M0}
    ),
    dtypes_of={"index": INDICES},
    differs="A negative index counts from the end.",
)
def gather_(check: Checks, self: Argument, dim: int, index: Argument, out: Argument) -> Symbol:
    """For each element of index, the element of self that is there but at that place along
    `dim`."""
    same_dtype(check, self.dtype, out)
    selection = _selection(check, self, dim, index, from_end=True)
    _check_has_elements(check, self, index)
    return gather(with_an_axis(self), selection).reshape(index.shape)


def _used(check: Checks, self: Argument, index: Argument, src: Argument, out: Argument) -> Symbol:
    """The elements of src for which there is an index."""
    same_dtype(check, self.dtype, out)
    check.dtype_is(src, self.dtype, f"as {check.name(self)} is")
    _check_fits(check, index, src, None)
    used = list(map(range, with_an_axis(index).shape))
    return part(with_an_axis(src), used) if index.size else src


def _scattered(
    check: Checks, self: Argument, dim: int, index: Argument, values: Symbol, reduce: int
) -> Symbol:
    if reduce not in _REDUCTIONS:
        raise check.bad_value(
            f"reduce is {brief(reduce)}. Use 0 to replace, 1 to add or 2 to multiply."
        )
    selection = _selection(check, self, dim, index)
    return scatter(with_an_axis(self), selection, values, _REDUCTIONS[reduce]).reshape(self.shape)


@operator(
    "Scatter(Tensor self, int64_t dim, Tensor index, Tensor src, int64_t reduce) -> out",
    dtypes=NUMBERS,
    dtypes_of={"index": INDICES},
    inplace=True,
)
def scatter_(
    check: Checks,
    self: Argument,
    dim: int,
    index: Argument,
    src: Argument,
    reduce: int,
    out: Argument,
) -> Symbol:
    """self, with each element of src put at the place along `dim` that index has for it. `reduce`
    is 0 to replace what is there, 1 to add to it and 2 to multiply it."""
    return _scattered(check, self, dim, index, _used(check, self, index, src, out), reduce)


@operator(
    "ScatterValue(Tensor self, int64_t dim, Tensor index, Scalar value, int64_t reduce) -> out",
    dtypes=NUMBERS,
    dtypes_of={"index": INDICES},
    inplace=True,
    header="scatter",
)
def scatter_value(
    check: Checks,
    self: Argument,
    dim: int,
    index: Argument,
    value: Argument,
    reduce: int,
    out: Argument,
) -> Symbol:
    """Scatter, with `value` for every element of src."""
    same_dtype(check, self.dtype, out)
    return _scattered(check, self, dim, index, as_element(check, value, self), reduce)


@operator(
    "ScatterAdd(Tensor self, int64_t dim, Tensor index, Tensor src) -> out",
    dtypes=NUMBERS,
    dtypes_of={"index": INDICES},
)
def scatter_add(
    check: Checks, self: Argument, dim: int, index: Argument, src: Argument, out: Argument
) -> Symbol:
    """self, with each element of src added at the place along `dim` that index has for it."""
    return scatter_(check, self, dim, index, src, 1, out)


def _reversed(x: Symbol) -> Symbol:
    """Turns the order of any values round, and back."""
    return -x if is_inexact(x.dtype) else ~x


def _extremes(x: Symbol, chosen: Selection, values: Symbol, largest: bool) -> Symbol:
    wide = working_type(x.dtype) if is_inexact(x.dtype) else DataType.INT64
    if largest:
        return scatter(x.to(wide), chosen, values, "largest")
    return _reversed(scatter(_reversed(x.to(wide)), chosen, _reversed(values.to(wide)), "largest"))


def _reduced(x: Symbol, chosen: Selection, values: Symbol, reduce: int, with_own: bool) -> Symbol:
    if reduce in (_LARGEST, _SMALLEST):
        start = x if with_own else scatter(x, chosen, values)
        return _extremes(start, chosen, values, reduce == _LARGEST)
    how = _REDUCTIONS.get(reduce, "add")
    if not with_own:
        x = scatter(x, chosen, constant(how == "multiply", x.dtype))
    if reduce != _MEAN:
        return scatter(x, chosen, values, how)
    sums = scatter(x.to(working_type(x.dtype)) if x.dtype in HALVES else x, chosen, values, how)
    own, one = constant(with_own, DataType.INT64, x.shape), constant(1, DataType.INT64)
    counts = maximum(scatter(own, chosen, one, "add"), 1)
    if is_inexact(x.dtype):
        return sums / counts.to(sums.real.dtype)
    return floored_quotient(sums.to(DataType.INT64), counts)


@operator(
    "ScatterReduce(Tensor self, int64_t dim, Tensor index, Tensor src, int64_t reduce,"
    " bool includeSelf) -> out",
    dtypes=BySoc(NUMBERS, a2={DataType.FLOAT}, a950=NUMBERS),
    dtypes_of={"index": INDICES},
    inplace=True,
    differs="The A2 and A3 only add, with `includeSelf`.",
)
def scatter_reduce(
    check: Checks,
    self: Argument,
    dim: int,
    index: Argument,
    src: Argument,
    reduce: int,
    include_self: bool,
    out: Argument,
) -> Symbol:
    """Scatter, in which `reduce` may also be 3 for the largest value, 4 for the smallest and 5 for
    the mean. Without `includeSelf`, an element that is named has no say in its result."""
    if not 0 <= reduce <= _MEAN:
        raise check.bad_value(f"reduce is {brief(reduce)}. Use 0 to {_MEAN}.")
    if check.soc.family in (A2, A3) and not (reduce == 1 and include_self):
        raise check.bad_value(
            f"reduce is {reduce}, and {check.name('includeSelf')} is {include_self}, but "
            f"{check.soc.name} can only add to what is there. Make both 1."
        )
    if reduce in (_LARGEST, _SMALLEST):
        check.dtype_in(NUMBERS - COMPLEXES, self, self.dtype)
    values, chosen = _used(check, self, index, src, out), _selection(check, self, dim, index)
    if not index.size:
        return self
    return _reduced(with_an_axis(self), chosen, values, reduce, include_self).reshape(self.shape)


def _flat(check: Checks, self: Argument, index: Argument) -> Selection:
    _check_has_elements(check, self, index)
    positions = checked(index, self.size, "index", check.name(self), from_end=True)
    return slices((self.size,), {0: positions})


@operator("Take(Tensor self, Tensor index) -> out", dtypes=COMPUTABLE, dtypes_of={"index": INDICES})
def take(check: Checks, self: Argument, index: Argument, out: Argument) -> Symbol:
    """The elements that index names, counted in row-major order."""
    same_dtype(check, self.dtype, out)
    return gather(self.reshape([self.size]), _flat(check, self, index))


@operator(
    "InplacePut(Tensor! selfRef, Tensor index, Tensor source, bool accumulate)",
    dtypes=BySoc(NUMBERS - COMPLEXES, a2=NUMBERS),
    dtypes_of={"index": INDICES},
)
def inplace_put(
    check: Checks, self_ref: Argument, index: Argument, source: Argument, accumulate: bool
) -> Symbol:
    """Each element of source replaces, or with `accumulate` is added to, the one that index names
    in row-major order."""
    check.dtype_is(source, self_ref.dtype, f"as {check.name(self_ref)} is")
    if source.size != index.size:
        check.shape_is(source, index.shape, "an element for each index")
    flat, chosen = self_ref.reshape([self_ref.size]), _flat(check, self_ref, index)
    how: Combination = "add" if accumulate else "replace"
    return scatter(flat, chosen, source.reshape(index.shape), how).reshape(self_ref.shape)
