"""How large a table may be. Past these sizes a laptop runs out of memory or patience."""

MAX_MEGABYTES = 200
MAX_UNPACKED_MEGABYTES = 500
MAX_ROWS = 1_000_000
MAX_COLUMNS = 2_000
MAX_CELLS = 15_000_000


def check_bytes(size: int) -> None:
    """Refuse a file that is too large to open."""
    if size > MAX_MEGABYTES * 1e6:
        message = "The file is {size:,.1f} MB, and the limit is {limit} MB. Use a sample of it."
        raise ValueError(message.format(size=size / 1e6, limit=MAX_MEGABYTES))


def check_unpacked_bytes(size: int) -> None:
    """Refuse a workbook, which is a zip file, that is small only until it is unpacked."""
    if size > MAX_UNPACKED_MEGABYTES * 1e6:
        message = (
            "The workbook unpacks to {size:,.1f} MB, and the limit is {limit} MB. "
            "Save one sheet as CSV, or use a sample of it."
        )
        raise ValueError(message.format(size=size / 1e6, limit=MAX_UNPACKED_MEGABYTES))


def check_shape(*, rows: int = 0, columns: int = 0, cells: int = 0) -> None:
    """Refuse a table as soon as one of its counts is known to be too high."""
    # The header is one row more.
    if rows > MAX_ROWS + 1:
        message = "The file has more rows than the limit of {limit:,}. Use a sample of them."
        raise ValueError(message.format(limit=MAX_ROWS))
    if columns > MAX_COLUMNS:
        message = "The file has more columns than the limit of {limit:,}. Keep those you need."
        raise ValueError(message.format(limit=MAX_COLUMNS))
    if max(cells, rows * columns) > MAX_CELLS:
        message = "The file has more cells than the limit of {limit:,}. Use a sample of it."
        raise ValueError(message.format(limit=MAX_CELLS))
