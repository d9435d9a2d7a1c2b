"""Make a workspace, with every setting listed at its default."""

import json
from collections.abc import Iterator
from pathlib import Path

from synthosp.schema.settings import CONFIG_FILE, Settings
from synthosp.support.files import write_text

_FOLDERS = ("ontologies/presentations", "prompts", "sources")


def _config_text() -> str:
    lines = [
        "# To change a setting, remove the # before it. Paths are relative to this file's folder."
    ]
    examples = {
        "cache_dir": "cache",
        "overrides": "overrides.yaml",
        "scheduler": "tcp://127.0.0.1:8786",
        "previous": "outputs/1.0",
        "llm_base_url": "http://127.0.0.1:8080/v1",
        "llm_model": "kimi-k2.6",
        "llm_temperature": 0.7,
        "llm_prices": [1.0, 4.0],
        "llm_budget": 20.0,
        "llm_max_calls": 10000,
        "llm_export": "requests.jsonl",
        "cohorts": ["gout=200"],
        "specialty": "Cardiology",
        "split_counts": [20, 27, 80],
    }
    for name, field in Settings.model_fields.items():
        lines += [
            "",
            f"# {field.description}",
            f"# {name} = {json.dumps(examples.get(name, field.default))}",
        ]
    return "\n".join(lines) + "\n"


def make_workspace(folder: Path) -> Iterator[str]:
    """A file that is already there is left as it is."""
    starters = {
        CONFIG_FILE: _config_text(),
        "overrides.yaml": (Path(__file__).parent / "templates" / "overrides.yaml").read_text(
            encoding="utf-8"
        ),
        ".gitignore": ".synthosp/\noutputs/\n",
    }
    for name in _FOLDERS:
        (folder / name).mkdir(parents=True, exist_ok=True)
    for name, text in starters.items():
        if (folder / name).exists():
            yield f"Kept {folder / name}"
        else:
            write_text(folder / name, text)
    yield f"{folder} is a workspace. Put packs in ontologies/ and questions in sources/, then, inside it:"
    yield "  synthosp build --out outputs/first"
