"""What every reader gives: a record's parts as the source has them, or why there are none."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Draft:
    text: str
    # By letter, or by the source's own key.
    options: dict[str, str] = field(default_factory=dict)
    answer: str = ""
    explanation: str = ""
    diagnosis: str = ""
    # Whether the source says that an answer such as "B" is a letter, and not an option's text.
    is_lettered: bool = False

    def mapped(self, change: Callable[[str], str]) -> "Draft":
        """With `change` applied to each part's text."""
        return replace(
            self,
            text=change(self.text),
            options={key: change(option) for key, option in self.options.items()},
            answer=change(self.answer),
            explanation=change(self.explanation),
            diagnosis=change(self.diagnosis),
        )


@dataclass(frozen=True)
class Broken:
    cause: str


Record = Draft | Broken
