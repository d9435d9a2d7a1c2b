"""Draw one patient's findings from a presentation."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from synthosp.cohorts.concepts import ConceptFinder, Concepts
from synthosp.cohorts.library import OF_THE_PERSON, PRONOUNS, Block, Profile, is_told
from synthosp.cohorts.lines import (
    Line,
    Phrase,
    Range,
    Span,
    Value,
    drawn_wording,
    parse_phrase,
    parse_values,
)
from synthosp.cohorts.values import Result, draw_result
from synthosp.extract.demographics import ADULT_AGE
from synthosp.nlp.amounts import DAYS_IN, YEAR
from synthosp.nlp.results import DIASTOLIC, SYSTOLIC
from synthosp.schema.packs import Lab

MISLEADING_SHARE = 0.25
# Values that are drawn together lie this close in their ranges.
_SCATTER = 0.08
_ROUNDING = 1e-6
# What a presentation leaves out of these is normal, from the age at which it is measured.
_VITALS = {"temperature": 0, "heart_rate": 0, SYSTOLIC: 3, DIASTOLIC: 3}
_VITALS |= {"respiratory_rate": 0, "oxygen_saturation": 0}
_USUAL_CELSIUS, _BEATS_A_DEGREE = 37.0, 10
_OBESE = Value("bmi", Range(30.5, 39.0, decimals=1))
_NO_CONCEPTS = Concepts(stated=(), clues=())


@dataclass(frozen=True, kw_only=True)
class Drawn:
    """One finding, or one test's value."""

    block: Block
    phrase: Phrase
    concepts: Concepts = _NO_CONCEPTS
    span: Span | None = None
    lab_id: str | None = None
    result: Result | None = None
    is_study: bool = False


@dataclass(kw_only=True)
class Sample:
    profile: Profile
    age_years: float
    sex: str
    setting: str
    onset: Span | None
    pregnant_weeks: int | None
    postpartum: Span | None
    born_at_weeks: int | None
    findings: list[Drawn] = field(default_factory=list)


def draw_person(profile: Profile, chance: random.Random) -> tuple[float, str]:
    """Age in years and sex. The middle of the range of ages is the likeliest."""
    days = chance.triangular(profile.age.low, profile.age.high)
    return snapped_age(days / YEAR), "F" if chance.random() < profile.female else "M"


def stated_age(age_years: float) -> tuple[int, str]:
    """The age as a note gives it: 5 and "week"."""
    days = age_years * YEAR
    limits = {"hour": 2, "day": 28, "week": 91, "month": 2 * YEAR}
    unit = next((each for each, limit in limits.items() if days < limit - _ROUNDING), "year")
    count = int(days / DAYS_IN[unit] + _ROUNDING)
    return max(3 if unit == "month" else 1, count), unit


def snapped_age(age_years: float) -> float:
    count, unit = stated_age(age_years)
    return count * DAYS_IN[unit] / YEAR


def draw(
    profile: Profile, age_years: float, sex: str, finder: ConceptFinder, chance: random.Random
) -> Sample:
    weeks, since, born_at = profile.pregnant_weeks, profile.postpartum, profile.born_at_weeks
    sample = Sample(
        profile=profile,
        age_years=age_years,
        sex=sex,
        setting=chance.choice(profile.settings),
        onset=None,
        pregnant_weeks=round(weeks.at(chance.random())) if weeks else None,
        postpartum=Span.of(since.at(chance.random())) if since else None,
        born_at_weeks=round(born_at.at(chance.random())) if born_at else None,
    )
    if profile.onset:
        longest = sample.postpartum.days if sample.postpartum else age_years * YEAR
        sample.onset = _span_within(profile.onset.at(chance.random()), longest)
    _Drawer(sample, finder, chance).draw_findings()
    return sample


def _span_within(days: float, longest: float) -> Span:
    span = Span.of(min(days, longest))
    return span if span.days <= longest else Span.of(longest * 0.6)


