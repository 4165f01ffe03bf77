"""How outcomes, hints and solutions look, in a notebook and in a terminal."""

import re
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pandas as pd

from knn_course.language import _
from knn_course.practice.exercise import Exercise

Status = Literal["not attempted", "correct", "incorrect", "error"]
OWN_KEYS = "data-lm-suppress-shortcuts"  # Or JupyterLab takes the arrow keys and Enter for itself.


@dataclass(repr=False)
class Outcome:
    """The result of `check`. It is true if the answer is correct."""

    exercise: Exercise
    status: Status
    message: str
    evidence: dict[str, str] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return self.status == "correct"

    def _headline(self) -> str:
        headlines = {"not attempted": _("Not attempted yet."), "correct": _("Correct.")}
        return headlines.get(self.status, _("Not right yet."))

    def __repr__(self) -> str:
        blocks = [f"{title}:\n{text}" for title, text in self.evidence.items()]
        return "\n\n".join([f"{self._headline()} {self.message}", *blocks])

    def _repr_html_(self) -> str:
        parts = [f"<p><strong>{prose(self._headline())}</strong> {prose(self.message)}</p>"]
        parts += [f"<p>{prose(title)}</p>{code(text)}" for title, text in self.evidence.items()]
        if not self:
            for step, hint in enumerate(self.exercise.hints, start=1):
                parts.append(fold(_("Hint {step}").format(step=step), f"<p>{prose(_(hint))}</p>"))
        parts.append(fold(_("Our solution"), code(self.exercise.source)))
        return panel("\n".join(parts), f"knn-{self.status.replace(' ', '-')}")


class Note(str):
    """A sentence that displays without quotation marks."""

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return panel(f"<p>{prose(self)}</p>")


class Source(Note):
    """Code that displays as code."""

    def _repr_html_(self) -> str:
        return panel(code(self))


def show(value: Any) -> str:
    """Write an argument or a result briefly."""
    if isinstance(value, pd.DataFrame | pd.Series):
        return "\n" + value.to_string(max_rows=8)
    with np.printoptions(threshold=40, edgeitems=2, precision=6, suppress=True, legacy="1.25"):
        text = (
            np.array2string(value, separator=", ") if isinstance(value, np.ndarray) else repr(value)
        )
    return text if len(text) <= 500 else f"{text[:500]} ..."


def prose(text: str) -> str:
    """Give HTML for plain text in which backticks mark code."""
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))


def code(text: str) -> str:
    """Give HTML for a block of code."""
    return f"<pre>{escape(text.strip(chr(10)))}</pre>"


def panel(html: str, kind: str = "") -> str:
    """Wrap HTML with its own style, so that it looks the same on the site and in a notebook."""
    css = Path(__file__).with_name("practice.css").read_text(encoding="utf-8")
    classes = f"knn-practice {kind} tex2jax_ignore mathjax_ignore"
    return f'<div class="{classes}"><style>{css}</style>\n{html}\n</div>'


def fold(title: str, html: str) -> str:
    """Give HTML that shows only its title until it is opened."""
    return f"<details><summary {OWN_KEYS}>{prose(title)}</summary>{html}</details>"
