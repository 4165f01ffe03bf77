"""Answers to the exercises of chapter 6, as students would write them."""

import numpy as np
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler, scale

from knn_course import choose_k


def knn(k):
    return make_pipeline(StandardScaler(), KNeighborsClassifier(k))


def accuracies(X_fit, y_fit, X_valid, y_valid, k):
    model = knn(k).fit(X_fit, y_fit)
    return np.mean(model.predict(X_fit) == y_fit), np.mean(model.predict(X_valid) == y_valid)


def dealt(n_rows, n_folds, turn):
    valid = list(range(turn, n_rows, n_folds))
    return [row for row in range(n_rows) if row not in valid], valid


def scores(model, X, y, n_folds):
    return cross_val_score(model, X, y, cv=PredefinedSplit(np.resize(range(n_folds), len(y))))


def repaired(X_train, y_train, X_test, y_test, ks, folds):
    k = choose_k(knn(1), X_train, y_train, ks=ks, cv=folds).best_k
    return k, knn(k).fit(X_train, y_train).score(X_test, y_test)


def never_tests(X_train, y_train, X_test, y_test, ks, folds):
    means = [cross_val_score(knn(k), X_train, y_train, cv=folds).mean() for k in ks]
    return ks[np.argmax(means)], max(means)


def tests_the_last_model(X_train, y_train, X_test, y_test, ks, folds):
    means = []
    for k in ks:
        model = knn(k)
        means.append(cross_val_score(model, X_train, y_train, cv=folds).mean())
    return ks[np.argmax(means)], model.fit(X_train, y_train).score(X_test, y_test)


RIGHT = {
    "training-validation-gap": lambda *given: np.subtract(*accuracies(*given)),
    "deal-the-folds": dealt,
    "own-cross-validation": lambda X, y, k, n_folds: scores(knn(k), X, y, n_folds).mean(),
    "choose-then-test": repaired,
}

WRONG = {
    "training-validation-gap": {
        "sign is reversed": lambda *given: np.diff(accuracies(*given))[0],
        "accuracy alone": lambda *given: accuracies(*given)[1],
    },
    "deal-the-folds": {
        "swapped": lambda *given: list(reversed(dealt(*given))),
        "Leave them out": lambda n_rows, *rest: (np.arange(n_rows), dealt(n_rows, *rest)[1]),
    },
    "own-cross-validation": {
        "Return their mean": lambda X, y, k, n_folds: scores(knn(k), X, y, n_folds),
        "leaked": (
            lambda X, y, k, n_folds: scores(KNeighborsClassifier(k), scale(X), y, n_folds).mean()
        ),
    },
    "choose-then-test": {
        "cross-validated accuracy": never_tests,
        "last K": tests_the_last_model,
    },
}
