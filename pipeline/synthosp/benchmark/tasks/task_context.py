"""What every task draws its instances from: one chart, its view and the diagnoses that it reached."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import Truth
from synthosp.benchmark.tasks.views import View, view_without_conclusions
from synthosp.schema.chart import Chart, Encounter, Fact, Instance, Label, StateItem
from synthosp.schema.packs import Diagnosis, Procedure
from synthosp.support.files import compact_json
from synthosp.support.ids import integer_id
from synthosp.support.templates import Templates
from synthosp.support.titles import as_title
from synthosp.terminology.ontology import PACKLESS, Ontology

Labelled = tuple[Instance, Label]
STRONG, USUAL = 2, 1
# A diagnosis needs so many of its findings in view, unless one of them is a strong clue.
FEWEST_FINDINGS = 2


@dataclass(frozen=True)
class Conclusion:
    """A source visit and the diagnosis that its assessment gives."""

    visit: Encounter
    fact: Fact
    concept_id: str
    # The pack's entry, but with the codes of this case.
    entry: Diagnosis
    name: str

    @property
    def specialties(self) -> tuple[str, ...]:
        return self.entry.specialties or ()


def clues_of(diagnosis: str, ontology: Ontology) -> dict[str, int]:
    """What the packs say points to it. What singles out a broader disease is usual in its kinds."""
    clues: dict[str, int] = {}
    for each in ontology.lineage(diagnosis):
        if entry := ontology.diagnoses.get(each):
            strong = (*entry.findings.pathognomonic, *entry.findings.highly_suggestive, each)
            usual = (*entry.findings.commonly_seen, *entry.risk_factors, *strong)
            clues = dict.fromkeys(usual, USUAL) | clues
            clues |= dict.fromkeys(strong, STRONG) if each == diagnosis else {}
    return clues


def strength_of(fact: Fact, clues: dict[str, int], ontology: Ontology) -> int:
    if not fact.is_affirmed or not fact.finding_id:
        return 0
    return max(clues.get(each, 0) for each in ontology.lineage(fact.finding_id))


def named_in(view: View, ontology: Ontology) -> dict[str, str]:
    """Each of the patient's conditions that the view names, as present or only as possible."""
    own = (f for f in view.facts if f.subject == "patient" and f.assertion != "absent")
    ranked = sorted(own, key=lambda fact: fact.assertion == "present")
    return {
        f.concept_id: f.assertion
        for f in ranked
        if f.concept_id in ontology.diagnoses and f.concept_id
    }


