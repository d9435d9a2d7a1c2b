"""Whether a drug is barred to a patient, has already failed, or is not needed."""

from synthosp.patients.care.episode import Episode
from synthosp.schema.care import Line

# Too little of a drug is absorbed by these routes to harm the rest of the body.
LOCAL_ROUTES = ("topical", "ophthalmic", "otic", "vaginal")


def acts_locally(episode: Episode, drug: str, route: str | None) -> bool:
    is_harmful = episode.library.is_among(drug, episode.patient.safety.harmful_by_any_route)
    return route in LOCAL_ROUTES and not is_harmful


def is_barred(
    episode: Episode, drug: str, *, started: list[str], is_acute: bool, route: str | None = None
) -> bool:
    """`started` are the episode's own drugs. What an alert only holds is barred while `is_acute`."""
    clinical, library = episode.clinical, episode.library
    stories = (*episode.earlier, episode.story, *episode.later)
    allergens = {each for story in stories for each in story.allergies}
    allergens |= {each.concept_id for each in episode.record.state if each.kind == "allergy"}
    return (
        any(clinical.provokes_allergy(drug, each) for each in allergens if each in clinical.graph)
        or any(drug in e and not allergens.isdisjoint(e) for e in episode.patient.safety.related)
        or any(each.is_harmed_by(drug) for each in episode.earlier)
        or any(clinical.are_kin(drug, each.concept_id) for each in episode.progress.stopped)
        or _may_harm_again(episode, drug)
        or any(
            library.is_among(drug, each.plan.avoid)
            for each in episode.problems
            if is_acute or not each.resumes
        )
        or (not acts_locally(episode, drug, route) and _is_unsafe(episode, drug, started))
        or is_withheld(episode, drug, route)
    )


def _may_harm_again(episode: Episode, drug: str) -> bool:
    """A drug of the kind that caused the diagnosis is barred, unless it is the plan's safer one."""
    story, clinical = episode.story, episode.clinical
    is_dispensable = episode.library.is_among(drug, episode.patient.safety.dispensable)
    if not (story.is_harmed_by(drug) or (is_dispensable and is_blamed(episode, drug))):
        return False
    return (
        not any(drug in line.options for line in (*episode.plan.home, *episode.plan.later))
        or clinical.is_contraindicated(drug, clinical.lineage(story.diagnosis))
        or any(clinical.are_kin(drug, each) for each in story.drugs)
    )


def is_withheld(episode: Episode, drug: str, route: str | None) -> bool:
    """Whether the patient can do without it, and has a disease that it would worsen."""
    library = episode.library
    return (
        library.is_among(drug, library.risks.withheld)
        and not library.is_among(drug, episode.patient.safety.protective)
        and route not in LOCAL_ROUTES
        and episode.worsened_by(drug) is not None
    )


def _is_unsafe(episode: Episode, drug: str, started: list[str]) -> bool:
    """Whether the age, a disease or another drug rules it out."""
    clinical, library = episode.clinical, episode.library
    facts = episode.patient.facts | clinical.closure(started)
    facts -= clinical.closure(each.concept_id for each in episode.progress.stopped)
    bars = [episode.rules.bars[e] for e in clinical.lineage(drug) if e in episode.rules.bars]
    holding = [e for e in bars if not library.is_among(episode.story.diagnosis, e.except_for)]
    return (clinical.is_contraindicated(drug, facts) and holding == bars) or any(
        episode.patient.age < bar.under or not facts.isdisjoint(bar.conditions)
        for bar in holding
        if facts.isdisjoint(bar.unless)
    )


def is_blamed(episode: Episode, drug: str) -> bool:
    """Whether the drug is a known cause of the diagnosis, and no part of its treatment."""
    story, clinical, library = episode.story, episode.clinical, episode.library
    causes = episode.patient.safety.causes
    lineage = clinical.lineage(story.diagnosis)
    is_cause = not lineage.isdisjoint(clinical.inherited(drug, "has_adverse_effect")) or any(
        library.is_among(drug, causes.get(each, ())) for each in lineage
    )
    lines = (*episode.plan.acute, *episode.plan.home)
    return is_cause and not any(clinical.are_kin(drug, e) for line in lines for e in line.options)


def has_failed(episode: Episode, drug: str, *, is_acute: bool) -> bool:
    """Whether the question says that it did not help. "Antibiotics" is too broad to rule one out."""
    clinical, library, rules = episode.clinical, episode.library, episode.rules
    if library.is_among(drug, episode.patient.safety.rescue):
        return False
    if is_acute and not library.is_among(drug, rules.anti_infectives):
        return False
    narrow = {each for group in rules.one_of for each in group} - rules.regimens
    return any(
        each == drug or (each in clinical.lineage(drug) and each in narrow)
        for each in clinical.related(episode.story.question_id, "failed")
    )


def is_needless(episode: Episode, line: Line) -> bool:
    """Whether the organism is known, and another antibiotic of the same regimen covers it."""
    needless = episode.patient.safety.needless

    def is_ruled_out(each: Line) -> bool:
        return episode.patient.has(needless.get(each.options[0], ()))

    return is_ruled_out(line) and any(
        episode.library.is_among(each.options[0], ("antibiotic",)) and not is_ruled_out(each)
        for each in episode.plan.acute
        if episode.patient.applies(each)
    )
