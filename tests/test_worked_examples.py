"""The classic examples, with their known values."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler

from knn_course import KNNClassifier, KNNRegressor, choose_k, datasets, evaluate, explain


def scaled(knn):
    return make_pipeline(StandardScaler(), knn)


def test_foods():
    foods = datasets.foods()
    model = KNNClassifier(3).fit(foods[["sweetness", "crunchiness"]], foods["kind"])
    assert explain(model, [8, 2]).votes.to_dict() == {"fruit": 2, "protein": 1, "vegetable": 0}


def test_five_points():
    table = datasets.five_points()
    scaler = StandardScaler()
    X, query = scaler.fit_transform(table[["x1", "x2"]].to_numpy()), scaler.transform([[30, 35]])
    assert_allclose(query, [[-0.53231522, 0.58834841]])
    model = KNNClassifier(3).fit(X, table["label"])
    found, rows = model.kneighbors(query)
    assert rows.tolist() == [[4, 1, 2]]
    assert_allclose(found, [[1.0198193, 1.06683999, 1.48910222]])
    assert_allclose(model.predict_proba(query), [[2 / 3, 1 / 3]])
    standardized = StandardScaler().fit_transform(table[["target"]])
    assert_allclose(KNNRegressor(3).fit(X, standardized).predict(query), [[0.23570226]])
    assert_allclose(KNNRegressor(3).fit(X, table["target"]).predict(query), [100 / 3])


def test_fish(fish):
    X_train, X_test, y_train, y_test = train_test_split(
        *fish, stratify=datasets.fish()["target"], random_state=42
    )
    raw = KNNClassifier().fit(X_train, y_train)
    fair = scaled(KNNClassifier()).fit(X_train, y_train)
    assert_allclose(fair[0].mean_, [27.29722222, 454.09722222])
    assert_allclose(fair[0].scale_, [9.98244253, 323.29893931])
    assert raw.score(X_test, y_test) == fair.score(X_test, y_test) == 1
    assert explain(raw, [25, 150]).votes.to_dict() == {"smelt": 4, "bream": 1}
    assert explain(fair, [25, 150]).votes.to_dict() == {"bream": 5, "smelt": 0}


def test_simulated_ad_clicks():
    ads = datasets.ad_clicks()
    bought = ads["purchased"] == "yes"
    assert bought.mean() == pytest.approx(0.36, abs=0.02)
    assert ads["age (years)"].between(18, 60).all()
    assert ads["salary (USD)"].between(15_000, 150_000).all()
    means = ads.groupby(bought)[["age (years)", "salary (USD)"]].mean()
    assert (means.loc[True] > means.loc[False]).all()


def test_real_ad_clicks(real_data):
    ads = pd.read_csv(real_data / "Social_Network_Ads.csv")
    X_train, X_test, y_train, y_test = train_test_split(
        ads[["Age", "EstimatedSalary"]], ads["Purchased"], test_size=0.2, random_state=3
    )
    result = evaluate(y_test, scaled(KNNClassifier(5)).fit(X_train, y_train).predict(X_test))
    assert result.matrix.to_numpy().tolist() == [[50, 5], [3, 22]]
    assert result.accuracy == 0.9


@pytest.mark.parametrize(
    "kind, expected",
    [
        (KNeighborsClassifier, "158 158 159 160 158 161 159 161 158 159 157 157 157 158 157"),
        (KNNClassifier, "158 158 159 159 158 158 159 158 158 158 157 157 157 157 157"),
    ],
)
def test_breast_cancer_for_each_k(cancer_split, kind, expected):
    X_train, X_test, y_train, y_test = cancer_split
    models = (scaled(kind(k)).fit(X_train, y_train) for k in range(1, 16))
    assert " ".join(str((model.predict(X_test) == y_test).sum()) for model in models) == expected


def test_breast_cancer_at_k_6(cancer_split):
    X_train, X_test, y_train, y_test = cancer_split
    model = scaled(KNeighborsClassifier(6))
    result = evaluate(y_test, model.fit(X_train, y_train).predict(X_test), positive=0)
    assert result.matrix.to_numpy().tolist() == [[56, 10], [0, 105]]
    assert (round(result.accuracy, 4), result.recall) == (0.9415, 56 / 66)
    assert_allclose(result.interval, (0.896, 0.968), atol=5e-4)
    names = {0: "M", 1: "B"}
    assert (
        round(model.fit(X_train, y_train.map(names)).score(X_test, y_test.map(names)), 4) == 0.924
    )


def test_the_best_k_on_100_test_rows_wanders():
    table = datasets.breast_cancer()
    splits = [train_test_split(np.arange(569), test_size=100, random_state=s) for s in range(100)]
    model = make_pipeline(MinMaxScaler(), KNNClassifier())
    X = table.iloc[:, :30].to_numpy()
    best = choose_k(model, X, table["target"], range(3, 30, 2), splits).fold_scores.idxmax()
    assert (best.min(), best.max()) == (3, 23)
