"""Load the care plans of a workspace, and check them against its packs."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from rapidfuzz import fuzz, process

from synthosp.schema.care import GROUPS, CarePlan
from synthosp.schema.packs import Entry
from synthosp.support.errors import SynthospError, first_faults
from synthosp.support.yaml_files import YamlFile
from synthosp.terminology.packs import MOST_FAULTS_SHOWN, pack_files

_TESTS = ("lab", "procedure")
_KINDS = {
    "acute": ("drug", "procedure"),
    "home": ("drug",),
    "later": ("drug",),
    "operation": ("procedure",),
}
_THERAPIES = ("before_operation", "therapy")
_Reference = tuple[tuple[str | int, ...], str, tuple[str, ...]]
_STATES = ("diagnosis", "finding", "drug", "procedure")


def load_care_plans(layers: list[Path], entries: Mapping[str, Entry]) -> dict[str, CarePlan]:
    """Plans by diagnosis or finding. A later layer's plan replaces an earlier one's."""
    plans: dict[str, CarePlan] = {}
    faults: list[str] = []
    for layer in layers:
        files: dict[str, str] = {}
        for path in pack_files(layer / "care"):
            file = YamlFile(path, keeps_null=True)
            for key, plan in file.parse(dict[str, CarePlan]).items():
                if files.setdefault(key, path.name) != path.name:
                    faults.append(file.fault((key,), f"also defined in {files[key]}"))
                for keys, name, kinds in _references(key, plan):
                    if name not in entries or entries[name].kind not in kinds:
                        faults.append(file.fault(keys, _unknown(name, kinds, entries)))
                plans[key] = plan
    if faults:
        raise SynthospError("\n".join(first_faults(faults, MOST_FAULTS_SHOWN)))
    return plans


def _references(key: str, plan: CarePlan) -> Iterator[_Reference]:
    """Each id that a plan uses, with its place and the kinds of concept that it may be."""
    yield (key,), key, ("diagnosis", "finding")
    yield from _named_in((key,), plan)


def _named_in(keys: tuple[str, ...], plan: CarePlan) -> Iterator[_Reference]:
    for condition, case in plan.when.items():
        for name in condition.split("|"):
            if name not in GROUPS:
                yield (*keys, "when", condition), name, _STATES
        yield from _named_in((*keys, "when", condition), case)
    for field, place, line in plan.lines():
        for name in line.options:
            # A test or a therapy may be given in plain words.
            if field in _KINDS or "_" in name:
                kinds = _KINDS["acute"] if field in _THERAPIES else _KINDS.get(field, _TESTS)
                yield (*keys, field, place), name, kinds
        for name in (*line.only_if, *line.unless):
            if name not in GROUPS:
                yield (*keys, field, place), name, _STATES
    for place, name in enumerate(plan.admit_if):
        if name not in GROUPS:
            yield (*keys, "admit_if", place), name, _STATES
    for place, name in enumerate(plan.avoid):
        yield (*keys, "avoid", place), name, ("drug",)


def _unknown(name: str, kinds: tuple[str, ...], entries: Mapping[str, Entry]) -> str:
    ids = [each for each, entry in entries.items() if entry.kind in kinds]
    near = ", ".join(each[0] for each in process.extract(name, ids, scorer=fuzz.WRatio, limit=3))
    return f"no {' or '.join(kinds)} has the id '{name}'; the nearest are {near}"
