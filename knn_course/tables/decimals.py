"""Whether 1,234 is about a thousand or about one."""

from knn_course.language import _
from knn_course.tables.columns import Column
from knn_course.tables.numerals import Numerals, is_number
from knn_course.tables.rows import Notes

# (separator, mark in the cells) to the decimal mark. Spreadsheets switch to semicolons where the
# comma is the decimal mark, but plenty of programs write semicolons with decimal points.
BY_SEPARATOR = {(",", "."): ".", (",", ","): ".", (";", ","): ",", (" ", "."): "."}


def shown_decimals(columns: list[Column]) -> set[str]:
    """Collect the decimal marks of the columns that can be read only one way."""
    decided = [column.numerals for column in columns if len(column.numerals.decimals) == 1]
    return {each.decimals[0] for each in decided if all(map(is_number, each.filled[:50]))}


def choose_decimal(column: Column, shown: set[str], sep: str | None, notes: Notes) -> str:
    """Go by the column's own cells, then by the other columns, then by the file's separator.

    A workbook has no separator, and the numbers that it stores were written out with a point.
    """
    numerals = column.numerals
    if not numerals.marks:
        return "."
    if len(numerals.decimals) == 1 or numerals.misfits("."):
        return numerals.decimals[0]
    mark = numerals.marks[0]
    # In a workbook, 1.234 may be a stored number even if typed cells have decimal commas.
    maybe_stored = sep is None and mark == "."
    if maybe_stored and "," not in shown:
        return "."
    if len(shown) == 1 and not maybe_stored:
        return min(shown)
    decimal = BY_SEPARATOR.get((sep or "", mark))
    if decimal and mark == ".":
        return decimal
    example = numerals.cells(shape for shape, digits in numerals.digits.items() if mark in digits)[
        0
    ]
    if decimal:
        note = _(
            "In column {column}, {value} was read as {number}. If that is wrong, pass decimal=."
        )
        number = Numerals([example]).values(decimal)[0]
        notes.append(column.about(example, note, number=f"{number:.15g}"))
        return decimal
    message = (
        "Line {line} has {value} in column {column}, and nothing shows whether that mark is for "
        'decimals or thousands. Pass decimal="." or decimal=",".'
    )
    raise ValueError(column.about(example, message))
