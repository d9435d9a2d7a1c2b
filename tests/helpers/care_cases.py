"""Make a question for the care step, and read what that step wrote."""

from helpers import question

NEXT = "Which of the following is the most appropriate next step in management?"


def case(diagnosis, text, answer=None):
    if answer:
        return question(f"{text} {NEXT}", answer=answer, diagnosis=diagnosis)
    return question(text, diagnosis=diagnosis)


def drugs(record, *statuses):
    wanted = statuses or ("start", "given")
    return [
        each.concept_id
        for each in record.items
        if (each.kind, each.section) == ("medication", "plan") and each.status in wanted
    ]


def phrases(record, kind):
    return [each.phrase for each in record.items if each.kind == kind]
