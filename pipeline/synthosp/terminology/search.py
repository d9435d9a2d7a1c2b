"""Say what a term maps to and why, or which entries of each terminology come nearest."""

from collections.abc import Iterator, Mapping, Sequence

from rapidfuzz import fuzz, process, utils

from synthosp.schema.packs import Entry
from synthosp.terminology.external import Terminologies, hpo_names
from synthosp.terminology.lexicon import Lexicon, longest
from synthosp.terminology.ontology import Ontology
from synthosp.terminology.words import split_words

NEAREST = 5
_TITLES = {"icd10cm": "ICD-10-CM", "snomed": "SNOMED CT", "loinc": "LOINC", "hpo": "HPO"}


def explain(
    term: str, ontology: Ontology, terminologies: Terminologies, packless_code: str | None = None
) -> Iterator[str]:
    """`packless_code` is the code that a build gives a diagnosis of this name if no pack has it."""
    whole = ontology.lexicon.named(term) or [each for each in [term] if each in ontology.entries]
    coded = [
        concept_id
        for concept_id, entry in ontology.entries.items()
        if any(getattr(entry, system, None) == term.upper() for system in _TITLES)
    ]
    for concept_id in whole + coded:
        yield from _concept(concept_id, term, ontology, terminologies)
    if entry := terminologies.tabular.codes.get(term.upper()):
        yield f"ICD-10-CM {entry.code} {entry.title} ({'' if entry.billable else 'not '}billable)"
    elif not whole and not coded:
        if packless_code:
            title = terminologies.tabular.codes[packless_code].title
            yield f'No pack has "{term}". As a diagnosis, it gets ICD-10-CM {packless_code} {title}.'
        else:
            yield f'No pack has "{term}", so it gets no code.'
        words = split_words(term)
        for match in longest(ontology.lexicon.find(term, words)):
            part = term[words[match.positions[0]].start : words[match.positions[-1]].end]
            yield from _concept(match.concept_id, part, ontology, terminologies)
        yield from _candidates(term, ontology, terminologies)


def _concept(
    concept_id: str, words: str, ontology: Ontology, terminologies: Terminologies
) -> Iterator[str]:
    entry = ontology.entries[concept_id]
    yield f"{entry.title}: the {entry.kind} {concept_id}, in the pack {ontology.packs[concept_id]}"
    for field in ("name", "synonyms", "abbreviations"):
        phrases = (entry.name,) if field == "name" else getattr(entry, field)
        if phrase := next((each for each in phrases if _matches(each, words)), None):
            yield f'  "{words}" matches its {field.removesuffix("s")} "{phrase}"'
            break
    codes = [(system, getattr(entry, system, None), "") for system in _TITLES]
    codes[1:1] = [("icd10cm", code, " (also accepted)") for code in getattr(entry, "also", ())]
    for system, code, remark in (each for each in codes if each[1]):
        names = (
            [terminologies.tabular.codes[str(code)].title]
            if system == "icd10cm"
            else terminologies.names.get(f"{system}:{code}")
        )
        yield f"  {_TITLES[system]} {code}{f' {names[0]}' if names else ''}{remark}"


def _matches(phrase: str, words: str) -> bool:
    return bool(Lexicon({"": Entry(name=phrase)}).named(words))


def _candidates(term: str, ontology: Ontology, terminologies: Terminologies) -> Iterator[str]:
    sources: dict[str, Mapping[str, Sequence[str]]] = {
        "the packs": {
            key: [entry.name, *entry.synonyms] for key, entry in ontology.entries.items()
        },
        _TITLES["icd10cm"]: {
            code if each.billable else f"{code} (not billable)": [each.title, *each.terms]
            for code, each in terminologies.tabular.codes.items()
            if len(code) < 8 or code[-1] not in "DS"
        },
    }
    loaded = hpo_names() | terminologies.names
    for system in ("snomed", "loinc", "hpo"):
        sources[_TITLES[system]] = {
            c.partition(":")[2]: n for c, n in loaded.items() if c.startswith(system)
        }
    for title, entries in sources.items():
        pairs = [(code, name) for code, names in entries.items() for name in names]
        ranked = process.extract(
            term,
            [name for _, name in pairs],
            scorer=_likeness,
            processor=utils.default_process,
            limit=NEAREST * 6,
            score_cutoff=50,
        )
        nearest = list({pairs[index][0]: None for _, _, index in ranked})[:NEAREST]
        best = {pairs[index][0]: name for name, _, index in reversed(ranked)}
        if nearest:
            yield f"Nearest in {title} (read each title, since it may mean something else):"
            yield from (f"  {code}  {best[code]}" for code in nearest)


def _likeness(term: str, name: str, **_: object) -> float:
    """Names that hold all the words come first, the shortest of them before the others."""
    return 0.6 * fuzz.token_set_ratio(term, name) + 0.4 * fuzz.token_sort_ratio(term, name)
