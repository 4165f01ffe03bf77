"""Exercises of chapter 13."""

from collections.abc import Callable

import numpy as np

from knn_course.language import N_
from knn_course.practice.exercise import Exercise


def count_distances(n_rows: int, n_folds: int) -> int:
    return n_rows * (n_rows - n_rows // n_folds)


def boxes_within(lows: np.ndarray, highs: np.ndarray, query: np.ndarray, radius: float) -> int:
    gaps = np.clip(query, lows, highs) - query
    to_boxes = np.sqrt((gaps**2).sum(axis=1))
    return (to_boxes <= radius).sum()


def search_recall(found: np.ndarray, true: np.ndarray) -> float:
    shares = [np.isin(true[at], found[at]).mean() for at in range(len(true))]
    return sum(shares) / len(shares)


def fewest_probes(cell_order: np.ndarray, true_cells: np.ndarray, goal: float) -> int:
    n_queries, n_cells = cell_order.shape
    for n_probes in range(1, n_cells):
        probed = cell_order[:, :n_probes]
        found = [np.isin(true_cells[at], probed[at]) for at in range(n_queries)]
        if np.mean(found) >= goal:
            return n_probes
    return n_cells


def _box_probes() -> list[tuple]:
    lows, highs = np.array([[4, 5], [0, 2], [2, 0]]), np.array([[7, 9], [3, 8], [9, 1]])
    random = np.random.RandomState(0)
    corners = random.uniform(0, 8, (40, 3))
    far_corners = corners + random.uniform(1, 4, corners.shape)
    return [
        (lows, highs, np.array([1, 1]), 4.5),
        (corners, far_corners, np.array([5.0, 4.0, 6.0]), 3.0),
        (corners, far_corners, np.array([7.0, 7.0, 3.0]), 2.0),
    ]


def _cell_probes() -> list[tuple]:
    # Eight neighbors in all, so that no rounding decides whether a goal is met.
    order = np.array([[2, 0, 1, 3, 4], [1, 3, 4, 0, 2]])
    cells = np.array([[2, 2, 2, 0], [1, 3, 4, 2]])
    return [(order, cells, goal) for goal in (0.7, 0.5, 0.875, 0.8, 1.0)]


def _first_to_pass(passes: Callable[[np.ndarray, float], bool]) -> Callable[..., int | None]:
    """Make an answer that judges the queries' recalls by a rule of its own."""

    def answer(cell_order: np.ndarray, true_cells: np.ndarray, goal: float) -> int | None:
        places = np.take_along_axis(cell_order.argsort(axis=1), true_cells, axis=1)
        counts = range(1, cell_order.shape[1] + 1)
        return next((n for n in counts if passes((places < n).mean(axis=1), goal)), None)

    return answer


EXERCISES = [
    Exercise(
        "cross-validation-distances",
        count_distances,
        probes=lambda: [(10, 5), (600, 3), (1000, 10)],
        hints=[
            N_("In one round, the queries are one fold and the training rows are all the rest."),
            N_("Over all the rounds, every row is a query exactly once."),
        ],
        mistakes={
            N_("You counted one round. Each fold takes a turn as the validation fold."): (
                lambda n_rows, n_folds: n_rows // n_folds * (n_rows - n_rows // n_folds)
            ),
            N_("You measured each query against every row, including those of its own fold."): (
                lambda n_rows, n_folds: n_rows**2
            ),
            N_("You made every row a query in every round. Only the validation fold is."): (
                lambda n_rows, n_folds: n_rows * n_rows * (n_folds - 1)
            ),
            N_("You used the whole table as both queries and training rows in every round."): (
                lambda n_rows, n_folds: n_rows * n_rows * n_folds
            ),
        },
    ),
    Exercise(
        "boxes-within-reach",
        boxes_within,
        probes=_box_probes,
        hints=[
            N_("A box reaches close enough if its closest spot to the query does."),
            N_("`np.clip(query, lows, highs)` gives the closest spot of every box at once."),
            N_("Measure from the query to those spots, compare with `radius`, and count."),
        ],
        mistakes={
            N_("You measured to each box's center. Its edge can be in reach when that is not."): (
                lambda lows, highs, query, radius: (
                    np.linalg.norm((lows + highs) / 2 - query, axis=1) <= radius
                ).sum()
            ),
            N_("You counted the boxes that can be skipped. Count those that must be opened."): (
                lambda lows, highs, query, radius: (
                    len(lows) - boxes_within(lows, highs, query, radius)
                )
            ),
            N_("You compared a squared distance with the radius: the square root is missing."): (
                lambda lows, highs, query, radius: boxes_within(lows, highs, query, radius**0.5)
            ),
            N_("You checked each feature on its own, which tests a square and not a circle."): (
                lambda lows, highs, query, radius: (
                    np.abs(np.clip(query, lows, highs) - query).max(axis=1) <= radius
                ).sum()
            ),
        },
    ),
    Exercise(
        "search-recall",
        search_recall,
        probes=lambda: [
            (np.array([[7, 4], [2, 9]]), np.array([[4, 7], [2, 4]])),
            (
                np.array([[1, 2, 3], [4, 5, 6], [9, 8, 7], [0, 3, 5]]),
                np.array([[1, 2, 3], [6, 1, 2], [7, 9, 4], [8, 6, 2]]),
            ),
        ],
        hints=[
            N_("Take one query at a time: `true[0]` goes with `found[0]`."),
            N_("`np.isin(true[0], found[0])` marks the first query's neighbors that were found."),
        ],
        mistakes={
            N_("You compared place by place. A neighbor counts wherever it stands in the row."): (
                lambda found, true: (found == true).mean()
            ),
            N_("You pooled the queries. A row found for one query does not count for another."): (
                lambda found, true: np.isin(true, found).mean()
            ),
            N_("You have the number of neighbors found per query. Recall is a share of K."): (
                lambda found, true: search_recall(found, true) * true.shape[1]
            ),
            N_("You counted only perfect searches. Finding some of the neighbors counts too."): (
                lambda found, true: (np.sort(found) == np.sort(true)).all(axis=1).mean()
            ),
        },
    ),
    Exercise(
        "fewest-probes",
        fewest_probes,
        probes=_cell_probes,
        hints=[
            N_("Try one probe, then two, and so on, and return as soon as the recall is enough."),
            N_("With `n` probes, query `i` opens the cells `cell_order[i, :n]`."),
            N_("`np.isin(true_cells[i], cell_order[i, :n]).mean()` is that query's recall."),
        ],
        mistakes={
            N_("You are one short: you returned a position, which starts at 0, not a count."): (
                lambda cell_order, true_cells, goal: fewest_probes(cell_order, true_cells, goal) - 1
            ),
            N_("You asked for more than the goal. A recall that equals it is enough."): (
                _first_to_pass(lambda recalls, goal: recalls.mean() > goal)
            ),
            N_("You made every query reach the goal. Only their average has to."): (
                _first_to_pass(lambda recalls, goal: recalls.min() >= goal)
            ),
            N_("You looked at the first query only. Average the recall over all of them."): (
                _first_to_pass(lambda recalls, goal: recalls[0] >= goal)
            ),
        },
    ),
]
