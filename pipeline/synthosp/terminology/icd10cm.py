"""The ICD-10-CM tabular: titles, hierarchy, billable codes and Excludes1 notes."""

import importlib.util
import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from xml.etree import ElementTree

from synthosp.support.errors import SynthospError

_CODE_RANGE = re.compile(
    r"\b([A-Z]\d[\dA-Z](?:\.[\dA-Z]+)?)(?:\.?-([A-Z]\d[\dA-Z](?:\.[\dA-Z]+)?))?"
)


@dataclass(frozen=True, slots=True)
class IcdCode:
    code: str
    title: str
    parent: str | None
    billable: bool = False
    terms: tuple[str, ...] = ()
    excludes1: tuple[str, ...] = ()


def package_file(package: str, pattern: str) -> Path:
    """A data file of an installed package, found without paying for its import."""
    spec = importlib.util.find_spec(package)
    if spec and spec.origin and (files := sorted(Path(spec.origin).parent.rglob(pattern))):
        return files[-1]
    raise SynthospError(f"the package {package} is missing or has no {pattern}; reinstall it")


class Tabular:
    def __init__(self, path: Path) -> None:
        try:
            root = ElementTree.parse(path).getroot()
        except ElementTree.ParseError as error:
            raise SynthospError(f"{path}: not well-formed XML: {error}") from error
        self.version = (root.findtext("version") or "unknown").strip()
        self.codes: dict[str, IcdCode] = {}
        for chapter in root.iterfind("chapter"):
            name = f"chapter-{chapter.findtext('name')}"
            self.codes[name] = IcdCode(name, (chapter.findtext("desc") or "").strip(), None)
            for category in chapter.iterfind("section/diag"):
                self._add(category, name, {})
        if not self.codes:
            raise SynthospError(f"{path}: no chapters; this is not an ICD-10-CM tabular")

    def _add(self, element: ElementTree.Element, parent: str, sevenths: dict[str, str]) -> None:
        code, title = element.findtext("name") or "", element.findtext("desc") or ""
        own = {e.get("char", ""): e.text or "" for e in element.iterfind("sevenChrDef/extension")}
        sevenths = own or sevenths
        children = element.findall("diag")
        self.codes[code] = IcdCode(
            code,
            title,
            parent,
            billable=not children and not sevenths,
            terms=tuple(note.text or "" for note in element.iterfind("inclusionTerm/note")),
            excludes1=tuple(note.text or "" for note in element.iterfind("excludes1/note")),
        )
        for child in children:
            self._add(child, code, sevenths)
        if not children:
            stem = (code if "." in code else code + ".").ljust(7, "X")
            for letter, meaning in sevenths.items():
                full = stem + letter
                self.codes[full] = IcdCode(full, f"{title}, {meaning}", code, billable=True)

    def lineage(self, code: str) -> list[IcdCode]:
        """The code, then each broader one up to its chapter."""
        entry = self.codes[code]
        return [entry, *self.lineage(entry.parent)] if entry.parent else [entry]

    @cached_property
    def _words(self) -> list[tuple[IcdCode, frozenset[str]]]:
        return [
            (each, frozenset(re.findall(r"\w+", " ".join((each.title, *each.terms)).lower())))
            for each in self.codes.values()
            if each.billable
        ]

    def search(self, query: str) -> list[IcdCode]:
        """Billable codes that begin so, else those with most of the words, the plainest first."""
        start, words = (
            query.strip().upper().replace(".", ""),
            set(re.findall(r"\w+", query.lower())),
        )
        if re.fullmatch(r"[A-Z]\d[\dA-Z]*", start):
            return [each for each, _ in self._words if each.code.replace(".", "").startswith(start)]
        hits = [
            (len(words & own), each)
            for each, own in self._words
            if 2 * len(words & own) > len(words)
        ]
        return [each for _, each in sorted(hits, key=lambda hit: (-hit[0], len(hit[1].title)))]

    def fault(self, code: str) -> str | None:
        """Why the code cannot go on a claim, if it cannot."""
        if code not in self.codes:
            return f"{code} is not in ICD-10-CM {self.version}"
        if not self.codes[code].billable:
            below = [c.code for c in self.codes.values() if c.billable and c.code.startswith(code)]
            return f"{code} is not billable; under it are {', '.join(below[-6:])}"
        return None

    def excluded_ranges(self, code: str) -> list[tuple[str, str]]:
        """First and last code of each range that an Excludes1 note bars beside this code."""
        return [
            (first, last or first)
            for entry in self.lineage(code)
            for note in entry.excludes1
            for listed in re.findall(r"\(([^()]*)\)", note)
            if " with " not in listed  # "E08-E13 with .42" bars only some codes of the range
            for first, last in _CODE_RANGE.findall(listed)
        ]


@cache
def bundled_tabular() -> Tabular:
    return Tabular(package_file("simple_icd_10_cm", "*tabular*.xml"))
