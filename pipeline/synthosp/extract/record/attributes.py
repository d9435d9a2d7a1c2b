"""Part a statement's words into its phrase and its attributes."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from synthosp.extract.record.clauses import main_verb
from synthosp.extract.record.noun_phrases import LONGEST_PHRASE, core_end
from synthosp.extract.record.soundness import without_dangling
from synthosp.extract.record.statements import Statement
from synthosp.extract.record.words import QUOTATION, Run
from synthosp.nlp.cues import Cues
from synthosp.schema.items import ADJUNCT, NOUN_FORM, PREDICATE, STATEMENT

_DESCRIPTIONS = ("severity", "quality", "course")
_TRAILING = ("when", "radiation", "worse_with", "better_with")
_REGIMEN = ("dose", "route", "frequency")
_FINDINGS = ("symptom", "exam_finding", "study_finding")
_SITED = (*_FINDINGS, "condition", "event", "study", "procedure")
# More words than these would be a sentence copied from the question.
LONGEST_DETAIL, LONGEST_QUOTATION = 22, 8
# A finding is worth this many times as many words.
_FOR_A_FINDING = 3
_REMEMBERED = 20_000


@dataclass
class Parts:
    phrase: Run
    # The words that follow the phrase and belong to the item. They may be empty.
    tail: Run
    columns: dict[str, Any] = field(default_factory=dict)
    # The words that date it.
    time: Run | None = None


class AttributeReader:
    def __init__(self, cues: Cues) -> None:
        self._cues = cues
        self._site = cues.searcher(
            r"(?<![\w-])(?P<site>(?:(?:@position|@partly|@part)(?:[ -]| and (?=@position))){0,4}"
            r"(?:@part|@partly)(?: @zone)?)(?![\w-]| @not_a_site\b)"
        )
        self._sites = cues.searcher(
            r" (?:in|on|of|over|at|involving) (?:@owner )?"
            r"(?P<site>@one_site(?:(?:,? and|,) @one_site){0,4})(?=$|[,.]| (?:for|that|which|with|and)\b)"
        )
        self._systems = [cues.sought_family(each) for each in ("examines_", "part_", "partly_")]
        # Most phrases, such as "fever", come again and again.
        self._of_words = lru_cache(_REMEMBERED)(self._read_words)
        self._system = lru_cache(_REMEMBERED)(self._read_system)

    def parts(self, statement: Statement) -> Parts | None:
        """None if the phrase itself is the narrator's, or cannot be told in few words."""
        run = _sayable(statement)
        if run is None:
            return None
        is_noun = statement.form == NOUN_FORM
        is_drug = is_noun and any(e.kind == "drug" and e.start < run[:6].end for e in run.mentions)
        regimen: dict[str, Any] = {}
        if is_drug and (rest := run.after("@dose of")):
            regimen, run = {"dose": run.until(rest)[:-1].text}, rest
        last = run[-1:]
        if is_drug and last.is_all(r"\((?:(?:@dose|@route|@frequency),? ?)+\)"):
            found = ((name, self._cues[name].search(last.text[1:-1])) for name in _REGIMEN)
            regimen, run = {name: each.group() for name, each in found if each}, run[:-1]
        end = core_end(run, is_verbal=not is_noun)
        phrase, tail = run[:end], run[end:]
        if is_noun and not statement.is_study:
            peeled = phrase.ending("@time_phrase")
            if is_drug:
                peeled = next(
                    phrase[1:].find("@dose|@route|@frequency|for|as|to|@time_phrase"), None
                )
            if peeled and peeled.first > phrase.first:
                phrase, tail = run.until(peeled).trimmed(), peeled.through(run)
        parts = Parts(phrase, tail, regimen)
        self._add_tail(parts, _REGIMEN * is_drug + _TRAILING * is_noun)
        parts.tail = tail.through(last)
        self._add_openers(parts, statement.openers)
        if statement.form == ADJUNCT and not parts.time:
            # "An hour after the onset of weakness" dates the weakness.
            parts.time = lapse_of(run)
        return parts

    def _add_tail(self, parts: Parts, names: tuple[str, ...]) -> None:
        """What is plainly an attribute becomes one. The rest is kept as it stands."""
        found, rest = self.leading(parts.tail, names)
        if rest and (
            "B" in rest.shape[:2] or re.match(",?C", rest.shape) or set(found) - {"when", *_REGIMEN}
        ):
            # The rest hangs on the words before it.
            found, rest = {}, parts.tail
        if rest and "when" in found and re.match(",?R", parts.tail.shape):
            found, rest = {}, parts.tail
        parts.time = found.get("when")
        parts.columns |= self.columns_of(found)
        if rest := rest.trimmed(","):
            is_circumstance = rest.after("@lapse|@leads_circumstance")
            parts.columns["detail" if is_circumstance is None else "circumstance"] = rest.text

    def _add_openers(self, parts: Parts, openers: tuple[Run, ...]) -> None:
        told = [each for each in openers if not each.has("narration")]
        times = [e for e in told if e.is_all("@time_phrase|@time_ahead|@time_word")]
        others = [e.text for e in told if e not in times and e.word_count <= LONGEST_DETAIL]
        within = next(parts.phrase.through(parts.tail).find("@time_phrase"), None)
        # The hours of "worse after standing for hours" do not date the symptom.
        if within and any(within.text in parts.columns.get(name, "") for name in _TRAILING[1:]):
            within = None
        if times and parts.time:
            # The clause's own time cannot stand beside the item's, so it is kept as words.
            others = [*(e.text for e in times if not e.is_all("@time_ahead")), *others]
        elif times:
            # Of "recently" and "a 3-day history of", the last is the nearer.
            parts.time = next((e for e in reversed(times) if not e.is_all("@time_word")), times[0])
            parts.columns["when"] = self._when(parts.time)
        elif within and not parts.time:
            parts.time, parts.columns["when"] = within, self._when(within)
        setting = next(parts.phrase[1:].find("@lapse|@leads_circumstance"), None)
        if setting and not parts.tail:
            parts.columns["circumstance"] = setting.through(parts.phrase).text
        if others:
            parts.columns["opener"] = ", ".join(others)

    def leading(self, run: Run, names: tuple[str, ...]) -> tuple[dict[str, Run], Run]:
        """The attributes that the words begin with, and the words that are left."""
        found: dict[str, Run] = {}
        while run:
            words = run.trimmed(",C").without("(?:(?:that|which) )?(?:is|are)(?: also)?|that|which")
            rests = (
                (name, words.after(f"@{_CUES.get(name, name)}"))
                for name in names
                if name not in found
            )
            name, rest = next(
                ((n, r) for n, r in rests if r is not None and _ends_well(n, r)), ("", None)
            )
            if rest is None:
                break
            found[name], run = words.until(rest), rest
        return found, run

    def of_predicate(self, predicate: Run) -> dict[str, Run]:
        """Its attributes, if it has no other words: "is sharp and radiates to the back"."""
        found, rest = self.leading(predicate, (*_TRAILING, *_DESCRIPTIONS))
        is_onset = (
            "when" not in found or found["when"].after("@begins|has been present") is not None
        )
        return found if is_onset and not rest else {}

    def columns_of(self, found: dict[str, Run]) -> dict[str, Any]:
        """Without the words that only introduce an attribute, such as "radiates to"."""
        columns = {}
        for name, run in found.items():
            own = run.without(f"@before_{name}") if name in _TRAILING[1:] else run
            columns[name] = self._when(run) if name == "when" else own.text.strip("()")
        return columns

    def _when(self, run: Run) -> str:
        return self._cues.compile("@around_time").sub("", run.text)

    def regimen_near(self, run: Run, start: int, end: int) -> dict[str, Any]:
        """The dose, route and frequency that stand beside a drug's name."""
        words = [run[at : at + 1] for at in range(len(run))]
        before = run[: sum(each.end <= start for each in words)]
        after = run[sum(each.start < end for each in words) :]
        own = after[: len(re.split("[,;CB]", after.shape)[0])]
        columns = self.columns_of(self.leading(own, _REGIMEN)[0])
        if route := before.ending("@route"):
            columns["route"], before = route.text, before.until(route)
        if dose := before.ending("@dose(?: of)?"):
            columns["dose"] = dose.text.removesuffix(" of")
        return columns

    def of_words(self, kind: str, words: str) -> dict[str, Any]:
        """The attributes that lie within an item's own words."""
        return dict(self._of_words(kind, words))

    def _read_words(self, kind: str, words: str) -> dict[str, Any]:
        names = [*_DESCRIPTIONS, "size", "grade"] * (kind in _FINDINGS)
        names += ["amount", "frequency"] * (kind in ("symptom", "social_history", "event"))
        names += _TRAILING[1:] * (kind == "symptom")
        sought = self._cues.sought
        found = {name: each.group() for name in names if (each := sought(name).search(words))}
        for name in found.keys() & _TRAILING:
            found[name] = self._cues.compile(f"^@before_{name} ").sub("", found[name])
        if kind in _SITED and (site := self._sites.search(words) or self._site.search(words)):
            found["site"] = site["site"]
        return found

    def system(self, words: str) -> str | None:
        """The body system that the words are about. None if they name none, or several."""
        return self._system(words)

    def _read_system(self, text: str) -> str | None:
        if not self._cues["widespread"].search(text):
            for system, _ in self._cues.sought_family("belongs_").first_matches(text):
                return system
        for family in self._systems:
            found = sorted((match.start(), name) for name, match in family.first_matches(text))
            if found:
                (first, name), (last, other) = found[0], found[-1]
                # "The heart, lungs and abdomen are normal" is of no one system.
                is_list = name != other and re.search(", | and | or ", text[first:last])
                is_near = {name, other} == {"extremities", "musculoskeletal"} or other == "skin"
                return name if not is_list or is_near or name == "general" else None
        return None


