"""Answers to the exercises of chapter 11, as students would write them."""

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder, StandardScaler

from knn_course import KNNClassifier


def with_pandas(train, labels, new, numbers, categories):
    sizes, columns = train[numbers], pd.get_dummies(train[categories]).columns

    def prepare(rows):
        scaled = (rows[numbers].fillna(sizes.mean()) - sizes.min()) / (sizes.max() - sizes.min())
        dummies = pd.get_dummies(rows[categories]).reindex(columns=columns, fill_value=0)
        return scaled.join(dummies.astype(float))

    return list(KNNClassifier(3).fit(prepare(train), labels).predict(prepare(new)))


def with_steps(scaler, encoder):
    def answer(train, labels, new, numbers, categories):
        scale = make_pipeline(SimpleImputer(), scaler)
        prepare = make_column_transformer((scale, numbers), (encoder, categories))
        return make_pipeline(prepare, KNNClassifier(3)).fit(train, labels).predict(new)

    return answer


RIGHT = {
    "share-of-incomplete-rows": lambda table: 1 - len(table.dropna()) / len(table),
    "fill-with-training-medians": (
        lambda train, new: SimpleImputer(strategy="median").fit(train).transform(new)
    ),
    "one-hot-by-hand": lambda values, known: np.array(values)[:, None] == np.array(known),
    "mixed-table-pipeline": with_pandas,
}

WRONG = {
    "share-of-incomplete-rows": {
        "empty cells": lambda table: table.isna().sum().sum() / table.size,
        "would be kept": lambda table: len(table.dropna()) / len(table),
    },
    "fill-with-training-medians": {
        "from the new rows": lambda _, new: SimpleImputer(strategy="median").fit_transform(new),
        "with the mean": lambda train, new: SimpleImputer().fit(train).transform(new),
    },
    "one-hot-by-hand": {
        "used or not": lambda values, _: pd.get_dummies(values).astype(int),
        "swapped": lambda values, known: [[int(a == b) for a in values] for b in known],
    },
    "mixed-table-pipeline": {
        "encoder stopped": with_steps(MinMaxScaler(), OneHotEncoder()),
        "standardized": with_steps(StandardScaler(), OneHotEncoder(handle_unknown="ignore")),
    },
}
