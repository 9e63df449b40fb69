"""What a team gates its CI on: suppressions, the report and its summary."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import command, python, refused, take

import aclsim

PROGRAM = """\
import aclsim
def known():
    aclsim.log1p(aclsim.empty(4))
def new():
    aclsim.log1p(aclsim.empty(4))
for _ in range(3):
    known()
new()
"""


@pytest.fixture
def app(tmp_path):
    (tmp_path / "app.py").write_text(PROGRAM)
    return lambda *flags: command("run", *flags, "--", sys.executable, tmp_path / "app.py")


@pytest.fixture
def listed(tmp_path):
    def write(text):
        (tmp_path / "known.supp").write_bytes(text.encode())
        return tmp_path / "known.supp"

    return write


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("uninitialized-read: known", [5]),
        ("\ufeff# ours\r\n\r\n  Uninitialized-Read :\tkn*  # why\r\n", [5]),
        ("*: app.py:8", [3]),
        ("*: project/app.py", []),
        ("uninitialized-read", []),
        ("stream-race: known\n*: pp.py\n*: now", [3, 5]),
    ],
)
def test_suppressions_go_by_kind_and_frame(listed, found, text, lines):
    with aclsim.configure(suppressions=listed(text)):
        exec(compile(PROGRAM, "/project/app.py", "exec"), {})
    assert [each.site for each in found] == [f"/project/app.py:{line}" for line in lines]
    found.clear()


def test_the_stack_of_an_allocation_suppresses_nothing(listed, found):
    def pooled():
        return aclsim.empty(4)

    with aclsim.configure(suppressions=listed("*: *pooled")):
        aclsim.log1p(pooled())
    assert "pooled" in str(found[0]) and take(found) == ["uninitialized-read"]


def test_a_call_that_would_corrupt_memory_still_fails(listed, found):
    with aclsim.configure(suppressions=listed("*")), refused(161002, "out-of-bounds"):
        aclsim.log1p(aclsim.zeros(8).as_strided((9,), (1,)))
    assert take(found) == []


def test_a_run_passes_with_its_findings_suppressed_and_hears_of_unused_entries(app, listed):
    path = listed("uninitialized-read: app.py\nleak: gone")
    done = app("--sanitize", "error", "--suppressions", path)
    assert done.returncode == 0 and done.stderr.splitlines() == [
        f"aclsim: {path}:2: 'leak: gone' matched nothing",
        "aclsim: summary: 0 finding(s), 4 suppressed, 1 unused suppression(s)",
    ]


@pytest.mark.parametrize("line", ["stream_race: f", "leak:", "main", ": f", "leak: a\0b"])
def test_a_malformed_file_is_refused_with_its_line(listed, line):
    with refused(107000, "known.supp", "line 3"):
        aclsim.configure(suppressions=listed(f"leak\n\n{line}\n"))
    assert aclsim.settings().suppressions is None


def test_other_files_that_are_no_suppressions(listed, tmp_path):
    for path in tmp_path, tmp_path / "absent", "/dev/zero", listed("#" * (2 << 20)):
        with refused(107000, "Name a suppression file"):
            aclsim.configure(suppressions=path)


def test_a_bad_file_fails_a_program_that_ignores_statuses(listed):
    done = python("from aclsim import acl; acl.init()", ACLSIM_SUPPRESSIONS=str(listed("race")))
    assert done.returncode == 1 and "line 1 is 'race'" in done.stderr


def test_several_processes_share_a_report_and_get_one_summary(app, listed, tmp_path):
    report, known = tmp_path / "report.jsonl", listed("*: known\nleak")
    with ThreadPoolExecutor(3) as pool:
        runs = [pool.submit(app, "--report", report, "--suppressions", known) for _ in range(3)]
    assert [each.result().returncode for each in runs] == [0] * 3
    findings = [line for line in lines_of(report) if line["type"] == "finding"]
    assert sorted(each["outcome"] for each in findings) == ["suppressed"] * 3 + ["warned"] * 3
    frames = findings[0]["stacks"][0]["frames"]
    assert [(each["function"], each["line"]) for each in frames] == [("known", 3), ("<module>", 7)]
    done = command("findings", report)
    assert done.returncode == 1 and done.stdout.count("[uninitialized-read]") == 1
    assert "Seen 3 time(s) in 3 run(s)" in done.stdout
    assert done.stdout.splitlines()[-2:] == [
        f"aclsim: {known}:2: 'leak' matched nothing",
        "aclsim: summary: 1 finding(s), 1 suppressed, 0 collected by tests, 0 notice(s), "
        "1 unused suppression(s)",
    ]


def test_the_report_counts_repeats_and_keeps_text_as_text(tmp_path, found):
    name, report = 'a"\n\\{}.py', tmp_path / "report.jsonl"
    with aclsim.configure(report=report):
        exec(compile(PROGRAM, name, "exec"), {})
    first, second, end = lines_of(report)
    assert (first["site"], first["outcome"]) == (f"{name}:3", "collected")
    assert end["counts"] == {str(first["id"]): 3, str(second["id"]): 1}
    assert command("findings", report).returncode == 0 and len(take(found)) == 2


def test_a_process_that_dies_leaves_its_findings(tmp_path):
    python(PROGRAM + "import os; os._exit(0)", ACLSIM_REPORT=str(tmp_path / "report.jsonl"))
    assert "2 finding(s)" in command("findings", tmp_path / "report.jsonl").stdout


def test_a_report_that_cannot_be_written_fails_the_run(app, tmp_path):
    done = app("--report", tmp_path / "absent" / "report.jsonl")
    assert done.returncode == 1 and "Name a file that can be written" in done.stderr
    limited = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))\n"
    done = python(limited + PROGRAM, ACLSIM_REPORT=str(tmp_path / "report.jsonl"))
    assert done.returncode == 1 and "cannot be written: File too large" in done.stderr
    assert (tmp_path / "report.jsonl").read_text() == ""


def test_the_summary_refuses_what_is_no_report(tmp_path):
    (tmp_path / "other.jsonl").write_text('{"format_version": 1}\n')
    for name, words in ("other.jsonl", "line 1 of"), ("absent", "cannot read"):
        done = command("findings", tmp_path / name)
        assert done.returncode == 1 and words in done.stderr
