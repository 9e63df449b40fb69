import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import run

import aclsim
from aclsim import aclnn
from aclsim._generated.index import MODULES


@pytest.mark.parametrize(("mode", "quick_seed"), [("off", 0), ("warn", 1), ("error", 0)])
def test_c_entry_points_always_give_a_status(mode, quick_seed, full):
    for seed in range(50) if full else [quick_seed]:
        done = run(
            [sys.executable, Path(__file__).with_name("fuzz_c.py"), seed, 15_000],
            ACLSIM_SANITIZE=mode,
            ACLSIM_DEVICE_COUNT="2",
            ACLSIM_SOC="Ascend950PR" if seed % 2 else "Ascend910B3",
        )
        assert done.returncode == (mode == "error"), done.stdout[-2000:] + done.stderr[-1000:]
        assert done.stdout.endswith("done\n"), done.stdout[-2000:] + done.stderr[-1000:]


def test_signals_and_callbacks_in_any_order_always_give_a_status(full, tmp_path):
    for seed in range(20 if full else 1):
        done = run(
            [
                sys.executable,
                Path(__file__).with_name("fuzz_c.py"),
                seed,
                12_000 if full else 4_000,
            ],
            FUZZ_FOCUS="Notify|Report$|Launch(Callback|HostFunc)|aclrtValue|StreamAbort"
            "|aclrt(SetDevice|Malloc|CreateStream|SynchronizeStream|MemcpyAsync)$",
            ACLSIM_SOC="Ascend950PR",
            ACLSIM_DEVICE_COUNT="2",
            ACLSIM_FAULT="copy:20+",
            ACLSIM_TRACE=tmp_path / "trace.json",
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-1000:]


def test_every_operator_always_gives_a_status(full):
    for seed in range(20 if full else 1):
        script = Path(__file__).with_name("fuzz_operators.py")
        done = run([sys.executable, script, seed, 100 if full else 25], ACLSIM_SANITIZE="off")
        assert done.returncode == 0, done.stdout[-1000:] + done.stderr[-3000:]
        operators, succeeded, failed = map(int, done.stdout.splitlines()[-1].split())
        assert operators == len(MODULES) and min(succeeded, failed) > 2 * operators


ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 3)
    | st.sampled_from([2**31, 2**62, -(2**63), 2**64, "float32", "int8", b"x"])
    | st.builds(lambda: 10**5000)
    | st.floats()
    | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.tuples(inner, inner),
    max_leaves=4,
)
SETTING_TEXT = st.text("0123456789.:,+= -_eEiIkKmMgGbB\0٣") | st.from_regex(
    r"(alloc|copy):\d+\+?,?"
)


@given(st.lists(ANYTHING | SETTING_TEXT, min_size=5, max_size=5))
def test_any_setting_is_taken_or_refused_by_name(values):
    for name in ("soc", "device_count", "device_memory", "num_threads", "isa", "sanitize", "fault"):
        for value in values:
            try:
                with aclsim.configure(**{name: value}):
                    assert aclsim.memory_stats().capacity > 0
            except aclsim.AclError as error:
                assert error.code == 107000 and str(error).startswith(f"{name} is ")


@given(ANYTHING, ANYTHING, ANYTHING)
def test_any_python_argument_is_taken_or_refused(found, a, b, c):
    x = aclsim.zeros((2, 2))
    for call in [
        lambda: aclsim.reduce_sum(x, a, b, c),
        lambda: aclsim.reduce_sum(x.as_strided(a, b, c or 0), 0).numpy(),
        lambda: aclsim.logdet(x.as_strided((2, 2), (a, 1))).numpy(),
        lambda: aclsim.log1p(x, out=a, stream=b),
        lambda: aclsim.cast(a, b),
        lambda: aclnn.reduce_sum_get_workspace_size(x, a, b, c, x[0]),
        lambda: aclnn.log1p(a, b, aclnn.log1p_get_workspace_size(x, x)[1], c),
        lambda: aclsim.empty(a, b or "int8", device=c or 0),
        lambda: aclsim.malloc(8)[a:b],
        lambda: aclsim.memcpy(x, a),
        lambda: aclsim.memset(x, a, stream=b),
        lambda: x[a, b].numpy(),
        lambda: x[a:b:c].numpy(),
        lambda: x.reshape(a).transpose(b),
        lambda: aclsim.Stream().synchronize(a),
    ]:
        aclsim.memcpy(x, np.float32([1, 2, 3, 4]))
        try:
            call()
        except aclsim.AclError as error:
            assert len(str(error)) < 2000 and x.tolist() == [[1, 2], [3, 4]]
        aclsim.synchronize()
    found.clear()
    assert aclsim.reduce_sum(aclsim.asarray([[1, 2], [3, 4]]), 0).tolist() == [4, 6]
