"""One run of the suite, as the data that is saved in JSON."""

import datetime
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack, closing
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import limits
import numpy as np
import overheads
import reference
import timing
from cases import AnyCase
from contenders import CONTENDERS

from aclsim._base.files import whole_file

FORMAT_VERSION = 1
_LONG = 1.0  # seconds: a peer that takes longer is timed once


def _progress(items: list[Any]) -> Iterable[Any]:
    if not find_spec("tqdm"):  # it comes with the peers
        return items
    from tqdm import tqdm

    return tqdm(items, leave=False, disable=None)


def _measure(
    case: AnyCase, workers: dict[str, timing.Worker], path: str, budget: float, rounds: int
) -> dict[str, Any]:
    data = case.data()
    with whole_file(path) as file:
        np.save(file, data.view(f"V{data.itemsize}"))
    truth, errors = reference.exact(case, data), {}
    for library, worker in workers.items():
        result = worker.call(timing.load, library, case, path)
        if result is None:
            continue
        errors[library] = min(reference.error_of(case, result, truth), 1e300)
        if library == "aclsim" and not reference.is_right(case, result, truth):
            raise SystemExit(f"{case.name}: aclsim is wrong, by {errors[library]:.3g} ULP")
    times: dict[str, float] = {}
    limit, amount = case.work
    # What a shared machine can do drifts, so a limit that is judged is measured beside its case.
    rates = [workers["aclsim"].call(limits.limits, budget, limit)[limit]] if case.at_limit else []
    for _ in range(rounds):
        peers = [time for library, time in times.items() if library != "aclsim"]
        for library in errors:
            # A peer far behind the others will not be the fastest on another try.
            if library == "aclsim" or not peers or times[library] < min(2 * min(peers), _LONG):
                time = workers[library].call(timing.time_loaded, budget)
                times[library] = min(time, times.get(library, time))
    if case.at_limit:
        rates.append(workers["aclsim"].call(limits.limits, budget, limit)[limit])
    return {
        "name": case.name,
        "class": case.group,
        "dtype": case.dtype,
        "seconds": times,
        "ulp": errors,
        "limit": limit,
        "amount": amount,
        "at_limit": case.at_limit,
        "limit_beside": max(rates, default=None),
    } | workers["aclsim"].call(timing.study_loaded, budget)


def run(cases: list[AnyCase], studies: list[str], peers: list[str], quick: bool) -> dict[str, Any]:
    budget, rounds = (0.02, 1) if quick else (0.08, 3)
    wanted = [name for name in CONTENDERS if name == "aclsim" or name in peers]
    present = [name for name in wanted if find_spec(name)]
    with ExitStack() as stack:
        path = str(Path(stack.enter_context(tempfile.TemporaryDirectory()), "data.npy"))
        workers = {name: stack.enter_context(closing(timing.Worker())) for name in present}
        ours = workers["aclsim"]
        results = {
            "format_version": FORMAT_VERSION,
            "date": datetime.date.today().isoformat(),
            "machine": ours.call(limits.machine),
            "versions": {name: version(name) for name in present},
            "missing": [name for name in wanted if name not in present],
            "limits": ours.call(limits.limits, budget),
            "cases": [_measure(case, workers, path, budget, rounds) for case in _progress(cases)],
            "studies": [],
        }
        seen = [(case["limit"], case["limit_beside"] or 0) for case in results["cases"]]
        for name, rate in [*seen, *ours.call(limits.limits, budget).items()]:
            results["limits"][name] = max(rate, results["limits"][name])
    for study in _progress(studies):
        with closing(timing.Worker()) as worker:
            results["studies"] += worker.call(overheads.run_study, study, budget)
    return results
