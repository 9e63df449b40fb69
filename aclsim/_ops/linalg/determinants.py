"""The logarithm of each determinant in a batch, by LU with partial pivoting."""

from collections.abc import Sequence

from ..._base.errors import MAX_RANK
from ..._kernels.linalg.determinant import Determinant
from ..._planning.builder import Builder
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.functions import constant
from ..._planning.stored import Argument, Stored, computed
from ..._planning.symbols import Symbol
from .rules import FACTORED, square_matrices


def determinants(
    check: Checks, self: Argument, *outputs: Argument, logarithms: bool = True
) -> Sequence[Symbol]:
    """ln det for one output; the sign and ln|det| for two. Without `logarithms`, det."""
    square_matrices(check, self)
    for out in outputs:
        if self.is_complex and not out.is_complex:
            raise check.bad_type(
                f"{check.name(out)} is {check.type(out.dtype)}, but {check.name(self)} is "
                f"{check.type(self.dtype)}. Give a complex input complex outputs."
            )
        check.shape_is(out, self.shape[:-2], "one value for each matrix")
    if not self.size:
        of_no_rows = [1, 0][-len(outputs) :] if logarithms else [1]
        return [constant(value, self.dtype, self.shape[:-2]) for value in of_no_rows]

    def build(builder: Builder, *targets: Stored) -> None:
        layouts = [target.layout for target in targets]
        kernel = Determinant(self.layout, layouts, builder.isa, builder.threads, logarithms)
        builder.run(kernel, builder.stored(self), *targets)

    return computed(build, [self], *[(out.dtype, out.shape) for out in outputs])


@operator("Logdet(Tensor self) -> out", dtypes=FACTORED)
def logdet(check: Checks, self: Argument, out: Argument) -> Sequence[Symbol]:
    """ln det of each matrix in the last two axes. A negative real determinant gives NaN."""
    return determinants(check, self, out)


@operator(
    "Slogdet(Tensor self) -> (signOut, logOut)",
    dtypes=FACTORED,
    most_axes=MAX_RANK,
    differs="A complex input needs a complex logOut, whose imaginary part is 0.",
)
def slogdet(
    check: Checks, self: Argument, sign_out: Argument, log_out: Argument
) -> Sequence[Symbol]:
    """The sign and ln|det| of each matrix in the last two axes."""
    return determinants(check, self, sign_out, log_out)
