"""Read what a question says of the patient's own pregnancies, as numbers that can be compared."""

from synthosp.extract.evidence import Evidence
from synthosp.extract.sections import BACKGROUND, Segment
from synthosp.extract.time_spans import number
from synthosp.nlp.amounts import DAYS_IN
from synthosp.nlp.cues import Cues
from synthosp.schema.items import Item
from synthosp.terminology.ontology import Ontology

YOUNGEST_MOTHER_YEARS = 10
# The week that is assumed where a question gives none. The first of these that it names counts.
_ASSUMED_WEEKS = {
    "third_trimester": 32,
    "second_trimester": 20,
    "first_trimester": 9,
    "positive_pregnancy_test": 8,
    "pregnancy": 14,
}


def pregnancy_quantities(
    told: list[Segment], items: list[Item], evidence: Evidence, ontology: Ontology, cues: Cues
) -> dict[str, float]:
    if evidence.patient.sex != "F" or (evidence.patient.age_years or 0) < YOUNGEST_MOTHER_YEARS:
        return {}
    own = [each for each in told if each.section != "family_history"]
    text = " ".join(each.text for each in own)
    counts: dict[str, float] = {
        name: count
        for item in reversed(items)
        for name, count in (("gravida", item.gravidity), ("para", item.parity))
        if count is not None
    }
    earlier = [
        range(each.start + match.start(), each.start + match.end())
        for each in own
        for match in cues["earlier_pregnancy"].finditer(each.text)
    ]
    now = {
        broader
        for concept_id, mentions in evidence.present.items()
        if concept_id not in evidence.hinted
        if any(e.time == "current" and not any(e.start in at for at in earlier) for e in mentions)
        for broader in ontology.lineage(concept_id)
    }
    if "postpartum" in now or cues["newly_delivered"].search(text):
        counts["postpartum"] = 1
    elif weeks := next(filter(None, (each.gestation_weeks for each in items)), None):
        counts |= {"gestation_weeks": weeks, "gestation_told": 1}
    elif "pregnancy" in now:
        counts["gestation_weeks"] = next(n for name, n in _ASSUMED_WEEKS.items() if name in now)
    if any(cues["has_children"].search(each.text) for each in told):
        counts["births_told"] = 1
    births = [
        number(each["amount"]) * DAYS_IN[each["unit"].lower()]
        for segment in told
        for each in cues["own_child"].finditer(segment.text)
    ]
    for segment in (each for each in own if cues["past_birth"].search(each.text)):
        # A delivery that the story tells with no date is part of that story.
        is_now = segment.section not in BACKGROUND and "gestation_weeks" not in counts
        births += [each.days for each in segment.time_spans] or [0] * is_now
    if births:
        counts["last_birth_days"] = min(births)
    return counts
