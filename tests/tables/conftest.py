import pytest
from openpyxl import Workbook

from knn_course.tables import read_table


@pytest.fixture
def read(tmp_path):
    """Write text or bytes to a file, and read it back as a table."""

    def write_and_read(content, **options):
        path = tmp_path / "table.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(path, **options)

    return write_and_read


@pytest.fixture
def column(read):
    """Read some cells as the column "x" of a file that has one more column."""

    def read_column(*cells, sep=",", **options):
        rows = [f'{number}{sep}"{cell}"' for number, cell in enumerate(cells, start=7)]
        return read("\n".join([f"id{sep}x", *rows]), **options)["x"]

    return read_column


@pytest.fixture
def workbook(tmp_path):
    """Write a workbook with one sheet for each keyword, and return its path."""

    def write(**sheets):
        book = Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            sheet.sheet_state = "hidden" if title == "hidden" else "visible"
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "table.xlsx")
        return tmp_path / "table.xlsx"

    return write


@pytest.fixture
def refusal():
    """Return the message of the ValueError that a call raises, which must be one line."""

    def message_of(function, *arguments, **options):
        with pytest.raises(ValueError) as caught:
            function(*arguments, **options)
        assert type(caught.value) is ValueError
        assert "\n" not in str(caught.value)
        return str(caught.value)

    return message_of
