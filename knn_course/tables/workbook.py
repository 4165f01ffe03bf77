"""An Excel workbook to rows of cells, written as text so that the other steps serve it too."""

import io
import warnings
import zlib
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from itertools import islice
from typing import Any
from zipfile import BadZipFile, ZipFile

from knn_course.language import _
from knn_course.tables.decoding import tidy
from knn_course.tables.limits import check_shape, check_unpacked_bytes
from knn_course.tables.numerals import is_number
from knn_course.tables.rows import Notes, Row, quoted

XLSX_START = b"PK\x03\x04"
OLD_EXCEL_START = b"\xd0\xcf\x11\xe0"
# What zipfile, the XML parser and openpyxl raise on a file that is not what they expect.
DAMAGE = (BadZipFile, zlib.error, EOFError, LookupError, OSError, SyntaxError, RuntimeError)


def is_workbook(data: bytes) -> bool:
    """Go by the first bytes, because a file's extension is often wrong."""
    return data.startswith((XLSX_START, OLD_EXCEL_START))


def read_sheet(data: bytes, sheet: str | int | None, decimal: str, notes: Notes) -> list[Row]:
    """Return the rows of one sheet that hold something, all of one length."""
    # Imported here, so that only those who open a workbook wait for it.
    from openpyxl import load_workbook

    if data.startswith(OLD_EXCEL_START):
        message = (
            "The file is in Excel's old .xls format, or has a password. "
            "Save it as xlsx with no password, or as CSV."
        )
        raise ValueError(message)
    try:
        _check_size(ZipFile(io.BytesIO(data)))
        # openpyxl warns about styles and extensions, which have no bearing on the values.
        with (
            warnings.catch_warnings(action="ignore", category=UserWarning),
            closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book,
        ):
            chosen = _only_sheet(book, notes) if sheet is None else _named_sheet(book, sheet)
            return _padded(list(_rows(chosen, decimal)))
    except DAMAGE:
        message = (
            "The file is a zip archive or a damaged workbook. "
            "Unpack it, or save it again as xlsx or CSV."
        )
        raise ValueError(message) from None


def _check_size(archive: ZipFile) -> None:
    """Count closing tags, which takes a moment, before parsing, which can take minutes."""
    check_unpacked_bytes(sum(part.file_size for part in archive.infolist()))
    for name in archive.namelist():
        if name.startswith("xl/worksheets/"):
            rows = cells = 0
            with archive.open(name) as part:
                while chunk := part.read(2**22):
                    rows, cells = rows + chunk.count(b"</row>"), cells + chunk.count(b"</c>")
                    check_shape(rows=rows, cells=cells)


def _only_sheet(book: Any, notes: Notes) -> Any:
    """Pass over sheets that are empty or hidden, or hold only remarks."""
    used = [sheet for sheet in book.worksheets if next(_rows(sheet, "."), None)]
    visible = [sheet for sheet in used if sheet.sheet_state == "visible"] or used
    tables = [sheet for sheet in visible if not _holds_remarks(sheet)] or visible
    if len(tables) > 1:
        message = "The workbook has several sheets: {sheets}. Choose one with sheet=."
        raise ValueError(message.format(sheets=_titles(visible)))
    if others := [sheet for sheet in used if sheet not in tables]:
        note = _("Sheet {sheet} was read, and not {others}. Pass sheet= to choose another.")
        notes.append(note.format(sheet=_titles(tables), others=_titles(others)))
    return (tables or book.worksheets)[0]


def _holds_remarks(sheet: Any) -> bool:
    top = islice(_rows(sheet, "."), 50)
    return all(len(row.filled) == 1 and not is_number(row.filled[0]) for row in top)


def _named_sheet(book: Any, wanted: str | int) -> Any:
    by_number = {str(number): sheet for number, sheet in enumerate(book.worksheets, start=1)}
    by_title = {sheet.title.strip().casefold(): sheet for sheet in book.worksheets}
    choices = by_title | by_number if isinstance(wanted, int) else by_number | by_title
    if (key := str(wanted).strip().casefold()) not in choices:
        message = "There is no sheet {sheet}. Pass sheet= one of {sheets}, or a number from 1."
        raise ValueError(message.format(sheet=quoted(wanted), sheets=_titles(book.worksheets)))
    return choices[key]


def _titles(sheets: list[Any]) -> str:
    return ", ".join(quoted(sheet.title) for sheet in sheets)


def _rows(sheet: Any, decimal: str) -> Iterator[Row]:
    # Some programs record the wrong size for a sheet, and openpyxl would stop there.
    sheet.reset_dimensions()
    for line, values in enumerate(sheet.iter_rows(values_only=True), start=1):
        cells = [_as_text(value, decimal) for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            check_shape(rows=line, columns=len(cells))
            yield Row(line, cells)


def _as_text(value: object, decimal: str) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0").replace(".", decimal)
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else tidy(str(value)).strip()


def _padded(rows: list[Row]) -> list[Row]:
    width = max((len(row.cells) for row in rows), default=0)
    check_shape(rows=len(rows), columns=width)
    for row in rows:
        row.cells.extend([""] * (width - len(row.cells)))
    return rows
