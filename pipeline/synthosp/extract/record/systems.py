"""Give each finding of an examination its body system, and share a site along a list."""

import re
from itertools import pairwise

from synthosp.extract.record.attributes import AttributeReader
from synthosp.extract.record.drafts import Draft
from synthosp.extract.record.statements import Statement
from synthosp.terminology.ontology import Ontology

# These are no place, so nothing that is found next can be there too.
_NO_REGION = (None, "general", "neurologic", "psychiatric")


class SystemReader:
    def __init__(self, ontology: Ontology, attributes: AttributeReader) -> None:
        self._entries, self._system = ontology.entries, attributes.system

    def add(self, drafts: list[Draft], made: dict[Statement, Draft], before: str | None) -> None:
        """`drafts` are one sentence's, and `before` is the system of the finding before them."""
        own = [(statement, draft) for statement, draft in made.items() if draft in drafts]
        systems = {draft: self._own_system(statement, draft) for statement, draft in own}
        sited = {statement for statement, _ in own if "I" in statement.run.shape}
        for (statement, draft), (following, later) in reversed(list(pairwise(own))):
            is_bare = statement.run.is_all("@local_finding(?: to palpation)?")
            is_next = statement.listed_in and statement.listed_in == following.listed_in
            if is_next and is_bare and following in sited and later.columns.get("site"):
                # In "redness and swelling of the knee", both are of the knee.
                systems[draft], draft.columns["site"] = systems[later], later.columns["site"]
                sited.add(statement)
            elif is_next and len(statement.run) == 1 and following in sited:
                systems[draft] = systems[draft] or systems[later]
        for statement, draft in (e for e in own if e[1].columns["section"] == "physical_exam"):
            goes_on = not systems[draft] and _points_back(statement, before)
            before = draft.columns["system"] = before if goes_on else systems[draft]
        for draft in drafts:
            if draft.columns["kind"] == "exam_finding" and "system" not in draft.columns:
                held = draft.parent.columns.get("system") if draft.parent else None
                draft.columns["system"] = held or self._system(draft.chunk.text)

    def _own_system(self, statement: Statement, draft: Draft) -> str | None:
        if draft.columns["section"] != "physical_exam":
            return None
        if draft.parent and draft.parent.columns.get("system"):
            return str(draft.parent.columns["system"])
        if statement.subject and statement.subject.is_all("it|they"):
            # "It radiates to the axilla" is of the finding before it.
            return None
        frame = statement.examination
        if frame and not frame.has("several_systems") and (system := self._system(frame.text)):
            return system
        subject = self._system(statement.subject.text) if statement.subject else None
        if system := subject or self._system(draft.chunk.text) or self._system(statement.run.text):
            return system
        entry = self._entries.get(draft.columns.get("concept_id") or "")
        is_alone = entry and not re.search("[,C]", statement.run.shape)
        named = self._system(entry.name) if entry and is_alone else None
        return named or (self._system(frame.text) if frame else None)


def _points_back(statement: Statement, before: str | None) -> bool:
    """Whether it says more of the finding before: "it is firm", or "tenderness" with no site."""
    run = statement.run
    if run.after("@named_again") is not None or run.ending("it|them") is not None:
        return True
    is_siteless = "I" not in run.shape and run.has("needs_site")
    return is_siteless and before not in _NO_REGION
