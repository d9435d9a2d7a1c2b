"""Broad concepts for items that name no part of the body."""

from types import SimpleNamespace

import pytest

from synthosp.extract.record.broad import BroadConcepts
from synthosp.extract.record.chunks import PHRASE, Chunk
from synthosp.extract.record.drafts import Draft


@pytest.fixture(scope="module")
def broad(knowledge):
    return BroadConcepts(knowledge.ontology, knowledge.record_cues)


@pytest.mark.parametrize(
    ("kind", "phrase", "expected"),
    [
        ("symptom", "shouts at the neighbors", "aggressive_behavior"),
        ("symptom", "keeps to himself", "keeping_apart"),
        ("social_history", "expelled from school", "work_or_school_trouble"),
        ("symptom", "trouble buttoning shirts", "functional_difficulty"),
        ("symptom", "specks of blood", "bleeding_seen"),
        ("symptom", "a crawling feeling", "unpleasant_sensation"),
        ("symptom", "deteriorated overnight", "worsening_course"),
        ("symptom", "two roommates are ill", "ill_contact"),
        ("social_history", "crash diet", "selective_diet"),
        ("procedure", "a drain was inserted", "device_in_place"),
        ("study_finding", "heterogeneous echotexture", "unexpected_study_finding"),
        ("exam_finding", "thickened cord", "unexpected_exam_finding"),
        ("medication", "rezafungin", "drug_treatment"),
        ("medication", "allergic to rezafungin", None),
        ("symptom", "no trouble buttoning shirts", None),
        ("exam_finding", "withdraws from painful stimuli", None),
        ("exam_finding", "absence of rebound tenderness", None),
        ("exam_finding", "increased", None),
        ("symptom", "yells in pain", None),
        ("exam_finding", "refuses the interview", None),
        ("exam_finding", "difficult to assess", None),
        ("study_finding", "smooth borders", None),
        ("procedure", "recommends that a drain is placed", None),
    ],
)
def test_only_an_abnormal_item_gets_a_broad_concept(broad, kind, phrase, expected):
    columns = {"kind": kind, "assertion": "present", "subject": "patient", "time": "current"}
    draft = Draft(Chunk(PHRASE, 0, len(phrase), phrase), columns)
    mention = broad.mention_of("q", SimpleNamespace(mentions=[]), draft)
    assert (mention and mention.concept_id) == expected
