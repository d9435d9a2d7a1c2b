"""Stop a run for a dry run, or to export its open requests."""

from pathlib import Path

from synthosp.llm.checked import Transcript
from synthosp.llm.spending import Usage
from synthosp.llm.store import export_requests
from synthosp.schema.settings import Settings
from synthosp.support.errors import Paused


def pause_if_asked(record: Transcript, settings: Settings, *, is_last: bool) -> None:
    """Notes depend on the extraction, so its requests are exported first, on their own."""
    pending = record.pending
    estimate = Usage.of(pending).described(settings.llm_prices)
    if pending and settings.llm_export:
        export_requests(Path(settings.llm_export), pending)
        raise Paused(
            f"Wrote {settings.llm_export}: about {estimate}.\nRun it as a batch, then give this "
            "command again with --llm-answers and the batch's output file."
        )
    if settings.dry_run and is_last:
        raise Paused(
            f"Dry run: about {estimate}, before retries. "
            f"{len(record.answers) - len(pending):,} answers are stored. Nothing was sent."
        )
