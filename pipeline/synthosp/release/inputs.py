"""Hash every file that a build reads, for the manifest and for the cache."""

from synthosp.ingest.sources import files_read
from synthosp.ingest.stage import question_files
from synthosp.schema.provenance import Input
from synthosp.schema.settings import Settings, overrides_file, workspace_of
from synthosp.support.files import files_under, sha256


def input_hashes(settings: Settings) -> list[Input]:
    files = {("sources", name): path for name, path in files_read(question_files(settings)).items()}
    for kind in ("ontologies", "prompts"):
        layers = workspace_of(settings).layers(kind)
        for prefix, layer in zip(("", "workspace/"), layers, strict=False):
            files |= {(kind, prefix + name): path for name, path in files_under(layer).items()}
    if overrides := overrides_file(settings):
        files["overrides", "overrides.yaml"] = overrides
    return [
        Input(kind=kind, name=name, version=sha256(path)) for (kind, name), path in files.items()
    ]
