"""Walk from a code to the one in its category whose title adds most of what the case gives."""

import re
from dataclasses import dataclass
from functools import cache

from rapidfuzz.distance import Prefix

from synthosp.diagnose.coding.anatomy import Anatomy
from synthosp.diagnose.coding.details import Details
from synthosp.diagnose.coding.rules import CodingRules
from synthosp.diagnose.coding.titles import (
    Title,
    content_words,
    default_code,
    parse_title,
    plain_title,
    stem_of,
)
from synthosp.terminology.words import word_keys

# The first week of each trimester, as chapter 15 of the tabular defines them.
_TRIMESTERS = {"third": 28, "second": 14, "first": 0}


@dataclass(frozen=True)
class _Option:
    """A code that says all that the starting code says, and what it says besides."""

    code: str
    title: Title
    words: frozenset[str]
    clauses: frozenset[tuple[str, str]]
    side: str | None
    trimester: str | None
    nearness: int


@dataclass(frozen=True)
class Step:
    code: str
    # The tabular's name for it, if the step is to another kind of the disease.
    name: str | None
    # What to add to the name: "with hemorrhage", "right calf", "third trimester".
    additions: tuple[str, ...]
    reasons: tuple[str, ...]


class Walker:
    def __init__(self, rules: CodingRules) -> None:
        self._tabular, self._vocabulary = rules.tabular, rules.vocabulary
        self._anatomy = Anatomy(rules)
        self._options = cache(self._options_from)

    def _title(self, code: str) -> str:
        return self._tabular.codes[stem_of(self._tabular, code)].title

    def _options_from(self, start: str) -> list[_Option]:
        own, options = parse_title(self._title(start)), []
        above = self._tabular.lineage(stem_of(self._tabular, start))[1:-1]
        is_vague = "unspecified" in self._title(start).lower()
        for code in self._same_category(start):
            title = parse_title(self._title(code))
            # A word may go only if a heading above both codes has it. "Other" is a real limit.
            shared = [parse_title(e.title).words for e in above if code.startswith(e.code)]
            spare = frozenset().union(*shared) - {"other"} if is_vague else frozenset()
            lost = own.words - title.words - spare
            # "Without rheumatoid factor" is a detail too, unless it only completes a "with".
            lost |= title.denied - own.denied if title.clauses == own.clauses else frozenset()
            is_kept = own.side in (None, title.side) and own.trimester in (None, title.trimester)
            if not lost and is_kept and own.clauses <= title.clauses:
                options.append(
                    _Option(
                        code=code,
                        title=title,
                        words=title.words - own.words,
                        clauses=title.clauses - own.clauses,
                        side=None if own.side else title.side,
                        trimester=None if own.trimester else title.trimester,
                        nearness=Prefix.similarity(start, code),
                    )
                )
        return [
            each for each in options if each.words or each.clauses or each.side or each.trimester
        ]

    def _same_category(self, start: str) -> list[str]:
        """One code for each title, with the seventh character of the starting code if it has one."""
        codes = self._tabular.billable_under(start[:3])
        by_stem: dict[str, str | None] = {}
        for code in codes:
            stem = stem_of(self._tabular, code)
            if code[7:] == start[7:] or stem not in by_stem:
                by_stem[stem] = code if code[7:] == start[7:] else default_code(self._tabular, stem)
        return [code for code in by_stem.values() if code]

    def step(self, start: str, details: Details) -> Step | None:
        trimester = self._trimester(details)
        options = [
            each
            for each in self._options(start)
            if each.trimester in (None, trimester)
            if all(self._clause_words(clause, details) for clause in each.clauses)
        ]
        # Words that are neither a site nor part of the diagnosis's own name cannot be given.
        sites = {each.code: self._site(each, details) for each in options}
        given = self._anatomy.given_sites(set(filter(None, sites.values())), details)
        fitting = []
        for each in options:
            site = sites[each.code]
            if site in given or (not site and self._is_named(each, details)):
                side = self._anatomy.given_side(each.code, details) if each.side else None
                if not each.side or (side and side[0] == each.side):
                    fitting.append((each, site, side))
        if not fitting:
            return None
        best, site, side = max(fitting, key=lambda each: self._rank(each[0], each[1], details))
        named = best.words - content_words(site or "")
        clauses = sorted(best.clauses)
        reasons = [f"the diagnosis is named with '{' '.join(sorted(named))}'"] if named else []
        reasons += [f"{' '.join(c)}, from '{self._clause_words(c, details)}'" for c in clauses]
        reasons += [f"the site, from '{given[site]}'"] if site else []
        reasons += [f"the side, from '{side[1]}'"] if side else []
        reasons += [f"the {trimester} trimester"] if best.trimester else []
        additions = [*(" ".join(each) for each in clauses), _place(best.side, site)]
        additions += [f"{trimester} trimester"] if best.trimester else []
        is_new_kind = named - details.own_name or len(clauses) > 1
        return Step(
            code=best.code,
            name=plain_title(self._title(best.code)) if is_new_kind else None,
            additions=() if is_new_kind else tuple(filter(None, additions)),
            reasons=tuple(reasons),
        )

    def _is_named(self, option: _Option, details: Details) -> bool:
        """The pack chose its code knowing the disease's own name, so that name alone is no news."""
        is_news = not option.words or not option.words <= details.own_name
        return is_news and option.words <= details.naming

    def _site(self, option: _Option, details: Details) -> str | None:
        if not option.words:
            return None
        whole = self._anatomy.site_for(option.words, option.title.words)
        rest = option.words - details.naming
        return whole or (self._anatomy.site_for(rest, option.title.words) if rest else None)

    def _rank(self, option: _Option, site: str | None, details: Details) -> tuple[int, ...]:
        named = [content_words(phrase) <= details.naming for _, phrase in option.clauses]
        return (
            sum(named) if all(named) else 0,
            len(option.words - content_words(site or "")),
            len(option.clauses),
            bool(site),
            -len(self._anatomy.patterns_of(site)) if site else 0,
            bool(option.side),
            bool(option.trimester),
            option.nearness,
            "unspecified" in self._title(option.code).lower(),
        )

    def _clause_words(self, clause: tuple[str, str], details: Details) -> str | None:
        """The case's words for "with hemorrhage". A cause takes more than a passing mention."""
        link, phrase = clause
        patterns = self._vocabulary.clauses.get(f"{link} {phrase}")
        if patterns and (quote := details.quote(patterns, with_past=link == "due to")):
            return quote
        for option in phrase.split(" or "):
            words = content_words(option)
            is_plain = link == "with" and patterns is None and len(word_keys(option)) > 0
            if words and (words <= details.naming or (is_plain and details.has_phrase(option))):
                return option
        return None

    def _trimester(self, details: Details) -> str | None:
        if details.is_postpartum:
            return None
        weeks = details.weeks if details.weeks is not None else details.weeks_since_period
        if weeks is not None:
            return next(name for name, first in _TRIMESTERS.items() if weeks >= first)
        return next((name for name in _TRIMESTERS if details.has_phrase(f"{name} trimester")), None)


def _place(side: str | None, site: str | None) -> str:
    """As a name would end: "left upper lobe", but "ankle and foot, left"."""
    site = re.sub(r"^other (?:\w+ of )?", "", site or "")
    if side and re.search(r" (?:of|and) ", site):
        return f"{site}, {side}"
    return " ".join(filter(None, (side, site)))
