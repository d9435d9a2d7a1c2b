"""The hard constraints: why one case cannot come after another in one life."""

import math
from collections.abc import Callable
from itertools import product, starmap

from synthosp.nlp.amounts import YEAR
from synthosp.patients.backdating import Faults, history_faults
from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.patients.dated_case import DatedCase

GROWN_UP = 19 * YEAR
# Nobody with a lower body mass index is called obese at another visit.
LEAN_BMI = 27
_BIRTHS = {"gravida", "para", "births_told"}
# The least time in which a habit changes, and that a story of "recurrent" trouble reaches back.
HABIT_DAYS, LONG_STORY_DAYS = 1.5 * YEAR, YEAR
# How long a diagnosis that a question takes as known, and does not date, may have been known.
KNOWN_DAYS = 2 * YEAR
# For each habit: the ICD-10-CM categories of the diseases that it causes, and what denies them.
_DISEASES_OF_HABIT = {
    "alcohol": (("F10", "K70", "K85.2", "K86.0"), ("never", "none", "some")),
    "drugs": (("F11", "F12", "F14", "F15", "F16", "F18", "F19", "T40"), ("none",)),
    "smoking": (("F17", "I73.1"), ("never", "none")),
}


def _timing(earlier: DatedCase, later: DatedCase) -> Faults:
    gap, clinical = later.day - earlier.day, earlier.clinical
    if earlier.sex != later.sex:
        yield "sex"
    if earlier.dies or earlier.is_terminal:
        yield "death"
    if gap < max(earlier.aftermath, later.lookback * 1.05 + min(30, earlier.aftermath)) + 3:
        yield "too close"
    if gap < earlier.treatment_days + later.lookback:
        yield "no time for the treatment"
    if "long_story" in later.traits and gap < min(LONG_STORY_DAYS, later.day / 2):
        yield "too close"
    if later.is_old and gap < min(KNOWN_DAYS, later.day / 2):
        yield "known before it was diagnosed"
    if gap < later.quantities.get("loose_date_days", 0):
        yield "an event that the earlier visit would have told"
    if pregnancy := later.last_pregnancy:
        # The visits that follow the earlier one would not know of the pregnancy.
        followed_until = later.day if earlier.problem_days is None else earlier.day + YEAR
        if earlier.day <= pregnancy[1] and pregnancy[0] <= followed_until:
            yield "a pregnancy that the earlier care does not know"
    if any(
        not any(clinical.are_kin(each, told) for told in later.history) for each in earlier.grave
    ):
        yield "silent on a grave disease"
    about = clinical.about(later.diagnosis)
    is_plain = about["life_changing"] or "long_story" in later.traits
    if is_plain and about["course"] == "congenital" and earlier.day > YEAR:
        yield "a disease that was plain from birth"
    if any(
        clinical.about(each)["course"] == "congenital"
        and not any(clinical.are_kin(each, known) for known in earlier.diseases)
        for each in later.leaves
    ):
        yield "a crisis of a disease that the earlier visit does not know"


def _traits(earlier: DatedCase, later: DatedCase) -> Faults:
    graph = earlier.clinical.graph
    for story, barred in ((earlier, "last"), (later, "first")):
        yield from (
            name for name, (node, _) in story.traits.items() if graph.nodes[node]["rule"] == barred
        )
    for name in earlier.traits.keys() & later.traits.keys():
        (before, _), (after, dated) = earlier.traits[name], later.traits[name]
        rule = graph.nodes[after]["rule"]
        if rule == "once" or (rule == "agree" and not graph.has_edge(before, after, "may_become")):
            yield name
        elif rule == "agree" and dated.since is not None and dated.since < earlier.day:
            # It held already at the earlier visit, so the two must be wordings of one state.
            is_denial = graph.nodes[after]["name"] in ("never", "none")
            if before != after and not (is_denial and graph.has_edge(after, before, "may_become")):
                yield name


def _habits(earlier: DatedCase, later: DatedCase) -> Faults:
    for habit, (codes, denials) in _DISEASES_OF_HABIT.items():
        for one, other in ((earlier, later), (later, earlier)):
            if other.stated(habit) in denials and any(
                (one.clinical.code(each) or "").startswith(codes) for each in one.diseases
            ):
                yield habit
        before, after = earlier.stated(habit), later.stated(habit)
        is_changed = before and after and (before in denials[:2]) != (after in denials[:2])
        if is_changed and later.day - earlier.day < HABIT_DAYS:
            yield habit


