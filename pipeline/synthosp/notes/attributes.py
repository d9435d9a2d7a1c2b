"""Add an item's attributes to its clause, unless its phrase already says them."""

import re
from operator import attrgetter

from synthosp.notes.clauses import Clause
from synthosp.notes.folding import is_measurement
from synthosp.notes.phrases import Phrasing, stretch_of
from synthosp.schema.record import CARE_KINDS, ChartItem

_attributes = attrgetter(
    "when", "days_ago", "site", "side", "severity", "quality", "course", "radiation", "worse_with",
    "better_with", "circumstance", "frequency", "size", "grade", "amount", "reaction", "dose", "route",
    "duration",
)  # fmt: skip
_SIDE = re.compile(
    r"\b(?:left|right|bi(?:lateral|basilar|basal|temporal|frontal)\w*|both|[LR][UL][QE]|CTAB)\b",
    re.IGNORECASE,
)
_TIME_OF_DAY = re.compile(r"(?:the )?(?:night|rest|bedtime|end of)\b")
_PART_OF_DAY = re.compile(r"(?:early )?(?:morning|afternoon|evening|winter|summer)")
_PREPOSITION = re.compile(r"(?:when|after|at|in|during|while) ")
_PATIENT = re.compile(r"\b(?:s?he|him|her|(?:the )?patient)\b")
_BETWEEN_SITES = re.compile(r",? and (?:in |on )?|, ")


def _is_said(site: str, text: str) -> bool:
    """Whether a phrase names the site, or its adjective: "pharyngeal" for "pharynx"."""
    return site.lower() in text or (" " not in site and len(site) > 5 and site[:6].lower() in text)


