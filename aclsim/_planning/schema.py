"""An operator's signature, as in `Add(Tensor self, Tensor other, Scalar alpha) -> out`.

Parameters have the vendor's names and order. `?` after a type allows null, and `!` after Tensor or
TensorList says that it is changed in place. What is written is `const` only where the schema says
so. `[]` after an output makes it a list. An input that the vendor puts after an output is listed
there, with its type.
"""

import keyword
import re
from typing import Literal, NamedTuple

# What the planner makes of an argument. A scalar's value is launch data; an attribute's is part of
# the plan.
Role = Literal["tensor", "tensors", "scalar", "scalars", "attribute"]


class Kind(NamedTuple):
    role: Role
    c_type: str
    python_type: str

    @property
    def is_pointer(self) -> bool:
        return self.c_type.endswith("*")


KINDS = {
    "Tensor": Kind("tensor", "const aclTensor *", "Tensor"),
    "TensorList": Kind("tensors", "const aclTensorList *", "Sequence[Tensor]"),
    "Scalar": Kind("scalar", "const aclScalar *", "Number"),
    "ScalarList": Kind("scalars", "const aclScalarList *", "Sequence[Number]"),
    "double": Kind("scalar", "double", "float"),
    "float": Kind("scalar", "float", "float"),
    "Int64": Kind("scalar", "int64_t", "int"),  # such as a seed, which no plan depends on
    "UInt64": Kind("scalar", "uint64_t", "int"),
    "IntArray": Kind("attribute", "const aclIntArray *", "Sequence[int] | int"),
    "BoolArray": Kind("attribute", "const aclBoolArray *", "Sequence[bool]"),
    "FloatArray": Kind("attribute", "const aclFloatArray *", "Sequence[float]"),
    "string": Kind("attribute", "const char *", "str"),
    "DataType": Kind("attribute", "aclDataType", "AnyDtype"),
    "bool": Kind("attribute", "bool", "bool"),
    **{name: Kind("attribute", name, "int") for name in ("int", "int8_t", "int32_t", "int64_t")},
    "uint64_t": Kind("attribute", "uint64_t", "int"),  # which a body gets as the int64 of its bits
}

_SIGNATURE = re.compile(r"(\w+)\((.*?)\)(?: -> \(?(.+?)\)?)?")
_PARAMETER = re.compile(r"(const )?(\w+)(\??)(!?) (\w+)")


def snake_case(name: str) -> str:
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()
    return words + "_" * keyword.iskeyword(words)


def python_name(name: str) -> str:
    """What Python callers know a parameter as."""
    return "x" if name in ("self", "selfRef") else snake_case(name)


class Parameter(NamedTuple):
    name: str
    kind: str
    optional: bool = False
    is_input: bool = True
    is_written: bool = False
    const: bool = True

    @property
    def python_name(self) -> str:
        return python_name(self.name)

    @property
    def is_required_pointer(self) -> bool:
        return KINDS[self.kind].is_pointer and not self.optional

    @property
    def c_type(self) -> str:
        c_type = KINDS[self.kind].c_type
        return c_type if self.const else c_type.removeprefix("const ")


class Schema(NamedTuple):
    name: str
    parameters: tuple[Parameter, ...]


def parse_parameter(text: str, is_input: bool = True) -> Parameter:
    match = _PARAMETER.fullmatch(text.strip())
    if not match or match[2] not in KINDS:
        raise ValueError(
            f"the parameter is {text.strip()!r}. Give a type and a name. The types are "
            f"{', '.join(KINDS)}."
        )
    const, kind, nullable, changed, name = match.groups()
    if (nullable and not KINDS[kind].is_pointer) or (changed and "Tensor" not in kind):
        mark = changed or nullable
        raise ValueError(f"the parameter is {text.strip()!r}, but a {kind} cannot take {mark!r}.")
    written = bool(changed) or not is_input
    return Parameter(name, kind, bool(nullable), is_input, written, bool(const) or not written)


def parse_result(text: str) -> Parameter:
    const, _, name = text.strip().rpartition(" ")
    if const not in ("", "const"):
        return parse_parameter(text)
    kind = "TensorList" if "[]" in name else "Tensor"
    nullable, name = "?" * name.endswith("?"), name.rstrip("?").removesuffix("[]")
    return parse_parameter(f"{const} {kind}{nullable} {name}", False)


def parse(text: str) -> Schema:
    match = _SIGNATURE.fullmatch(text)
    if not match:
        raise ValueError(f"the schema is {text!r}. Write it as 'Name(Tensor self) -> out'.")
    parameters = [parse_parameter(each) for each in match[2].split(",") if each]
    parameters += [parse_result(each) for each in (match[3] or "").split(",") if each]
    if not any(each.is_written for each in parameters):
        raise ValueError(
            f"the schema is {text!r}, which writes nothing. Add a result or a Tensor!."
        )
    return Schema(match[1], tuple(parameters))
