"""Split a question that is written out as text into vignette, options, answer and explanation."""

import re
from collections.abc import Callable
from itertools import pairwise

from synthosp.ingest.drafts import Draft
from synthosp.ingest.wrapping import one_line

_MARKER = re.compile(
    r"(?<![^\s?])(?P<star>\*?)(?P<open>[(\[]?)(?P<letter>[A-Za-z])"
    r"(?P<close>[)\]]\.?|\.\)|[.:](?=\s)| [-–](?=\s))[ \t]*"
)
_TICK = re.compile(r"\s?(?:[✓✔✅]\ufe0f?|[(\[]correct(?: answer)?[)\]])$", re.IGNORECASE)
_OPTIONS_LABEL = re.compile(
    r"(?:answer\s)?(?:choices|options):$|^(?:choices|options)$", re.I | re.M
)
_SPECIES = re.compile(r"[a-z]{4,}\b")
# The heading over an explanation's review of the options, which is lettered as they are.
REVIEW = re.compile(
    r"(?:why [\w ]{0,12}others?\b[\w ]{0,30}|(?:incorrect|wrong|other) (?:answers|options|choices))[?:]?$",
    re.IGNORECASE | re.MULTILINE,
)
_NUMBERED_OPTION = re.compile(r"^[ \t]*\(?(\d)[.)] +", re.MULTILINE)
LABEL = re.compile(
    r"(?:^[ \t]{0,20}|(?<=\S )(?=(?-i:Answer|Correct [Aa]nswer|Explanation|Rationale):))"
    r"(?:(?P<answer>(?:the )?(?:correct |right |best |show )?(?:answer|ans\.?)"
    r"|correct(?: option| choice)?(?=:)|key(?=: ?[A-Z]\b))"
    rf"|(?P<explanation>explanation|rationale|discussion|your answer|(?={REVIEW.pattern}))"
    r"|^(?P<diagnosis>diagnosis))"
    r"(?: ?[:=]| [-–—]| is:?(?= )|[ \t]*$|(?<=\.) |(?= \(?(?-i:[A-J])\)?\.?$)"
    rf"|^(?={REVIEW.pattern}))[ \t]*",
    re.IGNORECASE | re.MULTILINE,
)


def plain_spacing(text: str) -> str:
    """Markers and labels are looked for among plain spaces and line feeds."""
    text = re.sub(r"\r\n?|[\f\v\u2028\u2029]", "\n", re.sub("[\u200b\ufeff]", "", text))
    return re.sub(r"[^\S\n ]", " ", text)


def option_markers(text: str) -> list[re.Match[str]]:
    """The markers of the last run of options, such as `A.` `B.` `C.`, in one style."""
    markers = list(_MARKER.finditer(text))
    leading = [each for each in markers if _starts_line(each)]
    by_line = (_runs(leading, within_lines=False) or [[]])[-1]
    # Within a line, "hepatitis A." is no marker: a run must follow the stem, or be long.
    runs = [
        run
        for run in _runs(markers, within_lines=True)
        if _starts_line(run[0])
        or _follows(run[0], "?", ":")
        or (len(run) > (2 if ")" in run[0]["close"] else 3) and "?" not in text[run[-1].end() :])
    ]
    within = runs[-1] if runs else []
    # Options on one line may have been wrapped so that only some of them begin a line.
    return within if not by_line or set(by_line) < set(within) else by_line


def option_letter(line: str) -> str | None:
    marker = _MARKER.match(line.lstrip())
    return marker["letter"].upper() if marker else None


def _starts_line(marker: re.Match[str]) -> bool:
    before = marker.string[max(0, marker.start() - 20) : marker.start()].rstrip(" \t")
    return before[-1:] in ("", "\n")


