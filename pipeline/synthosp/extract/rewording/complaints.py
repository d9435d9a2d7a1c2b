"""Word a visit's chief complaint."""

import re
from collections.abc import Iterator

from synthosp.extract.rewording.wording import Wording
from synthosp.extract.sections import Segment
from synthosp.schema.packs import Entry
from synthosp.schema.provenance import Mention
from synthosp.support.tracked import Tracked
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import word_keys

LONGEST_COMPLAINT = 110  # characters
MOST_NAMED = 3
# The reason for a visit is told within this many sentences of the story.
EARLY_SENTENCES = 3


def is_plainly_named(mention: Mention, entry: Entry) -> bool:
    """Whether the concept's name can stand for the words. A loose pattern's name may say more."""
    name, words = set(word_keys(entry.name)), set(word_keys(mention.text))
    is_standard = entry.snomed or getattr(entry, "hpo", None)
    return name <= words or bool(
        is_standard and len(words) <= 4 and len(name - words) == 1 and len(name) <= 2
    )


def chief_complaint(
    opening: Tracked, told: list[Segment], ontology: Ontology, wording: Wording
) -> Tracked:
    """The opening's own words, else the reason it tells, else the story's first findings.

    What only the examination finds is never the complaint.
    """
    words = wording.complaint
    story = [each for each in told if each.section == "hpi"]
    ailing = (
        phrase
        for phrase in _phrases(opening, words.symptom_leads, wording)
        if _is_ailment(phrase, told[0], wording)
    )
    events = (
        phrase
        for phrase in _phrases(opening, words.event_leads, wording)
        if wording.cues["event"].search(phrase.text)
    )
    complaint = (
        next(_phrases(opening, words.leads, wording), None)
        or next(ailing, None)
        or _reason(opening.text, wording)
        or _findings(story[:1], ("symptom", "sign"), ontology, wording)
        or next(events, None)
        or _findings(story[:EARLY_SENTENCES], ("symptom",), ontology, wording)
        or _later_reason(story[1:EARLY_SENTENCES], wording)
        or _findings(story, ("symptom",), ontology, wording)
        or _findings(story[:EARLY_SENTENCES], ("sign",), ontology, wording)
        or _later_ailment(story[1:EARLY_SENTENCES], wording)
        or Tracked.new(words.unspecified)
    )
    return complaint.capitalized()


def _phrases(opening: Tracked, leads: list[re.Pattern[str]], wording: Wording) -> Iterator[Tracked]:
    """The whole phrases that follow the leads."""
    for lead in (match for pattern in leads for match in pattern.finditer(opening.text)):
        rest = opening[lead.end() :]
        for pattern, replacement in wording.complaint.rules:
            rest = rest.sub(pattern, replacement)
        for end in _ends(rest.text, wording):
            phrase = _shortened(rest[:end]).sub(wording.cues.compile("@complaint_tail"), "")
            if _is_whole(phrase := phrase.strip(" ,."), wording):
                yield phrase


def _ends(text: str, wording: Wording) -> list[int]:
    """Where the complaint may end, the better place first."""
    ends = [m.start() for m in wording.cues.compile("@complaint_end").finditer(text)] or [len(text)]
    # "Cough, pain after meals and fever" should not be left as "cough, pain".
    joint = text.find(" and ")
    if "," in text[: ends[0]] and joint >= ends[0]:
        return [next((end for end in ends if end > joint), len(text)), ends[0]]
    return ends[:1]


def _shortened(phrase: Tracked) -> Tracked:
    """A list that is too long loses its last items."""
    if len(phrase.text) <= LONGEST_COMPLAINT:
        return phrase
    comma = phrase.text.rfind(", ", LONGEST_COMPLAINT // 3, LONGEST_COMPLAINT)
    return phrase[:comma] if comma > 0 else phrase


def _is_whole(phrase: Tracked, wording: Wording) -> bool:
    return (
        2 < len(phrase.text) <= LONGEST_COMPLAINT
        and phrase.text.count('"') % 2 == 0
        and not wording.cues.compile("@no_complaint").search(phrase.text)
    )


def _is_ailment(phrase: Tracked, opening: Segment, wording: Wording) -> bool:
    return bool(wording.cues["ailment"].search(phrase.text)) or any(
        m.kind in ("symptom", "sign") and m.is_affirmed and phrase.find(m.start, m.end)
        for m in opening.mentions
    )


def _reason(text: str, wording: Wording) -> Tracked | None:
    """A reason that is denied, or lies in the patient's history, is not this visit's."""
    for name, cue in wording.complaint.reasons.items():
        match = cue.search(text)
        if match and not wording.cues.compile("@not_the_reason").search(text[: match.start()]):
            return Tracked.new(name)
    return None


def _later_reason(segments: list[Segment], wording: Wording) -> Tracked | None:
    recent = (each.text for each in segments if not wording.cues["long_ago"].search(each.text))
    return next(filter(None, (_reason(text, wording) for text in recent)), None)


def _later_ailment(segments: list[Segment], wording: Wording) -> Tracked | None:
    """A complaint in the story's own words, for which the ontology has no plain name."""
    phrases = (
        phrase
        for each in segments
        if not wording.cues["long_ago"].search(each.text)
        and not wording.cues["relative"].search(each.text)
        for phrase in _phrases(Tracked.new(each.text), wording.complaint.symptom_leads, wording)
    )
    return next((each for each in phrases if wording.cues["ailment"].search(each.text)), None)


def _findings(
    segments: list[Segment], kinds: tuple[str, ...], ontology: Ontology, wording: Wording
) -> Tracked | None:
    """The findings of the first sentence that has any."""
    for segment in segments:
        names = [
            name
            for m in segment.mentions
            if m.kind in kinds and m.is_affirmed and m.time == "current" and m.subject == "patient"
            if is_plainly_named(m, entry := ontology.entries[m.concept_id])
            if (name := wording.complaint.plain_names.get(entry.name.lower(), entry.name))
        ]
        if names:
            return Tracked.new(", ".join(_most_specific(names)[:MOST_NAMED]))
    return None


def _most_specific(names: list[str]) -> list[str]:
    """Without "rash" where there is "pruritic rash"."""
    words = {name: set(word_keys(name)) for name in names}
    return [name for name in words if not any(words[name] < other for other in words.values())]
