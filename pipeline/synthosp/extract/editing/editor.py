"""Go through a case record sentence by sentence, and tell whether a chart can hold its story."""

from dataclasses import dataclass, replace

from synthosp.extract.editing.filing import Filer, with_antecedents
from synthosp.extract.editing.grammar import ChartGrammar
from synthosp.extract.editing.mending import Mender
from synthosp.extract.editing.strain import strain
from synthosp.extract.record.reader import RecordReader
from synthosp.extract.sections import OBJECTIVE, Segment
from synthosp.schema.items import AFTER_TREATMENT, LATER, UNREAD, Item

# What these tell after the first examination is the course. A test's result stays with the tests.
_BEDSIDE = ("hpi", "ros", "vitals", "physical_exam")
# About one case in twenty has more.
MOST_STRAIN = 5


@dataclass(frozen=True)
class Edited:
    items: list[Item]
    # Why no chart could tell the story faithfully.
    fault: str | None


class RecordEditor:
    def __init__(self, reader: RecordReader) -> None:
        ontology, self._cues = reader.ontology, reader.cues
        self._filer = Filer(ontology, reader.cues, reader.attributes.system)
        self._mender = Mender(ChartGrammar(reader.cues, reader.word_classes), ontology, reader.cues)

    def edited(self, items: list[Item], told: list[Segment]) -> Edited:
        """`told` is the vignette without its stem. Every item keeps its id and its place."""
        cues, done = self._cues, dict[str, Item]()
        has_examined = has_acted = is_treated = recovers = False
        phase = None
        for segment in told:
            own = [each for each in items if segment.start <= each.start < segment.end]
            own = self._filer.filed(self._mender.mended(own, segment), segment)
            treats = has_examined and bool(cues["treats_now"].search(segment.text))
            if has_examined and not phase:
                is_changed = (has_acted or treats) and cues["says_change"].search(segment.text)
                if (
                    is_changed
                    or segment.days_later is not None
                    or cues["passes"].search(segment.text)
                ):
                    phase = AFTER_TREATMENT if is_treated else LATER
            if treats and not cues["past_tense"].search(segment.text):
                own = list(map(_as_given, own))
            if phase:
                own = [replace(e, phase=phase) if e.section in _BEDSIDE else e for e in own]
                recovers = recovers or bool(cues["recovers"].search(segment.text))
            done |= {each.item_id: each for each in own}
            is_treated = is_treated or treats
            has_acted = has_acted or treats or (has_examined and segment.section == "plan")
            has_examined = has_examined or segment.section in OBJECTIVE
        edited = with_antecedents([done.get(each.item_id, each) for each in items], cues)
        return Edited(
            edited, "the illness passes during the visit" if recovers else self._fault(edited)
        )

    def _fault(self, items: list[Item]) -> str | None:
        told = {each.concept_id for each in items if each.kind != UNREAD}
        if any(each.is_key and each.concept_id not in told for each in items):
            return "a key finding could not be read into an item"
        if strain(items, self._cues) > MOST_STRAIN:
            return "it is told as a scene, and not as a history"
        return None


def _as_given(item: Item) -> Item:
    """A drug that is begun at the visit is none of those that the patient came with."""
    if item.kind != "medication" or not item.is_affirmed or item.status not in (None, "taken"):
        return item
    is_alone = not (item.form or item.is_repeat)
    return replace(item, status="given", section="plan" if is_alone else item.section)
