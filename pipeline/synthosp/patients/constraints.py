"""The hard constraints: why one case cannot come after another in one life."""

from collections.abc import Callable, Iterator

from synthosp.cases.spans import YEAR
from synthosp.patients.stories import Story

GROWN_UP = 19 * YEAR
# "Five years ago" may be off by this much, plus a share of itself.
DATE_SLACK, DATE_SLACK_SHARE = 0.6 * YEAR, 0.1
# The least time between two visits in which an undated disease or operation can have come.
UNDATED_NEEDS = 150
LAST_PREGNANCY = 43 * YEAR
_BIRTHS = {"gravida", "para", "births_told"}
Faults = Iterator[str]


def _agree(first: float, second: float, told_on: float) -> bool:
    return abs(first - second) <= DATE_SLACK + DATE_SLACK_SHARE * (told_on - second)


def _timing(earlier: Story, later: Story) -> Faults:
    gap, medicine = later.day - earlier.day, earlier.medicine
    if earlier.sex != later.sex:
        yield "sex"
    if earlier.dies:
        yield "death"
    if gap < max(earlier.aftermath, later.lookback * 1.05 + min(30, earlier.aftermath)) + 3:
        yield "too close"
    if any(
        not any(medicine.are_kin(each, told) for told in later.history) for each in earlier.grave
    ):
        yield "silent on a grave disease"
    about = medicine.about(later.diagnosis)
    if about["life_changing"] and about["course"] == "congenital" and earlier.day > YEAR:
        yield "a disease that was plain from birth"


def _traits(earlier: Story, later: Story) -> Faults:
    graph = earlier.medicine.graph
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
            is_same = graph.has_edge(after, before, "may_become") and graph.nodes[after][
                "name"
            ] in ("never", "none")
            if before != after and not is_same:
                yield name


def _diseases(earlier: Story, later: Story) -> Faults:
    medicine = earlier.medicine
    for known in earlier.diseases:
        is_over = (
            known != earlier.diagnosis
            and not medicine.is_lasting(known)
            and medicine.about(known)["recurs"]
        )
        if not is_over and (
            medicine.are_kin(known, later.diagnosis)
            or medicine.code(known) == medicine.code(later.diagnosis)
        ):
            yield "same disease twice"
    for lasting in earlier.lasting:
        for disease in (each for each in later.diseases if not medicine.are_kin(each, lasting)):
            if medicine.exclude_each_other(lasting, disease):
                yield "Excludes1"
    is_inborn = medicine.about(later.diagnosis)["course"] == "congenital"
    for marked, examined in [(earlier, later)] + [(later, earlier)] * is_inborn:
        if marked.lasting_signs and (
            "normal_exam" in examined.traits
            or examined.lacks & medicine.closure(marked.lasting_signs)
        ):
            yield "a lasting sign is denied"
    for one, other in ((earlier, later), (later, earlier)):
        barred = frozenset().union(
            *(medicine.inherited(each, "incompatible_with") for each in one.diseases)
        )
        if not barred.isdisjoint(other.conditions):
            yield "incompatible diseases"
    had = [
        *earlier.lasting,
        *earlier.operations,
        *filter(medicine.is_notable, earlier.diseases),
        earlier.diagnosis,
    ]
    if not later.denies.isdisjoint(medicine.closure([*had, *earlier.takes])):
        yield "denies its own past"


def _history(earlier: Story, later: Story) -> Faults:
    """Back-date the later history, and hold it against the earlier visit."""
    medicine, gap = earlier.medicine, later.day - earlier.day
    told_before = earlier.history | earlier.procedures | earlier.takes
    done_then = [earlier.diagnosis, *earlier.receives, *earlier.planned]
    for concept_id, dated in (later.history | later.procedures | later.takes).items():
        about, since = medicine.about(concept_id), dated.since
        is_single = about["kind"] == "drug" or medicine.is_surgery(concept_id)
        is_single = is_single or (
            about["kind"] == "diagnosis"
            and (
                medicine.is_notable(concept_id)
                or medicine.is_lasting(concept_id)
                or not about["recurs"]
            )
        )
        same = [told_before[each] for each in told_before if concept_id in medicine.lineage(each)]
        if not same and about["kind"] != "diagnosis":
            same = [
                told_before[each] for each in told_before if each in medicine.lineage(concept_id)
            ]
        if concept_id in medicine.closure(done_then) and not same:
            if (
                since is not None
                and (is_single or since < earlier.day)
                and not _agree(earlier.day, since, later.day)
            ):
                yield "dates disagree"
        elif same:
            first = same[0].since
            if (
                since is not None
                and is_single
                and (
                    since > earlier.day
                    or (first is not None and not _agree(first, since, later.day))
                )
            ):
                yield "dates disagree"
        elif since is None:
            if gap < 3 * YEAR and (about.get("life_changing") or medicine.is_cancer(concept_id)):
                yield "no time for its history"
            is_new = medicine.is_surgery(concept_id) or about["kind"] == "diagnosis"
            if is_new and gap < UNDATED_NEEDS * min(1, earlier.day / (5 * YEAR)):
                yield "no time for its history"
            if (
                is_new
                and not earlier.denies.isdisjoint(medicine.lineage(concept_id))
                and gap < 2 * YEAR
            ):
                yield "denied just before"
        elif since <= earlier.day + 3:
            if about["kind"] != "drug" and since > earlier.day - DATE_SLACK:
                yield "an event that the earlier visit would have told"
            yield from _backdated(concept_id, earlier)


