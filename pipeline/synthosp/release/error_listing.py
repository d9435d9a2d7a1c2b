"""A release's planted errors in words, for `show` and `trace`."""

from collections.abc import Iterator
from functools import cached_property

from synthosp.release.reading import ReleaseFiles
from synthosp.schema.chart import PlantedError


def _quoted(text: str) -> str:
    return f'"{" ".join(text.split())}"' if text else "nothing"


class ErrorListing:
    def __init__(self, files: ReleaseFiles) -> None:
        self._files = files

    @cached_property
    def rows(self) -> list[PlantedError]:
        tables = self._files.hospital
        return tables.rows(PlantedError) if tables.has_errors else []

    def of(self, *ids: int | str) -> Iterator[str]:
        """The errors that have one of these ids, or are in such a patient, encounter or section."""
        for each in self.rows:
            if not {each.error_id, each.patient_id, each.encounter_id, each.section_id}.isdisjoint(
                ids
            ):
                yield from self._lines(each)

    def _lines(self, error: PlantedError) -> Iterator[str]:
        sections = {e.section_id: e for e in self._files.chart(error.patient_id).sections}
        yield f"planted error {error.error_id}: {error.kind}, in encounter {error.encounter_id}"
        if error.section_id:
            yield (
                f"  {sections[error.section_id].section_type}, section {error.section_id}, has "
                f"{_quoted(error.text)} where the clean note has {_quoted(error.clean_text)}"
            )
        yield f"  true value: {error.true_value}"
        shown = (error.evidence_section_ids, error.evidence_starts, error.evidence_ends)
        for section_id, start, end in zip(*shown, strict=True):
            yield f"  shown by {_quoted(sections[section_id].text[start:end])}, section {section_id}"
