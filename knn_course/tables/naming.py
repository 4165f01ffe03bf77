"""Rows of data to columns, each with a name of its own."""

from collections.abc import Sequence
from itertools import count

from knn_course.language import _
from knn_course.tables.rows import Notes, Row, quoted


def name_columns(names: list[str], body: list[Row], notes: Notes) -> dict[str, Sequence[str]]:
    """Name every column, leaving out those that are only padding or row numbers."""
    names = [" ".join(name.split()) for name in names]
    columns = zip(*(row.cells for row in body), strict=True)
    used = [(name, cells) for name, cells in zip(names, columns, strict=True) if name or any(cells)]
    if any(names) and len(used) > 1 and _is_index(*used[0]):
        notes.append(_("The first column was left out, because it only numbers the rows."))
        del used[0]
    named: dict[str, Sequence[str]] = {}
    for number, (name, cells) in enumerate(used, start=1):
        unique = name
        if not name or name in named:
            unique = _unused(name or f"column {number}", {*names, *named})
            if any(names):
                note = _("Column {number} has no name of its own, so it is called {name}.")
                notes.append(note.format(number=number, name=quoted(unique)))
        named[unique] = cells
    return named


def _is_index(name: str, cells: Sequence[str]) -> bool:
    """pandas and R save row numbers under no name. Rows may have been dropped or shuffled since."""
    if name not in ("", "Unnamed: 0") or not all(c.isdecimal() and len(c) < 9 for c in cells):
        return False
    numbers = set(map(int, cells))
    return len(numbers) == len(cells) and max(numbers) <= 2 * len(cells)


def _unused(name: str, taken: set[str]) -> str:
    numbered = (f"{name} ({number})" for number in count(2))
    return next(each for each in numbered if each not in taken) if name in taken else name
