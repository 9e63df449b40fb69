"""The C text of a package of stand-ins. Of a user's text, it has checked names and comments."""

from .._planning.prototypes import PHASE_ONE, PHASE_TWO, both_phases, comment
from .declaring import StandIn

NOTICE = "Written by `aclsim custom`. Do not edit."
ENTRY_POINT = "aclsim_call_stand_in"  # in kernels/runtime/core/dispatch.pxi

_OPENING = f"""\
#include <stdbool.h>
#include <stdint.h>

#include "aclnn/aclnn_base.h"

uint64_t {ENTRY_POINT}(const char *name, const char *declaration, const char *signature,
                              const uint64_t *words, const void *caller);

typedef union {{ float single; double wide; uint32_t low; uint64_t word; }} Bits;
"""
_WORDS = {"float": "(Bits){{.single = {}}}.low", "double": "(Bits){{.wide = {}}}.word"}


def header(stand_in: StandIn) -> str:
    guard = f"ACLSIM_CUSTOM_{stand_in.header.upper().replace('.', '_')}"
    return (
        f"{comment(NOTICE)}#ifndef {guard}\n#define {guard}\n\n"
        '#include "aclnn/aclnn_base.h"\n#include "aclnnop/aclnn_util.h"\n\n'
        '#ifdef __cplusplus\nextern "C" {\n#endif\n\n'
        f"{both_phases(stand_in)}\n"
        "#ifdef __cplusplus\n}\n#endif\n#endif\n"
    )


def _types(parameters: list[str]) -> list[str]:
    return [each.removesuffix(each.split()[-1].lstrip("*")) for each in parameters]


def _definition(name: str, declaration: str, types: list[str]) -> str:
    listed = ", ".join(f"{kind} a{index}" for index, kind in enumerate(types))
    words = [_WORDS.get(kind, "(uint64_t){}").format(f"a{i}") for i, kind in enumerate(types)]
    return f"""
aclnnStatus {name}({listed}) {{
    const uint64_t words[] = {{{", ".join(words)}}};
    return (aclnnStatus){ENTRY_POINT}(
        __func__, "{declaration}", "e{"p" * len(types)}", words, __builtin_return_address(0));
}}
"""


def library(declarations: dict[StandIn, str]) -> str:
    return _OPENING + "".join(
        _definition(
            f"{stand_in.c_name}GetWorkspaceSize",
            declaration,
            [each.c_type for each in stand_in.parameters] + _types(PHASE_ONE),
        )
        + _definition(stand_in.c_name, "", _types(PHASE_TWO))
        for stand_in, declaration in declarations.items()
    )


SET_ENV = f"""\
# {NOTICE}
aclsim_package=$(cd "$(dirname "${{BASH_SOURCE[0]}}")/.." > /dev/null && pwd)
export ASCEND_CUSTOM_OPP_PATH="$aclsim_package${{ASCEND_CUSTOM_OPP_PATH:+:$ASCEND_CUSTOM_OPP_PATH}}"
export LD_LIBRARY_PATH="$aclsim_package/op_api/lib${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"
unset aclsim_package
"""
