"""The work that is timed, and the peers' settings."""

import io
from collections.abc import Iterator
from functools import partial

import faiss
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from numpy.testing import assert_allclose
from scipy.spatial.distance import cdist
from sklearn.base import clone
from sklearn.datasets import load_breast_cancer, load_digits, make_blobs
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.model_selection import GridSearchCV, StratifiedKFold, train_test_split
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from timing import Race

from knn_course import KNNClassifier, KNNRegressor, choose_k, datasets, explain, plots

SIZES = [(10_000, 10, 2_000), (20_000, 30, 5_000), (100_000, 30, 2_000), (20_000, 384, 2_000)]
CHECKED = 100  # Queries compared with a plain search.


def gaussian(n, width, m, classes=3):
    random = np.random.default_rng(0)
    return (
        random.normal(size=(n, width)),
        random.integers(classes, size=n),
        random.normal(size=(m, width)),
    )


def size_of(X, _y, queries):
    return f"{len(X):,} × {X.shape[1]}, {len(queries):,} queries"


def check_answers(model, X, y, queries):
    """Compare with SciPy's float64 distances, and with our own search without its fast path."""
    X, queries = np.asarray(X, dtype=float), np.asarray(queries, dtype=float)
    model, some = (
        clone(model).fit(X, y),
        np.unique(np.linspace(0, len(queries) - 1, CHECKED, dtype=int)),
    )
    options = {"p": model.p} if model.metric == "minkowski" else {}
    plain = cdist(queries[some], X, model.metric.replace("manhattan", "cityblock"), **options)
    expected = np.sort(plain, axis=1)[:, : model.n_neighbors]
    found, rows = (table[some] for table in model.kneighbors(queries))
    assert_allclose(found, expected, rtol=1e-9, atol=1e-12)
    assert_allclose(np.take_along_axis(plain, rows, axis=1), expected, rtol=1e-9, atol=1e-12)
    answers = getattr(model, "predict_proba", model.predict)(queries)
    for at in some:
        near = model.search_.among_all(queries[[at]], model.n_neighbors)
        assert_allclose(answers[at], model._vote(near, model.n_neighbors).squeeze(), atol=1e-9)


def settings_of(ours, width):
    """Give scikit-learn's twin of our model under each setting that could be its best."""
    kind = KNeighborsClassifier if isinstance(ours, KNNClassifier) else KNeighborsRegressor
    trees = ["kd_tree"] if width <= 30 and ours.metric != "cosine" else []
    return {
        f"{algorithm}, n_jobs={jobs}": kind(**ours.get_params(), algorithm=algorithm, n_jobs=jobs)
        for algorithm in ["brute", *trees]
        for jobs in (1, -1)
    }


def fit_predict(work, data, ours=None, target=None, group=None, wrap=lambda knn: knn, trees=True):
    X, y, queries = data
    ours = ours or KNNClassifier()

    def job(knn):
        return lambda: wrap(knn).fit(X, y).predict(queries)

    twins = settings_of(ours, X.shape[1] if trees or X.shape[1] <= 10 else 100)
    theirs = {name: job(knn) for name, knn in twins.items()}
    check = partial(check_answers, ours, *data)
    return Race(
        f"{work}, {size_of(*data)}", "scikit-learn", job(ours), theirs, check, target, group
    )


def choosing_k(name, X, y, target=None):
    folds, ks = StratifiedKFold(10, shuffle=True, random_state=0), range(1, 31)
    model = make_pipeline(StandardScaler(), KNNClassifier())

    def grid(knn, ks, jobs=1):
        pipeline = make_pipeline(StandardScaler(), knn)
        values = {f"{pipeline.steps[-1][0]}__n_neighbors": ks}
        return GridSearchCV(pipeline, values, cv=folds, n_jobs=jobs, refit=False).fit(X, y)

    def check():
        expected = grid(KNNClassifier(), [1, 6, 30]).cv_results_["mean_test_score"]
        assert_allclose(choose_k(model, X, y, ks).scores["mean"][[1, 6, 30]], expected)

    theirs = {f"n_jobs={jobs}": partial(grid, KNeighborsClassifier(), ks, jobs) for jobs in (1, -1)}
    ours = partial(choose_k, model, X, y, ks)
    return Race(f"`choose_k`, {name}", "`GridSearchCV`", ours, theirs, check, target)


def against_faiss(X, y, queries):
    rows32, queries32 = X.astype(np.float32), queries.astype(np.float32)

    def flat(threads):
        faiss.omp_set_num_threads(threads)
        index = faiss.IndexFlatL2(X.shape[1])
        index.add(rows32)
        return index.search(queries32, 5)

    return Race(
        f"Search, {size_of(X, y, queries)}",
        "FAISS",
        lambda: KNNClassifier().fit(X, y).kneighbors(queries),
        {f"threads={n}": partial(flat, n) for n in (1, faiss.omp_get_max_threads())},
        partial(check_answers, KNNClassifier(), X, y, queries),
        group="Search against FAISS (target 2×)",
    )


def one_query(X, y, query, target):
    ours = KNNClassifier().fit(X, y)
    twins = settings_of(ours, X.shape[1])
    return Race(
        f"One query, {len(X):,} × {X.shape[1]}",
        "scikit-learn",
        partial(ours.predict, query),
        {name: partial(knn.fit(X, y).predict, query) for name, knn in twins.items()},
        partial(check_answers, ours, X, y, query),
        target,
    )