def _diseases(earlier: DatedCase, later: DatedCase) -> Faults:
    clinical = earlier.clinical
    for known in earlier.diseases:
        is_over = (
            known != earlier.diagnosis
            and not clinical.is_lasting(known)
            and clinical.about(known)["recurs"]
        )
        if not is_over and (
            clinical.are_kin(known, later.diagnosis)
            or clinical.code(known) == clinical.code(later.diagnosis)
        ):
            yield "same disease twice"
    for lasting in earlier.lasting:
        for disease in (each for each in later.diseases if not clinical.are_kin(each, lasting)):
            pairs = product(earlier.codes_of(lasting), later.codes_of(disease))
            if any(starmap(clinical.codes_exclude, pairs)):
                yield "Excludes1"
    is_inborn = clinical.about(later.diagnosis)["course"] == "congenital"
    for marked, examined in [(earlier, later)] + [(later, earlier)] * is_inborn:
        if marked.lasting_signs and (
            "normal_exam" in examined.traits
            or examined.lacks & clinical.closure(marked.lasting_signs)
        ):
            yield "a lasting sign is denied"
    for one, other in ((earlier, later), (later, earlier)):
        barred = frozenset().union(
            *(clinical.inherited(each, "incompatible_with") for each in one.diseases)
        )
        has_conceived = any(
            other.quantities.get(each) for each in ("postpartum", "gravida", "para")
        )
        if not barred.isdisjoint(other.conditions) or (has_conceived and "pregnancy" in barred):
            yield "incompatible diseases"
        has_menses = other.stated("menses") == "cycling" or "menarche" in other.traits
        has_no_cycle = "pregnancy" in barred and any(
            clinical.about(each)["course"] == "congenital" for each in one.lasting
        )
        if has_menses and has_no_cycle:
            yield "menses"
    had = [
        *earlier.lasting,
        *earlier.operations,
        *filter(clinical.is_notable, earlier.diseases),
        earlier.diagnosis,
    ]
    if not later.denies.isdisjoint(clinical.closure([*had, *earlier.takes]) | earlier.findings):
        yield "denies its own past"


def _treatment(earlier: DatedCase, later: DatedCase) -> Faults:
    clinical = earlier.clinical
    if not later.organs_needed.isdisjoint(earlier.removed_by(earlier.operations)):
        yield "removed organ"
    for one, other in ((earlier, later), (later, earlier)):
        if any(
            clinical.provokes_allergy(drug, each) for each in one.allergies for drug in other.drugs
        ):
            yield "allergy"
    if any(map(earlier.is_harmed_by, later.drugs)):
        yield "a drug that did harm before"
    lasting = clinical.closure(earlier.lasting)
    if any(clinical.is_contraindicated(drug, lasting) for drug in later.drugs):
        yield "contraindicated drug"


def _burdens(earlier: DatedCase, later: DatedCase) -> Faults:
    """A question's work-up and answer are right only for the patient that it describes."""
    clinical = earlier.clinical
    told = (*later.history, *later.leaves)
    for disease in earlier.under_care:
        if any(clinical.are_kin(disease, each) for each in told):
            continue
        if later.says:
            yield "denies a disease that is under care"
        elif disease in earlier.governing and later.is_demanding:
            yield "silent on a disease that would change its care"
        elif disease not in earlier.history and _is_rival(clinical, disease, later.diagnosis):
            yield "silent on a disease of the same organs"


def _is_rival(clinical: ClinicalGraph, known: str, diagnosis: str) -> bool:
    """Whether a clinician would first blame the known disease, and be wrong."""
    own, other = (clinical.about(each)["specialties"][:1] for each in (known, diagnosis))
    return (
        own == other
        and clinical.inherited(known, "has_complication").isdisjoint(clinical.lineage(diagnosis))
        and clinical.inherited(diagnosis, "has_risk_factor").isdisjoint(clinical.lineage(known))
    )


def _body(earlier: DatedCase, later: DatedCase) -> Faults:
    years = (later.day - earlier.day) / YEAR
    for one, other in ((earlier, later), (later, earlier)):
        is_obese = "obesity" in one.findings | one.conditions
        if is_obese and other.day >= GROWN_UP and other.quantities.get("bmi", math.inf) < LEAN_BMI:
            yield "bmi"
        is_unusual = not one.findings.isdisjoint(("short_stature", "tall_stature"))
        if is_unusual and "height" in other.quantities and "height" not in one.quantities:
            yield "height"
    for name in earlier.quantities.keys() & later.quantities.keys() & {"height", "weight", "bmi"}:
        before, after = earlier.quantities[name], later.quantities[name]
        if earlier.day >= GROWN_UP or name == "bmi":
            fits = abs(after - before) <= (
                1 if name == "height" else before * min(0.2, 0.06 + 0.04 * years)
            )
        else:
            fits = before <= after and (name != "height" or after - before <= 25 * years)
        if not fits:
            yield name


def _births(earlier: DatedCase, later: DatedCase) -> Faults:
    """Only counts such as G2P1 can be added up; any other account of births must stand alone."""
    before, after = earlier.quantities, later.quantities
    was_pregnant = earlier.is_pregnant or "postpartum" in before
    is_pregnant = later.is_pregnant or "postpartum" in after
    if was_pregnant and "childs_age" in later.traits:
        yield "childs_age"
    if not (was_pregnant or _BIRTHS & before.keys()) or not (is_pregnant or _BIRTHS & after.keys()):
        return
    if "births_told" in before | after or "gravida" not in before or "gravida" not in after:
        yield "births that cannot be counted"
        return
    # A pregnancy between the two visits would be in no note.
    if after["gravida"] != before["gravida"] + is_pregnant:
        yield "gravidity"
    if "para" in after and "para" in before:
        # A pregnancy that goes on is charted to its birth.
        births = before["para"] + (earlier.is_pregnant and not earlier.ends_pregnancy)
        if not births <= after["para"] <= births + ("postpartum" in after):
            yield "parity"


_CONSTRAINTS: tuple[Callable[[DatedCase, DatedCase], Faults], ...] = (
    _timing, _burdens, _traits, _habits, _diseases, _treatment, history_faults, _body, _births,
)  # fmt: skip


def conflict(first: DatedCase, second: DatedCase) -> str | None:
    """Why the two cannot be one person's, in the order that their ages give."""
    earlier, later = sorted((first, second), key=lambda story: story.day)
    return next((fault for check in _CONSTRAINTS for fault in check(earlier, later)), None)
