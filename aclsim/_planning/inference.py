"""The dtype and shape of each output, for a caller who has only the inputs.

Declarations check their outputs and do not make them. So a guess is traced, and corrected by what
the checks ask for.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any, NamedTuple

from .._base.dtypes import DataType
from .._base.errors import AclError, Status
from .._base.layout import Layout, Shape, dense
from .._config.socs import Soc
from . import tracing
from .checks import Checks
from .declarations import Operator
from .dtype_rules import category, promoted
from .scalars import Scalar
from .stored import Argument
from .symbols import Symbol
from .tables import COMPUTABLE, on_soc, sorted_dtypes

_MOST_GUESSES = 200
_MOST_CORRECTIONS = 4  # for each output
_SINGLES = {DataType.DOUBLE: DataType.FLOAT, DataType.COMPLEX128: DataType.COMPLEX64}
_USUAL = (DataType.FLOAT, DataType.INT64, DataType.BOOL)


class Output(NamedTuple):
    """None is for what is to be found."""

    dtype: DataType | None
    shape: Shape | None


class _Correction(Exception):
    def __init__(self, position: int, view: Layout) -> None:
        self.position, self.view = position, view


class _AskingChecks(Checks):
    outputs_asked: dict[int, Output]

    def _open(self, tensor: Symbol, field: str) -> int | None:
        """The position of an output of which this field may yet change."""
        position = tensor.place.operand if isinstance(tensor, Argument) else None
        if position is None or position not in self.outputs_asked:
            return None
        return position if getattr(self.outputs_asked[position], field) is None else None

    def shape_is(self, tensor: Symbol, wanted: Shape, why: str, code: int = Status.INVALID) -> None:
        if tensor.shape != wanted and (position := self._open(tensor, "shape")) is not None:
            raise _Correction(position, dense(tensor.dtype, wanted))
        super().shape_is(tensor, wanted, why, code)

    def is_short(self, out: Symbol, roomy: Shape) -> None:
        if self._open(out, "shape") is not None:
            self.shape_is(out, roomy, "which has room for any result")

    def dtype_is(
        self, tensor: Argument, wanted: DataType, why: str, code: int = Status.INVALID
    ) -> None:
        if tensor.dtype is not wanted and (position := self._open(tensor, "dtype")) is not None:
            raise _Correction(position, dense(wanted, tensor.shape))
        super().dtype_is(tensor, wanted, why, code)


class Inference:
    """`outputs` are by position among the call's tensors. Their entries in `layouts` are unused."""

    def __init__(
        self,
        operator: Operator,
        soc: Soc,
        attributes: Sequence[Any],
        scalars: Sequence[Scalar],
        layouts: Sequence[Layout],
        outputs: dict[int, Output],
    ) -> None:
        self._operator, self._soc, self._outputs = operator, soc, outputs
        self._attributes, self._scalars, self._layouts = attributes, scalars, layouts
        self._inputs = [each for index, each in enumerate(layouts) if index not in outputs]
        self._tensors = tracing.Arguments(operator, attributes, layouts).tensors

    def _trace(self, guess: dict[int, Layout]) -> dict[int, DataType]:
        """Corrects the guess. Returns the dtype of what is computed for each output."""
        for _ in range(_MOST_CORRECTIONS * len(guess) + 1):
            check = _AskingChecks(self._operator.name, self._soc, False, self._scalars)
            check.outputs_asked = self._outputs
            layouts = [guess.get(index, each) for index, each in enumerate(self._layouts)]
            arguments = tracing.Arguments(self._operator, self._attributes, layouts)
            try:
                turns = tracing.traced(self._operator, check, arguments)
            except _Correction as correction:
                guess[correction.position] = correction.view
                continue
            values = {each.target.place.operand: each.value for turn in turns for each in turn}
            return {index: values[index].dtype for index in guess if index in values}
        raise check.bad_value("no outputs were found that fit these inputs.")

    def _dtypes(self, position: int, likeliest: DataType) -> list[DataType]:
        if (given := self._outputs[position].dtype) is not None:
            return [given]
        tables = self._operator.tables[self._tensors[position][0].name]
        allowed = COMPUTABLE.intersection(*[on_soc(table, self._soc) for table in tables])
        in_order = [likeliest, *[each.dtype for each in self._inputs], *_USUAL]
        found = [
            each for each in dict.fromkeys(in_order + sorted_dtypes(allowed)) if each in allowed
        ]
        return found or [likeliest]

    def _guesses(self, likeliest: DataType) -> Iterator[dict[int, Layout]]:
        shapes = dict.fromkeys([*[each.shape for each in self._inputs], (), (1,)])
        choices = [self._dtypes(position, likeliest) for position in self._outputs]
        for dtypes, shape in product(islice(product(*choices), _MOST_GUESSES), shapes):
            yield {
                position: dense(dtype, shape if output.shape is None else output.shape)
                for (position, output), dtype in zip(self._outputs.items(), dtypes, strict=True)
            }

    def _of_the_result_s_kind(
        self, guess: dict[int, Layout], computed: dict[int, DataType]
    ) -> dict[int, Layout]:
        """A comparison can write its answers as floats, but nobody expects it to."""
        is_wide = any(each.dtype in _SINGLES for each in self._inputs)
        changed = {
            index: dense(dtype if is_wide else _SINGLES.get(dtype, dtype), guess[index].shape)
            for index, dtype in computed.items()
            if self._outputs[index].dtype is None
            and category(dtype) != category(guess[index].dtype)
        }
        try:
            self._trace(better := guess | changed)
        except AclError:
            return guess
        return better

    def _common_dtype(self) -> DataType:
        """Of the tensors that have axes, since the others count as scalars do."""
        inputs = [each for each in self._inputs if each.dtype in COMPUTABLE]
        dtypes = [each.dtype for each in inputs if each.shape] or [each.dtype for each in inputs]
        dtypes = dtypes or [DataType.FLOAT]
        common = max(dtypes, key=category)
        for dtype in dtypes:
            met = promoted(common, dtype)
            common = common if met is None else met
        return common

    def layouts(self, likeliest: DataType | None = None) -> dict[int, Layout]:
        """Raises a refusal that is about the inputs, if any guess meets one."""
        refusals = []
        for guess in self._guesses(self._common_dtype() if likeliest is None else likeliest):
            try:
                computed = self._trace(guess)
            except AclError as error:
                refusals.append(error)
            else:
                return (
                    guess if likeliest is not None else self._of_the_result_s_kind(guess, computed)
                )
        raise min(refusals, key=self.blames_an_output)

    def blames_an_output(self, error: AclError) -> bool:
        names = [Checks("", self._soc, False).name(self._tensors[at][1]) for at in self._outputs]
        subject = str(error).removeprefix(f"{self._operator.name}: ")
        return any(re.match(rf"{re.escape(name)}(?!\w)", subject) for name in names)