def explaining(X, y):
    ours, theirs = (scaled(knn).fit(X, y) for knn in (KNNClassifier(), KNeighborsClassifier()))
    row = X.iloc[[0]]

    def by_hand():
        found, rows = theirs[-1].kneighbors(theirs[0].transform(row))
        return theirs.predict(row), X.iloc[rows[0]].assign(y=y.iloc[rows[0]], distance=found[0])

    def check():
        assert explain(ours, row).features.index.tolist() == by_hand()[1].index.tolist()

    work = f"`explain`, {len(X):,} × {X.shape[1]}"
    peer = {"`predict` and a table of `kneighbors`": by_hand}
    return Race(work, "scikit-learn", partial(explain, ours, row), peer, check)


def drawing_a_map(X, y):
    def saved(ax):
        ax.figure.savefig(io.BytesIO())
        plt.close()

    def display(model):
        ax = DecisionBoundaryDisplay.from_estimator(
            model, X, grid_resolution=200, response_method="predict"
        ).ax_
        ax.scatter(*X.to_numpy().T, c=y == "yes")
        saved(ax)

    ours = scaled(KNNClassifier()).fit(X, y)
    twins = settings_of(KNNClassifier(), 2)
    return Race(
        "`plots.decision_map`, saved as PNG",
        "`DecisionBoundaryDisplay`",
        lambda: saved(plots.decision_map(ours, X, y)),
        {name: partial(display, scaled(knn).fit(X, y)) for name, knn in twins.items()},
        partial(check_answers, KNNClassifier(), X, y, X),
    )


def scaled(knn):
    return make_pipeline(StandardScaler(), knn)


def held_out(X, y):
    X_train, X_test, y_train, _ = train_test_split(X, y, test_size=0.3, random_state=0)
    return X_train, y_train, X_test


def all_races() -> Iterator[Race]:
    """Yield the races one by one, so that their data is never all in memory."""
    cancer, ads = load_breast_cancer(return_X_y=True), datasets.ad_clicks()
    ad_features, bought = ads[["age (years)", "salary (USD)"]], ads["purchased"]
    yield choosing_k("breast cancer", *cancer, target=40)
    yield choosing_k("digits", *load_digits(return_X_y=True), target=30)
    # On Gaussian data with many features, trees are tens of times slower than brute force.
    on_gaussian = partial(fit_predict, trees=False)
    for size in SIZES:
        yield on_gaussian("Euclidean", gaussian(*size), target=2, group="Euclidean (target 3×)")
    for size in SIZES:
        yield against_faiss(*gaussian(*size))
    for size in SIZES:
        yield on_gaussian("Cosine", gaussian(*size), KNNClassifier(metric="cosine"), target=2)
    grid = np.stack(np.meshgrid(*[np.linspace(-3, 3, 600)] * 2), axis=-1).reshape(-1, 2)
    rows = StandardScaler().fit_transform(ad_features)[:320]
    yield fit_predict("Decision map", (rows, (bought == "yes").to_numpy(int)[:320], grid), target=2)
    yield fit_predict("Euclidean", gaussian(100_000, 3, 20_000), target=2)
    yield one_query(*cancer, cancer[0][:1], target=1)
    yield one_query(*gaussian(100_000, 30, 1), target=1)
    yield fit_predict("Breast cancer", held_out(*cancer), target=1)

    for size in (20_000, 4, 5_000), (10_000, 10, 1_000), (10_000, 30, 500):
        for metric, p in ("manhattan", 2), ("chebyshev", 2), ("minkowski", 3):
            model = KNNClassifier(metric=metric, p=p)
            yield on_gaussian(metric.title(), gaussian(*size), model, target=0.7)
    size = 20_000, 30, 2_000
    yield on_gaussian("Regression", gaussian(*size), KNNRegressor(), target=0.7)
    yield on_gaussian("Distance weights", gaussian(*size), KNNClassifier(weights="distance"), 0.7)
    yield on_gaussian("100 classes", gaussian(*size, classes=100), target=0.7)
    for width in 3, 6, 20:
        ratings = np.random.default_rng(0).integers(1, 6, (22_000, width + 1))
        data = ratings[2000:, 1:].astype(float), ratings[2000:, 0], ratings[:2000, 1:].astype(float)
        yield on_gaussian("Ratings 1 to 5", data, target=0.7)

    table, houses = datasets.breast_cancer(), datasets.houses()
    X, y = table.iloc[:, :30], table["diagnosis"]
    yield choosing_k("breast cancer as a DataFrame with text labels", X, y)
    yield fit_predict("Breast cancer DataFrame in a pipeline", held_out(X, y), wrap=scaled)
    amounts = houses.select_dtypes("number").drop(columns="price (USD)")
    data = held_out(amounts, houses["price (USD)"])
    yield fit_predict("Houses in a pipeline", data, KNNRegressor(), wrap=scaled)
    yield fit_predict("Houses unscaled", data, KNNRegressor())
    yield fit_predict("Digits", held_out(*load_digits(return_X_y=True)))
    for n, width in (47_000, 7), (33_000, 17), (13_000, 90):
        blobs, blob = make_blobs(n, width, centers=25, random_state=0)
        data = held_out(pd.DataFrame(blobs).add_prefix("x"), pd.Series(blob).astype(str))
        yield fit_predict(
            "Clusters as a DataFrame with text labels, K = 15", data, KNNClassifier(15)
        )
    yield explaining(X, y)
    yield drawing_a_map(ad_features, bought)
