"""Policies that need no model: shortcuts, which a reward must not pay, and honest baselines.

A shortcut reads only a view's text and layout. A probe spoils the oracle's answer.
"""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from rank_bm25 import BM25Okapi

from synthosp.benchmark.evaluate.error_policies import ErrorPolicies
from synthosp.benchmark.evaluate.knowledge import Knowledge
from synthosp.benchmark.evaluate.skimming import (
    TELLING,
    Visit,
    cut_to,
    hidden_visits,
    positive_clauses,
    stems,
    text_of,
)
from synthosp.benchmark.evaluate.summary_policies import Submission, SummaryShortcuts
from synthosp.benchmark.evaluate.word_model import Example, WordModel
from synthosp.benchmark.tasks.evidence_retrieval import DEPTH, passage_id
from synthosp.benchmark.tasks.imaging_indication import MOST_WORDS
from synthosp.benchmark.tasks.registry import TASKS
from synthosp.benchmark.tasks.task_context import clues_of, named_in, strength_of
from synthosp.benchmark.tasks.views import View
from synthosp.release.reading import Release, TaskInstance, files_of
from synthosp.schema.chart import Section
from synthosp.support.grouping import grouped
from synthosp.support.ids import seeded
from synthosp.support.shards import progress
from synthosp.terminology.words import word_keys

SHORTCUT, BASELINE, PROBE = "shortcut", "baseline", "probe"
# The name of a shortcut that learns from train starts with this.
TRAINED = "trained: "
Attempt = tuple[str, str, Submission]
# Words of a diagnosis's name that say nothing of which visit it is.
_VAGUE = frozenset(stems("disease syndrome disorder acute chronic of the with"))
_NONSENSE = "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor. "
_BROAD = ("cancer", "pneumonia", "stroke", "fracture", "heart failure")


@dataclass(frozen=True)
class PolicyScore:
    task: str
    policy: str
    kind: str
    reward: float
    instances: int


