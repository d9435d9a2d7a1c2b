"""Group compatible cases into patients, related ones first. No case is used twice."""

import bisect
import heapq
import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations

from synthosp.nlp.amounts import YEAR
from synthosp.patients.affinity import Affinities
from synthosp.patients.constraints import conflict
from synthosp.patients.continuity import Continuity, Founded
from synthosp.patients.dated_case import DatedCase
from synthosp.schema.provenance import (
    ADVERSE_EFFECT_OF,
    COMPLICATION_OF,
    EARLIER_ILLNESS_OF,
    RISK_FACTOR_FOR,
    is_sampled,
)
from synthosp.schema.settings import Settings
from synthosp.support.ids import integer_id, seeded

# How many cases of the nearest ages a patient is chosen from. It keeps the work linear.
NEIGHBOURS = 160
# Patients without an inferred label are made in this much excess of what the test splits need.
RESERVE = 1.1
USUAL_VISITS = 3.8
FEWEST_RESERVED_VISITS = 3
FEWEST_TO_LEND = 6
_SAMPLED_AS = {
    RISK_FACTOR_FOR: "sampled as a risk factor for the founding case, or from its history",
    COMPLICATION_OF: "sampled as a complication of the founding case",
    ADVERSE_EFFECT_OF: "sampled as an adverse effect of the founding case's drug",
    EARLIER_ILLNESS_OF: "sampled as an unrelated earlier illness",
}


@dataclass
class Group:
    """One patient's cases. The first is the founding one."""

    stories: list[DatedCase]
    reasons: list[str] = field(default_factory=list)
    is_reserved: bool = False
    # Set for a patient of an earlier release or of a cohort, who takes no new case.
    patient_id: int | None = None

    def __post_init__(self) -> None:
        self.reasons = self.reasons or [f"{self.stories[0].question_id}: founding case"]

    def add(self, story: DatedCase, affinities: Affinities) -> None:
        closest = sorted(self.stories, key=lambda each: -affinities.score(story, each))
        reasons = filter(None, (affinities.reason(story, each) for each in closest))
        reason = next(reasons, "compatible in sex, age and history")
        self.stories.append(story)
        self.reasons.append(f"{story.question_id}: {reason}")


