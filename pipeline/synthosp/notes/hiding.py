"""What views hide. A model's note is laid out by the same rule, since a view hides whole lines."""

from collections import defaultdict
from collections.abc import Container, Sequence

from synthosp.schema.chart import CONCLUSIONS, Encounter, Fact, Visit


def is_concluding(visit: Visit | Encounter, section_type: str) -> bool:
    """Whether it is a source visit's assessment or plan, or in a note that follows from one."""
    return bool(visit.follows_encounter_id or (visit.question_id and section_type in CONCLUSIONS))


def hidden_facts(facts: Sequence[Fact], hidden_sections: Container[int]) -> set[str]:
    """The ids of those sections' facts, of derived facts, and of every fact that comes from one."""
    children = defaultdict(list)
    for fact in facts:
        for parent in fact.parent_fact_ids:
            children[parent].append(fact.fact_id)
    found = set[str]()
    waiting = [e.fact_id for e in facts if e.section_id in hidden_sections or e.origin == "derived"]
    while waiting:
        if (fact_id := waiting.pop()) not in found:
            found.add(fact_id)
            waiting += children.get(fact_id, ())
    return found
