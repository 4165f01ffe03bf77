"""Why did the model predict that? The neighbors, their votes, and what made them near."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import OneToOneFeatureMixin, is_classifier
from sklearn.utils.validation import check_is_fitted

from knn_course import distances, electors
from knn_course.language import _
from knn_course.pipelines import take_apart
from knn_course.reports import Part, Report, number

MOST_SHOWN = 25  # Neighbors in the display. The `neighbors` table always has them all.
MOST_FEATURES = 6


@dataclass(repr=False, eq=False)
class Explanation(Report):
    """The story of one prediction."""

    prediction: Any
    """What the model predicts."""
    query: pd.DataFrame
    """The query, as a table of one row."""
    features: pd.DataFrame
    """The neighbors' features, nearest first, indexed by position among the training rows."""
    ballots: pd.DataFrame
    """The same rows' "target", "distance" and "vote". The votes add up to K."""
    votes: pd.Series | None
    """The votes for each class, most first. None for regression."""
    shares: pd.Series
    """Each feature's share of the distance, averaged over the neighbors. They add up to 1."""
    ties: list[str]
    """A sentence for each tie that played a part."""
    original_units: bool
    """False if the preprocessing could not be undone and X was not given."""

    @property
    def neighbors(self) -> pd.DataFrame:
        """`features` and `ballots`, side by side."""
        return pd.concat([self.features, self.ballots], axis=1)

    def parts(self) -> list[Part]:
        if self.votes is None:
            verdict = _("The prediction is {value}, the average of these neighbors.").format(
                value=", ".join(map(number, np.ravel(self.prediction)))
            )
        else:
            verdict = _("The prediction is “{label}”. The votes: {votes}.").format(
                label=self.prediction,
                votes=", ".join(f"{label} {number(n)}" for label, n in self.votes.items() if n),
            )
        shares = self.shares.nlargest(MOST_FEATURES)
        if len(self.shares) > MOST_FEATURES:
            shares = shares[shares > 0]
        features = self.features
        if features.shape[1] > MOST_FEATURES:
            weight = self.shares.reindex(features.columns, fill_value=0)
            features = features[weight.nlargest(MOST_FEATURES).index]
        answer = _("target") if self.votes is None else _("class")
        ballots = self.ballots.set_axis([answer, _("distance"), _("vote")], axis=1)
        table = pd.concat([features, ballots], axis=1).rename_axis(index=None, columns=_("row"))
        parts: list[Part] = [verdict, table.head(MOST_SHOWN)]
        if table.shape[0] > MOST_SHOWN or features.shape != self.features.shape:
            parts.append(_("This is part of the table. All of it is in .neighbors."))
        if not self.original_units:
            parts.append(_("These are preprocessed values. Pass X=X_train to see the originals."))
        if shares.any():
            listed = ", ".join(f"{name} {share:.1%}" for name, share in shares.items())
            parts.append(_("Share of the distance: {shares}.").format(shares=listed))
        return [*parts, *self.ties]


def explain(model: Any, query: Any, X: ArrayLike | None = None) -> Explanation:
    """Explain one prediction of a fitted KNN model, ours or scikit-learn's.

    Args:
        model: The fitted model, alone or at the end of a pipeline.
        query: One row: a list, a dict or Series (matched by name), or a table of one row.
        X: The training rows. Needed only to show original units after preprocessing that
            cannot be undone, such as PCA or a ColumnTransformer.

    >>> from knn_course import KNNClassifier
    >>> model = KNNClassifier(3).fit([[1], [2], [4], [9]], ["a", "a", "b", "b"])
    >>> explain(model, [0]).votes.to_dict()
    {'a': 2.0, 'b': 1.0}
    """
    preparation, knn = take_apart(model)
    check_is_fitted(knn)
    names = getattr([*preparation, knn][0], "feature_names_in_", None)
    row = one_row(query, names)
    prepared = row if names is not None else row.to_numpy()
    for step in preparation:
        prepared = step.transform(prepared)
    prediction = knn.predict(prepared)[0]
    found = electors.find(knn, prepared)
    columns = _names_after(preparation, row.columns, found.points.shape[1])

    original = _original_units(found, preparation, row.columns, X)
    features = pd.DataFrame(found.points, columns=columns) if original is None else original
    ballots = pd.DataFrame(
        {"target": found.targets.tolist(), "distance": found.distances, "vote": found.votes},
        index=pd.Index(found.rows, name="row"),
    )
    votes = None
    if is_classifier(knn):
        totals = (knn.classes_[:, None] == found.targets) @ found.votes
        winner_first = np.lexsort((knn.classes_ != prediction, -totals.round(9)))
        votes = pd.Series(totals[winner_first], knn.classes_[winner_first], name="vote")
    return Explanation(
        prediction.item() if isinstance(prediction, np.generic) else prediction,
        row,
        features.set_axis(ballots.index),
        ballots,
        votes,
        pd.Series(_shares(found), columns, name="share"),
        found.ties,
        original is not None,
    )


