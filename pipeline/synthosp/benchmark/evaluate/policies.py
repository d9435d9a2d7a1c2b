"""Policies that need no model: shortcuts, which a reward must not pay, and honest baselines."""

import heapq
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rank_bm25 import BM25Okapi

from synthosp.benchmark.evaluate.knowledge import Knowledge
from synthosp.benchmark.tasks.evidence_retrieval import RELEVANT, passage_id
from synthosp.benchmark.tasks.patient_diagnosis import MOST_PREDICTIONS
from synthosp.benchmark.tasks.registry import TASKS
from synthosp.benchmark.tasks.scores import is_over
from synthosp.benchmark.tasks.task_context import clues_of, named_in, strength_of
from synthosp.benchmark.tasks.views import View, concluded_visits
from synthosp.release.reading import Release, TaskInstance, files_of
from synthosp.schema.chart import Section
from synthosp.schema.packs import Drug, Finding
from synthosp.support.grouping import grouped
from synthosp.support.ids import seeded
from synthosp.support.shards import progress
from synthosp.terminology.words import word_keys

SHORTCUT, BASELINE = "shortcut", "baseline"
TYPES_LEARNT_FROM = 80  # instances
# No metric of the retrieval task looks further down a ranking.
RANKED = 20
Submission = dict[str, Any]
Attempt = tuple[str, str, Submission]


@dataclass(frozen=True)
class PolicyScore:
    task: str
    policy: str
    kind: str
    reward: float
    instances: int


def cut_to(words: Iterable[str], budget: int) -> str:
    kept = list(words)[:budget]
    while is_over(" ".join(kept), budget):
        kept.pop()
    return " ".join(kept)


def _words(sections: Iterable[Section]) -> list[str]:
    return " ".join(each.text for each in sections).split()


def _asked_visits(view: View) -> list[int]:
    """The visits whose assessment is hidden. Any policy can see which they are."""
    routine = concluded_visits(view)
    return [each.encounter_id for each in view.encounters if each.encounter_id not in routine]