class _Drawer:
    def __init__(self, sample: Sample, finder: ConceptFinder, chance: random.Random) -> None:
        self._sample, self._finder, self._chance = sample, finder, chance
        self._ontology = finder.ontology
        side, other = chance.sample(["left", "right"], 2)
        varied = {name: chance.choice(each) for name, each in sample.profile.vary.items()}
        self._words = {"side": side, "other side": other, **PRONOUNS[sample.sex], **varied}
        self._told = [sample.setting, side, *varied.values()]

    def draw_findings(self) -> None:
        found: list[Drawn] = []
        for block in self._sample.profile.blocks:
            lines = block.lines
            if block.field == "misleading":
                fitting = list(filter(self._applies, lines))
                is_misled = fitting and self._chance.random() < MISLEADING_SHARE
                lines = (self._chance.choice(fitting),) if is_misled else ()
            study = list(self._of_line(block, block.study)) if block.study else []
            if study or not block.study:
                own = [each for line in lines for each in self._of_line(block, line)]
                found += study + own if own else []
        self._sample.findings = self._consistent([*found, *self._other_vitals(found)])

    def _other_vitals(self, found: list[Drawn]) -> Iterator[Drawn]:
        """Normal, unless they must follow a fever, obesity, or a word such as "tachypnea"."""
        block, of_pressure, age = Block("vitals", ()), self._chance.random(), self._sample.age_years
        signs = self._present([each for each in found if each.block.field == "exam"])
        given = {each.lab_id: each.result.value for each in reversed(found) if each.result}
        for lab_id in (key for key, youngest in _VITALS.items() if age >= youngest):
            lab = self._ontology.entries[lab_id]
            level = next((e for e in ("high", "low") if getattr(lab, e) in signs), "normal")
            place = of_pressure if lab_id in (SYSTOLIC, DIASTOLIC) else self._chance.random()
            drawn = self._measured(block, Value(lab_id, level), place)
            rise = _BEATS_A_DEGREE * (given.get("temperature", 0) - _USUAL_CELSIUS)
            if (lab_id, level) == ("heart_rate", "normal") and drawn and drawn.result and rise > 0:
                pulse = drawn.result.value + rise
                drawn = self._measured(block, Value(lab_id, Range(pulse, pulse)), place)
            yield from [drawn] if drawn else ()
        if (
            age >= ADULT_AGE
            and not self._sample.pregnant_weeks
            and "obesity" in self._present(found)
        ):
            yield from filter(None, [self._measured(block, _OBESE, self._chance.random())])

    def _present(self, found: list[Drawn]) -> set[str]:
        """All that the patient has, with everything that it is a kind of."""
        present = set[str]()
        for each in (e for e in found if e.block.field != "family" and not e.phrase.is_denied):
            concepts = [stated.concept_id for stated in each.concepts.stated]
            if each.lab_id and each.result and each.result.flag in ("high", "low"):
                concepts = [getattr(self._ontology.entries[each.lab_id], each.result.flag)]
            present.update(*map(self._ontology.lineage, concepts))
        return present

    def _applies(self, line: Line) -> bool:
        if not line.condition:
            return True
        return any(map(self._holds, line.condition.split(" or "))) != line.is_unless

    def _holds(self, condition: str) -> bool:
        age, sex = self._sample.age_years, self._sample.sex
        if not (person := OF_THE_PERSON.fullmatch(condition)):
            return is_told(condition, self._told)
        if person[1]:
            return (age >= int(person[2])) == (person[1] == "over")
        is_adult = age >= ADULT_AGE
        facts = {"female": sex == "F", "male": sex == "M", "adult": is_adult, "child": not is_adult}
        return facts[condition]

    def _of_line(self, block: Block, line: Line) -> Iterator[Drawn]:
        is_drawn = self._applies(line) and self._chance.random() < line.likelihood
        if not is_drawn and not line.otherwise:
            return
        place = self._chance.random()
        for part in line.parts:
            if not (wording := drawn_wording(part, self._words, self._chance)):
                continue
            values = parse_values(wording)
            if values and values[0].lab_id in self._ontology.entries:
                wanted = values if is_drawn else [Value(e.lab_id, "normal") for e in values]
                drawn = (self._measured(block, each, place) for each in wanted)
                yield from filter(None, drawn)
                self._told += [wording.split()[0]] * is_drawn
                continue
            phrase = parse_phrase(wording)
            if not is_drawn:
                phrase = Phrase(words=phrase.words, concept_id=phrase.concept_id, is_denied=True)
            self._told += [] if phrase.is_denied else [wording]
            is_study = line is block.study
            yield Drawn(
                block=block,
                phrase=phrase,
                concepts=self._finder.find(phrase, "study" if is_study else block.field),
                span=self._span(phrase),
                is_study=is_study,
            )

    def _span(self, phrase: Phrase) -> Span | None:
        if phrase.days:
            return _span_within(
                phrase.days.at(self._chance.random()), self._sample.age_years * YEAR
            )
        return self._sample.onset if phrase.timing else None

    def _measured(self, block: Block, value: Value, place: float) -> Drawn | None:
        lab, sample = self._ontology.entries[value.lab_id], self._sample
        assert isinstance(lab, Lab)
        place = min(1.0, max(0.0, place + self._chance.uniform(-_SCATTER, _SCATTER)))
        result = draw_result(lab, value.wanted, place, sample.age_years, sample.sex)
        if not result:
            return None
        return Drawn(block=block, phrase=Phrase(lab.name), lab_id=value.lab_id, result=result)

    def _consistent(self, found: list[Drawn]) -> list[Drawn]:
        """A test keeps its first value, and nothing is denied that the patient has."""
        first = {each.lab_id: each for each in reversed(found)}
        found = [each for each in found if not each.lab_id or first[each.lab_id] is each]
        has = self._present(found)
        kept = [
            each
            for each in found
            if not each.phrase.is_denied
            or each.block.field == "family"
            or has.isdisjoint(stated.concept_id for stated in each.concepts.stated[:1])
        ]
        return [
            replace(e, concepts=_main_only(e.concepts)) if e.phrase.is_denied else e for e in kept
        ]


def _main_only(concepts: Concepts) -> Concepts:
    """ "No pain in the calf" does not deny each thing that its words name."""
    return Concepts(stated=concepts.stated[:1], clues=())
