"""What a column holds: numbers, truth values, dates or labels."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from knn_course.language import _
from knn_course.tables.dates import is_date, read_dates
from knn_course.tables.numerals import Numerals, is_number
from knn_course.tables.rows import EXCEL_ERRORS, MISSING, Notes, quoted

TRUTH = {"true": True, "false": False}
# Among numbers these mean "no value". Among words they may be labels.
BLANKS = frozenset({"-", "--", "–", "—", ".", "..", "...", "na", "n.a.", "nan", "missing", "none"})
# A leading zero (but 01 to 09 are days and months), or more digits than a float can keep.
CODE = re.compile(r"^(?:0\d{2,}|\d{16,})$", re.MULTILINE)
OPEN_ENDED = re.compile(
    r"\d+ ?\+|[<>≤≥]=? ?\d+|\d+ ?[-–~] ?\d+|none|other|many"
    r"|[\d -]*(or |and )?(more|less|fewer|over|under|above|below)( than)?[\d ]*"
    r"|\d+\w? ?(이상|이하|미만|초과)|없음|기타",
    re.IGNORECASE,
)
MOST_LEVELS = 20
MOST_TYPOS = 5


class Column:
    """A column of text on its way to a type. Each distinct cell is converted once."""

    def __init__(self, name: str, cells: Sequence[str], lines: list[int]) -> None:
        self.name, self.cells, self.lines = name, cells, lines
        self.distinct = [cell for cell in dict.fromkeys(cells) if cell not in MISSING]

    @cached_property
    def numerals(self) -> Numerals | None:
        """The cells as numbers, unless the column is plainly words or codes."""
        cells = [cell for cell in self.distinct if cell.lower() not in BLANKS]
        sample = cells[:: len(cells) // 50 + 1]
        if not any(map(is_number, sample)) or CODE.search("\n".join(cells)):
            return None
        return Numerals(cells)

    def line_of(self, cell: str) -> int:
        """Find the line on which a value first appears."""
        return self.lines[self.cells.index(cell)]

    def as_written(self) -> pd.Series:
        """Keep every cell as text, even NA. Only an empty one is missing."""
        return pd.Series([cell or np.nan for cell in self.cells])

    def holds_numbers(self, decimal: str, notes: Notes) -> bool:
        """Tell numbers from labels, and refuse numbers with a typo rather than call them labels."""
        if self.numerals is None:
            return False
        odd = self.numerals.misfits(decimal)
        numbers = set(self.numerals.cells).difference(odd) if odd else self.numerals.cells
        is_scale = len(numbers) <= MOST_LEVELS and all(map(str.isdecimal, numbers))
        if not odd:
            # In "None, 1, 2" the word is a level. In "None, 170, 165" it is a gap.
            return not (is_scale and "None" in self.distinct and max(map(len, numbers)) == 1)
        counts = Counter(self.cells)
        if is_scale and all(map(OPEN_ENDED.fullmatch, odd)):
            return False
        wrong_mark = all(cell in self.numerals.digits and is_number(cell) for cell in odd[:50])
        if not wrong_mark:
            if sum(counts[cell] for cell in odd) > sum(counts[cell] for cell in numbers):
                return False
            if len(odd) > MOST_TYPOS or is_scale and all(counts[cell] > 1 for cell in odd):
                note = _(
                    "Column {column} stays text, because it mixes numbers with values "
                    "such as {value} on line {line}."
                )
                notes.append(self.about(odd[0], note))
                return False
        raise self._not_a_number(odd[0], wrong_mark, decimal)

    def as_numbers(self, decimal: str, notes: Notes) -> pd.Series:
        """Convert to floats, or to integers if every cell is a whole number."""
        assert self.numerals is not None
        if self.numerals.unit == "%":
            note = _("The percentages in column {column} were read as fractions: 45% is 0.45.")
            notes.append(note.format(column=quoted(self.name)))
        elif self.numerals.unit:
            note = _("Column {column} was read as numbers, without the {unit}.")
            notes.append(note.format(column=quoted(self.name), unit=quoted(self.numerals.unit)))
        numbers = self._spread(self.numerals.cells, self.numerals.values(decimal))
        is_whole = ((numbers == numbers.round()) & (numbers.abs() < 2**53)).all()
        return numbers.astype("int64") if is_whole else numbers

    def as_others(self, notes: Notes) -> pd.Series:
        """Convert to truth values or dates if every cell is one, and otherwise to labels."""
        if self.distinct and all(cell.lower() in TRUTH for cell in self.distinct):
            return self._spread(self.distinct, [TRUTH[cell.lower()] for cell in self.distinct])
        sample = self.distinct[:50]
        if sum(map(is_date, sample)) > len(sample) / 2 and (
            dates := read_dates(self.name, self.distinct, notes)
        ):
            return pd.to_datetime(self._spread(self.distinct, dates))
        return self._spread(self.distinct, self.distinct)

    def note_excel_errors(self, notes: Notes) -> None:
        """Say so if a formula failed, since that is more than a gap in the data."""
        if errors := EXCEL_ERRORS.intersection(self.cells):
            note = _(
                "Spreadsheet errors in column {column}, such as {value} on line {line}, "
                "were read as missing."
            )
            notes.append(self.about(min(errors, key=self.line_of), note))

    def about(self, cell: str, message: str, **more: str) -> str:
        """Fill in a message about one cell."""
        where = {"column": quoted(self.name), "line": self.line_of(cell), "value": quoted(cell)}
        return message.format(**where, **more)

    def _spread(self, cells: list[str], values: list[Any]) -> pd.Series:
        if len(cells) == len(self.cells):
            return pd.Series(values)
        value_of = dict(zip(cells, values, strict=True))
        return pd.Series([value_of.get(cell, np.nan) for cell in self.cells])

    def _not_a_number(self, cell: str, wrong_mark: bool, decimal: str) -> ValueError:
        if wrong_mark:
            message = _(
                "Line {line} has {value} in column {column}, whose decimal mark is {decimal}. "
                "Correct the cell, or pass another decimal=."
            )
        else:
            message = _(
                "Line {line} has {value} in column {column}, which otherwise holds numbers. "
                "Correct or empty the cell, or pass as_text=[{column}] if these are labels."
            )
        return ValueError(self.about(cell, message, decimal=quoted(decimal)))
