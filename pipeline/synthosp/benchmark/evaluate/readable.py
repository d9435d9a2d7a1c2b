"""Put an answer and its misses into words: a code gets its title, and a passage its text."""

import json
from typing import Any

from synthosp.schema.chart import Chart
from synthosp.terminology.icd10cm import bundled_tabular

LONGEST_PASSAGE, LONGEST_TEXT, MOST_ENTRIES = 120, 600, 10


def _cut(text: str, length: int) -> str:
    return text[:length] + "…" * (len(text) > length)


def _passage(passage_id: str, chart: Chart | None) -> str | None:
    for section in chart.sections if chart else ():
        if chart and passage_id.removeprefix("ees_") == str(section.section_id):
            [visit] = (e for e in chart.encounters if e.encounter_id == section.encounter_id)
            text = _cut(" ".join(section.text.split()), LONGEST_PASSAGE)
            return f"{visit.start.date()}, {section.section_type.replace('_', ' ')}: {text}"
    return None


def _entry(value: Any, chart: Chart | None) -> str:
    if isinstance(value, dict):
        parts = (each for each in value.values() if isinstance(each, str | int))
        return _cut("; ".join(_entry(each, chart) for each in parts), LONGEST_TEXT)
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    bare = text.strip().upper().replace(".", "")
    if code := bundled_tabular().codes.get(f"{bare[:3]}.{bare[3:]}".rstrip(".")):
        return f"{code.code} {code.title}"
    return _passage(text, chart) or _cut(text, LONGEST_TEXT)


def readable(value: Any, chart: Chart | None = None) -> list[str]:
    """One line for each entry of a list, or of each list in an answer."""
    parts = list(value.values()) if isinstance(value, dict) else [value]
    entries = [e for part in parts for e in (part if isinstance(part, list) else [part]) if e]
    more = [f"and {len(entries) - MOST_ENTRIES} more"] * (len(entries) > MOST_ENTRIES)
    return [_entry(each, chart) for each in entries[:MOST_ENTRIES]] + more
