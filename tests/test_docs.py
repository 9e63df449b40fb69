"""The manual's examples run, and its reports are the real ones."""

import re
import sys
from importlib.util import find_spec

import pytest
from support import ROOT, python, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLE = re.compile(r"```python\n(.*?)```\n(?:\n```text\n(.*?)```)?", re.S)
EXAMPLES = {
    f"{page.name}-{index}": example
    for page in PAGES
    for index, example in enumerate(EXAMPLE.findall(page.read_text()))
}


def without_particulars(text):
    return re.sub(r"0x[0-9a-f]+|needs \d+", "", text)


@pytest.mark.parametrize("name", EXAMPLES)
def test_example(name, tmp_path):
    code, report = EXAMPLES[name]
    for library in ("torch", "dask"):
        if f"import {library}" in code and not find_spec(library):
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


def test_links_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            assert not anchor or f"# {anchor}\n".replace("-", " ") in (
                target.read_text().lower().replace("-", " ")
            )


def test_the_two_phases_example():
    done = run([sys.executable, ROOT / "examples" / "two_phases.py"])
    assert (done.returncode, done.stderr) == (0, "")