def one_row(query: Any, names: Any = None) -> pd.DataFrame:
    """Turn a query into a table of one row, with the named columns in their order."""
    if isinstance(query, Mapping | pd.Series):
        query = pd.DataFrame([dict(query)])
    named = isinstance(query, pd.DataFrame)
    row = query if named else pd.DataFrame(np.atleast_2d(np.array(query, dtype=object)))
    if len(row) != 1:
        raise ValueError(f"The query has {len(row)} rows. Give one, such as X.iloc[0] or X[0].")
    if names is None:
        return row.infer_objects()
    names = list(names)
    if named and row.columns.tolist() == names:
        return row.infer_objects()
    if named and not set(names) <= set(row.columns):
        missing = [name for name in names if name not in row.columns]
        raise ValueError(f"The query lacks the columns {missing}. Give a value for each.")
    if not named and row.shape[1] != len(names):
        raise ValueError(f"The query has {row.shape[1]} values. Give one for each of {names}.")
    return (row[names] if named else row.set_axis(names, axis=1)).infer_objects()


def _shares(found: electors.Electors) -> NDArray:
    """Split each distance into the terms that its formula adds up, and average the splits."""
    points, query, power = found.points, found.query, found.power
    if power is None:
        # Cosine distance is half the squared straight line between two directions.
        points, query, power = distances.direction(points), distances.direction(query), 2
    gaps = np.abs(points - query)
    apart = (found.distances > 0) & gaps.any(axis=1)
    if not apart.any():
        return np.zeros(points.shape[1])
    terms = (gaps[apart] / gaps[apart].max(axis=1, keepdims=True)) ** power
    return (terms / terms.sum(axis=1, keepdims=True)).mean(axis=0)


def _original_units(
    found: electors.Electors, preparation: list[Any], columns: Any, X: Any
) -> pd.DataFrame | None:
    if X is not None:
        if len(X) != found.n_training_rows:
            raise ValueError(
                f"X has {len(X)} rows, but the model was fitted on {found.n_training_rows}. "
                "Pass the rows that it was fitted on, in the same order."
            )
        table = pd.DataFrame(X).iloc[found.rows]
        # A pipeline may pick its features out of a wider table.
        return table[columns] if columns.isin(table.columns).all() else table
    points = found.points
    for step in reversed(preparation):
        if not (isinstance(step, OneToOneFeatureMixin) and hasattr(step, "inverse_transform")):
            return None
        names = getattr(step, "feature_names_in_", None)
        points = np.asarray(step.inverse_transform(pd.DataFrame(points, columns=names)))
    if preparation and points.dtype.kind == "f":
        # Scaling and unscaling can turn 0 into 4e-16.
        points = np.where(np.abs(points) < 1e-12 * np.abs(points).max(axis=0), 0, points)
    return pd.DataFrame(points, columns=columns).infer_objects()


def _names_after(preparation: list[Any], columns: Any, width: int) -> Any:
    for step in preparation:
        if not isinstance(step, OneToOneFeatureMixin):
            if not hasattr(step, "get_feature_names_out"):
                return range(width)
            named = all(isinstance(name, str) for name in columns)
            columns = step.get_feature_names_out(list(columns) if named else None)
    return columns
