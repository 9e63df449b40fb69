"""Times the installed aclsim beside NumPy, PyTorch and JAX. Run as `python benchmarks`."""

import argparse
import json
import os
from importlib.util import find_spec
from pathlib import Path

import cases
import overheads
import report
import suite
from contenders import AVX2_ONLY, CONTENDERS

from aclsim import AclError
from aclsim._base.files import write_text


def main() -> None:
    parser = argparse.ArgumentParser(prog="python benchmarks", description=__doc__)
    peers = list(CONTENDERS)[1:]
    add = parser.add_argument
    add("--quick", action="store_true", help="a few small cases, timed briefly")
    add("-k", "--filter", action="append", metavar="WORDS", help="only cases and studies whose "
        "name or class has all these words; repeat to add more")  # fmt: skip
    add("--peers", nargs="*", choices=peers, default=peers, type=str.lower)
    add("--avx2", action="store_true", help="hold every library to AVX2")
    add("--json", metavar="FILE", help="save the results")
    add("--plot", metavar="FILE", help="draw the ratios, as PNG or SVG")
    add("--show", metavar="FILE", help="report saved results, and time nothing")
    add("--compare", nargs=2, metavar=("BEFORE", "AFTER"), help="compare two saved results")
    arguments = parser.parse_args()

    def wanted(title: str) -> bool:
        words = set(title.lower().replace(",", " ").split())
        filters = arguments.filter or [""]
        return any(set(each.lower().replace(",", " ").split()) <= words for each in filters)

    for path in filter(None, (arguments.json, arguments.plot)):
        places = [Path(path).parent, *[path] * os.path.exists(path)]
        if os.path.isdir(path) or not all(os.access(place, os.W_OK) for place in places):
            parser.error(f"{path} cannot be written. Name a file in a directory that exists.")
    if arguments.plot and not find_spec("matplotlib"):
        parser.error("--plot needs matplotlib. Install the bench extra.")
    if arguments.plot and Path(arguments.plot).suffix.lower() not in report.plot_suffixes():
        parser.error(f"--plot is {arguments.plot}. Name a file that ends in .png or .svg.")
    if arguments.compare:
        print(report.comparison(*map(report.load, arguments.compare)))
        return
    if arguments.show:
        results = report.load(arguments.show)
    else:
        chosen = [case for case in cases.CASES if wanted(f"{case.name} {case.group}")]
        chosen = cases.quick(chosen) if arguments.quick else chosen
        studies = [name for name in overheads.STUDIES if wanted(name)]
        studies = studies[:1] if arguments.quick and not arguments.filter else studies
        if not chosen and not studies:
            parser.error(f"nothing matches {arguments.filter}. Try -k 'sum float32' or -k tiny.")
        os.environ.update(AVX2_ONLY if arguments.avx2 else {})  # for the workers
        results = suite.run(chosen, studies, arguments.peers, arguments.quick)
    try:  # neither a closed pipe nor a full disk should cost both copies of a long run
        print(report.text(results))
    finally:
        if arguments.json:
            write_text(arguments.json, json.dumps(results, indent=1) + "\n")
    if arguments.plot:
        report.plot(results, arguments.plot)


if __name__ == "__main__":
    try:
        main()
    except AclError as error:
        raise SystemExit(error) from None
