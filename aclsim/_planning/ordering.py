"""Elements chosen by their values: in sorted order, or where a mask is true."""

from .._base.dtypes import DataType
from .._kernels.index.positions import Compact, Runs
from .._kernels.index.sort import Sort
from .builder import Builder
from .stored import Stored, computed
from .symbols import Symbol


def in_order(x: Symbol, axis: int, descending: bool, count: int) -> tuple[Symbol, ...]:
    """The first `count` real values along `axis`, and their int64 indices.

    NaN is the largest value, and equal values keep their order whichever the direction.
    """
    shape = (*x.shape[:axis], count, *x.shape[axis + 1 :])

    def build(builder: Builder, values: Stored, indices: Stored) -> None:
        if values.size:
            operands = [builder.stored(x), values, indices]
            layouts = [operand.layout for operand in operands]
            builder.run(Sort(layouts, axis, descending, builder.threads), *operands)

    return computed(build, [x], (x.dtype, shape), (DataType.INT64, shape))


def runs_from(starts: Symbol) -> tuple[Symbol, ...]:
    """`starts` is a row of bools that says where runs begin. The run of each element, and the
    length of each run followed by zeros."""

    def build(builder: Builder, runs: Stored, lengths: Stored) -> None:
        if starts.size:
            flags = builder.contiguous(starts)
            with builder.dense_for(runs) as first, builder.dense_for(lengths) as second:
                builder.run(Runs(starts.size), flags, first, second)

    return computed(build, [starts], *[(DataType.INT64, starts.shape)] * 2)


def _compacted(keeping: str, mask: Symbol, like: Symbol, *sources: Symbol) -> Symbol:
    def build(builder: Builder, target: Stored) -> None:
        if mask.size:
            flags, *others = [builder.contiguous(each) for each in (mask, *sources)]
            kernel = Compact(keeping, mask.shape, target.layout.itemsize, builder.threads)
            with builder.dense_for(target) as dense:
                builder.run(kernel, flags, dense, *others)

    return computed(build, [mask, *sources], (like.dtype, like.shape))[0]


# These three take a bool mask, and count its true elements for `check.shaped_late`. Each result
# has room for a mask that is all true, and ends in zeros.


def elements_where(mask: Symbol, x: Symbol) -> Symbol:
    """The elements of `x`, which has the mask's shape, in one axis."""
    return _compacted("elements", mask, Symbol(x.dtype, (x.size,)), x)


def coordinates_in_rows(mask: Symbol) -> Symbol:
    """A row for each true element. The mask has at least one axis."""
    return _compacted("rows", mask, Symbol(DataType.INT64, (mask.size, mask.ndim)))


def coordinates_in_columns(mask: Symbol) -> Symbol:
    """The transpose of those rows, packed: the zeros come only after its last row."""
    return _compacted("columns", mask, Symbol(DataType.INT64, (mask.ndim, mask.size)))
