"""`aclsim custom`. tests/cann/test_stand_ins.py runs what it builds."""

import os
import shutil
import sys

import pytest
from support import ROOT, command, run
from toolkit import HOME, build

from aclsim._cli import main

EXAMPLE = ROOT / "examples" / "custom"
OPENING = "from aclsim.custom import stand_in\n\n"


def declared(schema, options="", parameters="", docstring=""):
    return (
        f"{OPENING}@stand_in({schema!r}, {options})\ndef body({parameters}):\n    {docstring!r}\n"
    )


def build_package(folder, text):
    (folder / "ops.py").write_text(text)
    return main(["custom", str(folder / "ops.py"), "-o", str(folder / "package")])


# A schema with the mistake between bars, and words of the fix.
BAD_SCHEMAS = {
    "Add(Tensor x, |Tensr y|) -> out": "The types are Tensor, TensorList",
    "Add(Tensor x, |int[] dims|) -> out": "Write 'IntArray dims'",
    "Add(|Tensor(a!) x|, Tensor y)": "Write 'Tensor! x'",
    "Add(|tensor x|) -> out": "Write 'Tensor x'",
    "Add(|const aclTensor *x|) -> out": "Write 'Tensor x'",
    "Add(Tensor x, |str? mode|) -> out": "Write 'string? mode'",
    "Add(Tensor x, |Scalar alpha=1|) -> out": "passes every argument in order",
    "Add(Tensor x) -> |Tensor|": "Give only its name",
    "Add(|Tensor|) -> out": "Give a type and a name",
    "Add(Tensor x, |double? scale|) -> out": "a double cannot take '?'",
    "Add(Tensor x) -> (out, |x|)": "already a parameter x",
    "Add(Tensor maxSize, |int max_size|) -> out": "already a parameter maxSize",
    "Add(|Tensor new|) -> out": "means something else in a C++ header",
    "Add(|Tensor executor|) -> out": "means something else in a C++ header",
    "Add(|Tensor größe|) -> out": "Use ASCII letters",
    "Add(Tensor x,|)| -> out": "Remove the extra comma",
    "|aclnnAdd|(Tensor x) -> out": "Leave them out",
    "|Init|(Tensor x) -> out": "a function of the runtime",
    "|../my::op|(Tensor x) -> out": "Use ASCII letters",
    "Add(Tensor x)| => out|": "Write it as",
    "Add(Tensor x -> out| |": "Write it as",
    "Add(Tensor x)| |": "it writes nothing",
}


@pytest.mark.parametrize("marked", BAD_SCHEMAS)
def test_a_bad_schema_gets_its_place_and_its_fix(marked, tmp_path, capsys):
    before, mistake, after = marked.split("|")
    assert build_package(tmp_path, declared(before + mistake + after)) == 1
    first, shown, marks = capsys.readouterr().err.splitlines()
    assert (
        first.startswith(f"aclsim custom: {tmp_path}/ops.py:3: ") and BAD_SCHEMAS[marked] in first
    )
    assert shown == f"    {before}{mistake}{after}".rstrip()
    assert marks == " " * (4 + len(before)) + "^" * len(mistake)
    assert not (tmp_path / "package").exists()


SCHEMA = "Add(Tensor x) -> out"
BAD_FILES = {
    "ops.py:3: body takes y, which is not in the schema": declared(SCHEMA, parameters="x, y"),
    "ops.py:3: dtypes is 'float17'": declared(SCHEMA, "dtypes=['float17']"),
    "dtypes is empty": declared(SCHEMA, "dtypes=[]"),
    "dtypes_of names 'y'. Use any of x, out": declared(SCHEMA, "dtypes_of={'y': 'int8'}"),
    "partial names 'cache'": declared(SCHEMA, "partial='cache'"),
    "shapes is 3. Pass a function": declared(SCHEMA, "shapes=3"),
    "ops.py:3: the schema is missing": f"{OPENING}@stand_in\ndef body(): pass",
    "Use at most 8192": declared("Add(" * 3000),
    "would both be in aclnn_add.h": declared(SCHEMA) + declared(SCHEMA),
    "declares no stand-in": OPENING,
    "SyntaxError": "def body(:",
    "line 3, in <module>": f"{OPENING}import no_such_module",
    "SystemExit": "raise SystemExit",
}


