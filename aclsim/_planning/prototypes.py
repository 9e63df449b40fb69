"""An operator's two functions as C declares them."""

import textwrap

from .declarations import Operator

PHASE_ONE = ["uint64_t *workspaceSize", "aclOpExecutor **executor"]  # after the operator's own
PHASE_TWO = [
    "void *workspace",
    "uint64_t workspaceSize",
    "aclOpExecutor *executor",
    "aclrtStream stream",
]


def comment(text: str) -> str:
    """On one line, and closed by nothing in the text."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return f"/* {printable.replace('*/', '* /').replace('/*', '/ *')} */\n"


def prototype(name: str, parameters: list[str]) -> str:
    unbroken = ", ".join(each.replace(" ", "\0") for each in parameters)
    lines = textwrap.fill(
        unbroken, 98, initial_indent="    ", subsequent_indent="    ", break_long_words=False
    )
    return f"ACLNN_API aclnnStatus {name}(\n{lines});\n".replace("\0", " ")


def both_phases(operator: Operator) -> str:
    own = [f"{each.c_type} {each.name}".replace("* ", "*") for each in operator.parameters]
    return (
        comment(operator.summary or operator.vendor_name)
        + prototype(f"{operator.c_name}GetWorkspaceSize", own + PHASE_ONE)
        + prototype(operator.c_name, PHASE_TWO)
    )
