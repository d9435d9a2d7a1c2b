import base64
import csv
import hashlib
import io
import json
import re
import shutil
import textwrap

import pytest

from helpers import invoke
from synthosp.benchmark.review.formatting import Formatter, Note
from synthosp.benchmark.review.originals import real_notes, release_notes
from synthosp.benchmark.review.results import performance
from synthosp.benchmark.review.style import load_style
from synthosp.benchmark.review.tells import find_tells
from synthosp.release.reading import ReleaseFiles
from synthosp.support.errors import SynthospError

HOSTILE = '</script><img src=x onerror="alert(1)"> {{ 7 * 7 }} <!--'
OTHER_KIND = {"real": "synthetic", "synthetic": "real"}
OURS = """\
ENCOUNTER NOTE
Patient: Rosa Park (F, born 1955-04-15)
Date: 2011-01-12 08:40
Provider: Brenda Novak, MD
Visit Type: Office visit

HISTORY OF PRESENT ILLNESS
Rosa Park saw Dr. Novak on 2010-08-31 for cramps in both hands, which began after a Thyroid Clinic visit.
Her pulse was 90.

PAST MEDICAL HISTORY
Active Problem List:
- Asthma (diagnosed 11/2008)
- Goiter (since 1998)

LABORATORY RESULTS
Calcium                            6.7 mg/dL          (8.4-10.2)      L
Magnesium                          2.0 mg/dL          (1.5-2.5)

ASSESSMENT
Diagnosis: Hypoparathyroidism (E89.2)

PLAN
- Start calcitriol.
"""
WRAPPED = """\
Name:  ___                     Unit No:   ___
Admission Date:  [**2151-7-16**]

HPI:
Ms. ___ saw Dr. [**Last Name (un) 33**] on ___ for cramps in both hands, which
began after a Thyroid Clinic visit. Her pulse was
90.

PMH:
1. asthma (___)
2. goiter

Pertinent Results:
==================
Calcium 6.7* mg/dL
Magnesium 2.0 mg/dL

A/P:
# Hypoparathyroidism
-start calcitriol

Electronically signed by Jo Roe, MD on 1/2/2020
"""
MARKDOWN = """\
# Progress Note
**DOB:** March 3, 1960

## Subjective
Mrs. O’Neil saw Dr. [NAME] on March 3, 2019 for **cramps** in both hands, which began after a Thyroid Clinic visit.
Her pulse was 90.

## Problem list
* Asthma
* Goiter

## Labs
| Calcium | 6.7 (L) mg/dL |
|---|---|
| Magnesium | 2.0\u00a0mg/dL |

**Assessment & Plan:** Hypoparathyroidism
• Start calcitriol
"""


def stand_in(number, sentences=12):
    """What a user would supply."""
    story = f"Pt no. {number} c/o knee pain after a fall, worse on stairs. " * sentences
    return f"CC: knee pain\n\nHPI:\n{textwrap.fill(story, 70)}\n\nPlan:\n1. Ice {HOSTILE}\n"


def write_notes(folder, texts):
    folder.mkdir()
    for number, text in enumerate(texts):
        (folder / f"{number}.txt").write_text(text, encoding="utf-8")
    return folder


def read_study(folder):
    page = (folder / "for_raters" / "review.html").read_text(encoding="utf-8")
    data = re.search(r'type="application/json">(.*?)</script>', page)[1]
    return json.loads((folder / "key.json").read_text()), page, data


def calls_of(key, rater, wrong=0):
    calls = [
        {"note": number, "call": OTHER_KIND[note["kind"]] if number <= wrong else note["kind"]}
        for number, note in enumerate(key["notes"], start=1)
    ]
    return {"study": key["study"], "rater": rater, "calls": calls}


def saved(path, value):
    path.write_text(json.dumps(value))
    return path


@pytest.fixture(scope="module")
def formatter(workspace):
    return Formatter(load_style(workspace))


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    texts = [stand_in(number, 16 + number % 4) for number in range(50)]
    return write_notes(tmp_path_factory.mktemp("review") / "real", [*texts, texts[0], "Seen."])


@pytest.fixture(scope="module")
def study(demo, real):
    done = invoke("review", demo, "--real", real, "--out", real.parent / "study")
    assert done.exit_code == 0, done.output
    assert "50 real and 50 synthetic" in done.output
    return real.parent / "study"


@pytest.mark.parametrize("text", [OURS, WRAPPED, MARKDOWN], ids=["ours", "wrapped", "markdown"])
def test_one_story_reads_the_same_from_any_layout(formatter, text):
    story = "for cramps in both hands, which began after a Thyroid Clinic visit. Her pulse was 90."
    assert formatter.format(text).sections == (
        ("History of present illness", f"The patient saw the doctor {story}"),
        ("Past history", "Asthma. Goiter."),
        ("Results", "Calcium 6.7 mg/dL. Magnesium 2.0 mg/dL."),
        ("Assessment and plan", "Hypoparathyroidism. Start calcitriol."),
    )


