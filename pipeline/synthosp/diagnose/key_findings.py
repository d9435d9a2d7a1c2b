"""Mark the few findings that a handoff must include.

Each mention gets an importance, which is a sum of the weights below. They were rounded from a
logistic regression on the key findings of the tuning questions, which a model labelled.
"""

from dataclasses import dataclass

from synthosp.diagnose.candidates import Candidate, ClueIndex
from synthosp.extract.sections import BACKGROUND, STEM, Segment
from synthosp.nlp.results import DIASTOLIC, SYSTOLIC
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.items import Item
from synthosp.schema.packs import Finding, Procedure
from synthosp.schema.provenance import Mention
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import word_keys

MOST_KEY_FINDINGS = 8
LEAST_IMPORTANCE = 0.4
_OF_KIND = {
    "imaging": 2.0,
    "pathology": 1.5,
    "study": 1.5,
    "diagnosis": 1.4,
    "sign": 1.3,
    "procedure": 1.0,
    "symptom": 0.6,
    "lab": 0.6,
    "vital": 0.2,
    "history": 0.2,
}
_CLUE, _CLUE_WEIGHT, _HEAVIEST_CLUE = 0.9, 1.2, 2.0
_CRITICAL, _OPENING, _EACH_WORD, _MOST_WORDS = 2.0, 0.5, 0.25, 4
# The fever is in degrees Celsius.
_ALARMING, _HIGH_FEVER = 1.0, 38.5
# A drug, habit or exposure that the packs give as a cause; a relative with the disease or its like.
_CAUSE, _IN_FAMILY = 0.8, 2.5
_CAUSES = ("has_risk_factor", "requires")
_OF_EVENT = {
    "overdose": 4.0,
    "self_harm": 4.0,
    "resuscitation": 4.0,
    "death": 4.0,
    "collapse": 1.5,
    "injury": 1.0,
}
# A visit can be for one of these, but they are nothing to hand over.
_IDLE = frozenset(
    {"routine_visit", "asymptomatic", "feels_well", "good_general_health", "normal_finding"}
)
# These go with most illnesses, or only tell how another finding runs.
_UNTELLING = frozenset(
    "fatigue malaise nausea loss_of_appetite chills lethargy irritability respiratory_rate "
    "sudden_onset gradual_onset episodic_course worsening_course spontaneous_resolution "
    "intensity_rating episode_length constant_course recurrent_course living_situation "
    "age_at_menarche corrective_lenses murmur_location size_for_dates time_since_event".split()
)
_OF_UNTELLING, _OF_BROAD_SYMPTOM, _OF_BLOOD_PRESSURE, _CHIEF_COMPLAINT = -1.1, -0.5, 0.8, 0.8


@dataclass(frozen=True)
class _Weighed:
    mention: Mention
    importance: float
    site: str | None

    @property
    def finding(self) -> str:
        return self.mention.meaning_id or self.mention.concept_id


def key_findings(
    segments: list[Segment], items: list[Item], diagnosis: Candidate, index: ClueIndex
) -> list[Mention]:
    """One mention a finding, most important first."""
    item_of = {mention_id: item for item in items for mention_id in item.mention_ids}
    opening = (each for segment in segments[:1] for each in segment.mentions)
    complaint = next((each for each in opening if each.kind in ("symptom", "sign")), None)
    weighed = []
    for segment in (each for each in segments if each.section not in (STEM, *CONCLUSIONS)):
        for mention in segment.mentions:
            item = item_of.get(mention.mention_id)
            if _can_be_key(mention, item, index.ontology):
                importance = _importance(mention, item, segment, segment is segments[0], diagnosis)
                if importance:
                    importance += _telling(mention, mention is complaint, index.ontology)
            else:
                importance = _IN_FAMILY * _runs_in_family(mention, diagnosis, index)
            weighed.append(_Weighed(mention, importance, item.site if item else None))
    chosen: list[_Weighed] = []
    for each in sorted(weighed, key=lambda each: (-each.importance, each.mention.start)):
        if each.importance < LEAST_IMPORTANCE:
            break
        if not any(_says_it_already(other, each, index.ontology) for other in chosen):
            chosen.append(each)
    return [each.mention for each in chosen[:MOST_KEY_FINDINGS]]


def _runs_in_family(mention: Mention, diagnosis: Candidate, index: ClueIndex) -> bool:
    if (mention.assertion, mention.subject) != ("present", "family"):
        return False
    clue = index.clues_to(diagnosis.concept_id, [mention.concept_id]).get(mention.concept_id)
    is_telling = clue and (clue.relation != "commonly_seen" or mention.kind == "history")
    return bool(is_telling) or index.ontology.are_kin(mention.concept_id, diagnosis.concept_id)


