"""What a policy can learn from train by counting words: which diagnosis a visit's words go with."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from synthosp.benchmark.evaluate.skimming import TELLING, Visit, positive_clauses, stems
from synthosp.schema.tables import Tables

# How alike two visits with one diagnosis are, which gives the length of their sum.
LIKENESS = 0.1
PAIR_WEIGHT, NAME_WEIGHT, OLDEST_BAND = 0.5, 0.15, 4


class Example(NamedTuple):
    patient_id: int
    diagnosis_id: str
    icd10cm: str
    name: str


def _features(sections: Iterable[tuple[str, str]]) -> dict[str, float]:
    """The stems of the positive clauses, their pairs, and the age and sex that the history opens with."""
    found: dict[str, float] = {}
    for section_type, text in sections:
        for clause in positive_clauses(section_type, text):
            own = stems(clause)
            found |= dict.fromkeys(own, 1.0) | dict.fromkeys(
                map(" ".join, pairwise(own)), PAIR_WEIGHT
            )
        if section_type == "hpi" and (age := re.match(r"(\d+)(?: y/o|-year-old) (\w+)", text)):
            found[f"age {min(int(age[1]) // 15, OLDEST_BAND)}"] = 2.0
            found[f"is {age[2] in ('F', 'woman', 'girl')}"] = 2.0
    return found


class WordModel:
    """A nearest-centroid classifier over TF-IDF vectors. It never uses the patient at hand."""

    def __init__(self, train: Tables) -> None:
        state, sections = train.arrow["state"], train.arrow["sections"]
        labels = state.filter(pc.field("origin") == "diagnosis")
        columns = ("encounter_id", "patient_id", "concept_id", "icd10cm", "name")
        rows = zip(*(labels[each].to_pylist() for each in columns), strict=True)
        self.examples = {visit: Example(*rest) for visit, *rest in rows}
        own = sections.filter(
            pc.field("encounter_id").isin(pa.array(self.examples, pa.int64()))
            & pc.field("section_type").isin(TELLING)
        )
        texts = defaultdict(list)
        for row in own.select(["encounter_id", "section_type", "text"]).to_pylist():
            texts[row["encounter_id"]].append((row["section_type"], row["text"]))
        features = {visit: _features(each) for visit, each in texts.items()}
        self._visits_with = Counter(key for each in features.values() for key in each)
        self._index = defaultdict(list)
        for visit, each in features.items():
            for key, weight in self._vector(each).items():
                self._index[key].append((visit, weight))
        self.ranked = lru_cache(maxsize=256)(self._ranked)

    def rarity(self, stem: str) -> float:
        return math.log((1 + len(self.examples)) / (1 + self._visits_with[stem]))

    def _vector(self, features: dict[str, float]) -> dict[str, float]:
        weights = {key: weight * self.rarity(key) for key, weight in features.items()}
        length = math.hypot(*weights.values()) or 1
        return {key: weight / length for key, weight in weights.items()}

    def _ranked(self, visit: Visit, patient_id: int) -> list[tuple[Example, float]]:
        """One example of each diagnosis with its score, the likeliest first."""
        features, alike = (
            _features((s.section_type, s.text) for s in visit),
            defaultdict[int, float](float),
        )
        for key, weight in self._vector(features).items():
            for other, its_weight in self._index.get(key, ()):
                alike[other] += weight * its_weight
        same = defaultdict(list)
        for other, likeness in sorted(alike.items(), key=lambda each: -each[1]):
            if (example := self.examples[other]).patient_id != patient_id:
                same[example.diagnosis_id].append((example, likeness))
        scores = []
        for own in same.values():
            count, name = len(own), stems(own[0][0].name)
            centroid = sum(each for _, each in own) / math.sqrt(
                count + LIKENESS * count * (count - 1)
            )
            named = sum(each in features for each in name) / max(1, len(name))
            scores.append((own[0][0], centroid * (1 + NAME_WEIGHT * named)))
        return sorted(scores, key=lambda each: -each[1])

    def goes_with(self, stem: str, diagnosis_id: str, patient_id: int) -> bool:
        """Whether another patient's visit with that diagnosis has the word."""
        examples = (self.examples[visit] for visit, _ in self._index.get(stem, ()))
        return any(e.diagnosis_id == diagnosis_id and e.patient_id != patient_id for e in examples)
