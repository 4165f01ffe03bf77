"""Call a student's function safely, and keep what happened."""

import contextlib
import copy
import dis
import io
import traceback
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from knn_course.language import _


@dataclass
class Attempt:
    """One call."""

    value: Any = None
    printed: bool = False
    error: BaseException | None = None


def attempt(
    function: Callable[..., Any], probe: tuple[Any, ...], as_lists: bool = False
) -> Attempt:
    """Call the function on a copy of the probe, with arrays turned into lists if asked."""
    arguments = [
        value.tolist() if as_lists and isinstance(value, np.ndarray) else copy.deepcopy(value)
        for value in probe
    ]
    output = io.StringIO()
    try:
        with contextlib.redirect_stdout(output), warnings.catch_warnings(action="ignore"):
            value = function(*arguments)
            value = list(value) if isinstance(value, Iterator) else value
    except (Exception, SystemExit) as error:
        return Attempt(error=error)
    return Attempt(value, bool(output.getvalue()))


def is_blank(function: Callable[..., Any], tried: Attempt) -> bool:
    """Tell whether the function is still a starter: `return ...`, `pass` or the like."""
    if tried.value is ... or isinstance(tried.error, NotImplementedError):
        return True
    code = getattr(function, "__code__", None)
    if code is None or tried.error or tried.value is not None:
        return False
    return all(step.opname in _DOING_NOTHING for step in dis.get_instructions(code))


_DOING_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


def describe(error: BaseException) -> str:
    """Give an exception with the last line of the student's own code that led to it."""
    summary = "".join(traceback.format_exception_only(error)).strip()
    package = Path(__file__).parents[1]
    frames = traceback.extract_tb(error.__traceback__)
    outside = [frame for frame in frames if not Path(frame.filename).is_relative_to(package)]
    if not outside:
        return summary
    own = [frame for frame in outside if frame.filename == outside[0].filename][-1]
    where = _("Line {number}: {code}").format(number=own.lineno, code=own.line or own.name)
    return f"{where}\n{summary}"
