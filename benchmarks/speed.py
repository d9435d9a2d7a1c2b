"""Time whole processes against a floor: importing spaCy and tokenizing the same text.

python benchmarks/speed.py QUESTIONS [--tenfold]
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
import unicodedata
from pathlib import Path

import psutil

from synthosp.ingest.sources import read_questions, source_files

SYNTHOSP = (sys.executable, "-m", "synthosp")
FLOOR = """
import json, sys, spacy
nlp = spacy.blank("en")
print(sum(len(nlp.make_doc(json.loads(line)["question"])) for line in open(sys.argv[1])))
"""
# Near duplicates are still looked for, at full cost, but every copy is kept as a question.
KEEPING_COPIES = """
from synthosp.ingest import duplicates
from synthosp.cli.main import main
duplicates.LEAST_OVERLAP = 2
main()
"""
ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0308\u030c\u0328"


def timed(folder: Path, *command: object) -> tuple[float, float]:
    """Seconds, and the most gigabytes that it and its workers held together."""
    start, most = time.perf_counter(), 0
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(list(map(str, command)), cwd=folder, stdout=log, stderr=log)
        while True:
            try:
                status = process.wait(2)
                break
            except subprocess.TimeoutExpired:
                parent = psutil.Process(process.pid)
                family = [parent, *parent.children(recursive=True)]
                most = max(most, sum(map(memory, family)))
        log.seek(0)
        if status:
            sys.exit(log.read().decode()[-2000:])
    return time.perf_counter() - start, most / 1e9


def memory(process: psutil.Process) -> int:
    """Pages that workers share with their parent count once."""
    try:
        return process.memory_full_info().pss
    except psutil.Error:
        return 0


def tenfold(records: list[dict]) -> list[dict]:
    """Each with nine copies that have other ids, by an accent that the packs' look-up ignores."""

    def accented(text: str, accent: str) -> str:
        word = max(re.findall("[a-z]+", text) or [""], key=len)
        marked = re.sub("[aeiou]", lambda vowel: vowel[0] + accent, word, count=1)
        return unicodedata.normalize("NFC", text.replace(word, marked, 1))

    copies = (r | {"question": accented(r["question"], each)} for each in ACCENTS for r in records)
    return [*records, *copies]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--tenfold", action="store_true")
    given = parser.parse_args()
    _, questions = read_questions(source_files([given.questions]))
    records = [{"question": e.text, "options": e.options, "answer": e.answer} for e in questions]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def saved(file: str, rows: list[dict]) -> Path:
            (folder / file).write_text("".join(json.dumps(each) + "\n" for each in rows))
            return folder / file

        def median(*command: object) -> float:
            return sorted(timed(folder, *command)[0] for _ in range(3))[1]

        floor = median(sys.executable, "-c", FLOOR, saved("once.jsonl", records))
        print(f"floor: {floor:.1f} s")
        build = (*SYNTHOSP, "build", given.questions.resolve(), "--out", "out")
        cold, gigabytes = timed(folder, *build)
        print(f"cold build: {cold:.1f} s, {cold / floor:.1f} times the floor, {gigabytes:.1f} GB")
        for title, seconds in (
            ("unchanged", median(*build)),
            ("--help", median(*SYNTHOSP, "--help")),
        ):
            print(f"{title}: {seconds:.2f} s, {seconds / floor:.2f} times the floor")
        if given.tenfold:
            many = saved("many.jsonl", tenfold(records))
            seconds, gigabytes = timed(
                folder,
                sys.executable,
                "-c",
                KEEPING_COPIES,
                "build",
                many,
                "--out",
                "many",
                "--cache-dir",
                "cold",
            )
            funnel = json.loads((folder / "many" / "manifest.json").read_text())["funnel"]
            print(
                f"tenfold: {seconds:.0f} s, {seconds / cold:.1f} times the cold build, {gigabytes:.1f} GB"
            )
            print(funnel)


if __name__ == "__main__":
    main()
