import gc

import numpy as np
import pytest
from support import refused

import aclsim

da = pytest.importorskip("dask.array")
distributed = pytest.importorskip("distributed")

DATA = np.random.default_rng(0).random((60, 6, 6)) + 2 * np.eye(6)


def check_everything():
    x = da.from_array(DATA, chunks=(7, 4, 6)).map_blocks(aclsim.asarray)
    logs, counts = da.log1p(x), da.from_array(DATA > 0.5, chunks=5).map_blocks(aclsim.asarray)
    pairs = [(logs.sum(axis=axis), np.log1p(DATA).sum(axis)) for axis in (None, 0, (1, 2))]
    pairs += [
        (logs, np.log1p(DATA)),
        (counts.sum(1, keepdims=True), (DATA > 0.5).sum(1, keepdims=True)),
        (aclsim.dask.logdet(x), np.linalg.slogdet(DATA)[1]),
        (aclsim.dask.logdet(x[0]), np.linalg.slogdet(DATA[0])[1]),
        (aclsim.dask.logdet(da.from_array(DATA, chunks=4)), np.linalg.slogdet(DATA)[1]),
        (x.mean(), DATA.mean()),
        (counts.mean(axis=0), (DATA > 0.5).mean(0)),
        (x.var(axis=(0, 2), ddof=1), DATA.var((0, 2), ddof=1)),
        (x.std(), DATA.std()),
        (x.cumsum(axis=0), DATA.cumsum(0)),
        (x[0] @ x[1], DATA[0] @ DATA[1]),
        (x[:9] @ x[:9], DATA[:9] @ DATA[:9]),
        (da.tensordot(x, x, ([0, 1], [0, 1])), np.tensordot(DATA, DATA, ([0, 1], [0, 1]))),
        ((2 * x + 1).max(axis=1), (2 * DATA + 1).max(1)),
    ]
    for lazy, expected in pairs:
        result = lazy.compute()
        assert type(result) is aclsim.Tensor and lazy.dtype == result.dtype == expected.dtype
        assert lazy.shape == result.shape == expected.shape
        np.testing.assert_allclose(result.numpy(), expected, 1e-13)


def test_on_threads():
    check_everything()


@pytest.mark.filterwarnings("ignore")
def test_on_a_cluster_of_two_processes():
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "threads_per_worker": 2}
    options["worker_dashboard_address"] = "127.0.0.1:0"
    with distributed.LocalCluster(n_workers=2, **options) as cluster, distributed.Client(cluster):
        check_everything()


def test_mistakes_are_refused_before_computing():
    with refused(161002, "square"):
        aclsim.dask.logdet(da.ones((5, 3, 4)))
    with refused(161002, "x is int64"):
        aclsim.dask.logdet(da.ones((4, 4), dtype=int))


def test_dask_knows_a_tensor_s_size():
    from dask.sizeof import sizeof

    assert 80_000 <= sizeof(aclsim.empty(10_000, "float64")) < 81_000


def test_four_times_the_capacity_is_reduced_within_it():
    gc.collect()
    capacity = 32 << 20
    host = da.ones((4 * capacity // 8192, 1024), chunks=(256, 1024))
    with aclsim.configure(device_memory=capacity):
        aclsim.memory_stats(reset_peak=True)
        total = da.log1p(host.map_blocks(aclsim.asarray)).sum(axis=0).compute(num_workers=4)
        assert host.nbytes == 4 * capacity and aclsim.memory_stats().peak <= capacity
    np.testing.assert_allclose(total.numpy(), len(host) * np.log(2))