@pytest.mark.parametrize(
    "text",
    [
        "BP 120/80, pain 8/10, strength 5/5, on 1/2 tab, ANA positive at 1:40.",
        "May need cobalamin (B12) 2000 mcg t.i.d. with meals in 2000 mL.",
        "pH 7.31, WBC 12*10^9/L, base excess -4.",
        "Mild MR. Severe MS. Fracture (T12).",
    ],
)
def test_clinical_content_is_not_taken_for_formatting(formatter, text):
    assert formatter.format(text).text == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name: Ann Wilson\nAnn has Wilson disease", "The patient has Wilson disease."),
        ("Pulse 90. ___ says it hurts", "Pulse 90. Says it hurts."),
        ("This is an ___ y/o with gout", "This is a person with gout."),
        ("Sent to the ___ ED at 10:30 PM", "Sent to the ED."),
        ("An ___ year old man, 38 °C, 9 × 10⁹/L", "A man, 38 C, 9 x 10^9/L."),
        ("CC: , Cough.,PLAN:,1.  Rest.,2.  Fluids.", "Cough. Rest. Fluids."),
        ("___\n-\n)\n1. \n", ""),
    ],
)
def test_what_is_taken_out_leaves_no_mark(formatter, text, expected):
    assert formatter.format(text).text == expected


def test_what_the_real_notes_lack_is_taken_from_ours(formatter):
    ours = "HPI\nA 56-year-old man has gout."
    assert formatter.fitted_to([ours]).format(ours).sections == (
        ("History of present illness", "A 56-year-old man has gout."),
    )
    fitted = formatter.fitted_to(["This ___ y/o fell."])
    assert fitted.format(ours).sections == (("", "A man has gout."),)


