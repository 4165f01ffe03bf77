"""Exercises of chapter 2."""

import numpy as np

from knn_course.language import N_
from knn_course.practice.exercise import Exercise


def euclidean(a: np.ndarray, b: np.ndarray) -> float:
    gaps = a - b
    return np.sqrt((gaps**2).sum())


EXERCISES = [
    Exercise(
        "euclidean",
        euclidean,
        probes=lambda: [
            (np.array([4, 6]), np.array([1, 2])),
            (np.array([8, 2]), np.array([3, 8])),
            (np.array([1.5, 0, -2]), np.array([0, 4, 1])),
        ],
        hints=[
            N_("`a - b` gives the gap in every feature at once."),
            N_("Square the gaps, add them up with `.sum()`, and take `np.sqrt` of the total."),
        ],
        mistakes={
            N_("You have the squared distance: the square root is missing."): (
                lambda a, b: ((a - b) ** 2).sum()
            ),
            N_("You added up the gaps without squaring them, or took each root too early."): (
                lambda a, b: np.abs(a - b).sum()
            ),
            N_("You squared the total. Square each gap first, and add them up afterward."): (
                lambda a, b: np.abs((a - b).sum())
            ),
            N_("You used only the first two features. A point can have any number."): (
                lambda a, b: np.hypot(*(a - b)[:2])
            ),
        },
    ),
]
