"""Which training rows had a vote in one prediction, for our models and for scikit-learn's."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import issparse
from sklearn.base import is_classifier

from knn_course import distances, voting
from knn_course.estimators import KNN
from knn_course.language import _
from knn_course.reports import number


@dataclass
class Electors:
    """The rows with a seat, nearest first, in the units that the KNN step sees."""

    query: NDArray
    rows: NDArray
    points: NDArray
    targets: NDArray
    distances: NDArray
    votes: NDArray
    ties: list[str]
    power: float | None
    n_training_rows: int


def find(knn: Any, query: Any) -> Electors:
    """Find the electors of a fitted model for a query that is already preprocessed."""
    return _ours(knn, query) if isinstance(knn, KNN) else _scikit_learns(knn, query)


def _ours(knn: Any, query: Any) -> Electors:
    search, k, query = knn.search_, knn.n_neighbors, knn._queries(query)
    near = search.among_all(query, k)
    seats, say = voting.seats(near, k)[0], voting.influence(near, k, knn.weights)[0]
    seated = np.flatnonzero(seats)
    rows, source = search.piles.unpack(near.rows[0, seated], most=len(search.rows))
    order = np.lexsort((rows, near.levels[0, seated[source]]))
    rows, place = rows[order], seated[source[order]]
    copies = near.copies[0, place]

    ties = []
    if len(rows) > k:
        sharing = seats[place] < copies
        ties.append(
            _("{rows} rows are equally near, so they share the seats left ({seats}).").format(
                rows=sharing.sum(), seats=k - (~sharing).sum()
            )
        )
    if is_classifier(knn):
        targets = knn.classes_[knn.codes_[rows]]
        ties += _how_the_split_ended(knn, near, say)
    else:
        targets = knn.targets_[rows]
    return Electors(
        query[0],
        rows,
        search.rows[rows],
        targets,
        near.distances[0, place],
        (k * say / say.sum() if knn.weights == "distance" else seats)[place] / copies,
        ties,
        search.power,
        len(search.rows),
    )


def _how_the_split_ended(knn: Any, near: voting.Neighbors, say: NDArray) -> list[str]:
    ballots = knn.ballots_[near.rows]
    leading = voting.leaders(voting.tally(say[None], ballots, len(knn.classes_)))
    nearest = voting.with_nearest(leading, ballots, near.levels)
    if leading.sum() == 1:
        return []
    if nearest.sum() == 1:
        return [_("The vote is split, so it goes to the class with the nearest member.")]
    if voting.largest(nearest, knn.class_sizes_).sum() == 1:
        return [
            _(
                "The vote is split and the nearest members are equally near, "
                "so it goes to the class with more training rows."
            )
        ]
    return [
        _(
            "The vote is split and nothing in the data tells the classes apart, "
            "so it goes to the name that sorts first."
        )
    ]


def _scikit_learns(knn: Any, query: Any) -> Electors:
    # scikit-learn has no public way to read back the training data, hence _fit_X and _y.
    k, n_rows = knn.n_neighbors, knn.n_samples_fit_
    found, rows = (column[0] for column in knn.kneighbors(query))
    if knn.weights == "distance":
        say = 1 / found if found.all() else (found == 0) * 1.0
    else:
        say = knn.weights(found[None])[0] if callable(knn.weights) else np.ones(k)
    votes = k * say / say.sum()

    ties = []
    if k < n_rows and knn.kneighbors(query, k + 1)[0][0, -1] <= found[-1] * (1 + voting.TIE):
        ties.append(
            _(
                "More rows lie at distance {distance} than there are seats left, "
                "and scikit-learn left some of them out."
            ).format(distance=number(found[-1]))
        )
    targets = knn._y[rows]
    if is_classifier(knn):
        if voting.leaders(np.bincount(targets, votes)).sum() > 1:
            ties.append(_("The vote is split, and scikit-learn takes the name that sorts first."))
        targets = knn.classes_[targets]
    alias = {"l1": "manhattan", "cityblock": "manhattan", "l2": "euclidean"}
    power = distances.power_of(alias.get(knn.effective_metric_, knn.effective_metric_), knn.p)
    points = _dense(knn._fit_X[rows])
    return Electors(_dense(query)[0], rows, points, targets, found, votes, ties, power, n_rows)


def _dense(table: Any) -> NDArray:
    return np.asarray(table.toarray() if issparse(table) else table, dtype=float)
