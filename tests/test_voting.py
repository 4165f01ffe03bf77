"""The two tie rules, on data full of ties."""

from collections import Counter
from fractions import Fraction

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose

from knn_course import KNNClassifier, KNNRegressor, explain
from knn_course.distances import METRICS


@st.composite
def problems(draw, metrics=METRICS):
    n, width, metric = (
        draw(st.integers(2, 14)),
        draw(st.integers(1, 3)),
        draw(st.sampled_from(metrics)),
    )
    cells = {"elements": st.integers(1, 4), "fill": st.nothing()}
    settings = {
        "n_neighbors": draw(st.integers(1, n)),
        "metric": metric,
        "p": 3 if metric == "minkowski" else 2,
        "weights": draw(st.sampled_from(["uniform", "distance"])),
    }
    y = draw(arrays(int, n, elements=st.integers(0, 2), fill=st.nothing()))
    return (
        draw(arrays(int, (n, width), **cells)),
        y,
        draw(arrays(int, (6, width), **cells)),
        settings,
    )


@given(problems(), st.integers(0, 1000))
def test_how_the_data_is_written_down_changes_nothing(problem, seed):
    X, y, queries, settings = problem
    # Tenths are inexact, so equal distances differ in their last digits.
    X, queries, random = X / 10, queries / 10, np.random.default_rng(seed)
    rows, columns = random.permutation(len(X)), random.permutation(X.shape[1])
    names = random.permutation(["pear", "kiwi", "apple"])
    rewritten, asked = X[rows][:, columns], queries[:, columns]

    model = KNNClassifier(**settings).fit(X, y)
    other = KNNClassifier(**settings).fit(rewritten, names[y[rows]])
    for query in queries[names[model.predict(queries)] != other.predict(asked)]:
        assert "name that sorts first" in explain(model, query).ties[-1]
    assert_allclose(
        KNNRegressor(**settings).fit(X, y).predict(queries),
        KNNRegressor(**settings).fit(rewritten, y[rows]).predict(asked),
    )


@given(problems(metrics=["manhattan"]))
def test_the_rules_match_a_count_in_exact_fractions(problem):
    X, y, queries, settings = problem
    model = KNNClassifier(**settings).fit(X, y)
    for query, predicted, shares in zip(
        queries, model.predict(queries), model.predict_proba(queries), strict=True
    ):
        gaps, votes = np.abs(X - query).sum(axis=1), Counter()
        for gap in sorted(gaps.tolist())[: settings["n_neighbors"]]:
            worth = Fraction(1)
            if settings["weights"] == "distance":
                worth = Fraction(1, gap) if gaps.min() else Fraction(gap == 0)
            for label in y[gaps == gap]:
                votes[label] += worth / int((gaps == gap).sum())
        winner = max(votes, key=lambda c: (votes[c], -gaps[y == c].min(), (y == c).sum(), -c))
        assert predicted == winner == model.classes_[shares.argmax()]
        assert_allclose(shares, [float(votes[c] / votes.total()) for c in model.classes_])


def test_a_tie_does_not_creep_along_a_chain_of_near_equals():
    X = 1 + np.array([[0], [0.8e-9], [1.6e-9]])
    assert KNNRegressor(1).fit(X, [0, 10, 1000]).predict([[0]]) == 5
