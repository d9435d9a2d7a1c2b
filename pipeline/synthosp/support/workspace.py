"""Find the data folders: the bundled ones, and a workspace's laid over them."""

from dataclasses import dataclass
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]


def bundled(name: str) -> Path:
    """The checkout comes first, since an editable install holds a stale copy of the data."""
    checkout = _PACKAGE.parents[1]
    if _PACKAGE.parent.name == "pipeline" and (checkout / name).exists():
        return checkout / name
    return _PACKAGE / "data" / name


@dataclass(frozen=True)
class Workspace:
    root: Path

    def layers(self, name: str) -> list[Path]:
        """The bundled folder, then the workspace's own if it has one."""
        own = self.root / name
        is_own = own.is_dir() and own.resolve() != bundled(name).resolve()
        return [bundled(name), own] if is_own else [bundled(name)]

    def file(self, folder: str, name: str) -> Path:
        """The workspace's file of that name, else the bundled one."""
        own = self.root / folder / name
        return own if own.is_file() else bundled(folder) / name

    @property
    def state(self) -> Path:
        return self.root / ".synthosp"
