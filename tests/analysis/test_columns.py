"""Which columns are used, and what the target is taken for."""

import numpy as np
import pandas as pd
import pytest

from knn_course import study
from knn_course.analysis import Tidy, labeled_rows, limits, screening
from knn_course.analysis.giveaways import find_giveaways
from knn_course.analysis.target import decide_task

pytestmark = pytest.mark.filterwarnings("error")

N = 120
SHUFFLED = np.random.RandomState(1).permutation(N)
AREAS = 30_000 + SHUFFLED**2 * 13
CODES = np.random.RandomState(2).randint(900_000, 1_400_000, N - 10)


def verdict(people, name, cells):
    table = people.drop(columns="kind")
    table.insert(0, name, cells)
    return screening.screen(table, [], []).left_out.get(name)


@pytest.mark.parametrize(
    "name", ["id", "User ID", "PassengerId", "userid", "Sample code number", "학번", "고객번호"]
)
def test_ids_are_known_by_name(people, name):
    assert verdict(people, name, AREAS) == screening.ID_BY_NAME


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        (np.arange(N) + 501, screening.ID_BY_LOOK),
        (SHUFFLED, screening.ID_BY_LOOK),
        (np.r_[CODES, CODES[:10]], screening.ID_BY_LOOK),
        ([None] * N, screening.EMPTY),
        ([" "] * N, screening.EMPTY),
        ([np.inf] * N, screening.EMPTY),
        ([3.5] * N, screening.CONSTANT),
        (["a", "A "] * 60, screening.CONSTANT),
        ([f"note about {n}" for n in SHUFFLED], screening.FREE_TEXT),
        (pd.to_timedelta(SHUFFLED, "D"), screening.DATES),
        (pd.period_range("2020", periods=N, freq="M"), screening.DATES),
        (["2024-01-05", "3/4/2021", "2024년 1월 5일", "5 Jan 2020"] * 30, screening.DATES),
    ],
)
def test_useless_columns_are_known_by_look(people, cells, reason):
    assert verdict(people, "x", cells) == reason


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("Area", AREAS),
        ("Area", np.sort(AREAS)),
        ("amount paid", AREAS),
        ("salary", AREAS * 1000),
        ("number of rooms", SHUFFLED % 6),
        ("floor number", SHUFFLED % 6),
        ("pipe ID", SHUFFLED / 7),
        ("ticked", ["yes", None] * 60),
        ("month", ["jan", "may"] * 60),
    ],
)
def test_real_features_stay(people, name, cells):
    assert verdict(people, name, cells) is None


def test_long_numbers_that_follow_another_column_are_a_measurement(people):
    assert verdict(people, "population", (people["height"] ** 3).astype(int)) is None


def test_drop_and_keep_overrule(people):
    result = study(people.assign(id=SHUFFLED), " KIND", drop="Town", keep=["ID"])
    assert result.features == ["height", "weight", "id"]
    assert list(result.left_out) == ["town"]


@pytest.mark.parametrize(
    ("cells", "task"),
    [
        ([0, 1] * 30, "classification"),
        ([2.0, 4.0, None] * 20, "classification"),
        ([0.5, 1.5] * 30, "classification"),
        ([3, 4, 5, 6, 7, 8] * 10, "classification"),
        ([f"{code:05}" for code in range(20)] * 3, "classification"),
        ([1, 2, 3] * 20 + ["other"], "classification"),
        ([True, False] * 30, "classification"),
        (pd.Categorical(list(range(15)) * 4), "classification"),
        (list(range(15)) * 4, "regression"),
        ([100, 250, 300, 420, 500, 610, 700, 800, 800, 900], "regression"),
        ([1.5, 2, 2.5] * 20, "regression"),
        ([*range(50), "?"], "regression"),
    ],
)
def test_the_task_follows_the_target(cells, task):
    assert decide_task(pd.Series(cells), None)[0] == task


