"""Find questions that tell nearly the same vignette."""

import re
from collections.abc import Mapping

import networkx as nx
import numpy as np
from sklearn.feature_extraction.text import HashingVectorizer

SHINGLE_WORDS = 3
# A run of words that more questions share than this is the genre's boilerplate.
BOILERPLATE_AFTER = 30
FEWEST_SHARED = 10
LEAST_OVERLAP = 0.3


def near_duplicates(texts: Mapping[str, str]) -> dict[str, str]:
    """Each near duplicate's id, with the id of the one that stands for its group."""
    ids = sorted(texts)
    vectorizer = HashingVectorizer(
        ngram_range=(SHINGLE_WORDS, SHINGLE_WORDS),
        token_pattern=r"\w+",
        n_features=2**24,
        binary=True,
        norm=None,
        dtype=np.float32,
    )
    # One vignette is often asked with several stems, so the stem is left out.
    vignettes = (re.sub(r"(?<=[.\n])[^.\n]*$", "", texts[each]) for each in ids)
    shingles = vectorizer.transform(vignettes)
    shingles.data[np.bincount(shingles.indices)[shingles.indices] > BOILERPLATE_AFTER] = 0
    shingles.eliminate_zeros()
    sizes = shingles.getnnz(axis=1)
    shared = (shingles @ shingles.T).tocoo()
    overlap = shared.data / np.sqrt(sizes[shared.row] * sizes[shared.col])
    alike = (shared.row < shared.col) & (shared.data >= FEWEST_SHARED) & (overlap >= LEAST_OVERLAP)
    pairs = nx.Graph(zip(shared.row[alike].tolist(), shared.col[alike].tolist(), strict=True))
    return {
        ids[member]: ids[min(group)]
        for group in nx.connected_components(pairs)
        for member in group
        if member != min(group)
    }
