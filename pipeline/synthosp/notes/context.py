"""The `note` of the templates: one visit's clauses, and ways to arrange them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby

from synthosp.notes.clause_writer import ClauseWriter
from synthosp.notes.clauses import Clause, Ties
from synthosp.notes.folding import folded, is_measurement
from synthosp.notes.marks import Marker, capitalized, sentence
from synthosp.notes.ordering import in_chart_order
from synthosp.notes.phrases import Phrasing
from synthosp.notes.reports import Reporter
from synthosp.notes.scraps import Sieve
from synthosp.notes.sentences import Composer, lines_of
from synthosp.notes.story import OPENING, Story, StoryTeller
from synthosp.notes.wording import Style
from synthosp.schema.chart import Patient, Visit
from synthosp.schema.items import NOUN_FORM
from synthosp.schema.packs import Entry
from synthosp.schema.provenance import Mention
from synthosp.schema.record import ChartItem
from synthosp.support.grouping import grouped
from synthosp.terminology.ontology import Ontology

# The age, in years, from which a patient gives their own history.
SPEAKS_FROM = 10
MOST_COMPLAINTS = 2
# The most words in a second complaint.
LONGEST_SECOND = 7
# The statuses that a list gives after an entry.
_NOTED, _NOTED_OF_DRUGS = ("planned", "not_tolerated"), ("stopped", "given", "hold")
# The kinds that each list holds. Its other items follow it as sentences.
_LISTED = {
    "pmh": ("condition", "problem", "symptom", "procedure"),
    "psh": ("procedure", "condition"),
    "medications": ("medication", "procedure"),
    "allergies": ("allergy", "medication"),
}


def age_on(birth: date, day: date) -> tuple[int, str]:
    """The age and its unit, as a chart gives it."""
    months = (day.year - birth.year) * 12 + day.month - birth.month - (day.day < birth.day)
    days = (day - birth).days
    if months >= 24:
        return months // 12, "year"
    if months >= 2:
        return months, "month"
    return (days // 7, "week") if days >= 14 else (days, "day")


@dataclass(frozen=True)
class Language:
    """What all notes share."""

    phrasing: Phrasing
    sieve: Sieve
    ontology: Ontology
    labels: Mapping[str, str]
    # The panel of a measurement, and its place in it.
    places: Mapping[str, tuple[int, int]]


@dataclass(frozen=True, slots=True)
class Listed:
    """A list as `entries`, or the same entries joined into `lines`. Print one of the two."""

    entries: list[str]
    lines: list[str]
    past: list[str]
    rest: str


@dataclass(frozen=True, slots=True)
class ResultLine:
    text: str
    is_repeat: bool


@dataclass(frozen=True, slots=True)
class Results:
    lines: list[ResultLine]
    rest: str


@dataclass(slots=True)
class Problem:
    heading: Clause | None
    number: int = 0
    clauses: list[Clause] = field(default_factory=list)


class NoteContext:
    """It holds this visit's items alone, so no template can tell of the future."""

    sentence = staticmethod(sentence)

    def __init__(
        self,
        *,
        language: Language,
        patient: Patient,
        visit: Visit,
        style: Style,
        items: list[ChartItem],
        ties: Mapping[str, Ties],
        further: Mapping[str, list[Mention]],
    ) -> None:
        self.visit, self.patient, self.style, self.day = visit, patient, style, visit.start.date()
        self.age = age_on(patient.birth_date, self.day)
        years = self.age[0] if self.age[1] == "year" else 0
        self.is_adult, self.him = years >= 18, "her" if patient.sex == "F" else "him"
        self.marker, self._language, self._phrasing = Marker(), language, language.phrasing
        pronoun = "She" if patient.sex == "F" else "He"
        self._writer = ClauseWriter(
            phrasing=language.phrasing,
            ontology=language.ontology,
            labels=language.labels,
            marker=self.marker,
            further=further,
            terse=style.terse,
        )
        self._composer = Composer(self._phrasing, style, pronoun)
        self._composer.is_observed = years < SPEAKS_FROM
        reporter = Reporter(self._phrasing, self._composer, style.terse)
        self.by_system, self.studies = reporter.by_system, reporter.studies
        self._teller = StoryTeller(self._phrasing, language.ontology, self._writer, self._composer)
        self.clauses = {
            section: [
                self._writer.clause(
                    each, ties[each.shown.item_id], in_rows=style.lab_rows and section == "labs"
                )
                for each in in_chart_order(groups, language.phrasing.grammar)
            ]
            for section, groups in language.sieve.sifted(folded(items)).items()
        }
        self._items = {each.item_id: each for each in items}
        concluded = self.clauses.get("assessment", [])
        self._headings = [each for each in concluded if each.item.kind == "problem"]
        self.problem_count = len(self._headings)

    def prose(self, clauses: list[Clause]) -> str:
        return "\n".join(lines_of(self._composer.sentences(clauses)))

    def complaints(self, clauses: list[Clause]) -> list[str]:
        """The section's own items; without any, what the history opens with."""
        if clauses:
            runs = groupby(clauses, key=lambda each: each.ties)
            return [capitalized("; ".join(each.full for each in run)) for _, run in runs]
        told = self.clauses.get("hpi", [])
        chosen = (
            self._teller.reasons(told[:4])[:1] or self._teller.complaint(told)[:MOST_COMPLAINTS]
        )
        chosen[1:] = [
            each
            for each in chosen[1:]
            if len(each.item.phrase.split()) <= LONGEST_SECOND
            if not each.item.concept_id or each.item.concept_id != chosen[0].item.concept_id
        ]
        texts = [self._writer.again(e.item, self._writer.headline(e.item)) for e in chosen]
        entries = self._language.ontology.entries
        stated = (
            (item, entries[item.concept_id])
            for each in (told[:OPENING] if chosen else told)
            for item in map(self._items.__getitem__, each.item_ids)
            if item.kind in ("symptom", "event") and item.is_affirmed and item.concept_id in entries
        )
        named = next(((e, name) for e, own in stated if (name := self._name(e, own))), None)
        if named and not any(map(self._is_sure_complaint, chosen)):
            texts = [self._writer.again(*named)]
        joint = (
            ", " if any(" and " in each for each in texts) else f" {self._phrasing.word('and')} "
        )
        return [capitalized(joint.join(texts))] if texts else []

    def _is_sure_complaint(self, clause: Clause) -> bool:
        """Words with no concept may be a scrap, but not a dated symptom that is parsed or placed."""
        item = clause.item
        is_placed = item.site or " on the " in item.phrase
        is_described = (
            item.kind == "symptom" and item.when and (item.form == NOUN_FORM or is_placed)
        )
        is_reason = item.kind == "encounter" or self._teller.reasons([clause])
        return bool(item.concept_id or is_reason or is_described)

    def _name(self, item: ChartItem, entry: Entry) -> str | None:
        """A complaint in its own words if they are a noun, or else by its concept's name."""
        is_vague = self._phrasing.is_vague(entry, item)
        if item.form == NOUN_FORM and item.kind == "symptom" and (item.is_key or not is_vague):
            return self._writer.headline(item)
        return None if is_vague else entry.name

    def story(self, clauses: list[Clause]) -> Story:
        stated, known = (self.clauses.get(each, []) for each in ("chief_complaint", "pmh"))
        return self._teller.tell(clauses, stated, known, is_office=self.visit.note_type == "office")

    def listed(self, clauses: list[Clause]) -> Listed:
        entries, past, rest = [], [], []
        first = clauses[0].item
        none = self._phrasing.wording.empty_lists.get(first.section)
        is_blanket = first.assertion == "absent" and not (first.end or first.concept_id)
        if none and is_blanket and len(clauses) == 1:
            text = sentence(self.stands_for(clauses[0], none))
            return Listed(entries=[], lines=[], past=[], rest=text)
        for each in clauses:
            item = each.item
            # An item that is printed with its parent may belong to a section that is no list.
            kinds = _LISTED.get(item.section, ())
            if not (each.is_name and item.is_affirmed and item.kind in kinds) or each.lead:
                rest.append(each)
            elif item.section == "pmh" and item.state_id and item.time == "past":
                past.append(capitalized(self._entry(each)))
            else:
                entries.append((each.ties, self._entry(each)))
        by_ties = grouped(entries, lambda each: each[0]).values()
        return Listed(
            entries=[capitalized(text) for _, text in entries],
            lines=[sentence("; ".join(text for _, text in same)) for same in by_ties],
            past=past,
            rest=self.prose(rest) if rest else "",
        )

    def _entry(self, clause: Clause) -> str:
        item, asides = clause.item, []
        if item.since and item.kind not in ("medication", "allergy"):
            # Only a date that a visit of this chart set is known to the month.
            asides.append(f"{item.since:%m/%Y}" if clause.ties else str(item.since.year))
        is_drug = item.section == "medications"
        if item.status in _NOTED or (is_drug and item.status in _NOTED_OF_DRUGS):
            asides.append(self._phrasing.word(item.status or ""))
        return clause.words + clause.tail + (f" ({', '.join(asides)})" if asides else "")

    def results(self, clauses: list[Clause], rows: bool = False) -> Results:
        """Measurements a panel to a line, or one to a line with `rows`; then any other result."""
        seen, rest = Counter[tuple[str | None, str]](), []
        placed: list[tuple[tuple[int, int, int], Clause]] = []
        others = (len(self._phrasing.wording.panels), 0)
        for each in clauses:
            item = each.item
            if is_measurement(item) and not each.who and not self._is_reported(each, clauses):
                panel, place = self._language.places.get(item.concept_id or "", others)
                placed.append(((seen[item.concept_id, each.when], panel, place), each))
                seen[item.concept_id, each.when] += 1
            else:
                rest.append(each)
        placed.sort(key=lambda each: each[0])
        is_vitals = bool(clauses) and clauses[0].item.section == "vitals"
        lines = grouped(
            placed, lambda e: (e[0][0], id(e) if rows else 0 if is_vitals else e[0][1], e[1].ties)
        )
        return Results(
            lines=[
                ResultLine(capitalized(", ".join(each.full for _, each in same)), key[0] > 0)
                for key, same in lines.items()
            ],
            rest=self.studies(rest) if rest else "",
        )

    def _is_reported(self, clause: Clause, clauses: list[Clause]) -> bool:
        """Whether a measurement belongs under its study, whose name says what was sampled."""
        item = clause.item
        if not item.parent_id or item.concept_id in self._language.places:
            return False
        return any(e.item.item_id == item.parent_id and e.item.kind == "study" for e in clauses)

    def problems(self, clauses: list[Clause]) -> list[Problem]:
        """The section's clauses under the note's problems, then those that have no problem."""
        problems = {
            each.item.item_id: Problem(heading=each, number=number)
            for number, each in enumerate(self._headings, start=1)
        }
        general = Problem(heading=None)
        for each in clauses:
            if each.item.item_id not in problems and each.item.kind != "disposition":
                problems.get(each.item.problem_id or "", general).clauses.append(each)
        return [*problems.values(), general]

    def cited(self, reasoning: Clause) -> str:
        """The findings of this note that a `reasoning` item cites, if abnormal and fit to be named."""
        wanted = set(reasoning.item.derived_from)
        found = [
            each.item
            for clauses in self.clauses.values()
            for each in clauses
            if not wanted.isdisjoint(each.item_ids) and each.item.is_affirmed
            if each.item.flag in ("high", "low")
            or (each.is_name and (each.item.form or self._phrasing.forms.is_name(each.item.phrase)))
        ]
        # The complaint alone is no reasoning.
        is_enough = any(each.kind != "symptom" for each in found) or len(found) > 1
        return self._phrasing.series(list(map(self._writer.citation, found))) if is_enough else ""

    def stands_for(self, clause: Clause, text: str) -> str:
        """Mark a template's own words as the clause's, to print in its place."""
        return self._writer.marked_alone(text, clause.item)

    def title(self, heading: Clause) -> str:
        """A problem's name, for a plan that repeats it."""
        return capitalized(self._writer.again(heading.item, heading.item.phrase))

    def steps(self, clauses: list[Clause]) -> list[Clause]:
        """A plan's clauses, with neighbouring orders, referrals or vaccines joined into one."""
        steps = []
        for (kind, *_), same in groupby(
            clauses, key=lambda e: (e.item.kind, e.ties, e.tail, e.is_denied)
        ):
            run = list(same)
            if (
                kind in ("order", "referral", "immunization")
                and len(run) > 1
                and not run[0].is_denied
            ):
                words = self._phrasing.series([each.words for each in run])
                run = [replace(run[0], words=words, full=words + run[0].tail)]
            steps += run
        return steps

    def series(self, clauses: list[Clause], kind: str) -> list[str]:
        """The clauses of one kind as "a, b and c": one series for each line that they need."""
        own = (each for each in clauses if each.item.kind == kind)
        same_ties = grouped(own, lambda each: each.ties).values()
        return [self._phrasing.series([each.full for each in same]) for same in same_ties]
