"""Sentences on whatever was unusual in the table, and what was done about it."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from knn_course.analysis import values
from knn_course.analysis.names import listed
from knn_course.analysis.pipeline import MOST_ENCODED, Tidy
from knn_course.analysis.splitting import repeat_groups
from knn_course.analysis.target import CLASSIFICATION
from knn_course.language import _

RARE = 15  # A class with fewer rows has at most three held out.
MOST_SPELLINGS = 5


def on_table(given: pd.DataFrame, renamed: pd.DataFrame) -> Iterator[str]:
    """Pass on what `read_table` noticed, and tell of columns that had to be renamed."""
    notes = given.attrs.get("notes")
    yield from map(str, notes if isinstance(notes, list | tuple) else [])
    new = [new for old, new in zip(given, renamed, strict=True) if str(old) != str(new)]
    if new:
        yield _("Some columns share a name. The later ones are called {names} here.").format(
            names=listed(new)
        )


def on_target(column: pd.Series, y: pd.Series, task: str) -> Iterator[str]:
    """Tell of rows without a target, and of misspelled and rare classes."""
    if len(y) < len(column):
        yield _(
            "Rows left out because “{target}” is missing or unusable: {count:,} of {total:,}."
        ).format(target=y.name, count=len(column) - len(y), total=len(column))
    if task != CLASSIFICATION:
        return
    yield from _on_spellings(column)
    sizes = y.value_counts().sort_index()
    if (sizes < RARE).any():
        yield _(
            "These classes have fewer than {rare} rows, too few to learn or to test well: {names}."
        ).format(rare=RARE, names=listed(sizes.index[sizes < RARE].tolist()))
    if (sizes < 3).any():
        yield _("A class with only one or two rows stays in training, and is not tested at all.")


def on_features(X: pd.DataFrame, tidy: Tidy) -> Iterator[str]:
    """Tell of gaps, stray values, spellings and repeated rows."""
    gaps = {name: np.isnan(values.as_numbers(X[name])) for name in tidy.numbers}
    if gappy := [name for name in gaps if gaps[name].any()]:
        yield _("Gaps in {names} are filled with the training rows' median.").format(
            names=listed(gappy)
        )
    for name in gappy:
        strays = pd.Series(values.as_text(X[name][gaps[name]])).dropna()
        if len(strays):
            yield _(
                "Values in “{name}” that are not usable numbers count as gaps: {count:,}, "
                "such as {example!r}."
            ).format(name=name, count=len(strays), example=strays.iloc[0])
    yield from _on_categories(X, tidy)
    if repeats := len(X) - repeat_groups(X, tidy).max() - 1:
        yield _(
            "Rows that repeat an earlier row's features: {count:,}. Repeats stay on one side of "
            "the split and in one fold, so no row is tested on its own copy."
        ).format(count=repeats)


def _on_categories(X: pd.DataFrame, tidy: Tidy) -> Iterator[str]:
    gappy, crowded = [], []
    for name in tidy.categories:
        yield from _on_spellings(X[name])
        categories = pd.unique(values.as_categories(X[name]))
        if pd.isna(categories).any():
            gappy.append(name)
        if len(categories) > MOST_ENCODED:
            crowded.append(name)
    if gappy:
        yield _("In {names}, a gap counts as a category of its own.").format(names=listed(gappy))
    if crowded:
        yield _(
            "In {names}, the {count} most common categories stay apart and the rest count as one."
        ).format(names=listed(crowded), count=MOST_ENCODED - 1)


def _on_spellings(column: pd.Series) -> Iterator[str]:
    if alike := values.spellings(column):
        shown = [listed(texts) for texts in alike[:MOST_SPELLINGS]]
        yield _(
            "In “{name}”, labels that differ only in case or spacing count as one: {labels}. "
            "If they mean different things, rename them."
        ).format(name=column.name, labels="; ".join(shown + ["..."] * (len(alike) > len(shown))))
