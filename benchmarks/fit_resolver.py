"""Fit the resolver's weights to model-labelled questions, and print precision against coverage.

    python benchmarks/fit_resolver.py SOURCE... [--write]

The model is a conditional logit: each candidate diagnosis, and abstention, gets a linear score.
resolver_labels.tsv names each question by id. The packs were improved from the errors on its
`tuned_on` part, which therefore flatters them and counts for little. The curve is cross-validated
on the `held_back` part, and scores the final code that extraction gives each question.
"""

import argparse
import csv
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
from scipy import optimize, sparse
from sklearn.feature_extraction import DictVectorizer

from synthosp.diagnose.extraction import Extractor, Knowledge
from synthosp.diagnose.features import Describer, Features
from synthosp.ingest.sources import read_questions, source_files
from synthosp.schema.provenance import Question
from synthosp.support.shards import Pool, map_shards
from synthosp.support.workspace import Workspace, bundled
from synthosp.terminology.ontology import load_ontology

LABELS = Path(__file__).with_name("resolver_labels.tsv")
PENALTY = 0.5
TUNED_ON_COUNTS = 0.4
FOLDS = 4
SETTINGS = (0.5, 0.6, 0.7, 0.75, 0.8, 0.9)
HEADER = (
    "# The weight of each figure in diagnose/features.py. Written by benchmarks/fit_resolver.py.\n"
)


@dataclass
class Example:
    question: Question
    # The codes that count as right. There are none if the question has no diagnosis.
    label: list[str]
    # Abstention, then each candidate. Both are empty if the question is set aside as no case.
    options: list[Features] = field(default_factory=list)
    is_right: list[bool] = field(default_factory=list)


class ExampleMaker:
    def __init__(self, knowledge: Knowledge, labels: dict[str, list[str]]) -> None:
        self.diagnoses, self.labels = knowledge.ontology.diagnoses, labels
        self.extractor = Extractor(knowledge, 1.0, [])

    def __call__(self, question: Question) -> Example:
        label = self.labels[question.question_id]
        segments, evidence = self.extractor.examine(question)
        if self.extractor.chooser.why_no_case(question, segments, evidence):
            return Example(question=question, label=label)
        index = self.extractor.resolver.index
        candidates, describer = index.candidates(evidence), Describer(index, evidence)
        categories = {code[:3] for code in label}
        is_right = [
            self.diagnoses[index.refined(each.concept_id, evidence)].icd10cm[:3] in categories
            for each in candidates
        ]
        return Example(
            question=question,
            label=label,
            options=[describer.abstention(), *(dict(describer.describe(c)) for c in candidates)],
            is_right=[not any(is_right), *is_right],
        )


def fit(tuned_on: list[Example], held_back: list[Example]) -> dict[str, float]:
    tuned_on, held_back = ([e for e in part if e.options] for part in (tuned_on, held_back))
    examples = tuned_on + held_back
    counts = np.array([TUNED_ON_COUNTS] * len(tuned_on) + [1.0] * len(held_back))
    vectorizer = DictVectorizer()
    features = vectorizer.fit_transform(row for each in examples for row in each.options)
    right = np.concatenate([each.is_right for each in examples])
    group = np.repeat(np.arange(len(examples)), [len(each.options) for each in examples])
    members = sparse.csr_matrix((np.ones(len(group)), (group, np.arange(len(group)))))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(np.clip(features @ weights, -200, 200))
        total, total_right = members @ odds, members @ (odds * right)
        slope = features.T @ (
            counts[group] * odds * (1 / total[group] - right / total_right[group])
        )
        value = counts @ np.log(total / total_right) + PENALTY * weights @ weights
        return value, slope + 2 * PENALTY * weights

    start = np.zeros(features.shape[1])
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"ftol": 1e-7}).x
    return {
        name: round(float(w), 2) for name, w in zip(vectorizer.feature_names_, best, strict=True)
    }


@dataclass
class Outcome:
    basis: str
    is_right: bool
    has_label: bool


def outcomes_of(
    extractor: Extractor, question: Question, codes: list[str]
) -> Iterator[tuple[float, Outcome]]:
    """What the whole extraction makes of the question at each setting that gives it a diagnosis."""
    chooser, case = extractor.chooser, None
    for setting in SETTINGS:
        chooser.min_confidence = setting
        # A stricter setting changes only a label that no longer reaches it.
        if not case or (case.basis and (case.confidence or 1) < chooser.needed(case.basis)):
            case = extractor(question).case
        if case.icd10cm and case.basis:
            is_right = case.icd10cm[:3] in {code[:3] for code in codes}
            yield setting, Outcome(basis=case.basis, is_right=is_right, has_label=bool(codes))


def precision(outcomes: list[Outcome]) -> str:
    right = sum(each.is_right for each in outcomes)
    return f"{right / max(len(outcomes), 1):.3f} of {len(outcomes)}"


def print_curve(knowledge: Knowledge, tuned_on: list[Example], held_back: list[Example]) -> None:
    outcomes: dict[float, list[Outcome]] = {each: [] for each in SETTINGS}
    for fold in range(FOLDS):
        weights = fit(tuned_on, [each for at, each in enumerate(held_back) if at % FOLDS != fold])
        extractor = Extractor(replace(knowledge, weights=weights), SETTINGS[0], [])
        for example in held_back[fold::FOLDS]:
            for setting, outcome in outcomes_of(extractor, example.question, example.label):
                outcomes[setting].append(outcome)
    total = sum(bool(each.label) for each in held_back)
    for setting, kept in outcomes.items():
        coverage = sum(each.has_label for each in kept) / total
        print(f"min_confidence {setting}: coverage {coverage:.3f}, precision {precision(kept)}")
        print(f"  without inferred: {precision([e for e in kept if e.basis != 'inferred'])}")
        for basis in sorted({each.basis for each in kept}):
            print(f"  {basis}: {precision([each for each in kept if each.basis == basis])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sources", type=Path, nargs="+")
    parser.add_argument("--write", action="store_true", help="replace the bundled weights")
    arguments = parser.parse_args()
    with LABELS.open(encoding="utf-8") as file:
        rows = csv.DictReader((line for line in file if line[0] != "#"), delimiter="\t")
        labels = {row["question_id"]: row for row in rows}
    _, questions = read_questions(source_files(arguments.sources))
    questions = [each for each in questions if each.question_id in labels]
    workspace = Workspace(Path.cwd())
    knowledge = Knowledge.load(workspace, load_ontology(workspace)[0])
    codes = {key: row["icd10cm"].split() for key, row in labels.items()}
    parts: dict[str, list[Example]] = {"tuned_on": [], "held_back": []}
    maker = partial(ExampleMaker, knowledge, codes)
    for example in map_shards(maker, questions, label="examples", pool=Pool(workers=2)):
        parts[labels[example.question.question_id]["part"]].append(example)
    if arguments.write:
        weights = fit(parts["tuned_on"], parts["held_back"])
        lines = "".join(f"{name}: {weight}\n" for name, weight in weights.items())
        (bundled("ontologies") / "cues" / "resolver.yaml").write_text(HEADER + lines)
    print_curve(knowledge, parts["tuned_on"], parts["held_back"])


if __name__ == "__main__":
    main()
