"""Derive claims from a case record: what any other visit of the same patient must agree with."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, starmap

from synthosp.extract.actions import failures, gives_unnamed_drug, named_by_answer, plain_action
from synthosp.extract.evidence import Evidence
from synthosp.extract.pregnancy import pregnancy_quantities
from synthosp.extract.record.kinds import CHILDHOOD_YEARS
from synthosp.extract.sections import BACKGROUND, RESULTS, STEM, Segment
from synthosp.extract.time_spans import NEWLY_DAYS, long_standing_days
from synthosp.extract.traits import Trait, trait_node
from synthosp.nlp.amounts import YEAR
from synthosp.nlp.cues import Cues
from synthosp.nlp.screening import ScreenedPattern
from synthosp.nlp.units import to_own_unit
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.items import Item
from synthosp.schema.packs import Diagnosis, Drug, Entry, Lab, Procedure
from synthosp.schema.provenance import Claim
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import split_words

_BODY_SIZES = ("height", "weight", "bmi")
DEATH, HEALTHY = "death", "good_general_health"
_COMPLAINTS = ("symptom", "exam_finding", "result")
_HISTORY = ("condition", "procedure", "medication", "social_history")
_OF_STATUS = {"taken": "takes", "given": "receives", "done": "had_procedure"}
# A time span more characters than this past a trait's words dates something else.
_TRAIT_REACH = 90


@dataclass(frozen=True)
class ClaimReader:
    ontology: Ontology
    cues: Cues
    traits: dict[str, Trait]

    def read(
        self,
        question_id: str,
        items: list[Item],
        segments: list[Segment],
        evidence: Evidence,
    ) -> list[Claim]:
        """One claim for each relation and target: the best dated, else the first."""
        age = evidence.patient.age_years or 0.0
        told = [each for each in segments if each.section != STEM]
        stem = " ".join(each.text for each in segments if each.section == STEM)
        own = [each for each in items if each.subject == "patient"]
        found = [
            *(
                _of_item(each, "dies", DEATH)
                for each in own
                if each.is_affirmed and each.event == DEATH
            ),
            *self._history(self._with_dates(told, own), age),
            *self._lookback(told, own),
            *self._loose_date(told, items),
            *self._never_before(told, own),
            *self._traits(told, age),
            *self._denials(own),
            *self._organs(told),
            *self._body(own),
            *starmap(
                _quantity,
                pregnancy_quantities(told, own, evidence, self.ontology, self.cues).items(),
            ),
            *self._management(told, stem, evidence),
            *self._unnamed_drug(segments, evidence),
            *failures(told, own, self.cues),
        ]
        claims: dict[tuple[str, str], Claim] = {}
        guess = long_standing_days(age)
        for claim in sorted(found, key=lambda e: (e.days_ago is None, e.days_ago == guess)):
            claims.setdefault(
                (claim.relation, claim.target), replace(claim, question_id=question_id)
            )
        return list(claims.values())

    def _with_dates(self, told: list[Segment], items: list[Item]) -> list[Item]:
        """Date "recently started" drugs, and a disease by a later "it was diagnosed 5 years ago"."""
        days: dict[str, float] = {}
        diseases = [each for each in items if each.concept_id in self.ontology.diagnoses]
        for segment in (each for each in told if each.section != "family_history"):
            own = [each for each in items if segment.start <= each.start < segment.end]
            if self.cues["newly_begun"].search(segment.text):
                days |= {each.item_id: NEWLY_DAYS for each in own if each.status == "taken"}
            before = [e for e in diseases if e.start < segment.start and e.time == "past"]
            is_unnamed = "diagnosed" in segment.text and not any(each in diseases for each in own)
            if is_unnamed and before and segment.time_spans:
                days[before[-1].item_id] = segment.time_spans[0].days
        return [
            replace(e, days_ago=days[e.item_id]) if e.item_id in days and e.days_ago is None else e
            for e in items
        ]

    def _loose_date(self, told: list[Segment], items: list[Item]) -> Iterator[Claim]:
        """The oldest date in the patient's history that no item holds. No note can know of it."""
        held = {each.days_ago for each in items}
        days = [
            span.days
            for each in told
            if each.section in ("hpi", "pmh", "psh", "medications")
            for span in each.time_spans
            if span.days not in held
        ]
        if days:
            yield _quantity("loose_date_days", max(days))

    def _history(self, items: list[Item], age: float) -> Iterator[Claim]:
        for item in (each for each in items if each.assertion != "possible"):
            entry = self.ontology.entries.get(item.concept_id or "")
            is_obstetric = getattr(entry, "pregnancy", None) or item.kind == "birth_history"
            is_obstetric = is_obstetric or (isinstance(entry, Procedure) and entry.sex == "F")
            # What a child's story tells of a pregnancy or a delivery is the mother's.
            is_mothers = is_obstetric and age < CHILDHOOD_YEARS
            if (
                item.concept_id
                and entry
                and not is_mothers
                and (relation := _relation(item, entry))
            ):
                yield _of_item(item, relation, item.concept_id)

    def _never_before(self, told: list[Segment], items: list[Item]) -> Iterator[Claim]:
        """Symptoms that no earlier visit may have had: denied for good, or said to be new."""
        story = [each for each in told if each.section in ("hpi", "pmh")]
        symptoms = [each for each in items if each.kind == "symptom"]
        denied = [
            item
            for each in story
            if (never := self.cues["never_had"].search(each.text))
            for item in symptoms
            if item.assertion == "absent" and each.start + never.end() <= item.start < each.end
        ]
        if any(self.cues["never_before"].search(each.text) for each in story):
            complaints = (each for each in symptoms if each.start < told[0].end)
            denied += [each for each in complaints if each.is_affirmed and each.time == "current"]
        yield from (_of_item(e, "denies", e.concept_id) for e in denied if e.concept_id)

    def _lookback(self, told: list[Segment], items: list[Item]) -> Iterator[Claim]:
        """How far back the story of this illness reaches: no other visit may fall inside it."""
        longest = 0.0
        for segment in (each for each in told if each.section not in ("family_history", "plan")):
            own = [each for each in items if segment.start <= each.start < segment.end]
            complaints = [each for each in own if each.kind in _COMPLAINTS and each.is_affirmed]
            is_story = segment.section not in BACKGROUND or any(e.concept_id for e in complaints)
            if is_story or self.cues["earlier_care"].search(segment.text):
                of_history = {each.days_ago for each in own if each.kind in _HISTORY}
                of_history -= {each.days_ago for each in complaints}
                days = (each.days for each in segment.time_spans)
                longest = max([longest, *(d for d in days if d < YEAR or d not in of_history)])
        yield _quantity("lookback_days", longest)

    @cached_property
    def _trait_patterns(self) -> dict[str, list[tuple[str, ScreenedPattern]]]:
        return {
            name: [
                (value, ScreenedPattern(self.cues.expand(rf"\b(?:{each})(?!\w)")))
                for value, each in trait.values.items()
            ]
            for name, trait in self.traits.items()
        }

    def _traits(self, told: list[Segment], age: float) -> Iterator[Claim]:
        scopes = {
            "any": list(range(len(told))),
            "opening": [0],
            "family": [
                i for i, each in enumerate(told) if self.cues["family_subject"].search(each.text)
            ],
            "patient": [i for i, each in enumerate(told) if each.section != "family_history"],
        }
        # An infant's vignette tells its mother's habits and menses.
        if age < CHILDHOOD_YEARS:
            scopes["patient"] = [
                i
                for i in scopes["patient"]
                if not self.cues["maternal"].search(told[i].text)
                and not self.cues["relative"].search(told[i].text, 0, 25)
            ]
        # One search of the joined sentences is much faster than one search of each.
        joined = {
            scope: "\n".join(told[i].text for i in indexes) for scope, indexes in scopes.items()
        }
        offsets = {
            scope: list(accumulate((len(told[i].text) + 1 for i in indexes), initial=0))
            for scope, indexes in scopes.items()
        }
        for name, trait in self.traits.items():
            for value, pattern in self._trait_patterns[name]:
                if match := pattern.search(joined[trait.scope]):
                    place = bisect_right(offsets[trait.scope], match.start()) - 1
                    index = scopes[trait.scope][place]
                    at = told[index].start + match.end() - offsets[trait.scope][place]
                    lengths = [
                        span.days
                        for span in told[index].time_spans
                        if span.days >= YEAR / 2 and span.start - at < _TRAIT_REACH
                    ]
                    days_ago = None
                    if trait.dated and lengths and value not in ("never", "none"):
                        days_ago = min(lengths) if "ago" in told[index].text else max(lengths)
                    elif value in trait.since_age and age >= trait.since_age[value]:
                        days_ago = (age - trait.since_age[value]) * YEAR
                    yield Claim("", "states", trait_node(name, value), days_ago=days_ago)
                    break

    def _denials(self, items: list[Item]) -> Iterator[Claim]:
        """Blanket statements, which a note leaves out if another visit makes them untrue."""
        for item in items:
            is_none = item.assertion == "absent" and not item.concept_id
            if item.concept_id == HEALTHY or (is_none and item.kind == "condition"):
                yield _of_item(item, "says", "denial:healthy")
            elif is_none and item.kind == "medication":
                yield _of_item(item, "says", "denial:no_medications")

    def _organs(self, told: list[Segment]) -> Iterator[Claim]:
        own = " ".join(each.text for each in told if each.section not in ("family_history", "psh"))
        for organ, cue in self.cues.starting_with("organ_").items():
            if cue.search(own):
                yield Claim("", "needs_organ", f"organ:{organ}")

    def _body(self, items: list[Item]) -> Iterator[Claim]:
        now = [i for i in items if i.value and i.is_affirmed and i.time == "current"]
        for item in reversed(now):
            lab = self.ontology.entries.get(item.concept_id or "")
            is_size = item.concept_id in _BODY_SIZES
            if (
                is_size
                and isinstance(lab, Lab)
                and (size := to_own_unit(lab, item.value or 0, item.unit or ""))
            ):
                yield _quantity(str(item.concept_id), size)
        first = {each.concept_id: each.value for each in reversed(now)}
        pulse, pressure = first.get("heart_rate"), first.get("systolic_blood_pressure")
        if pulse and pressure and pulse > pressure:
            yield _quantity("shock_index", round(pulse / pressure, 2))

    def _unnamed_drug(self, segments: list[Segment], evidence: Evidence) -> Iterator[Claim]:
        if gives_unnamed_drug(segments, self.cues):
            for each in named_by_answer(segments, evidence, self.ontology, self.cues):
                yield Claim("", "managed_with", each)

    def _management(self, told: list[Segment], stem: str, evidence: Evidence) -> Iterator[Claim]:
        """Where the question asks what to do next, its answer is the plan."""
        if told and self.cues["decides_to_wait"].search(told[-1].text):
            yield Claim("", "managed_with", "plan:conservative")
        answer = " ".join(evidence.answer_words)
        cues, entries = self.cues, self.ontology.entries
        asks_care = evidence.asks == "management" or cues["asks_care"].search(stem)
        if not asks_care or evidence.asks == "diagnosis" or cues["asks_what_not"].search(stem):
            return
        in_answer = [each for each in evidence.in_answer if each not in evidence.hinted_in_answer]
        chosen = [each for each in in_answer if isinstance(entries[each], Drug | Procedure | Lab)]
        is_treated = any(isinstance(entries[each], Drug) for each in chosen)
        if withheld := cues["withholds"].search(answer):
            # "Ceftriaxone and stop warfarin", or "stop warfarin and start heparin".
            resumes = cues["gives_instead"].search(answer, withheld.end())
            words = answer[withheld.end() : resumes.start() if resumes else None]
            named = {m.concept_id for m in self.ontology.lexicon.find(words, split_words(words))}
            if cues["withdraws"].search(withheld.group()):
                drugs = (e for e in chosen if e in named and isinstance(entries[e], Drug))
                yield from (Claim("", "withdraws", each) for each in drugs)
            chosen = [each for each in chosen if each not in named]
            is_treated = is_treated and bool(chosen)
        if cues["conservative"].search(answer) and not is_treated:
            yield Claim("", "managed_with", "plan:conservative")
        for name, cue in (("admit", "admits"), ("increase", "raises_dose")):
            if cues[cue].search(answer) and not withheld:
                yield Claim("", "managed_with", f"plan:{name}")
        yield from (Claim("", "managed_with", each) for each in chosen)
        is_placed = any(cues[each].search(answer) for each in ("conservative", "admits"))
        if not is_placed and not any(isinstance(entries[e], Drug | Procedure) for e in in_answer):
            yield from () if chosen else plain_action(evidence.answer, cues)