class TaskContext:
    def __init__(self, chart: Chart, rules: Rules, wording: Templates) -> None:
        self.chart, self.rules, self.wording = chart, rules, wording
        self.ontology = rules.ontology
        self.view = view_without_conclusions(chart)

    @cached_property
    def conclusions(self) -> list[Conclusion]:
        derived = {fact.encounter_id: fact for fact in self.chart.facts if fact.origin == "derived"}
        problems = {i.encounter_id: i for i in self.chart.state if i.origin == "diagnosis"}
        return [
            self._conclusion(visit, fact, problems[visit.encounter_id])
            for visit in self.chart.encounters
            if (fact := derived.get(visit.encounter_id)) and fact.concept_id
        ]

    def _conclusion(self, visit: Encounter, fact: Fact, problem: StateItem) -> Conclusion:
        entry = self.ontology.diagnoses[problem.concept_id]
        codes = {"icd10cm": problem.icd10cm, "also": problem.also_icd10cm}
        return Conclusion(
            visit=visit,
            fact=fact,
            concept_id=problem.concept_id,
            entry=entry.model_copy(update=codes),
            name=as_title(problem.name),
        )

    @cached_property
    def key_facts(self) -> list[Fact]:
        """Those that the view shows, at their places in it. A test or a check-up is no finding.

        Nor is a statement without a concept, since no reward could recognise it in other words.
        """

        def is_finding(fact: Fact) -> bool:
            entry = self.ontology.entries.get(fact.concept_id or "")
            if isinstance(entry, Procedure):
                return entry.type in ("surgery", "procedure")
            is_checkup = isinstance(entry, Diagnosis) and entry.icd10cm.startswith("Z0")
            return entry is not None and not is_checkup

        keys = {fact.fact_id for fact in self.chart.facts if fact.is_key and is_finding(fact)}
        return [fact for fact in self.view.facts if fact.fact_id in keys]

    @cached_property
    def difficulty(self) -> str:
        """The paper's rule, with a code's letter for its organ system."""
        reached = [each.entry for each in self.conclusions]
        systems = len({each.icd10cm[0] for each in reached})
        points = (len(reached) >= 3) + (len(reached) >= 6) + (0, 0, 0.5, 1.5)[min(systems, 3)]
        points += len({each.course == "acute" for each in reached}) == 2
        return "easy" if points <= 1 else "medium" if points <= 3 else "hard"

    def is_open(self, conclusion: Conclusion, view: View) -> bool:
        """Whether the view gives evidence for the diagnosis without naming it."""
        category, named = self.rules.severity.category, named_in(view, self.ontology)
        given_away = {
            category(self.ontology.diagnoses[each].icd10cm)
            for each, assertion in named.items()
            if assertion == "present"
        }
        usual = self.ontology.diagnoses[conclusion.concept_id]
        codes = (usual.icd10cm, conclusion.entry.icd10cm, *conclusion.entry.also)
        is_named = conclusion.concept_id in named or not given_away.isdisjoint(map(category, codes))
        if self.ontology.packs[conclusion.concept_id] == PACKLESS:
            # No fact stands for a diagnosis that no pack has, so its name is sought in the text.
            texts = (each.text.casefold() for each in view.sections)
            is_named = is_named or any(usual.name.casefold() in text for text in texts)
        return not is_named and self.is_supported(conclusion, view)

    def is_supported(self, conclusion: Conclusion, view: View) -> bool:
        """Whether the view shows enough of the visit for a reader to reach its diagnosis.

        It must show one strong clue or two lesser findings. A risk factor does not count, and one
        abnormal laboratory value is never enough: a low sodium alone does not support lung cancer.
        """
        ontology, visit = self.ontology, conclusion.visit.encounter_id
        clues, cited = clues_of(conclusion.concept_id, ontology), conclusion.fact.parent_fact_ids
        stated = [f for f in view.facts if f.encounter_id == visit and f.origin == "source"]
        strengths = {fact: strength_of(fact, clues, ontology) for fact in stated}
        # A disease that no pack has is judged only by the findings that its label rests on.
        if ontology.packs[conclusion.concept_id] != PACKLESS and not any(strengths.values()):
            return False
        settling = {conclusion.concept_id, *conclusion.entry.findings.pathognomonic}
        risks, findings = set(conclusion.entry.risk_factors), set()
        for fact, strength in strengths.items():
            kinds = ontology.lineage(fact.finding_id) if fact.finding_id else ()
            if strength == STRONG and (not fact.meaning_id or not settling.isdisjoint(kinds)):
                return True
            if (strength or fact.fact_id in cited) and risks.isdisjoint(kinds):
                findings.add(fact.finding_id or fact.fact_id)
        return len(findings) >= FEWEST_FINDINGS

    @cached_property
    def supported(self) -> list[Conclusion]:
        """The diagnoses that a task may ask about. Any other is neutral."""
        return [each for each in self.conclusions if self.is_supported(each, self.view)]

    @cached_property
    def routine_diagnoses(self) -> set[str]:
        """What the routine visits in view diagnose or suspect, and the background that they list."""
        own = (f for f in self.view.facts if f.origin == "generated" and f.assertion != "absent")
        named = (fact.concept_id for fact in own if fact.subject == "patient")
        return {each for each in named if each and each in self.ontology.diagnoses}

    def labelled(
        self,
        task: str,
        truth: Truth,
        facts: Iterable[Fact],
        about: Iterable[Conclusion],
        *,
        variant: str | None = None,
        anchor: object = None,
        encounter_id: int | None = None,
        specialty: str | None = None,
        inputs: dict[str, Any] | None = None,
    ) -> Labelled:
        """`about` is for slicing results. It stays in the label, since it would give answers away."""
        patient_id = self.chart.patient.patient_id
        gt_id = integer_id("instance", patient_id, task, variant, anchor)
        truth = truth | {"about": list(dict.fromkeys(each.concept_id for each in about))}
        instance = Instance(
            gt_id=gt_id,
            task=task,
            variant=variant,
            patient_id=patient_id,
            encounter_id=encounter_id,
            difficulty=self.difficulty,
            specialty=specialty,
            inputs=compact_json(inputs or {}),
        )
        fact_ids = tuple(dict.fromkeys(fact.fact_id for fact in facts))
        return instance, Label(gt_id=gt_id, ground_truth=compact_json(truth), fact_ids=fact_ids)
