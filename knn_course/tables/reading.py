"""The steps from a path to a table, in order."""

from collections.abc import Collection
from pathlib import Path

import pandas as pd

from knn_course.tables.columns import Column
from knn_course.tables.decimals import choose_decimal, shown_decimals
from knn_course.tables.decoding import read_lines
from knn_course.tables.layout import Header, arrange
from knn_course.tables.limits import check_bytes, check_shape
from knn_course.tables.naming import name_columns
from knn_course.tables.rows import Notes, quoted
from knn_course.tables.splitting import split
from knn_course.tables.workbook import is_workbook, read_sheet


def read_table(
    path: str | Path,
    *,
    encoding: str | None = None,
    sep: str | None = None,
    decimal: str | None = None,
    header: Header = "infer",
    sheet: str | int | None = None,
    as_text: Collection[str] = (),
) -> pd.DataFrame:
    """Read a CSV, TSV, text or xlsx file into a clean table.

    Whatever you leave out is worked out from the file. What was skipped or assumed is listed, in
    sentences, in `table.attrs["notes"]`. A file that is unclear raises a ValueError that says
    what to correct or which option to pass.

    Args:
        path: The file.
        encoding: A text file's encoding, such as "utf-8" or "cp949".
        sep: The character between cells. A space stands for any run of spaces and tabs.
        decimal: "." or ",".
        header: The line that holds the column names, counted from 1 as an editor does, or None
            if there are no names.
        sheet: A workbook's sheet, by name or by number from 1.
        as_text: Names of columns to keep exactly as they are written.
    """
    if decimal not in (None, ".", ","):
        message = 'decimal is {decimal}, but it must be "." or ",".'
        raise ValueError(message.format(decimal=quoted(decimal)))
    notes: Notes = []
    data = _read_bytes(Path(path).expanduser())
    if is_workbook(data):
        rows, sep = read_sheet(data, sheet, decimal or ".", notes), None
    else:
        rows, sep = split(read_lines(data, encoding, notes), sep)
    names, body = arrange(rows, header, notes)
    check_shape(rows=len(body) + 1, columns=len(names))
    lines = [row.line for row in body]
    columns = [Column(*named, lines) for named in name_columns(names, body, notes).items()]
    table = pd.DataFrame(_convert(columns, _known(as_text, columns), decimal, sep, notes))
    table.attrs["notes"] = notes
    return table


def _read_bytes(path: Path) -> bytes:
    shown = quoted(path, longest=300)
    try:
        if not path.is_file():
            message = "There is no file {path}. Check its name and its folder."
            raise FileNotFoundError(message.format(path=shown))
        check_bytes(path.stat().st_size)
        return path.read_bytes()
    except PermissionError:
        message = "The file {path} cannot be opened. Close it in Excel, or check who may read it."
        raise ValueError(message.format(path=shown)) from None


def _known(names: Collection[str], columns: list[Column]) -> set[str]:
    wanted = {names} if isinstance(names, str) else set(names)
    if unknown := wanted.difference(column.name for column in columns):
        message = "as_text names {column}, but the file has no such column. Check the spelling."
        raise ValueError(message.format(column=quoted(min(unknown, key=str))))
    return wanted


def _convert(
    columns: list[Column], as_text: set[str], decimal: str | None, sep: str | None, notes: Notes
) -> dict[str, pd.Series]:
    shown = shown_decimals([column for column in columns if column.name not in as_text])
    converted = {}
    for column in columns:
        if column.name in as_text:
            converted[column.name] = column.as_written()
            continue
        column.note_excel_errors(notes)
        mark = decimal or choose_decimal(column, shown, sep, notes)
        if column.holds_numbers(mark, notes):
            converted[column.name] = column.as_numbers(mark, notes)
        else:
            converted[column.name] = column.as_others(notes)
    return converted
