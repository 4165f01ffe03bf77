"""Find features that give the target away, such as a copy of it under other names.

Sort the rows by one column, and count how often the other changes from a row to the next. If it
hardly ever does, the first column tells you the second.
"""

import numpy as np
import pandas as pd

from knn_course.analysis.names import Name
from knn_course.analysis.pipeline import Tidy
from knn_course.analysis.target import CLASSIFICATION
from knn_course.selection import SEED

SAMPLE = 10_000
FEW_LEVELS = 20
HARDLY_EVER = 0.05  # Of the changes that a random order would bring.
IN_STEP = 0.995  # Rank correlation.


def find_giveaways(X: pd.DataFrame, y: pd.Series, tidy: Tidy, task: str) -> list[Name]:
    """Name the suspects. Give it the training rows only."""
    # Shuffled, because in a file that is sorted by the target, the target seldom changes anyway.
    rows = np.random.RandomState(SEED).permutation(len(X))[:SAMPLE]
    features, target = tidy.transform(X.iloc[rows]), y.iloc[rows].reset_index(drop=True)
    target = _as_levels(target, task == CLASSIFICATION)
    return [
        name
        for name in tidy.feature_names_in_
        if _gives_away(_as_levels(features[str(name)], name in tidy.categories), target)
    ]


def _as_levels(column: pd.Series, labels: bool) -> pd.Series:
    """Turn labels, and numbers that take few values, into integer codes. Amounts stay floats."""
    if labels or column.nunique() <= min(FEW_LEVELS, len(column) / 3):
        return pd.Series(pd.factorize(column)[0])
    return column


def _is_amount(column: pd.Series) -> bool:
    return column.dtype.kind == "f"


def _gives_away(feature: pd.Series, target: pd.Series) -> bool:
    if _is_amount(feature) and _is_amount(target):
        both = pd.concat([feature, target], axis=1)
        return bool(abs(both.corr("spearman", min_periods=8).to_numpy()[0, 1]) >= IN_STEP)
    # The second case is a coarser copy, such as a price band made from the price.
    return _tells(feature, target) or _tells(target, feature)


def _tells(known: pd.Series, levels: pd.Series) -> bool:
    if _is_amount(levels):
        return False
    order = known.to_numpy().argsort(kind="stable")
    changes = np.diff(levels.to_numpy()[order]) != 0
    if _is_amount(known):
        # Passing from one band to the next is a change. And in a small table, an honest
        # measurement can part the classes cleanly, so it takes more evidence.
        excused, evidence = levels.nunique() - 1, 25
    else:
        changes = changes[np.diff(known.to_numpy()[order]) == 0]
        excused, evidence = 0, 6
    by_chance = len(changes) * (1 - (levels.value_counts(normalize=True) ** 2).sum()) - excused
    return bool(by_chance >= evidence and changes.sum() - excused <= HARDLY_EVER * by_chance)
