"""What a column holds: numbers, truth values, dates or labels."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from knn_course.language import _
from knn_course.tables.dates import is_date, read_dates
from knn_course.tables.numerals import Numerals, is_number
from knn_course.tables.rows import EXCEL_ERRORS, MISSING, Notes, quoted

TRUTH = {"true": True, "false": False}
# A leading zero (but 01 to 09 are days and months), or more digits than a float can keep.
CODE = re.compile(r"0\d{2,}|\d{16,}")
OPEN_ENDED = re.compile(
    r"\d+ ?\+|[<>≤≥]=? ?\d+|\d+ ?[-–~] ?\d+|none|other|many"
    r"|[\d -]*(or |and )?(more|less|fewer|over|under|above|below)( than)?[\d ]*"
    r"|\d+\w? ?(이상|이하|미만|초과)|없음|기타",
    re.IGNORECASE,
)
MOST_LEVELS = 20
MOST_TYPOS = 5


class Column:
    """A column of text on its way to a type."""

    def __init__(self, name: str, cells: Sequence[str], lines: list[int]) -> None:
        self.name, self.cells, self.lines = name, cells, lines
        self.numerals = Numerals(cells)

    def line_of(self, cell: str) -> int:
        """Find the line on which a value first appears."""
        return self.lines[self.cells.index(cell)]

    def as_written(self) -> pd.Series:
        """Keep every cell as text, even NA. Only an empty one is missing."""
        return pd.Series([cell or np.nan for cell in self.cells])

    def holds_numbers(self, decimal: str, notes: Notes) -> bool:
        """Tell numbers from labels, and refuse numbers with a typo rather than call them labels."""
        numerals = self.numerals
        if not numerals.digits or not numerals.marks and self._holds_codes(notes):
            return False
        misfits = numerals.misfits(decimal)
        fits = set(numerals.digits) - misfits
        if not misfits:
            # In "None, 1, 2" the word is a level. In "None, 170, 165" it is a gap.
            return not ("None" in numerals.gaps and fits <= {"0", "1"})
        odd = numerals.cells(misfits)
        if all(is_number(numerals.digits[shape]) for shape in misfits):
            raise self._wrong_mark(odd[0], decimal)
        is_scale = all(map(str.isdecimal, fits)) and len(numerals.cells(fits)) <= MOST_LEVELS
        if numerals.count(misfits) > numerals.count(fits):
            return False
        if is_scale and all(map(OPEN_ENDED.fullmatch, odd)):
            return False
        if len(odd) > MOST_TYPOS or is_scale and all(self.cells.count(cell) > 1 for cell in odd):
            note = _(
                "Column {column} stays text, because it mixes numbers with values "
                "such as {value} on line {line}."
            )
            notes.append(self.about(odd[0], note))
            return False
        raise self._typo(odd[0])

    def as_numbers(self, decimal: str, notes: Notes) -> pd.Series:
        """Convert to floats, or to integers if every cell is a whole number."""
        if self.numerals.unit == "%":
            note = _("The percentages in column {column} were read as fractions: 45% is 0.45.")
            notes.append(note.format(column=quoted(self.name)))
        elif self.numerals.unit:
            note = _("Column {column} was read as numbers, without the {unit}.")
            notes.append(note.format(column=quoted(self.name), unit=quoted(self.numerals.unit)))
        numbers = pd.Series(np.array(self.numerals.values(decimal)))
        is_whole = ((numbers == numbers.round()) & (numbers.abs() < 2**53)).all()
        return numbers.astype("int64") if is_whole else numbers

    def as_others(self, notes: Notes) -> pd.Series:
        """Convert to truth values or dates if every cell is one, and otherwise to labels."""
        distinct = [cell for cell in dict.fromkeys(self.cells) if cell not in MISSING]
        if distinct and all(cell.lower() in TRUTH for cell in distinct):
            return self._spread(distinct, [TRUTH[cell.lower()] for cell in distinct])
        are_dates = sum(map(is_date, distinct[:50])) > len(distinct[:50]) / 2
        if are_dates and (dates := read_dates(self.name, distinct, notes)):
            return pd.to_datetime(self._spread(distinct, dates))
        return self._spread(distinct, distinct)

    def note_excel_errors(self, notes: Notes) -> None:
        """Say so if a formula failed, since that is more than a gap in the data."""
        if errors := EXCEL_ERRORS & self.numerals.gaps:
            note = _(
                "Spreadsheet errors in column {column}, such as {value} on line {line}, "
                "were read as missing."
            )
            notes.append(self.about(min(errors, key=self.line_of), note))

    def about(self, cell: str, message: str, **more: str) -> str:
        """Fill in a message about one cell."""
        where = {"column": quoted(self.name), "line": self.line_of(cell), "value": quoted(cell)}
        return message.format(**where, **more)

    def _holds_codes(self, notes: Notes) -> bool:
        numerals = self.numerals
        codes = list(filter(CODE.fullmatch, numerals.filled))
        if 0 < numerals.count(codes) < numerals.count(numerals.filled) / 2:
            note = _("Column {column} stays text, because {value} on line {line} is like a code.")
            notes.append(self.about(numerals.cells(codes)[0], note))
        return bool(codes)

    def _spread(self, distinct: list[str], values: list[Any]) -> pd.Series:
        value_of = dict(zip(distinct, values, strict=True))
        return pd.Series([value_of.get(cell, np.nan) for cell in self.cells])

    def _wrong_mark(self, cell: str, decimal: str) -> ValueError:
        message = (
            "Line {line} has {value} in column {column}, whose decimal mark is {decimal}. "
            "Correct the cell, or pass another decimal=."
        )
        return ValueError(self.about(cell, message, decimal=quoted(decimal)))

    def _typo(self, cell: str) -> ValueError:
        message = (
            "Line {line} has {value} in column {column}, which otherwise holds numbers. "
            "Correct or empty the cell, or pass as_text=[{column}] if these are labels."
        )
        if cell == self.cells[0]:
            message += " " + ("If that line holds the column names, pass header={line}.")
        return ValueError(self.about(cell, message))
