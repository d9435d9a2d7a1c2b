import json
from pathlib import Path

import pytest

from synthosp.benchmark.tasks.summary_reading import SummaryReading


@pytest.mark.slow
def test_the_summary_reward_agrees_with_model_made_labels_of_free_prose(rules):
    agreed = []
    for line in (
        (Path(__file__).parents[1] / "fixtures" / "summaries.jsonl").read_text().splitlines()
    ):
        item = json.loads(line)
        reading = SummaryReading(item["summary"], rules)
        agreed += [
            bool(reading.spans(e)) == (e["concept_id"] in item["stated"]) for e in item["findings"]
        ]
    print(f"{sum(agreed)} of {len(agreed)} findings agree")
    assert sum(agreed) >= 0.9 * len(agreed)
