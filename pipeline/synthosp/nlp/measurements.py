"""Attach a value, or a word such as "elevated", to the name of a lab or vital sign."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from synthosp.nlp.cues import Cues
from synthosp.nlp.units import CELSIUS, FAHRENHEIT, Units, from_own_unit, to_own_unit
from synthosp.schema.packs import Lab
from synthosp.terminology.ontology import Ontology

SYSTOLIC, DIASTOLIC = "systolic_blood_pressure", "diastolic_blood_pressure"
ADULT_AGE = 40.0
_TAPPED = ("csf", "pleural", "ascitic", "synovial")
_NUMBER = r"-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+"
_STATED_RANGE = re.compile(
    rf" ?[(\[](?:(?:N|nl|normal|ref)[a-z ]*[=:,]? ?)?(?:(?P<low>{_NUMBER})%? ?(?:[-–]|to) ?"
    rf"(?P<high>{_NUMBER})|< ?(?P<under>{_NUMBER})|> ?(?P<over>{_NUMBER}))[^()\[\]]*[)\]]",
    re.IGNORECASE,
)
_CONVERSION = re.compile(r" ?\( ?\d[^()]{0,18}\)")
Limits = tuple[float | None, float | None]


@dataclass(frozen=True)
class Measurement:
    concept_id: str
    start: int
    end: int
    value: float | None = None
    unit: str | None = None
    result: str | None = None
    flag: str | None = None
    normal_range: str | None = None


@dataclass(frozen=True)
class SentenceScope:
    """A sentence, and what is known of the sample and the patient there."""

    text: str
    start: int
    end: int
    age: float | None
    sex: str | None
    specimen: str | None = None
    question_id: str = ""


def _number(written: str) -> float:
    return float(written.replace(",", ""))


def _short(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 else f"{float(f'{value:.3g}'):g}"


class MeasurementReader:
    def __init__(self, ontology: Ontology, cues: Cues) -> None:
        self._labs = ontology.of_kind(Lab)
        self._cues, self._units = cues, Units(cues.units)
        amount = (
            rf"(?P<amount>(?:[<>≤≥] ?)?(?P<value>{_NUMBER})(?:/(?P<second>\d\d\d?)(?!\d))?"
            rf"(?: ?[-–] ?\d[\d.,]*(?<![.,]))?)(?!\d|[.,]\d|\+|:\d)"
            rf"(?:[ -]?(?P<unit>{self._units.expression})(?![a-z]|/[a-z]))?"
        )
        link = r"(?:[ :=,+^-]|\([^()]{1,30}\)|\b@link\b|(?<=[a-z])2?\+){0,14}?"
        self._amount = cues.compile(amount)
        self._unit = cues.compile(rf"(?=/| per ) ?(?:{self._units.expression})")
        self._elsewhere = cues.compile(r"\b@elsewhere $")
        self._value_after = cues.compile(rf"{link}(?<![\w.]){amount}")
        self._value_before = cues.compile(rf"(?<![\w./-]){amount} (?:of )?$")
        graded = r"[1-4]\+|\+[1-4]|\+{2,4}|trace|positive|negative|none|absent|present"
        word = rf"(?P<high>@high|↑)|(?P<low>@low|↓)|(?P<normal>@normal)|(?P<graded>{graded})"
        self._word_after = cues.compile(
            rf"(?:[ :=]|\([^()]{{1,30}}\)|\b(?:is|was|are|were|@degree)\b|\n)*?(?:{word})"
            r"(?!\w| (?!(?:at|on|in|to|and|but|with|for|as)\b)[a-z])"
        )
        self._word_before = cues.compile(rf"(?<!\w)(?:{word})(?: @degree){{0,3}} $")
        self._list_joint = cues.compile(
            r"(?: ?\([^()]*\))?(?: levels?)?(?:,|,? and|/)(?: @degree)* ?"
        )
        self._specimens = cues.starting_with("specimen_")
        self._unnamed = {
            lab: cue for lab, cue in cues.starting_with("unnamed_").items() if lab in self._labs
        }

    def specimen_in(self, text: str, start: int, end: int) -> str | None:
        """The last specimen that the stretch names."""
        named = [
            (match.end(), specimen)
            for specimen, cue in self._specimens.items()
            for match in cue.finditer(text[start:end])
        ]
        return max(named)[1] if named else None

    def read(
        self, place: SentenceScope, names: dict[tuple[int, int], list[str]]
    ) -> list[Measurement]:
        """`names` gives, for each span that names a lab, the labs that it could be."""
        found: list[Measurement] = []
        bare: list[tuple[int, int, list[str]]] = []
        for (start, end), candidates in sorted(names.items()):
            taken = max((each.end for each in found), default=place.start)
            if start < taken or self._elsewhere.search(
                place.text, max(place.start, start - 14), start
            ):
                continue
            candidates = self._ranked(place, start, end, candidates)
            measured = self._numeric(place, taken, start, end, candidates) if candidates else []
            found += measured
            bare += [(start, end, candidates)] if candidates and not measured else []
        found += self._in_words(place, bare)
        if re.search(r"\d", place.text[place.start : place.end]):
            found += list(self._without_name(place, found))
        return found

    def _ranked(
        self, place: SentenceScope, start: int, end: int, candidates: list[str]
    ) -> list[str]:
        """The labs of the specimen at hand come first. A blood test is never another fluid's."""
        specimen = self.specimen_in(place.text, place.start, end) or place.specimen or "blood"
        own = [each for each in candidates if self._labs[each].specimen == specimen]
        own = own or [each for each in candidates if self._labs[each].specimen == "body"]
        is_prefixed = self.specimen_in(place.text, max(place.start, start - 8), start) == specimen
        # A table often goes from urine back to blood unannounced, but not from a tapped fluid.
        if own or specimen in _TAPPED or (is_prefixed and specimen not in ("blood", "arterial")):
            return own
        order = {"body": 0, "blood": 1, "arterial": 2}
        return sorted(candidates, key=lambda each: order.get(self._labs[each].specimen, 3))

    def _numeric(
        self, place: SentenceScope, taken: int, start: int, end: int, candidates: list[str]
    ) -> list[Measurement]:
        text = place.text
        before = self._value_before.search(text, max(taken, start - 30), start)
        if before and before["unit"] and (found := self._fit(place, before, candidates)):
            return [replace(each, end=end) for each in found]
        # "20 leukocytes/hpf" has the name inside the value.
        if before and not before["unit"] and (unit := self._unit.match(text, end)):
            joined = self._amount.fullmatch(before["amount"] + unit.group())
            found = (
                self._fit(replace(place, text=joined.string), joined, candidates) if joined else []
            )
            return [replace(each, start=before.start(), end=unit.end()) for each in found]
        # Some tables put each value on the line under its name.
        is_cell = start == place.start and end >= place.end - 1
        after = self._value_after.match(text, place.end + 1 if is_cell else end)
        if after and (is_cell or after.end() <= place.end):
            return [replace(each, start=start) for each in self._fit(place, after, candidates)]
        return []

    def _fit(
        self, place: SentenceScope, match: re.Match[str], candidates: list[str]
    ) -> list[Measurement]:
        value, unit = _number(match["value"]), self._units.ucum(match["unit"] or "")
        fitting = [
            c for c in candidates if unit and to_own_unit(self._labs[c], 1, unit) is not None
        ]
        if unit and not fitting and ("/" not in unit or unit.endswith("/d")):
            return []
        if not unit and self._cues.compile(r"[ -]?@not_a_value\b").match(place.text, match.end()):
            return []
        concept_id = (fitting or candidates)[0]
        if match["second"] and concept_id != SYSTOLIC:
            return []
        lab, end = self._labs[concept_id], match.end()
        stated = _STATED_RANGE.match(place.text, end)
        if extra := stated or _CONVERSION.match(place.text, end):
            end = extra.end()
        if not unit and (lab.vital or lab.unit == "1"):
            unit = FAHRENHEIT if lab.unit == CELSIUS and value > 60 else lab.unit
            unit = None if lab.conversions else unit
        result = self._units.printed(match["amount"], unit)
        if not match["unit"] and (unknown := re.match(r" ?[\wμ]*/[\w/^]+", place.text[end:])):
            result, unit, end = match["amount"] + unknown.group(), None, end + unknown.end()
        values = {concept_id: value}
        if match["second"] and DIASTOLIC in self._labs:
            values[DIASTOLIC] = float(match["second"])
        start = match.start("amount")
        return [
            self._flagged(Measurement(each, start, end, amount, unit, result), place, stated)
            for each, amount in values.items()
        ]

    def _flagged(
        self, found: Measurement, place: SentenceScope, stated: re.Match[str] | None
    ) -> Measurement:
        assert found.value is not None
        low, high = _stated_limits(stated) if stated else self._limits(found, place)
        if low is None and high is None:
            return found
        bound = (found.result or "")[:1]
        if high is not None and found.value > high - (1e-9 if bound == ">" else -1e-9):
            flag = None if bound == "<" else "high"
        elif low is not None and found.value < low + (1e-9 if bound == "<" else -1e-9):
            flag = None if bound == ">" else "low"
        else:
            flag = "normal"
        if low is not None and high is not None:
            printed = f"{_short(low)}{' to ' if low < 0 else '-'}{_short(high)}"
        else:
            printed = f"≤{_short(high)}" if high is not None else f"≥{_short(low or 0)}"
        return replace(found, flag=flag, normal_range=printed)

    def _limits(self, found: Measurement, place: SentenceScope) -> Limits:
        lab, age = self._labs[found.concept_id], ADULT_AGE if place.age is None else place.age
        for normal in lab.ranges:
            if normal.sex in (None, place.sex) and (
                not normal.age or normal.age[0] <= age < normal.age[1]
            ):
                break
        else:
            return None, None
        if found.unit is None:
            # Without a unit, only a value on the range's own scale can be judged.
            scale = normal.high or normal.low or 0
            is_bare = re.fullmatch(r"[\d.,]+", found.result or "")
            in_scale = is_bare and scale / 10 <= (found.value or 0) <= scale * 10
            return (normal.low, normal.high) if in_scale else (None, None)
        if to_own_unit(lab, 1, found.unit) is None:
            return None, None
        low, high = (
            None if limit is None else from_own_unit(lab, limit, found.unit)
            for limit in (normal.low, normal.high)
        )
        return low, high

    def _in_words(
        self, place: SentenceScope, bare: Sequence[tuple[int, int, list[str]]]
    ) -> list[Measurement]:
        """A word covers a whole list: "elevated AST and ALT", "C3 and C4 are low"."""
        lists: list[list[tuple[int, int, list[str]]]] = []
        for name in bare:
            if lists and self._list_joint.fullmatch(place.text, lists[-1][-1][1], name[0]):
                lists[-1].append(name)
            else:
                lists.append([name])
        found = []
        for names in lists:
            first, last = names[0][0], names[-1][1]
            is_cell = first == place.start and last >= place.end - 1
            word = self._word_after.match(place.text, last, place.end + 12 * is_cell)
            word = word or self._word_before.search(place.text, max(place.start, first - 45), first)
            if not word or not word.lastgroup:
                continue
            for start, end, candidates in names:
                flag, result = word.lastgroup, word[word.lastgroup].lower()
                if flag == "graded":
                    dipstick = [c for c in candidates if self._labs[c].specimen == "urine"]
                    if not dipstick:
                        continue
                    is_clear = result in ("negative", "none", "absent", "trace")
                    candidates, flag = dipstick, "normal" if is_clear else "high"
                start = min(start, word.start()) if start == first else start
                end = max(end, word.end()) if end == last else end
                found.append(Measurement(candidates[0], start, end, result=result, flag=flag))
        return found

    def _without_name(
        self, place: SentenceScope, found: Sequence[Measurement]
    ) -> Iterator[Measurement]:
        taken = [(each.start, each.end) for each in found]
        for concept_id, cue in self._unnamed.items():
            for shape in cue.finditer(place.text, place.start, place.end):
                is_free = not any(
                    start < shape.end() and shape.start() < end for start, end in taken
                )
                is_free = is_free and not self._elsewhere.search(
                    place.text, place.start, shape.start()
                )
                if is_free and (match := self._amount.match(place.text, shape.start())):
                    for each in self._fit(place, match, [concept_id]):
                        taken.append((each.start, each.end))
                        yield each


def _stated_limits(stated: re.Match[str]) -> Limits:
    low, high = stated["low"] or stated["over"], stated["high"] or stated["under"]
    return _number(low) if low else None, _number(high) if high else None
