"""Score negation on the NegEx test kit: python benchmarks/negation.py negex.tsv"""

import csv
import sys
from collections import Counter
from pathlib import Path

from synthosp.nlp.cues import load_cues
from synthosp.nlp.reader import MentionReader
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology


def main() -> None:
    reader = MentionReader(Ontology({}, {}), load_cues(Workspace(Path.cwd())))
    with Path(sys.argv[1]).open(encoding="utf-8") as file:
        _, *rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    outcomes: Counter[tuple[bool, bool]] = Counter()
    for _, condition, sentence, label, *_ in rows:
        condition, sentence = " ".join(condition.split()), " ".join(sentence.split())
        # The kit writes the condition in capitals. One that is not in its sentence counts as affirmed.
        start = sentence.find(condition.upper())
        start = start if start >= 0 else sentence.lower().find(condition.lower())
        is_negated = (
            start >= 0 and reader.assertion(sentence, start, start + len(condition)) == "absent"
        )
        outcomes[label == "Negated", is_negated] += 1
    right, wrong = outcomes[True, True], outcomes[True, False] + outcomes[False, True]
    print(f"{len(rows)} sentences, F1 {2 * right / (2 * right + wrong):.3f}")


if __name__ == "__main__":
    main()
