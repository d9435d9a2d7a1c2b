import gzip
import json
import re
from datetime import date

import pyarrow as pa
import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import ROOT
from synthosp.ingest import limits
from synthosp.ingest.cleaning import question_id
from synthosp.ingest.drafts import Broken
from synthosp.ingest.readers import read_records
from synthosp.ingest.sources import read_questions, source_files
from synthosp.ingest.stage import question_files
from synthosp.release.inputs import input_hashes
from synthosp.schema.provenance import Question
from synthosp.schema.settings import Settings
from synthosp.support.errors import SynthospError
from writers import archive, deck, delimited, parquet, pdf, workbook

TOE = (
    "A 55-year-old man who had hepatitis A. comes to the physician because of a red and swollen "
    "great toe, and has a temperature of 37.9°C. What is the cause?"
)
COUGH = "A 2-year-old girl has a barking cough and a café-au-lait spot. What is next?"
BANK = [
    (TOE, ("Gout", "E. coli", "Trauma, minor"), 0, "This patient has gout."),
    (COUGH, ("Rest", "Steam", "Dexamethasone"), 2, "Steroids ease croup."),
]
EXPECTED = [Question(question_id(q), q, o, o[n], None, e) for q, o, n, e in BANK]
HEADER = ["question", "A", "B", "C", "answer", "explanation"]
ROWS = [[q, *o, "ABC"[n], e] for q, o, n, e in BANK]
OBJECTS = [{"question": q, "choices": o, "answer": n, "rationale": e} for q, o, n, e in BANK]
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=50)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")

    def saved_and_read(name, content):
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_records(folder / name)

    return saved_and_read


def table(header, rows=ROWS):
    return delimited([header.split(","), *rows])


def lettered(options, style="{}. {}", between="\n"):
    return between.join(style.format(*each) for each in zip("ABCDEFGHIJ", options, strict=False))


def document(layout, bank=BANK, **style):
    return "".join(
        layout.format(n=n, q=q, o=lettered(o, **style), letter="ABCDEF"[right], text=o[right], e=e)
        for n, (q, o, right, e) in enumerate(bank, start=1)
    )


