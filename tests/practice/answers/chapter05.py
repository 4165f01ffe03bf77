"""Answers to the exercises of chapter 5, as students would write them."""

import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler


def predict(X, y, queries, **settings):
    scaler = StandardScaler().fit(X)
    knn = KNeighborsClassifier(**settings).fit(scaler.transform(X), y)
    return knn.predict(scaler.transform(queries))


def missed(X, y, k, **split):
    train, test = train_test_split(X.index, **split)
    guesses = predict(X.loc[train], y[train], X.loc[test], n_neighbors=k)
    return {row for row, guess in zip(test, guesses, strict=True) if guess != y[row]}


RIGHT = {
    "labels-of-the-voters": (
        lambda knn, y, query: y.to_numpy()[knn.kneighbors(query, return_distance=False)]
    ),
    "share-of-one-class": (
        lambda knn, rows, label: pd.DataFrame(knn.predict_proba(rows), columns=knn.classes_)[label]
    ),
    "manhattan-pipeline": lambda X, y, queries, k: predict(X, y, queries, n_neighbors=k, p=1),
    "missed-test-rows": (
        lambda X, y, k, seed: missed(X, y, k, train_size=0.6, random_state=seed, stratify=y)
    ),
}

WRONG = {
    "labels-of-the-voters": {
        "after a shuffle": lambda knn, y, query: [y[row] for row in knn.kneighbors(query)[1][0]],
        "look up their labels": lambda knn, y, query: list(knn.kneighbors(query)[1][0]),
    },
    "share-of-one-class": {
        "as a column number": lambda knn, rows, label: knn.predict_proba(rows)[:, label],
        "always take column 1": lambda knn, rows, label: knn.predict_proba(rows).T[1],
        "winning class": lambda knn, rows, label: [max(row) for row in knn.predict_proba(rows)],
    },
    "manhattan-pipeline": {
        "Euclidean": lambda X, y, queries, k: predict(X, y, queries, n_neighbors=k),
        "five neighbors": lambda X, y, queries, k: predict(X, y, queries, p=1),
    },
    "missed-test-rows": {
        "not stratified": lambda X, y, k, seed: missed(X, y, k, test_size=0.4, random_state=seed),
        "40 rows": (
            lambda X, y, k, seed: missed(X, y, k, test_size=40, random_state=seed, stratify=y)
        ),
    },
}
