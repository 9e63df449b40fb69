"""torch_npu finds a package of stand-ins through ASCEND_CUSTOM_OPP_PATH."""

import sys

import pytest
from support import ROOT, command

PROGRAM = """
import torch, torch_npu
x = torch.linspace(-3, 3, 48).reshape(4, 12).to(torch.bfloat16)
result = torch_npu.npu_gelu_mul(x.npu() * 2, approximate="tanh") + 1
torch.npu.empty_cache()  # which waits for the device with the GIL held
gate, values = (x * 2).chunk(2, -1)
expected = torch.nn.functional.gelu(gate.float(), approximate="tanh") * values
torch.testing.assert_close(result.cpu(), expected.bfloat16() + 1)
print("agrees", flush=True)
torch.neg(x.npu()).cpu()
"""
FAILING = """
from aclsim.custom import stand_in

@stand_in("Neg(Tensor self) -> out")
def neg(self):
    raise NotImplementedError("not today")
"""


@pytest.mark.parametrize("task_queue", ["1", pytest.param("0", marks=pytest.mark.full_only)])
def test_one_that_is_new_and_one_that_replaces_a_built_in_and_fails(task_queue, tmp_path):
    (tmp_path / "failing.py").write_text(FAILING)
    files = [ROOT / "examples/custom/stand_ins.py", tmp_path / "failing.py"]
    assert command("custom", *files, "-o", tmp_path / "package").returncode == 0
    done = command(
        *("run", "--", sys.executable, "-c", PROGRAM),
        ASCEND_CUSTOM_OPP_PATH=str(tmp_path / "package"),
        TASK_QUEUE_ENABLE=task_queue,
    )
    assert (done.stdout.splitlines()[:1], done.returncode) == (["agrees"], 1), done.stderr
    assert 'failing.py", line 6, in neg' in done.stderr and "507015" in done.stderr
