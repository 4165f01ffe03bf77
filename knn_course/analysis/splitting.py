"""Hold out a fifth of the rows, and fold the rest. Repeated rows always travel together.

scikit-learn's StratifiedGroupKFold has the same aim, but it places groups one at a time, which is
slow for a large table, and it may hold out the only row of a class.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import clone
from sklearn.model_selection import PredefinedSplit

from knn_course.analysis.pipeline import Tidy
from knn_course.selection import SEED

FEWEST_ROWS = 10
FOLDS = 5


class Split(NamedTuple):
    """The two sides, and the folds of the training side."""

    X_train: pd.DataFrame
    X_test: pd.DataFrame
    y_train: pd.Series
    y_test: pd.Series
    folds: PredefinedSplit


def split(X: pd.DataFrame, y: pd.Series, tidy: Tidy, stratify: bool) -> Split:
    """Shuffle the rows with a fixed seed, and deal them out like cards, class by class.

    Args:
        X: The raw rows.
        y: Their classes or amounts.
        tidy: Picks the features. Rows that agree on all of them count as repeats.
        stratify: True for classes, to give each its share of every part.
    """
    groups = repeat_groups(X, tidy)
    _check_enough(len(X), groups.max() + 1)
    deck = _shuffled_groups(groups, _rarity(y) if stratify else np.zeros(len(y), dtype=int))
    # The third of every five, so a class with only one or two rows keeps them for training.
    held_out = deck.groupby("class").cumcount() % 5 == 2
    if not held_out.any():
        raise ValueError(
            f"No class of {y.name!r} has 3 different rows, so none can be held out. Add rows."
        )
    training = deck.index[~held_out]
    n_folds = np.clip(len(training) // 4, 2, FOLDS)
    fold_of_group = np.full(len(deck), -1)
    fold_of_group[training] = np.arange(len(training)) % n_folds
    fold = fold_of_group[groups]
    train, test = fold >= 0, fold < 0
    return Split(X.loc[train], X.loc[test], y[train], y[test], PredefinedSplit(fold[train]))


def repeat_groups(X: pd.DataFrame, tidy: Tidy) -> NDArray:
    """Number the rows from 0, giving the same number to those with the same features."""
    features = clone(tidy).fit_transform(X)
    groups = np.zeros(len(X), dtype=np.int64)
    for _name, column in features.items():
        codes = pd.factorize(column, use_na_sentinel=False)[0]
        groups = pd.factorize(groups * len(X) + codes)[0]
    return groups


def _rarity(y: pd.Series) -> NDArray:
    """Number each row's class, from 0 for the rarest."""
    codes = pd.factorize(y)[0]
    return np.bincount(codes).argsort(kind="stable").argsort()[codes]


def _shuffled_groups(groups: NDArray, classes: NDArray) -> pd.DataFrame:
    # Repeats may disagree on the class. The group then counts for the rarest one.
    deck = pd.Series(classes).groupby(groups).agg(["min", "size"]).rename(columns={"min": "class"})
    deck["luck"] = np.random.RandomState(SEED).permutation(len(deck))
    # Large groups are dealt first, which keeps the parts near their intended sizes.
    return deck.sort_values(["class", "size", "luck"], ascending=[True, False, True])


def _check_enough(rows: int, different: int) -> None:
    if rows < FEWEST_ROWS:
        raise ValueError(
            f"Only {rows} rows have a target. It takes at least {FEWEST_ROWS} to choose K "
            "and still hold some out. Add rows."
        )
    if different < FEWEST_ROWS:
        raise ValueError(
            f"The {rows:,} rows have only {different} different combinations of features. Repeats "
            f"stay on one side of the split, so it takes at least {FEWEST_ROWS}. "
            "Add features or rows."
        )
