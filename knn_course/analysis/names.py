"""Column names: make them unique, and find the one that was meant."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, TypeAlias

import pandas as pd

from knn_course.analysis.values import plain

Name: TypeAlias = str | int

MOST_LISTED = 12


def with_unique_names(table: pd.DataFrame) -> pd.DataFrame:
    """Give the table with each column named by text or a whole number, and no name twice.

    >>> with_unique_names(pd.DataFrame(columns=["a", "a", 7, 2.5])).columns.tolist()
    ['a', 'a (2)', 7, '2.5']
    """
    names: dict[str, Name] = {}
    for given in table.columns.tolist():
        name, count = given if type(given) is int else str(given), 1
        while str(name) in names:
            count += 1
            name = f"{given} ({count})"
        names[str(name)] = name
    renamed = table.copy(deep=False)
    renamed.columns = pd.Index(list(names.values()), dtype=object)
    return renamed


def find_column(wanted: Any, names: Iterable[Name]) -> Name:
    """Find a column by its exact name or, failing that, regardless of case and spacing.

    >>> find_column("bodymass", ["Body Mass", "Sex"])
    'Body Mass'
    """
    by_text = {str(name): name for name in names}
    if str(wanted) in by_text:
        return by_text[str(wanted)]
    alike = [name for name in by_text.values() if plain(name) == plain(wanted)]
    if len(alike) == 1:
        return alike[0]
    if alike:
        raise ValueError(f"{wanted!r} could be any of {listed(alike)}. Give the exact name.")
    by_plain = {plain(name): name for name in by_text.values()}
    nearest = get_close_matches(plain(wanted), by_plain, n=1, cutoff=0.5)
    hint = f" Did you mean {by_plain[nearest[0]]!r}?" if nearest else ""
    raise ValueError(
        f"There is no column {wanted!r}.{hint} The columns are {listed(by_text.values())}."
    )


def find_columns(wanted: Any, names: Iterable[Name]) -> list[Name]:
    """Find one column, several, or none."""
    if not pd.api.types.is_list_like(wanted):
        wanted = [] if wanted is None else [wanted]
    return [find_column(one, names) for one in wanted]


def listed(items: Iterable[Any]) -> str:
    """Quote the first few items, so that stray spaces show."""
    quoted = [repr(item) for item in items]
    return ", ".join(quoted[:MOST_LISTED] + ["..."] * (len(quoted) > MOST_LISTED))
