"""The declarations, by family. A module is imported when one of its operators is first called."""

from functools import cache
from importlib import import_module

from .._generated.index import MODULES, PRIVATE_MODULES
from .._kernels.runtime.arguments import in_ieee_mode
from .._planning.declarations import DECLARED, Operator


def _imported(name: str, module: str) -> Operator:
    in_ieee_mode(import_module, f"{__name__}.{module}")  # it may compute constants
    return DECLARED[name]


def declared(vendor_name: str) -> Operator:
    return _imported(vendor_name, MODULES[vendor_name])


@cache
def private_operator(name: str) -> Operator:
    """One that is declared in `private/`, or else a vendor's without its tables of dtypes."""
    if name in PRIVATE_MODULES:
        return _imported(name, PRIVATE_MODULES[name])
    return declared(name).widened()
