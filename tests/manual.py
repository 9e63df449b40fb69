"""The manual's blocks of code, and running those that are shell commands."""

import re
import shlex
import shutil
import sys
from importlib.util import find_spec
from typing import NamedTuple

import numpy as np
import pytest
from support import ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

# Commands that a test cannot run as they are written, and what runs in their place.
STAND_INS = {
    # The tests' own environment is used. .ci/run and tools/check_*.sh make new ones.
    r"python3 -m venv \S+|source \S+/activate|pip install .*": "true",
    r"pytest -n auto": "pytest --version",  # which is this run
    r"python tools/generate.py": r"\g<0> --check",
    r"pytest (tests/ops/sweep) --operators Softsign": r"pytest \1/test_layouts.py --operators Neg",
    r"python benchmarks .*": r"\g<0> --show docs/results.json",  # timing is test_benchmarks.py's
    # These need llama.cpp's source, and minutes to build it.
    r"cmake .*(GGML|test-backend-ops).*|.*/test-backend-ops .*|.* pip install llama-cpp.*": "true",
    r"(tools/llama_cpp/build.sh) .*": r"test -x \1",
    r"python tools/llama_cpp/.*": r"\g<0> --help",
}


class Block(NamedTuple):
    code: str
    report: str  # the `text` block that follows it, if any

    @property
    def needs_torch_npu(self):
        return any(word in self.code for word in ("[npu]", "fine_tune.py", "torch_npu"))


def blocks(language):
    """By their page and their place in it."""
    pattern = re.compile(rf"^```{language}\n(.*?)^```\n(?:\n```text\n(.*?)```)?", re.S | re.M)
    return {
        f"{page.name}-{index}": Block(*found)
        for page in PAGES
        for index, found in enumerate(pattern.findall(page.read_text()))
    }


def _as_run(command):
    for extras in re.findall(r"pip install .*\[(.+)\]", command):
        project = (ROOT / "pyproject.toml").read_text()
        assert all(f"\n{extra} = [" in project for extra in extras.split(",")), command
    command = re.sub(r"^\.venv/bin/", "", command)
    for pattern, stand_in in STAND_INS.items():
        if found := re.fullmatch(pattern, command):
            return found.expand(stand_in)
    return command


def _furnish(folder):
    """As a clone, with the files that the manual supposes a reader to have."""
    for name in ("benchmarks", "docs", "examples", "tests", "tools", "pyproject.toml"):
        (folder / name).symlink_to(ROOT / name)
    shutil.copy(ROOT / "examples/cpp/column_sums.cpp", folder / "app.cpp")
    shutil.copy(ROOT / "examples/pyacl_round_trip.py", folder / "app.py")
    np.save(folder / "in.npy", np.arange(1, 19, dtype="f4").reshape(2, 3, 3) ** 2)
    for name, shape in {"a": (2, 64), "b": 64, "w": 64, "x": (2, 64)}.items():
        np.save(folder / f"{name}.npy", np.ones(shape, "f4"))
    (folder / "path/to/your/tests").mkdir(parents=True)
    (folder / "path/to/your/tests/test_yours.py").write_text("def test(): import torch_npu")
    (folder / "bin").mkdir()
    for name, module in [("python", ""), ("aclsim", "-m aclsim"), ("pytest", "-m pytest")]:
        script = folder / "bin" / name
        script.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} {module} "$@"\n')
        script.chmod(0o755)


def run_commands(block, folder):
    if "--plot" in block.code and not find_spec("matplotlib"):
        pytest.skip("needs matplotlib")
    _furnish(folder)
    lines = re.sub(r" +# .*", "", block.code.replace("\\\n", "")).splitlines()
    script = "\n".join(_as_run(command) for line in lines for command in line.split(" && "))
    done = run(["bash", "-exc", f'cd "$0"; PATH=$0/bin:$PATH\n{script}', folder], timeout=600)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    assert block.report in done.stdout + done.stderr
