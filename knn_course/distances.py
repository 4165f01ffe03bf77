"""One function per formula.

Each works along the last axis, so it serves two points, a point and a table, or two blocks.
"""

from collections.abc import Callable
from functools import partial, wraps
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike, NDArray

Distances = NDArray[np.float64]
Metric = Callable[[ArrayLike, ArrayLike], Distances]

COSINE_ROUNDING = 1e-12


def _pair(a: ArrayLike, b: ArrayLike) -> tuple[Distances, Distances]:
    # Floats first: in small integer types, 100 - 228 wraps around.
    a, b = np.atleast_1d(np.asarray(a, dtype=float), np.asarray(b, dtype=float))
    if a.shape[-1] != b.shape[-1]:
        raise ValueError(
            f"One point has {a.shape[-1]} features and the other has {b.shape[-1]}. "
            "Give both the same features, in the same order."
        )
    return a, b


def _gaps(a: ArrayLike, b: ArrayLike) -> Distances:
    return np.subtract(*_pair(a, b))


def _safe_at_any_size(formula: Metric) -> Metric:
    """Measure again, more slowly, where a square was too large or too small for a float."""

    @wraps(formula)
    def safe(a: ArrayLike, b: ArrayLike) -> Distances:
        with np.errstate(over="ignore"):
            lengths = np.asarray(formula(a, b))
        extreme = (lengths < 1e-150) | (lengths > 1e150)
        if extreme.any():
            a, b = np.broadcast_arrays(*_pair(a, b))
            lengths[extreme] = minkowski(a[extreme], b[extreme], p=2)
        return lengths[()]

    return safe


@_safe_at_any_size
def euclidean(a: ArrayLike, b: ArrayLike) -> Distances:
    """Measure along a straight line: square the gaps, add them up, take the root.

    >>> float(euclidean([0, 0], [3, 4]))
    5.0
    """
    return np.sqrt((_gaps(a, b) ** 2).sum(axis=-1))


def manhattan(a: ArrayLike, b: ArrayLike) -> Distances:
    """Add up the gap in each feature, as a taxi adds up city blocks.

    >>> float(manhattan([0, 0], [3, 4]))
    7.0
    """
    return np.abs(_gaps(a, b)).sum(axis=-1)


def chebyshev(a: ArrayLike, b: ArrayLike) -> Distances:
    """Take the largest gap and ignore the others.

    >>> float(chebyshev([0, 0], [3, 4]))
    4.0
    """
    return np.abs(_gaps(a, b)).max(axis=-1)


def minkowski(a: ArrayLike, b: ArrayLike, p: float = 2) -> Distances:
    """Raise the gaps to the power p, add them up, take the p-th root.

    >>> round(float(minkowski([0, 0], [3, 4], p=3)), 3)
    4.498
    """
    _check_power(p)
    gaps = np.abs(_gaps(a, b))
    # Measured in units of the largest gap, no power can overflow.
    largest = gaps.max(axis=-1)
    relative = gaps / np.where(largest > 0, largest, 1)[..., None]
    return largest * (relative**p).sum(axis=-1) ** (1 / p)


def direction(points: ArrayLike) -> Distances:
    """Shrink or stretch each point to length 1, which keeps only its direction.

    >>> direction([3, 4])
    array([0.6, 0.8])
    """
    points = np.asarray(points, dtype=float)
    check_directions(points)
    return points / euclidean(points, np.zeros(points.shape[-1]))[..., None]


def cosine_similarity(a: ArrayLike, b: ArrayLike) -> Distances:
    """Compare directions: 1 is the same way, 0 a right angle, -1 the opposite way.

    >>> float(cosine_similarity([1, 2], [3, 6]))
    1.0
    """
    a, b = _pair(a, b)
    similarity = (direction(a) * direction(b)).sum(axis=-1)
    # Rounding leaves parallel points a hair to either side of 1 or -1.
    parallel = np.abs(similarity) > 1 - COSINE_ROUNDING
    return np.where(parallel, np.sign(similarity), similarity)[()]


def cosine(a: ArrayLike, b: ArrayLike) -> Distances:
    """Turn the similarity into a distance: 0 is the same way, 2 the opposite way.

    >>> float(cosine([2, 1], [-2, -1]))
    2.0
    """
    return 1 - cosine_similarity(a, b)


METRICS = ("euclidean", "manhattan", "minkowski", "chebyshev", "cosine")
_BY_POWER: dict[float, Metric] = {1: manhattan, 2: euclidean, np.inf: chebyshev}


def power_of(metric: str, p: float = 2) -> float | None:
    """Give the Minkowski power that a metric's name stands for. Cosine has none."""
    if metric not in METRICS:
        raise ValueError(f"There is no metric {metric!r}. Use one of: {', '.join(METRICS)}.")
    if metric == "minkowski":
        _check_power(p)
    return {"manhattan": 1, "euclidean": 2, "chebyshev": np.inf, "minkowski": p}.get(metric)


def by_name(metric: str, p: float = 2) -> Metric:
    """Look up a distance function.

    >>> by_name("minkowski", p=1) is manhattan
    True
    """
    power = power_of(metric, p)
    return cosine if power is None else _BY_POWER.get(power, partial(minkowski, p=power))


def check_directions(points: Distances) -> None:
    """Refuse a point at the origin, which points nowhere."""
    pointless = ~points.any(axis=-1)
    if pointless.any():
        which = f"Row {np.argwhere(pointless)[0, -1]}" if points.ndim > 1 else "The point"
        raise ValueError(
            f"{which} is all zeros, so it has no direction and cosine is undefined. "
            "Leave it out, or use another metric."
        )


def _check_power(p: float) -> None:
    if not (isinstance(p, Real) and p >= 1):
        raise ValueError(f"p is {p!r}, but Minkowski is a distance only for p of 1 or more.")
