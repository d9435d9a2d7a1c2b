"""Find what would still sort the formatted notes without any clinical judgement."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import median

from synthosp.benchmark.review.formatting import Note

TELLING_ACCURACY = 0.7
MOST_LISTED = 5


def _percent_of_characters(test: Callable[[str], bool]) -> Callable[[Note], float]:
    return lambda note: 100 * sum(map(test, note.text)) / max(1, len(note.text))


_MEASURES: dict[str, tuple[Callable[[Note], float], str]] = {
    "Length": (lambda note: note.length, " words"),
    "The number of headings": (lambda note: len(note.headings), ""),
    "The share of capitals": (_percent_of_characters(str.isupper), "%"),
    "The share of digits": (_percent_of_characters(str.isdigit), "%"),
}
_FEATURES: dict[str, Callable[[Note], Sequence[str]]] = {
    "A heading": lambda note: note.headings,
    "The first heading": lambda note: note.headings[:1],
    "A symbol": lambda note: re.findall(r"[^A-Za-z0-9 .,]", note.text),
    "A phrase": lambda note: [
        " ".join(pair) for pair in pairwise(note.text.lower().split()) if "".join(pair).isalpha()
    ],
}


def _best_cut(real: list[float], synthetic: list[float]) -> float:
    """The accuracy of the best threshold, in classes of one size."""
    lead = max(
        abs(sum(value <= cut for value in real) - sum(value <= cut for value in synthetic))
        for cut in {*real, *synthetic}
    )
    return 0.5 + lead / len(real) / 2


def find_tells(real: Sequence[Note], synthetic: Sequence[Note]) -> Iterator[str]:
    size = len(real)
    # Some threshold sorts a small sample by luck; 1.36 is Kolmogorov and Smirnov's 5% point.
    parsed = max(TELLING_ACCURACY, 0.5 + 1.36 * (2 / size) ** 0.5 / 2)
    for name, (measure, unit) in _MEASURES.items():
        theirs, ours = list(map(measure, real)), list(map(measure, synthetic))
        if (accuracy := _best_cut(theirs, ours)) >= parsed:
            yield (
                f"{name} alone sorts {accuracy:.0%} of the notes: the median is "
                f"{round(median(theirs), 1):g}{unit} in real ones and "
                f"{round(median(ours), 1):g}{unit} in synthetic ones."
            )
    for name, features in _FEATURES.items():
        in_real, in_ours = (
            Counter(feature for note in notes for feature in set(features(note)))
            for notes in (real, synthetic)
        )
        accuracies = {f: 0.5 + abs(in_real[f] - in_ours[f]) / size / 2 for f in in_real | in_ours}
        found = sorted((-each, feature) for feature, each in accuracies.items() if each >= parsed)
        if found:
            listed = ", ".join(f'"{f}" ({in_real[f]}:{in_ours[f]})' for _, f in found[:MOST_LISTED])
            yield f"{name} alone sorts {-found[0][0]:.0%} of the notes (real:synthetic): {listed}."
