"""The context_summarization task: each visit's diagnosis and the few findings that show it."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from synthosp.benchmark.tasks import reference_summary
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import MalformedError, Score, Truth, is_over, text_field
from synthosp.benchmark.tasks.summary_evidence import DECISIVE, Evidence, evidence_of, is_repeat
from synthosp.benchmark.tasks.task_context import Conclusion, Labelled, TaskContext, named_in
from synthosp.benchmark.tasks.views import View, view_without_conclusions
from synthosp.schema.chart import Chart
from synthosp.support.grouping import grouped
from synthosp.support.ids import seeded

TASK, REWARD_VERSION, METRIC = "context_summarization", 3, "clinical_f1"
FIGURES = ("recall", "precision")
WHOLE, VISIT, SPECIALTY = "unconditioned", "current_visit", "specialty_conditioned"
WORDS_A_VISIT, OPENING_WORDS = 20, 5
# A visit's findings earn in full at this share of the worth of its best three, or at so many points.
BEST_FINDINGS, SHARE_NEEDED, MOST_POINTS = 3, 0.75, 3.0
# A patient needs this many specialties to get one more that is absent, so a fifth at most are.
FEWEST_INVOLVED = 4
MOST_REFERENCE_WORDS, MOST_EXCLUDED = 20_000, 15
_COMMONNESS = {"common": 9, "uncommon": 3, "rare": 1}


def view(chart: Chart, encounter_id: int | None) -> View:
    return view_without_conclusions(chart, until=encounter_id)


def _department(conclusion: Conclusion) -> str:
    """Spelled as a specialty is."""
    return "_".join(conclusion.visit.department.replace(" and ", " ").replace("/", " ").split())


class _Labeller:
    """The labels of one chart. Only a diagnosis that the view supports and does not name is asked."""

    def __init__(self, context: TaskContext) -> None:
        self._context, self._reached = context, context.conclusions
        self.open = [each for each in self._reached if context.is_open(each, context.view)]
        self._keys = {
            each.visit.encounter_id: sorted(
                {
                    fact.finding_id or ""
                    for fact in context.key_facts
                    if fact.encounter_id == each.visit.encounter_id
                }
            )
            for each in self._reached
        }
        self._evidence = {
            visit: evidence_of(context.view, visit, each.concept_id, keys, context.ontology)
            for each, (visit, keys) in zip(self._reached, self._keys.items(), strict=True)
        }

    def best(self, conclusion: Conclusion, words: int = WORDS_A_VISIT) -> list[Evidence]:
        """The findings of the oracle's sentence, which has at most so many words."""
        chosen = list[Evidence]()
        for each in self._evidence[conclusion.visit.encounter_id]:
            if is_repeat(each, chosen, self._context.ontology):
                continue
            if len(chosen) == BEST_FINDINGS or is_over(
                _sentence(conclusion, [*chosen, each]), words
            ):
                break
            chosen.append(each)
        return chosen

    def neutral(
        self, wanted: list[Conclusion], variant: str, specialty: str | None
    ) -> list[Conclusion]:
        """The other visits that a careful reader might take to be asked about."""
        return [
            each
            for each in self._reached
            if each not in wanted and variant != VISIT
            if not specialty
            or specialty in (*each.specialties, _department(each))
            or each not in self._context.supported
        ]

    def truth(
        self, wanted: list[Conclusion], variant: str, specialty: str | None, budget: int
    ) -> Truth:
        """What the strict reward reads."""
        neutral = self.neutral(wanted, variant, specialty)
        earlier = self._reached[: self._reached.index(wanted[0])] if variant == VISIT else []
        best = [self.best(each, budget // len(wanted)) for each in wanted]
        return {
            "problems": [
                {
                    "encounter_id": each.visit.encounter_id,
                    "diagnosis_id": each.concept_id,
                    "display_name": each.name,
                    "key_ids": self._keys[each.visit.encounter_id],
                    "findings": [finding.name for finding in own],
                    "points": min(MOST_POINTS, SHARE_NEEDED * sum(e.worth for e in own)),
                }
                for each, own in zip(wanted, best, strict=True)
            ],
            "reference_summary": " ".join(map(_sentence, wanted, best)),
            "key_encounters": [each.visit.encounter_id for each in wanted],
            "neutral_encounters": [each.visit.encounter_id for each in neutral],
            "neutral_diagnoses": [each.concept_id for each in (*neutral, *earlier)],
        }

    def instance(
        self, variant: str, wanted: list[Conclusion], specialty: str | None = None
    ) -> Labelled:
        context, visit = self._context, wanted[0].visit if variant == VISIT else None
        # Neutral visits have their words too, since a reader cannot tell which they are.
        visits = len(wanted) + sum(
            not specialty or specialty in each.specialties
            for each in self.neutral(wanted, variant, specialty)
        )
        inputs: dict[str, Any] = {
            "clinical_question": context.wording.render(
                "summary_question", visit=visit, specialty=specialty
            ),
            "word_budget": WORDS_A_VISIT * visits + OPENING_WORDS,
        }
        truth = self.truth(wanted, variant, specialty, inputs["word_budget"]) | inputs
        best = [e for each in wanted for e in self.best(each, inputs["word_budget"] // len(wanted))]
        distinct = {each.name: each for each in best}.values()
        truth |= {"variant": variant, "must_include_findings": [each.entry for each in distinct]}
        if specialty:
            tiers = self._tiers(
                list(distinct), [*truth["key_encounters"], *truth["neutral_encounters"]]
            )
            truth |= {"specialty": specialty, "involvement": "involved", "tiers": tiers}
        shown = {each.entry["concept_id"] for each in best}
        findings = (
            fact
            for fact in context.view.facts
            if fact.encounter_id in truth["key_encounters"] and fact.origin == "source"
            if fact.is_affirmed and fact.finding_id in shown
        )
        return context.labelled(
            task=TASK,
            truth=truth,
            facts=[*(each.fact for each in wanted), *findings],
            about=wanted,
            variant=variant,
            anchor=specialty or (visit and visit.encounter_id),
            encounter_id=visit.encounter_id if visit else None,
            specialty=specialty,
            inputs=inputs,
        )

    def _tiers(self, best: list[Evidence], visits: list[int]) -> dict[str, list[dict[str, str]]]:
        """The paper's shape, for the reference mode."""
        own = [each for visit in visits for each in self._evidence[visit]]
        others = (
            each.name
            for visit, evidence in self._evidence.items()
            for each in evidence
            if each.entry["concept_id"] in self._keys[visit]
            if not is_repeat(each, own, self._context.ontology)
        )
        primary = [
            {
                "display_name": e.name,
                "importance": "critical" if e.worth == DECISIVE else "optional",
            }
            for e in best
        ]
        excluded = [{"display_name": name} for name in list(dict.fromkeys(others))[:MOST_EXCLUDED]]
        return {"primary": primary, "relevant": [], "neutral": [], "excluded_sample": excluded}


def _sentence(conclusion: Conclusion, findings: list[Evidence]) -> str:
    listed = "; ".join(each.name for each in findings)
    return f"{conclusion.name}: {listed}." if listed else f"{conclusion.name}."


def instances(context: TaskContext) -> Iterator[Labelled]:
    labeller = _Labeller(context)
    asked = [each for each in labeller.open if labeller.best(each)]
    if asked:
        yield labeller.instance(WHOLE, asked)
    later = [each for each in asked if each is not context.conclusions[0]]
    for index in sorted({0, len(later) // 2, len(later) - 1}) if later else ():
        yield labeller.instance(VISIT, [later[index]])
    involved = grouped((each for each in asked if each.specialties), lambda c: c.specialties[0])
    made = [labeller.instance(SPECIALTY, own, name) for name, own in involved.items()]
    yield from made
    if len(made) >= FEWEST_INVOLVED:
        yield from _absent(context, made)


def relabelled(truth: Truth, context: TaskContext) -> Truth:
    """A label from before summaries gave diagnoses, with today's keys. Its word budget stays."""
    labeller, visits = _Labeller(context), truth["key_encounters"]
    named = [each for each in context.conclusions if each.visit.encounter_id in visits]
    wanted = [each for each in named if each in labeller.open] or named
    return truth | labeller.truth(
        wanted, truth["variant"], truth.get("specialty"), truth["word_budget"]
    )


def _absent(context: TaskContext, involved: list[Labelled]) -> Iterator[Labelled]:
    """A specialty as likely for this age and sex as the others, with a sibling's word budget."""
    diagnoses, patient = context.ontology.diagnoses, context.chart.patient
    known = [
        *named_in(context.view, context.ontology),
        *(c.concept_id for c in context.conclusions),
    ]
    touched = {name for each in known for name in diagnoses[each].specialties or ()}
    touched |= {_department(each) for each in context.conclusions}
    age = (context.conclusions[-1].visit.start.date() - patient.birth_date).days / 365.25
    fitting = [
        entry
        for entry in diagnoses.values()
        if entry.specialties
        and entry.specialties[0] not in touched
        and entry.sex in (None, patient.sex)
        if (ages := entry.typical_age or entry.age or (0, 120))[0] <= age <= ages[1]
    ]
    if not fitting:
        return
    chance = seeded("absent", patient.patient_id)
    [drawn] = chance.choices(fitting, [_COMMONNESS[each.rarity] for each in fitting])
    specialty = (drawn.specialties or ("",))[0]
    question = context.wording.render("summary_question", visit=None, specialty=specialty)
    budget = json.loads(chance.choice(involved)[0].inputs)["word_budget"]
    truth = {
        "variant": SPECIALTY,
        "specialty": specialty,
        "involvement": "absent",
        "clinical_question": question,
        "word_budget": budget,
        "reference_summary": context.wording.render("summary_abstention"),
    }
    yield context.labelled(
        task=TASK,
        truth=truth,
        facts=(each.fact for each in context.conclusions),
        about=(),
        variant=SPECIALTY,
        anchor=specialty,
        specialty=specialty,
        inputs={"clinical_question": question, "word_budget": budget},
    )


def oracle(truth: Truth) -> dict[str, Any]:
    is_absent = truth.get("involvement") == "absent"
    return {"summary": truth["reference_summary"]} | ({"abstain": True} if is_absent else {})


def score(
    truth: Truth,
    prediction: dict[str, Any],
    rules: Rules,
    shown: Callable[[], View],
    *,
    strict: bool,
) -> Score:
    """Abstaining is right or wrong as a whole, so it cannot be hedged."""
    if not strict:
        summary = text_field(prediction, "summary", MOST_REFERENCE_WORDS)
        return reference_summary.score(truth, summary, rules.reference)
    summary = text_field(prediction, "summary", truth["word_budget"]).strip()
    if not isinstance(prediction.get("abstain"), bool | None):
        raise MalformedError("`abstain` is neither true nor false")
    abstains = bool(
        prediction.get("abstain") or rules.cues.compile("@abstention").fullmatch(summary)
    )
    if not abstains and not summary:
        raise MalformedError("the submission has no `summary`, and does not abstain")
    wanted: list[dict[str, Any]] = truth.get("problems", [])
    if abstains or not wanted:
        is_right = abstains and not wanted
        missed = [each["display_name"] for each in wanted] or ["abstention"] * (not is_right)
        return Score(reward=float(is_right), metrics={"abstained": abstains, "missed": missed})
    # It needs spaCy, which a release does not import until now.
    from synthosp.benchmark.tasks import summary_reward

    return summary_reward.score(truth, summary, rules, shown())
