"""Traits: what vignettes say about a person, beyond diseases, that other visits must agree with."""

from typing import Literal

from synthosp.nlp.cues import Cues, cue_files
from synthosp.schema.packs import Strict
from synthosp.support.workspace import Workspace


class Trait(Strict):
    values: dict[str, str]
    then: dict[str, tuple[str, ...]] = {}
    since_age: dict[str, float] = {}
    rule: Literal["agree", "once", "first", "last", "free"] = "agree"
    scope: Literal["patient", "opening", "family", "any"] = "patient"
    dated: bool = False


def trait_node(name: str, value: str) -> str:
    return f"trait:{name}={value}"


def load_traits(workspace: Workspace, cues: Cues) -> dict[str, Trait]:
    traits = {}
    for file in cue_files(workspace, "traits.yaml"):
        for name, trait in file.parse(dict[str, Trait]).items():
            values = {
                value: cues.checked(expression, file, name, "values", value)
                for value, expression in trait.values.items()
            }
            traits[name] = trait.model_copy(update={"values": values})
    return traits
