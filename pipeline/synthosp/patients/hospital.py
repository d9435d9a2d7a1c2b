"""What every step of the simulation may read besides the patient."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from synthosp.patients.clinical_graph import ClinicalGraph
from synthosp.patients.people import People
from synthosp.schema.settings import Settings
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology

Part = TypeVar("Part")


@dataclass
class Hospital:
    clinical: ClinicalGraph
    ontology: Ontology
    people: People
    settings: Settings
    workspace: Workspace
    parts: dict[Any, Any] = field(default_factory=dict, repr=False)

    def __getstate__(self) -> dict[str, Any]:
        """A worker loads the parts for itself."""
        return vars(self) | {"parts": {}}

    def part(self, make: Callable[["Hospital"], Part]) -> Part:
        """Something that is loaded once for all patients, as in `hospital.part(Formulary)`."""
        if make not in self.parts:
            self.parts[make] = make(self)
        return self.parts[make]  # type: ignore[no-any-return]
