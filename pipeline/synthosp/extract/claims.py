"""Read what a vignette claims about its patient's life, for the clustering to honour."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise

from synthosp.extract.evidence import Evidence
from synthosp.extract.rewording.denials import DENIALS, denies, without_denials
from synthosp.extract.sections import BACKGROUND, RESULTS, STEM, Segment
from synthosp.extract.time_spans import TimeSpan, long_standing_days, time_spans
from synthosp.extract.traits import Trait, trait_node
from synthosp.nlp.amounts import YEAR
from synthosp.nlp.cues import Cues
from synthosp.nlp.screening import ScreenedPattern
from synthosp.nlp.units import to_own_unit
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.packs import Drug, Lab, Procedure
from synthosp.schema.provenance import Claim, Mention, Passage
from synthosp.support.tracked import Tracked
from synthosp.terminology.ontology import Ontology

_BODY_SIZES = ("height", "weight", "bmi")
ASSUMED_GESTATION_WEEKS = 14
CHILDHOOD_YEARS = 8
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
        text: str,
        segments: list[Segment],
        passages: list[Passage],
        evidence: Evidence,
    ) -> list[Claim]:
        """One claim for each relation and target: the best dated, else the first."""
        age = evidence.patient.age_years or 0.0
        told = [each for each in segments if each.section != STEM]
        stem = " ".join(each.text for each in segments if each.section == STEM)
        spans = [time_spans(text, each.start, each.end, age, self.cues) for each in told]
        # A later note must not carry what no note has said.
        dropped = {each.source_start for each in passages if each.form == "dropped"}
        found = [
            *(
                claim
                for each, own in zip(told, spans, strict=True)
                for claim in self._history(each, own)
                if each.start not in dropped and not self._is_anothers(claim, each, evidence)
            ),
            *self._lookback(told, spans),
            *self._never_before(told),
            *self._traits(told, spans, age),
            *self._denials(passages),
            *self._organs(told, age),
            *self._body(told),
            *self._circulation(told),
            *self._pregnancy(told, evidence),
            *self._management(told, stem, evidence),
        ]
        claims: dict[tuple[str, str], Claim] = {}
        guess = long_standing_days(age)
        for claim in sorted(found, key=lambda e: (e.days_ago is None, e.days_ago == guess)):
            claims.setdefault(
                (claim.relation, claim.target), replace(claim, question_id=question_id)
            )
        return list(claims.values())

    def _history(self, segment: Segment, spans: list[TimeSpan]) -> Iterator[Claim]:
        own = [m for m in segment.mentions if m.subject == "patient" and m.assertion != "possible"]
        related = [(m, relation) for m in own if (relation := self._relation(m, segment))]
        present = [m for m, _ in related if m.assertion == "present"]
        dated = self._dated_by_opening(present, spans, segment)
        dated |= _date_mentions(
            present, [each for each in spans if self._reaches(each, present, segment)], segment
        )
        dated = _date_pairs(present, dated, segment) | dated
        for mention, relation in related:
            yield Claim(
                "", relation, mention.concept_id, mention.mention_id, dated.get(mention.mention_id)
            )

    def _reaches(self, span: TimeSpan, mentions: list[Mention], segment: Segment) -> bool:
        """In "has gout and has smoked for 45 years", the time is not the gout's."""
        nearest = _nearest(span, mentions, segment)
        if not nearest or segment.text.startswith(" ago", span.end - segment.start):
            return True
        between = (nearest.end - segment.start, span.start - segment.start)
        return not self.cues["next_predicate"].search(segment.text, *between)

    def _is_anothers(self, claim: Claim, segment: Segment, evidence: Evidence) -> bool:
        """What a sentence tells of someone of the other sex, or of a child's own birth."""
        patient, entry = evidence.patient, self.ontology.entries[claim.target]
        if segment.text.startswith("She " if patient.sex == "M" else "He "):
            return not self.cues["reports_that"].match(segment.text)
        is_obstetric = getattr(entry, "pregnancy", None) or (
            isinstance(entry, Procedure) and entry.sex == "F"
        )
        return bool(is_obstetric) and (patient.age_years or 0) < CHILDHOOD_YEARS

    def _dated_by_opening(
        self, mentions: list[Mention], spans: list[TimeSpan], segment: Segment
    ) -> dict[str, float]:
        """In "A year ago, he fainted and was diagnosed with X", the date is also X's."""
        if len(spans) != 1 or not re.match(r"(?:\w+ ){2,4}ago\b", segment.text):
            return {}
        found = self.cues.compile(r"\b@then_found $")
        return {
            m.mention_id: spans[0].days
            for m in mentions
            if found.search(segment.text, 0, m.start - segment.start)
        }

    def _relation(self, mention: Mention, segment: Segment) -> str | None:
        entry, at = self.ontology.entries[mention.concept_id], mention.start - segment.start
        is_treatment = isinstance(entry, Drug) or mention.kind == "procedure"
        if "death" in self.ontology.lineage(mention.concept_id):
            return "dies" if mention.is_affirmed else None
        if self.cues.compile(r"\b@not_had $").search(segment.text, 0, at):
            return None
        if isinstance(entry, Drug) and self.cues.compile(r"\b@not_tolerated $").search(
            segment.text, 0, at
        ):
            return "allergic_to"
        allergy = isinstance(entry, Drug) and self.cues["allergy"].search(segment.text)
        if allergy and -45 < allergy.start() - at < len(mention.text) + 3:
            return "allergic_to" if mention.is_affirmed else None
        if mention.assertion == "absent":
            return "denies" if is_treatment or mention.kind == "diagnosis" else None
        if is_treatment and segment.section in CONCLUSIONS:
            return None if self.cues["withholds"].search(segment.text) else "receives"
        if mention.kind == "diagnosis":
            if mention.time == "past":
                return "has_history"
            is_found = segment.section in (*RESULTS, "physical_exam", "assessment")
            return "found_to_have" if is_found else "also_has"
        if mention.kind == "procedure" and self.cues["own_birth"].search(segment.text):
            return None
        if mention.kind == "procedure":
            is_done = mention.time == "past" or re.search(
                r"\b(?:after|following|since)\b", segment.text[:at]
            )
            return "had_procedure" if is_done else "receives"
        if isinstance(entry, Drug):
            is_regular = (
                segment.section in BACKGROUND
                or self.cues["on_drug"].search(segment.text, 0, at)
                or self.cues["was_begun"].match(segment.text, at + len(mention.text) + 1)
            )
            # A result names drugs as reagents: "grows on mannitol salt agar".
            if segment.section in RESULTS and not self.cues["patient_named"].search(segment.text):
                return "took"
            return (
                "takes" if is_regular and not self.cues["off_drug"].search(segment.text) else "took"
            )
        return None

    def _never_before(self, told: list[Segment]) -> Iterator[Claim]:
        """Symptoms that no earlier visit may have had: denied for good, or said to be new."""
        story = [each for each in told if each.section in ("hpi", "pmh")]
        denied = [
            m
            for each in story
            if (never := self.cues["never_had"].search(each.text))
            for m in each.mentions
            if m.assertion == "absent" and m.start - each.start >= never.end()
        ]
        if any(self.cues["never_before"].search(each.text) for each in story):
            denied += [m for m in told[0].mentions if m.is_affirmed and m.time == "current"]
        for mention in denied:
            if mention.kind in ("symptom", "sign") and mention.subject == "patient":
                yield Claim("", "denies", mention.concept_id, mention.mention_id)

    def _lookback(self, told: list[Segment], spans: list[list[TimeSpan]]) -> Iterator[Claim]:
        """How far back the story of this illness reaches: no other visit may fall inside it."""
        longest = 0.0
        for segment, own in zip(told, spans, strict=True):
            is_story = (
                segment.section not in BACKGROUND
                or segment.has("symptom")
                or segment.has("symptom", time="past")
            )
            is_story = is_story or bool(self.cues["earlier_care"].search(segment.text))
            history = [
                m
                for m in segment.mentions
                if m.kind in ("diagnosis", "procedure", "drug", "social")
            ]
            complaints = [
                m for m in segment.mentions if m.kind in ("symptom", "sign", "vital", "lab")
            ]
            for span in (
                own if is_story and segment.section not in ("family_history", "plan") else ()
            ):
                nearest = _nearest(span, history + complaints, segment)
                if nearest not in history or span.days < YEAR:
                    longest = max(longest, span.days)
        yield Claim("", "measures", "quantity:lookback_days", value=longest)

    @cached_property
    def _trait_patterns(self) -> dict[str, list[tuple[str, ScreenedPattern]]]:
        return {
            name: [
                (value, ScreenedPattern(self.cues.compile(rf"\b(?:{each})(?!\w)")))
                for value, each in trait.values.items()
            ]
            for name, trait in self.traits.items()
        }

    def _traits(
        self, told: list[Segment], spans: list[list[TimeSpan]], age: float
    ) -> Iterator[Claim]:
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
                        for span in spans[index]
                        if span.days >= YEAR / 2 and span.start - at < _TRAIT_REACH
                    ]
                    days_ago = None
                    if trait.dated and lengths and value not in ("never", "none"):
                        days_ago = min(lengths) if "ago" in told[index].text else max(lengths)
                    elif value in trait.since_age and age >= trait.since_age[value]:
                        days_ago = (age - trait.since_age[value]) * YEAR
                    yield Claim("", "states", trait_node(name, value), days_ago=days_ago)
                    break

    def _denials(self, passages: list[Passage]) -> Iterator[Claim]:
        for passage in (each for each in passages if each.form != "dropped"):
            for denial in (each for each in DENIALS if denies(passage.text, each, self.cues)):
                rest = without_denials(Tracked.of(passage.text), [denial], self.cues).text
                yield Claim(
                    "", "insists" if denies(rest, denial, self.cues) else "says", f"denial:{denial}"
                )

    def _organs(self, told: list[Segment], age: float) -> Iterator[Claim]:
        own = " ".join(each.text for each in told if each.section not in ("family_history", "psh"))
        for organ, cue in self.cues.starting_with("organ_").items():
            if cue.search(own):
                yield Claim("", "needs_organ", f"organ:{organ}")

    def _body(self, told: list[Segment]) -> Iterator[Claim]:
        for mention in reversed([m for each in told for m in each.mentions]):
            lab = self.ontology.entries[mention.concept_id]
            is_now = mention.is_affirmed and mention.time == "current"
            if not (mention.concept_id in _BODY_SIZES and is_now and isinstance(lab, Lab)):
                continue
            if mention.value and (size := to_own_unit(lab, mention.value, mention.unit or "")):
                yield Claim(
                    "",
                    "measures",
                    f"quantity:{mention.concept_id}",
                    mention.mention_id,
                    value=size,
                )

    def _circulation(self, told: list[Segment]) -> Iterator[Claim]:
        first = {
            m.concept_id: m.value
            for each in reversed(told)
            for m in reversed(each.mentions)
            if m.kind == "vital" and m.is_affirmed and m.time == "current"
        }
        pulse, pressure = first.get("heart_rate"), first.get("systolic_blood_pressure")
        if pulse and pressure and pulse > pressure:
            yield Claim("", "measures", "quantity:shock_index", value=round(pulse / pressure, 2))

    def _pregnancy(self, told: list[Segment], evidence: Evidence) -> Iterator[Claim]:
        if evidence.patient.sex != "F" or (evidence.patient.age_years or 0) < 10:
            return
        text = " ".join(each.text for each in told if each.section != "family_history")
        counts: dict[str, float] = {}
        for count_of, cue in self.cues.starting_with("count_").items():
            if cue.search(text):
                name, _, count = count_of.partition("_")
                counts[name] = int(count)
        if stated := self.cues.compile(r"\b@parity").search(text):
            counts["gravida"] = int(stated["gravida"])
            if stated["term"]:
                counts["para"] = int(stated["term"]) + int(stated["preterm"] or 0)
        now = {
            broader
            for concept_id, mentions in evidence.present.items()
            if any(each.time == "current" for each in mentions)
            for broader in self.ontology.lineage(concept_id)
        }
        if "postpartum" in now or self.cues["newly_delivered"].search(text):
            counts["postpartum"] = 1
        elif weeks := self.cues["gestation"].search(text):
            counts["gestation_weeks"] = int(next(filter(None, weeks.groups())))
        elif "pregnancy" in now:
            counts["gestation_weeks"] = ASSUMED_GESTATION_WEEKS
        if any(self.cues["has_children"].search(each.text) for each in told):
            counts["births_told"] = 1
        yield from (
            Claim("", "measures", f"quantity:{name}", value=n) for name, n in counts.items()
        )

    def _management(self, told: list[Segment], stem: str, evidence: Evidence) -> Iterator[Claim]:
        """Where the question asks what to do next, its answer is the plan."""
        if told and self.cues["decides_to_wait"].search(told[-1].text):
            yield Claim("", "managed_with", "plan:conservative")
        answer = " ".join(evidence.answer_words)
        if evidence.asks != "management" or self.cues["asks_what_not"].search(stem):
            return
        if self.cues["conservative"].search(answer):
            yield Claim("", "managed_with", "plan:conservative")
        elif not self.cues["withholds"].search(answer):
            for concept_id in evidence.in_answer:
                if isinstance(self.ontology.entries[concept_id], Drug | Procedure):
                    yield Claim("", "managed_with", concept_id)


