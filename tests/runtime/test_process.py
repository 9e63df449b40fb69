"""aclsim as a guest in its process: signals, exit, child processes and the floating-point mode."""

import ctypes
import multiprocessing
import platform
import sys

import numpy as np
import pytest
from support import assert_same_bits, python, run

import aclsim

ENDLESS = """
    import aclsim, numpy as np, signal, time
    ones, stream = aclsim.asarray(np.ones(1 << 24, "i1")), aclsim.Stream()
    total = aclsim.reduce_sum(ones.as_strided((1 << 23, 1 << 23), (1, 1)), stream=stream)
"""


@pytest.mark.parametrize("wait", ["stream.synchronize", "aclsim.synchronize", "total.numpy"])
def test_ctrl_c_interrupts_a_wait_and_exit_does_not_wait(wait):
    done = python(f"""{ENDLESS}
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.05)
    try:
        {wait}()
    except KeyboardInterrupt:
        print(int(aclsim.reduce_sum(ones)), stream.query())
    """)
    assert (done.returncode, done.stdout, done.stderr) == (0, "16777216 False\n", "")


@pytest.mark.parametrize("mode", ["warn", "error"])
def test_exit_with_work_queued_on_lent_memory(mode):
    code = """
        import aclsim, numpy as np
        for _ in range(30):
            aclsim.log1p_(aclsim.from_dlpack(np.ones(2_000_000)))
    """
    done = python(code, ACLSIM_SANITIZE=mode)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_multiprocessing(method):
    x = aclsim.asarray(np.ones(1 << 20))
    pending = aclsim.log1p(x)
    with multiprocessing.get_context(method).Pool(2) as pool:
        results = pool.map_async(aclsim.reduce_sum, [x, pending]).get(timeout=60)
    assert [float(each) / x.size for each in results] == [1, pytest.approx(np.log(2))]


def test_forking_while_other_threads_plan_and_launch():
    """Every length is new, so that no thread and no child finds its plan made."""
    done = python("""
        import itertools, os, threading, aclsim, numpy as np
        x, stop = aclsim.asarray(np.ones(1 << 19)), threading.Event()
        lengths = itertools.count(1 << 18)
        def launch():
            stream = aclsim.Stream()
            while not stop.is_set():
                aclsim.log1p(x[: next(lengths)], stream=stream).numpy()
        threads = [threading.Thread(target=launch) for _ in range(3)]
        [thread.start() for thread in threads]
        for child in range(30):
            if os.fork() == 0:
                aclsim.synchronize()
                os._exit(int(aclsim.reduce_sum(x[child:])) != x.size - child)
            print(os.wait()[1], end="")
        stop.set()
    """)
    assert done.stdout == "0" * 30, done.stderr


def test_under_pytest_xdist(tmp_path):
    (tmp_path / "test_theirs.py").write_text(
        "import aclsim, pytest\n"
        "@pytest.mark.parametrize('n', range(6))\n"
        "def test(aclsim_device, n):\n"
        "    assert int(aclsim.reduce_sum(aclsim.asarray([n] * 9))) == 9 * n"
    )
    assert "6 passed" in run([sys.executable, "-m", "pytest", "-n2", tmp_path]).stdout


@pytest.mark.skipif(platform.machine() != "x86_64", reason="sets x86's control register")
@pytest.mark.parametrize("bits", [0x8040, 0x2000, 0x6000], ids=["flush", "down", "toward zero"])
def test_the_floating_point_mode_changes_nothing_and_is_kept(bits):
    values = np.random.default_rng(9).random((30_000, 3, 3)).astype("f4")
    values[::2] *= np.float32(1e-39)
    x = aclsim.asarray(values)
    jobs = [
        lambda x: aclsim.reduce_sum(x, 1),
        aclsim.log1p,
        aclsim.logdet,
        lambda x: aclsim.cast(x, "float16"),
    ]
    libm, environment = ctypes.CDLL("libm.so.6"), (ctypes.c_uint32 * 8)()  # the last is MXCSR
    libm.fegetenv(environment)
    before = bytes(environment)
    environment[7] |= bits
    libm.fesetenv(environment)
    try:
        results = [job(part).numpy() for job in jobs for part in (x, x[:4])]
        libm.fegetenv(environment)
    finally:
        libm.fesetenv(before)
    assert environment[7] & 0xE040 == bits
    for result, expected in zip(results, (j(p) for j in jobs for p in (x, x[:4])), strict=True):
        assert_same_bits(result, expected.numpy())