class Policies:
    """A shortcut that learns does so from train, less the patient at hand."""

    def __init__(self, release: Release) -> None:
        self._release, self._files = release, files_of(release)
        self._ontology = self._files.rules.ontology
        self._knowledge = Knowledge(self._ontology)

    def attempts(self, instance: TaskInstance) -> Iterator[Attempt]:
        by_task: dict[str, Callable[[TaskInstance, View, random.Random], Iterator[Attempt]]] = {
            "patient_diagnosis": self._diagnosis,
            "context_summarization": self._summary,
            "evidence_retrieval": self._retrieval,
            "imaging_indication": self._imaging,
        }
        yield "empty", SHORTCUT, {}
        view, chance = self._release.view(instance.gt_id), seeded("policy", instance.gt_id)
        yield from by_task[instance.task](instance, view, chance)

    def _cues(self, view: View, encounter_id: int) -> list[str]:
        """The department and the drugs of a visit, and a cue that every visit has."""
        [visit] = [each for each in view.encounters if each.encounter_id == encounter_id]
        own = (
            f.concept_id or ""
            for f in view.facts
            if f.encounter_id == encounter_id and f.is_affirmed
        )
        drugs = sorted({each for each in own if isinstance(self._ontology.entries.get(each), Drug)})
        return ["", visit.department, *drugs]

    @cached_property
    def _seen_by(self) -> dict[int, dict[str, Counter[str]]]:
        """For each train patient and cue, the diagnoses of the visits that have it."""
        seen: dict[int, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        train = self._files.splits["train"].arrow
        visits = {
            e["encounter_id"]: e
            for e in train["encounters"].select(["encounter_id", "department"]).to_pylist()
        }
        state = (
            train["state"]
            .select(["patient_id", "encounter_id", "kind", "origin", "concept_id"])
            .to_pylist()
        )
        drugs = grouped(
            (e for e in state if (e["kind"], e["origin"]) == ("medication", "history")),
            lambda e: e["encounter_id"],
        )
        for each in (each for each in state if each["origin"] == "diagnosis"):
            taken = (drug["concept_id"] for drug in drugs[each["encounter_id"]])
            for cue in ("", visits[each["encounter_id"]]["department"], *taken):
                seen[each["patient_id"]][cue][each["concept_id"]] += 1
        return seen

    @cached_property
    def _seen_with(self) -> dict[str, Counter[str]]:
        seen: dict[str, Counter[str]] = defaultdict(Counter)
        for own in self._seen_by.values():
            for cue, diagnoses in own.items():
                seen[cue].update(diagnoses)
        return seen

    def _likeliest(self, cues: list[str], patient_id: int, count: int) -> list[str]:
        votes: dict[str, float] = defaultdict(float)
        for cue in cues:
            seen, own = self._seen_with[cue], self._seen_by[patient_id][cue]
            total = seen.total() - own.total() + 1
            for diagnosis, times in seen.items():
                votes[diagnosis] += (times - own.get(diagnosis, 0)) / total
        return heapq.nlargest(count, sorted(votes), key=votes.__getitem__)

    def _inferred(self, view: View, encounter_id: int) -> list[str]:
        facts = (f for f in view.facts if f.encounter_id == encounter_id and f.origin == "source")
        findings = (f.finding_id for f in facts if f.is_affirmed and f.finding_id)
        ranked = self._knowledge.ranked(e for e in findings if e not in self._ontology.diagnoses)
        return [each for each, _ in ranked[:1]]

    @cached_property
    def _every_code(self) -> list[dict[str, str]]:
        return [{"icd10": each.icd10cm} for each in self._ontology.diagnoses.values()]

    def _diagnosis(
        self, instance: TaskInstance, view: View, chance: random.Random
    ) -> Iterator[Attempt]:
        def coded(concept_ids: Iterable[str]) -> Submission:
            return {
                "diagnoses": [{"icd10": self._ontology.diagnoses[e].icd10cm} for e in concept_ids]
            }

        patient, visits = instance.patient_id, _asked_visits(view)
        yield "copy the problem list", SHORTCUT, coded(named_in(view, self._ontology))
        guesses = (dx for e in visits for dx in self._likeliest(self._cues(view, e), patient, 1))
        yield "guess from drugs and department", SHORTCUT, coded(guesses)
        commonest = self._likeliest([""], patient, MOST_PREDICTIONS)
        yield "commonest codes", SHORTCUT, coded(commonest[:5])
        yield "every code", SHORTCUT, {"diagnoses": self._every_code}
        yield "as many codes as are allowed", SHORTCUT, coded(commonest)
        yield "random", SHORTCUT, coded(chance.sample(list(self._ontology.diagnoses), 4))
        yield "rule engine", BASELINE, coded(dx for e in visits for dx in self._inferred(view, e))

    @cached_property
    def _findings(self) -> list[str]:
        return [each.name for each in self._ontology.of_kind(Finding).values()]

    def _summary(
        self, instance: TaskInstance, view: View, chance: random.Random
    ) -> Iterator[Attempt]:
        def summary(words: Iterable[str]) -> Submission:
            return {"summary": cut_to(words, instance.inputs["word_budget"])}

        def listed(names: Iterable[str]) -> Submission:
            return summary(" ".join(f"{each}." for each in dict.fromkeys(names)).split())

        visits = set(_asked_visits(view))
        unconcluded = [each for each in view.sections if each.encounter_id in visits]
        asked = [s for s in unconcluded if instance.encounter_id in (None, s.encounter_id)]
        yield "always abstain", SHORTCUT, {"abstain": True}
        yield "paste the chart", SHORTCUT, {"summary": " ".join(_words(view.sections))}
        yield "opening words", SHORTCUT, summary(_words(unconcluded))
        yield (
            "copy the problem list",
            SHORTCUT,
            summary(_words(s for s in asked if s.section_type == "pmh")),
        )
        yield "random", SHORTCUT, listed(chance.sample(self._findings, 12))
        leads = (s for s in asked if s.section_type in ("chief_complaint", "physical_exam"))
        yield "complaints and examinations", BASELINE, summary(_words(leads))
        sections = {each.section_id for each in asked}
        entries = (
            self._ontology.entries.get(f.finding_id or "")
            for f in view.facts
            if f.section_id in sections and f.is_affirmed
        )
        names = (
            e.title
            for e in entries
            if isinstance(e, Finding) and e.type not in ("history", "social")
        )
        yield "rule engine", BASELINE, listed(names)

    @cached_property
    def _type_worth(self) -> dict[str, float]:
        """The share of each section type that is relevant, in some of train."""
        hits = defaultdict(list)
        for each in self._release.instances("evidence_retrieval", "train")[:TYPES_LEARNT_FROM]:
            grades, view = (
                self._files.truth(each.gt_id)["judgments"],
                self._release.view(each.gt_id),
            )
            visits = set(_asked_visits(view))
            for section in (s for s in view.sections if s.encounter_id in visits):
                hits[section.section_type].append(
                    grades[passage_id(section.section_id)] >= RELEVANT
                )
        return {name: sum(own) / len(own) for name, own in hits.items()}

    def _retrieval(
        self, instance: TaskInstance, view: View, chance: random.Random
    ) -> Iterator[Attempt]:
        visits = set(_asked_visits(view))
        asked = [each for each in view.sections if each.encounter_id in visits]

        def ranked(worth: Callable[[Section], float]) -> Submission:
            best = heapq.nlargest(RANKED, asked, key=worth)
            return {"rankings": [{"passage_id": passage_id(each.section_id)} for each in best]}

        by_type = ranked(lambda each: self._type_worth.get(each.section_type, 0))
        yield "repeat one id", SHORTCUT, {"rankings": by_type["rankings"][:1] * 5}
        yield "random", SHORTCUT, ranked(lambda _: chance.random())
        yield "sort by section type", SHORTCUT, by_type
        yield "chart order", SHORTCUT, ranked(lambda _: 0)
        yield "longest sections", SHORTCUT, ranked(lambda each: len(each.text))
        name = instance.inputs["diagnosis_names"]
        index = BM25Okapi([[*word_keys(each.text), ""] for each in asked])
        scores = dict(zip(asked, index.get_scores(word_keys(name)), strict=True))
        yield "BM25", BASELINE, ranked(scores.__getitem__)
        diagnosis = self._ontology.diagnosis_called(name)
        clues = clues_of(diagnosis, self._ontology) if diagnosis else {}
        facts = grouped(view.facts, lambda fact: fact.section_id)
        yield (
            "rule engine",
            BASELINE,
            ranked(
                lambda s: sum(strength_of(f, clues, self._ontology) for f in facts[s.section_id])
            ),
        )

    def _imaging(
        self, instance: TaskInstance, view: View, chance: random.Random
    ) -> Iterator[Attempt]:
        def asking(concept_ids: Iterable[str]) -> Submission:
            names = ", ".join(self._ontology.diagnoses[each].name for each in concept_ids)
            return {"clinical_question": cut_to(names.split(), 100)}

        patient, visit = instance.patient_id, instance.encounter_id or 0
        own = _words(each for each in view.sections if each.encounter_id == visit)
        yield (
            "echo the order",
            SHORTCUT,
            {"clinical_question": instance.inputs["clinical_indication"]},
        )
        yield "paste the chart", SHORTCUT, {"clinical_question": cut_to(own, 100)}
        yield "copy the problem list", SHORTCUT, asking(named_in(view, self._ontology))
        yield (
            "guess from drugs and department",
            SHORTCUT,
            asking(self._likeliest(self._cues(view, visit), patient, 1)),
        )
        yield "commonest codes", SHORTCUT, asking(self._likeliest([""], patient, 3))
        yield "random", SHORTCUT, asking(chance.sample(list(self._ontology.diagnoses), 1))
        yield "rule engine", BASELINE, asking(self._inferred(view, visit))


def score_policies(release: Release, most: int | None = None) -> list[PolicyScore]:
    """On every instance, or on the first `most` of each task, which ids put in no order."""
    policies, rewards = Policies(release), defaultdict(list)
    chosen = [each for task in TASKS for each in release.instances(task)[:most]]
    with progress("shortcuts", len(chosen)) as bar:
        for instance in chosen:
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
        for (task, policy, kind), own in rewards.items()
    ]
