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
    "--trace": ("trace", "FILE", "where to write a timeline for Perfetto"),
}


def axes(text: str) -> list[int]:
    return [int(word) for word in text.strip("[]()").replace(",", " ").split()]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="aclsim", description="An Ascend NPU on any CPU.")
    parser.add_argument("--version", action="version", version=f"aclsim {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    commands.add_parser("demo", help="run all three operators and check them against NumPy")
    commands.add_parser("info", help="print the SoC, memory, CPU target and threads")
    commands.add_parser("home", help="print the toolkit's root, with include/ and lib64/ in it")

    run = commands.add_parser("run", help="run a C, C++ or pyACL program on aclsim")
    for flag, (field, value, text) in RUN_FLAGS.items():
        run.add_argument(flag, dest=field, metavar=value, help=text)
    run.add_argument("program", nargs=argparse.REMAINDER, metavar="-- COMMAND...")

    custom = commands.add_parser(
        "custom", help="make headers and libcust_opapi.so from stand-ins written in Python"
    )
    custom.add_argument("files", nargs="+", metavar="FILE.py")
    custom.add_argument("-o", "--output", metavar="FOLDER", required=True)

    usage = "aclsim op {reduce-sum,log1p,logdet} IN.npy -o OUT.npy [options]"
    op = commands.add_parser("op", usage=usage, help="apply an operator to a .npy file")
    op.add_argument(
        "operator",
        choices=["reduce-sum", "log1p", "logdet"],
        type=lambda name: name.lower().replace("_", "-"),
    )
    op.add_argument("input", metavar="IN.npy")
    op.add_argument("-o", "--output", metavar="OUT.npy", required=True)
    op.add_argument("--dims", type=axes, nargs="*", metavar="AXIS", help="to sum; default all")
    op.add_argument("--keep-dims", action="store_true", help="keep summed axes, with size 1")
    op.add_argument("--dtype", help="of the output; by default as in PyTorch")
    op.add_argument("--soc", metavar="NAME", help=RUN_FLAGS["--soc"][2])
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        status: int = import_module(f"{__name__}.{arguments.command}").main(arguments)
    except AclError as error:
        print(f"aclsim {arguments.command}: {error}", file=sys.stderr)
        return 1
    return status
