import hashlib
import json
from dataclasses import replace

import pytest

from helpers import ROOT, WHICH_DIAGNOSIS, question
from model_server import completion, data_of, model_server
from synthosp.diagnose import stage
from synthosp.diagnose.extraction import Extractor
from synthosp.diagnose.offers import ProposedNames
from synthosp.diagnose.proposals import read_proposal
from synthosp.llm.spending import Usage
from synthosp.schema.items import UNREAD
from synthosp.schema.provenance import READY, Case, SourceRecord

VAGUE = question(
    "A 52-year-old man comes to the physician because his big toe is grumbling and puffed up. "
    f"He has no rash. {WHICH_DIAGNOSIS}",
    "The disease of kings",
    wrong=["Cellulitis"],
)
PUFFED = {"kind": "symptom", "quote": "toe is  GRUMBLING and puffed up", "name": "joint swelling"}
PLAIN = question("A 30-year-old woman has fever and dysuria.", diagnosis="cystitis")
ODD_NAME = "kingly crystal arthritis"


def said(diagnosis, *items, title=None):
    return {"items": list(items or [PUFFED]), "diagnosis": diagnosis, "icd_title": title}


@pytest.fixture
def run(knowledge, extractor, tmp_path, monkeypatch):
    """The cases stage, with the extractor that is already loaded."""
    monkeypatch.setattr(stage, "Extractor", lambda *_, **__: extractor)

    def cases(server, *questions, **more):
        records = [SourceRecord("f", n, q.question_id, READY) for n, q in enumerate(questions, 1)]
        settings = server.settings(tmp_path, extractor="llm", workers=1, **more)
        return stage.extract_cases(records, list(questions), knowledge, [], settings)

    return cases


@pytest.fixture
def read(extractor, ontology):
    def extraction(asked, written, by=extractor, reread=()):
        proposal, faults = read_proposal(asked, ontology, written, reread)
        assert faults == []
        return by(asked, proposal)

    return extraction


def test_the_model_is_asked_where_the_rules_abstain(run):
    misquoted = said("Gout", {"kind": "symptom", "quote": "podagra"})
    with model_server(completion(misquoted), completion(said("Gout (I21.4)"))) as server:
        found = run(server, VAGUE, PLAIN)
    assert [data_of(each)["question"] for each in server.requests] == [VAGUE.text] * 2
    assert [(c.status, c.basis, c.icd10cm[:3]) for c in found.cases] == [
        (READY, "llm", "M10"),
        (READY, "stated", "N30"),
    ]
    [quoted] = [each for each in found.mentions if each.found_by == "llm"]
    assert (quoted.text, quoted.concept_id, quoted.is_key) == (
        "toe is grumbling and puffed up",
        "joint_swelling",
        True,
    )
    assert [each.faults for each in found.attempts] == [("misquoted: podagra",), ()]


@pytest.mark.parametrize(
    ("title", "code", "name"),
    [
        ("Gout", "M10", "Gout"),
        ("Other specified crystal arthropathies", "M11", "Kingly crystal arthritis"),
        (None, None, None),
    ],
)
@pytest.mark.slow
def test_the_model_chooses_among_titles_and_the_choice_is_stored(run, title, code, name):
    def choose(request):
        fitting = (
            n for n, e in data_of(request)["titles"].items() if title and e.startswith(title)
        )
        return completion({"choice": next(map(int, fitting), None)})

    named = completion(said(ODD_NAME, title="Gout or other specified crystal arthropathies"))
    with model_server(named, completion({"choice": 99}), choose) as server:
        found = run(server, VAGUE)
        assert run(server, VAGUE, llm_offline=True).cases == found.cases
    [case] = found.cases
    assert [(each.purpose, each.faults) for each in found.attempts] == [
        ("extraction", ()),
        ("title", ("wrong_shape",)),
        ("title", ()),
    ]
    if title:
        assert (case.status, case.icd10cm[:3]) == (READY, code)
        assert name.lower() in case.diagnosis.lower()
        assert case.concept_id in {each.concept_id for each in found.lexicon}
    else:
        assert (case.status, case.icd10cm) == ("no_diagnosis", None)
        assert ("unmapped_diagnosis", ODD_NAME) in [(e.kind, e.term) for e in found.gaps]


