"""Choose the site and the side of a disease from the sentences that have most to do with it."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache

from synthosp.diagnose.coding.details import CLUE, Details, Hit
from synthosp.diagnose.coding.rules import CodingRules, Region
from synthosp.diagnose.coding.titles import content_words, parse_title, stem_of
from synthosp.terminology.icd10cm import in_range
from synthosp.terminology.patterns import PatternIndex
from synthosp.terminology.words import word_keys

# A site or a side with this share of the leader's weight is a rival, and then neither is coded.
RIVAL_SHARE = 0.6
# How many words may stand between a side and its part: "left posterior lower leg".
_REACH = 3
_SIDES = {"right": "right", "left": "left"}
_SIDES |= dict.fromkeys(("both", "bilateral", "bilaterally"), "bilateral")
_OPPOSITE = {"right": "left", "left": "right", "bilateral": "bilateral"}


class Anatomy:
    def __init__(self, rules: CodingRules) -> None:
        self._tabular, self._vocabulary = rules.tabular, rules.vocabulary
        self._sites = rules.vocabulary.sites
        self._site_words = {site: content_words(site) for site in self._sites}
        self._region_titles = PatternIndex[str]()
        for name, region in rules.vocabulary.regions.items():
            for pattern in region.titles:
                self._region_titles.add(pattern, name)
        self.patterns_of = cache(self._patterns_of)
        self.site_for = cache(self._site_for)
        self._regions_of = cache(self._regions)

    def _patterns_of(self, site: str) -> frozenset[str]:
        """The words for a site, with those of every site that its entry lists as a part."""
        found = list(self._sites.get(site, (site,)))
        for each in found:
            found += [part for part in self._sites.get(each, ()) if part not in found]
        return frozenset(found)

    def _site_for(self, added: frozenset[str], title: frozenset[str]) -> str | None:
        """The site of a title that accounts for all the words that it adds to another title."""
        fitting = [site for site, words in self._site_words.items() if added <= words <= title]
        return max(fitting, key=lambda site: len(self._site_words[site]), default=None)

    def given_sites(self, sites: Collection[str], details: Details) -> dict[str, str]:
        """Those of the sites that the case gives, each with its words."""
        elsewhere = details.hits(self._vocabulary.cues["not_a_site"])
        hits = {
            site: [
                hit
                for hit in _relevant(details, sorted(self.patterns_of(site)))
                if not any(_overlaps(hit, other) for other in elsewhere)
            ]
            for site in sorted(sites)
        }
        weights = {
            site: sum(each.weight for each in {id(h.sentence): h.sentence for h in own}.values())
            for site, own in hits.items()
        }
        least = max(CLUE, RIVAL_SHARE * max(weights.values(), default=0))
        likely = [site for site, weight in weights.items() if weight >= least]
        return {
            site: max(hits[site], key=lambda hit: hit.sentence.weight).quote
            for site in likely
            if all(self._is_nested(site, other, hits) for other in likely)
        }

    def _is_nested(self, site: str, other: str, hits: dict[str, list[Hit]]) -> bool:
        """Two sites are no rivals if one is part of the other, or if the same words give both."""
        own, theirs = self.patterns_of(site), self.patterns_of(other)
        is_within_name = all(any(_overlaps(h, o) for o in hits[site]) for h in hits[other])
        return own <= theirs or theirs <= own or is_within_name

    def _regions(self, code: str) -> list[Region]:
        regions = self._vocabulary.regions
        if ranged := [r for r in regions.values() if any(in_range(code, c) for c in r.codes)]:
            return ranged
        for entry in self._tabular.lineage(code)[:-1]:
            if found := self._region_titles.find(word_keys(entry.title.lower())):
                return [regions[name] for name in dict.fromkeys(name for _, name in found)]
        return []

    def given_side(self, code: str, details: Details) -> tuple[str, str] | None:
        """The side of the part that the code is about, with the words that give it."""
        weights, quotes = defaultdict[str, float](float), dict[str, str]()
        seen = set()
        # The very part that the title names ("hip") says more than the rest of its limb.
        title = parse_title(self._tabular.codes[stem_of(self._tabular, code)].title).words
        regions = self._regions_of(code)
        parts = tuple(site for site, words in self._site_words.items() if words <= title)
        sides = list(self._sides([Region(words=parts)], details)) if regions else []
        for side, hit, quote in sides or self._sides(regions, details):
            if (side, id(hit.sentence)) not in seen:
                seen.add((side, id(hit.sentence)))
                weights[side] += hit.sentence.weight
                quotes.setdefault(side, quote)
        if not weights:
            return None
        ranked = sorted(weights.items(), key=lambda each: -each[1])
        likely = [side for side, weight in ranked if weight >= RIVAL_SHARE * ranked[0][1]]
        if len(likely) == 1:
            return likely[0], quotes[likely[0]]
        # "Both knees, the right more than the left" is bilateral. Two sides alone may be anything.
        return ("bilateral", quotes["bilateral"]) if "bilateral" in likely else None

    def _sides(self, regions: list[Region], details: Details) -> Iterator[tuple[str, Hit, str]]:
        misleading = details.hits(self._vocabulary.cues["not_a_side"], with_past=True)
        misleading = [
            Hit(h.sentence, tuple(range(h.positions[0], h.positions[-1] + 1))) for h in misleading
        ]
        for region in regions:
            for patterns, is_opposite in ((region.words, False), (region.opposite, True)):
                own = sorted({each for pattern in patterns for each in self.patterns_of(pattern)})
                for hit in _relevant(details, own):
                    found = _side_of(hit)
                    if found and not any(_overlaps(found[1], other) for other in misleading):
                        yield _OPPOSITE[found[0]] if is_opposite else found[0], hit, found[1].quote


def _relevant(details: Details, patterns: list[str]) -> list[Hit]:
    """A lump that was "first felt a year ago" is told in the past, and is still there."""
    hits = details.hits(patterns, with_past=True)
    return [hit for hit in hits if not hit.is_past or hit.sentence.weight >= CLUE]


def _overlaps(first: Hit, second: Hit) -> bool:
    return first.sentence is second.sentence and not set(first.positions).isdisjoint(
        second.positions
    )


def _side_of(part: Hit) -> tuple[str, Hit] | None:
    """The side that stands before a part ("left ear") or after it ("ear on the left")."""
    sentence, first, last = part.sentence, part.positions[0], part.positions[-1]
    keys, words = sentence.keys, sentence.words
    for at in range(first - 1, max(first - 2 * _REACH - 2, -1), -1):
        if first - at > _REACH + 1 and not keys[at].startswith("bilateral"):
            continue  # "Bilateral" reaches further: "bilateral numbness and tingling of the palms".
        between = sentence.text[words[at].end : words[first].start]
        if keys[at] in _SIDES and not {"with", "to"} & set(between.split()):
            is_pair = keys[max(at - 2, 0) : at] in (("right", "and"), ("left", "and"))
            return "bilateral" if is_pair else _SIDES[keys[at]], Hit(sentence, (at, last))
    for at in range(last + 1, min(last + _REACH + 3, len(keys))):
        if keys[at] == "bilaterally":
            return "bilateral", Hit(sentence, (first, at))
        is_trailing = keys[at - 1] in ("on", "to") and keys[at + 1 : at + 2] in (
            (),
            ("side",),
            ("and",),
        )
        if keys[at] in _SIDES and is_trailing:
            return _SIDES[keys[at]], Hit(sentence, (first, at))
    return None
