"""The operators' headers, under the vendor's file names."""

from aclsim._planning.declarations import Operator
from aclsim._planning.prototypes import both_phases, prototype

from . import NOTICE

# What a header declares beside its operators.
_FUNCTIONS = {
    "aclnn_trans_matmul_weight.h": {
        "aclnnCalculateMatmulWeightSize": [
            "const aclIntArray *tensorShape",
            "uint64_t *weightTensorSize",
        ],
        "aclnnCalculateMatmulWeightSizeV2": [
            "const aclIntArray *tensorShape",
            "aclDataType dataType",
            "uint64_t *weightTensorSize",
        ],
    }
}
# Programs include these without calling their operators.
_NOT_SIMULATED = [
    "aclnn_foreach_add_scalar.h",
    "aclnn_foreach_div_scalar.h",
    "aclnn_foreach_sub_scalar.h",
    "aclnn_grouped_matmul_v3.h",
    "aclnn_recurrent_gated_delta_rule.h",
]


def _guarded(name: str, body: str) -> str:
    guard = f"ACLSIM_ACLNNOP_{name.upper().replace('.', '_')}"
    return f"/* {NOTICE} */\n#ifndef {guard}\n#define {guard}\n\n{body}\n#endif\n"


def files(operators: list[Operator]) -> dict[str, str]:
    names = sorted({operator.header for operator in operators})
    bodies = {
        name: '#include "aclnn/aclnn_base.h"\n#include "aclnn_util.h"\n\nextern "C" {\n\n'
        + "\n".join(both_phases(each) for each in operators if each.header == name)
        + "".join(f"\n{prototype(*each)}" for each in _FUNCTIONS.get(name, {}).items())
        + "\n}\n"
        for name in names
    }
    bodies |= dict.fromkeys(_NOT_SIMULATED, "/* Its operator is not simulated. */\n")
    bodies["aclnn_util.h"] = '#define ACLNN_API __attribute__((visibility("default")))\n'
    for umbrella in ("aclnn_ops_math.h", "aclnn_ops_nn.h"):
        bodies[umbrella] = "".join(f'#include "{name}"\n' for name in names)
    older_paths = {f"level2/{name}": f'/* {NOTICE} */\n#include "../{name}"\n' for name in names}
    return {name: _guarded(name, body) for name, body in bodies.items()} | older_paths
