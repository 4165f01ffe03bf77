"""Results that show themselves: as HTML in a notebook, as plain text in a terminal."""

from html import escape
from typing import TypeAlias

import pandas as pd

Part: TypeAlias = str | pd.DataFrame


class Report:
    """A result made of sentences and tables."""

    def parts(self) -> list[Part]:
        """List the sentences and tables, in reading order."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return "\n\n".join(
            part if isinstance(part, str) else _as_text(part) for part in self.parts()
        )

    def _repr_html_(self) -> str:
        body = "\n".join(
            f"<p>{escape(part)}</p>" if isinstance(part, str) else _as_html(part)
            for part in self.parts()
        )
        # These classes stop notebooks from reading a label's dollar signs as math.
        return f'<div class="knn-report tex2jax_ignore mathjax_ignore">\n{body}\n</div>'


def number(value: float) -> str:
    """Write a number with about four digits that matter.

    >>> number(0.123456), number(215000.4), number(25.0)
    ('0.1235', '215,000', '25')
    """
    return f"{value:,.0f}" if 10_000 <= abs(value) < 1e15 else f"{value:.4g}"


def _as_text(table: pd.DataFrame) -> str:
    with pd.option_context("display.unicode.east_asian_width", True):
        return table.to_string(float_format=number, na_rep="-")


def _as_html(table: pd.DataFrame) -> str:
    return table.to_html(float_format=number, na_rep="-", border=0)
