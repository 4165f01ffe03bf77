"""What the package says to a student follows the chosen language."""

import io
import re

import matplotlib.pyplot as plt
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from matplotlib.text import Text

from knn_course import KNNClassifier, choose_k, cli, evaluate, explain, playground, plots, practice
from knn_course.language import current, set_language, speaking


@pytest.fixture
def korean_fish(fish):
    X, y = fish
    with speaking("ko"):
        yield X.set_axis(["길이", "무게"], axis=1), y.map({"bream": "도미", "smelt": "빙어"})


def english_in(text):
    return set(re.findall(r"[A-Za-z]{3,}", text)) - {"KNN", "Shift"}


def test_results_hold_no_english(korean_fish):
    X, y = korean_fish
    model = KNNClassifier(4).fit(X, y)
    for result in explain(model, [25, 150]), evaluate(y, y, "도미"), choose_k(model, X, y):
        assert english_in(str(result)) == set()


def test_the_playground_holds_no_english(korean_fish):
    page = BeautifulSoup(playground(*korean_fish)._repr_html_(), "html.parser")
    labels = [element["aria-label"] for element in page.select("[aria-label]")]
    assert english_in(" ".join([page.get_text(" "), *labels])) == set()


@pytest.mark.filterwarnings("error")
def test_plots_draw_korean_with_no_missing_glyph(korean_fish):
    X, y = korean_fish
    model, (figure, axes) = KNNClassifier().fit(X, y), plt.subplots(4)
    plots.neighbors(model, X, y, [25, 150], ax=axes[0])
    plots.k_curve(choose_k(model, X, y), ax=axes[1])
    plots.confusion(evaluate(y, y), ax=axes[2])
    plots.unit_balls(ax=axes[3])
    figure.savefig(io.BytesIO())
    assert english_in(" ".join(text.get_text() for text in figure.findobj(Text))) == set()


def test_practice_is_korean_and_errors_stay_english():
    with speaking("ko"):
        assert "제곱근" in practice.check("euclidean", lambda a, b: ((a - b) ** 2).sum()).message
        assert practice.hint("euclidean").startswith("힌트")
        assert all(re.search("[가-힣]", line) for line in repr(practice.quiz(4)).split("\n\n"))
        with pytest.raises(ValueError, match="There is no exercise"):
            practice.hint("nothing")
    assert current() == "en"


def test_the_study_command_speaks_korean(fish, tmp_path, capsys):
    pd.concat(fish, axis=1).to_csv(tmp_path / "fish.csv", index=False)
    assert cli.main(["study", str(tmp_path / "fish.csv"), "--target=species", "--lang=ko"]) == 0
    assert "기준선" in capsys.readouterr().out


def test_an_unknown_language():
    with pytest.raises(ValueError, match="'en', 'ko'"):
        set_language("korean")