NUMBERED = "{n}. {q}\n{o}\nAnswer: {letter}\nExplanation: {e}\n\n"
FRONTS = [
    f"<style>b {{}}</style><div>{q.replace('é', '&eacute;')}</div>[sound:a.mp3]"
    f"<ol>{''.join(f'<li>{each}</li>' for each in o)}</ol>"
    for q, o, _, _ in BANK
]
CARDS = [[f, f"<b>{o[n]}</b><br>{e}"] for f, (_, o, n, e) in zip(FRONTS, BANK, strict=True)]
CLOZES = [[f"{f}{{{{c1::{o[n]}::hint}}}}", e] for f, (_, o, n, e) in zip(FRONTS, BANK, strict=True)]
FILES = {
    "letters.csv": lambda: delimited([HEADER, *ROWS]),
    "words.csv": lambda: table("Stem,Option A,Option B,Option C,Correct Answer,Rationale"),
    "medmcqa.csv": lambda: table(
        "question,opa,opb,opc,cop,exp", [[q, *o, n + 1, e] for q, o, n, e in BANK]
    ),
    "swag.csv": lambda: table(
        "prompt,ending0,ending1,ending2,label,exp", [[q, *o, n, e] for q, o, n, e in BANK]
    ),
    "parts.csv": lambda: table(
        "stem,vignette,choice1,choice2,choice3,choice4,answer,exp",
        [
            [q[q.rindex("What") :], q[: q.rindex(" What")], *o, "", f"choice{n + 1}", e]
            for q, o, n, e in BANK
        ],
    ),
    "python.csv": lambda: table(
        "question,options,answer,exp", [[q, list(o), o[n].upper(), e] for q, o, n, e in BANK]
    ),
    "numpy.csv": lambda: table(
        "question,options,answer,exp",
        [[q, f"[{' '.join(map(repr, o))}]", f"({'abc'[n]})", e] for q, o, n, e in BANK],
    ),
    "inline.csv": lambda: table(
        "question,answer,exp",
        [[f"{q} {lettered(o, between=' ')}", "ABC"[n], e] for q, o, n, e in BANK],
    ),
    "repeated.csv": lambda: delimited(
        [HEADER, *([f"{row[0]}\n{lettered(row[1:4])}", *row[1:]] for row in ROWS)]
    ),
    "excel.csv": lambda: "sep=;\r\n" + delimited([HEADER, *ROWS], ";", "\r\n"),
    "tabs.tsv": lambda: delimited([HEADER, *ROWS], "\t").encode("utf-16-be"),
    "book.xlsx": lambda: workbook(
        [["About"], ["Two questions"]], [["Questions"], [], HEADER, *ROWS]
    ),
    "sheets.xlsx": lambda: workbook([HEADER, ROWS[0]], [HEADER, ROWS[1]]),
    "array.json": lambda: json.dumps(OBJECTS, indent=1),
    "array.jsonl": lambda: json.dumps(OBJECTS, indent=1),
    "held.json": lambda: json.dumps({"tags": [{"name": "x"}], "data": {"items": OBJECTS}}),
    "lines.json": lambda: "\n".join(map(json.dumps, OBJECTS)),
    "columns.json": lambda: json.dumps({key: [o[key] for o in OBJECTS] for key in OBJECTS[0]}),
    "lines.ndjson": lambda: "\n".join(map(json.dumps, OBJECTS)),
    "lines.jsonl.gz": lambda: gzip.compress("\n".join(map(json.dumps, OBJECTS)).encode()),
    "letters.csv.gz": lambda: gzip.compress(delimited([HEADER, *ROWS]).encode()),
    "text.jsonl": lambda: "\n".join(
        json.dumps(
            {"text": f"{q}\n\n{lettered(o, '({}) {}')}", "answer": f"({'ABC'[n]}) {o[n]}", "exp": e}
        )
        for q, o, n, e in BANK
    ),
    "craft.csv": lambda: table(
        ",case_vignette,choice_1,choice_2,choice_3,answer,exp",
        [[n, q, *o, o[n], e] for q, o, n, e in BANK],
    ),
    "misread.csv": lambda: delimited([HEADER, *ROWS]).encode().decode("cp1252"),
    "anki.txt": lambda: (
        "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        + delimited([["a1", "Step 1", *card, "tag"] for card in CARDS], "\t")
    ),
    "anki_columns.txt": lambda: (
        f"#separator:Semicolon\r\n#columns:{';'.join(HEADER)}\r\n" + delimited(ROWS, ";", "\r\n")
    ),
    "anki_cloze.csv": lambda: (
        "#separator:comma\n#html:true\n"
        + delimited([[text.replace("c1::", "c1,2::"), extra] for text, extra in CLOZES])
    ),
    "list.parquet": lambda: parquet(OBJECTS),
    "struct.parquet": lambda: parquet(
        [o | {"choices": dict(zip("ABCD", [*o["choices"], None], strict=True))} for o in OBJECTS]
    ),
    "numbered.txt": lambda: "Week 3\n\n" + document(NUMBERED).replace(" ", "\u00a0"),
    "unnumbered.txt": lambda: document(
        "{q} {o}\nCorrect answer: {text}\n\n{e}\n\n", style="({}) {}", between=" "
    ),
    "key.txt": lambda: (
        document("Question {n}\n{q}\n{o}\n\n", style="{}) {}")
        + "Answer key\n"
        + document("{n}. {letter}. {e}\n")
    ),
    "notes.md": lambda: (
        "---\ntitle: Bank\n---\n# Bank\n\n"
        + document(
            "## Question {n}\n\n{q}\n\n{o}\n\n> **Answer:** {letter}\n\n### Explanation\n\n*{e}*\n\n---\n",
            style="- **{}.** {}",
        )
    ),
    "pages.pdf": lambda: pdf(
        *(f"Board review\n{document(NUMBERED, [each])}Page {n + 1}" for n, each in enumerate(BANK))
    ),
    "old.apkg": lambda: deck(["Front", "Back"], CARDS),
    "new.apkg": lambda: deck(["Front", "Back"], CARDS, is_new=True),
    "cloze.apkg": lambda: deck(["Text", "Back Extra"], CLOZES, is_new=True),
    "fields.apkg": lambda: deck(HEADER, ROWS),
}


@pytest.mark.parametrize("name", FILES)
def test_each_layout_gives_the_same_questions(read, name):
    assert read(name, FILES[name]()) == EXPECTED


