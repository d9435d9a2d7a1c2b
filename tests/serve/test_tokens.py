"""The scorer's and the operator's tokens are apart, and a session leaves nothing behind."""

import os
import re
import subprocess
import sys

import pytest

from served import OPERATOR, PASSWORD, SCORER, Site
from synthosp.benchmark.environment.hospital import Hospital, RefusedError
from synthosp.serve.expiring import Expiring
from synthosp.serve.web.gate import Gate
from synthosp.support.errors import SynthospError

NEW_USER = {"username": "eve", "password": PASSWORD, "role": "attending", "display_name": "Eve"}


def test_the_scorers_token_only_scores(demo, release):
    patient_id = release.instances(split="held_out")[0].patient_id
    command = [sys.executable, "-m", "synthosp", "serve", demo, "--port", "0"]
    tokens = {"SYNTHOSP_SCORER_TOKEN": "scorer", "SYNTHOSP_OPERATOR_TOKEN": ""}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | tokens
    ) as server:
        try:
            site = Site(re.search(r"http://[\d.:]+", server.stdout.readline())[0], None)
            operator = {"Authorization": f"Bearer {server.stdout.readline().split()[-1]}"}
            paths = (f"/browser/patients/{patient_id}", f"/fhir/Patient/{patient_id}")
            for sent in (
                SCORER,
                {"X-Operator-Token": "scorer"},
                {"Authorization": "Bearer scorer"},
            ):
                assert site.post("/auth/register", NEW_USER, sent).status_code == 401
                assert [site.get(path, sent).status_code for path in paths] == [401, 401]
            assert [site.get(path, operator).status_code for path in paths] == [200, 200]
            assert site.get("/score/tasks", SCORER).status_code == 200
        finally:
            server.terminate()


def test_the_operators_token_does_not_score_and_may_not_be_the_scorers(site, release):
    assert site.get("/score/tasks", OPERATOR | {"X-Scorer-Token": "operator"}).status_code == 401
    with pytest.raises(SynthospError, match="are the same"):
        Gate(Hospital(release), "token", "token")


def test_use_keeps_an_item_from_expiring():
    items, now = Expiring("episode", most=2, seconds=10, is_open=bool), [0]
    items.clock = lambda: now[0]
    items.add("used", "a")
    items.add("idle", "b")
    for now[0] in (8, 16):
        assert items.get("used") == "a"
    with pytest.raises(RefusedError, match="expired"):
        items.get("idle")
