"""Repairs and half-repairs for chapter 15, as students would write them."""

from collections import Counter

import numpy as np
from sklearn.feature_selection import SelectKBest
from sklearn.metrics import balanced_accuracy_score, recall_score
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, scale

FEATURES = ["salary (USD)", "age (years)"]


def knn(k=5, **settings):
    return make_pipeline(StandardScaler(), KNeighborsClassifier(k, **settings))


def at_least(kinds):
    fruit, protein, vegetable = map(kinds.count, ["fruit", "protein", "vegetable"])
    if fruit >= protein and fruit >= vegetable:
        return "fruit"
    return "protein" if protein >= vegetable else "vegetable"


def majority_or_nearest(kinds):
    top = Counter(kinds).most_common(2)
    return kinds[0] if top[0][1] == top[1][1] else top[0][0]


def nearest(X, query):
    return np.argsort(np.linalg.norm(X - query, axis=1))[:3]


def columns(log, features=FEATURES):
    return log[features], log["purchased"]


def leads(X, y, splits):
    return [
        knn(p=1).fit(X[train], y[train]).score(X[test], y[test])
        - knn(p=2).fit(X[train], y[train]).score(X[test], y[test])
        for train, test in splits
    ]


def report(pick):
    def answer(X_train, y_train, X_test, y_test, ks, folds):
        by_folds = {k: cross_val_score(knn(k), X_train, y_train, cv=folds).mean() for k in ks}
        by_test = {k: knn(k).fit(X_train, y_train).score(X_test, y_test) for k in ks}
        return pick(max(ks, key=by_folds.get), by_folds, by_test)

    return answer


def select_then_scale(X, y, train, test):
    best = X[:, SelectKBest(k=10).fit(X[train], y[train]).get_support()]
    return knn().fit(best[train], y[train]).score(best[test], y[test])


def scale_first(X, y, train, test):
    model, Z = make_pipeline(SelectKBest(k=10), KNeighborsClassifier()), scale(X)
    return model.fit(Z[train], y[train]).score(Z[test], y[test])


def select_first(X, y, train, test):
    best = SelectKBest(k=10).fit_transform(X, y)
    return knn().fit(best[train], y[train]).score(best[test], y[test])


RIGHT = {
    "case-of-the-catch": lambda X, y, new: list(knn().fit(X, y).predict(new)),
    "case-of-the-snack": lambda kinds: Counter(kinds).most_common(1)[0][0],
    "case-of-the-screening": lambda actual, predicted: (predicted[actual == 0] == 0).mean(),
    "case-of-the-slide": lambda X, y, q: (X[nearest(X, q)], list(y[nearest(X, q)]), tuple(q)),
    "case-of-the-cleanup": lambda X: [min(row) >= 0 for row in X],
    "case-of-the-wines": lambda votes: sum(list(row).count(max(row)) > 1 for row in votes),
    "case-of-the-exports": lambda log: columns(log.groupby("user id").first()),
    "case-of-the-two-metrics": lambda X, y, splits: sum(leads(X, y, splits)) / len(splits),
    "case-of-the-report": report(lambda k, by_folds, by_test: (k, by_test[k])),
    "case-of-the-genes": select_then_scale,
}

WRONG = {
    "case-of-the-catch": {
        "unscaled": lambda X, y, new: KNeighborsClassifier().fit(scale(X), y).predict(new),
        "weight decides": lambda X, y, new: KNeighborsClassifier().fit(X, y).predict(new),
    },
    "case-of-the-snack": {
        "alphabet": at_least,
        "not a leader": majority_or_nearest,
    },
    "case-of-the-screening": {
        "precision": lambda actual, predicted: recall_score(predicted, actual, pos_label=0),
        "both classes": balanced_accuracy_score,
        "One minus": lambda actual, predicted: (predicted[actual == 1] == 0).mean(),
    },
    "case-of-the-slide": {
        "star is still": lambda X, y, q: (X[nearest(X, q)], y[nearest(X, q)], [q[1], q[0]]),
        "still ignore": lambda X, y, q: (X[nearest(X, q)], ["fruit", "protein", "fruit"], q),
        "retyped": lambda X, y, q: (X[nearest(X, q)], ["fruit", "fruit", "protein"], q),
    },
    "case-of-the-cleanup": {
        "wider limit": lambda X: np.abs(scale(X)).max(axis=1) < 13,
        "still a limit": lambda X: np.abs(scale(X)).max(axis=1) < 4,
        "hold a 0": lambda X: X.min(axis=1) > 0,
        "rows to drop": lambda X: (X == -1).any(axis=1),
    },
    "case-of-the-wines": {
        "half the votes": lambda votes: sum(max(row) <= sum(row) / 2 for row in votes),
        "losers": lambda votes: sum(a in (b, c) or b == c for a, b, c in votes),
        "all classes": lambda votes: sum(a == b == c for a, b, c in votes),
    },
    "case-of-the-exports": {
        "more than once": columns,
        "measures nothing": lambda log: columns(log[~log.duplicated()], [*FEATURES, "user id"]),
        "merged": lambda log: columns(log.drop_duplicates([*FEATURES, "purchased"])),
    },
    "case-of-the-two-metrics": {
        "last split": lambda X, y, splits: leads(X, y, splits)[-1],
        "their mean": leads,
    },
    "case-of-the-report": {
        "Report the test score": report(lambda k, by_folds, by_test: (k, by_folds[k])),
        "of any K": report(lambda k, by_folds, by_test: (k, max(by_test.values()))),
    },
    "case-of-the-genes": {
        "scaler is still fitted": scale_first,
        "test labels": select_first,
    },
}
