"""How many faithful notes the checker accepts, and how many faults in those it rejects.

python benchmarks/note_checker.py [NOTES.jsonl]
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from synthosp.nlp.cues import load_cues
from synthosp.nlp.reader import MentionReader
from synthosp.notes.audit import load_audit_cues
from synthosp.notes.checker import Brief, NoteChecker
from synthosp.notes.prose import Phrase, Prose
from synthosp.schema.packs import Drug, Finding
from synthosp.schema.provenance import Mention
from synthosp.support.ids import seeded
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import load_ontology

FIXTURE = Path(__file__).parents[1] / "tests" / "fixtures" / "retold_notes.jsonl"
# A fault's kind, its section, and that section's new text.
Planted = tuple[str, str, str]


def brief_of(item: dict) -> Brief:
    """The fixture holds each section as the templates wrote it, with the record's facts."""
    sections = {}
    for name, given in item["given"].items():
        text = given["source"]
        mentions = (
            Mention(mention_id=f"m{n}", question_id="", text=text[e["start"] : e["end"]], **e)
            for n, e in enumerate(given["mentions"])
        )
        phrases = (Phrase(identity=f"p{n}", **each) for n, each in enumerate(given["phrases"]))
        sections[name] = Prose(text, tuple(mentions), tuple(phrases))
    return Brief(sections, item["age"], item["sex"], item["diagnosis"])


def by_rule(item: dict, retold: dict[str, Prose], reader: MentionReader) -> Iterator[Planted]:
    """Each key finding dropped and denied, each number and side changed, and random additions."""
    chance, ontology = seeded(json.dumps(item["note"])), reader.ontology
    stated = [m.meaning_id or m.concept_id for prose in retold.values() for m in prose.mentions]
    for name, prose in retold.items():
        text = prose.text
        for each in prose.mentions:
            if each.is_key and stated.count(each.meaning_id or each.concept_id) == 1:
                yield "dropped", name, text[: each.start] + text[each.end :]
                if each.value is None and ontology.entries[each.concept_id].kind != "procedure":
                    yield "negated", name, f"{text[: each.start]}no {text[each.start :]}"
        for number in re.finditer(r"(?<![\w.])\d+", text):
            yield (
                "changed_value",
                name,
                f"{text[: number.start()]}{int(number[0]) + chance.randint(1, 9)}{text[number.end() :]}",
            )
        for side in re.finditer(r"(?i)\b(?:left|right)\b", text):
            other = "left" if side[0].lower() == "right" else "right"
            yield "swapped_side", name, text[: side.start()] + other + text[side.end() :]
    name = chance.choice(sorted(retold))
    for kind, frame in ((Finding, "Also has {}."), (Drug, "Takes {}.")):
        new = [
            key
            for key in ontology.of_kind(kind)
            if not any(ontology.are_kin(key, e) for e in stated)
        ]
        yield (
            "invented",
            name,
            f"{retold[name].text} {frame.format(ontology.entries[chance.choice(new)].name)}",
        )
    if not any(ontology.are_kin(item["diagnosis"], each) for each in stated):
        frame = chance.choice(("This is {}.", "Cannot exclude {}.", "Question of {}."))
        yield (
            "leaked_diagnosis",
            name,
            f"{retold[name].text} {frame.format(ontology.entries[item['diagnosis']].name)}",
        )


def by_model(item: dict) -> Iterator[Planted]:
    for each in item["faults"]:
        yield (
            each["kind"],
            each["section"],
            item["note"][each["section"]].replace(each["old"], each["new"]),
        )


def measure(
    path: Path, reader: MentionReader, workspace: Workspace, planted_in: slice = slice(None)
) -> dict[tuple[str, str], list[bool]]:
    """Whether the checker was right, for the faithful notes and for each planter and kind.

    Faults are planted by rule only in the notes `planted_in`, as there are many for each note.
    """
    exam_wording = re.compile(
        "|".join(load_audit_cues(workspace).exam_wording.splitlines()), re.IGNORECASE
    )
    right = defaultdict(list)
    items = list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))
    for item in items:
        check = NoteChecker(brief_of(item), reader, exam_wording)
        retold, faults = check(item["note"])
        right["faithful", "accepted"].append(not faults)
        planters = {"by a model": by_model(item)}
        if item in items[planted_in]:
            planters["by rule"] = by_rule(item, retold, reader)
        for planter, planted in planters.items() if not faults else ():
            for kind, name, text in planted:
                right[planter, kind].append(bool(check(item["note"] | {name: text})[1]))
    return dict(right)


def main() -> None:
    workspace = Workspace(Path.cwd())
    reader = MentionReader(load_ontology(workspace)[0], load_cues(workspace))
    right = measure(Path(sys.argv[1]) if sys.argv[1:] else FIXTURE, reader, workspace)
    for group in ("faithful", "by rule", "by a model"):
        own = {kind: each for (name, kind), each in sorted(right.items()) if name == group}
        every = [result for each in own.values() for result in each]
        kinds = ", ".join(f"{kind} {sum(each)}/{len(each)}" for kind, each in own.items())
        print(f"{group}: {sum(every)} of {len(every)} ({kinds})")


if __name__ == "__main__":
    main()
