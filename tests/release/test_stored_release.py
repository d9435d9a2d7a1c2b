"""A release that a user stored, from a fork whose pack is not installed."""

import json
import zipfile

import pytest

import synthosp
from helpers import ROOT
from synthosp.release.reading import files_of
from synthosp.release.verify import verify

FIXTURES = ROOT / "tests" / "fixtures"


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    with zipfile.ZipFile(FIXTURES / "release_format_1.zip") as archive:
        archive.extractall(folder)
    return folder


def test_it_verifies_and_its_rewards_are_as_they_were(stored, ontology):
    release = synthosp.open_release(stored)
    assert verify(stored) == []
    pinned = list(map(json.loads, (FIXTURES / "pinned_rewards.jsonl").read_text().splitlines()))
    about = {name for each in pinned for name in files_of(release).truth(each["gt_id"])["about"]}
    assert about - ontology.entries.keys()
    for each in pinned:
        for mode in ("strict", "reference"):
            reward = release.score(each["gt_id"], each["prediction"], mode).reward
            assert reward == pytest.approx(each[mode], abs=1e-6), (each, mode)
    assert len({each["strict"] for each in pinned}) > 10
