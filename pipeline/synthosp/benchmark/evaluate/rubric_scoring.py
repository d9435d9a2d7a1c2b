"""Score answers to HealthBench-shaped questions: a release's own, or a file of the user's."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from synthosp.benchmark.evaluate.results import SKIPPED, Outcome, is_skipped, shown_of
from synthosp.benchmark.tasks.rubrics import is_met
from synthosp.benchmark.tasks.rules import Rules
from synthosp.llm.checked import Fault, Job, Transcript, ask_checked
from synthosp.llm.client import Client
from synthosp.llm.requests import object_schema
from synthosp.support.decoding import read_lines
from synthosp.support.errors import SynthospError
from synthosp.support.templates import Templates
from synthosp.support.yaml_files import plain_cause

TASK = "rubrics"
LONGEST_ANSWER = 20_000  # characters
_VERDICT = object_schema(explanation={"type": "string"}, criteria_met={"type": "boolean"})


class Criterion(BaseModel):
    criterion: str
    points: float = Field(allow_inf_nan=False)
    tags: list[str] = []
    check: dict[str, Any] | None = None


class Turn(BaseModel):
    role: str
    content: str


class Example(BaseModel):
    prompt_id: str
    prompt: list[Turn] = Field(min_length=1)
    rubrics: list[Criterion]
    example_tags: list[str] = []
    # A release's own examples have these.
    patient_id: int | None = None
    question: str | None = None


def read_examples(path: Path) -> dict[str, Example]:
    examples: dict[str, Example] = {}
    for number, line in read_lines(path):
        try:
            example = Example.model_validate(json.loads(line))
        except ValidationError as error:
            first = error.errors()[0]
            cause = ": ".join([".".join(map(str, first["loc"])), plain_cause(first)])
            raise SynthospError(f"{path}, line {number}: {cause}") from error
        except (ValueError, RecursionError) as error:
            raise SynthospError(f"{path}, line {number}: not valid JSON: {error}") from error
        if examples.setdefault(example.prompt_id, example) is not example:
            raise SynthospError(
                f"{path}, line {number}: the prompt_id {example.prompt_id} is given twice."
            )
    return examples


def rubric_score(graded: list[tuple[Criterion, bool]]) -> float | None:
    """Points met, negative ones too, over the positive points. It is not clipped."""
    possible = sum(each.points for each, _ in graded if each.points > 0)
    return sum(each.points for each, met in graded if met) / possible if possible else None


def _verdict(written: dict[str, Any]) -> tuple[bool, list[Fault]]:
    met = written.get("criteria_met")
    return bool(met), [] if isinstance(met, bool) else [Fault("wrong_shape")]


def _usable(answer: Any) -> bool:
    return isinstance(answer, str) and bool(answer.strip()) and len(answer) <= LONGEST_ANSWER


def score_rubrics(
    examples: Mapping[str, Example],
    answers: Mapping[str, Any],
    rules: Rules | None,
    grader: tuple[Client, Templates] | None,
) -> tuple[list[Outcome], Transcript]:
    """A criterion that neither a check nor the grader settles is left out, and counted."""
    verdicts: dict[tuple[str, int], bool | None] = {}
    jobs: dict[tuple[str, int], Job[bool]] = {}
    for key, answer in answers.items():
        for index, each in enumerate(examples[key].rubrics):
            if each.check and rules:
                verdicts[key, index] = _usable(answer) and is_met(each.check, answer, rules)
            elif grader and not _usable(answer):
                verdicts[key, index] = False
            elif grader:
                turns = [turn.model_dump() for turn in examples[key].prompt]
                case = {"conversation": turns, "reply": answer, "criterion": each.criterion}
                jobs[key, index] = Job(
                    question_id=key,
                    context={"case": case},
                    schema=_VERDICT,
                    likely_answer_tokens=80,
                    check=_verdict,
                )
    transcript = Transcript()
    if grader:
        graded, transcript = ask_checked(*grader, "grading", list(jobs.values()))
        verdicts |= zip(jobs, graded, strict=True)
    return [_outcome(examples[key], answers[key], verdicts) for key in sorted(answers)], transcript


def _outcome(
    example: Example, answer: Any, verdicts: Mapping[tuple[str, int], bool | None]
) -> Outcome:
    found = ((each, verdicts.get((example.prompt_id, n))) for n, each in enumerate(example.rubrics))
    graded = [(each, met) for each, met in found if met is not None]
    reward = rubric_score(graded)
    metrics: dict[str, Any] = {
        "missed": [each.criterion for each, met in graded if each.points > 0 and not met],
        "wrong": [each.criterion for each, met in graded if each.points < 0 and met],
        "ungraded": len(example.rubrics) - len(graded),
    }
    if is_skipped(answer):
        metrics |= SKIPPED
    elif not _usable(answer):
        metrics |= {"malformed": True, "reason": f"no text of 1 to {LONGEST_ANSWER:,} characters"}
    slices = dict(_slices(example, graded, reward))
    patient = example.patient_id or example.prompt_id
    return Outcome(
        id=example.prompt_id,
        patient=patient,
        task=TASK,
        reward=reward,
        metrics=metrics,
        answer=answer,
        slices=slices,
        shown=shown_of(answer, metrics),
    )


def _slices(
    example: Example, graded: list[tuple[Criterion, bool]], reward: float | None
) -> Iterator[tuple[tuple[str, str], float]]:
    """A theme takes the whole score; an axis applies the formula to its own criteria."""
    tags = dict.fromkeys(tag for each, _ in graded for tag in each.tags)
    scores = dict.fromkeys(example.example_tags, reward)
    scores |= {tag: rubric_score([pair for pair in graded if tag in pair[0].tags]) for tag in tags}
    for tag, score in scores.items():
        facet, _, value = tag.partition(":") if ":" in tag else ("tag", "", tag)
        if score is not None:
            yield (facet, value), score