def numbered_answers(*answers, options=("w", "x", "y")):
    return json.dumps([{"question": COUGH, "options": options, "answer": each} for each in answers])


@pytest.mark.parametrize(
    ("content", "answers"),
    [
        (numbered_answers(0, 1), ["w", "x"]),
        (numbered_answers(3, "1"), ["y", "w"]),
        (numbered_answers(0, 2, options=["2", "4", "8"]), ["2", "8"]),
        (numbered_answers(2, 8, options=["2", "4", "8"]), ["2", "8"]),
        (numbered_answers(1, options={"1": "w", "2": "x"}), ["w"]),
    ],
)
def test_a_file_shows_where_its_answers_count_from(read, content, answers):
    assert [each.answer for each in read("q.json", content)] == answers


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("q.json", numbered_answers(1, 2), "do not show whether they count from 0 or 1"),
        ("q.json", numbered_answers(0, 3), "count from both 0 and 1"),
        ("q.json", numbered_answers("A and C"), "several answers"),
        ("q.json", numbered_answers("A. x"), "one option's letter and another's text"),
        ("q.json", numbered_answers("B", options=["B", "A"]), "one option's letter and another"),
        ("q.json", numbered_answers("(A) Stean", options=["Rest", "Steam"]), "none of the options"),
        ("q.json", numbered_answers("C. difficile"), "none of the options"),
        ("q.json", numbered_answers("A", options=["x"] * 27), "more than 26 options"),
        ("q.json", json.dumps([{"Frage": COUGH}]), "none of the columns (Frage)"),
        ("q.jsonl", json.dumps({"question": "(a " * 3000, "answer": "Gout"}), "unmatched"),
        ("q.jsonl", json.dumps({"question": COUGH, "answer": ")" * 3000}), "unmatched"),
        ("q.jsonl", json.dumps({"question": "(AB) " * 3000, "answer": "Gout"}), "parentheses"),
        ("q.jsonl", " x" * limits.LONGEST_RECORD, "longer than 1,000,000 characters"),
        ("q.csv", f"question,answer\n{COUGH},B", "no options were found"),
        ("q.csv", f"question,answer\n{TOE},Gout", "3 fields, but the header has 2"),
        ("q.txt", f"{COUGH}\nA. Rest\nB. Steam", "no answer"),
    ],
    ids=lambda value: value[:30],
)
def test_a_doubtful_record_is_broken_and_says_why(read, name, content, cause):
    assert cause in read(name, content)[0].cause


@pytest.mark.parametrize(
    ("records", "answer"),
    [
        ([{"answer_idx": "B"}], "A"),
        ([{"answer_idx": "B", "answer": "A"}], "A"),
        ([{"answer": "(B)"}], "A"),
        ([{"answer": "B"}, {"options": ["x", "y"], "answer": "A"}], "A"),
        ([{"answer": "B"}, {"options": ["x", "y"], "answer": "y"}], "B"),
        (
            [
                {"label": 1, "answer_text": "A"},
                {"options": ["x", "y"], "label": 0, "answer_text": "x"},
            ],
            "A",
        ),
    ],
)
def test_options_that_are_themselves_letters(read, records, answer):
    lines = (json.dumps({"question": COUGH, "options": ["B", "A", "D"]} | e) for e in records)
    assert read("q.jsonl", "\n".join(lines))[0].answer == answer
    assert read("q.txt", f"{COUGH}\nA. B\nB. A\nC. D\nAnswer: B")[0].answer == "A"


def test_a_bracketed_letter_settles_an_answer_that_was_cut_short(read):
    content = numbered_answers(
        "(B) give steam and keep", options=["Rest", "Give steam and keep calm"]
    )
    assert read("q.json", content)[0].answer == "Give steam and keep calm"


@pytest.mark.parametrize("later", [f"{COUGH},Rest,Steam,A", f'"{COUGH}",Rest,Steam,A'])
def test_an_unclosed_quote_is_named_and_spoils_one_row(read, later):
    unclosed = '"A boy coughs. Why?,Asthma,Croup,B'
    wrapped = '"A boy has no\nfever. Why?" ,Rest,Steam,A'
    rows = ["question,A,B,answer", wrapped, unclosed, later, unclosed]
    first, broken, second, last = read("q.csv", "\n".join(rows))
    assert (first.text, second.text) == ("A boy has no fever. Why?", COUGH)
    assert broken.cause.startswith("line 4 has an unclosed quote")
    assert last.cause.startswith("line 6 has an unclosed quote")


