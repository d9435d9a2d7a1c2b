"""Croissant 1.0 metadata for a release's split tables."""

from pathlib import Path
from typing import Any

import pyarrow as pa

from synthosp.export import prompts
from synthosp.export.publication import Publication
from synthosp.schema.arrow import description_of, schema_of
from synthosp.schema.tables import SPLITS, has_errors, record_type_of, split_files
from synthosp.support.files import sha256

_TERMS = (
    "citeAs column equivalentProperty extract field fileObject fileProperty fileSet format includes "
    "isLiveDataset jsonPath key md5 parentField path recordSet references regex repeated replace "
    "samplingRate separator source subField transform"
)
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "data": {"@id": "cr:data", "@type": "@json"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    **{term: f"cr:{term}" for term in _TERMS.split()},
}
_TYPES = {"int64": "Integer", "double": "Float", "bool": "Boolean", "string": "Text"}


def _field(column: pa.Field, table: str) -> dict[str, Any]:
    source = {"fileObject": {"@id": f"{table}.file"}, "extract": {"column": column.name}}
    is_list = pa.types.is_list(column.type)
    kind = column.type.value_type if is_list else column.type
    field: dict[str, Any] = {
        "@type": "cr:Field",
        "@id": f"{table}/{column.name}",
        "name": column.name,
        "description": description_of(column) or column.name.replace("_", " "),
    } | ({"repeated": True} if is_list else {})
    if not pa.types.is_struct(kind):
        return field | {"dataType": f"sc:{_TYPES.get(str(kind), 'Date')}", "source": source}
    parts = [
        {
            "@type": "cr:Field",
            "@id": f"{table}/{column.name}/{each.name}",
            "name": each.name,
            "dataType": f"sc:{_TYPES[str(each.type)]}",
            "source": source | {"transform": {"jsonPath": each.name}},
        }
        for each in kind
    ]
    return field | {"subField": parts}


def _stated(publication: Publication) -> dict[str, Any]:
    stated = {
        "license": publication.license,
        "url": publication.url,
        "creator": [{"@type": "sc:Person", "name": each} for each in publication.creators],
        "datePublished": publication.date,
        "citeAs": publication.citation,
    }
    return {name: value for name, value in stated.items() if value}


def croissant(folder: Path, manifest: dict[str, Any], publication: Publication) -> dict[str, Any]:
    tables = {
        f"{split}_prompts": (f"{split}/{prompts.PROMPTS}", prompts.SCHEMA, prompts.__doc__)
        for split in SPLITS
        if manifest["counts"][split]["instances"]
    } | {
        f"{split}_{name}": (
            f"{split}/{name}.parquet",
            schema_of(record_type_of(name)),
            record_type_of(name).__doc__,
        )
        for split in SPLITS
        for name in split_files(with_errors=has_errors(manifest))
        if manifest["counts"][split][name]
    }
    return {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.0",
        "name": manifest["name"],
        "version": manifest["version"],
        "description": "Synthetic longitudinal patients with tasks. Not for clinical use.",
        **_stated(publication),
        "distribution": [
            {
                "@type": "cr:FileObject",
                "@id": f"{table}.file",
                "name": path,
                "contentUrl": path,
                "encodingFormat": "application/x-parquet",
                "sha256": sha256(folder / path),
            }
            for table, (path, _, _) in tables.items()
        ],
        "recordSet": [
            {
                "@type": "cr:RecordSet",
                "@id": table,
                "name": table,
                "description": description,
                "field": [_field(each, table) for each in schema],
            }
            for table, (_, schema, description) in tables.items()
        ],
    }
