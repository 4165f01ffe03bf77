"""Answers to the exercises of chapter 3, as students would write them."""

import math

import numpy as np
from numpy.linalg import norm

from knn_course import distances


def changed(rows, queries):
    gaps = queries[:, None] - rows
    return norm(gaps, 1, axis=2).argmin(axis=1) != norm(gaps, 2, axis=2).argmin(axis=1)


RIGHT = {
    "taxi-detour": lambda a, b: distances.manhattan(a, b) - distances.euclidean(a, b),
    "minkowski-formula": lambda a, b, p: norm(a - b, p),
    "cosine-of-two-rows": lambda a, b: 1 - np.dot(a / norm(a), b / norm(b)),
    "count-neighbor-changes": lambda rows, queries: changed(rows, queries).sum(),
}

WRONG = {
    "taxi-detour": {
        "wrong way around": lambda a, b: math.dist(a, b) - sum(abs(a - b)),
        "keep their signs": lambda a, b: sum(a - b) - math.dist(a, b),
        "square root": lambda a, b: sum(abs(a - b)) - sum((a - b) ** 2),
    },
    "minkowski-formula": {
        "keep their signs": lambda a, b, p: sum((a - b) ** p) ** (1 / p),
        "divided the total": lambda a, b, p: sum(abs(a - b) ** p) ** 1 / p,
        "took a square root": lambda a, b, p: math.sqrt(sum(abs(a - b) ** p)),
    },
    "cosine-of-two-rows": {
        "This is the similarity": lambda a, b: sum(a * b) / (norm(a) * norm(b)),
        "parentheses": lambda a, b: 1 - sum(a * b) / norm(a) * norm(b),
        "counts the features": lambda a, b: 1 - sum(a * b) / len(a) / len(b),
    },
    "count-neighbor-changes": {
        "agree": lambda rows, queries: (~changed(rows, queries)).sum(),
        "share": lambda rows, queries: changed(rows, queries).mean(),
        "smallest distances": lambda rows, queries: sum(
            min(norm(rows - query, 1, axis=1)) != min(norm(rows - query, axis=1))
            for query in queries
        ),
    },
}
