"""Exercises of chapter 10."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from knn_course.language import N_
from knn_course.practice.exercise import Exercise, same


def in_the_lead(labels: np.ndarray) -> list[object]:
    counts = pd.Series(labels).value_counts()
    return list(counts[counts == counts.max()].index)


def settle(labels: np.ndarray) -> object:
    counts = pd.Series(labels).value_counts()
    leading = [label for label in labels if counts[label] == counts.max()]
    return leading[0]


def share_seats(distances: np.ndarray, k: int) -> np.ndarray:
    last = np.sort(distances)[k - 1]
    nearer, tied = distances < last, distances == last
    seats_left = k - nearer.sum()
    return nearer + tied * seats_left / tied.sum()


def weighted_estimate(rows: np.ndarray, targets: np.ndarray, query: np.ndarray, k: int) -> float:
    distances = np.sqrt(((rows - query) ** 2).sum(axis=1))
    nearest = np.argsort(distances)[:k]
    distances, targets = distances[nearest], targets[nearest]
    if distances[0] == 0:
        return targets[distances == 0].mean()
    weights = 1 / distances
    return (weights * targets).sum() / weights.sum()


def _same_labels(got: Any, expected: Any) -> bool:
    return not isinstance(got, str) and same(sorted(got), sorted(expected))


def _labels(*votes: str) -> list[tuple[Any, ...]]:
    return [(np.array(vote.split()),) for vote in votes]


def _tied_rows_get(part: Callable[[int], float]) -> Callable[..., Any]:
    """Make a wrong rule, from the vote that it gives to each of n rows short of seats."""

    def rule(distances: np.ndarray, k: int) -> np.ndarray:
        votes = share_seats(distances, k)
        tied = (votes > 0) & (votes < 1)
        return np.where(tied, part(max(tied.sum(), 1)), votes)

    return rule


def _averaging(average: Callable[..., Any], exact_matches: bool = True) -> Callable[..., Any]:
    """Make a wrong estimate, from what it does with the neighbors' distances and targets."""

    def estimate(rows: np.ndarray, targets: np.ndarray, query: np.ndarray, k: int) -> Any:
        distances = np.linalg.norm(rows - query, axis=1)
        if exact_matches and distances.min() == 0:
            return weighted_estimate(rows, targets, query, k)
        nearest = np.argsort(distances, kind="stable")[:k]
        with np.errstate(divide="ignore", invalid="ignore"):
            return average(distances[nearest], targets[nearest])

    return estimate


def _amounts_to_estimate() -> list[tuple[Any, ...]]:
    rows = np.array([[6.0, 8], [0, 1], [3, 4], [4, 0], [3, 4]])
    targets = np.array([90.0, 10, 20, 60, 50])
    return [
        (rows[:4], targets[:4], np.array([0.0, 0]), 2),
        (rows, targets, np.array([5.0, 6.5]), 3),
        (rows, targets, np.array([0.0, 1]), 2),
        (rows, targets, np.array([3.0, 4]), 3),
    ]


EXERCISES = [
    Exercise(
        "classes-in-the-lead",
        in_the_lead,
        probes=lambda: _labels(
            "hen cat dog cat hen", "oak elm oak", "owl cat hen", "elm oak ash oak elm oak ash"
        ),
        hints=[
            N_("Count the votes with `pd.Series(labels).value_counts()`, and find the top count."),
            N_("The mask `counts == counts.max()` marks the leaders. Their names are the index."),
        ],
        mistakes={
            N_("You return one winner even when first place is shared. Return every leader."): (
                lambda labels: [pd.Series(labels).value_counts().idxmax()]
            ),
            N_("You return every class that got a vote. Keep only those with the most."): (
                lambda labels: np.unique(labels)
            ),
            N_("You always return two classes. There can be one leader, or more than two."): (
                lambda labels: pd.Series(labels).value_counts().index[:2]
            ),
            N_("These are the leaders' counts. Return the names of their classes."): (
                lambda labels: pd.Series(labels).value_counts().loc[in_the_lead(labels)].tolist()
            ),
        },
        same=_same_labels,
    ),
    Exercise(
        "settle-a-split-vote",
        settle,
        probes=lambda: _labels(
            "hen cat cat hen",
            "owl hen cat hen cat",
            "cat hen hen",
            "ash elm oak oak elm",
            "elm oak ash",
        ),
        hints=[
            N_("Find the classes that share first place. The others no longer matter."),
            N_("Walk through `labels` from the start, and stop at the first one that is a leader."),
        ],
        mistakes={
            N_("Your ties go to the name that sorts first. Use the order of the neighbors."): (
                lambda labels: min(map(str, in_the_lead(labels)))
            ),
            N_("On a tie you take the nearest neighbor, even if its class is not a leader."): (
                lambda labels: labels[0] if len(in_the_lead(labels)) > 1 else settle(labels)
            ),
            N_("The nearest neighbor always wins in your function. Count the votes first."): (
                lambda labels: labels[0]
            ),
            N_("Your ties go to the farthest member. The labels come nearest first."): (
                lambda labels: settle(labels[::-1])
            ),
        },
    ),
    Exercise(
        "share-the-seats",
        share_seats,
        probes=lambda: [
            (np.array([4, 1, 9, 4]), 2),
            (np.array([5, 2, 5, 8, 5]), 3),
            (np.array([3, 7, 3, 6]), 3),
            (np.array([2, 2, 2, 2]), 1),
        ],
        hints=[
            N_("Find the distance of the last seat. It is at position `k - 1` after sorting."),
            N_("Rows nearer than that get a whole vote. How many seats does that leave?"),
            N_("Each row at exactly that distance gets the seats left over the number tied."),
        ],
        mistakes={
            N_("Every tied row gets a whole vote, so your votes add up to more than K."): (
                _tied_rows_get(lambda n: 1)
            ),
            N_("Your tied rows always share one seat. There can be more than one left."): (
                _tied_rows_get(lambda n: 1 / n)
            ),
            N_("Your tied rows always get half a vote. More than two rows can tie."): (
                _tied_rows_get(lambda n: 0.5)
            ),
            N_("Your votes are in order of distance. Return them in the order of the rows."): (
                lambda distances, k: share_seats(np.sort(distances), k)
            ),
            N_("Your fractions became 0. An array of whole numbers cannot hold part of a vote."): (
                _tied_rows_get(lambda n: 0)
            ),
        },
    ),
    Exercise(
        "distance-weighted-mean",
        weighted_estimate,
        probes=_amounts_to_estimate,
        hints=[
            N_("Measure and pick as usual. Keep both the distances and the targets of those rows."),
            N_("Deal with distances of zero first, before you divide by anything."),
            N_("Add up weight times target, and divide by the sum of the weights."),
        ],
        mistakes={
            N_("This is the plain mean. Nearer neighbors should count for more."): (
                _averaging(lambda distances, targets: targets.mean())
            ),
            N_("Your weights are the distances, so the farthest neighbor counts the most."): (
                _averaging(lambda distances, targets: np.average(targets, weights=distances))
            ),
            N_("You divided by K. A weighted mean divides by the sum of the weights."): (
                _averaging(lambda distances, targets: (targets / distances).mean())
            ),
            N_("You weighted by the squared distance: the square root is missing."): (
                _averaging(lambda distances, targets: np.average(targets, weights=distances**-2))
            ),
            N_("An exact match makes you divide by zero. Treat that case separately."): _averaging(
                lambda distances, targets: (targets / distances).sum() / (1 / distances).sum(),
                exact_matches=False,
            ),
        },
    ),
]
