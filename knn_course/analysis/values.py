"""Read a column of any dtype as plain numbers or as plain categories."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

LARGEST = 1e100  # Scaling squares the values, so anything larger is as good as infinite.
MOSTLY = 0.9


def as_numbers(column: pd.Series) -> NDArray:
    """Give floats. Whatever is not a finite number becomes a gap (NaN).

    >>> as_numbers(pd.Series([1, "2.5", "?", np.inf])).tolist()
    [1.0, 2.5, nan, nan]
    """
    if column.dtype.kind in "biuf":
        numbers = column.to_numpy(dtype=float, na_value=np.nan)
    else:
        numbers = _convert(column, _number).astype(float)
    return np.where(np.abs(numbers) <= LARGEST, numbers, np.nan)


def as_text(column: pd.Series) -> NDArray:
    """Give each value as text, spelled as it is. A blank becomes a gap."""
    return _convert(column, lambda value: _text(value) if str(value).strip() else np.nan)


def as_categories(column: pd.Series) -> NDArray:
    """Give each value as text without case or spaces. A blank becomes a gap.

    >>> as_categories(pd.Series(["Not fire", "not  fire ", 2.0, " "])).tolist()
    ['notfire', 'notfire', '2', nan]
    """
    return _convert(column, lambda value: plain(value) or np.nan)


def plain(value: Any) -> str:
    """Write a value so that case and spacing make no difference."""
    # macOS may store a Korean syllable as separate letters, and NFKC joins them again.
    # It also narrows the full-width letters that Korean keyboards can type.
    return "".join(unicodedata.normalize("NFKC", _text(value)).casefold().split())


def spellings(column: pd.Series) -> list[list[str]]:
    """List the values that differ only in case or spacing, each most common spelling first."""
    alike: dict[str, list[str]] = {}
    counts = pd.Series(as_text(column)).value_counts(sort=False)
    for text in counts.sort_values(ascending=False, kind="stable").index:
        alike.setdefault(plain(text), []).append(text)
    return [texts for texts in alike.values() if len(texts) > 1]


def holds_numbers(column: pd.Series) -> bool:
    """Tell whether a column is numbers, perhaps stored as text or with a few typos."""
    if column.dtype.kind in "iuf":
        return True
    if column.dtype == "category" or pd.api.types.infer_dtype(column) == "boolean":
        return False
    texts = pd.Series(as_text(column), dtype=object).dropna()
    return bool(pd.notna(as_numbers(column)).sum() >= MOSTLY * len(texts)) and not _padded(texts)


def holds_times(column: pd.Series) -> bool:
    """Tell whether a column's type is one of dates, times or durations."""
    return pd.api.types.infer_dtype(column).startswith(("date", "time", "period"))


def all_whole(numbers: NDArray) -> bool:
    """Tell whether no number has a fraction. Gaps do not count."""
    return not (numbers % 1 > 0).any()


def _padded(texts: pd.Series) -> bool:
    """Tell whether these are codes of one length, such as the postal codes 02134 and 10001."""
    return bool(texts.str.match(r"0\d").any() and texts.str.len().nunique() == 1)


def _convert(column: pd.Series, convert: Callable[[Any], Any]) -> NDArray:
    """Convert each different value once, however often it occurs."""
    try:
        codes, values = pd.factorize(column)
    except TypeError:  # Cells that hold lists cannot be compared until they are text.
        codes, values = pd.factorize(column.map(str, na_action="ignore"))
    # A gap has the code -1, which picks the last entry.
    return np.array([*map(convert, values.tolist()), np.nan], dtype=object)[codes]


def _number(value: Any) -> float:
    # Python would read the label "2024_01" as 202401.
    if "_" not in str(value):
        with suppress(TypeError, ValueError, OverflowError):
            return float(value)
    return np.nan


def _text(value: Any) -> str:
    # One gap turns a column of 1 and 2 into 1.0 and 2.0, which are still the same categories.
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
