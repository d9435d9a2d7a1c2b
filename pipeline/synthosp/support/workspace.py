"""Find the data folders: the bundled ones, and a workspace's laid over them."""

import atexit
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from synthosp.support.files import files_under, sha256
from synthosp.support.ids import text_id

_PACKAGE = Path(__file__).resolve().parents[1]
_TRAVELLING = ("ontologies", "prompts")


def bundled(name: str) -> Path:
    """The checkout comes first, since an editable install holds a stale copy of the data."""
    checkout = _PACKAGE.parents[1]
    if _PACKAGE.parent.name == "pipeline" and (checkout / name).exists():
        return checkout / name
    return _PACKAGE / "data" / name


def _read_by_workers(name: str, folder: Path) -> dict[str, Path]:
    """Every prompt, and the YAML files of the ontologies. A terminology may take gigabytes."""
    return {
        file: path
        for file, path in files_under(folder).items()
        if name == "prompts" or path.suffix.lower() in (".yaml", ".yml")
    }


@dataclass(frozen=True)
class Workspace:
    root: Path

    def __reduce__(self) -> tuple[Any, ...]:
        """It travels with its own data files, to a worker that may not share this disk."""
        own = {
            f"{name}/{file}": path.read_bytes()
            for name in _TRAVELLING
            for layer in self.layers(name)[1:]
            for file, path in _read_by_workers(name, layer).items()
        }
        return _arrived, (self.root, own)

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


def _arrived(root: Path, own: dict[str, bytes]) -> Workspace:
    if Workspace(root).__reduce__()[1][1] == own:
        return Workspace(root)
    root = Path(tempfile.mkdtemp(prefix="synthosp-"))
    atexit.register(shutil.rmtree, root, ignore_errors=True)
    for name, data in own.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return Workspace(root)


def code_and_data() -> str:
    """A hash of this package's code, and of the bundled files that a worker reads for itself."""
    data = (path for name in _TRAVELLING for path in _read_by_workers(name, bundled(name)).values())
    return text_id("package", list(map(sha256, [*sorted(_PACKAGE.rglob("*.py")), *data])))
