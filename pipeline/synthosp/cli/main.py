"""The `synthosp` command."""

import re
from pathlib import Path
from typing import Any

import click

from synthosp.cli.evaluation import evaluate, score
from synthosp.cli.exporting import diff, export
from synthosp.cli.mcp import mcp
from synthosp.cli.options import PATH, config_option, listener_on, llm_options
from synthosp.cli.presentations import presentations
from synthosp.cli.review import review
from synthosp.cli.serving import serve
from synthosp.support.errors import Paused, SynthospError, first_faults

MOST_FAULTS_SHOWN = 20


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Paused as result:
            return click.echo(str(result))
        except SynthospError as error:
            raise click.ClickException(str(error)) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(
                ": ".join(
                    filter(
                        None, (error.filename and str(error.filename), error.strerror or str(error))
                    )
                )
            ) from error


def _three_counts(
    ctx: click.Context, option: click.Parameter, value: str | None
) -> list[int] | None:
    if value is not None and not re.fullmatch(r"\d+[:,]\d+[:,]\d+", value):
        raise click.BadParameter("give three counts, as in 200:268:800")
    return None if value is None else list(map(int, re.split("[:,]", value)))


@click.group(cls=_Commands)
@click.version_option(package_name="synthosp")
def main() -> None:
    """Turn board questions into a synthetic hospital. Not for clinical use."""


@main.command()
@click.argument("sources", nargs=-1, metavar="[SOURCE]...")
@click.option("--out", metavar="DIR", help="The folder of the release.")
@config_option
@click.option("--seed", type=int, help="Seeds patients, dates, names and splits.")
@click.option("--workers", type=int, help="How many processes share the work.")
@click.option("--scheduler", metavar="ADDRESS", help="Send the work to this Dask scheduler.")
@click.option(
    "--previous",
    metavar="RELEASE",
    help="Keep the patients, ids and splits of this release, not those at --out.",
)
@click.option(
    "--fresh",
    is_flag=True,
    default=None,
    help="Draw patients and splits anew, whatever is at --out.",
)
@click.option("--release-version", "version", metavar="TEXT", help="The release's version.")
@click.option("--cache-dir", metavar="DIR", help="Where each asset's tables are kept.")
@click.option(
    "--cohort",
    "cohorts",
    multiple=True,
    metavar="NAME=N",
    help="Sample N patients from the packs. NAME is a diagnosis, an ICD-10-CM category, "
    "a specialty or all. It can be repeated.",
)
@click.option(
    "--specialty", metavar="NAME", help="Build only patients with a diagnosis in this specialty."
)
@click.option(
    "--with-bank", is_flag=True, default=None, help="Add the questions that come with synthosp."
)
@click.option(
    "--keep-single-visits",
    is_flag=True,
    default=None,
    help="Make a one-visit patient of a case that fits no other.",
)
@click.option(
    "--errors",
    type=float,
    metavar="RATE",
    help="Plant an error in about this share of notes (0 to 1), and add the chart_errors task.",
)
@click.option(
    "--split-counts",
    metavar="P:H:T",
    callback=_three_counts,
    help="The exact numbers of patients in public, held_out and train.",
)
@click.option(
    "--overrides",
    metavar="FILE",
    help="A file that sets or vetoes the diagnoses of single questions.",
)
@click.option(
    "--renderer",
    type=click.Choice(["template", "llm"]),
    help="Write the notes from templates, or with a model.",
)
@click.option(
    "--extractor",
    type=click.Choice(["rules", "llm"]),
    help="With llm, a model names the diagnosis where the rules find none.",
)
@click.option(
    "--llm-notes",
    type=click.Choice(["all", "source"]),
    help="Have the model write every note (the default), or only those of source visits.",
)
@click.option("--llm-model", metavar="NAME", help="The model's name at its server.")
@llm_options
def build(sources: tuple[str, ...], config: Path | None, **flags: Any) -> None:
    """Build a release from question files or folders, or from sources/ if none is given.

    If --out already holds a release, its patients and splits are kept.
    """
    from synthosp.schema.settings import load_settings
    from synthosp.support.shards import collect_garbage_rarely

    collect_garbage_rarely()
    flags["sources"], flags["cohorts"] = list(sources) or None, list(flags["cohorts"]) or None
    settings = load_settings(config, **flags)

    from synthosp.cli.output import build_summary, passed_over_text
    from synthosp.defs.launchpad import remember_build
    from synthosp.defs.running import run_build
    from synthosp.ingest.stage import files_passed_over

    for line in passed_over_text(files_passed_over(settings)):
        click.echo(line)
    run_build(settings)
    remember_build(settings, config, {name for name, value in flags.items() if value is not None})
    click.echo("\n".join(build_summary(Path(settings.out))))


