"""Retell a source visit in later notes, and keep stock sentences from contradicting it."""

import re
from collections.abc import Iterator
from datetime import date

from synthosp.patients.care.citing import holder, own_predicate, own_words, study_of
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.words import interval, is_simple, listed
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem
from synthosp.support.grouping import grouped
from synthosp.terminology.lexicon import longest
from synthosp.terminology.words import split_words

MOST_NAMED, MOST_RESULTS = 3, 4
RECENT_OPERATION_DAYS = 14
_STRENGTHS = ("pathognomonic", "highly_suggestive", "commonly_seen")
_CLAUSE_END = re.compile(r"[.;]|, (?:and|but|with|though)\b")


def stated(episode: Episode, sentence: str) -> Iterator[tuple[str, bool]]:
    """Each concept that a sentence names, and whether it is denied."""
    for clause in _CLAUSE_END.split(sentence):
        is_denied = episode.course_rules.says("denial", clause)
        for match in longest(episode.hospital.ontology.lexicon.find(clause, split_words(clause))):
            yield match.concept_id, is_denied


def _is_same_complaint(name: str, other: str) -> bool:
    """As "chronic cough" is beside "productive cough", and "abdominal cramps" beside its pain."""
    own, others = name.split(), other.split()
    is_one_site = own[:-1] == others[:-1] and {own[-1], others[-1]} == {"pain", "cramps"}
    return is_one_site or own[-1] == others[-1] == "cough"


def fits(episode: Episode, sentence: str, *, may_add_symptoms: bool = False) -> bool:
    """Whether a plan's sentence supposes no operation or symptom that this patient lacks."""
    operation, says = episode.progress.operation, episode.course_rules.says
    is_operated = episode.progress.was_operated or bool(operation and operation.is_done)
    if episode.plan.operation and not is_operated and says("after_operation", sentence):
        return False
    if says("weight_falls", sentence):
        return False
    if not (operation and not operation.is_done) and says("before_operation", sentence):
        return False
    return may_add_symptoms or all(
        is_denied
        or episode.type_of(concept_id) not in ("symptom", "sign")
        or concept_id in episode.rules.too_vague
        or episode.patient.has([concept_id])
        for concept_id, is_denied in stated(episode, sentence)
    )


def fits_stay(episode: Episode, sentence: str) -> bool:
    """Whether a course also denies nothing that the patient came with, such as an arrhythmia."""
    is_later = episode.course_rules.says("since_arrival", sentence)
    last = _CLAUSE_END.split(sentence.rstrip("."))[-1]
    denied = [each for each, is_denied in stated(episode, last) if is_denied and " no " in last]
    return fits(episode, sentence) and (is_later or not episode.patient.has(denied))


def fits_drugs(episode: Episode, sentence: str, day: date) -> bool:
    """Whether a follow-up's sentence supposes no drug that the patient has not been given."""
    drugs = [
        each.concept_id
        for each in episode.record.state
        if each.kind == "medication" and (each.start or day) <= day
        if not each.stop or each.stop > episode.day
    ]
    if not (drugs or episode.plan.therapy) and episode.course_rules.says("on_drugs", sentence):
        return False
    return bool(episode.plan.therapy) or all(
        is_denied
        or episode.type_of(concept_id) != "drug"
        or any(episode.clinical.are_kin(concept_id, each) for each in drugs)
        for concept_id, is_denied in stated(episode, sentence)
    )


