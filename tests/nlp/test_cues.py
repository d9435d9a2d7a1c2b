"""Cue files that were written for an earlier version still load."""

import pytest
import yaml

from helpers import ROOT
from synthosp.nlp.cues import Cues, load_cues
from synthosp.nlp.reader import MentionReader
from synthosp.support.errors import SynthospError
from synthosp.support.workspace import Workspace
from synthosp.terminology.ontology import Ontology


def workspace_with(folder, name, content):
    (folder / "ontologies" / "cues").mkdir(parents=True)
    (folder / "ontologies" / "cues" / name).write_text(yaml.safe_dump(content))
    return Workspace(folder)


def assertion(cues, text, words):
    start = text.index(words)
    return MentionReader(Ontology({}, {}), cues).assertion(text, start, start + len(words))


def test_a_workspaces_negation_file_may_lack_a_later_role(tmp_path):
    own = yaml.safe_load((ROOT / "ontologies" / "cues" / "negation.yaml").read_text())
    del own["possible_after"]
    own["absent_before"].append("sans")
    cues = load_cues(workspace_with(tmp_path, "negation.yaml", own))
    assert assertion(cues, "Cough sans fever.", "fever") == "absent"


def test_a_cue_that_a_stored_release_lacks_matches_nothing(knowledge):
    now = knowledge.cues
    then = {name: each for name, each in now.expressions.items() if name != "answer_no"}
    stored = Cues(expressions=then, negation=now.negation, units=now.units, is_stored=True)
    assert assertion(now, "Fever: no.", "Fever") == "absent"
    assert assertion(stored, "Fever: no.", "Fever") == "present"


def test_an_unknown_cue_in_a_workspace_is_an_error(tmp_path):
    with pytest.raises(SynthospError, match="no_such_cue"):
        load_cues(workspace_with(tmp_path, "context.yaml", {"relative": "@no_such_cue"}))
