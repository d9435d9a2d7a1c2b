import json
import re
from itertools import combinations

import pytest

from helpers import ROOT
from synthosp.nlp.cues import compiled
from synthosp.nlp.screening import Rewriter, Screen, ScreenedPattern


@pytest.mark.parametrize(
    ("expression", "text"),
    [
        (r"(?<!non-)smok(?!e(?:d|s) [)(]ham)\w+", "a SMOKER"),
        (r"caf\w\b", "café"),
        (r"\d \wg\b", "5 μg"),
        (r"β-blocker", "a β-blocker"),
        (r"a\sb", "a\u00a0b"),
        (r"end$", "the end\n"),
        (r"ab{,2}c", "abbc"),
        (r"(\w+) \1", "very very"),
        (r"\(?=\d", "=4"),
        (r"\d+ ?°C", "38 °C"),
    ],
)
def test_the_screen_loses_no_match(expression, text):
    assert ScreenedPattern(expression).search(text)


@pytest.mark.parametrize(
    "expression",
    [r"(?<!\w)(?:no|not)(?!\w)", r"(?<![\w'-])(?:no)(?![\w'-])", r"\b, no", r"\Bo\b", r"^no|no$"],
)
def test_a_screened_pattern_finds_the_same_in_any_stretch_of_a_text(expression):
    text, plain, screened = (
        "No, no-one is normal: no",
        compiled(expression),
        ScreenedPattern(expression),
    )
    for start, end in combinations(range(len(text) + 1), 2):
        spans = [[e.span() for e in each.finditer(text, start, end)] for each in (plain, screened)]
        assert spans[0] == spans[1], (start, end)


def test_a_screened_cue_finds_just_what_its_expression_does(knowledge):
    texts = [
        json.loads(line)["question"]
        for path in sorted((ROOT / "sources").glob("*.jsonl"))
        for line in path.read_text().splitlines()[:6]
    ]
    matched = 0
    for pattern in map(compiled, knowledge.cues.expressions.values()):
        screened = ScreenedPattern(pattern.pattern)
        for text in texts[:20]:
            plain, fast = pattern.search(text), screened.search(text)
            assert (plain and plain.span()) == (fast and fast.span()), pattern.pattern
            matched += bool(plain)
    assert matched > 200


def test_a_screen_names_the_patterns_that_may_match():
    patterns = [compiled("fever"), re.compile("[^a-z]ough"), compiled(r"(a)\1"), compiled("rash")]
    assert Screen(patterns).places("FEVER and Cough") == [0, 1, 2]


def test_a_rule_rewrites_what_an_earlier_rule_wrote_but_not_what_a_later_one_did():
    rules = [("c", "never"), ("a", "b"), ("b", "c"), (r"^\w+$", " ")]
    rewrite = Rewriter([(compiled(find), put) for find, put in rules])
    assert rewrite("a a") == "c c"
    assert rewrite(" a ", trims=True) == "c"
