"""What fails says why, and ends. Each has its own process, since torch_npu does not recover."""

import pytest
from support import command

START = "import torch, torch_npu\nx = torch.ones(4, 4).npu()\n"


def under_aclsim(code, *flags, **environment):
    return command("run", *flags, "--", "python", "-c", START + code, **environment)


# The code, and words that its user then reads.
FAILURES = {
    "an index out of range": (
        "torch.nn.functional.embedding(torch.tensor([1, 77]).npu(), x).cpu()",
        ["aclnnEmbedding", "77", "4"],
    ),
    "a failure that has stopped the context by the time of the wait": (
        "import time\ntorch.take(x, torch.tensor([77]).npu())\n"
        "time.sleep(1)\ntorch.npu.synchronize()",
        ["aclnnTake", "holds 77"],
    ),
    "an operator that aclsim lacks": (
        "torch_npu.npu_moe_gating_top_k_softmax(x, None, 2)",
        ["aclnnMoeGatingTopKSoftmax", "not in libopapi.so"],
    ),
    "a route through aclop": (
        "torch.npu.set_compile_mode(jit_compile=True)\n"
        "torch.conv2d(x[None, None], x[None, None]).cpu()",
        ["Conv2D", "aclopCompileAndExecute", "not simulated"],
    ),
    "a collective": (
        "import torch.distributed as group\n"
        "group.init_process_group('hccl', store=group.HashStore(), rank=0, world_size=1)\n"
        "group.all_reduce(x)",
        ["HCCL", "not simulated"],
    ),
}


@pytest.mark.parametrize("case", FAILURES)
def test_the_error_names_the_cause(case):
    code, words = FAILURES[case]
    done = under_aclsim(code)
    assert done.returncode == 1 and "RuntimeError" in done.stderr
    assert all(word in done.stderr for word in words), done.stderr


def test_the_profiler_says_that_it_is_not_simulated():
    done = under_aclsim("with torch_npu.profiler.profile(): print(x.sum().item())")
    assert "16.0" in done.stdout and "aclprofInit is not simulated" in done.stderr


def test_the_second_level_of_the_task_queue_does_not_hang():
    code = "y = x.sin().sum(0)\ntorch.npu.empty_cache()\nprint(y.sum().item() > 13)"
    done = under_aclsim(code, "--sanitize", "error", TASK_QUEUE_ENABLE="2")
    assert (done.returncode, done.stdout) == (0, "True\n") and "lowered from 2" in done.stderr
