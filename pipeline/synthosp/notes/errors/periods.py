"""Divide a chart into periods: runs of notes that are read together when errors are sought."""

from collections.abc import Sequence

from synthosp.schema.chart import Encounter

NOTES_A_PERIOD = 10


def periods_of(encounters: Sequence[Encounter]) -> list[list[Encounter]]:
    """A period never begins with a note that follows from another, so a hospital stay is whole.

    An encounter stays when its note is lost, so a chart has the same periods with errors and without.
    """
    periods: list[list[Encounter]] = []
    for index, each in enumerate(encounters):
        is_full = bool(periods) and len(periods[-1]) >= NOTES_A_PERIOD - 1
        is_enough_left = 2 * (len(encounters) - index) >= NOTES_A_PERIOD
        if not periods or (is_full and is_enough_left and not each.follows_encounter_id):
            periods.append([])
        periods[-1].append(each)
    return periods


def episode_of(encounter: Encounter) -> int:
    return encounter.follows_encounter_id or encounter.encounter_id
