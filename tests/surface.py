"""What the installed aclsim makes public, as data.

At a release, `python tests/surface.py tests/released/VERSION` stores it, with PyTorch installed.
Save a short run of the benchmark there too, as benchmark.json. Stored files never change.
"""

import builtins
import enum
import importlib
import inspect
import json
import os
import pickle
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import ml_dtypes
import numpy as np

import aclsim

HOME = Path(aclsim.__file__).parent / "_toolkit"
SUBMODULES = ("aclnn", "acl", "acl.rt", "acl.util", "custom", "dask", "linalg", "torch")
MODULES = ["aclsim", *(f"aclsim.{name}" for name in SUBMODULES)]
PROTOCOLS = range(6)
VARIABLE = r"ACLSIM_\w+|ASCEND_\w+|TOOLCHAIN_HOME"
# Their attributes are set on each object, so the classes do not list them.
INSTANCES = {
    "AclError": lambda cls: cls(1, ""),
    "Finding": lambda cls: cls(""),
    "Report": lambda cls: cls(),
    "Settings": lambda cls: aclsim.settings(),
}


def parameters(function):
    """The call signature as words, such as ["x", "dims=None", "*", "out=None"].

    `*rest` stands for further positional arguments. What is only passed on is left out, since a
    later release may spell it out. If that is everything, the answer is "callable".
    """
    found = inspect.signature(function).parameters.values()
    if {each.kind.name for each in found} >= {"VAR_POSITIONAL", "VAR_KEYWORD"}:
        return "callable"
    words = []
    for each in found:
        if each.kind is each.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        if each.kind is each.VAR_POSITIONAL:
            words.append("*rest")
        elif each.kind is not each.VAR_KEYWORD and each.name != "self":
            words.append(each.name + ("" if each.default is each.empty else f"={each.default!r}"))
    return words


def _class_members(cls):
    if issubclass(cls, enum.Enum):
        yield from ((name, member.value) for name, member in cls.__members__.items())
        return
    for base in reversed(cls.__mro__):
        if not base.__module__.startswith("aclsim"):
            yield f"<{base.__name__}>", "base"
            continue
        for name, value in vars(base).items():
            if inspect.isfunction(value) and value.__module__.startswith("aclsim"):
                if not name.startswith("_") or name.endswith("__"):
                    yield name, parameters(value)
            elif not name.startswith("_"):
                yield name, "attribute"
    yield from ((f"[{index}]", name) for index, name in enumerate(getattr(cls, "_fields", ())))
    if cls.__name__ in INSTANCES:
        names = vars(INSTANCES[cls.__name__](cls))
        yield from ((name, "attribute") for name in names if not name.startswith("_"))


def python_names(module_name):
    """Each public name and class member. Functions have their parameters, and enums values."""
    module, names = importlib.import_module(module_name), {}
    listed = getattr(module, "__all__", None)
    shown = [each for each in dir(module) if each[0] != "_"]
    # aclsim's __all__ leaves out the names that Python has too, such as sum.
    for name in [*listed, *set(shown) & vars(builtins).keys()] if listed else shown:
        value = getattr(module, name)
        if inspect.isclass(value):
            names[name] = "class"
            names |= {f"{name}.{member}": what for member, what in _class_members(value)}
        else:
            names[name] = parameters(value) if callable(value) else "attribute"
    return names


def _output(*command):
    """From outside the checkout, and without the variables that a toolkit sets."""
    clean = {name: value for name, value in os.environ.items() if not re.fullmatch(VARIABLE, name)}
    return subprocess.check_output(command, env=clean, cwd=tempfile.gettempdir(), text=True)


def help_text(*subcommand):
    return _output(sys.executable, "-m", "aclsim", *subcommand, "--help")


def flags(text):
    return sorted(set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", text)))


def variables_of_a_run():
    """The variables that `aclsim run` sets for a program."""
    listing = _output(sys.executable, "-m", "aclsim", "run", "--", "env")
    return sorted(re.findall(f"^({VARIABLE})=", listing, re.M))


def symbols(library):
    listing = _output("nm", "-D", "--defined-only", HOME / "lib64" / library)
    return sorted(re.findall(r" T ([aA]cl\w+)$", listing, re.M))


def arrays():
    """What the stored pickles hold."""
    names = "bool int8 int16 int32 int64 uint8 uint16 uint32 uint64 float16 float32 float64"
    counts = np.arange(6).reshape(2, 3)
    made = {name: counts.astype(name) for name in names.split()}
    made |= {name: (counts * (1 - 2j)).astype(name) for name in ("complex64", "complex128")}
    made["bfloat16"] = (counts / -4).astype(ml_dtypes.bfloat16)
    return made | {"0-d": np.array(2.5), "empty": np.zeros((0, 2), "float32")}


def store_report(path):
    """Of a program with one finding, an uninitialized-read."""
    program = "import aclsim; aclsim.log1p(aclsim.empty(4)).numpy()"
    command = ["-m", "aclsim", "run", "--report", path.resolve(), "--", sys.executable, "-c"]
    _output(sys.executable, *command, program)
    path.write_text(path.read_text().replace(sys.executable, "python"))


def store(folder):
    subcommands = re.findall(r"^    (\w+)  ", help_text(), re.M)
    libraries = [path.name for path in HOME.glob("lib64/lib*.so") if "aclsim" not in path.name]
    files = [*HOME.glob("include/**/*.h"), *HOME.glob("python/*/*.py"), *HOME.glob("*.sh")]
    surface = {
        "python": {module: python_names(module) for module in MODULES},
        "flags": {name: flags(help_text(*name.split())) for name in ["", *subcommands]},
        "variables of a run": variables_of_a_run(),
        "symbols": {library: symbols(library) for library in libraries},
        "toolkit files": sorted(str(path.relative_to(HOME)) for path in files),
    }
    text = json.dumps(surface, indent=1, sort_keys=True)
    # A short list reads better on one line.
    text = re.sub(r"\[\n[^\]]{0,200}\]", lambda short: json.dumps(json.loads(short[0])), text)
    folder.mkdir(parents=True)
    (folder / "surface.json").write_text(text + "\n")
    store_report(folder / "findings.jsonl")
    tensors = {name: aclsim.asarray(array) for name, array in arrays().items()}
    for protocol in PROTOCOLS:
        (folder / f"protocol-{protocol}.pickle").write_bytes(pickle.dumps(tensors, protocol))


if __name__ == "__main__":
    store(Path(sys.argv[1]))
