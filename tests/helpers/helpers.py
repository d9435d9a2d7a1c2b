import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from synthosp.cli.main import main
from synthosp.ingest.cleaning import question_id
from synthosp.schema.provenance import Question
from synthosp.support.files import files_under

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared" / "data"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared/data is absent")
# Routine care would be most of every build's work, so the tests' builds have little of it.
ROUTINE_VISITS = 2
WHICH_DIAGNOSIS = "Which of the following is the most likely diagnosis?"


def write_settings(folder):
    (folder / "synthosp.toml").write_text(f"routine_visits = {ROUTINE_VISITS}\n")


def run_command(*arguments, cwd, hash_seed=0):
    return subprocess.run(
        [sys.executable, "-m", "synthosp", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {"PYTHONHASHSEED": str(hash_seed)},
        capture_output=True,
        text=True,
    )


def invoke(*arguments):
    """The command in this process. An exception other than a reported error fails the test."""
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def contents(folder):
    return {name: path.read_bytes() for name, path in files_under(folder).items()}


def question(text, answer="", wrong=(), diagnosis=None):
    return Question(question_id(text), text, (answer, *wrong) if answer else (), answer, diagnosis)
