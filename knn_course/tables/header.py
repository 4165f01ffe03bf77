"""Which row holds the column names, if any does."""

import re
from collections import Counter
from itertools import pairwise, takewhile

from knn_course.language import _
from knn_course.tables.dates import is_date
from knn_course.tables.numerals import is_number
from knn_course.tables.rows import MISSING, Notes, Row

YEAR = re.compile(r"(18|19|20)\d\d")
SAMPLE_ROWS = 100


def kind(cell: str) -> str:
    """Sort a cell into "missing", "number", "date" or "word"."""
    if cell in MISSING or cell in ("-", "."):
        return "missing"
    return "number" if is_number(cell) else "date" if is_date(cell) else "word"


def value_columns(rows: list[Row]) -> dict[int, str]:
    """Find the columns that hold mostly numbers or mostly dates, and say which."""
    kinds: dict[int, Counter[str]] = {}
    # From the bottom up, so that a tie goes to the data and not to the header.
    for row in reversed(rows):
        for at, cell in enumerate(row.cells):
            if (found := kind(cell)) != "missing":
                kinds.setdefault(at, Counter())[found] += 1
    commonest = {at: counts.most_common(1)[0][0] for at, counts in kinds.items()}
    return {at: found for at, found in commonest.items() if found != "word"}


def find_header(rows: list[Row], notes: Notes) -> tuple[int, bool]:
    """Return how many rows stand above the table, and whether its first row holds names."""
    start = _count_titles(rows[:SAMPLE_ROWS])
    top = rows[start : start + SAMPLE_ROWS]
    if len(top) == 1:
        return start, not any(map(is_number, top[0].cells))
    values = value_columns(top[1:])
    if not values or not top[0].cells[0] and list(values) == [0]:
        return start, _names_above_words(rows[start], rows[start + 1 : start + 5_000], notes)
    above_data = list(takewhile(lambda row: not _is_data(row, values, top[-1]), top))
    if candidates := [at for at, row in enumerate(above_data) if _is_names(row, values)]:
        return start + max(candidates, key=lambda at: _merit(top, at)), True
    return start, _names_among_values(top[0], top[1:], values, notes)


def _count_titles(rows: list[Row]) -> int:
    """Titles, comments and export details fill only a few of the table's columns."""
    width = sorted(len(row.filled) for row in rows)[len(rows) * 3 // 4]
    for at, row in enumerate(rows[:-1]):
        few = len(row.filled) <= width / 2 and kind(row.filled[0]) == "word"
        # The two names of ",weight" are those of a pandas index and one column.
        index_and_one = width == len(row.cells) == 2 and not row.cells[0]
        sparse_data = _shares_labels(row, rows[at + 1 :])
        comment = row.cells[0].startswith("#") and len(row.cells) != len(rows[-1].cells)
        if not comment and (not few or index_and_one or sparse_data):
            return at
    return len(rows) - 1


def _shares_labels(row: Row, below: list[Row]) -> bool:
    return any(
        other.cells[0] == row.cells[0] != "" and len(other.filled) > len(row.filled)
        for other in below
    )


def _matches(row: Row, values: dict[int, str]) -> list[bool]:
    """For each filled cell above numbers or dates, say whether it is of their kind."""
    kinds = {at: kind(cell) for at, cell in enumerate(row.cells) if at in values}
    return [found == values[at] for at, found in kinds.items() if found != "missing"]


def _is_data(row: Row, values: dict[int, str], typical: Row) -> bool:
    # "Rows:,344" above a table of three columns is not data yet.
    is_detail = len(row.filled) == 2 < len(typical.filled) and kind(row.filled[0]) == "word"
    return any(_matches(row, values)) and not is_detail


def _is_names(row: Row, values: dict[int, str]) -> bool:
    matches = _matches(row, values)
    return bool(matches) and not any(matches)


def _merit(rows: list[Row], at: int) -> tuple[int, bool]:
    """Names differ from each other more than group names or units do, and often follow a gap."""
    return len(set(rows[at].filled)), at > 0 and rows[at].line > rows[at - 1].line + 1


def _names_above_words(first: Row, below: list[Row], notes: Notes) -> bool:
    """With no numbers to go by: a name does not come again in its own column, and a label does."""
    others = [row.cells for row in below if row.cells != first.cells or len(first.cells) == 1]
    columns = [
        (cell, [cells[at] for cells in others if at < len(cells)])
        for at, cell in enumerate(first.cells)
        if cell
    ]
    again = sum(cell in column for cell, column in columns)
    if again >= len(columns) / 2:
        return False
    if again:
        raise _cannot_tell(first)
    if not any(len(column) >= 5 * len(set(column)) for __, column in columns):
        _note_assumption(first, notes)
    return True


def _names_among_values(first: Row, below: list[Row], values: dict[int, str], notes: Notes) -> bool:
    """A first row with numbers in it is data, unless they are years or count the columns."""
    numbers = {at: cell for at, cell in enumerate(first.cells) if is_number(cell)}
    under = [row.cells[at] for row in below for at in numbers if at < len(row.cells)]
    matches = _matches(first, values)
    words = matches.count(False)
    steps = _steps(list(numbers.values()))
    if numbers and all(map(YEAR.fullmatch, numbers.values())):
        suspect = sum(map(bool, map(YEAR.fullmatch, under))) < len(under) / 2
        sure = suspect and len(steps) == 1 and 0 not in steps
    else:
        counting = steps == {1} and next(iter(numbers.values())) in ("0", "1")
        plain_data = len(numbers) == len(first.cells) and first.cells[0] == "1"
        suspect = counting and not plain_data and (len(numbers) > 2 or not first.cells[0])
        sure = counting and (words > 0 or suspect and not all(map(str.isdigit, under)))
    if sure or words > len(matches) / 2:
        _note_assumption(first, notes)
        return True
    if suspect or words:
        raise _cannot_tell(first)
    return False


def _steps(cells: list[str]) -> set[int]:
    """The gaps between whole numbers in a row: just one, if they are evenly spaced."""
    if not all(cell.isdecimal() and len(cell) <= 4 for cell in cells):
        return set()
    return {int(right) - int(left) for left, right in pairwise(cells)}


def _note_assumption(row: Row, notes: Notes) -> None:
    note = _("Line {line} was taken for the column names. If it is data, pass header=None.")
    notes.append(note.format(line=row.line))


def _cannot_tell(row: Row) -> ValueError:
    message = (
        "Line {line} could be column names or data. "
        "Pass header={line} if it holds the names, or header=None if it is data."
    )
    return ValueError(message.format(line=row.line))
