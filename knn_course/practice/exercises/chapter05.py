"""Exercises of chapter 5."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.datasets import load_wine
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from knn_course import datasets
from knn_course.language import N_
from knn_course.practice.exercise import Exercise, same


def voters(knn: KNeighborsClassifier, y: pd.Series, query: pd.DataFrame) -> list:
    distances, rows = knn.kneighbors(query)
    return y.iloc[rows[0]].tolist()


def vote_share(knn: KNeighborsClassifier, queries: np.ndarray, label: str | int) -> np.ndarray:
    column = list(knn.classes_).index(label)
    return knn.predict_proba(queries)[:, column]


def taxi_predictions(X: pd.DataFrame, y: pd.Series, queries: pd.DataFrame, k: int) -> np.ndarray:
    knn = KNeighborsClassifier(n_neighbors=k, metric="manhattan")
    model = make_pipeline(StandardScaler(), knn)
    return model.fit(X, y).predict(queries)


def missed_rows(X: pd.DataFrame, y: pd.Series, k: int, seed: int) -> list:
    X_train, X_test, y_train, y_test = train_test_split(
        X, y, test_size=0.4, random_state=seed, stratify=y
    )
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(k))
    model.fit(X_train, y_train)
    wrong = model.predict(X_test) != y_test
    return X_test[wrong].index.tolist()


def _voter_probes() -> list[tuple[Any, ...]]:
    shuffled = [3, 0, 4, 1, 2]
    X = pd.DataFrame({"x": [1, 2, 4, 7, 11]}, index=shuffled)
    y = pd.Series(["ant", "bee", "cat", "dog", "elk"], index=shuffled)
    return [
        (KNeighborsClassifier(k).fit(X, y), y, pd.DataFrame({"x": [x]}))
        for k, x in [(3, 5.0), (2, 10.0)]
    ]


def _share_probes() -> list[tuple[Any, ...]]:
    X = np.array([[1.0], [2], [4], [7], [11], [16]])
    queries = np.array([[0.0], [5], [8], [15]])
    numbered = KNeighborsClassifier(3).fit(X, [1, 1, 2, 2, 3, 3])
    named = KNeighborsClassifier(3).fit(X, ["smelt"] * 3 + ["bream"] * 3)
    return [(numbered, queries, 1), (numbered, queries, 2), (named, queries, "bream")]


def _pipeline_probes() -> list[tuple[Any, ...]]:
    points = datasets.five_points()
    cells = datasets.breast_cancer()
    X, y = cells[["mean texture", "mean area", "mean smoothness"]], cells["diagnosis"]
    return [
        (points[["x1", "x2"]], points["label"], pd.DataFrame({"x1": [27, 44], "x2": [31, 31]}), 3),
        (X[:400], y[:400], X[400:], 3),
    ]


def _taxi(k: int) -> KNeighborsClassifier:
    return KNeighborsClassifier(k, metric="manhattan")


def _split_probes() -> list[tuple[Any, ...]]:
    X, y = load_wine(return_X_y=True, as_frame=True)
    cells = datasets.breast_cancer()[:300]
    return [(X, y, 1, 0), (X, y, 3, 2), (cells.iloc[:, [1, 13, 14]], cells["diagnosis"], 3, 1)]


def _wrong(
    X: pd.DataFrame, y: pd.Series, k: int, seed: int, scale: bool = True, **changes: Any
) -> pd.Series:
    """Mark the wrong test rows, with any of the split's settings changed."""
    settings = {"test_size": 0.4, "random_state": seed, "stratify": y} | changes
    X_train, X_test, y_train, y_test = train_test_split(X, y, **settings)
    model = make_pipeline(StandardScaler() if scale else None, KNeighborsClassifier(k))
    return y_test != model.fit(X_train, y_train).predict(X_test)


def _marked(mask: pd.Series) -> list:
    return mask[mask].index.tolist()