@main.command()
@click.argument("release", type=PATH)
def verify(release: Path) -> None:
    """Re-check a release's hashes and invariants, and audit its notes."""
    from synthosp.release.verify import verify as find_faults
    from synthosp.support.shards import collect_garbage_rarely

    collect_garbage_rarely()
    if faults := find_faults(release):
        shown = first_faults(faults, MOST_FAULTS_SHOWN)
        raise SynthospError("\n  ".join([f"{release} does not verify:", *shown]))
    click.echo(f"{release}: hashes, invariants and the audit hold")


@main.command()
@click.argument("release", type=PATH)
@click.argument("patient", required=False)
def show(release: Path, patient: str | None) -> None:
    """Print the chart of PATIENT (an id or a name), or an instance by its id; else list the patients."""
    from synthosp.cli.output import chart_text, patient_list
    from synthosp.release.reading import ReleaseFiles

    files = ReleaseFiles(release)
    click.echo("\n".join(chart_text(files, patient) if patient else patient_list(files)))


@main.command()
@click.argument("release", type=PATH)
@click.argument("wanted", metavar="ID")
def trace(release: Path, wanted: str) -> None:
    """Follow a label, patient, encounter, section, fact, mention or question to its source."""
    from synthosp.release.reading import ReleaseFiles
    from synthosp.release.trace import Tracer

    click.echo("\n".join(Tracer(ReleaseFiles(release)).trace(wanted)))


@main.command()
@click.argument("term")
@config_option
def code(term: str, config: Path | None) -> None:
    """Show what TERM maps to and why, or the nearest candidates."""
    from synthosp.diagnose.coding.names import DiagnosisNames
    from synthosp.diagnose.coding.rules import CodingRules
    from synthosp.schema.settings import load_settings
    from synthosp.support.shards import collect_garbage_rarely
    from synthosp.support.workspace import Workspace
    from synthosp.terminology.ontology import load_ontology
    from synthosp.terminology.search import explain

    collect_garbage_rarely()
    workspace = Workspace(Path(load_settings(config).workspace))
    ontology, terminologies = load_ontology(workspace)
    named = DiagnosisNames(ontology, CodingRules.load(workspace, ontology.diagnoses)).look_up(term)
    click.echo(
        "\n".join(explain(term.strip(), ontology, terminologies, named.code if named else None))
    )


@main.command()
@click.argument("folder", type=PATH, metavar="DIR")
def init(folder: Path) -> None:
    """Make a workspace for your own packs, prompts and questions."""
    from synthosp.cli.workspaces import make_workspace

    click.echo("\n".join(make_workspace(folder)))


@main.command()
@click.option("--port", type=click.IntRange(1, 65535), default=3000, show_default=True)
@config_option
def ui(port: int, config: Path | None) -> None:
    """Serve the Dagster UI, with this workspace's runs, on 127.0.0.1."""
    from synthosp.defs.running import start_ui
    from synthosp.schema.settings import load_settings

    settings = load_settings(config)
    listener_on(port).close()
    click.echo(f"The Dagster UI will be at http://127.0.0.1:{port} in a moment; Ctrl+C stops it.")
    start_ui(settings, config, port)


for _command in (diff, export, evaluate, score, serve, mcp, review, presentations):
    main.add_command(_command)
