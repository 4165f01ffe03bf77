"""Score every K from one search per fold: the 5 nearest rows are the first 5 of the 30 nearest."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin, clone, is_classifier
from sklearn.metrics import get_scorer
from sklearn.utils import _safe_indexing

from knn_course.estimators import KNNClassifier, KNNRegressor
from knn_course.fast.blocks import BLOCK, in_blocks, progress
from knn_course.language import _
from knn_course.pipelines import take_apart
from knn_course.voting import Neighbors

SMALL_TABLE = 5_000  # Rows.

Fold = tuple[Any, NDArray, NDArray]  # A fitted model, and the rows and targets to score it on.


def one_search_serves(knn: Any, scoring: Any) -> bool:
    """Tell whether the model is ours and the score needs nothing but its predictions."""
    ours = type(knn) in (KNNClassifier, KNNRegressor)
    return ours and isinstance(get_scorer(scoring), type(get_scorer("accuracy")))


def score_every_k(
    model: Any, X: Any, y: NDArray, ks: list[int], splits: list[Any], scoring: Any
) -> NDArray:
    """Give the scores, with a row for each K and a column for each fold."""
    preparation, knn = take_apart(model)
    knn = clone(knn).set_params(n_neighbors=ks[-1])

    def fitted_folds(advance: Callable[[int], object]) -> Iterator[Fold]:
        for train, test in splits:
            rows, queries = _take(X, train), _take(X, test)
            for step in map(clone, preparation):
                rows, queries = step.fit_transform(rows, y[train]), step.transform(queries)
            fitted = copy(knn).fit(rows, y[train])
            yield fitted, fitted._queries(queries), y[test]
            advance(1)

    def score(some: Iterable[Fold]) -> NDArray:
        return np.column_stack([_score(*fold, ks, scoring) for fold in some])

    with progress(len(splits), _("Trying each K")) as advance:
        if len(y) > SMALL_TABLE or np.prod(X.shape) * len(splits) > 4 * BLOCK:
            return score(fitted_folds(advance))
        # A small fold cannot keep the cores busy, so each core takes whole folds.
        folds = list(fitted_folds(advance))
        return np.hstack(in_blocks(lambda some: score(folds[some]), len(folds), 5, ""))


def _take(X: Any, positions: NDArray) -> Any:
    return X[positions] if isinstance(X, np.ndarray) else _safe_indexing(X, positions)


def _score(knn: Any, queries: Any, y: NDArray, ks: list[int], scoring: Any) -> NDArray:
    counting = scoring == "accuracy" and isinstance(knn, KNNClassifier)

    def vote_with_every_k(near: Neighbors) -> NDArray:
        size = len(near.rows) * max(near.rows.shape[1], len(getattr(knn, "classes_", ())))
        batches = np.array_split(
            np.reshape(ks, (-1, 1, 1)), min(len(ks), 1 + len(ks) * size // BLOCK)
        )
        votes = (knn._vote(near, some) for some in batches)
        return np.concatenate([v.argmax(axis=-1) if counting else v for v in votes]).swapaxes(0, 1)

    votes = knn.search_.answer(queries, ks[-1], vote_with_every_k).swapaxes(0, 1)
    if counting:
        return (knn.classes_[votes] == y).mean(axis=1)
    scorer, stand_in = get_scorer(scoring), _Voted if is_classifier(knn) else _Averaged
    return np.array([scorer(stand_in(knn), one_k, y) for one_k in votes])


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
