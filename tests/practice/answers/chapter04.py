"""Answers to the exercises of chapter 4, as students would write them."""

import math
from statistics import mode

import numpy as np
import pandas as pd
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import MinMaxScaler, StandardScaler, scale


def with_loops(X_train, y_train, X_test, k):
    spread = pd.DataFrame(X_train).std().to_numpy()
    answers = []
    for query in X_test:
        away = [math.dist(row / spread, query / spread) for row in X_train]
        ranked = sorted(zip(away, y_train, strict=True))
        answers.append(mode(label for _, label in ranked[:k]))
    return answers


def predict(rows, labels, queries, k):
    return KNeighborsClassifier(k).fit(rows, labels).predict(queries)


def scales_before_splitting(X_train, y_train, X_test, k):
    both = scale(np.concatenate([X_train, X_test]))
    return predict(both[: len(X_train)], y_train, both[len(X_train) :], k)


RIGHT = {
    "feature-shares": lambda a, b: [(gap / math.dist(a, b)) ** 2 for gap in b - a],
    "standardize-columns": StandardScaler().fit_transform,
    "min-max-test-rows": lambda train, test: MinMaxScaler().fit(train).transform(test),
    "knn-with-scaling": with_loops,
}

WRONG = {
    "feature-shares": {
        "plain gaps": lambda a, b: abs(b - a) / sum(abs(b - a)),
        "divided by the distance": lambda a, b: (b - a) ** 2 / math.dist(a, b),
    },
    "standardize-columns": {
        "whole table": lambda X: (X - np.mean(X)) / np.std(X),
        "as pandas does": lambda X: pd.DataFrame(X).apply(lambda x: (x - x.mean()) / x.std()),
    },
    "min-max-test-rows": {
        "The scaler was fitted on the test rows": lambda _, test: MinMaxScaler().fit_transform(
            test
        ),
        "leakage": lambda train, test: MinMaxScaler().fit([*train, *test]).transform(test),
        "may fall outside": lambda train, test: MinMaxScaler(clip=True).fit(train).transform(test),
    },
    "knn-with-scaling": {
        "raw units, so": predict,
        "The scaler was fitted on the test rows": (
            lambda train, y, test, k: predict(scale(train), y, scale(test), k)
        ),
        "leakage": scales_before_splitting,
        "inside the loop": lambda *given: with_loops(*given)[:1],
    },
}
