"""Join clauses into sentences, and sentences into lines."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, zip_longest

from synthosp.notes.clauses import Clause, Ties
from synthosp.notes.folding import is_measurement
from synthosp.notes.forms import WORD, Form
from synthosp.notes.joining import (
    continues,
    denial_name,
    frame_name,
    is_value_of,
    runs_of,
    runs_of_findings,
)
from synthosp.notes.marks import continued, has_marks, sentence, unmarked
from synthosp.notes.phrases import Phrasing
from synthosp.notes.wording import Style
from synthosp.schema.items import PREDICATE

_LONGEST_JOINT = len(", and ")


@dataclass(slots=True)
class Sentence:
    text: str
    ties: Ties


def lines_of(sentences: Iterable[Sentence]) -> list[str]:
    """A view hides whole lines, so a line holds only what is hidden together."""
    runs = groupby(sentences, key=lambda each: each.ties)
    return [" ".join(each.text for each in run).strip() for _, run in runs]


class Composer:
    """One note's sentences. It counts the frames that it has used, so as to vary them."""

    def __init__(self, phrasing: Phrasing, style: Style, pronoun: str) -> None:
        self._phrasing, self._style, self._pronoun = phrasing, style, pronoun
        self._used = Counter[str]()
        self._patient = phrasing.shortened(phrasing.word("patient"), style.terse)
        self.is_observed = False
        self.has_complaint = False
        # Who tells the story, where a question says "she" of somebody other than the patient.
        self.informant = phrasing.word("informant")
        self.told_time = self._told_lead = ""

    def series(self, run: list[Clause]) -> str:
        texts, first = [each.words for each in run], run[0]
        if is_measurement(first.item):
            return ", ".join(texts) + first.tail
        if self._style.terse and len(run) > 2 and not first.is_denied and first.item.form:
            return ", ".join(texts) + self.tail(run)
        return self._phrasing.series(texts, "or" if first.is_denied else "and") + self.tail(run)

    def tail(self, run: list[Clause]) -> str:
        """A list shares its time, but what describes its last entry must not seem to cover it all."""
        last = run[-1]
        if len(run) == 1 or last.is_denied:
            return last.tail
        name = "latter" if len(run) == 2 else "last"
        is_own = re.match(r"(?:that|which) (?:is|was|has|\w+s) ", last.item.detail or "")
        sequel = last.sequel.removeprefix(", ")
        if is_own and last.sequel.startswith(", ") and not sequel.startswith(("that", "which")):
            return replace(last, sequel=f", {self._phrasing.word(name, sequel)}").tail
        return replace(last, details=last.details and self._phrasing.word(name, last.details)).tail

    def sentences(self, clauses: Iterable[Clause]) -> list[Sentence]:
        found: list[Sentence] = []
        is_of_patient, has_room, end = True, False, 0
        for run in runs_of(self._with_reports(self._with_shared_sites(clauses))):
            run = self._without_told_time(run)
            first, text, subject = run[0], self.series(run), ""
            if first.who and first.who == self._phrasing.word("family") and first.is_name:
                # Under its own heading, a question's family history needs no frame.
                is_headed = "family history" in first.item.phrase.lower() or first.item.end
                if first.is_denied or not (is_headed and first.item.section == "family_history"):
                    text = self._framed("family_history" + "_denied" * first.is_denied, text)
            elif not first.is_name and len(run) == 1:
                text = first.full.removeprefix(f"{first.lead}, ")
                subject = self._subject(first, follows_patient=is_of_patient)
            elif first.who:
                text = (
                    f"{first.who}: {self._phrasing.word('no', text) if first.is_denied else text}"
                )
            elif first.is_name:
                text = self._framed(self._name_for(first), text, is_led=bool(first.lead))
            is_own = subject == self._patient
            is_next, end = first.item.start - end <= _LONGEST_JOINT, run[-1].item.end
            if has_room and is_own and is_next and not first.lead and found[-1].ties == first.ties:
                # Two things that the patient did, told in one breath, share their subject.
                found[-1].text = sentence(f"{found[-1].text.removesuffix('.')}; {text}")
                has_room = False
                continue
            if subject:
                is_plain = (
                    self._style.terse
                    or not is_own
                    or self._phrasing.forms.is_finite(first.item.phrase)
                )
                text = f"{subject} {text if is_plain else self._phrasing.word('is', text)}"
            text = continued(text) if first.lead and first.is_name else text
            found.append(Sentence(sentence(first.led(text)), first.ties))
            has_room = is_own and not (first.lead or first.sequel or first.details)
            is_of_patient = not (first.who or first.item.topic or first.form is Form.STATEMENT)
        return found

    def _subject(self, clause: Clause, *, follows_patient: bool) -> str:
        """A story says who did each thing, but for the few verbs that a chart opens with."""
        item, phrasing = clause.item, self._phrasing
        if item.form != PREDICATE or clause.who or item.section != "hpi":
            return ""
        if not (
            phrasing.forms.is_finite(item.phrase) or phrasing.forms.follows_copula(item.phrase)
        ):
            return ""
        topic = (item.topic or "").lower()
        if topic in ("he", "she"):
            return self.informant
        if topic:
            return phrasing.shortened(item.topic or "", self._style.terse)
        if re.match(r"(?:have|are|were|do) ", item.phrase):
            return phrasing.word("these")
        is_implied = re.match(phrasing.grammar.stands_alone, item.phrase)
        return "" if is_implied and follows_patient and not clause.lead else self._patient

    def _without_told_time(self, run: list[Clause]) -> list[Clause]:
        """A symptom does not repeat the time that the sentence before it gave."""
        first, told = run[0], self.told_time
        lead, self._told_lead = self._told_lead, unmarked(first.lead)
        self.told_time = first.when
        if first.lead and first.lead in (lead, told) and not has_marks(first.lead):
            return [replace(e, lead="", full=e.full.removeprefix(f"{e.lead}, ")) for e in run]
        if first.when != told or first.item.kind != "symptom" or not first.item.end:
            return run
        # "Gained 3 kg" needs its time, and "loses things" does not.
        lasts = told.startswith(
            (self._phrasing.word("duration"), self._phrasing.word("terse_duration"))
        )
        if not (first.is_name or lasts) or any(has_marks(each.when) for each in run):
            return run
        is_dated = re.search(self._phrasing.grammar.dated, told)
        return run if is_dated or first.item.time == "past" else [replace(e, when="") for e in run]

    def _with_shared_sites(self, clauses: Iterable[Clause]) -> Iterator[Clause]:
        """Name a site once for all the neighbours that have it: "pain and swelling of the knee"."""

        def shared(each: Clause) -> object:
            can_share = each.place and each.is_name and each.words.endswith(each.place)
            if not can_share or each.item.assertion != "present" or each.item.kind == "study":
                return id(each)
            return each.item.site, each.item.side, each.item.kind, each.tail, each.who, each.ties

        for _, same in groupby(clauses, key=shared):
            *others, last = same
            if others:
                texts = [each.words.removesuffix(each.place) for each in others]
                words = self._phrasing.series([*texts, last.words])
                last = replace(last, words=words, full=last.full.replace(last.words, words))
            yield last

    def _with_reports(self, clauses: Iterable[Clause]) -> list[Clause]:
        """Within a story, a study and its findings make one statement: "ECG showed ..."."""
        found: list[tuple[Clause, list[str]]] = []
        for each in clauses:
            study = found[-1][0] if found and found[-1][0].item.kind == "study" else None
            is_finding = each.item.kind == "study_finding" and each.is_name
            is_finding |= (
                each.is_name and study is not None and each.item.parent_id == study.item.item_id
            )
            if study and study.is_name and is_finding and study.ties == each.ties:
                found[-1][1].append(each.full.removeprefix(f"{each.lead}, "))
            else:
                found.append((each, []))
        return [
            self._report(each, shown) if shown else each
            for (each, shown), after in zip_longest(found, found[1:])
            if shown
            or not is_bare_study(each)
            or (after and after[0].item.parent_id == each.item.item_id)
        ]

    def _report(self, study: Clause, shown: list[str]) -> Clause:
        frame = self._phrasing.wording.words["showed"]
        before, _, after = frame.partition("{study}")
        words = before + study.full + after.replace("{}", self._phrasing.series(shown))
        return replace(
            study, form=Form.STATEMENT, words=words, full=words, when="", lead="", who=""
        )

    def _name_for(self, clause: Clause) -> str:
        item, name = clause.item, frame_name(clause)
        if clause.is_denied and denial_name(clause) == "denied_past":
            return "denied_past"
        if (item.subject != "patient" and not item.form) or (clause.is_denied and self.is_observed):
            return "denied" if clause.is_denied else ""
        if item.section not in ("chief_complaint", "hpi", "ros") and item.kind in (
            "symptom",
            "condition",
        ):
            return "denied" if clause.is_denied else ""
        if clause.is_denied:
            is_known = name in self._phrasing.wording.frames and item.concept_id
            return name if is_known and item.kind != "family_history" else "denied"
        is_dated = re.search(self._phrasing.grammar.dated, clause.when)
        if name != "symptom":
            if name in self._phrasing.wording.frames:
                # Not "History of a smoking history".
                return "" if name.endswith("_past") and "history" in item.phrase else name
            if item.section != "hpi" or not item.end:
                return ""
            if item.kind not in ("condition", "procedure", "event", "medication", "exam_finding"):
                return ""
            if item.kind == "medication" or not (item.form or item.kind == "event"):
                return "noted"
        if is_dated or item.time == "past" or re.match(r"(?:during|after|on) (?!th)", clause.lead):
            return "had"
        if re.match(r"(?:since|over|for|during) ", clause.lead):
            return "has_had"
        if name != "symptom" or clause.lead:
            return "has_had" if clause.when or item.kind == "event" else "has"
        name = ("observed" if self.is_observed else name) + "_more" * self.has_complaint
        self.has_complaint = True
        return name

    def _framed(self, name: str, text: str, *, is_led: bool = False) -> str:
        frames = self._phrasing.wording.frames.get(name)
        if not frames:
            return self._phrasing.word("no", text) if name.endswith("denied") else text
        frame = frames[(self._style.voice + self._used[name]) % len(frames)]
        self._used[name] += 1
        if is_led and self._phrasing.forms.is_finite(frame):
            frame = f"{self._patient} {continued(frame)}"
        frame = self._phrasing.abbreviated(frame) if self._style.terse else frame
        return frame.replace("{He}", self._pronoun).replace("{}", text)

    def _with_topic(self, clause: Clause, text: str, under: Clause | None) -> str:
        """Name what a phrase is said of, unless it or the study that it is under does so."""
        item = clause.item
        topic = self._phrasing.shortened(item.topic or "", False)
        said = " ".join(
            filter(
                None, (under.item.phrase if under else "", item.opener, item.phrase, item.detail)
            )
        )
        words = WORD.findall(self._phrasing.shortened(said, False).lower())
        if (item.topic or "").lower() in said.lower():
            return text
        if {*words, "he", "she", "they", "it"}.issuperset(WORD.findall(topic.lower())):
            return text
        names = re.fullmatch(self._phrasing.grammar.names_system, topic, re.IGNORECASE)
        if names and (item.system or not names["system"]):
            return text
        return (
            f"{self._phrasing.shortened(topic.removeprefix('exam of '), self._style.terse)}: {text}"
        )

    def findings(self, clauses: Iterable[Clause], under: Clause | None = None) -> list[Sentence]:
        """What was found, as short sentences with no verb: "Soft, nontender. No guarding."."""
        found = []
        for ties, same in groupby(self._with_shared_sites(clauses), key=lambda each: each.ties):
            parts: list[list[str]] = []
            before: Clause | None = None
            for run in runs_of_findings(same):
                first = run[0]
                text = first.full
                if len(run) > 1:
                    is_long = not first.is_denied and " " in first.item.phrase
                    text = (
                        ", ".join(e.words for e in run) + self.tail(run)
                        if is_long
                        else self.series(run)
                    )
                    text = first.led(self._phrasing.word("no", text) if first.is_denied else text)
                is_headed = under and under.item.phrase.lower() in (first.item.opener or "").lower()
                is_said = is_headed or (before and unmarked(before.lead) == first.lead)
                if is_said and not has_marks(first.lead):
                    text = text.removeprefix(f"{first.lead}, ")
                is_same_topic = before is not None and before.item.topic == first.item.topic
                if before and is_value_of(before, first):
                    parts[-1][-1] += f" {text}"
                elif before and is_same_topic and continues(before, first, len(parts[-1])):
                    parts[-1].append(text)
                else:
                    parts.append([text if is_same_topic else self._with_topic(first, text, under)])
                before = run[-1]
            found += [Sentence(sentence(", ".join(each)), ties) for each in parts]
        return found


def is_bare_study(clause: Clause) -> bool:
    item = clause.item
    is_plain = clause.is_name and item.is_affirmed and len(clause.item_ids) == 1
    return item.kind == "study" and bool(item.end) and is_plain and not item.is_key
