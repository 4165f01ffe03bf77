"""The model: tidy the columns, fill gaps, scale and encode, then KNN."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from knn_course.analysis.names import Name, listed, with_unique_names
from knn_course.analysis.target import CLASSIFICATION
from knn_course.analysis.values import as_categories, as_numbers
from knn_course.estimators import KNNClassifier, KNNRegressor

MOST_ENCODED = 30  # Columns for one feature. Its rarest categories share the last one.


class Tidy(TransformerMixin, BaseEstimator):
    """Pick the features out of raw rows, by name. It learns nothing from their values.

    Numbers become floats, with a gap for anything else. Categories lose case and spaces.

    >>> Tidy(["age"], ["town"]).fit_transform({"town": "New York", "id": 7, "age": "31"})
        age     town
    0  31.0  newyork
    """

    def __init__(self, numbers: Sequence[Name] = (), categories: Sequence[Name] = ()) -> None:
        self.numbers = numbers
        self.categories = categories

    def fit(self, X: Any, y: Any = None) -> Self:
        """Note the order of the features, for rows that come later without names."""
        features = {*self.numbers, *self.categories}
        in_order = [name for name in self._table(X).columns if name in features]
        self.feature_names_in_ = np.array(in_order, dtype=object)
        return self

    def transform(self, X: Any) -> pd.DataFrame:
        """Give the numbers and then the categories."""
        table = self._table(X)
        given = {str(name): column for name, column in table.items()}
        missing = [name for name in self.get_feature_names_out() if name not in given]
        if missing:
            raise ValueError(
                f"These rows lack the columns {listed(missing)}. Add them, with None for a gap."
            )
        tidy: dict[str, Any] = {name: as_numbers(given[name]) for name in map(str, self.numbers)}
        for name in map(str, self.categories):
            tidy[name] = pd.Series(as_categories(given[name]), dtype=object)
        return pd.DataFrame(tidy)

    def get_feature_names_out(self, input_features: Any = None) -> NDArray:
        """Name the columns that `transform` gives."""
        return np.array([*map(str, self.numbers), *map(str, self.categories)], dtype=object)

    def _table(self, X: Any) -> pd.DataFrame:
        if isinstance(X, Mapping | pd.Series):
            X = [dict(X)]
        table, names = pd.DataFrame(X), getattr(self, "feature_names_in_", [])
        unnamed = not isinstance(X, pd.DataFrame) and isinstance(table.columns, pd.RangeIndex)
        if unnamed and table.shape[1] == len(names):
            table.columns = pd.Index(names)
        return with_unique_names(table)


def build_model(tidy: Tidy, task: str) -> Pipeline:
    """Put the steps in one pipeline, so that each fold fits them on its own training rows."""
    knn = KNNClassifier() if task == CLASSIFICATION else KNNRegressor()
    fill = SimpleImputer(strategy="median", keep_empty_features=True)
    scale = make_pipeline(fill, StandardScaler())
    if not tidy.categories:
        return make_pipeline(tidy, scale, knn)
    encode = OneHotEncoder(
        handle_unknown="ignore", max_categories=MOST_ENCODED, sparse_output=False
    )
    prepare = make_column_transformer(
        (scale, [str(name) for name in tidy.numbers]),
        (encode, [str(name) for name in tidy.categories]),
        verbose_feature_names_out=names_could_clash(tidy),
    )
    return make_pipeline(tidy, prepare, knn)


def names_could_clash(tidy: Tidy) -> bool:
    """Tell whether encoding, say, "sex" could make a second column called "sex_male"."""
    prefixes = tuple(f"{name}_" for name in tidy.categories)
    return any(str(name).startswith(prefixes) for name in tidy.numbers)


def encoded_width(tidy: Tidy, X: pd.DataFrame) -> int:
    """Count the columns that KNN will see."""
    counts = (len(pd.unique(as_categories(X[name]))) for name in tidy.categories)
    return len(tidy.numbers) + sum(min(count, MOST_ENCODED) for count in counts)
