"""What each ICD-10-CM code is worth as an answer to one diagnosis label."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Any

from synthosp.benchmark.tasks.code_details import CodeDetails, are_opposite_sides, is_unspecified
from synthosp.benchmark.tasks.differential import are_tied
from synthosp.benchmark.tasks.guidelines import is_under
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.shown_codes import ShownCodes
from synthosp.benchmark.tasks.task_context import STRONG, clues_of, strength_of
from synthosp.support.grouping import grouped
from synthosp.terminology.icd10cm import bundled_tabular, code_for, in_range
from synthosp.terminology.ontology import Ontology

# For the right disease with another detail, and for no more than its category.
SAME_DISEASE, SAME_CATEGORY = 0.8, 0.5
# A second disease at a visit needs clues of this strength in all that the label does not explain.
SECOND_DISEASE = 3
# Or it needs one strong clue that no more than so many diseases have.
FEW_DISEASES = 3


@lru_cache(maxsize=2)
def _diagnoses_by_category(ontology: Ontology) -> Mapping[str, list[str]]:
    return grouped(ontology.diagnoses, lambda each: ontology.diagnoses[each].icd10cm[:3])


@lru_cache(maxsize=2)
def _narrower(ontology: Ontology) -> Mapping[str, list[str]]:
    """The diseases that are kinds of each concept."""
    kinds = defaultdict(list)
    for key, each in ontology.diagnoses.items():
        for broader in ontology.lineage(key)[1:] if each.is_a else ():
            kinds[broader].append(key)
    return kinds


@lru_cache(maxsize=2)
def _hallmarks(ontology: Ontology) -> Mapping[str, set[str]]:
    """Each disease's strong clues that point strongly to few others."""
    strong = {
        key: {*each.findings.pathognomonic, *each.findings.highly_suggestive}
        for key, each in ontology.diagnoses.items()
    }
    counts = Counter(clue for own in strong.values() for clue in own)
    return {key: {e for e in own if counts[e] <= FEW_DISEASES} for key, own in strong.items()}


@lru_cache(maxsize=4096)
def _signs_of(diagnosis: str, ontology: Ontology) -> dict[str, int]:
    """Its clues, less its risk factors."""
    risks = ontology.diagnoses[diagnosis].risk_factors
    return {key: each for key, each in clues_of(diagnosis, ontology).items() if key not in risks}


