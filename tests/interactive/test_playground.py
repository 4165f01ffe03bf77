import base64
import io
import re
from html import unescape

import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_hex
from matplotlib.image import imread

from knn_course import datasets, language
from knn_course.interactive import panel, playground
from knn_course.interactive.axes import axes_around
from knn_course.style import COLORS

CORNERS = [[0, 0], [0, 2], [2, 0], [2, 2]]


def words(figure, part):
    return unescape(re.search(f'class="knn-{part}"[^>]*>([^<]*)', figure._repr_html_())[1])


def test_the_still_verdict_on_the_fish_follows_the_scaling(fish):
    raw, scaled = (playground(*fish, [25, 150], scaling=how) for how in ("none", "standard"))
    assert words(raw, "verdict") == "The prediction is “smelt”, with 80% of the vote."
    assert words(scaled, "verdict") == "The prediction is “bream”, with 100% of the vote."


def test_the_still_map_has_the_colors_of_the_classes_in_sorted_order(fish):
    png = re.search(r"base64,([^)]*)", playground(*fish)._repr_html_())[1]
    pixels = imread(io.BytesIO(base64.b64decode(png)))
    bream_on_top, smelt_below = to_hex(pixels[0, 0]), to_hex(pixels[-1, 0])
    assert [bream_on_top.upper(), smelt_below.upper()] == COLORS[:2]


def test_the_output_is_the_same_every_time_and_has_no_ids_or_addresses(fish):
    html = playground(*fish)._repr_html_()
    assert html == playground(*fish)._repr_html_()
    assert not re.search(r"\sid=|https?:", html)
    assert repr(playground(*fish)) == repr(playground(CORNERS, list("abab")))


def test_the_default_k_shrinks_to_fit_a_small_table():
    assert playground(CORNERS, list("abab")).scene.k == 4


def test_a_named_query_is_matched_by_name(fish):
    figure = playground(*fish, {"weight (g)": 150, "length (cm)": 25})
    assert figure.scene.query.tolist() == [25, 150]


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"X": np.ones((1001, 2)), "y": [0] * 1001}, "1,001 rows.*up to 1,000"),
        ({"X": np.ones((9, 2)), "y": list("abcdefghi")}, "9 classes.*colors for 8"),
        ({"X": np.ones((4, 3))}, "two features, but X has 3"),
        ({"X": pd.DataFrame({"a": [1, 2, None, 4], "b": 1})}, "Column 'a' has a missing value"),
        ({"y": list("ab")}, "4 rows but y has 2"),
        ({"k": 6}, "K is 6"),
        ({"k": 0}, "K is 0"),
        ({"query": [1, 2, 3]}, "query has 3 values"),
        ({"query": [1, np.nan]}, "missing value"),
        ({"metric": "taxi"}, "Use one of: euclidean"),
        ({"weights": "equal"}, "Use one of: uniform"),
        ({"scaling": "min-max"}, "Use one of: none, standard, minmax"),
        ({"metric": "cosine", "scaling": "minmax"}, "origin, where cosine is undefined"),
    ],
)
def test_refusals(changes, advice):
    with pytest.raises(ValueError, match=advice):
        playground(**{"X": CORNERS, "y": list("abab"), **changes})


def test_the_largest_table_is_taken():
    rows = np.random.default_rng(0).normal(size=(1000, 2))
    assert "The prediction is" in words(playground(rows, np.arange(1000) % 8), "verdict")


@pytest.mark.parametrize(
    "points", [[[3, 3]], [[0, 0]], [[-1e-7, 5], [1e-7, 5]], [[2001, 1e9], [2002, 9e9]]]
)
def test_axes_hold_every_point_and_have_distinct_ticks(points):
    points = np.array(points, dtype=float)
    for axis, values in zip(axes_around(points), points.T, strict=True):
        assert axis.low < values.min() <= values.max() < axis.high
        assert len(set(axis.ticks().values())) == len(axis.ticks()) >= 2


def test_features_of_like_spread_share_one_scale():
    across, up = axes_around(datasets.foods().iloc[:, :2].to_numpy(dtype=float))
    assert across.high - across.low == pytest.approx(up.high - up.low)


def test_every_word_passes_through_the_translator(monkeypatch):
    for module in "panel", "picture", "widget":
        monkeypatch.setattr(
            f"knn_course.interactive.{module}._", lambda text: f"«{language._(text)}»"
        )
    html = playground([[1, 1], [2, 3], [8, 5]], [0, 0, 1], k=1)._repr_html_()
    html = re.sub(r"<(script|style)>.*?</\1>", "", html, flags=re.DOTALL)
    shown = re.findall(r">([^<]+)<", html) + re.findall(r'aria-label="([^"]*)', html)
    worded = [text for text in [*shown, *panel.sentences().values()] if re.search("[A-z]", text)]
    assert len(worded) > 30
    assert [text for text in worded if not text.strip().startswith("«")] == []
