"""Decide which test each name in a sentence stands for, and which names form one list."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from synthosp.nlp.cues import Cues
from synthosp.nlp.specimens import BLOOD, SentenceScope, Specimens
from synthosp.schema.packs import Lab
from synthosp.terminology.ontology import Ontology

WEIGHT, BIRTH_WEIGHT = "weight", "birth_weight"
_CHEMICAL_NAME = re.compile(r"[ -]\d(?:,\d)?-[a-z]{6}", re.IGNORECASE)
Span = tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class LabName:
    start: int
    end: int
    # The labs that it may stand for, the likeliest first.
    candidates: Sequence[str]


class LabNames:
    def __init__(self, ontology: Ontology, cues: Cues, specimens: Specimens) -> None:
        self._labs, self._cues, self._specimens = ontology.of_kind(Lab), cues, specimens
        self._elsewhere = cues.compile(r"\b@elsewhere $")
        self._list_joint = cues.compile(
            r"(?: ?\([^()]*\))?(?: levels?)?(?:,|,? and| ?/)(?: @degree)* ?"
        )
        # Any name of a blood test, such as "Glu", also names that test in another specimen.
        self._in_other_specimens = {
            concept_id: [
                each
                for each in ontology.lexicon.named(lab.name.removeprefix("serum "))
                if lab.specimen == BLOOD
                and each in self._labs
                and self._labs[each].specimen != BLOOD
            ]
            for concept_id, lab in self._labs.items()
        }

    def lists(
        self, place: SentenceScope, names: Mapping[Span, Sequence[str]]
    ) -> list[list[LabName]]:
        """The names, with those of one list together: "AST and ALT"."""
        lists: list[list[LabName]] = []
        for (start, end), candidates in sorted(names.items()):
            if self._elsewhere.search(place.text, max(place.start, start - 14), start):
                continue
            # The glucose of "glucose-6-phosphate" is no test.
            if _CHEMICAL_NAME.match(place.text, end):
                continue
            if self._cues["not_a_test"].match(place.text, start):
                continue
            others = (other for each in candidates for other in self._in_other_specimens[each])
            candidates = self._specimens.ranked(place, (start, end), [*candidates, *others])
            if not candidates:
                continue
            name = LabName(
                start=start, end=end, candidates=self._at_birth(place, start, candidates)
            )
            if twin := self._in_first_specimen(place, name):
                lists.append([twin, name])
            elif lists and self._list_joint.fullmatch(place.text, lists[-1][-1].end, start):
                lists[-1].append(name)
            else:
                lists.append([name])
        return lists

    def _in_first_specimen(self, place: SentenceScope, name: LabName) -> LabName | None:
        """The serum osmolality of "serum and urine osmolality", where the name is the urine's."""
        if " and " not in place.text[max(place.start, name.start - 20) : name.start]:
            return None
        named = self._specimens.named_in(place.text, max(place.start, name.start - 30), name.end)
        if len(named) < 2:
            return None
        (specimen, start, end), (_, second_start, second_end) = named[-2:]
        if place.text[end:second_start] != " and " or second_end + 1 < name.start:
            return None
        own = name.candidates[0]
        candidates = [
            each
            for blood, others in self._in_other_specimens.items()
            if own == blood or own in others
            for each in (blood, *others)
            if self._labs[each].specimen == specimen
        ]
        return LabName(start=start, end=end, candidates=candidates) if candidates else None

    def _at_birth(self, place: SentenceScope, at: int, candidates: Sequence[str]) -> Sequence[str]:
        """A weight in a sentence about the patient's birth is the birth weight."""
        if WEIGHT not in candidates or BIRTH_WEIGHT not in self._labs:
            return candidates
        birth = self._cues["at_birth"].search(place.text, place.start, place.end)
        if not birth or self._cues["at_this_visit"].search(place.text, place.start, at):
            return candidates
        is_told_as_past = re.match(r"\w+ed\b|\w+ing\b|\w+ (?:was|of)\b", place.text[at:])
        if not is_told_as_past and (place.age or 0) > 0:
            return candidates
        return [BIRTH_WEIGHT, *candidates]
