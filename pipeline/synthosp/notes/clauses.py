"""A clause is one item in words."""

import re
from dataclasses import dataclass

from synthosp.notes.forms import Form
from synthosp.schema.record import ChartItem

Ties = frozenset[str]
# Kinds whose phrase is a whole sentence.
SENTENCES = ("advice", "narrative", "reasoning")
_TIMED = re.compile(r" that (?:lasts?|peaks?) ")


@dataclass(slots=True)
class Clause:
    """An item in words. `name`, `words` and `full` carry its marks: print one of them, once."""

    item: ChartItem
    form: Form
    # The item's id, and those of the items within its phrase.
    item_ids: tuple[str, ...]
    # The phrase alone, and with the attributes that stand beside it.
    name: str
    words: str
    # A noun phrase that still needs its "no". Any other phrase has it in `words`.
    is_denied: bool = False
    # What comes first, before a comma: "2 days ago", "despite treatment".
    lead: str = ""
    when: str = ""
    # What goes on from the phrase and its time: " that wakes him at night".
    sequel: str = ""
    # What follows after a comma: "radiating to back, worse at night".
    details: str = ""
    regimen: str = ""
    # The site as it was added to `words`, with its preposition.
    place: str = ""
    # Whom it is about, if that is not the patient and the phrase does not say.
    who: str = ""
    # The assessment and plan items that it descends from. A line holds clauses with equal ties.
    ties: Ties = frozenset()
    # All of it, with its "no", time, details and subject.
    full: str = ""

    @property
    def tail(self) -> str:
        when = f"{' ' * bool(self.when)}{self.when}"
        # "Spells that last 9 minutes, for 7 months" keeps each time with what it measures.
        is_timed = when and _TIMED.match(self.sequel)
        both = f"{self.sequel},{when}" if is_timed else f"{when}{self.sequel}"
        return f"{both}{', ' * bool(self.details)}{self.details}"

    def led(self, text: str) -> str:
        return f"{self.lead}, {text}" if self.lead else text

    @property
    def is_name(self) -> bool:
        return self.form is Form.NOUN
