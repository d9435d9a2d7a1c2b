"""Fit the resolver's weights to model-labelled questions, and print precision against coverage.

    python benchmarks/fit_resolver.py SOURCE... [--write]

The model is a conditional logit: each candidate diagnosis, and abstention, gets a linear score.
resolver_labels.tsv names each question by id. The packs were improved from the errors on its
`tuned_on` part, which therefore flatters them and counts for little. The curve is cross-validated
on the `held_back` part.
"""

import argparse
import csv
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from scipy import optimize, sparse
from sklearn.feature_extraction import DictVectorizer

from synthosp.diagnose.extraction import Extractor, Knowledge
from synthosp.diagnose.features import Describer, Features
from synthosp.ingest.sources import read_questions, source_files
from synthosp.schema.provenance import Question
from synthosp.support.shards import map_shards
from synthosp.support.workspace import Workspace, bundled
from synthosp.terminology.ontology import load_ontology

LABELS = Path(__file__).with_name("resolver_labels.tsv")
PENALTY = 0.5
TUNED_ON_COUNTS = 0.25
FOLDS = 4
HEADER = (
    "# The weight of each figure in cases/features.py. Written by benchmarks/fit_resolver.py.\n"
)


@dataclass
class Example:
    # Abstention comes first.
    options: list[Features]
    codes: list[str]


Labelled = list[tuple[Example, list[str]]]


class ExampleMaker:
    def __init__(self, knowledge: Knowledge) -> None:
        self.diagnoses = knowledge.ontology.diagnoses
        self.extractor = Extractor(knowledge, 1.0, [])

    def __call__(self, question: Question) -> Example | None:
        segments, evidence = self.extractor.examine(question)
        if self.extractor.why_no_case(question, segments, evidence):
            return None
        index = self.extractor.resolver.index
        candidates, describer = index.candidates(evidence), Describer(index, evidence)
        return Example(
            [describer.abstention(), *(dict(describer.describe(each)) for each in candidates)],
            [
                "",
                *(
                    self.diagnoses[index.refined(c.concept_id, evidence)].icd10cm
                    for c in candidates
                ),
            ],
        )


def right_options(example: Example, codes: list[str]) -> list[bool]:
    categories = {code[:3] for code in codes}
    right = [code[:3] in categories for code in example.codes]
    right[0] = not any(right)
    return right


def fit(tuned_on: Labelled, held_back: Labelled) -> dict[str, float]:
    examples = tuned_on + held_back
    counts = np.array([TUNED_ON_COUNTS] * len(tuned_on) + [1.0] * len(held_back))
    vectorizer = DictVectorizer()
    features = vectorizer.fit_transform(row for each, _ in examples for row in each.options)
    right = np.concatenate([right_options(each, codes) for each, codes in examples])
    group = np.repeat(np.arange(len(examples)), [len(each.options) for each, _ in examples])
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
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B").x
    return {
        name: round(float(w), 2) for name, w in zip(vectorizer.feature_names_, best, strict=True)
    }


def print_curve(tuned_on: Labelled, held_back: Labelled, total: int) -> None:
    outcomes = []
    for fold in range(FOLDS):
        weights = fit(tuned_on, [each for at, each in enumerate(held_back) if at % FOLDS != fold])
        for example, codes in held_back[fold::FOLDS]:
            scores = [sum(weights.get(k, 0) * v for k, v in row.items()) for row in example.options]
            odds = np.exp(np.array(scores) - max(scores))
            if len(scores) > 1:
                best = 1 + int(np.argmax(scores[1:]))
                is_right = right_options(example, codes)[best]
                outcomes.append((odds[best] / odds.sum(), is_right, bool(codes)))
    for threshold in (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9):
        kept = [each for each in outcomes if each[0] >= threshold]
        precision = sum(right for _, right, _ in kept) / len(kept)
        coverage = sum(has_label for _, _, has_label in kept) / total
        print(f"  probability {threshold}: precision {precision:.3f}, coverage {coverage:.3f}")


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
    made = map_shards(partial(ExampleMaker, knowledge), questions, label="examples", workers=2)
    parts: dict[str, Labelled] = {"tuned_on": [], "held_back": []}
    for question, example in zip(questions, made, strict=True):
        if example:
            label = labels[question.question_id]
            parts[label["part"]].append((example, label["icd10cm"].split()))
    total = sum(bool(row["icd10cm"]) for row in labels.values() if row["part"] == "held_back")
    print_curve(parts["tuned_on"], parts["held_back"], total)
    if arguments.write:
        weights = fit(parts["tuned_on"], parts["held_back"])
        lines = "".join(f"{name}: {weight}\n" for name, weight in weights.items())
        (bundled("ontologies") / "cues" / "resolver.yaml").write_text(HEADER + lines)


if __name__ == "__main__":
    main()
