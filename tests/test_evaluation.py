import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import confusion_matrix, precision_recall_fscore_support

from knn_course import evaluate
from knn_course.evaluation import wilson_interval


def test_counts_and_rates_equal_scikit_learns():
    actual, predicted = np.random.default_rng(0).choice(["a", "b", "c"], (2, 60))
    result = evaluate(pd.Series(actual, index=range(60, 0, -1)), predicted, positive="b")
    np.testing.assert_array_equal(result.matrix, confusion_matrix(actual, predicted))
    expected = np.array(precision_recall_fscore_support(actual, predicted, average=None))
    np.testing.assert_allclose(result.rates.T, expected)
    np.testing.assert_allclose([result.precision, result.recall, result.f1], expected[:3, 1])
    assert result.accuracy == (actual == predicted).mean() == pytest.approx(1 - result.error_rate)


def test_a_class_that_is_never_predicted_has_no_precision():
    result = evaluate([True, False, False, False], [False] * 4, positive=True)
    assert np.isnan(result.precision)
    assert (result.recall, result.baseline) == (0, 0.75)
    assert "Found: 0. Missed: 1. False alarms: 0." in str(result)


def test_an_interval_needs_a_count_not_a_rate():
    with pytest.raises(ValueError, match="not a rate"):
        wilson_interval(0.92, 66)


def test_labels_stay_text_in_html():
    html = evaluate(["<b>x</b>", "y"], ["<b>x</b>", "y"], positive="<b>x</b>")._repr_html_()
    assert "<b>" not in html
    assert "&lt;b&gt;x" in html


@pytest.mark.parametrize(
    "arguments, advice",
    [
        ((["a", "b"], ["a"]), "2 labels but y_pred has 1"),
        ((["a", "b"], [0, 1]), "names in both"),
        ((["a", "b"], ["a", "b"], "A"), r"one of \['a', 'b'\]"),
        (([], []), "one label per row"),
        ((["a", None], ["a", "a"]), "missing label in row 1"),
        (([1.5, 2.5], [1.4, 2.2]), "continuous"),
    ],
)
def test_bad_input_gets_advice(arguments, advice):
    with pytest.raises(ValueError, match=advice):
        evaluate(*arguments)
