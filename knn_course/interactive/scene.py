"""What a playground opens on, and what KNNClassifier makes of it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from sklearn.preprocessing import FunctionTransformer, MinMaxScaler, StandardScaler

from knn_course.estimators import KNNClassifier
from knn_course.explanation import Explanation, explain
from knn_course.voting import TIE

SCALERS = {"none": FunctionTransformer, "standard": StandardScaler, "minmax": MinMaxScaler}
FIRST_P = 3  # At p = 2, choosing Minkowski would seem to change nothing.
NO_CLASS = -1


@dataclass(eq=False)
class Scene:
    """A checked table, a query, and the settings. `codes` are positions in `classes`."""

    rows: NDArray
    codes: NDArray
    features: list[str]
    classes: list[str]
    query: NDArray
    k: int
    metric: str
    weights: str
    scaling: str

    @cached_property
    def problem(self) -> str | None:
        """The key of the sentence that says why there is no vote, if there is none."""
        if self._pointless(self.rows).any():
            return "rowAtOrigin"
        return "queryAtOrigin" if self._pointless(self.query[None]).any() else None

    @cached_property
    def explanation(self) -> Explanation | None:
        """The query's neighbors and their vote."""
        return None if self.problem else explain(self._model, self._scaled(self.query[None]))

    def predict(self, spots: NDArray) -> NDArray:
        """Give the code of the class that wins at each spot, or NO_CLASS."""
        winners, usable = np.full(len(spots), NO_CLASS), ~self._pointless(spots)
        if self.problem != "rowAtOrigin" and usable.any():
            winners[usable] = self._model.predict(self._scaled(spots[usable]))
        return winners

    @cached_property
    def _model(self) -> KNNClassifier:
        p = FIRST_P if self.metric == "minkowski" else 2
        model = KNNClassifier(self.k, metric=self.metric, p=p, weights=self.weights)
        return model.fit(self._scaled(self.rows), self.codes)

    def _scaled(self, points: NDArray) -> NDArray:
        return SCALERS[self.scaling]().fit(self.rows).transform(points)

    def _pointless(self, points: NDArray) -> NDArray:
        # Standardizing can leave the mean a hair off the origin, in a direction that is only noise.
        hair = TIE if self.scaling == "standard" else 0
        return (np.abs(self._scaled(points)) <= hair).all(axis=1) & (self.metric == "cosine")
