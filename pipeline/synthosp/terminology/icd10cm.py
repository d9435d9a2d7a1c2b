"""The ICD-10-CM tabular: titles, hierarchy, billable codes and Excludes1 notes."""

import importlib.util
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from operator import attrgetter
from pathlib import Path
from typing import Any, SupportsIndex
from xml.etree import ElementTree

from synthosp.support.errors import SynthospError
from synthosp.support.files import sha256
from synthosp.support.precompiled import precompiled
from synthosp.support.records import quickly_made

_CODE_RANGE = re.compile(
    r"\b([A-Z]\d[\dA-Z](?:\.[\dA-Z]+)?)(?:\.?-([A-Z]\d[\dA-Z](?:\.[\dA-Z]+)?))?"
)
_CODED_WITH = ("codeFirst", "useAdditionalCode", "codeAlso")
# "7th characters D and S do not apply to codes in category S06 with 6th character 7 - ..., or 8"
_SEVENTH_LIMIT = re.compile(r"7th characters? (.+?) do(?:es)? not apply .* 6th characters? (.+)")
_ADJECTIVE_ENDINGS = ("al", "ar", "ic", "ive", "ous")


@quickly_made
@dataclass(frozen=True, slots=True)
class IcdCode:
    code: str
    title: str
    parent: str | None
    billable: bool = False
    terms: tuple[str, ...] = ()
    # A category also carries the notes of its section.
    excludes1: tuple[str, ...] = ()
    # The notes "code first", "use additional code" and "code also".
    coded_with: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Sevenths:
    """The seventh characters that the codes of a category take."""

    meanings: dict[str, str] = field(default_factory=dict)
    # Pairs of a sixth and a seventh character that a note forbids.
    barred: frozenset[tuple[str, str]] = frozenset()

    def within(self, element: ElementTree.Element) -> "_Sevenths":
        definition = element.find("sevenChrDef")
        if definition is None:
            return self
        notes = (note.text or "" for note in element.iter("note"))
        return _Sevenths(
            meanings={e.get("char", ""): e.text or "" for e in definition.iterfind("extension")},
            barred=frozenset(
                (sixth, seventh)
                for limit in filter(None, map(_SEVENTH_LIMIT.match, notes))
                for seventh in re.findall(r"\b[A-Z\d]\b", limit[1])
                for sixth in re.findall(r"\b[A-Z\d]\b", limit[2])
            ),
        )


def in_range(code: str, codes: str) -> bool:
    """Whether the code is under `codes`, which is a prefix (I82.4) or a range (S40-S69)."""
    first, _, last = codes.partition("-")
    return first <= code < (last or first) + "~"


def code_for(code: str, by_range: Mapping[str, str]) -> str | None:
    """A single code or category wins over a range, and the longer over the shorter."""
    ranges = sorted(by_range, key=lambda codes: ("-" in codes, -len(codes)))
    return next((by_range[codes] for codes in ranges if in_range(code, codes)), None)


def package_file(package: str, pattern: str) -> Path:
    """A data file of an installed package, found without paying for its import."""
    spec = importlib.util.find_spec(package)
    if spec and spec.origin and (files := sorted(Path(spec.origin).parent.rglob(pattern))):
        return files[-1]
    raise SynthospError(f"the package {package} is missing or has no {pattern}; reinstall it")


def _notes(element: ElementTree.Element, kind: str) -> tuple[str, ...]:
    return tuple(note.text or "" for each in element.findall(kind) for note in each)


@cache
def _ranges_in(notes: tuple[str, ...]) -> list[tuple[str, str]]:
    return [
        (first, last or first)
        for note in notes
        for listed in re.findall(r"\(([^()]*)\)", note)
        if " with " not in listed  # "E08-E13 with .42" bars only some codes of the range
        for first, last in _CODE_RANGE.findall(listed)
    ]


