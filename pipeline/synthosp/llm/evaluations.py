"""Keep an evaluation's answers apart from every other's.

A model's name and URL do not say which checkpoint answers there today. So an evaluation replays
only what it was itself told before it was stopped, and a new one asks the server again.
"""

from pathlib import Path

from synthosp.llm.requests import server_url
from synthosp.llm.store import STORE_FILE, AnswerStore
from synthosp.schema.settings import Settings
from synthosp.support.ids import text_id


def _server_folder(settings: Settings) -> Path:
    name = text_id("server", server_url(settings), settings.llm_model)
    return settings.cache_folder / "evaluations" / name


def _finished(folder: Path) -> list[Path]:
    return sorted(folder.glob("finished-*.jsonl"))


def _opened(settings: Settings, name: str) -> AnswerStore:
    folder = _server_folder(settings)
    store = AnswerStore(folder / f"{name}.jsonl")
    # With llm_offline the user asks for a replay, so earlier answers count, the latest first.
    earlier = [settings.cache_folder / STORE_FILE, *_finished(folder)]
    for path in [*(earlier if settings.llm_offline else ()), store.path]:
        store.read(path)
    store.add_given(settings.llm_answers)
    return store


def evaluation_store(settings: Settings, results_folder: Path) -> AnswerStore:
    """The answers of the unfinished evaluation of this model and server into that folder."""
    return _opened(settings, text_id("unfinished", results_folder.resolve()))


def finish_evaluation(store: AnswerStore) -> None:
    """Set its answers aside. They stay on disk, but the next evaluation starts without them."""
    if store.path.exists():
        numbers = (int(each.stem.partition("-")[2]) for each in _finished(store.path.parent))
        store.path.rename(store.path.with_name(f"finished-{max(numbers, default=0) + 1:06}.jsonl"))


def grading_store(settings: Settings) -> AnswerStore:
    """A grader's verdicts are replayed for the same server, so that scoring twice costs once."""
    return _opened(settings, "verdicts")
