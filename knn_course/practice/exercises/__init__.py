"""The exercises: a module for each chapter, each with a list called EXERCISES."""

from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from knn_course.practice.exercise import Exercise


@cache
def by_chapter() -> dict[int, list[Exercise]]:
    """Give each chapter's exercises, in the order of the book."""
    modules = sorted(module.name for module in iter_modules(__path__))
    return {int(name[-2:]): import_module(f"{__name__}.{name}").EXERCISES for name in modules}


def named(name: str) -> Exercise:
    """Find an exercise, or suggest the one that was meant."""
    known = {exercise.name: exercise for chapter in by_chapter().values() for exercise in chapter}
    if not isinstance(name, str):
        raise TypeError('The exercise\'s name comes first, in quotes: check("euclidean", answer).')
    if name not in known:
        [nearest] = get_close_matches(name.lower(), known, n=1, cutoff=0)
        raise ValueError(f"There is no exercise {name!r}. Did you mean {nearest!r}?")
    return known[name]
