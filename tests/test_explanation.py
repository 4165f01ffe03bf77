import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.compose import make_column_transformer
from sklearn.decomposition import PCA
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder, StandardScaler

from knn_course import KNNClassifier, KNNRegressor, datasets, explain


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("output", ["default", "pandas"])
@pytest.mark.parametrize("kind", [KNNClassifier, KNeighborsClassifier])
def test_neighbors_come_in_original_units(fish, kind, output):
    X, y = fish
    model = make_pipeline(StandardScaler(), MinMaxScaler(), kind()).set_output(transform=output)
    story = explain(model.fit(X, y), {"weight (g)": 150, "length (cm)": 25})
    assert_allclose(story.features, X.iloc[story.features.index])
    assert story.ballots["target"].tolist() == y.iloc[story.features.index].tolist()
    assert story.neighbors["vote"].sum() == 5


def test_what_cannot_be_undone_is_not_passed_off_as_original(fish):
    X, y = fish
    model = make_pipeline(PCA(1), KNNClassifier()).fit(X, y)
    assert "Pass X=" in str(explain(model, [25, 150]))
    story = explain(model, [25, 150], X)
    assert_allclose(story.features, X.iloc[story.features.index])


def test_a_query_can_hold_categories():
    table = datasets.penguins().dropna()
    X = table[["island", "body mass (g)"]]
    encode = make_column_transformer((OneHotEncoder(), ["island"]), remainder=StandardScaler())
    model = make_pipeline(encode, KNNClassifier()).fit(X, table["species"])
    assert set(explain(model, ["Dream", 3500], X).features["island"]) == {"Dream"}


@pytest.mark.parametrize(
    "metric, expected",
    [("euclidean", [9 / 25, 16 / 25]), ("manhattan", [3 / 7, 4 / 7]), ("chebyshev", [0, 1])],
)
def test_each_features_share(metric, expected):
    assert_allclose(
        explain(KNNRegressor(1, metric=metric).fit([[3, 4]], [1]), [0, 0]).shares, expected
    )


@pytest.mark.parametrize("kind", [KNNRegressor, KNeighborsRegressor])
def test_weighted_votes_reproduce_the_prediction(kind):
    story = explain(kind(2, weights="distance").fit([[1], [3], [9]], [10, 50, 90]), [0])
    assert story.prediction == pytest.approx(20)
    assert_allclose(story.ballots["vote"], [1.5, 0.5])


@pytest.mark.parametrize(
    "kind, k, X, y, prediction, sentence",
    [
        (KNNClassifier, 1, [1, -1, 1], "abb", "b", "3 rows are equally near"),
        (KNNClassifier, 2, [1, 9], "ba", "b", "nearest member."),
        (KNNClassifier, 2, [1, -1, 9], "abb", "b", "more training rows"),
        (KNNClassifier, 2, [1, -1], "ba", "a", "name that sorts first"),
        (KNeighborsClassifier, 2, [1, 9], "ba", "a", "scikit-learn takes the name"),
        (KNeighborsClassifier, 1, [1, -1], "aa", "a", "left some of them out"),
    ],
)
def test_every_tie_is_named(kind, k, X, y, prediction, sentence):
    story = explain(kind(k).fit(np.c_[X], list(y)), [0])
    assert story.prediction == story.votes.index[0] == prediction
    assert sentence in story.ties[-1]
    assert sentence in str(story)


@pytest.mark.parametrize(
    "query, advice",
    [([25], "one for each"), ({"length (cm)": 25}, "lacks"), ([[1, 2], [3, 4]], "Give one,")],
)
def test_a_bad_query_gets_advice(fish, query, advice):
    with pytest.raises(ValueError, match=advice):
        explain(KNNClassifier().fit(*fish), query)
