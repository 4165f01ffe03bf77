"""Exercises of chapter 2."""

from typing import Any

import numpy as np
import pandas as pd

from knn_course.language import N_
from knn_course.practice.exercise import Exercise, same


def euclidean(a: np.ndarray, b: np.ndarray) -> float:
    gaps = a - b
    return np.sqrt((gaps**2).sum())


def pick_nearest(rows: np.ndarray, query: np.ndarray, k: int) -> np.ndarray:
    distances = np.sqrt(((rows - query) ** 2).sum(axis=1))
    return np.argsort(distances)[:k]


def vote(labels: np.ndarray) -> object:
    return pd.Series(labels).value_counts().idxmax()


def classify(rows: np.ndarray, labels: np.ndarray, query: np.ndarray, k: int) -> object:
    distances = np.sqrt(((rows - query) ** 2).sum(axis=1))
    nearest = np.argsort(distances)[:k]
    return pd.Series(labels[nearest]).value_counts().idxmax()


def _same_in_any_order(got: Any, expected: Any) -> bool:
    return same(np.sort(list(got), axis=None), np.sort(expected, axis=None))


def _distances(rows: np.ndarray, query: np.ndarray) -> np.ndarray:
    return np.linalg.norm(rows - query, axis=1)


def _votes_to_hold() -> list[tuple[Any, ...]]:
    rows = np.array([[9, 9], [1, 2], [8, 7], [2, 4], [4, 1], [7, 9], [6, 6]])
    labels = np.array(["dog", "cat", "dog", "hen", "hen", "dog", "dog"])
    corner = np.array([[3, 0, 0], [2, 2, 0], [0, 0, 9]])
    return [
        (rows, labels, np.array([1, 1]), 3),
        (rows, labels, np.array([1, 1]), 1),
        (rows, labels, np.array([1, 1]), 7),
        (rows, labels, np.array([9, 8]), 3),
        (corner, np.array(["oak", "elm", "oak"]), np.array([0, 0, 0]), 1),
    ]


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
            N_("A single point has no `axis=1`. Only a table has both rows and columns."): (
                lambda a, b: np.sqrt(((a - b) ** 2).sum(axis=1))
            ),
        },
    ),
    Exercise(
        "nearest",
        pick_nearest,
        probes=lambda: [
            (np.array([[9, 9], [4, 5], [7, 1], [1, 2]]), np.array([1, 1]), 2),
            (np.array([[8, 5], [2, 3], [7, 10], [7, 3]]), np.array([5, 5]), 1),
            (
                np.array([[1, 1, 9], [5, 5, 5], [0, 3, 1], [9, 0, 0], [2, 2, 2]]),
                np.array([1, 1, 1]),
                3,
            ),
        ],
        hints=[
            N_("First get one distance per row, by adding the squared gaps along `axis=1`."),
            N_("`np.argsort` lists positions from the nearest row to the farthest. Keep `k`."),
        ],
        mistakes={
            N_("These are the farthest rows. The nearest have the smallest distances."): (
                lambda rows, query, k: np.argsort(_distances(rows, query))[-k:]
            ),
            N_("These are the smallest distances. Return the positions of their rows."): (
                lambda rows, query, k: np.sort(_distances(rows, query))[:k]
            ),
            N_("These are the nearest rows themselves. Return their positions."): (
                lambda rows, query, k: rows[pick_nearest(rows, query, k)]
            ),
            N_("You returned the position of every row. Keep only the `k` nearest."): (
                lambda rows, query, k: np.argsort(_distances(rows, query))
            ),
            N_("You always keep three rows, whatever `k` is."): (
                lambda rows, query, k: pick_nearest(rows, query, 3)
            ),
            N_("You added down the columns, which gives one total per feature, not per row."): (
                lambda rows, query, k: np.argsort(((rows - query) ** 2).sum(axis=0))[:k]
            ),
        },
        same=_same_in_any_order,
    ),
    Exercise(
        "vote",
        vote,
        probes=lambda: [
            (np.array(["protein", "fruit", "fruit"]),),
            (np.array(["cat", "hen", "hen", "dog", "hen", "cat", "owl"]),),
            (np.array(["oak", "ash", "oak", "elm"]),),
            (np.array(["setosa"]),),
        ],
        hints=[
            N_("Count how often each label appears, and then find the label with the top count."),
            N_("`pd.Series(labels)` makes a Series, which has `value_counts` and `idxmax`."),
        ],
        mistakes={
            N_("You returned the number of votes. Return the label that received them."): (
                lambda labels: pd.Series(labels).value_counts().max()
            ),
            N_("You returned the label that comes last in the alphabet, whatever its count."): (
                lambda labels: max(labels)
            ),
            N_("You returned the first label. Every neighbor has a vote."): (
                lambda labels: labels[0]
            ),
            N_("You have all the counts. Now return only the label of the winner."): (
                lambda labels: pd.Series(labels).value_counts().to_dict()
            ),
            N_("A NumPy array has no `value_counts`. That method belongs to a pandas Series."): (
                lambda labels: labels.value_counts()
            ),
        },
    ),
    Exercise(
        "classify-one-query",
        classify,
        probes=_votes_to_hold,
        hints=[
            N_("Measure, pick, vote. Picking gives you positions, and voting needs labels."),
            N_("`labels[positions]` gives the labels at those positions."),
            N_("Pass the labels at the positions from `pick_nearest` to `vote`."),
        ],
        mistakes={
            N_("Only the nearest row decides your answer. All `k` neighbors should vote."): (
                lambda rows, labels, query, k: classify(rows, labels, query, 1)
            ),
            N_("The whole training set is voting. Only the `k` nearest rows should."): (
                lambda rows, labels, query, k: vote(labels)
            ),
            N_("You always consult three neighbors, whatever `k` is."): (
                lambda rows, labels, query, k: classify(rows, labels, query, 3)
            ),
            N_("You held the vote among the neighbors' positions. Look up their labels first."): (
                lambda rows, labels, query, k: vote(pick_nearest(rows, query, k))
            ),
            N_("You have the neighbors' labels. The vote is still to come."): (
                lambda rows, labels, query, k: labels[pick_nearest(rows, query, k)]
            ),
        },
    ),
]
