"""What the 310B and the 950 do differently. The sweeps cover their dtype tables."""

import numpy as np
import pytest
from status_cases import T, cast
from support import refused

import aclsim
from aclsim._base.dtypes import DataType

from ops.sweep import through_c
from ops.sweep.declarations import DEFAULT_SOC, SOC_950, declared
from ops.sweep.dtypes import BF16
from ops.sweep.running import call
from ops.test_status import argument, status_of

EDGE = "Ascend310B1"
REFUSED = None


def of(dtype, *values):
    return np.array(values, dtype)


ONE_HALF = of("f2", 1)
ABOVE_2048 = 2049.0  # which float16 rounds to 2048
BIG = 2**24 + 1  # which float32 rounds to 2^24

# The operator, its inputs, the dtype of out, and the one element of the result on A2 and the 950.
CHANGES = {
    "a scalar stays float32: Adds": ("Adds", [ONE_HALF, ABOVE_2048, 1], "f2", 2048, 2050),
    "a scalar stays float32: Subs": ("Subs", [ONE_HALF, ABOVE_2048, 1], "f2", -2047, -2048),
    "a scalar stays float32: Rsubs": ("Rsubs", [ONE_HALF, ABOVE_2048, 1], "f2", 2047, 2048),
    "a scalar stays float32: Muls": ("Muls", [of("f2", 0.5), 1e5], "f2", np.inf, 49984),
    "a scalar stays float32: Divs": ("Divs", [of("f2", 50000), 1e5], "f2", 0, 49984 / 1e5),
    "a scalar stays float32: Lerps": (
        "Lerps", [of("f2", 0), of("f2", 0.5), 1e5], "f2", np.inf, 49984,
    ),
    "a scalar stays float32: Addcmul": (
        "Addcmul", [ONE_HALF, ONE_HALF, ONE_HALF, ABOVE_2048], "f2", 2048, 2050,
    ),
    "a double meets integers in float32": ("EqScalar", [of("i4", BIG), 2.0**24], "?", 0, 1),
    "an integer scalar wraps": ("LtScalar", [of("i1", 0), 255], "?", 1, 0),
    "a double is rounded to the tensor": ("GeScalar", [of("f2", 2048), ABOVE_2048], "?", 0, 1),
    "a 0-d tensor does not widen": (
        "EqTensor", [of("f2", 2048), np.array(ABOVE_2048)], "?", 0, 1,
    ),
    "a 0-d tensor of a higher category counts": (
        "Maximum", [of("i4", 0), np.array(0.5)], "f8", 0.5, 0.5,
    ),
    "a scalar does not widen bits": ("BitwiseOrScalar", [of("i1", 1), 256], "i8", 257, 1),
    "integers divide exactly": ("DivMod", [of("i8", BIG), of("i8", 1), 1], "i8", 2**24, BIG),
    "a quotient needs a real out": ("Div", [of("i4", 7), of("i4", 2)], "i4", 3, REFUSED),
    "a floor needs a real out": ("FloorDivide", [of("f4", 7), of("f4", 2)], "i4", 3, REFUSED),
    "Mul takes any out": ("Mul", [of("f4", 1.5), of("f4", 3)], "i4", REFUSED, 4),
    "Muls does not": ("Muls", [of("f4", 1.5), 3], "i4", 4, REFUSED),
    "a real bound needs a real out": ("ClampMin", [of("i4", 0), 1.5], "i4", 1, REFUSED),
    "no negative power of integers": ("PowTensorScalar", [of("i4", 2), -1], "i4", 0, REFUSED),
    "no exponent past the dtype": ("PowTensorScalar", [ONE_HALF, 1e5], "f2", 1, REFUSED),
    "SiluBackward mixes dtypes": ("SiluBackward", [ONE_HALF, of("f4", 0)], "f4", REFUSED, 0.5),
    "a norm does not narrow": (
        "LinalgVectorNorm", [of("f4", -3), 2, [0], True, "float16"], "f2", 3, REFUSED,
    ),
}  # fmt: skip


@pytest.mark.parametrize("case", CHANGES)
def test_rules_of_the_950(case):
    name, inputs, out, *results = CHANGES[case]
    for soc, result in zip((DEFAULT_SOC, SOC_950), results, strict=True):
        with aclsim.configure(soc=soc):
            if result is REFUSED:
                with refused(161002):
                    call(name, *inputs, out=out)
            else:
                assert call(name, *inputs, out=out).tolist() == of(out, result).tolist(), soc


def test_the_950_wants_one_format():
    x, out = argument(T((5,), format="NC")), argument(T((5,)))
    aclsim.aclnn.log_add_exp_get_workspace_size(x, x, out)
    with aclsim.configure(soc=SOC_950), refused(161002, "out has format ND"):
        aclsim.aclnn.log_add_exp_get_workspace_size(x, x, out)


def test_an_operator_that_a_chip_lacks_names_those_that_have_it():
    x = of("f4", 1)
    with aclsim.configure(soc=EDGE), refused(161002, f"{EDGE} lacks", "Atlas A2", "Ascend 950"):
        call("RemainderTensorTensor", x, x, out="f4")


def test_the_310b_takes_bfloat16_only_in_a_search():
    x, index = of(BF16, 1, 3, 0), np.int64(0)
    with aclsim.configure(soc=EDGE):
        assert [call(name, x, 0, False, out=index) for name in ("ArgMax", "ArgMin")] == [1, 2]
        with refused(161002, f"bfloat16, which {EDGE} lacks"):
            call("Neg", x, out=BF16)


# What the 950's Cast reads and writes, only writes, and does not take.
NARROW = ["HIFLOAT8", "FLOAT8_E5M2", "FLOAT8_E4M3FN", "FLOAT4_E2M1", "FLOAT4_E1M2"]
NARROW_CASTS = [
    *[(name, 207000) for name in NARROW],
    *[(name, 161002) for name in ("INT4", "FLOAT8_E8M0", "FLOAT6_E3M2")],
]


@pytest.mark.parametrize(("source", "status"), NARROW_CASTS)
def test_a_narrow_dtype_is_not_simulated_where_a_card_takes_it(source, status):
    case = cast(source, status, T((4,), source), T((4,)))
    assert status_of(case) == 161002
    with aclsim.configure(soc=SOC_950):
        assert status_of(case) == status


@pytest.mark.parametrize("target", [*NARROW, "INT4"])
def test_a_narrow_dtype_is_refused_by_name(target, context):
    x = aclsim.zeros(4, "float32")
    arguments = {"self": x, "dtype": DataType[target], "out": x}
    with aclsim.configure(soc=SOC_950):
        assert through_c.status_of(declared()["Cast"], arguments, aclsim.malloc) == 207000
        assert f"DT_{target}, which is not simulated" in str(through_c.recent_error())
        with refused(161002, f"{target}, which the simulated device cannot hold"):
            aclsim.zeros(4, DataType[target])
