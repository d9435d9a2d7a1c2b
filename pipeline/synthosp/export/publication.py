"""What only the publisher knows of a hub export. The data card and Croissant both state it."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from synthosp.support.errors import SynthospError

_LICENSE_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9.+-]*")


def _is_url(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    is_plain = not re.search(r'[\s<>"]', text)
    return is_plain and parts.scheme in ("http", "https") and bool(parts.netloc)


@dataclass(frozen=True)
class Publication:
    # An identifier such as cc-by-4.0, or the URL of the licence's text.
    license: str | None = None
    url: str | None = None
    creators: tuple[str, ...] = ()
    # As YYYY-MM-DD. It is never read from the clock, so that an export can be repeated.
    date: str | None = None
    citation: str | None = None

    def __post_init__(self) -> None:
        given = self.license
        if given is not None and not (_LICENSE_ID.fullmatch(given) or _is_url(given)):
            raise SynthospError(
                f"--license takes an identifier such as cc-by-4.0, or a URL, not {given!r}."
            )
        if self.url is not None and not _is_url(self.url):
            raise SynthospError(f"--url takes an http or https URL, not {self.url!r}.")
        if not all(each.strip() and each.isprintable() for each in self.creators):
            raise SynthospError("--creator takes a name on one line.")

    @property
    def missing_flags(self) -> list[str]:
        required = {
            "--license": self.license,
            "--url": self.url,
            "--creator": self.creators,
            "--date": self.date,
        }
        return [flag for flag, value in required.items() if not value]
