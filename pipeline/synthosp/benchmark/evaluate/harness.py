"""What `eval` and `score` do: get answers from a model or from files, and score them."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from synthosp.benchmark.environment.hospital import Hospital
from synthosp.benchmark.evaluate import rubric_scoring
from synthosp.benchmark.evaluate.agents import AGENTS, Agent
from synthosp.benchmark.evaluate.knowledge import Knowledge
from synthosp.benchmark.evaluate.plain_text import as_submission, unknown_names
from synthosp.benchmark.evaluate.predictions import read_predictions
from synthosp.benchmark.evaluate.results import Run, score_instances
from synthosp.benchmark.evaluate.rubric_scoring import Example, read_examples, score_rubrics
from synthosp.benchmark.evaluate.strategies import Prompter, Trace, ask_example, ask_once
from synthosp.benchmark.tasks.registry import TASKS
from synthosp.llm.checked import Transcript
from synthosp.llm.client import Client, Conversation
from synthosp.llm.evaluations import grading_store
from synthosp.llm.pausing import pause_if_asked
from synthosp.llm.replies import FAILED, OK
from synthosp.llm.requests import server_url
from synthosp.llm.spending import Usage
from synthosp.llm.store import AnswerStore
from synthosp.release.held_out_key import KEY_FILE
from synthosp.release.reading import RUBRICS, files_of, open_release, read_json
from synthosp.schema.settings import Settings
from synthosp.schema.tables import SPLITS
from synthosp.support.errors import SynthospError, first_faults
from synthosp.support.files import write_json, write_text
from synthosp.support.shards import announce
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import load_ontology

RUN_FILE, PREDICTIONS_FILE, TRACES_FILE = "run.json", "predictions.jsonl", "traces.jsonl"
MOST_UNKNOWN_SHOWN = 10


@dataclass(frozen=True)
class Selection:
    tasks: Sequence[str] = ()
    split: str = "public"
    limit: int | None = None


class Harness:
    def __init__(self, source: Path, settings: Settings) -> None:
        """`source` is a release, or a HealthBench file."""
        self._source, self._settings = source, settings
        self._workspace = Workspace(Path(settings.workspace))
        self.release = None if source.is_file() else open_release(source)

    @cached_property
    def _examples(self) -> dict[str, dict[str, Example]]:
        """By split."""
        if not self.release:
            return {"": read_examples(self._source)}
        paths = {split: self._source / split / RUBRICS for split in SPLITS}
        return {split: read_examples(path) for split, path in paths.items() if path.exists()}

    def _groups(self, split: str, task: str) -> list[Any]:
        """The ids of one task in one split."""
        if task == rubric_scoring.TASK:
            return sorted(self._examples.get(split if self.release else "", ()))
        return [each.gt_id for each in self.release.instances(task, split)] if self.release else []

    def _ids(self, chosen: Selection) -> list[Any]:
        tasks = chosen.tasks or (list(TASKS) if self.release else [rubric_scoring.TASK])
        ids = [
            key
            for task in dict.fromkeys(tasks)
            for key in self._groups(chosen.split, task)[: chosen.limit]
        ]
        if not ids:
            raise SynthospError(
                f"{self._source} has no instance of {', '.join(tasks)} in the {chosen.split} split."
            )
        return ids

    def criteria_to_grade(self, chosen: Selection) -> int:
        """Each costs one call of the grader."""
        examples = (self._all_examples[key] for key in self._ids(chosen) if isinstance(key, str))
        return sum(not (self.release and c.check) for each in examples for c in each.rubrics)

    def evaluate(
        self, chosen: Selection, store: AnswerStore, *, strategy: str, budget: int, icd_lookup: bool
    ) -> tuple[Run, dict[Any, Trace]]:
        settings, ids = self._settings, self._ids(chosen)
        conversations = list(self._conversations(ids, strategy, budget, icd_lookup))
        client = Client(settings, store)
        traces = dict(zip(ids, client.converse(conversations, "answers"), strict=True))
        replies = [reply for each in traces.values() for reply in each.replies]
        pause_if_asked(Transcript(answers=replies), settings, is_last=True)
        usage = Usage.of(replies)
        about = {
            "model": settings.llm_model,
            "server": server_url(settings),
            "strategy": strategy,
            "max_tokens": settings.llm_max_tokens,
            "replayed_calls": client.replayed(replies),
            "usage": asdict(usage) | {"cost": usage.cost(settings.llm_prices)},
            "unanswered_calls": sum(each.outcome != OK for each in replies),
            "failed_calls": sum(each.outcome == FAILED for each in replies),
            "steps": sum(len(each.steps) for each in traces.values()),
            "citations": sum(len(each.citations) for each in traces.values()),
            "citations_not_read": sum(
                not read for t in traces.values() for read in t.citations.values()
            ),
        }
        answers = {key: each.answer for key, each in traces.items()}
        cut_off = {key for key, each in traces.items() if each.is_cut_off}
        name = f"{settings.llm_model} {strategy}"
        return Run(name=name, answers=answers, about=about, cut_off=cut_off), traces

    def _conversations(
        self, ids: list[Any], strategy: str, budget: int, icd_lookup: bool
    ) -> Iterator[Conversation[Trace]]:
        settings, release, wording = (
            self._settings,
            self.release,
            Templates.of_prompts(self._workspace, "tasks"),
        )
        files, knowledge, hospital = files_of(release) if release else None, None, None
        if strategy == "assistant":
            ontology = files.rules.ontology if files else load_ontology(self._workspace)[0]
            knowledge = Knowledge(ontology, files)
        if release:
            hospital = Hospital(release, icd_lookup=icd_lookup, workspace=self._workspace)
        agent = Agent(settings, wording, strategy, budget, knowledge, hospital)
        prompter = release and Prompter(release, wording, strategy)
        for key in ids:
            if isinstance(key, str):
                example = self._all_examples[key]
                yield agent.answer(example) if knowledge else ask_example(settings, example)
            elif release and files and prompter:
                instance = files.instance(key)
                yield (
                    agent.play(release, instance)
                    if strategy in AGENTS
                    else ask_once(settings, prompter.messages(instance))
                )

    @cached_property
    def _all_examples(self) -> dict[str, Example]:
        return {key: each for own in self._examples.values() for key, each in own.items()}

    def read_run(self, path: Path, *, answered_only: bool) -> Run:
        """An instance that a file leaves out of a task and split that it answers counts as 0."""
        if path.is_dir():
            about = read_json(path / RUN_FILE)
            run = self.read_run(path / PREDICTIONS_FILE, answered_only=True)
            return replace(run, name=about.pop("name"), about=about)
        files = files_of(self.release) if self.release else None
        run, groups, unknown = Run(name=path.stem, answers={}), dict[tuple[str, str], None](), []
        for each in read_predictions(path):
            key, answer = (
                files.with_own_ids(each.id, each.answer) if files else (each.id, each.answer)
            )
            if key in run.answers:
                raise SynthospError(f"{each.place}: {each.id} is answered twice.")
            split, task = self._group_of(key, each.place)
            if files and task != rubric_scoring.TASK and isinstance(answer, str):
                truth = files.truth(int(key)) if files.has_label(int(key)) else None
                answer = as_submission(answer, task, files.rules, truth)
                unknown += [f"{each.place}: {name}" for name in unknown_names(answer)]
            run.answers[key], groups[split, task] = answer, None
            if each.is_cut_off:
                run.cut_off.add(key)
        if not run.answers:
            raise SynthospError(f"{path}: the file has no answers.")
        if unknown:
            advice = "These diagnoses were not recognized, so they count as wrong. Give their ICD-10-CM codes."
            announce("\n  ".join([advice, *first_faults(unknown, MOST_UNKNOWN_SHOWN)]))
        if not answered_only:
            asked = (key for each in groups for key in self._groups(*each))
            run.answers = dict.fromkeys(asked) | run.answers
        return run

    def _group_of(self, key: int | str, place: str) -> tuple[str, str]:
        if (
            self.release
            and isinstance(key, int)
            and (found := files_of(self.release).instances.get(key))
        ):
            return found.split, found.task
        for split, own in self._examples.items():
            if key in own:
                return split, rubric_scoring.TASK
        raise SynthospError(
            f"{place}: {self._source} has no instance or question {key}. If this is a held-out id "
            f"from a hub export, the release's folder needs that export's key file, {KEY_FILE}."
        )

    def is_withheld(self, run: Run) -> bool:
        files = self.release and files_of(self.release)
        return bool(
            files and any(isinstance(k, int) and not files.has_label(k) for k in run.answers)
        )

    def score(self, run: Run, mode: str, grader_model: str | None) -> None:
        instances = {key: each for key, each in run.answers.items() if isinstance(key, int)}
        if self.release and instances:
            run.add(score_instances(self.release, instances, mode))
        if written := {key: each for key, each in run.answers.items() if isinstance(key, str)}:
            settings = self._settings.model_copy(update={"llm_model": grader_model})
            grader = (
                (
                    Client(settings, grading_store(settings)),
                    Templates.of_prompts(self._workspace, "llm"),
                )
                if grader_model
                else None
            )
            rules = files_of(self.release).rules if self.release else None
            outcomes, transcript = score_rubrics(self._all_examples, written, rules, grader)
            pause_if_asked(transcript, settings, is_last=True)
            run.add(outcomes)
            usage = Usage.of(transcript.answers)
            run.about["grader"] = grader_model and {
                "model": grader_model,
                **asdict(usage),
                "cost": usage.cost(settings.llm_prices),
            }


def check_same_run(folder: Path, model: str, strategy: str) -> None:
    """A run may replace only an earlier one of the same model and strategy."""
    if (folder / RUN_FILE).is_file():
        held = read_json(folder / RUN_FILE)
        if (held.get("model"), held.get("strategy")) != (model, strategy):
            raise SynthospError(
                f"{folder} already holds the run of {held.get('name')}. Choose another --out."
            )


def write_run(folder: Path, run: Run, traces: dict[Any, Trace]) -> None:
    def lines(rows: Iterator[dict[str, Any]]) -> str:
        return "".join(json.dumps(each) + "\n" for each in rows)

    def named(key: Any) -> dict[str, Any]:
        return {"prompt_id" if isinstance(key, str) else "gt_id": key}

    write_json(folder / RUN_FILE, {"name": run.name, **run.about})
    write_text(
        folder / PREDICTIONS_FILE,
        lines(
            named(key)
            | {"prediction": each.answer}
            | ({"cut_off": True} if each.is_cut_off else {})
            for key, each in traces.items()
        ),
    )
    write_text(
        folder / TRACES_FILE,
        lines(
            named(key)
            | asdict(Usage.of(each.replies))
            | {"steps": each.steps, "citations": each.citations}
            | {"replies": [{"outcome": r.outcome, "content": r.content} for r in each.replies]}
            for key, each in traces.items()
        ),
    )