class Recap:
    """The findings of the source visit that a later note repeats."""

    def __init__(self, episode: Episode) -> None:
        self._episode = episode
        clinical, diagnosis = episode.clinical, episode.story.diagnosis
        self._clues = frozenset().union(*(clinical.inherited(diagnosis, e) for e in _STRENGTHS))
        self._now = [e for e in episode.patient.now if e.concept_id and e.section != "plan"]
        # A patient may complain of a sign, such as jaundice or a rash.
        self.symptoms = self._named(("symptom",), ("symptom", "sign"))

    def _name(self, item: ChartItem) -> str:
        return self._episode.name(item.concept_id or "")

    def _said(self, items: list[ChartItem]) -> str:
        return listed(own_words(self._episode, each) or self._name(each) for each in items)

    def _can_last(self, symptom: str) -> bool:
        """Whether it can follow "3 days of"."""
        return is_simple(symptom) and not symptom.startswith(("a ", "an ", "sudden", "abrupt"))

    def _is_clue(self, item: ChartItem) -> bool:
        return not self._clues.isdisjoint(self._episode.clinical.lineage(item.concept_id or ""))

    def _named(self, kinds: tuple[str, ...], types: tuple[str, ...]) -> list[ChartItem]:
        """A concept's name is trusted if the diagnosis explains it or the question used it."""
        episode, found = self._episode, dict[str, ChartItem]()
        for item in self._now:
            concept_id, name = item.concept_id or "", self._name(item)
            is_quoted = name.lower() in item.phrase.lower()
            is_plain = " or " not in name and concept_id not in episode.rules.too_vague
            is_plain &= not episode.course_rules.says("describing", name)
            is_new = not any(
                episode.clinical.are_kin(concept_id, each)
                or name in episode.name(each)
                or episode.name(each) in name
                or _is_same_complaint(name, episode.name(each))
                or self._plain_name(item) == self._plain_name(other)
                or holder(episode, item) is holder(episode, other)
                for each, other in found.items()
            )
            is_wanted = item.kind in kinds and episode.type_of(concept_id) in types
            is_plain &= concept_id not in episode.patient.safety.no_reason
            # The name of a broad concept, such as "displacement", is no finding by itself.
            is_broad = getattr(episode.hospital.ontology.entries.get(concept_id), "derived", False)
            is_own = item.kind == "symptom" or (item.is_key and not is_broad)
            is_trusted = (is_quoted and is_own) or self._is_clue(item)
            if is_wanted and is_plain and is_new and is_trusted and own_words(episode, item):
                found[concept_id] = item
        return list(found.values())[:MOST_NAMED]

    def _measured(self, section: str) -> list[ChartItem]:
        """The first value of each test, if it is abnormal, the key ones first."""
        first: dict[str | None, ChartItem] = {}
        says = self._episode.course_rules.says
        for item in self._now:
            is_plain = not (item.when or item.parent_id or says("describing", self._name(item)))
            if item.section == section and item.result and is_plain:
                first.setdefault(item.concept_id, item)
        abnormal = [
            each
            for each in first.values()
            if each.flag in ("high", "low")
            and each.value is not None
            and each.concept_id != "diastolic_blood_pressure"
        ]
        return sorted(abnormal, key=lambda each: not each.is_key)[:MOST_RESULTS]

    def _values(self, items: list[ChartItem]) -> str:
        names = (self._name(e).removeprefix("systolic " * ("/" in str(e.result))) for e in items)
        return listed(f"{name} {each.result}" for name, each in zip(names, items, strict=True))

    def _tell(self, visit: Visit, key: str, cites: list[ChartItem], **words: object) -> None:
        sentence = self._episode.say(key, visit, **words)
        self._episode.write(visit, "narrative", sentence, key, section="hpi", cites=cites)

    def tell(self, visit: Visit, *, in_full: bool) -> None:
        """The symptoms and the key results; `in_full` adds the onset and the examination."""
        if symptoms := self.symptoms:
            first, names = symptoms[0], self._said(symptoms)
            is_dated = in_full and (first.days_ago or 0) >= 1 and self._is(first, "easing")
            ago = interval(round(first.days_ago or 0))
            if self._episode.place == "ward":
                key = "developed" if len(symptoms) > 1 else "developed_one"
                self._tell(visit, key, symptoms, symptoms=names)
            elif is_dated and len(symptoms) == 1 and self._can_last(names):
                self._tell(visit, "presented_after", symptoms, symptoms=names, interval=ago)
            else:
                self._tell(visit, "presented_with", symptoms, symptoms=names)
                if is_dated:
                    self._tell(
                        visit, "began", [first], symptom=self._plain_name(first), interval=ago
                    )
        self._tell_background(visit)
        if in_full and (vitals := self._measured("vitals")):
            self._tell(visit, "vitals_were", vitals, vitals=self._values(vitals))
        if (in_full or not symptoms) and (signs := self._named(("exam_finding",), ("sign",))):
            self._tell(visit, "exam_showed", signs, findings=self._said(signs))
        if labs := self._measured("labs"):
            self._tell(visit, "labs_were", labs, results=self._values(labs))
        found = self._named(("study_finding",), ("imaging", "pathology", "study"))
        for study, shown in grouped(found, lambda each: study_of(self._episode, each)).items():
            key = "study_showed" if study else "studies_showed"
            self._tell(visit, key, shown, study=study, findings=self._said(shown))

    def _tell_background(self, visit: Visit) -> None:
        """What happened to the patient: an injury or an exposure, and an operation of the story."""
        episode = self._episode
        events = {
            self._name(each): each
            for each in self._now
            if each.kind == "event" and each.section in ("hpi", "chief_complaint")
            if episode.type_of(each.concept_id or "") in ("history", "sign")
            if " or " not in self._name(each)
            if each.is_key or self._name(each).lower() in each.phrase.lower()
            if not (each.concept_id or "").endswith("_event")
        }
        if first := next((e for e in events.values() if own_predicate(episode, e)), None):
            self._tell(visit, "event_was", [first], event=own_predicate(episode, first))
        elif told := [each for each in events.values() if own_words(episode, each)][:MOST_NAMED]:
            self._tell(visit, "events_were", told, events=self._said(told))
        own = episode.progress.operation
        done = [
            each
            for each in self._now
            if each.kind == "procedure" and each.status != "planned"
            if episode.type_of(each.concept_id or "") == "surgery"
            if each.concept_id not in (*episode.rules.too_vague, own and own.concept_id)
            if (each.days_ago or 0) <= RECENT_OPERATION_DAYS
        ]
        if done:
            self._tell(visit, "operated_before", done, operations=listed(map(self._name, done)))

    def _is(self, item: ChartItem, kind: str) -> bool:
        """Whether its plain name is a simple one that ends in a word of that list."""
        name, rules = self._plain_name(item), self._episode.course_rules
        return is_simple(name) and rules.says(kind, name.rpartition(" ")[2])

    def _plain_name(self, item: ChartItem) -> str:
        """A symptom with no more detail than it keeps as it passes: dyspnea, not sudden dyspnea."""
        episode, own = self._episode, self._name(item)
        kinds = episode.clinical.lineage(item.concept_id or "") - episode.rules.too_vague
        return min(
            (e for e in map(episode.name, kinds) if e in own),
            key=lambda e: (len(e), e),
            default=own,
        )

    def _those(self, kind: str, beside: str | None) -> list[ChartItem]:
        """The symptoms of a kind, less any that the plan's own sentence, `beside`, tells of."""
        own = [each for each in self.symptoms if self._is(each, kind) and self._is_clue(each)]
        said = (beside or "").lower()
        if "symptom" in said:
            return []
        return [each for each in own if self._plain_name(each).split()[-1] not in said]

    def tell_recovery(self, visit: Visit, day: int, *, beside: str | None) -> None:
        """How the patient's own symptoms went in hospital."""
        if easing := self._those("easing", beside):
            names = listed(map(self._plain_name, easing))
            self._tell(visit, "eased_by", easing, symptoms=names, day=day)
        if events := self._those("events", beside):
            names = listed(map(self._plain_name, events), "or")
            self._tell(visit, "no_further", events, events=names)

    def tell_progress(self, visit: Visit, *, is_over: bool) -> bool:
        """How they are at a later visit. False if none of them is of a kind that passes."""
        passing = self._those("easing", None) + self._those("events", None) * is_over
        if passing:
            names = listed(map(self._plain_name, passing), "or" if is_over else "and")
            self._tell(visit, "gone" if is_over else "eased", passing, symptoms=names)
        return bool(passing)
