"""Answers to the exercises of chapter 2, as students would write them."""

import math
from collections import Counter

import numpy as np
import pandas as pd


def by_distance(rows, query):
    return sorted(range(len(rows)), key=lambda at: math.dist(rows[at], query))


def commonest(labels):
    return Counter(labels).most_common(1)[0][0]


RIGHT = {
    "euclidean": math.dist,
    "nearest": lambda rows, query, k: by_distance(rows, query)[:k][::-1],
    "vote": lambda labels: max(labels, key=labels.count),
    "classify-one-query": lambda rows, labels, query, k: commonest(
        labels[at] for at in by_distance(rows, query)[:k]
    ),
}

WRONG = {
    "euclidean": {
        "square root is missing": lambda a, b: np.dot(a - b, a - b),
        "too early": lambda a, b: np.sqrt((a - b) ** 2).sum(),
        "first two features": lambda a, b: math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2),
        "axis=1": lambda a, b: np.sum((b - a) ** 2, axis=1) ** 0.5,
    },
    "nearest": {
        "These are the farthest rows": lambda rows, query, k: by_distance(rows, query)[::-1][:k],
        "smallest distances. Return": lambda rows, query, k: sorted(
            math.dist(row, query) for row in rows
        )[:k],
        "rows themselves": lambda rows, query, k: [rows[at] for at in by_distance(rows, query)[:k]],
        "every row": lambda rows, query, k: by_distance(rows, query),
    },
    "vote": {
        "number of votes": lambda labels: max(Counter(labels).values()),
        "alphabet": lambda labels: max(Counter(labels)),
        "all the counts": lambda labels: pd.Series(labels).value_counts(),
        "no `value_counts`": lambda labels: labels.value_counts().idxmax(),
    },
    "classify-one-query": {
        "Only the nearest": lambda rows, labels, query, k: labels[by_distance(rows, query)[0]],
        "whole training set": lambda rows, labels, query, k: commonest(
            labels[by_distance(rows, query)]
        ),
        "positions": lambda rows, labels, query, k: commonest(by_distance(rows, query)[:k]),
    },
}
