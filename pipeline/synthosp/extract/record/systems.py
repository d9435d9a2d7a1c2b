"""Give each finding of an examination its body system, and share a site along a list."""

from itertools import pairwise

from synthosp.extract.record.attributes import AttributeReader
from synthosp.extract.record.drafts import Draft
from synthosp.extract.record.statements import Statement


def add_systems(
    drafts: list[Draft],
    made: dict[Statement, Draft],
    attributes: AttributeReader,
    before: str | None,
) -> None:
    """`drafts` are one sentence's. A finding that names no system goes with the one before it.

    `before` is the system of the last finding of the sentence before.
    """
    own = [(statement, draft) for statement, draft in made.items() if draft in drafts]
    systems = {draft: _system(statement, draft, attributes) for statement, draft in own}
    sited = {statement for statement, _ in own if "I" in statement.run.shape}
    for (statement, draft), (following, later) in reversed(list(pairwise(own))):
        is_bare = statement.run.is_all("@local_finding(?: to palpation)?")
        is_next = statement.listed_in and statement.listed_in == following.listed_in
        if is_bare and is_next and following in sited and later.columns.get("site"):
            # In "redness and swelling of the knee", both are of the knee.
            systems[draft], draft.columns["site"] = systems[later], later.columns["site"]
            sited.add(statement)
    for index, (statement, draft) in enumerate(own):
        is_of_mind = before == "psychiatric" and statement.about
        if not (index or is_of_mind or statement.run.after("@named_again") is not None):
            before = None
        if (
            statement.listed_in
            and not statement.is_denied
            and not statement.run.has("local_finding")
        ):
            # In a list of findings from head to toe, the one before says nothing of this one.
            before = None
        if draft.columns["section"] == "physical_exam":
            before = draft.columns["system"] = systems[draft] or before
    for draft in drafts:
        if draft.columns["kind"] == "exam_finding" and "system" not in draft.columns:
            held = draft.parent.columns.get("system") if draft.parent else None
            draft.columns["system"] = held or attributes.system(draft.chunk.text)


def _system(statement: Statement, draft: Draft, attributes: AttributeReader) -> str | None:
    if draft.columns["section"] != "physical_exam":
        return None
    if draft.parent and draft.parent.columns.get("system"):
        return str(draft.parent.columns["system"])
    if statement.subject and statement.subject.is_all("it") and "X" not in statement.run.shape:
        # "It radiates to the axilla" is of the finding before it.
        return None
    frame = statement.examination
    if frame and not frame.has("several_systems") and (system := attributes.system(frame.text)):
        return system
    subject = attributes.system(statement.subject.text) if statement.subject else None
    return subject or attributes.system(draft.chunk.text) or attributes.system(statement.run.text)
