import pytest
from pyacl import made, rt

import aclsim
from aclsim._kernels.runtime import binding


@pytest.fixture
def afresh():
    """Two devices, on which nothing that the test makes outlives it."""
    with aclsim.configure(device_count=2):
        yield
        binding.start_afresh()


@pytest.fixture
def first_device(afresh):
    assert rt.set_device(0) == 0


@pytest.fixture
def stream(first_device):
    return made(rt.create_stream())


@pytest.fixture(params=["warn", "error"])
def mode(request):
    with aclsim.configure(sanitize=request.param):
        yield
