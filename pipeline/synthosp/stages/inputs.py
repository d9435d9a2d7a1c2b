"""The files that a build reads, and the hashes of them and of the code."""

import re
from importlib.metadata import requires, version
from pathlib import Path

from synthosp.ingest.sources import files_read, question_files_in, source_files
from synthosp.schema.provenance import Input
from synthosp.schema.settings import Settings
from synthosp.support.errors import SynthospError
from synthosp.support.files import files_under, sha256
from synthosp.support.ids import text_id
from synthosp.support.workspace import Workspace, bundled, code_hashes


def workspace_of(settings: Settings) -> Workspace:
    return Workspace(Path(settings.workspace))


def question_files(settings: Settings) -> dict[str, Path]:
    own = workspace_of(settings).layers("sources")[-1]
    sources = list(map(Path, settings.sources))
    sources = sources or [own if question_files_in(own) else bundled("sources")]
    return source_files(sources + [bundled("sources")] * settings.with_bank)


def overrides_file(settings: Settings) -> Path | None:
    path = Path(settings.overrides or Path(settings.workspace) / "overrides.yaml")
    if settings.overrides and not path.is_file():
        raise SynthospError(f"{path}: no such overrides file")
    return path if path.is_file() else None


def input_hashes(settings: Settings) -> list[Input]:
    files = {("sources", name): path for name, path in files_read(question_files(settings)).items()}
    for kind in ("ontologies", "prompts"):
        for prefix, layer in zip(
            ("", "workspace/"), workspace_of(settings).layers(kind), strict=False
        ):
            files |= {(kind, prefix + name): path for name, path in files_under(layer).items()}
    if overrides := overrides_file(settings):
        files["overrides", "overrides.yaml"] = overrides
    return [Input(kind, name, sha256(path)) for (kind, name), path in files.items()]


def code_version() -> str:
    """A hash of this package's code and of the versions of its libraries."""
    required = (each for each in requires("synthosp") or () if "extra ==" not in each)
    libraries = [version(re.split(r"[^\w.-]", each)[0]) for each in required]
    return text_id("code", version("synthosp"), code_hashes(), libraries)
