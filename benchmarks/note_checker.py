"""How many faithful notes the checker accepts, and how many faults in those it rejects.

python benchmarks/note_checker.py [NOTES.jsonl]
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

from synthosp.notes.llm.brief import Brief, Point
from synthosp.notes.llm.checker import NoteChecker
from synthosp.notes.stage import note_checker
from synthosp.schema.record import ChartItem
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import load_ontology

FIXTURE = Path(__file__).parents[1] / "tests" / "fixtures" / "model_notes.jsonl"


def point_of(
    number: int, section: str, says: str, kind: str = "symptom", origin: str = "source", **more
) -> Point:
    item = ChartItem(
        item_id=str(number), question_id="", kind=kind, start=0, end=0, phrase=says, origin=origin
    )
    more = {"label": "", "implies": "", "is_hidden": False, "spans": []} | more
    return Point(number=number, section=section, item=item, says=says, **more)


def brief_of(given: dict) -> Brief:
    return Brief(**given | {"points": [point_of(**each) for each in given["points"]]})


def measure(path: Path, check: NoteChecker) -> dict[str, list[bool]]:
    """Whether each verdict was right. A fault counts only in a note that was accepted without it."""
    right = defaultdict(list)
    for row in map(json.loads, path.read_text().splitlines()):
        brief, note = brief_of(row["brief"]), row["note"]
        right["faithful"].append(not check(brief, note)[1])
        for fault in row["faults"] if right["faithful"][-1] else ():
            text = note[fault["section"]].replace(fault["find"], fault["put"], 1)
            right[fault["kind"]].append(bool(check(brief, note | {fault["section"]: text})[1]))
    return right


if __name__ == "__main__":
    workspace = Workspace(Path())
    checker = note_checker(workspace, load_ontology(workspace)[0])
    verdicts = measure(Path(sys.argv[1]) if sys.argv[1:] else FIXTURE, checker)
    faithful = verdicts.pop("faithful")
    print(f"faithful notes accepted: {sum(faithful)} of {len(faithful)}")
    faults = [each for own in verdicts.values() for each in own]
    print(f"faults rejected: {sum(faults)} of {len(faults)}")
    for kind, own in sorted(verdicts.items()):
        print(f"  {kind}: {sum(own)} of {len(own)}")
