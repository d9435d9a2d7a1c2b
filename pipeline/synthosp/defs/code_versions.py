"""Work out a stage's code version from the modules that it imports, so that it cannot go stale."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import grimp

import synthosp
from synthosp.support.files import files_under, sha256
from synthosp.support.ids import text_id
from synthosp.support.precompiled import library_versions

_ROOT = Path(synthosp.__file__).parents[1]


def code_version(modules: Iterable[str]) -> str:
    """A hash of these modules, of all that they import, and of the libraries' versions."""
    hashes = [sha256(path) for path in files_behind(modules)]
    return text_id("code", hashes, library_versions())


def files_behind(modules: Iterable[str]) -> list[Path]:
    """The source files, and the data files such as templates that lie in folders beside them."""
    graph, reached, waiting = _import_graph(), set[str](), set(modules)
    while waiting:
        reached.add(module := waiting.pop())
        imported = (
            graph.find_modules_directly_imported_by(module) if module in graph.modules else set()
        )
        waiting |= (imported | _imported_by_name(module)) - reached
    sources = set(filter(None, map(_source_file, reached)))
    return sorted(sources.union(*(_data_files(each.parent) for each in sources)))


@cache
def _import_graph() -> grimp.ImportGraph:
    """It includes the imports inside functions."""
    return grimp.build_graph("synthosp", cache_dir=None)


@cache
def _imported_by_name(module: str) -> set[str]:
    """A module that calls `import_module` may load any module of its own package."""
    path = _source_file(module)
    if not path or b"import_module(" not in path.read_bytes():
        return set()
    return _import_graph().find_descendants(".".join(path.parent.relative_to(_ROOT).parts))


@cache
def _source_file(module: str) -> Path | None:
    path = _ROOT.joinpath(*module.split("."))
    return next(filter(Path.is_file, (path.with_suffix(".py"), path / "__init__.py")), None)


@cache
def _data_files(package: Path) -> list[Path]:
    folders = (each for each in package.glob("[!_.]*/") if not (each / "__init__.py").exists())
    return [path for folder in folders for path in files_under(folder).values()]
