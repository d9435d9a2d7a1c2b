"""A statement is the words of one item, and what its clause says about them."""

from dataclasses import dataclass

from synthosp.extract.record.chunks import PHRASE
from synthosp.extract.record.words import Run
from synthosp.schema.items import NOUN_FORM


@dataclass(eq=False)
class Statement:
    run: Run
    # One of ITEM_FORMS.
    form: str = NOUN_FORM
    # `phrase`, `result`, `person`, `encounter` or `unread`.
    role: str = PHRASE
    # What its verb makes of it: `complaint`, `has`, `history`, `takes`, `allergy` or `shows`.
    lead: str | None = None
    is_denied: bool = False
    # The time and circumstances that open its clause, or that a whole list shares.
    openers: tuple[Run, ...] = ()
    # The subject of its clause, unless that is the patient or only frames it.
    subject: Run | None = None
    # Its verb and what follows, if its words begin with the subject.
    predicate: Run | None = None
    # The examination that finds it: "examination of the right groin".
    examination: Run | None = None
    # The study that shows it.
    parent: "Statement | None" = None
    is_study: bool = False
    # The statement before it in its sentence, which it only goes on from: "but has not used it since".
    follows: "Statement | None" = None
    # The words of the list that it is one of several in.
    listed_in: Run | None = None
    # Who has or does it, by the subject of its clause: patient, family or other.
    about: str | None = None
    # That person in the source's words, unless it is the patient.
    relation: str | None = None
    # The patient or a witness tells it, wherever in the vignette it stands.
    is_told: bool = False
    is_past: bool = False
    # Its section, where its own clause settles that.
    section: str | None = None
    # What is said of a measurement: "on room air".
    qualifiers: tuple[Run, ...] = ()
