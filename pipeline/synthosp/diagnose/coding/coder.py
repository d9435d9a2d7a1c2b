"""Work out a case's whole code from its diagnosis and the details that it gives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from synthosp.diagnose.candidates import Candidate
from synthosp.diagnose.coding.details import DetailReader, Details
from synthosp.diagnose.coding.names import DiagnosisNames
from synthosp.diagnose.coding.rules import CodingRules, Rule
from synthosp.diagnose.coding.titles import plain_title, stem_of
from synthosp.diagnose.coding.walk import Walker
from synthosp.extract.evidence import Evidence
from synthosp.extract.sections import Segment
from synthosp.schema.items import Item
from synthosp.schema.provenance import Case, Question
from synthosp.support.titles import as_title
from synthosp.terminology.icd10cm import code_for
from synthosp.terminology.words import word_keys

NEWBORN_YEARS = 29 / 365.25
# The words of a poisoning's title for each intent.
_INTENTS = {
    "self_harm": "intentional self-harm",
    "assault": "assault",
    "adverse_effect": "adverse effect",
}


@dataclass
class _Coding:
    code: str
    name: str
    additions: list[str] = field(default_factory=list)
    also: list[str] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    # Every code that it has been, so that rules cannot go round in a circle.
    visited: list[str] = field(default_factory=list)

    def move(self, code: str, why: str, name: str | None = None) -> None:
        self.visited.append(self.code)
        self.reasons.append(f"{code}: {why}")
        self.code = code
        if name:
            self.name, self.additions = as_title(name), []

    @property
    def full_name(self) -> str:
        name = self.name
        for addition in self.additions:
            if not set(word_keys(addition)) <= set(word_keys(name)):
                name += f"{'' if addition.startswith(('with ', 'due ', 'in ')) else ','} {addition}"
        return name


class Coder:
    def __init__(self, names: DiagnosisNames, rules: CodingRules) -> None:
        self._names, self._ontology = names, names.ontology
        self._rules, self._tabular = rules, rules.tabular
        self._reader, self._walker = DetailReader(self._ontology, rules), Walker(rules)

    def coded(
        self,
        case: Case,
        *,
        question: Question,
        segments: list[Segment],
        items: Sequence[Item],
        evidence: Evidence,
        chosen: Candidate,
        given: str | None,
    ) -> Case:
        """The case with its own code. `given` is the diagnosis of its source or of an override."""
        entry = self._ontology.diagnoses[chosen.concept_id]
        coding = _Coding(code=entry.icd10cm, name=entry.title)
        coding.reasons.append(f"{coding.code}: the code of {entry.name}")
        wording = given or (question.answer if case.basis == "answer" else None)
        named = self._names.look_up(wording) if wording else None
        if named and named.code and named.is_code_given:
            name = entry.title if named.code == entry.icd10cm else self._plain(named.code)
            also = entry.also if named.code == entry.icd10cm else ()
            reason = f"{named.code}: given as a code"
            return replace(
                case, diagnosis=name, icd10cm=named.code, also_icd10cm=also, coding_reason=reason
            )
        if named and named.code and self._is_narrower(named.code, entry.icd10cm):
            name = named.name or self._plain(named.code)
            why = f"ICD-10-CM has it for '{wording}'"
            coding.move(named.code, why, None if name.startswith("Other") else name)
        elif named and named.name and named.concept_id == chosen.concept_id:
            coding.name = as_title(named.name)
        details = Details(
            self._reader,
            question=question,
            segments=segments,
            items=items,
            evidence=evidence,
            chosen=chosen,
            given_name=given,
        )
        self._refine(coding, details, self._ontology.lineage(chosen.concept_id))
        self._add_intent(coding, details)
        self._change_chapter(coding, details)
        return replace(
            case,
            diagnosis=coding.full_name,
            icd10cm=coding.code,
            also_icd10cm=self._other_codes(coding, entry.icd10cm, entry.also),
            coding_reason="; ".join(coding.reasons),
        )

    def _plain(self, code: str) -> str:
        return plain_title(self._tabular.codes[stem_of(self._tabular, code)].title)

    def _is_narrower(self, code: str, default: str) -> bool:
        is_unspecified = self._names.is_unspecified
        return code[:3] == default[:3] and is_unspecified(default) and not is_unspecified(code)

    def _refine(self, coding: _Coding, details: Details, concepts: Sequence[str] = ()) -> None:
        """Apply the rules, then the tabular's own structure, until neither has more to add."""
        while self._apply_rule(coding, details, concepts) or self._walk(coding, details):
            pass

    def _rules_for(self, coding: _Coding, concepts: Sequence[str]) -> Iterator[tuple[str, Rule]]:
        # A diagnosis's own rules start from its own code; those of a code apply whenever it is reached.
        keys = [*([] if coding.visited else concepts[:1])]
        keys += [coding.code[:length] for length in range(len(coding.code), 2, -1)]
        for key in keys:
            for code, rules in self._rules.rules.get(key, {}).items():
                if code not in (coding.code, *coding.visited):
                    yield from ((code, rule) for rule in rules)

    def _apply_rule(self, coding: _Coding, details: Details, concepts: Sequence[str]) -> bool:
        for code, rule in self._rules_for(coding, concepts):
            if (why := _why_fits(rule, details)) is not None:
                title = self._plain(code)
                name = rule.name or (None if title.startswith("Other") else title)
                coding.move(code, why, coding.name + name[1:] if name and name[0] == "+" else name)
                coding.also += rule.also
                return True
        return False

    def _walk(self, coding: _Coding, details: Details) -> bool:
        step = self._walker.step(coding.code, details)
        if step is None or step.code in coding.visited:
            return False
        coding.move(step.code, ", ".join(step.reasons), step.name)
        coding.additions += step.additions
        return True

    def _add_intent(self, coding: _Coding, details: Details) -> None:
        """The guidelines code a poisoning as accidental unless the record gives another intent."""
        stem = self._tabular.codes[stem_of(self._tabular, coding.code)]
        if "accidental (unintentional)" not in stem.title or not stem.parent:
            return
        for intent, quote in self._intents(details):
            for code in self._tabular.billable_under(stem.parent):
                title = self._tabular.codes[code].title.lower()
                if _INTENTS[intent] in title and code[-1] == coding.code[-1]:
                    coding.move(code, f"{_INTENTS[intent]}, from '{quote}'")
                    coding.additions.append(_INTENTS[intent])
                    return

    def _intents(self, details: Details) -> Iterator[tuple[str, str]]:
        cues = self._rules.vocabulary.cues
        events = [each for each in details.items if each.event and each.time == "current"]
        for event in events:
            if (intent := "self_harm" if event.event == "self_harm" else event.intent) in _INTENTS:
                yield str(intent), event.phrase
        if quote := details.quote(cues["self_harm"]):
            yield "self_harm", quote
        is_misused = (
            any(each.event == "overdose" for each in events)
            or not details.own_name.isdisjoint(("overdose", "poisoning"))
            or details.quote(cues["misuse"], with_past=True)
        )
        if not is_misused and (quote := details.quote(cues["proper_use"], with_past=True)):
            yield "adverse_effect", quote

    def _change_chapter(self, coding: _Coding, details: Details) -> None:
        """Chapters 15 and 16 come before the others for a pregnant woman and for a newborn."""
        chapters, code = self._rules.chapters, None
        if details.age is not None and details.age < NEWBORN_YEARS:
            code, addition = code_for(coding.code, chapters.newborn), "in a newborn"
        elif details.is_postpartum:
            code, addition = code_for(coding.code, chapters.puerperium), "in the puerperium"
        elif details.is_pregnant:
            code, addition = code_for(coding.code, chapters.pregnancy), "in pregnancy"
            if not code and (beside := code_for(coding.code, chapters.beside_pregnancy)):
                step = self._walker.step(beside, details)
                coding.also.append(step.code if step else beside)
        if code:
            coding.move(code, addition)
            coding.additions.insert(0, addition)
            self._refine(coding, details)

    def _other_codes(self, coding: _Coding, default: str, also: Sequence[str]) -> tuple[str, ...]:
        """The last code in each category that it left stays allowed, unless Excludes1 bars it."""
        left = {code[:3]: code for code in coding.visited if code[:3] != coding.code[:3]}
        kept = [code for code in also if coding.code == default or code[:3] != coding.code[:3]]
        kept += [c for c in left.values() if not self._tabular.exclude_each_other(c, coding.code)]
        return tuple(code for code in dict.fromkeys([*coding.also, *kept]) if code != coding.code)


def _why_fits(rule: Rule, details: Details) -> str | None:
    """The details that meet the rule's conditions, in words; None if one is not met."""
    found: list[str | None] = []
    if rule.when or rule.over or rule.under:
        found.append(details.quote(rule.when) or details.result_beyond(rule.over, rule.under))
    found += [details.quote(rule.plus)] if rule.plus else []
    found += [details.quote(rule.history, with_past=True)] if rule.history else []
    found += [details.denial(rule.denied)] if rule.denied else []
    if None in found or details.quote(rule.unless, with_past=True):
        return None
    reasons = [f"from '{quote}'" for quote in found]
    limits = {
        "age": (rule.age, details.age),
        "duration": (rule.days, details.days),
        "weeks of gestation": (rule.weeks, details.weeks),
    }
    for what, (limit, value) in limits.items():
        if limit and (value is None or not limit[0] <= value < limit[1]):
            return None
        reasons += [f"from the {what}"] if limit else []
    if rule.sex not in (None, details.sex):
        return None
    reasons += ["from the sex"] if rule.sex else []
    return " and ".join(reasons) or "the case gives no other cause"
