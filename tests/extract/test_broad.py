"""Broad concepts for items that no other concept fits."""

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
        ("study_finding", "heterogeneous echotexture", "abnormal_echo_or_signal"),
        ("study_finding", "palisading", "unexpected_study_finding"),
        ("exam_finding", "thickened cord", "unexpected_exam_finding"),
        ("medication", "rezafungin", "drug_treatment"),
        ("medication", "allergic to rezafungin", None),
        ("symptom", "no trouble buttoning shirts", None),
        ("exam_finding", "withdraws from painful stimuli", None),
        ("exam_finding", "absence of rebound tenderness", None),
        ("exam_finding", "increased", None),
        ("symptom", "makes lewd remarks", "disinhibition"),
        ("symptom", "has boundless energy", "unusual_energy"),
        ("symptom", "keeps stumbling", "tripping_or_bumping"),
        ("study_finding", "valve area 0.8 cm2", "measured_flow_or_valve"),
        ("study_finding", "unable to grow in bile", "unexpected_study_finding"),
        ("symptom", "tried to kick the ball", None),
        ("symptom", "tried to kick a nurse", "aggressive_behavior"),
        ("symptom", "yells in pain", None),
        ("exam_finding", "refuses the interview", "refusal"),
        ("symptom", "has not improved", "lack_of_improvement"),
        ("symptom", "cannot tie his shoes", "inability"),
        ("symptom", "stopped playing chess", "given_up_activity"),
        ("symptom", "terrified of elevators", "fear"),
        ("symptom", "accuses his landlord", "suspicion_of_others"),
        ("exam_finding", "hunched over", "abnormal_posture"),
        ("exam_finding", "deep-set eyes", "eye_abnormality"),
        ("exam_finding", "opens her eyes", None),
        ("exam_finding", "the assay came back positive", "unexpected_test_result"),
        ("exam_finding", "rubbery", "firm_consistency"),
        ("exam_finding", "whooshing sound", "added_sound"),
        ("study_finding", "encasing the artery", "compression"),
        ("study_finding", "honeycomb pattern", "named_appearance"),
        ("social_history", "works as a florist", "occupation"),
        ("condition", "vaccinations are current", "vaccinations_current"),
        ("medication", "started on a new pill", "drug_treatment"),
        ("social_history", "does not use condoms", None),
        ("exam_finding", "head of the bed elevated", None),
        ("exam_finding", "unable to assess his gait", None),
        ("result", "low-density lipoprotein", None),
        ("symptom", "bumps into furniture", "tripping_or_bumping"),
        ("exam_finding", "difficult to assess", None),
        ("study_finding", "smooth borders", None),
        ("procedure", "recommends that a drain is placed", None),
        ("exam_finding", "sensation to vibration is intact", "normal_sensation"),
        ("exam_finding", "strength is normal except in the left hand", None),
        ("result", "clotting studies are within normal limits", "normal_test_result"),
        ("study_finding", "cells arranged in cords", "tissue_architecture"),
        ("study_finding", "central necrosis", "tissue_necrosis"),
        ("result", "casts negative", None),
        ("exam_finding", "firm endpoint", None),
        ("symptom", "insists on checking every report", "need_for_exactness"),
        ("symptom", "seems unconcerned", "lack_of_concern"),
        ("social_history", "grew up in rural Guatemala", "stay_in_a_place"),
        ("exam_finding", "resistance to straightening", None),
    ],
)
def test_an_item_gets_only_a_concept_that_its_words_state(broad, kind, phrase, expected):
    assert concept_of(broad, phrase, kind=kind) == expected


@pytest.mark.parametrize(
    ("phrase", "expected"), [("trip to Peru", "journey_event"), ("has not traveled", None)]
)
def test_an_event_that_did_not_happen_gets_none(broad, phrase, expected):
    assert concept_of(broad, phrase, kind="event", event="journey") == expected


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("zonulin 90 ng/mL (N < 48)", "unexpected_test_result"),
        ("zonulin 2 ng/mL (normal: 5-48)", "unexpected_test_result"),
        ("zonulin 30 ng/mL (normal: 5-48)", None),
    ],
)
def test_the_texts_own_range_judges_an_unknown_test(broad, phrase, expected):
    assert concept_of(broad, phrase, kind="result") == expected


def concept_of(broad, phrase, **columns):
    columns |= {"assertion": "present", "subject": "patient", "time": "current"}
    draft = Draft(Chunk(PHRASE, 0, len(phrase), phrase), columns)
    mention = broad.mention_of("q", SimpleNamespace(mentions=[], text=phrase, start=0), draft)
    return mention and mention.concept_id


def test_each_cue_names_a_concept(knowledge):
    prefixes = ("states_", "qualifies_", "affects_", "lacks_", "tells_", "shows_", "images_")
    for prefix in (*prefixes, "history_of_", "well_"):
        named = set(knowledge.record_cues.starting_with(prefix))
        assert named
        assert named - set(knowledge.ontology.entries) == set()
