"""Prepare the target: classes or amounts, and only the rows that have one."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from knn_course.analysis import values
from knn_course.analysis.limits import MOST_CLASSES
from knn_course.analysis.names import Name, with_unique_names
from knn_course.language import N_

CLASSIFICATION, REGRESSION = "classification", "regression"
FEW_VALUES = 10  # Enough for digits, grades and ratings.

TOLD = {
    CLASSIFICATION: N_("This is classification, as you asked."),
    REGRESSION: N_("This is regression, as you asked."),
}
LABELS = N_("This is classification, because “{target}” holds labels: {count} classes.")
TWO_VALUES = N_("This is classification, because “{target}” has only two values.")
FEW_WHOLE_NUMBERS = N_(
    "This is classification, because “{target}” holds only {count} different whole numbers. "
    "If they are amounts, so that a near miss should count, pass task='regression'."
)
WHOLE_NUMBERS = N_(
    "This is regression, because “{target}” holds {count:,} different whole numbers. "
    "If they are codes for classes, pass task='classification'."
)
FRACTIONS = N_("This is regression, because “{target}” holds numbers with fractions.")


def decide_task(column: pd.Series, task: str | None) -> tuple[str, str]:
    """Give the task, and a sentence that says why."""
    if values.holds_times(column):
        raise ValueError(
            f"The target {column.name!r} holds dates or times. Turn them into a number of days."
        )
    if task is not None:
        if task not in (CLASSIFICATION, REGRESSION):
            raise ValueError(f"task is {task!r}. Use 'classification' or 'regression'.")
        return task, TOLD[task]
    if not values.holds_numbers(column):
        return CLASSIFICATION, LABELS
    numbers = pd.Series(values.as_numbers(column)).dropna()
    different = numbers.nunique()
    if different <= FEW_VALUES and _has_words(column):
        return CLASSIFICATION, LABELS  # Such as 1, 2, 3 and "other".
    if different <= 2:
        return CLASSIFICATION, TWO_VALUES
    if not values.all_whole(numbers.to_numpy()):
        return REGRESSION, FRACTIONS
    # Classes repeat. Eight different prices in ten rows are still prices.
    if different <= min(FEW_VALUES, len(numbers) / 3):
        return CLASSIFICATION, FEW_WHOLE_NUMBERS
    return REGRESSION, WHOLE_NUMBERS


def labeled_rows(table: pd.DataFrame, target: Name, task: str) -> tuple[pd.DataFrame, pd.Series]:
    """Give X and y for the rows that have a target, with one spelling for each class.

    >>> table = pd.DataFrame({"x": [1, 2, 3, 4, 5], "y": ["no", "No ", None, "yes", "no"]})
    >>> labeled_rows(table, "y", "classification")[1].tolist()
    ['no', 'no', 'yes', 'no']
    """
    table = with_unique_names(table)
    column = table[target]
    y = _classes(column) if task == CLASSIFICATION else _amounts(column)
    known = pd.notna(y)
    y = pd.Series(y[known], table.index[known], name=target).infer_objects()
    _check(y, task)
    return table.loc[known, table.columns != target], y


def _has_words(column: pd.Series) -> bool:
    if column.dtype.kind in "iuf":
        return False
    return bool((np.isnan(values.as_numbers(column)) & pd.notna(values.as_text(column))).any())


def _amounts(column: pd.Series) -> NDArray:
    numbers = values.as_numbers(column)
    words = pd.Series(values.as_text(column[np.isnan(numbers)])).dropna()
    if _has_words(column) and len(words) > (1 - values.MOSTLY) * column.count():
        raise ValueError(
            f"Regression needs numbers, but {column.name!r} holds text such as "
            f"{words.iloc[0]!r}. Pass task='classification'."
        )
    return numbers


def _classes(column: pd.Series) -> NDArray:
    cells = column.astype(object)
    kind = pd.api.types.infer_dtype(cells)
    if kind == "boolean":
        return cells.to_numpy()
    if kind in ("integer", "floating", "mixed-integer-float"):
        numbers = values.as_numbers(cells)
        cells = pd.Series(np.where(np.isnan(numbers), np.nan, cells.to_numpy()), dtype=object)
        # The classifier takes fractions and widely spread numbers for amounts, unless text.
        small = cells.nunique() <= 20 or np.nanmax(numbers) - np.nanmin(numbers) <= 200
        if values.all_whole(numbers) and small and not (np.abs(numbers) > 2**53).any():
            return np.array([None if np.isnan(n) else int(n) for n in numbers], dtype=object)
    usual = {text: alike[0] for alike in values.spellings(cells) for text in alike}
    return np.array([usual.get(text, text) for text in values.as_text(cells)], dtype=object)


def _check(y: pd.Series, task: str) -> None:
    different = y.nunique()
    if different == 0:
        raise ValueError(f"No row has a value for {y.name!r}. Choose another target.")
    if different == 1:
        raise ValueError(
            f"{y.name!r} is always {y.tolist()[0]!r}, so there is nothing to predict. "
            "Choose another target."
        )
    if task == CLASSIFICATION and different > min(MOST_CLASSES, max(FEW_VALUES, len(y) / 2)):
        raise ValueError(
            f"{y.name!r} has {different:,} classes in {len(y):,} rows. Classes must repeat, and "
            f"the limit is {MOST_CLASSES}. Choose another target or, for amounts, "
            "pass task='regression'."
        )
