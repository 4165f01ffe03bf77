"""Exercises of chapter 4."""

from typing import Any

import numpy as np
import pandas as pd

from knn_course import datasets
from knn_course.language import N_
from knn_course.practice.exercise import Exercise


def feature_shares(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    squares = (a - b) ** 2
    return squares / squares.sum()


def standardize(X: np.ndarray) -> np.ndarray:
    return (X - X.mean(axis=0)) / X.std(axis=0)


def min_max(X_train: np.ndarray, X_test: np.ndarray) -> np.ndarray:
    low, high = X_train.min(axis=0), X_train.max(axis=0)
    return (X_test - low) / (high - low)


def scaled_knn(X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray, k: int) -> list:
    mean, std = X_train.mean(axis=0), X_train.std(axis=0)
    Z_train = (X_train - mean) / std
    predictions = []
    for z_query in (X_test - mean) / std:
        distances = np.sqrt(((Z_train - z_query) ** 2).sum(axis=1))
        nearest = np.argsort(distances)[:k]
        votes = pd.Series(y_train[nearest]).value_counts()
        predictions.append(votes.idxmax())
    return predictions


def _plain_knn(rows: np.ndarray, labels: np.ndarray, queries: np.ndarray, k: int) -> list:
    nearest = np.linalg.norm(queries[:, None] - rows, axis=2).argsort(axis=1)[:, :k]
    return [max(voters, key=voters.count) for voters in labels[nearest].tolist()]


def _classifier_probes() -> list[tuple[Any, ...]]:
    fish = datasets.fish()
    # Two species, so that no vote can tie, even among the neighbors that a mistake picks.
    penguins = datasets.penguins().dropna().query("species != 'Gentoo'")
    sizes = penguins.filter(regex="mm|mass").to_numpy()
    species = penguins["species"].to_numpy(str)
    held_back = np.arange(len(penguins)) % 4 == 0
    cells = datasets.breast_cancer()
    nuclei, diagnosis = cells.iloc[:, :4].to_numpy(), cells["diagnosis"].to_numpy(str)
    return [
        (
            np.array([[1.0, 100], [3, 300]]),
            np.array(["small", "large"]),
            np.array([[1.0, 220], [3, 190], [3, 400]]),
            1,
        ),
        (
            fish[["length (cm)", "weight (g)"]].to_numpy(),
            fish["species"].to_numpy(str),
            # The mistyped length spoils the other predictions only if it reaches the scaler.
            np.array([[25.0, 150], [12, 10], [410, 950]]),
            5,
        ),
        (sizes[~held_back], species[~held_back], sizes[held_back], 5),
        (nuclei[:150], diagnosis[:150], nuclei[150:210], 3),
    ]


_FITTED_ON_TEST = N_(
    "The scaler was fitted on the test rows. Its numbers must come from the training rows, "
    "whichever rows you are scaling."
)
_FITTED_ON_BOTH = N_(
    "The scaler was fitted on the training and test rows together, which is leakage. "
    "The test rows must have no say in the scale."
)

EXERCISES = [
    Exercise(
        "feature-shares",
        feature_shares,
        probes=lambda: [
            (np.array([4.0, 6]), np.array([1.0, 2])),
            (np.array([25.0, 150]), np.array([15, 19.9])),
            (np.array([1.0, 5, 2]), np.array([3.0, 4, 2])),
        ],
        hints=[
            N_("`(a - b) ** 2` gives the squared gap of every feature at once."),
            N_("Divide that array by its own `.sum()`. The shares should add up to 1."),
        ],
        mistakes={
            N_("You shared out the plain gaps. The distance adds up their squares."): (
                lambda a, b: np.abs(a - b) / np.abs(a - b).sum()
            ),
            N_("The gaps were not squared, so a negative gap cancels a positive one."): (
                lambda a, b: (a - b) / (a - b).sum()
            ),
            N_("You divided by the distance. Shares need the sum of squares, with no root."): (
                lambda a, b: (a - b) ** 2 / np.linalg.norm(a - b)
            ),
            N_("These are percentages. Give fractions that add up to 1."): (
                lambda a, b: 100 * feature_shares(a, b)
            ),
        },
    ),
    Exercise(
        "standardize-columns",
        standardize,
        probes=lambda: [
            (np.array([[10.0, 100], [20, 500]]),),
            (np.array([[1.0, 40, -3], [2, 10, 0], [6, 25, 8], [3, 90, 1]]),),
        ],
        hints=[
            N_("You need one mean and one standard deviation for each column."),
            N_("`X.mean(axis=0)` gives the means, and `X.std` takes the same argument."),
            N_("Subtract the means inside parentheses, then divide by the standard deviations."),
        ],
        mistakes={
            N_(
                "You used one mean and one standard deviation for the whole table. "
                "Each column needs its own."
            ): lambda X: (X - X.mean()) / X.std(),
            N_(
                "Each column has its own mean, but they all share one standard deviation, "
                "so the largest feature is still in charge."
            ): lambda X: (X - X.mean(axis=0)) / X.std(),
            N_("Only the mean was divided. The subtraction has to happen before the division."): (
                lambda X: X - X.mean(axis=0) / X.std(axis=0)
            ),
            N_("You divided by the average of the squares. Its square root is missing."): (
                lambda X: (X - X.mean(axis=0)) / X.var(axis=0)
            ),
            N_(
                "Your standard deviation divides by one less than the number of rows, "
                "as pandas does. Ours divides by the number of rows."
            ): lambda X: (X - X.mean(axis=0)) / X.std(axis=0, ddof=1),
        },
    ),
    Exercise(
        "min-max-test-rows",
        min_max,
        probes=lambda: [
            (np.array([[10.0, 100], [20, 300], [30, 500]]), np.array([[15.0, 200], [40, 400]])),
            (
                np.array([[2.0, -5, 70], [6, 15, 30], [4, 0, 110]]),
                np.array([[1.0, 5, 50], [5, 25, 90], [3, -1, 10], [4, 2, 60]]),
            ),
        ],
        hints=[
            N_("The two tables have different jobs: one sets the scale, and the other is scaled."),
            N_("Take `low` and `high` from `X_train`, with `axis=0` to get one per column."),
            N_("Subtract `low` from `X_test`, and divide the result by `high - low`."),
        ],
        mistakes={
            _FITTED_ON_TEST: lambda train, test: min_max(test, test),
            _FITTED_ON_BOTH: lambda train, test: min_max(np.vstack([train, test]), test),
            N_("You divided by the maximum. Divide by the range, from minimum to maximum."): (
                lambda train, test: (test - train.min(axis=0)) / train.max(axis=0)
            ),
            N_("You used one minimum and one maximum for all columns. Each needs its own."): (
                lambda train, test: (test - train.min()) / np.ptp(train)
            ),
            N_("You forced the values to stay between 0 and 1. A test row may fall outside."): (
                lambda train, test: min_max(train, test).clip(0, 1)
            ),
        },
    ),
    Exercise(
        "knn-with-scaling",
        scaled_knn,
        probes=_classifier_probes,
        hints=[
            N_("Scale first. Use the mean and standard deviation of `X_train` on both tables."),
            N_(
                "Loop over the scaled test rows. For each, measure its distance to every scaled "
                "training row, and keep the first `k` positions from `np.argsort`."
            ),
            N_(
                "`pd.Series(y_train[nearest]).value_counts().idxmax()` is the winner of one vote. "
                "Append each winner to a list, and return the list after the loop."
            ),
        ],
        mistakes={
            N_("The distances were measured in raw units, so the largest feature decided."): (
                _plain_knn
            ),
            _FITTED_ON_TEST: lambda train, y, test, k: _plain_knn(
                standardize(train), y, standardize(test), k
            ),
            _FITTED_ON_BOTH: lambda train, y, test, k: _plain_knn(
                train / (std := np.vstack([train, test]).std(axis=0)), y, test / std, k
            ),
            N_("The training rows were scaled, but the test rows are still in raw units."): (
                lambda train, y, test, k: _plain_knn(standardize(train), y, test, k)
            ),
            N_("Only the single nearest row had a say. Let all `k` neighbors vote."): (
                lambda train, y, test, k: scaled_knn(train, y, test, 1)
            ),
            N_("Only the first test row got an answer. Is your `return` inside the loop?"): (
                lambda train, y, test, k: scaled_knn(train, y, test[:1], k)
            ),
        },
    ),
]
