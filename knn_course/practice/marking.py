"""Judge an answer by what it does, and find the known mistake that does the same."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from knn_course.language import _
from knn_course.practice.attempts import Attempt, attempt, describe, is_blank
from knn_course.practice.exercise import Exercise, same
from knn_course.practice.feedback import Outcome, show


def mark(exercise: Exercise, answer: Any) -> Outcome:
    """Run an answer on the exercise's probes."""
    names = list(inspect.signature(exercise.solution).parameters)
    if answer is ... or answer is None:
        return _not_attempted(exercise)
    if not callable(answer):
        cause = _("Pass the function itself, by its name and with no parentheses after it.")
        return Outcome(exercise, "incorrect", cause)

    probes = exercise.probes()
    tried = [attempt(answer, probe) for probe in probes]
    if all(is_blank(answer, one) for one in tried):
        return _not_attempted(exercise)
    expected = [attempt(exercise.solution, probe) for probe in probes]
    if any(one.error for one in tried):
        # Code written for lists, such as labels.count(...), is as good as code written for arrays.
        with_lists = [attempt(answer, probe, as_lists=True) for probe in probes]
        tried = tried if any(one.error for one in with_lists) else with_lists
    wrong = [at for at in range(len(probes)) if not _alike(exercise, tried[at], expected[at])]
    if not wrong:
        return Outcome(exercise, "correct", _("Your function gave the right answer every time."))

    def behaves_like(other: Callable[..., Any]) -> bool:
        pairs = zip(tried, probes, strict=True)
        return all(_alike(exercise, one, attempt(other, probe)) for one, probe in pairs)

    if exercise.unrepaired and behaves_like(exercise.unrepaired):
        return Outcome(exercise, "not attempted", _("Repair the function and run the cell again."))
    known = (_(message) for message, mistake in exercise.mistakes.items() if behaves_like(mistake))
    probe, got, right = probes[wrong[0]], tried[wrong[0]], expected[wrong[0]].value
    given = "\n".join(f"{name} = {show(value)}" for name, value in zip(names, probe, strict=False))
    return Outcome(
        exercise,
        "error" if got.error else "incorrect",
        next(known, None) or _general_cause(answer, names, got, right),
        {
            _("Input"): given,
            _("Expected"): show(right),
            _("Your result"): describe(got.error) if got.error else show(got.value),
        },
    )


def _not_attempted(exercise: Exercise) -> Outcome:
    return Outcome(exercise, "not attempted", _("Write your code and run the cell again."))


def _alike(exercise: Exercise, got: Attempt, expected: Attempt) -> bool:
    if got.error or expected.error:
        # Any typo can raise, so only the very same error counts.
        return repr(got.error) == repr(expected.error)
    # An exercise's own comparison may meet any object that a student's code can return.
    return attempt(lambda: bool(exercise.same(got.value, expected.value)), ()).value is True


def _general_cause(answer: Any, names: Sequence[str], got: Attempt, right: Any) -> str:
    if got.error:
        if isinstance(attempt(lambda: inspect.signature(answer).bind(*names), ()).error, TypeError):
            takes = _("Your function must take these arguments: `{names}`.")
            return takes.format(names=", ".join(names))
        return _("Your code stopped with an error. Its line and message are below.")
    if got.value is None and got.printed:
        return _("Your function prints its answer but does not return it. Use `return`.")
    if got.value is None or got.value is ...:
        return _("Your function returns nothing. End it with `return` and your answer.")
    if same(got.value, right, tolerance=0.005):
        return _("Your result is very close. If you round along the way, leave the rounding out.")
    return _("Work this input through by hand, and find the step where your code differs.")
