"""The `eval` and `score` commands."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from synthosp.cli.options import PATH, TASK_NAMES, config_option, llm_options

if TYPE_CHECKING:
    from synthosp.benchmark.evaluate.results import Run

STRATEGIES = (
    "zero_shot",
    "few_shot",
    "cot",
    "structured",
    "preloaded",
    "self_retrieving",
    "assistant",
)


def _scoring_options(command: Callable[..., Any]) -> Callable[..., Any]:
    options = (
        click.option(
            "--out",
            type=PATH,
            metavar="DIR",
            help="Where to write the results. Default: a folder under outputs/runs.",
        ),
        click.option(
            "--mode",
            type=click.Choice(["strict", "reference"]),
            default="strict",
            help="strict uses synthosp's rewards. reference uses those of the Synthetic Hospital paper.",
        ),
        click.option(
            "--grader-model",
            metavar="NAME",
            help="The model that grades the rubric criteria that no rule can grade.",
        ),
        config_option,
        click.option("--cache-dir", metavar="DIR", help="Where the model's answers are kept."),
        llm_options,
    )
    for option in reversed(options):
        command = option(command)
    return command


def _folder(out: Path | None, name: str) -> Path:
    from synthosp.export.leaderboard import check_results_folder
    from synthosp.support.shards import collect_garbage_rarely

    collect_garbage_rarely()
    folder = out or Path("outputs/runs") / re.sub(r"[^\w.-]+", "-", name).strip(".-")[:120]
    check_results_folder(folder)
    return folder


def _report(folder: Path, runs: list["Run"], mode: str) -> None:
    from synthosp.export.leaderboard import write_results

    click.echo("\n".join(write_results(folder, runs, mode)))


@click.command("eval")
@click.argument("release", type=PATH)
@click.option("--model", "--llm-model", "llm_model", metavar="NAME", help="The model to test.")
@click.option(
    "--task",
    "tasks",
    multiple=True,
    type=click.Choice([*TASK_NAMES, "rubrics"]),
    help="A task to run. Repeat it for several. Default: all but rubrics.",
)
@click.option(
    "--split",
    type=click.Choice(["public", "held_out", "heldout", "train"]),
    default="public",
    show_default=True,
    help="The split whose instances are asked.",
)
@click.option(
    "--strategy",
    type=click.Choice(STRATEGIES),
    default="zero_shot",
    show_default=True,
    help="How the model is prompted, and which tools it gets.",
)
@click.option(
    "--limit", type=click.IntRange(1), metavar="N", help="Ask at most N instances of each task."
)
@click.option(
    "--steps",
    type=click.IntRange(1, 500),
    default=40,
    show_default=True,
    help="How many tool calls an agent may make for one instance.",
)
@click.option("--icd-lookup", is_flag=True, help="Give an agent the ICD-10-CM look-up tool.")
@_scoring_options
def evaluate(
    release: Path,
    tasks: tuple[str, ...],
    split: str,
    strategy: str,
    limit: int | None,
    steps: int,
    icd_lookup: bool,
    out: Path | None,
    mode: str,
    grader_model: str | None,
    config: Path | None,
    **flags: Any,
) -> None:
    """Run a model on RELEASE, or on a HealthBench file, and score it.

    If a run is stopped, the same command continues it. Once a run has finished, the same command
    starts a new one and asks the server again.
    """
    from synthosp.benchmark.evaluate.harness import Harness, Selection, check_same_run, write_run
    from synthosp.export.leaderboard import unscored_lines
    from synthosp.llm.evaluations import evaluation_store, finish_evaluation
    from synthosp.llm.spending import Usage, counted_in
    from synthosp.schema.settings import load_settings

    settings = load_settings(config, **flags)
    if not settings.llm_model:
        raise click.UsageError("Name the model to test with --model.")
    harness, split = Harness(release, settings), split.replace("heldout", "held_out")
    folder = _folder(
        out, "-".join([release.resolve().stem, settings.llm_model, strategy, split, *tasks])
    )
    check_same_run(folder, settings.llm_model, strategy)
    chosen = Selection(tasks=tasks, split=split, limit=limit)
    if settings.dry_run and grader_model:
        calls = harness.criteria_to_grade(chosen)
        click.echo(
            f"Grading takes up to {calls:,} calls, in addition to the calls for the answers."
        )
    store = evaluation_store(settings, folder)
    with counted_in(Usage()):
        run, traces = harness.evaluate(
            chosen, store, strategy=strategy, budget=steps, icd_lookup=icd_lookup
        )
        write_run(folder, run, traces)
        if harness.is_withheld(run):
            click.echo("\n".join(unscored_lines(folder, run)))
        else:
            harness.score(run, mode, grader_model)
            _report(folder, [run], mode)
    # Calls that failed leave the run unfinished, so that the same command retries only those.
    if not run.about["failed_calls"]:
        finish_evaluation(store)


@click.command()
@click.argument("release", type=PATH)
@click.argument("predictions", type=PATH, nargs=-1, required=True)
@click.option(
    "--answered-only",
    is_flag=True,
    help="Score only the instances that are answered, instead of counting the rest as 0.",
)
@_scoring_options
def score(
    release: Path,
    predictions: tuple[Path, ...],
    answered_only: bool,
    out: Path | None,
    mode: str,
    grader_model: str | None,
    config: Path | None,
    **flags: Any,
) -> None:
    """Score and compare PREDICTIONS: JSONL or CSV files, or folders that `eval` wrote."""
    from synthosp.benchmark.evaluate.harness import Harness
    from synthosp.llm.spending import Usage, counted_in
    from synthosp.schema.settings import load_settings

    settings = load_settings(config, **flags)
    harness = Harness(release, settings)
    folder = _folder(out, "scores-" + "-".join(each.stem for each in predictions))
    runs = [harness.read_run(each, answered_only=answered_only) for each in predictions]
    names = [each.name for each in runs]
    with counted_in(Usage()):
        for run, path in zip(runs, predictions, strict=True):
            run.name = run.name if names.count(run.name) == 1 else str(path)
            harness.score(run, mode, grader_model)
    _report(folder, runs, mode)
