"""What a release made public stays. Each folder of released/ was stored by that release.

A later release may add names, and parameters that have defaults. It may lose or change none.
"""

import io
import json
import pickle
import sys
from itertools import takewhile
from pathlib import Path

import numpy as np
import pytest
import surface
from support import ROOT, assert_same_bits, command, python, run

import aclsim

RELEASES = Path(__file__).parent / "released"


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def stored(release):
    return json.loads((release / "surface.json").read_text())


def takes_every_call(now, then):
    """Whether parameters `now` give each call that `then` took the same meaning."""

    def kept(old, new):
        return old == new or new.startswith(f"{old}=")

    positional = list(takewhile("*".__ne__, then))
    return (
        len(now) >= len(positional)
        and all(map(kept, positional, now))
        and all(any(kept(old, new) for new in now) for old in then if old != "*")
        and all("=" in new or new[0] == "*" or new in then for new in now)
    )


@pytest.mark.parametrize(
    ("now", "compatible"),
    [
        ("x dims=None * out=None", True),
        ("x dims=None keep=False * stream=None out=None", True),
        ("x=0 dims=None out=None", True),
        ("a dims=None * out=None", False),
        ("x dims=() * out=None", False),
        ("x * dims=None out=None", False),
        ("x keep=False dims=None * out=None", False),
        ("x dims=None", False),
        ("x dims=None * out=None stream", False),
    ],
)
def test_the_comparison_of_parameters(now, compatible):
    assert takes_every_call(now.split(), ["x", "dims=None", "*", "out=None"]) is compatible


@pytest.mark.parametrize("module", surface.MODULES)
def test_python_names_and_parameters(stored, module):
    if module == "aclsim.torch":
        pytest.importorskip("torch")
    names, broken = surface.python_names(module), {}
    for name, then in stored["python"].get(module, {}).items():
        now = names.get(name)
        if isinstance(then, list):
            kept = isinstance(now, list) and takes_every_call(now, then)
        else:
            kept = now == then or (then == "callable" and isinstance(now, list))
        if not kept:
            broken[name] = f"was {then}, is {now}"
    assert broken == {}


def test_subcommands_and_flags(stored):
    for subcommand, flags in stored["flags"].items():
        assert set(flags) <= set(surface.flags(surface.help_text(*subcommand.split()))), subcommand


@pytest.mark.parametrize(
    ("operator", "expected"),
    [("reduce-sum", 5), ("log1p", np.log([[3, 1], [1, 4]])), ("logdet", np.log(6))],
)
def test_operators_of_the_command(tmp_path, operator, expected):
    np.save(tmp_path / "in.npy", np.diag([2.0, 3.0]))
    done = command("op", operator, tmp_path / "in.npy", "-o", tmp_path / "out.npy")
    assert done.returncode == 0, done.stderr
    np.testing.assert_allclose(np.load(tmp_path / "out.npy"), expected)


def test_settings_by_variable_and_by_keyword(tmp_path):
    variables = {
        "ACLSIM_SOC": "Ascend310P3",
        "ACLSIM_DEVICE_COUNT": "3",
        "ACLSIM_DEVICE_MEMORY": "4194304",
        "ACLSIM_NUM_THREADS": "7",
        "ACLSIM_ISA": "generic",
        "ACLSIM_SANITIZE": "off",
        "ACLSIM_FAULT": "alloc:9",
        "ACLSIM_TRACE": str(tmp_path / "trace.json"),
    }
    fields = [name.removeprefix("ACLSIM_").lower() for name in variables]
    code = f"import aclsim\nfor field in {fields}: print(getattr(aclsim.settings(), field))"
    assert python(code, **variables).stdout.splitlines() == list(variables.values())
    with aclsim.configure(**dict(zip(fields, variables.values(), strict=True))) as settings:
        assert [str(getattr(settings, field)) for field in fields] == list(variables.values())


def test_variables_of_a_run(stored):
    assert set(stored["variables of a run"]) <= set(surface.variables_of_a_run())


def test_c_symbols(stored):
    for library, symbols in stored["symbols"].items():
        assert set(symbols) - set(surface.symbols(library)) == set(), library


def test_headers_and_scripts(stored):
    assert [name for name in stored["toolkit files"] if not (surface.HOME / name).is_file()] == []


@pytest.mark.parametrize("protocol", surface.PROTOCOLS)
def test_stored_pickles_open(release, protocol):
    tensors = pickle.loads((release / f"protocol-{protocol}.pickle").read_bytes())
    assert tensors.keys() == surface.arrays().keys()
    for name, array in surface.arrays().items():
        assert type(tensors[name]) is aclsim.Tensor
        assert_same_bits(tensors[name].numpy(), array)


@pytest.mark.parametrize("protocol", surface.PROTOCOLS)
def test_new_pickles_name_the_same_function(protocol):
    named = set()

    class Watching(pickle.Unpickler):
        def find_class(self, module, name):
            named.add(f"{module}.{name}")
            return super().find_class(module, name)

    Watching(io.BytesIO(pickle.dumps(aclsim.zeros(2), protocol))).load()
    assert {name for name in named if "aclsim" in name} == {"aclsim._tensor._unpickle"}


def test_stored_benchmark_results_open(release):
    suite, saved = [sys.executable, ROOT / "benchmarks"], release / "benchmark.json"
    results, shown = json.loads(saved.read_text()), run([*suite, "--show", saved])
    assert shown.returncode == 0, shown.stderr
    names = [row["name"] for row in (*results["cases"], *results["studies"])]
    assert [name for name in names if name not in shown.stdout] == []
    assert "gains: 1.00x" in run([*suite, "--compare", saved, saved]).stdout


@pytest.mark.parametrize("report", sorted(RELEASES.glob("*/findings.jsonl")))
def test_stored_reports_of_findings_open(report):
    done = command("findings", report)
    assert done.returncode == 1 and "summary: 1 finding(s)" in done.stdout, done.stderr
    assert "[uninitialized-read] log1p" in done.stdout


def test_the_benchmark_s_flags():
    flags = "--quick -k --filter --peers --avx2 --json --plot --show --compare"
    text = run([sys.executable, ROOT / "benchmarks", "--help"]).stdout
    assert set(flags.split()) <= set(surface.flags(text))
