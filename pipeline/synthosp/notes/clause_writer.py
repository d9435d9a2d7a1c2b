"""Word one item: its phrase with its attributes and polarity, marked with its facts."""

import re
from collections.abc import Mapping
from dataclasses import replace

from synthosp.extract.sections import OBJECTIVE
from synthosp.notes.attributes import Describer
from synthosp.notes.clauses import SENTENCES, Clause, Ties
from synthosp.notes.folding import Folded, is_measurement
from synthosp.notes.forms import Form
from synthosp.notes.marks import Marker, Span, Statement
from synthosp.notes.phrases import Phrasing
from synthosp.schema.items import NOUN_FORM, PREDICATE, STATEMENT
from synthosp.schema.packs import Lab
from synthosp.schema.provenance import Mention
from synthosp.schema.record import CARE_KINDS, ChartItem
from synthosp.terminology.ontology import Ontology

_NUMBER = re.compile(r"[<>≤≥]? ?\d[\d.,]*(?:/\d+)?")
_DATED = r"(?:\d.*|min\w*|h(?:ou)?rs?|days?|soon|shortly) (?:ago|after|later|into|following)\b"
_AUXILIARY = re.compile(r"\b(?:is|are|was|were|can|does|do|did)\b")


class ClauseWriter:
    """One note's clauses, in one clinician's style."""

    def __init__(
        self,
        *,
        phrasing: Phrasing,
        ontology: Ontology,
        labels: Mapping[str, str],
        marker: Marker,
        further: Mapping[str, list[Mention]],
        terse: bool,
    ) -> None:
        self._phrasing, self._ontology, self._labels = phrasing, ontology, labels
        self._marker, self._further, self.is_terse = marker, further, terse
        self._word, self._describer = phrasing.word, Describer(phrasing, terse)

    def clause(self, group: Folded, ties: Ties, *, in_rows: bool = False) -> Clause:
        item = group.shown
        text, form = self._measured(item, in_rows) if is_measurement(item) else self._phrase(item)
        asides = [
            e
            for e in group.items[1:]
            if not (e.start < item.end and item.start < e.end) and e.is_repeat
        ]
        if asides:
            group = replace(group, items=[each for each in group.items if each not in asides])
        name = self.marked(text, group)
        clause = Clause(
            item=item,
            form=form,
            item_ids=tuple(e.item_id for e in group.items),
            name=name,
            words=name,
            ties=ties,
        )
        if is_measurement(item):
            clause.words += self._flag(group, in_rows)
        if item.form and not is_measurement(item):
            self._describer.complete(clause)
            self._attribute(clause)
        elif item.kind not in SENTENCES:
            said = text if is_measurement(item) else self._phrasing.shortened(item.phrase, False)
            self._describer.describe(clause, said.lower())
            self._qualify(clause, said)
        for each in asides:
            self._mark_aside(clause, each)
        whole = self._word("no", clause.words) if clause.is_denied else clause.words
        gap = "" if not clause.who else " " if item.form == PREDICATE else ": "
        clause.full = clause.led(f"{clause.who}{gap}{whole}{clause.tail}")
        return clause

    def marked(self, text: str, group: Folded) -> str:
        """What lies within the phrase is marked at its own words, if they survive shortening."""
        first = group.items[0]
        if len(group.items) == 1 and first.item_id not in self._further:
            return self._marker.mark(text, Statement(first))
        spans: list[Span] = []
        for item in group.items:
            own = (0, len(text)) if item is first else self._find(item.phrase, text)
            spans.append((*own, Statement(item)))
            for mention in self._further.get(item.item_id, ()):
                spans.append((*self._find(mention.text, text), Statement(item, mention)))
        return self._marker.mark_spans(text, spans)

    def _mark_aside(self, clause: Clause, item: ChartItem) -> None:
        """Mark an item whose words are in the clause's attributes, or else all of the clause."""
        words = self.short(item.phrase).lower()
        part = next(
            (
                e
                for e in ("sequel", "details", "lead", "when")
                if words in getattr(clause, e).lower()
            ),
            "words",
        )
        text = getattr(clause, part)
        statements = [
            Statement(item, each) for each in (None, *self._further.get(item.item_id, ()))
        ]
        span = self._find(item.phrase, text)
        setattr(clause, part, self._marker.mark_spans(text, [(*span, each) for each in statements]))
        clause.item_ids += (item.item_id,)

    def marked_alone(self, text: str, item: ChartItem) -> str:
        """Mark words that stand for the item without being its phrase."""
        return self._marker.mark(text, Statement(item))

    def again(self, item: ChartItem, text: str) -> str:
        return self._marker.mark(text, Statement(item, is_repeat=True))

    def headline(self, item: ChartItem) -> str:
        """The phrase with its site and side alone, unmarked."""
        text = self.short(item.phrase)
        clause = Clause(item=item, form=Form.NOUN, item_ids=(), name=text, words=text)
        if not item.form:
            self._describer.place(clause, self._phrasing.shortened(item.phrase, False).lower())
        return re.sub(self._phrasing.grammar.dangling, "", clause.words)

    def citation(self, item: ChartItem) -> str:
        """A finding again, for a sentence of reasoning."""
        if is_measurement(item):
            entry = self._ontology.entries.get(item.concept_id or "")
            # "T of 39" is no sentence, though "TSH of 14" is.
            name = entry.name if isinstance(entry, Lab) and entry.vital else self._label(item)
            return self.again(item, self._word("value", item.result).replace("{test}", name))
        return self.again(item, self.headline(item))

    def _label(self, item: ChartItem) -> str:
        entry = self._ontology.entries.get(item.concept_id or "")
        return self._labels.get(item.concept_id or "") or (entry.name if entry else item.phrase)

    def _find(self, words: str, text: str) -> tuple[int, int]:
        short = self.short(words)
        start = text.lower().find(short.lower())
        return (start, min(len(text), start + len(short))) if start >= 0 else (0, len(text))

    def short(self, text: str) -> str:
        return self._phrasing.printed(text, self.is_terse)

    def _phrase(self, item: ChartItem) -> tuple[str, Form]:
        if item.kind in SENTENCES:
            return item.phrase, Form.STATEMENT
        if item.kind in CARE_KINDS:
            return item.phrase, Form.NOUN
        if (item.gravidity, item.parity) != (None, None) and self.is_parity(item):
            counts = zip("GP", (item.gravidity, item.parity), strict=True)
            return "".join(f"{letter}{n}" for letter, n in counts if n is not None), Form.NOUN
        if item.form and item.form != NOUN_FORM:
            is_observed = item.section in OBJECTIVE
            time = self.short(f"{item.opener or ''} {item.when or ''}")
            is_dated = bool(item.phase or re.search(_DATED, time))
            in_full = not self.is_terse and item.section == "hpi"
            text = self.short(
                self._phrasing.as_charted(
                    item.phrase, is_observed=is_observed, is_dated=is_dated, in_full=in_full
                )
            )
            if item.kind == "result":
                text = self._phrasing.as_result(text)
            if item.system and item.form == STATEMENT:
                # Not "Abdomen: Abdomen soft".
                label = self._phrasing.wording.systems.get(item.system, ("",))[0].lower()
                text = re.sub(
                    rf"^{label}: |^{label} (?=appears? |\w+(?<!exam)(?:,| and| with| w/|$))",
                    "",
                    text,
                )
            return text, Form.STATEMENT if item.form == STATEMENT else Form.VERB
        text = self.short(item.phrase)
        is_told = item.form and item.section == "hpi" and item.is_affirmed and not item.detail
        if is_told and self._phrasing.forms.has_verb(item.phrase):
            # No frame can hold "lost 3 kg", though a question's list of symptoms may.
            return text, Form.STATEMENT
        entry = self._ontology.entries.get(item.concept_id or "")
        is_name = item.state_id or item.section == "chief_complaint"
        if (
            item.form
            or (is_name and not item.end)
            or (entry and entry.kind != "finding" and entry.name == item.phrase)
        ):
            return text, Form.NOUN
        return text, self._phrasing.forms.form(self._phrasing.shortened(item.phrase, False))

    def is_parity(self, item: ChartItem) -> bool:
        return bool(re.fullmatch(self._phrasing.grammar.parity, item.phrase, re.IGNORECASE))

    def _measured(self, item: ChartItem, in_rows: bool) -> tuple[str, Form]:
        concept_id, result = item.concept_id or "", item.result or ""
        entry = self._ontology.entries.get(concept_id)
        is_usual = isinstance(entry, Lab) and entry.unit == item.unit
        is_bare = is_usual and not in_rows and concept_id in self._phrasing.wording.without_unit
        if is_bare and (number := _NUMBER.match(result)):
            result = number.group()
        label = self._label(item)
        # Not "weight percentile 90th percentile".
        label = label.removesuffix(f" {result.split()[-1]}") if result else label
        return f"{label} {result}", Form.STATEMENT

    def _flag(self, group: Folded, in_rows: bool) -> str:
        item = group.shown
        if getattr(self._ontology.entries.get(item.concept_id or ""), "vital", False):
            return ""
        flag = self._phrasing.wording.flags.get(item.flag or "")
        if in_rows:
            normal = f" (ref {item.normal_range})" if item.normal_range else ""
            return f"{' ' * bool(flag)}{flag or ''}{normal}"
        return f" ({flag})" if flag else ""

    def _attribute(self, clause: Clause) -> None:
        """A parsed phrase says all by itself, but for the "no" of a noun and the owner of a predicate."""
        item = clause.item
        clause.is_denied = clause.is_name and item.assertion == "absent"
        words = " ".join(filter(None, (item.phrase, item.detail, item.circumstance))).lower()
        if clause.is_denied and words.startswith(("much ", "many ", "enough ")):
            clause.words, clause.form = self._word("not", clause.words), Form.STATEMENT
            clause.is_denied = False
        if item.relation and item.relation.lower() not in words:
            is_owner = item.form == PREDICATE or (clause.is_name and item.subject != "patient")
            clause.who = self.short(item.relation) if is_owner else ""
        elif clause.is_name and item.kind == "family_history":
            clause.who = self._word("family")
        is_alone = not (item.list_id or item.parent_id or item.flag or clause.tail)
        if item.kind == "result" and clause.is_name and item.is_affirmed and is_alone:
            self._complete_result(clause, words)

    def _qualify(self, clause: Clause, text: str) -> None:
        """Add whether it is true, and of whom."""
        item, word = clause.item, self._word
        if item.assertion == "absent" and not is_measurement(item):
            self._deny(clause, text)
        elif item.assertion == "possible" and item.kind not in ("problem", "differential"):
            if not re.search(r"possib|suspect|suspici|likely|concern|\bmay\b|might", text):
                clause.words = word("possible" if clause.is_name else "possibly", clause.words)
        elif item.kind == "result" and item.value is None and clause.is_name:
            self._complete_result(clause, text)
        # An examination is the patient's, whoever else its sentence names.
        if item.subject != "patient" and (item.kind, item.subject) != ("exam_finding", "family"):
            is_named = item.relation and item.relation.lower() not in ("he", "she", "they")
            who = self.short(item.relation or "") if is_named else word(item.subject)
            is_maternal = re.search(self._phrasing.grammar.maternal, text)
            if is_maternal and not is_named and item.subject != "fetus":
                who = word("mother")
            said = ("fetal", who.lower()) if item.subject == "fetus" else (who.lower(),)
            clause.who = "" if any(each in text.lower() for each in said) else who

    def _complete_result(self, clause: Clause, text: str) -> None:
        """Give a result with no value its specimen and its outcome, where the phrase has neither."""
        item, grammar = clause.item, self._phrasing.grammar
        entry = self._ontology.entries.get(item.concept_id or "")
        if item.specimen == "urine" and not item.parent_id and "urin" not in text.lower():
            clause.words = f"{item.specimen} {clause.words}"
        if re.search(grammar.outcome, text, re.IGNORECASE):
            return
        if item.flag:
            clause.words += f" {item.flag}"
        elif entry and entry.kind == "finding" and re.search(grammar.assay, entry.name):
            # "Eggs on a tape test" says what was found.
            clause.words = clause.words if " on " in text else self._word("positive", clause.words)

    def _deny(self, clause: Clause, text: str) -> None:
        denial = self._phrasing.forms.denial(text)
        whole = self._word("no", text).lower()
        if self.is_terse and whole in self._phrasing.wording.abbreviations:
            clause.words = self.marked_alone(self._phrasing.abbreviated(whole), clause.item)
            clause.form = Form.STATEMENT
        elif denial is None:
            clause.form = Form.STATEMENT if clause.is_name else clause.form
        elif clause.is_name and (clause.item.kind in ("result", "study") or text.endswith(" test")):
            clause.words, clause.form = self._word("negative", clause.words), Form.STATEMENT
        elif clause.is_name:
            clause.is_denied = True
        elif clause.form is not Form.ADJECTIVE and _AUXILIARY.search(clause.words):
            clause.words = _AUXILIARY.sub(r"\g<0> not", clause.words, count=1)
        else:
            is_statement = clause.form is Form.STATEMENT
            clause.words = self._word("untrue" if is_statement else denial, clause.words)
