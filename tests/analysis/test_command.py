"""knn-course study."""

import pytest

from knn_course import study
from knn_course.analysis.flags import as_flags
from knn_course.cli import main

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def run(people, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    people.to_csv("people.csv", index=False)

    def run(arguments):
        return main(["study", *arguments.split()]), *capsys.readouterr()

    return run


def test_it_prints_a_summary_and_replaces_its_own_report(run, tmp_path):
    status, out, err = run("people.csv --target KIND --report out.html")
    assert (status, err) == (0, "")
    assert "KNN beats the baseline" in out
    assert run("people.csv --target weight --drop town --report out.html")[0] == 0
    assert "Predicting “weight”" in (tmp_path / "out.html").read_text(encoding="utf-8")


def test_options_reach_the_reader_and_advice_names_flags(run, people):
    people.assign(copy=people["kind"]).to_csv("bare.txt", sep="|", header=False, index=False)
    out = run("bare.txt --target column4 --header none --sep | --encoding utf-8")[1]
    assert "read_table('bare.txt', encoding='utf-8', sep='|', header=None)" in out
    assert 'pass --drop "column 5"' in out


def test_the_flag_that_an_error_names_works(run, people):
    people.assign(floor=[1, 2, 3] * 39 + [1, 2, "top"]).to_csv("floors.csv", index=False)
    assert "--as-text floor " in run("floors.csv --target kind")[2]
    assert "(2): 'town', 'floor'" in run("floors.csv --target kind --as-text floor")[1]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("absent.csv --target kind", "no file"),
        ("people.csv --target knd", "Did you mean 'kind'"),
        ("people.csv --target kind --task regression", "--task classification"),
        ("people.csv --target kind --encoding elvish", "--encoding cp949"),
        ("people.csv --target kind --report people.csv", "the file to study"),
        ("people.csv --target kind --report mine.html", "not an earlier report"),
        ("people.csv --target kind --report .", "not an earlier report"),
        ("people.csv --target kind --report absent/out.html", "no folder"),
    ],
)
def test_bad_input_gets_one_line_and_harms_no_file(run, tmp_path, arguments, advice):
    (tmp_path / "mine.html").write_text("<!DOCTYPE html>\n<p>Mine", encoding="utf-8")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    status, out, err = run(arguments)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert advice in err
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir()}


def test_a_students_own_words_are_not_taken_for_options():
    assert as_flags("“sep=1”, 'task=2', drop='$a'") == "“sep=1”, 'task=2', --drop '$a'"


@pytest.mark.parametrize(
    ("name", "target", "left_out", "at_least"),
    [
        ("Social_Network_Ads.csv", "purchased", ["User ID"], 0.8),
        ("wisc_bc_data.csv", "diagnosis", ["id"], 0.9),
        ("wisconsin_kaggle.csv", "diagnosis", ["id"], 0.9),
        ("redwine_korean_cp949.csv", "품질수준", [], 0.8),
        ("raisin_semicolon_decimal_comma.csv", "class", [], 0.8),
        ("Raisin_Dataset.xlsx", "class", [], 0.8),
        ("winequality-red.csv", "quality", [], 0.5),
        ("breast-cancer-wisconsin.data", "column 11", ["column 1"], 0.9),
        ("algerian_forest_fires.csv", "classes", ["year"], 0.8),
        ("fma_rock_hiphop.csv", "genre_top", ["track_id"], 0.88),
    ],
)
def test_real_files(real_data, name, target, left_out, at_least):
    result = study(real_data / name, target)
    assert (result.task, list(result.left_out)) == ("classification", left_out)
    assert result.score >= at_least
