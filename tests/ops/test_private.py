"""Private forms take more than the vendor's, and leave the vendor's as they are."""

import numpy as np
import pytest

import aclsim
from aclsim import aclnn
from aclsim._generated.index import MODULES, PRIVATE_MODULES

from ops.private import run_private


@pytest.mark.parametrize("dtype", ["uint16", "uint32", "uint64"])
@pytest.mark.parametrize("shape", [(3,), (1,) * 9 + (3,)])
def test_a_widened_operator_takes_what_the_vendor_s_refuses(dtype, shape):
    values = np.array([0, 5, np.iinfo(dtype).max], dtype).reshape(shape)
    x, out = aclsim.asarray(values), aclsim.empty(shape, dtype)
    run_private("Add", x, x, 1, out)
    assert np.array_equal(out.numpy(), values + values)
    with pytest.raises(aclsim.AclError, match=f"x is {dtype}"):
        aclnn.add_get_workspace_size(x, x, 1, out)


def test_no_public_api_offers_a_private_operator():
    assert not MODULES.keys() & PRIVATE_MODULES.keys()
    assert not [name for name, module in MODULES.items() if module.startswith("private.")]