def _relation(item: Item, entry: Entry) -> str | None:
    """The relation of the case to the disease, drug or operation that an item names."""
    is_operation = isinstance(entry, Procedure) and item.kind == "procedure"
    is_treatment = isinstance(entry, Drug) or is_operation
    if not is_treatment and not isinstance(entry, Diagnosis):
        return None
    if item.kind == "allergy" or item.status == "not_tolerated":
        return "allergic_to" if item.is_affirmed else None
    if item.assertion == "absent":
        return "denies"
    if isinstance(entry, Diagnosis):
        is_found = item.section in (*RESULTS, "physical_exam", "assessment")
        return "has_history" if item.time == "past" else "found_to_have" if is_found else "also_has"
    if item.section in CONCLUSIONS and item.status == "stopped":
        return None
    return _OF_STATUS.get(item.status or "", "took" if isinstance(entry, Drug) else None)


def _of_item(item: Item, relation: str, target: str) -> Claim:
    return Claim(
        question_id=item.question_id,
        relation=relation,
        target=target,
        item_id=item.item_id,
        mention_id=next(iter(item.mention_ids), None),
        days_ago=item.days_ago if item.assertion == "present" else None,
    )


def _quantity(name: str, value: float) -> Claim:
    return Claim(question_id="", relation="measures", target=f"quantity:{name}", value=value)