def test_the_demos_notes_lose_their_layout_and_names(demo, formatter):
    for original in release_notes(demo)[::4]:
        note = formatter.format(original.text)
        assert not re.search(r"\n|  |\d{4}-\d\d-|\d\d/\d{4}|\([A-Z]\d\d\.|\ue000|°", note.text)
        assert re.search(r"Patient: (.*) \(", original.text)[1] not in note.text
        assert note.sections[0][0] in ("Chief complaint", "History of present illness")
        assert not re.search(r"Signed|signed by|\(ref |\([HL]\)|Dispo:|\bCC:", note.text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_real_notes_are_read_in_any_usual_form(tmp_path, encoding):
    text = 'Sjögren’s; "dry", 38°\nsecond line'
    files = {"a.md": text.replace("\n", "\r\n")}
    files["b.jsonl"] = json.dumps({"Text": text}, ensure_ascii=False) + "\n\n"
    for name, delimiter in (("c.csv", ","), ("d.csv", ";"), ("e.tsv", "\t")):
        table = io.StringIO()
        csv.writer(table, delimiter=delimiter).writerows([("id", "TEXT"), (1, text), ()])
        files[name] = table.getvalue()
    for name, content in files.items():
        (tmp_path / name).write_bytes(content.encode(encoding))
        assert [note.text for note in real_notes(tmp_path / name)] == [text]
    assert [note.text for note in real_notes(tmp_path / "c.csv", "id")] == ["1"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", b"id,body\n1,x\n", "a.csv, line 1: there is no column called text"),
        ("a.csv", b'id,text\n1,x\n2,"open\n\n', "a.csv, line 3: not valid CSV"),
        ("a.csv", b"id,text\n1,x,y\n", "a.csv, line 2: the row has 3 fields, but the header has 2"),
        ("a.jsonl", b'{"text": "x"}\n{"text": ', "a.jsonl, line 2: not valid JSON"),
        ("a.jsonl", b'{"text": 3}', "a.jsonl, line 1: text is not text"),
        ("a.txt", "é\n".encode() + b"\x81", "a.txt, line 2: damaged"),
        ("a.txt", b"PK\x03\x04\x00 and so on", "a.txt, line 1: binary data"),
        ("a.docx", b"", "a.docx: no notes"),
    ],
)
def test_a_damaged_file_of_notes_is_named(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(SynthospError, match=message):
        real_notes(tmp_path / name)


def test_the_study_uses_open_cases_of_matching_length(demo, study):
    key, _, _ = read_study(study)
    ours, theirs = ([n for n in key["notes"] if n["kind"] == k] for k in ("synthetic", "real"))
    assert len({n["source"] for n in ours}) == len({n["source"] for n in theirs}) == 50
    files = ReleaseFiles(demo)
    visits = files.hospital.arrow["encounters"].to_pylist()
    visit_of = {f"encounter {visit['encounter_id']}": visit for visit in visits}
    for visit in (visit_of[note["source"]] for note in ours):
        assert visit["question_id"]
        assert files.split_of[visit["patient_id"]] != "held_out"
    lengths = (sorted(note["words"] for note in side) for side in (ours, theirs))
    assert all(abs(a - b) <= 0.1 * b for a, b in zip(*lengths, strict=True))
    assert not any(tell.startswith("Length") for tell in key["tells"])


def test_the_page_holds_the_notes_and_nothing_that_sorts_them(demo, real, study, tmp_path):
    invoke("review", demo, "--real", real, "--out", tmp_path)
    (key, page, data), (other_key, other_page, other_data) = read_study(study), read_study(tmp_path)
    shown, other_shown = json.loads(data), json.loads(other_data)
    assert shown.keys() == {"study", "notes"}
    assert page.replace(data, "") == other_page.replace(other_data, "")
    assert sorted(shown["notes"]) == sorted(other_shown["notes"])
    kinds = [note["kind"] for note in key["notes"]]
    assert kinds != [note["kind"] for note in other_key["notes"]]
    assert kinds == ["real" if "Pt no." in str(note) else "synthetic" for note in shown["notes"]]


def test_the_page_runs_its_own_code_alone(study):
    _, page, data = read_study(study)
    assert "<" not in data
    assert any(HOSTILE in text for note in json.loads(data)["notes"] for _, text in note)
    assert "default-src 'none'" in page
    for tag in ("script", "style"):
        (code,) = re.findall(rf"<{tag}>(.*?)</{tag}>", page, re.DOTALL)
        digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
        assert f"{tag}-src 'sha256-{digest}';" in page


def test_a_remaining_tell_is_a_warning(demo, tmp_path):
    long = write_notes(tmp_path / "real", [*(stand_in(n, 60) for n in range(6)), "Seen."])
    output = invoke("review", demo, "--real", long, "--out", tmp_path / "study").output
    assert "6 real and 6 synthetic" in output
    assert "under 30 words: 1." in output
    assert "Warning: Length alone sorts 100% of the notes" in output
    assert '"Examination" (0:6)' in output
    alike = [Note((("Results", "word " * length),)) for length in range(40, 60)]
    assert list(find_tells(alike[::2], alike[1::2])) == []


def test_a_study_that_cannot_be_made_writes_nothing(demo, real, study, tmp_path):
    before, new = read_study(study), tmp_path / "new"
    for arguments, message in [
        (("--out", study), "already holds a study"),
        (("--out", real), "is not an empty folder"),
        (("--out", real / "study"), "is inside"),
        (("--out", new, "--notes", 11), "give an even number"),
        (("--out", new, "--notes", 200), "of its 52, 50 are distinct"),
        (("--results", study), "cannot be used with --results"),
        ((), "give RELEASE --real PATH --out DIR"),
    ]:
        done = invoke("review", demo, "--real", real, *arguments)
        assert done.exit_code != 0
        assert message in done.output
    assert read_study(study) == before
    assert not new.exists()


def test_the_statistics_are_exact():
    truth = ["synthetic"] * 50 + ["real"] * 50
    found = performance(truth, ["synthetic"] * 30 + ["real"] * 43 + ["synthetic"] * 27)
    assert (found.accuracy.right, round(found.p_value, 2)) == (53, 0.62)
    assert (found.accuracy.low, found.accuracy.high) == pytest.approx((0.4276, 0.6306), abs=1e-4)
    assert (found.sensitivity.share, found.specificity.share) == (0.6, 0.46)


def test_the_report_is_by_rater_and_pooled(study, tmp_path):
    key, _, _ = read_study(study)
    own, inbox = shutil.copytree(study, tmp_path / "study"), tmp_path / "inbox"
    inbox.mkdir()
    saved(inbox / "a.json", calls_of(key, "Ana", wrong=47))
    saved(inbox / "b.json", calls_of(key, "Bo\x1b"))
    output = invoke("review", "--results", own, inbox).output
    assert re.search(r"Ana +53/100 +53.0% \(42.8-63.1\) +0.62 ", output)
    assert re.search(r"Bo +100/100 .* <0.001 ", output)
    assert re.search(r"Pooled +153/200", output)
    assert output.startswith((own / "report.txt").read_text())
    assert json.loads((own / "report.json").read_text())["pooled"]["accuracy"]["share"] == 0.765


def test_every_faulty_file_of_calls_is_named(study, tmp_path):
    good = calls_of(read_study(study)[0], "Ana")
    calls = good["calls"]
    faulty = {
        ": these calls are for study 'other'": good | {"study": "other"},
        ": unfinished: Ana has made no call on note 99, 100": good | {"calls": calls[:98]},
        ", note 1: the rater called this note 2 times": good | {"calls": [*calls, calls[0]]},
        ", note 0: the study's notes are numbered 1 to 100": good
        | {"calls": [{"note": 0, "call": "real"}]},
        ", calls, entry 1, call: Input should be": good | {"calls": [{"note": 1, "call": "fake"}]},
        ", rater: the name is empty": good | {"rater": " "},
        ": ANA also made": good | {"rater": "ANA"},
        ": should be a mapping": [],
    }
    files = {cause: saved(tmp_path / f"{n}.json", faulty[cause]) for n, cause in enumerate(faulty)}
    files[", line 1: not valid JSON"] = tmp_path / "cut.json"
    (tmp_path / "cut.json").write_text(json.dumps(good)[:50])
    done = invoke("review", "--results", study, saved(tmp_path / "a.json", good), *files.values())
    assert done.exit_code == 1
    for cause, path in files.items():
        assert f"{path}{cause}" in done.output
    assert not (study / "report.txt").exists()
    assert "is not a study" in invoke("review", "--results", tmp_path, tmp_path).output
