"""Small inputs on which KNN commonly goes wrong."""

from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import LeaveOneOut
from sklearn.preprocessing import StandardScaler

from knn_course import KNNClassifier, KNNRegressor, choose_k, datasets, evaluate, explain
from knn_course.distances import METRICS, cosine, euclidean


def column(*values):
    return np.array(values)[:, None]


@pytest.mark.parametrize("names", [["pear", "apple"], ["배", "사과"]])
def test_label_names(names):
    assert KNNClassifier(2).fit(column(1, 9), names).predict([[2]]) == names[0]


def test_three_classes():
    model = KNNClassifier(3).fit(column(1, 5, 9), ["pear", "kiwi", "apple"])
    assert model.predict([[0]]) == "pear"


@pytest.mark.parametrize("order", [list(order) for order in permutations(range(3))])
def test_row_order(order):
    model = KNNClassifier(1).fit(column(1, -1, 1)[order], np.array(["a", "b", "b"])[order])
    assert model.predict([[0]]) == "b"
    np.testing.assert_allclose(model.predict_proba([[0]]), [[1 / 3, 2 / 3]])


def test_shared_seat():
    assert KNNRegressor(2).fit(column(0, 2, -2), [10, 20, 40]).predict([[0]]) == 20


def test_far_from_the_origin():
    model = KNNClassifier(2).fit(column(1.7e9, 1.7e9 + 3), ["a", "b"])
    found, rows = model.kneighbors([[1.7e9 + 2]])
    assert (found.tolist(), rows.tolist()) == ([[1, 2]], [[1, 0]])


def test_a_row_and_itself():
    table = datasets.breast_cancer()
    X = StandardScaler().fit_transform(table.iloc[:, :30])
    assert not KNNClassifier(1).fit(X, table["target"]).kneighbors(X)[0].any()


def test_small_integers():
    X, query = column(103, 228).astype(np.uint8), np.array([[100]], dtype=np.uint8)
    assert euclidean(X, query).tolist() == [3, 128]
    assert KNNClassifier(2).fit(X, [0, 1]).kneighbors(query)[0].tolist() == [[3, 128]]


def test_zero_distance():
    model = KNNRegressor(3, weights="distance").fit(column(4, 4, 7), [10, 30, 500])
    assert model.predict([[4]]) == 20


def test_overflow():
    model = KNNClassifier(1, metric="minkowski", p=200)
    model.fit([[30, 150_000], [30, 60_000]], ["far", "near"])
    assert model.predict([[30, 50_000]]) == "near"
    assert model.kneighbors([[30, 50_000]])[0] == 10_000


def test_cosine_range():
    assert cosine([1, 1, 1], [1, 1, 1]) == 0
    assert cosine([2, 1], [-2, -1]) == 2


def test_parallel_rows():
    model = KNNClassifier(1, metric="cosine").fit([[2, 2], [3, 3]], ["a", "b"])
    assert model.kneighbors([[1, 1]], 2)[0].tolist() == [[0, 0]]
    np.testing.assert_allclose(model.predict_proba([[1, 1]]), [[0.5, 0.5]])


@pytest.mark.filterwarnings("error")
def test_a_column_as_y():
    scaler = StandardScaler()
    model = KNNRegressor(2).fit(column(1, 2, 9), scaler.fit_transform(column(10, 20, 90)))
    np.testing.assert_allclose(scaler.inverse_transform(model.predict([[0], [9]])), [[15], [55]])


def test_cosine_of_nothing():
    model = KNNClassifier(1, metric="cosine")
    with pytest.raises(ValueError, match="Row 1 is all zeros"):
        model.fit([[1, 2], [0, 0]], ["a", "b"])
    with pytest.raises(ValueError, match="Row 2 is all zeros"):
        model.fit([[1, 2], [2, 1]], ["a", "b"]).predict([[1, 1], [1, 1], [0, 0]])


@pytest.mark.parametrize("metric", METRICS)
def test_k_too_large(metric):
    with pytest.raises(ValueError, match="K is 9, but there are only 4"):
        KNNClassifier(9, metric=metric).fit(column(1, 2, 3, 4), list("aabb"))


def test_k_too_large_for_a_fold(monkeypatch):
    monkeypatch.setattr(KNNClassifier, "fit", lambda *_: pytest.fail("work began"))
    with pytest.raises(ValueError, match="K is 9.* Use K up to 8"):
        choose_k(KNNClassifier(), column(*range(10)), [0, 1] * 5, ks=[1, 3, 9], cv=5)


def test_leave_one_out():
    search = choose_k(KNNClassifier(), column(3, 3, 8, 9), list("abcc"), ks=[1], cv=LeaveOneOut())
    assert search.scores["mean"][1] == 0.5


def test_column_order(fish):
    X, y = fish
    model, swapped = KNNClassifier().fit(X, y), X[["weight (g)", "length (cm)"]]
    with pytest.raises(ValueError, match="same order"):
        model.predict(swapped)
    assert explain(model, swapped.iloc[0]).ballots["distance"].iloc[0] == 0


def test_a_flat_query(fish):
    model = KNNClassifier().fit(*fish)
    with pytest.raises(ValueError, match=r"\[\[34, 650\]\]"):
        model.predict([34, 650])
    assert explain(model, [34, 650]).prediction == "bream"


def test_positive_class():
    result = evaluate([0, 0, 1, 1], [0, 1, 1, 1])
    assert result.rates["recall"].to_dict() == {0: 0.5, 1: 1}
    with pytest.raises(ValueError, match="Pass positive="):
        _ = result.recall


@pytest.mark.parametrize("cents", [0, 0.5])
def test_prices_as_classes(cents):
    houses = datasets.houses()
    with pytest.raises(ValueError, match="KNNRegressor"):
        KNNClassifier().fit(houses[["rooms"]], houses["price (USD)"] + cents)


@pytest.mark.parametrize(
    "values",
    [
        ["red", "blue"],
        pd.Categorical(["red", "blue"]),
        [1, np.nan],
        [1, np.inf],
        pd.array([1, None], dtype="Int64"),
        pd.array([1, None], dtype=object),
        pd.to_datetime(["2020-01-01", "2020-01-02"]),
    ],
)
def test_text_or_gaps_in_x(values):
    with pytest.raises(ValueError, match="Column 'color'"):
        KNNClassifier(1).fit(pd.DataFrame({"size": [1, 2], "color": values}), ["a", "b"])
