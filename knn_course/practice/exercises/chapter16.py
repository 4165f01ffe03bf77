"""Exercises of chapter 16."""

from collections import Counter
from typing import Any

import numpy as np
import pandas as pd

from knn_course import datasets, study
from knn_course.language import N_
from knn_course.practice.exercise import Exercise


def to_number(text: str) -> float:
    return float(text.replace(" €", "").replace(".", "").replace(",", "."))


def count_labels(labels: list) -> dict:
    tidied = [label.strip().lower() for label in labels]
    return pd.Series(tidied).value_counts().to_dict()


def honest_score(table: pd.DataFrame, target: str) -> float:
    suspects = study(table, target).giveaways
    return study(table, target, drop=suspects).score


def weakest_group(groups: np.ndarray, actual: np.ndarray, predicted: np.ndarray) -> str:
    errors = np.abs(actual - predicted)
    mean_errors = {}
    for name in set(groups):
        members = groups == name
        if members.sum() >= 3:
            mean_errors[name] = errors[members].mean()
    return pd.Series(mean_errors).idxmax()


def _largest(groups: np.ndarray, errors: np.ndarray, how: str = "mean", fewest: int = 3) -> Any:
    grouped = pd.Series(errors).groupby(groups)
    return grouped.agg(how)[grouped.size() >= fewest].idxmax()


def _giveaway_probes() -> list[tuple[Any, ...]]:
    # One small table, since every call runs two whole studies.
    table = datasets.households().head(30).set_axis(["income", "food"], axis=1)
    return [(table.assign(weekly=table["food"] / 52, tax=table["food"] * 0.06), "food")]


def _group_probes() -> list[tuple[Any, ...]]:
    def probe(**errors: list[int]) -> tuple[Any, ...]:
        groups = np.array([name for name in errors for _error in errors[name]])
        misses = np.concatenate(list(errors.values()))
        actual = 100.0 + 10 * np.arange(len(groups))
        return groups, actual, actual - misses

    return [
        probe(east=[2, 2, 2], north=[9, -9, 3], west=[20]),
        probe(hill=[0, 0, 15], lake=[6] * 6, park=[8, -8, -8], port=[30, 30], town=[1, 1, 1, 1]),
    ]


EXERCISES = [
    Exercise(
        "amount-from-text",
        to_number,
        probes=lambda: [("1.250,75 €",), ("8,5 €",), ("2.000.000 €",), ("-40 €",)],
        hints=[
            N_('`float` understands `"1250.75"`. Three replacements will get you there.'),
            N_("Remove the `€` and the dots first, and only then turn the comma into a dot."),
        ],
        mistakes={
            N_(
                "The decimal mark was lost. If the comma becomes a dot too early, "
                "it is removed along with the other dots."
            ): lambda text: to_number(text.replace(",", "")),
            N_("The part after the comma was cut off. Keep it as the decimals."): (
                lambda text: int(to_number(text))
            ),
            N_("The digits are right, but they are still text. Convert them to a number."): (
                lambda text: text.replace(" €", "").replace(".", "").replace(",", ".")
            ),
        },
    ),
    Exercise(
        "count-tidied-labels",
        count_labels,
        probes=lambda: [
            (["Yes", "yes ", "no"],),
            ([" Old Town", "old town", "OLD TOWN ", "Gilbert", "gilbert"],),
        ],
        hints=[
            N_("A string's `strip` method removes spaces at its ends, and `lower` does the rest."),
            N_("Tidy every label first. `pd.Series(tidied).value_counts()` then counts them."),
        ],
        mistakes={
            N_("Spaces at the ends still keep some labels apart."): (
                lambda labels: Counter(label.lower() for label in labels)
            ),
            N_("Capital letters still keep some labels apart."): (
                lambda labels: Counter(label.strip() for label in labels)
            ),
            N_("The spaces inside a label were removed too. Remove only those at its ends."): (
                lambda labels: Counter(label.replace(" ", "").lower() for label in labels)
            ),
            N_("No label was changed. String methods return a new string, which you must keep."): (
                lambda labels: Counter(labels)
            ),
        },
    ),
    Exercise(
        "score-without-giveaways",
        honest_score,
        probes=_giveaway_probes,
        hints=[
            N_("You need two studies: one to find the suspects, and one without them."),
            N_("`drop=` takes a list of names, such as the first study's `giveaways`."),
        ],
        mistakes={
            N_("This score still uses the give-aways. A study warns, but does not drop them."): (
                lambda table, target: study(table, target).score
            ),
            N_("Only the first give-away was left out. Another one is still among the features."): (
                lambda table, target: (
                    study(table, target, drop=study(table, target).giveaways[0]).score
                )
            ),
        },
    ),
    Exercise(
        "weakest-group",
        weakest_group,
        probes=_group_probes,
        hints=[
            N_("Start with `np.abs(actual - predicted)`, the size of each row's error."),
            N_("For each name, `groups == name` is a mask. Its sum is the size of the group."),
            N_("Keep the mean error of each large enough group, and return the largest's name."),
        ],
        mistakes={
            N_("A group with fewer than three rows won. So few rows say little, so skip it."): (
                lambda groups, actual, guess: _largest(groups, abs(actual - guess), fewest=1)
            ),
            N_("Errors in opposite directions canceled out. Take their absolute values first."): (
                lambda groups, actual, guess: _largest(groups, actual - guess)
            ),
            N_("You added up the errors, which counts against large groups. Take their mean."): (
                lambda groups, actual, guess: _largest(groups, abs(actual - guess), "sum")
            ),
            N_("You squared the errors, so one large miss decided. Use absolute errors."): (
                lambda groups, actual, guess: _largest(groups, (actual - guess) ** 2)
            ),
        },
    ),
]
