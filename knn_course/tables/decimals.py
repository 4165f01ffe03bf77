"""Whether 1,234 is about a thousand or about one."""

from knn_course.language import _
from knn_course.tables.columns import Column
from knn_course.tables.numerals import is_number
from knn_course.tables.rows import Notes

# (separator, mark in the cells) to the decimal mark. Spreadsheets switch to semicolons where the
# comma is the decimal mark, but plenty of programs write semicolons with decimal points.
BY_SEPARATOR = {(",", "."): ".", (",", ","): ".", (";", ","): ",", (" ", "."): "."}


def shown_decimals(columns: list[Column]) -> set[str]:
    """Collect the decimal marks of the columns that can be read only one way."""
    return {
        numerals.decimals[0]
        for column in columns
        if (numerals := column.numerals)
        and len(numerals.decimals) == 1
        and all(map(is_number, numerals.cells[:50]))
    }


def choose_decimal(column: Column, shown: set[str], sep: str | None, notes: Notes) -> str:
    """Go by the column's own cells, then by the other columns, then by the file's separator.

    A workbook has no separator, and the numbers that it stores were written out with a point.
    """
    numerals = column.numerals
    if numerals is None or not numerals.marks:
        return "."
    if len(numerals.decimals) == 1 or numerals.misfits("."):
        return numerals.decimals[0]
    mark = numerals.marks[0]
    if sep is None and mark == ".":
        return "."
    if len(shown) == 1:
        return min(shown)
    at = next(at for at, digits in enumerate(numerals.digits) if mark in digits)
    example = numerals.cells[at]
    if decimal := BY_SEPARATOR.get((sep or "", mark)):
        if mark == ",":
            note = _(
                "In column {column}, {value} was read as {number}. If that is wrong, pass decimal=."
            )
            number = numerals.values(decimal)[at]
            notes.append(column.about(example, note, number=f"{number:.15g}"))
        return decimal
    message = _(
        "Line {line} has {value} in column {column}, and nothing shows whether that mark is for "
        'decimals or thousands. Pass decimal="." or decimal=",".'
    )
    raise ValueError(column.about(example, message))
