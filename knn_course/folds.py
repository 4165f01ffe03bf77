"""Score every K from one search per fold: the 5 nearest rows are the first 5 of the 30 nearest."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin, clone, is_classifier
from sklearn.metrics import get_scorer
from sklearn.utils import _safe_indexing

from knn_course.estimators import KNNClassifier, KNNRegressor
from knn_course.pipelines import take_apart


def one_search_serves(knn: Any, scoring: Any) -> bool:
    """Tell whether the model is ours and the score needs nothing but its predictions."""
    ours = type(knn) in (KNNClassifier, KNNRegressor)
    return ours and isinstance(get_scorer(scoring), type(get_scorer("accuracy")))


def score_every_k(
    model: Any, X: Any, y: NDArray, ks: list[int], splits: list[Any], scoring: Any
) -> NDArray:
    """Give the scores, with a row for each K and a column for each fold."""
    return np.column_stack(
        [_score_fold(model, X, y, ks, train, test, scoring) for train, test in splits]
    )


def _score_fold(
    model: Any, X: Any, y: NDArray, ks: list[int], train: NDArray, test: NDArray, scoring: Any
) -> NDArray:
    preparation, knn = take_apart(model)
    rows, queries = _safe_indexing(X, train), _safe_indexing(X, test)
    for step in map(clone, preparation):
        rows, queries = step.fit_transform(rows, y[train]), step.transform(queries)
    knn = clone(knn).set_params(n_neighbors=ks[-1]).fit(rows, y[train])

    every_k = np.reshape(ks, (-1, 1, 1))
    votes = knn.search_.answer(
        knn._queries(queries), ks[-1], lambda near: knn._vote(near, every_k).swapaxes(0, 1)
    ).swapaxes(0, 1)
    if scoring == "accuracy" and is_classifier(knn):
        return (knn.classes_[votes.argmax(axis=-1)] == y[test]).mean(axis=1)
    scorer, stand_in = get_scorer(scoring), _Voted if is_classifier(knn) else _Averaged
    return np.array([scorer(stand_in(knn), one_k, y[test]) for one_k in votes])


class _Voted(ClassifierMixin, BaseEstimator):
    """A scorer wants a model to ask. This one is handed the finished vote in place of X."""

    def __init__(self, knn: Any) -> None:
        self.knn, self.classes_ = knn, knn.classes_

    def predict_proba(self, shares: NDArray) -> NDArray:
        return shares

    def predict(self, shares: NDArray) -> NDArray:
        return self.classes_[shares.argmax(axis=1)]


class _Averaged(RegressorMixin, BaseEstimator):
    """The same for regression."""

    def __init__(self, knn: Any) -> None:
        self.knn = knn

    def predict(self, means: NDArray) -> NDArray:
        return means.reshape(len(means), *self.knn.targets_.shape[1:])