@pytest.mark.parametrize("words", BAD_FILES)
def test_a_bad_file_is_refused(words, tmp_path, capsys):
    assert build_package(tmp_path, BAD_FILES[words]) == 1
    assert words in capsys.readouterr().err and not (tmp_path / "package").exists()


def test_a_package_replaces_only_an_earlier_one(tmp_path, capsys, monkeypatch):
    include, library = (tmp_path / "package/op_api" / each for each in ("include", "lib"))
    assert build_package(tmp_path, declared("First(Tensor! x)")) == 0
    (include / "aclnn_by_hand.h").write_text("mine")
    (tmp_path / "next.py").write_text(declared("Second(Tensor! x)"))
    again = ["custom", str(tmp_path / "next.py"), "-o", str(tmp_path / "package")]
    assert main(again) == 0
    assert sorted(os.listdir(include)) == ["aclnn_by_hand.h", "aclnn_second.h"]
    (library / "libcust_opapi.so").write_text("built for a card")
    assert main(again) == 1 and "did not write the file" in capsys.readouterr().err
    assert (library / "libcust_opapi.so").read_text() == "built for a card"
    assert main([*again[:-1], str(tmp_path / "next.py")]) == 1
    assert "cannot write" in capsys.readouterr().err
    monkeypatch.setenv("CC", "no-such-compiler")
    assert main(again) == 1 and "name it in CC" in capsys.readouterr().err


def test_a_user_s_text_stays_text(tmp_path):
    """In a docstring, which goes into a header, and in a path, which goes into the library."""
    folder = tmp_path / os.fsdecode(b'a "b" \\n */ ??/ %41 $(c) \'\n\xff')
    folder.mkdir(parents=True)
    hostile = "*/ #error out\n#error out /*/ *\\\n/ \0 \u202e ??/"
    assert build_package(folder, declared("Odd(Tensor! x)", docstring=hostile)) == 0
    check = ["cc", "-fsyntax-only", "-Wall", "-Werror", f"-I{HOME}/include"]
    shutil.copy(folder / "package/op_api/include/aclnn_odd.h", tmp_path / "odd.c")
    done = run([*check, tmp_path / "odd.c"])
    assert (done.returncode, done.stderr) == (0, "")
    script = "import ctypes; print(ctypes.CDLL('libcust_opapi.so').aclnnOddGetWorkspaceSize(0, "
    script += "*[ctypes.byref(ctypes.c_size_t())] * 2))"
    line = 'source "$0/package/bin/set_env.bash" && "$1" -c "$2"'
    done = run(["bash", "-c", line, folder, sys.executable, script])
    assert (done.stdout, done.stderr) == ("161001\n", "")  # so it has found the schema


def test_the_example_and_what_follows_an_edit(tmp_path):
    source, package = tmp_path / "stand_ins.py", tmp_path / "package"
    source.write_text(text := (EXAMPLE / "stand_ins.py").read_text())
    assert main(["custom", str(source), "-o", str(package)]) == 0
    flags = [f"-I{package}/op_api/include", f"-L{package}/op_api/lib", f"-L{HOME}/lib64"]
    libraries = ["-lcust_opapi", "-lnnopbase", "-lascendcl"]
    program = build(tmp_path, EXAMPLE / "gelu_mul.cpp", *flags, *libraries)

    def outcome():
        done = command("run", "--sanitize=error", program, LD_LIBRARY_PATH=f"{package}/op_api/lib")
        return done.stdout + done.stderr

    assert outcome() == "8.413 -15.866\n"  # 10 and -100 times the normal distribution at 1 and -1
    source.write_text(text.replace("/ 2 * values", "* values"))
    assert outcome() == "16.827 -31.731\n"
    source.write_text(text.replace("string? approximate", "bool approximate"))
    assert "the parameters have changed. Build libcust_opapi.so again" in outcome()
    source.unlink()
    assert "No such file or directory. Build" in outcome()
