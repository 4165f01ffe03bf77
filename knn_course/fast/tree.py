"""Candidates from SciPy's k-d tree, for tables with few features."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import cKDTree

from knn_course.fast.blocks import BLOCK
from knn_course.fast.space import Space


class Tree:
    """Ask for one row more than K, and ask again only where that one could be in a tie."""

    def __init__(self, rows: NDArray, chosen: NDArray, power: float | None) -> None:
        self.space = Space(rows, chosen, power, centered=False)
        placed = np.concatenate([piece for _some, piece in self.space.pieces(rows, chosen)])
        self.tree = cKDTree(placed, leafsize=32, balanced_tree=False, compact_nodes=False)

    def block_size(self, k: int) -> int:
        """Give the most queries to take at once."""
        # With more features a query takes longer, and a block should stay easy to interrupt.
        return max(1, min(BLOCK // (k + 1), 2 ** max(7, 16 - self.tree.m)))

    def propose(self, queries: NDArray, k: int) -> Iterator[tuple[NDArray, NDArray]]:
        """Yield some of the queries' positions, and a table of candidates for them."""
        yield from self._widen(np.arange(len(queries)), self.space.place(queries), k, k + 1)

    def _widen(
        self, which: NDArray, points: NDArray, k: int, width: int
    ) -> Iterator[tuple[NDArray, NDArray]]:
        if width > self.tree.n:
            yield which, np.broadcast_to(np.arange(self.tree.n), (len(which), self.tree.n))
            return
        step = max(1, BLOCK // width)
        for start in range(0, len(which), step):
            some, here = which[start : start + step], points[start : start + step]
            rough, rows = self.tree.query(here, width, p=self.space.power)
            sure = rough[:, -1] > self.space.reach(rough[:, k - 1], here)
            if sure.all():
                yield some, rows[:, :-1]
            else:
                yield some[sure], rows[sure, :-1]
                yield from self._widen(some[~sure], here[~sure], k, 4 * width)
