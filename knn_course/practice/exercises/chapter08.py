"""Exercises of chapter 8."""

from typing import Any

import numpy as np
from sklearn.datasets import load_breast_cancer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from knn_course import KNNClassifier
from knn_course.evaluation import wilson_interval
from knn_course.language import N_
from knn_course.practice.exercise import Exercise


def count_overlap(values: np.ndarray, labels: np.ndarray) -> int:
    largest_benign = values[labels == "benign"].max()
    return (values[labels == "malignant"] <= largest_benign).sum()


def highest_threshold(votes: np.ndarray, malignant: np.ndarray, wanted: float) -> int:
    for needed in [5, 4, 3, 2]:
        recall = (votes[malignant] >= needed).mean()
        if recall >= wanted:
            return needed
    return 1


def precision_interval(actual: np.ndarray, predicted: np.ndarray) -> tuple:
    alarm = predicted == "malignant"
    right_alarms = (alarm & (actual == "malignant")).sum()
    return wilson_interval(right_alarms, alarm.sum())


def missed_cancers(
    X_train: np.ndarray, y_train: np.ndarray, X_test: np.ndarray, y_test: np.ndarray, needed: int
) -> int:
    model = make_pipeline(StandardScaler(), KNNClassifier(n_neighbors=5))
    model.fit(X_train, y_train)
    votes = (model.predict_proba(X_test)[:, 0] * 5).round()
    return ((y_test == 0) & (votes < needed)).sum()


def _diagnoses(letters: str) -> np.ndarray:
    return np.array([{"B": "benign", "M": "malignant"}[letter] for letter in letters])


def _votes_and_mask(cancers: list[int], others: list[int]) -> tuple[np.ndarray, np.ndarray]:
    return np.array(cancers + others), np.repeat([True, False], [len(cancers), len(others)])


def _highest(is_enough: Any) -> int:
    return max(filter(is_enough, range(1, 6)), default=1)


def _found(actual: np.ndarray, predicted: np.ndarray) -> int:
    return ((actual == "malignant") & (predicted == "malignant")).sum()


def _counting(column: int, label: int, is_missed: Any = np.less) -> Any:
    def count(X_train: Any, y_train: Any, X_test: Any, y_test: Any, needed: int) -> int:
        model = make_pipeline(StandardScaler(), KNNClassifier(5)).fit(X_train, y_train)
        votes = (model.predict_proba(X_test)[:, column] * 5).round()
        return ((y_test == label) & is_missed(votes, needed)).sum()

    return count


def _splits() -> list[tuple]:
    X, y = load_breast_cancer(return_X_y=True)
    sizes, codes = np.array([[1], [2], [3], [4], [7], [8], [9]]), np.array([1, 1, 1, 1, 0, 0, 0])
    return [
        (sizes, codes, np.array([[0], [1], [10]]), np.array([1, 0, 0]), 2),
        (X[::2], y[::2], X[1::2], y[1::2], 1),
        (X[1::2], y[1::2], X[::2], y[::2], 4),
    ]


EXERCISES = [
    Exercise(
        "class-overlap",
        count_overlap,
        probes=lambda: [
            (np.array([10, 11, 12, 15, 13, 14, 18]), _diagnoses("BBBBMMM")),
            (np.array([16, 9, 16, 20, 12, 25, 8, 30]), _diagnoses("MBBMMMMM")),
            (np.array([0.5, 2.5, 1.0, 3.5]), _diagnoses("BMBM")),
        ],
        hints=[
            N_('`values[labels == "benign"]` keeps the benign values. Find the largest.'),
            N_("Compare the malignant values with that number, and take the sum of the mask."),
        ],
        mistakes={
            N_("You left out a malignant value that equals the largest benign one."): (
                lambda values, labels: (
                    values[labels == "malignant"] < values[labels == "benign"].max()
                ).sum()
            ),
            N_("You counted the benign rows too. Count only the malignant ones."): (
                lambda values, labels: (values <= values[labels == "benign"].max()).sum()
            ),
            N_("You counted the malignant rows that lie above all the benign ones."): (
                lambda values, labels: (labels == "malignant").sum() - count_overlap(values, labels)
            ),
        },
    ),
    Exercise(
        "threshold-for-recall",
        highest_threshold,
        probes=lambda: [
            (*_votes_and_mask([5, 4, 2, 1], [0, 3]), 0.7),
            (*_votes_and_mask([5, 5, 4, 2], [0, 0, 1, 4]), 0.75),
            (*_votes_and_mask([5, 5, 5, 3, 0], [0, 1]), 0.5),
            (*_votes_and_mask([5, 3, 3, 4, 1], [0, 0, 0, 0, 2]), 0.9),
        ],
        hints=[
            N_("Recall looks only at the cancers, and `votes[malignant]` holds their votes."),
            N_("At one threshold, recall is `(votes[malignant] >= needed).mean()`."),
            N_("Try the thresholds from 5 down, and return the first whose recall is enough."),
        ],
        mistakes={
            N_("You return the lowest threshold that works, which is always 1."): (
                lambda votes, malignant, wanted: 1
            ),
            N_("A row with exactly the number of votes needed raises the alarm too."): (
                lambda votes, malignant, wanted: highest_threshold(votes - 1, malignant, wanted)
            ),
            N_("A recall that equals `wanted` is enough, but you ask for more."): (
                lambda votes, malignant, wanted: highest_threshold(votes, malignant, wanted + 1e-9)
            ),
            N_("You measured precision. Recall divides by the number of cancers."): (
                lambda votes, malignant, wanted: _highest(
                    lambda needed: malignant[votes >= needed].mean() >= wanted
                )
            ),
        },
    ),
    Exercise(
        "precision-interval",
        precision_interval,
        probes=lambda: [
            (_diagnoses("MMMBBB"), _diagnoses("MMBMMB")),
            (_diagnoses("BMMBMMBMBM"), _diagnoses("BMBBMBMMBM")),
        ],
        hints=[
            N_("`wilson_interval` takes two counts: the top and the bottom of a fraction."),
            N_("For precision, the bottom is the number of alarms. The top is the right ones."),
        ],
        mistakes={
            N_("That is the interval for recall. Precision rests on the alarms."): (
                lambda actual, predicted: precision_interval(predicted, actual)
            ),
            N_("That is the interval for accuracy, which counts all the rows."): (
                lambda actual, predicted: wilson_interval((actual == predicted).sum(), len(actual))
            ),
            N_("The top is right, but the bottom counts every row instead of the alarms."): (
                lambda actual, predicted: wilson_interval(_found(actual, predicted), len(actual))
            ),
        },
    ),
    Exercise(
        "missed-cancers",
        missed_cancers,
        probes=_splits,
        unrepaired=_counting(column=1, label=1),
        hints=[
            N_("Which class does the function treat as the cancer? Look at every 1 in it."),
            N_("The columns of `predict_proba` follow the sorted labels, so 0 comes first."),
        ],
        mistakes={
            N_("You look at the right rows now, but still count their benign votes."): (
                _counting(column=1, label=0)
            ),
            N_("You count the right votes now, but still look at the benign rows."): (
                _counting(column=0, label=1)
            ),
            N_("You count the cancers that were found, not those that were missed."): (
                _counting(column=0, label=0, is_missed=np.greater_equal)
            ),
            N_("A cancer with exactly `needed` votes raises the alarm, so it is not missed."): (
                _counting(column=0, label=0, is_missed=np.less_equal)
            ),
        },
    ),
]
