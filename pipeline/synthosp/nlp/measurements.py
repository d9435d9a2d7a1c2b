"""Attach a value, or a word such as "elevated", to the name of a lab or vital sign."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from synthosp.nlp.cues import Cues
from synthosp.nlp.lab_names import LabName, LabNames, Span
from synthosp.nlp.quantities import Quantity, QuantityReader
from synthosp.nlp.results import Measurement, ResultMaker
from synthosp.nlp.specimens import BLOOD, SentenceScope, Specimens
from synthosp.nlp.units import PERCENTILE, Units
from synthosp.schema.packs import Lab
from synthosp.terminology.ontology import Ontology

_DIGIT = re.compile(r"\d")
_NEXT_CELL = 16


class MeasurementReader:
    def __init__(self, ontology: Ontology, cues: Cues) -> None:
        self._ontology, self._labs = ontology, ontology.of_kind(Lab)
        self._cues, self._units = cues, Units(cues.units)
        self.specimens = Specimens(self._labs, cues)
        self._names = LabNames(ontology, cues, self.specimens)
        self._quantities = QuantityReader(cues, self._units)
        self._unnamed = {
            lab: cue for lab, cue in cues.starting_with("unnamed_").items() if lab in self._labs
        }
        self._shown_by: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for concept_id, lab in self._labs.items():
            self._shown_by[lab.high or ""].append((concept_id, "high"))
            self._shown_by[lab.low or ""].append((concept_id, "low"))
        self._compile_links(cues, rf"(?<![\w.]){self._quantities.expression}")
        self._compile_words(cues)

    def _compile_links(self, cues: Cues, quantity: str) -> None:
        """What may stand between a name and its value."""
        aside, earlier = r"\([^()]{1,30}\)", r"from \d\S*(?: \S+){0,2}? to"
        link = (
            rf"(?:[ :=,+^)⁺⁻²-]|%(?=[ :])|{aside}|\b(?:{earlier}|@link)\b|(?<=[a-z])2?\+){{0,18}}?"
        )
        self._value_after = cues.compile(link + quantity)
        self._value_in_brackets = cues.compile(rf"{link}\( ?{quantity}(?= ?[),;])")
        # Other words may stand between only if the unit shows that the value is the test's.
        word = r"(?!(?:and|but|with|which|who|@changed|@elsewhere_after)\b)[a-z][\w'-]*"
        self._value_later = cues.compile(
            rf"(?: {aside})?(?: {word}){{1,7}}? @link_verb(?: @link){{0,3}}? {quantity}"
        )
        self._value_of_finding = cues.compile(
            rf"(?:(?P<joint> ?\(| (?:of|at|to|up to) )|[:,]? ){quantity}"
        )
        self._value_before = cues.compile(
            rf"(?<![/-]){quantity}(?: \([^()]*\))? (?:(?P<joint>of|in|for) )?(?:(?:both|his|her) )?$"
        )
        self._unit = cues.compile(rf"(?=/| per ) ?(?:{self._units.expression})")
        self._next_value = cues.compile(r" ?/ ?|,? and |, ")
        self._elsewhere = cues.compile(r"\b@elsewhere \(?$")
        self._change_before = cues.compile(r"\b@changed (?:(?:of|about|around|nearly|an?) )*$")
        self._no_result = cues.compile(r" (?:@changed|@elsewhere_after)\b")

    def _compile_words(self, cues: Cues) -> None:
        graded = r"[1-4]\+|\+[1-4]|\+{2,4}|trace|positive|negative|none|absent|present"
        word = rf"(?P<high>@high|↑)|(?P<low>@low|↓)|(?P<normal>@normal)|(?P<graded>{graded})"
        self._word_after = cues.compile(
            rf"(?:[ :=)]|\([^()]{{1,30}}\)|\b(?:is|was|are|were|returns?|remains?|@degree)\b|\n)*?(?:{word})"
            r"(?!\w| (?!(?:at|on|in|to|and|but|with|for|as)\b)[a-z])"
        )
        self._word_before = cues.compile(rf"(?<!\w)(?:{word})(?: @degree){{0,3}} $")

    def read(
        self,
        place: SentenceScope,
        names: Mapping[Span, Sequence[str]],
        findings: Mapping[Span, str],
    ) -> list[Measurement]:
        """`names` has the labs that each name could be, and `findings` the other concepts."""
        maker = ResultMaker(self._labs, self._units, place.age, place.sex)
        found: list[Measurement] = []
        for names_in_list in self._names.lists(place, names):
            found += self._of_list(place, maker, names_in_list, found)
        if _DIGIT.search(place.text, place.start, place.end):
            found += list(self._of_findings(place, maker, findings, found))
            found += list(self._without_name(place, maker, found))
        return found

    def _of_list(
        self,
        place: SentenceScope,
        maker: ResultMaker,
        names: list[LabName],
        earlier: Sequence[Measurement],
    ) -> list[Measurement]:
        taken = max((each.end for each in earlier), default=place.start)
        names = [each for each in names if each.start >= taken]
        if not names:
            return []
        # A table's value may stand on the next line.
        if not _DIGIT.search(place.text, taken, place.end + _NEXT_CELL):
            return self._in_words(place, names)
        if len(names) > 1 and (paired := self._paired(place, maker, names)) is not None:
            return paired
        found: list[Measurement] = []
        bare = []
        for name in names:
            if name.start < taken:
                continue
            measured = self._before(place, maker, name, taken) or self._after(place, maker, name)
            found += measured
            bare += [] if measured else [name]
            taken = max((each.end for each in measured), default=taken)
        # "The 10th percentile for height and weight" is of both.
        if len(found) == 1 and found[0].unit == PERCENTILE:
            return found + list(self._sharing(place, maker, found[0], bare))
        return found + self._in_words(place, bare)

    def _sharing(
        self, place: SentenceScope, maker: ResultMaker, shared: Measurement, names: list[LabName]
    ) -> Iterator[Measurement]:
        written = self._cues.compile(self._quantities.expression).search(place.text, shared.start)
        if quantity := written and self._quantities.of(written):
            for name in names:
                yield from _over(name, maker.results(quantity, name.candidates))

    def _paired(
        self, place: SentenceScope, maker: ResultMaker, names: list[LabName]
    ) -> list[Measurement] | None:
        """As many values as names, in their order: "BUN/creatinine 48/2.1". Else None."""
        text = place.text
        first = self._value_after.match(text, names[-1].end, place.end)
        if not first:
            return None
        is_slashed = text[names[-2].end : names[-1].start].strip() == "/"
        values: list[Quantity] = []
        at = first.start("sign" if first["sign"] else "value")
        while quantity := self._quantities.at(text, at, stops_at_slash=is_slashed):
            values.append(quantity)
            if not (joint := self._next_value.match(text, quantity.end, place.end)):
                break
            at = joint.end()
        if len(values) != len(names):
            # One number after "BUN/creatinine" is neither's.
            return [] if is_slashed else None
        found = []
        for name, quantity in zip(names, values, strict=True):
            shared = replace(quantity, unit=quantity.unit or values[-1].unit)
            fits = maker.fitting(shared, name.candidates)
            found += _over(name, maker.results(shared if fits else quantity, name.candidates))
        return found

    def _before(
        self, place: SentenceScope, maker: ResultMaker, name: LabName, taken: int
    ) -> list[Measurement]:
        text = place.text
        first = max(taken, name.start - 50)
        if not _DIGIT.search(text, first, name.start):
            return []
        match = self._value_before.search(text, first, name.start)
        if not match or self._is_change(place, match.start(), name.end):
            return []
        if not match["unit"] and (unit := self._unit.match(text, name.end)):
            # "20 leukocytes/hpf" has the name inside the value.
            quantity = self._quantities.at(match.group().rstrip() + unit.group(), 0)
            quantity = quantity and replace(quantity, start=match.start(), end=unit.end())
        else:
            quantity = self._quantities.of(match)
        if not quantity or not maker.fitting(quantity, name.candidates):
            return []
        is_of_body = self._labs[name.candidates[0]].specimen == "body"
        if (match["joint"] or "of") != "of" and not is_of_body:
            return []
        return _over(name, maker.results(quantity, name.candidates))

    def _is_change(self, place: SentenceScope, start: int, end: int) -> bool:
        """As in "lost 5 kg of weight" and "a 5-kg weight loss"."""
        return bool(
            self._change_before.search(place.text, max(place.start, start - 30), start)
            or self._no_result.match(place.text, end)
        )

    def _after(self, place: SentenceScope, maker: ResultMaker, name: LabName) -> list[Measurement]:
        text = place.text
        # Some tables put each value on the line under its name.
        is_cell = name.start == place.start and name.end >= place.end - 1
        if is_cell:
            match = self._value_after.match(text, place.end + 1)
        else:
            match = self._value_after.match(text, name.end, place.end)
        if quantity := match and self._quantities.of(match):
            return _over(name, maker.results(quantity, name.candidates))
        for pattern in (self._value_in_brackets, self._value_later):
            match = pattern.match(text, name.end, place.end)
            quantity = match and self._quantities.of(match)
            if quantity and maker.fitting(quantity, name.candidates):
                return _over(
                    name, maker.results(_closed(quantity, name.end, text), name.candidates)
                )
        return []

    def _of_findings(
        self,
        place: SentenceScope,
        maker: ResultMaker,
        findings: Mapping[Span, str],
        found: Sequence[Measurement],
    ) -> Iterator[Measurement]:
        """A value after the name of its abnormality: "hyponatremia (124 mmol/L)"."""
        for (start, end), concept_id in findings.items():
            lineage = self._ontology.lineage(concept_id)
            shown = dict(pair for each in lineage for pair in self._shown_by.get(each, ()))
            match = self._value_of_finding.match(place.text, end, place.end) if shown else None
            quantity = match and self._quantities.of(match)
            if not match or not quantity or _overlaps((quantity.start, quantity.end), found):
                continue
            fitting = maker.fitting(quantity, list(shown))
            if match["joint"] and not quantity.unit and not quantity.unknown_unit:
                fitting = [each for each in shown if self._labs[each].possible]
            # Of the tests that can show it, the one named for a plain blood sample is first.
            fitting.sort(key=lambda each: (not self._labs[each].vital, len(self._labs[each].name)))
            if quantity.second:
                fitting.sort(key=lambda each: not each.startswith("systolic"))
            results = maker.results(_closed(quantity, end, place.text), fitting)
            if any(each.flag == shown.get(each.concept_id, "") for each in results):
                yield from (replace(each, start=start) for each in results)

    def _in_words(self, place: SentenceScope, names: Sequence[LabName]) -> list[Measurement]:
        """A word covers a whole list: "elevated AST and ALT", "C3 and C4 are low"."""
        if not names:
            return []
        first, last = names[0].start, names[-1].end
        is_cell = first == place.start and last >= place.end - 1
        word = self._word_after.match(place.text, last, place.end + _NEXT_CELL * is_cell)
        word = word or self._word_before.search(place.text, max(place.start, first - 45), first)
        if not word or not word.lastgroup:
            return []
        found = []
        for name in names:
            flag, result = word.lastgroup, word[word.lastgroup].lower()
            candidates = [each for each in name.candidates if self._labs[each].unit != PERCENTILE]
            if flag == "graded":
                candidates = [c for c in candidates[:1] if self._labs[c].specimen == "urine"]
                flag = "normal" if result in ("negative", "none", "absent", "trace") else "high"
            if self._cues["many_cells"].fullmatch(result):
                candidates = [c for c in candidates[:1] if self._labs[c].specimen != BLOOD]
            if candidates:
                found.append(
                    Measurement(
                        concept_id=candidates[0],
                        start=min(name.start, word.start()) if name.start == first else name.start,
                        end=max(name.end, word.end()) if name.end == last else name.end,
                        result=result,
                        flag=flag,
                    )
                )
        return found

    def _without_name(
        self, place: SentenceScope, maker: ResultMaker, found: Sequence[Measurement]
    ) -> Iterator[Measurement]:
        taken = list(found)
        for concept_id, cue in self._unnamed.items():
            for shape in cue.finditer(place.text, place.start, place.end):
                quantity = self._quantities.at(place.text, shape.start())
                if not quantity or _overlaps(shape.span(), taken):
                    continue
                if self._elsewhere.search(place.text, place.start, shape.start()):
                    continue
                if not self._is_change(place, quantity.start, quantity.end):
                    results = maker.results(quantity, [concept_id])
                    taken += results
                    yield from results


def _over(name: LabName, results: Sequence[Measurement]) -> list[Measurement]:
    """The results, each with a span from its name to its value."""
    return [
        replace(each, start=min(name.start, each.start), end=max(name.end, each.end))
        for each in results
    ]


def _closed(quantity: Quantity, name_end: int, text: str) -> Quantity:
    """With the bracket that closes it, if it stands in brackets."""
    is_bracketed = "(" in text[name_end : quantity.start] and text.startswith(")", quantity.end)
    return replace(quantity, end=quantity.end + is_bracketed)


def _overlaps(span: Span, found: Sequence[Measurement]) -> bool:
    return any(each.start < span[1] and span[0] < each.end for each in found)
