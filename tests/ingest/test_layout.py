"""How a question was laid out must not change what is read from it."""

import html
import json
import random
import re
import textwrap

import pytest

from helpers import ROOT, question
from synthosp.ingest.drafts import Draft
from synthosp.ingest.questions import to_questions
from synthosp.ingest.readers import read_records
from synthosp.ingest.sources import read_questions, source_files
from writers import deck, delimited, parquet, pdf, workbook

SEED = 12
OPENING = "A 48-year-old woman comes to the physician because of fatigue for 3 months."
STEM = "Which of the following is the most likely diagnosis?"


def read(text):
    [found] = to_questions([Draft(text=text, answer="Gout")], None)
    return found


def wrapped(text, width):
    lines = text.split("\n")
    return "\n".join(textwrap.fill(each, width, break_long_words=False) for each in lines)


def flattened(text):
    return " ".join(text.split())


def as_html(text):
    """Prose in paragraphs, and rows in a table with a cell for the name and one for the value."""
    parts = []
    for line in filter(None, html.escape(text).split("\n")):
        line = re.sub(r"(?<=/mm)3", "<sup>3</sup>", line)
        if line.endswith((".", "?", ":", ";")):
            parts.append(f"<p>{line.replace('. ', '.&nbsp;', 1)}</p>")
        else:
            cells = re.sub(r" (?=\d)", "</td>\n<td>", line, count=1)
            parts.append(f"<table><tr><td>{cells}</td></tr></table>")
    return "\n".join(parts)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("She has had no\nfever, chest pain, or weight loss.", None),
        ("Her hemoglobin is\n8.1 g/dL.", None),
        ("Denies\nfever or chills.", None),
        ("She was treated with\nBactrim.", None),
        ("She has had no\n\nfever.", "She has had no fever."),
        ("She has a 2-\nweek history of cough.", "She has a 2-week history of cough."),
        ("She has a 2-\nto 3-week history of cough.", None),
        ("Her serum Cl-\nis 98 mEq/\nL.", "Her serum Cl- is 98 mEq/L."),
        ("She has hyper\u00ad\ntension.", "She has hypertension."),
        ("She has no fever.She coughs.CT is clear.", "She has no fever. She coughs. CT is clear."),
        ("Iron is 8 μg/dL.A smear is done.", "Iron is 8 μg/dL. A smear is done."),
        ("She had hepatitis B.She has a Ph.D. too.", "She had hepatitis B. She has a Ph.D. too."),
        ("She is <b>not</b> pale.<br>Iron is &lt;5.", "She is not pale. Iron is <5."),
        (
            "She has 4x10<sup>9</sup> cells and HCO<sub>3</sub><sup>-</sup> 20.",
            "She has 4x10^9 cells and HCO3- 20.",
        ),
        ("Iron is &amp;lt;5.&lt;br&gt;She is pale.", "Iron is <5. She is pale."),
        ("She is pale.\\nShe has had no\\n fever.", "She is pale. She has had no fever."),
        (
            "Tests show hemoglobin: 9 g/dL, platelet count: 35,000/mm3, Total Bilirubin: 1 mg/dL.",
            None,
        ),
        ("Her iron is <normal and her TIBC >450 on H&E.", None),
        ("She has type 2 Diabetes and stage 3 CKD and takes 5 mg Coumadin.", None),
    ],
)
def test_prose_is_one_line(written, expected):
    found = read(f"{OPENING} {written} {STEM}")
    assert found.text == f"{OPENING} {expected or flattened(written)} {STEM}"


@pytest.mark.parametrize(
    "table",
    [
        "Tests show:\nHemoglobin 8.1 g/dL\nSerum\nNa+ 133 mEq/L\nCl- 98 mEq/L\nSerum iron 20 μg/dL",
        "Values are below.\nLeukocyte count: 6,500/mm^3 with normal differential\nSerum:\nALT: 14 U/L",
        "Blood gases show:\npH 7.21\npCO2 60 mm Hg\nPO2 55 mm Hg (N = 75-100)",
        "Urinalysis shows:\nBlood 3+\nNitrites negative\nRBC 40-45/hpf\nRBC casts none",
        "The fluid shows:\nColor: Yellow\nCell count: Increased lymphocytes\nProtein: 80 mg/dL",
        "Tests show:\nSodium 120 mEq/L\nIron studies are shown:\nFerritin 4 ng/mL\nIron 9 μg/dL",
        "Tests show:\nhemoglobin: 8 g/dL\nhematocrit: 25%\nplatelet count: 200,000/mm3",
        "Tests show sodium 120 mEq/L; potassium 4.0 mEq/L; chloride 90 mEq/L",
        "Tests show\nSodium 120 mEq/L\nPotassium 4.0 mEq/L",
    ],
)
def test_rows_stay_rows_and_a_flattened_table_gets_them_back(table):
    text = f"{OPENING} {table}\n{STEM}"
    for written in (text, wrapped(text, 72), flattened(text), wrapped(flattened(text), 80)):
        assert read(written).text == text, written


@pytest.mark.parametrize(
    "rows",
    [
        "Hemoglobin\n8.1 g/dL\nPlatelet count\n90,000/mm3",
        "neutrophils 60%\nlymphocytes 30%",
        "- The lungs are clear\n- The liver is large",
        "Lungs: the bases are dull\nAbdomen: the liver is large",
    ],
)
def test_other_lists_keep_their_lines(rows):
    text = f"{OPENING} The findings are:\n{rows}\n{STEM}"
    assert read(text).text == read(wrapped(text, 80)).text == text


