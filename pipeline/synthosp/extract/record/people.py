"""Tell whom a stretch of words is about, where no concept's mention has settled it."""

import re
from dataclasses import dataclass

from synthosp.extract.demographics import Demographics
from synthosp.extract.sections import Segment
from synthosp.nlp.cues import Cues

ADULT_AGE = 18


@dataclass(frozen=True)
class Subject:
    """`relation` names the person, unless it is the patient."""

    subject: str = "patient"
    relation: str | None = None


class SubjectReader:
    def __init__(self, cues: Cues, patient: Demographics) -> None:
        self._cues, self._sex = cues, patient.sex
        self._is_minor = patient.age_years is not None and patient.age_years < ADULT_AGE
        self._named: tuple[str, list[re.Match[str]]] = ("", [])
        self._people = cues.compile(
            r"\b(?:(?P<other>@kin)(?!')|(?P<pronoun>s?he)"
            r"|(?:the |this )?patient|the (?:child|@newborn|boy|girl)|(?<=old )\w+)\b"
        )

    def at(self, segment: Segment, position: int, carried: Subject) -> Subject:
        """The last person who is named before the position as doing or having something."""
        found = Subject()
        if self._named[0] != segment.text:
            self._named = segment.text, list(self._people.finditer(segment.text))
        for match in (each for each in self._named[1] if each.end() <= position - segment.start):
            if match["pronoun"]:
                found = self._stood_for(match["pronoun"], found, carried, segment)
            elif not match["other"] or (
                self._is_minor and self._cues["own_child"].search(match["other"])
            ):
                found = Subject()
            elif self._is_actor(segment.text, *match.span()):
                is_family = self._cues["relative"].search(match["other"])
                found = Subject("family" if is_family else "other", match["other"].lower())
        return found

    def _is_actor(self, text: str, start: int, end: int) -> bool:
        """Someone who brings the patient in, or only tells the story, is not its subject."""
        cues = self._cues
        if cues.compile(r"\b@alongside (?:\w+ )?$").search(text[:start]):
            return False
        return not cues.compile(r" (?:and \w+ \w+ )?(?:\w+ly |also )?@witnesses\b").match(text, end)

    def _stood_for(
        self, pronoun: str, named: Subject, carried: Subject, segment: Segment
    ) -> Subject:
        """A pronoun is the patient, unless its sex or the family history says otherwise."""
        sex, other = "F" if pronoun.lower() == "she" else "M", named if named.relation else carried
        if self._sex and sex != self._sex and not other.relation:
            is_reporting = self._cues["reports_that"].match(segment.text)
            return Subject() if is_reporting else Subject("other", pronoun.lower())
        if not other.relation or self._cues["kin_male" if sex == "F" else "kin_female"].search(
            other.relation
        ):
            return Subject()
        goes_on = other is carried and self._cues["life_story"].search(segment.text)
        return other if (self._sex and sex != self._sex) or goes_on else Subject()