def _can_be_key(mention: Mention, item: Item | None, ontology: Ontology) -> bool:
    """The patient's own, present, and no normal result or mere name of a test."""
    is_own = all(
        each.assertion == "present" and each.subject in ("patient", "fetus")
        for each in (mention, item or mention)
    )
    entry = ontology.entries[mention.concept_id]
    is_test = isinstance(entry, Procedure) and mention.kind != "procedure"
    is_normal = mention.result and not (mention.meaning_id or mention.is_critical)
    is_idle = not _IDLE.isdisjoint(ontology.lineage(mention.concept_id))
    return is_own and not (is_test or is_normal or is_idle)


def _importance(
    mention: Mention, item: Item | None, segment: Segment, is_opening: bool, diagnosis: Candidate
) -> float:
    finding = mention.meaning_id or mention.concept_id
    is_background = segment.section in BACKGROUND or (
        mention.kind == "diagnosis" and mention.time == "past"
    )
    importance = _OF_KIND.get(mention.kind, 0.0)
    if is_background:
        # A symptom or a result may be told among the history, where a disease is only background.
        importance = importance / 2 if mention.kind in ("symptom", "sign", "lab") else 0.0
    # Words that state a broad finding may also be a pack's clue to a telling one.
    hinted = (
        e.concept_id for e in segment.clues if e.start < mention.end and mention.start < e.end
    )
    clues = [diagnosis.clues[each] for each in (finding, *hinted) if each in diagnosis.clues]
    if clues:
        importance += _CLUE + _CLUE_WEIGHT * min(_HEAVIEST_CLUE, max(e.weight for e in clues))
        is_cause = mention.kind in ("drug", "social", "history")
        importance += _CAUSE * (is_cause and any(each.relation in _CAUSES for each in clues))
    elif finding == diagnosis.concept_id:
        importance += _CLUE
    if mention.time == "current":
        importance += _CRITICAL if mention.is_critical else _ALARMING * _is_alarming(mention)
    if item and item.event and item.mention_ids[0] == mention.mention_id and not is_background:
        importance += _OF_EVENT.get(item.event, 0.0) / (1 if item.time == "current" else 2)
    if importance:
        words = 0 if mention.result else min(_MOST_WORDS, mention.text.count(" "))
        importance += _OPENING * is_opening + _EACH_WORD * words
    return importance


def _is_alarming(mention: Mention) -> bool:
    """A low blood pressure or a high fever, short of a critical one."""
    if mention.concept_id in (SYSTOLIC, DIASTOLIC):
        return mention.flag == "low"
    value = mention.value or 0
    celsius = (value - 32) / 1.8 if mention.unit == "[degF]" else value
    return mention.concept_id == "temperature" and celsius >= _HIGH_FEVER


def _telling(mention: Mention, is_chief_complaint: bool, ontology: Ontology) -> float:
    """What the finding itself adds or takes away, whatever the diagnosis."""
    entry = ontology.entries[mention.concept_id]
    is_broad = isinstance(entry, Finding) and entry.derived and mention.kind == "symptom"
    return (
        _CHIEF_COMPLAINT * is_chief_complaint
        + _OF_UNTELLING * (mention.concept_id in _UNTELLING)
        + _OF_BROAD_SYMPTOM * is_broad
        + _OF_BLOOD_PRESSURE * (mention.concept_id in (SYSTOLIC, DIASTOLIC))
    )


def _says_it_already(chosen: _Weighed, other: _Weighed, ontology: Ontology) -> bool:
    """ "Chest pain" says "pain", but a mass in the neck does not say one in the groin."""
    first, second = chosen.mention, other.mention
    if first.start < second.end and second.start < first.end:
        return True
    is_elsewhere = _is_apart(chosen.site, other.site) and not second.result
    if other.finding == chosen.finding:
        # A concept that has no broader one, such as pain, does not name its own site.
        return not (is_elsewhere and not ontology.entries[other.finding].is_a)
    is_broader = other.finding in ontology.lineage(chosen.finding) or (
        not second.result and set(word_keys(second.text)) < set(word_keys(first.text))
    )
    return is_broader and not is_elsewhere


def _is_apart(site: str | None, other: str | None) -> bool:
    """Both are told, and their last words differ."""
    return bool(site and other and site.split()[-1][:4].lower() != other.split()[-1][:4].lower())
