"""What an exercise is made of, and when two answers are the same."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd


def same(got: Any, expected: Any, tolerance: float = 1e-6) -> bool:
    """Compare values, whatever container or number type they come in.

    >>> same(np.array([1.0, 2.0]), (1, 2)), same([1, 2], [2, 1])
    (True, False)
    """
    if isinstance(expected, Mapping):
        got = got.to_dict() if isinstance(got, pd.Series) else got
        return (
            isinstance(got, Mapping)
            and set(got) == set(expected)
            and all(same(got[key], value, tolerance) for key, value in expected.items())
        )
    got, expected = _plain(got), _plain(expected)
    if isinstance(got, list) and isinstance(expected, list):
        return len(got) == len(expected) and all(
            same(ours, theirs, tolerance) for ours, theirs in zip(got, expected, strict=True)
        )
    if isinstance(got, list) and len(got) == 1:
        return same(got[0], expected, tolerance)
    if isinstance(got, Real) and isinstance(expected, Real):
        return bool(np.isclose(float(got), float(expected), tolerance, 1e-9, equal_nan=True))
    return type(got) is type(expected) and bool(got == expected)


def _plain(value: Any) -> Any:
    if isinstance(value, pd.DataFrame):
        value = value.to_numpy()
    if hasattr(value, "tolist"):
        return value.tolist()
    listed = isinstance(value, Iterable) and not isinstance(value, str | Mapping | Set)
    return list(value) if listed else value


@dataclass(frozen=True)
class Exercise:
    """A function for the student to write."""

    name: str
    solution: Callable[..., Any]
    probes: Callable[[], Sequence[tuple[Any, ...]]]
    """Makes the arguments of a few calls, the simplest first."""
    hints: Sequence[str]
    mistakes: Mapping[str, Callable[..., Any]]
    """Each diagnosis, with a function that makes that mistake."""
    same: Callable[[Any, Any], bool] = same
    """Whether an answer counts as the expected one."""
    unrepaired: Callable[..., Any] | None = None
    """If the task is to repair a function, the faulty one that the student starts from."""

    @property
    def source(self) -> str:
        """The solution's code."""
        return inspect.getsource(self.solution)
