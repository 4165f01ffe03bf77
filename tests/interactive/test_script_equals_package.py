"""knn.js is KNN written a second time. These tests hold it equal to the first."""

import json
from importlib.resources import files

import numpy as np
import pytest

from knn_course import KNNClassifier, electors
from knn_course.distances import METRICS
from knn_course.interactive import panel
from knn_course.interactive.scene import SCALERS
from knn_course.voting import WEIGHTS

# Playwright passes one string far faster than many numbers.
PREDICT = """(text) => {
  const {rows, codes, settings, queries} = JSON.parse(text);
  const model = fit(rows, codes, settings);
  return JSON.stringify(model && queries.map((query) => model.predict(query)));
}"""


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_page() as page:
        script = files("knn_course.interactive") / "knn.js"
        page.add_script_tag(content=script.read_text(encoding="utf-8"))
        yield page


def random_case(random):
    """Rows on a small grid, so that they repeat and tie, in units that floats cannot hold."""
    n_rows, unit = random.integers(2, 30), random.choice([1, 0.1, 70], size=2)
    grid = random.choice([-2, -1, 1, 2, 3], size=(n_rows, 2))
    if random.random() < 0.15:
        grid[:, 0] = 3
    metric = str(random.choice(METRICS))
    settings = {
        "k": int(random.integers(1, random.choice([min(n_rows, 4), n_rows]) + 1)),
        "metric": metric,
        "p": float(random.choice([1, 1.5, 3, 10])) if metric == "minkowski" else 2,
        "weights": str(random.choice(WEIGHTS)),
        "scaling": str(random.choice(list(SCALERS)[: 2 if metric == "cosine" else 3])),
    }
    codes = np.unique(random.integers(0, 4, n_rows), return_inverse=True)[1]
    queries = random.integers(-6, 7, size=(4, 2)) / 2
    return grid * unit, codes, settings, np.vstack([queries, grid[0]]) * unit


def test_predictions_shares_and_neighbors_over_random_settings(page):
    random, sentences, seen = np.random.default_rng(0), panel.sentences(), set()
    for _ in range(100):
        rows, codes, settings, queries = random_case(random)
        case = {"rows": rows.tolist(), "codes": codes.tolist(), "queries": queries.tolist()}
        results = json.loads(page.evaluate(PREDICT, json.dumps({**case, "settings": settings})))
        scaler = SCALERS[settings.pop("scaling")]().fit(rows)
        rows, queries = scaler.transform(rows), scaler.transform(queries)
        cosine = settings["metric"] == "cosine"
        assert (results is None) == (cosine and np.isclose(rows, 0).all(axis=1).any())
        if results is None:
            continue
        model = KNNClassifier(settings.pop("k"), **settings).fit(rows, codes)
        for query, result in zip(queries, results, strict=True):
            assert (result is None) == (cosine and np.allclose(query, 0))
            if result is None:
                continue
            expected, neighbors = electors.find(model, [query]), result["neighbors"]
            assert result["winner"] == model.predict([query])[0]
            assert result["shares"] == pytest.approx(model.predict_proba([query])[0], abs=1e-9)
            distances = {neighbor["row"]: neighbor["level"] for neighbor in neighbors}
            assert distances == pytest.approx(
                dict(zip(expected.rows, expected.distances, strict=True))
            )
            reasons = [tie for tie in expected.ties if tie.startswith("The vote is split")]
            assert reasons == ([sentences[result["tieBreak"]]] if result["tieBreak"] else [])
            seen |= {result["tieBreak"], "shared" if len(neighbors) > model.n_neighbors else None}
    assert seen == {None, "shared", "byNearest", "bySize", "byName"}


@pytest.mark.parametrize("scaling", SCALERS)
@pytest.mark.parametrize("column", [[0.1] * 7, [0] * 7, [1e9 + 0.1] * 7, [1, 2, 3, 5, 8, 13, 21]])
def test_scalers_equal_scikit_learns_also_on_a_constant_column(page, scaling, column):
    rows, query = np.column_stack([column, range(7)]), [4, 9]
    scaled = page.evaluate(
        "([rows, scaling, query]) => fit(rows, rows.map(() => 0), {scaling}).scale(query)",
        [rows.tolist(), scaling, query],
    )
    assert scaled == pytest.approx(SCALERS[scaling]().fit(rows).transform([query])[0])
