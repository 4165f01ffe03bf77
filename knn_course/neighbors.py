"""Exact search: measure the distances, sort them, and notice the ties.

Tables are stored column by column ("Fortran order"), because NumPy is slow along short rows.
"""

from collections.abc import Callable, Iterator
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from knn_course import distances, fast
from knn_course.fast.blocks import BLOCK, CACHE, in_blocks
from knn_course.language import _
from knn_course.piles import Piles
from knn_course.voting import TIE, Neighbors

SMALL_JOB = 50_000  # Up to this many gaps, measuring them all is quickest.
LARGE_JOB = 100_000_000  # Past this many, a second core pays even for a few queries.


class Search:
    """Training rows, ready to be searched."""

    def __init__(self, rows: NDArray, metric: str, p: float, classes: NDArray | None) -> None:
        self.rows, self.metric, self.p = rows, metric, p
        self.power = distances.power_of(metric, p)
        if metric == "cosine":
            distances.check_directions(rows)
        self.piles = Piles(rows, classes)

    @cached_property
    def proposer(self) -> fast.Proposer:
        """What shortlists the rows in a large job. It is built on first use."""
        return fast.proposer_for(self.rows, self.piles.first, self.power)

    def answer(self, queries: NDArray, k: int, decide: Callable[[Neighbors], NDArray]) -> NDArray:
        """Find each query's neighbors, a block at a time, and collect what `decide` says."""
        if self.metric == "cosine":
            distances.check_directions(queries)
        gaps = queries.size * len(self.piles.first)
        if gaps <= SMALL_JOB:
            return decide(self.among_all(queries, k))

        def answer_block(some: slice) -> NDArray:
            parts = [(which, decide(near)) for which, near in self.shortlisted(queries[some], k)]
            positions, answers = map(np.concatenate, zip(*parts, strict=True))
            return answers[positions.argsort(kind="stable")]

        size = self.proposer.block_size(k)
        if gaps > LARGE_JOB:
            size = min(size, (len(queries) + 1) // 2)
        return np.concatenate(in_blocks(answer_block, len(queries), size, _("Finding neighbors")))

    def among_all(self, queries: NDArray, k: int) -> Neighbors:
        """Search the plain way: every row is a candidate."""
        return self.rank(queries, np.tile(np.arange(len(self.piles.first)), (len(queries), 1)), k)

    def shortlisted(self, queries: NDArray, k: int) -> Iterator[tuple[NDArray, Neighbors]]:
        """Search the fast way. Yield some of the queries' positions, and their neighbors."""
        for which, candidates in self.proposer.propose(queries, min(k, len(self.piles.first))):
            step = max(1, BLOCK // (candidates.shape[1] * queries.shape[1]))
            for start in range(0, len(which), step):
                some = slice(start, start + step)
                yield which[some], self.rank(queries[which[some]], candidates[some], k)

    def rank(self, queries: NDArray, candidates: NDArray, k: int) -> Neighbors:
        """Sort each query's candidates by distance, and keep those that can get a seat."""
        found = self.measure(queries, candidates)
        if (found[:, 1:] < found[:, :-1]).any():
            order = np.arange(len(found))[:, None], found.argsort(axis=1)
            found, candidates = found[order], candidates[order]
        k = min(k, found.shape[1])
        width = (found <= self.reach(found[:, k - 1 : k])).any(axis=0).sum()
        found, rows = np.asfortranarray(found[:, :width]), np.asfortranarray(candidates[:, :width])
        return Neighbors(rows, self.piles.copies[rows], found, self.level(found, k))

    def measure(self, queries: NDArray, candidates: NDArray) -> NDArray:
        """Give the distance from each query to each of its candidates. -1 is an empty place."""
        distance, found = (
            distances.by_name(self.metric, self.p),
            np.empty(candidates.shape, order="F"),
        )
        layout = np.asfortranarray if queries.shape[1] < 8 else np.asarray
        step = max(1, CACHE // queries.size)
        for start in range(0, candidates.shape[1], step):
            some = np.s_[:, start : start + step]
            rows = self.rows.take(self.piles.first[candidates[some]], axis=0)
            found[some] = distance(layout(queries)[:, None], layout(rows))
        found[candidates < 0] = np.inf
        return found

    def reach(self, distance: NDArray) -> NDArray:
        """Give the largest distance that still counts as equal to this one."""
        if self.metric == "cosine":
            return np.maximum(distance * (1 + TIE), distance + distances.COSINE_ROUNDING)
        return distance * (1 + TIE)

    def level(self, found: NDArray, k: int) -> NDArray:
        """Give every row in a tie the distance of the tie's nearest row."""
        levels = found.copy(order="F")
        close = (found[:, 1:] <= self.reach(found[:, :-1])) & (found[:, 1:] > found[:, :-1])
        if close.any():
            for seat in range(1, k + 1):
                # Past the last seat, only a tie with that seat matters.
                these = levels[:, seat : seat + 1 if seat < k else None]
                before = levels[:, seat - 1 : seat]
                np.copyto(these, before, where=these <= self.reach(before))
        return levels

    def list_rows(self, near: Neighbors, k: int) -> NDArray:
        """List exactly K rows per query, tied ones in row order, each as (distance, row)."""
        rows, source = self.piles.unpack(near.rows.ravel(), most=k)
        query = source // near.rows.shape[1]
        order = np.lexsort((rows, near.levels.ravel()[source], query))
        chosen = order[np.searchsorted(query, np.arange(len(near.rows)))[:, None] + np.arange(k)]
        return np.stack([near.distances.ravel()[source[chosen]], rows[chosen]], axis=-1)
