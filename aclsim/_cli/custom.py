"""`aclsim custom`: files of stand-ins become a package, laid out as the vendor's tools lay one."""

import os
import shlex
import subprocess
import sys
import tempfile
from argparse import Namespace
from pathlib import Path

from .._base.errors import AclError, Status
from .._base.files import file_error, whole_file
from .._custom import sources
from .._custom.files import check_distinct, declaration_of, stand_ins_in
from .home import ROOT

_LIBRARY = "libcust_opapi.so"


def _compiled(source: str) -> bytes:
    named = os.environ.get("CC", "").strip() or "cc"
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, _LIBRARY)
        flags = [
            *("-shared", "-fPIC", "-O1", "-std=gnu11", "-o", str(library), "-x", "c", "-"),
            *(f"-I{ROOT}/include", f"-L{ROOT}/lib64", "-Xlinker", f"-rpath={ROOT}/lib64"),
            *(f"-Wl,-soname,{_LIBRARY},-z,nodelete,--no-as-needed", "-lnnopbase"),
            "-laclsim_runtime",
        ]
        try:
            command = [*shlex.split(named), *flags]
            done = subprocess.run(command, input=source.encode(), capture_output=True)
            if not done.returncode:
                return library.read_bytes()
            cause = done.stderr.decode(errors="replace").strip() or f"status {done.returncode}"
        except (OSError, ValueError) as error:
            cause = f"{error}. Install one, or name it in CC."
    raise AclError(Status.FAILURE, f"the C compiler {named!r} failed: {cause}")


def _is_ours(path: Path) -> bool:
    mark = sources.ENTRY_POINT if path.name == _LIBRARY else sources.NOTICE
    return path.is_file() and mark.encode() in path.read_bytes()


def _install(package: Path, files: dict[Path, bytes]) -> None:
    """In place of an earlier build, and of nothing else."""
    for path in files:
        if path.exists() and not _is_ours(path):
            cause = "`aclsim custom` did not write the file that is there. Choose another folder"
            raise file_error("write", path, cause)
    for path, data in files.items():
        path.parent.mkdir(mode=0o755, parents=True, exist_ok=True)
        with whole_file(path) as file:
            file.write(data)
    for path in package.glob("op_api/include/aclnn_*.h"):
        if path not in files and _is_ours(path):
            path.unlink()


def main(arguments: Namespace) -> int:
    package = Path(arguments.output)
    if not arguments.output or ":" in str(package.absolute()):
        cause = "a search path cannot hold that name. Give one that is not empty and has no colon"
        raise file_error("write", arguments.output, cause)
    declarations = {
        stand_in: declaration_of(stand_in, path)
        for path in arguments.files
        for stand_in in stand_ins_in(path).values()
    }
    check_distinct(list(declarations))
    files = {
        package / "op_api" / "lib" / _LIBRARY: _compiled(sources.library(declarations)),
        package / "bin" / "set_env.bash": sources.SET_ENV.encode(),
        **{
            package / "op_api" / "include" / each.header: sources.header(each).encode()
            for each in declarations
        },
    }
    try:
        _install(package, files)
    except OSError as error:
        raise file_error("write", error.filename or package, error) from None
    for each in declarations:
        print(f"{each.c_name}: {each.header}")
    script = shlex.quote(str(package.absolute() / "bin" / "set_env.bash"))
    print(f"To use the package: source {script}", file=sys.stderr)
    return 0
