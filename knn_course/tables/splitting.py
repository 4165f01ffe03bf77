"""The lines of a text file to rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from knn_course.tables.limits import check_shape
from knn_course.tables.numerals import is_number
from knn_course.tables.rows import Row, quoted

# Among equals the first wins: commas and spaces also turn up inside numbers and names.
SEPARATORS = ("\t", ";", ",", "|", " ")
SPELLED_OUT = {r"\t": "\t", "tab": "\t", r"\s+": " ", "space": " "}
EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)


def split(lines: list[str], sep: str | None) -> tuple[list[Row], str]:
    """Return the rows that hold something, and the separator that was used."""
    if hint := EXCEL_HINT.fullmatch(lines[0]):
        lines, sep = ["", *lines[1:]], sep or hint[1]
    found = _checked(sep) if sep else find_separator(lines)
    if found is None:
        # A character that no line holds leaves the lines whole, and still undoes their quotes.
        return _rows(lines, "\x1f"), ","
    if found == " ":
        lines = [" ".join(line.split()) for line in lines]
    check_shape(cells=sum(line.count(found) + 1 for line in lines if line))
    return _rows(lines, found), found


def find_separator(lines: list[str]) -> str | None:
    """Choose the separator that cuts the most lines alike, or None for a single column.

    >>> find_separator(["length;weight", "25,4;242", "26,3;290"])
    ';'
    """
    sample = [line[:50_000] for line in lines[:200] if line.strip()][:50]
    trials = {sep: _trial(sample, sep) for sep in SEPARATORS}
    plausible = [sep for sep in SEPARATORS if _is_plausible(trials[sep], sep)]
    return max(plausible, key=lambda sep: _score(trials[sep]), default=None)


def _trial(sample: list[str], sep: str) -> list[list[str]]:
    if sep == " ":
        sample = [" ".join(line.split()) for line in sample]
    try:
        return list(_reader(sample, sep))
    except csv.Error:
        return []


def _is_plausible(rows: list[list[str]], sep: str) -> bool:
    """Say whether this is a table, and not one column whose values hold the separator."""
    start = next((at for at, cells in enumerate(rows) if len(cells) > 1), None)
    if start is None:
        return False
    body = rows[start:]
    if start == 1 and all(is_number(sep.join(cells)) for cells in body):
        return False
    if sep == " ":
        needed = 1 if len(rows[0]) == len(rows[-1]) else 2
        with_numbers = [cells for cells in body if sum(map(is_number, cells)) >= needed]
        return sum(len(cells) > 1 for cells in with_numbers) >= len(body) / 2
    cut = sum(len(cells) > 1 for cells in body)
    return cut >= len(body) / 2 and (cut > 1 or start == 0)


def _score(rows: list[list[str]]) -> tuple[int, float]:
    """Count the rows of the commonest width. The share of cells that are numbers breaks ties."""
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    cells = [cell.strip() for row in rows for cell in row[:30]]
    return max(widths.values()), sum(map(is_number, cells)) / len(cells)


def _rows(lines: list[str], sep: str) -> list[Row]:
    rows, start = [], 1
    reader = _reader(lines, sep)
    try:
        for fields in reader:
            check_shape(columns=len(fields))
            if reader.line_num > start:
                # A stray quote swallows the rows after it. A strict second look notices.
                list(_reader(lines[start - 1 : reader.line_num], sep, strict=True))
            if any(cells := list(map(str.strip, fields))):
                rows.append(Row(start, cells))
            start = reader.line_num + 1
    except csv.Error:
        message = (
            "Line {line} opens a quotation mark that is not closed, or has a cell of more than "
            "{limit:,} characters. Correct that line."
        )
        raise ValueError(message.format(line=start, limit=csv.field_size_limit())) from None
    return rows


def _reader(lines: Iterable[str], sep: str, strict: bool = False) -> Any:
    ended = (line + "\n" for line in lines)
    return csv.reader(ended, delimiter=sep, skipinitialspace=True, strict=strict)


def _checked(sep: str) -> str:
    sep = SPELLED_OUT.get(sep, sep)
    if len(sep) != 1 or sep in '"\r\n':
        message = 'sep is {sep}, but it must be one character, such as "," or ";", or "tab".'
        raise ValueError(message.format(sep=quoted(sep)))
    return sep
