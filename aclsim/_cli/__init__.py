"""The `aclsim` command. Each subcommand imports only what it needs."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from .. import __version__
from .._base.errors import AclError

# Each flag of `aclsim run`: its setting, the name of its value, and its help.
RUN_FLAGS = {
    "--soc": ("soc", "NAME", "the chip, such as Ascend910B3 or Ascend310P3"),
    "--devices": ("device_count", "N", "how many devices there are"),
    "--memory": ("device_memory", "SIZE", "the capacity of each, such as 512MiB"),
    "--sanitize": ("sanitize", "MODE", "off, warn or error"),
    "--fault": ("fault", "RULES", "failures to inject, such as alloc:3,launch:2"),
    "--suppressions": ("suppressions", "FILE", "findings to let pass, by kind and frame"),
    "--report": ("report", "FILE", "where to append findings as JSON lines"),
    "--trace": ("trace", "FILE", "where to write a timeline for Perfetto"),
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="aclsim", description="An Ascend NPU on any CPU.")
    parser.add_argument("--version", action="version", version=f"aclsim {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    commands.add_parser("demo", help="fit a small model on the device, and check it against NumPy")
    commands.add_parser("info", help="print the SoC, memory, CPU target and threads")
    commands.add_parser("home", help="print the toolkit's root, with include/ and lib64/ in it")

    run = commands.add_parser("run", help="run a C, C++ or pyACL program on aclsim")
    for flag, (field, value, text) in RUN_FLAGS.items():
        run.add_argument(flag, dest=field, metavar=value, help=text)
    run.add_argument(
        "--first-nan", action="store_true", help="name the first operator to make a NaN or infinity"
    )
    run.add_argument("program", nargs=argparse.REMAINDER, metavar="-- COMMAND...")

    custom = commands.add_parser(
        "custom", help="make headers and libcust_opapi.so from stand-ins written in Python"
    )
    custom.add_argument("files", nargs="+", metavar="FILE.py")
    custom.add_argument("-o", "--output", metavar="FOLDER", required=True)

    findings = commands.add_parser("findings", help="sum up reports, and fail if findings stand")
    findings.add_argument("reports", nargs="+", metavar="REPORT.jsonl")

    # Its options depend on the operator, so here no word counts as one.
    op = commands.add_parser(
        "op", help="apply an operator to .npy files", add_help=False, prefix_chars="\0"
    )
    op.add_argument("words", nargs=argparse.REMAINDER)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        status: int = import_module(f"{__name__}.{arguments.command}").main(arguments)
    except AclError as error:
        print(f"aclsim {arguments.command}: {error}", file=sys.stderr)
        return 1
    return status
