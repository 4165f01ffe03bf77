import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.spatial.distance import cdist

from knn_course import distances
from knn_course.distances import cosine, euclidean, minkowski

TRIPLES = arrays(float, st.tuples(st.just(3), st.integers(1, 5)), elements=st.floats(-1e200, 1e200))
TRUE_METRICS = st.one_of(
    st.sampled_from([euclidean, distances.manhattan, distances.chebyshev]),
    st.floats(1, 500).map(lambda p: distances.by_name("minkowski", p)),
)


@given(TRUE_METRICS, TRIPLES)
def test_the_metric_axioms(distance, points):
    a, b, c = points
    assert distance(a, a) == 0
    assert (distance(a, b) > 0) == (a != b).any()
    assert distance(a, b) == distance(b, a)
    assert distance(a, c) <= (distance(a, b) + distance(b, c)) * (1 + 1e-12) + 1e-320


@given(TRIPLES.filter(lambda points: (np.abs(points).max(axis=1) > 1e-300).all()))
def test_cosine_is_symmetric_in_range_and_blind_to_length(points):
    a, b, _ = points
    assert 0 <= cosine(a, b) == cosine(b, a) <= 2
    assert cosine(a, 3 * a) == 0


def test_cosine_is_no_metric():
    east, northeast, north = [1, 0], [1, 1], [0, 1]
    assert cosine(east, north) > cosine(east, northeast) + cosine(northeast, north)


@pytest.mark.parametrize("p", [0.5, 0, -1, float("nan"), "2"])
def test_minkowski_needs_p_of_at_least_one(p):
    with pytest.raises(ValueError, match="p of 1 or more"):
        minkowski([0, 0], [1, 1], p)


@pytest.mark.parametrize("name", distances.METRICS)
def test_blocks_agree_with_scipy(name):
    a, b = np.random.default_rng(0).normal(size=(2, 9, 4))
    theirs = {"manhattan": "cityblock"}.get(name, name)
    expected = cdist(a, b, theirs, **({"p": 3} if name == "minkowski" else {}))
    np.testing.assert_allclose(distances.by_name(name, 3)(a[:, None], b), expected)


@pytest.mark.parametrize("size", [1e-300, 1e-170, 1, 1e170, 1e300])
def test_euclidean_at_any_size(size):
    assert euclidean([0, 0], [3 * size, 4 * size]) / size == pytest.approx(5)


def test_minkowski_ends_in_chebyshev():
    assert minkowski([0, 0], [3, 4], np.inf) == 4


def test_points_of_different_lengths_are_not_broadcast():
    with pytest.raises(ValueError, match="1 features and the other has 2"):
        euclidean([1], [1, 2])
