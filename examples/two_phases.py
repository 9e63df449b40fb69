"""The two phases on a stream of their own, timed by events, as a program for a card has them."""

import numpy as np

import aclsim
from aclsim import aclnn

factors = np.random.default_rng(0).normal(size=(1000, 6, 12))
covariances = factors @ factors.transpose(0, 2, 1)

x, out = aclsim.asarray(covariances), aclsim.empty(1000, "float64")
stream, start, end = aclsim.Stream(), aclsim.Event(), aclsim.Event()

size, executor = aclnn.logdet_get_workspace_size(x, out)
workspace = aclsim.malloc(size)
start.record(stream)
aclnn.logdet(workspace, size, executor, stream)
end.record(stream)
stream.synchronize()
workspace.free()  # before the wait, this would be reported as use-after-free

np.testing.assert_allclose(out.numpy(), np.linalg.slogdet(covariances).logabsdet)
print(f"1000 matrices in {start.elapsed_time(end):.3f} ms, with {size} bytes of workspace")