def test_rows_whose_line_breaks_were_deleted():
    text = f"{OPENING} Tests show:\nHemoglobin: 8 g/dL\nHematocrit: 25%\nK+: 3 mEq/L\n{STEM}"
    assert read(text.replace("\n", "")).text == text


def test_a_word_that_the_typesetter_split_is_whole_again():
    found = read(f"{OPENING} She has hyper-\ntension. Her hypertension is mild. {STEM}")
    assert "has hypertension. Her" in found.text


TEXT = (
    f"{OPENING} She has had no fever, chest pain, or weight loss, and her 20-year-old son is well. "
    f"Laboratory studies show:\nHemoglobin 8.1 g/dL\nFerritin 4 ng/mL\n{STEM}"
)
OPTIONS = ["Anemia from a long-standing lack of iron in the diet of a strict vegetarian", "Gout"]


@pytest.mark.parametrize("suffix", ["jsonl", "csv", "xlsx", "parquet", "apkg", "txt", "md", "pdf"])
def test_every_format_unwraps_alike(tmp_path, suffix):
    text, first = wrapped(TEXT, 56), wrapped(OPTIONS[0], 56)
    record = {"question": text, "A": first, "B": OPTIONS[1], "answer": first}
    rows = [list(record), list(record.values())]
    written = wrapped(f"1. {TEXT}\nA. {OPTIONS[0]}\nB. Gout\nAnswer: {OPTIONS[0]}", 56)
    content = {
        "jsonl": lambda: json.dumps(record),
        "csv": lambda: delimited(rows).replace("\n", "\r\n"),
        "xlsx": lambda: workbook(rows),
        "parquet": lambda: parquet([record]),
        "apkg": lambda: deck(rows[0], [[each.replace("\n", "<br>") for each in rows[1]]]),
        "pdf": lambda: pdf(written),
    }.get(suffix, lambda: written)()
    path = tmp_path / f"q.{suffix}"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    assert read_records(path) == [question(TEXT, *OPTIONS[:1], wrong=OPTIONS[1:])]


@pytest.fixture(scope="module")
def bank():
    return read_questions(source_files([ROOT / "sources"]))[1]


def has_table(asked):
    return asked.text.count("\n") > 2


def test_wrapping_changes_no_text_and_no_id_in_the_bank(bank):
    chance = random.Random(SEED)
    for asked in bank:
        found = read(wrapped(asked.text, chance.randint(60, 120)))
        assert (found.question_id, found.text) == (asked.question_id, asked.text)


def test_wrapping_html_and_flattening_leave_the_mentions_unchanged(bank, extractor):
    def mentions(text):
        segments, _ = extractor.examine(read(text))
        return [
            (m.concept_id, m.assertion, m.subject, m.time, m.value, m.unit, m.specimen, m.flag)
            for each in segments
            for m in each.mentions
        ]

    chance = random.Random(SEED)
    tabled, compared = [each for each in bank if has_table(each)], 0
    for asked in chance.sample(tabled, 20) + chance.sample(bank, 10):
        text, width = asked.text, chance.randint(50, 120)
        expected = mentions(text)
        compared += len(expected)
        flat = flattened(text)
        for written in (wrapped(text, width), as_html(text), flat, wrapped(flat, width)):
            assert read(written).question_id == asked.question_id, written
            assert read(written).text == text or mentions(written) == expected, written
    assert compared > 300


@pytest.mark.slow
def test_no_reshuffling_of_sentences_and_rows_raises(bank, extractor):
    chance = random.Random(SEED)
    rows = [line for each in bank for line in each.text.split("\n")[1:-1] if len(line) < 60]
    sentences = [each for asked in bank for each in re.split(r"(?<=[.:?])\s", asked.text)]
    charted = 0
    for _ in range(60):
        parts = [f"{each} " for each in chance.sample(sentences, chance.randint(1, 8))]
        parts += [f"\n{each}\n" for each in chance.sample(rows, chance.randint(0, 8))]
        chance.shuffle(parts)
        text = f"{OPENING} " * (chance.random() < 0.8) + "".join(parts).replace("\n\n", "\n")
        found = extractor(question(read(text).text, diagnosis="pneumonia"))
        assert found.case.status != "internal_error", text
        charted += found.case.status == "ready"
    assert charted > 20


def test_a_vignette_with_no_stem_is_answered_by_its_diagnosis(extractor):
    text = f"{OPENING} She has koilonychia and pallor. Hemoglobin is 8.1 g/dL, and MCV is 68 fL."
    named = extractor(question(text, "Iron deficiency anemia", ["Gout"])).case
    assert (named.icd10cm[:3], named.basis) == ("D50", "answer")
    unknown = extractor(question(text, "Quillfeather syndrome", ["Gout"]))
    assert unknown.case.concept_id is None
    assert ("unmapped_diagnosis", "Quillfeather syndrome") in unknown.gaps
    assert (
        extractor(question(text, "Ferrous sulfate", ["Rest"])).case.concept_id == named.concept_id
    )


def test_a_file_of_vignettes_alone_keeps_an_unfinished_last_sentence():
    drafts = [Draft(text=each, answer="Gout") for each in [OPENING] * 10 + ["Her toe is red"]]
    assert to_questions(drafts, None)[-1].text == "Her toe is red."