_CUES = {"when": "time_phrase"}


def lapse_of(run: Run) -> Run | None:
    """The "two days after" that the words begin with."""
    rest = run.after("@stretch (?:after|following)")
    return run.until(rest) if rest else None


def _ends_well(name: str, rest: Run) -> bool:
    """ "For 2 days" is no time in "for 2 days of each week"."""
    following = rest.shape[:1]
    return (
        not following
        or following in ",CRB"
        or name in _REGIMEN
        or (name == "when" and following == "S")
    )


def _sayable(statement: Statement) -> Run | None:
    """The statement's words, up to a pointer to a figure or to the part that is too long to tell."""
    run = without_dangling(statement.run)
    if pointer := next(run[1:].find("@figure_pointer"), None):
        run = run.until(pointer).trimmed()
        if not run or run.shape[-1] in "XD" or run.is_all("@empty_phrase+"):
            return None
        # Of "a blood smear shown in the figure", no statement is left.
        is_verbless = statement.form == STATEMENT and main_verb(run) is None
        if is_verbless and all(each.kind not in ("symptom", "sign") for each in run.mentions):
            return None
    end = core_end(run, is_verbal=statement.form != NOUN_FORM)
    # What is left out must be a whole clause, or the words that stay would say something else.
    ends = [e.start() for e in re.finditer(",DIR|,?(?:I?R|B|S)|,C?", run.shape) if e.start() > 1]
    ends = [
        at
        for at in ends
        if run.shape[at - 1] not in ",CBIXYZJS" and run.word(at) not in ("that", "if", "unless")
    ]
    for own in (run[:at] for at in (len(run), *reversed(ends))):
        quotations = (own[e.start() : e.end()] for e in re.finditer(QUOTATION, own.shape))
        is_whole = not statement.predicate or own.last > statement.predicate.first + 1 or own == run
        if (
            is_whole
            and own[end:].word_count <= _most_words(LONGEST_DETAIL, own[end + LONGEST_PHRASE :])
            and not own.has("narration")
            and own.text.count('"') % 2 == own.text.count("(") - own.text.count(")") == 0
            and all(each.word_count <= _most_words(LONGEST_QUOTATION, each) for each in quotations)
            and not (statement.form == PREDICATE and own.is_all("@says_nothing"))
        ):
            return own
    return None


def _most_words(usual: int, run: Run) -> int:
    return usual * _FOR_A_FINDING if run.mentions else usual
