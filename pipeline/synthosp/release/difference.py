"""Say which patients, labels and notes differ between two releases, and which input caused it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from synthosp.release.reading import ReleaseFiles
from synthosp.schema.chart import Chart, Instance, Label
from synthosp.schema.graph import Definition
from synthosp.schema.provenance import USED, Answer, Attempt, Case, Override, Question
from synthosp.support.grouping import grouped

_KNOWN_CAUSES = ("sources", "overrides")


@dataclass(frozen=True)
class Change:
    patient_id: int
    name: str
    change: str
    # The splits that it is in, before and after.
    splits: list[str]
    diagnoses: list[str]
    labels: dict[str, list[int]]
    notes: dict[str, list[int]]
    causes: list[str]


def _compared(before: dict[Any, Any], after: dict[Any, Any]) -> dict[str, list[Any]]:
    kinds = {
        "added": after.keys() - before.keys(),
        "removed": before.keys() - after.keys(),
        "changed": {key for key in before.keys() & after.keys() if before[key] != after[key]},
    }
    return {kind: sorted(keys) for kind, keys in kinds.items() if keys}


class _Side:
    """One of the two releases, indexed for comparison."""

    def __init__(self, files: ReleaseFiles) -> None:
        self.files, rows = files, files.shared.rows
        self.questions = {each.question_id: each for each in rows(Question)}
        # Of identical records, the one that was used comes last.
        self.cases = {
            c.question_id: c for c in sorted(rows(Case), key=lambda c: c.status != "duplicate")
        }
        self.overrides = {each.question_id: each for each in rows(Override)}
        self.concepts = {each.concept_id: each for each in rows(Definition)}
        labels = {each.gt_id: each.ground_truth for each in files.hospital.rows(Label)}
        self.tasks = {
            patient_id: {each.gt_id: (each, labels.get(each.gt_id)) for each in own}
            for patient_id, own in grouped(
                files.hospital.rows(Instance), lambda e: e.patient_id
            ).items()
        }

    @cached_property
    def answers(self) -> dict[str, list[str]]:
        said = {each.request_id: each.content for each in self.files.shared.rows(Answer)}
        attempts = grouped(self.files.shared.rows(Attempt), lambda each: each.question_id)
        return {key: [said[each.request_id] for each in own] for key, own in attempts.items()}

    def notes(self, chart: Chart | None) -> dict[int, str]:
        return {each.encounter_id: each.note_text for each in chart.encounters} if chart else {}


class Difference:
    def __init__(self, before: ReleaseFiles, after: ReleaseFiles) -> None:
        self._old, self._new = _Side(before), _Side(after)

    @cached_property
    def inputs(self) -> list[tuple[str, str]]:
        """Each input that differs, with its kind."""
        old, new = self._old.files.manifest, self._new.files.manifest
        found = [
            (kind, f"{name if kind == 'overrides' else f'{kind}/{name}'} was {change}")
            for kind in sorted(old["inputs"].keys() | new["inputs"].keys())
            for change, names in _compared(
                old["inputs"].get(kind, {}), new["inputs"].get(kind, {})
            ).items()
            for name in names
        ]
        for kind in ("settings", "terminologies"):
            for name in _compared(old[kind], new[kind]).get("changed", ()):
                role = "naming" if name in ("name", "version") else kind
                found.append((role, f"{name} went from {old[kind][name]} to {new[kind][name]}"))
        for name in ("generator", "profile"):
            found += [(name, f"the {name} went from {old[name]} to {new[name]}")] * (
                old[name] != new[name]
            )
        return found

    def changes(self) -> Iterator[Change]:
        old, new = self._old, self._new
        for patient_id in sorted(old.files.charts.keys() | new.files.charts.keys()):
            before, after = (side.files.charts.get(patient_id) for side in (old, new))
            labels = _compared(old.tasks.get(patient_id, {}), new.tasks.get(patient_id, {}))
            splits = [
                side.files.split_of[patient_id]
                for side in (old, new)
                if patient_id in side.files.split_of
            ]
            if before == after and not labels and len(set(splits)) == 1:
                continue
            charts = [each for each in (before, after) if each]
            yield Change(
                patient_id=patient_id,
                name=charts[-1].patient.name,
                change="changed" if len(charts) == 2 else "added" if after else "removed",
                splits=list(dict.fromkeys(splits)),
                diagnoses=list(self._diagnoses(before, after)),
                labels=labels,
                notes=_compared(old.notes(before), new.notes(after)),
                causes=self._causes(charts),
            )

    def _diagnoses(self, before: Chart | None, after: Chart | None) -> Iterator[str]:
        old, new = (
            {
                i.encounter_id: f"{i.icd10cm} {i.name}"
                for i in (chart.state if chart else ())
                if i.origin == "diagnosis"
            }
            for chart in (before, after)
        )
        for change, visits in _compared(old, new).items():
            for each in visits:
                yield (
                    f"{old[each]} became {new[each]}"
                    if change == "changed"
                    else f"{(old | new)[each]} was {change}"
                )

    def _causes(self, charts: list[Chart]) -> list[str]:
        """The changed inputs that affect this patient; if none, those that affect every patient."""
        old, new = self._old, self._new
        asked = dict.fromkeys(
            e.question_id for chart in charts for e in chart.encounters if e.question_id
        )
        causes = [cause for each in asked for cause in self._of_question(each)]
        concepts = {fact.finding_id for chart in charts for fact in chart.facts}
        concepts |= {
            side.cases[each].concept_id
            for side in (old, new)
            for each in asked
            if each in side.cases
        }
        for concept_id in sorted(filter(None, concepts)):
            pair = old.concepts.get(concept_id), new.concepts.get(concept_id)
            if pair[0] != pair[1] and (entry := pair[1] or pair[0]):
                causes.append(f"the pack {entry.pack} changed {concept_id}")
        general = [text for kind, text in self.inputs if kind not in (*_KNOWN_CAUSES, "naming")]
        if causes or general:
            return list(dict.fromkeys(causes)) or general
        is_regrouped = any(kind in _KNOWN_CAUSES for kind, _ in self.inputs)
        return [
            "other cases changed, and the patients were drawn anew; build with --previous to keep them"
            if is_regrouped
            else "the code, or the release that was continued, differs; no input does"
        ]

    def _of_question(self, question_id: str) -> Iterator[str]:
        old, new = self._old, self._new
        case = new.cases.get(question_id) or old.cases.get(question_id)
        if not case:
            return
        place = f"{case.source_file}, record {case.source_row} ({question_id})"
        before, after = old.questions.get(question_id), new.questions.get(question_id)
        if before != after:
            yield f"{place} was {'edited' if before and after else 'added' if after else 'removed'}"
        pair = [side.overrides.get(question_id) for side in (old, new)]
        if len({each and replace(each, matched=True) for each in pair}) > 1:
            yield f"overrides.yaml, {question_id}: {pair[1].reason if pair[1] else 'the entry was removed'}"
        if before == after and old.answers.get(question_id) != new.answers.get(question_id):
            yield f"the model's answers for {question_id} differ"
        if (
            after
            and case.status == "near_duplicate"
            and getattr(old.cases.get(question_id), "status", "") == USED
        ):
            yield f"{place} is now a near duplicate: {case.detail}"
