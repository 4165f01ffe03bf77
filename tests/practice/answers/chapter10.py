"""Answers to the exercises of chapter 10, as students would write them."""

import math
import statistics
from collections import Counter

import numpy as np
import pandas as pd
from sklearn.neighbors import KNeighborsRegressor


def seat_by_counting(distances, k):
    votes = []
    for own in distances:
        left = k - sum(other < own for other in distances)
        votes.append(min(1, max(0, left / sum(other == own for other in distances))))
    return votes


def seat_in_whole_numbers(distances, k):
    votes = np.zeros_like(distances)
    votes[:] = seat_by_counting(distances, k)
    return votes


def nearest_pairs(rows, targets, query, k):
    return sorted(zip([math.dist(row, query) for row in rows], targets, strict=True))[:k]


def divided_by_k(rows, targets, query, k):
    pairs = nearest_pairs(rows, targets, query, k)
    exact = [target for distance, target in pairs if distance == 0]
    return np.mean(exact or [target / distance for distance, target in pairs])


def no_care_for_zero(rows, targets, query, k):
    distances, amounts = np.array(nearest_pairs(rows, targets, query, k)).T
    with np.errstate(all="ignore"):
        return np.average(amounts, weights=1 / distances)


RIGHT = {
    "classes-in-the-lead": lambda labels: set(statistics.multimode(labels)),
    "settle-a-split-vote": lambda labels: max(labels, key=labels.count),
    "share-the-seats": seat_by_counting,
    "distance-weighted-mean": lambda rows, targets, query, k: (
        KNeighborsRegressor(k, weights="distance").fit(rows, targets).predict([query])
    ),
}

WRONG = {
    "classes-in-the-lead": {
        "one winner": lambda labels: [statistics.mode(labels)],
        "every class": lambda labels: list(set(labels)),
        "always return two": lambda labels: [name for name, _ in Counter(labels).most_common(2)],
    },
    "settle-a-split-vote": {
        "sorts first": lambda labels: pd.Series(labels).mode()[0],
        "not a leader": lambda labels: (
            statistics.mode(labels) if len(statistics.multimode(labels)) == 1 else labels[0]
        ),
    },
    "share-the-seats": {
        "more than K": lambda distances, k: 1.0 * (distances <= sorted(distances)[k - 1]),
        "order of distance": lambda distances, k: seat_by_counting(sorted(distances), k),
        "whole numbers": seat_in_whole_numbers,
    },
    "distance-weighted-mean": {"divided by K": divided_by_k, "by zero": no_care_for_zero},
}
