"""Where a model's name for a disease has no exact match, find the titles that it may choose among."""

import heapq
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any

from synthosp.diagnose.candidates import fits_patient
from synthosp.diagnose.coding.name_index import term_for
from synthosp.diagnose.coding.names import DiagnosisNames
from synthosp.diagnose.coding.rules import CodingRules
from synthosp.diagnose.coding.titles import (
    BRACKETS,
    content_words,
    default_code,
    parse_title,
    stem_of,
)
from synthosp.llm.checked import Fault, Job
from synthosp.llm.requests import object_schema
from synthosp.schema.provenance import Case
from synthosp.terminology.ontology import PACKLESS

# For each of the model's two wordings: how many of the packs' diseases, and how many titles.
MOST_OF_PACKS, MOST_OF_TABULAR = 3, 9
# Or one large category, such as diabetes, would fill the list.
MOST_OF_CATEGORY = 4
CHOICE_TOKENS = 8
# Words are compared by this many letters, so that "thyrotoxic" finds "thyrotoxicosis".
_STEM = 7
_SCHEMA = object_schema(choice={"type": ["integer", "null"]})


@dataclass(frozen=True)
class Offer:
    title: str
    code: str
    # Null for a title of the tabular.
    concept_id: str | None = None
    # What the model is told beside the title.
    note: str = ""


def _stems(text: str) -> frozenset[str]:
    return frozenset(word[:_STEM] for word in content_words(text))


class _Search:
    """Ranks wordings by the cosine of their words, a rare word weighing more."""

    def __init__(self, wordings: Sequence[tuple[str, Offer]]) -> None:
        self._offers = [offer for _, offer in wordings]
        stems = [_stems(words) for words, _ in wordings]
        self._having: dict[str, list[int]] = defaultdict(list)
        for index, own in enumerate(stems):
            for stem in own:
                self._having[stem].append(index)
        self._weight = {s: math.log(1 + len(stems) / len(e)) ** 2 for s, e in self._having.items()}
        self._norms = [math.sqrt(math.fsum(self._weight[s] for s in own)) for own in stems]

    def ranked(self, text: str) -> Iterator[Offer]:
        scores: dict[int, float] = defaultdict(float)
        for stem in sorted(_stems(text)):
            for index in self._having.get(stem, ()):
                scores[index] += self._weight[stem] / self._norms[index]
        heap = [(-round(score, 6), index) for index, score in scores.items()]
        heapq.heapify(heap)
        while heap:
            yield self._offers[heapq.heappop(heap)[1]]


@lru_cache(maxsize=1)
def _in_tabular(rules: CodingRules) -> _Search:
    tabular = rules.tabular
    wordings = []
    for code, entry in tabular.codes.items():
        is_disease = len(code) < 8 and code[0] not in "VWXY" and "-" not in code
        if not is_disease or not (billable := default_code(tabular, code)):
            continue
        title = tabular.codes[stem_of(tabular, billable)].title
        # The coding rules add the side, the trimester and the intent.
        parsed = parse_title(title)
        if parsed.side or parsed.trimester or re.search(", (?:inten|assault|undeterm)", title):
            continue
        listed = (n for each in rules.names.get(code, ()) for n in each.split(" = "))
        wordings.append((BRACKETS.sub("", entry.title), Offer(title, billable)))
        for term in (*entry.terms, *listed):
            wordings.append((term, Offer(title, billable, note=f"includes {term}")))
    return _Search(wordings)


class ProposedNames(DiagnosisNames):
    """Look-up for names that a model gave."""

    @cached_property
    def _in_packs(self) -> _Search:
        wordings = []
        for concept_id, entry in sorted(self._packs.diagnoses.items()):
            coded = self._tabular.codes[stem_of(self._tabular, entry.icd10cm)].title
            note = "" if _stems(coded) == _stems(entry.name) else f"coded as {coded}"
            offer = Offer(entry.title, entry.icd10cm, concept_id, note)
            wordings += [(words, offer) for words in (entry.name, *entry.synonyms)]
        return _Search(wordings)

    def is_settled(self, name: str, recalled_title: str | None, case: Case) -> bool:
        """Look-up has the name, the disease fits the patient, and the title is of no other category."""
        if not (named := self.look_up(name)):
            return False
        entry = self.ontology.diagnoses[named.concept_id]
        own = {code[:3] for code in (named.code or entry.icd10cm, *entry.also)}
        recalled = self._index.look_up(recalled_title) if recalled_title else None
        is_apart = recalled and recalled.code[:3] not in own
        return fits_patient(entry, case.age_years, case.sex) and not is_apart

    def offers(self, name: str, recalled_title: str | None, sex: str | None) -> list[Offer]:
        """The packs' diseases first, since they have findings and a plan."""
        found: dict[str, Offer] = {}
        for search, most in (
            (self._in_packs, MOST_OF_PACKS),
            (_in_tabular(self._rules), MOST_OF_TABULAR),
        ):
            for text in filter(None, (name, recalled_title)):
                own, of_category = set[str](), Counter[str]()
                for offer in search.ranked(text):
                    key, category = offer.concept_id or offer.code, offer.code[:3]
                    entry = self._packs.diagnoses.get(key)
                    if entry and not fits_patient(entry, None, sex):
                        continue
                    if key not in own and of_category[category] < MOST_OF_CATEGORY:
                        own.add(key)
                        of_category[category] += 1
                        found.setdefault(key, offer)
                    if len(own) == most:
                        break
        return list(found.values())

    def of_choice(self, name: str, choice: Offer) -> str:
        """The concept id. Under a title of the tabular, the disease keeps the model's name."""
        if choice.concept_id:
            return choice.concept_id
        # Many diseases share an "Other ..." title, and a pack has only one of them.
        by_title = None if choice.title.startswith("Other") else self.look_up(choice.title)
        for named in filter(None, (self.look_up(name), self.look_up_head(name), by_title)):
            entry = self._packs.diagnoses.get(named.concept_id)
            if entry and entry.icd10cm == choice.code:
                return named.concept_id
        term = term_for(choice.code, name, is_title=False)
        self.ontology.add(term.concept_id, self._entry(term), PACKLESS)
        return term.concept_id


def title_job(case: Case, name: str, offers: Sequence[Offer]) -> Job[Offer | bool]:
    """Its value is False if the model chooses none."""
    age = None if case.age_years is None else round(case.age_years, 2 * (case.age_years < 2))
    shown = {
        "diagnosis": name,
        "age_years": age,
        "sex": case.sex,
        "titles": {
            str(number): f"{each.title} ({each.note})" if each.note else each.title
            for number, each in enumerate(offers, 1)
        },
    }
    return Job(
        question_id=case.question_id or "",
        context={"case": shown},
        schema=_SCHEMA,
        likely_answer_tokens=CHOICE_TOKENS,
        check=partial(_read_choice, offers),
    )


def _read_choice(
    offers: Sequence[Offer], written: dict[str, Any]
) -> tuple[Offer | bool, list[Fault]]:
    choice = written.get("choice", "")
    numbered = {str(number): each for number, each in enumerate(offers, 1)}
    if choice is None or str(choice) in numbered:
        return numbered.get(str(choice), False), []
    return False, [Fault("wrong_shape")]
