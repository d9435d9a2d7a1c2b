"""Write an evaluation's results.json and leaderboard.html, and say the main figures."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from synthosp.benchmark.evaluate.results import Run, results_of
from synthosp.export.report import page_templates
from synthosp.llm.spending import Usage
from synthosp.support.errors import SynthospError
from synthosp.support.files import write_json, write_text

RESULTS_FILE, PAGE_FILE = "results.json", "leaderboard.html"
LONGEST_ANSWER_SHOWN = 600


def check_results_folder(folder: Path) -> None:
    is_ours = any((folder / name).is_file() for name in (PAGE_FILE, "traces.jsonl"))
    if folder.is_file() or (folder.is_dir() and not is_ours and any(folder.iterdir())):
        raise SynthospError(f"{folder} holds something other than results; choose another --out")


def interval(estimate: dict[str, Any] | None) -> str:
    if not estimate:
        return "not graded"
    ends = (
        f" ({estimate['low']:.3f} to {estimate['high']:.3f})" if estimate["low"] is not None else ""
    )
    return f"{estimate['mean']:.3f}{ends}"


def _shown(answer: Any) -> str:
    if (
        isinstance(answer, dict)
        and len(answer) == 1
        and isinstance(only := next(iter(answer.values())), str)
    ):
        answer = only
    text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
    return text[:LONGEST_ANSWER_SHOWN] + "…" * (len(text) > LONGEST_ANSWER_SHOWN)


def write_results(folder: Path, runs: Sequence[Run], mode: str) -> Iterator[str]:
    results = results_of(runs, mode)
    tasks = sorted({task for run in results["runs"] for task in run["tasks"]})
    page = page_templates().get_template(f"{PAGE_FILE}.j2")
    write_text(
        folder / PAGE_FILE,
        page.render(results=results, runs=runs, tasks=tasks, interval=interval, shown=_shown),
    )
    write_json(folder / RESULTS_FILE, results)
    for run in results["runs"]:
        yield f"\n{run['name']}"
        for task, table in run["tasks"].items():
            count = (
                f"{table['reward']['instances']:,} instances" if table["reward"] else "none graded"
            )
            yield f"  {task:<22} {interval(table['reward']):<24} {count}, {table['malformed']:,} missing or malformed"
            if left_out := table["ungraded_criteria"]:
                yield f"  {left_out:,} criteria were left out, for want of a verdict from --grader-model"
        for key, title in (("usage", ""), ("grader", "grading: ")):
            if usage := run["about"].get(key):
                used = Usage(usage["calls"], usage["prompt_tokens"], usage["completion_tokens"])
                yield f"  {title}{used.with_cost(usage['cost'])}"
        if failed := run["about"].get("failed_calls"):
            yield f"  {failed:,} calls failed at the server and count as 0; run `eval` again to retry them"
    for each in results["comparisons"]:
        yield f"{each['first']} less {each['second']}, {each['task']}: {interval(each['difference'])}"
    yield f"\nOpen {folder / PAGE_FILE} for the slices, and for what each answer missed."
