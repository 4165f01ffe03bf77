"""Exercises of chapter 7."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.datasets import load_wine
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from knn_course import KNNClassifier, evaluate
from knn_course.language import N_
from knn_course.practice.exercise import Exercise


def baseline_accuracy(y_train: np.ndarray, y_test: np.ndarray) -> float:
    most_common = pd.Series(y_train).value_counts().idxmax()
    return (y_test == most_common).mean()


def misses_and_alarms(actual: np.ndarray, predicted: np.ndarray, positive: str) -> tuple:
    is_positive = actual == positive
    said_positive = predicted == positive
    misses = (is_positive & ~said_positive).sum()
    false_alarms = (~is_positive & said_positive).sum()
    return misses, false_alarms


def f1_from_counts(tp: int, fp: int, fn: int) -> float:
    if tp == 0:
        return 0
    precision = tp / (tp + fp)
    recall = tp / (tp + fn)
    return 2 * precision * recall / (precision + recall)


def lowest_recall(
    X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray, y_test: np.ndarray, k: int
) -> float:
    model = make_pipeline(StandardScaler(), KNNClassifier(n_neighbors=k))
    predicted = model.fit(X_train, y_train).predict(X_test)
    return evaluate(y_test, predicted).rates["recall"].min()


def _words(*texts: str) -> tuple[np.ndarray, ...]:
    return tuple(np.array(text.split()) for text in texts)


def _rates(X_train: Any, y_train: Any, X_test: Any, y_test: Any, k: int) -> pd.DataFrame:
    model = make_pipeline(StandardScaler(), KNNClassifier(k)).fit(X_train, y_train)
    return evaluate(y_test, model.predict(X_test)).rates


def _unscaled_recall(X_train: Any, y_train: Any, X_test: Any, y_test: Any, k: int) -> float:
    predicted = KNNClassifier(k).fit(X_train, y_train).predict(X_test)
    return evaluate(y_test, predicted).rates["recall"].min()


def _training_recall(X_train: Any, y_train: Any, X_test: Any, y_test: Any, k: int) -> float:
    return lowest_recall(X_train, y_train, X_train, y_train, k)


def _splits() -> list[tuple]:
    X, y = load_wine(return_X_y=True)
    y_train, y_test = _words("a b c", "a a b b b c")
    X_train, X_test = np.array([[0], [10], [20]]), np.array([[1], [2], [9], [11], [18], [21]])
    return [
        (X_train, y_train, X_test, y_test, 1),
        (X[::2], y[::2], X[1::2], y[1::2], 3),
        (X[1::2], y[1::2], X[::2], y[::2], 1),
    ]


EXERCISES = [
    Exercise(
        "majority-baseline",
        baseline_accuracy,
        probes=lambda: [
            _words("no no yes", "no yes no no"),
            _words("no yes yes yes", "no no yes no no"),
            _words("cat dog owl owl dog owl", "owl cat cat owl dog cat cat cat"),
        ],
        hints=[
            N_("The training labels decide the answer, and the test labels mark it."),
            N_("`pd.Series(y_train).value_counts().idxmax()` is the most common training label."),
            N_("Compare `y_test` with that label, and take the mean of the mask."),
        ],
        mistakes={
            N_("You took the most common test label. A baseline learns from the training set."): (
                lambda y_train, y_test: baseline_accuracy(y_test, y_test)
            ),
            N_("You scored the answer on the training labels instead of the test labels."): (
                lambda y_train, y_test: baseline_accuracy(y_train, y_train)
            ),
            N_("You have the number of right answers. Accuracy is their share."): (
                lambda y_train, y_test: baseline_accuracy(y_train, y_test) * len(y_test)
            ),
            N_("You always answer “no”, but another table may have another majority."): (
                lambda y_train, y_test: (y_test == "no").mean()
            ),
        },
    ),
    Exercise(
        "misses-and-alarms",
        misses_and_alarms,
        probes=lambda: [
            (*_words("yes yes yes no no", "yes no no yes no"), "yes"),
            (*_words("ill ill well well well well", "ill well ill ill ill well"), "ill"),
            (*_words("yes yes yes no no", "yes no no yes no"), "no"),
        ],
        hints=[
            N_("Make two masks: the rows that are positive, and the rows predicted positive."),
            N_("A miss is in the first mask and not in the second. A false alarm is the reverse."),
        ],
        mistakes={
            N_("The counts are swapped. A miss is a positive row that was predicted negative."): (
                lambda actual, predicted, positive: misses_and_alarms(predicted, actual, positive)
            ),
            N_("You always take “yes” as the positive class. Use the argument `positive`."): (
                lambda actual, predicted, positive: misses_and_alarms(actual, predicted, "yes")
            ),
            N_("You assume that the positive class sorts last. It can also sort first."): (
                lambda actual, predicted, positive: misses_and_alarms(
                    actual, predicted, max(actual)
                )
            ),
        },
    ),
    Exercise(
        "f1-from-counts",
        f1_from_counts,
        probes=lambda: [(2, 0, 6), (28, 4, 2), (5, 15, 1), (0, 0, 30)],
        hints=[
            N_("Work out precision and recall first, and then join them."),
            N_("Start with `if tp == 0:` and return at once, before any division."),
        ],
        mistakes={
            N_("That is the ordinary mean of precision and recall, which is too generous."): (
                lambda tp, fp, fn: (tp / (tp + fp) + tp / (tp + fn)) / 2 if tp else 0
            ),
            N_("Your result is half of F1: the factor 2 is missing."): (
                lambda tp, fp, fn: f1_from_counts(tp, fp, fn) / 2
            ),
            N_("A model that never says yes makes you divide by zero. Its F1 counts as 0."): (
                lambda tp, fp, fn: 2 / ((tp + fp) / tp + (tp + fn) / tp)
            ),
            N_("You divide by precision alone. The sum under the line needs parentheses."): (
                lambda tp, fp, fn: 3 * tp / (tp + fn) if tp else 0
            ),
        },
    ),
    Exercise(
        "lowest-recall",
        lowest_recall,
        probes=_splits,
        hints=[
            N_("Build a pipeline, fit it on the training rows, and predict the test rows."),
            N_("`evaluate(y_test, predicted).rates` has a row for each class."),
            N_("Take the column `recall` of that table, and then its minimum."),
        ],
        mistakes={
            N_("That is the lowest precision. Did you swap actual and predicted labels?"): (
                lambda *split: _rates(*split)["precision"].min()
            ),
            N_("That is the mean recall, in which the easy classes hide the hard one."): (
                lambda *split: _rates(*split)["recall"].mean()
            ),
            N_("You judged the model on its own training rows."): _training_recall,
            N_("The features were not standardized."): _unscaled_recall,
        },
    ),
]
