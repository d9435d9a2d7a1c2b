"""Render the page that raters open. It is given the notes and never their kinds."""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path

from synthosp.benchmark.review.formatting import Note
from synthosp.support.templates import Templates

TEMPLATES = Path(__file__).parent / "templates"


def _policy_source(code: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"


TEMPLATES = Path(__file__).parent / "templates"


def render_page(study: str, notes: Sequence[Note], templates: Templates) -> str:
    script, style = templates.render("page.js"), templates.render("page.css")
    page = templates.render(
        "page.html",
        data={"study": study, "notes": [note.sections for note in notes]},
        script=script,
        script_source=_policy_source(script),
        style=style,
        style_source=_policy_source(style),
    )
    return page + "\n"
