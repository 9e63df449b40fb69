"""Tables, comparisons and the plot."""

import io
import json
from pathlib import Path
from statistics import geometric_mean
from typing import Any

from cases import BFLOAT16_OVER_FLOAT32, MODELS, TARGETS, Target
from products import BFLOAT16_PRODUCT
from suite import FORMAT_VERSION

from aclsim._base.files import whole_file

Results = dict[str, Any]


def load(path: str) -> Results:
    try:
        results = json.loads(Path(path).read_bytes())
        if (found := results["format_version"]) != FORMAT_VERSION:
            raise SystemExit(f"{path} has format version {found!r}. Open it with a newer aclsim.")
        text(results)  # which reads every field
    except (OSError, ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
        raise SystemExit(f"{path} is not a file written by --json: {error!r}") from None
    return results


def _time(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "us")
    return f"{float(f'{seconds * scale:.3g}'):g} {unit}"


def _size(count: int) -> str:
    return f"{count / 2**20:.0f} MiB"


def table(header: list[str], rows: list[list[str]]) -> str:
    """Markdown that also reads well in a terminal."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    lines = [header, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def _ratio(case: Results) -> float | None:
    peers = [time for library, time in case["seconds"].items() if library != "aclsim"]
    return min(peers) / case["seconds"]["aclsim"] if peers else None


def _share(case: Results, results: Results) -> float:
    limit = case.get("limit_beside") or results["limits"][case["limit"]]
    return case["amount"] / case["seconds"]["aclsim"] / limit


def _by_class(results: Results) -> dict[str, list[Results]]:
    classes: dict[str, list[Results]] = {}
    for case in results["cases"]:
        classes.setdefault(case["class"], []).append(case)
    return classes


def _time_and_error(case: Results, library: str) -> str:
    if library not in case["seconds"]:
        return ""
    return f"{_time(case['seconds'][library])} ({case['ulp'][library]:.2g})"


def _cases(results: Results) -> str:
    libraries = list(results["versions"])
    header = ["case", *(f"{name} (ULP)" for name in libraries)]
    rows = [
        [
            case["name"],
            *(_time_and_error(case, name) for name in libraries),
            f"{ratio:.2f}x" if (ratio := _ratio(case)) else "",
            f"{_share(case, results):.0%} {case['limit']}",
            f"{case['one_thread_seconds'] / case['seconds']['aclsim']:.1f}x",
            f"{case['peak_extra_bytes'] / 1024:.0f}",
        ]
        for case in results["cases"]
    ]
    return table([*header, "ratio", "of limit", "threads gain", "workspace KiB"], rows)


def _bfloat16_over_float32(results: Results) -> list[float]:
    times = {case["name"]: case["seconds"]["aclsim"] for case in results["cases"]}
    names = [case["name"] for case in results["cases"] if case["class"] == BFLOAT16_PRODUCT]
    pairs = [(name.replace("bfloat16", "float32"), name) for name in names]
    return [times[single] / times[half] for single, half in pairs if single in times]


def _model_speeds(results: Results) -> dict[str, float]:
    return {
        row["name"]: row["seconds"]["cpu"] / row["seconds"]["npu"]
        for row in results["studies"]
        if row["study"] == "models" and row.get("seconds", {}).keys() == {"npu", "cpu"}
    }


def _classes(results: Results) -> str:
    def judged(values: list[float], summary: Any, target: float | None, form: str) -> str:
        if not values:
            return ""
        verdict = "" if target is None else "met" if summary(values) >= target else "missed"
        return form.format(summary(values)) + (verdict and f" ({form.format(target)}: {verdict})")

    def row(name: str, target: Target, ratios: list[Any], shares: list[float]) -> list[str]:
        """A case that no peer ran has None for its ratio."""
        known = list(filter(None, ratios))
        return [
            name,
            str(len(ratios)),
            judged(known, geometric_mean, target.mean, "{:.2f}x"),
            judged(known, min, target.least, "{:.2f}x"),
            judged(shares, min, target.share, "{:.0%}"),
        ]

    rows, untargeted = [], Target(None, None)
    for name, cases in _by_class(results).items():
        shares = [_share(case, results) for case in cases if case["at_limit"]]
        rows.append(row(name, TARGETS[name], list(map(_ratio, cases)), shares))
        # A peer's slow halves would hide how float32 does.
        singles = [_ratio(case) for case in cases if case.get("dtype") == "float32"]
        if 0 < len(singles) < len(cases):
            rows.append(row(f"{name}: float32 alone", untargeted, singles, []))
    if ratios := _bfloat16_over_float32(results):
        rows.append(row(f"{BFLOAT16_PRODUCT}: over own float32", BFLOAT16_OVER_FLOAT32, ratios, []))
    if speeds := _model_speeds(results):
        singles = [speed for name, speed in speeds.items() if "float16" not in name]
        rows.append(row("models", MODELS, list(speeds.values()), []))
        rows.append(row("models: float32 alone", untargeted, singles, []))
    return table(["class", "cases", "mean ratio", "worst ratio", "worst share of limit"], rows)


def _studies(results: Results) -> str:
    rows = []
    for row in results["studies"]:
        figures, shown = (row["bytes"], _size) if "bytes" in row else (row["seconds"], _time)
        first, second, *_ = figures.values()
        listed = ", ".join(f"{label} {shown(figure)}" for label, figure in figures.items())
        rows.append([row["study"], row["name"], listed, f"{first / second:.2f}"])
    return table(["study", "case", "measured", "first / second"], rows)


def text(results: Results) -> str:
    machine, limits = results["machine"], results["limits"]
    libraries = [f"{name} {version}" for name, version in results["versions"].items()]
    libraries += [f"{name} MISSING" for name in results["missing"]]
    parts = [
        f"{machine['cpu']}, {machine['threads']} threads, {machine['isa']}; "
        f"{', '.join(libraries)}\n"
        f"Limits: read {limits['read'] / 1e9:.1f} GB/s, copy {limits['copy'] / 1e9:.1f} GB/s, "
        f"{limits['fma32'] / 1e9:.0f} GFLOP/s in float32, {limits['fma64'] / 1e9:.0f} in float64"
    ]
    parts += [_cases(results)] if results["cases"] else []
    parts += [_studies(results)] if results["studies"] else []
    parts += [_classes(results)] if results["cases"] or _model_speeds(results) else []
    return "\n\n".join(parts)


def comparison(before: Results, after: Results) -> str:
    """Ratios to the peers are the figures to trust when the runs are from different times."""
    earlier, rows, gains = {case["name"]: case for case in before["cases"]}, [], []
    for new in after["cases"]:
        if old := earlier.get(new["name"]):
            times = [case["seconds"]["aclsim"] for case in (old, new)]
            ratios = [f"{ratio:.2f}x" if (ratio := _ratio(case)) else "" for case in (old, new)]
            gains.append(times[0] / times[1])
            rows.append([new["name"], *map(_time, times), f"{gains[-1]:.2f}x", *ratios])
    if not rows:
        raise SystemExit("the two files have no case in common")
    header = ["case", "before", "after", "gain", "ratio before", "ratio after"]
    return f"{table(header, rows)}\n\nGeometric mean of the gains: {geometric_mean(gains):.2f}x"


def plot_suffixes() -> set[str]:
    from matplotlib.backend_bases import FigureCanvasBase

    return {"", *(f".{name}" for name in FigureCanvasBase.get_supported_filetypes())}


def plot(results: Results, path: str) -> None:
    from matplotlib.figure import Figure

    classes = {
        name: ratios
        for name, cases in _by_class(results).items()
        if (ratios := [ratio for case in cases if (ratio := _ratio(case))])
    }
    figure = Figure(figsize=(8, 1.4 + 0.45 * len(classes)), layout="constrained")
    axes = figure.subplots()
    for row, ratios in enumerate(classes.values()):
        spread = [row + (index % 7 - 3) * 0.07 for index in range(len(ratios))]
        axes.scatter(ratios, spread, s=14, alpha=0.6, color="tab:blue", linewidths=0)
        axes.plot([geometric_mean(ratios)] * 2, [row - 0.35, row + 0.35], color="black")
    axes.axvline(1, color="tab:red", linewidth=1)
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter("{x:g}x")
    axes.set_yticks(range(len(classes)), list(classes))
    axes.invert_yaxis()
    axes.set_xlabel("fastest peer's time over aclsim's (dots: cases; bar: geometric mean)")
    machine = results["machine"]
    axes.set_title(f"{machine['cpu']}, {machine['threads']} threads", parse_math=False)
    image, suffix = io.BytesIO(), Path(path).suffix
    figure.savefig(image, dpi=110, format=suffix[1:] or "png")
    with whole_file(path if suffix else f"{path}.png") as file:
        file.write(image.getvalue())
