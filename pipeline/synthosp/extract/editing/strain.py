"""Count the places where a chart would have to strain to tell a question's story.

One or two read as a hurried note. Many mean that the question is a narrated scene with several
actors, or was read badly, and then some sentence of its note is almost sure to be wrong.
"""

from synthosp.extract.editing.mending import words_of
from synthosp.nlp.cues import Cues
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.items import PREDICATE, STATEMENT, UNREAD, Item

# A clause of more words than this has others inside it that were not parsed.
LONG_CLAUSE = 20
# Fewer unread words than this only frame a finding.
_SOME_WORDS = 4
# Most clauses with one of these still read well.
_SLIGHT = ("no concept", "in the course")
_FINDINGS = ("symptom", "exam_finding", "condition", "event")


def strain(items: list[Item], cues: Cues) -> int:
    own = (each for each in items if not each.is_repeat and each.section not in CONCLUSIONS)
    found = (name for each in own for name, is_so in _strains(each, cues).items() if is_so)
    return sum(1 if name in _SLIGHT else 2 for name in found)


def _strains(item: Item, cues: Cues) -> dict[str, bool]:
    words = words_of(item)
    if item.kind == UNREAD:
        return {"unread": len(words.split()) >= _SOME_WORDS and not cues["narration"].search(words)}
    is_story = item.section == "hpi" and item.form in (PREDICATE, STATEMENT)
    is_others = item.relation if item.form == PREDICATE else cues["several_people"].match(words)
    return {
        "only a name": not item.form and item.value is None and item.kind in _FINDINGS,
        "long": len(words.split()) > LONG_CLAUSE,
        "narrated": is_story and bool(cues["narrates"].search(words)),
        "another actor": is_story and bool(is_others or cues["mixes_people"].search(words)),
        "no subject": is_story and item.form == STATEMENT and not (item.topic or item.relation),
        "no concept": is_story and not item.concept_id and item.kind in _FINDINGS and not item.when,
        "in the course": bool(item.phase) and item.value is None,
    }
