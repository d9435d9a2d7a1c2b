"""Turn an answer that a person typed into the submission that its task scores."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from synthosp.benchmark.tasks.error_claims import typed_errors
from synthosp.benchmark.tasks.patient_diagnosis import LISTS
from synthosp.benchmark.tasks.replies import submission_in
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import MalformedError, Truth
from synthosp.terminology.icd10cm import bundled_tabular
from synthosp.terminology.ontology import Ontology

_CODE = re.compile(r"\b[A-Z]\d[\dA-Z](?:\.?[\dA-Z]{1,4})?\b", re.IGNORECASE)
# What begins an entry: "1." or "(2)", or at the start of a line also "a)", "3:" or a bullet.
_NUMBER = re.compile(r"(?<![^\s,])(?:\((\d{1,2})\)|(\d{1,2})[.)])(?!\d)")
_MARKER = re.compile(
    r"^(?:[\s*+>#•◦▪‣·–—-]|\(?\d{1,2}(?:[.):]|\s+-)(?!\d)|\(?[a-z]\)|[a-h]\.\s(?=[A-Z]))+"
)
_HEADING = re.compile(r"^[\w ]*\b(?:diagnos[ei]s|conditions|problems|answer)\s*:", re.IGNORECASE)
# A comma inside brackets belongs to its name.
_COMMA = re.compile(r",(?![^()]*\))")
_AND = re.compile(r"^(?:and|&)\s+", re.IGNORECASE)
# The most commas in a title of ICD-10-CM is below this.
MOST_PARTS = 10
# A name that nothing recognizes gets this before it, in place of a code, and so counts as wrong.
_UNKNOWN = "? "


def as_submission(answer: str, task: str, rules: Rules, truth: Truth | None = None) -> Any:
    """With the instance's `truth`, a label's own name, such as one with a side, gets its own code."""
    with suppress(MalformedError):
        return submission_in(answer)
    if answer.lstrip().startswith(("{", "```json", "<think")):
        return answer
    if task == "chart_errors":
        return typed_errors(answer)
    if task == "evidence_retrieval":
        # A short number is a rank or a grade, never a section's id.
        return {"rankings": [{"passage_id": each} for each in re.findall(r"\d{4,}", answer)]}
    if task == "patient_diagnosis":
        labels = (each for name in LISTS for each in (truth or {}).get(name, ()))
        own = {_plain(each["display_name"]): each["icd10"] for each in labels}
        found = list[tuple[str, str]]()
        for entry in _entries(answer):
            code = own.get(_plain(entry))
            found += [(entry, code)] if code else _diagnoses(entry, rules.ontology)
        return {"diagnoses": [{"icd10": code, "name": name} for name, code in found]}
    return {"summary" if task == "context_summarization" else "clinical_question": answer}


def unknown_names(submission: Any) -> list[str]:
    """The diagnoses in a result of `as_submission` that were given no code."""
    listed = submission.get("diagnoses") if isinstance(submission, dict) else None
    codes = (
        (str(e.get("icd10")) for e in listed or () if isinstance(e, dict))
        if isinstance(listed, list)
        else ()
    )
    return [each.removeprefix(_UNKNOWN) for each in codes if each.startswith(_UNKNOWN)]


def _entries(text: str) -> Iterator[str]:
    """The items of a list, without their numbers or bullets."""
    for line in re.split(r"[;•\r\n]", text.replace("**", "")):
        for item in _numbered_items(_HEADING.sub("", line.lstrip(" #")).strip()):
            if entry := _MARKER.sub("", item).strip(" \t,."):
                yield entry


def _numbered_items(line: str) -> Iterator[str]:
    """Split "1. Gout 2. Asthma". The numbers must count up, so "1. Diabetes type 1." stays whole."""
    start, expected = 0, None
    for match in _NUMBER.finditer(line):
        number = int(match[1] or match[2])
        is_next = number == expected and line[match.end() :].strip()[:1].isalpha()
        if match.start() == 0 or is_next:
            yield line[start : match.start()]
            start, expected = match.end(), number + 1
    yield line[start:]


def _diagnoses(entry: str, ontology: Ontology) -> Iterator[tuple[str, str]]:
    """Each name with its code. A comma ends a name unless the name goes on after it."""
    parts = [each.strip() for each in _COMMA.split(entry) if each.strip()]
    while parts:
        length = next(
            (
                n
                for n in range(min(len(parts), MOST_PARTS), 1, -1)
                if _code_of(_CODE.sub("", ", ".join(parts[:n])), ontology)
                and not any(_CODE.fullmatch(each) for each in parts[:n])
            ),
            1,
        )
        name = _AND.sub("", ", ".join(parts[:length]))
        codes, parts = _codes(name, ontology), parts[length:]
        while parts and _is_qualifier(parts[0], ontology):
            codes = _CODE.findall(parts[0]) or codes
            name += f", {parts.pop(0)}"
        yield from ((name, code) for code in codes or [_UNKNOWN + name])


def _codes(words: str, ontology: Ontology) -> list[str]:
    """The code that the words name, or else the codes that they hold."""
    if code := _code_of(words, ontology):
        return [code]
    if written := _CODE.findall(words):
        return written
    if code := _code_of(re.sub(r"\(.*?\)", "", words), ontology):
        return [code]
    joined = [_code_of(each, ontology) for each in re.split(r" (?:and|&) ", words)]
    return list(filter(None, joined)) if all(joined) else []


def _code_of(name: str, ontology: Ontology) -> str | None:
    """By a pack's name, also as "Diabetes mellitus, type 2", or by its title in ICD-10-CM."""
    head, _, tail = name.strip(" ()-:").partition(", ")
    for wording in (name.strip(" ()-:"), f"{tail} {head}".strip()):
        for concept_id in ontology.lexicon.named(wording):
            if concept_id in ontology.diagnoses:
                return ontology.diagnoses[concept_id].icd10cm
    return _icd_titles().get(_plain(name))


def _is_qualifier(part: str, ontology: Ontology) -> bool:
    """Whether it only says more of the name before it, as "left foot" does."""
    words = _plain(_CODE.sub("", part))
    if not words or _code_of(words, ontology):
        return False
    return words in _icd_qualifiers() or words.split()[0] in ("with", "without", "due", "secondary")


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


@cache
def _icd_titles() -> dict[str, str]:
    """Of two codes with one title, the later and more specific one is kept."""
    return {
        _plain(each.title): code for code, each in bundled_tabular().codes.items() if each.parent
    }


@cache
def _icd_qualifiers() -> frozenset[str]:
    """Everything that follows a comma in a title of ICD-10-CM."""
    titles = (each.title for each in bundled_tabular().codes.values())
    return frozenset(_plain(part) for title in titles for part in title.split(",")[1:])
