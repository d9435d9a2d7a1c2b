"""The knowledge by which a usual plan is fitted to one patient."""

from collections.abc import Iterator

from synthosp.patients.care.references import Reference, check_ids, ids_of, without_codes
from synthosp.patients.hospital import Hospital
from synthosp.schema.care import Line, Sentence
from synthosp.schema.packs import AgeRange, Phrases, Strict
from synthosp.support.yaml_files import YamlFile


class Precaution(Strict):
    tests: tuple[Line, ...] = ()
    advice: tuple[Sentence, ...] = ()
    if_fertile: tuple[Sentence, ...] = ()
    if_taking: dict[str, Sentence] = {}


class Replacement(Strict):
    line: Line | None = None
    advice: Sentence | None = None


class Equal(Strict):
    drug: str
    not_for: Phrases = ()


class Audience(Strict):
    words: Phrases
    before: str | None = None
    age: AgeRange = (0, 200)
    unless: Phrases = ()


class Safety(Strict):
    """ontologies/care/general/safety.yaml explains each field."""

    intensive_care_drips: frozenset[str]
    single_doses: frozenset[str]
    undosed: frozenset[str]
    causes: dict[str, Phrases]
    dispensable: frozenset[str]
    replacements: dict[str, Replacement]
    maintenance: frozenset[str]
    rescue: frozenset[str]
    needless: dict[str, Phrases]
    treated_before_proof: Phrases
    bleeds_into_muscle: frozenset[str]
    by_vein_instead: frozenset[str]
    poor_kidneys: frozenset[str]
    equals: dict[str, Equal]
    precautions: dict[str, Precaution]
    infertile: frozenset[str]
    standing: frozenset[str]
    prophylaxis: dict[str, Phrases]
    settled: dict[str, Phrases]
    same_tests: tuple[Phrases, ...]
    audiences: tuple[Audience, ...]
    topics: Phrases
    no_reason: frozenset[str]
    switched: frozenset[str] = frozenset()
    carried: frozenset[str] = frozenset()
    test_doses: frozenset[str] = frozenset()
    needs_bolus: frozenset[str] = frozenset()
    reported_as: dict[str, Phrases] = {}
    cannot_swallow: frozenset[str] = frozenset()
    protective: frozenset[str] = frozenset()
    goes_with: dict[str, Phrases] = {}
    about_the_drug: dict[str, Phrases] = {}
    started_on_admission: frozenset[str] = frozenset()
    harmful_by_any_route: frozenset[str] = frozenset()
    drug_caused: frozenset[str] = frozenset()
    paused_for_operation: frozenset[str] = frozenset()
    given_after_tests: frozenset[str] = frozenset()
    after_head_ct: frozenset[str] = frozenset()
    repeatable: frozenset[str] = frozenset()
    taken_only_if_listed: frozenset[str] = frozenset()
    overlaps: dict[str, Line] = {}
    unsafe_tests: dict[str, Phrases] = {}
    agencies: dict[str, Sentence] = {}
    admitting_services: Phrases = ()
    related: tuple[Phrases, ...] = ()
    dose_steps: dict[str, str] = {}


def load_safety(hospital: Hospital) -> Safety:
    file = YamlFile(hospital.workspace.file("ontologies/care/general", "safety.yaml"))
    safety = file.parse(Safety)
    check_ids(file, _references(safety), hospital.ontology.entries)
    return safety


def _references(safety: Safety) -> Iterator[Reference]:
    yield from (((name,), value) for name, value in safety if isinstance(value, frozenset))
    for name in ("causes", "needless", "prophylaxis", "goes_with"):
        yield from (((name, key), (key, *ids)) for key, ids in getattr(safety, name).items())
    for name in ("settled", "unsafe_tests", "about_the_drug"):
        yield from (((name, words), ids) for words, ids in getattr(safety, name).items())
    yield from ((("related", at), each) for at, each in enumerate(safety.related))
    yield ("dose_steps",), tuple(safety.dose_steps)
    yield ("treated_before_proof",), without_codes(safety.treated_before_proof)
    for drug, instead in safety.replacements.items():
        yield ("replacements", drug), (drug, *(ids_of(instead.line) if instead.line else ()))
    yield from ((("overlaps", e), (e, *ids_of(line))) for e, line in safety.overlaps.items())
    for drug, equal in safety.equals.items():
        yield ("equals", drug), (drug, equal.drug, *without_codes(equal.not_for))
    for drug, precaution in safety.precautions.items():
        tests = (each for line in precaution.tests for each in ids_of(line, is_test=True))
        yield ("precautions", drug), (drug, *tests, *precaution.if_taking)
    yield from ((("audiences", at), each.unless) for at, each in enumerate(safety.audiences))
