"""The fast path gives exactly the answers of the plain one."""

import _thread
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.model_selection import cross_val_score
from threadpoolctl import threadpool_info, threadpool_limits

from knn_course import KNNClassifier, KNNRegressor, choose_k, voting
from knn_course.fast import DirectSieve, ProductSieve, Tree, blocks
from knn_course.neighbors import Search


def with_outliers(X, random):
    X[[0, -1], 0] = 10.0 ** random.integers(3, 300, 2)
    return X


HARD = {
    "ordinary": lambda X, random: X,
    "far from the origin": lambda X, random: X + 10.0 ** random.integers(4, 15),
    "huge": lambda X, random: X * 10.0 ** random.integers(18, 298),
    "tiny": lambda X, random: X * 10.0 ** -random.integers(18, 310),
    "one wild outlier": with_outliers,
    "wild feature scales": lambda X, random: X * 10.0 ** random.integers(-30, 30, X.shape[1]),
    "wild row scales": lambda X, random: X * 10.0 ** random.integers(-200, 200, (len(X), 1)),
    "duplicates": lambda X, random: X[random.integers(40, size=len(X))],
    "ratings": lambda X, random: random.integers(1, 6, X.shape) / 10,
    "near ties": lambda X, random: random.integers(1, 3, X.shape) + X * 1e-9,
    "far clusters": lambda X, random: X + 1e7 * random.integers(2, size=(len(X), 1)),
    "sorted": lambda X, random: np.sort(X, axis=0),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", HARD)
@settings(max_examples=30)
@given(
    seed=st.integers(0, 10**6),
    n=st.sampled_from([50, 513, 2500]),
    width=st.sampled_from([1, 2, 3, 9, 20]),
    k=st.sampled_from([1, 2, 3, 10, 50]),
    p=st.sampled_from([2, 2, None, None, 1, 3, 16, 40, np.inf]),
    tree=st.booleans(),
)
def test_fast_equals_plain(kind, seed, n, width, k, p, tree):
    random = np.random.default_rng(seed)
    X = HARD[kind](random.normal(size=(n + 12, width)), random)
    rows, queries = X[:n], np.concatenate([X[n:], X[:4]])
    search = Search(rows, "minkowski" if p else "cosine", p or 2, random.integers(2, size=n))
    proposer = Tree if tree else ProductSieve if p in (2, None) else DirectSieve
    search.proposer = proposer(rows, search.piles.first, p)

    def seats_by_row(near):
        table = np.zeros((len(near.rows), n))
        np.add.at(table, (np.arange(len(table))[:, None], near.rows), voting.seats(near, k))
        return table

    plain, seen = search.among_all(queries, k), []
    for which, near in search.shortlisted(queries, k):
        assert_array_equal(seats_by_row(near), seats_by_row(plain)[which])
        found, expected = search.list_rows(near, k), search.list_rows(plain, k)[which]
        assert_array_equal(found[..., 1], expected[..., 1])
        assert_allclose(found[..., 0], expected[..., 0], rtol=1e-14)
        seen += which.tolist()
    assert sorted(seen) == list(range(len(queries)))


@pytest.mark.parametrize("kind", ["ordinary", "far from the origin", "one wild outlier", "sorted"])
@pytest.mark.parametrize("proposer", [Tree, ProductSieve, DirectSieve])
def test_the_shortlist_is_short(proposer, kind):
    random = np.random.default_rng(1)
    X = HARD[kind](random.normal(size=(5000, 6)), random)
    proposals = proposer(X, np.arange(5000), 2).propose(X[1:201], 5)
    assert sum((candidates >= 0).sum() for _, candidates in proposals) < 200 * 5 * 20


@pytest.fixture
def job():
    random = np.random.default_rng(0)
    X, y = random.normal(size=(3000, 12)), random.integers(3, size=3000)
    return KNNClassifier().fit(X, y), X, y


def test_the_largest_groups_find_the_same_rows():
    X = np.random.default_rng(0).normal(size=(40_000, 9))
    search = Search(X, "euclidean", 2, None)
    assert search.proposer._group_size(2) == 64
    found = search.answer(X[-20:] + 0.1, 2, lambda near: near.rows[:, :2])
    assert_array_equal(found, search.among_all(X[-20:] + 0.1, 2).rows)


def test_blocks_come_back_in_order(job):
    model, X, _ = job
    assert_array_equal(model.kneighbors(X, 1, return_distance=False).ravel(), range(len(X)))


def test_identical_rows_cost_no_more_than_one():
    y, queries = np.arange(100_000.0), np.random.default_rng(0).normal(size=(3000, 8))
    model = KNNRegressor().fit(np.ones((100_000, 8)), y)
    tracemalloc.start()
    predicted, rows = model.predict(queries), model.kneighbors(queries)[1]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert_allclose(predicted, y.mean())
    assert (rows == range(5)).all()
    assert peak < 20e6


def test_searches_side_by_side_agree_and_restore_the_thread_settings(job):
    model, X, y = job
    expected = model.predict(X)
    with threadpool_limits(2):
        before = threadpool_info()
        with ThreadPoolExecutor(4) as pool:
            assert all((found == expected).all() for found in pool.map(model.predict, [X] * 12))
        assert threadpool_info() == before
    assert_array_equal(cross_val_score(model, X, y, n_jobs=2), cross_val_score(model, X, y))


def test_ctrl_c_stops_the_work_and_restores_the_thread_settings():
    before, done, never = threadpool_info(), [], threading.Event()

    def work(some):
        done.append(some)
        if some.start == 20:
            _thread.interrupt_main()
        never.wait(0.005)

    with pytest.raises(KeyboardInterrupt):
        blocks.in_blocks(work, 2000, 1, "")
    assert len(done) < 1000
    assert threadpool_info() == before


def test_only_slow_work_shows_progress(job, capsys, monkeypatch):
    model, X, y = job
    monkeypatch.setattr(blocks, "PATIENCE", 1000)
    model.predict(X)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(blocks, "PATIENCE", 0)
    model.predict(X)
    assert "Finding neighbors" in capsys.readouterr().err
    choose_k(model, X, y, cv=2)
    shown = capsys.readouterr().err
    assert "Trying each K" in shown
    assert "Finding neighbors" not in shown