@pytest.mark.parametrize(
    ("name", "title", "age", "is_settled"),
    [
        ("gout", "Gout, unspecified", 50, True),
        ("alveolitis of jaws", None, 50, True),
        ("gout", "Septicemic plague", 50, False),
        ("neonatal jaundice", None, 50, False),
        (ODD_NAME, "Gout, unspecified", 50, False),
    ],
)
def test_a_title_is_chosen_only_where_look_up_leaves_doubt(knowledge, name, title, age, is_settled):
    case = Case(source_file="", source_row=0, question_id="q", status="", age_years=age, sex="M")
    names = ProposedNames(knowledge.ontology, knowledge.coding)
    assert names.is_settled(name, title, case) == is_settled


@pytest.mark.parametrize(
    ("diagnosis", "item", "detail"),
    [
        ("M10.9", PUFFED, "the model names none"),
        ("m109", PUFFED, "the model names none"),
        (None, PUFFED, "the model names none"),
        ("Kingly toe", PUFFED, "for which look-up has no title"),
        ("Cellulitis", PUFFED, "which the question rules out"),
        ("Endometriosis", PUFFED, "which the question rules out"),
        ("Gout", {"kind": "symptom", "quote": "rash"}, "quotes no finding that the patient has"),
    ],
)
def test_a_name_that_cannot_be_looked_up_or_shown_gives_no_label(read, diagnosis, item, detail):
    case = read(VAGUE, said(diagnosis, item)).case
    assert (case.status, case.icd10cm) == ("no_diagnosis", None)
    assert detail in case.detail


@pytest.mark.parametrize(
    ("story", "name", "code"),
    [
        ("His jaw is grumbling.", "alveolitis of jaws", "M27.3"),
        ("His toe is grumbling. He has no history of gout.", "gout", "M10"),
        ("His right leg is grumbling.", "deep vein thrombosis", "I82.401"),
    ],
)
def test_a_right_diagnosis_is_not_refused_and_the_rules_code_it(read, story, name, code):
    asked = question(f"A 52-year-old man comes to the physician. {story} What comes next?", "Rest")
    case = read(asked, said(name, {"kind": "symptom", "quote": "is grumbling"})).case
    assert case.icd10cm.startswith(code)


def test_everywhere_the_model_may_overrule_an_inference_but_not_the_answer(read, knowledge):
    story = (
        "A 52-year-old man has sudden pain and swelling of the big toe. Joint fluid shows "
        "needle-shaped, negatively birefringent crystals. "
    )
    inferred = question(f"{story}What is the best treatment?", "Indomethacin")
    answered = question(story + WHICH_DIAGNOSIS, "Gout")
    everywhere, pain = Extractor(knowledge, 0.75, [], llm_everywhere=True), {"quote": "sudden pain"}
    other = said("septic arthritis", pain)
    cases = [
        read(inferred, other).case,
        read(answered, other, everywhere).case,
        read(inferred, said("gout", pain), everywhere).case,
        read(inferred, other, everywhere).case,
    ]
    assert [(each.icd10cm[:3], each.basis == "llm") for each in cases] == [
        *[("M10", False)] * 3,
        ("M00", True),
    ]


def test_a_case_set_aside_for_its_wording_is_charted(run, extractor):
    asked = question(
        "A gentleman who has seen 67 summers comes to the physician. Examination shows a "
        "wibbly hallux.",
        diagnosis="gout",
    )
    assert extractor(asked).case.status == "no_age_or_sex"
    person = {"kind": "person", "quote": "gentleman who has seen 67 summers", "sex": "M"}
    finding = {"kind": "exam_finding", "quote": "wibbly hallux", "name": "wibble"}
    for model, years, status in (("a", 67, READY), ("b", 40, "no_age_or_sex")):
        with model_server(completion(said("sepsis", person | {"years": years}, finding))) as server:
            [case] = run(server, asked, llm_model=model).cases
        assert (case.status, case.basis, case.icd10cm[:3]) == (status, "stated", "M10")


def test_a_hint_at_the_answer_does_not_keep_a_case_that_the_model_read_from_a_chart(read):
    asked = question(
        "A 52-year-old man has toe pain. He is given a drug that inhibits the assembly of tubules "
        "in the cells that gather there.",
        diagnosis="gout",
    )
    found = read(asked, said("gout", {"kind": "symptom", "quote": "toe pain"}))
    assert found.case.status == READY
    assert "tubules" in " ".join(each.phrase for each in found.items if each.kind == UNREAD)


TANGLED = question(
    "A 9-year-old girl is brought to the clinic because of fever. Her mother lets slip that a deep "
    "wound on the left knee dates from a tumble six days ago, and that there has been no vomiting "
    "and a pulse of 120/min.",
    diagnosis="cellulitis",
)
WOUND = {"kind": "symptom", "quote": "deep wound on the left knee", "when": "six days ago"}