def _nearest(span: TimeSpan, mentions: list[Mention], segment: Segment) -> Mention | None:
    """The mention that a time span dates."""
    before = [m for m in mentions if m.end <= span.start]
    after = [m for m in mentions if m.start >= span.end]
    opens_clause = not before or re.search(
        r"(?:,|;| and) *$", segment.text[: span.start - segment.start]
    )
    if after and (span.looks_ahead or opens_clause):
        return min(after, key=lambda m: m.start)
    return max(before, key=lambda m: m.end, default=None)


def _date_mentions(
    mentions: list[Mention], spans: list[TimeSpan], segment: Segment
) -> dict[str, float]:
    """A sentence's only time span dates everything in it, unless it is a list."""
    if len(spans) == 1 and len(mentions) <= 2 and segment.section != "hpi":
        nearest = _nearest(spans[0], mentions, segment)
        same = [m for m in mentions if m is nearest or (nearest and m.kind != nearest.kind)]
        return {m.mention_id: spans[0].days for m in same}
    rivals = mentions + [m for m in segment.mentions if m.kind in ("symptom", "sign", "social")]
    return {m.mention_id: span.days for span in spans if (m := _nearest(span, rivals, segment))}


def _date_pairs(
    mentions: list[Mention], dated: dict[str, float], segment: Segment
) -> dict[str, float]:
    """In "a 4-year history of gout and asthma", a reader dates both."""
    return {
        second.mention_id: dated[first.mention_id]
        for first, second in pairwise(mentions)
        if first.mention_id in dated
        and segment.text[: first.start - segment.start].endswith(" history of ")
        and segment.text[first.end - segment.start : second.start - segment.start] == " and "
    }
