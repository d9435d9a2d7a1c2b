"""Write the resources that the server gives an attending, as bulk NDJSON."""

from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import Any

from synthosp.benchmark.environment.roles import RESOURCES
from synthosp.benchmark.environment.visible_chart import VisibleChart
from synthosp.release.reading import ReleaseFiles
from synthosp.serve.fhir.datatypes import instant
from synthosp.serve.fhir.resources import resources_of
from synthosp.support.files import compact_json, write_json
from synthosp.support.shards import progress


def write_ndjson(files: ReleaseFiles, patient_ids: list[int], folder: Path) -> dict[str, int]:
    """One file a type, and a manifest. Returns the lines of each file."""
    written: dict[str, set[str]] = {kind: set() for kind in RESOURCES}
    charts, latest = files.charts, datetime.min
    with ExitStack() as stack:
        bar = stack.enter_context(progress("patients", len(patient_ids)))
        outputs = {
            kind: stack.enter_context((folder / f"{kind}.ndjson").open("wb")) for kind in RESOURCES
        }
        for patient_id in patient_ids:
            chart = VisibleChart.of_chart(charts[patient_id])
            latest = max(latest, chart.encounters[-1].start)
            for kind, ids in written.items():
                for each in resources_of(kind, chart, lambda: files.rules.ontology):
                    # A clinician has many patients.
                    if each["id"] not in ids:
                        ids.add(each["id"])
                        outputs[kind].write(compact_json(each).encode() + b"\n")
            bar.update()
    write_json(folder / "manifest.json", _manifest(written, latest))
    return {f"{kind}.ndjson": len(ids) for kind, ids in written.items()}


def _manifest(written: dict[str, set[str]], latest: datetime) -> dict[str, Any]:
    """As Bulk Data Access defines it. It has no clock time or host, so that its bytes are steady."""
    return {
        "transactionTime": instant(latest),
        "request": "$export",
        "requiresAccessToken": False,
        "output": [
            {"type": kind, "url": f"{kind}.ndjson", "count": len(ids)}
            for kind, ids in written.items()
            if ids
        ],
        "error": [],
    }
