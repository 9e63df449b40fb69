import io
import pickle
import subprocess
import sys

import numpy as np
import pytest
from support import BF16, ROOT, run

from aclsim._cli import main
from aclsim._cli.op_words import flag_of
from aclsim._generated.index import MODULES
from aclsim._ops import declared

A = np.arange(1, 7, dtype="f4").reshape(2, 3)
GOOD = {
    "Fortran order": (np.asfortranarray(A), "reduce-sum --dims 0", A.sum(0)),
    "big-endian": (A.astype(">i2"), "Reduce_Sum --dims -1 --keep-dims", np.array([[6], [15]])),
    "commas": (A, "reduce-sum --dims 0,1 --dtype INT8", np.int8(21)),
    "a negative axis first": (A, "reduce-sum --dims -1,0", np.float32(21)),
    "brackets": (A, "REDUCESUM --dim [-1] --keep", np.array([[6], [15]], "f4")),
    "the C name": (A.astype(">f8"), "aclnnNeg", -A.astype("f8")),
    "C spellings": (A, "aclnnReduceSumGetWorkspaceSize --keepDims --DIMS=0", A.sum(0)[None]),
    "underscores": (A, "neg --out_shape 2,3 --dtype ACL_FLOAT", -A),
    "0-d": (np.float64(0), "log1p --dtype float16", np.float16(0)),
    "empty": (A[:0], "log1p", A[:0]),
    "bfloat16": (A.astype(BF16), "reduce-sum --dtype float32", np.float32(21)),
    "logdet": (np.eye(2)[None], "logdet --dtype complex64", np.zeros(1, "c8")),
}


def saved(array, save=np.save):
    file = io.BytesIO()
    save(file, array)
    return file.getvalue()


BAD = {
    "truncated": saved(A)[:-1],
    "truncated or damaged": saved(A)[:20],
    "damaged": saved(A).replace(b"(2, 3)", b"((, 3)"),
    "pickled objects": saved(np.array([{}])),
    "not a .npy file": pickle.dumps(A),
    "Write it with numpy.save": saved(A, np.savez),
    "it is not a": b"",
    "the simulated device cannot hold": saved(np.array(["a"])),
    "Give square matrices": saved(A),
}


def op(words, source, target):
    name, *flags = words.split()
    return main(["op", name, str(source), "-o", str(target), *flags])


@pytest.mark.parametrize("case", GOOD)
def test_any_file_that_numpy_writes(case, tmp_path):
    array, words, expected = GOOD[case]
    np.save(path := tmp_path / "in and out.npy", array)
    assert op(words, path, path) == 0
    np.testing.assert_array_equal(np.load(path), expected, strict=True)


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_gets_one_line_and_the_output_is_kept(cause, tmp_path, capsys):
    source, target = tmp_path / "in\n.npy", tmp_path / "out.npy"
    source.write_bytes(BAD[cause])
    target.write_text("precious")
    assert op("logdet", source, target) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line and target.read_text() == "precious" and len([*tmp_path.iterdir()]) == 2


def test_paths_that_do_not_work(tmp_path, capsys):
    np.save(source := tmp_path / "in.npy", A)
    assert op("log1p", tmp_path / "none.npy", source) == op("log1p", source, tmp_path) == 1
    assert op("log1p", source, tmp_path / "no" / "out.npy") == 1
    assert [line.split()[2:4] for line in capsys.readouterr().err.splitlines()] == [
        ["cannot", verb] for verb in ("read", "write", "write")
    ]


