"""Check that a release has exactly the errors that it records."""

import json
from collections.abc import Iterator

from synthosp.benchmark.tasks import chart_errors
from synthosp.notes.errors.editing import clean_sha256, is_in, restored
from synthosp.schema.chart import ERROR_KINDS, Chart, CleanHash, Instance, Label, PlantedError
from synthosp.schema.tables import CHART_TABLES, Tables
from synthosp.support.grouping import grouped


def clean_chart(chart: Chart, errors: list[PlantedError]) -> Chart:
    """The chart without those of the recorded errors that it has."""
    sound = {each.encounter_id: each for each in errors if is_in(chart, each)}
    return restored(chart, sound.values())


def errors_recorded(tables: Tables) -> Iterator[str]:
    """Each recorded error is in the notes, and without them the notes are the clean ones."""
    if not tables.has_errors:
        return
    errors = grouped(tables.rows(PlantedError), lambda each: each.patient_id)
    hashes = {each.patient_id: each.sha256 for each in tables.rows(CleanHash)}
    labels = {each.gt_id: each for each in tables.rows(Label)}
    asked = grouped(
        (each for each in tables.rows(Instance) if each.task == chart_errors.TASK),
        lambda each: each.patient_id,
    )
    for shard in tables.patient_shards(*CHART_TABLES):
        for patient_id, chart in shard.copy().charts().items():
            own = errors[patient_id]
            if faults := list(_chart_faults(chart, own, hashes.get(patient_id))):
                yield from faults
            else:
                yield from _label_faults(chart, own, asked[patient_id], labels)


def _chart_faults(chart: Chart, errors: list[PlantedError], sha256: str | None) -> Iterator[str]:
    for each in errors:
        if each.kind not in ERROR_KINDS or not is_in(chart, each):
            yield f"error {each.error_id} is recorded, but encounter {each.encounter_id} does not have it"
    if len({each.encounter_id for each in errors}) < len(errors):
        yield f"patient {chart.patient.patient_id} has two errors recorded in one note"
    if clean_sha256(clean_chart(chart, errors), errors) != sha256:
        yield f"patient {chart.patient.patient_id} has a change in the notes that no error records"


def _label_faults(
    chart: Chart, errors: list[PlantedError], asked: list[Instance], labels: dict[int, Label]
) -> Iterator[str]:
    unasked = {each.error_id for each in errors}
    for instance in asked:
        period = chart_errors.period_of(chart, instance.encounter_id)
        notes = {each.encounter_id for each in period}
        own = [chart_errors.entry_of(e, chart, period) for e in errors if e.encounter_id in notes]
        label = labels.get(instance.gt_id)
        if not label or json.loads(label.ground_truth).get("errors") != own:
            yield f"label {instance.gt_id} does not list the errors that are recorded for its notes"
        unasked -= {each["error_id"] for each in own}
    yield from (f"error {each} is in no label" for each in sorted(unasked))
