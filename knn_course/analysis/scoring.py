"""Score the held-out rows beside a baseline, and say how much of it could be luck.

Repeats of a row are not fresh evidence, so each group of repeats counts as one draw.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.metrics import r2_score

from knn_course.evaluation import evaluate, wilson_interval
from knn_course.selection import SEED

DRAWS = 2_000
FEWEST_TO_DRAW = 5  # Fewer rows can be drawn in too few ways to rule any R² out.
LUCK = 0.025  # One tail of a 95% interval.


@dataclass
class Scores:
    """Accuracy for classes, R² for amounts."""

    score: float
    interval: tuple[float, float]
    baseline: float
    baseline_answer: Any
    beats_baseline: bool


def score_classes(
    y_train: pd.Series, y_test: pd.Series, predicted: NDArray, groups: NDArray
) -> Scores:
    """Compare with always answering the most common class of the training rows."""
    answer = y_train.mode().tolist()[0]
    right, baseline_right = predicted == y_test.to_numpy(), (y_test == answer).to_numpy()
    accuracy = evaluate(y_test, predicted).accuracy
    # Kish's effective sample size. Without repeats, it is the number of rows.
    worth = round(len(groups) ** 2 / (np.bincount(groups) ** 2).sum())
    low, high = wilson_interval(round(accuracy * worth), worth)
    interval = min(low, accuracy), max(high, accuracy)
    beats = _more_than_luck(right.astype(float) - baseline_right, groups)
    return Scores(accuracy, interval, float(baseline_right.mean()), answer, beats)


def score_amounts(
    y_train: pd.Series, y_test: pd.Series, predicted: NDArray, groups: NDArray
) -> Scores:
    """Compare with always answering the mean of the training rows."""
    answer, actual = float(y_train.mean()), y_test.to_numpy()
    errors, baseline_errors = (actual - predicted) ** 2, (actual - answer) ** 2
    return Scores(
        float(r2_score(actual, predicted)),
        _bootstrap_r2(actual, errors, groups),
        float(r2_score(actual, np.full(len(actual), answer))),
        answer,
        _more_than_luck(baseline_errors - errors, groups),
    )


def _more_than_luck(gains: NDArray, groups: NDArray) -> bool:
    """If KNN were no better, each gain could as well have been a loss. Toss coins, and see."""
    gains, random = np.bincount(groups, gains), np.random.RandomState(SEED)
    gains = gains[gains != 0]
    # A toss does as well as KNN did if the gains that it turns around add up to 0 or less.
    as_good = sum(gains @ random.randint(2, size=len(gains)) <= 0 for _draw in range(DRAWS))
    return bool(as_good / DRAWS < LUCK)


def _bootstrap_r2(actual: NDArray, errors: NDArray, groups: NDArray) -> tuple[float, float]:
    """Draw the held-out rows again and again, with replacement, and keep R²'s middle 95%."""
    random, n_groups, scores = np.random.RandomState(SEED), groups.max() + 1, []
    for _draw in range(DRAWS):
        copies = np.bincount(random.randint(n_groups, size=n_groups), minlength=n_groups)[groups]
        if np.ptp(actual[copies > 0]) > 0:  # R² is undefined if all the amounts are equal.
            spread = copies @ (actual - np.average(actual, weights=copies)) ** 2
            scores.append(1 - copies @ errors / spread)
    if n_groups < FEWEST_TO_DRAW or not scores:
        return -np.inf, 1.0
    low, high = np.quantile(scores, [LUCK, 1 - LUCK])
    return float(low), float(high)
