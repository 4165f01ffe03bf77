"""nbval never compares pictures, so these tests read back what each plot draws."""

import io
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_rgb
from numpy.testing import assert_allclose
from sklearn.neighbors import KNeighborsClassifier

from knn_course import KNNClassifier, KNNRegressor, choose_k, evaluate, plots
from knn_course.distances import minkowski

pytestmark = pytest.mark.filterwarnings("error")


def layer(ax, label):
    return next(dots for dots in ax.collections if dots.get_label() == label)


@pytest.mark.parametrize("kind", [KNNClassifier, KNeighborsClassifier])
def test_the_rings_are_on_the_models_neighbors(fish, kind):
    X, y = fish
    model = kind(3).fit(X, y)
    ax = plots.neighbors(model, X, y, [25, 150])
    rows = model.kneighbors(pd.DataFrame([[25, 150]], columns=X.columns))[1][0]
    assert_allclose(layer(ax, "neighbors").get_offsets(), X.iloc[rows])
    assert_allclose(layer(ax, "query").get_offsets(), [[25, 150]])
    assert_allclose(layer(ax, "smelt").get_offsets(), X[y == "smelt"])
    assert (ax.get_xlabel(), ax.get_ylabel()) == tuple(X.columns)


@pytest.mark.parametrize("columns", [[0, 1], [1, 0]])
def test_each_region_has_the_color_of_its_class(fish, columns):
    X, y = fish
    ax = plots.decision_map(KNNClassifier().fit(X, y), X.iloc[:, columns], y, resolution=20)
    picture = ax.images[0].get_array()[..., :3] / 255
    for corner, species in [(picture[0, 0], "smelt"), (picture[-1, -1], "bream")]:
        assert_allclose(corner, to_rgb(layer(ax, species).get_facecolor()[0]), atol=0.01)


def test_a_regression_map_shows_the_predictions():
    X = np.array([[0, 0], [0.001, 0]])
    ax = plots.decision_map(KNNRegressor(1).fit(X, [10, 20]), X, [10, 20], resolution=2)
    assert ax.images[0].get_array().tolist() == [[10, 20], [10, 20]]


def test_a_categorical_keeps_a_class_its_color(fish):
    X, y = fish
    whole, part = plots.points(X, y), plots.points(X[40:], y.astype("category")[40:])
    assert_allclose(layer(whole, "smelt").get_facecolor(), layer(part, "smelt").get_facecolor())


def test_unit_balls_lie_at_distance_one():
    for p, line in zip([1, 3, np.inf], plots.unit_balls([1, 3, np.inf]).lines, strict=False):
        assert_allclose(minkowski(line.get_xydata(), [0, 0], p), 1)


def test_the_k_curve_draws_the_scores_and_their_spread(fish):
    search = choose_k(KNNClassifier(), *fish)
    ax, (mean, std) = plots.k_curve(search), search.scores.to_numpy().T
    assert_allclose(ax.lines[0].get_ydata(), mean)
    assert ax.collections[0].get_paths()[0].vertices[:, 1].min() == (mean - std).min()
    assert ax.lines[1].get_xdata()[0] == search.best_k


def test_the_heatmap_has_actual_classes_down_the_side():
    ax = plots.confusion(evaluate(list("aab"), list("abb")))
    assert ax.images[0].get_array().tolist() == [[1, 1], [0, 1]]
    assert ax.get_ylabel() == "actual"


def test_residuals_are_actual_minus_predicted():
    ax = plots.residuals(pd.Series([10, 20], name=r"가격 $\x$"), [12, 15])
    assert_allclose(ax.collections[0].get_offsets(), [[12, -2], [15, 5]])
    ax.figure.savefig(io.BytesIO())
    with pytest.raises(ValueError, match="one of each"):
        plots.residuals([1, 2], [1])


def test_korean_dollars_and_underscores_draw_as_text():
    X, y = pd.DataFrame({"길이": [-1, 2, 3], r"$\bad{$": [1, -2, 3]}), ["도미", r"$\x$", "_other"]
    drawn = plots.decision_map(KNNClassifier(1).fit(X, y), X, y, resolution=5)
    assert len(drawn.get_legend().texts) == 3
    for ax in drawn, plots.confusion(evaluate(y, y)):
        ax.figure.savefig(io.BytesIO())  # A missing glyph warns, and bad math raises.


def test_a_wide_table_needs_two_features_named():
    X, y = np.eye(3), list("abc")
    model = KNNClassifier(1).fit(X, y)
    with pytest.raises(ValueError, match="Choose two"):
        plots.neighbors(model, X, y, [0, 0, 2])
    ax = plots.neighbors(model, X, y, [0, 0, 2], features=[0, 2])
    assert_allclose(layer(ax, "neighbors").get_offsets(), [[0, 1]])


def test_importing_changes_no_style():
    code = (
        "import matplotlib as m; m.use('Agg'); before = dict(m.rcParams);"
        "import knn_course.plots; print(before == dict(m.rcParams))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "True"
