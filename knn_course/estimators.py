"""The two models. Fitting checks the data and remembers it; predicting searches and votes."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, MultiOutputMixin, RegressorMixin
from sklearn.exceptions import NotFittedError

from knn_course import validation, voting
from knn_course.neighbors import Search
from knn_course.voting import Neighbors


class KNN(BaseEstimator):
    """What the classifier and the regressor have in common."""

    def __init__(
        self,
        n_neighbors: int = 5,
        *,
        metric: str = "euclidean",
        p: float = 2,
        weights: str = "uniform",
    ) -> None:
        self.n_neighbors = n_neighbors
        self.metric = metric
        self.p = p
        self.weights = weights

    def kneighbors(
        self,
        X: ArrayLike | None = None,
        n_neighbors: int | None = None,
        return_distance: bool = True,
    ) -> tuple[NDArray, NDArray] | NDArray:
        """Give the distances and row numbers of each query's neighbors, both (queries, K).

        Equally near rows come in row order. Without X, each training row is a query,
        and is not its own neighbor.
        """
        k = self.n_neighbors if n_neighbors is None else n_neighbors
        search = self._fitted_search()
        queries = search.rows if X is None else self._queries(X)
        validation.check_k(k, len(search.rows) - (X is None))
        wanted = k + (X is None)
        found = search.answer(queries, wanted, lambda near: search.list_rows(near, wanted))
        if X is None:
            itself = found[..., 1] == np.arange(len(queries))[:, None]
            itself[:, -1] |= ~itself.any(axis=1)
            found = found[~itself].reshape(len(queries), k, 2)
        rows = found[..., 1].astype(np.intp)
        return (found[..., 0], rows) if return_distance else rows

    def _remember(self, rows: NDArray, classes: NDArray | None = None) -> None:
        self._check_settings(len(rows))
        self.search_ = Search(rows, self.metric, self.p, classes)

    def _check_settings(self, n_rows: int) -> None:
        validation.check_k(self.n_neighbors, n_rows)
        if self.weights not in voting.WEIGHTS:
            raise ValueError(f"weights is {self.weights!r}. Use 'uniform' or 'distance'.")
        if self.p != 2 and self.metric != "minkowski":
            raise ValueError(
                f"p is {self.p!r}, but metric={self.metric!r} has no p. Add metric='minkowski'."
            )

    def _fitted_search(self) -> Search:
        if not hasattr(self, "search_"):
            raise NotFittedError("This model is not fitted yet. Call model.fit(X, y) first.")
        if (self.metric, self.p) != (self.search_.metric, self.search_.p):
            raise NotFittedError("The metric changed after fitting. Call model.fit(X, y) again.")
        return self.search_

    def _queries(self, X: ArrayLike) -> NDArray:
        self._check_settings(len(self._fitted_search().rows))
        return validation.check_features(self, X, fitting=False)


class KNNClassifier(ClassifierMixin, KNN):
    """Predict the class that the K nearest training rows vote for.

    Equally near rows share the seats, and a split vote goes to the class with the nearest
    member. So the answer does not depend on the order of the rows or the names of the classes.

    Args:
        n_neighbors: K, the number of neighbors that vote.
        metric: "euclidean", "manhattan", "minkowski", "chebyshev" or "cosine".
        p: The power for "minkowski", 1 or more.
        weights: "uniform" for equal votes, or "distance" for votes worth 1 / distance.

    >>> model = KNNClassifier(n_neighbors=3).fit([[1], [2], [3], [9]], ["a", "a", "b", "b"])
    >>> model.predict([[0], [8]]).tolist()
    ['a', 'b']
    """

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Remember the rows X, of shape (rows, features), and their classes y."""
        rows = validation.check_features(self, X, fitting=True)
        self.classes_, self.codes_ = validation.encode_classes(y, len(rows))
        self._remember(rows, self.codes_)
        self.class_sizes_ = np.bincount(self.codes_)
        self.ballots_ = self.codes_[self.search_.piles.first]
        return self

    def predict_proba(self, X: ArrayLike) -> NDArray:
        """Give each class's share of the vote, (queries, classes), in the order of `classes_`."""
        queries, k = self._queries(X), self.n_neighbors
        return self.search_.answer(queries, k, lambda near: self._vote(near, k))

    def predict(self, X: ArrayLike) -> NDArray:
        """Give the winning class for each row of X."""
        queries, k = self._queries(X), self.n_neighbors
        winners = self.search_.answer(queries, k, lambda near: self._vote(near, k).argmax(axis=1))
        return self.classes_[winners]

    def _vote(self, near: Neighbors, k: int | NDArray) -> NDArray:
        return voting.vote(near, k, self.weights, self.ballots_, self.class_sizes_)


class KNNRegressor(MultiOutputMixin, RegressorMixin, KNN):
    """Predict the mean target of the K nearest training rows.

    It takes the same settings as `KNNClassifier`. Equally near rows share the seats.

    >>> KNNRegressor(n_neighbors=2).fit([[1], [2], [9]], [10, 20, 90]).predict([[0]])
    array([15.])
    """

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Remember the rows X and their targets y, of shape (rows,) or (rows, targets)."""
        rows = validation.check_features(self, X, fitting=True)
        self.targets_ = validation.check_targets(y, len(rows))
        self._remember(rows)
        self.ballots_ = self.search_.piles.mean(self.targets_.reshape(len(rows), -1))
        return self

    def predict(self, X: ArrayLike) -> NDArray:
        """Give the neighbors' mean for each row of X, shaped like the y that was fitted."""
        queries, k = self._queries(X), self.n_neighbors
        means = self.search_.answer(queries, k, lambda near: self._vote(near, k))
        return means.reshape(len(queries), *self.targets_.shape[1:])

    def _vote(self, near: Neighbors, k: int | NDArray) -> NDArray:
        return voting.average(near, k, self.weights, self.ballots_)
