"""The context_summarization task: the findings that matter, for a patient, a visit or a specialty."""

import json
import math
from collections.abc import Callable, Iterator
from typing import Any

from synthosp.benchmark.tasks import reference_summary
from synthosp.benchmark.tasks.findings import FindingEntry, finding_entries
from synthosp.benchmark.tasks.rules import Rules
from synthosp.benchmark.tasks.scores import MalformedError, Score, Truth, harmonic_mean, text_field
from synthosp.benchmark.tasks.task_context import (
    STRONG,
    Conclusion,
    Labelled,
    TaskContext,
    clues_of,
    named_in,
)
from synthosp.benchmark.tasks.views import View, view_without_conclusions
from synthosp.schema.chart import Chart, Encounter, Fact
from synthosp.schema.packs import Finding
from synthosp.support.ids import seeded

TASK, REWARD_VERSION, METRIC = "context_summarization", 2, "clinical_f1"
FIGURES = ("recall", "precision")
WHOLE, VISIT, SPECIALTY = "unconditioned", "current_visit", "specialty_conditioned"
WORDS_A_FINDING, OPENING_WORDS = 6, 5
# A patient needs this many specialties to get one more that is absent, so a fifth at most are.
FEWEST_INVOLVED = 4
# What a true finding that is not a key one costs, beside 1 for a false or an off-target one.
PADDING_COST = 0.5
MOST_REFERENCE_WORDS = 20_000
_COMMONNESS = {"common": 9, "uncommon": 3, "rare": 1}


def view(chart: Chart, encounter_id: int | None) -> View:
    return view_without_conclusions(chart, until=encounter_id)


