"""Tell whom a stretch of words is about, where no concept's mention has settled it."""

from bisect import bisect_right
from dataclasses import dataclass, replace

from synthosp.extract.demographics import Demographics
from synthosp.extract.record.searching import Search
from synthosp.extract.sections import Segment

ADULT_AGE = 18
# Someone named within this many characters of a sentence's start, and not as an actor, tells it.
_OPENING_WORDS = 20


@dataclass(frozen=True)
class Subject:
    """`relation` names the person, unless it is the patient."""

    subject: str = "patient"
    relation: str | None = None
    # A pronoun stands for them, which a mention's own context cannot tell.
    by_pronoun: bool = False


class SubjectReader:
    def __init__(self, search: Search, patient: Demographics) -> None:
        self._cues, self._sex = search.cues, patient.sex
        self._is_minor = patient.age_years is not None and patient.age_years < ADULT_AGE
        # From each offset on, whom the words are about.
        self._offsets, self._subjects = [0], [Subject()]
        self._people = search.cue("anyone")

    def at(self, position: int) -> Subject:
        """The last person who is named before the position as doing or having something."""
        return self._subjects[bisect_right(self._offsets, position) - 1]

    def read(self, segment: Segment) -> None:
        """The sentences must come in order: a pronoun may stand for the last one's subject."""
        carried, found, bystander = self._subjects[-1], Subject(), Subject()
        self._offsets.append(segment.start)
        self._subjects.append(found)
        asides = [range(*each.span()) for each in self._cues["aside"].finditer(segment.text)]
        for match in self._people.matches(segment.text):
            (start, end), other = self._people.span(match), match["other"]
            if found.relation and any(start in each for each in asides):
                continue
            if match["pronoun"] and self._cues["witnesses"].match(segment.text, end + 1):
                found = Subject()
            elif match["pronoun"]:
                named = found if found.relation else bystander
                found = self._stood_for(match["pronoun"], named, carried, segment)
            elif not other or (self._is_minor and self._cues["own_child"].search(other)):
                found = Subject()
            else:
                is_family = self._cues.compile("@relative|@own_baby").search(other)
                person = Subject("family" if is_family else "other", other)
                if self._is_actor(segment.text, start, end):
                    found = person
                elif start > _OPENING_WORDS:
                    bystander = person
            self._offsets.append(segment.start + end)
            self._subjects.append(found)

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
            return Subject() if is_reporting else Subject("other", pronoun, by_pronoun=True)
        if not other.relation or self._cues["kin_male" if sex == "F" else "kin_female"].search(
            other.relation
        ):
            return Subject()
        goes_on = other is carried and self._cues["life_story"].search(segment.text)
        is_other = (self._sex and sex != self._sex) or goes_on
        return replace(other, by_pronoun=True) if is_other else Subject()
