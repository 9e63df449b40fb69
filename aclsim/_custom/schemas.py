"""A user's schema: parsed as a built-in's is, and refused with a mark under the mistake."""

import re
from collections.abc import Callable, Iterator

from .._kernels.runtime.binding import arity_of
from .._planning.schema import KINDS, Parameter, Schema, parse_parameter, parse_result, snake_case

MOST_LETTERS = 8192

_FORM = "Write it as 'Name(Tensor x, double scale) -> out', or with '-> (first, second)'."
_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]*")
_PARTS = re.compile(r"([^(]*)\((.*?)\)(?: ?-> ?(?:\((.*)\)|(.*)))?")
# PyTorch's schemas look much the same, so its types are the likeliest mistakes.
_TRANSLATIONS = {
    r"Tensor\(\w+!\)\[\]": "TensorList!",
    r"Tensor\(\w+!\)\?|Tensor!\?": "Tensor?!",
    r"Tensor\(\w+!\)": "Tensor!",
    r"Tensor\??\[\]": "TensorList",
    r"Scalar\[\]": "ScalarList",
    r"(Sym)?[iI]nt\[\d*\]": "IntArray",
    r"bool\[\d*\]": "BoolArray",
    r"float\[\d*\]": "FloatArray",
    r"SymInt|long|int64": "int64_t",
    r"str|char ?\*": "string",
    r"ScalarType": "DataType",
    **{rf"(?i:(acl)?{kind}) ?\*?": kind for kind in KINDS},
}
# What cannot name a parameter in a header: C++'s keywords, usual macros, and the header's words.
_RESERVED = re.compile(
    "align(as|of)|(not|and|x?or)(_eq)?|asm|auto|bit(and|or)|bool|break|case|catch|char(8_t|16_t|"
    "32_t)?|class|compl|concept|const(eval|expr|init)?|(const|dynamic|reinterpret|static)_cast|"
    "continue|co_(await|return|yield)|decltype|default|delete|do|double|else|enum|explicit|export|"
    "extern|false|float|for|friend|goto|if|inline|int|long|mutable|namespace|new|noexcept|nullptr|"
    "operator|private|protected|public|register|requires|restrict|return|short|(un)?signed|sizeof|"
    "static(_assert)?|struct|switch|template|this|thread_local|throw|true|try|type(def|id|name|of)|"
    "union|using|virtual|void|volatile|wchar_t|while|NULL|EOF|errno|linux|unix|std(in|out|err)|"
    r"u?int\d+_t|acl[A-Z]\w*|ACL\w*|workspaceSize|executor"
)


class SchemaError(ValueError):
    def __init__(self, text: str, start: int, end: int, problem: str) -> None:
        shown = "".join(letter if letter.isprintable() else "?" for letter in text)
        super().__init__(f"{problem}\n    {shown}\n    {' ' * start}{'^' * max(end - start, 1)}")


def _items(text: str, start: int, end: int) -> Iterator[tuple[str, int, int]]:
    """What lies between the commas of a part of the text, and where."""
    for item in text[start:end].split(",") if text[start:end].strip() else ():
        first = start + len(item) - len(item.lstrip())
        yield item.strip(), first, first + len(item.strip())
        start += len(item) + 1


def _fix(item: str, is_result: bool) -> str | None:
    """For the mistakes that have a more exact one than the parser's."""
    kind, _, name = item.removeprefix("const ").replace(" *", "* ").rpartition(" ")
    if not item:
        return "a parameter is missing. Remove the extra comma."
    if "=" in item or item == "*":
        return f"{item!r} has no form in C, which passes every argument in order. Remove that."
    if is_result and not kind and name.rstrip("[]?") in KINDS:
        return f"the result is {item!r}, a type. Give only its name, such as out."
    for pattern, meant in _TRANSLATIONS.items():
        if kind.rstrip("?!") not in KINDS or kind.endswith("!?"):
            for mark in ("", "?"):
                if kind.endswith(mark) and re.fullmatch(pattern, kind.removesuffix(mark)):
                    return f"{kind} is not a type here. Write '{meant}{mark} {name}'."
    return None


def _parameter(item: str, parse: Callable[[str], Parameter], earlier: list[Parameter]) -> Parameter:
    if fix := _fix(item, parse is parse_result):
        raise ValueError(fix)
    parameter = parse(item)
    name = parameter.name
    if not _NAME.fullmatch(name):
        raise ValueError(
            f"{name!r} is not a name. Use ASCII letters, digits and _, a letter first."
        )
    if _RESERVED.fullmatch(name):
        raise ValueError(f"{name} means something else in a C++ header. Choose another name.")
    for other in earlier:
        if snake_case(other.name) == snake_case(name):
            raise ValueError(f"there is already a parameter {other.name}. Choose another name.")
    return parameter


def _name_problem(name: str) -> str | None:
    if not _NAME.fullmatch(name):
        return f"{name!r} is not a name. Use ASCII letters, digits and _, a letter first."
    if name.startswith("aclnn") or name.endswith("GetWorkspaceSize"):
        return "aclnn and GetWorkspaceSize are added to the name. Leave them out."
    if arity_of(f"aclnn{name}") >= 0:
        return f"aclnn{name} is a function of the runtime. Choose another name."
    return None


def parse(given: str) -> Schema:
    """Lines and spaces are free."""
    text = " ".join(given.split())
    if len(text) > MOST_LETTERS:
        raise ValueError(f"the schema has {len(text)} letters. Use at most {MOST_LETTERS}.")
    parts = _PARTS.fullmatch(text)
    if not parts:
        start = text.rfind(")") + 1 if "(" in text and ")" in text else len(text)
        raise SchemaError(text, start, len(text), f"this is not a schema. {_FORM}")
    if problem := _name_problem(parts[1].strip()):
        raise SchemaError(text, *parts.span(1), problem)
    parameters: list[Parameter] = []
    for group, read in ((2, parse_parameter), (3, parse_result), (4, parse_result)):
        for item, start, end in _items(text, *parts.span(group)):
            try:
                parameters.append(_parameter(item, read, parameters))
            except ValueError as error:
                raise SchemaError(text, start, end, str(error)) from None
    if not any(each.is_written for each in parameters):
        problem = "it writes nothing. Add '-> out', or mark what it changes as 'Tensor!'."
        raise SchemaError(text, len(text), len(text), problem)
    return Schema(parts[1].strip(), tuple(parameters))
