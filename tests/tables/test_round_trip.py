"""A table saved in any mix of forms reads back as itself, and no text crashes the reader."""

import csv
import io
from importlib.resources import files

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

from knn_course.tables import read_table

LABELS = ["도미", "빙어", "None", "sea bass", "a, b", "c; d", 'the "big" one', "two\nlines"]
ROWS = st.tuples(
    st.sampled_from(LABELS),
    st.integers(-(10**9), 10**9).map(lambda cents: cents / 100),
    st.integers(0, 999),
)


@settings(max_examples=150)
@given(
    rows=st.lists(ROWS, min_size=2, max_size=8),
    sep=st.sampled_from(",;\t|"),
    marks=st.sampled_from([("", "."), (",", "."), ("", ","), (".", ","), (" ", ","), ("'", ".")]),
    currency=st.sampled_from(["", "$"]),
    line_end=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp949"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    title=st.sampled_from([[], [["어시장 기록"]], [["Fish market", "", ""], []]]),
    trailing=st.sampled_from([[], [""]]),
)
def test_round_trip(read, rows, sep, marks, currency, line_end, encoding, quoting, title, trailing):
    names = ["생선 종류", "price", "count"]
    local = str.maketrans({",": marks[0], ".": marks[1]})
    written = [[label, currency + f"{price:,.2f}".translate(local), n] for label, price, n in rows]
    file = io.StringIO()
    writer = csv.writer(file, delimiter=sep, quoting=quoting, lineterminator="\n")
    writer.writerows(title + [row + trailing for row in [names, *written]])
    table = read(file.getvalue().replace("\n", line_end).encode(encoding))
    expected = pd.DataFrame(rows, columns=names)
    assert_frame_equal(table, expected, check_dtype=False, check_exact=True)


PIECES = [*',,;\t \n\n\n"012.-%$()e#a가²', "NA", "Total", "2020", "1,234", "2024-01-31", "TRUE"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(["infer", None, 1]))
def test_any_text_gives_a_table_or_advice(read, pieces, header):
    try:
        table = read("".join(pieces), header=header)
    except ValueError as error:
        assert str(error).startswith(("Line ", "The file ", "header is "))
        assert "\n" not in str(error)
    else:
        assert table.size > 0 and table.columns.is_unique


@pytest.mark.parametrize("name", ["fish", "households", "houses", "penguins"])
def test_clean_files_read_as_in_pandas(name):
    path = files("knn_course") / "data" / f"{name}.csv"
    table = read_table(path)
    assert_frame_equal(table, pd.read_csv(path, keep_default_na=False, na_values=["", "NA"]))
    assert table.attrs["notes"] == []