def test_markdown_keeps_signs_that_are_no_markup(read):
    text = "A 60-year-old has ferritin <normal and TIBC >450, platelets 5*10^9, WBC 4*10^9. Why?"
    [found] = read("q.md", f"1. {text.replace('ferritin', '*ferritin*')}\nA. x\nB. y\nAnswer: A")
    assert found.text == text


def test_a_workbook_cell_is_read_as_shown(read):
    rows = [HEADER[:5], [COUGH, 0.25, 2, 1.5, "A"], [TOE, date(2024, 1, 2), "x", "y", "A"]]
    shown, dated = read("q.xlsx", workbook(rows, formats={"B2": "0%", "D2": "0.00"}))
    assert shown.options == ("25%", "2", "1.50")
    assert dated == Broken("column A: cell B3 was turned into a date or time; format it as text")


def test_an_explanation_and_its_lists_stay_out_of_the_next_question(read):
    first, second, unclear = read(
        "q.txt",
        f"1. {TOE}\nA. Gout\nB. Wart\nAnswer: A\nTreat by:\n1. Rest\n2. Ice\n"
        "Why are the others wrong?\nA. It is right\nB. No lesion\n\n"
        "2. Which drug is a diuretic?\n*a) Furosemide\nb) Aspirin\nAnswer: a\n\nIt acts on the loop.\n\n"
        "Which drug is an antacid?\nA. Calcium\nB. Iron\nAnswer: A",
    )
    assert (first.text, first.options) == (TOE, ("Gout", "Wart"))
    assert first.explanation.endswith("B. No lesion")
    assert (second.text, second.answer) == ("Which drug is a diuretic?", "Furosemide")
    assert "unclear where this question begins" in unclear.cause


def test_a_lettered_list_that_is_not_the_options_stays(read):
    text = "Which are safe?\nA) Rest\nB) Steam"
    record = {"question": text, "options": ["A only", "Rest"], "answer": "A only"}
    assert read("q.jsonl", json.dumps(record))[0].text == text


def test_markdown_tables_and_ticked_boxes(read):
    [found] = read(
        "q.md", "A 9-year-old boy limps.\n\n|ESR|40|\n|--|--|\n\nWhy?\n\n- [ ] Gout\n- [x] Sepsis"
    )
    assert found.text == "A 9-year-old boy limps.\n\nESR 40\n\nWhy?"
    assert (found.options, found.answer) == (("Gout", "Sepsis"), "Sepsis")


def test_a_cloze_in_a_sentence(read):
    notes = [
        ["He has 10<sup>9</sup> {{c1::crystals}}. The diagnosis is {{c2::gout}}.", ""],
        ["He has {{c1::asthma}}. His toe is red.", ""],
    ]
    asked, told = read("q.apkg", deck(["Text", "Extra"], notes))
    assert (asked.text, asked.answer) == ("He has 10^9 crystals. The diagnosis is _____?", "gout")
    assert "not in its last sentence" in told.cause


def test_a_scanned_page_among_others_is_accounted_for(read):
    *questions, scan = read("q.pdf", pdf(document(NUMBERED), None))
    assert questions == EXPECTED
    assert scan.cause.startswith("page 2 is a picture with no text")


def test_pages_that_begin_alike_keep_their_first_line(read):
    pages = [f"A {age}-year-old boy limps.\nWhy?\nA. Gout\nB. Sepsis\nAnswer: B" for age in (4, 9)]
    assert [each.text for each in read("q.pdf", pdf(*pages))] == [
        "A 4-year-old boy limps. Why?",
        "A 9-year-old boy limps. Why?",
    ]


def repeated_text():
    return pa.table({"question": pa.DictionaryArray.from_arrays([0] * 300, ["x" * 100_000])})