def _backdated(concept_id: str, earlier: Story) -> Faults:
    medicine = earlier.medicine
    about = medicine.about(concept_id)
    if not (earlier.denies | earlier.lacks).isdisjoint(medicine.lineage(concept_id)):
        yield "denied earlier"
    if not earlier.organs_needed.isdisjoint(medicine.inherited(concept_id, "removes")):
        yield "removed organ"
    if (
        about.get("life_changing")
        or about.get("type") == "procedure"
        or "newcomer" in earlier.traits
    ):
        yield "missing from the earlier history"
    if about["kind"] == "diagnosis":
        # Only a commonplace can be added to a vignette without changing its case.
        if medicine.is_notable(concept_id) and not about["quiet"]:
            yield "missing from the earlier history"
        if medicine.are_kin(concept_id, earlier.diagnosis):
            yield "known before it was diagnosed"
        if any(medicine.exclude_each_other(concept_id, each) for each in earlier.diseases):
            yield "Excludes1"
    if about["kind"] == "drug" and medicine.is_contraindicated(concept_id, earlier.conditions):
        yield "contraindicated drug"
    denial = {"diagnosis": "healthy", "drug": "no_medications"}.get(about["kind"], "no_surgery")
    if denial in earlier.insists:
        yield "denied earlier"


def _treatment(earlier: Story, later: Story) -> Faults:
    medicine = earlier.medicine
    if not later.organs_needed.isdisjoint(earlier.removed_by(earlier.operations)):
        yield "removed organ"
    for one, other in ((earlier, later), (later, earlier)):
        if any(
            medicine.provokes_allergy(drug, each) for each in one.allergies for drug in other.drugs
        ):
            yield "allergy"
    lasting = medicine.closure(earlier.lasting)
    if any(medicine.is_contraindicated(drug, lasting) for drug in later.drugs):
        yield "contraindicated drug"


def _denials(earlier: Story, later: Story) -> Faults:
    """A denial that cannot be cut from its sentence must stay true."""
    medicine = earlier.medicine
    kept = [
        each
        for each in (*earlier.drugs, *earlier.planned)
        if medicine.about(each)["kind"] == "drug"
    ]
    untrue = {
        "healthy": True,
        "no_medications": kept,
        "no_surgery": earlier.operations,
        "no_family_history": "family_illness" in earlier.traits,
    }
    yield from (f"insists on {denial}" for denial in sorted(later.insists) if untrue[denial])
    if "healthy" in earlier.insists and any(
        each.since is not None and each.since < earlier.day for each in later.history.values()
    ):
        yield "insists on healthy"
    if "no_family_history" in earlier.insists and "family_illness" in later.traits:
        yield "insists on no_family_history"


def _body(earlier: Story, later: Story) -> Faults:
    years = (later.day - earlier.day) / YEAR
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


def _births(earlier: Story, later: Story) -> Faults:
    """Only counts such as G2P1 can be added up; any other account of births must stand alone."""
    before, after = earlier.quantities, later.quantities
    was_pregnant = earlier.is_pregnant or "postpartum" in before
    is_pregnant = later.is_pregnant or "postpartum" in after
    if not (was_pregnant or _BIRTHS & before.keys()) or not (is_pregnant or _BIRTHS & after.keys()):
        return
    if "births_told" in before | after or "gravida" not in before or "gravida" not in after:
        yield "births that cannot be counted"
        return
    between = after["gravida"] - before["gravida"] - is_pregnant
    fertile_days = min(later.day, LAST_PREGNANCY) - earlier.day - earlier.aftermath - later.lookback
    if not 0 <= between <= max(0, fertile_days) // (1.25 * YEAR):
        yield "gravidity"
    if "para" in after:
        # A pregnancy that had reached its second half is counted as a birth.
        fewest = before.get("para", 0) + (before.get("gestation_weeks", 0) >= 20)
        most = (
            before.get("para", before["gravida"] - earlier.is_pregnant)
            + earlier.is_pregnant
            + between
        )
        if not fewest <= after["para"] <= most + ("postpartum" in after):
            yield "parity"


_CONSTRAINTS: tuple[Callable[[Story, Story], Faults], ...] = (
    _timing, _traits, _diseases, _treatment, _denials, _history, _body, _births,
)  # fmt: skip


def conflict(first: Story, second: Story) -> str | None:
    """Why the two cannot be one person's, in the order that their ages give."""
    earlier, later = sorted((first, second), key=lambda story: story.day)
    return next((fault for check in _CONSTRAINTS for fault in check(earlier, later)), None)
