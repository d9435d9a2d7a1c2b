"""Tell whom the subject of a clause stands for."""

from typing import NamedTuple

from synthosp.extract.demographics import ADULT_AGE, Demographics
from synthosp.extract.record.clauses import Clause
from synthosp.extract.record.words import Run


class Person(NamedTuple):
    """`about` is patient, family or other. `relation` names anyone but the patient."""

    about: str
    relation: str | None = None


PATIENT = Person("patient")
# In years.
_SPEAKS_FROM = 2
# In words from the verb.
_OBJECT_WITHIN = 6


class People:
    """The clauses of one vignette must come in order: a pronoun may stand for an earlier subject."""

    def __init__(self, patient: Demographics) -> None:
        self._sex = patient.sex
        self._is_minor = patient.age_years is not None and patient.age_years < ADULT_AGE
        self._is_adult = patient.age_years is not None and not self._is_minor
        self._age, self._is_pregnant = int(patient.age_years or 0), False
        self._last_subject: Person | None = None
        self._named: list[Person] = []

    def begin(self, sentence: Run) -> None:
        self._is_pregnant = self._is_pregnant or (self._is_adult and sentence.has("is_expecting"))

    def subject_of(self, clause: Clause) -> Person | None:
        """None if it is a thing."""
        for run in (clause.informant, *clause.openers):
            self._note(run)
        person = self._person(clause)
        self._note(clause.whole)
        self._last_subject = person
        return person

    def _note(self, run: Run | None) -> None:
        for each in run.find("@kin") if run else ():
            self._named.append(_named(each))

    def _person(self, clause: Clause) -> Person | None:
        subject = clause.subject
        if subject.is_all("s?he"):
            return self._stood_for(clause)
        if self._is_adult and subject.is_all("@a_child"):
            # An unborn baby's movements are a finding of its mother's.
            return None if self._is_pregnant else Person("family", subject[1:].text)
        if self.is_patient(subject.text, clause):
            return PATIENT
        kin = next(subject.find("@kin|@own_baby"), None)
        is_whole = kin and kin.first - subject.first <= 3 and "C" not in subject.until(kin).shape
        return _named(kin) if kin and is_whole else None

    def is_patient(self, words: str, clause: Clause) -> bool:
        """Whether the words name the patient, perhaps as a relative would: "her husband"."""
        cues = clause.predicate.sentence.cues

        def are(expression: str) -> bool:
            return bool(cues.compile(expression).fullmatch(words))

        if not cues["kin"].search(words):
            return are(r"(?:an? (?:\w+,? ){1,2})?@person|@patient_noun") or (
                self._is_minor and are("@own_child")
            )
        if self._sex and cues["kin_female" if self._sex == "M" else "kin_male"].search(words):
            return False
        if self._is_minor:
            return are(rf"@own_child|(?:his|her|their) {self._age}-year-old (?:son|daughter)")
        if not are("(?:his|her) (?:son|daughter|husband|wife|father|mother)"):
            return False
        is_anothers = {"M": "her ", "F": "his "}.get(self._sex or "") == words[:4].lower()
        return is_anothers or bool(clause.informant and clause.informant.has("kin"))

    def _stood_for(self, clause: Clause) -> Person:
        """A pronoun is the patient, unless its sex or a relative's story says otherwise."""
        pronoun, cues = clause.subject.text.lower(), clause.subject.sentence.cues
        is_told_on = clause.is_continued and clause.informant
        if is_told_on and clause.predicate.without("@adverb").after("@exhibits") is not None:
            # "His mother says that she has seen him limp and also exhibits a tremor."
            return PATIENT
        sex = "F" if pronoun == "she" else "M"
        unfit = cues["kin_male" if sex == "F" else "kin_female"]
        # In "he punished his son", the patient is somebody else than "he".
        names = "(?:his|her) (?:son|daughter)|the patient" if self._is_minor else "the patient"
        if (self._sex and sex != self._sex) or any(clause.predicate[:_OBJECT_WITHIN].find(names)):
            fitting = [
                e
                for e in reversed(self._named)
                if not unfit.search(e.relation or "") and not (e.relation or "").endswith("s")
            ]
            # It is a parent who speaks for a child.
            parents = [e for e in fitting if self._is_minor and e.relation in ("mother", "father")]
            return next(iter(parents or fitting), Person("other", pronoun))
        # In "his roommate says that he stopped him", the patient is the object.
        teller = clause.informant and next(clause.informant.find("@kin"), None)
        is_object = clause.predicate[1:].after(
            "him" if sex == "M" else "her(?= (?:to|from|in|on|an?|the)\\b|\\.?$)"
        )
        if teller and is_object is not None and not unfit.search(teller.text):
            return _named(teller)
        if speaker := self._speaker_for_infant(clause):
            return speaker
        last = self._last_subject
        goes_on = last and last.relation and not unfit.search(last.relation)
        return last if last and goes_on and clause.predicate.has("life_story") else PATIENT

    def _speaker_for_infant(self, clause: Clause) -> Person | None:
        """A baby denies nothing, so "she denies" is whoever was named last."""
        is_infant = self._is_minor and self._age < _SPEAKS_FROM
        speaks = clause.predicate.after("@said_of_carer") is not None
        return self._named[-1] if is_infant and speaks and self._named else None


def _named(run: Run) -> Person:
    is_family = run.sentence.cues.compile("@relative|@own_baby").search(run.text)
    return Person("family" if is_family and not run.is_all("@companion") else "other", run.text)
