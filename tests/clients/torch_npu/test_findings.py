"""The manual's wrong and right programs, and the fixture, on the real wheel."""

import re
import sys
import textwrap

import pytest
import torch
from manual import blocks
from support import command, take

EXAMPLES = {name: each for name, each in blocks("python").items() if each.needs_torch_npu}

# One process imports the wheel, and each example runs in a child that starts it afresh.
RUNNER = """
import os, runpy, sys, torch
for folder in sys.argv[1:]:
    if not os.fork():
        os.chdir(folder)
        os.dup2(os.open("output", os.O_WRONLY | os.O_CREAT), 1), os.dup2(1, 2)
        exec(compile(open("app.py").read(), "app.py", "exec"), {})
        break
    open(f"{folder}/status", "w").write(str(os.waitstatus_to_exitcode(os.wait()[1])))
"""


def in_error_mode(*words, **environment):
    return command("run", "--sanitize", "error", "--", sys.executable, *words, **environment)


def test_the_manuals_programs(tmp_path, monkeypatch):
    monkeypatch.delenv("TASK_QUEUE_ENABLE", raising=False)
    for name, example in EXAMPLES.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "app.py").write_text(example.code)
    in_error_mode("-c", RUNNER, *[tmp_path / name for name in EXAMPLES])
    for name, (_, report) in EXAMPLES.items():
        output, status = [(tmp_path / name / each).read_text() for each in ("output", "status")]
        kinds = re.findall(r"aclsim: \[(.*?)\]", report)
        assert report.strip() in output and status == str(len(kinds)), (name, output)
        assert set(re.findall(r"aclsim: \[(.*?)\]", output)) == set(kinds), (name, output)
    assert sum(bool(example.report) for example in EXAMPLES.values()) >= 6


def test_a_race_names_the_users_lines_with_the_queue_on_or_off(found):
    def layer(x):
        return torch.nn.functional.relu(x, inplace=True)

    x = torch.zeros(1000).npu()
    torch.npu.synchronize()
    with torch.npu.stream(torch.npu.Stream()):
        layer(x)
    x.mul_(2)
    torch.npu.synchronize()
    line = layer.__code__.co_firstlineno
    assert found[0].site == f"{__file__}:{line + 7}"
    assert f"other call:\n    {__file__}:{line + 1} in layer\n    {__file__}:{line + 6}" in str(
        found[0]
    )
    assert "site-packages" not in str(found[0]) and take(found) == ["stream-race"]


@pytest.mark.parametrize("queue", "01")
def test_the_fixture(tmp_path, queue):
    (tmp_path / "test_mine.py").write_text(
        textwrap.dedent("""
        import pytest, torch
        kept = []

        def test_first(aclsim_device):
            kept.append(torch.ones(4, device="npu"))

        def test_race(aclsim_device):
            with torch.npu.stream(torch.npu.Stream()):
                kept[0] * 2
            kept[0].add_(1)

        @pytest.mark.aclsim_soc("Ascend310P3")
        def test_another_chip(aclsim_device):
            pass

        def test_last(aclsim_device):
            assert (kept[0] + torch.ones(1 << 22, device="npu")[:4]).tolist() == [3] * 4
        """)
    )
    words = "-m", "pytest", "-rfE", "-W", "ignore", tmp_path
    done = command("run", "--", sys.executable, *words, TASK_QUEUE_ENABLE=queue)
    assert "1 failed, 2 passed, 1 error" in done.stdout and "aclsim: [" not in done.stderr
    assert "[stream-race] aclnnInplaceAdds" in done.stdout and "test_mine.py:11" in done.stdout
    assert "a framework has started on Ascend910B3" in done.stdout
