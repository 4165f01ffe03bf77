"""How large a study may be. Each limit is checked before the work that it guards."""

from knn_course.tables.limits import MAX_COLUMNS, MAX_ROWS

MOST_CELLS = 100_000_000  # Rows times columns, before one-hot encoding and after it.
MOST_CLASSES = 500
MOST_CATEGORIES = 1_000  # A column with more is left out.


def check_size(rows: int, columns: int) -> None:
    """Refuse a table that would take hours, or more memory than a laptop has."""
    if rows > MAX_ROWS:
        raise ValueError(
            f"The table has {rows:,} rows, and the limit is {MAX_ROWS:,}. Study a sample of them."
        )
    if columns > MAX_COLUMNS:
        raise ValueError(
            f"The table has {columns:,} columns, and the limit is {MAX_COLUMNS:,}. "
            "Keep those that matter most."
        )
    check_cells(rows, columns)


def check_cells(rows: int, columns: int) -> None:
    """Refuse too many numbers in all."""
    if rows * columns > MOST_CELLS:
        raise ValueError(
            f"{rows:,} rows by {columns:,} columns (with one for each category) make "
            f"{rows * columns:,} cells, and the limit is {MOST_CELLS:,}. Use fewer of either."
        )