class _Clusterer:
    def __init__(
        self, stories: list[DatedCase], settings: Settings, splits: Mapping[str, str]
    ) -> None:
        self._settings, self._splits = settings, splits
        self.groups: list[Group] = []
        self._free = {
            sex: sorted((s for s in stories if s.sex == sex), key=_position) for sex in ("F", "M")
        }
        self._affinities = Affinities()
        self._placed: set[str] = set()
        # A patient with cases of two vignette groups ties both groups to one split. Such ties
        # can chain through most patients, so they are allowed only for cases that are left over.
        self.may_tie_groups = False

    def is_free(self, story: DatedCase) -> bool:
        return story.question_id not in self._placed

    def _take(self, story: DatedCase) -> None:
        free = self._free[story.sex]
        del free[bisect.bisect_left(free, _position(story), key=_position)]
        self._placed.add(story.question_id)

    def _within_limits(self, stories: list[DatedCase]) -> bool:
        settings, clinical = self._settings, stories[0].clinical
        days = [story.day for story in stories]
        diagnoses = [story.diagnosis for story in stories]
        return self._may_share_split(stories) and (
            len(stories) <= settings.max_visits
            and self._respects_vignette_groups(stories)
            and max(days) - min(days) <= settings.max_span_years * YEAR
            and len({each for story in stories for each in story.rare})
            <= max(settings.max_rare_diseases, len(stories[0].rare))
            and sum(map(clinical.is_cancer, diagnoses)) <= settings.max_cancers
        )

    def _respects_vignette_groups(self, stories: list[DatedCase]) -> bool:
        members = [each for each in stories if each.vignette_group]
        if len({each.vignette_group for each in members}) < len(members):
            return False
        unbound = sum(each.question_id not in self._splits for each in members)
        # A group's other patients could not follow this one to the split that the ledger names.
        if unbound and any(each.question_id in self._splits for each in stories):
            return False
        return unbound <= 1 or self.may_tie_groups

    def _may_share_split(self, stories: list[DatedCase]) -> bool:
        bound = (
            {self._splits.get(each.question_id) for each in stories} - {None}
            if self._splits
            else set()
        )
        if not bound or not self._settings.inferred_in_train_only:
            return len(bound) <= 1
        is_unsure = any(e.is_inferred and e.question_id not in self._splits for e in stories)
        return bound == {"train"} or (len(bound) == 1 and not is_unsure)

    def keep(
        self, patient: Founded, stories: Mapping[str, DatedCase], before: Mapping[str, str | None]
    ) -> None:
        """Check an earlier patient again. Of two cases that now conflict, the corrected one goes."""
        reasons = {each.partition(":")[0]: each for each in patient.join_reasons}
        own = [stories[key] for key in reasons if key in stories]
        is_whole = not any(conflict(b, a) for a, b in combinations(own, 2))
        members = own if own and is_whole and self._within_limits(own) else []
        for story in (
            sorted(own, key=lambda s: s.diagnosis != before.get(s.question_id))
            if not members
            else ()
        ):
            members += [story] * (not members or self._fits(story, members))
        if kept := [each for each in own if each in members]:
            self.groups.append(
                Group(kept, [reasons[e.question_id] for e in kept], patient_id=patient.patient_id)
            )
            for story in kept:
                self._take(story)

    def join_sampled(self, stories: list[DatedCase]) -> None:
        """Each case of a cohort founds a patient, whom the cases that were sampled for it join."""
        groups: dict[str, Group] = {}
        joining = []
        for story in stories:
            related = story.clinical.related
            links = [(key, why) for why in _SAMPLED_AS for key in related(story.question_id, why)]
            if links:
                joining.append((story, *links[0]))
                continue
            patient_id = integer_id("patient", self._settings.seed, story.question_id)
            groups[story.question_id] = Group([story], patient_id=patient_id)
        for story, founder, relation in joining:
            if (group := groups.get(founder)) and self._fits(story, group.stories):
                group.stories.append(story)
                group.reasons.append(f"{story.question_id}: {_SAMPLED_AS[relation]}")
        self.groups += groups.values()

    def _fits(self, story: DatedCase, members: list[DatedCase]) -> bool:
        return self._within_limits([*members, story]) and not any(
            conflict(story, m) for m in members
        )

    def _neighbours(
        self, founder: DatedCase, allowed: Callable[[DatedCase], bool]
    ) -> list[DatedCase]:
        free, reach = self._free[founder.sex], self._settings.max_span_years * YEAR
        first, last = (
            bisect.bisect_left(free, (founder.day + side * reach, ""), key=_position)
            for side in (-1, 1)
        )
        # In a large input the nearest ages are all too close, so the whole span is sampled.
        step = max(1, (last - first) // NEIGHBOURS)
        return [each for each in free[first:last:step] if each is not founder and allowed(each)]

    def found(
        self, founder: DatedCase, allowed: Callable[[DatedCase], bool], fewest: int
    ) -> Group | None:
        size = seeded(self._settings.seed, "size", founder.question_id).choice((3, 4, 4, 5, 5, 6))
        group, newest = Group([founder]), founder
        scores = dict.fromkeys(self._neighbours(founder, allowed), 0.0)
        while len(group.stories) < size:
            scores = {
                each: score + self._affinities.score(each, newest)
                for each, score in scores.items()
                if each is not newest
            }
            # The constraints cost most, so only the best are tried. What fails now always will.
            for newest in sorted(scores, key=scores.__getitem__, reverse=True):
                if self._fits(newest, group.stories):
                    group.add(newest, self._affinities)
                    break
                del scores[newest]
            if not scores:
                break
        if len(group.stories) < fewest:
            return None
        for story in group.stories:
            self._take(story)
        self.groups.append(group)
        return group

    def adopt(self, story: DatedCase) -> None:
        """Add a case that is left over to the patient that it suits best."""
        open_to = [
            group
            for group in self._near(story)
            if not (group.is_reserved and story.is_inferred) and self._fits(story, group.stories)
        ]
        if open_to:
            score = partial(self._affinities.score, story)
            max(open_to, key=lambda g: sum(map(score, g.stories))).add(story, self._affinities)
            self._take(story)

    def borrow(self, story: DatedCase) -> None:
        """Found a patient on a case that is left over, with the last to join a large patient."""
        large = (g for g in self._near(story) if len(g.stories) >= FEWEST_TO_LEND)
        if lender := next((g for g in large if self._fits(g.stories[-1], [story])), None):
            self.groups.append(Group([story]))
            self.groups[-1].add(lender.stories.pop(), self._affinities)
            lender.reasons.pop()
            self._take(story)

    def _near(self, story: DatedCase) -> list[Group]:
        near = [g for g in self.groups if not g.patient_id and g.stories[0].sex == story.sex]
        return heapq.nsmallest(NEIGHBOURS, near, key=lambda g: abs(g.stories[0].day - story.day))


def _position(story: DatedCase) -> tuple[float, str]:
    return story.day, story.question_id


def _difficulty(story: DatedCase) -> int:
    """Cases that bar many others choose first, while the choice is wide."""
    clinical = story.clinical
    rules = [clinical.about(node)["rule"] for node, _ in story.traits.values()]
    must_end = story.dies or bool(story.grave) or "last" in rules
    must_begin = "first" in rules or story.lookback > 2 * YEAR
    return 2 * (must_end + must_begin) + bool(story.rare)


def is_among(specialty: str, specialties: Iterable[str]) -> bool:
    return _specialty_key(specialty) in map(_specialty_key, specialties)


def _specialty_key(name: str) -> str:
    return name.casefold().replace(" ", "_").replace("-", "_")


def cluster(stories: list[DatedCase], settings: Settings, before: Continuity) -> list[Group]:
    """No patient has both a question's case and a sampled one."""
    sampled = _Clusterer([], settings, {})
    sampled.join_sampled([each for each in stories if is_sampled(each.question_id)])
    asked = [each for each in stories if not is_sampled(each.question_id)]
    return _cluster_questions(asked, settings, before) + sampled.groups


def _cluster_questions(
    stories: list[DatedCase], settings: Settings, before: Continuity
) -> list[Group]:
    if settings.inferred_in_train_only:
        # A new case that the ledger binds to a test split needs a sure label to enter it.
        stories = [
            each
            for each in stories
            if not each.is_inferred
            or each.question_id in before.diagnoses
            or before.splits.get(each.question_id, "train") == "train"
        ]
    clusterer, specialty = _Clusterer(stories, settings, before.splits), settings.specialty
    by_id = {each.question_id: each for each in stories}
    for patient in before.patients:
        clusterer.keep(patient, by_id, before.diagnoses)
    kept = len(clusterer.groups)
    founders = [
        story
        for story in filter(clusterer.is_free, stories)
        if (
            not specialty
            or is_among(specialty, story.clinical.about(story.diagnosis)["specialties"])
        )
        and (story.question_id, story.diagnosis) not in before.unplaced
    ]
    founders.sort(
        key=lambda s: (-_difficulty(s), seeded(settings.seed, "order", s.question_id).random())
    )
    # In a specialty's build each of its cases founds a patient, and other cases fill the visits.
    own = set(founders) if specialty else set()

    if settings.inferred_in_train_only:
        wanted = _test_patients(len(founders) / (1 if specialty else USUAL_VISITS), settings)
        # In no order of difficulty, so that the test splits get the usual mix of cases.
        firm = sorted(
            (s for s in founders if not s.is_inferred),
            key=lambda s: seeded(settings.seed, "firm", s.question_id).random(),
        )
        for fewest in (FEWEST_RESERVED_VISITS, 2):
            for founder in filter(clusterer.is_free, firm):
                if len(clusterer.groups) - kept >= wanted:
                    break
                if group := clusterer.found(
                    founder, lambda s: not s.is_inferred and s not in own, fewest
                ):
                    group.is_reserved = True
    for founder in filter(clusterer.is_free, founders):
        clusterer.found(founder, lambda story: story not in own, FEWEST_RESERVED_VISITS)
    for story in filter(clusterer.is_free, founders):
        if specialty:
            clusterer.found(story, lambda _: True, 2)
        if clusterer.is_free(story):
            clusterer.adopt(story)
    clusterer.may_tie_groups = True
    for founder in filter(clusterer.is_free, founders):
        clusterer.found(
            founder,
            lambda _: True,
            1 if settings.keep_single_visits or settings.max_visits == 1 else 2,
        )
    for story in filter(clusterer.is_free, founders):
        clusterer.borrow(story)
    return clusterer.groups


def _test_patients(expected: float, settings: Settings) -> int:
    if settings.split_counts:
        return sum(settings.split_counts[:2])
    return math.ceil(RESERVE * expected * sum(settings.split_ratio[:2]) / sum(settings.split_ratio))
