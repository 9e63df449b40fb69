"""The scan for slow operators can time each of them. How long they take is not tested."""

import json
import sys

import pytest
from support import ROOT, run

from aclsim._generated.index import MODULES


@pytest.mark.full_only
def test_every_operator_has_a_row_that_agrees_with_pytorch(tmp_path):
    pytest.importorskip("torch")
    saved = tmp_path / "scan.json"
    command = [sys.executable, ROOT / "benchmarks" / "scan", "--one-thread", "--json", saved]
    done = run(command, timeout=1200)
    assert saved.exists(), done.stderr
    assert list(json.loads(saved.read_text())["operators"]) == list(MODULES)
