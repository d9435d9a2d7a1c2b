"""Render 20 visits of the bundled bank through a real server, and print what was accepted.

python benchmarks/live_llm.py URL MODEL
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from synthosp.llm.checked import ask_checked
from synthosp.llm.client import Client
from synthosp.schema.settings import load_settings
from synthosp.schema.tables import Tables
from synthosp.stages import steps
from synthosp.stages.cache import StageCache
from synthosp.stages.inputs import workspace_of
from synthosp.support.errors import SynthospError
from synthosp.support.ids import seeded
from synthosp.support.templates import Templates

VISITS = 20


def main(url: str, model: str) -> None:
    settings = load_settings(llm_base_url=url, llm_model=model, llm_max_fallbacks=1.0)
    stage, records = steps.note_stage(
        settings, Tables.merged(StageCache(settings).through("patients"))
    )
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
