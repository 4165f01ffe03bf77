"""Exact search: measure the distances, sort them, and notice the ties."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from knn_course import distances
from knn_course.piles import Piles
from knn_course.voting import TIE, Neighbors

BLOCK = 2**20  # The most numbers to hold in one working array.


class Search:
    """Training rows, ready to be searched."""

    def __init__(self, rows: NDArray, metric: str, p: float, classes: NDArray | None) -> None:
        self.rows, self.metric, self.p = rows, metric, p
        self.power = distances.power_of(metric, p)
        if metric == "cosine":
            distances.check_directions(rows)
        self.piles = Piles(rows, classes)

    def answer(self, queries: NDArray, k: int, decide: Callable[[Neighbors], NDArray]) -> NDArray:
        """Find each query's neighbors, a block at a time, and collect what `decide` says."""
        if self.metric == "cosine":
            distances.check_directions(queries)
        everyone = np.arange(len(self.piles.first))
        step = max(1, BLOCK // (len(everyone) * queries.shape[1]))
        blocks = (queries[start : start + step] for start in range(0, len(queries), step))
        return np.concatenate(
            [decide(self.rank(block, np.tile(everyone, (len(block), 1)), k)) for block in blocks]
        )

    def near(self, query: NDArray, k: int) -> Neighbors:
        """Find the neighbors of a single query."""
        return self.rank(query[None], np.arange(len(self.piles.first))[None], k)

    def rank(self, queries: NDArray, candidates: NDArray, k: int) -> Neighbors:
        """Sort each query's candidates by distance, and keep those that can get a seat."""
        measure = distances.by_name(self.metric, self.p)
        found = measure(queries[:, None], self.rows[self.piles.first[candidates]])
        order = found.argsort(axis=1)
        found = np.take_along_axis(found, order, axis=1)
        k = min(k, found.shape[1])
        width = (found <= self.reach(found[:, [k - 1]])).sum(axis=1).max()
        found, rows = found[:, :width], np.take_along_axis(candidates, order[:, :width], axis=1)
        return Neighbors(rows, self.piles.copies[rows], found, self.level(found, k))

    def reach(self, distance: NDArray) -> NDArray:
        """Give the largest distance that still counts as equal to this one."""
        rounding = distances.COSINE_ROUNDING if self.metric == "cosine" else 0
        return np.maximum(distance * (1 + TIE), distance + rounding)

    def level(self, found: NDArray, k: int) -> NDArray:
        """Give every row in a tie the distance of the tie's nearest row."""
        levels = found.copy()
        for seat in range(1, k + 1):
            # Past the last seat, only a tie with that seat matters.
            these = levels[:, seat : seat + 1 if seat < k else None]
            before = levels[:, [seat - 1]]
            np.copyto(these, before, where=these <= self.reach(before))
        return levels

    def list_rows(self, near: Neighbors, k: int) -> NDArray:
        """List exactly K rows per query, tied ones in row order, each as (distance, row)."""
        rows, source = self.piles.unpack(near.rows.ravel(), most=k)
        query = source // near.rows.shape[1]
        order = np.lexsort((rows, near.levels.ravel()[source], query))
        chosen = order[np.searchsorted(query, np.arange(len(near.rows)))[:, None] + np.arange(k)]
        return np.stack([near.distances.ravel()[source[chosen]], rows[chosen]], axis=-1)
