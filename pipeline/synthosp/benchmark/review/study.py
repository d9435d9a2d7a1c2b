"""Make a study's folder: the page for raters and, apart from it, the key."""

import json
import secrets
from pathlib import Path

from synthosp.benchmark.review.page import TEMPLATES, render_page
from synthosp.benchmark.review.records import KEY, Key, KeyEntry, Kind
from synthosp.benchmark.review.sampling import FEWEST_NOTES, Candidate, Request, draw_sample
from synthosp.benchmark.review.style import load_style
from synthosp.benchmark.review.tells import find_tells
from synthosp.support.errors import SynthospError
from synthosp.support.files import write_text
from synthosp.support.templates import Templates
from synthosp.support.workspace import Workspace

PAGE = "for_raters/review.html"


def _check_request(request: Request, out: Path) -> None:
    if request.notes is not None and (request.notes % 2 or request.notes < FEWEST_NOTES):
        raise SynthospError(
            f"--notes {request.notes}: give an even number, {FEWEST_NOTES} or more, because half of the notes are real."
        )
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        state = "already holds a study" if (out / KEY).exists() else "is not an empty folder"
        raise SynthospError(f"{out} {state}. Give --out a new folder.")
    for folder in (request.release, request.real):
        if out.resolve().is_relative_to(folder.resolve()):
            raise SynthospError(f"{out} is inside {folder}. Give --out a folder of its own.")


def make_study(request: Request, out: Path, workspace: Workspace) -> Key:
    _check_request(request, out)
    sample = draw_sample(request, load_style(workspace))
    kinds: dict[Kind, list[Candidate]] = {"real": sample.real, "synthetic": sample.synthetic}
    shown = [(kind, each) for kind, own in kinds.items() for each in own]
    # Not from the seed: whoever knew it could replay the shuffle.
    secrets.SystemRandom().shuffle(shown)
    key = Key(
        study=secrets.token_hex(8),
        release=str(request.release.resolve()),
        seed=request.seed,
        notes=[
            KeyEntry(kind=kind, source=each.original.source, words=each.note.length)
            for kind, each in shown
        ],
        remarks=sample.remarks,
        tells=list(find_tells(*([each.note for each in own] for own in kinds.values()))),
    )
    page = render_page(key.study, [each.note for _, each in shown], Templates(TEMPLATES))
    out.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_text(out / ".gitignore", "*\n")  # real notes must not reach a repository by accident
    write_text(out / KEY, json.dumps(key.model_dump(), indent=1) + "\n")
    write_text(out / PAGE, page)
    return key
