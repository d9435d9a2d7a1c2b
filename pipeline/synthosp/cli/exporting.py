"""The `export` and `diff` commands."""

import json
from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from synthosp.cli.options import PATH, TASK_NAMES

if TYPE_CHECKING:
    from synthosp.release.reading import Release, TaskInstance

_SPLITS = ("public", "held_out", "train")
_tasks_option = click.option(
    "--task",
    "tasks",
    multiple=True,
    type=click.Choice(TASK_NAMES),
    help="A task to export. Repeat it for several. Default: all.",
)
_part_option = click.option(
    "--part",
    type=click.Choice(["all", "fit", "tuning"]),
    default="all",
    help="tuning is the tenth of train that is marked for tuning, and fit is the rest.",
)


def _split_option(default: str = "all three") -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    return click.option(
        "--split",
        "splits",
        multiple=True,
        type=click.Choice(_SPLITS),
        help=f"A split to export. Repeat it for several. Default: {default}.",
    )


@click.group()
def export() -> None:
    """Write a release in another form."""


def _export(metavar: str) -> Callable[[Callable[..., Any]], click.Command]:
    def decorate(function: Callable[..., Any]) -> click.Command:
        function = click.option(
            "--out", type=PATH, required=True, metavar=metavar, help="Where to write the export."
        )(function)
        return export.command()(click.argument("release", type=PATH)(function))

    return decorate


def _opened(release: Path, out: Path, splits: tuple[str, ...] = ()) -> tuple["Release", list[int]]:
    """The open release, and the ids of its patients in those splits."""
    from synthosp.export.places import check_outside
    from synthosp.release.reading import files_of, open_release
    from synthosp.support.shards import collect_garbage_rarely

    collect_garbage_rarely()
    opened = open_release(release)
    check_outside(out, release)
    return opened, sorted(
        key for key, split in files_of(opened).split_of.items() if split in (splits or _SPLITS)
    )


def _say(out: Path, counts: dict[str, int]) -> None:
    click.echo(
        "\n".join([f"Wrote {out}", *(f"  {count:>9,} {name}" for name, count in counts.items())])
    )


@_export("DIR")
@click.option(
    "--redistributable",
    multiple=True,
    metavar="NAME",
    help="A source file whose licence lets you publish its wording. NAME may be a pattern.",
)
@click.option(
    "--drop-restricted",
    is_flag=True,
    help="Leave out the patients whose notes keep the wording of any other source.",
)
@click.option(
    "--license",
    "--licence",
    "licence",
    metavar="ID",
    help="The export's licence: an identifier such as cc-by-4.0, or a URL.",
)
@click.option("--url", metavar="URL", help="Where the export will be published.")
@click.option(
    "--creator", "creators", multiple=True, metavar="NAME", help="Who made it. Repeat for several."
)
@click.option(
    "--date",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="The day of publication.",
)
@click.option("--citation", metavar="TEXT", help="How to cite it, such as a BibTeX entry.")
def hub(
    release: Path,
    out: Path,
    redistributable: tuple[str, ...],
    drop_restricted: bool,
    licence: str | None,
    url: str | None,
    creators: tuple[str, ...],
    date: datetime | None,
    citation: str | None,
) -> None:
    """Write a copy to publish, without source questions or held-out labels."""
    from synthosp.export.hub import write_hub
    from synthosp.export.publication import Publication
    from synthosp.release.reading import files_of
    from synthosp.support.workspace import Workspace

    publication = Publication(
        license=licence,
        url=url,
        creators=creators,
        date=date.date().isoformat() if date else None,
        citation=citation,
    )
    opened, patients = _opened(release, out)
    written = write_hub(
        files_of(opened),
        out.resolve(),
        Workspace(Path.cwd()),
        redistributable,
        drops_patients=drop_restricted,
        publication=publication,
    )
    dropped = written.patients_left_out
    _say(out, {"patients": len(patients) - dropped, "left out": dropped})
    click.echo("Held-out ids were replaced using a secret key, which is saved in:")
    click.echo("\n".join(f"  {each}" for each in written.key_files))
    click.echo(
        "Keep the key and do not publish it. `synthosp score` needs it for held-out answers."
    )
    if missing := publication.missing_flags:
        click.echo(
            f"Before you publish, export again with {', '.join(missing)}: Croissant requires them."
        )


@_export("DIR")
@_split_option()
def fhir(release: Path, out: Path, splits: tuple[str, ...]) -> None:
    """Write the charts as FHIR R4 resources, in bulk NDJSON files."""
    from synthosp.export.fhir import write_ndjson
    from synthosp.export.places import folder_at
    from synthosp.release.reading import files_of

    opened, patients = _opened(release, out, splits)
    with folder_at(out) as folder:
        counts = write_ndjson(files_of(opened), patients, folder)
    _say(out, counts)