EXERCISES = [
    Exercise(
        "labels-of-the-voters",
        voters,
        probes=_voter_probes,
        same=lambda got, expected: same(np.ravel(got), np.ravel(expected)),
        hints=[
            N_("`knn.kneighbors(query)` returns two arrays: the distances, then the positions."),
            N_("There is one query, so `rows[0]` holds its positions. Look them up with `y.iloc`."),
        ],
        mistakes={
            N_(
                "You looked the neighbors up in the index of `y`. `kneighbors` gives positions, "
                "and after a shuffle the two differ."
            ): lambda knn, y, query: y.loc[knn.kneighbors(query)[1][0]],
            N_("These are the positions of the neighbors. Now look up their labels."): (
                lambda knn, y, query: knn.kneighbors(query)[1]
            ),
            N_("These are the distances. The positions are in the second array."): (
                lambda knn, y, query: knn.kneighbors(query)[0]
            ),
            N_("This is the winner of the vote. Give the label of every voter."): (
                lambda knn, y, query: knn.predict(query)
            ),
        },
    ),
    Exercise(
        "share-of-one-class",
        vote_share,
        probes=_share_probes,
        hints=[
            N_("`predict_proba` gives a column for each class, in the order of `knn.classes_`."),
            N_("`list(knn.classes_).index(label)` is the position of the column that you need."),
            N_("`shares[:, column]` takes that column from every row."),
        ],
        mistakes={
            N_("You used the label as a column number. Class 1 need not be in column 1."): (
                lambda knn, queries, label: knn.predict_proba(queries)[:, label]
            ),
            N_("You always take column 1. The right column depends on `label`."): (
                lambda knn, queries, label: knn.predict_proba(queries)[:, 1]
            ),
            N_("This is the share of the winning class, which need not be `label`."): (
                lambda knn, queries, label: knn.predict_proba(queries).max(axis=1)
            ),
            N_("You took a row, which belongs to one query. A class has a column."): (
                lambda knn, queries, label: knn.predict_proba(queries)[
                    list(knn.classes_).index(label)
                ]
            ),
        },
    ),
    Exercise(
        "manhattan-pipeline",
        taxi_predictions,
        probes=_pipeline_probes,
        hints=[
            N_("Settings such as K and the metric belong to the KNN step, not to the pipeline."),
            N_('The last step is `KNeighborsClassifier(n_neighbors=k, metric="manhattan")`.'),
            N_("Fit the pipeline on the raw `X` and `y`, and give `predict` the raw queries."),
        ],
        mistakes={
            N_("The model measured Euclidean distance, which is the default metric."): (
                lambda X, y, queries, k: (
                    make_pipeline(StandardScaler(), KNeighborsClassifier(k))
                    .fit(X, y)
                    .predict(queries)
                )
            ),
            N_("Nothing was standardized. The scaler has to come before the KNN."): (
                lambda X, y, queries, k: _taxi(k).fit(X, y).predict(queries)
            ),
            N_("The model consulted five neighbors, the default, whatever `k` was."): (
                lambda X, y, queries, k: taxi_predictions(X, y, queries, 5)
            ),
            N_("The queries were scaled twice. A pipeline scales them for you."): (
                lambda X, y, queries, k: taxi_predictions(
                    X, y, (queries - X.mean()) / X.std(ddof=0), k
                )
            ),
        },
    ),
    Exercise(
        "missed-test-rows",
        missed_rows,
        probes=_split_probes,
        same=lambda got, expected: same(sorted(got), sorted(expected)),
        hints=[
            N_("Follow the recipe: split, build a pipeline, and fit it on the training set."),
            N_("`model.predict(X_test) != y_test` is a mask of the wrong predictions."),
            N_("Put that mask in square brackets after `X_test`, and take the `.index`."),
        ],
        mistakes={
            N_("The split was not stratified, so other rows landed in the test set."): (
                lambda X, y, k, seed: _marked(_wrong(X, y, k, seed, stratify=None))
            ),
            N_("The test set held a quarter of the rows, the default. It should hold 40%."): (
                lambda X, y, k, seed: _marked(_wrong(X, y, k, seed, test_size=None))
            ),
            N_("The test set held 40 rows. A whole number is a count, and a decimal a fraction."): (
                lambda X, y, k, seed: _marked(_wrong(X, y, k, seed, test_size=40))
            ),
            N_("The features were not standardized, so the largest one decided."): (
                lambda X, y, k, seed: _marked(_wrong(X, y, k, seed, scale=False))
            ),
            N_("The scaler was fitted before the split, so the test rows leaked into it."): (
                lambda X, y, k, seed: _marked(_wrong(X / X.std(), y, k, seed, scale=False))
            ),
            N_("These are positions within the test set. Give the rows' names from the index."): (
                lambda X, y, k, seed: np.flatnonzero(_wrong(X, y, k, seed))
            ),
            N_("These are the rows that the model got right."): (
                lambda X, y, k, seed: _marked(~_wrong(X, y, k, seed))
            ),
        },
    ),
]
