"""The command line of `aclsim op`, whose options follow from the chosen operator's schema."""

import argparse
import difflib
import re
import textwrap
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from typing import Any

from .._base.dtypes import NAMES
from .._base.errors import AclError, Status, brief
from .._config.socs import Soc
from .._custom.files import stand_ins_in
from .._generated.index import MODULES
from .._ops import declared
from .._planning.declarations import Operator
from .._planning.schema import Parameter, snake_case
from .._planning.tables import on_soc, sorted_dtypes
from . import RUN_FLAGS

# argparse takes -1,0 and -1e-3 for options. No real argument holds this letter, which hides them.
_VALUE_MARK = "\0"
_NEGATIVE = re.compile(r"-(\.?\d|inf|nan)", re.I)
_OWN_FLAGS = ("help", "output", "dtype", "out-shape", "soc", "custom", "list")
_DEFAULTS: dict[tuple[str, str], Any] = {
    ("Scalar", "alpha"): 1,
    ("Scalar", "beta"): 1,
    ("int8_t", "cube_math_type"): 0,
    **{(kind, name): 0 for kind in ("Int64", "UInt64") for name in ("seed", "offset")},
}
_USAGE = """\
aclsim op OPERATOR [IN.npy ...] -o OUT.npy [options]
       aclsim op OPERATOR --help
       aclsim op --list [WORD]"""


def _text(word: str) -> str:
    return word.removeprefix(_VALUE_MARK)


def _reader(what: str, *ways: Callable[[str], Any]) -> Callable[[str], Any]:
    def read(word: str) -> Any:
        for way in ways:
            try:
                return way(_text(word).strip().lower())
            except (ValueError, KeyError):
                pass
        fix = ". Put the files before the options" * word.endswith(".npy")
        raise ArgumentTypeError(f"{brief(_text(word))} is not {what}{fix}")

    return read


def _listed(read: Callable[[str], Any]) -> Callable[[str], list[Any]]:
    return lambda word: [*map(read, _text(word).strip("[]()").replace(",", " ").split())]


_TRUTHS = {"true": True, "false": False}
_integer = _reader("an integer", int, lambda text: int(text, 0))
_real = _reader("a real number", float)
_number = _reader("a number", _TRUTHS.__getitem__, int, float, complex)
_truth = _reader("true or false", (_TRUTHS | {"1": True, "0": False}).__getitem__)
# How the words of each kind of parameter are read, and their name in the help. Others are integers.
_KINDS: dict[str, tuple[Callable[[str], Any], str]] = {
    "Tensor": (_text, "FILE"),
    "TensorList": (lambda word: [_text(word)], "FILE"),
    "Scalar": (_number, "NUMBER"),
    "ScalarList": (_listed(_number), "NUMBER"),
    "double": (_real, "REAL"),
    "float": (_real, "REAL"),
    "IntArray": (_listed(_integer), "N"),
    "BoolArray": (_listed(_truth), "BOOL"),
    "FloatArray": (_listed(_real), "REAL"),
    "string": (_text, "TEXT"),
    "DataType": (_text, "DTYPE"),
}


class _Joined(argparse.Action):
    """Stores one list, however its members were spread over words."""

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        setattr(namespace, self.dest, [member for group in values for member in group])


