import pickle
import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.exceptions import NotFittedError
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.utils.estimator_checks import parametrize_with_checks

from knn_course import KNNClassifier, KNNRegressor
from knn_course.distances import METRICS


@parametrize_with_checks([KNNClassifier(), KNNRegressor()])
def test_scikit_learns_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("weights", ["uniform", "distance"])
@pytest.mark.parametrize("metric", METRICS)
def test_equal_to_scikit_learn_without_ties(metric, weights):
    random = np.random.default_rng(0)
    X, queries = random.normal(size=(300, 4)), random.normal(size=(80, 4))
    classes, amounts = random.choice(["a", "b"], 300), random.normal(size=(300, 2))
    settings = {"metric": metric, "weights": weights, "p": 3 if metric == "minkowski" else 2}
    ours = KNNClassifier(7, **settings).fit(X, classes)
    theirs = KNeighborsClassifier(7, **settings).fit(X, classes)
    assert_array_equal(ours.predict(queries), theirs.predict(queries))
    assert_allclose(ours.predict_proba(queries), theirs.predict_proba(queries))
    assert_allclose(ours.kneighbors(queries), theirs.kneighbors(queries))
    assert_allclose(ours.kneighbors(), theirs.kneighbors())
    assert_allclose(
        KNNRegressor(6, **settings).fit(X, amounts).predict(queries),
        KNeighborsRegressor(6, **settings).fit(X, amounts).predict(queries),
    )


def test_tied_neighbors_are_listed_in_row_order():
    model = KNNClassifier(3).fit([[1], [-1], [1], [0], [-1]], list("ababb"))
    assert model.kneighbors([[0]], return_distance=False).tolist() == [[3, 0, 1]]


def test_a_row_is_not_its_own_neighbor_but_its_twin_is():
    model = KNNClassifier(1).fit([[3], [3], [3], [9]], list("abcc"))
    assert model.kneighbors(return_distance=False).tolist() == [[1], [0], [0], [0]]


def test_memory_does_not_grow_with_queries_times_rows():
    random = np.random.default_rng(0)
    model = KNNClassifier().fit(random.normal(size=(5000, 8)), random.integers(2, size=5000))
    queries = random.normal(size=(5000, 8))
    tracemalloc.start()
    model.predict(queries)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5000 * 5000 * 8 / 4


def test_editing_the_data_after_fitting_changes_nothing():
    X, y = np.array([[0.0], [10.0]]), np.array([1.0, 2.0])
    model = KNNRegressor(1).fit(X, y)
    X[0], y[0] = 100, 100
    assert model.predict([[1]]) == 1


def test_k_can_change_after_fitting_but_the_metric_cannot(fish):
    X, y = fish
    model = KNNClassifier(1).fit(X, y)
    assert set(model.set_params(n_neighbors=49).predict(X)) == {"bream"}
    with pytest.raises(NotFittedError, match="fit.* again"):
        model.set_params(metric="cosine").predict(X)


def test_a_saved_model_predicts_the_same(fish):
    model = KNNClassifier(metric="minkowski", p=3).fit(*fish)
    assert_array_equal(pickle.loads(pickle.dumps(model)).predict(fish[0]), model.predict(fish[0]))


@pytest.mark.parametrize(
    "settings, advice",
    [
        ({"n_neighbors": 0}, "1 or more"),
        ({"n_neighbors": 2.5}, "whole number"),
        ({"metric": "Euclid"}, "Use one of: euclidean"),
        ({"weights": "near"}, "'uniform' or 'distance'"),
        ({"p": 1}, "Add metric='minkowski'"),
        ({"metric": "minkowski", "p": 0.5}, "1 or more"),
    ],
)
def test_bad_settings_get_advice(fish, settings, advice):
    with pytest.raises(ValueError, match=advice):
        KNNClassifier(**settings).fit(*fish)


@pytest.mark.parametrize(
    "model, y, advice",
    [
        (KNNClassifier(1), ["a"], "2 rows but y has 1"),
        (KNNClassifier(1), ["a", None], "missing value .* row 1"),
        (KNNRegressor(1), ["a", "b"], "KNNClassifier"),
    ],
)
def test_a_bad_target_gets_advice(model, y, advice):
    with pytest.raises(ValueError, match=advice):
        model.fit([[1], [2]], y)
