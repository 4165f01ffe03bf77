"""Exercises of chapter 3."""

import numpy as np

from knn_course import distances
from knn_course.language import N_
from knn_course.practice.exercise import Exercise


def detour(a: np.ndarray, b: np.ndarray) -> float:
    gaps = np.abs(a - b)
    return gaps.sum() - np.sqrt((gaps**2).sum())


def minkowski(a: np.ndarray, b: np.ndarray, p: float) -> float:
    gaps = np.abs(a - b)
    return (gaps**p).sum() ** (1 / p)


def cosine_distance(a: np.ndarray, b: np.ndarray) -> float:
    length_a = np.sqrt((a**2).sum())
    length_b = np.sqrt((b**2).sum())
    return 1 - (a * b).sum() / (length_a * length_b)


def count_changes(rows: np.ndarray, queries: np.ndarray) -> int:
    changes = 0
    for query in queries:
        by_bird = distances.euclidean(rows, query).argmin()
        by_taxi = distances.manhattan(rows, query).argmin()
        if by_bird != by_taxi:
            changes += 1
    return changes


def _count_unequal_distances(rows: np.ndarray, queries: np.ndarray) -> int:
    return sum(
        distances.euclidean(rows, query).min() != distances.manhattan(rows, query).min()
        for query in queries
    )


EXERCISES = [
    Exercise(
        "taxi-detour",
        detour,
        probes=lambda: [
            (np.array([4, 6]), np.array([1, 2])),
            (np.array([5, 5]), np.array([7, 3])),
            (np.array([5, 5]), np.array([8, 5])),
            (np.array([1, 0, 4]), np.array([3, 3, -2])),
        ],
        hints=[
            N_("The taxi adds up the gaps without their signs. The bird takes the straight line."),
            N_("`distances.manhattan(a, b)` and `distances.euclidean(a, b)` give the two routes."),
        ],
        mistakes={
            N_("You subtracted the wrong way around. The taxi's route is never the shorter."): (
                lambda a, b: -detour(a, b)
            ),
            N_("The taxi's gaps keep their signs, so a block west cancels a block north."): (
                lambda a, b: (a - b).sum() - distances.euclidean(a, b)
            ),
            N_("You dropped the sign after adding up the gaps. Drop it from each gap first."): (
                lambda a, b: abs((a - b).sum()) - distances.euclidean(a, b)
            ),
            N_("The bird's distance is missing its square root."): (
                lambda a, b: distances.manhattan(a, b) - ((a - b) ** 2).sum()
            ),
        },
    ),
    Exercise(
        "minkowski-formula",
        minkowski,
        probes=lambda: [
            (np.array([4, 6]), np.array([1, 2]), 2),
            (np.array([5, 5]), np.array([7, 3]), 1),
            (np.array([6, 1, 2]), np.array([1, 4, 0]), 3),
            (np.array([3, 7]), np.array([2, 3]), 1.5),
        ],
        hints=[
            N_("Drop the gaps' signs, raise each to the power `p`, add up, and undo the power."),
            N_("To undo it, raise the total to the power `(1 / p)`. The parentheses matter."),
        ],
        mistakes={
            N_("Your gaps keep their signs. Squaring hides that, but an odd power does not."): (
                lambda a, b, p: ((a - b) ** p).sum() ** (1 / p)
            ),
            N_("You divided the total by `p`. Python reads `x ** 1 / p` as `(x ** 1) / p`."): (
                lambda a, b, p: (abs(a - b) ** p).sum() / p
            ),
            N_("You took a square root, which undoes the power only when `p` is 2."): (
                lambda a, b, p: np.sqrt((abs(a - b) ** p).sum())
            ),
            N_("You have the sum of the powers: the root is missing."): (
                lambda a, b, p: (abs(a - b) ** p).sum()
            ),
        },
    ),
    Exercise(
        "cosine-of-two-rows",
        cosine_distance,
        probes=lambda: [
            (np.array([3, 4]), np.array([4, 3])),
            (np.array([1, 2]), np.array([3, 6])),
            (np.array([2, -1, 2]), np.array([0, 4, -3])),
        ],
        hints=[
            N_("Find the similarity first. The top of its fraction is `(a * b).sum()`."),
            N_("The length of `a` is `np.sqrt((a**2).sum())`. It is not `len(a)`."),
            N_("Divide by the product of the two lengths, and subtract the result from 1."),
        ],
        mistakes={
            N_("This is the similarity, which is large for similar rows. A distance is small."): (
                lambda a, b: 1 - cosine_distance(a, b)
            ),
            N_("You divided by one length and multiplied by the other. Check your parentheses."): (
                lambda a, b: 1 - a @ b / np.linalg.norm(a) * np.linalg.norm(b)
            ),
            N_("Your lengths are missing their square roots."): (
                lambda a, b: 1 - a @ b / ((a @ a) * (b @ b))
            ),
            N_("`len` counts the features. A row's length is its distance from the origin."): (
                lambda a, b: 1 - a @ b / (len(a) * len(b))
            ),
        },
    ),
    Exercise(
        "count-neighbor-changes",
        count_changes,
        probes=lambda: [
            (np.array([[8, 5], [7, 3]]), np.array([[5, 5], [9, 6], [6, 1]])),
            (
                np.array([[3, 0, 0], [2, 2, 0], [9, 9, 9]]),
                np.array([[8, 8, 8], [0, 0, 0], [0, 0, 1], [5, 0, 0], [1, 4, 0]]),
            ),
        ],
        hints=[
            N_("Loop with `for query in queries`, and keep a count that starts at 0."),
            N_("`distances.manhattan(rows, query).argmin()` is the position of the taxi's choice."),
            N_("Find the bird's choice in the same way, and add 1 when the positions differ."),
        ],
        mistakes={
            N_("You counted the queries on which the two metrics agree."): (
                lambda rows, queries: len(queries) - count_changes(rows, queries)
            ),
            N_("You compared the smallest distances. Compare which rows they belong to."): (
                _count_unequal_distances
            ),
            N_("You returned a share of the queries. Return how many there are."): (
                lambda rows, queries: count_changes(rows, queries) / len(queries)
            ),
            N_("Only the first query counts. Is your `return` inside the loop?"): (
                lambda rows, queries: count_changes(rows, queries[:1])
            ),
        },
    ),
]
