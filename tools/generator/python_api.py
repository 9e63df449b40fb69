"""The functions of aclsim.aclnn, their stubs, and the index of where each operator is declared."""

from collections.abc import Sequence

from aclsim._planning.declarations import Operator
from aclsim._planning.schema import KINDS, Parameter

from . import NOTICE

_OPENING = f'"""{NOTICE}"""\n'
_IMPORTS = """
from .._tensor.phases import phase_one as _phase_one
from .._tensor.phases import phase_two as _phase_two
"""
_STUB_IMPORTS = """
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from .._base.dtypes import AnyDtype
from .._tensor.phases import Executor, PhaseTwo
from .._tensor.tensor import Tensor

Number: TypeAlias = complex | np.generic[Any]
"""


def _functions(operator: Operator) -> str:
    names = ", ".join(each.python_name for each in operator.parameters)
    return f"""

def {operator.name}_get_workspace_size({names}):
    {f"Phase one of {operator.c_name}: {operator.summary}"!r}
    return _phase_one("{operator.vendor_name}", {names})


{operator.name} = _phase_two("{operator.name}")
"""


def _annotated(parameter: Parameter) -> str:
    optional = " | None" * parameter.optional
    return f"{parameter.python_name}: {KINDS[parameter.kind].python_type}{optional}"


def _stubs(operator: Operator) -> str:
    parameters = ", ".join(map(_annotated, operator.parameters))
    return (
        f"\ndef {operator.name}_get_workspace_size({parameters}) -> tuple[int, Executor]: ...\n"
        f"{operator.name}: PhaseTwo\n"
    )


def _modules(name: str, operators: Sequence[Operator]) -> str:
    rows = "".join(
        f'    "{each.vendor_name}": "{each.module.removeprefix("aclsim._ops.")}",\n'
        for each in operators
    )
    return f"\n{name}: dict[str, str] = {{\n{rows}}}\n"


def files(operators: list[Operator], private: Sequence[Operator] = ()) -> dict[str, str]:
    listed = "".join(
        f'    "{each.name}", "{each.name}_get_workspace_size",\n' for each in operators
    )
    public = f"\n__all__ = [\n{listed}]\n"
    return {
        "__init__.py": _OPENING,
        "index.py": _OPENING
        + _modules("MODULES", operators)
        + _modules("PRIVATE_MODULES", private),
        "aclnn.py": _OPENING + _IMPORTS + public + "".join(map(_functions, operators)),
        "aclnn.pyi": _OPENING + _STUB_IMPORTS + public + "".join(map(_stubs, operators)),
    }
