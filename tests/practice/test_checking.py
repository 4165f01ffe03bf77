"""What `check`, `hint` and `solution` do for any exercise."""

import math
import sys

import numpy as np
import pytest

from knn_course import practice
from knn_course.practice import exercises


def check(answer):
    return practice.check("euclidean", answer)


def empty(a, b):
    """Only a docstring."""


def unwritten(a, b):
    raise NotImplementedError


@pytest.mark.parametrize("answer", [empty, unwritten, lambda a, b: ..., ..., None])
def test_a_starter_is_not_attempted(answer):
    assert check(answer).status == "not attempted"


@pytest.mark.parametrize(
    "answer",
    [
        math.dist,
        lambda a, b: np.linalg.norm(a - b, keepdims=True),
        lambda a, b: sum((a.pop() - b.pop()) ** 2 for _ in a[:]) ** 0.5,
        lambda a, b: print("working") or math.dist(a, b),
    ],
)
def test_any_correct_approach_passes(answer, capsys):
    assert check(answer)
    assert capsys.readouterr().out == ""


def test_a_wrong_answer_gets_the_input_the_expected_value_and_the_cause():
    outcome = check(lambda a, b: sum((x - y) ** 2 for x, y in zip(a, b, strict=True)))
    assert list(outcome.evidence.values()) == ["a = [4, 6]\nb = [1, 2]", "5.0", "25"]
    assert "square root is missing" in repr(outcome)


def forgets_to_return(a, b):
    _distance = math.dist(a, b)


@pytest.mark.parametrize(
    "answer, cause",
    [
        (lambda a, b: print(math.dist(a, b)), "prints its answer but does not return it"),
        (forgets_to_return, "returns nothing"),
        (lambda a, b: round(math.dist(a, b), 2), "rounding"),
        (lambda a: a, "these arguments: `a, b`"),
        (5.0, "Pass the function itself"),
        (lambda a, b: sys.exit(), "stopped with an error"),
        (lambda a, b: object(), "by hand"),
        (lambda a, b: float("nan"), "by hand"),
    ],
)
def test_slips_that_any_exercise_can_meet(answer, cause):
    outcome = check(answer)
    assert not outcome
    assert cause in outcome.message


def test_an_exception_is_shown_with_the_students_line():
    def answer(a, b):
        return np.concatenate([a, b], axis=3)

    outcome = check(answer)
    assert outcome.status == "error"
    assert f"Line {answer.__code__.co_firstlineno + 1}: return np.concatenate" in repr(outcome)


def test_an_answer_cannot_change_the_probes():
    def vandal(a, b):
        a[:] = b
        return 0

    assert "a = [4, 6]" in repr(check(vandal))
    assert check(math.dist)


def test_a_result_stays_text():
    assert "<img" not in check(lambda a, b: "<img src=x>")._repr_html_()


def test_a_mistyped_name_suggests_the_right_one():
    with pytest.raises(ValueError, match="Did you mean 'euclidean'"):
        practice.hint("Euclidian")


def test_hints_come_one_at_a_time():
    hints = exercises.named("euclidean").hints
    given = {practice.hint("euclidean") for _ in hints}
    assert given == {f"Hint {n} of {len(hints)}: {hint}" for n, hint in enumerate(hints, 1)}
