"""Answers to the exercises of chapter 16, as students would write them."""

from collections import Counter

import pandas as pd

from knn_course import study


def in_two_parts(text):
    whole, _, decimals = text.split()[0].partition(",")
    return float("".join(whole.split(".")) + "." + decimals)


def without(table, target, how_many):
    suspects = study(table, target).giveaways[:how_many]
    return study(table.drop(columns=suspects), target).score


def with_groupby(groups, errors, fewest):
    summary = pd.DataFrame({"group": groups, "error": errors}).groupby("group")["error"]
    return summary.mean()[summary.count() >= fewest].sort_values().index[-1]


RIGHT = {
    "amount-from-text": in_two_parts,
    "count-tidied-labels": lambda labels: pd.Series(labels).str.lower().str.strip().value_counts(),
    "score-without-giveaways": lambda table, target: without(table, target, None),
    "weakest-group": lambda groups, a, p: with_groupby(groups, abs(p - a), 3),
}

WRONG = {
    "amount-from-text": {
        "mark was lost": lambda text: float(text[:-2].replace(",", ".").replace(".", "")),
        "cut off": lambda text: float(text[:-2].split(",")[0].replace(".", "")),
    },
    "count-tidied-labels": {
        "Spaces at the ends": lambda labels: Counter(map(str.lower, labels)),
        "inside a label": lambda labels: Counter("".join(one.lower().split()) for one in labels),
    },
    "score-without-giveaways": {
        "still uses": lambda table, target: without(table, target, 0),
        "Only the first": lambda table, target: without(table, target, 1),
    },
    "weakest-group": {
        "fewer than three": lambda groups, a, p: with_groupby(groups, abs(p - a), 0),
        "canceled out": lambda groups, a, p: with_groupby(groups, a - p, 3),
    },
}
