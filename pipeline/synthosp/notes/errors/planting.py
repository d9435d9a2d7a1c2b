"""Choose the errors of one period, and record each."""

from collections.abc import Callable, Iterator

from synthosp.notes.errors import drugs, statements
from synthosp.notes.errors.sites import Period, Site
from synthosp.schema.chart import PlantedError
from synthosp.support.ids import text_id

# Each finder of sites, and the share of periods that it may plant in. The share is low where most
# periods have a site, or where comparing lines finds the error with no need to read them.
_FINDERS: dict[Callable[[Period], Iterator[Site]], float] = {
    statements.stale_openings: 0.4,
    statements.stale_ages: 1,
    drugs.stopped_drugs: 0.6,
    statements.swapped_sides: 1,
    drugs.wrong_listed_doses: 0.2,
    drugs.wrong_ordered_doses: 0.5,
    statements.wrong_units: 0.1,
    drugs.missing_allergies: 0.6,
    statements.wrong_codes: 1,
    statements.missing_notes: 0.45,
}


def chosen_sites(period: Period, rate: float) -> list[Site]:
    """About `rate` errors a note, as far as the period has room for them."""
    chance, chosen = period.chance, list[Site]()
    wanted = sum(chance.random() < rate for _ in period.encounters)
    finders = [find for find, share in _FINDERS.items() if wanted and chance.random() < share]
    sites = [list(filter(period.allows, find(period))) for find in finders]
    while len(chosen) < wanted and (sites := list(filter(None, sites))):
        chosen.append(site := chance.choice(chance.choice(sites)))
        sites = [[each for each in own if not _clash(each, site)] for own in sites]
    return chosen


def _clash(first: Site, second: Site) -> bool:
    """A note gets one error, and no error touches a place that shows another."""
    if first.encounter_id == second.encounter_id or first.topic == second.topic:
        return True
    parents = {key for fact in first.added + second.added for key in fact.parent_fact_ids}
    if any(each.fact_id in parents for each in first.dropped + second.dropped):
        return True
    return any(
        shown.section == site.span.section
        if site.span
        else shown.section.encounter_id == site.encounter_id
        for site, other in ((first, second), (second, first))
        for shown in other.evidence
    )


def recorded(site: Site, period: Period) -> PlantedError:
    span, visit = site.span, period.visits[site.encounter_id]
    return PlantedError(
        error_id=text_id("e", site.encounter_id, site.kind),
        patient_id=visit.patient_id,
        kind=site.kind,
        encounter_id=site.encounter_id,
        section_id=span.section.section_id if span else None,
        start=span.start if span else None,
        end=span.start + len(site.text) if span else None,
        text=site.text,
        clean_text=span.text if span else visit.note_text,
        true_value=site.true_value,
        evidence_section_ids=tuple(each.section.section_id for each in site.evidence),
        evidence_starts=tuple(each.start for each in site.evidence),
        evidence_ends=tuple(each.end for each in site.evidence),
    )