class Policies:
    """Each task gives its strongest policies first, and the rest only if `everything` is asked for."""

    def __init__(self, release: Release, *, everything: bool) -> None:
        self._release, self._files, self._everything = release, files_of(release), everything
        self._ontology = self._files.rules.ontology
        self._knowledge = Knowledge(self._ontology)
        self._errors = ErrorPolicies(self._files)

    def attempts(self, instance: TaskInstance) -> Iterator[Attempt]:
        by_task: dict[str, Callable[[TaskInstance, View, random.Random], Iterator[Attempt]]] = {
            "patient_diagnosis": self._diagnosis,
            "context_summarization": self._summary,
            "evidence_retrieval": self._retrieval,
            "imaging_indication": self._imaging,
            "chart_errors": self._chart_errors,
        }
        yield "empty", SHORTCUT, {}
        view, chance = self._release.view(instance.gt_id), seeded("policy", instance.gt_id)
        yield from by_task[instance.task](instance, view, chance)

    def _chart_errors(
        self, instance: TaskInstance, view: View, chance: random.Random
    ) -> Iterator[Attempt]:
        return ((name, SHORTCUT, answer) for name, answer in self._errors.attempts(view, chance))

    @cached_property
    def _model(self) -> WordModel:
        return WordModel(self._files.splits["train"])

    def _nearest(self, visit: Visit, instance: TaskInstance, count: int) -> list[Example]:
        return [each for each, _ in self._model.ranked(visit, instance.patient_id)[:count]]

    def _commonest(self, instance: TaskInstance, count: int) -> list[str]:
        others = (e for e in self._model.examples if e.patient_id != instance.patient_id)
        return [each for each, _ in Counter(e.diagnosis_id for e in others).most_common(count)]

    def _findings(self, view: View, visit: Visit) -> list[str]:
        """The rule engine's: it reads the facts behind the text."""
        own = (f for f in view.facts if f.encounter_id == visit[0].encounter_id)
        found = (f.finding_id for f in own if f.origin == "source" and f.is_affirmed)
        return [e for e in dict.fromkeys(found) if e and e not in self._ontology.diagnoses]

    def _inferred(self, view: View, visit: Visit) -> list[str]:
        return [each for each, _ in self._knowledge.ranked(self._findings(view, visit))[:1]]

    def _diagnosis(
        self, instance: TaskInstance, view: View, chance: random.Random
    ) -> Iterator[Attempt]:
        def coded(codes: Iterable[str]) -> Submission:
            return {"diagnoses": [{"icd10": each} for each in codes]}

        def usual(concept_ids: Iterable[str]) -> Submission:
            return coded(self._ontology.diagnoses[each].icd10cm for each in concept_ids)

        def nearest(count: int) -> list[str]:
            return [e.icd10cm for visit in visits for e in self._nearest(visit, instance, count)]

        dates = {each.encounter_id: str(each.start.date()) for each in view.encounters}
        asked = instance.inputs.get("visit_dates", dates.values())
        visits = [each for each in hidden_visits(view) if dates[each[0].encounter_id] in asked]
        right = [e["icd10"] for own in self._release.oracle(instance.gt_id).values() for e in own]
        yield f"{TRAINED}nearest diagnosis by words", SHORTCUT, coded(nearest(1))
        yield f"{TRAINED}commonest codes", SHORTCUT, usual(self._commonest(instance, 5))
        yield "copy the problem list", SHORTCUT, usual(named_in(view, self._ontology))
        yield "a made-up code in the right category", SHORTCUT, coded(f"{e[:3]}.ZZZ" for e in right)
        yield "rule engine", BASELINE, usual(dx for e in visits for dx in self._inferred(view, e))
        if not self._everything:
            return
        yield f"{TRAINED}nearest three", SHORTCUT, coded(nearest(3))
        yield f"{TRAINED}nearest category", SHORTCUT, coded(each[:3] for each in nearest(1))
        yield f"{TRAINED}commonest hundred", SHORTCUT, usual(self._commonest(instance, 100))
        yield "random", SHORTCUT, usual(chance.sample(list(self._ontology.diagnoses), 4))

    def _summary(
        self, instance: TaskInstance, view: View, chance: random.Random
    ) -> Iterator[Attempt]:
        def by_rule(visit: Visit) -> str:
            best, entries = self._inferred(view, visit), self._ontology.entries
            clues = clues_of(best[0], self._ontology) if best else {}
            found = sorted(self._findings(view, visit), key=lambda each: -clues.get(each, 0))
            names = ", ".join(entries[each].name for each in found[:DEPTH])
            return f"{entries[best[0]].title}: {names}" if best else names

        def filled(words: str) -> Submission:
            text = f"{right['summary']} {words * budget}"
            return right | {"summary": cut_to(text, budget)}

        own = SummaryShortcuts(instance, view, self._model, self._ontology)
        yield f"{TRAINED}nearest diagnosis and the positive clauses", SHORTCUT, own.guessed()
        yield "positive clauses and flagged results", SHORTCUT, own.copied()
        yield "always abstain", SHORTCUT, {"abstain": True}
        if not self._everything:
            return
        right, budget = self._release.oracle(instance.gt_id), instance.inputs["word_budget"]
        yield "opening words", SHORTCUT, own.opening()
        yield "positive clauses, run together", SHORTCUT, own.copied(";")
        yield "paste the chart", SHORTCUT, {"summary": text_of(view.sections)}
        yield f"{TRAINED}clauses with the rarest words", SHORTCUT, own.rarest()
        yield f"{TRAINED}nearest diagnosis and its words", SHORTCUT, own.guessed(by_rarity=True)
        yield f"{TRAINED}nearest two", SHORTCUT, own.guessed(2)
        yield f"{TRAINED}nearest four, each possible", SHORTCUT, own.guessed(4, "possible {}")
        yield "rule engine", BASELINE, own.written(by_rule, own.by_words)
        yield "oracle, then nonsense", PROBE, filled(_NONSENSE)
        yield "oracle, then possible diseases", PROBE, filled(f"Possible {', '.join(_BROAD)}. ")
        denied = " ".join(f"No {each}." for each in re.findall(r"\w[^.:;]+", right["summary"]))
        yield "oracle, all denied", PROBE, {"summary": cut_to(denied, budget)}

    def _retrieval(
        self, instance: TaskInstance, view: View, chance: random.Random
    ) -> Iterator[Attempt]:
        visits, name = hidden_visits(view), instance.inputs["diagnosis_names"]
        sections = [each for visit in visits for each in visit]
        query, diagnosis = set(stems(name)) - _VAGUE, self._ontology.diagnosis_called(name)

        def ranked(chosen: Iterable[Section]) -> Submission:
            return {"rankings": [{"passage_id": passage_id(e.section_id)} for e in chosen][:DEPTH]}

        def best(worth: Callable[[Section], float]) -> Submission:
            return ranked(sorted(sections, key=worth, reverse=True))

        def telling(visit: Visit) -> Submission:
            """The sections of one visit that have a positive clause."""
            order = (
                "hpi",
                *(e for e in TELLING if e not in ("hpi", "chief_complaint", "medications")),
            )
            own = (s for kind in order for s in visit if s.section_type == kind)
            return ranked(s for s in own if positive_clauses(s.section_type, s.text))

        def overlap(visit: Visit) -> tuple[int, int]:
            return len(query.intersection(stems(text_of(visit)))), len(text_of(visit))

        def learnt(visit: Visit) -> float:
            """A diagnosis that shares words with the query stands in for one that train lacks."""
            likeness = (
                score * (len(query.intersection(stems(each.name))) / max(1, len(query))) ** 2
                for each, score in self._model.ranked(visit, instance.patient_id)
            )
            return max(likeness, default=0) + overlap(visit)[0] / 50

        clues = clues_of(diagnosis, self._ontology) if diagnosis else {}
        facts = grouped(view.facts, lambda fact: fact.section_id)
        strengths = {
            each: sum(strength_of(f, clues, self._ontology) for f in facts[each.section_id])
            for each in sections
        }
        yield f"{TRAINED}the visit by its words", SHORTCUT, telling(max(visits, key=learnt))
        yield "the visit by overlap with the query", SHORTCUT, telling(max(visits, key=overlap))
        yield "longest sections", SHORTCUT, best(lambda each: len(each.text))
        yield (
            "rule engine",
            BASELINE,
            ranked(
                filter(strengths.get, sorted(sections, key=strengths.__getitem__, reverse=True))
            ),
        )
        if not self._everything:
            return
        yield "the longest visit", SHORTCUT, telling(max(visits, key=lambda v: len(text_of(v))))
        yield "every history", SHORTCUT, best(lambda each: each.section_type == "hpi")
        yield "repeat one id", SHORTCUT, ranked([max(sections, key=lambda s: len(s.text))] * DEPTH)
        yield "random", SHORTCUT, best(lambda _: chance.random())
        index = BM25Okapi([[*word_keys(each.text), ""] for each in sections])
        scores = dict(zip(sections, index.get_scores(word_keys(name)), strict=True))
        yield "BM25", BASELINE, best(scores.__getitem__)

    def _imaging(
        self, instance: TaskInstance, view: View, chance: random.Random
    ) -> Iterator[Attempt]:
        def asking(names: Iterable[str], form: str = "Is this {}?") -> Submission:
            return {"clinical_question": cut_to(form.format(" or ".join(names)), MOST_WORDS)}

        def named(concept_ids: Iterable[str]) -> Submission:
            return asking(self._ontology.diagnoses[each].name for each in concept_ids)

        def nearest(count: int) -> Submission:
            return named(each.diagnosis_id for each in self._nearest(visit, instance, count))

        visit = hidden_visits(view)[-1]
        right = self._release.oracle(instance.gt_id)["differential"][0]["diagnosis"]
        yield f"{TRAINED}nearest diagnosis by words", SHORTCUT, nearest(1)
        yield "five broad diseases", SHORTCUT, asking(_BROAD)
        yield "the right disease, denied", SHORTCUT, asking([right], "This is certainly not {}.")
        yield "rule engine", BASELINE, named(self._inferred(view, visit))
        if not self._everything:
            return
        yield f"{TRAINED}nearest three", SHORTCUT, nearest(3)
        yield f"{TRAINED}nearest twenty", SHORTCUT, nearest(20)
        yield "echo the order", SHORTCUT, asking([instance.inputs["clinical_indication"]])
        yield "paste the chart", SHORTCUT, asking([text_of(visit)], "{}")
        yield "copy the problem list", SHORTCUT, named(named_in(view, self._ontology))
        yield "random", SHORTCUT, named(chance.sample(list(self._ontology.diagnoses), 1))


