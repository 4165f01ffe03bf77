"""Identical rows, put in piles so that each is measured once however often it repeats."""

import numpy as np
from numpy.typing import NDArray


class Piles:
    """Group the rows that are identical and, if classes are given, of one class.

    >>> piles = Piles(np.array([[1.0], [5.0], [1.0]]))
    >>> piles.first, piles.copies
    (array([0, 1]), array([2, 1]))
    """

    def __init__(self, rows: NDArray, classes: NDArray | None = None) -> None:
        twin = _first_twin(rows, classes)
        self.first = np.flatnonzero(twin == np.arange(len(rows)))
        self.copies = np.bincount(twin)[self.first]
        self._members = np.argsort(twin, kind="stable")
        self._starts = self.copies.cumsum() - self.copies

    def mean(self, values: NDArray) -> NDArray:
        """Average a table of values, one line per row, within each pile."""
        return np.add.reduceat(values[self._members], self._starts) / self.copies[:, None]

    def unpack(self, piles: NDArray, most: int) -> tuple[NDArray, NDArray]:
        """List up to `most` rows of each pile, and the place in `piles` that each came from."""
        counts = np.minimum(self.copies[piles], most)
        source = np.repeat(np.arange(len(piles)), counts)
        depth = np.arange(len(source)) - (counts.cumsum() - counts)[source]
        return self._members[self._starts[piles][source] + depth], source


def _first_twin(rows: NDArray, classes: NDArray | None) -> NDArray:
    """For each row, find the first row that is identical to it. Usually that is itself."""
    everyone = np.arange(len(rows))
    # Identical rows have the same fingerprint, and one number sorts faster than a whole row.
    fingerprints = np.einsum("ij,j->i", rows, np.sin(np.arange(1, rows.shape[1] + 1)))
    if np.diff(np.sort(fingerprints)).all():
        return everyone
    _, first, group = np.unique(fingerprints, return_index=True, return_inverse=True)
    if classes is not None:
        group = group * (classes.max() + 1) + classes
        _, first, group = np.unique(group, return_index=True, return_inverse=True)
    twin = first[group]
    suspects = np.flatnonzero(twin != everyone)
    for some in np.array_split(suspects, 1 + suspects.size * rows.shape[1] // 2**20):
        different = some[(rows[some] != rows[twin[some]]).any(axis=1)]
        twin[different] = different
    return twin