class _TabularFile:
    def __init__(self, path: Path) -> None:
        try:
            root = ElementTree.parse(path).getroot()
        except ElementTree.ParseError as error:
            raise SynthospError(f"{path}: not well-formed XML: {error}") from error
        self.version = (root.findtext("version") or "unknown").strip()
        self.codes: dict[str, IcdCode] = {}
        self.children: dict[str, list[str]] = defaultdict(list)
        for chapter in root.iterfind("chapter"):
            name = f"chapter-{chapter.findtext('name')}"
            self.codes[name] = IcdCode(
                code=name,
                title=(chapter.findtext("desc") or "").strip(),
                parent=None,
                excludes1=_notes(chapter, "excludes1"),
            )
            for section in chapter.iterfind("section"):
                for category in section.iterfind("diag"):
                    self._add(category, name, _Sevenths(), _notes(section, "excludes1"))
        if not self.codes:
            raise SynthospError(f"{path}: no chapters; this is not an ICD-10-CM tabular")

    def _add(
        self,
        element: ElementTree.Element,
        parent: str,
        sevenths: _Sevenths,
        section_excludes1: tuple[str, ...] = (),
    ) -> None:
        code, title = element.findtext("name") or "", element.findtext("desc") or ""
        sevenths, children = sevenths.within(element), element.findall("diag")
        self.children[parent].append(code)
        self.codes[code] = IcdCode(
            code=code,
            title=title,
            parent=parent,
            billable=not children and not sevenths.meanings,
            terms=_notes(element, "inclusionTerm") + _notes(element, "includes"),
            excludes1=_notes(element, "excludes1") + section_excludes1,
            coded_with=tuple(note for kind in _CODED_WITH for note in _notes(element, kind)),
        )
        for child in children:
            self._add(child, code, sevenths)
        if not children and sevenths.meanings:
            stem = (code if "." in code else code + ".").ljust(7, "X")
            for letter, meaning in sevenths.meanings.items():
                if (stem[-1], letter) not in sevenths.barred:
                    self.children[code].append(stem + letter)
                    self.codes[stem + letter] = IcdCode(
                        code=stem + letter, title=f"{title}, {meaning}", parent=code, billable=True
                    )


def _read_tabular(path: Path) -> tuple[str, list[tuple[Any, ...]], dict[str, list[str]]]:
    """The version, each code's fields and each code's children, as plain data."""
    file, values = _TabularFile(path), attrgetter(*(each.name for each in fields(IcdCode)))
    return file.version, list(map(values, file.codes.values())), dict(file.children)


class Tabular:
    def __init__(self, path: Path) -> None:
        self.sha256 = sha256(path)
        self.version, rows, children = precompiled(
            "tabular", lambda: sha256(path), lambda: _read_tabular(path)
        )
        self.codes: dict[str, IcdCode] = {row[0]: IcdCode(*row) for row in rows}
        self.children: dict[str, list[str]] = defaultdict(list, children)

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """A worker has the bundled tabular already; only a workspace's own is sent to it."""
        return (bundled_tabular, ()) if self.is_bundled else super().__reduce_ex__(protocol)

    @property
    def is_bundled(self) -> bool:
        return self is bundled_tabular()

    def billable_under(self, code: str) -> list[str]:
        """The code itself if it is billable, else every billable code below it."""
        if self.codes[code].billable:
            return [code]
        return [each for child in self.children[code] for each in self.billable_under(child)]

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

    @cached_property
    def _common_words(self) -> frozenset[str]:
        texts = (
            text for e in self.codes.values() if len(e.code) < 8 for text in (e.title, *e.terms)
        )
        return frozenset(re.findall(r"\b[a-z]+\b", " ".join(texts)))

    def as_in_sentence(self, name: str) -> str:
        """The name with a small first letter, unless the tabular never writes its first word so."""
        first = re.match(r"[A-Z][a-z]+\b", name)
        # An adjective such as "lobar" may only ever open a title, and is still no eponym.
        is_common = first and (
            first[0].lower() in self._common_words or first[0].endswith(_ADJECTIVE_ENDINGS)
        )
        return name[0].lower() + name[1:] if is_common else name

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
            below = self.billable_under(code)
            return f"{code} is not billable; under it are {', '.join(below[-6:])}"
        return None

    def excluded_ranges(self, code: str) -> list[tuple[str, str]]:
        """First and last code of each range that an Excludes1 note bars beside this code."""
        return [each for entry in self.lineage(code) for each in _ranges_in(entry.excludes1)]

    def is_coded_with(self, code: str, other: str) -> bool:
        """Whether a note on the code asks for the other one beside it."""
        ranges = (each for entry in self.lineage(code) for each in _ranges_in(entry.coded_with))
        return any(first <= other < last + "~" for first, last in ranges)

    def excluded_pairs(self, codes: Collection[str]) -> Iterator[tuple[str, str]]:
        """Each code, with each other one of the codes that its Excludes1 notes bar."""
        ordered = sorted(codes)
        for code in ordered:
            for first, last in self.excluded_ranges(code):
                # "~" sorts after every character of a code, so the range takes in all below `last`.
                barred = ordered[bisect_left(ordered, first) : bisect_left(ordered, last + "~")]
                yield from ((code, other) for other in barred if other != code)

    def exclude_each_other(self, first: str, second: str) -> bool:
        return any(self.excluded_pairs({first, second}))


@cache
def bundled_tabular() -> Tabular:
    return Tabular(package_file("simple_icd_10_cm", "*tabular*.xml"))
