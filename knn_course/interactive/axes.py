"""The stretch of each feature that the picture shows, and the round numbers along it."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

MARGIN = 0.08
MOST_TICK_LETTERS = 36  # More would run together on a phone.


@dataclass
class Axis:
    """One side of the picture. A query that is moved lands on multiples of `step`."""

    low: float
    high: float
    step: float

    @property
    def middle(self) -> float:
        """The multiple of `step` that is nearest to the center."""
        return _tidy(round((self.low + self.high) / 2 / self.step) * self.step)

    def fraction(self, value: float) -> float:
        """Say how far along a value lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)

    def ticks(self) -> dict[float, str]:
        """Give a few round values, each with its label."""
        gap = _round_down((self.high - self.low) / 3)
        counts = range(math.ceil(self.low / gap), math.floor(self.high / gap) + 1)
        values = [_tidy(count * gap) for count in counts]
        ticks = [(at, f"{at:,.15g}" if abs(at) >= 10_000 else f"{at:.15g}") for at in values]
        crowded = sum(len(label) for _at, label in ticks) > MOST_TICK_LETTERS
        return dict(ticks[counts.start % 2 :: 2] if crowded else ticks)


def axes_around(points: NDArray) -> list[Axis]:
    """Frame some points. Features of like spread get one scale, so that near looks near."""
    low, high = points.min(axis=0), points.max(axis=0)
    centers, spans = (low + high) / 2, high - low
    spans = np.where(spans > 1e-12 * np.abs(centers), spans, np.maximum(np.abs(centers), 1))
    if spans.max() <= 2 * spans.min():
        spans[:] = spans.max()
    halves = spans * (0.5 + MARGIN)
    return [
        Axis(center - half, center + half, _round_down(half / 40))
        for center, half in zip(centers.tolist(), halves.tolist(), strict=True)
    ]


def _round_down(size: float) -> float:
    """Go down to 1, 2 or 5 times a power of ten."""
    digits, exponent = f"{size:e}".split("e")
    return float(f"{max(digit for digit in (1, 2, 5) if digit <= float(digits))}e{exponent}")


def _tidy(value: float) -> float:
    """Turn 0.30000000000000004 into 0.3."""
    return float(f"{value:.15g}")
