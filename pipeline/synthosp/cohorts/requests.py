"""Work out which diagnoses a `--cohort NAME=N` asks for, and deal one to each patient."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from rapidfuzz import fuzz, process

from synthosp.cohorts.checking import fault_in
from synthosp.cohorts.library import FOLDER
from synthosp.cohorts.sampler import Sampler
from synthosp.schema.settings import cohort_parts
from synthosp.support.errors import SynthospError, first_faults
from synthosp.support.ids import seeded
from synthosp.support.shards import announce
from synthosp.terminology.ontology import Ontology

EVERY_DIAGNOSIS = "all"
# A diagnosis's copies in the deck that a mixed cohort is dealt from.
COPIES = {"common": 3, "uncommon": 2, "rare": 1}
# A cohort of no more diagnoses than this has each of them tried before the build starts.
MOST_TRIED = 20
MOST_NAMED = 5
_CODE = re.compile(r"[A-Z]\d[\dA-Z](?:\.[\dA-Z]{1,4})?")


@dataclass(frozen=True)
class Cohort:
    # One spelling for all the ways to ask for it. It seeds the patients.
    name: str
    size: int
    diagnoses: tuple[str, ...]
    # Those that other cohorts ask for by name. Another visit with one would upset their count.
    reserved: tuple[str, ...] = ()

    @property
    def code(self) -> str:
        """What each patient's own code must begin with."""
        return self.name if _CODE.fullmatch(self.name) else ""

    def dealt(self, ontology: Ontology, seed: int) -> Iterator[str]:
        """Deck after shuffled deck, so that a larger cohort begins with a smaller one."""
        deck = [e for e in self.diagnoses for _ in range(COPIES[ontology.diagnoses[e].rarity])]
        for turn in count():
            yield from seeded(seed, "deck", self.name, turn).sample(deck, len(deck))


def cohorts_asked(requests: list[str], sampler: Sampler) -> list[Cohort]:
    """Two requests for one cohort are added up."""
    sizes, members = Counter[str](), dict[str, list[str]]()
    for name, size in map(cohort_parts, requests):
        key, members[key] = _meant(name, sampler)
        sizes[key] += size
    return [
        Cohort(
            name=key,
            size=sizes[key],
            diagnoses=_sampled(key, members[key], sampler),
            reserved=tuple(
                e for k in sorted(members.keys() - {key, EVERY_DIAGNOSIS}) for e in members[k]
            ),
        )
        for key in sorted(sizes)
    ]


def _spelling(name: str) -> str:
    return re.sub(r"[ _-]+", "_", name.casefold())


def _meant(name: str, sampler: Sampler) -> tuple[str, list[str]]:
    ontology, diagnoses = sampler.ontology, sampler.ontology.diagnoses
    specialties = sorted({each for entry in diagnoses.values() for each in entry.specialties or ()})
    # "ALL" is a leukemia.
    if name in (EVERY_DIAGNOSIS, EVERY_DIAGNOSIS.title()):
        return EVERY_DIAGNOSIS, list(sampler.library)
    for specialty in (each for each in specialties if _spelling(each) == _spelling(name)):
        return specialty, [k for k, e in diagnoses.items() if specialty in (e.specialties or ())]
    coded = [key for key, entry in diagnoses.items() if entry.icd10cm.startswith(name.upper())]
    if coded and _CODE.fullmatch(name.upper()):
        return name.upper(), coded
    if concept_id := ontology.diagnosis_called(name):
        kinds = [each for each in sampler.library if concept_id in ontology.lineage(each)]
        return concept_id, [concept_id] if concept_id in kinds or not kinds else kinds
    if _CODE.fullmatch(name.upper()):
        raise SynthospError(f"cohort {name}: no pack has a diagnosis whose code begins with that")
    names = [entry.name for entry in diagnoses.values()] + specialties
    ranked = process.extract(
        name, names, scorer=_likeness, processor=str.casefold, limit=MOST_NAMED
    )
    raise SynthospError(
        f"cohort '{name}': no diagnosis, ICD-10-CM category or specialty has that name. "
        f"The nearest are: {'; '.join(each[0] for each in ranked)}"
    )


def _likeness(asked: str, name: str, **_: object) -> float:
    """Of the whole name, for a slip of the pen, and of its words, for a part of a name."""
    return fuzz.ratio(asked, name) + fuzz.token_set_ratio(asked, name)


def _sampled(name: str, members: list[str], sampler: Sampler) -> tuple[str, ...]:
    """Those of the diagnoses that have a presentation."""
    written = tuple(each for each in members if each in sampler.library)
    lacking = [each for each in members if each not in sampler.library]
    if not written:
        faults = first_faults([_lack(each, sampler.ontology) for each in lacking], MOST_NAMED)
        hint = f"Write one in ontologies/{FOLDER}/, as docs/cohorts.md shows."
        raise SynthospError(
            "\n".join([f"cohort {name} has too little to sample from:", *faults, hint])
        )
    tried = (e for e in written if len(written) <= MOST_TRIED or sampler.library.is_own(e))
    if faults := list(filter(None, (fault_in(sampler, each) for each in tried))):
        raise SynthospError("\n".join([f"cohort {name} cannot be sampled:", *faults]))
    if lacking:
        left_out = ", ".join(first_faults(lacking, MOST_NAMED))
        announce(f"  cohort {name} leaves out what has no presentation: {left_out}")
    return written


def _lack(concept_id: str, ontology: Ontology) -> str:
    return (
        f"  {ontology.diagnoses[concept_id].name} ({concept_id}, in {ontology.packs[concept_id]}) "
        "has no presentation: its ages, its onset, and its symptoms and other findings with their "
        "likelihoods and ranges"
    )
