"""Dates in their many spellings. Day and month are never guessed."""

import re

import pandas as pd

from knn_course.language import _
from knn_course.tables.rows import Notes, quoted

MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DATE = re.compile(
    r"(?:\d{4}[-/.년] ?\d\d?[-/.월] ?\d\d?[.일]?|\d\d?[-/.] ?\d\d?[-/.] ?\d{4}"
    rf"|\d\d?[-/]\d\d?[-/]\d\d|\d\d\.\d\d\.\d\d|\d\d?[- ]{MONTH}[- ]\d\d(?:\d\d)?"
    rf"|{MONTH} \d\d?,? \d{{4}})(?:,?[ T]\d\d?:\d\d.*)?",
    re.IGNORECASE,
)
ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d(?![^ T])(?!.*M)", re.IGNORECASE)
PUNCTUATION = re.compile(r"[-/.,년월일 ]+")
ORDERS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%y %m %d", "%d %m %y", "%m %d %y")
WITH_NAMES = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y")
TIMES = ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")


def is_date(cell: str) -> bool:
    """Say whether a cell has the shape of a date."""
    return bool(DATE.fullmatch(cell))


def read_dates(name: str, cells: list[str], notes: Notes) -> list[pd.Timestamp] | None:
    """Return the dates, if there is exactly one way to read them all.

    >>> read_dates("caught", ["01/02/2024", "13/02/2024"], [])[0]
    Timestamp('2024-02-01 00:00:00')
    """
    readings = [dates for dates in _readings(cells) if dates.notna().all()]
    if readings and all(dates.equals(readings[0]) for dates in readings):
        return list(readings[0])
    if readings:
        note = _(
            "Column {column} stays text, because dates such as {value} do not show which part is "
            "the day. Write them year first, as in 2024-01-31."
        )
    else:
        note = _(
            "Column {column} stays text, because its cells are not all real dates "
            "written like {value}."
        )
    notes.append(note.format(column=quoted(name), value=quoted(next(filter(is_date, cells)))))
    return None


def _readings(cells: list[str]) -> list[pd.DatetimeIndex]:
    if all(map(ISO_DATE.match, cells)):
        return [_parse(cells, "ISO8601")]
    spaced = [PUNCTUATION.sub(" ", cell).strip() for cell in cells]
    patterns = [order + time for order in ORDERS + WITH_NAMES for time in TIMES]
    return [_parse(spaced, each) for each in patterns if _parse(spaced[:1], each).notna().all()]


def _parse(cells: list[str], pattern: str) -> pd.DatetimeIndex:
    return pd.to_datetime(cells, format=pattern, errors="coerce", utc=True).tz_localize(None)
