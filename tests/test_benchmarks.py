import json
import os
import sys

import pytest
from support import ROOT, run

SUITE = [sys.executable, ROOT / "benchmarks"]
STORED = ROOT / "docs" / "results.json"


def test_the_benchmark_runs_saves_and_compares(tmp_path):
    saved = tmp_path / "run.json"
    done = run(
        [*SUITE, "--quick", "-k", "log1p_ float32 100003", "--peers", "numpy", "--json", saved]
    )
    results = json.loads(saved.read_text())
    assert results["format_version"] == 1 and results["cases"][0]["ulp"]["aclsim"] < 1
    assert run([*SUITE, "--show", saved]).stdout == done.stdout
    assert "gains: 1.00x" in run([*SUITE, "--compare", saved, saved]).stdout


@pytest.mark.parametrize("name", ["results.json", "results-avx2.json"])
def test_stored_results_open(name):
    done = run([*SUITE, "--show", ROOT / "docs" / name])
    assert "logdet, large" in done.stdout, done.stderr


@pytest.mark.parametrize(("flag", "name"), [("--json", "old.json"), ("--plot", "old.png")])
def test_a_file_that_does_not_fit_leaves_the_old_one(tmp_path, flag, name):
    if flag == "--plot":
        pytest.importorskip("matplotlib.font_manager")  # which writes its cache
    (tmp_path / name).write_text("old")
    limited = ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh", *SUITE]
    done = run([*limited, "--show", STORED, flag, tmp_path / name])
    assert done.returncode == 1 and done.stderr.startswith("cannot write"), done.stderr
    assert "logdet, large" in done.stdout
    assert os.listdir(tmp_path) == [name] and (tmp_path / name).read_text() == "old"


def test_a_damaged_file_is_named(tmp_path):
    results = json.loads(STORED.read_text())
    del results["cases"][3]["seconds"]
    (tmp_path / "damaged.json").write_text(json.dumps(results))
    done = run([*SUITE, "--show", tmp_path / "damaged.json"])
    assert done.returncode == 1 and "damaged.json is not a file written by --json" in done.stderr
