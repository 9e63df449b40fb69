import ast
from pathlib import Path

import pytest

import aclsim

PACKAGE = Path(aclsim.__file__).parent
LAYERS = [
    {"_kernels"},
    {"_base"},
    {"_config"},
    {"_sanitizer"},
    {"_runtime"},
    {"_planning", "_generated.index"},
    {"_ops", "_custom"},
    {"_cann", "_tensor"},
    {"_generated", "_array_api"},
    {"_interop", "_clean_device", "acl", "aclnn", "custom", "linalg"},
    {"_api", "_pytest", "torch"},
    {"_cli", "dask", "__init__"},
    {"__main__"},
]
LEVELS = {name: level for level, names in enumerate(LAYERS) for name in names}
# NumPy calls a tensor's methods to reach the functions that are written over tensors.
UPWARD = (PACKAGE / "_tensor" / "tensor.py", "_interop")
OF_NAMED_TUPLES = {"_asdict", "_fields", "_make", "_replace"}  # public, despite their looks
# PyTorch has no public form of these, which the adapter needs to get below autograd.
OF_PYTORCH = {
    *("_get_current_dispatch_mode", "_push_mode", "_pop_mode", "_linalg_slogdet"),
    *("_C", "_are_functorch_transforms_active", "_current_level"),
}
BY_STRING = ("getattr", "setattr", "hasattr", "attrgetter", "methodcaller")


def test_imports_point_down():
    for path in PACKAGE.rglob("*.py"):
        own, *rest = path.relative_to(PACKAGE).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, (ast.Import, ast.ImportFrom)) and own != "_toolkit":
                assert not ast.unparse(node).split()[1].startswith("aclsim"), path
            if isinstance(node, ast.ImportFrom) and node.level == len(rest) + 1:
                names = [node.module] if node.module else [alias.name for alias in node.names]
                for name in {n if n in LEVELS else n.partition(".")[0] for n in names} - {
                    "__version__"
                }:
                    assert LEVELS[name] < LEVELS[own] or (path, name) == UPWARD, (
                        f"{path} imports {name}"
                    )


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def trespasses(source, is_module):
    """The underscore names that this source takes from another module, with their lines.

    An attribute is the module's own if one of its classes declares it, or assigns it on `self`.
    """
    nodes, own = list(ast.walk(ast.parse(source))), set()
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            for statement in node.body:
                targets = getattr(statement, "targets", [getattr(statement, "target", None)])
                own |= {getattr(statement, "name", ""), *(getattr(t, "id", "") for t in targets)}
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            own |= {node.attr} if ast.unparse(node.value) == "self" else set()
    for node in nodes:
        names = []
        if isinstance(node, ast.Attribute) and node.attr not in own | OF_NAMED_TUPLES:
            names = [node.attr]
        elif isinstance(node, ast.ImportFrom):
            names = [each.name for each in node.names if not is_module(node, each.name)]
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(BY_STRING):
            texts = [each.value for each in node.args if isinstance(each, ast.Constant)]
            names = [name for text in texts for name in str(text).split(".") if name not in own]
        yield from (f"{node.lineno}: {name}" for name in names if is_private(name))


def test_a_module_s_underscore_names_are_its_own():
    found = []
    for path in PACKAGE.rglob("*.py"):

        def is_module(node, name, path=path):
            folder = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            return node.level and ((folder / name).is_dir() or (folder / f"{name}.py").is_file())

        taken = trespasses(path.read_text(), is_module)
        if path == PACKAGE / "_interop" / "torch.py":
            taken = [each for each in taken if each.split()[1] not in OF_PYTORCH]
        found += [f"{path.relative_to(PACKAGE)}:{each}" for each in taken]
    assert found == []


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("tensor._operand", ["1: _operand"]),
        ("tensor._operand = 1", ["1: _operand"]),
        ("from .view import _new", ["1: _new"]),
        ("getattr(tensor, '_operand')", ["1: _operand"]),
        ("operator.attrgetter('_operand.layout')", ["1: _operand"]),
        ("class A(B):\n def f(self): return self._inherited", ["2: _inherited"]),
        ("class A:\n _x: int\n def _f(self): self._y = 1\na._x, a._f, a._y, a.__class__", []),
    ],
)
def test_trespasses_are_noticed(source, expected):
    assert list(trespasses(source, lambda node, name: False)) == expected


def test_only_the_listed_names_are_public():
    public = {name for name in dir(aclsim) if name[0] != "_"} - set(aclsim._MODULES)
    also_python_s = {"abs", "all", "any", "bool", "max", "min", "pow", "round", "sum"}
    assert public - set(aclsim.__all__) == also_python_s and set(aclsim.__all__) <= public
    modules = {path.stem for path in PACKAGE.iterdir() if path.name[0] not in "_."}
    assert modules == {*aclsim._MODULES, "py"}
