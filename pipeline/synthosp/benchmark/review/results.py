"""Score the calls against the key, with exact binomial statistics, and save the report."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from scipy.stats import binomtest

from synthosp.benchmark.review.calls import read_calls
from synthosp.benchmark.review.page import TEMPLATES
from synthosp.benchmark.review.records import Kind, read_key
from synthosp.support.files import write_json, write_text
from synthosp.support.templates import Templates

REPORT_TEXT = "report.txt"
REPORT_JSON = "report.json"


@dataclass(frozen=True)
class Rate:
    """A share of right calls, with its 95% Clopper-Pearson interval."""

    right: int
    calls: int
    share: float
    low: float
    high: float


@dataclass(frozen=True)
class Performance:
    """Synthetic is the positive class. The p-value is two-sided, against guessing."""

    accuracy: Rate
    p_value: float
    sensitivity: Rate
    specificity: Rate


def _rate(outcomes: Sequence[bool]) -> Rate:
    right, calls = sum(outcomes), len(outcomes)
    low, high = binomtest(right, calls).proportion_ci(method="exact")
    return Rate(right=right, calls=calls, share=right / calls, low=float(low), high=float(high))


def performance(truth: Sequence[Kind], calls: Sequence[Kind]) -> Performance:
    pairs = list(zip(truth, calls, strict=True))
    accuracy = _rate([call == kind for kind, call in pairs])
    return Performance(
        accuracy,
        p_value=float(binomtest(accuracy.right, accuracy.calls, p=0.5).pvalue),
        sensitivity=_rate([call == kind for kind, call in pairs if kind == "synthetic"]),
        specificity=_rate([call == kind for kind, call in pairs if kind == "real"]),
    )


def report_results(folder: Path, paths: Sequence[Path]) -> str:
    key = read_key(folder)
    truth, raters = [note.kind for note in key.notes], read_calls(paths, key)
    pooled = [call for calls in raters.values() for call in calls]
    report = {
        "study": key.study,
        "notes": len(truth),
        "raters": [
            {"rater": name, **asdict(performance(truth, calls))} for name, calls in raters.items()
        ],
        "pooled": asdict(performance(truth * len(raters), pooled)),
        "remarks": key.remarks,
        "tells": key.tells,
    }
    text = Templates(TEMPLATES).render("report.txt", **report)
    write_text(folder / REPORT_TEXT, text + "\n")
    write_json(folder / REPORT_JSON, report)
    return text
