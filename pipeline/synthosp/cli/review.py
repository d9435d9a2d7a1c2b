"""The `synthosp review` command."""

import shlex
from pathlib import Path
from typing import Any

import click

from synthosp.cli.options import PATH, config_option


@click.command()
@click.argument("paths", nargs=-1, type=PATH, metavar="RELEASE | CALLS...")
@click.option(
    "--real",
    type=PATH,
    help="The real notes: a folder of .txt or .md files, or a CSV or JSONL file.",
)
@click.option("--out", type=PATH, metavar="DIR", help="A new folder for the study.")
@click.option(
    "--notes",
    type=int,
    metavar="N",
    help="How many notes to show, half of them real. Default: up to 100.",
)
@click.option(
    "--seed",
    type=int,
    metavar="N",
    help="The seed that chooses the notes. It does not set their order.",
)
@click.option("--text-column", metavar="NAME", help="The column that holds a real note.")
@click.option(
    "--results",
    type=PATH,
    metavar="DIR",
    help="Score CALLS, the files that raters saved, against the study in this folder.",
)
@config_option
def review(
    paths: tuple[Path, ...], results: Path | None, config: Path | None, **flags: Any
) -> None:
    """Test whether raters can tell a release's notes from real ones.

    \b
    Make a blinded page:  synthosp review RELEASE --real PATH --out DIR
    Score the calls:      synthosp review --results DIR CALLS...
    """
    from synthosp.schema.settings import load_settings
    from synthosp.support.workspace import Workspace

    given = {name: value for name, value in flags.items() if value is not None}
    if results and given:
        flag = next(iter(given)).replace("_", "-")
        raise click.UsageError(
            f"--{flag} is for making a study, and cannot be used with --results."
        )
    if results and not paths:
        raise click.UsageError("Give the files that the raters saved, or a folder of them.")
    if not results and (len(paths) != 1 or not {"real", "out"} <= given.keys()):
        raise click.UsageError(
            "To make a study, give RELEASE --real PATH --out DIR. To score one, give --results DIR CALLS..."
        )
    workspace = Workspace(Path(load_settings(config).workspace))

    if results:
        from synthosp.benchmark.review.results import REPORT_JSON, REPORT_TEXT, report_results

        click.echo(report_results(results, paths))
        click.echo(f"\nSaved as {results / REPORT_TEXT} and {results / REPORT_JSON}")
        return

    from synthosp.benchmark.review.records import KEY
    from synthosp.benchmark.review.sampling import Request
    from synthosp.benchmark.review.study import PAGE, make_study

    out = given.pop("out")
    key = make_study(Request(paths[0], **given), out, workspace)
    half = len(key.notes) // 2
    lines = [
        f"Study {key.study}: {half} real and {half} synthetic notes",
        *key.remarks,
        *(f"Warning: {tell}" for tell in key.tells),
        "\nNext",
        f"  Read {out / PAGE}, then give it to the raters. It holds your real notes.",
        f"  Do not give them {out / KEY}, which says which notes are real.",
        f"  synthosp review --results {shlex.quote(str(out))} CALLS...",
    ]
    click.echo("\n".join(lines))
