"""Reports lead to the line: call stacks in C++ and in Python."""

import os
import re
import shutil
import threading

import pytest
from support import run, take
from toolkit import LINK, PROGRAMS, build, launch

import aclsim

SOURCE = PROGRAMS / "stacks.cpp"
BUILDS = {"debug": ["-g", "-no-pie"], "optimised": ["-g", "-O2"]}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    made = {}

    def program(name):
        if name not in made:
            made[name] = build(tmp_path_factory.mktemp("a b"), SOURCE.name, *BUILDS[name], *LINK)
        return made[name]

    return program


def marks(text):
    """The marks of the source's lines that a text names, in order."""
    lines = SOURCE.read_text().splitlines()
    named = [lines[int(number) - 1] for number in re.findall(r"stacks\.cpp:(\d+)", text)]
    return [line.partition("// mark: ")[2] for line in named if "// mark: " in line]


def stacks(stderr):
    """For each finding, the marks in each of its stacks."""
    findings = re.findall(r"^aclsim: \[.*\n(?: .*\n)*", stderr, re.M)
    pattern = r"Stack of (.*):\n((?:    .*\n)*)"
    return [{role: marks(text) for role, text in re.findall(pattern, each)} for each in findings]


@pytest.mark.parametrize("name", BUILDS)
def test_races_through_one_helper_stay_apart_and_name_their_callers(built, name):
    done = launch(built(name), "two_races")
    assert stacks(done.stderr) == [
        {
            "this call": ["launch", later, mine],
            "the other call": ["launch", earlier, other],
            "the allocation": ["allocation"],
        }
        for earlier, other, later, mine in [
            ("encode", "one", "decode", "two"),
            ("decode", "three", "encode", "four"),
        ]
    ]
    assert " in model::decode(void*, char*)" in done.stderr
    assert done.stderr.count("3 times in all") == 2
    assert done.stderr.endswith("aclsim: summary: 2 finding(s)\n")


def test_a_frame_whose_size_changes(built):
    done = launch(built("optimised"), "frames_of_any_size")
    assert [each["this call"] for each in stacks(done.stderr)] == [["launch", "padded"]]
    assert "39 times in all" in done.stderr


def test_a_launch_on_another_thread_has_the_line_of_phase_one(built):
    done = launch(built("debug"), "launch_on_another_thread")
    assert [each["this call"] for each in stacks(done.stderr)] == [["plan"]]


def test_without_the_symbolizer_an_offset_leads_to_the_line(built):
    done = launch(built("debug"), "leak", PATH=os.devnull)
    offsets = re.findall(r"^    .*stacks\+(0x\w+)", done.stderr, re.M)
    assert marks(run([shutil.which("addr2line"), "-e", built("debug"), *offsets]).stdout) == [
        "leak"
    ]


def test_what_destructors_release_after_finalize_is_no_leak(built):
    done = launch(built("debug"), "destructors_after_finalize", "--sanitize", "error")
    assert (done.returncode, done.stderr) == (0, "")
    done = launch(built("debug"), "leak", "--sanitize", "error")
    assert (done.returncode, stacks(done.stderr)) == (1, [{"this call": ["leak"]}])


def test_a_native_frame_is_suppressed_by_function_file_or_binary(built, tmp_path):
    for frame in ["model::decode", "model::decode(void*, char*)", "programs/stacks.cpp", "stacks"]:
        (tmp_path / "known").write_text(f"stream-race: {frame}")
        flags = "--sanitize", "error", "--suppressions", tmp_path / "known"
        done = launch(built("debug"), "two_races", *flags)
        assert (done.returncode, "[" in done.stderr) == (0, False), frame


def in_file(path, source, **names):
    exec(compile(source, path, "exec"), names := {"aclsim": aclsim, **names})
    return names


def test_python_findings_merge_only_when_their_stacks_do(found):
    source = "def helper():\n  aclsim.log1p(x)\nfor _ in range(3):\n  helper()\nhelper()"
    in_file("app.py", source, x=aclsim.empty(4))
    assert [(each.site, each.count) for each in found] == [("app.py:2", 3), ("app.py:2", 1)]
    assert "this call:\n    app.py:2 in helper\n    app.py:5 in <module>\n" in str(found[1])
    found.clear()


def test_the_frames_of_installed_packages_are_skipped(found):
    library = in_file("/env/site-packages/layers.py", "def layer(x):\n  aclsim.log1p(x)")
    in_file("modèle 名.py", "\n\nlayer(aclsim.empty(4))", layer=library["layer"])
    assert found[0].site == "modèle 名.py:3" and "layers.py" not in str(found[0])
    thread = threading.Thread(target=library["layer"], args=[aclsim.empty(4)])
    thread.start()
    thread.join()
    assert found[1].site == "/env/site-packages/layers.py:2"  # for want of any other
    assert take(found) == ["uninitialized-read"] * 2


def test_code_that_lies_where_other_code_did(found):
    x = aclsim.empty(4)
    for line in range(1, 30):
        in_file("app.py", "\n" * (line - 1) + "aclsim.log1p(x)", x=x)
    assert [each.site for each in found] == [f"app.py:{line}" for line in range(1, 30)]
    found.clear()


def test_a_stack_deeper_than_is_kept(found):
    def descend(depth):
        return descend(depth - 1) if depth else aclsim.log1p(aclsim.empty(4))

    descend(400)
    assert str(found[0]).count(" in descend") == 16 and take(found) == ["uninitialized-read"]
