"""Whether an allergy, past harm, the age, a disease or another drug bars a drug."""

from synthosp.patients.care.episode import Episode


def is_barred(episode: Episode, drug: str, *, started: list[str], is_acute: bool) -> bool:
    """`started` are the episode's own drugs. What an alert only holds is barred while `is_acute`."""
    clinical, library = episode.clinical, episode.library
    stories = (*episode.earlier, episode.story, *episode.later)
    allergens = {each for story in stories for each in story.allergies}
    allergens |= {each.concept_id for each in episode.record.state if each.kind == "allergy"}
    facts = episode.patient.facts | clinical.closure(started)
    facts -= clinical.closure(each.concept_id for each in episode.progress.stopped)
    bars = [episode.rules.bars[e] for e in clinical.lineage(drug) if e in episode.rules.bars]
    is_excepted = any(library.is_among(episode.story.diagnosis, bar.except_for) for bar in bars)
    return (
        any(clinical.provokes_allergy(drug, each) for each in allergens if each in clinical.graph)
        or any(each.is_harmed_by(drug) for each in (*episode.earlier, episode.story))
        or any(clinical.are_kin(drug, each.concept_id) for each in episode.progress.stopped)
        or any(
            library.is_among(drug, each.plan.avoid)
            for each in episode.problems
            if is_acute or not each.resumes
        )
        or (clinical.is_contraindicated(drug, facts) and not is_excepted)
        or any(
            episode.patient.age < bar.under or not facts.isdisjoint(bar.conditions)
            for bar in bars
            if not library.is_among(episode.story.diagnosis, bar.except_for)
        )
    )
