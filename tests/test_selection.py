import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.feature_selection import SelectKBest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import make_scorer, recall_score
from sklearn.model_selection import GridSearchCV, KFold, LeaveOneOut
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from knn_course import KNNClassifier, KNNRegressor, choose_k, datasets
from knn_course.neighbors import Search

FOLDS = KFold(3, shuffle=True, random_state=1)


@pytest.mark.parametrize(
    "knn, scoring",
    [
        (KNNClassifier(), None),
        (KNNClassifier(weights="distance", metric="manhattan"), "f1_macro"),
        (KNNClassifier(), "roc_auc"),
        (KNNClassifier(), make_scorer(recall_score, pos_label=0)),
        (KNNClassifier(), lambda model, X, y: -model[-1].n_neighbors),
        (KNeighborsClassifier(), None),
        (KNNRegressor(), None),
        (KNNRegressor(weights="distance"), "neg_mean_absolute_error"),
    ],
)
def test_scores_equal_a_grid_search_even_with_ties(knn, scoring):
    random = np.random.default_rng(0)
    X, y = random.integers(4, size=(90, 3)), random.integers(2, size=90)
    model, ks = make_pipeline(StandardScaler(), knn), [1, 2, 4, 9]
    grid = {f"{model.steps[-1][0]}__n_neighbors": ks}
    expected = GridSearchCV(model, grid, cv=FOLDS, scoring=scoring).fit(X, y)
    search = choose_k(model, X, y, ks, FOLDS, scoring)
    assert_allclose(search.scores["mean"], expected.cv_results_["mean_test_score"])
    assert_allclose(search.scores["std"], expected.cv_results_["std_test_score"], atol=1e-12)
    assert search.best_k == ks[expected.best_index_]


def test_preprocessing_never_sees_the_validation_fold():
    random = np.random.default_rng(0)
    X, y = random.normal(size=(80, 2000)), np.arange(80) % 2
    honest = choose_k(make_pipeline(SelectKBest(k=20), KNNClassifier()), X, y, [5])
    leaky = choose_k(KNNClassifier(), SelectKBest(k=20).fit_transform(X, y), y, [5])
    assert honest.scores["mean"][5] < 0.65 < leaky.scores["mean"][5]


def test_one_search_per_fold(fish, monkeypatch):
    searches, answer = [], Search.answer
    monkeypatch.setattr(Search, "answer", lambda *args: searches.append(1) or answer(*args))
    choose_k(KNNClassifier(), *fish, cv=4)
    assert len(searches) == 4


def test_a_number_of_folds_shuffles_repeatably_and_leaves_the_model_alone():
    table, model = datasets.households().sort_values("income (francs)"), KNNRegressor()
    first, second = (choose_k(model, table.iloc[:, :1], table.iloc[:, 1]) for _ in range(2))
    assert first.scores.equals(second.scores)
    assert first.scores["mean"].max() > 0.5
    assert first.scores.index.tolist() == list(range(1, 31))
    assert not hasattr(model, "search_")


def test_groups_stay_in_one_fold():
    X, y = np.repeat(np.arange(20.0), 2)[:, None], np.repeat(np.arange(20) % 2, 2)
    search = choose_k(KNNClassifier(), X, y, [1], cv=5, groups=X.ravel())
    assert search.scores["mean"][1] < 0.5


@pytest.mark.parametrize(
    "model, options, advice",
    [
        (KNNClassifier(), {"cv": 50}, "from 2 to 5 folds"),
        (KNNClassifier(), {"cv": 2, "ks": []}, "range"),
        (KNNClassifier(), {"cv": 2, "ks": [0, 1]}, "1 or more"),
        (KNNRegressor(), {"cv": LeaveOneOut()}, "neg_mean_absolute_error"),
        (LogisticRegression(), {}, "ends in LogisticRegression"),
    ],
)
def test_bad_requests_get_advice(model, options, advice):
    with pytest.raises((ValueError, TypeError), match=advice):
        choose_k(model, np.arange(10)[:, None], [0, 1] * 5, **options)
