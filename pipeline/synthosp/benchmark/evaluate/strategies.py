"""Put an instance to a model in one turn: zero-shot, few-shot, step by step, or with graph hints."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from synthosp.benchmark.evaluate.knowledge import Knowledge
from synthosp.benchmark.evaluate.rubric_scoring import Example
from synthosp.benchmark.tasks.prompting import system_message, user_message
from synthosp.benchmark.tasks.replies import submission_in
from synthosp.benchmark.tasks.scores import MalformedError
from synthosp.benchmark.tasks.views import View
from synthosp.llm.client import Conversation
from synthosp.llm.replies import OK, TRUNCATED
from synthosp.llm.requests import Message, make_request
from synthosp.release.reading import Release, TaskInstance, files_of
from synthosp.schema.packs import Finding
from synthosp.schema.provenance import Answer
from synthosp.schema.settings import Settings
from synthosp.support.errors import SynthospError
from synthosp.support.files import compact_json
from synthosp.support.grouping import grouped
from synthosp.support.ids import seeded
from synthosp.support.templates import Templates

SINGLE_TURN = ("zero_shot", "few_shot", "cot", "structured")
SHOTS, MOST_SYSTEMS, CANDIDATES = 2, 3, 10


@dataclass
class Trace:
    """What happened in one instance or question."""

    answer: Any = None
    replies: list[Answer] = field(default_factory=list)
    steps: list[dict[str, Any]] = field(default_factory=list)
    # Each section that the answer cites, and whether it had been read.
    citations: dict[int, bool] = field(default_factory=dict)

    @property
    def is_cut_off(self) -> bool:
        """Whether the token limit ended the answer, or kept an agent from ever giving one."""
        replies = self.replies if self.answer is None else self.replies[-1:]
        return any(each.outcome == TRUNCATED for each in replies)


class Prompter:
    def __init__(self, release: Release, wording: Templates, strategy: str = "zero_shot") -> None:
        self._release, self._wording, self._strategy = release, wording, strategy
        self._knowledge = (
            Knowledge(files_of(release).rules.ontology) if strategy == "structured" else None
        )

    def messages(self, instance: TaskInstance) -> list[Message]:
        shots = self._shots(instance) if self._strategy == "few_shot" else []
        return [
            system_message(self._wording, self._strategy),
            *(turn for each in shots for turn in (self._asked(each), self.answered(each))),
            self._asked(instance),
        ]

    def _asked(self, instance: TaskInstance) -> Message:
        view = self._release.view(instance.gt_id)
        return user_message(
            self._wording,
            view,
            task=instance.task,
            variant=instance.variant,
            inputs=instance.inputs,
            hints=self._hints(view, self._knowledge) if self._knowledge else [],
        )

    def answered(self, instance: TaskInstance) -> Message:
        return {"role": "assistant", "content": compact_json(self._release.oracle(instance.gt_id))}

    def _shots(self, instance: TaskInstance) -> list[TaskInstance]:
        """The same few for every instance, so that a server can cache them, but never its own patient."""
        alike = [
            e
            for e in self._release.instances(instance.task, "train")
            if e.variant == instance.variant
        ]
        drawn = seeded("shots", instance.task).sample(alike, min(len(alike), 8 * SHOTS))
        if not (
            shots := [each for each in drawn if each.patient_id != instance.patient_id][:SHOTS]
        ):
            raise SynthospError(
                f"few_shot takes its examples from other patients in train, "
                f"and train has no {instance.task} instance of another patient."
            )
        return shots

    def _hints(self, view: View, knowledge: Knowledge) -> list[dict[str, Any]]:
        """From the view and the packs alone, and naming no diagnosis, so that none holds a label."""
        ontology, facts = knowledge.ontology, grouped(view.facts, lambda fact: fact.encounter_id)
        hints = []
        for visit in view.encounters:
            affirmed = (
                f.finding_id for f in facts[visit.encounter_id] if f.is_affirmed and f.finding_id
            )
            findings = [
                e for e in dict.fromkeys(affirmed) if isinstance(ontology.entries[e], Finding)
            ]
            likely = (
                ontology.diagnoses[each] for each, _ in knowledge.ranked(findings)[:CANDIDATES]
            )
            systems = Counter(each.specialties[0] for each in likely if each.specialties)
            entries = (ontology.entries[each] for each in findings)
            hints.append(
                {
                    "date": visit.start.date(),
                    "findings": [
                        (
                            e.name,
                            e.snomed,
                            [
                                ontology.entries[p].name
                                for p in e.is_a
                                if p not in ontology.diagnoses
                            ],
                        )
                        for e in entries
                    ],
                    "specialties": [name for name, _ in systems.most_common(MOST_SYSTEMS)],
                }
            )
        return hints


def ask_once(settings: Settings, messages: list[Message]) -> Conversation[Trace]:
    """A reply with no object in it is kept as its text, which earns nothing."""
    reply = yield make_request(settings, messages)
    if reply.outcome == OK:
        with suppress(MalformedError):
            return Trace(answer=submission_in(reply.content), replies=[reply])
    return Trace(answer={"unreadable": reply.content or reply.outcome}, replies=[reply])


def ask_example(settings: Settings, example: Example) -> Conversation[Trace]:
    reply = yield make_request(settings, [each.model_dump() for each in example.prompt])
    return Trace(answer=reply.content, replies=[reply])