@pytest.fixture
def reread(read):
    sentence = (TANGLED.text.index("Her mother"), len(TANGLED.text))
    return lambda *items: read(TANGLED, said(None, *items), reread=(sentence,))


def test_the_models_items_take_the_place_of_the_rules_in_a_sentence_read_in_full(reread, extractor):
    found = reread(WOUND | {"worse_with": "running"}, {"kind": "result", "quote": "pulse of 120"})
    [wound] = [each for each in found.items if "wound" in each.phrase and not each.is_repeat]
    assert (wound.phrase, wound.side, wound.days_ago, wound.worse_with) == (
        WOUND["quote"],
        "left",
        6,
        None,
    )
    assert wound.concept_id
    assert [each.value for each in found.items if each.kind == "result"] == [120]
    assert [replace(each, is_key=False) for each in found.items[:3]] == [
        replace(each, is_key=False) for each in extractor(TANGLED).items[:3]
    ]
    assert all(TANGLED.text[each.start : each.end] == each.phrase for each in found.items)
    assert {m.mention_id for m in found.mentions} == {m for e in found.items for m in e.mention_ids}
    assert not [each for each in found.items if each.kind == UNREAD and "knee" in each.phrase]


@pytest.mark.parametrize(
    "item",
    [
        {"kind": "symptom", "quote": "vomiting"},
        WOUND | {"assertion": "absent"},
        {"kind": "symptom", "quote": "fever", "assertion": "absent"},
    ],
)
def test_the_model_cannot_reverse_the_text(reread, extractor, item):
    assert reread(item).items == extractor(TANGLED).items


@pytest.mark.parametrize(
    ("written", "faults"),
    [
        (said("gout", PUFFED, PUFFED, {"quote": "podagra"}), []),
        (said("gout", PUFFED, {"quote": "podagra"}), ["misquoted"]),
        (said("gout", PUFFED | {"kind": [], "years": True, "when": 3, "name": {}}), []),
        ({"diagnosis": "gout", "items": []}, ["no_evidence"]),
        ({"diagnosis": "gout", "items": [3]}, ["wrong_shape"]),
        ({"items": [PUFFED]}, ["wrong_shape"]),
    ],
)
def test_an_answer_is_sent_back_only_if_much_of_it_is_faulty(ontology, written, faults):
    assert [each.kind for each in read_proposal(VAGUE, ontology, written)[1]] == faults


def test_an_answer_that_the_first_version_stored_is_used(run, tmp_path):
    system = (
        (ROOT / "prompts/llm/former_extraction_system.j2").read_text().split("\n", 1)[1].strip()
    )
    assert hashlib.sha256(system.encode()).hexdigest()[:12] == "1df05e6a6ab0"
    user = json.dumps({"question": VAGUE.text, "right_answer": VAGUE.answer}, indent=1)
    messages = [{"role": "system", "content": system}, {"role": "user", "content": user}]
    schema = (
        '{"type":"object","properties":{"findings":{"type":"array","items":{"type":"object",'
        '"properties":{"quote":{"type":"string"},"name":{"type":"string"}},"required":["quote","name"],'
        '"additionalProperties":false}},"diagnosis":{"type":["string","null"]}},'
        '"required":["findings","diagnosis"],"additionalProperties":false}'
    )
    body = (
        f'{{"model":"m","messages":{json.dumps(messages, separators=(",", ":"))},"max_tokens":2048,'
        f'"response_format":{{"type":"json_schema","json_schema":{{"name":"answer","schema":{schema}}}}},'
        '"seed":0}'
    )
    reply = completion(
        {"findings": [{"quote": "puffed up", "name": "swelling"}], "diagnosis": "Gout"}
    )
    key = hashlib.sha256(body.encode()).hexdigest()
    line = {"custom_id": key, "response": {"status_code": 200, "body": reply[1]}}
    (tmp_path / "old.jsonl").write_text(json.dumps(line))
    with model_server(completion("new")) as server:
        found = run(server, VAGUE, llm_answers=["old.jsonl"], llm_offline=True)
    assert (found.cases[0].icd10cm[:3], [each.request for each in found.answers]) == ("M10", [body])


@pytest.mark.slow
def test_a_dry_run_counts_the_choices_of_title_that_are_to_come(run):
    asked = [replace(VAGUE, question_id=f"q{n}", text=f"{n} " * 99 + VAGUE.text) for n in range(3)]
    with model_server(completion("x")) as server:
        found = run(server, *asked, dry_run=True)
    assert (Usage.of(found.answers).calls, server.requests) == (4, [])
