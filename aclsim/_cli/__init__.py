"""The `aclsim` command. Each subcommand imports only what it needs."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from .. import __version__
from .._core.errors import AclError


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="aclsim", description="An Ascend NPU on any CPU.")
    parser.add_argument("--version", action="version", version=f"aclsim {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    commands.add_parser("demo", help="run all three operators and check them against NumPy")
    commands.add_parser("info", help="print the SoC, memory, CPU target and threads")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        status: int = import_module(f"{__name__}.{arguments.command}").main(arguments)
    except AclError as error:
        print(f"aclsim {arguments.command}: {error}", file=sys.stderr)
        return 1
    return status
