"""An operator's plans. The runtime keeps them, and asks here for one that it lacks."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from .._base.errors import AclValueError, Status
from .._base.layout import Layout
from .._config.settings import settings
from .._config.socs import SOCS
from .._kernels.runtime.arguments import in_ieee_mode
from .._kernels.runtime.binding import MOST_LISTED, SCALAR_BYTES, Plans
from . import tracing
from .checks import Checks
from .declarations import Operator
from .plan import Overlap, Plan
from .scalars import Scalar

_RULES_OF_PRIVATE = "Ascend910B1"


def check_listed(name: str, count: int) -> None:
    if count > MOST_LISTED:
        raise AclValueError(
            Status.INVALID, f"{name} has {count} entries. Give at most {MOST_LISTED}."
        )


def _checks(operator: Operator, soc: str, from_c: bool, scalars: Sequence[Scalar] = ()) -> Checks:
    rules = SOCS[_RULES_OF_PRIVATE if operator.is_private else soc]
    return Checks(operator.name, rules, from_c, scalars, operator.is_widened)


def checks_for(operator: Operator) -> Checks:
    """For a Python caller, ahead of phase one."""
    return _checks(operator, settings().soc, from_c=False)


class OperatorPlans(Plans):
    def __init__(self, operator: Operator) -> None:
        self._operator = operator

    def arguments(self, attributes: Sequence[Any], layouts: Sequence[Layout]) -> tracing.Arguments:
        return tracing.Arguments(self._operator, attributes, layouts)

    def make(
        self,
        arguments: tracing.Arguments,
        scalars: bytes,
        overlap: int,
        target: tuple[str, str, int],
        from_c: bool,
    ) -> Plan:
        soc, isa, threads = target
        values = [
            Scalar(each.dtype, scalars[each.place.offset :][:SCALAR_BYTES])
            for each in arguments.scalars
        ]
        check = _checks(self._operator, soc, from_c, values)
        return in_ieee_mode(
            tracing.plan, self._operator, check, arguments, Overlap(overlap), isa, threads
        )


@cache
def plans_of(operator: Operator) -> Plans:
    return OperatorPlans(operator)
