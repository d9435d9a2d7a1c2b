"""Shortcuts to a summary: copy what looks abnormal, and guess a diagnosis from word counts."""

import re
from collections.abc import Callable, Iterable
from statistics import fmean
from typing import Any

from synthosp.benchmark.evaluate.skimming import (
    Visit,
    clauses_of,
    cut_to,
    hidden_visits,
    stems,
    text_of,
)
from synthosp.benchmark.evaluate.word_model import WordModel
from synthosp.benchmark.tasks.context_summarization import WORDS_A_VISIT
from synthosp.benchmark.tasks.views import View
from synthosp.release.reading import TaskInstance
from synthosp.terminology.ontology import Ontology

Submission = dict[str, Any]
# A clause is cut to so many words, so that more of them fit.
CLAUSE_WORDS = 4
# A visit belongs to a specialty if one of so many guesses at its diagnosis does.
GUESSES_READ = 5


class SummaryShortcuts:
    """The answers to one instance."""

    def __init__(
        self, instance: TaskInstance, view: View, model: WordModel, ontology: Ontology
    ) -> None:
        self._instance, self._model, self._ontology = instance, model, ontology
        self._budget: int = instance.inputs["word_budget"]
        self._departments = {each.encounter_id: each.department for each in view.encounters}
        self.visits = [
            each
            for each in hidden_visits(view)
            if instance.encounter_id in (None, each[0].encounter_id)
        ]

    def written(self, sentence: Callable[[Visit], str], visits: list[Visit]) -> Submission:
        """Each visit has an equal share of the words."""
        share = max(1, self._budget // max(1, len(visits)))
        parts = (cut_to(sentence(each), share).strip(",;: ") for each in visits)
        return {"summary": cut_to(" ".join(f"{each}." for each in parts), self._budget)}

    def _likeliest(self, worth: Callable[[Visit], float]) -> list[Visit]:
        """For a specialty, the word budget tells how many visits are asked about."""
        if not self._instance.specialty:
            return self.visits
        return sorted(self.visits, key=worth, reverse=True)[: max(1, self._budget // WORDS_A_VISIT)]

    @property
    def by_department(self) -> list[Visit]:
        specialty = set(stems(self._instance.specialty or ""))
        return self._likeliest(
            lambda visit: len(specialty & set(stems(self._departments[visit[0].encounter_id])))
        )

    def _guesses(self, visit: Visit) -> list[tuple[str, str, float]]:
        """Each diagnosis's id, name and score. A specialty allows only its own."""
        ranked = self._model.ranked(visit, self._instance.patient_id)
        return [
            (each.diagnosis_id, each.name, score)
            for each, score in ranked
            if self._is_asked(each.diagnosis_id)
        ]

    def _is_asked(self, diagnosis_id: str) -> bool:
        specialties = self._ontology.diagnoses[diagnosis_id].specialties or ()
        return self._instance.specialty in (None, *specialties[:1])

    def _fit(self, visit: Visit) -> float:
        """The best score in the specialty, as a share of the best of all."""
        own, ranked = self._guesses(visit), self._model.ranked(visit, self._instance.patient_id)
        return own[0][2] / (ranked[0][1] or 1) if own else 0.0

    @property
    def by_words(self) -> list[Visit]:
        return self._likeliest(self._fit)

    def opening(self) -> Submission:
        def history(visit: Visit) -> str:
            return text_of(each for each in visit if each.section_type != "medications")

        return self.written(history, self.by_department)

    def copied(self, glue: str = ", ") -> Submission:
        return self.written(lambda visit: _listed(clauses_of(visit), glue), self.by_department)

    def _rarest(self, visit: Visit, diagnosis_id: str = "") -> list[str]:
        def worth(stem: str) -> float:
            is_seen = diagnosis_id and self._model.goes_with(
                stem, diagnosis_id, self._instance.patient_id
            )
            return self._model.rarity(stem) * (2 if is_seen else 1)

        clauses = [each for each in clauses_of(visit) if stems(each)]
        return sorted(clauses, key=lambda each: -fmean(map(worth, stems(each))))

    def rarest(self) -> Submission:
        return self.written(lambda visit: _listed(self._rarest(visit)), self.by_words)

    def guessed(self, count: int = 1, form: str = "{}", *, by_rarity: bool = False) -> Submission:
        """The likeliest diagnoses and the clauses, or an abstention if no visit seems to fit."""

        def sentence(visit: Visit) -> str:
            best = self._guesses(visit)[:count]
            names = ", ".join(form.format(name) for _, name, _ in best)
            own = self._rarest(visit, best[0][0]) if by_rarity and best else clauses_of(visit)
            return f"{names}: {_listed(own)}"

        rankings = (self._model.ranked(each, self._instance.patient_id) for each in self.visits)
        if not any(
            self._is_asked(e.diagnosis_id) for own in rankings for e, _ in own[:GUESSES_READ]
        ):
            return {"abstain": True}
        return self.written(sentence, self.by_words)


def _listed(clauses: Iterable[str], glue: str = ", ") -> str:
    return glue.join(" ".join(re.sub(r"[:;]", "", each).split()[:CLAUSE_WORDS]) for each in clauses)
