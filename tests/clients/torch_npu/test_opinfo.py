"""PyTorch's operator samples agree with the CPU device, but for those that docs/opinfo.md lists."""

import json
import re
import sys
from pathlib import Path

import pytest
import torch
from clients.torch_npu.opinfo_comparing import difference
from support import ROOT, run

PAGE = (ROOT / "docs" / "opinfo.md").read_text()
ROWS = [line.strip("| ").split(" | ") for line in PAGE.splitlines() if line.startswith("| ")]
COUNTS = {row[0]: [*map(int, row[1:3])] for row in ROWS if row[1].isdigit()}  # entries, agreeing
# For each entry, the runs in which it may fail.
LISTED = {}
for row in ROWS:
    for entry in re.findall(r"`([\w.]+)`", row[0]):
        LISTED.setdefault(entry, set()).update(COUNTS if row[1] == "any" else row[1].split(", "))


def verdicts(*arguments):
    done = run([sys.executable, Path(__file__).with_name("opinfo.py"), *arguments], timeout=3600)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def unexplained(found):
    return {
        (each["run"], each["entry"]): each.get("detail") or each["findings"]
        for each in found
        if each["outcome"] == "crashes"
        or each["findings"]
        or (each["outcome"] != "agrees" and each["run"] not in LISTED.get(each["entry"], ()))
    }


def test_a_slice():
    found = verdicts("--every", "16")
    assert {each["run"] for each in found} == set(COUNTS) and len(found) > 150
    assert unexplained(found) == {}


@pytest.mark.full_only
@pytest.mark.parametrize("name", COUNTS)
def test_every_entry(name):
    found = verdicts("--runs", name)
    agreeing = {each["entry"] for each in found if each["outcome"] == "agrees"}
    assert unexplained(found) == {}
    assert len(found) == COUNTS[name][0] and len(agreeing) >= COUNTS[name][1]
    if name == "float32":
        assert {entry for entry in agreeing if name in LISTED.get(entry, ())} == set()


@pytest.mark.parametrize(
    ("ours", "words"),
    [
        ([torch.tensor([1.001, torch.nan]), torch.tensor(2), 3], "result 0"),
        ([torch.tensor([1.0, 0.0]), torch.tensor(2), 3], "result 0"),
        ([torch.tensor([1.0, torch.nan]).half(), torch.tensor(2), 3], "dtype"),
        ([torch.tensor([1.0, torch.nan]), torch.tensor([2]), 3], "shape"),
        ([torch.tensor([1.0, torch.nan]), torch.tensor(2), 4], "result 2"),
        ([], "0 results"),
    ],
)
def test_the_comparison_can_fail(ours, words):
    theirs = [torch.tensor([1.0, torch.nan]), torch.tensor(2), 3]
    assert words in difference(ours, theirs, 1e-4) and not difference(theirs, theirs, 1e-4)