BOMB = limits.ALWAYS_UNPACKED + 1
REFUSED = {
    "scan.pdf": (lambda: pdf(None), "no text, as in a scan"),
    "locked.pdf": (lambda: pdf(COUGH, password="x"), "encrypted"),
    "cut.pdf": (lambda: pdf(COUGH)[:200], "damaged"),
    "locked.xlsx": (lambda: b"\xd0\xcf\x11\xe0", "has a password"),
    "renamed.csv": (lambda: workbook([HEADER]), "a workbook or an archive"),
    "twice.csv": (lambda: "question,answer,Answer\n", "two columns called 'answer'"),
    "cut.json": (lambda: '[\n{"question": }', "not valid JSON at line 2, column 14"),
    "empty.apkg": (lambda: archive({"media": "{}"}), "no Anki collection"),
    "bomb.xlsx": (lambda: archive({"sheet": bytes(BOMB)}), "unpacks to more than 16 MB"),
    "bomb.apkg": (
        lambda: archive({"collection.anki21b": zstandard.compress(bytes(BOMB))}),
        "unpacks to more than 16 MB",
    ),
    "bomb.jsonl.gz": (lambda: gzip.compress(bytes(BOMB)), "unpacks to more than 16 MB"),
    "cut.jsonl.gz": (lambda: gzip.compress(COUGH.encode())[:-12], "damaged"),
    "odd.txt": (lambda: "#separator:wavy\na~b", "#separator line says 'wavy'"),
    "bomb.parquet": (lambda: parquet(repeated_text()), "unpacks to more than 16 MB"),
    "long.parquet": (
        lambda: parquet(pa.table({"question": pa.nulls(limits.MOST_RECORDS + 1)})),
        "more than 500,000 records",
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_an_unreadable_file_is_refused_by_name_and_cause(read, name):
    make, cause = REFUSED[name]
    with pytest.raises(SynthospError, match=rf"{name}: .*{cause}"):
        read(name, make())


def test_a_file_beyond_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "q.csv").open("wb") as file:
        file.truncate(limits.LARGEST_FILE + 1)
    with pytest.raises(SynthospError, match=r"q\.csv: larger than 256 MB"):
        source_files([tmp_path])


def test_the_examples_of_the_docs(tmp_path):
    mapping, written = re.findall(r"```\w+\n(.*?)```", (ROOT / "docs/sources.md").read_text(), re.S)
    (tmp_path / "q.columns.yaml").write_text(mapping)
    (tmp_path / "q.csv").write_text("He limps.,Why?,Gout,Wart,Corn,2,See the sole.")
    (tmp_path / "q.txt").write_text(written)
    found = read_records(tmp_path / "q.csv") + read_records(tmp_path / "q.txt")
    assert found[0].text == "He limps. Why?"
    assert [(each.answer, each.explanation) for each in found] == [
        ("Wart", "See the sole."),
        ("Indomethacin", "This patient has gout."),
    ]


def test_a_folders_mapping_is_used_where_it_fits_and_is_hashed(tmp_path):
    (tmp_path / "own.csv").write_text(table("Frage,A,B,C,Lösung,exp"), encoding="utf-8")
    (tmp_path / "usual.json").write_text(json.dumps(OBJECTS))
    (tmp_path / "columns.yaml").write_text("question: Frage\nanswer: Lösung", encoding="utf-8")
    assert read_records(tmp_path / "own.csv") == read_records(tmp_path / "usual.json") == EXPECTED
    build = Settings(sources=[str(tmp_path)], workspace=str(tmp_path))
    before = input_hashes(build)
    (tmp_path / "own.columns.yaml").write_text("question: Frage\nanswer: Antwort")
    assert [each.name for each in set(input_hashes(build)) - set(before)] == [
        "own.csv.columns.yaml"
    ]
    with pytest.raises(
        SynthospError, match=r"own\.csv: it has no column 'Antwort', which own\.col"
    ):
        read_records(tmp_path / "own.csv")


def test_documents_without_questions_are_no_sources(tmp_path):
    folder = tmp_path / "sources"
    folder.mkdir()
    others = {
        "README.md": document(NUMBERED),
        "terms.txt": "You may copy this if:\n(a) you keep this notice; and\n(b) you say so.",
        "info.json": '{"authors": [{"name": "A. Writer"}]}',
        "~$open.xlsx": "x",
    }
    for name, text in others.items():
        (folder / name).write_text(text, encoding="utf-8")
    build = Settings(workspace=str(tmp_path))
    assert "medicine.jsonl" in question_files(build)
    (folder / "week.txt").write_text(document(NUMBERED), encoding="utf-8")
    assert list(question_files(build)) == ["week.txt"]
    with pytest.raises(SynthospError, match=r"terms\.txt: no question found"):
        read_questions(source_files([folder / "terms.txt"]))


def test_of_two_copies_the_explained_one_is_kept(tmp_path):
    (tmp_path / "a.json").write_text(json.dumps(OBJECTS[0] | {"rationale": None}))
    (tmp_path / "b.json").write_text(json.dumps(OBJECTS[0]))
    records, questions = read_questions(source_files([tmp_path]))
    assert ([each.status for each in records], questions) == (["duplicate", "ready"], EXPECTED[:1])


WORDS = [
    "fever",
    "café",
    "37°C,",
    "pain;",
    '"sharp"',
    "(mild)",
    "<5",
    "mg/dL",
    "None",
    "it's",
    "a|b",
]
phrases = st.lists(st.sampled_from(WORDS), min_size=1, max_size=6).map(" ".join)


@st.composite
def banks(draw):
    bank = []
    for age in range(2, draw(st.integers(3, 5))):
        options = tuple(draw(st.lists(phrases, min_size=4, max_size=4, unique=True)))
        text = f"A {age}-year-old boy has {draw(phrases)}. What is next?"
        bank.append((text, options, draw(st.integers(0, 3)), f"See {draw(phrases)}."))
    return bank


def questions_of(bank):
    return [Question(question_id(q), q, o, o[n], None, e) for q, o, n, e in bank]


encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
newlines = st.sampled_from(["\n", "\r\n", "\r"])


@seeded
@given(banks(), encodings, newlines, st.sampled_from(",;\t"), st.data())
def test_a_table_reads_the_same_however_it_was_saved(
    read, bank, encoding, newline, delimiter, data
):
    case = data.draw(st.sampled_from([str.lower, str.upper, str.title]))
    header = [
        *map(case, ["question", "option a", "option_b", "OptionC", "option-d", "answer", "exp"])
    ]
    order = data.draw(st.permutations(range(len(header))))
    rows = [header, *([q, *o, "ABCD"[n], e] for q, o, n, e in bank)]
    rows = [[row[at] for at in order] for row in rows]
    rows.insert(data.draw(st.integers(0, len(rows))), [""] * len(header))
    title = data.draw(st.sampled_from([[], [["Questions"]], [["Week 3, 2024", "", ""], []]]))
    saved = delimited(title + rows, delimiter, newline).encode(encoding)
    assert read("q.csv", saved) == questions_of(bank)


@seeded
@given(banks(), encodings, newlines, st.sampled_from(["{}. {}", "{}) {}", "({}) {}"]), st.data())
def test_a_document_reads_the_same_however_it_was_typed(read, bank, encoding, newline, style, data):
    number = data.draw(st.sampled_from(["", "{n}. ", "Question {n}\n", "Q{n}: "]))
    answer = data.draw(
        st.sampled_from(["Answer: {letter}", "ANS: {text}", "Answer: {letter}) {text}"])
    )
    between = data.draw(st.sampled_from(["\n", "\n\n", " "]))
    layout = f"{number}{{q}}{between}{{o}}\n{answer}\nRationale: {{e}}\n\n"
    text = document(layout, bank, style=style, between=between)
    assert read("q.txt", text.replace("\n", newline).encode(encoding)) == questions_of(bank)


@pytest.mark.parametrize(
    "name",
    ["python.csv", "book.xlsx", "held.json", "list.parquet", "notes.md", "pages.pdf", "new.apkg"],
)
def test_a_damaged_file_gives_sound_records_or_a_message(read, name):
    whole = FILES[name]()
    whole = whole if isinstance(whole, bytes) else whole.encode()

    @settings(seeded, max_examples=15)
    @given(st.floats(0, 1), st.binary(max_size=8), st.integers(0, 8))
    def damage(share, noise, lost):
        at = int(share * len(whole))
        try:
            records = read(name, whole[:at] + noise + whole[at + lost :])
        except SynthospError as error:
            records = [Broken(str(error).partition(f"{name}: ")[2])]
        for each in records:
            if isinstance(each, Broken):
                assert each.cause
            else:
                assert each.answer in each.options or not each.options
                assert each.question_id == question_id(each.text)

    damage()
