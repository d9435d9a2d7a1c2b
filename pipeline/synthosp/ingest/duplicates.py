"""Find questions that tell nearly the same vignette."""

import re
import zlib
from collections.abc import Mapping, Sequence

import networkx as nx
import numpy as np
from scipy import sparse

RUN_WORDS = 3
# A run of words that more questions share than this is the genre's boilerplate.
BOILERPLATE_AFTER = 30
FEWEST_SHARED = 10
LEAST_OVERLAP = 0.3


def word_runs(text: str) -> tuple[int, ...]:
    """The text's runs of words, hashed. A ledger keeps them, so this must never change."""
    # One vignette is often asked with several stems, so the stem is left out.
    vignette = text[: max(text.rfind("."), text.rfind("\n")) + 1] or text
    words = re.findall(r"\w+", vignette.lower())
    runs = zip(*(words[offset:] for offset in range(RUN_WORDS)), strict=False)
    return tuple(sorted({zlib.crc32(" ".join(each).encode()) for each in runs}))


def alike_groups(runs: Mapping[str, Sequence[int]]) -> list[list[str]]:
    """The ids of each group of near duplicates, in order."""
    ids = sorted(runs)
    columns = np.concatenate([np.asarray(runs[each], np.uint32) for each in ids])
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
