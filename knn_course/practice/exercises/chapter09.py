"""Exercises of chapter 9."""

from typing import Any

import numpy as np
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from knn_course import KNNRegressor
from knn_course.language import N_
from knn_course.practice.exercise import Exercise


def median_of_neighbors(distances: np.ndarray, targets: np.ndarray, k: int) -> float:
    return np.median(targets[np.argsort(distances)[:k]])


def r_squared(actual: np.ndarray, predicted: np.ndarray) -> float:
    model_error = ((actual - predicted) ** 2).mean()
    baseline_error = ((actual - actual.mean()) ** 2).mean()
    return 1 - model_error / baseline_error


def share_close(actual: np.ndarray, predicted: np.ndarray, tolerance: float) -> float:
    sizes = np.abs(actual - predicted)
    return (sizes <= tolerance * actual).mean()


def cautious_predict(
    X_train: np.ndarray, y_train: np.ndarray, queries: np.ndarray, k: int
) -> np.ndarray:
    model = make_pipeline(StandardScaler(), KNNRegressor(k))
    predicted = model.fit(X_train, y_train).predict(queries)
    outside = (queries < X_train.min(axis=0)) | (queries > X_train.max(axis=0))
    return np.where(outside.any(axis=1), np.nan, predicted)


def _refusing(refuse: Any, scaled: bool = True) -> Any:
    def predict(X_train: Any, y_train: Any, queries: Any, k: int) -> np.ndarray:
        model = make_pipeline(StandardScaler() if scaled else "passthrough", KNNRegressor(k))
        refused = refuse(queries, X_train.min(axis=0), X_train.max(axis=0))
        return np.where(refused, np.nan, model.fit(X_train, y_train).predict(queries))

    return predict


def _outside(queries: np.ndarray, low: Any, high: Any) -> np.ndarray:
    return (queries < low) | (queries > high)


def _houses() -> list[tuple]:
    area_and_rooms = np.array([[800, 3], [1000, 7], [1300, 4], [1700, 8], [2100, 5], [2600, 9]])
    prices = np.array([90.0, 150, 130, 240, 210, 330])
    queries = np.array([[1050, 3], [1500, 12], [500, 4], [2600, 8], [4000, 11], [3000, 6]])
    return [
        (np.array([[1], [2], [4]]), np.array([10.0, 20, 40]), np.array([[0], [1.2], [9]]), 2),
        (area_and_rooms, prices, queries, 1),
        (area_and_rooms, prices, queries, 3),
    ]


EXERCISES = [
    Exercise(
        "median-of-neighbors",
        median_of_neighbors,
        probes=lambda: [
            (np.array([4, 1, 5, 2, 3]), np.array([10, 900, 20, 30, 50]), 3),
            (np.array([0.9, 0.2, 0.7, 1.5, 0.1, 0.4]), np.array([5, 40, 12, 7, 90, 20]), 4),
            (np.array([2.5, 0.5, 1.5]), np.array([8, 6, 3]), 1),
        ],
        hints=[
            N_("`np.argsort(distances)[:k]` gives the positions of the nearest rows."),
            N_("Pick the targets at those positions, and hand them to `np.median`."),
        ],
        mistakes={
            N_("That is the mean, which one extreme neighbor can drag far away."): (
                lambda distances, targets, k: targets[np.argsort(distances)[:k]].mean()
            ),
            N_("You took the median of the distances. They only choose the neighbors."): (
                lambda distances, targets, k: np.median(np.sort(distances)[:k])
            ),
            N_("You took the smallest targets instead of the targets of the nearest rows."): (
                lambda distances, targets, k: np.median(np.sort(targets)[:k])
            ),
            N_("You took the first rows, but the rows are not in order of distance."): (
                lambda distances, targets, k: np.median(targets[:k])
            ),
        },
    ),
    Exercise(
        "r-squared",
        r_squared,
        probes=lambda: [
            (np.array([10, 20, 30]), np.array([10, 20, 40])),
            (np.array([400, 500, 700, 800]), np.array([410, 550, 710, 730])),
            (np.array([1.0, 2, 6]), np.array([7.0, 3, 1])),
        ],
        hints=[
            N_("You need two mean squared errors: the model's and the baseline's."),
            N_("The baseline's errors are `actual - actual.mean()`."),
        ],
        mistakes={
            N_("That is the share of the squared error that is left. R² is the share removed."): (
                lambda actual, predicted: 1 - r_squared(actual, predicted)
            ),
            N_("Your baseline answers the mean of the predictions, not of the actual values."): (
                lambda actual, predicted: (
                    1 - ((actual - predicted) ** 2).sum() / ((actual - predicted.mean()) ** 2).sum()
                )
            ),
            N_("You compared two RMSEs. R² compares the squared errors, with no root."): (
                lambda actual, predicted: 1 - np.sqrt(1 - r_squared(actual, predicted))
            ),
            N_("You cut R² off at zero, but a model can do worse than the baseline."): (
                lambda actual, predicted: max(0, r_squared(actual, predicted))
            ),
        },
    ),
    Exercise(
        "share-priced-closely",
        share_close,
        probes=lambda: [
            (np.array([100, 200, 300, 400]), np.array([105, 260, 290, 300]), 0.1),
            (np.array([100, 100, 500, 80, 250]), np.array([82, 83, 510, 140, 150]), 0.2),
            (np.array([150, 90, 320]), np.array([151, 80, 250]), 0.05),
        ],
        hints=[
            N_("Each house has its own allowance: `tolerance * actual`."),
            N_("Compare the size of each error with its allowance, and take the mask's mean."),
        ],
        mistakes={
            N_("Your errors kept their signs, so every price that is too high passes."): (
                lambda actual, predicted, tolerance: (
                    actual - predicted <= tolerance * actual
                ).mean()
            ),
            N_("Your errors kept their signs, so every price that is too low passes."): (
                lambda actual, predicted, tolerance: (
                    predicted - actual <= tolerance * actual
                ).mean()
            ),
            N_("You took the tolerance as a share of the prediction, not of the actual price."): (
                lambda actual, predicted, tolerance: share_close(predicted, actual, tolerance)
            ),
            N_("You have the number of houses. The task asks for their share."): (
                lambda actual, predicted, tolerance: (
                    share_close(actual, predicted, tolerance) * len(actual)
                )
            ),
        },
    ),
    Exercise(
        "refuse-to-extrapolate",
        cautious_predict,
        probes=_houses,
        hints=[
            N_("Predict for every query first, and then replace the answers you do not trust."),
            N_("`X_train.min(axis=0)` gives each feature's lowest value, and `max` its highest."),
            N_("`mask.any(axis=1)` finds the rows with a `True` in them. Finish with `np.where`."),
        ],
        mistakes={
            N_("You refuse values that are too high, but not those that are too low."): (
                _refusing(lambda queries, low, high: (queries > high).any(axis=1))
            ),
            N_("You refuse only if every feature is out of range. One is enough."): (
                _refusing(lambda queries, low, high: _outside(queries, low, high).all(axis=1))
            ),
            N_("You use one range for the whole table, but each feature has its own."): (
                _refusing(
                    lambda queries, low, high: _outside(queries, min(low), max(high)).any(axis=1)
                )
            ),
            N_("You refuse a value at the very end of the range, which counts as inside."): (
                _refusing(
                    lambda queries, low, high: ((queries <= low) | (queries >= high)).any(axis=1)
                )
            ),
            N_("You refuse the right queries, but the features were not standardized."): (
                _refusing(
                    lambda queries, low, high: _outside(queries, low, high).any(axis=1),
                    scaled=False,
                )
            ),
        },
    ),
]
