import json

import pytest

from synthosp.ingest.cleaning import clean, question_id
from synthosp.ingest.sources import passed_over, read_questions, source_files
from synthosp.ingest.stage import files_passed_over
from synthosp.release.inputs import input_hashes
from synthosp.schema.settings import Settings
from synthosp.support.decoding import decode
from synthosp.support.errors import SynthospError

TEXT = "A 30-year-old man has a café-au-lait spot. What is it?"
MEDQA = {
    "question": TEXT,
    "options": {"A": "One", "B": "Two", "C": "Three", "D": "Four"},
    "answer_idx": "B",
}
LONG = (
    "A 52-year-old beekeeper has had nine days of hiccups that began on a ferry. They wake him at night, "
    "stop briefly when he swallows ice, and have made him give up singing in a choir. {} What is next?"
)


def read(tmp_path, files):
    for name, content in files.items():
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_questions(source_files([tmp_path]))


def line(**changes):
    return json.dumps(MEDQA | changes, ensure_ascii=False) + "\n"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("q.jsonl", line()),
        ("q.jsonl", line(answer_idx=None, answer="Two")),
        ("q.jsonl", b"\xef\xbb\xbf" + line().replace("\n", "\r\n\r\n").encode()),
        ("q.jsonl", line().encode("utf-16")),
        (
            "q.jsonl",
            line(
                question=TEXT + "\nAnswer Choices: (A) One (B) Two (C) Three (D) Four",
                options=[{"letter": k, "content": v} for k, v in MEDQA["options"].items()],
                answer_idx=None,
                label=["B"],
            ),
        ),
        ("q.csv", f'"{TEXT}",One,Two,Three,Four,B\n'),
        ("q.csv", f"{TEXT};One;Two;Three;Four;B\n"),
        ("q.CSV", f'"{TEXT}",One,Two,Three,Four,b\r\n,,,,,\r\n'.encode("cp1252")),
    ],
)
def test_each_format_gives_the_same_question(tmp_path, name, content):
    [record], [found] = read(tmp_path, {name: content})
    assert (record.source_file, record.source_row) == (name, 1)
    assert (found.text, found.options, found.answer) == (
        TEXT,
        ("One", "Two", "Three", "Four"),
        "Two",
    )


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        ('{"question": \n', "not valid JSON"),
        ("[1]\n", "not a JSON object"),
        (line(question=" "), "no text"),
        (line(question="Answer Choices: (A) One"), "no text"),
        (line(question="x" * 30_000), "longer than"),
        (line(answer_idx="Z"), "none of the options"),
        (line(answer_idx=None), "no answer"),
        (line(options={"A": {}, "B": "Two"}), "an option is not text"),
    ],
)
def test_a_broken_record_is_set_aside_with_its_row_and_cause(tmp_path, broken, cause):
    records, questions = read(tmp_path, {"q.jsonl": line() + broken})
    assert [(each.source_row, each.status) for each in records] == [
        (1, "ready"),
        (2, "broken_record"),
    ]
    assert cause in records[1].detail
    assert len(questions) == 1


def test_duplicates_are_found_across_files(tmp_path):
    records, questions = read(
        tmp_path,
        {
            "a.jsonl": line() + line(question=LONG.format("He is thin.")),
            "b.jsonl": line(question=TEXT.upper())
            + line(question=LONG.format("He looks tired and is pale.")),
        },
    )
    assert [each.status for each in records] == ["ready", "ready", "duplicate", "ready"]
    group = min(records[1].question_id, records[3].question_id)
    assert [each.vignette_group for each in records] == [None, group, None, group]
    assert records[2].detail == "see a.jsonl, record 1"
    assert len(questions) == 3


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"q.jsonl": "nonsense\n"}, r"q\.jsonl, record 1: not valid JSON"),
        ({"q.csv": "a,b\n"}, r"q\.csv, record 1: 2 fields"),
        ({"q.jsonl": ""}, "has no records"),
        ({"notes.doc": "x"}, "no question file"),
    ],
)
def test_an_input_with_nothing_usable_is_an_error(tmp_path, files, message):
    with pytest.raises(SynthospError, match=message):
        read(tmp_path, files)


def test_two_files_cannot_share_a_name(tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "q.jsonl").write_text(line(question=folder))
    with pytest.raises(SynthospError, match="would both be called"):
        source_files([tmp_path / "a", tmp_path / "b"])


def test_linked_folders_are_read_once_and_what_is_passed_over_is_named(tmp_path):
    folder, elsewhere = tmp_path / "sources", tmp_path / "elsewhere"
    for each in (folder / "own", folder / ".git", elsewhere):
        each.mkdir(parents=True)
        (each / "q.jsonl").write_text(line())
    links = {"alias": "own", "linked": elsewhere, "own/loop": folder, "up": "..", "gone": "x"}
    for name, target in links.items():
        (folder / name).symlink_to(target)
    for name in ("README.md", "notes.txt", "bank.docx", "own/columns.yaml", "x.columns.yaml"):
        (folder / name).write_text("count_from: 1")
    assert list(source_files([folder])) == ["linked/q.jsonl", "own/q.jsonl"]
    reasons = {str(path.relative_to(folder)): why for path, why in passed_over(folder).items()}
    assert {name: why.split(",")[0] for name, why in reasons.items()} == {
        ".git": "hidden",
        "README.md": "a README",
        "alias": "a link to a folder that is already being read",
        "bank.docx": "not a format that synthosp reads",
        "gone": "a broken link",
        "notes.txt": "no question was found in it",
        "own/loop": "a link to a folder that is already being read",
        "up": "a link to a folder that is already being read",
        "x.columns.yaml": "a mapping file that no question file uses",
    }
    build = Settings().anchored(tmp_path)
    assert files_passed_over(build) == passed_over(folder)
    before = input_hashes(build)
    (elsewhere / "q.jsonl").write_text(line(answer_idx="A"))
    assert [each.name for each in set(input_hashes(build)) - set(before)] == ["linked/q.jsonl"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_and_long_files_decode(encoding):
    for text in (
        "",
        "é",
        "37°C",
        "5 µg",
        "it’s",
        "Sjögren\n",
        "plain words " * 30_000 + "café au lait",
    ):
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("stray", [b"\xe9", b"\x81"])
@pytest.mark.parametrize("text", [TEXT, f"He says “it’s 38°C”. {TEXT}"])
def test_a_stray_byte_leaves_the_other_records_right(tmp_path, stray, text):
    damaged = line(question="A man has X. Why?").encode().replace(b"X", stray)
    _, questions = read(tmp_path, {"q.jsonl": line(question=text).encode() + damaged})
    assert clean(text) in [each.text for each in questions]


def test_cleaning():
    assert clean('It’s 37℃,\u00a0 m\u0430n\ue000?"') == "It's 37°C, man?"
    assert (
        clean("| Sodium | 140 mEq/L |\n|---|---|\n| Potassium | 4 |")
        == "Sodium 140 mEq/L\nPotassium 4"
    )
    assert (
        question_id("A man,  aged 3.") == question_id("a MAN aged 3") != question_id("A man aged 4")
    )
