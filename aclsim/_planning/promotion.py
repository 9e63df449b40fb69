"""The rules that a pointwise declaration chooses from: the dtype that its arguments meet in, and
the dtypes of output that may take its result."""

from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from .._base.dtypes import DataType
from .checks import Checks
from .dtype_rules import COMPLEX_OF, can_cast, category, is_inexact, promoted, working_type
from .stored import Argument, ScalarArgument
from .symbols import Symbol
from .tables import Table, sorted_dtypes

Promotion = Callable[[Checks, Sequence[Argument]], DataType]
OutputRule = Callable[[Checks, DataType, Argument], None]
Rule = TypeVar("Rule", bound=Callable[..., object])


def on_950(rule: Rule, *, elsewhere: Rule) -> Rule:
    """A promotion or an output rule that the Ascend 950 has changed."""

    def chosen(check: Checks, *arguments: object) -> object:
        return (rule if check.is_950 else elsewhere)(check, *arguments)

    return cast(Rule, chosen)


def tensors_of(arguments: Sequence[Argument]) -> list[Argument]:
    return [each for each in arguments if not isinstance(each, ScalarArgument)]


def of_all(check: Checks, arguments: Sequence[Argument]) -> DataType:
    """A scalar counts as a tensor of its dtype would."""
    first, *others = arguments
    dtype = first.dtype
    for other in others:
        joint = promoted(dtype, other.dtype)
        if joint is None:
            raise check.bad_type(
                f"{check.name(other)} is {check.type(other.dtype)}, which has no common dtype with "
                f"{check.name(first)}, a {check.type(first.dtype)}. Cast one of them first."
            )
        dtype = joint
    return dtype


def of_tensors(check: Checks, arguments: Sequence[Argument]) -> DataType:
    """Scalars have no say. A 0-d tensor counts like any other."""
    return of_all(check, tensors_of(arguments))


def by_category(check: Checks, arguments: Sequence[Argument]) -> DataType:
    """The Ascend 950's rule for a tensor and scalars: `common`, but a wide unsigned tensor
    meets no real."""
    (tensor,) = tensors_of(arguments)
    dtype = common(check, arguments)
    return dtype if promoted(tensor.dtype, dtype) is not None else of_all(check, arguments)


def by_rank(check: Checks, arguments: Sequence[Argument]) -> DataType:
    """For two tensors. On the Ascend 950, a 0-d one beside one with axes counts only if it is of
    a higher category."""
    small, large = sorted(arguments, key=lambda each: each.ndim)
    if not check.is_950 or small.ndim or not large.ndim:
        return of_all(check, arguments)
    if category(small.dtype) <= category(large.dtype):
        return large.dtype
    if small.is_complex:
        return COMPLEX_OF.get(working_type(large.dtype), small.dtype)
    return of_all(check, arguments)


def rounded_before_950(check: Checks, scalar: Symbol, dtype: DataType) -> Symbol:
    """The Ascend 950 leaves a scalar in float32 where earlier chips round it to a half."""
    return scalar if check.is_950 else scalar.to(dtype)


def with_whole_scalar(check: Checks, arguments: Sequence[Argument]) -> DataType:
    """For arithmetic between one tensor and one scalar. The scalar's dtype counts in full if it is
    of a higher category or either is complex, but a float32 output keeps float64 out of it."""
    (tensor,) = tensors_of(arguments)
    (scalar,) = (each for each in arguments if each is not tensor)
    if category(scalar.dtype) <= category(tensor.dtype) and not tensor.is_complex:
        return tensor.dtype
    dtype = of_all(check, arguments)
    is_narrowed = dtype is DataType.DOUBLE and check.outputs[0].dtype is DataType.FLOAT
    return DataType.FLOAT if is_narrowed else dtype


with_scalar = on_950(by_category, elsewhere=with_whole_scalar)


def limited_to(table: Table, promote: Promotion = of_tensors) -> Promotion:
    """For an operator that restricts the common dtype more than that of each argument."""

    def limited(check: Checks, arguments: Sequence[Argument]) -> DataType:
        dtype, allowed = promote(check, arguments), check.allowed(table)
        if dtype not in allowed:
            raise check.bad_type(
                f"{' and '.join(map(check.name, arguments))} meet in {check.type(dtype)}. "
                f"Cast them to one of {', '.join(map(check.type, sorted_dtypes(allowed)))}."
            )
        return dtype

    return limited


def common(check: Checks, arguments: Sequence[Argument]) -> DataType:
    """A scalar counts only if it is of a higher category than the tensors."""
    dtype = of_tensors(check, arguments)
    for scalar in arguments:
        if category(scalar.dtype) > category(dtype):
            dtype = {2: DataType.FLOAT, 3: COMPLEX_OF.get(dtype, DataType.COMPLEX64)}.get(
                category(scalar.dtype), scalar.dtype
            )
    return dtype


def floating(check: Checks, arguments: Sequence[Argument]) -> DataType:
    """Integers and bool give float32."""
    dtype = common(check, arguments)
    return dtype if is_inexact(dtype) else DataType.FLOAT


def same(check: Checks, arguments: Sequence[Argument]) -> DataType:
    """The tensors must agree."""
    first, *others = tensors_of(arguments)
    for other in others:
        check.dtype_is(other, first.dtype, f"as {check.name(first)} is")
    return first.dtype


def safe_cast(check: Checks, result: DataType, out: Argument) -> None:
    if not can_cast(result, out.dtype):
        raise check.bad_type(
            f"{check.name(out)} is {check.type(out.dtype)}, which cannot take a result of "
            f"{check.type(result)}. Make it {check.type(result)}."
        )


def same_dtype(check: Checks, result: DataType, out: Argument) -> None:
    check.dtype_is(out, result, "the dtype of the result")


def any_cast(check: Checks, result: DataType, out: Argument) -> None:
    """Any dtype of the output's table will do."""
