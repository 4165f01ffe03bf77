"""Sort the columns into numbers, categories, and those to leave out. The target plays no part."""

from dataclasses import dataclass, field

import pandas as pd

from knn_course.analysis import ids, values
from knn_course.analysis.limits import MOST_CATEGORIES
from knn_course.analysis.names import Name, listed
from knn_course.fast.blocks import progress
from knn_course.language import N_, _

DATE = (
    r"\d{4}[-./]\d{1,2}[-./]\d{1,2}|\d{1,2}[-./]\d{1,2}[-./]\d{2,4}|\d{4}-\d\d$"
    r"|\d{4}년\d{1,2}월|\d{1,2}:\d\d"
    r"|\d{0,2}-?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-.,]?\d[-,\d]{3,}$"
)
LONG_TEXT = 40  # Letters.

DROPPED = N_("You asked to leave it out.")
EMPTY = N_("It is empty.")
CONSTANT = N_("It has only one value.")
ID_BY_NAME = N_("Its name marks it as an id.")
ID_BY_LOOK = N_("Its values look like row numbers or ids.")
DATES = N_("It holds dates or times. To use them, add a column such as the month.")
FREE_TEXT = N_("It holds names, ids or free text: most of its values are different.")
TOO_MANY_CATEGORIES = N_("It has too many categories.")


@dataclass
class Columns:
    """What became of each column."""

    numbers: list[Name] = field(default_factory=list)
    categories: list[Name] = field(default_factory=list)
    left_out: dict[Name, str] = field(default_factory=dict)
    """The reason for each."""


def screen(X: pd.DataFrame, drop: list[Name], keep: list[Name]) -> Columns:
    """Decide on each column. Those in `keep` are used whatever they look like."""
    columns = Columns()
    with progress(X.shape[1], _("Checking the columns")) as advance:
        for name in X.columns.tolist():
            numeric = values.holds_numbers(X[name])
            reason = DROPPED if name in drop else None if name in keep else _flaw(name, X, numeric)
            if reason:
                columns.left_out[name] = reason
            else:
                (columns.numbers if numeric else columns.categories).append(name)
            advance(1)
    if not columns.numbers and not columns.categories:
        raise ValueError(_nothing_left(columns))
    return columns


def _flaw(name: Name, X: pd.DataFrame, numeric: bool) -> str | None:
    if values.holds_times(X[name]):
        return DATES
    cells = pd.Series((values.as_numbers if numeric else values.as_categories)(X[name]))
    filled, different = cells.count(), cells.nunique()
    if filled == 0:
        return EMPTY
    # A column of "yes" or nothing does tell rows apart, as a gap is a category of its own.
    if different == 1 and (numeric or filled == len(cells)):
        return CONSTANT
    if numeric and not values.all_whole(cells.to_numpy()):
        return None
    if ids.named_like_an_id(name, different / filled):
        return ID_BY_NAME
    if numeric:
        return ID_BY_LOOK if ids.looks_like_an_id(name, X) else None
    return _flaw_in_text(cells.dropna(), different)


def _flaw_in_text(texts: pd.Series, different: int) -> str | None:
    sample = texts.head(1000).astype(object)
    if sample.str.match(DATE).mean() >= values.MOSTLY:
        return DATES
    mostly_different = different > max(10, len(texts) / 2) or different == len(texts) > 1
    if mostly_different or (different > 10 and sample.str.len().median() > LONG_TEXT):
        return FREE_TEXT
    return TOO_MANY_CATEGORIES if different > MOST_CATEGORIES else None


def _nothing_left(columns: Columns) -> str:
    if not columns.left_out:
        return "The table has only the target column. Add features to predict it from."
    name, reason = next(iter(columns.left_out.items()))
    return (
        f"No feature is left after leaving out {listed(columns.left_out)}. About {name!r}: "
        f"{reason} To use it anyway, pass keep={name!r}."
    )