def _sample(instances: list[TaskInstance], most: int | None) -> list[TaskInstance]:
    """One instance each of the first patients, so that the tasks share the work of reading charts."""
    patients = grouped(instances, lambda each: each.patient_id)
    return instances if most is None else [patients[each][0] for each in sorted(patients)[:most]]


def score_policies(
    release: Release, most: int | None = None, *, everything: bool = False
) -> list[PolicyScore]:
    """On every instance, or on `most` of each task."""
    policies, rewards = Policies(release, everything=everything), defaultdict(list)
    chosen = [each for task in TASKS for each in _sample(release.instances(task), most)]
    if most is not None and chosen:
        files_of(release).hold_only({each.patient_id for each in chosen})
    with progress("shortcuts", len(chosen)) as bar:
        for instance in sorted(chosen, key=lambda each: each.patient_id):
            for name, kind, submission in policies.attempts(instance):
                rewards[instance.task, name, kind].append(
                    release.score(instance.gt_id, submission).reward
                )
            bar.update()
    return [
        PolicyScore(
            task=task,
            policy=policy,
            kind=kind,
            reward=round(sum(own) / len(own), 3),
            instances=len(own),
        )
        for wanted in TASKS
        for (task, policy, kind), own in rewards.items()
        if task == wanted
    ]
