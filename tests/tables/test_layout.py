"""Encodings, separators, headers and the lines around a table."""

import unicodedata

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

CLEAN = "species,length,weight\nbream,25.4,242\nsmelt,9.8,7\nbream,26.3,290\n"
FISH = pd.DataFrame(
    {"species": ["bream", "smelt", "bream"], "length": [25.4, 9.8, 26.3], "weight": [242, 7, 290]}
)
KOREAN = "생선,길이\n도미,25.4\n빙어,9.8\n"

SAME_TABLE = {
    "clean": CLEAN,
    "byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "double spaced": CLEAN.replace("\n", "\r\r\n"),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "runs of spaces": CLEAN.replace(",", "   "),
    "spaces, then a tab": CLEAN.replace(",", " ").replace(" 2", "\t2"),
    "padded cells": CLEAN.replace(",", " , "),
    "Excel's hint": "sep=:\n" + CLEAN.replace(",", ":"),
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "one after the header": CLEAN.replace("weight", "weight,"),
    "one after a row": CLEAN.replace("242", "242,"),
    "empty rows": "\n" + CLEAN.replace("242\n", "242\n,,\n  \n") + ",,\n",
    "NUL padding": CLEAN.replace("smelt", "smelt\0"),
}
SKIPPED_LINES = {
    "title": ("Fish\n" + CLEAN, [1]),
    "padded title": ("Fish,,\n,,\n" + CLEAN, [1]),
    "title with a comma": ("Fish, by the lake\n" + CLEAN, [1]),
    "export details": ("Exported,2024-01-31\nRows,3\n\n" + CLEAN, [1, 2]),
    "group names": ("what,size,size\n" + CLEAN, [1]),
    "comment": ("# caught, weighed, measured, freed\n" + CLEAN, [1]),
    "total": (CLEAN + "Total,61.5,539\n", [5]),
    "Korean total": (CLEAN + "합계,,539\n", [5]),
    "source": (CLEAN + "Source: the market,,\n", [5]),
    "remark": (CLEAN + ",,\nWeighed wet,,\n", [6]),
    "second header": (CLEAN.replace("smelt", "Lake two\nspecies,length,weight\nsmelt"), [3, 4]),
}


@pytest.mark.parametrize("form", SAME_TABLE)
def test_forms_give_the_clean_table_and_no_notes(read, form):
    table = read(SAME_TABLE[form])
    assert_frame_equal(table, FISH)
    assert table.attrs["notes"] == []


@pytest.mark.parametrize("form", SKIPPED_LINES)
def test_each_skipped_line_has_a_note(read, form):
    text, lines = SKIPPED_LINES[form]
    table = read(text)
    assert_frame_equal(table, FISH)
    assert [note.split(" was")[0] for note in table.attrs["notes"]] == [f"Line {n}" for n in lines]


def test_many_skipped_lines_are_summed_up(read):
    notes = read("# remark\n" * 30 + CLEAN).attrs["notes"]
    assert len(notes) == 6
    assert "30 in all" in notes[-1]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (KOREAN, "cp949"),
        (KOREAN, "utf-16"),
        ("espèce,durée\nbrème,25.4\néperlan,9.8\n", "cp1252"),
    ],
)
def test_the_encoding_is_found_and_noted(read, text, encoding):
    table = read(text.encode(encoding))
    assert_frame_equal(table, read(text))
    assert encoding in table.attrs["notes"][0]


@pytest.mark.parametrize("word", ["€", "−", "é", "°C", "✅"])
def test_a_few_symbols_do_not_hide_utf_8(read, word):
    assert read("a,b\n" + f"1,{word}\n" * 50)["b"][0] == word


@pytest.mark.parametrize(
    "word, encoding", [("°C", "cp1252"), ("µm", "cp1252"), ("똠방각하", "cp949"), ("남", "cp949")]
)
def test_a_single_special_word_is_read_rightly(read, word, encoding):
    assert read(f"a,{word}\n1,2\n3,4\n".encode(encoding)).columns[1] == word


def test_a_given_encoding_wins(read, refusal):
    assert list(read("魚,長さ\n鯛,25\n".encode("shift_jis"), encoding="shift_jis")) == [
        "魚",
        "長さ",
    ]
    assert "Line 5" in refusal(read, (CLEAN + "도미,1,2").encode("cp949"), encoding="utf-8")
    assert "no encoding" in refusal(read, CLEAN, encoding="korean-ish")


def test_hangul_from_macos_is_put_together(read):
    assert_frame_equal(read(unicodedata.normalize("NFD", KOREAN)), read(KOREAN))


def test_a_given_separator_wins(read, refusal):
    assert read("sep=;\na;b,c\n1;2,3\n", sep=",").columns.tolist() == ["a;b", "c"]
    assert read("color size\nred big\n", sep=" ").shape == (1, 2)
    assert read("a\tb\n1\t2\n", sep="tab").shape == (1, 2)
    assert "one character" in refusal(read, CLEAN, sep="::")


def test_quotes_hold_separators_and_line_ends(read, refusal):
    text = 'remark,n\n"a, b; c",1\n"two\r\n\r\nlines",2\n"5"" long",3\n'
    assert read(text)["remark"].tolist() == ["a, b; c", "two\n\nlines", '5" long']
    assert "Line 7" in refusal(read, text + "x,4o\n")


@pytest.mark.parametrize("last", ["bream", '"bream"'])
def test_a_stray_quote_swallows_no_rows(read, refusal, last):
    text = f'n,species\n1,bream\n2,"smelt\n3,bream\n4,{last}\n'
    assert "Line 3 opens a quotation mark" in refusal(read, text)