def spelled(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


def flag_of(parameter: Parameter) -> str:
    name = spelled(parameter.python_name)
    return f"--{name}" + "-arg" * (name in _OWN_FLAGS and not is_result_dtype(parameter))


def is_result_dtype(parameter: Parameter) -> bool:
    return (parameter.kind, parameter.name) == ("DataType", "dtype")


def loosely(name: str) -> str:
    """Letter case, dashes, underscores and the C name's ends make no difference."""
    letters = re.sub(r"[-_]", "", name.lower())
    return letters.removeprefix("aclnn").removesuffix("getworkspacesize")


def dtypes_by_parameters(operator: Operator, soc: Soc) -> list[str]:
    groups: dict[str, list[str]] = {}
    for each in operator.parameters:
        if "Tensor" in each.kind:
            tables = [on_soc(table, soc) for table in operator.tables[each.name]]
            dtypes = sorted_dtypes(frozenset(NAMES).intersection(*tables))
            words = " ".join(NAMES[dtype] for dtype in dtypes) or f"none on {soc.name}"
            groups.setdefault(words if tables else "any", []).append(spelled(each.python_name))
    return [f"{', '.join(names)}: {words}" for words, names in groups.items()]


class Catalogue:
    """The built-in operators, and the stand-ins that add to them or replace them."""

    def __init__(self, files: Sequence[str]) -> None:
        self._own = {name: each for path in files for name, each in stand_ins_in(path).items()}
        self._names = {loosely(name): name for name in [*MODULES, *self._own]}

    def _get(self, name: str) -> Operator:
        return self._own.get(name) or declared(name)

    def matching(self, word: str) -> list[Operator]:
        return [
            self._get(name) for key, name in sorted(self._names.items()) if loosely(word) in key
        ]

    def named(self, word: str) -> Operator:
        if loosely(word) in self._names:
            return self._get(self._names[loosely(word)])
        keys = difflib.get_close_matches(loosely(word)[:100], self._names)
        close = " or ".join(spelled(snake_case(self._names[key])) for key in keys)
        raise AclError(
            Status.INVALID,
            f"there is no operator {brief(word)}. {f'Try {close}. ' * bool(close)}"
            "`aclsim op --list` names them all.",
        )


def _add_own_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    repeated: dict[str, Any] = {"action": "append", "default": [], "type": _text}
    add("-o", "--output", metavar="OUT.npy", help="once for each output, in order", **repeated)
    add("--dtype", metavar="[OUT=]DTYPE", help="of an output; by default as in PyTorch", **repeated)
    add("--out-shape", metavar="[OUT=]N,N", help="where the inputs do not settle it", **repeated)
    add("--soc", metavar="NAME", help=RUN_FLAGS["--soc"][2])
    add("--custom", metavar="FILE.py", help="a file of stand-ins", **repeated)


def _marked(words: Sequence[str]) -> list[str]:
    return [_VALUE_MARK * bool(_NEGATIVE.match(word)) + word for word in words]


def _respelled(words: Sequence[str], flags: Sequence[str]) -> list[str]:
    """With options such as --keepDims and --keep_dims spelled as in `flags`."""
    known = {loosely(flag): flag for flag in flags}
    parts = [word.partition("=") for word in words]
    return [
        (known.get(loosely(name), name) if name.startswith("--") else name) + sign + value
        for name, sign, value in parts
    ]


def general_options(words: Sequence[str]) -> Namespace:
    """The operator, and what decides which operators there are. Without one, it serves --help."""
    is_named_first = bool(words) and not words[0].startswith("-")
    parser = ArgumentParser(
        "aclsim op",
        _USAGE,
        "Apply an operator to .npy files. Each of its parameters is an option, such as --dims and "
        "--keep-dims of reduce-sum.",
        add_help=False,
        allow_abbrev=not is_named_first,
    )
    parser.add_argument("operator", nargs="?", type=_text, help=argparse.SUPPRESS)
    parser.add_argument("-h", "--help", action="store_true", help="show the operator's options")
    parser.add_argument("--list", nargs="?", const="", metavar="WORD", help="operators and dtypes")
    _add_own_options(parser)
    if not is_named_first:  # reduce-sum's options may come before its name
        parser.add_argument("--dims", nargs="*", help=argparse.SUPPRESS)
    options = parser.parse_known_args(_marked(words))[0]
    if options.operator is None and options.list is None:
        if not options.help:
            parser.error("no operator was given")
        parser.print_help()
        parser.exit()
    return options


def _add_parameter(parser: ArgumentParser, operator: Operator, parameter: Parameter) -> None:
    read, value_name = _KINDS.get(parameter.kind, (_integer, "N"))
    default = _DEFAULTS.get((parameter.kind, parameter.python_name))
    if (operator.vendor_name, parameter.name) == ("ReduceSum", "dims"):
        default = []
    options: dict[str, Any] = {"type": read, "metavar": value_name}
    if parameter.kind == "bool":
        default, options = False, {"action": argparse.BooleanOptionalAction}
    elif parameter.kind.endswith(("List", "Array")):
        options |= {"nargs": "*", "action": _Joined}
    if parameter.optional:
        default, note = None, "optional"
    elif "Tensor" in parameter.kind:
        note = "or give it as IN.npy"
    else:
        note = "required" if default is None else f"default: {default}"
    destination = f"parameter {parameter.name}"
    parser.add_argument(flag_of(parameter), dest=destination, default=default, help=note, **options)


def operator_options(
    operator: Operator, soc: Soc, words: Sequence[str]
) -> tuple[Namespace, dict[str, Any]]:
    """Also the value of each input by the vendor's name, or None."""
    inputs = [each for each in operator.parameters if each.is_input and not is_result_dtype(each)]
    files = [each for each in inputs if "Tensor" in each.kind and not each.optional]
    written = [each for each in operator.parameters if each.is_written]
    usage = [
        f"aclsim op {spelled(operator.name)}",
        *[f"{each.python_name.upper()}.npy" + "..." * ("List" in each.kind) for each in files],
        *[f"-o {each.python_name.upper()}.npy" + "..." * ("List" in each.kind) for each in written],
        "[options]",
    ]
    lines = [operator.summary, "", *dtypes_by_parameters(operator, soc)]
    parser = ArgumentParser(
        "aclsim op",
        " ".join(usage),
        "\n".join(textwrap.fill(line, 100) for line in lines).replace("%(", "% ("),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        conflict_handler="resolve",
    )
    parser.add_argument("words", nargs="*", type=_text, help=argparse.SUPPRESS)
    for parameter in inputs:
        _add_parameter(parser, operator, parameter)
    _add_own_options(parser)
    flags = [*[f"--{name}" for name in _OWN_FLAGS], *map(flag_of, inputs)]
    options = parser.parse_intermixed_args(_marked(_respelled(words, flags)))
    options.files = options.words[1:]
    return options, {each.name: getattr(options, f"parameter {each.name}") for each in inputs}


def shape_from(word: str) -> tuple[int, ...]:
    try:
        return tuple(_listed(_integer)(word))
    except ArgumentTypeError as error:
        raise AclError(Status.INVALID, f"--out-shape: {error}. Write it as 2,3.") from None
