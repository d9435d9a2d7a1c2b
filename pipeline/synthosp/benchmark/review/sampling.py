"""Choose the real notes at random, and as many synthetic ones to match them in length."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from synthosp.benchmark.review.formatting import Formatter, Note
from synthosp.benchmark.review.originals import Original, real_notes, release_notes
from synthosp.benchmark.review.style import Style
from synthosp.support.errors import SynthospError

USUAL_NOTES = 100
FEWEST_NOTES = 10
FEWEST_WORDS = 30


@dataclass(frozen=True)
class Request:
    release: Path
    real: Path
    notes: int | None = None
    seed: int = 0
    text_column: str | None = None


@dataclass(frozen=True)
class Candidate:
    original: Original
    note: Note


@dataclass(frozen=True)
class Sample:
    real: list[Candidate]
    synthetic: list[Candidate]
    remarks: list[str]


def _usable(
    originals: Iterable[Original], formatter: Formatter, seen: set[str]
) -> Iterator[Candidate]:
    """Lazily, since the user may give far more notes than a study needs."""
    for original in originals:
        note = formatter.format(original.text)
        if note.length >= FEWEST_WORDS and note.text not in seen:
            seen.add(note.text)
            yield Candidate(original=original, note=note)


def _matched_in_length(real: list[Candidate], pool: list[Candidate]) -> list[Candidate]:
    wanted, offered = (np.log1p([each.note.length for each in side]) for side in (real, pool))
    _, chosen = linear_sum_assignment(np.subtract.outer(wanted, offered) ** 2)
    return [pool[index] for index in chosen]


def _check_enough(place: Path, found: int, needed: int, among: str) -> None:
    if found < needed:
        advice = f"; try --notes {2 * found}" if 2 * found >= FEWEST_NOTES else ""
        raise SynthospError(
            f"{place}: too few notes: a study of {2 * needed} needs {needed} of each kind, and of "
            f"{among}, {found} are distinct and have {FEWEST_WORDS} words or more{advice}"
        )


def draw_sample(request: Request, style: Style) -> Sample:
    ours, theirs = release_notes(request.release), real_notes(request.real, request.text_column)
    chance = random.Random(request.seed)
    chance.shuffle(theirs)
    chance.shuffle(ours)
    most, needed = (request.notes or USUAL_NOTES) // 2, (request.notes or FEWEST_NOTES) // 2

    drawn = [each.original for each in islice(_usable(theirs, Formatter(style), set()), most)]
    formatter = Formatter(style).fitted_to([each.text for each in drawn])
    seen: set[str] = set()
    real = list(islice(_usable(theirs, formatter, seen), most))
    _check_enough(request.real, len(real), needed, f"its {len(theirs)}")
    pool = list(_usable(ours, formatter, seen))
    _check_enough(request.release, len(pool), needed, f"its {len(ours)} public and train cases")

    read = len(theirs) if len(real) < most else theirs.index(real[-1].original) + 1
    remarks = []
    if read > len(real):
        remarks.append(
            f"Real notes that were skipped as repeats, or for having under {FEWEST_WORDS} words: {read - len(real)}."
        )
    if not formatter.keeps_ages:
        remarks.append("The real notes mask ages, so no note gives one.")
    if not formatter.keeps_headings:
        remarks.append(
            "Half or more of the real notes have no known heading, so no note shows any."
        )
    real = real[: len(pool)]
    return Sample(real=real, synthetic=_matched_in_length(real, pool), remarks=remarks)