class Describer:
    def __init__(self, phrasing: Phrasing, terse: bool) -> None:
        self._phrasing, self._terse, self._word = phrasing, terse, phrasing.word

    def _short(self, text: str) -> str:
        return self._phrasing.printed(text, self._terse)

    def _new(self, value: str | None, text: str) -> list[str]:
        """The parts of an attribute that the phrase does not already say."""
        if not value:
            return []
        said = text.replace("-", " ")
        unsaid = (part for part in value.split("; ") if part.replace("-", " ") not in said)
        parts = {self._phrasing.shortened(part, False): part for part in unsaid}
        # A clinician who writes in full keeps the articles, which `bare` has lost.
        kept = (bare if self._terse else e for bare, e in parts.items() if bare.lower() not in text)
        return list(map(self._short, kept))

    def describe(self, clause: Clause, text: str) -> None:
        """Add what the item is like, where and when. `text` is its phrase, in lower case."""
        if not any(_attributes(clause.item)):
            return
        item, word, grammar = clause.item, self._word, self._phrasing.grammar
        details = []
        if not is_measurement(item):
            self.place(clause, text)
        is_said = item.kind == "problem" or (item.course == "worse" and item.worse_with)
        for value in (item.quality, item.severity, None if is_said else item.course):
            # "Painful" adds nothing to "pain".
            for part in (e for e in self._new(value, text) if e.removesuffix("ful") not in text):
                if clause.is_name and part in grammar.leading and not item.state_id:
                    clause.words = f"{part} {clause.words}"
                else:
                    details.append(part)
        if item.kind == "medication":
            duration = item.duration and word("duration", item.duration)
            values = (item.dose, item.route, item.frequency, duration)
            clause.regimen = " ".join(
                part for each in values for part in self._new_regimen(each, text)
            )
            clause.words += f" {clause.regimen}" if clause.regimen else ""
        elif item.frequency:
            clause.words = " ".join([clause.words, *self._new(item.frequency, text)])
        if item.size or item.amount or item.reaction or item.grade:
            grade = item.grade and (
                word("grade", item.grade) if item.grade[0].isdigit() else item.grade
            )
            values = (
                item.size,
                item.amount,
                item.reaction,
                None if (item.grade or "").lower() in text else grade,
            )
            if aside := [part for each in values for part in self._new(each, text)]:
                clause.words += f" ({', '.join(aside)})"
        for name in ("radiation", "worse_with", "better_with"):
            for part in self._new(getattr(item, name), text):
                details.append(word(self._frame_of(name, part), part))
        circumstances = [e[0].lower() + e[1:] for e in self._new(item.circumstance, text)]
        if circumstances and details[-1:] == [item.course] and item.course in ("worse", "better"):
            details[-1], circumstances = f"{item.course} {', '.join(circumstances)}", []
        clause.when = " ".join(filter(None, [self._when(item, text), ", ".join(circumstances)]))
        clause.details = ", ".join(details)

    def complete(self, clause: Clause) -> None:
        """Add to a parsed phrase the words around it, and what later sentences said of it."""
        item, word = clause.item, self._word
        sequel = item.circumstance or item.detail or ""
        sequel = "" if sequel in item.phrase else sequel
        said = " ".join([item.phrase, sequel, item.opener or ""]).lower()
        short = self._short(_PATIENT.sub("-", said)).lower()

        def unsaid(name: str) -> str:
            value = getattr(item, name)
            words = _PATIENT.sub("-", (value or "").lower())
            is_new = (
                words
                and words not in _PATIENT.sub("-", said)
                and self._short(words).lower() not in short
            )
            return self._short(value) if is_new else ""

        when = self._when(item, said) if unsaid("when") else ""
        opener = self._short(item.opener[0].lower() + item.opener[1:]) if item.opener else ""
        if clause.is_name:
            clause.when, clause.lead = when, opener
        else:
            time = self._phrasing.time(item.when or "") if when else ""
            clause.lead = ", ".join(filter(None, (self._short(time), opener)))
        if sequel:
            text = self._short(sequel)
            is_aside = re.match(self._phrasing.grammar.aside, sequel) or (
                clause.when and item.detail
            )
            is_joined = text.startswith("that") or item.phrase.endswith((" and", " or", " to"))
            gap = "" if text.startswith(",") else ", " if is_aside and not is_joined else " "
            clause.sequel = gap + text
        if item.kind == "medication" and clause.is_name:
            values = (item.dose, item.route, item.frequency)
            clause.regimen = " ".join(p for e in values for p in self._new_regimen(e, said))
            clause.words += f" {clause.regimen}" if clause.regimen else ""
        is_implied = (item.course or "").startswith("wors") and item.worse_with
        details = [unsaid("quality"), unsaid("severity"), "" if is_implied else unsaid("course")]
        for name in ("radiation", "worse_with", "better_with"):
            if part := unsaid(name):
                details.append(word(self._frame_of(name, part), part))
        clause.details = ", ".join(filter(None, details))

    def _frame_of(self, name: str, part: str) -> str:
        """ "Worse with rest", but "worse at night" and "worse after eating"."""
        if name != "radiation" and _PREPOSITION.match(part):
            return name.removesuffix("_with")
        if name == "worse_with" and part.startswith(("waking", "awakening")):
            return "worse_on"
        if name == "worse_with" and _PART_OF_DAY.match(part):
            return "worse_in"
        return "worse_at" if name == "worse_with" and _TIME_OF_DAY.match(part) else name

    def _new_regimen(self, value: str | None, text: str) -> list[str]:
        if not value or f" {value.lower()} " in f" {text.lower()} ":
            return []
        return [self._phrasing.abbreviated(value) if self._terse else value]

    def place(self, clause: Clause, text: str) -> None:
        """Add the site and the side."""
        item, grammar = clause.item, self._phrasing.grammar
        is_preposition = self._phrasing.forms.is_preposition
        if not item.site and not item.side:
            return
        topic = self._phrasing.shortened(item.topic, False).lower() if item.topic else ""
        sites = self._new(item.site, f"{topic} {text}")
        sites = [each for each in sites if each.split()[-1] not in grammar.not_sites]
        parts = [each for each in _BETWEEN_SITES.split(", ".join(sites)) if each]
        unsaid = [each for each in parts if not _is_said(each, text)]
        # The phrase has the first of several sites: "spots on trunk" goes on "and extremities".
        if unsaid and len(unsaid) < len(parts) and text.endswith(parts[0].lower()):
            clause.words += f"{',' if len(unsaid) > 1 else ' ' + self._word('and')} {self._phrasing.series(unsaid)}"
            return
        sites = sites if unsaid else []
        # A study's side may be that of what it shows.
        has_side = item.side and (sites or (item.kind != "study" and not item.radiation))
        if item.kind in ("symptom", "procedure", "condition") and not item.site and item.end:
            has_side = has_side and clause.is_name and not re.search(grammar.sideless, text)
        if item.side and has_side and not _SIDE.search(" ".join([text, topic, *sites])):
            if sites and not is_preposition(sites[0].split()[0]):
                sites[0] = self._word(item.side, sites[0])
            else:
                is_before = (
                    clause.is_name
                    and not sites
                    and len(text.split()) <= 3
                    and not text[0].isdigit()
                )
                is_before &= text.split()[0] not in grammar.unsided
                is_before &= (item.assertion, item.side) != ("absent", "both")
                clause.words = self._word(item.side + "_after" * (not is_before), clause.words)
        if not sites:
            return
        site, words = ", ".join(sites), text.lower().split()
        before = len(clause.words)
        article = "" if self._terse or site.startswith(("both", "bilateral", "all")) else "the "
        if is_preposition(site.split()[0]):
            clause.words += f" {site}"
        elif site.split()[-1] in grammar.regions and item.kind != "study" and "in" not in words:
            clause.words += f" in {article}{site}"
        elif clause.is_name and not any(map(is_preposition, words)) and not words[-1][-1].isdigit():
            own = (key for key, nouns in grammar.site_prepositions.items() if words[-1] in nouns)
            clause.words += f" {next(own, 'of')} {article}{site}"
        else:
            clause.words += f" ({site})"
        clause.place = clause.words[before:]

    def _when(self, item: ChartItem, text: str) -> str:
        if item.when:
            if item.when.lower() in item.phrase.lower():
                return ""
            when = item.when if item.kind in CARE_KINDS else self._phrasing.time(item.when)
        elif item.days_ago and item.days_ago > 0 and not item.since and not item.end:
            # A question's `days_ago` without a `when` was worked out from words that are printed.
            lasts = item.kind == "symptom" and item.time == "current"
            when = self._word("duration" if lasts else "ago", stretch_of(item.days_ago))
        else:
            return ""
        if (
            (item.status, item.time) == ("taken", "current")
            and when.endswith(self._word("ago"))
            and when[0].isdigit()
        ):
            return self._word("since", when)
        duration = when.removeprefix(self._word("duration"))
        if self._terse and duration != when and duration[0].isdigit():
            when = self._word("terse_duration", duration)
        return self._short(when) if self._terse and item.end else when
