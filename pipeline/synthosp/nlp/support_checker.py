"""Say whether what a retelling states has grounds in its source, and if not, why."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from synthosp.nlp.amounts import numbers_in
from synthosp.nlp.parsed_text import NEAR, REACH, SURE, UNCLEAR, ParsedText, finding_of, is_own
from synthosp.nlp.reader import MentionReader
from synthosp.nlp.sides import side_names
from synthosp.schema.packs import Lab, Procedure
from synthosp.schema.provenance import Mention

# The share of a finding's wording that must be in the source.
FOUNDED = 0.5


class SupportChecker:
    def __init__(
        self, sources: Sequence[ParsedText], known: Sequence[Mention], reader: MentionReader
    ) -> None:
        self.sources, self.text = sources, "\n".join(each.text for each in sources)
        self._known, self._ontology, self._cues = known, reader.ontology, reader.cues

    def why_unfounded(self, told: Mention, parsed: ParsedText) -> str | None:
        """invented, polarity, value or side."""
        if told.value is not None:
            same = [
                m for m in self._known if m.concept_id == told.concept_id and m.value is not None
            ]
            stated = {value for each in same for value in self.values_of(each)}
            return "value" if same and told.value not in stated else None
        told = replace(told, assertion="present") if told.flag == "normal" else told
        grounds = list(self._concepts_like(told))
        is_agreed = any(
            self.agree(told, m, parsed) and m.side in (told.side, None) for m in grounds
        )
        # Where the source plainly says the reverse of this very concept, no likeness of words helps.
        is_reversed = any(
            m.concept_id == told.concept_id
            and {m.assertion, told.assertion} == {"present", "absent"}
            for m in grounds
        )
        if not is_agreed and not is_reversed:
            is_placed = any(self.agree(told, each, parsed) for each in grounds)
            grounds += (each for each in self._echoes_of(told) if each.side or not is_placed)
        sides = {each.side for each in grounds if self.agree(told, each, parsed)}
        if not sides:
            return "polarity" if grounds else "invented"
        is_swapped = told.side in ("left", "right") and sides == {"left", "right"} - {told.side}
        named = side_names(parsed.sentence_at(told.start), self._cues)
        return "side" if is_swapped and not sides <= named else None

    def values_of(self, measured: Mention) -> set[float]:
        """A value may be given in two units."""
        signed = set() if measured.value is None else {measured.value}
        return signed | {value for value, _ in numbers_in(measured.text, self._cues)}

    def agree(self, told: Mention, known: Mention, parsed: ParsedText) -> bool:
        """On whether it is there, and on whose it is. A negative test was still done."""
        entry = self._ontology.entries[known.concept_id]
        is_test = isinstance(entry, Procedure) and entry.type not in ("surgery", "procedure")
        is_open = is_test or told.assertion in UNCLEAR or known.assertion in UNCLEAR
        if not is_open and (told.assertion == "absent") != (known.assertion == "absent"):
            return False
        if is_own(told) == is_own(known) or known.subject == "other" or known.kind == "history":
            return True
        # Who is meant is often unclear where a relative is named, but never where none is.
        others = self._cues.compile(r"\b(?:@relative|@companion|family|maternal|paternal)\b")
        return bool(others.search(parsed.sentence_at(told.start) if is_own(told) else self.text))

    def _concepts_like(self, told: Mention) -> Iterator[Mention]:
        """The source's mentions that it could be a retelling of, with what they say of it."""
        ontology, concept_id = self._ontology, finding_of(told)
        for each in self._known:
            if told.flag and each.flag and each.concept_id == told.concept_id:
                yield replace(
                    each, assertion=told.assertion if each.flag == told.flag else "absent"
                )
            elif concept_id in ontology.lineage(finding_of(each)) or (
                each.assertion == "absent" and ontology.are_kin(concept_id, finding_of(each))
            ):
                yield each
            elif each.flag and concept_id in self._meanings(each):
                yield replace(each, assertion="absent")
            elif told.flag == "normal" and each.concept_id in self._meanings(told):
                yield replace(each, assertion="present" if each.assertion == "absent" else "absent")

    def _meanings(self, measured: Mention) -> tuple[str | None, ...]:
        lab = self._ontology.entries[measured.concept_id]
        return (lab.high, lab.low) if isinstance(lab, Lab) else ()

    def _echoes_of(self, told: Mention) -> Iterator[Mention]:
        """A disease or a drug must be in the source in full: its parts may only be clues to it."""
        entry = self._ontology.entries[told.concept_id]
        is_named = told.kind in ("diagnosis", "drug") and not getattr(entry, "nonspecific", False)
        least, reach = (SURE, NEAR) if is_named else (FOUNDED, 2 * REACH)
        for source in self.sources:
            for echo in source.echoes(
                told.text, finding_of(told), least, reach, needs_rarest=told.assertion == "present"
            ):
                yield echo.mention
