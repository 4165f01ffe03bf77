"""Coordinates in which rough arithmetic is safe, and how far off it can be."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from knn_course.distances import COSINE_ROUNDING, direction
from knn_course.voting import TIE

# Coordinates are clipped to FAR, and distances under NEAR are not told apart. In between, no
# square leaves float32's range, and no power up to HIGHEST_POWER leaves float64's.
FAR, NEAR, HIGHEST_POWER = 1e15, 1e-17, 16


class Space:
    """The data, scaled so that a typical row lies about 1 from the center.

    Medians set the center and the scale, so an outlier costs the other rows no precision.
    """

    def __init__(self, rows: NDArray, chosen: NDArray, power: float | None, centered: bool) -> None:
        self.cosine = power is None
        # Between directions, the squared straight line is twice the cosine distance.
        self.power, self.stretch = power or 2, 1.0
        if HIGHEST_POWER < self.power < np.inf:
            # Such a distance lies between the largest gap and this many times that.
            self.power, self.stretch = np.inf, rows.shape[1] ** (1 / self.power)
        sample = rows[chosen[:: 1 + len(chosen) // 64]]
        sample = direction(sample) if self.cosine else sample
        middle = np.sort(sample, axis=0)[len(sample) // 2]
        spread = np.sort(np.abs(sample - middle).max(axis=1))[len(sample) // 2]
        # Scaling by a power of two is exact. Centering is not, so it is only for float32's sake.
        self.scale = 2.0 ** -np.clip(np.frexp(spread)[1], -1000, 1000)
        self.center = middle if centered else 0.0
        self.clip = FAR / np.sqrt(rows.shape[1])

    def place(self, points: NDArray) -> NDArray:
        """Give the points' coordinates here. Clipping can only shorten a distance."""
        placed = (direction(points) if self.cosine else points) - self.center
        with np.errstate(over="ignore"):
            placed *= self.scale
        return placed.clip(-self.clip, self.clip, out=placed)

    def pieces(self, rows: NDArray, chosen: NDArray) -> Iterator[tuple[slice, NDArray]]:
        """Place the chosen rows, in pieces small enough to stay in the cache."""
        step = 1 + 2**15 // rows.shape[1]
        for start in range(0, len(chosen), step):
            some = slice(start, min(start + step, len(chosen)))
            yield some, self.place(rows[some] if len(chosen) == len(rows) else rows[chosen[some]])

    def reach(self, kth: NDArray, points: NDArray) -> NDArray:
        """Given K rows within `kth` of each point, say how far off a seated row could be."""
        reach = kth * (self.stretch * (1 + 4 * TIE)) + NEAR
        if self.cosine:
            with np.errstate(over="ignore"):
                reach = np.hypot(reach, np.sqrt(8 * COSINE_ROUNDING) * self.scale)
        # Near the clip, `kth` may be too short, so nothing can be ruled out.
        if max(points.max(), -points.min()) + reach.max() >= self.clip:
            reach[np.abs(points).max(axis=1) + reach >= self.clip] = np.inf
        return reach
