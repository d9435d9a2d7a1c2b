"""Write an evaluation's results.json and leaderboard.html, and say the main figures."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from synthosp.benchmark.evaluate.results import Run, results_of
from synthosp.export.report import page_templates
from synthosp.llm.spending import Usage
from synthosp.support.errors import SynthospError
from synthosp.support.files import write_json, write_text

RESULTS_FILE, PAGE_FILE = "results.json", "leaderboard.html"
_CUT_OFF = "{:,} answers were cut off at the token limit. Raise it with --llm-max-tokens."


def check_results_folder(folder: Path) -> None:
    is_ours = any((folder / name).is_file() for name in (PAGE_FILE, "traces.jsonl"))
    if folder.is_file() or (folder.is_dir() and not is_ours and any(folder.iterdir())):
        raise SynthospError(f"{folder} holds something other than results. Choose another --out.")


def interval(estimate: dict[str, Any] | None) -> str:
    if not estimate:
        return "not graded"
    ends = (
        f" ({estimate['low']:.3f} to {estimate['high']:.3f})" if estimate["low"] is not None else ""
    )
    return f"{estimate['mean']:.3f}{ends}"


def write_results(folder: Path, runs: Sequence[Run], mode: str) -> Iterator[str]:
    results = results_of(runs, mode)
    tasks = sorted({task for run in results["runs"] for task in run["tasks"]})
    page = page_templates().get_template(f"{PAGE_FILE}.j2")
    write_text(
        folder / PAGE_FILE,
        page.render(results=results, runs=runs, tasks=tasks, interval=interval),
    )
    write_json(folder / RESULTS_FILE, results)
    for run in results["runs"]:
        yield f"\n{run['name']}"
        for task, table in run["tasks"].items():
            yield from _task_lines(task, table)
        yield from _call_lines(run["about"])
    for each in results["comparisons"]:
        yield f"{each['first']} minus {each['second']}, {each['task']}: {interval(each['difference'])}"
    yield f"\nOpen {folder / PAGE_FILE} to see the scores by group, and what each answer missed."


def unscored_lines(folder: Path, run: Run) -> Iterator[str]:
    """What there is to say of a run whose labels the release withholds."""
    yield run.name
    yield from _call_lines(run.about)
    if run.cut_off:
        yield f"  {_CUT_OFF.format(len(run.cut_off))}"
    yield f"This release withholds the labels of that split. Send {folder} to its maintainer to be scored."


def _task_lines(task: str, table: dict[str, Any]) -> Iterator[str]:
    count = f"{table['reward']['instances']:,} instances" if table["reward"] else "none graded"
    unread = f"{table['skipped']:,} skipped, {table['malformed']:,} malformed"
    yield f"  {task:<22} {interval(table['reward']):<24} {count}, {unread}"
    if cut_off := table["cut_off"]:
        yield f"    {_CUT_OFF.format(cut_off)}"
    if left_out := table["ungraded_criteria"]:
        yield f"    {left_out:,} criteria were left out because no --grader-model gave a verdict on them."


def _call_lines(about: dict[str, Any]) -> Iterator[str]:
    for key, title in (("usage", "Answering"), ("grader", "Grading")):
        if usage := about.get(key):
            used = Usage(
                calls=usage["calls"],
                prompt_tokens=usage["prompt_tokens"],
                completion_tokens=usage["completion_tokens"],
            )
            yield f"  {title} took {used.with_cost(usage['cost'])}."
    if (replayed := about.get("replayed_calls")) is not None:
        yield f"  {replayed:,} of {about['usage']['calls']:,} answers were replayed from storage."
    if failed := about.get("failed_calls"):
        yield f"  {failed:,} calls failed at the server and count as 0. Run `eval` again to retry them."
