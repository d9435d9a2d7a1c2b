"""Find questions that tell nearly the same vignette."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import networkx as nx
import numpy as np
from scipy import sparse

RUN_WORDS, RUN_HASHES = 3, 2**24
# A run of words that more questions share than this is the genre's boilerplate.
BOILERPLATE_AFTER = 30
FEWEST_SHARED = 10
LEAST_OVERLAP = 0.3


def word_runs(texts: Iterable[str]) -> list[Any]:
    """Each text's runs of words, hashed. A ledger keeps them, so this must never change."""
    from sklearn.feature_extraction.text import HashingVectorizer

    vectorizer = HashingVectorizer(
        ngram_range=(RUN_WORDS, RUN_WORDS),
        token_pattern=r"\w+",
        n_features=RUN_HASHES,
        binary=True,
        norm=None,
        dtype=np.float32,
    )
    # One vignette is often asked with several stems, so the stem is left out.
    vignettes = [re.sub(r"(?<=[.\n])[^.\n]*$", "", each) for each in texts]
    if not vignettes:
        return []
    hashed = vectorizer.transform(vignettes)
    return list(np.split(hashed.indices, hashed.indptr[1:-1]))


def alike_groups(runs: Mapping[str, Sequence[int]]) -> list[list[str]]:
    """The ids of each group of near duplicates, in order."""
    ids = sorted(runs)
    columns = np.concatenate([np.asarray(runs[each], np.int32) for each in ids])
    rows = np.repeat(np.arange(len(ids)), [len(runs[each]) for each in ids])
    _, columns, counts = np.unique(columns, return_inverse=True, return_counts=True)
    kept = counts[columns] <= BOILERPLATE_AFTER
    ones = np.ones(kept.sum(), np.float32)
    matrix = sparse.csr_matrix((ones, (rows[kept], columns[kept])), (len(ids), len(counts)))
    sizes, shared = matrix.getnnz(axis=1), (matrix @ matrix.T).tocoo()
    overlap = shared.data / np.sqrt(sizes[shared.row] * sizes[shared.col])
    alike = (shared.row < shared.col) & (shared.data >= FEWEST_SHARED) & (overlap >= LEAST_OVERLAP)
    pairs = nx.Graph(zip(shared.row[alike].tolist(), shared.col[alike].tolist(), strict=True))
    return [[ids[each] for each in sorted(group)] for group in nx.connected_components(pairs)]
