"""`aclsim run`: this process becomes the command, so signals and the exit status are its own."""

import os
import re
import signal
import sys
from argparse import Namespace
from pathlib import Path

from .._base.errors import AclError, Status
from .._config import settings
from .._kernels.runtime.binding import variable_of
from . import RUN_FLAGS
from .home import ROOT

# As set_env.sh exports them.
_ROOTS = {
    "ASCEND_HOME_PATH": ROOT,
    "ASCEND_TOOLKIT_HOME": ROOT,
    "ASCEND_AICPU_PATH": ROOT,
    "ASCEND_OPP_PATH": ROOT / "opp",
    "TOOLCHAIN_HOME": ROOT / "toolkit",
}
_SEARCH_PATHS = {
    "PATH": ROOT / "bin",
    "LD_LIBRARY_PATH": ROOT / "lib64",
    "PYTHONPATH": ROOT / "python" / "site-packages",
    "CMAKE_PREFIX_PATH": ROOT / "lib64" / "cmake",
}


def toolkit_environment() -> dict[str, str]:
    """This process's variables, with those that lead a program to the toolkit."""
    environment = dict(os.environ)
    if b"\0LC_CTYPE=" not in b"\0" + Path("/proc/self/environ").read_bytes():
        environment.pop("LC_CTYPE", None)  # Python sets it when it finds the C locale
    for name, path in (_ROOTS | {"ASCEND_CUSTOM_PATH": ROOT}).items():
        environment[name] = str(path)
    for name, path in _SEARCH_PATHS.items():
        environment[name] = os.pathsep.join(filter(None, [str(path), environment.get(name)]))
    environment["ACLSIM_PYTHON"] = sys.executable
    return environment


def _environment(arguments: Namespace) -> dict[str, str]:
    environment = toolkit_environment()
    if re.match(r"\s*\+?0*2(?!\d)", environment.get("TASK_QUEUE_ENABLE", "")):  # as strtol reads
        environment["TASK_QUEUE_ENABLE"] = "1"
        print(
            "aclsim run: TASK_QUEUE_ENABLE is lowered from 2 to 1. At 2, operators are planned on "
            "a thread that can be kept from the GIL, which planning needs.",
            file=sys.stderr,
            flush=True,
        )
    for flag, (field, _, _) in RUN_FLAGS.items():
        if (value := getattr(arguments, field)) is not None:
            value = os.path.abspath(value) if field in settings.FILES and value else value
            settings.check(field, flag, value)
            environment[variable_of(field)] = value
    if arguments.first_nan:
        environment[variable_of("first_nan")] = "1"
    if environment.get(variable_of("sanitize"), "").strip().lower() == "error":
        # A queue on the host would let timing decide whether a refilled buffer is seen.
        environment.setdefault("TASK_QUEUE_ENABLE", "0")
    return environment


def main(arguments: Namespace) -> int:
    command = arguments.program[arguments.program[:1] == ["--"] :]
    if not command or not command[0]:
        raise AclError(Status.RT_INVALID, "no command was given. Try: aclsim run -- ./app")
    environment = _environment(arguments)
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # which Python ignores
        signal.signal(number, signal.SIG_DFL)
    try:
        os.execvpe(command[0], command, environment)
    except OSError as error:
        hint = ". Give its path, or its interpreter." * os.path.isfile(command[0])
        print(f"aclsim run: cannot run {command[0]!r}: {error.strerror}{hint}", file=sys.stderr)
        return 127 if isinstance(error, FileNotFoundError) else 126
