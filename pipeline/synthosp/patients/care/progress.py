"""What an episode has to treat, and how far its care has come."""

from dataclasses import dataclass, field
from datetime import date

from synthosp.schema.care import CarePlan, Line
from synthosp.schema.chart import StateItem
from synthosp.schema.record import ChartItem


@dataclass
class Problem:
    """The diagnosis, or an alert. Alerts that are part of the diagnosis share its item."""

    item: ChartItem
    plan: CarePlan
    is_psychiatric: bool = False
    resumes: bool = False
    # The drugs that must go on, and that the plan therefore names.
    continues: tuple[str, ...] = ()
    # Who already follows it, if the patient came with it.
    specialist: str | None = None
    # The disease that it may be, if its tests are to settle that.
    suspected: str | None = None


@dataclass
class Operation:
    concept_id: str
    name: str
    day: date
    service: str
    note: str | None = None
    is_done: bool = False
    # The question chose it, so no therapy comes first.
    is_chosen: bool = False


@dataclass
class Progress:
    """What has happened so far, which each later note reads and adds to."""

    level: str = "home"
    service: str = ""
    discharge: date | None = None
    # The test that will prove a suspected diagnosis, what it will show, and when.
    proof: tuple[str, str, date] | None = None
    proved: tuple[str, str, date] | None = None
    operation: Operation | None = None
    # The disease has had an operation, in this episode or in the question's own story.
    was_operated: bool = False
    # The service and the day of the visit that is booked.
    next_visit: tuple[str, date] | None = None
    # The plan's home drugs that have been started or ruled out.
    dealt_with: list[Line] = field(default_factory=list)
    consults: list[str] = field(default_factory=list)
    bedside: list[str] = field(default_factory=list)
    held: list[StateItem] = field(default_factory=list)
    stopped: list[StateItem] = field(default_factory=list)
    reduced: list[StateItem] = field(default_factory=list)
    # The drugs that may have caused the diagnosis, and that their prescriber is to review.
    doubted: list[StateItem] = field(default_factory=list)
