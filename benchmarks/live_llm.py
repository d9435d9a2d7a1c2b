"""Render 20 visits of the bundled bank through a real server, and print what was accepted.

python benchmarks/live_llm.py URL MODEL
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from synthosp.diagnose.stage import case_tables
from synthosp.graph.stage import graph_tables
from synthosp.ingest.stage import question_tables
from synthosp.llm.checked import ask_checked
from synthosp.llm.client import Client
from synthosp.notes.stage import note_stage
from synthosp.patients.stage import patient_tables
from synthosp.schema.settings import load_settings, workspace_of
from synthosp.schema.tables import Tables
from synthosp.support.errors import SynthospError
from synthosp.support.ids import seeded
from synthosp.support.templates import Templates
from synthosp.terminology.stage import ontology_tables

VISITS = 20


def main(url: str, model: str) -> None:
    settings = load_settings(llm_base_url=url, llm_model=model, llm_max_fallbacks=1.0)
    tables = Tables()
    for work in (ontology_tables, question_tables, case_tables, graph_tables, patient_tables):
        tables = Tables.merged([tables, work(settings, tables)])
    stage, records = note_stage(settings, tables)
    jobs = seeded("live").sample(stage.jobs(records, stage.write(records)), VISITS)
    # With no stored answer to replay, every request reaches the server.
    with tempfile.TemporaryDirectory() as empty:
        fresh = {"cache_dir": empty, "out": str(Path(empty) / "out"), "llm_answers": []}
        client = Client(settings.model_copy(update=fresh))
        notes, record = ask_checked(
            client, Templates.of_prompts(workspace_of(settings), "llm"), "note", jobs
        )
    for job, note in zip(jobs, notes, strict=True):
        for name, prose in (note or {}).items():
            print(f"{job.question_id} {name}: {prose.text}")
    at_once = sum(each.attempt == 1 and not each.faults for each in record.attempts)
    print(f"\n{sum(map(bool, notes))} of {VISITS} accepted, {at_once} at the first try")
    print(client.spent.described(settings.llm_prices))
    kinds = Counter(
        k for each in record.attempts for k in {f.partition(":")[0] for f in each.faults}
    )
    print("Answers with each fault:", ", ".join(f"{k} {n}" for k, n in kinds.most_common()))
    if not any(each.outcome == "ok" for each in record.answers):
        raise SynthospError("the server gave no whole answer")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except SynthospError as error:
        sys.exit(f"Error: {error}")
