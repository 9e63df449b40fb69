"""The parts of the runtime library that follow from its other sources. setup.py writes them."""

import re
import runpy
from pathlib import Path

HERE = Path(__file__).parent

_API_FUNCTION = re.compile(
    r'^cdef [^(\n]*?[ *]((?:acl|Acl|rt|Msprof|Hccl)[a-z]*[A-Z]\w*)\([^:]*:\n(?: +"""(.*?)""")?',
    re.M | re.S,
)
_OTHER_NAMES = re.compile(r"^# (\w+): ((?:(?:[aA]cl|Hccl)\w+ ?)+)$", re.M)
_DEFINITION = re.compile(r"^cdef (?:inline )?([^(\n]*?[ *])(\w+)(\([^:]*):", re.M)
_C_TYPES = {str: "const char*", int: "int64_t", bool: "bint"}

_LIBRARY = """\
from libc.stdint cimport int64_t, uint64_t

from .records cimport *
from .routine cimport RangeBody, Routine, TeamBody
from .standard cimport Text, vector

cdef extern from "bridge/c_calls.h" nogil:
    ctypedef struct Export:
        const char* name
        const char* signature
        const char* parameters
        bint is_runtime
        void* function
        const char* declaration
    int INTERNAL_ERROR(Export* exported)

cdef struct Library:
"""


def _text(*folders: str) -> str:
    paths = [path for folder in folders for path in sorted((HERE / folder).glob("*.pxi"))]
    return "".join(path.read_text() for path in paths)


def _sources_of_names() -> dict[str, str]:
    text = _text("api")
    names = {name: name for name, _ in _API_FUNCTION.findall(text)}
    return names | {new: name for name, more in _OTHER_NAMES.findall(text) for new in more.split()}


def implemented() -> dict[str, str]:
    """Each of the vendor's functions that api/ defines, and its docstring."""
    docstrings = dict(_API_FUNCTION.findall(_text("api")))
    return {name: docstrings[source] for name, source in _sources_of_names().items()}


def _function(declaration: str, lines: list[str]) -> str:
    return f"\ncdef {declaration} noexcept nogil:\n" + "".join(f"    {line}\n" for line in lines)


def _socs() -> str:
    names = runpy.run_path(str(HERE.parents[1] / "aclsim" / "_config" / "socs.py"))
    fields = names["Soc"].__annotations__
    return (
        "cdef struct Soc:\n"
        + "".join(f"    {_C_TYPES[kind]} {field}\n" for field, kind in fields.items())
        + "\ncdef vector[Soc] socs\n"
        + _function(
            "void set_up_socs()",
            [f"socs.push_back(Soc{tuple(soc)})" for soc in names["SOCS"].values()],
        )
    )


def _versions() -> str:
    paths = sorted((HERE.parents[1] / "aclsim/_toolkit/share/info").glob("*/version.info"))
    versions = {path.parent.name: path.read_text().partition("=")[2].strip() for path in paths}
    return "\ncdef map[Text, Text] package_versions\n" + _function(
        "void set_up_versions()",
        [f'package_versions[Text("{name}")] = Text("{text}")' for name, text in versions.items()],
    )


def files() -> dict[str, str]:
    """The text of each, by its path under this folder."""
    text = _text("core", "api")
    called = re.findall(r"\blibrary\.(\w+)\(", _text("python") + (HERE / "pool.pyx").read_text())
    public = [each for each in _DEFINITION.findall(text) if each[1] in called]
    set_up = re.findall(r"^cdef void (set_up_\w+\(\))", text, re.M)
    forget = re.findall(r"^cdef void (forget_all_\w+\(\))", text, re.M)
    named = _sources_of_names().items()
    return {
        "library.pxd": _LIBRARY
        + "".join(f"    {result}(*{name}){rest}\n" for result, name, rest in public)
        + "\ncdef extern void aclsim_library(Library* library) noexcept nogil\n",
        "core/socs.pxi": _socs(),
        "core/tables.pxi": "".join(
            f'include "../api/{path.name}"\n' for path in sorted((HERE / "api").glob("*.pxi"))
        )
        + _versions()
        + _function("void set_up_all()", ["set_up_socs()", "set_up_versions()", *set_up])
        + _function("void forget_all()", forget)
        + _function(
            "void implement_all()",
            [f'implement("{name}", callable_of({source}))' for name, source in named],
        )
        + _function(
            "public void aclsim_library(Library* library)",
            [f"library.{name} = {name}" for _, name, _ in public],
        ),
    }
