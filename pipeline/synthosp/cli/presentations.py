"""The `synthosp presentations` command."""

from pathlib import Path

import click

from synthosp.cli.options import config_option
from synthosp.support.errors import SynthospError


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option(
    "--show",
    type=click.IntRange(0, 1000),
    default=0,
    metavar="N",
    help="Print this many sampled cases of each diagnosis.",
)
@click.option(
    "--missing",
    is_flag=True,
    help="List the diagnoses that have no presentation, with their typical findings.",
)
@config_option
def presentations(names: tuple[str, ...], show: int, missing: bool, config: Path | None) -> None:
    """Check the presentations that cohorts are sampled from.

    NAME is a diagnosis id, or the name of a pack or of a file of presentations, without .yaml.
    """
    from synthosp.cohorts.checking import attempts, case_text, fault_in, pack_summaries
    from synthosp.cohorts.sampler import Sampler
    from synthosp.diagnose.extraction import Knowledge
    from synthosp.schema.settings import load_settings, workspace_of
    from synthosp.support.shards import collect_garbage_rarely
    from synthosp.terminology.ontology import load_ontology

    collect_garbage_rarely()
    workspace = workspace_of(load_settings(config))
    ontology, _ = load_ontology(workspace)
    sampler = Sampler(workspace, Knowledge.load(workspace, ontology))
    library = sampler.library
    if missing:
        homes = {each: ontology.packs[each] for each in ontology.diagnoses if each not in library}
    else:
        homes = {each: library.file_of(each).path.stem for each in library}
    if unknown := set(names) - {*homes, *homes.values(), *library}:
        raise SynthospError(f"no diagnosis or file is called {', '.join(sorted(unknown))}")
    chosen = [each for each, home in homes.items() if not names or each in names or home in names]
    if missing:
        click.echo("\n".join(pack_summaries(ontology, chosen)))
        return
    faults = []
    for concept_id in chosen:
        fault = fault_in(sampler, concept_id)
        faults += [fault] if fault else []
        if library.is_parsed(concept_id):
            for each in attempts(sampler, concept_id, show):
                click.echo(case_text(each))
    summary = f"{len(chosen) - len(faults)} of {len(chosen)} presentations can be sampled"
    if faults:
        raise SynthospError("\n".join([summary, *faults]))
    click.echo(summary)