@pytest.mark.parametrize("row", ["smelt,9,8,7", "smelt,9.8", "smelt"])
def test_a_ragged_row_is_named(read, refusal, row):
    assert "Line 3 does not have" in refusal(read, CLEAN.replace("smelt,9.8,7", row))


def test_a_trailing_separator_does_not_hide_a_ragged_row(read, refusal):
    assert "Line 3" in refusal(read, CLEAN.replace("\n", ",\n").replace("9.8", "9,8"))


@pytest.mark.parametrize("row", ["perch,,", ",,5", "Total,1.5,2\nTotal,2.5,3"])
def test_odd_last_rows_of_data_stay(read, row):
    assert len(read(CLEAN + row)) == 3 + len(row.splitlines())


def test_a_row_called_average_stays_with_a_note(read):
    table = read(CLEAN + "Average,20.5,180\n")
    assert len(table) == 4
    assert "Line 5 was kept" in table.attrs["notes"][0]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("weight\n242\n7\n", [242, 7]),
        ("body mass\n24.2\n7\n", [24.2, 7]),
        ("length\n25,4\n9,8\n", [25.4, 9.8]),
        ("price\n1 200\n3 400\n", [1200, 3400]),
        ("full name\nKim Minji\nLee Jun\n", ["Kim Minji", "Lee Jun"]),
        ('remark\n"good, cheap"\nbad\n', ["good, cheap", "bad"]),
        ("242\n7\n", [242, 7]),
        ("yes\nno\nyes\n", ["yes", "no", "yes"]),
    ],
)
def test_one_column(read, text, values):
    assert read(text).to_numpy().tolist() == [[value] for value in values]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.split("\n", 1)[1],
        "1,5;2,5\n3,5;4,5\n5,5;6,5\n",
        "1,2,3\n4,5,6\n7,8,9\n",
        "bream,?,242\nsmelt,9.8,7\nbream,26.3,290\n",
        "bream,,\nsmelt,9.8,7\nbream,26.3,290\n",
        "red,big\nblue,big\nred,small\n",
        "a,1990,1991\nb,1985,2001\nc,1970,2010\n",
        '18.0  8  307.0\t"big car"\n15.0  8  350.0\t"old car"\n24.0  4  113.0\t"small car"\n',
    ],
)
def test_a_first_row_of_data_stays_data(read, text):
    table = read(text)
    assert len(table) == 3
    assert table.columns[0] == "column 1"
    assert table.select_dtypes("number").shape[1] >= table.shape[1] - 2
    assert "pass header=1" in table.attrs["notes"][0]


@pytest.mark.parametrize(
    "names", ["country,2019,2020", "2000,2010,2020", "0,1,2", "country,1/22/20,1/23/20"]
)
def test_names_may_be_numbers(read, names):
    first = "Korea" if names.startswith("country") else "4.5"
    assert list(read(f"{names}\n{first},5.1,5.3\n{first},1.2,1.4\n")) == names.split(",")


@pytest.mark.parametrize(
    "text",
    [
        "5.1,abc,1.4\n4.9,3.0,1.4\n4.7,3.2,1.3\n",
        "name,2020\nKim,35\nLee,41\n",
        "name,1,2,3\nKim,5,4,3\nLee,2,2,1\n",
        "red,big,round\nred,small,flat\nblue,tiny,long\n",
    ],
)
def test_an_unclear_first_row_needs_the_option(read, refusal, text):
    assert "Pass header=1" in refusal(read, text)
    assert len(read(text, header=1)) == 2


def test_names_above_words_are_noted_unless_the_labels_repeat(read):
    assert "header=None" in read("name,city\nKim,Seoul\nLee,Busan\n").attrs["notes"][0]
    assert read("color,size\n" + "red,big\nblue,small\n" * 5).attrs["notes"] == []


def test_a_given_header_wins(read, refusal):
    assert_frame_equal(read("a,b,c\n\n1,2,3\n" + CLEAN, header=4), FISH)
    assert read("name,city\nKim,Seoul\n", header=None).shape == (2, 2)
    assert "count from 1" in refusal(read, CLEAN, header=0)


def test_a_name_may_start_like_a_comment(read):
    assert list(read("# of rooms,price\n3,100\n4,200\n")) == ["# of rooms", "price"]


def test_a_title_as_wide_as_the_table_needs_the_option(read, refusal):
    assert "header=2" in refusal(read, "My fish\nweight\n242\n7\n")


def test_a_row_of_units_is_named(read, refusal):
    assert 'Line 2 has "cm"' in refusal(read, CLEAN.replace("weight\n", "weight\n,cm,g\n"))


@pytest.mark.parametrize(
    "text",
    [
        FISH.to_csv(),
        FISH.set_axis([4, 0, 2]).to_csv(),
        FISH.to_csv(index_label="Unnamed: 0"),
        FISH.set_axis([1, 2, 3]).to_csv(index_label=False, sep=" "),
    ],
)
def test_row_numbers_are_left_out(read, text):
    table = read(text)
    assert_frame_equal(table, FISH)
    assert "numbers the rows" in table.attrs["notes"][0]


def test_an_index_beside_one_column(read):
    assert_frame_equal(read(FISH[["species"]].to_csv()), FISH[["species"]])


def test_every_column_gets_a_name_of_its_own(read):
    table = read(',x,x,x (2),"body\nmass",empty\nKim,1,2,3,4,\nLee,5,6,7,8,\n')
    assert list(table) == ["column 1", "x", "x (3)", "x (2)", "body mass", "empty"]
    assert len(table.attrs["notes"]) == 2
