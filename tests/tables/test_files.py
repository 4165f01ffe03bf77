"""Workbooks, files that are no tables, and the limits."""

import gzip
import time
from datetime import datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from pandas.testing import assert_frame_equal

from knn_course.tables import limits, read_table

SMALL = [["a", "b"], [1, 2], [3, 4]]


def test_a_workbook_equals_its_csv(read, workbook):
    rows = [
        [None, "Shop report"],
        [],
        [None, "day", "share", "open", "zip", "ratio", "price", 2024],
        [None, datetime(2024, 2, 1), 0.011, True, "01234", 1.25, "1,5", "x"],
        [None, datetime(2024, 2, 13), 0.45, False, "90210", "#DIV/0!", "2,5", "y"],
    ]
    text = (
        "day,share,open,zip,ratio,price,2024\n"
        "13/02/2024,45%,FALSE,90210,#DIV/0!,2.5,y\n"
        "01/02/2024,1.1%,TRUE,01234,1.25,1.5,x\n"
    )
    expected = read(text)[::-1].reset_index(drop=True)
    assert_frame_equal(read_table(workbook(shop=rows)), expected, check_exact=True)


def test_decimal_leaves_stored_numbers_alone(workbook):
    path = workbook(data=[["x"], [1.234], ["2,5"]])
    assert read_table(path, decimal=",")["x"].tolist() == [1.234, 2.5]


def test_a_lone_point_beside_typed_decimal_commas_needs_the_option(workbook, refusal):
    path = workbook(data=[["stored", "typed", "other"], [1.234, "1.234", "2,5"]])
    assert "decimal=" in refusal(read_table, path)
    assert read_table(path, decimal=",").iloc[0].tolist() == [1.234, 1234, 2.5]
    assert read_table(workbook(data=[["stored"], [1.234]]))["stored"][0] == 1.234


def test_errors_give_the_row_of_the_sheet(workbook, refusal):
    assert "Line 5" in refusal(read_table, workbook(data=[[], *SMALL, [5, "six"]]))


def test_several_sheets_need_the_option(workbook, refusal):
    path = workbook(first=SMALL, second=[["c"], [5]])
    assert '"first", "second". Choose one with sheet=' in refusal(read_table, path)
    assert [list(read_table(path, sheet=sheet)) for sheet in ("Second", 2, "2")] == [["c"]] * 3
    assert '"first", "second"' in refusal(read_table, path, sheet=0)


def test_remarks_and_empty_and_hidden_sheets_are_passed_over(workbook):
    table = read_table(workbook(blank=[], about=[["Read me"]], data=SMALL, hidden=[["c"], [5]]))
    assert list(table) == ["a", "b"]
    assert '"about", "hidden"' in table.attrs["notes"][0]


def test_the_extension_does_not_matter(read, workbook):
    assert read(workbook(data=SMALL).read_bytes()).shape == (2, 2)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b" \n,,\n", "empty"),
        (b"a,b\n", "no rows"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(100), ".xls"),
        (bytes(range(256)) * 20, "binary"),
        (gzip.compress(b"a,b\n1,2\n" * 100, mtime=0), "binary"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\n<!DOCTYPE html>\n<html>", "web page"),
        (b'[{"a": 1, "b": 2}]', "JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_no_tables(read, refusal, content, cause):
    assert cause in refusal(read, content)


def test_a_zipped_csv_and_an_empty_workbook(tmp_path, workbook, refusal):
    with ZipFile(tmp_path / "data.zip", "w") as archive:
        archive.writestr("data.csv", "a,b\n1,2\n")
    assert "Unpack it" in refusal(read_table, tmp_path / "data.zip")
    assert "empty" in refusal(read_table, workbook(blank=[]))


@pytest.mark.parametrize("name", ["absent.csv", "."])
def test_a_path_that_is_no_file(tmp_path, name):
    with pytest.raises(FileNotFoundError, match="There is no file"):
        read_table(tmp_path / name)


def test_a_file_past_the_size_limit(tmp_path, refusal):
    with (tmp_path / "large.csv").open("wb") as file:
        file.truncate(201_000_000)
    assert "limit is 200 MB" in refusal(read_table, tmp_path / "large.csv")


@pytest.mark.parametrize(
    ("rows", "columns", "cause"),
    [(1_000_001, 2, "more rows"), (2, 2_001, "more columns"), (8_000, 1_900, "more cells")],
)
def test_text_past_a_limit_is_refused_quickly(read, refusal, rows, columns, cause):
    text = ("1," * (columns - 1) + "1\n") * (rows + 1)
    start = time.process_time()
    assert cause in refusal(read, text)
    assert time.process_time() - start < 3


def test_a_table_at_the_limits_is_read(read, refusal, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 2)
    monkeypatch.setattr(limits, "MAX_COLUMNS", 2)
    assert read("a,b\n1,2\n3,4\n").shape == (2, 2)
    assert "more rows" in refusal(read, "a,b\n1,2\n3,4\n5,6")


def test_a_workbook_that_unpacks_past_the_limit(workbook, refusal, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_MEGABYTES", 1)
    path = workbook(data=[["x" * 30_000 + str(number)] for number in range(40)])
    assert path.stat().st_size < 100_000
    assert "unpacks to 1.2 MB" in refusal(read_table, path)


def test_a_workbook_has_its_rows_counted_before_it_is_parsed(tmp_path, refusal):
    with ZipFile(tmp_path / "long.xlsx", "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", "<row><c><v>1</v></c></row>" * 1_010_000)
    assert "more rows" in refusal(read_table, tmp_path / "long.xlsx")


def test_a_workbook_past_the_column_limit(workbook, refusal):
    assert "more columns" in refusal(read_table, workbook(data=[[1] * 2_001]))
