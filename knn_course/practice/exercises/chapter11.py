"""Exercises of chapter 11."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder, StandardScaler

from knn_course import KNNClassifier, datasets
from knn_course.language import N_
from knn_course.practice.exercise import Exercise


def incomplete_share(table: pd.DataFrame) -> float:
    return table.isna().any(axis=1).mean()


def fill_new_rows(train: pd.DataFrame, new: pd.DataFrame) -> pd.DataFrame:
    return new.fillna(train.median())


def encode(values: list, known: list) -> list:
    rows = []
    for value in values:
        rows.append([int(value == category) for category in known])
    return rows


def predict_mixed(
    train: pd.DataFrame, labels: pd.Series, new: pd.DataFrame, numbers: list, categories: list
) -> np.ndarray:
    scale = make_pipeline(SimpleImputer(strategy="mean"), MinMaxScaler())
    one_hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    prepare = ColumnTransformer([("numbers", scale, numbers), ("categories", one_hot, categories)])
    model = make_pipeline(prepare, KNNClassifier(3))
    return model.fit(train, labels).predict(new)


def _predict_with(
    train: pd.DataFrame,
    labels: pd.Series,
    new: pd.DataFrame,
    numbers: list,
    categories: list,
    *,
    fill: str = "mean",
    scaler: Any = MinMaxScaler,
    unknown: str = "ignore",
    k: int = 3,
) -> np.ndarray:
    scale = make_pipeline(SimpleImputer(strategy=fill), scaler() if scaler else "passthrough")
    one_hot = OneHotEncoder(handle_unknown=unknown, sparse_output=False)
    prepare = ColumnTransformer([("numbers", scale, numbers), ("categories", one_hot, categories)])
    return make_pipeline(prepare, KNNClassifier(k)).fit(train, labels).predict(new)


def _mixed_probes() -> list[tuple[Any, ...]]:
    sizes = ["flipper length (mm)", "body mass (g)"]
    penguins = datasets.penguins().dropna()
    rows, species = penguins[[*sizes, "island", "sex", "year"]].copy(), penguins["species"]
    rows.loc[rows.index % 5 == 0, sizes[0]] = np.nan
    rows.loc[rows.index % 7 == 0, sizes[1]] = np.nan
    new = rows.index % 2 == 0
    small = pd.DataFrame({"size": [1, 2, np.nan, 8, 9, 10], "color": ["red"] * 3 + ["blue"] * 3})
    return [
        (
            small,
            pd.Series(["cherry"] * 3 + ["plum"] * 3),
            pd.DataFrame({"size": [np.nan, 9], "color": ["red", "green"]}),
            ["size"],
            ["color"],
        ),
        (rows[~new], species[~new], rows[new], sizes, ["island", "sex"]),
    ]


EXERCISES = [
    Exercise(
        "share-of-incomplete-rows",
        incomplete_share,
        probes=lambda: [
            (pd.DataFrame({"a": [1, np.nan, np.nan, 4, 5], "b": [1, 2, np.nan, 4, 5]}),),
            (datasets.penguins(),),
        ],
        hints=[
            N_("`table.isna()` marks the cells. You need one True or False for each row."),
            N_("`.any(axis=1)` asks whether a row has any True, and `.mean()` gives a fraction."),
        ],
        mistakes={
            N_("That is the share of empty cells. One empty cell makes a whole row incomplete."): (
                lambda table: table.isna().to_numpy().mean()
            ),
            N_("That is the share of complete rows, the ones that would be kept."): (
                lambda table: 1 - incomplete_share(table)
            ),
            N_("You counted the columns with a missing value. Look along each row instead."): (
                lambda table: table.isna().any().mean()
            ),
            N_("That is the number of incomplete rows. Give it as a fraction of all rows."): (
                lambda table: table.isna().any(axis=1).sum()
            ),
        },
    ),
    Exercise(
        "fill-with-training-medians",
        fill_new_rows,
        probes=lambda: [
            (pd.DataFrame({"a": [1.0, 2, 9]}), pd.DataFrame({"a": [np.nan, 7]})),
            (
                pd.DataFrame({"a": [1, np.nan, 3, 20], "b": [100.0, 400, 200, 900]}),
                pd.DataFrame({"a": [np.nan, 8, 6], "b": [700, np.nan, 800]}),
            ),
        ],
        hints=[
            N_("An imputer learns from one table and fills another. Which is which?"),
            N_("`train.median()` gives one value per column, and `fillna` accepts that."),
        ],
        mistakes={
            N_("The medians came from the new rows. They must be learned from `train`."): (
                lambda train, new: new.fillna(new.median())
            ),
            N_("The medians came from both tables together, which is leakage."): (
                lambda train, new: new.fillna(pd.concat([train, new]).median())
            ),
            N_("You filled with the mean, which is also the default of `SimpleImputer`."): (
                lambda train, new: new.fillna(train.mean())
            ),
            N_("The cells are still empty. `fillna` returns a filled copy, so return that."): (
                lambda train, new: new
            ),
        },
    ),
    Exercise(
        "one-hot-by-hand",
        encode,
        probes=lambda: [
            (["red", "blue", "red"], ["red", "green", "blue"]),
            (["Dream", "Anvers", "Biscoe", "Dream"], ["Biscoe", "Dream", "Torgersen"]),
        ],
        hints=[
            N_("Make one row at a time. Compare its value with each category in `known`."),
            N_("`[int(value == category) for category in known]` is the row for one value."),
        ],
        mistakes={
            N_("Your columns come from `values`. They must be those of `known`, used or not."): (
                lambda values, known: encode(values, sorted(set(values)))
            ),
            N_("Your columns are in alphabetical order. Keep the order of `known`."): (
                lambda values, known: encode(values, sorted(known))
            ),
            N_("Rows and columns are swapped. Each value needs a row of its own."): (
                lambda values, known: encode(known, values)
            ),
            N_("An unknown value lost its row. It needs a row of zeros."): (
                lambda values, known: encode([one for one in values if one in known], known)
            ),
        },
    ),
    Exercise(
        "mixed-table-pipeline",
        predict_mixed,
        probes=_mixed_probes,
        hints=[
            N_("Start from the body of `build`. Which three things does the task change?"),
            N_('Use `SimpleImputer(strategy="mean")`, `MinMaxScaler()` and `KNNClassifier(3)`.'),
            N_(
                'Give the encoder `handle_unknown="ignore"`. Fit the whole pipeline on `train` '
                "and `labels`, and return its predictions for `new`."
            ),
        ],
        mistakes={
            N_("The encoder stopped at a category that the training rows lack."): (
                partial(_predict_with, unknown="error")
            ),
            N_("The numbers were not scaled, so they drown out the categories."): (
                partial(_predict_with, scaler=None)
            ),
            N_("The numbers were standardized. This task asks for min-max scaling."): (
                partial(_predict_with, scaler=StandardScaler)
            ),
            N_("Missing numbers were filled with the median. This task asks for the mean."): (
                partial(_predict_with, fill="median")
            ),
            N_("Five neighbors voted. This task asks for three."): partial(_predict_with, k=5),
        },
    ),
]