ARRAYS = {
    "a": A,
    "row": np.array([3, 1, 2], "i4"),
    "halves": A.astype("f2"),
    "turned": np.asfortranarray(A.astype(">f4")),
    "z": np.array([3 + 4j], ">c8"),
    "repeats": np.array([[5, 0], [5, 7]], "i8"),
}
# What follows `aclsim op`, and each output. The dtypes are PyTorch's.
CALLS = {
    "add a row --alpha -1e0": [(A - ARRAYS["row"]).astype("f4")],
    "add --other a halves": [A * 2],
    "muls row --other 0.5": [np.array([1.5, 0.5, 1], "f4")],
    "adds z --other -4J": [np.array([3], "c8")],
    "div row row": [np.ones(3, "f4")],
    "abs z": [np.array([5], "f4")],
    "gt-scalar halves --other -inf": [np.ones((2, 3), bool)],
    "cumsum row --dim 0": [np.array([3, 4, 6])],
    "cast turned --dtype BF16": [A.astype(BF16)],
    "sort row --dim -1 --descending": [np.array([3, 2, 1], "i4"), np.array([0, 2, 1])],
    "argmax turned --dim 1 --dtype out=int32": [np.array([2, 2], "i4")],
    "cat a turned a --dim 0": [np.vstack([A] * 3)],
    "inplace-mul a a": [A * A],
    "foreach-add-list-v2 a turned a a": [A * 2, A * 2],
    "nonzero repeats": [np.array([[0, 0], [1, 0], [1, 1]])],
    "unique2 repeats --sorted --return-inverse --return-counts": [
        np.array(each) for each in ([0, 5, 7], [[1, 0], [1, 2]], [1, 2, 1])
    ],
    "bincount row --minlength 0": [np.array([0, 1, 1, 1])],
    "arange --start 1 --end 8 --step 3": [np.array([1, 4, 7])],
    "arange --start 1 --end 0 --step -.5": [np.array([1, 0.5], "f4")],
    "linspace --start 0 --end 1 --steps 3": [np.array([0, 0.5, 1], "f4")],
    "normal-float-float --mean 2 --std 0 --out-shape 1,2": [np.full((1, 2), 2, "f4")],
    "--dims -1 --keep-dims reduce-sum a": [np.array([[6], [15]], "f4")],
    "store-rows a turned slots --custom stand_ins.py": [A[::-1]],
    "--custom stand_ins.py GeluMul repeats_as_floats": [np.array([[0], [35]], "f2")],
}
REFUSALS = {
    "soft-mx a --dim 0": "Try softmax",
    "add a": "needs --other",
    "softmax a": "needs --dim",
    "cast a": "needs --dtype",
    "neg a a": "no input left for",
    "neg a -o more": "no output left for",
    "add a repeats": "To broadcast them",
    "softmax a --dim 2": "Use an axis from -2 to 1",
    "neg a --out-shape 7": "Give it shape (2, 3)",
    "neg a --out-shape x": "'x' is not an integer",
    "neg a --dtype result=int8": "Name one of out",
    "neg a --dtype float": "Say which",
    "sort row --dim 0 -o out0": "named for two outputs",
    "normal-float-float --mean 2 --std 0": "needs --out-shape",
    "arange --start 0 --end inf --step 1": "Use a shorter range",
    "arange --start 0 --end 1 --step 0": "Use a larger step",
    "index-select a row --dim 0": "failed on the device",
    "cast a --dtype bf16 --so ascend310p3": "Ascend310P3 lacks",
    "neg a --soc Ascend1": "Ascend910B3",
    "gelu-mul a --custom stand_ins.py": "Give its last axis an even extent",
    "store-rows a a repeats --custom stand_ins.py": "IndexError",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working directory, with a file for each array."""
    more = {"slots": np.array([1, 0]), "repeats_as_floats": ARRAYS["repeats"].astype("f2")}
    for name, array in (ARRAYS | more).items():
        (tmp_path / name).write_bytes(saved(array))
    (tmp_path / "stand_ins.py").symlink_to(ROOT / "examples/custom/stand_ins.py")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("words", CALLS)
def test_any_operator(words, folder, capsys):
    outputs = [f"--output=out{index}" for index in range(len(CALLS[words]))]
    assert main(["op", *words.split(), *outputs]) == 0
    for index, expected in enumerate(CALLS[words]):
        actual = np.load(f"out{index}")
        actual = actual.view(BF16) if actual.dtype == "V2" else actual
        np.testing.assert_array_equal(actual, expected, strict=True)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("words", REFUSALS)
def test_a_refusal_names_the_cause_and_writes_nothing(words, folder, capfd):
    before = set(folder.iterdir())
    assert main(["op", *words.split(), "-o", "out0"]) == 1
    assert REFUSALS[words] in capfd.readouterr().err and set(folder.iterdir()) == before


def test_a_file_after_an_array_is_told_where_to_go(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["op", "reduce-sum", "--dims", "0", "x.npy", "-o", "out"])
    assert "Put the files before the options" in capsys.readouterr().err


def test_a_stand_in_s_traceback_is_shown_once(folder, capfd):
    main(["op", "store-rows", "a", "a", "repeats", "--custom", "stand_ins.py", "-o", "out"])
    assert capfd.readouterr().err.count("Traceback") == 1


def test_an_output_without_a_file_is_mentioned(folder, capsys):
    assert main(["op", "sort", "row", "--dim", "0", "-o", "out"]) == 0
    assert "not saved, for want of -o: indices-out" in capsys.readouterr().err


def test_no_output_is_replaced_unless_all_can_be(folder):
    (folder / "values").write_text("precious")
    assert main(["op", "sort", "row", "--dim", "0", "-o", "values", "-o", "no/indices"]) == 1
    assert (folder / "values").read_text() == "precious"


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("--list softmax", "\nsoftmax  x, out: "),
        ("--list sort", "indices-out: int64"),
        ("--list aclnn_Log1p --soc ascend310p3", "log1p  "),
        ("--list rows --custom stand_ins.py", "store-rows  cache, rows: float16 bfloat16 float32;"),
    ],
)
def test_the_list(words, shown, folder, capsys):
    assert main(["op", *words.split()]) == 0
    listed = capsys.readouterr().out
    assert shown in listed and ("bfloat16" in listed) == ("--soc" not in words)


def test_each_operator_has_a_name_a_line_and_options_of_its_own(capsys):
    assert main(["op", "--list"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == len(MODULES)
    for name in MODULES:
        flags = [flag_of(each) for each in declared(name).parameters if each.is_input]
        assert len(set(flags)) == len(flags), name
    with pytest.raises(SystemExit, match="0"):
        main(["op", "sort", "--help"])
    assert "sort X.npy -o VALUES_OUT.npy -o INDICES_OUT.npy" in capsys.readouterr().out


def test_input_from_pipes(tmp_path):
    large = np.arange(100_000, dtype="f4")  # more than a pipe holds
    np.save(tmp_path / "in.npy", large)
    line = '"$0" -m aclsim op add - <(cat "$1/in.npy") -o "$1/out.npy"'
    subprocess.run(["bash", "-c", line, sys.executable, tmp_path], input=saved(large), check=True)
    np.testing.assert_array_equal(np.load(tmp_path / "out.npy"), large * 2)


def test_a_write_that_is_cut_short_fails_and_keeps_the_old_file(tmp_path):
    np.save(path := tmp_path / "x.npy", np.ones(400, "f4"))
    line = 'ulimit -f 1; exec "$0" -B -m aclsim op log1p "$1" -o "$1"'
    done = run(["bash", "-c", line, sys.executable, path])
    assert done.returncode == 1 and "File too large" in done.stderr
    assert np.load(path).tolist() == [1] * 400 and list(tmp_path.iterdir()) == [path]
