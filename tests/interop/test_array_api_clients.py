"""Libraries that are written against the array API standard, on tensors.

They read SCIPY_ARRAY_API as they are imported, so they run in a process of their own.
"""

from importlib.util import find_spec

import pytest
from support import python

PROGRAM = """
import numpy as np
import sklearn
from scipy.special import softmax
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

import aclsim


def scaled(x):
    scaler = StandardScaler().fit(x)
    return scaler.transform(x), scaler.mean_, scaler.var_, scaler.inverse_transform(x)


def components(solver):
    def fit(x):
        pca = PCA(3, svd_solver=solver, power_iteration_normalizer="QR", random_state=0)
        scores = pca.fit_transform(x)
        return scores, pca.components_, pca.explained_variance_, pca.inverse_transform(scores)

    return fit


CALLS = {
    "StandardScaler": scaled,
    **{solver: components(solver) for solver in ("full", "covariance_eigh", "randomized")},
    "softmax": lambda x: (softmax(x), softmax(x, axis=1)),
}
data = np.random.default_rng(0).normal(2, [5, 4, 3, 2, 1, 0.5], (80, 6))
for dtype, tolerance in (("float64", 1e-10), ("float32", 1e-3)):
    for name, call in CALLS.items():
        expected = call(data.astype(dtype))
        with sklearn.config_context(array_api_dispatch=True):
            results = call(aclsim.asarray(data, dtype))
        for result, wanted in zip(results, expected, strict=True):
            assert type(result) is aclsim.Tensor and result.dtype == wanted.dtype, name
            np.testing.assert_allclose(result.numpy(), wanted, tolerance, tolerance, err_msg=name)
        print(name)
"""


@pytest.mark.skipif(not find_spec("sklearn"), reason="needs scikit-learn")
def test_scikit_learn_and_scipy_match_numpy():
    done = python(PROGRAM, SCIPY_ARRAY_API="1")
    assert (done.returncode, done.stderr) == (0, "")
    assert len(done.stdout.split()) == 10
