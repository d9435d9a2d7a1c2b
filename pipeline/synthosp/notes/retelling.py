"""Have a model retell each source visit's prose. Lists, tables, assessment and plan stay as they are."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from synthosp.llm.checked import Job
from synthosp.llm.requests import object_schema, tokens_in
from synthosp.nlp.reader import MentionReader
from synthosp.notes.checker import Brief, NoteChecker, is_required
from synthosp.notes.context import PatientRecord, Prose, VisitContext
from synthosp.schema.chart import CONCLUSIONS, SECTION_TYPES, Encounter
from synthosp.support.ids import seeded

RETOLD = tuple(each for each in SECTION_TYPES if each not in ("chief_complaint", *CONCLUSIONS))
Retelling = dict[str, Prose]


def note_jobs(
    record: PatientRecord,
    encounters: Sequence[Encounter],
    reader: MentionReader,
    exam_wording: re.Pattern[str],
) -> Iterator[Job[Retelling]]:
    """One a source visit. `encounters` are the life's, as the templates wrote them."""
    for index, visit in enumerate(record.visits):
        note = VisitContext(record, visit, list(encounters[:index]), reader.ontology, reader.cues)
        sections = {name: prose for name in RETOLD if (prose := note.prose(name)).text}
        if visit.question_id and sections:
            case = record.vignettes[visit.question_id].case
            yield Job(
                visit.question_id,
                _prompt_context(note, sections, reader),
                object_schema(**{name: {"type": "string"} for name in sections}),
                sum(tokens_in(each.text) + 10 for each in sections.values()),
                NoteChecker(
                    Brief(sections, case.age_years, record.patient.sex, visit.concept_id),
                    reader,
                    exam_wording,
                ),
            )


def _prompt_context(
    note: VisitContext, sections: Retelling, reader: MentionReader
) -> dict[str, Any]:
    """Plain values only, so that no template can reach the visit's diagnosis or the future."""
    ontology, visit = reader.ontology, note.visit
    kinds = {"problems": "problem", "medications": "medication"}
    kinds |= {"operations": "surgery", "allergies": "allergy"}
    state = {
        title: [
            item.name
            for item in note.carried(kind)
            if not ontology.are_kin(item.concept_id, visit.concept_id)
        ]
        for title, kind in kinds.items()
    }
    return {
        "patient": {"age": note.age, "sex": note.patient.sex},
        "setting": visit.encounter_type,
        "department": visit.department,
        "clinician_number": seeded("voice", visit.attending).randrange(1000),
        "state": {title: names for title, names in state.items() if names},
        "sections": {
            name: {
                "source": prose.text,
                "must_keep": list(
                    dict.fromkeys(m.text for m in prose.mentions if is_required(m, name, ontology))
                ),
            }
            for name, prose in sections.items()
        },
    }
