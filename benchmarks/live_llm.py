"""Read 10 questions and write 20 visits of the bundled bank through a real server, and print what was accepted.

python benchmarks/live_llm.py URL MODEL
"""

import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from synthosp.diagnose.extraction import Knowledge
from synthosp.diagnose.stage import case_tables, extract_cases
from synthosp.graph.stage import graph_tables
from synthosp.ingest.stage import question_tables
from synthosp.llm.checked import ask_checked
from synthosp.llm.client import Client
from synthosp.llm.spending import Usage
from synthosp.notes.stage import note_stage
from synthosp.patients.stage import patient_tables
from synthosp.schema.graph import Definition
from synthosp.schema.provenance import READY, Case, Question, SourceRecord
from synthosp.schema.settings import Settings, load_settings, workspace_of
from synthosp.schema.tables import Tables
from synthosp.support.errors import SynthospError
from synthosp.support.ids import seeded
from synthosp.support.templates import Templates
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.stage import ontology_tables

VISITS = 20
QUESTIONS = 10


def read_questions(settings: Settings, tables: Tables) -> None:
    """Without their diagnosis field and explanation. Each code is printed beside the bank's own."""
    labels = {each.question_id: each for each in tables.rows(Case) if each.icd10cm}
    asked = seeded("live").sample(
        [e for e in tables.rows(Question) if e.question_id in labels], QUESTIONS
    )
    asked = [replace(each, given_diagnosis=None, explanation=None) for each in asked]
    records = [SourceRecord("bank", n, e.question_id, READY) for n, e in enumerate(asked, 1)]
    ontology = Ontology.from_definitions(tables.rows(Definition))
    with tempfile.TemporaryDirectory() as empty:
        fresh = {"cache_dir": empty, "out": str(Path(empty) / "out"), "llm_answers": []}
        own = settings.model_copy(update=fresh | {"extractor": "llm", "llm_everywhere": True})
        found = extract_cases(records, asked, Knowledge.load(workspace_of(own), ontology), [], own)
    for case in found.cases:
        print(
            f"{case.icd10cm} for {labels[case.question_id].icd10cm}: {case.reason or case.detail}"
        )
    accepted = sum(each.purpose == "extraction" and not each.faults for each in found.attempts)
    print(f"{accepted} of {QUESTIONS} readings accepted:", Usage.of(found.answers).described(None))


def main(url: str, model: str) -> None:
    settings = load_settings(llm_base_url=url, llm_model=model, llm_max_fallbacks=1.0)
    tables = Tables()
    for work in (ontology_tables, question_tables, case_tables, graph_tables, patient_tables):
        tables = Tables.merged([tables, work(settings, tables)])
    read_questions(settings, tables)
    stage, records = note_stage(settings, tables)
    jobs = seeded("live").sample(list(stage.jobs(records, stage.write(records)).values()), VISITS)
    # With no stored answer to replay, every request reaches the server.
    with tempfile.TemporaryDirectory() as empty:
        fresh = {"cache_dir": empty, "out": str(Path(empty) / "out"), "llm_answers": []}
        client = Client(settings.model_copy(update=fresh))
        notes, record = ask_checked(
            client, Templates.of_prompts(workspace_of(settings), "llm"), "note", jobs
        )
    for job, note in zip(jobs, notes, strict=True):
        for name, (text, _) in (note or {}).items():
            print(f"{job.question_id} {name}: {text}")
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