def _runs(markers: list[re.Match[str]], *, within_lines: bool) -> list[list[re.Match[str]]]:
    runs: list[list[re.Match[str]]] = []
    latest: dict[tuple[str, str, bool], list[re.Match[str]]] = {}
    for marker in markers:
        text, letter = marker.string, marker["letter"]
        style = marker["open"], marker["close"], letter.isupper()
        run = latest.get(style)
        is_initial = within_lines and marker["close"] == "."
        if (
            run
            and is_initial
            and _SPECIES.match(text, marker.end())
            and text[run[0].end()].isupper()
        ):
            continue  # E. coli
        if letter in "Aa":
            if not (run and is_initial and len(run) == 1 and _follows(run[0], "?")):
                latest[style] = [marker]
                runs.append(latest[style])
        elif run and letter == run[-1]["letter"] and marker.start() == run[-1].end():
            run[-1] = marker  # "A. Hepatitis B. B. Hepatitis C."
        elif run and ord(letter) == ord(run[-1]["letter"]) + 1 and marker.start() > run[-1].end():
            run.append(marker)
    return [run for run in runs if len(run) > 1]


def _follows(marker: re.Match[str], *signs: str) -> bool:
    return marker.string[max(0, marker.start() - 20) : marker.start()].rstrip().endswith(signs)


def split_options(text: str) -> tuple[Draft, str]:
    """The question with its options and any ticked answer, and the text after the last option."""
    markers = option_markers(text)
    if not markers:
        return _with_numbered_options(text), ""
    last, *after = re.split(r"\n[ \t]*\n", text[markers[-1].end() :].lstrip(), maxsplit=1)
    written = [*(text[left.end() : right.start()] for left, right in pairwise(markers)), last]
    if "?" in "".join(after) and not _follows(markers[0], "?"):
        return Draft(text), ""  # a lettered list in the vignette, with the stem still to come
    options, ticked = {}, []
    for marker, option in zip(markers, written, strict=True):
        letter = marker["letter"].upper()
        options[letter], ticks = _TICK.subn("", one_line(option))
        ticked += [letter] * bool(ticks or marker["star"])
    question = text[: markers[0].start()].rstrip()
    if label := _OPTIONS_LABEL.search(question, max(0, len(question) - len("answer choices:"))):
        question = question[: label.start()]
    return Draft(question, options, ", ".join(ticked)), "".join(after)


def _with_numbered_options(text: str) -> Draft:
    """Numbers mark options only where they fill all that follows the stem."""
    stem, mark, rest = text.rpartition("?\n")
    lead, *parts = _NUMBERED_OPTION.split(rest)
    numbers, written = parts[::2], list(map(one_line, parts[1::2]))
    if not mark or lead.strip() or len(numbers) < 2 or not "123456789".startswith("".join(numbers)):
        return Draft(text)
    return Draft(f"{stem}?", dict(zip(numbers, written, strict=True)))


def split_question(text: str, unwrap: Callable[[str], str] = str) -> Draft:
    """`unwrap` joins wrapped lines, since an answer ends where its line does."""
    end = next((each.start() for each in LABEL.finditer(text) if _ends_question(each)), len(text))
    asked, remark = split_options(text[:end])
    parts = _labelled(text[end:], unwrap)
    answer, _, remark_on_answer = parts.get("answer", "").partition("\n")
    diagnosis, _, remark_on_diagnosis = parts.get("diagnosis", "").partition("\n")
    # Unlabelled text after the options is never part of the vignette.
    remarks = unwrap(remark), remark_on_answer, parts.get("explanation", ""), remark_on_diagnosis
    return Draft(
        text=asked.text,
        options=asked.options,
        answer=answer or asked.answer,
        explanation="\n".join(filter(None, remarks)),
        diagnosis=diagnosis.rstrip(". "),
        is_lettered=True,
    )


def _ends_question(label: re.Match[str]) -> bool:
    """A line such as "Diagnosis: asthma" before the stem belongs to the vignette."""
    before = label.string[: label.start()]
    if not label["diagnosis"]:
        return bool(before.strip())
    return bool(before.strip()) and ("?" in before or "?" not in label.string)


def _labelled(text: str, unwrap: Callable[[str], str]) -> dict[str, str]:
    labels = list(LABEL.finditer(text))
    parts: dict[str, str] = {}
    ends = [*(each.start() for each in labels[1:]), len(text)]
    for label, end in zip(labels, ends, strict=False):
        name, value = label.lastgroup or "", unwrap(text[label.end() : end].strip())
        if parts.get(name):
            name, value = "explanation", unwrap(text[label.start() : end].strip())
        parts[name] = f"{parts.get(name, '')}\n{value}".strip()
    return parts
