"""What a policy can learn from train by counting words: which diagnosis a visit's words go with."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from synthosp.benchmark.evaluate.skimming import TELLING, Visit, positive_clauses, stems
from synthosp.schema.tables import Tables

# How alike two visits with one diagnosis are, which gives the length of their sum.
LIKENESS = 0.1
PAIR_WEIGHT, MOST_RANKED = 0.5, 100
YEARS_A_BAND, OLDEST_BAND = 15, 4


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
            found[f"age {min(int(age[1]) // YEARS_A_BAND, OLDEST_BAND)}"] = 2.0
            found[f"is {age[2] in ('F', 'woman', 'girl')}"] = 2.0
    return found


class WordModel:
    """A nearest-centroid classifier over TF-IDF vectors. It never uses the patient at hand."""

    def __init__(self, train: Tables) -> None:
        labels = train.arrow["state"].filter(pc.field("origin") == "diagnosis")
        columns = ("patient_id", "concept_id", "icd10cm", "name")
        self.examples = list(map(Example, *(labels[each].to_pylist() for each in columns)))
        sections = train.arrow["sections"].filter(
            pc.field("encounter_id").isin(labels["encounter_id"].combine_chunks())
            & pc.field("section_type").isin(TELLING)
        )
        texts = defaultdict(list)
        for row in sections.select(["encounter_id", "section_type", "text"]).to_pylist():
            texts[row["encounter_id"]].append((row["section_type"], row["text"]))
        features = [_features(texts[each]) for each in labels["encounter_id"].to_pylist()]
        self._visits_with = Counter(key for each in features for key in each)
        # For each feature, its weight in each example that has it, by the example's number.
        self._index: dict[str, dict[int, float]] = defaultdict(dict)
        for number, each in enumerate(features):
            for key, weight in self._vector(each).items():
                self._index[key][number] = weight
        self._patients = np.array([each.patient_id for each in self.examples])
        self._diagnoses = np.unique([e.diagnosis_id for e in self.examples], return_inverse=True)[1]
        self.ranked = lru_cache(maxsize=256)(self._ranked)

    def rarity(self, stem: str) -> float:
        return math.log((1 + len(self.examples)) / (1 + self._visits_with[stem]))

    def _vector(self, features: dict[str, float]) -> dict[str, float]:
        weights = {key: weight * self.rarity(key) for key, weight in features.items()}
        length = math.hypot(*weights.values()) or 1
        return {key: weight / length for key, weight in weights.items()}

    def _ranked(self, visit: Visit, patient_id: int) -> list[tuple[Example, float]]:
        """The likeliest diagnoses, each as its nearest example and with its score."""
        alike = np.zeros(len(self.examples))
        for key, weight in self._vector(_features((s.section_type, s.text) for s in visit)).items():
            if own := self._index.get(key):
                alike[list(own)] += weight * np.fromiter(own.values(), float)
        is_other = self._patients != patient_id
        alike *= is_other
        counts = np.maximum(1, np.bincount(self._diagnoses, is_other))
        lengths = np.sqrt(counts + LIKENESS * counts * (counts - 1))
        scores = np.bincount(self._diagnoses, alike) / lengths
        return [
            (self.examples[np.argmax(alike * (self._diagnoses == each))], float(scores[each]))
            for each in np.argsort(-scores, kind="stable")[:MOST_RANKED]
            if scores[each]
        ]

    def goes_with(self, stem: str, diagnosis_id: str, patient_id: int) -> bool:
        """Whether another patient's visit with that diagnosis has the word."""
        examples = (self.examples[number] for number in self._index.get(stem, ()))
        return any(e.diagnosis_id == diagnosis_id and e.patient_id != patient_id for e in examples)
