import pytest

from synthosp.schema.packs import Entry
from synthosp.terminology.lexicon import Lexicon, longest
from synthosp.terminology.patterns import expand
from synthosp.terminology.words import split_words, word_keys


def found(pattern, text):
    lexicon = Lexicon({"it": Entry(name=pattern)})
    return bool(lexicon.find(text, split_words(text)))


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        ("blood in urine", "There is blood in his urine", True),
        ("(bloody|red) urine", "red urine", True),
        ("vomit(ed|ing|)", "She vomited", True),
        ("liver ... palpable", "The liver edge is palpable", True),
        ("liver ... palpable", "The palpable liver", False),
        ("liver ... palpable", "liver one two three four five six palpable", False),
        ("tender ~ epigastrium", "The epigastrium is tender", True),
        ("crohn disease", "Crohn's disease", True),
        ("iron deficiency anemia", "iron-deficiency anaemia", True),
        ("beta blocker", "β-blockers", True),
        ("type 2 diabetes", "type II diabetes", True),
        ("sjogren", "Sjögren", True),
        ("does not sweat", "doesn't sweat", True),
        ("vitamin a deficiency", "vitamin deficiency", False),
        ("hepatitis a", "hepatitis A", True),
        ("AIDS", "hearing aids", False),
    ],
)
def test_a_pattern_matches_as_documented(pattern, text, expected):
    assert found(pattern, text) is expected


@pytest.mark.parametrize("pattern", ["a|b", "x ~ y ~ z", "(the|)", "(a|b|c|d|e|f|g) " * 5])
def test_a_bad_pattern_is_refused(pattern):
    with pytest.raises(ValueError, match=r"'"):
        expand(pattern)


def test_a_match_inside_a_longer_one_is_dropped():
    names = {"systemic": "hypertension", "pulmonary": "pulmonary hypertension"}
    lexicon = Lexicon({key: Entry(name=name) for key, name in names.items()})
    text = "pulmonary hypertension"
    assert [m.concept_id for m in longest(lexicon.find(text, split_words(text)))] == ["pulmonary"]


@pytest.mark.parametrize("text", ["the rashes on his feet", "a vitamin a level", "cannot walk"])
def test_the_quick_path_gives_the_same_words(text):
    assert word_keys(text) == tuple(word.key for word in split_words(text))
