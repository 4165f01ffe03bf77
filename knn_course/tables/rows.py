"""The words that every step shares: rows, missing cells and notes."""

from typing import NamedTuple

# Sentences that tell the student what was skipped or assumed. Each step adds its own.
Notes = list[str]

EXCEL_ERRORS = frozenset({"#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!"})
# "None" is not here, because it is often a real label: no garage, no symptoms.
MISSING = EXCEL_ERRORS.union(
    {"", "?", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null"}
)


class Row(NamedTuple):
    """One row as text, and the line of the file (or row of the sheet) on which it starts."""

    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]


def quoted(text: object, longest: int = 50) -> str:
    r"""Fit a name or a value into a message of one line.

    >>> print(quoted("body\nmass"))
    "body mass"
    """
    flat = " ".join(str(text).split())
    return f'"{flat}"' if len(flat) <= longest else f'"{flat[:longest]}…"'
