"""Tell which specimen a result is of, from its sentence or from the heading of its table."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from synthosp.nlp.cues import Cues
from synthosp.schema.packs import Lab

BLOOD = "blood"
_TAPPED = ("csf", "pleural", "ascitic", "synovial")
_USUAL_ORDER = {"body": 0, BLOOD: 1, "arterial": 2}
_PARTING = re.compile(r"[,;]|\b(?:and|with|but|who)\b")


@dataclass(frozen=True, kw_only=True)
class SentenceScope:
    """A sentence, and what is known of the sample and the patient there."""

    text: str
    start: int
    end: int
    age: float | None = None
    sex: str | None = None
    # That of the table, or of the report that the sentence goes on with.
    specimen: str | None = None
    question_id: str = ""


class Specimens:
    def __init__(self, labs: Mapping[str, Lab], cues: Cues) -> None:
        self._labs, self._cues = labs, cues
        self._names = cues.family("specimen_")
        any_specimen = "|".join(f"(?P<{name}>@specimen_{name})" for name in self._names)
        self._named = cues.compile(rf"(?<!\w)(?:{any_specimen})(?!\w)(?! @not_tested\b)")
        self._taken_from = cues.compile(r"(?: levels?| concentration| count)? @taken_from ")

    def named_in(self, text: str, start: int, end: int) -> list[tuple[str, int, int]]:
        """Each specimen that the stretch names, with its place."""
        return [
            (each.lastgroup or BLOOD, start + each.start(), start + each.end())
            for each in self._named.finditer(text[start:end])
        ]

    def ranked(
        self, place: SentenceScope, span: tuple[int, int], candidates: Sequence[str]
    ) -> list[str]:
        """The labs that a name may stand for there, the likeliest first."""
        named, is_its_own = self._of_name(place, *span)
        specimen = named or place.specimen or BLOOD
        own = [each for each in candidates if self._labs[each].specimen == specimen]
        if specimen == BLOOD and own:
            # A unit that blood cannot have may still choose these: "6 RBCs/hpf".
            others = ("arterial",) if named or place.specimen else ("arterial", "urine")
            own += [each for each in candidates if self._labs[each].specimen in others]
        own = own or [each for each in candidates if self._labs[each].specimen == "body"]
        # A table often goes from urine back to blood unannounced, but not from a tapped fluid.
        if own or specimen in _TAPPED or (is_its_own and specimen not in (BLOOD, "arterial")):
            return own
        return sorted(candidates, key=lambda each: _USUAL_ORDER.get(self._labs[each].specimen, 3))

    def _of_name(self, place: SentenceScope, start: int, end: int) -> tuple[str | None, bool]:
        """The specimen that the sentence gives a test, and whether it stands right by its name."""
        text, named = place.text, self.named_in(place.text, place.start, place.end)
        after = self._taken_from.match(text, end) if named else None
        for specimen, first, last in reversed(named):
            if (after and first == after.end()) or (first < end and last >= start - 1):
                return specimen, True
            # In "dark urine and a creatinine of 3", the urine was not tested.
            if last <= start and (
                not _PARTING.search(text, last, start)
                or self._cues["sample_tested"].search(text, first, start)
                or re.search(r"\d", text[last:start])
            ):
                return specimen, False
        return None, False


class Headings:
    """Follows the sentences of one text, and knows the specimen that is under report."""

    def __init__(self, text: str, specimens: Specimens, cues: Cues) -> None:
        self._text, self._specimens, self._cues = text, specimens, cues
        self._table: str | None = None
        self._previous: tuple[int, int] | None = None

    def enter(self, start: int, end: int) -> str | None:
        """The specimen that the next sentence takes, unless it names its own."""
        text, cues = self._text, self._cues
        previous, self._previous = self._previous, (start, end)
        gap = text[previous[1] : start] if previous else ""
        if not previous or text[previous[1] - 1] == ":" or gap.count("\n") == 1:
            return self._table
        self._table = None
        # "Synovial fluid is aspirated. The findings are:"
        if cues["its_results"].match(text, start, end):
            named = self._specimens.named_in(text, *previous)
            self._table = named[-1][0] if len({each[0] for each in named}) == 1 else None
        return self._table

    def leave(self, start: int, end: int, specimens_of_results: Sequence[str]) -> None:
        """A line with no result may be a heading. A blood test ends another specimen's table."""
        if self._text[end : end + 1] != "\n":
            return
        if specimens_of_results:
            if self._table == "urine" and BLOOD in specimens_of_results:
                self._table = None
        elif self._cues["blood_too"].search(self._text, start, end):
            self._table = None
        elif named := self._specimens.named_in(self._text, start, end):
            self._table = named[-1][0]
