"""Softmax and the norms by the engine that keeps a row in the cache for all its passes."""

import math
from collections.abc import Collection, Mapping

from .._base.dtypes import DataType
from .._base.layout import Shape, row_major
from .._kernels.rows.rows import SUMS_STEP, Rows
from .builder import Builder
from .reductions import total
from .stored import Stored, Viewed, computed
from .symbols import Symbol
from .tables import FLOATS

_SHORTEST = 32  # a shorter row would leave most of its step empty
_LONGEST, _LONGEST_STRIDED = 1 << 18, 1 << 13  # of which one, or a group, stays in the cache
_MOST_AXES = 8
# The weights' gradients are added up in parts of this many rows, or in this many parts. Changing
# either changes results.
_LEAST_PART, _MOST_PARTS = 64, 64
_STRIDED = ("source", "upstream", "target")
_DTYPES = {"mean": DataType.FLOAT, "rstd": DataType.FLOAT, "epsilon": DataType.DOUBLE}


def suits_rows(x: Symbol, axes: Collection[int], dtype: DataType) -> bool:
    """Whether the engine takes rows of `x` along `axes`, for a result of this dtype. A formula is
    quicker for rows that are short or repeated, and shares a very long one between threads."""
    if not 0 < x.ndim <= _MOST_AXES or not x.size:
        return False
    steps = x.layout.strides if isinstance(x, Stored) else row_major(x.shape)
    strides = {axis: steps[axis] for axis, extent in enumerate(x.shape) if extent > 1}
    longest = _LONGEST if strides.get(max(axes)) == 1 else _LONGEST_STRIDED
    fits = _SHORTEST <= math.prod([x.shape[axis] for axis in axes]) <= longest
    return fits and all(strides.values()) and {x.dtype, dtype} <= FLOATS


def _by_rows(
    method: str,
    axes: Collection[int],
    given: Mapping[str, Symbol | None],
    results: Mapping[str, tuple[DataType, Shape]],
    summed_rows: int = 0,
) -> tuple[Symbol, ...]:
    inputs = {
        role: each.to(_DTYPES.get(role, each.dtype))
        for role, each in given.items()
        if each is not None
    }

    def build(builder: Builder, *targets: Stored) -> None:
        operands = {
            role: builder.stored(each) if role in _STRIDED else builder.contiguous(each)
            for role, each in inputs.items()
        }
        wanted = dict(zip(results, targets, strict=True))
        for role, target in wanted.items():
            is_ready = role in _STRIDED or target.layout.contiguous
            operands[role] = target if is_ready else builder.temporary(target.dtype, target.shape)
        layouts = {role: each.layout for role, each in operands.items()}
        kernel = Rows(method, layouts, axes, summed_rows, builder.isa, builder.threads)
        builder.run(kernel, *operands.values())
        for role, target in wanted.items():
            if operands[role] is not target:
                builder.fill(target, operands[role])

    return computed(build, list(inputs.values()), *results.values())


def softmax_of_rows(
    method: str, axes: Collection[int], dtype: DataType, x: Symbol, upstream: Symbol | None = None
) -> Symbol:
    """A softmax or a log_softmax. With `upstream`, its gradient, for which `x` is its output."""
    given = {"source": x, "upstream": upstream}
    return _by_rows(method, axes, given, {"target": (dtype, x.shape)})[0]


def norm_of_rows(
    method: str,
    axes: Collection[int],
    dtype: DataType,
    x: Symbol,
    weight: Symbol | None,
    bias: Symbol | None,
    epsilon: Symbol,
) -> tuple[Symbol, ...]:
    """A layer_norm or an rms_norm, with its mean and rstd, which keep their axes."""
    shape = tuple([1 if axis in axes else extent for axis, extent in enumerate(x.shape)])
    given = {"source": x, "weight": weight, "bias": bias, "epsilon": epsilon}
    statistics = dict.fromkeys(("mean", "rstd"), (DataType.FLOAT, shape))
    return _by_rows(method, axes, given, {"target": (dtype, x.shape), **statistics})


def norm_gradients(
    axes: Collection[int],
    upstream: Symbol,
    x: Symbol,
    mean: Symbol | None,
    rstd: Symbol,
    weight: Symbol | None,
    dtypes: tuple[DataType, DataType | None, DataType | None],
) -> list[Symbol | None]:
    """Those of the input, the weight and the bias that have a dtype. Without a mean, nothing was
    centred."""
    shape = tuple([x.shape[axis] for axis in axes])
    length, rows = math.prod(shape), rstd.size
    part = max(_LEAST_PART, -(-rows // _MOST_PARTS))
    parts, padded = -(-rows // part), -(-length // SUMS_STEP) * SUMS_STEP
    roles = dict(zip(("weight_sums", "bias_sums"), dtypes[1:], strict=True))
    results: dict[str, tuple[DataType, Shape]] = {"target": (dtypes[0], x.shape)}
    results |= {
        role: (DataType.DOUBLE, (parts, padded)) for role in roles if roles[role] is not None
    }
    given = {"source": x, "upstream": upstream, "weight": weight, "mean": mean, "rstd": rstd}
    method = "rms_norm" if mean is None else "layer_norm"
    found = dict(zip(results, _by_rows(method, axes, given, results, part), strict=True))

    def added(role: str, dtype: DataType) -> Symbol:
        used = [range(parts), range(length)]
        sums = Viewed(found[role], (parts, length), lambda stored: stored.part(used))
        return total(sums, [0], DataType.DOUBLE).to(dtype).reshape(shape)

    return [found["target"], *[None if d is None else added(role, d) for role, d in roles.items()]]
