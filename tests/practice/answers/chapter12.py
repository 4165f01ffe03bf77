"""Answers to the exercises of chapter 12, as students would write them."""

import math

import numpy as np
from sklearn.feature_selection import SelectKBest
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler


def within(rows, query, limit):
    distances = [math.dist(row, query) for row in rows]
    return len([distance for distance in distances if distance <= limit(min(distances))])


def add_until(shares, goal):
    count = 0
    while sum(shares[:count]) < goal:
        count += 1
    return count


def step_by_step(X_train, y_train, X_new, n_features, k, scale=True, refit=False):
    keep = SelectKBest(k=n_features).fit(X_train, y_train).get_support()
    train, new = X_train[:, keep], X_new[:, keep]
    if scale:
        new = StandardScaler().fit(new if refit else train).transform(new)
        train = StandardScaler().fit_transform(train)
    return KNeighborsClassifier(k).fit(train, y_train).predict(new)


RIGHT = {
    "share-of-the-noise": lambda a, b, n: 1 - (math.dist(a[:n], b[:n]) / math.dist(a, b)) ** 2,
    "almost-as-near": lambda rows, query, margin: within(rows, query, lambda d: d + d * margin),
    "components-needed": add_until,
    "select-then-classify": step_by_step,
}

WRONG = {
    "share-of-the-noise": {
        "real features": lambda a, b, n: sum((a[:n] - b[:n]) ** 2) / sum((a - b) ** 2),
        "take no root": lambda a, b, n: math.dist(a[n:], b[n:]) / math.dist(a, b),
        "counted columns": lambda a, b, n: len(a[n:]) / len(a),
    },
    "almost-as-near": {
        "added the margin": lambda rows, query, margin: within(rows, query, lambda d: d + margin),
        "squared distances": lambda rows, query, margin: np.sum(
            (squares := np.sum((rows - query) ** 2, axis=1)) <= squares.min() * (1 + margin)
        ),
    },
    "components-needed": {
        "one short": lambda shares, goal: np.argmax(shares.cumsum() >= goal),
        "one too many": lambda shares, goal: np.argmax(shares.cumsum() > goal) + 1,
    },
    "select-then-classify": {
        "not scaled": lambda *given: step_by_step(*given, scale=False),
        "second scaler": lambda *given: step_by_step(*given, refit=True),
        "kept `k` features": lambda X, y, new, n_features, k: step_by_step(X, y, new, k, k),
    },
}