@_export("DIR")
@_split_option()
def csv(release: Path, out: Path, splits: tuple[str, ...]) -> None:
    """Write every table as CSV. With --split, write only that split's tables."""
    from synthosp.export.places import folder_at
    from synthosp.export.spreadsheets import write_csv
    from synthosp.release.reading import files_of

    files = files_of(_opened(release, out)[0])
    with folder_at(out) as folder:
        counts = write_csv(files, list(splits or _SPLITS), folder, with_shared=not splits)
    _say(out, counts)


@_export("FILE")
@_split_option()
def profiles(release: Path, out: Path, splits: tuple[str, ...]) -> None:
    """Write patient_profiles.jsonl in the format of Synthetic Hospital."""
    from synthosp.export.places import write_lines
    from synthosp.export.profiles import profiles as rows
    from synthosp.release.reading import files_of

    opened, patients = _opened(release, out, splits)
    path = out / "patient_profiles.jsonl" if out.is_dir() else out
    _say(path, {"patients": write_lines(path, rows(files_of(opened), patients))})


@_export("DIR")
@_split_option("train and public")
def meds(release: Path, out: Path, splits: tuple[str, ...]) -> None:
    """Write the charts as events in the Medical Event Data Standard."""
    from synthosp.export.meds import write_meds
    from synthosp.export.places import folder_at
    from synthosp.release.reading import files_of

    files = files_of(_opened(release, out)[0])
    with folder_at(out) as folder:
        counts = write_meds(files, splits or ("train", "public"), folder)
    _say(out, counts)


def _chosen(
    release: "Release", splits: tuple[str, ...], tasks: tuple[str, ...], part: str
) -> list["TaskInstance"]:
    from synthosp.release.reading import files_of
    from synthosp.schema.chart import Patient

    if part != "all" and set(splits) != {"train"}:
        raise click.UsageError("--part divides train, so it goes with no other --split.")
    patients = files_of(release).hospital.rows(Patient)
    wanted = {e.patient_id for e in patients if part in ("all", "tuning" if e.tuning else "fit")}
    return [
        each
        for each in release.instances()
        if each.split in splits and each.patient_id in wanted and (not tasks or each.task in tasks)
    ]


@_export("FILE")
@_split_option("train")
@_tasks_option
@_part_option
def prompts(
    release: Path, out: Path, splits: tuple[str, ...], tasks: tuple[str, ...], part: str
) -> None:
    """Write each instance's prompt as JSONL, with no label, for reinforcement learning."""
    from synthosp.export.places import write_lines
    from synthosp.export.prompts import prompt_rows
    from synthosp.support.workspace import Workspace

    opened = _opened(release, out)[0]
    chosen = _chosen(opened, splits or ("train",), tasks, part)
    path = out / "prompts.jsonl" if out.is_dir() else out
    _say(path, {"prompts": write_lines(path, prompt_rows(opened, chosen, Workspace(Path.cwd())))})


@_export("FILE")
@_tasks_option
@_part_option
def chat(release: Path, out: Path, tasks: tuple[str, ...], part: str) -> None:
    """Write the train split as JSONL conversations, for fine-tuning."""
    from synthosp.export.places import write_lines
    from synthosp.export.prompts import conversations
    from synthosp.support.workspace import Workspace

    opened = _opened(release, out)[0]
    rows = conversations(opened, _chosen(opened, ("train",), tasks, part), Workspace(Path.cwd()))
    path = out / "train.jsonl" if out.is_dir() else out
    _say(path, {"conversations": write_lines(path, rows)})


@click.command()
@click.argument("before", type=PATH, metavar="A")
@click.argument("after", type=PATH, metavar="B")
@click.option(
    "--json",
    "as_json",
    is_flag=True,
    help="Print JSON, with the id of every label and note that changed.",
)
def diff(before: Path, after: Path, as_json: bool) -> None:
    """Say which patients, labels and notes changed from release A to B, and why."""
    from synthosp.cli.output import difference_text
    from synthosp.release.difference import Difference
    from synthosp.release.reading import ReleaseFiles
    from synthosp.support.shards import collect_garbage_rarely

    collect_garbage_rarely()
    old, new = ReleaseFiles(before), ReleaseFiles(after)
    found = Difference(old, new)
    inputs, changes = [text for _, text in found.inputs], list(found.changes())
    same = len(old.split_of.keys() - {each.patient_id for each in changes})
    if as_json:
        click.echo(
            json.dumps(
                {"inputs": inputs, "unchanged": same, "patients": list(map(asdict, changes))},
                indent=1,
            )
        )
    else:
        click.echo("\n".join(difference_text(inputs, changes, same)))