def instances(context: TaskContext) -> Iterator[Labelled]:
    reached = context.conclusions
    yield from _instance(context, WHOLE, reached, reached)
    later = reached[1:]
    for index in sorted({0, len(later) // 2, len(later) - 1}) if later else ():
        yield from _instance(context, VISIT, [later[index]], reached[: index + 2])
    # The specialty of a diagnosis that the view does not support cannot be told from the view.
    supported = context.supported
    involved = dict.fromkeys(each.specialties[0] for each in supported if each.specialties)
    made = [
        pair
        for name in involved
        for pair in _instance(
            context, SPECIALTY, [c for c in supported if name in c.specialties], reached, name
        )
    ]
    yield from made
    if len(made) >= FEWEST_INVOLVED:
        yield from _absent(context, made)


def _entries(
    context: TaskContext, visits: list[Conclusion]
) -> tuple[list[Fact], list[FindingEntry]]:
    own = {each.visit.encounter_id for each in visits}
    facts = [fact for fact in context.key_facts if fact.encounter_id in own]
    return facts, finding_entries(facts, context.view, context.ontology)


def _routine_findings(view: View, until: Encounter | None = None) -> set[str | None]:
    """What routine care truly shows. A summary that states it neither earns nor loses."""
    visits = {e.encounter_id for e in view.encounters if not until or e.start <= until.start}
    return {
        fact.finding_id
        for fact in view.facts
        if fact.origin == "generated" and fact.is_affirmed and fact.encounter_id in visits
    }


def _instance(
    context: TaskContext,
    variant: str,
    wanted: list[Conclusion],
    shown: list[Conclusion],
    specialty: str | None = None,
) -> Iterator[Labelled]:
    ontology, (facts, entries) = context.ontology, _entries(context, wanted)
    visit = wanted[0].visit if variant == VISIT else None
    seen = {each.visit.encounter_id for each in shown}
    length = sum(len(s.text.split()) for s in context.view.sections if s.encounter_id in seen)
    shortest = sum(len(each["display_name"].split()) for each in entries)
    # Half the chart at most, so that pasting never pays; in fives, so that it counts no findings.
    budget = min(WORDS_A_FINDING * len(entries) + OPENING_WORDS, length // 2)
    budget = 5 * math.ceil(max(budget, 1.5 * shortest) / 5)
    if not entries or budget >= length:
        return
    unwanted = [c for c in shown if c not in wanted and (not specialty or c in context.supported)]
    routine = _routine_findings(context.view, until=visit)
    others = [
        each
        for each in _entries(context, unwanted)[1]
        if each["concept_id"] not in routine
        if not any(ontology.are_kin(each["concept_id"], e["concept_id"]) for e in entries)
    ]
    question = context.wording.render("summary_question", visit=visit, specialty=specialty)
    truth: Truth = {
        "variant": variant,
        "clinical_question": question,
        "word_budget": budget,
        "reference_summary": " ".join(f"{each['display_name']}." for each in entries),
        "must_include_findings": entries,
        "off_target_findings": others,
        "key_encounters": [each.visit.encounter_id for each in wanted],
        "neutral_diagnoses": [each.concept_id for each in shown],
    }
    if specialty:
        truth |= {"specialty": specialty, "involvement": "involved"}
        truth["tiers"] = _tiers(context, wanted, entries, others)
        if unsure := [each for each in shown if each not in context.supported]:
            truth["neutral_findings"] = [e["concept_id"] for e in _entries(context, unsure)[1]]
    yield context.labelled(
        task=TASK,
        truth=truth,
        facts=facts,
        about=wanted,
        variant=variant,
        anchor=specialty or (visit and visit.encounter_id),
        encounter_id=visit.encounter_id if visit else None,
        specialty=specialty,
        inputs={"clinical_question": question, "word_budget": budget},
    )


def _tiers(
    context: TaskContext,
    wanted: list[Conclusion],
    entries: list[FindingEntry],
    others: list[FindingEntry],
) -> dict[str, list[dict[str, str]]]:
    """The paper's shape, for the reference mode."""
    ontology = context.ontology
    strong = {
        c for each in wanted for c, s in clues_of(each.concept_id, ontology).items() if s == STRONG
    }
    primary = [
        {
            "display_name": each["display_name"],
            "importance": "optional"
            if strong.isdisjoint(ontology.lineage(each["concept_id"]))
            else "critical",
        }
        for each in entries
    ]
    excluded = [{"display_name": each["display_name"]} for each in others[:15]]
    return {"primary": primary, "relevant": [], "neutral": [], "excluded_sample": excluded}


def _absent(context: TaskContext, involved: list[Labelled]) -> Iterator[Labelled]:
    """A specialty as likely for this age and sex as the others, with a sibling's word budget."""
    diagnoses, patient = context.ontology.diagnoses, context.chart.patient
    known = [
        *named_in(context.view, context.ontology),
        *(c.concept_id for c in context.conclusions),
    ]
    touched = {name for each in known for name in diagnoses[each].specialties or ()}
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
    """F1 of the findings stated. Abstaining is right or wrong as a whole, so it cannot be hedged."""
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
    wanted: list[FindingEntry] = truth.get("must_include_findings", [])
    if abstains or not wanted:
        is_right = abstains and not wanted
        missed = [each["display_name"] for each in wanted] or ["abstention"] * (not is_right)
        return Score(reward=float(is_right), metrics={"abstained": abstains, "missed": missed})
    return _finding_f1(truth, summary, rules, shown())


def _finding_f1(truth: Truth, summary: str, rules: Rules, chart: View) -> Score:
    # It needs spaCy, which a release does not import until now.
    from synthosp.benchmark.tasks.summary_reading import SummaryReading

    wanted, others = truth["must_include_findings"], truth["off_target_findings"]
    reading = SummaryReading(summary, rules, wanted)
    places = [reading.spans(each) for each in wanted]
    taken = [span for spans in places for span in spans]

    def also_stated(entries: list[FindingEntry]) -> list[str]:
        """Words that state a wanted finding, or another already counted, cost nothing more."""
        names = []
        for entry in entries:
            spans = reading.spans(entry)
            if any(all(end <= a or b <= start for a, b in taken) for start, end in spans):
                names.append(entry["display_name"])
                taken.extend(spans)
        return names

    off_target = also_stated(others)
    neutral = _routine_findings(chart).union(truth.get("neutral_findings", ()))
    padding = also_stated(_lesser_findings(chart, [*wanted, *others], neutral, rules))
    invented = reading.unfounded(chart, truth["neutral_diagnoses"], taken)
    stated = sum(map(bool, places))
    costs = len(off_target) + len(invented) + PADDING_COST * len(padding)
    recall, precision = stated / len(wanted), stated / (stated + costs) if stated else 0.0
    metrics = {
        "recall": recall,
        "precision": precision,
        "omission_rate": 1 - recall,
        "hallucination_rate": len(invented) / max(1, stated + len(off_target + padding + invented)),
        "abstained": False,
        "missed": [e["display_name"] for e, spans in zip(wanted, places, strict=True) if not spans],
        "wrong": invented,
        "off_target": off_target,
        "padding": padding,
    }
    return Score(reward=harmonic_mean(recall, precision), metrics=metrics)


def _lesser_findings(
    chart: View, keys: list[FindingEntry], neutral: set[str | None], rules: Rules
) -> list[FindingEntry]:
    """Abnormal and true, but not key. History, drugs, tests' names and denials are free to give."""
    ontology = rules.ontology
    # Words for a neutral "facial pain" also state a lesser "pain".
    free = {e for each in neutral if each in ontology.entries for e in ontology.lineage(each or "")}
    facts = [
        fact
        for fact in chart.facts
        if fact.is_affirmed
        and fact.finding_id not in free
        and isinstance(entry := ontology.entries.get(fact.finding_id or ""), Finding)
        if entry.type not in ("history", "social")
        if not any(ontology.are_kin(fact.finding_id or "", each["concept_id"]) for each in keys)
    ]
    return finding_entries(facts, chart, ontology)
