"""Arrange what was found: an examination by body system, and each study with what it shows."""

import re

from synthosp.notes.clauses import Clause
from synthosp.notes.marks import capitalized, sentence
from synthosp.notes.phrases import Phrasing
from synthosp.notes.sentences import Composer, is_bare_study, lines_of
from synthosp.schema.record import ChartItem

_WHOLE = re.compile(r"\bexam|unremarkable$", re.IGNORECASE)
_SPECIMEN = re.compile(r"\b(?:specimen|sample)s?$")

# "Heart and lung examination" has its own label.
_OF_SEVERAL = re.compile(
    r"^(?:[\w,']+ ){1,7}and \w+ exam|^exam\w* of (?:[\w,]+ ){1,6}and .* no abnormal", re.IGNORECASE
)


class Reporter:
    def __init__(self, phrasing: Phrasing, composer: Composer, terse: bool) -> None:
        self._phrasing, self._composer, self._terse = phrasing, composer, terse

    def by_system(self, clauses: list[Clause]) -> list[tuple[str, str]]:
        """Each body system's label and findings. What is said of a whole examination has none."""
        labels, systems = self._phrasing.wording.systems, dict[str, list[Clause]]()
        if clauses and clauses[0].item.section == "ros":
            labels = labels | self._phrasing.wording.review_systems
        # A study that was only named has nothing to add to an examination.
        for each in (e for e in clauses if e.item.form or not is_bare_study(e)):
            item = each.item
            is_whole = item.section == "ros" or not item.end or _WHOLE.search(item.phrase)
            system = item.system if item.system in labels else None if is_whole else "other"
            system = None if item.end and _OF_SEVERAL.search(item.phrase) else system
            systems.setdefault(system or "", []).append(each)
        if "other" in systems and systems.keys() <= {"other", ""}:
            systems = {"": [*systems["other"], *systems.get("", [])]}
        order = list(labels)
        # A review of systems may be one line, where the last label would seem to cover it.
        order.insert(0 if clauses and clauses[0].item.section == "ros" else len(order), "")
        return [
            (labels[name][self._terse] if name else "", line)
            for name in order
            if name in systems
            for line in lines_of(self._composer.findings(systems[name]))
        ]

    def studies(self, clauses: list[Clause]) -> str:
        """A line a study, with what it shows. One with no result is said to have been done."""
        reports: list[tuple[Clause | None, list[Clause]]] = []
        places: dict[str | None, int] = {}
        for each in clauses:
            item = each.item
            if item.kind == "study":
                if not (reports and self._is_reading(item, *reports[-1])):
                    reports.append((each, []))
            elif item.parent_id in places:
                reports[places[item.parent_id]][1].append(each)
                places[item.item_id] = places[item.parent_id]
                continue
            elif reports and (reports[-1][0] is None or _reports_on(item, *reports[-1])):
                reports[-1][1].append(each)
            else:
                reports.append((None, [each]))
            places[item.item_id] = len(reports) - 1
        lines = []
        for study, findings in reports:
            found = lines_of(self._composer.findings(findings, under=study))
            if study and found and findings[0].ties == study.ties:
                found[0] = f"{capitalized(study.full)}: {found[0]}"
            elif study:
                is_bare = study.is_name and not (found or ":" in study.item.phrase.rstrip(":"))
                if not is_bare or not study.item.end or _is_worth_naming(study.item, clauses):
                    is_plain = is_bare and not study.tail and len(study.item.phrase.split()) <= 7
                    verb = "sampled" if _SPECIMEN.search(study.item.phrase) else "done"
                    text = self._phrasing.word(verb, study.full) if is_plain else study.full
                    found.insert(0, sentence(text))
            lines += found
        return "\n".join(lines)

    def _is_reading(self, item: ChartItem, study: Clause | None, findings: list[Clause]) -> bool:
        """Whether a study is only the reading of the one before it: "pathology" after "biopsy"."""
        is_vague = re.fullmatch(self._phrasing.grammar.any_study, item.phrase, re.IGNORECASE)
        return bool(is_vague and study and study.is_name and not findings and not item.is_key)


def _is_worth_naming(study: ChartItem, clauses: list[Clause]) -> bool:
    """A laboratory test is told by its result, and a study that has findings by those."""
    is_again = any(
        e.item.concept_id == study.concept_id and e.item.item_id != study.item_id for e in clauses
    )
    is_done = study.is_affirmed and study.status != "planned" and study.section != "labs"
    return study.is_key or (is_done and bool(study.concept_id) and not is_again)


def _reports_on(item: ChartItem, study: Clause | None, findings: list[Clause]) -> bool:
    """Whether an item is a finding, a row under the study's name, or its first result."""
    if study and not study.is_name:
        return False
    if study and (item.topic or "").lower() == study.item.phrase.lower():
        return True
    is_next = study is not None and bool(item.end) and 0 <= item.start - study.item.end <= 30
    if study and item.topic:
        is_next &= item.topic.lower().endswith(study.item.phrase.lower())
    return item.kind == "study_finding" or (is_next and not findings and item.kind == "result")
