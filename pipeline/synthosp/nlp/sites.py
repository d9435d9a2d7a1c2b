"""Compose a finding with the site that its sentence gives it: "a rash on the left forearm"."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from synthosp.nlp.cues import Cues
from synthosp.nlp.sentence import Sentence
from synthosp.schema.packs import Finding
from synthosp.schema.provenance import Mention
from synthosp.terminology.ontology import Ontology

# In characters. More than this is a clause, and no longer the name of a finding.
_LONGEST = 70


class Sited(NamedTuple):
    concept_id: str
    start: int
    end: int
    # "Arm pain" says all that "pain" does, but "arm lesion" does not say "blister".
    says_all: bool


class SitedFindings:
    def __init__(self, ontology: Ontology, cues: Cues) -> None:
        self._ontology, self._cues = ontology, cues
        self._forms, self._sites = cues.starting_with("form_"), cues.starting_with("sited_")
        any_site = "|".join(f"@sited_{name}" for name in self._sites) or "(?!)"
        site = (
            rf"(?P<words>(?:@within_site[ -]){{0,7}}?(?P<site>{any_site}))(?: @around_site)?"
            r"(?=[,.;:)]| \(|$| @after_site_word\b)"
        )
        self._first = rf"(?: @towards_site){{0,4}} @opens_site {site}"
        self._next = (
            rf"(?:,|,? and| as well as)(?: @opens_site)? {site}(?! (?:is|are|was|were|has|have)\b)"
        )
        # A pack's own pattern may hold the first site of a list.
        self._own_site = rf" @opens_site (?:@within_site )*(?:{any_site})$"
        self._form_of, self._concept = cache(self._find_form), cache(self._find_concept)

    def of(
        self, mention: Mention, sentence: Sentence, others: Sequence[Mention]
    ) -> Iterator[Sited]:
        """One for each site in the list that follows it, unless another mention has that site."""
        form = self._form_of(mention.concept_id)
        if not form:
            return
        found = sentence.at(self._first, mention.end)
        if not found and self._cues.compile(self._own_site).search(mention.text):
            found = sentence.at(self._next, mention.end)
        while found and found.end() - mention.start <= _LONGEST:
            concept_id = self._concept(found["words"].lower(), form)
            is_taken = any(
                m.start < found.end("site") and found.start("site") < m.end for m in others
            )
            if concept_id and not is_taken:
                lineage = self._ontology.lineage(concept_id)
                says_all = mention.concept_id in (form, *lineage)
                # "No blisters on the arm" does not deny every lesion there.
                if says_all or mention.assertion == "present":
                    yield Sited(concept_id, mention.start, found.end(), says_all)
            found = sentence.at(self._next, found.end())

    def _find_form(self, concept_id: str) -> str | None:
        return next((name for name, ids in self._forms.items() if ids.fullmatch(concept_id)), None)

    def _find_concept(self, words: str, form: str) -> str | None:
        """That of the narrowest site at the end of the words for which the packs have one."""
        ends = [words[each.start() :] for each in re.finditer(r"\b\w", words)]
        for site, cue in self._sites.items():
            if any(map(cue.fullmatch, ends)):
                named = self._ontology.lexicon.named(f"{site.replace('_', ' ')} {form}")
                findings = [e for e in named if isinstance(self._ontology.entries[e], Finding)]
                if findings:
                    return findings[0]
        return None
