"""Loading a file of stand-ins, and the text by which a library refers to one of them."""

import hashlib
import os
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from urllib.parse import quote, unquote_to_bytes

from .._base.errors import AclError, Status
from .._base.files import file_error
from .._kernels.runtime.arguments import in_ieee_mode
from .calling import traceback_of
from .declaring import LIST_NAME, DeclarationError, StandIn


def _module_from(path: str) -> ModuleType:
    """It can import its neighbours, and is not `__main__`."""
    try:
        source = Path(path).read_bytes()
    except (OSError, ValueError) as error:
        raise file_error("read", path, error) from None
    module = ModuleType(f"stand_ins_{hashlib.sha256(os.fsencode(path)).hexdigest()[:12]}")
    module.__file__, sys.modules[module.__name__] = path, module
    if os.path.dirname(path) not in sys.path:
        sys.path.append(os.path.dirname(path))
    try:
        in_ieee_mode(exec, compile(source, path, "exec", dont_inherit=True), vars(module))
    except DeclarationError:
        raise
    except (Exception, SystemExit) as error:
        details = traceback_of(error) or f"{type(error).__name__}: {error}"
        raise AclError(Status.INVALID_FILE, f"{path!r} could not be run:\n{details}") from None
    return module


@cache
def _load(path: str) -> dict[str, StandIn]:
    declared = getattr(_module_from(path), LIST_NAME, [])
    if not declared:
        raise AclError(
            Status.INVALID_FILE,
            f"{path!r} declares no stand-in. Put @aclsim.custom.stand_in(SCHEMA) on a function.",
        )
    check_distinct(declared)
    return {each.vendor_name: each for each in declared}


def stand_ins_in(path: str) -> dict[str, StandIn]:
    """By name. A process runs each file once."""
    return _load(os.path.abspath(path))


def check_distinct(stand_ins: list[StandIn]) -> None:
    first_with: dict[str, StandIn] = {}
    for each in stand_ins:
        if (other := first_with.setdefault(each.header, each)) is not each:
            raise DeclarationError(
                Status.INVALID,
                f"{each.place}: {each.vendor_name} and {other.vendor_name} at {other.place} would "
                f"both be in {each.header}. Rename or remove one.",
            )


def _kinds(stand_in: StandIn) -> str:
    return "-".join(each.kind for each in stand_in.parameters)


def declaration_of(stand_in: StandIn, path: str) -> str:
    """Three words, with no letter that means anything within a C string."""
    return f"{stand_in.vendor_name} {_kinds(stand_in)} {quote(os.fsencode(os.path.abspath(path)))}"


def declared_by(declaration: str) -> StandIn:
    """The one that a library was built for, as its file has it now."""
    name, kinds, quoted = declaration.split(" ")
    path = os.fsdecode(unquote_to_bytes(quoted))
    fix = "Build libcust_opapi.so again with `aclsim custom`."
    try:
        stand_in = stand_ins_in(path).get(name)
    except AclError as error:
        moved = f" {fix}" * (not os.path.exists(path))
        text = f"the stand-in for aclnn{name} did not load: {error}{moved}"
        raise AclError(Status.INNER, text) from None
    if not stand_in:
        raise AclError(Status.INNER, f"{path!r} no longer declares {name}. {fix}")
    if _kinds(stand_in) != kinds:
        raise AclError(Status.INNER, f"{stand_in.place}: the parameters have changed. {fix}")
    return stand_in
