"""Candidates from a rough score for every pair, for tables with many features.

Rows are dealt into small groups, and only each group's best score is kept. K groups hold at
least K rows, so the K-th best group bounds the K-th distance and rules out nearly all the others.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

from knn_course.fast.blocks import BLOCK, CACHE
from knn_course.fast.space import Space

TILE = 512  # Rows. A group's members are spread evenly over one tile.
QUERIES = 1024  # The most in a block. Fewer would leave threads waiting on Python's global lock.
SCORES = 2**19  # The most to compute at once, so that they stay in the cache.


class Sieve:
    """What the two sieves share. Each supplies a table, its scores and their limit."""

    table: NDArray
    space: Space
    n_rows: int
    opening_cost: float

    def block_size(self, k: int) -> int:
        """Give the most queries to take at once."""
        # On a very long table, the largest groups go to save memory, not to take more queries.
        size = min(self._group_size(k), 16)
        return int(np.clip(8 * BLOCK * size // self.n_rows, 1, QUERIES))

    def propose(self, queries: NDArray, k: int) -> Iterator[tuple[NDArray, NDArray]]:
        """Yield some of the queries' positions, and their candidates, padded with -1."""
        placed, size = self.space.place(queries), self._group_size(k)
        points = self._prepare(placed)
        # Few queries leave room in the cache for several tiles at once.
        step = TILE * max(1, SCORES // TILE // len(points))
        best = np.empty((len(self.table) // size, len(points)), self.table.dtype)
        tiles = np.empty((min(step, len(self.table)), len(points)), self.table.dtype)
        for start in range(0, len(self.table), step):
            rows, scores = (
                self.table[start : min(start + step, self.n_rows)],
                tiles[: len(self.table) - start],
            )
            self._score(rows, points, out=scores[: len(rows)])
            scores[len(rows) :] = np.inf
            groups = best[start // size : (start + step) // size]
            scores.reshape(-1, size, TILE // size * len(points)).min(
                axis=1, out=groups.reshape(len(scores) // TILE, -1)
            )
        limits = self._limits(_at_least_k_below(best, k), placed)
        promising = best <= limits
        fits = np.count_nonzero(promising) * size <= BLOCK
        step = len(points) if fits else max(1, BLOCK // (size * promising.sum(axis=0).max()))
        for start in range(0, len(points), step):
            some = slice(start, start + step)
            query, rows = self._open(promising[:, some], size, points[some], limits[some])
            yield from _tables(start + query, rows, k)

    def _group_size(self, k: int) -> int:
        # Larger groups leave fewer scores to look through, but cost more to open.
        cost = k * max(self.table.shape[1], 12) * self.opening_cost
        return next((size for size in (64, 16, 4) if cost * size**2 <= self.n_rows), 1)

    def _open(
        self, promising: NDArray, size: int, points: NDArray, limits: NDArray
    ) -> tuple[NDArray, NDArray]:
        """List the (query, row) pairs in the promising groups, in query order."""
        group, query = np.divmod(np.flatnonzero(promising), len(points))
        order = query.astype(np.int16).argsort(kind="stable")
        query, (tile, place) = query[order], np.divmod(group[order], TILE // size)
        rows = (tile * TILE + place)[:, None] + np.arange(0, TILE, TILE // size)
        keep = rows < self.n_rows
        if size > 1:
            step = 1 + 2 * CACHE // (size * points.shape[1])
            for start in range(0, len(rows), step):
                some = slice(start, start + step)
                keep[some] &= self._may_pass(rows[some], points[query[some]], limits[query[some]])
        return np.repeat(query, size)[keep.ravel()], rows[keep]

    def _prepare(self, placed: NDArray) -> NDArray:
        return placed

    def _score(self, rows: NDArray, points: NDArray, out: NDArray) -> None:
        raise NotImplementedError

    def _limits(self, kth: NDArray, placed: NDArray) -> NDArray:
        return self.space.reach(kth, placed)

    def _may_pass(self, rows: NDArray, points: NDArray, limits: NDArray) -> NDArray | bool:
        return True


class DirectSieve(Sieve):
    """Scores are SciPy's distances."""

    opening_cost = 2

    def __init__(self, rows: NDArray, chosen: NDArray, power: float | None) -> None:
        self.space, self.n_rows = Space(rows, chosen, power, centered=False), len(chosen)
        self.table = np.zeros((_whole_tiles(len(chosen)), rows.shape[1]))
        for some, piece in self.space.pieces(rows, chosen):
            self.table[some] = piece

    def block_size(self, k: int) -> int:
        """Give the most queries to take at once, few enough to stop soon on Ctrl-C."""
        return int(np.clip(2**26 // self.table.size, 1, super().block_size(k)))

    def _score(self, rows: NDArray, points: NDArray, out: NDArray) -> None:
        name = {1: "cityblock", np.inf: "chebyshev"}.get(self.space.power)
        if name:
            cdist(rows, points, name, out=out)
        else:
            cdist(rows, points, "minkowski", p=self.space.power, out=out)


class ProductSieve(Sieve):
    """Scores come from one float32 matrix product, as |r - q|² = |r|² - 2 r·q + |q|².

    Rounding moves that sum by less than e(|r|² + |q|²). The score is (1 - e)|r|² - 2 r·q, so

        score + (1 - e)|q|²  <=  distance²  <=  score + (1 + e)|q|² + 2e|r|².

    And as |r|² <= 2|q|² + 2 distance², the upper bound needs nothing but the score and |q|².
    """

    opening_cost = 0.3

    def __init__(self, rows: NDArray, chosen: NDArray, power: float | None) -> None:
        self.space, self.n_rows = Space(rows, chosen, power, centered=True), len(chosen)
        self.error = 2 * (rows.shape[1] + 8) * float(np.finfo(np.float32).eps)
        self.table = np.zeros((_whole_tiles(len(chosen)), rows.shape[1] + 1), np.float32)
        for some, piece in self.space.pieces(rows, chosen):
            self.table[some, :-1] = piece
            self.table[some, -1] = (1 - self.error) * np.einsum("ij,ij->i", piece, piece)

    def _prepare(self, placed: NDArray) -> NDArray:
        points = np.ones((len(placed), placed.shape[1] + 1), np.float32)
        points[:, :-1] = -2 * placed
        return points

    def _score(self, rows: NDArray, points: NDArray, out: NDArray) -> None:
        np.matmul(rows, points.T, out=out)

    def _limits(self, kth: NDArray, placed: NDArray) -> NDArray:
        e, squares = self.error, np.einsum("ij,ij->i", placed, placed)
        if 4 * e >= 1:
            return np.full(len(placed), np.inf)
        upper = np.sqrt(np.maximum(kth + (1 + 5 * e) * squares, 0) / (1 - 4 * e))
        limits = self.space.reach(upper, placed) ** 2 - (1 - e) * squares
        return np.nextafter(limits.astype(np.float32), np.float32(np.inf))

    def _may_pass(self, rows: NDArray, points: NDArray, limits: NDArray) -> NDArray:
        return (self.table.take(rows, axis=0) @ points[..., None])[..., 0] <= limits[:, None]


def _whole_tiles(n_rows: int) -> int:
    return -(-n_rows // TILE) * TILE


def _at_least_k_below(best: NDArray, k: int) -> NDArray:
    """Give, for each column, a value that at least K entries do not exceed, and few more."""
    slots = max(64, 16 * k)
    if len(best) >= 4 * slots:
        merged = best[: len(best) // slots * slots].reshape(-1, slots, best.shape[1]).min(axis=0)
        rest = best[len(best) // slots * slots :]
        np.minimum(merged[: len(rest)], rest, out=merged[: len(rest)])
        best = merged
    by_query = best.T.copy()
    by_query.partition(k - 1)
    return by_query[:, k - 1]


def _tables(query: NDArray, rows: NDArray, k: int) -> Iterator[tuple[NDArray, NDArray]]:
    """Lay pairs out as tables, with lists of like length together so that padding stays small."""
    counts = np.bincount(query)
    starts, kinds = counts.cumsum() - counts, np.frexp(counts // (2 * k + 8))[1]
    for kind in np.unique(kinds[counts > 0]):
        which = np.flatnonzero((kinds == kind) & (counts > 0))
        places = np.arange(counts[which].max())
        table = rows.take(starts[which, None] + places, mode="clip")
        yield which, np.where(places < counts[which, None], table, -1)
