"""Rows to a header and a rectangle of data, with a note for each line that is left out."""

import re
from typing import Literal

from knn_course.language import _
from knn_course.tables.header import SAMPLE_ROWS, find_header, kind, value_columns
from knn_course.tables.rows import Notes, Row, quoted

Header = int | Literal["infer"] | None

TOTAL = re.compile(r"(grand )?totals?:?|sum:?|summe|gesamt|합 ?계|총 ?계|총합|계", re.IGNORECASE)
AVERAGE = re.compile(r"(average|mean|평균):?", re.IGNORECASE)
REMARK = re.compile(r"[#*※©] |※|```|(source|notes?|출처|자료|주) ?[:)]", re.IGNORECASE)
MOST_LINES_NAMED = 5


def arrange(rows: list[Row], header: Header, notes: Notes) -> tuple[list[str], list[Row]]:
    """Return the names as written, and the rows of data, each with a cell for every name."""
    if not rows:
        raise ValueError("The file is empty. Check that it was saved or downloaded in full.")
    start, has_names = _locate(rows, header, notes)
    skipped, first, body = rows[:start], rows[start], rows[start + has_names :]
    if has_names:
        body = _without_repeats(first, body, skipped)
    body = _without_footer(body, skipped, notes)
    if not body:
        message = (
            "The file has column names on line {line} and no rows below them. "
            "If that line is data, pass header=None."
        )
        raise ValueError(message.format(line=first.line))
    if not has_names and header == "infer":
        note = _(
            "Line {line} looks like data, so the columns were numbered. "
            "If it holds their names, pass header={line}."
        )
        notes.append(note.format(line=first.line))
    _note_skipped(sorted(skipped), notes)
    names = _with_row_names(first.cells, body) if has_names else [""] * len(first.cells)
    _make_rectangle(Row(first.line, names if has_names else first.cells), body)
    return names, body


def _locate(rows: list[Row], header: Header, notes: Notes) -> tuple[int, bool]:
    if header == "infer":
        return find_header(rows, notes)
    if header is None:
        return 0, False
    for at, row in enumerate(rows):
        if row.line == header:
            return at, True
    message = (
        "header is {header}, but no row starts on that line. Lines count from 1, and the first "
        "with text is line {line}. Pass header=None if the file has no column names."
    )
    raise ValueError(message.format(header=repr(header), line=rows[0].line))


def _without_repeats(names: Row, body: list[Row], skipped: list[Row]) -> list[Row]:
    """Files that were pasted together repeat the header, often under a title of their own."""
    kept: list[Row] = []
    wanted = names.filled
    for row in body:
        if wanted[0] in row.cells and row.filled == wanted and kind(wanted[0]) == "word":
            if kept and len(wanted) > 2 and _is_lone_text(kept[-1]):
                skipped.append(kept.pop())
            skipped.append(row)
        elif len(row.cells) < len(wanted) and row.cells[0].startswith("#"):
            skipped.append(row)
        else:
            kept.append(row)
    return kept


def _is_lone_text(row: Row) -> bool:
    return len(row.filled) == 1 and kind(row.filled[0]) == "word"


def _without_footer(body: list[Row], skipped: list[Row], notes: Notes) -> list[Row]:
    end = len(body)
    while end > max(1, len(body) - 20) and _is_footer(body[end - 1], body[: end - 1]):
        end -= 1
    skipped.extend(body[end:])
    # "Average" is also an everyday label, so this row stays.
    if end > 1 and _has_new_label(AVERAGE, body[end - 1], body[: end - 1]):
        note = _("Line {line} was kept. If it sums up the rows above, delete it from the file.")
        notes.append(note.format(line=body[end - 1].line))
    return body[:end]


def _is_footer(row: Row, above: list[Row]) -> bool:
    """A footer is a total, or a lone remark that is set apart from the data in some way."""
    if _has_new_label(TOTAL, row, above):
        return any(kind(cell) == "number" for cell in row.cells + above[-1].cells)
    if not _is_lone_text(row) or len(above[0].cells) == 1:
        return False
    after_gap = row.line > above[-1].line + 1 or _is_lone_text(above[-1]) and " " in row.filled[0]
    among_numbers = row.cells.index(row.filled[0]) in value_columns(above[:SAMPLE_ROWS])
    is_sentence = among_numbers and " " in row.filled[0]
    return len(row.cells) == 1 or after_gap or is_sentence or bool(REMARK.match(row.filled[0]))


def _has_new_label(pattern: re.Pattern[str], row: Row, above: list[Row]) -> bool:
    label = row.filled[0]
    return bool(pattern.fullmatch(label)) and not any(label in other.cells for other in above)


def _note_skipped(rows: list[Row], notes: Notes) -> None:
    for row in rows[:MOST_LINES_NAMED]:
        note = _("Line {line} was skipped, because it is not a row of data: {text}.")
        notes.append(note.format(line=row.line, text=quoted(" ".join(row.filled))))
    if more := rows[MOST_LINES_NAMED:]:
        note = _("More such lines were skipped, {count} in all, up to line {line}.")
        notes.append(note.format(count=len(rows), line=more[-1].line))


def _with_row_names(names: list[str], body: list[Row]) -> list[str]:
    """R's write.table numbers the rows and leaves that column out of the header."""
    is_numbered = all(
        len(row.cells) == len(names) + 1 and row.cells[0] == str(number) and row.cells[-1]
        for number, row in enumerate(body, start=1)
    )
    return ["", *names] if is_numbered else names


def _make_rectangle(first: Row, body: list[Row]) -> None:
    """Even out trailing separators. Any other difference would put values in the wrong column."""
    width = len(first.cells)
    needed = max(at for at, cell in enumerate(first.cells, start=1) if cell)
    for row in body:
        if len(row.cells) == width:
            continue
        if len(row.cells) < needed or len(row.cells) > width and any(row.cells[needed:]):
            message = (
                "Line {line} does not have as many cells as line {first}: {found}, not {expected}. "
                "Correct the line, or pass sep= or header= if those were misjudged."
            )
            found = len(row.cells)
            raise ValueError(
                message.format(line=row.line, first=first.line, found=found, expected=width)
            )
        row.cells[:] = (row.cells + [""] * width)[:width]
