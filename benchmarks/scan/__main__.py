"""Times every operator beside PyTorch, at an ordinary size and at ten times that size."""

import argparse
import ctypes
import json
import math
import statistics
import sys
import time
from pathlib import Path

import torch

import aclsim
from aclsim._base.files import write_text
from aclsim._generated.index import MODULES

sys.path += [str(Path(__file__).parents[1]), str(Path(__file__).parents[2] / "tests")]
from measuring import SCALE, Result, measure
from table import rows_at

_TRIM_THRESHOLD, _MMAP_MAX = -1, -4  # of mallopt


def _line(name: str, result: Result) -> str:
    return (
        f"{name:42}{1e3 * result.ours[0]:9.3f}{result.ratio:8.2f}"
        f"{result.theirs[1] / result.ours[1]:8.2f}{result.growth:8.1f}  {' '.join(result.misses)}"
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python benchmarks/scan", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="OPERATOR", help="only these, as in Softmax")
    add("--one-thread", action="store_true", help="compare CPU times, which suits a busy machine")
    add("--json", metavar="FILE", help="save the results")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(MODULES):
        parser.error(f"there is no operator {min(unknown)}. `aclsim op` lists them.")

    # PyTorch allocates its results, and should not pay for fresh pages each time.
    ctypes.CDLL(None).mallopt(_MMAP_MAX, 0)
    ctypes.CDLL(None).mallopt(_TRIM_THRESHOLD, 2**31 - 1)
    threads = 1 if arguments.one_thread else aclsim.settings().num_threads
    torch.set_num_threads(threads)
    began, tables, results = time.monotonic(), [rows_at(1), rows_at(SCALE)], {}
    print(f"{'':42}{'ms':>9}{'ratio':>8}{'at 10x':>8}{'growth':>8}")
    with aclsim.configure(num_threads=threads):
        for name in arguments.names or MODULES:
            for _ in range(3):  # a miss may be the machine's
                results[name] = measure(name, tables, arguments.one_thread)
                if not results[name].misses:
                    break
            print(_line(name, results[name]), flush=True)
    ratios = [each.ratio for each in results.values()]
    missed = [name for name, each in results.items() if each.misses]
    print(
        f"{len(results)} operators on {threads} thread{'s' * (threads > 1)} in "
        f"{math.ceil(time.monotonic() - began)} s. Mean ratio "
        f"{statistics.geometric_mean(ratios):.2f}, worst {min(ratios):.2f}. "
        f"Misses: {', '.join(missed) or 'none'}."
    )
    if arguments.json:
        saved = {name: each._asdict() for name, each in results.items()}
        write_text(arguments.json, json.dumps({"threads": threads, "operators": saved}) + "\n")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
