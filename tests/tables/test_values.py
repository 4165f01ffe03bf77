"""Numbers, missing values, labels, truth values and dates."""

import numpy as np
import pandas as pd
import pytest


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,234.5", "12"], [1234.5, 12]),
        (["1.234,5", "12"], [1234.5, 12]),
        (["1.234", "1.234.567"], [1234, 1234567]),
        (["1,234", "0,125"], [1.234, 0.125]),
        (["1 234,5", "2\u00a0000", "3\u202f000"], [1234.5, 2000, 3000]),
        (["1'234.5", "2’000"], [1234.5, 2000]),
        (["12,34,567", "1,000"], [1234567, 1000]),
        (["−5", "(1,200.50)", "+3", ".5", "2e-3"], [-5, -1200.5, 3, 0.5, 0.002]),
        (["$5", "-$6", "$-7", "($8)", "$(9)", "10"], [5, -6, -7, -8, -9, 10]),
        (["₩1,200", "￦900"], [1200, 900]),
        (["\\1,200", "\\900"], [1200, 900]),
        (["1,200원", "900 원"], [1200, 900]),
        (["1,5 €", "2 €"], [1.5, 2]),
        (["1.1%", "45 %", "0"], [0.011, 0.45, 0]),
        (["1e2%", "５%"], [1, 0.05]),
        (["EUR 5", "1e2 EUR"], [5, 100]),
        (["39.1 mm", "40mm"], [39.1, 40]),
        (["１２", "3"], [12, 3]),
        (["01", "09", "12"], [1, 9, 12]),
    ],
)
def test_numbers(column, cells, values):
    assert column(*cells).tolist() == values


def test_whole_numbers_are_integers(column):
    assert column("1.0", "2").dtype == "int64"
    assert column("1e30", "2").dtype == "float64"


@pytest.mark.parametrize(
    ("cell", "sep", "value"), [("1,234", ",", 1234), ("1.234", ",", 1.234), ("1,234", ";", 1.234)]
)
def test_the_separator_settles_a_lone_mark(column, cell, sep, value):
    read = column(cell, "5", sep=sep)
    assert read[0] == value
    assert bool(read.attrs["notes"]) == ("," in cell)


@pytest.mark.parametrize(("other", "value"), [("2,5", 1234), ("2.5", 1.234)])
def test_another_column_settles_a_lone_mark(read, other, value):
    assert read(f"x;y\n1.234;{other}\n")["x"][0] == value


@pytest.mark.parametrize(("cell", "sep"), [("1.234", ";"), ("1.234", "\t"), ("1,234", "\t")])
def test_an_unsettled_mark_needs_the_option(column, refusal, cell, sep):
    message = refusal(column, "5", cell, sep=sep)
    assert f'Line 3 has "{cell}"' in message and "decimal=" in message
    assert {column(cell, sep=sep, decimal=mark)[0] for mark in ".,"} == {1234, 1.234}


def test_a_given_decimal_mark_wins(column, refusal):
    assert column("1,234", decimal=",")[0] == 1.234
    assert "decimal=" in refusal(column, "1,5", "2,5", decimal=".")
    assert "must be" in refusal(column, "1", decimal="comma")


@pytest.mark.parametrize("gap", ["", "?", "NA", "n/a", "NaN", "#N/A", "#DIV/0!"])
def test_missing_among_numbers_and_words(column, gap):
    np.testing.assert_array_equal(column("1.5", gap), [1.5, np.nan])
    assert column("male", gap).isna().tolist() == [False, True]


@pytest.mark.parametrize("gap", ["-", ".", "None", "missing"])
def test_missing_among_numbers_only(column, gap):
    np.testing.assert_array_equal(column("170", gap, "165"), [170, np.nan, 165])
    assert column("Attached", gap).tolist() == ["Attached", gap]


def test_a_failed_formula_is_noted(column):
    assert '"#REF!" on line 3' in column("1", "#REF!").attrs["notes"][0]


