"""The part of a plan that the question itself gave or chose."""

import re

from synthosp.patients.care.bars import has_failed, is_blamed
from synthosp.patients.care.chosen_drugs import choose, is_planned
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.home_drugs import increase_dose
from synthosp.patients.care.orders import arrange, order_test
from synthosp.patients.care.prescribing import Prescriber
from synthosp.patients.care.words import is_same_test

_NO_TEST = re.compile(r"\b(?:referral|consult\w*|program|therapy)\b")


def follow_the_question(episode: Episode, prescriber: Prescriber) -> None:
    _place_drugs(episode, prescriber)
    _place_the_rest(episode)
    if episode.story.plan == "conservative":
        sentence = episode.say("conservative")
        episode.write(episode.visit, "advice", sentence, "conservative", under=episode.principal)
    if not episode.story.dies:
        _follow_the_answer(episode, prescriber)


def _place_drugs(episode: Episode, prescriber: Prescriber) -> None:
    story, visit, principal = episode.story, episode.visit, episode.principal
    stopped = [each.concept_id for each in episode.progress.stopped]
    allergens = [each.concept_id for each in episode.record.state if each.kind == "allergy"]
    # A drug that is named within another statement is not among those received.
    named = [e.concept_id for e in episode.told if e.kind == "medication" and e.is_affirmed]
    avoided = [e for e in named if e and episode.library.is_among(e, episode.plan.avoid)]
    for concept_id in dict.fromkeys([*story.receives, *avoided]):
        if episode.type_of(concept_id) != "drug":
            continue
        told = next((e for e in episode.patient.items if e.concept_id == concept_id), None)
        told = next((e for e in episode.told if e.concept_id == concept_id), told)
        is_harmful = (
            story.is_harmed_by(concept_id)
            or episode.library.is_among(concept_id, episode.plan.avoid)
            or is_blamed(episode, concept_id)
        )
        if is_harmful or story.dies or concept_id in (*allergens, *stopped):
            # It belongs to the story: it was given, and is not to be given again.
            if told and told in episode.told:
                for each in [
                    e for e in episode.told if e.item_id == told.parent_id and e.kind == "result"
                ]:
                    episode.retell(each)
                episode.retell(told)
            if not story.dies and concept_id not in stopped:
                episode.write(
                    visit,
                    "medication",
                    episode.name(concept_id),
                    "stop",
                    under=principal,
                    concept_id=concept_id,
                    status="stop",
                )
                if episode.library.is_among(concept_id, episode.rules.anti_infectives):
                    sentence = episode.say("needs_alternative", drug=episode.name(concept_id))
                    episode.advise(visit, sentence, principal)
        elif not (told and told.days_ago and told.days_ago > 1):
            choose(episode, prescriber, concept_id, story.receives[concept_id].mention_ids, told)
    # "The physician prescribes it", told as the end of the story and not as a plan.
    last = max((each.start for each in episode.patient.now), default=0)
    for item in episode.patient.now:
        is_last = item.kind == "medication" and item.start == last and not item.when
        drug = item.concept_id
        is_new = is_last and not item.status and drug and is_planned(episode, drug)
        if is_new and drug and not has_failed(episode, drug, is_acute=False):
            choose(episode, prescriber, drug, item.mention_ids, item)


def _place_the_rest(episode: Episode) -> None:
    principal = episode.principal
    for item in list(episode.told):
        is_ahead = item.status == "planned" or item.assertion == "possible"
        if item.kind == "medication":
            episode.discard(item)
        elif item.kind == "study" and is_ahead:
            episode.adopt(item, principal, kind="order", assertion="present")
        elif item.kind == "study" or episode.type_of(item.concept_id or "") == "history":
            episode.retell(item)
        else:
            status = "planned" if is_ahead else "done"
            episode.adopt(item, principal, status=status, assertion="present")
            if item.concept_id and not is_ahead:
                episode.progress.bedside.append(item.concept_id)


def _follow_the_answer(episode: Episode, prescriber: Prescriber) -> None:
    story, visit, principal = episode.story, episode.visit, episode.principal
    # In "CT-guided drainage", a scan that has been done is not asked for again.
    is_treated = any(map(episode.is_treatment, story.answer))
    for concept_id in story.answer:
        if episode.type_of(concept_id) == "drug":
            is_raised = "increase" in story.answer_says
            if not (is_raised and increase_dose(episode, prescriber, concept_id)):
                choose(episode, prescriber, concept_id, (), None)
        elif episode.is_treatment(concept_id):
            arrange(episode, concept_id, principal)
        elif not (is_treated and episode.patient.is_done(concept_id)):
            order_test(episode, visit, concept_id, principal)
    # An answer that names nothing in the packs is kept in its own few words.
    for target in sorted(episode.clinical.related(story.question_id, "managed_with")):
        kind, _, words = target.partition(":")
        if kind == "test" and _NO_TEST.search(words):
            kind = "measure"
        if kind == "test":
            # The plan's name for the same test brings its result with it.
            usual = (e for line in episode.plan.tests for e in line.options)
            test = next((e for e in usual if is_same_test(episode.name(e), words)), words)
            order_test(episode, visit, test, principal)
        elif kind in ("action", "measure"):
            episode.advise(visit, episode.say(f"chosen_{kind}", words=words), principal)
