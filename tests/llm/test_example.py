import shutil

import pytest

from helpers import ROOT, invoke
from synthosp.release.reading import ReleaseFiles


@pytest.mark.slow
def test_the_example_replays_offline(tmp_path):
    """The answers were stored under another hash seed, so this tests determinism too.

    examples/llm/README.md says what to do when a change makes it fail.
    """
    shutil.copytree(
        ROOT / "examples" / "llm", tmp_path / "llm", ignore=shutil.ignore_patterns(".*")
    )
    done = invoke(
        "build", "--config", tmp_path / "llm" / "synthosp.toml", "--out", tmp_path / "out"
    )
    assert done.exit_code == 0, done.output
    files = ReleaseFiles(tmp_path / "out")
    assert len(files.charts) == 5
    assert set(files.hospital.column("encounters", "renderer")) == {"llm"}
