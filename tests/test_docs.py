"""The manual's examples run, and its reports are the real ones."""

import re
import shutil
import sys
from importlib.util import find_spec

import pytest
from manual import PAGES, blocks, run_commands
from support import ROOT, command, python, run
from toolkit import PROGRAMS, build

EXAMPLES, COMMANDS = blocks("python"), blocks("sh")


def test_each_kind_of_block_has_a_test():
    """`text` is the report of the example above it. tests/planning/ runs the `py` fragments."""
    for page in PAGES:
        kinds = re.findall(r"^ *```(.*)", page.read_text(), re.M)[::2]
        assert set(kinds) <= {"python", "text", "sh", "c", "cmake", "py", "yaml"}, page
    reports = [block for block in (*EXAMPLES.values(), *COMMANDS.values()) if block.report]
    assert len(reports) == len(blocks("text"))
    assert [len(blocks(kind)) for kind in ("c", "cmake", "py")] == [1, 1, 4]


def without_particulars(text):
    return re.sub(r"0x[0-9a-f]+|needs \d+", "", text)


@pytest.mark.parametrize("name", [name for name in EXAMPLES if not EXAMPLES[name].needs_torch_npu])
def test_example(name, tmp_path):
    code, report = EXAMPLES[name]
    for library in ("torch", "dask", "sklearn", "scipy"):
        if re.search(rf"(import|from) {library}\b", code) and not find_spec(library):
            pytest.skip(f"needs {library}")
    if "def test_" in code:
        (tmp_path / "test_example.py").write_text(code)
        done = run([sys.executable, "-m", "pytest", tmp_path])
    else:
        done = python(
            f"import os; os.chdir({str(tmp_path)!r}); exec(compile({code!r}, 'app.py', 'exec'))"
        )
    if report:
        assert without_particulars(report) in without_particulars(done.stderr)
    else:
        assert done.returncode == 0 and "aclsim: [" not in done.stderr, done.stdout + done.stderr


@pytest.mark.parametrize("name", [name for name in COMMANDS if not COMMANDS[name].needs_torch_npu])
def test_commands(name, tmp_path):
    """tests/clients/torch_npu/ runs the blocks that need that wheel."""
    run_commands(COMMANDS[name], tmp_path)


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_workflow(tmp_path):
    ((code, _),) = blocks("yaml").values()
    (tmp_path / "npu.yml").write_text(code)
    done = run(["actionlint", tmp_path / "npu.yml"])
    assert (done.returncode, done.stdout) == (0, "")


def test_the_graph_example(tmp_path):
    ((code, _),) = blocks("c").values()
    (tmp_path / "graph.cpp").write_text(f"""
        #include "{PROGRAMS}/harness.h"
        #include "aclnnop/aclnn_add.h"
        SCENARIO(example) {{
            aclrtStream stream = begin();
            char *memory = upload({{3}});
            float one = 1;
            aclTensor *x = tensor(memory, {{1}}), *step = tensor(upload({{2}}), {{1}});
            uint64_t workspaceSize;
            aclOpExecutor *executor;
            MUST(aclnnAddGetWorkspaceSize(x, step, aclCreateScalar(&one, ACL_FLOAT), x,
                                          &workspaceSize, &executor));
            void *workspace = workspaceSize ? device(workspaceSize) : nullptr;
            {code}
            std::printf("%g", download(memory, 1)[0]);
        }}
    """)
    done = command("run", build(tmp_path, tmp_path / "graph.cpp"), "example")
    assert (done.stdout, done.stderr) == ("23", "")


@pytest.mark.skipif(not shutil.which("cmake"), reason="needs CMake")
def test_the_cmake_example(tmp_path):
    ((code, _),) = blocks("cmake").values()
    (tmp_path / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.14)\nproject(app CXX)\n"
        f'add_executable(app "{ROOT}/examples/cpp/column_sums.cpp")\n{code}'
    )
    command("run", "cmake", "-S", tmp_path, "-B", tmp_path)
    assert run(["cmake", "--build", tmp_path]).returncode == 0
    assert run([tmp_path / "app"]).stdout == "Ascend910B3: 11 22 33\n"


def test_each_file_in_examples_is_named_by_a_test():
    tests = "".join(path.read_text() for path in (ROOT / "tests").rglob("test_*.py"))
    files = [path for path in (ROOT / "examples").rglob("*") if path.suffix in (".py", ".cpp")]
    assert files and [path.name for path in files if path.name not in tests] == []


def anchors(page):
    """As GitHub makes them of headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text().lower(), re.M)
    return [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            assert not anchor or anchor in anchors(target), (page, path, anchor)


def test_the_two_phases_example():
    done = run([sys.executable, ROOT / "examples" / "two_phases.py"])
    assert (done.returncode, done.stderr) == (0, "")
