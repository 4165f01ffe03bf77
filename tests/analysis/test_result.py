"""The model, the printed code and the report."""

import subprocess
import sys

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from knn_course import explain, study

pytestmark = pytest.mark.filterwarnings("error")


def assert_repeats(result, **names):
    exec(result.code, names)
    assert (names["k"], names["score"]) == (result.k, result.score)
    assert_frame_equal(names["X_test"], result.X_test)
    assert repr(names["model"][1:]) == repr(result.model[1:])


@pytest.mark.parametrize("target", ["member", 7])
def test_the_code_repeats_a_study_of_a_messy_table_which_is_left_alone(messy, target):
    before = messy.copy()
    assert_repeats(study(messy, target), table=messy)
    assert_frame_equal(messy, before)


@pytest.mark.parametrize("drop", [["town", "team"], ["height", "weight"]])
def test_the_code_repeats_a_study_of_a_file(people, tmp_path, drop):
    path = tmp_path / "it's 자료.csv"
    people.assign(team=list("abcdefgh") * 15).to_csv(path, sep="|", index=False)
    result = study(path, "kind", drop=drop, sep="|")
    assert_repeats(result)
    assert "sep='|'" in result.code


def test_every_kind_of_column_finds_its_place(messy):
    result = study(messy, "kind")
    assert result.columns.categories == ["town", "member", "maybe", "mixed"]
    assert result.columns.numbers[:4] == ["height", "height (2)", "weight", "visits"]
    assert list(result.left_out) == ["joined"]
    assert "count as gaps: 3, such as 'inf'" in repr(result)
    assert (
        explain(result.model, result.X_test[:1], X=result.X_train).prediction == result.predicted[0]
    )
    assert (result.model.predict(messy) == messy["kind"]).mean() > 0.7


def test_the_model_takes_raw_rows(people):
    result = study(people, "kind")
    model, expected = result.model, result.model.predict(people)
    shouted = people.assign(extra=1, town=people["town"].str.upper()).iloc[:, ::-1]
    assert (model.predict(shouted) == expected).all()
    assert (model.predict(people.iloc[:, :3].to_numpy()) == expected).all()
    row = {"town": "Lima", "weight": None, "height": 200}
    assert model.predict(row).tolist() == model.predict([row]).tolist() == ["tall"]
    assert explain(model, row, X=result.X_train).features["height"].min() > 170
    with pytest.raises(ValueError, match="lack the columns 'weight'"):
        model.predict(people.drop(columns="weight"))


@pytest.mark.parametrize("names", [[3, 2, 1, 0], [("a", 1), ("a", 2), 2.5, pd.Timestamp(0)]])
def test_names_need_not_be_text(people, names):
    table = people.set_axis(names, axis=1)
    result = study(table, names[-1])
    assert_repeats(result, table=table)
    row = result.X_test.iloc[0]
    assert explain(result.model, row, X=result.X_train).prediction == result.predicted[0]


def test_a_giveaway_comes_before_the_score(people):
    text = repr(study(people.assign(flag=people["kind"] == "tall"), "kind"))
    assert text.index("drop='flag'") < text.index("accuracy")


def test_the_page_shows_names_as_text_and_fits_a_phone(people, browser):
    nasty = "<script>document.title='x'</script>"
    people["kind"] = people["kind"].map({"tall": '<b a="$\\x$">', "short": "작다 🐟"})
    result = study(people.rename(columns={"kind": nasty, "town": "</code><i>"}), nasty)
    settings = mpl.rcParams["font.family"], mpl.rcParams["font.size"]
    page, requests = browser.new_page(viewport={"width": 360, "height": 700}), []
    page.on("request", lambda request: requests.append(request.url))
    page.set_content(result.report().page())
    assert page.locator("script, b, i").count() == 0
    assert nasty in page.inner_text("h1")
    assert page.text_content("code") == result.code
    assert page.evaluate("[...document.images].filter(i => i.naturalWidth && i.alt).length") == 2
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert not [url for url in requests if not url.startswith("data:")]
    assert (mpl.rcParams["font.family"], mpl.rcParams["font.size"]) == settings
    page.close()


def test_a_notebook_gets_embedded_figures_and_the_same_text_each_time(people):
    people["<b>"] = people["height"] + np.arange(120) % 5
    result = study(people, "<b>")
    html = result._repr_html_()
    assert html.count('<img src="data:image/png') == html.count(' alt="A ') == 2
    assert "<b>" not in html
    assert not plt.get_fignums()
    assert repr(result) == repr(study(people, "<b>"))


def test_a_printed_study_needs_neither_matplotlib_nor_jupyter():
    code = (
        "import sys, knn_course.datasets as d; from knn_course import study;"
        "repr(study(d.iris(), 'species'));"
        "print({'matplotlib', 'IPython', 'nbformat', 'jupytext'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
