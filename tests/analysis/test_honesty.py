"""The split, the baseline, the interval and the verdict."""

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal
from sklearn.dummy import DummyRegressor

from knn_course import study
from knn_course.analysis import Tidy, split
from knn_course.analysis.scoring import score_amounts, score_classes

pytestmark = pytest.mark.filterwarnings("error")


def test_repeats_stay_together_though_their_ids_and_spelling_differ(people):
    table = pd.concat([people, people.assign(town=people["town"].str.upper())], ignore_index=True)
    result = study(table.assign(id=range(240)), "kind")
    assert not set(result.X_train.index % 120) & set(result.X_test.index % 120)
    assert "features: 120." in repr(result)

    X_train, *_rest, folds = split(table, table["kind"], Tidy(["height", "weight"]), True)
    assert pd.Series(folds.test_fold).groupby(X_train.index % 120).nunique().eq(1).all()


@pytest.mark.parametrize("target", ["kind", "weight"])
def test_the_held_out_rows_change_no_choice(people, target):
    before = study(people, target)
    people.loc[before.X_test.index, "height"] *= 1000
    people.loc[before.X_test.index, "weight"] += 50
    people.loc[before.X_test.index, "town"] = "Lima"
    after = study(people, target)
    assert_frame_equal(before.search.fold_scores, after.search.fold_scores)
    assert before.scores.baseline_answer == after.scores.baseline_answer
    assert (before.model.predict(people) == after.model.predict(people)).all()
    assert before.score != after.score


def test_noise_does_not_beat_the_baseline(people):
    result = study(people.drop(columns="height"), "kind")
    assert not result.beats_baseline
    assert "KNN does not" in repr(result)


def test_a_signal_does(people):
    result = study(people, "kind")
    assert result.beats_baseline
    assert result.interval == result.evaluation.interval
    assert result.score == result.model.score(result.X_test, result.y_test)


@pytest.mark.parametrize(("wins", "copies", "beats"), [(4, 1, False), (8, 1, True), (4, 9, False)])
def test_a_lead_must_be_more_than_luck_and_copies_add_no_evidence(wins, copies, beats):
    # Four wins in four tosses happen 1 time in 16, and eight in eight 1 time in 256.
    y_test = pd.Series(np.repeat(["b"] * wins + ["a"] * 2, copies))
    groups = np.repeat(np.arange(wins + 2), copies)
    scores = score_classes(pd.Series(list("aab")), y_test, y_test.to_numpy(), groups)
    assert (scores.baseline_answer, scores.baseline) == ("a", 2 / (wins + 2))
    assert scores.beats_baseline is beats
    assert scores.interval[0] < 0.75


def test_the_regression_interval_is_seeded_and_as_wide_as_the_real_spread():
    random = np.random.RandomState(0)
    predicted = random.normal(size=(400, 200))
    actual = predicted + random.normal(size=predicted.shape)
    many = 1 - ((actual - predicted) ** 2).mean(axis=1) / actual.var(axis=1)
    y_train, y_test = pd.Series([1.0, 3.0]), pd.Series(actual[0])
    scores = score_amounts(y_train, y_test, predicted[0], np.arange(200))
    assert scores == score_amounts(y_train, y_test, predicted[0], np.arange(200))
    assert np.ptp(scores.interval) == pytest.approx(3.92 * many.std(), rel=0.25)
    dummy = DummyRegressor().fit(y_train, y_train)
    assert scores.baseline == pytest.approx(dummy.score(y_test, y_test))


def test_a_class_of_one_stays_in_training(people):
    people.loc[:3, "kind"] = ["one", "three", "three", "three"]
    result = study(people, "kind")
    assert (result.y_test == "three").sum() == 1
    assert "one" in result.model.classes_


@pytest.mark.parametrize("target", ["kind", "weight"])
def test_ten_rows_are_enough_for_a_rough_guess(people, target):
    result = study(people[:10], target)
    assert "rough guess" in result.report().page()
    assert not result.beats_baseline
