"""Exercises that say what went wrong, and a quiz for each chapter."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from knn_course.language import _
from knn_course.practice import exercises
from knn_course.practice.feedback import Note, Outcome, Source
from knn_course.practice.key import AnswerKey
from knn_course.practice.marking import mark
from knn_course.practice.quizzing import Quiz

__all__ = ["answer_key", "check", "hint", "quiz", "solution"]

_hints_given: Counter[str] = Counter()


def check(name: str, answer: Callable[..., Any]) -> Outcome:
    """Run your function on a few small inputs, and say how it did and what may be wrong.

    >>> check("euclidean", lambda a, b: ((a - b) ** 2).sum() ** 0.5).status
    'correct'
    """
    return mark(exercises.named(name), answer)


def hint(name: str) -> Note:
    """Give the next hint for an exercise. After the last comes the first again."""
    hints = exercises.named(name).hints
    step = _hints_given[name] % len(hints)
    _hints_given[name] += 1
    text = _("Hint {step} of {steps}: {hint}")
    return Note(text.format(step=step + 1, steps=len(hints), hint=_(hints[step])))


def solution(name: str) -> Source:
    """Show the function that answers are compared with."""
    return Source(exercises.named(name).source)


def quiz(chapter: int) -> Quiz:
    """Show a chapter's questions. Choose an option to see its feedback."""
    return Quiz.of(chapter)


def answer_key() -> AnswerKey:
    """Show every solution and every right option, for instructors."""
    return AnswerKey()