class Codings:
    def __init__(
        self, label: dict[str, Any], chart: ShownCodes, conditions: Collection[str], rules: Rules
    ) -> None:
        """`conditions` are the codes of all that the patient has."""
        self._rules, self._ontology, self._tabular = rules, rules.ontology, bundled_tabular()
        self._concept_id, self._code = label.get("diagnosis_id", ""), label["icd10"]
        self._visit = chart.visit(label.get("first_encounter_id"))
        self._entry = self._ontology.diagnoses.get(self._concept_id)
        self._details = CodeDetails(self._visit.words, rules.codings)
        self._tied = label.get("tied", ())
        own = [self._code, *label.get("also", ())]
        # An obstetric code for a whole body system does not say what the patient has.
        systems = {each[:5] for each in rules.chapters.beside_pregnancy.values()}
        self._systems = {each[:5] for each in own[1:]} & systems
        if self._visit.state in ("pregnancy", "puerperium"):
            code = code_for(self._code, rules.chapters.beside_pregnancy)
            self._systems |= {code[:5]} if code else set()
        self._own = [self._code, *(each for each in own[1:] if each[:5] not in self._systems)]
        self._own += list(self._chapter_codes(own))
        self._accepted, self._unmet = list[str](), list[str]()
        for each in rules.codings.alternatives:
            if is_under(self._code, each.label):
                is_met = all(any(is_under(c, ranges) for c in conditions) for ranges in each.beside)
                (self._accepted if is_met else self._unmet).extend(each.accept)

    def _chapter_codes(self, own: list[str]) -> Iterator[str]:
        """The disease's code in the obstetric or the newborn chapter, if the label lacks it."""
        state, trimester = self._visit.state, self._visit.trimester
        code = state and code_for(self._code, getattr(self._rules.chapters, state))
        if not code or code not in self._tabular.codes or any(code[:3] == e[:3] for e in own):
            return
        entry = self._tabular.codes[code]
        if "trimester" not in entry.title:
            yield code
            return
        for sibling in self._tabular.children[entry.parent or ""]:
            if f"{trimester or ''} trimester" in self._tabular.codes[sibling].title:
                yield sibling

    def credit(self, code: str) -> float:
        if code in self._own:
            return 1.0
        if not (entry := self._tabular.codes.get(code)):
            return 0.0
        is_near = any(self._share_category(code, each) for each in self._own)
        if not entry.billable:
            return SAME_CATEGORY * is_near
        if is_under(code, self._accepted):
            return SAME_DISEASE if are_opposite_sides(code, self._code) else 1.0
        if is_near and self._adds_a_fair_detail(code):
            return 1.0
        if kinds := self._kinds.get(code):
            return 1.0 if any(self._support(each) >= STRONG for each in kinds) else SAME_DISEASE
        if self._is_all_that_shows(code):
            return 1.0
        if (self._entry and code in (self._entry.icd10cm, *self._entry.also)) or any(
            self._is_same_disease(code, each) for each in self._own
        ):
            return SAME_DISEASE
        if code in self._tied:
            return SAME_DISEASE
        return SAME_CATEGORY * (is_near or code[:5] in self._systems or code in self._parents)

    def _share_category(self, code: str, own: str) -> bool:
        """An injury's category holds unlike injuries, so it takes a fourth character."""
        length = 5 if code[0] in self._rules.severity.injury_letters else 3
        return own.startswith(code[:length])

    def _is_same_disease(self, code: str, own: str) -> bool:
        """Whether the two share a subcategory, or one only leaves the other's detail unspecified."""
        if not self._share_category(code, own):
            return False
        return code[:5] == own[:5] or any(map(is_unspecified, (code, own)))

    def _adds_a_fair_detail(self, code: str) -> bool:
        """Whether it details an unspecified label. Another disease's code needs the visit's words."""
        ontology = self._ontology
        is_other = any(
            ontology.diagnoses[each].icd10cm == code != (self._entry and self._entry.icd10cm)
            for each in _diagnoses_by_category(ontology)[code[:3]]
        )
        fits = self._details.are_stated if is_other else self._details.are_uncontradicted
        return any(fits(code, own) for own in self._own if is_unspecified(own))

    def _is_all_that_shows(self, code: str) -> bool:
        """Whether it is the broader disease, and the visit does not show what the label adds."""
        if self._entry and code == self._entry.icd10cm:
            return self._details.are_unseen(self._code, code)
        if not (parent := self._parents.get(code)):
            return False
        # What the label requires, such as its cause, marks it even if it is a clue to both.
        marks = set(self._entry.requires if self._entry else ())
        marks -= set(self._ontology.diagnoses[parent].requires)
        if any(marks.intersection(kinds) for kinds, _ in self._findings):
            return False
        shared = clues_of(parent, self._ontology)
        telling = (
            strength
            for kinds, strength in self._findings
            if strength > max(shared.get(each, 0) for each in kinds)
        )
        is_known = any(strength for _, strength in self._findings)
        return is_known and sum(telling) < STRONG

    @cached_property
    def _kinds(self) -> Mapping[str, list[str]]:
        """The narrower diseases that have a code of their own, by that code."""
        diagnoses = self._ontology.diagnoses
        kinds = (
            key
            for key in _narrower(self._ontology).get(self._concept_id or "", ())
            if self._entry and diagnoses[key].icd10cm != self._entry.icd10cm
        )
        return grouped(kinds, lambda each: diagnoses[each].icd10cm)

    @cached_property
    def _parents(self) -> dict[str, str]:
        """The next broader diseases, by their codes."""
        diagnoses, parents = self._ontology.diagnoses, self._entry.is_a if self._entry else ()
        return {diagnoses[each].icd10cm: each for each in parents if each in diagnoses}

    def _support(self, diagnosis: str) -> int:
        """The strength of the visit's clues to another disease, less those to the label."""
        signs, total = _signs_of(diagnosis, self._ontology), 0
        for kinds, explained in self._findings:
            strength = max(signs.get(each, 0) for each in kinds)
            total += strength * (strength > explained)
        return total

    @cached_property
    def _findings(self) -> list[tuple[tuple[str, ...], int]]:
        """What each of the visit's findings is a kind of, and its strength as a clue to the label."""
        facts = {fact.finding_id: fact for fact in self._visit.facts if fact.finding_id}
        return [
            (self._ontology.lineage(key), strength_of(fact, self._clues, self._ontology))
            for key, fact in facts.items()
        ]

    @cached_property
    def _clues(self) -> dict[str, int]:
        return clues_of(self._concept_id, self._ontology)

    def is_hedge(self, code: str) -> bool:
        """Whether it is one more try at the label's own category."""
        return self._share_category(code, self._code)

    def goes_with(self, code: str) -> bool:
        """Whether a coder may report the code too: by the guidelines, or as a second disease."""
        tabular = self._tabular
        if code not in tabular.codes or is_under(code, self._unmet):
            return False
        return (
            code[:5] in self._systems
            or bool(self._entry and code in (self._entry.icd10cm, *self._entry.also))
            or is_under(code, self._additional)
            or any(
                tabular.is_coded_with(own, code) or tabular.is_coded_with(code, own)
                for own in self._own
                if own in tabular.codes
            )
            or any(map(self._is_second_disease, _diagnoses_by_category(self._ontology)[code[:3]]))
        )

    @cached_property
    def _additional(self) -> list[str]:
        listed = self._rules.codings.additional.items()
        return [e for key, own in listed if any(in_range(c, key) for c in self._own) for e in own]

    def _is_second_disease(self, diagnosis: str) -> bool:
        """A known cause or complication of the label needs less to show for it."""
        is_tied = are_tied(diagnosis, self._concept_id, self._ontology)
        hallmarks = _hallmarks(self._ontology)[diagnosis]
        return self._support(diagnosis) >= (1 if is_tied else SECOND_DISEASE) or any(
            fact.finding_id in hallmarks and fact.finding_id not in self._clues
            for fact in self._visit.facts
        )
