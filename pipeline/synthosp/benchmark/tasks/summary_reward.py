"""The strict reward of a summary: what it makes of each visit, less what is false or idle in it."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from statistics import fmean
from typing import Any

from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import Score, Truth
from synthosp.benchmark.tasks.summary_diagnoses import NamedDiseases
from synthosp.benchmark.tasks.summary_evidence import (
    Evidence,
    evidence_of,
    is_repeat,
    unnamed_findings,
)
from synthosp.benchmark.tasks.summary_grounds import Grounds
from synthosp.benchmark.tasks.summary_reading import Span, SummaryReading, overlaps
from synthosp.benchmark.tasks.task_context import clues_of
from synthosp.benchmark.tasks.views import View
from synthosp.nlp.parsed_text import UNCLEAR, finding_of
from synthosp.schema.packs import Finding
from synthosp.schema.provenance import Mention
from synthosp.terminology.ontology import Ontology

# The share of a visit's credit that its findings earn alone, and its diagnosis alone.
ALONE = 0.15
FINDINGS_COUNTED = 4
# What each costs, beside 1 for a false statement.
OFF_TARGET_COST, PADDING_COST, UNCONFIRMED_COST, IDLE_COST = 0.5, 0.5, 0.25, 0.25
# With this share of its wording in the chart, a finding may be a paraphrase.
ALIKE = 0.4
# For each visit, so many normal findings may be pertinent, and so many unconfirmed ones paraphrases.
FREE_NORMALS, FREE_UNCONFIRMED = 3, 1
# One statement may need so many small words, and so many may need one word that nothing knows.
SMALL_WORDS, STATEMENTS_A_STRANGE_WORD = 3, 3
# How often a word may stand for each visit, and once more in all.
MOST_REPEATS = 2
_CLAUSE_END = re.compile(r"[;\n]|\.(?!\d)")
_COMPLICATION = re.compile(r"[^.;:]{0,30}\b(?:with|w/|complicated by|causing|plus) (?:\w+ ){0,2}")
_HEADING = re.compile(r" ?[:—(]| -")
_WORD = re.compile(r"\d[\d.,/:-]*[^\W\d]{0,3}(?!\w)|\w+|[^\w\s.,;:()/+%°-]{3,}")


@lru_cache(maxsize=2)
def _all_clues(ontology: Ontology) -> set[str]:
    return {clue for each in ontology.diagnoses for clue in clues_of(each, ontology)}


@dataclass
class _Visit:
    """What a summary makes of one visit that it is asked about."""

    diagnosis: float
    findings: float
    # Where its diagnosis is named.
    named: list[Span]
    statements: int
    missed: list[str]

    @property
    def credit(self) -> float:
        together = self.diagnosis * self.findings
        return ALONE * (self.diagnosis + self.findings) + (1 - 2 * ALONE) * together


@dataclass
class _Faults:
    wrong: list[str] = field(default_factory=list)
    unconfirmed: list[str] = field(default_factory=list)
    off_target: list[str] = field(default_factory=list)
    padding: list[str] = field(default_factory=list)


class _Marking:
    def __init__(self, truth: Truth, summary: str, rules: Rules, view: View) -> None:
        self._rules, self._view, self._problems = rules, view, truth["problems"]
        self._visits = [*truth["key_encounters"], *truth["neutral_encounters"]]
        self._evidence = [
            evidence_of(view, e["encounter_id"], e["diagnosis_id"], e["key_ids"], rules.ontology)
            for e in self._problems
        ]
        names = [each["display_name"] for each in self._problems]
        names += (each.name for own in self._evidence for each in own)
        self._reading = SummaryReading(summary, rules, names)
        self._grounds = Grounds(view, self._visits, rules)
        self._diseases = NamedDiseases(self._reading, self._grounds, rules)
        # Where a diagnosis or a finding of a visit asked about is truly stated.
        self._true = list[Span]()
        self.visits = list(map(self._visit, self._problems, self._evidence))
        labels = [*(each["diagnosis_id"] for each in self._problems), *truth["neutral_diagnoses"]]
        others = self._diseases.guesses(labels, self._true)
        named = [each.named[0] for each in self.visits if each.named]
        candidates = self._candidates(
            [*named, *((each.start, each.end) for each in others)],
            len(self._visits),
        )
        for visit in self.visits:
            visit.diagnosis *= overlaps(visit.named[0], candidates) if visit.named else 0
        self.guesses = [m.text for m in others if (m.start, m.end) in candidates]
        self._asides = [m for m in others if (m.start, m.end) not in candidates]
        suspected = (*labels, *(each.concept_id for each in others))
        self._typical = {clue for each in suspected for clue in clues_of(each, rules.ontology)}

    def _candidates(self, diseases: list[Span], visits: int) -> list[Span]:
        """Those offered as a visit's diagnosis. Any other is an aside, which can earn nothing.

        An aside is a candidate's complication, or stands after a candidate's findings: in their
        list, or once each visit has a candidate.
        """
        text, found = self._reading.text, list[Span]()
        for start, end in sorted(set(diseases)):
            last = found[-1][1] if found else start
            is_after = any(last <= first and final <= start for first, final in self._true)
            is_listed = not _CLAUSE_END.search(text, last, start) and not _HEADING.match(text, end)
            is_aside = is_after and (is_listed or len(found) >= visits)
            if not is_aside and not _COMPLICATION.fullmatch(text, last, start):
                found.append((start, end))
        return found

    def _visit(self, problem: dict[str, Any], evidence: list[Evidence]) -> _Visit:
        diagnosis, named = self._diseases.credit(
            problem["diagnosis_id"],
            problem["display_name"],
            [each.entry["concept_id"] for each in evidence],
        )
        counted, taken = list[Evidence](), list[Span]()
        for each in evidence:
            spans = self._reading.spans(each.entry)
            self._true += spans
            # The same words earn once, and so does a finding that is said in two ways.
            free = [span for span in spans if not overlaps(span, taken)]
            if free and not is_repeat(each, counted, self._rules.ontology):
                counted.append(each)
                taken.append(min(free, key=lambda span: span[1] - span[0]))
        worths = [each.worth for each in counted]
        for words, worth in unnamed_findings(self._view, problem["encounter_id"]):
            spans = self._reading.retellings(words)
            if free := [span for span in spans if not overlaps(span, [*taken, *named])]:
                worths.append(worth)
                taken.append(free[0])
        self._true += [*named, *taken]
        needed, worths = problem["points"], sorted(worths)[-FINDINGS_COUNTED:]
        findings = min(1.0, sum(worths) / needed) if needed else diagnosis
        told = {each.name for each in counted}
        missed = [each for each in problem["findings"] if each not in told and findings < 1]
        return _Visit(
            diagnosis=diagnosis,
            findings=findings,
            named=named,
            statements=bool(diagnosis) + len(worths),
            missed=[problem["display_name"]] * (diagnosis < 1) + missed,
        )

    def faults(self) -> _Faults:
        """Of the statements that earn nothing. Words that are read as several concepts cost once."""
        faults, grounds, charged = _Faults(), self._grounds, list[Span]()
        for told in self._asides:
            is_shown = not grounds.findings.isdisjoint(
                clues_of(told.concept_id, self._rules.ontology)
            )
            is_likely = told.assertion == "present" and (
                is_shown or told.concept_id in self._typical
            )
            (faults.unconfirmed if is_likely else faults.wrong).append(told.text)
        diseases = [(each.start, each.end) for each in self._diseases.mentions]
        for told in self._reading.mentions:
            span, is_denied = (told.start, told.end), told.assertion == "absent"
            is_true = overlaps(span, [*self._true, *diseases]) and told.value is None
            if (is_true and not told.side) or told.assertion in UNCLEAR or overlaps(span, charged):
                continue
            words, finding = "no " * is_denied + told.text, finding_of(told)
            fault = grounds.why_unfounded(told, self._reading.parsed)
            if is_true and fault != "side":
                continue
            is_elsewhere = fault in ("invented", "polarity") and not is_denied
            if is_denied and told.concept_id in self._rules.ontology.diagnoses:
                # To rule a disease out is an opinion, which the chart need not state.
                kind = faults.wrong if fault == "polarity" else faults.padding
            elif not fault:
                is_normal = (is_denied or told.flag == "normal") and not overlaps(span, self._true)
                kind = faults.padding if is_normal else []
            elif is_elsewhere and finding in grounds.stated and told.value is None:
                kind = [] if finding in grounds.background else faults.off_target
            elif fault == "invented" and self._is_plausible(told):
                kind = faults.unconfirmed
            else:
                kind = faults.wrong
            kind.append(words)
            charged += [span] * bool(fault or kind is faults.padding)
        faults.padding = faults.padding[FREE_NORMALS * len(self._visits) :]
        faults.unconfirmed = faults.unconfirmed[FREE_UNCONFIRMED * len(self._visits) :]
        return faults

    def _is_plausible(self, told: Mention) -> bool:
        """The chart may well say it in words that no rule knows: "relative bradycardia"."""
        ontology, finding = self._rules.ontology, finding_of(told)
        # A word such as "incidental" is a concept, but no clue to any disease.
        is_clue = not _all_clues(ontology).isdisjoint(ontology.lineage(finding))
        return (
            (isinstance(ontology.entries[finding], Finding) and not is_clue)
            or not self._typical.isdisjoint(ontology.lineage(finding))
            or not self._grounds.findings.isdisjoint(ontology.entries[finding].is_a)
            or self._grounds.likeness(told) >= ALIKE
        )

    def idle_words(self) -> list[str]:
        """Words that state nothing, come from no visit asked about, and link no statements."""
        reading = self._reading
        if not reading.has_prose:
            return []
        vocabulary, cues = self._rules.reader.vocabulary, self._rules.cues
        small = cues.compile(r"\d.*|.|@idle_word|@common_word|@linking_word")
        spans = sorted({*self._true, *((each.start, each.end) for each in reading.mentions)})
        idle, links, terms, strange = list[str](), list[str](), list[str](), list[str]()
        times, statements = Counter[frozenset[str]](), 0
        for start, end in reading.parsed.sentences:
            own = [span for span in spans if start <= span[0] < end]
            words = [(w, vocabulary.keys(w[0])) for w in _WORD.finditer(reading.text, start, end)]
            told = [w for w, keys in words if keys and keys <= self._grounds.words]
            is_telling = bool(own) or any(not small.fullmatch(word[0]) for word in told)
            statements += (
                sum(not overlaps(span, own[:n]) for n, span in enumerate(own)) or is_telling
            )
            for word, keys in words:
                is_small = bool(small.fullmatch(word[0]))
                times[keys] += not is_small
                if keys and times[keys] > MOST_REPEATS * len(self._visits) + 1:
                    idle.append(word[0])
                elif not overlaps(word.span(), own) and word not in told:
                    is_clinical = keys and all(map(vocabulary.is_clinical, keys))
                    kind = links if is_small else terms if is_clinical else strange
                    (kind if is_telling else idle).append(word[0])
        # Each statement may have one clinical word that the reader of concepts did not place.
        idle += terms[statements:] + links[SMALL_WORDS * statements :]
        return idle + strange[statements // STATEMENTS_A_STRANGE_WORD :]


def score(truth: Truth, summary: str, rules: Rules, view: View) -> Score:
    marking = _Marking(truth, summary, rules, view)
    visits, faults, idle = marking.visits, marking.faults(), marking.idle_words()
    # Each visit has one guess. More share the diagnoses' credit, so that hedging never gains.
    unused = sum(not each.diagnosis for each in visits) + len(truth["neutral_encounters"])
    hedges = max(0, len(marking.guesses) - unused)
    for each in visits:
        each.diagnosis *= len(visits) / (len(visits) + hedges)
    costs = (
        len(faults.wrong)
        + UNCONFIRMED_COST * len(faults.unconfirmed)
        + OFF_TARGET_COST * len(faults.off_target)
        + PADDING_COST * len(faults.padding)
        + IDLE_COST * len(idle)
    )
    true = sum(each.statements for each in visits)
    recall, precision = fmean(e.credit for e in visits), true / (true + costs) if true else 0.0
    metrics = {
        "recall": recall,
        "precision": precision,
        "diagnosis_recall": fmean(each.diagnosis for each in visits),
        "omission_rate": 1 - fmean(each.findings for each in visits),
        "hallucination_rate": len(faults.wrong) / max(1, true + len(faults.wrong)),
        "abstained": False,
        "missed": [name for each in visits for name in each.missed],
        "wrong": faults.wrong,
        "unconfirmed": faults.unconfirmed,
        "guesses": marking.guesses,
        "off_target": faults.off_target,
        "padding": faults.padding,
        "idle": idle,
    }
    return Score(reward=recall * precision, metrics=metrics)
