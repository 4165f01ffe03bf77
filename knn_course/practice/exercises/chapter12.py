"""Exercises of chapter 12."""

from typing import Any

import numpy as np
from sklearn.feature_selection import SelectKBest
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from knn_course.estimators import KNNClassifier
from knn_course.language import N_
from knn_course.practice.exercise import Exercise


def noise_share(a: np.ndarray, b: np.ndarray, n_real: int) -> float:
    squares = (a - b) ** 2
    return squares[n_real:].sum() / squares.sum()


def almost_nearest(rows: np.ndarray, query: np.ndarray, margin: float) -> int:
    distances = np.sqrt(((rows - query) ** 2).sum(axis=1))
    return (distances <= (1 + margin) * distances.min()).sum()


def components_needed(shares: np.ndarray, goal: float) -> int:
    totals = np.cumsum(shares)
    return (totals < goal).sum() + 1


def predict_wide(
    X_train: np.ndarray, y_train: np.ndarray, X_new: np.ndarray, n_features: int, k: int
) -> np.ndarray:
    model = make_pipeline(StandardScaler(), SelectKBest(k=n_features), KNNClassifier(k))
    return model.fit(X_train, y_train).predict(X_new)


def _within_added_margin(rows: np.ndarray, query: np.ndarray, margin: float) -> int:
    distances = np.linalg.norm(rows - query, axis=1)
    return (distances <= distances.min() + margin).sum()


def _crowds() -> list[tuple[Any, ...]]:
    cloud = np.random.RandomState(0).rand(41, 30)
    return [
        (np.array([[0, 14], [6, 8], [20, 0], [11, 0]]), np.array([0, 0]), 0.5),
        (np.array([[1, 2], [5, 5], [9, 1]]), np.array([1, 1]), 0.1),
        (cloud[1:], cloud[0], 0.3),
    ]


def _wide_tables() -> list[tuple[Any, ...]]:
    """Two useful columns in different units, among noise. The new rows are off center."""
    random = np.random.RandomState(0)
    labels = np.arange(70) % 2
    rows = random.randn(70, 8)
    rows[:, [2, 5]] += 1.5 * labels[:, None]
    rows[40:, 2] += 0.8
    rows[:, 5] *= 100
    rows = rows.round(6)  # Coarser values would tie.
    return [(rows[:40], labels[:40], rows[40:], *sizes) for sizes in [(2, 3), (3, 1), (2, 7)]]


def _unscaled(
    X_train: np.ndarray, y_train: np.ndarray, X_new: np.ndarray, n_features: int, k: int
) -> np.ndarray:
    model = make_pipeline(SelectKBest(k=n_features), KNNClassifier(k))
    return model.fit(X_train, y_train).predict(X_new)


def _scaled_apart(
    X_train: np.ndarray, y_train: np.ndarray, X_new: np.ndarray, n_features: int, k: int
) -> np.ndarray:
    scale = StandardScaler().fit_transform
    return _unscaled(scale(X_train), y_train, scale(X_new), n_features, k)


EXERCISES = [
    Exercise(
        "share-of-the-noise",
        noise_share,
        probes=lambda: [
            (np.array([1.0, 4, 2]), np.array([0.0, 1, 2]), 1),
            (np.array([0.5, -1, 2, 0, 1]), np.array([2.5, 0, 1, 3, -1]), 2),
            (np.array([1.0, 2, 3, 4]), np.array([3.0, 1, 0, 4.5]), 3),
        ],
        hints=[
            N_("`(a - b) ** 2` holds what each feature adds to the squared distance."),
            N_("The slice `[n_real:]` keeps the noise. Divide its sum by the sum of everything."),
        ],
        mistakes={
            N_("This is the share of the real features. The noise comes after them."): (
                lambda a, b, n_real: 1 - noise_share(a, b, n_real)
            ),
            N_("You compared distances. Shares are parts of the squared distance: take no root."): (
                lambda a, b, n_real: np.sqrt(noise_share(a, b, n_real))
            ),
            N_("You counted columns. For one pair of rows, the share depends on their gaps."): (
                lambda a, b, n_real: 1 - n_real / len(a)
            ),
            N_("You added up the gaps without squaring them."): (
                lambda a, b, n_real: np.abs(a - b)[n_real:].sum() / np.abs(a - b).sum()
            ),
        },
    ),
    Exercise(
        "almost-as-near",
        almost_nearest,
        probes=_crowds,
        hints=[
            N_("Get one distance per row. The smallest, times `1 + margin`, is your limit."),
            N_("Comparing the distances with the limit gives a mask, and its sum is a count."),
        ],
        mistakes={
            N_(
                "You added the margin to the nearest distance. It is a fraction of that distance."
            ): (_within_added_margin),
            N_("You compared squared distances, which makes the margin too tight."): (
                lambda rows, query, margin: almost_nearest(rows, query, np.sqrt(1 + margin) - 1)
            ),
            N_("Your count is one too low. The nearest row counts too."): (
                lambda rows, query, margin: almost_nearest(rows, query, margin) - 1
            ),
            N_("This is the fraction of the rows. Return how many there are."): (
                lambda rows, query, margin: almost_nearest(rows, query, margin) / len(rows)
            ),
        },
    ),
    Exercise(
        "components-needed",
        components_needed,
        probes=lambda: [
            (np.array([0.5, 0.3, 0.15, 0.05]), 0.9),
            (np.array([0.97, 0.03]), 0.9),
            (np.array([0.5, 0.25, 0.125, 0.125]), 0.75),
            (np.array([0.3, 0.2, 0.2, 0.1, 0.1, 0.06, 0.04]), 0.85),
        ],
        hints=[
            N_("Keep a running total of the shares, in a loop or with `np.cumsum`."),
            N_(
                "Count the running totals that fall short of the goal. You need one component more."
            ),
        ],
        mistakes={
            N_("You are one short. Positions start at 0, but a count starts at 1."): (
                lambda shares, goal: components_needed(shares, goal) - 1
            ),
            N_("You take one too many when the total equals the goal. Reaching it is enough."): (
                lambda shares, goal: (np.cumsum(shares) <= goal).sum() + 1
            ),
            N_("You counted all the totals that reach the goal. Find where the first one is."): (
                lambda shares, goal: (np.cumsum(shares) >= goal).sum()
            ),
        },
    ),
    Exercise(
        "select-then-classify",
        predict_wide,
        probes=_wide_tables,
        hints=[
            N_("A pipeline of three steps does all the bookkeeping for you."),
            N_("The `k` of `SelectKBest` is your `n_features`. Your `k` goes to the classifier."),
            N_("Fit the pipeline on `X_train` and `y_train`, and let it predict `X_new`."),
        ],
        mistakes={
            N_("The features are not scaled, so the one with the largest gaps decides."): _unscaled,
            N_("You fitted a second scaler on the new rows. Use the training set's scaler."): (
                _scaled_apart
            ),
            N_("All the features still reach the classifier. Select before you classify."): (
                lambda X, y, X_new, n_features, k: predict_wide(X, y, X_new, X.shape[1], k)
            ),
            N_("You kept `k` features. `k` counts neighbors, and `n_features` counts features."): (
                lambda X, y, X_new, n_features, k: predict_wide(X, y, X_new, k, k)
            ),
            N_("You always consult five neighbors, whatever `k` is."): (
                lambda X, y, X_new, n_features, k: predict_wide(X, y, X_new, n_features, 5)
            ),
        },
    ),
]