@pytest.mark.parametrize(
    ("cells", "classes"),
    [
        (["None", "ｎｏｎｅ ", "None", None, "Mild", ""], ["None", "None", "None", "Mild"]),
        (pd.array([2, None, 4], dtype="Int64"), [2, 4]),
        ([2.0, np.inf, 4.0], [2, 4]),
        (pd.array([True, None, False], dtype="boolean"), [True, False]),
        ([0.5, 1.0], ["0.5", "1"]),
        ([1, "a", 1.0], ["1", "a", "1"]),
    ],
)
def test_classes_keep_their_names(cells, classes):
    y = labeled_rows(pd.DataFrame({"y": cells}), "y", "classification")[1]
    assert repr(y.tolist()) == repr(classes)


def test_the_report_tells_what_was_done(people):
    people.loc[:2, "kind"] = [None, "TALL", "rare"]
    people.loc[5, ["town", "weight"]] = ["newyork", np.nan]
    people.attrs["notes"] = ["A title was skipped."]
    text = repr(study(people, "kind"))
    for words in "1 of 120", "'tall', 'TALL'", "'New York', 'newyork'", "'rare'", "A title was":
        assert words in text


@pytest.mark.parametrize("task", ["classification", "regression"])
def test_recodings_of_the_target_are_found(people, task):
    people = people.assign(amount=people["height"] + people["weight"]).sort_values("amount")
    grade = pd.qcut(people["amount"], 4, labels=False)
    y = grade if task == "classification" else people["amount"]
    X = people[["height", "weight", "town"]].assign(
        word=grade.map(dict(enumerate("zaqb"))),
        code=grade * 7 % 4,
        coarser=grade > 1,
        log=np.log(people["amount"]),
    )
    tidy = Tidy(["height", "weight", "code", "log"], ["town", "word", "coarser"]).fit(X)
    assert find_giveaways(X, y, tidy, task) == ["word", "code", "coarser", "log"]


@pytest.mark.parametrize(
    ("change", "target", "options", "advice"),
    [
        (lambda t: t, "knid", {}, "Did you mean 'kind'"),
        (lambda t: t.assign(Kind=1), "KIND", {}, "exact name"),
        (lambda t: t, "kind", {"drop": "kind"}, "cannot be dropped"),
        (lambda t: t, "kind", {"task": "guess"}, "Use 'classification' or"),
        (lambda t: t, "kind", {"task": "regression"}, "holds text such as"),
        (lambda t: t, "height", {"task": "classification"}, "Classes must repeat"),
        (lambda t: t.assign(kind="a"), "kind", {}, "always 'a'"),
        (lambda t: t.assign(kind=None), "kind", {}, "No row has"),
        (lambda t: t[:0], "kind", {}, "No row has"),
        (lambda t: t[:9], "kind", {}, "at least 10"),
        (lambda t: t[["kind"]], "kind", {}, "only the target"),
        (lambda t: t[["kind"]].assign(id=SHUFFLED), "kind", {}, "keep='id'"),
        (lambda t: t[["kind", "town"]], "kind", {}, "only 3 different combinations"),
        (lambda t: t[:12].assign(kind=list("abcdef") * 2), "kind", {}, "none can be held out"),
        (lambda t: t.assign(kind=pd.Timestamp(0)), "kind", {}, "dates or times"),
        (lambda t: pd.DataFrame(np.zeros((1, 2001))), 0, {}, "limit is 2,000"),
        (lambda t: pd.DataFrame(np.zeros(1_000_001)), 0, {}, "limit is 1,000,000"),
    ],
)
def test_a_refusal_says_why(people, change, target, options, advice):
    with pytest.raises(ValueError, match=advice):
        study(change(people), target, **options)


def test_the_limits_count_categories(people, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CELLS", 4 * N)
    with pytest.raises(ValueError, match="120 rows by 5 columns"):
        study(people, "kind")
    monkeypatch.setattr(screening, "MOST_CATEGORIES", 2)
    assert study(people, "kind").left_out == {"town": screening.TOO_MANY_CATEGORIES}
