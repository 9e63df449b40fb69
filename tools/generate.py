"""Write everything that follows from the declarations in aclsim/_ops and the runtime's headers.

python tools/generate.py           write what is out of date
python tools/generate.py --check   list it, and fail if there is any
"""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path

from generator import exports, headers, manual, python_api, runtime_table, versions

from aclsim import _ops
from aclsim._base.files import write_text
from aclsim._planning.declarations import DECLARED, Operator

ROOT = Path(__file__).resolve().parent.parent
TOOLKIT = "aclsim/_toolkit"
INCLUDE = f"{TOOLKIT}/include"
# Folders that hold nothing else, so that the files of a removed operator go too.
FOLDERS = ["aclsim/_generated", "kernels/bridge/_generated", f"{INCLUDE}/aclnnop"]


def declarations() -> list[Operator]:
    for module in pkgutil.walk_packages(_ops.__path__, f"{_ops.__name__}."):
        importlib.import_module(module.name)
    built_in = [each for each in DECLARED.values() if each.module.startswith(_ops.__name__)]
    return sorted(built_in, key=lambda each: (each.name.removeprefix("inplace_"), len(each.name)))


def runtime_headers() -> dict[str, str]:
    """The text of each header that is written by hand, by its path under include/."""
    paths = {str(path.relative_to(ROOT / INCLUDE)): path for path in (ROOT / INCLUDE).rglob("*.h")}
    return {
        name: path.read_text()
        for name, path in sorted(paths.items())
        if not name.startswith("aclnnop/")
    }


def generate(declared: list[Operator]) -> dict[str, str]:
    """The text of each file, by its path in the project."""
    operators = [each for each in declared if not each.is_private]
    python = python_api.files(operators, [each for each in declared if each.is_private])
    runtime = runtime_headers()
    operator_headers = {f"aclnnop/{n}": text for n, text in headers.files(operators).items()}
    sources = exports.files(runtime | operator_headers)
    return {
        **{f"{INCLUDE}/{name}": text for name, text in operator_headers.items()},
        f"{INCLUDE}/acl/rt/renamed.h": exports.renaming_header(),
        **{f"kernels/bridge/_generated/{name}": text for name, text in sources.items()},
        **{f"aclsim/_generated/{name}": text for name, text in python.items()},
        **{f"{TOOLKIT}/{name}": text for name, text in versions.files().items()},
        "docs/operator-table.md": manual.page(operators),
        "docs/runtime-table.md": runtime_table.page(runtime),
    }


def out_of_date(files: dict[str, str]) -> list[str]:
    present = {
        str(path.relative_to(ROOT))
        for folder in FOLDERS
        for path in (ROOT / folder).rglob("*.*")
        if path.suffix != ".pyc"
    }
    return sorted(
        name
        for name in present | files.keys()
        if not (ROOT / name).exists() or (ROOT / name).read_text() != files.get(name)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--check", action="store_true", help="write nothing; fail if out of date")
    check = parser.parse_args().check
    files = generate(declarations())
    stale = out_of_date(files)
    if check and stale:
        sys.exit("Out of date. Run python tools/generate.py:\n" + "\n".join(stale))
    for name in stale:
        if name in files:
            (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
            write_text(ROOT / name, files[name])
        else:
            (ROOT / name).unlink()


if __name__ == "__main__":
    main()