@pytest.mark.parametrize(
    ("cells", "typo"),
    [
        (["170", "16O", "180"], "16O"),
        (["170", "abc"], "abc"),
        (["1.5", "2..5", "3.5"], "2..5"),
        (["1.5", "2,5", "3.5"], "2,5"),
        (["1.5", "2 5", "3.5"], "2 5"),
        (["1.5", "inf", "3.5"], "inf"),
        (["1.5", "1e999", "3.5"], "1e999"),
        (["1", "x", *"123" * 100], "x"),
        (["5%", "6", "7%"], "6"),
        (["$5", "€6", "$7"], "€6"),
        (["5", "6g", "7"], "6g"),
        (["1,200", "1,30", "1,400,000", "2,500,000"], "1,30"),
        (["1.5", "n.d", "2.5", "n.d", "3.5"], "n.d"),
    ],
)
def test_a_typo_among_numbers_is_named(column, refusal, cells, typo):
    assert f'Line 3 has "{typo}" in column "x"' in refusal(column, *cells)


def test_one_stray_zero_does_not_make_measurements_codes(column):
    assert column("1.5", "025", "3.5").tolist() == [1.5, 25, 3.5]
    assert '"025" on line 3' in column("15", "025", "35").attrs["notes"][0]


@pytest.mark.parametrize(
    "cells",
    [
        ["1", "2", "3", "4+"],
        ["2", "4", "more"],
        ["2", "3", "4", "5more"],
        ["1", "2", "3개 이상"],
        ["None", "1", "2"],
        ["2", "3", "4", "5", "K", "K"],
        ["red", "green", "7"],
        ["01234", "90210"],
        ["12345678901234567", "12345678901234568"],
        ["010-1234-5678", "010-2345-6789"],
        ["1.2.3", "1.10.0"],
    ],
)
def test_labels_and_codes_stay_as_written(column, cells):
    assert column(*cells).tolist() == cells


def test_ticket_numbers_stay_text_with_a_note(column):
    tickets = column(*range(100, 130), *(f"PC {number}" for number in range(8)))
    assert tickets[0] == "100"
    assert '"PC 0" on line 32' in tickets.attrs["notes"][0]


def test_as_text_keeps_a_column_as_written(column, refusal):
    assert column("101", "102", "A1", "NA", as_text=["x"]).tolist() == ["101", "102", "A1", "NA"]
    assert '"y"' in refusal(column, "1", as_text=["y"])


def test_truth_values(column):
    assert column("TRUE", "false", "True").dtype == bool
    assert column("TRUE", "", "FALSE").dropna().tolist() == [True, False]


@pytest.mark.parametrize(
    "cells",
    [
        ("2024-02-01", "2024-02-13"),
        ("2024/2/1", "2024/2/13"),
        ("2024. 2. 1.", "2024. 2. 13."),
        ("2024년 2월 1일", "2024년 2월 13일"),
        ("01.02.2024", "13.02.2024"),
        ("2/1/2024", "2/13/2024"),
        ("2/1/24", "2/13/24"),
        ("1-Feb-24", "13-Feb-24"),
        ("February 1, 2024", "February 13, 2024"),
        ("2/1/2024 12:00 AM", "2/13/2024 12:00 AM"),
        ("2024-02-01T09:00:00+09:00", "2024-02-13"),
    ],
)
def test_dates(column, cells):
    expected = [pd.Timestamp("2024-02-01"), pd.NaT, pd.Timestamp("2024-02-13")]
    assert column(cells[0], "", cells[1]).tolist() == expected


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        (["01/02/2024", "03/04/2024"], "which part is the day"),
        (["2024-02-01", "2024-02-31"], "not all real dates"),
        (["2024-02-01", "soon", "2024-02-03"], "not all real dates"),
    ],
)
def test_unclear_dates_stay_text_with_a_note(column, cells, reason):
    dates = column(*cells)
    assert dates.tolist() == cells
    assert reason in dates.attrs["notes"][0]


@pytest.mark.parametrize(("cell", "value"), [("5%", 0.05), ("5 m", 5), ("$5", 5)])
def test_gaps_among_dressed_numbers(column, cell, value):
    np.testing.assert_array_equal(column(cell, "missing", cell), [value, np.nan, value])
