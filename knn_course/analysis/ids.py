"""Tell an id from a measurement. Being all different is not enough: exact areas are, too."""

import re

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from knn_course.analysis.names import Name
from knn_course.analysis.values import all_whole, as_numbers

ID_NAME = re.compile(
    r"^id\b|\b(id|uuid|guid|identifier)$"
    r"|^(user|customer|client|patient|passenger|student|employee|order|item|product|row)id$"
    r"|[가-힣]id$|(아이디|식별자|학번|사번|순번|연번|일련 ?번호|고유 ?번호)$|^번호$"
)
# These also name real features, such as a floor number or a blood type's code.
MAYBE_ID_NAME = re.compile(
    r"\b(no|nr|number|code|key|serial)$|^(index|idx|row|unnamed \d+|#)$|(번호|코드)$"
)
FEWEST_TO_JUDGE = 20  # Rows. Among fewer, a run of ages looks just like a counter.
SAMPLE = 2_000


def named_like_an_id(name: Name, share_different: float) -> bool:
    """Judge by the words of the name.

    >>> [named_like_an_id(name, 1.0) for name in ["PassengerId", "고객번호", "acid", "Area"]]
    [True, True, False, False]
    """
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", str(name))
    words = " ".join(re.findall(r"[^\W_]+|#", spaced)).lower()
    return bool(ID_NAME.search(words) or (share_different > 0.8 and MAYBE_ID_NAME.search(words)))


def looks_like_an_id(name: Name, table: pd.DataFrame) -> bool:
    """Judge a column of numbers by its values."""
    numbers = as_numbers(table[name])
    numbers = numbers[~np.isnan(numbers)]
    different = pd.unique(numbers)
    if len(different) < FEWEST_TO_JUDGE or not all_whole(numbers) or numbers.min() < 0:
        return False
    if _counts_rows(different, table, name):
        return True
    return (
        len(different) > 0.8 * len(numbers)
        and _long_codes(different, first_column=name == table.columns[0])
        and not _moves_with_another_column(name, table)
    )


def _counts_rows(different: NDArray, table: pd.DataFrame, name: Name) -> bool:
    """Tell whether the numbers go 1, 2, 3, perhaps shuffled or with some rows deleted."""
    span, count = np.ptp(different) + 1, len(different)
    if count < 0.9 * table[name].count():
        return False
    rising = (np.diff(different) > 0).all()
    return bool((rising and span <= 2 * count) or (span <= 1.1 * count and different.min() <= 1))


def _long_codes(different: NDArray, first_column: bool) -> bool:
    if (different % 10 == 0).mean() > 0.5:  # Prices and salaries are round, and ids are not.
        return False
    digits = np.floor(np.log10(np.maximum(different, 1))) + 1
    return bool(digits.min() == digits.max() >= 8 or (first_column and np.median(digits) >= 7))


def _moves_with_another_column(name: Name, table: pd.DataFrame) -> bool:
    """A city's population rises with its area. An id has nothing to do with anything."""
    sample = table.iloc[:: 1 + len(table) // SAMPLE]
    ranks = pd.DataFrame({other: as_numbers(column) for other, column in sample.items()}).rank()
    others = (other for other in ranks if other != name)
    return any(abs(ranks[[name, other]].corr().iloc[0, 1]) > 0.5 for other in others)
