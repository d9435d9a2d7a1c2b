"""Stop a run for a dry run, or to export its open requests."""

from pathlib import Path

from synthosp.llm.checked import Transcript
from synthosp.llm.keys import is_openai
from synthosp.llm.spending import Usage
from synthosp.llm.store import export_requests
from synthosp.schema.settings import Settings
from synthosp.support.errors import Paused


def pause_if_asked(transcript: Transcript, settings: Settings, *, is_last: bool) -> None:
    """Notes depend on the extraction, so its requests are exported first, on their own."""
    pending = transcript.pending
    estimate = Usage.of(pending).described(settings.llm_prices)
    if pending and settings.llm_export:
        files = export_requests(Path(settings.llm_export), pending, is_openai=is_openai(settings))
        that = "that file" if len(files) == 1 else "each file"
        raise Paused(
            f"Wrote {', '.join(map(str, files))}: about {estimate}.\nRun {that} as a batch. Then run "
            "this command again, adding --llm-answers for each output file."
        )
    if settings.dry_run and is_last:
        raise Paused(
            f"Dry run: about {estimate}, before retries. "
            f"{len(transcript.answers) - len(pending):,} answers are already stored. Nothing was sent."
        )
