"""`aclsim findings`: one summary of the reports that any number of processes have written."""

import json
from argparse import Namespace
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .._base.errors import AclError, Status

_FORMAT = 1
_STANDING = ("failed", "warned")


@dataclass
class _Merged:
    """The findings that have one kind, outcome and set of stacks."""

    message: str
    outcome: str
    counts: list[int] = field(default_factory=list)  # one for each process


class _Summary:
    def __init__(self) -> None:
        self.findings: dict[str, _Merged] = {}
        self.matches: Counter[str] = Counter()  # of each suppression
        self._latest: dict[tuple[int, int], tuple[_Merged, int]] = {}  # by process and id

    def read(self, line: dict[str, Any]) -> None:
        if line["format_version"] != _FORMAT:
            raise ValueError(f"its format is {line['format_version']!r}, and not {_FORMAT}")
        if line["type"] == "finding":
            key = json.dumps([line["kind"], line["outcome"], line["stacks"]])
            merged = self.findings.setdefault(key, _Merged(line["message"], line["outcome"]))
            self._latest[line["process"], line["id"]] = merged, len(merged.counts)
            merged.counts.append(1)
            return
        for number, count in line["counts"].items():
            if found := self._latest.get((line["process"], int(number))):
                found[0].counts[found[1]] = int(count)
        for entry in line["suppressions"]:
            self.matches[f"{entry['file']}:{entry['line']}: {entry['text']!r}"] += entry["count"]


def _summary_of(paths: list[str]) -> _Summary:
    summary = _Summary()
    for path in paths:
        try:
            lines = Path(path).read_bytes().splitlines()
        except OSError as error:
            raise AclError(
                Status.RT_INVALID,
                f"cannot read {path!r}: {error.strerror}. Name the file that --report named.",
            ) from None
        for number, line in enumerate(lines, 1):
            try:
                summary.read(json.loads(line))
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
                raise AclError(
                    Status.RT_INVALID,
                    f"line {number} of {path!r} is no line of a report ({error!r}). Name the "
                    "file that --report named.",
                ) from None
    return summary


def main(arguments: Namespace) -> int:
    summary = _summary_of(arguments.reports)
    standing = [each for each in summary.findings.values() if each.outcome in _STANDING]
    for each in standing:
        print(f"{each.message}\n  Seen {sum(each.counts)} time(s) in {len(each.counts)} run(s).\n")
    unused = [entry for entry, count in summary.matches.items() if not count]
    for entry in unused:
        print(f"aclsim: {entry} matched nothing")
    outcomes = Counter(each.outcome for each in summary.findings.values())
    print(
        f"aclsim: summary: {len(standing)} finding(s), {outcomes['suppressed']} suppressed, "
        f"{outcomes['collected']} collected by tests, {outcomes['noticed']} notice(s), "
        f"{len(unused)} unused suppression(s)"
    )
    return 1 if standing else 0
