"""Have a model retell each source visit's prose. Lists, tables, assessment and plan stay as they are."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from synthosp.llm.checked import Job
from synthosp.llm.requests import object_schema, tokens_in
from synthosp.nlp.reader import MentionReader
from synthosp.notes.checker import Brief, NoteChecker, must_keep
from synthosp.notes.context import age_on
from synthosp.notes.prose import Narrative, Prose
from synthosp.schema.chart import Visit
from synthosp.schema.record import PatientRecord
from synthosp.support.ids import seeded

RETOLD = ("hpi", "family_history", "social_history")
Retelling = dict[str, Prose]


def note_jobs(
    record: PatientRecord,
    narratives: Mapping[int, Narrative],
    reader: MentionReader,
    exam_wording: re.Pattern[str],
) -> Iterator[Job[Retelling]]:
    """One a source visit. `narratives` are the templates' wording, by encounter id."""
    for visit in record.visits:
        sections = narratives[visit.encounter_id]
        if visit.question_id and visit.concept_id and sections:
            yield Job(
                visit.question_id,
                _prompt_context(record, visit, sections, reader),
                object_schema(**{name: {"type": "string"} for name in sections}),
                sum(tokens_in(each.text) + 10 for each in sections.values()),
                NoteChecker(
                    Brief(
                        sections,
                        record.age_on(visit.start.date()),
                        record.patient.sex,
                        visit.concept_id,
                    ),
                    reader,
                    exam_wording,
                ),
            )


def _prompt_context(
    record: PatientRecord, visit: Visit, sections: Narrative, reader: MentionReader
) -> dict[str, Any]:
    """Plain values only, so that no template can reach the visit's diagnosis or the future."""
    ontology, own = reader.ontology, record.items_of(visit)
    count, unit = age_on(record.patient.birth_date, visit.start.date())
    lists = {"problems": "pmh", "medications": "medications"}
    lists |= {"operations": "psh", "allergies": "allergies"}
    state = {
        title: [
            item.phrase
            for item in own
            if item.section == section and item.state_id
            if not (
                item.concept_id
                and visit.concept_id
                and ontology.are_kin(item.concept_id, visit.concept_id)
            )
        ]
        for title, section in lists.items()
    }
    return {
        "patient": {"age": f"{count}-{unit}-old", "sex": record.patient.sex},
        "setting": visit.encounter_type,
        "department": visit.department,
        "clinician_number": seeded("voice", visit.attending).randrange(1000),
        "state": {title: names for title, names in state.items() if names},
        "sections": {
            name: {"source": prose.text, "must_keep": must_keep(prose, ontology)}
            for name, prose in sections.items()
        },
    }
