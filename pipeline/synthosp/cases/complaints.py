"""Word a visit's chief complaint."""

from synthosp.cases.sections import Segment
from synthosp.cases.wording import Wording
from synthosp.schema.packs import Entry
from synthosp.schema.provenance import Mention
from synthosp.support.tracked import Tracked
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import word_keys

LONGEST_COMPLAINT = 110  # characters
MOST_NAMED = 3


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
    """The opening's own words, else the first findings of the story."""
    if own_words := _stated(opening, wording):
        return own_words
    story = [each for each in told if each.section == "hpi"]
    for kinds, segments in (
        (("symptom", "sign"), story[:1]),
        (("symptom",), story),
        (("sign", "diagnosis", "history"), story),
        (("sign",), told),
    ):
        for segment in segments:
            names = [
                entry.name
                for m in segment.mentions
                if m.kind in kinds and m.is_affirmed and m.time == "current"
                if is_plainly_named(m, entry := ontology.entries[m.concept_id])
            ]
            if names:
                return Tracked.new(", ".join(list(dict.fromkeys(names))[:MOST_NAMED])).capitalized()
    return Tracked.new(wording.unspecified_complaint)


def _stated(opening: Tracked, wording: Wording) -> Tracked | None:
    cues = wording.cues
    if not (lead := cues.compile("@complaint").search(opening.text)):
        return None
    rest = opening[lead.end() :]
    if end := cues.compile("@complaint_end").search(rest.text):
        # "Cough, pain during meals and fever" must not be left as "cough, pain".
        is_mid_list = "," in rest.text[: end.start()] and " and " not in rest.text[: end.start()]
        is_mid_list = is_mid_list and " and " in rest.text[end.start() :]
        rest = rest[: len(rest.text) if is_mid_list else end.start()]
    rest = rest.strip(" ,.")
    is_whole = not cues.compile("@no_complaint").search(rest.text) and rest.text.count('"') % 2 == 0
    return rest.capitalized() if is_whole and 2 < len(rest.text) <= LONGEST_COMPLAINT else None
