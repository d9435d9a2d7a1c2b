"""Put a source visit's plan in the order in which a clinician writes it."""

import re
from dataclasses import replace

from synthosp.patients.care.episode import Episode
from synthosp.schema.record import ChartItem

_TREATMENT, _TESTS, _REFERRALS, _ADVICE, _LAST = range(5)
_RANKS = {
    "procedure": _TREATMENT - 0.5,
    "referral": _REFERRALS,
    "follow_up": _LAST,
    "disposition": _LAST,
}
_TIMED = re.compile(r"\b(?:again|before|after|until|when|every|now|today)\b")


def lay_out_plan(episode: Episode) -> None:
    """Treatment, tests, referrals, advice and the next visit, each kind together."""
    items, is_suspected = episode.record.items, episode.principal.assertion == "possible"

    def rank(item: ChartItem) -> float:
        if item.rule == "care_advice":
            # Orders for the ward come before the calls to other services.
            return _TESTS + 0.5 if episode.is_admitted else _ADVICE
        if item.kind == "order":
            # "Troponin again in 3 hours" reads well only at the end of a list.
            is_timed = bool(_TIMED.search(item.phrase))
            is_first = is_suspected and not episode.is_admitted
            return (_TREATMENT - 1 if is_first else _TESTS) + is_timed / 4
        return _RANKS.get(item.kind, _TREATMENT)

    places = [
        place
        for place, each in enumerate(items)
        if (each.encounter_id, each.section) == (episode.visit.encounter_id, "plan")
    ]
    for place, item in zip(places, sorted((items[e] for e in places), key=rank), strict=True):
        awaits_proof = is_suspected and item.rule == "care_operation" and not item.when
        # A procedure that the question chose may itself be the proof.
        awaits_proof &= item.concept_id not in episode.story.answer
        items[place] = replace(item, when=episode.say("if_confirmed")) if awaits_proof else item
