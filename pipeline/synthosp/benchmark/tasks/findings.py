"""Findings as a label lists them."""

from collections.abc import Iterable
from typing import Any

from synthosp.benchmark.tasks.views import View
from synthosp.schema.chart import Fact
from synthosp.support.grouping import grouped
from synthosp.terminology.ontology import Ontology

FindingEntry = dict[str, Any]


def finding_entries(facts: Iterable[Fact], view: View, ontology: Ontology) -> list[FindingEntry]:
    """One a concept, in chart order, with each wording, value and side that the view gives it."""
    texts = {each.section_id: each.text for each in view.sections}
    entries = []
    for concept_id, same in grouped(facts, lambda fact: fact.finding_id or "").items():
        entry = ontology.entries[concept_id]
        measured = [each for each in same if each.value is not None]
        words = (" ".join(texts[f.section_id][f.start : f.end].split()) for f in same)
        entries.append(
            {
                "concept_id": concept_id,
                "display_name": entry.title,
                "finding_type": getattr(entry, "type", entry.kind),
                "wordings": list(dict.fromkeys(words)),
                "values": [[f.concept_id, f.value, f.unit] for f in measured],
                "sides": sorted({fact.side or "any" for fact in same}),
            }
        )
    return entries
